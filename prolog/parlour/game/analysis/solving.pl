:- module(game_solving,
          [ solution/3,                 % +History, +Options, -Graph
            solution_within/4,          % +Effort, +History, +Options, -Graph
            unkept_solution/3,          % +History, +Options, -Graph
            attempt/4,                  % +History, +Most, +Options, -Outcome
            state_limit/2,              % +Effort, -Most
            third_player/2,             % +Error, -Name
            solved/5,                   % +Keep, +History, +Known, +Options, -Graph
            roster/4,                   % +History, +Options, -Players, -Chance
            sides/4,                    % +History, +Options, -Sides, -Chance
            trusted/3,                  % +History, +Options, -Trusted
            memory_limit/2,             % +Options, -Limit
            credited/2,                 % +Results, -Names
            identity/2                  % +History, -Identity
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(error), [domain_error/2, must_be/2]).
:- use_module(library(lists),
              [append/2, append/3, intersection/3, list_to_set/2, member/2, subtract/3]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/io/cache', [on_disk/4, put_on_disk/4, remembered/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../core/io/output', [note_once/3]).
:- use_module('../../core/runtime/settings', [current_call/1]).
:- use_module('../../solve/faults', [too_large/2, too_large_text/3]).
:- use_module('../../solve/graph',
              [graph_property/2, graph_reach/4, graph_value/3, kept_graph/4, solve_graph/4]).
:- use_module('../../solve/history',
              [history_start/2, history_state/2, history_steps/2, history_turn/2, previous/3]).
:- use_module('../../solve/interface', [game_defines/2, player_side/3]).
:- use_module('../interface', [node_path/2, node_state/2]).
:- use_module('../purity', [mentions_chance/1, rules_program/2, rules_purity/3]).
:- use_module('../setup', [has_secrets/1, history_module/2, own_state/2]).
:- use_module('../walk', [may_choose/2, seen_movers/2]).

/** <module> Finding the solution that covers a position of a game file

What a chooser aims at depends on who else chooses, anywhere in the game. So a position is looked up
in the solution of the whole game, if that is kept or takes only a moment. In a larger game it is
solved by itself, unless its value may depend on a player who has not been seen to move.
*/

%!  state_limit(+Effort:oneof([quick,thorough]), -Most:positive_integer) is det.
%
%   How many states Parlour explores without being asked to solve: `quick` for a hint or a page, and
%   `thorough` for a command.

state_limit(quick, Most) :- ( native_available -> Most = 30 000 ; Most = 10 000 ).
state_limit(thorough, Most) :- ( native_available -> Most = 2 500 000 ; Most = 50 000 ).

%!  solution(+History, +Options:list, -Graph) is det.
%!  solution_within(+Effort:oneof([quick,thorough]), +History, +Options:list, -Graph) is semidet.
%
%   Graph holds the state of History. The second fails where that would take more than Effort, or
%   where there can be no solution. Its solutions from the middle of a game are many and small, so
%   only those of the first go into the cache.
%
%   @error bad_input, from the first, if the game is too large or has three choosers.

solution(History, Options, Graph) :-
    catch(covering(any, History, Options, Graph), error(game_too_large(Limit, Reached), _),
          ( too_large_text(Limit, Reached, Text),
            bad_input("~w. What still works: play, best and match with the levels that search; \c
                       prove, if there is no chance; simulate with random play; check; and solve \c
                       from a later state, with --moves, or of a smaller game, with --set.", [Text])
          )).

solution_within(Effort, History, Options, Graph) :-
    \+ has_secrets(History),
    ( option(max_states(Most), Options) -> true ; state_limit(Effort, Most) ),
    attempt(History, Most, Options, Outcome),
    (   Outcome = failed(error(game_too_large(Limit, Reached), _))
    ->  Effort == thorough,
        too_large_text(Limit, Reached, Text),
        identity(History, Identity),
        note_once(Identity, "parlour: ~w, so it is not solved here. parlour game solve goes \c
                             further.", [Text]),
        fail
    ;   Outcome = failed(Error)
    ->  \+ third_player(Error, _),
        throw(Error)
    ;   Outcome = graph(Graph)
    ).

%!  unkept_solution(+History, +Options:list, -Graph) is det.
%
%   As solution/3, for one of very many games. From the start, it neither reads nor fills the cache.
%   It merges states only on trust. States that pass the check of canonical/2 may still differ in
%   their numbers of moves, and so under random play; and that check visits every state anyway.
%
%   @error game_too_large(Limit, Reached), or bad_input for three choosers.

unkept_solution(History, Given, Graph) :-
    ( trusted(History, Given, true) -> Options = Given ; Options = [merge(false)|Given] ),
    (   previous(History, _, _)
    ->  covering(whole, History, Options, Graph)
    ;   whole_game(none, History, Options, Graph)
    ).

%!  third_player(+Error, -Name) is semidet.

third_player(Error, Name) :-
    subsumes_term(error(_, third_player(_)), Error),
    Error = error(_, third_player(Name)).

%!  attempt(+History, +Most:positive_integer, +Options:list, -Outcome) is det.
%
%   Solves within Most states. Outcome is graph(Graph) or failed(Error), and holds for as long as
%   the rules are the same.

attempt(History, Most, Given, Outcome) :-
    Options = [max_states(Most)|Given],
    (   kept(History, Options, Graph)
    ->  Outcome = graph(Graph)
    ;   identity(History, Rules-State),
        history_start(History, Opening),
        own_state(Opening, Start),
        findall(Option, given_option(History, Options, Option), Solving),
        Key = attempt(Rules, Start, State, Solving),
        remembered(Key, new_attempt(Key, History, Options), Outcome)
    ).

% That a whole game is too large is worth keeping too, or each command would find it out again.
new_attempt(Key, History, Options, Outcome) :-
    Key = attempt(Rules, _, _, _),
    (   atom(Rules), on_disk(game, Rules, Key, Known)
    ->  Outcome = Known
    ;   catch(( covering(whole, History, Options, Graph), Outcome = graph(Graph) ), Error,
              ( lasting(Error) -> Outcome = failed(Error) ; throw(Error) )),
        forall(( atom(Rules), \+ previous(History, _, _),
                 Outcome = failed(error(game_too_large(Limit, _), _)),
                 memberchk(Limit, [states(_), unmerged(states(_))])
               ),
               put_on_disk(game, Rules, Key, Outcome))
    ).

lasting(game_fault(_, _, _)).
lasting(error(game_too_large(_, _), _)).
lasting(Error) :- third_player(Error, _).

%!  identity(+History, -Identity:pair) is det.
%
%   Identity is Rules-State. Rules is the fingerprint of pure rules, which is an atom. Others may
%   change with each call of the library.

identity(History, Rules-State) :-
    history_module(History, Module),
    own_state(History, State),
    ( rules_purity(Module, rules, pure(Rules)) -> true ; current_call(Call), Rules = Module-Call ).

kept(History, Options, Graph) :-
    history_start(History, Opening),
    kept_from(Opening, [], Options, Graph).

kept_from(History, Known, Options, Graph) :-
    history_module(History, Module),
    own_state(History, State),
    solver_options(any, History, Known, Options, Solving),
    kept_graph(Module, [State], Graph, Solving),
    forall(\+ previous(History, _, _), must_have_an_aim(Graph, State)).

% Keep says which solutions go into the cache: `any`, or only that of the `whole` game.
covering(Keep, History, Options, Graph) :-
    (   kept(History, Options, Kept)
    ->  Graph = Kept
    ;   \+ previous(History, _, _)
    ->  whole_game(any, History, Options, Graph)
    ;   small_game(History, Options, Outcome),
        (   Outcome = graph(Whole), \+ option(fractions(true), Options)
        ->  Graph = Whole
        ;   Outcome = graph(_)
        ->  position(Keep, History, Options, Graph)
        ;   Outcome = failed(error(game_too_large(_, _), _))
        ->  settled_position(Keep, History, Options, Graph)
        ;   Outcome = failed(Error),
            throw(Error)
        )
    ).

small_game(History, Options, Outcome) :-
    history_start(History, Opening),
    state_limit(quick, Most),
    intersection([trust_canonical(true), merge(false)], Options, Symmetry),
    attempt(Opening, Most, Symmetry, Outcome).

whole_game(Keep, Opening, Options, Graph) :-
    solved(Keep, Opening, [], Options, Graph),
    own_state(Opening, Start),
    must_have_an_aim(Graph, Start).

% Choosers who cannot win or score would find every move equally good.
must_have_an_aim(Graph, Start) :-
    graph_property(Graph, players(Players)),
    (   Players \== [],
        graph_value(Graph, Start, Value),
        aimless(Value, Players, Names, Kind),
        graph_reach(Graph, Start, _, Results),
        credited(Results, Names),
        Names \== [],
        subtract(Names, Players, Names)
    ->  throw(game_fault(Kind, _, []))
    ;   true
    ).

% Kind is the fault that there may be, since best play gets the choosers nothing.
aimless(odds(Odds), Players, Winners, no_chooser_wins(Players, Winners)) :-
    \+ ( member(Player, Players), memberchk(win(Player)-Chance, Odds), Chance > 0 ).
aimless(scores(Scores), Players, Scorers, no_chooser_scores(Players, Scorers)) :-
    \+ ( member(Player, Players), memberchk(Player-Points, Scores), Points =\= 0 ).

%!  credited(+Results:list, -Names:list) is det.
%
%   Those who win or score in any of the results.

credited(Results, Names) :-
    findall(Name,
            ( member(Result, Results),
              ( Result = win(Name) ; Result = scores(Pairs), member(Name=_, Pairs) )
            ),
            Repeated),
    sort(Repeated, Names).

position(Keep, History, Options, Graph) :-
    sides(History, Options, Sides, Chance),
    Known = [players(Sides), chance(Chance)],
    (   earlier(History, Earlier),
        kept_from(Earlier, Known, Options, Kept)
    ->  Graph = Kept
    ;   solved(Keep, History, Known, Options, Graph)
    ).

earlier(History, Earlier) :-
    previous(History, _, Before),
    ( Earlier = History ; earlier(Before, Earlier) ).

% One who wins or scores, and is not seen to choose, may do so elsewhere in the game. Then the whole
% is needed.
settled_position(Keep, History, Options, Graph) :-
    history_module(History, Module),
    Fault = game_fault(winner_never_moves(Name), _, _),
    catch(position(Keep, History, Options, Found), Fault, true),
    (   (   var(Found)
        ->  ( ( may_choose(Module, Name) ; mentions_chance(Module) ) -> true ; throw(Fault) )
        ;   graph_property(Found, players([Lone])),
            own_state(History, State),
            graph_reach(Found, State, _, Results),
            credited(Results, Names),
            member(Name, Names),
            Name \== Lone,
            may_choose(Module, Name)
        )
    ->  history_start(History, Opening),
        catch(whole_game(any, Opening, Options, Graph), error(game_too_large(Limit, Reached), _),
              too_large(unseen(Name, Limit), Reached))
    ;   Graph = Found
    ).

%!  solved(+Keep:atom, +History, +Known:list, +Options:list, -Graph) is det.
%
%   From the state of History alone, with the players/1 and chance/1 of solve_graph/4 that are
%   Known. Graph is looked for in the cache, and put there, only if Keep is `any`.

solved(Keep, History, Known, Options, Graph) :-
    % The general solver would play with all the cards face up.
    ( has_secrets(History) -> domain_error(game_without_secrets, History) ; true ),
    history_module(History, Module),
    history_state(History, Node),
    node_state(Node, State),
    solver_options(Keep, History, Known, Options, Solving),
    truth(mentions_chance(Module), Ordered),
    rules_program(Module, Program),
    catch(solve_graph(Module, [State], Graph, [ordered(Ordered), program(Program)|Solving]),
          game_fault(Kind, There, Moves),
          ( node_path(Node, Before),
            append(Before, Moves, Path),
            throw(game_fault(Kind, There, Path))
          )).

solver_options(Keep, History, Known, Options, Solving) :-
    identity(History, Rules-_),
    truth(atom(Rules), Pure),
    ( Pure-Keep == true-any -> Keeping = [fingerprint(Rules)] ; Keeping = [] ),
    findall(Option, given_option(History, Options, Option), Given),
    append([[pure(Pure)], Keeping, Known, Given], Solving).

given_option(History, Options, trust_canonical(true)) :-
    trusted(History, Options, true).
given_option(_, Options, Option) :-
    member(Option, [fractions(true), merge(false)]),
    option(Option, Options).
given_option(_, Options, max_states(Most)) :-
    option(max_states(Most), Options),
    must_be(positive_integer, Most).
given_option(_, Options, Limit) :-
    memory_limit(Options, Limit).

%!  memory_limit(+Options:list, -Limit:compound) is semidet.
%
%   From memory(Mebibytes) to a solver's max_memory(Bytes).

memory_limit(Options, max_memory(Bytes)) :-
    option(memory(Mebibytes), Options),
    must_be(positive_integer, Mebibytes),
    Bytes is Mebibytes << 20.

%!  trusted(+History, +Options:list, ?Trusted:boolean) is semidet.
%
%   Whether a solution under Options takes canonical/2 as true without checking it.

trusted(History, Options, Trusted) :-
    history_module(History, Module),
    truth(( option(trust_canonical(true), Options), game_defines(Module, canonical/2) ), Found),
    Trusted = Found.

%!  roster(+History, +Options:list, -Players:list, -Chance:boolean) is det.
%!  sides(+History, +Options:list, -Sides:list, -Chance:boolean) is det.
%
%   The players or the sides, in the order of their first moves, and whether chance moves. The sides
%   are all there if the game is solved or small. In a larger one, or one for three, others may yet
%   appear. So they may with secrets or under explore(false), which only look near the start, and so
%   may a partner.

roster(History, Options, Players, Chance) :-
    movers(History, Options, Seen, Met, Chance),
    sides_of(History, Seen, Known),
    subtract(Met, Known, Unseen),
    append(Seen, Unseen, Players).

sides(History, Options, Sides, Chance) :-
    movers(History, Options, Seen, Met, Chance),
    sides_of(History, Seen, Known),
    append(Known, Met, All),
    list_to_set(All, Sides).

game_interface:game_sides(History, Options, Sides) :-
    sides(History, Options, Sides, _).

sides_of(History, Players, Sides) :-
    history_module(History, Module),
    maplist(player_side(Module), Players, Sides).

% The players who have been seen to move, and the sides that the solver has met.
movers(History, Options, Players, Sides, Chance) :-
    history_start(History, Opening),
    history_state(Opening, Start),
    identity(Opening, Identity),
    remembered(movers(Identity), seen_movers(Start), Seen),
    (   ( option(explore(false), Options) ; has_secrets(History) )
    ->  Outcome = none
    ;   small_game(History, Options, Outcome)
    ),
    findall(Mover, solver_met(Outcome, Mover), Met),
    history_steps(History, Steps),
    findall(Mover,
            ( ( member(Before-_, Steps) ; Before = History ), history_turn(Before, Mover) ),
            Moved),
    append(Seen, Moved, All),
    list_to_set(All, Movers),
    maplist(exclude(==(chance)), [Movers, Met], [Players, Sides]),
    truth(( memberchk(chance, Movers) ; memberchk(chance, Met) ), Chance).

% Any other fault is left for whoever meets it.
solver_met(graph(Graph), Mover) :-
    (   graph_property(Graph, players(Players)), member(Mover, Players)
    ;   graph_property(Graph, chance(true)), Mover = chance
    ).
solver_met(failed(Error), Mover) :-
    (   Error = game_fault(Kind, _, _),
        memberchk(Kind, [no_chooser_wins(_, _), no_chooser_scores(_, _)])
    ->  throw(Error)
    ;   third_player(Error, Mover)
    ).
