% Every foreign predicate, with each argument in turn replaced by junk or by another call's.
% The sound calls to start from are recorded from a tour of the library.
:- use_module(library(plunit)).
:- use_module(library(prolog_wrap)).
:- use_module(library(time)).
:- use_module('../../prolog/parlour').
:- use_module('../../prolog/parlour/mastermind/checker/certificate', []).
:- use_module('../../prolog/parlour/mastermind/solver/constraints', []).
:- use_module('../../prolog/parlour/mastermind/solver/optimal', []).
:- use_module('../../prolog/parlour/mastermind/setup', [game/2]).
:- use_module('../../prolog/parlour/mastermind/codes/sets', [all_codes/2, sample/3, set_handle/2]).
:- use_module('../../prolog/parlour/core/runtime/home').
:- use_module('../../prolog/parlour/core/runtime/native').
:- use_module('../../prolog/parlour/core/runtime/settings').
:- use_module('../../prolog/parlour/game', [game_analyse/3, game_solve/3]).
:- use_module('../../prolog/parlour/solve/equilibrium', []).
:- use_module('../../prolog/parlour/solve/proof').
:- use_module('../../prolog/parlour/solve/search').
:- use_module('../support/programs').
:- use_module('compile/agreement').
:- use_module('solve/graph_support').
:- use_module('solve/tangle').

:- dynamic sound_call/1.

foreign(Module:Head) :-
    current_module(Module),
    parlour_module(Module),
    current_predicate(_, Module:Head),
    predicate_property(Module:Head, foreign),
    \+ predicate_property(Module:Head, imported_from(_)).

record(Module:Call) :-
    functor(Call, Name, Arity),
    functor(Any, Name, Arity),
    ( sound_call(Module:Any) -> true ; assertz(sound_call(Module:Call)) ).

record_tour :-
    forall(foreign(Call), wrap_predicate(Call, tour, Wrapped, ( record(Call), Wrapped ))),
    forall(stop_on_tour(Goal), assertion(Goal)),
    forall(foreign(Module:Head),
           ( functor(Head, Name, Arity), unwrap_predicate(Module:Name/Arity, tour) )).

stop_on_tour(( cpu_levels(_), thread_count(_), live_handles(_), machine_free_memory(_) )).
stop_on_tour(machine_funnel_signals).
stop_on_tour(in_scratch_folder(( write_file(one, ""), copy_permissions(one, one) ))).
stop_on_tour(mastermind_hint([pegs(3), symbols(4)], ["112=1A0B"], [strategy(Name)], _)) :-
    member(Name, [first, minimax, optimal]).
stop_on_tour(mastermind_hint([pegs(3), symbols(4)], ["112=1A0B"], [search(true)], _)).
stop_on_tour(( game(classic, Game), all_codes(Game, All), sample(All, 5, _) )).
stop_on_tour(mastermind_solve([pegs(3), symbols(4)], [Option], _)) :-
    member(Option, [strategy(entropy), strategy(optimal), cost(length)]).
stop_on_tour(( mastermind_solve([pegs(2), symbols(3)], [certificate(File)], Strategy),
               mastermind_verify(Strategy, [certificate(File)], _) )) :-
    tmp_file(certificate, File).
stop_on_tour(with_rules([File], mastermind_hint([pegs(2), symbols(3)], [], [], _))) :-
    project_file('examples/mastermind/marked_pegs.pl', File).
stop_on_tour(mastermind_hint([pegs(2), symbols(5), answers(marks)|Parts], ["11"-[2,0]], [], _)) :-
    member(Parts, [[hard(true), blanks(true)], [lies(1)]]).
stop_on_tour(mastermind_hint([pegs(2), symbols(5), answers(marks), hard(true)], ["11"-[2,0]],
                             [strategy(entropy)], _)).
stop_on_tour(( game(classic, Game), all_codes(Game, All), set_handle(All, Set),
               mastermind_kernel:c_subset(Set, [0], Part), mastermind_kernel:c_set_size(Part, 1)
             )).
stop_on_tour(mastermind_kernel:c_game(1, 2, shape(2, true, []), none, Answers, _)) :-
    Answers = answers(table, 2, 1, Told),
    string_codes(Told, [1, 0, 0, 1]).
stop_on_tour(Goal) :-
    Game = [size(4)],
    member(Goal, [ period5_perft(2, Game, _), period5_evaluate(Game, _),
                   period5_best(expert, [depth(2)|Game], _), period5_best(hard, Game, _),
                   period5_analyse([depth(2)], _), period5_solve([force(true)|Game], _),
                   period5_analyse(Game, _), period5_check_solution([sample(10)|Game], _)
                 ]).
stop_on_tour(Goal) :-
    Game = [river(3), fish(2)],
    member(Goal, [ tempo_odds(default, Game, _), tempo_lengths(default, Game, _),
                   tempo_simulate(default, [games(10)|Game], _), tempo_sweep([games(10)|Game], _),
                   tempo_odds(default, [], _), tempo_policies(default, Game, _)
                 ]).
stop_on_tour(( solve_graph(Game, [0], Graph, [fingerprint(Game)]), graph_state(Graph, _),
               graph_moves(Graph, 0, _), graph_reach(Graph, 0, _, _),
               graph_means(Graph, [0], [], _), graph_results(Graph, 0, [], _),
               graph_profile(Graph, 0, [turn(roll)], _),
               graph_lengths(Graph, 0, [], _, _), graph_simulate(Graph, [0], 9, [], _)
             )) :-
    game_of([ result(2, draw), result(3, win(ann)), turn(0, ann), turn(1, chance), weight(1, a, 2),
              move(0, a, 1), move(1, a, 2), move(1, b, 3)
            ], Game).
stop_on_tour(catch(solve_graph(Game, [0], _, [players([ann]), pure(true)]), game_fault(_, _, _),
                   true)) :-
    current_output(Stream),
    member(Rules, [[move(0, a, Stream)], [( move(0, a, 1) :- sleep(0.3) ), weight(0, a, 0)]]),
    game_of([turn(_, chance)|Rules], Game).
stop_on_tour(( compiled_module(Game, Compiled), compared(Game, Compiled, steps, [0-[]], _) )) :-
    game_of([turn(_, ann), move(0, a, f(1-2))], Game).
stop_on_tour(with_settings([threads(Threads)], Search)) :-
    new_game(1, true, [a, b, chance]),
    member(Threads, [1, 2]),
    member(Search, [ alpha_beta(tangle, 0-1, [depth(2), draws([1-1])], _),
                     play_games(tangle, 0-1, [a-(mcts-[playouts(5)]), b-(random-[])],
                                [games(2), max_plies(9)], append, _),
                     count_sequences(tangle, 0-1, 3, _), best_proof(tangle, 0-1, [barred([1-1])], _)
                   ]).
stop_on_tour(( game_solve(module(Game), [players([random, perfect])], _),
               game_analyse(module(Game), [moves([a])], _),
               catch(game_solve(module(Game), [players([mute])], _), error(bad_input(_), _), true)
             )) :-
    game_of([ start(0), turn(0, ann), turn(1, bob), move(0, a, 1), move(0, b, 2), move(1, a, 2),
              move(1, b, 3), result(2, win(ann)), result(3, win(bob)), sees(_, _, nothing),
              ( player(mute, _, _) :- fail )
            ], Game).

junk(Junk) :-
    Huge is 1 << 200,
    member(Junk, [_, '', [], "text", '\u2603', 1.5, -1, 0, 1, 255, 65536, 2147483648, Huge, f(x),
                  [_], [a|_], [-1], [[]], [Huge], _{a:1}]).
junk(Cyclic) :-
    ( Cyclic = [1|Cyclic] ; Cyclic = f(Cyclic) ).
junk(Long) :-
    length(Long, 100000),
    maplist(=(1), Long).

foreign_handle(Handle) :-
    sound_call(Call),
    sub_term(Handle, Call),
    blob(Handle, parlour_handle).

% Term with one part of it replaced. Of a list, only the first elements are tried.
spoiled(_, _, Junk, Junk).
spoiled(Term, Depth, Junk, Spoiled) :-
    Depth > 0,
    compound(Term),
    \+ is_dict(Term),
    compound_name_arguments(Term, Name, Arguments),
    Deeper is Depth - 1,
    spoiled_among(Arguments, Deeper, Junk, Changed),
    compound_name_arguments(Spoiled, Name, Changed).

spoiled_among(Arguments, Depth, Junk, Changed) :-
    select(Argument, Arguments, Spoiled, Changed),
    spoiled(Argument, Depth, Junk, Spoiled).

% Any answer will do, or an error. A crash ends the process, and so fails the test.
survives(Call) :-
    catch(call_with_time_limit(0.05, ignore(Call)), Error, assertion(expected(Error))).

expected(error(_, _)).
expected(time_limit_exceeded).
expected(search_stopped).               % a team that has been dismissed
expected(search_unstorable).
expected(game_fault(_, _, _)).
expected(graph_damaged).                % templates that do not fit their outline

spoil_each_argument(Module:Call) :-
    setof(Handle, foreign_handle(Handle), Handles),
    compound_name_arguments(Call, Name, Arguments),
    forall(( ( junk(Junk) ; member(Junk, Handles) ),
             spoiled_among(Arguments, 2, Junk, Changed),
             compound_name_arguments(Spoiled, Name, Changed)
           ),
           survives(Module:Spoiled)).

% Junk that happens to name a file must not litter.
in_scratch_folder(Goal) :-
    with_scratch_folder(Folder,
                        setup_call_cleanup(working_directory(Before, Folder), Goal,
                                           working_directory(_, Before))).

:- begin_tests(boundary, [setup(record_tour)]).

test(the_tour_calls_every_foreign_predicate, Missed == []) :-
    findall(Call, ( foreign(Call), \+ sound_call(Call) ), Missed).

test(junk_never_crashes, forall(( foreign(Call), Call = _:Head, compound(Head) ))) :-
    ignore(sound_call(Call)),
    in_scratch_folder(spoil_each_argument(Call)).

:- end_tests(boundary).
