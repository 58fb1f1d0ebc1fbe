predicate gecode_set_weights(array[int] of int: elements, array[int] of int: weights,
                             var set of int: s, var int: total);

% Gecode wants each element that the set may hold listed, and only once.
predicate fzn_sum_set(array[int] of int: vs, array[int] of int: ws, var set of int: x, var int: s) =
    if ub(x) = {} then
        s = 0
    else
        gecode_set_weights([e | e in ub(x)],
                           [sum(i in index_set(vs) where vs[i] = e)(ws[i]) | e in ub(x)], x, s)
    endif;
