predicate gecode_table_int_reif(array[int] of var int: x, array[int] of int: rows, var bool: holds);

% Gecode 6.2 reads beyond its table for a value that is not in the column, so it never sees one.
predicate fzn_table_int_reif(array[int] of var int: x, array[int, int] of int: t, var bool: b) =
    if length(t) = 0 then
        b = (card(index_set_1of2(t)) > 0)
    else
        let {
            array[int] of var int: v = array1d(x);
            array[int] of set of int: column =
                [{t[i, j] | i in index_set_1of2(t)} | j in index_set_2of2(t)];
            var bool: listed :: is_defined_var;
        } in
        gecode_table_int_reif([
            if dom(v[j]) subset column[j] then
                v[j]
            else
                let { var column[j]: seen = [min(column[j]), v[j]][1 + (v[j] in column[j])] }
                in seen
            endif | j in index_set(v)
        ], array1d(t), listed) :: defines_var(listed) /\
        b = (listed /\ forall(j in index_set(v))(v[j] in column[j]))
    endif;
