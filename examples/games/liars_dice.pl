% Liar's Dice
%
% Bid on dice that you cannot all see, or call the other player a liar. Each player rolls one die of
% {faces} faces in secret. The {faces} is wild, and counts as any face.
%
% A bid such as 2x3 claims that at least two of the dice show a 3. On your turn, bid more dice, or
% as many of a higher face, or say liar. Then the dice are shown. If the last bid was true its
% bidder wins, and otherwise the caller does.

% A state has the number of faces, the two dice, the last bid, and the player whose turn it is.

start(Settings, rolling(Faces)) :-
    option(faces(Faces), Settings, 6).

turn(rolling(_), chance).
turn(bidding(_, _, _, Player), Player).

move(rolling(Faces), dice(Anns, Bobs), bidding(Faces, Anns-Bobs, bid(0, 0), ann)) :-
    between(1, Faces, Anns),
    between(1, Faces, Bobs).
move(bidding(Faces, Dice, Last, Player), bid(Count, Face), Next) :-
    between(1, 2, Count),
    between(1, Faces, Face),
    bid(Count, Face) @> Last,
    other(Player, Other),
    Next = bidding(Faces, Dice, bid(Count, Face), Other).
move(bidding(Wild, Anns-Bobs, bid(Count, Face), Player), liar, shown(Anns-Bobs, Winner)) :-
    Count > 0,
    findall(Die, ( member(Die, [Anns, Bobs]), memberchk(Die, [Face, Wild]) ), Found),
    length(Found, Number),
    ( Number >= Count -> other(Player, Winner) ; Winner = Player ).

result(shown(_, Winner), win(Winner)).

other(ann, bob).
other(bob, ann).

% A view need not hold the earlier bids, since a player remembers every view.
sees(rolling(_), _, nothing).
sees(bidding(_, Die-_, Bid, _), ann, Die-Bid).
sees(bidding(_, _-Die, Bid, _), bob, Die-Bid).
sees(shown(_, _), _, nothing).

show_view(nothing).
show_view(Die-bid(Count, Face)) :-
    format("Your die shows ~d.", [Die]),
    ( Count > 0 -> format(" The bid is ~dx~d.~n", [Count, Face]) ; nl ).

show(rolling(_)) :-
    format("The dice are in the cups.~n").
show(bidding(_, Dice, _, _)) :-
    show(shown(Dice, _)).
show(shown(Anns-Bobs, _)) :-
    format("ann's die shows ~d, and bob's ~d.~n", [Anns, Bobs]).

show_move(bid(Count, Face), Text) :-
    format(atom(Text), "~dx~d", [Count, Face]).
