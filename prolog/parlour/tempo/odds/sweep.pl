:- module(tempo_sweep,
          [ tempo_sweep/2,              % +Options, -Rows
            selected/3                  % +Options, +Rows, -Selected
          ]).
:- use_module(library(apply), [include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module(answers, [answer/2]).
:- use_module('../setup', [checked_option/3, options_model/2]).
:- use_module(figures, [exact_figures/4, simulated_figures/4]).
:- use_module(position, [games_option/2]).

/** <module> Every setup, ranked
*/

:- set_prolog_flag(optimise, true).

%!  tempo_sweep(+Options:list, -Rows:list(dict)) is det.
%
%   The odds of every setup, fairest first. They are exact unless there is a games(N). Options:
%
%     - max_tie(+Chance) and max_fate(+Chance) keep the setups below that;
%     - max_spread(+Cells) keeps those of at most that spread, and simple(true) the simple ones;
%     - favour(+Side) ranks by the lead of `boat` or `fish`, largest first;
%     - top(+N) keeps the first N.

tempo_sweep(Options, Rows) :-
    with_settings(Options, sweep(Options, Rows)).

sweep(Options, Rows) :-
    options_model(Options, Model),
    selected(Options, [], _),           % a wrong option is refused before the work
    answer(setups(Positions, Values), Model),
    maplist(exact_figures(Model), Positions, Values, Exact),
    (   games_option(Options, Games)
    ->  simulated(Model, Games, Options, Positions, Exact, All)
    ;   All = Exact
    ),
    selected(Options, All, Rows).

% Only the share of ties comes from the games, so the other filters can spare playing some.
simulated(Model, Games, Options, Positions, Exact, Rows) :-
    findall(Filter, ( filter(Options, Filter), Filter \= max_tie(_) ), Filters),
    pairs_keys_values(Pairs, Positions, Exact),
    include(value_passes(Filters), Pairs, Wanted),
    pairs_keys_values(Wanted, Starts, Figures),
    answer(tallies(Starts, Games, Tallies), Model),
    maplist(simulated_figures(Games), Figures, Tallies, Rows).

value_passes(Filters, _-Row) :-
    passes(Filters, Row).

%!  selected(+Options:list, +Rows:list(dict), -Selected:list(dict)) is det.
%
%   Filters and ranks Rows by the options of tempo_sweep/2.

selected(Options, Rows, Selected) :-
    findall(Filter, filter(Options, Filter), Filters),
    include(passes(Filters), Rows, Kept),
    ( checked_option(favour(Side), word([boat, fish]), Options) -> true ; Side = neither ),
    maplist(ranked(Side), Kept, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Ranked),
    (   checked_option(top(Top), nonneg, Options),
        length(Ranked, Count),
        Top < Count
    ->  length(First, Top),
        append(First, _, Ranked),
        Selected = First
    ;   Selected = Ranked
    ).

filter(Options, Filter) :-
    member(Filter-Type, [ max_tie(_)-between(0.0, 1.0), max_fate(_)-between(0.0, 1.0),
                          max_spread(_)-nonneg, simple(true)-boolean
                        ]),
    checked_option(Filter, Type, Options).

passes([], _).
passes([Filter|Filters], Row) :-
    passes_one(Filter, Row),
    passes(Filters, Row).

passes_one(max_tie(Chance), Row) :- get_dict(tie, Row, Tie), Tie < Chance.
passes_one(max_fate(Chance), Row) :- get_dict(fate, Row, Fate), Fate < Chance.
passes_one(max_spread(Cells), Row) :- get_dict(spread, Row, Spread), Spread =< Cells.
passes_one(simple(true), Row) :- get_dict(simple, Row, true).

ranked(Side, Row, (Key-Setup)-Row) :-
    _{boat:Boat, fish:Fish, setup:Setup} :< Row,
    Lead is Boat - Fish,
    rank_key(Side, Lead, Key).

rank_key(neither, Lead, Key) :- Key is abs(Lead).
rank_key(boat, Lead, Key) :- Key is -Lead.
rank_key(fish, Lead, Lead).
