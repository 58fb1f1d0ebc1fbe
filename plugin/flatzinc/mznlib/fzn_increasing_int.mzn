predicate gecode_increasing_int(array[int] of var int: x);

predicate fzn_increasing_int(array[int] of var int: x) =
    if length(x) > 1 then gecode_increasing_int(x) endif;
