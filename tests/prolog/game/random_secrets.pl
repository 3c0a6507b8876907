% Small random games with secrets. The states lie in layers, so that many ways lead to each. A view
% is one of two marks, which tell little without memory, not even whose turn it is.
:- module(random_secrets, [random_game/4]).

% Kind is kind(Secrets, Seats, Results). Sides has Side-Players.
random_game(Seed, kind(Secrets, Seats, Results), Sides, Clauses) :-
    set_random(seed(Seed)),
    once(seats(Seats, Secrets, Sides, Turns)),
    findall(size(Side, Mark, Size),
            ( member(Side-_, Sides), between(1, 2, Mark), random_member(Size, [1, 2, 2, 2, 2, 3]) ),
            Sizes),
    findall(Fact, layer_fact(Secrets, Sides, Turns, Results, Fact), Facts),
    findall(Rule, rule(Secrets, Seats, Sides, Rule), Rules),
    append([Sizes, Facts, Rules], Mixed),
    map_list_to_pairs(predicate, Mixed, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Clauses).

predicate(Clause, Name) :-
    ( Clause = ( Head :- _ ) -> true ; Head = Clause ),
    functor(Head, Name, _).

seats(lone, _, [ann-[ann]], [chance, ann, [ann]]).
seats(two, _, [ann-[ann], bob-[bob]], [chance, ann, bob, ann, bob, [ann, bob], [bob, ann]]).
seats(team, Secrets, [red-[ann, cat], bob-[bob]], [chance, ann, cat, bob, [cat, bob], Joint]) :-
    % With views, partners who chose at once would not know each other's choice.
    ( Secrets == views -> Joint = [bob, ann] ; Joint = [ann, bob, cat] ).

layer_fact(Secrets, Sides, Turns, Results, Fact) :-
    between(0, 4, Layer),
    between(1, 4, Number),
    Place = Layer/Number,
    (   member(Side-_, Sides), random_between(1, 2, Mark), Fact = mark(Place, Side, Mark)
    ;   ( Layer =:= 4 ; Layer > 1, maybe(1, 6) )
    ->  random_result(Results, Sides, Result), Fact = ends(Place, Result)
    ;   (   Layer =:= 0, Secrets == views, maybe -> Turn = chance
        ;   Layer =:= 0 -> last(Turns, Turn)
        ;   random_member(Turn, Turns)
        ),
        (   Fact = moves(Place, Turn)
        ;   random_move(Layer, Turn, Move, Next), Fact = leads(Place, Move, Next)
        ;   Turn == chance, member(Move-Least, [a-1, b-1, c-0]), random_between(Least, 4, Weight),
            Fact = weight(s(Place, _), Move, Weight)
        )
    ).

random_move(Layer, Turn, Move, Later/Number) :-
    ( is_list(Turn) -> same_length(Turn, Move), maplist(letter, Move) ; letter(Move) ),
    ( maybe(1, 8) -> Later is min(4, Layer + 2) ; Later is Layer + 1 ),
    random_between(1, 4, Number).

letter(Move) :-
    member(Move, [c, a, b]).

random_result(wins, Sides, Result) :-
    findall(win(Side), member(Side-_, Sides), Wins),
    append([[draw], Wins, Wins], Results),
    random_member(Result, Results).
random_result(scores, Sides, scores([bank=1|Scores])) :-
    findall(Side=Points,
            ( member(Side-_, Sides), random_between(-9, 9, Thirds), Points is Thirds rdiv 3 ),
            Scores).

% A state also has the team's last choices, which partners must see to choose as one.
rule(_, _, _, start(s(0/1, []))).
rule(_, _, _, ( turn(s(Place, _), Turn) :- moves(Place, Turn) )).
rule(_, _, _, ( result(s(Place, _), Result) :- ends(Place, Result) )).
rule(_, _, _, ( choice(s(Place, _), Player, Move) :- legal(Place, Player, Move) )).
rule(_, _, _, ( move(s(Place, _), Move, s(Next, Told)) :-
                    moves(Place, Turn),
                    leads(Place, Move, Next),
                    (   Turn == chance -> Told = []
                    ;   is_list(Turn) -> told(Turn, Move, Told)
                    ;   legal(Place, Turn, Move), told([Turn], [Move], Told)
                    )
              )).
rule(_, _, _, ( legal(Place, Player, Move) :-
                    plays(Player, Side), mark(Place, Side, Mark), size(Side, Mark, Size),
                    nth1(Number, [a, b, c], Move), Number =< Size
              )).
rule(_, _, Sides, plays(Player, Side)) :-
    member(Side-Players, Sides),
    member(Player, Players).
rule(_, team, _, ( team(Player, red) :- plays(Player, red) )).
rule(_, Seats, _, told(_, _, [])) :-
    Seats \== team.
rule(_, team, _, ( told(Players, Moves, Told) :-
                       findall(Player-Move, ( nth1(Number, Players, Player), plays(Player, red),
                                              nth1(Number, Moves, Move) ), Told)
                 )).
rule(views, _, _, ( sees(s(Place, Told), Player, v(Side, Mark, Shown)) :-
                        plays(Player, Side), mark(Place, Side, Mark),
                        ( Side == red -> Shown = Told ; Shown = [] )
                  )).
% A level whose mix depends on what it remembers.
rule(views, _, _, ( player(habit, [v(Side, Mark, _)|Earlier], Move) :-
                        (   Move = a
                        ;   size(Side, Mark, Size), Size > 1, member(v(_, 1, _), Earlier), Move = b
                        )
                  )).
rule(choices, _, _, ( player(habit, s(Place, _), Player=Move) :-
                          ( plays(Player, _), Move = a ; legal(Place, Player, Move), Move \== b )
                    )).
