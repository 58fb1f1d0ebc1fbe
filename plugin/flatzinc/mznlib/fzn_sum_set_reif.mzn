% MiniZinc 2.6.4's own takes the positions in vs for its elements.
predicate fzn_sum_set_reif(array[int] of int: vs, array[int] of int: ws, var set of int: x,
                           var int: s, var bool: b) =
    b = (sum(i in index_set(vs))(ws[i] * (vs[i] in x)) = s);
