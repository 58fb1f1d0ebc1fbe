include "qs_scheduling.mzn";

predicate fzn_disjunctive(array[int] of var int: s, array[int] of var int: d) =
    qs_one_at_a_time(array1d(s), array1d(d), [true | task in s], false);
