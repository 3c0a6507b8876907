% Small Mastermind
%
% Hide a code or break it, in a Mastermind where both sides play to win. The maker hides a code of
% {pegs} pegs. Each is one of the colours 1 to {colours}, and they may repeat.
%
% The breaker has {guesses} guesses. A guess gets a + for each peg that is right and in its place,
% and an o for each that is right but elsewhere. The maker scores a point for each guess that is
% made, and one more if the code is not found. The breaker tries to keep that score low.

% A state has the size of the game, the secret, and each guess with its answer, the latest first.

start(Settings, hiding(size(Pegs, Colours, Guesses))) :-
    option(pegs(Pegs), Settings, 2),
    option(colours(Colours), Settings, 3),
    option(guesses(Guesses), Settings, 4),
    maplist(between(1, 100), [Pegs, Colours, Guesses]).

turn(hiding(_), maker).
turn(guessing(_, _, _), breaker).

move(hiding(Size), Secret, guessing(Size, Secret, [])) :-
    code(Size, Secret).
move(guessing(Size, Secret, Rows), Guess, guessing(Size, Secret, [Guess-Answer|Rows])) :-
    code(Size, Guess),
    \+ memberchk(Guess-_, Rows),
    answer(Secret, Guess, Answer).

result(guessing(size(_, _, Most), Secret, Rows), scores([maker=Points])) :-
    length(Rows, Count),
    (   Rows = [Secret-_|_] -> Points = Count
    ;   Count =:= Most, Points is Most + 1
    ).

code(size(Pegs, Colours, _), Code) :-
    length(Code, Pegs),
    maplist(between(1, Colours), Code).

answer(Secret, Guess, Exact-Elsewhere) :-
    aggregate_all(count, ( nth1(Place, Secret, Peg), nth1(Place, Guess, Peg) ), Exact),
    foldl(match_peg, Guess, Secret-0, _-Matched),
    Elsewhere is Matched - Exact.

match_peg(Peg, Left0-Count0, Left-Count) :-
    ( selectchk(Peg, Left0, Left) -> Count is Count0 + 1 ; Left-Count = Left0-Count0 ).

sees(hiding(size(Pegs, _, _)), _, board(Cover, [])) :-
    cover(Pegs, Cover).
sees(guessing(_, Secret, Rows), maker, board(Secret, Rows)).
sees(guessing(size(Pegs, _, _), _, Rows), breaker, board(Cover, Rows)) :-
    cover(Pegs, Cover).

cover(Pegs, Cover) :-
    findall(?, between(1, Pegs, _), Cover).

show_view_grid(board(Secret, Rows), [Top|Lines]) :-
    append(Secret, [none], Top),
    reverse(Rows, InOrder),
    maplist(line, InOrder, Lines).

line(Guess-(Exact-Elsewhere), Line) :-
    format(atom(Marks), "~*c~*c", [Exact, 0'+, Elsewhere, 0'o]),
    append(Guess, [Marks], Line).

show_grid(State, Rows) :-
    sees(State, maker, View),
    show_view_grid(View, Rows).

show_move(Code, Text) :-
    atomic_list_concat(Code, Text).
