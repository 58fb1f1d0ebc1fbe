include "fzn_value_precede_int.mzn";

% No value can exceed its position.
predicate fzn_seq_precede_chain_int(array[int] of var int: X) =
    let { array[int] of var int: x = array1d(X) } in
    forall(i in index_set(x))(x[i] <= i) /\
    forall(value in 2..length(x) where exists(v in x)(ub(v) >= value)) (
        fzn_value_precede_int(value - 1, value, x)
    );
