predicate gecode_member_bool(array[int] of var bool: x, var bool: value);

predicate fzn_member_bool(array[int] of var bool: x, var bool: y) =
    if length(x) = 0 then false else gecode_member_bool(x, y) endif;
