predicate gecode_precede_set(array[int] of var set of int: x, int: earlier, int: later);

predicate fzn_value_precede_set(int: s, int: t, array[int] of var set of int: x) =
    if s = t \/ length(x) = 0 then true else gecode_precede_set(x, s, t) endif;
