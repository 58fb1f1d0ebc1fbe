% Queens on n rows and n + 1 columns.
include "globals.mzn";
int: n;
array[1..n] of var 1..n + 1: q;
constraint alldifferent(q);
constraint alldifferent([q[i] + i | i in 1..n]);
constraint alldifferent([q[i] - i | i in 1..n]);
solve :: int_search(q, first_fail, indomain_min) satisfy;
