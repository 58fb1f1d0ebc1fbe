include "fzn_value_precede_int.mzn";

predicate fzn_value_precede_chain_int(array[int] of int: T, array[int] of var int: X) =
    forall(i in index_set(T) where i + 1 in index_set(T))(fzn_value_precede_int(T[i], T[i + 1], X));
