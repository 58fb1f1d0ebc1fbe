predicate gecode_array_set_partition(array[int] of var set of int: parts, var set of int: whole);

predicate fzn_partition_set(array[int] of var set of int: S, set of int: universe) =
    if length(S) = 0 then universe = {} else gecode_array_set_partition(S, universe) endif;
