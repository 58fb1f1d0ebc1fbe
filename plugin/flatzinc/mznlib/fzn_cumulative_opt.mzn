include "qs_scheduling.mzn";

predicate fzn_cumulative_opt(array[int] of var opt int: s, array[int] of var int: d,
                             array[int] of var int: r, var int: b) =
    qs_cumulative(qs_starts(s), d, r, [occurs(task) | task in s], b);
