predicate gecode_member_bool_reif(array[int] of var bool: x, var bool: value, var bool: holds);

predicate fzn_member_bool_reif(array[int] of var bool: x, var bool: y, var bool: b) =
    if length(x) = 0 then not b else gecode_member_bool_reif(x, y, b) endif;
