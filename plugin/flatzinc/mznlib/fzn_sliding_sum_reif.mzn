% MiniZinc 2.6.4's own lets b be false although every window is within bounds.
predicate fzn_sliding_sum_reif(int: low, int: up, int: seq, array[int] of var int: vs,
                               var bool: b) =
    b = forall(last in seq..length(vs))(sum(array1d(vs)[last - seq + 1..last]) in low..up);
