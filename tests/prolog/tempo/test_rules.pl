:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/tempo/rules').
:- use_module('../../../prolog/parlour/tempo/odds/states').

moves(Position, Face, Moves) :-
    box(Game),
    findall(Chosen-Next, roll(Game, Position, Face, Chosen, Next), Moves).

:- begin_tests(rules).

test(die, Sides == [fish(1), fish(2), fish(3), fish(4), angler, angler]) :-
    box(Game),
    die(Game, Sides).

test(start, Cells == [1, 1, 5, 6, 8]) :-
    maplist(start_cell, [1, 2, 10, 11, 15], Cells).

test(a_fish_swims, Moves == [none-position(0, [6, 7, 6, 6])]) :-
    moves(position(0, [6, 6, 6, 6]), fish(2), Moves).

test(the_sea_frees, Moves == [none-position(0, [free, 6, 6, 6])]) :-
    moves(position(0, [11, 6, 6, 6]), fish(1), Moves).

test(the_boat_catches_all_on_its_cell, Moves == [none-position(6, [caught, 7, caught, free])]) :-
    moves(position(5, [6, 7, 6, free]), angler, Moves).

test(a_free_fish_helps_any_other,
     Moves == [1-position(2, [6, caught, 11, free]), 3-position(2, [5, caught, free, free])]) :-
    moves(position(2, [5, caught, 11, free]), fish(4), Moves).

test(a_caught_fish_moves_the_boat, Moves == [none-position(3, [5, caught, 11, free])]) :-
    moves(position(2, [5, caught, 11, free]), fish(2), Moves).

test(results, forall(member(Places-Decided-AtEnd,
                            [ [free, free, caught, caught]-[tie]-[tie],
                              [free, free, free, caught]-[fish]-[fish],
                              [free, free, free, 9]-[fish]-[],
                              [caught, 9, caught, caught]-[boat]-[],
                              [free, free, caught, 9]-[]-[],
                              [free, free, 9, 9]-[]-[],
                              [free, free, 9]-[fish]-[]
                            ]))) :-
    assertion(findall(Result, result(decided, position(3, Places), Result), Decided)),
    assertion(findall(Result, result(end, position(3, Places), Result), AtEnd)).

test(policies, forall(member(Policy-Weights,
                             [rearmost-[0, 1, 1], foremost-[1, 0, 0], random-[1, 1, 1]]))) :-
    box(Game),
    assertion(policy_weights(Game, position(0, [9, 4, free, 4]), Policy, Weights)).

test(setups, Count == 1001) :-
    box(Game),
    setups(Game, Setups),
    length(Setups, Count).

test(states_are_counted, forall(member(Kinds, [[1], [1, 1, 1], [1, 2, 1], [1, 2, 3]]))) :-
    length(Kinds, Fish),
    Game = game(5, Fish, 2),
    sorting(Kinds, Sorting),
    findall(Key, ( state(Game, Kinds, State), sorted(Sorting, State, Key, _) ), Keys),
    assertion(is_set(Keys)),
    state_count(Game, Kinds, Count),
    assertion(length(Keys, Count)).

:- end_tests(rules).
