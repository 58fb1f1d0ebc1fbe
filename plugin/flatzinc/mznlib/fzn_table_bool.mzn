predicate gecode_table_bool(array[int] of var bool: x, array[int] of bool: rows);

predicate fzn_table_bool(array[int] of var bool: x, array[int, int] of bool: t) =
    if length(t) = 0 then card(index_set_1of2(t)) > 0 else gecode_table_bool(x, array1d(t)) endif;
