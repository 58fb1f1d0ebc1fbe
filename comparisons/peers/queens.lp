% Queens for clingo. The instance's facts count rows and columns from 0.

#defined given/2. #defined blocked/2. #defined side/5. #defined weights/3.

line(0..N-1) :- size(N).

% Squares that a given queen rules out get no atom, which keeps a nearly full board small.
taken_row(R) :- given(R,_).
taken_column(C) :- given(_,C).
taken_sum(R+C) :- given(R,C).
taken_difference(R-C) :- given(R,C).
free_row(R) :- line(R), not taken_row(R).
free_column(C) :- line(C), not taken_column(C).
open(R,C,R+C,R-C) :- free_row(R), free_column(C),
                     not taken_sum(R+C), not taken_difference(R-C), not blocked(R,C).

% Naming each square's diagonals lets the grounder look them up, in time n * n for them all.
{ chosen(R,C) : open(R,C,_,_) } = 1 :- free_row(R).
{ chosen(R,C) : open(R,C,_,_) } = 1 :- free_column(C).
:- { chosen(R,C) : open(R,C,S,_) } > 1, S = 0..2*N-2, size(N).
:- { chosen(R,C) : open(R,C,_,D) } > 1, D = 1-N..N-1, size(N).

queen(R,C) :- chosen(R,C).
queen(R,C) :- given(R,C).

:- side(order,A,B,_,_), #sum { X,a : queen(A,X); -Y,b : queen(B,Y) } >= 0.
:- side(order,_,B,C,_), #sum { Y,b : queen(B,Y); -Z,c : queen(C,Z) } >= 0.
:- side(sum,A,B,C,V), not #sum { X,R : queen(R,X), R = (A;B;C) } = V.
odd(R) :- queen(R,X), X \ 2 = 1, side(parity,A,B,C,_), R = (A;B;C).
:- side(parity,A,B,C,V), K = #count { R : odd(R), R = (A;B;C) }, K \ 2 != V.

#minimize { W,R : queen(R,C), weights(R,C,W) }.

#show queen/2.
