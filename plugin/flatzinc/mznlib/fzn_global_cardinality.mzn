include "qs_shared.mzn";

predicate gecode_global_cardinality(array[int] of var int: x, array[int] of int: values,
                                    array[int] of var int: counts);

% The bound on the sum matters where a value is listed twice.
predicate fzn_global_cardinality(array[int] of var int: x, array[int] of int: cover,
                                 array[int] of var int: counts) =
    forall(c in counts)(c in 0..length(x)) /\
    (card(array2set(cover)) = length(cover) \/ sum(counts) <= length(x)) /\
    if length(cover) > 0 /\ qs_few_values(x ++ cover) then
        gecode_global_cardinality(x, cover, counts)
    else
        forall(i in index_set(cover))(count_eq(x, cover[i], counts[i]))
    endif;
