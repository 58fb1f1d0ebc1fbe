include "qs_shared.mzn";

predicate fzn_count_gt(array[int] of var int: x, var int: y, var int: c) = c > qs_count(x, y);
