predicate gecode_array_set_union(array[int] of var set of int: parts, var set of int: whole);

predicate fzn_array_set_union(array[int] of var set of int: x, var set of int: z) =
    if length(x) = 0 then z = {} else gecode_array_set_union(x, z) endif;
