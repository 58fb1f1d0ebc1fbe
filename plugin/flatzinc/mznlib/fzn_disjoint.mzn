include "fzn_disjoint_reif.mzn";

predicate gecode_disjoint(var set of int: left, var set of int: right);

predicate fzn_disjoint(var set of int: s1, var set of int: s2) = gecode_disjoint(s1, s2);
