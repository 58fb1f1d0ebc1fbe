predicate gecode_increasing_bool(array[int] of var bool: x);

predicate fzn_increasing_bool(array[int] of var bool: x) =
    if length(x) > 1 then gecode_increasing_bool(x) endif;
