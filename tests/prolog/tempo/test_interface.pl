% Tempo through the game interface alone, against its own solver.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/rules/rule_files').
:- use_module('../../../prolog/parlour/solve/interface').
:- use_module('../../../prolog/parlour/tempo').
:- use_module('../../../prolog/parlour/tempo/interface', []).
:- use_module('../../support/programs').

:- table best_chance/2.

best_chance(State, Chance) :-
    (   state_result(tempo_interface, State, Result)
    ->  ( Result == win(fish) -> Chance = 1 ; Chance = 0 )
    ;   state_turn(tempo_interface, State, chance)
    ->  weighted_moves(tempo_interface, State, Weighted),
        aggregate_all(sum(Weight), member(Weight-_, Weighted), Total),
        aggregate_all(sum(Weight * Later rdiv Total),
                      ( member(Weight-Move, Weighted), chance_after(State, Move, Later) ), Chance)
    ;   legal_moves(tempo_interface, State, Moves),
        aggregate_all(max(Later), ( member(Move, Moves), chance_after(State, Move, Later) ), Chance)
    ).

chance_after(State, Move, Chance) :-
    next_state(tempo_interface, State, Move, Next),
    best_chance(Next, Chance).

same_optimum :-
    abolish_all_tables,
    tempo_interface:start([river(4), setup("1,2,3")], Start),
    best_chance(Start, Chance),
    tempo_odds("1,2,3", [river(4), policy(optimal)], Odds),
    assertion(abs(Chance - Odds.fish) < 1.0e-12).

:- begin_tests(interface).

test(best_play_gives_the_optimal_odds) :-
    same_optimum.

test(a_side_that_is_there_twice_weighs_double) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'mine.pl', File),
                          write_file(File, "tempo:die(Usual, [fish(2)|Usual])."),
                          with_rules([File], user:same_optimum)
                        )).

:- end_tests(interface).
