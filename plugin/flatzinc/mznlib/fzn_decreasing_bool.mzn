predicate gecode_decreasing_bool(array[int] of var bool: x);

predicate fzn_decreasing_bool(array[int] of var bool: x) =
    if length(x) > 1 then gecode_decreasing_bool(x) endif;
