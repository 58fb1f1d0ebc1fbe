include "qs_shared.mzn";

predicate gecode_inverse_set(array[int] of var set of int: f, array[int] of var set of int: g,
                             int: first_of_f, int: first_of_g);

predicate fzn_inverse_set(array[int] of var set of int: f, array[int] of var set of int: invf) =
    forall(s in f)(s subset index_set(invf)) /\ forall(s in invf)(s subset index_set(f)) /\
    if qs_can_pad(f) /\ qs_can_pad(invf) then
        gecode_inverse_set(f, invf, min(index_set(f)), min(index_set(invf)))
    else
        forall(j in index_set(invf), i in index_set(f))(i in invf[j] <-> j in f[i])
    endif;
