include "fzn_regular.mzn";

% Gecode's symbols count from 1.
predicate fzn_regular_set(array[int] of var int: x, int: Q, set of int: S,
                          array[int, int] of int: d, int: q0, set of int: F) =
    fzn_regular([symbol - min(S) + 1 | symbol in x], Q, card(S),
                array2d(1..Q, 1..card(S), array1d(d)), q0, F);
