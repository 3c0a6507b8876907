% Pig
%
% Roll a die as often as you dare, and hold before a 1 takes it all. The first to reach {target}
% points wins.
%
% Each roll from 2 to 6 adds to the points of your turn, and you may roll again. Hold to add those
% points to your score and pass the die. A 1 passes the die too, and the turn's points are lost.
%
% Two or three can play, and this game has {players} players. All but the first have a head start of
% {head} points.

% A state has the player whose turn it is, the points that they and the others still need, and the
% turn's.

start(Settings, choosing(ann, Target, Others, 0)) :-
    option(target(Target), Settings, 100),
    option(head(Head), Settings, 0),
    option(players(Count), Settings, 2),
    Need is Target - Head,
    integer(Need),
    Target > 0,
    memberchk(Count-Others, [2-Need, 3-[Need, Need]]).

turn(choosing(Player, _, _, _), Player).
turn(rolling(_, _, _, _), chance).

move(choosing(Player, Own, Others, Points), roll, rolling(Player, Own, Others, Points)).
move(choosing(Player, Own, Others, Points), hold, Next) :-
    Points > 0,
    Left is Own - Points,
    pass_the_die(Player, Left, Others, Next).
move(rolling(Player, Own, Others, _), 1, Next) :-
    pass_the_die(Player, Own, Others, Next).
move(rolling(Player, Own, Others, Points), Die, choosing(Player, Own, Others, More)) :-
    between(2, 6, Die),
    More is Points + Die.

result(choosing(Player, Own, _, Points), win(Player)) :-
    Points >= Own.

pass_the_die(Player, Own, Others, Next) :-
    (   Others = [Second, Third]
    ->  after(Player, Other), Next = choosing(Other, Second, [Third, Own], 0)
    ;   other(Player, Other), Next = choosing(Other, Others, Own, 0)
    ).

other(ann, bob).
other(bob, ann).

after(ann, bob).
after(bob, cat).
after(cat, ann).

% A level of this game's own: hold(20) rolls until the turn has 20 points.
player(hold(Enough), choosing(_, _, _, Points), Move) :-
    ( Points >= Enough -> Move = hold ; Move = roll ).

show(choosing(Player, Own, Others, Points)) :-
    format("~w needs ~d, with ~d this turn.", [Player, Own, Points]),
    (   Others = [Second, Third]
    ->  after(Player, Next), after(Next, Last),
        format(" ~w needs ~d, and ~w ~d.~n", [Next, Second, Last, Third])
    ;   other(Player, Other),
        format(" ~w needs ~d.~n", [Other, Others])
    ).
show(rolling(Player, Own, Others, Points)) :-
    show(choosing(Player, Own, Others, Points)).
