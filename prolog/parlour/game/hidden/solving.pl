:- module(game_hidden_solving,
          [ new_equilibrium/3,          % +History, +Options, -Solution
            equilibrium/3,              % +History, +Options, -Solution
            has_quick_equilibrium/2,    % +History, +Options
            even_profile/2              % +Solution, -Profile
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/cache', [remembered/3]).
:- use_module('../../core/io/files', [cache_folder/1]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../solve/equilibrium',
              [improve/3, keep_profile/1, new_profile/4, outline_graph/4, profile_facts/2]).
:- use_module('../../solve/history', [history_start/2, history_state/2, previous/3]).
:- use_module('../../solve/interface', [player_side/3]).
:- autoload(parlour('solve/packed/table'), [loaded_table/3]).
:- use_module('../analysis/solving', [identity/2, memory_limit/2, roster/4]).
:- use_module('../interface', [node_module/2, node_secrets/2, node_state/2]).
:- use_module('../purity', [rules_program/2]).
:- use_module('../setup', [history_module/2, own_state/2]).
:- use_module(knowledge, [turn_start/2]).
:- use_module(outline, [blame/3, outline_game/3]).
:- use_module(refusals, [must_have_aims/1, must_not_last/1, refuse/1, refuse_form/3]).

/** <module> Finding the equilibrium of a game with secrets

With views, what is best in a position depends on how both sides would have played elsewhere. So
such a game is always solved from its start, and by nothing that has really happened in it.

A solution is solution(Profile, Problem, Stop), with a profile of solve/equilibrium.pl. Stop is
`none` if its bound is as small as was asked for, and otherwise `time`, `work`, `rounding` or
exception(Error). A game of a kind or size that cannot be solved is the error
error(bad_input(Why), unsolvable(Obstacle)) of refusals.pl.
*/

% The most states, and the most work. A page makes only a `quick` effort. A unit of work takes about
% a nanosecond, and is counted in place of time so that a seed repeats a game on any machine.
effort(quick, _, 125 000, 2 000 000 000).
effort(thorough, views, 2 500 000, 30 000 000 000).
effort(thorough, choices, 20 000 000, 30 000 000 000).

histories_per_state(8).

% As shares of the largest result. The second will do after so much work.
usual_precision(1.0e-7, 1.0e-4, 1 000 000 000).

%!  equilibrium(+History, +Options:list, -Solution) is det.
%!  has_quick_equilibrium(+History, +Options:list) is semidet.
%
%   Solution covers all that can follow History, and is remembered. Of the options of
%   new_equilibrium/3, only `effort`, `max_states` and `players` count.

equilibrium(History, Options, Solution) :-
    covering(History, Options, Outcome),
    ( Outcome = refused(Error) -> throw(Error) ; Solution = Outcome ).

has_quick_equilibrium(History, Options) :-
    covering(History, [effort(quick)|Options], solution(_, _, _)).

% A static site has no C library, and brings the equilibrium of the whole game with it.
covering(History, _, solution(packed(Table, Fields), none, none)) :-
    \+ native_available,
    history_module(History, Module),
    history_start(History, Opening),
    own_state(Opening, Start),
    loaded_table(Module, equilibrium(Start, Fields), Table),
    !.
covering(History, Options, Outcome) :-
    findall(Option, ( member(Option, [effort(_), max_states(_)]), option(Option, Options) ), Given),
    history_start(History, Opening),
    history_state(History, Node),
    turn_start(History, Later),
    (   ( node_secrets(Node, views) ; \+ previous(Later, _, _) )
    ->  known(Opening, Given, Found)
    ;   % Fixed players are asked only where their own moves lead, which may not be here.
        \+ option(players(_), Options),
        known(Opening, [effort(quick)], Found), Found = solution(_, _, _)
    ->  true
    ;   known(Later, Given, Found)
    ),
    Outcome = Found.

% A refusal holds only until something is added to the cache, which may be a solution by `solve`.
known(History, Options, Outcome) :-
    identity(History, Identity),
    cache_folder(Folder),
    ( exists_directory(Folder) -> time_file(Folder, Changed) ; Changed = never ),
    remembered(equilibrium_attempt(Identity, Options, Changed), attempt(Identity, History, Options),
               Outcome).

attempt(Identity, History, Options, Outcome) :-
    catch(remembered(equilibrium(Identity, Options), uninterrupted(History, Options), Outcome),
          error(bad_input(Why), Context),
          (   subsumes_term(unsolvable(_), Context)
          ->  Outcome = refused(error(bad_input(Why), Context))
          ;   bad_input("~w", [Why])
          )).

uninterrupted(History, Options, Solution) :-
    new_equilibrium(History, Options, Solution),
    forall(Solution = solution(_, _, exception(Error)), throw(Error)).

%!  new_equilibrium(+History, +Options:list, -Solution) is det.
%
%   From the state of History, or from the cache. It stops at precision(Bound) or after
%   time(Milliseconds); if neither is given, also once it has done the work of its effort(Effort).
%   max_states(Count) and memory(Mebibytes) set the limits, and keep(false) does without the cache.

new_equilibrium(History, Options, solution(Profile, Problem, Stop)) :-
    get_time(Began),
    ( native_available -> true ; refuse(no_library) ),
    history_state(History, Node),
    node_secrets(Node, Secrets),
    option(effort(Effort), Options, thorough),
    once(effort(Effort, Secrets, Usual, Work)),
    option(max_states(States), Options, Usual),
    must_be(positive_integer, States),
    histories_per_state(Factor),
    Histories is Factor * States,
    findall(Limit, memory_limit(Options, Limit), Memory),
    roster(History, Options, Players, _),
    outlined(History, Players, Options, States, [max_histories(Histories)|Memory], Problem),
    profile(Problem, kept, Profile),
    profile_facts(Profile, Facts),
    forall(\+ previous(History, _, _), must_have_aims(Facts)),
    target(Options, Facts, Work, Began, Target),
    improve(Profile, Target, Ending),
    forall(\+ Ending-Facts.cached = unchanged-true, keep_profile(Profile)),
    ( Ending = exception(_) -> Stop = Ending ; stop(Profile, Target, Stop) ).

target(Options, Facts, Budget, Began, target(Precision, Work, Left, Fair, Patience)) :-
    Never is 1 << 60,
    usual_precision(Fine, Coarse, Patience),
    (   option(precision(Given), Options)
    ->  must_be(between(1.0e-300, 1.0e300), Given),
        Precision is float(Given)
    ;   Precision is Fine * Facts.largest
    ),
    (   option(time(Time), Options)
    ->  must_be(between(1, 2 000 000 000), Time),
        get_time(Now),
        Left is max(0, Time - round(1000 * (Now - Began)))
    ;   Left = Never
    ),
    (   var(Given), var(Time)
    ->  Work = Budget, Fair is Coarse * Facts.largest
    ;   Work-Fair = Never-Precision
    ).

stop(Profile, target(_, Work, _, Fair, _), Stop) :-
    profile_facts(Profile, Facts),
    (   Facts.bound =< Fair -> Stop = none
    ;   Facts.bound =< 2 * Facts.rounding -> Stop = rounding
    ;   Facts.work >= Work -> Stop = work
    ;   Stop = time
    ).

% A player who first moves late is found on the way.
outlined(History, Players, Options, Most, Limits, Problem) :-
    history_state(History, Node),
    catch(( refusing(in_stages(Node, Most, explore(History, Players, Options, Limits, Outline))),
            Problem = problem(Node, Players, Outline, Limits)
          ),
          unseated(Late),
          ( append(Players, [Late], More),
            outlined(History, More, Options, Most, Limits, Problem)
          )).

:- meta_predicate in_stages(+, +, 1), refusing(0).

% A small limit comes first, so that a game without end is refused before much work is done.
in_stages(Node, Most, Explore) :-
    effort(quick, _, Few, _),
    (   Most > Few
    ->  catch(call(Explore, Few), error(game_too_large(states(_), _), _),
              ( must_not_last(Node), call(Explore, Most) ))
    ;   call(Explore, Most)
    ).

refusing(Goal) :-
    catch(Goal, error(Formal, Context), refuse(error(Formal, Context))).

explore(History, Players, Options, Limits, Outline, Most) :-
    history_state(History, Node),
    node_module(Node, Module),
    maplist(player_side(Module), Players, Repeated),
    list_to_set(Repeated, Sides),
    forall(Sides = [_, _, Third|_], refuse(third_side(Third))),
    outline_game(Node, Players, Game),
    identity(History, Rules-_),
    (   atom(Rules)
    ->  rules_program(Game, Program),
        Pure = [pure(true), program(Program)],
        findall(fingerprint(Rules-Game), \+ option(keep(false), Options), Kept)
    ;   Pure-Kept = []-[]
    ),
    append([[max_states(Most), players(Sides)], Limits, Pure, Kept], Exploring),
    node_state(Node, State),
    Fault = game_fault(_, _, _),
    catch(outline_graph(Game, root(State), Exploring, Outline), Fault, blame(Node, Players, Fault)).

%!  even_profile(+Solution, -Profile) is det.
%
%   Another profile of the same game, in which all play at random.

even_profile(solution(_, Problem, _), Profile) :-
    profile(Problem, even, Profile).

profile(problem(Node, Players, Outline, Limits), Start, Profile) :-
    node_secrets(Node, Secrets),
    refusing(new_profile(Outline, plan(Players, Secrets, Start), Limits, Outcome)),
    ( Outcome = profile(Profile) -> true ; refuse_form(Node, Limits, Outcome) ).
