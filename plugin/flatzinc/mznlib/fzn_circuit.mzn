predicate gecode_circuit(int: first_node, array[int] of var int: successors);

% Gecode numbers nodes from 0 or above, and would let a single node follow itself.
predicate fzn_circuit(array[int] of var int: x) =
    if length(x) < 2 then
        length(x) = 0
    else
        let { int: first = min(index_set(x)); int: shift = max(0, -first) } in
        gecode_circuit(first + shift, [successor + shift | successor in x])
    endif;
