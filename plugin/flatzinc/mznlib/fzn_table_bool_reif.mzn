include "fzn_table_int_reif.mzn";

predicate fzn_table_bool_reif(array[int] of var bool: x, array[int, int] of bool: t, var bool: b) =
    fzn_table_int_reif([bool2int(v) | v in x],
                       array2d(index_set_1of2(t), index_set_2of2(t), [bool2int(v) | v in t]), b);
