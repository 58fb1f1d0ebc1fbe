% The queens that a walk from row to row visits with the fewest steps sideways.
include "globals.mzn";
int: n;
array[1..n] of var 1..n: q;
constraint alldifferent(q);
constraint alldifferent([q[i] + i | i in 1..n]);
constraint alldifferent([q[i] - i | i in 1..n]);
solve :: int_search(q, dom_w_deg, indomain_random) :: restart_luby(50)
      :: relax_and_reconstruct(q, 80)
      minimize sum(i in 1..n - 1)(abs(q[i] - q[i + 1]));
