% An exact solver for small games with secrets, which shares no code with Parlour. It walks every
% history, and solves the sequence form (Koller, Megiddo and von Stengel) in rationals.
%
% A set is set(Players, Known): partners who choose together, and what the first of them knows, the
% latest first. A sequence has Set-Moves for each choice that a side has made, the latest first.
% A strategy is a goal, and call(Strategy, Set, Moves, Chance) gives the chance of those moves.
:- module(equilibrium_oracle,
          [ game_tree/4, decision/5, exact_value/2, best_lead/4, expected/5, lead/3, points/3 ]).
:- use_module(library(simplex)).

:- meta_predicate best_lead(+, +, 3, -), expected(+, 3, +, 2, -).

% Sides has Side-Players. Each of Leaves is leaf(Result, Chance, Sequences), with Side-Sequence.
game_tree(Rules, Sides, Start, tree(Names, Leaves)) :-
    pairs_keys(Sides, Names),
    findall(leaf(Result, Chance, Sequences),
            ( history(Rules-Sides, Start, Past),
              Past = [at(State)|_],
              once(Rules:result(State, Result)),
              aggregate_all(bag(Each), member(drew(_, Each), Past), Chances),
              foldl(times, Chances, 1, Chance),
              maplist(sequence(Past), Names, Sequences)
            ),
            Leaves).

times(One, Other, Product) :-
    Product is One * Other.

sequence(Past, Side, Side-Sequence) :-
    findall(Set-Moves, member(chose(Side, Set, Moves), Past), Sequence).

% Each history, the latest event first.
history(Game, Start, Past) :-
    onwards(Game, [at(Start)], Past).

onwards(_, Past, Past).
onwards(Rules-Sides, Past, Later) :-
    Past = [at(State)|_],
    \+ Rules:result(State, _),
    once(Rules:turn(State, Turn)),
    step(Turn, Rules-Sides, Past, Events, Next),
    append([at(Next)|Events], Past, Longer),
    onwards(Rules-Sides, Longer, Later).

step(chance, Rules-_, [at(State)|_], Events, Next) =>
    findall(Weight-Name-After,
            ( Rules:move(State, Name, After), weight(Rules, State, Name, Weight) ), Draws),
    aggregate_all(sum(Weight), member(Weight-_-_, Draws), Total),
    member(Own-Move-Next, Draws),
    Own > 0,
    Chance is Own rdiv Total,
    Events = [drew(Move, Chance)].
step(Turn, Rules-Sides, Past, Events, Next), is_list(Turn) =>
    Past = [at(State)|_],
    maplist(Rules:choice(State), Turn, Moves),
    Rules:move(State, Moves, Next),
    choices(Rules-Sides, Past, Turn, Moves, Events).
step(Player, Rules-Sides, Past, Events, Next) =>
    Past = [at(State)|_],
    Rules:move(State, Move, Next),
    choices(Rules-Sides, Past, [Player], [Move], Events).

weight(Rules, State, Move, Weight) :-
    ( current_predicate(Rules:weight/3), Rules:weight(State, Move, Weight) -> true ; Weight = 1 ).

choices(Rules-Sides, Past, Turn, Moves, [played(Pairs)|Choices]) :-
    pairs_keys_values(Pairs, Turn, Moves),
    findall(chose(Side, set([First|Others], Known), Own),
            ( member(Side-Members, Sides),
              findall(Player-Move, ( member(Player-Move, Pairs), memberchk(Player, Members) ),
                      Some),
              pairs_keys_values(Some, [First|Others], Own),
              known(Rules, Past, First, Known)
            ),
            Choices).

known(Rules, Past, Player, Known) :-
    (   current_predicate(Rules:sees/3)
    ->  convlist(noticed(Rules, Player), Past, Known)
    ;   findall(Event, ( member(Event, Past), Event \= chose(_, _, _) ), Known)
    ).

noticed(Rules, Player, at(State), view(View)) :-
    once(Rules:sees(State, Player, View)).
noticed(_, Player, played(Pairs), move(Move)) :-
    memberchk(Player-Move, Pairs).

% After the moves of Path, Side has to choose at Set, alone or as the first on a joint turn.
% Otherwise Path ends with the choices that have been made on that turn by the other side.
decision(Rules, Sides, Start, Path, choice(Side, Set, State)) :-
    history(Rules-Sides, Start, [_, played(Pairs)|Earlier]),
    once(append(Choices, [at(State)|Before], Earlier)),
    member(chose(Side, Set, _), Choices),
    Set = set([Player], _),
    once(append(Made, [Player-_|_], Pairs)),
    reverse([played(Made)|Before], InOrder),
    findall(Move,
            ( member(Event, InOrder),
              ( Event = drew(Move, _) ; Event = played(Some), member(_-Move, Some) )
            ),
            Path).

points(Name, win(Winner), Points) => ( Winner == Name -> Points = 1 ; Points = 0 ).
points(Name, scores(Pairs), Points), memberchk(Name=Own, Pairs) => Points = Own.
points(_, _, Points) => Points = 0.

% What the first side wants, and the second does not.
lead([Lone], Result, Lead) =>
    points(Lone, Result, Lead).
lead([One, Other], Result, Lead) =>
    points(One, Result, Own),
    points(Other, Result, Others),
    Lead is Own - Others.

% The first side's plan is x, and v is the least that the second can hold it to in each of its own
% sets. With every lead shifted above 0, no variable is negative and no constraint an equation.
exact_value(tree(Sides, Leaves), Value) :-
    Shift = 100,
    findall(Row-Term, lp_term(Sides, Leaves, Shift, Row, Term), Terms),
    sort(Terms, Distinct),
    group_pairs_by_key(Distinct, Rows),
    gen_state(Empty),
    constraint([x([])] =< 1, Empty, Begun),
    foldl(add_row, Rows, Begun, Program),
    maximize([v(root)], Program, Solved),
    variable_value(Solved, v(root), Shifted),
    Value is Shifted - Shift.

add_row(_-Terms, Before, After) :-
    constraint(Terms =< 0, Before, After).

lp_term(Sides, Leaves, Shift, reply(Second), Weight * x(First)) :-
    aggregate(sum(Part), leaf_part(Sides, Leaves, Shift, First, Second, Part), Sum),
    Weight is -Sum.
lp_term(_, _, _, reply([]), 1 * v(root)).
lp_term(_, Leaves, _, Row, Term) :-
    member(leaf(_, _, Sequences), Leaves),
    nth1(Number, Sequences, _-Sequence),
    append(_, [Set-Moves|Before], Sequence),
    Own = [Set-Moves|Before],
    (   Number =:= 1
    ->  Row = flow(Set), member(Term, [1 * x(Own), -1 * x(Before)])
    ;   member(Row-Term, [reply(Own)-(1 * v(Set)), reply(Before)-(-1 * v(Set))])
    ).

leaf_part(Sides, Leaves, Shift, First, Second, Part) :-
    member(leaf(Result, Chance, [_-First|Others]), Leaves),
    ( Others = [_-Second] -> true ; Second = [] ),
    lead(Sides, Result, Lead),
    Part is Chance * (Lead + Shift).

% The first side's lead, if Side makes its best reply to Strategy.
best_lead(tree(Sides, Leaves), Side, Strategy, Lead) :-
    ( Sides = [Side|_] -> Sign = 1 ; Sign = -1 ),
    findall(InOrder-Worth,
            ( member(leaf(Result, Chance, Sequences), Leaves),
              selectchk(Side-Own, Sequences, Others),
              foldl(reach(Strategy), Others, Chance, Reach),
              lead(Sides, Result, Each),
              Worth is Sign * Reach * Each,
              reverse(Own, InOrder)
            ),
            Pairs),
    best(Pairs, Best),
    Lead is Sign * Best.

best(Pairs, Best) :-
    aggregate_all(sum(Worth), member([]-Worth, Pairs), Ended),
    aggregate_all(sum(Most),
                  ( bagof(Moves-(Rest-Worth), member([_Set-Moves|Rest]-Worth, Pairs), Here),
                    aggregate_all(max(Each),
                                  ( bagof(Later, member(_Moves-Later, Here), Below),
                                    best(Below, Each)
                                  ),
                                  Most)
                  ),
                  Chosen),
    Best is Ended + Chosen.

reach(Strategy, _-Sequence, Before, After) :-
    foldl(choice_reach(Strategy), Sequence, Before, After).

choice_reach(Strategy, Set-Moves, Before, After) :-
    call(Strategy, Set, Moves, Chance),
    After is Before * Chance.

% The sum of call(Measure, Result, Amount) over the leaves, by their chances under Strategy. Given
% is `all`, or Side-Choice for the leaves below a choice that the side is taken to come to and make.
expected(tree(_, Leaves), Strategy, Given, Measure, Sum) :-
    aggregate_all(sum(Reach * Amount),
                  ( member(leaf(Result, Chance, Sequences), Leaves),
                    open_choices(Given, Sequences, Open),
                    foldl(reach(Strategy), Open, Chance, Reach),
                    call(Measure, Result, Amount)
                  ),
                  Sum).

open_choices(all, Sequences, Sequences).
open_choices(Side-Choice, Sequences, [Side-Later|Others]) :-
    selectchk(Side-Own, Sequences, Others),
    once(append(Later, [Choice|_], Own)).
