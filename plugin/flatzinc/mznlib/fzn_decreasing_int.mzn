predicate gecode_decreasing_int(array[int] of var int: x);

predicate fzn_decreasing_int(array[int] of var int: x) =
    if length(x) > 1 then gecode_decreasing_int(x) endif;
