predicate gecode_member_int_reif(array[int] of var int: x, var int: value, var bool: holds);

predicate fzn_member_int_reif(array[int] of var int: x, var int: y, var bool: b) =
    if length(x) = 0 then not b else gecode_member_int_reif(x, y, b) endif;
