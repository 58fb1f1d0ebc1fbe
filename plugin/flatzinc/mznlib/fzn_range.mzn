include "qs_shared.mzn";

predicate gecode_range(array[int] of var int: x, int: first, var set of int: positions,
                       var set of int: values);

predicate fzn_range(array[int] of var int: x, var set of int: s, var set of int: t) =
    if qs_can_pad(x) /\ forall(v in x)(lb(v) > -1000000000 /\ ub(v) < 1000000000) then
        gecode_range(x, min(index_set(x)), s, t)
    else
        forall(i in ub(s))(x[i] in t \/ not (i in s)) /\
        forall(value in ub(t))(exists(i in ub(s))(x[i] = value /\ i in s) \/ not (value in t))
    endif;
