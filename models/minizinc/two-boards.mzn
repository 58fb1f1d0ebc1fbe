% Two boards of queens that have nothing to do with each other.
include "globals.mzn";
int: n;
array[1..n] of var 1..n: q;
constraint alldifferent(q);
constraint alldifferent([q[i] + i | i in 1..n]);
constraint alldifferent([q[i] - i | i in 1..n]);
array[1..n] of var 1..n: p;
constraint alldifferent(p);
constraint alldifferent([p[i] + i | i in 1..n]);
constraint alldifferent([p[i] - i | i in 1..n]);
solve :: int_search(q ++ p, first_fail, indomain_min) satisfy;
