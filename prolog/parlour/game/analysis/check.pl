:- module(game_check,
          [ game_check/3                % +Game, +Options, -Report
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/3]).
:- use_module(library(solution_sequences), [call_nth/2, distinct/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../../solve/asking', [ask/3]).
:- use_module('../../solve/history', [history_state/2, new_history/3]).
:- use_module('../../solve/interface',
              [game_defines/2, next_state/4, random_move/3, state_turn/3]).
:- use_module('../faults', [fault_dict/3]).
:- use_module('../file', [game_module/2]).
:- use_module('../interface',
              [ node_fault/2, node_module/2, node_path/2, node_pending/2, node_row/2,
                node_secrets/2, node_state/2, start_node/3
              ]).
:- use_module('../purity', [rules_purity/3]).
:- use_module('../setup', [history_module/2, options_settings/3, play_moves/3]).
:- use_module('../views', [node_drawing/2, player_sight/3, view_fault/4]).
:- use_module('../walk', [first_trap/2, walk/6]).
:- autoload(parlour('game/analysis/compiling'), [compiling_report/3]).
:- autoload(parlour('game/hidden/beliefs'), [check_views/5]).
:- autoload(parlour('game/hidden/outline'), [outline_game/3]).
:- autoload(parlour('game/analysis/level_check'), [level_faults/5]).
:- use_module(players, [has_own_levels/2]).

/** <module> Looking for faults in a game's rules

A breadth-first walk finds the shortest way to a fault near the start, and random games find those
near the end.
*/

:- thread_local
    fault/2,                            % Class, Fault; the first of each class
    loop_met/0,
    probed/0,
    sample/1,                           % State, to try on the compiled rules
    mover/2,                            % Player, Side
    credit/3,                           % win(Name) or score(Name), State, Moves
    trap/1.                             % as a fault, the first state that leads to no result

max_plies(1000).
max_samples(2000).

% A rule that loops takes its time in every state where it does.
max_loops(3).

%!  game_check(+Game, +Options:list, -Report:dict) is det.
%
%   Walks states(Count) states, 20,000 by default, and plays games(Count), 100 by default. Report
%   has the `faults`, each with its `kind`, `message`, `state` and `moves`; the `states` and `games`
%   tried; whether the walk was `complete`; the `players`; and whether there is `chance`. If a
%   state was found from which no result can be reached, `endless` is true, and `trap` tells of it
%   as a fault would. That is no fault, since play without end has a value. Rules without a
%   fault are played by the user's own `levels`. Then they are compiled, and Report has the fields
%   of compiling_report/3.

game_check(Game, Options, Report) :-
    must_be(list, Options),
    game_module(Game, Module),
    options_settings(Module, Options, Settings),
    option(states(Most), Options, 20 000),
    option(games(Games), Options, 100),
    option(moves(Moves), Options, []),
    maplist(must_be, [positive_integer, nonneg], [Most, Games]),
    forget,
    option(seed(Seed), Options, 1),
    with_settings([seed(Seed)|Options],
                  (   attempt(( start_node(Module, Settings, Start),
                                new_history(game_interface, Start, Opening),
                                play_moves(Moves, Opening, History)
                              ))
                  ->  history_state(History, Node),
                      examine(Node, Most, Games, States-Walked, Played),
                      examine_views(Node, Most, Games, Walked, Complete),
                      examine_levels(History, Options, Levels)
                  ;   States-Complete-Played-Levels = 0-false-0-[]
                  )),
    findall(Dict, ( fault(_, Fault), fault_dict(Module, Fault, Dict) ), Faults),
    findall(Name, ( chooser(Player, _), atom_string(Player, Name) ), Players),
    truth(mover(chance, _), Chance),
    truth(trap(_), Endless),
    ( trap(Where) -> fault_dict(Module, Where, Trap) ; Trap = null ),
    (   Faults == []
    ->  compiled_game(Node, Compiled, Samples),
        with_settings(Options, compiling_report(Compiled, Samples, Compiling))
    ;   Compiling = _{compiled:false, left_to_prolog:null, compiling:null}
    ),
    Report = Compiling.put(_{ faults:Faults, states:States, complete:Complete, games:Played,
                              players:Players, chance:Chance, endless:Endless, trap:Trap,
                              levels:Levels
                            }).

forget :-
    forall(member(Fact, [ fault(_, _), loop_met, probed, sample(_), mover(_, _),
                          credit(_, _, _), trap(_)
                        ]),
           retractall(Fact)).

examine(Node, Most, Games, States-Complete, Played) :-
    with_progress("Checking",
                  ( search(Node, Most, States, Complete),
                    findall(Game,
                            ( between(1, Games, Game), patient, progress(Game, Games),
                              ( Game =< 10 -> Scope = views ; Scope = rules ),
                              play(Node, Scope, 0)
                            ),
                            Numbers)
                  )),
    length(Numbers, Played),
    forall(( node_path(Node, []), winners_fault(Complete, Fault) ), record(Fault)).

examine_views(Node, Most, Games, Walked, Complete) :-
    findall(Whole,
            ( node_secrets(Node, views),
              chooser(Player, _),
              \+ ( fault(_, game_fault(Kind, _, _)), Kind \= unlike_moves(_, _, _, _, _) ),
              with_progress("Checking views",
                            ( attempt(check_views(Node, Player, Most, Games, Whole)) -> true
                            ; Whole = false
                            ))
            ),
            Wholes),
    truth(\+ memberchk(false, [Walked|Wholes]), Complete).

% With secrets, it is the outline that is compiled.
compiled_game(Node, Game, Samples) :-
    node_module(Node, Module),
    (   node_secrets(Node, _), rules_purity(Module, rules, pure(_))
    ->  findall(Player, chooser(Player, _), Players),
        outline_game(Node, Players, Game),
        findall(at(State), sample(State), Samples)
    ;   Game = Module,
        findall(State, sample(State), Samples)
    ).

examine_levels(History, Options, Levels) :-
    history_module(History, Module),
    (   \+ fault(_, _), has_own_levels(Module, Options)
    ->  findall(Player, chooser(Player, _), Players),
        with_progress("Checking", level_faults(History, Players, Options, Levels, Faults)),
        forall(distinct(Fault, member(Fault, Faults)), assertz(fault(level, Fault)))
    ;   Levels = []
    ).

chooser(Player, Side) :-
    mover(Player, Side),
    Player \== chance.

winners_fault(_, game_fault(mixed_results, State, Moves)) :-
    once(credit(win(_), _, _)),
    credit(score(_), State, Moves).
winners_fault(_, game_fault(credited_player(Player, Team), State, Moves)) :-
    credit(Credit, State, Moves),
    arg(1, Credit, Player),
    chooser(Player, Team),
    \+ chooser(_, Player).
winners_fault(true, game_fault(scorer_never_moves(Name, Side), State, Moves)) :-
    credit(score(Name), State, Moves),
    \+ ( chooser(Name, _) ; chooser(_, Name) ),
    once(( chooser(_, Side), \+ credit(score(Side), _, _) )).
winners_fault(Complete, game_fault(Kind, State, Moves)) :-
    ( Complete == true -> Kind = winner_never_moves(Name)
    ; Kind = winner_never_moves(Name, so_far)
    ),
    \+ mover(chance, _),
    once(mover(_, _)),
    credit(win(Name), State, Moves),
    \+ ( chooser(Name, _) ; chooser(_, Name) ).
winners_fault(true, game_fault(no_chooser_wins(Sides, Winners), _, [])) :-
    once(mover(chance, _)),
    findall(Side, distinct(Side, chooser(_, Side)), Sides),
    findall(Name, credit(win(Name), _, _), Winners),
    Sides \== [],
    Winners \== [],
    \+ ( member(Side, Sides), memberchk(Side, Winners) ).

:- meta_predicate attempt(0).

attempt(Goal) :-
    Fault = game_fault(_, _, _),
    catch(Goal, Fault, ( record(Fault), fail )).

record(Fault) :-
    Fault = game_fault(Kind, _, _),
    (   ( Kind = throws(Rule, _) ; Kind = bad_answer(Rule, _, _) ; Kind = loops(Rule) )
    ->  functor(Kind, Name, _),
        Class = Name-Rule
    ;   ( functor(Kind, winner_never_moves, _) ; Kind = fails(_) )
    ->  Class = Kind
    ;   functor(Kind, Class, _)
    ),
    ( fault(Class, _) -> true ; assertz(fault(Class, Fault)) ),
    (   member(Slow, [ loops(_), too_many_moves(_), huge_state,
                       throws(_, error(resource_error(_), _))
                     ]),
        subsumes_term(Slow, Kind)
    ->  assertz(loop_met)
    ;   true
    ).

patient :-
    max_loops(Most),
    \+ call_nth(loop_met, Most).

% Looks at the first Most states from Node, and for a trap among them.
search(Node, Most, States, Complete) :-
    inspect(Node, rules),
    walk(breadth(Most), Node, enter(Most), Visits, Count, Ended),
    aggregate_all(count, ( member(visit(_, _, Met), Visits), node_pending(Met, [_|_]) ), Halfway),
    States is max(1, Count - Halfway),
    truth(( Ended == true, \+ fault(_, _) ), Complete),
    forall(( \+ trap(_), first_trap(Visits, Trapped) ),
           ( node_state(Trapped, There),
             node_path(Trapped, Moves),
             assertz(trap(game_fault(endless, There, Moves)))
           )).

enter(Most, Count, Node, Move, Next) :-
    patient,
    progress(Count, Most),
    (   attempt(next_state(game_interface, Node, Move, Next))
    ->  inspect(Next, rules)
    ;   Next = faulty
    ).

% A game that goes on for very long may have met a trap that lies beyond the walk.
play(Node, _, Plies) :-
    max_plies(Plies),
    !,
    forall(( \+ trap(_), \+ probed ), ( assertz(probed), search(Node, 2000, _, _) )).
play(Node, Scope, Plies) :-
    inspect(Node, Scope),
    (   node_row(Node, turn(_, _)),
        patient,
        random_move(game_interface, Node, Move),
        attempt(next_state(game_interface, Node, Move, Next))
    ->  More is Plies + 1,
        play(Next, Scope, More)
    ;   true
    ).

inspect(Node, Scope) :-
    node_row(Node, Row),
    forall(( Row = turn(Side, _), state_turn(game_interface, Node, Player), \+ mover(Player, _) ),
           assertz(mover(Player, Side))),
    forall(( Row = over(Result), credits(Result, Credit), \+ credit(Credit, _, _) ),
           ( node_state(Node, State),
             node_path(Node, Moves),
             assertz(credit(Credit, State, Moves))
           )),
    max_samples(Most),
    % Most states of the walk lie near the start, so those of the first games are taken.
    forall(( once(( Scope == views ; \+ sample(_) )),
             \+ predicate_property(sample(_), number_of_clauses(Most)),
             node_state(Node, Sample)
           ),
           assertz(sample(Sample))),
    ignore(attempt(must_be_like_its_representative(Node))),
    forall(Scope == views, inspect_views(Node)).

credits(win(Name), win(Name)).
credits(scores(Pairs), score(Name)) :-
    member(Name=_, Pairs).

inspect_views(Node) :-
    ignore(attempt(forall(( drawn(Node, Sight-Moves), view_fault(Sight, Moves, _, Kind) ),
                          \+ attempt(node_fault(Node, Kind))))),
    node_module(Node, Module),
    forall(( game_defines(Module, evaluate/3), \+ node_secrets(Node, _), node_row(Node, turn(_, _)),
             chooser(_, Side)
           ),
           ignore(attempt(game_interface:evaluate(Node, Side, _)))).

drawn(Node, Drawn) :-
    node_drawing(Node, Drawn).
drawn(Node, Sight-[]) :-
    node_secrets(Node, views),
    chooser(Player, _),
    player_sight(Node, Player, Sight).

must_be_like_its_representative(Node) :-
    node_module(Node, Module),
    node_state(Node, State),
    Rules = rules(Module, check, once),
    forall(( game_defines(Module, canonical/2), \+ node_secrets(Node, _),
             ask(Rules, State, fault(Kind))
           ),
           node_fault(Node, Kind)).
