predicate gecode_minimum_arg_bool_offset(array[int] of var bool: x, int: first, var int: position);

% Gecode takes no negative positions.
predicate fzn_minimum_arg_bool(array[int] of var bool: x, var int: z) =
    let { int: first = min(index_set(x)); int: shift = max(0, -first) } in
    gecode_minimum_arg_bool_offset(x, first + shift, z + shift);

predicate fzn_minimum_arg_bool_reif(array[int] of var bool: x, var int: z, var bool: b) =
    let { var index_set(x): position } in fzn_minimum_arg_bool(x, position) /\ b = (z = position);
