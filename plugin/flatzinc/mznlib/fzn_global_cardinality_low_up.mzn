include "qs_shared.mzn";

predicate gecode_global_cardinality_low_up(array[int] of var int: x, array[int] of int: values,
                                           array[int] of int: least, array[int] of int: most);

predicate fzn_global_cardinality_low_up(array[int] of var int: x, array[int] of int: cover,
                                        array[int] of int: lbound, array[int] of int: ubound) =
    let {
        array[int] of int: values = [v | v in cover];
        array[int] of int: least = [max(0, bound) | bound in lbound];
        array[int] of int: most = [min(length(x), bound) | bound in ubound];
    } in
    if exists(i in index_set(values))(least[i] > most[i]) then
        false
    elseif length(x) > 0 /\ length(values) > 0 /\ card(array2set(values)) = length(values) /\
           qs_few_values(x ++ values) then
        gecode_global_cardinality_low_up(x, values, least, most)
    else
        forall(i in index_set(values))(qs_count(x, values[i]) in least[i]..most[i])
    endif;
