predicate gecode_among(var int: occurrences, array[int] of var int: x, set of int: values);

predicate fzn_among(var int: n, array[int] of var int: x, set of int: v) =
    if length(x) = 0 \/ v = {} then n = 0 else gecode_among(n, x, v) endif;
