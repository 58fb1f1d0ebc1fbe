predicate gecode_among_seq_int(array[int] of var int: x, set of int: values, int: window,
                               int: least, int: most);

% Gecode's propagator counts, so it serves for 0 and 1. Otherwise we subtract running sums.
predicate fzn_sliding_sum(int: low, int: up, int: seq, array[int] of var int: vs) =
    let { array[int] of var int: x = array1d(vs); int: n = length(x) } in
    if seq in 1..n /\ max(low, 0) <= min(up, seq) /\ forall(v in x)(lb(v) >= 0 /\ ub(v) <= 1) then
        gecode_among_seq_int(x, {1}, seq, max(low, 0), min(up, seq))
    else
        let { array[0..n] of var int: total } in
        total[0] = 0 /\ forall(i in 1..n)(total[i] - total[i - 1] = x[i]) /\
        forall(last in seq..n)(total[last] - total[last - seq] in low..up)
    endif;
