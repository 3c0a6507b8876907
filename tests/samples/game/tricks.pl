% Three players get two of the cards 1 to 6 each, face down, and play two tricks, ann first in both.
% The highest card of a trick scores a point.

start(dealing([])).

turn(dealing(_), chance).
turn(playing(_, Played), Player) :-
    length(Played, Count),
    Place is Count mod 3,
    nth0(Place, [ann, bob, cat], Player).

move(dealing(Dealt), card(Card), Next) :-
    between(1, 6, Card),
    \+ memberchk(Card, Dealt),
    append(Dealt, [Card], Cards),
    (   Cards = [A, B, C, D, E, F]
    ->  Next = playing([ann-A, ann-B, bob-C, bob-D, cat-E, cat-F], [])
    ;   Next = dealing(Cards)
    ).
move(playing(Held, Played), play(Card), playing(Left, [Player-Card|Played])) :-
    turn(playing(Held, Played), Player),
    select(Player-Card, Held, Left).

result(playing([], [A, B, C, D, E, F]), scores(Scores)) :-
    maplist(taker, [[A, B, C], [D, E, F]], Takers),
    findall(Player=Points,
            ( member(Player, [ann, bob, cat]), aggregate_all(count, member(Player, Takers), Points)
            ),
            Scores).

taker(Trick, Player) :-
    sort(2, @>=, Trick, [Player-_|_]).

sees(dealing(_), _, nothing).
sees(playing(Held, Played), Player, hand(Cards, Played)) :-
    findall(Card, member(Player-Card, Held), Cards).

show_view(nothing).
show_view(hand(Cards, Played)) :-
    reverse(Played, InOrder),
    format("You hold ~w. On the table: ~w.~n", [Cards, InOrder]).

player(highest, [hand(Cards, _)|_], play(Card)) :-
    max_list(Cards, Card).
