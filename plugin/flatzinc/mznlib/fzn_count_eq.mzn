include "qs_shared.mzn";

predicate fzn_count_eq(array[int] of var int: x, var int: y, var int: c) =
    if qs_is_sum(x, y) then c = qs_count(x, y) else gecode_count(x, y, c) endif;
