include "alldifferent_except.mzn";

predicate qs_all_different_except_0(array[int] of var int: x);

% Gecode gives each 0 a value of its own beyond the bounds.
predicate fzn_alldifferent_except_0(array[int] of var int: vs) =
    if forall(v in vs)(lb(v) > -1000000000 /\ ub(v) < 1000000000) then
        if length(vs) > 1 then qs_all_different_except_0(vs) endif
    else
        alldifferent_except(vs, {0})
    endif;
