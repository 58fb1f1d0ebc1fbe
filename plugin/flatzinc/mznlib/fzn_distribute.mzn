include "global_cardinality.mzn";

predicate fzn_distribute(array[int] of var int: card, array[int] of var int: value,
                         array[int] of var int: base) =
    if length(set2array({fix(v) | v in value where is_fixed(v)})) = length(value) then
        global_cardinality(base, fix(value), card)
    else
        forall(i in index_set(card))(count_eq(base, value[i], card[i]))
    endif;
