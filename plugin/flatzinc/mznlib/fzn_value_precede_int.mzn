predicate gecode_precede(array[int] of var int: x, int: earlier, int: later);

predicate fzn_value_precede_int(int: s, int: t, array[int] of var int: x) =
    if s = t \/ length(x) = 0 then forall(v in x)(v != t) else gecode_precede(x, s, t) endif;
