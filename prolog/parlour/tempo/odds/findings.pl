:- module(tempo_findings,
          [ tempo_study/2               % +Options, -Study
          ]).
:- use_module(library(apply), [include/3]).
:- use_module(library(lists), [nth1/3]).
:- use_module('../../core/rules/hooks', [rules_changed/1]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../checked', [usual_cell/2]).
:- use_module('../notation', [read_setup/3]).
:- use_module('../setup', [options_model/2]).
:- use_module('../shortcuts', [book_edited/0]).
:- use_module(questions,
              [selected/3, tempo_odds/3, tempo_policies/3, tempo_simulate/3, tempo_sweep/2]).

/** <module> The questions of the fairness study, answered from the exact sweep
*/

% All fish stay in play if none has a fate as sure as this.
in_play_below(0.8).

% Nobody suspects a setup in which no fate is as sure as this.
unsuspected_below(0.9).

% The published study ranks the box's setup 70th in a list that it had filtered. Dropping the setups
% with this many ties comes within two places of each rank that it quotes.
published(model(game(11, 4, 2), rearmost, _), "0000004000000", 70, 0.2).

%!  tempo_study(+Options:list, -Study:dict) is det.
%
%   Study has the `odds` of the usual setup or of setup(Setup), its `rank` among all `setups`, and
%   its `simulation` and `policies`. `fairest`, `recommended`, `favour_boat` and `favour_fish` are
%   rows of the sweep, and `max_fate` is the bound that the recommended ones keep to.
%   For the game of the published study, `published` has its `rank`, and the `filtered_rank` among
%   the setups with ties below `max_tie`. Otherwise it is null.

tempo_study(Options, Study) :-
    with_settings(Options, study(Options, Study)).

study(Options, Study) :-
    options_model(Options, model(Game, Policy, Until)),
    ( memberchk(setup(Setup), Options) -> true ; Setup = default ),
    tempo_odds(Setup, Options, Odds),
    tempo_simulate(Setup, Options, Simulation),
    tempo_policies(Setup, Options, Policies),
    Game = game(River, Fish, Anglers),
    tempo_sweep([river(River), fish(Fish), anglers(Anglers), policy(Policy), until(Until)], Rows),
    length(Rows, Count),
    rank(Odds, Rows, Rank),
    published_rank(model(Game, Policy, Until), Odds, Rows, Published),
    selected([top(3)], Rows, Fairest),
    in_play_below(MaxFate),
    selected([simple(true), max_fate(MaxFate), top(3)], Rows, Recommended),
    innocent(River, boat, Rows, ForBoat),
    innocent(River, fish, Rows, ForFish),
    Study = _{odds:Odds, rank:Rank, setups:Count, simulation:Simulation, policies:Policies,
              fairest:Fairest, recommended:Recommended, max_fate:MaxFate,
              favour_boat:ForBoat, favour_fish:ForFish, published:Published}.

rank(Odds, Rows, Rank) :-
    selected([], [Odds|Rows], Ranked),
    once(( nth1(Rank, Ranked, Row), Row == Odds )).

published_rank(Model, Odds, Rows, Published) :-
    (   \+ rules_changed(tempo),
        \+ book_edited,
        published(Model, Odds.setup, Rank, MaxTie)
    ->  selected([max_tie(MaxTie)], Rows, Kept),
        rank(Odds, Kept, Filtered),
        Published = _{rank:Rank, max_tie:MaxTie, filtered_rank:Filtered}
    ;   Published = null
    ).

% A simple row of single fish, one of them where the box would put it.
innocent(River, Side, Rows, Innocent) :-
    unsuspected_below(MaxFate),
    selected([simple(true), max_fate(MaxFate)], Rows, Simple),
    usual_cell(River, Usual),
    include(looks_innocent(Usual, Side), Simple, Candidates),
    selected([favour(Side), top(2)], Candidates, Innocent).

looks_innocent(Usual, Side, Row) :-
    _{setup:Setup, boat:Boat, fish:Fish} :< Row,
    ( Side == boat -> Boat > Fish ; Fish > Boat ),
    read_setup(Setup, _, Cells),
    sort(Cells, Cells),
    memberchk(Usual, Cells).
