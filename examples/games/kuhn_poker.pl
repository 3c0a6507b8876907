% Kuhn poker
%
% Bluff or be honest, in a poker of just three cards. The deck is a jack, a queen and a king, which
% is the highest. Each player puts a chip in the pot, and gets one card, face down.
%
% On your turn, check to add nothing, or bet a second chip. Against a bet, call by matching it, or
% fold and give up the pot. After a call or two checks, the higher card takes the pot. Your score is
% the chips that you have won or lost.

% A state has ann's card, bob's card, and the betting so far.

start(shuffled).

turn(shuffled, chance).
turn(dealt(_, _, Betting), Player) :-
    ( Betting = [_] -> Player = bob ; Player = ann ).

move(shuffled, Anns/Bobs, dealt(Anns, Bobs, [])) :-
    rank(Anns, _),
    rank(Bobs, _),
    Anns \== Bobs.
move(dealt(Anns, Bobs, Betting), Move, dealt(Anns, Bobs, Longer)) :-
    ( last(Betting, bet) -> member(Move, [call, fold]) ; member(Move, [check, bet]) ),
    append(Betting, [Move], Longer).

result(dealt(Anns, Bobs, Betting), scores([ann=Won, bob=Lost])) :-
    rank(Anns, Own),
    rank(Bobs, Other),
    Showdown is sign(Own - Other),
    winnings(Betting, Showdown, Won),
    Lost is -Won.

winnings([check, check], Showdown, Showdown).
winnings([check, bet, fold], _, -1).
winnings([check, bet, call], Showdown, Won) :- Won is 2 * Showdown.
winnings([bet, fold], _, 1).
winnings([bet, call], Showdown, Won) :- Won is 2 * Showdown.

rank(jack, 1).
rank(queen, 2).
rank(king, 3).

% Each player sees their own card and the betting.
sees(shuffled, _, nothing).
sees(dealt(Card, _, Betting), ann, Card-Betting).
sees(dealt(_, Card, Betting), bob, Card-Betting).

show_view(nothing).
show_view(Card-Betting) :-
    format("You hold the ~w.", [Card]),
    show_betting(Betting).

show(shuffled) :-
    format("The cards are shuffled.~n").
show(dealt(Anns, Bobs, Betting)) :-
    format("ann holds the ~w, and bob the ~w.", [Anns, Bobs]),
    show_betting(Betting).

show_betting(Betting) :-
    forall(nth1(Place, Betting, Move),
           ( nth1(Place, [ann, bob, ann], Player), format(" ~w: ~w.", [Player, Move]) )),
    nl.

% A level of this game's own, which never bluffs. It gets its views, the latest first.
player(honest, [Card-Betting|_], Move) :-
    (   last(Betting, bet)
    ->  ( Card == king -> Move = call ; Move = fold )
    ;   ( Card == king -> Move = bet ; Move = check )
    ).
