% One membership for each position says all that Gecode's channel through sets would.
predicate fzn_roots(array[int] of var int: x, var set of int: s, var set of int: t) =
    forall(i in index_set(x))((i in s) = (x[i] in t));
