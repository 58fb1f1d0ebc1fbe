include "qs_scheduling.mzn";

predicate fzn_disjunctive_strict_opt(array[int] of var opt int: s, array[int] of var int: d) =
    qs_one_at_a_time(qs_starts(s), array1d(d), [occurs(task) | task in s], true);
