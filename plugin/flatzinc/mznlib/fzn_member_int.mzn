predicate gecode_member_int(array[int] of var int: x, var int: value);

predicate fzn_member_int(array[int] of var int: x, var int: y) =
    if length(x) = 0 then false else gecode_member_int(x, y) endif;
