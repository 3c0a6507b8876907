:- module(game_questions,
          [ analyse/4,                  % +Effort, +History, +Options, -Analysis
            review/4,                   % +Effort, +History, +Options, -Replay
            best_move/3,                % +History, +Options, -Choice
            game_compare/3              % +Games, +Options, -Columns
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2, reverse/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../analysis/analyse', [analysis/4]).
:- use_module('../../analysis/best', [best/4]).
:- use_module('../../analysis/compare', [columns/3, under_each/3]).
:- use_module('../../analysis/fields', [value_fields/2]).
:- use_module('../../analysis/replay', [replay/4]).
:- use_module('../../analysis/values', [search_limits/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../solve/history',
              [history_start/2, history_state/2, history_steps/2, history_turn/2]).
:- use_module('../faults', [view_faults/3]).
:- use_module('../process/apart', [apart/2]).
:- use_module('../setup', [of_game/4]).
:- use_module(players, [ready_level/4, strongest_level/3]).
:- use_module(solution, [summary/3]).
:- use_module(solving, [roster/4, solution_within/4, trusted/3]).

/** <module> The questions of analysis/, asked of a game file

This chooses the source of the values, and adds two fields to each answer: whether a solution took
canonical/2 on trust (`trusted`), and what went wrong in naming the moves (`show_faults`).
*/

%!  analyse(+Effort:oneof([quick,thorough]), +History, +Options:list, -Analysis:dict) is det.
%!  review(+Effort:oneof([quick,thorough]), +History, +Options:list, -Replay:dict) is det.
%
%   The game is solved if it is not too large for Effort. time(Milliseconds) or depth(Plies) ask
%   for a search, unless the solution is quick.

analyse(Effort, History, Options, Analysis) :-
    source(Effort, History, Options, [time(500)], Source),
    analysis(Source, History, [], Answer),
    with_caveats(Source, History, Options, [History], Answer, Analysis).

review(Effort, History, Options, Replay) :-
    history_start(History, Opening),
    source(Effort, Opening, Options, [time(100), depth(8)], Source),
    replay(Source, History, [], Answer),
    history_steps(History, Steps),
    pairs_keys(Steps, Earlier),
    with_caveats(Source, History, Options, Earlier, Answer, Replay).

source(Effort, History, Options, Default, Source) :-
    search_limits(Options, [], Given),
    ( Given == [] -> Allowed = Effort, Limits = Default ; Allowed = quick, Limits = Given ),
    (   solution_within(Allowed, History, Options, Graph) -> Source = graph(Graph)
    ;   roster(History, Options, [_, _, _|_], _) -> Source = none
    ;   Source = search(Limits)
    ).

% Named has the histories whose moves the answer names.
with_caveats(Source, History, Options, Named, Answer, Whole) :-
    ( Source = graph(_) -> trusted(History, Options, Trusted) ; Trusted = false ),
    maplist(history_state, Named, Nodes),
    view_faults(Nodes, show_move/2, Faults),
    put_dict(_{trusted:Trusted, show_faults:Faults}, Answer, Whole).

%!  best_move(+History, +Options:list, -Choice:dict) is det.
%
%   The move of level(Name), by default the strongest that needs no wait. Chance moves at random.
%
%   @error bad_input if the game is over.

best_move(History, Options, Choice) :-
    ( history_turn(History, Mover) -> true ; bad_input("The game is over.", []) ),
    (   Mover == chance
    ->  Level = level(chance, random)
    ;   ( option(level(Name), Options) -> true ; strongest_level(History, Options, Name) ),
        ready_level(History, Options, Name, Level)
    ),
    best(Level, History, Options, Answer),
    value_fields(unknown, Unknown),
    ( Level = level(_, perfect(Source)) -> true ; Source = none ),
    with_caveats(Source, History, Options, [History], Unknown.put(Answer), Choice).

%!  game_compare(+Games:list, +Options:list, -Columns:list(dict)) is det.
%
%   game_solve/3 of two games, or of one game without the options' settings and with them. Each
%   column also names its `rules`.

game_compare(Games, Options, Columns) :-
    must_be(list, Games),
    compared(Games, Options, Pairs),
    findall(rules(Label, game_questions:asked_apart(Game, Own)), member(Label-Game-Own, Pairs),
            Sets),
    % Both are tried before either is solved.
    under_each(Sets, starts, _),
    columns(Sets, summary, Columns).

compared([One, Other], Options, [One-One-Options, Other-Other-Options]) :-
    !.
compared([Game], Options, [default-Game-Plain, Label-Game-Options]) :-
    findall(Text, ( member(set(Given), Options), format(atom(Text), "~w", [Given]) ), [Last|Texts]),
    !,
    reverse([Last|Texts], InOrder),
    atomic_list_concat(InOrder, ', ', Label),
    exclude(subsumes_term(set(_)), Options, Plain).
compared(_, _, _) :-
    bad_input("Give two game files to compare, or one and the --set that changes it.", []).

:- public asked_apart/4, starts/3.

asked_apart(Game, Options, Question, Answer) :-
    apart(Game, of_game(Question, Game, Options, Answer)).

starts(_, _, true).
