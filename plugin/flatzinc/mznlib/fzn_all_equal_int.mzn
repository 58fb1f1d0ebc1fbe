predicate gecode_all_equal_int(array[int] of var int: x);

predicate fzn_all_equal_int(array[int] of var int: x) =
    if length(x) > 1 then gecode_all_equal_int(x) endif;
