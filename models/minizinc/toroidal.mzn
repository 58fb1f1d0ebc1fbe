% Queens whose diagonals wrap around.
include "globals.mzn";
int: n;
array[1..n] of var 1..n: q;
constraint alldifferent(q);
constraint alldifferent([(q[i] + i) mod n | i in 1..n]);
constraint alldifferent([(q[i] - i + n) mod n | i in 1..n]);
solve :: int_search(q, first_fail, indomain_min) satisfy;
