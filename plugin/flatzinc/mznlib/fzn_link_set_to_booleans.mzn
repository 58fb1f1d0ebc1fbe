include "qs_shared.mzn";

predicate gecode_link_set_to_booleans(var set of int: s, array[int] of var bool: holds, int: first);

predicate fzn_link_set_to_booleans(var set of int: s, array[int] of var bool: b) =
    if qs_can_pad(b) then
        gecode_link_set_to_booleans(s, b, min(index_set(b)))
    else
        forall(element in index_set(b))((element in s) = b[element])
    endif;
