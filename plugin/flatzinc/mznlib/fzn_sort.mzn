predicate gecode_sort(array[int] of var int: x, array[int] of var int: sorted);

predicate fzn_sort(array[int] of var int: x, array[int] of var int: y) =
    if length(x) = 0 then true else gecode_sort(x, y) endif;
