% Queens that a half turn leaves as they are.
include "globals.mzn";
int: n;
array[1..n] of var 1..n: q;
constraint alldifferent(q);
constraint alldifferent([q[i] + i | i in 1..n]);
constraint alldifferent([q[i] - i | i in 1..n]);
constraint forall(i in 1..n div 2)(q[n + 1 - i] = n + 1 - q[i]);
solve :: int_search(q, first_fail, indomain_min) satisfy;
