% Rock, paper, scissors
%
% Show a sign at the same time as the other player, and hope to beat theirs. Rock blunts scissors,
% scissors cut paper, and paper wraps rock.
%
% A win with rock scores {rock}, and a win with paper or scissors scores 1. With equal signs, nobody
% scores.

start(Settings, ready(Rock)) :-
    option(rock(Rock), Settings, 1),
    rational(Rock).

turn(ready(_), [ann, bob]).

choice(ready(_), _, Sign) :-
    beats(Sign, _).

move(ready(Rock), [Anns, Bobs], shown(Rock, Anns, Bobs)).

result(shown(Rock, Anns, Bobs), scores([ann=AnnsPoints, bob=BobsPoints])) :-
    points(Rock, Anns, Bobs, AnnsPoints),
    points(Rock, Bobs, Anns, BobsPoints).

points(Rock, Own, Other, Points) :-
    (   \+ beats(Own, Other) -> Points = 0
    ;   Own == rock -> Points = Rock
    ;   Points = 1
    ).

beats(rock, scissors).
beats(paper, rock).
beats(scissors, paper).

show(ready(Rock)) :-
    format("Rock scores ~w, and paper and scissors 1.~n", [Rock]).
show(shown(_, Anns, Bobs)) :-
    format("ann shows ~w, and bob ~w.~n", [Anns, Bobs]).
