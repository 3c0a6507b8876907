% Goofspiel
%
% Bid your cards in secret, and outguess the other player for the prizes. Each player holds the
% cards from 1 to {cards}, and the same numbers are shuffled as prizes.
%
% A prize is turned up, and both players bid one of their cards at once. The higher bid scores the
% prize, and with equal bids nobody does. The bids are then thrown away. When all the prizes are
% gone, the higher score wins.

% A table has the prizes that are left, and each player's cards and points.

start(Settings, turning(table(Cards, Cards-0, Cards-0))) :-
    option(cards(Count), Settings, 5),
    numlist(1, Count, Cards).

turn(turning(_), chance).
turn(bidding(_, _), [ann, bob]).

choice(bidding(_, table(_, Cards-_, _)), ann, Card) :- member(Card, Cards).
choice(bidding(_, table(_, _, Cards-_)), bob, Card) :- member(Card, Cards).

move(turning(table(Prizes, Ann, Bob)), prize(Prize), bidding(Prize, table(Left, Ann, Bob))) :-
    select(Prize, Prizes, Left).
move(bidding(Prize, table(Prizes, Ann0, Bob0)), [Anns, Bobs], turning(table(Prizes, Ann, Bob))) :-
    after_bid(Ann0, Anns, Bobs, Prize, Ann),
    after_bid(Bob0, Bobs, Anns, Prize, Bob).

after_bid(Cards0-Points0, Own, Other, Prize, Cards-Points) :-
    selectchk(Own, Cards0, Cards),
    ( Own > Other -> Points is Points0 + Prize ; Points = Points0 ).

result(turning(table([], _-Anns, _-Bobs)), scores([ann=Anns, bob=Bobs])).

% A level of this game's own, which bids the card that equals the prize.
player(matching, bidding(Prize, _), Prize).

show(turning(table(_, Ann, Bob))) :-
    show_hand(ann, Ann),
    show_hand(bob, Bob).
show(bidding(Prize, table(Prizes, Ann, Bob))) :-
    format("The prize is ~d.~nStill to come:", [Prize]),
    show_cards(Prizes),
    nl,
    show(turning(table(Prizes, Ann, Bob))).

show_hand(Player, Cards-Points) :-
    format("~w's score: ~d~n  Cards:", [Player, Points]),
    show_cards(Cards).

show_cards(Cards) :-
    ( Cards == [] -> Text = none ; atomic_list_concat(Cards, ' ', Text) ),
    format(" ~w~n", [Text]).
