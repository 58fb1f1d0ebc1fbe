predicate gecode_array_bool_lt(array[int] of var bool: x, array[int] of var bool: y);

predicate fzn_lex_less_bool(array[int] of var bool: x, array[int] of var bool: y) =
    gecode_array_bool_lt(x, y);
