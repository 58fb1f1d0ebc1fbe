% Queens for GNU Prolog's finite-domain solver. solve(File) reads the instance's facts, in which
% rows and columns count from 0.

:- dynamic([size/1, given/2, blocked/2, side/5]).

solve(File) :-
    open(File, read, Stream),
    read_facts(Stream),
    size(N),
    % A domain loses the values beyond its bit vector once it has a hole.
    fd_set_vector_max(N),
    Last is N - 1,
    length(Queens, N),
    fd_domain(Queens, 0, Last),
    findall(side(Kind, A, B, C, Value), side(Kind, A, B, C, Value), Sides),
    (   restrict(Queens, 0),
        maplist(post_side(Queens), Sides),
        safe(Queens),
        fd_labeling(Queens, [variable_method(first_fail), value_method(middle), backtracks(Fails)])
    ->  write(Queens), nl,
        write('%%%mzn-stat: failures='), write(Fails), nl
    ;   write('UNSATISFIABLE'), nl
    ).

read_facts(Stream) :-
    repeat,
    read(Stream, Fact),
    (   Fact == end_of_file -> ! ; assertz(Fact), fail ).

restrict([], _).
restrict([Queen | Below], Row) :-
    (   given(Row, Column) -> Queen = Column ; true ),
    findall(Blocked, blocked(Row, Blocked), Columns),
    avoid(Columns, Queen),
    Next is Row + 1,
    restrict(Below, Next).

avoid([], _).
avoid([Column | Columns], Queen) :- Queen #\= Column, avoid(Columns, Queen).

post_side(Queens, side(Kind, A, B, C, Value)) :-
    nth0(A, Queens, X), nth0(B, Queens, Y), nth0(C, Queens, Z),
    side_holds(Kind, X, Y, Z, Value).

side_holds(order, X, Y, Z, _) :- X #< Y, Y #< Z.
side_holds(sum, X, Y, Z, Value) :- X + Y + Z #= Value.
side_holds(parity, X, Y, Z, Value) :- X + Y + Z #= 2 * _ + Value.

safe([]).
safe([Queen | Below]) :- attacks_none(Below, Queen, 1), safe(Below).

attacks_none([], _, _).
attacks_none([Other | Below], Queen, Gap) :-
    Queen #\= Other,
    Queen + Gap #\= Other,
    Other + Gap #\= Queen,
    Next is Gap + 1,
    attacks_none(Below, Queen, Next).
