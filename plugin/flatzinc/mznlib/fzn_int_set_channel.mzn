include "qs_shared.mzn";

predicate gecode_int_set_channel(array[int] of var int: x, int: first_of_x,
                                 array[int] of var set of int: y, int: first_of_y);

predicate fzn_int_set_channel(array[int] of var int: x, array[int] of var set of int: y) =
    forall(v in x)(v in index_set(y)) /\ forall(s in y)(s subset index_set(x)) /\
    if qs_can_pad(x) /\ qs_can_pad(y) /\ min(index_set(y) union {1}) > 0 then
        gecode_int_set_channel(x, min(index_set(x)), y, min(index_set(y)))
    else
        forall(j in index_set(y), i in index_set(x))(i in y[j] <-> x[i] = j)
    endif;
