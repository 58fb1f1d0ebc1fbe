% As an array access, the result is a function of the conditions, which local search can follow.
% MiniZinc's own clauses would leave it a variable to be guessed.
function var int: qs_first_branch(array[int] of var bool: c, array[int] of var int: x, int: i) =
    if i = max(index_set(c)) then x[i] else [qs_first_branch(c, x, i + 1), x[i]][1 + c[i]] endif;

predicate fzn_if_then_else_var_int(array[int] of var bool: c, array[int] of var int: x, var int: y) =
    y = qs_first_branch(c, x, min(index_set(c)));
