:- module(tempo_answers,
          [ answer/2                    % +Question, +Model
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/3, maplist/4, maplist/5]).
:- use_module(library(lists), [append/3, member/2, numlist/3]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module('../../core/errors', [note/2]).
:- use_module('../../core/io/cache', [build_table/3, cached/4, on_disk/4, stored/4]).
:- use_module('../../core/rules/engine', [engine/3]).
:- use_module('../../core/rules/fingerprint', [rules_fingerprint/2]).
:- use_module('../../solve/outline',
              [variant_lengths/5, variant_means/4, variant_row/5, variant_simulate/4]).
:- use_module('../checked', [chooser/2, policy_names/1, usual_game/1]).
:- use_module('../limits', [limit/2]).
:- use_module('../shortcuts', [book_edited/0, usual/1]).
:- use_module(states, [setups/2]).
:- use_module(tables, [tabulated/6, table_variant/4]).
:- use_module(templates, [player/2]).

/** <module> The figures of a game, from the general solver

A model is `model(Game, Policy, Until)`. A figure for each result is a list `[Boat, Fish, Tie]`.
Chances have a fourth, Endless, if play can go on for ever from any of the positions asked about.
*/

:- set_prolog_flag(optimise, true).

%!  answer(+Question:compound, +Model:compound) is det.
%
%   Question is one of:
%
%     - chances(+Positions, -Chances);
%     - values(+Positions, -Values), each `value(Chances, Rolls, Freedom)`. Rolls are the mean rolls
%       for each result times its chance, and Freedom is each fish's chance to be free at the end;
%     - setups(-Positions, -Values): the same for every setup;
%     - fractions(+Position, -Chances, -Rolls), in rational numbers;
%     - lengths(+Position, -Lengths): the chance of each result after exactly 0, 1, 2, ... rolls. If
%       that is cut short, the last is later(Chance);
%     - tallies(+Positions, +Games, -Tallies) plays Games games from each position, and gives
%       `tally(Counts, Rolls)`, both sums for each result. Games that cannot end are in neither;
%     - best(+Position, +Moves, -Weights): 1 for the chooser's best Moves, and otherwise 0.

answer(Question, Model) :-
    engine(tempo, table, Way),
    answer(Question, Way, Model),
    warn_if_decided_early(Question, Model).

answer(values([Position], [Value]), c, Model) :-
    swept(Model, Position, Value),
    !.
answer(chances([Position], [Chances]), c, Model) :-
    swept(Model, Position, value(Chances, _, _)),
    !.
answer(chances(Positions, Chances), Way, Model) :-
    figures(Way, Model, Positions, Figures, Nodes),
    variant_means(Figures, Nodes, nothing, Rows),
    chances(Rows, Chances).
answer(values(Positions, Values), Way, Model) :-
    tabulated(Way, Model, Positions, Table, States, Orders),
    table_variant(Table, Model, fates, Fates),      % the larger, so refused sooner
    Model = model(game(_, Count, _), _, _),
    numlist(1, Count, Fish),
    foldl(fish_nodes(Fish), States, Orders, Nodes, []),
    variant_means(Fates, Nodes, nothing, Rows),
    foldl(freedom(Fish), States, Freedom, Rows, []),
    means(Way, Model, Positions, Chances, Rolls),
    maplist(value, Chances, Rolls, Freedom, Values).
answer(setups(Positions, Values), Way, Model) :-
    (   Way == c, \+ book_edited
    ->  stored(tempo, setups(Model), setup_values(c, Model), Pairs)
    ;   setup_values(Way, Model, Pairs)
    ),
    pairs_keys_values(Pairs, Positions, Values).
answer(fractions(Position, Chances, Rolls), _, Model) :-
    means(fractions, Model, [Position], [Chances], [Rolls]).
answer(lengths(Position, Lengths), Way, Model) :-
    figures(Way, Model, [Position], Figures, [Node]),
    limit(rolls, Most),
    variant_lengths(Figures, Node, Most, Rows, Rest),
    maplist(results, Rows, Found),
    ( Rest < 1.0e-15 -> Lengths = Found ; append(Found, [later(Rest)], Lengths) ).
answer(tallies(Positions, Games, Tallies), Way, Model) :-
    (   Positions == []
    ->  Tallies = []
    ;   figures(Way, Model, Positions, Figures, Nodes),
        variant_simulate(Figures, Nodes, Games, Rows),
        maplist(tally, Rows, Tallies)
    ).
% The plan has a track that offers these moves, and the same track of the figures keeps the best.
answer(best(Position, Moves, Weights), Way, Model) :-
    pairs_values(Moves, Nexts),
    tabulated(Way, Model, [Position|Nexts], Table, [State|Targets], _),
    maplist(table_variant(Table, Model), [plan, figures], [Plan, Figures]),
    chooser(Moves, Chooser),
    player(Chooser, Player),
    sort(Targets, Options),
    once(( variant_row(Plan, State, Track, Player, Offered), sort(Offered, Options) )),
    once(variant_row(Figures, State, Track, _, Best)),
    maplist(one_if_among(Best), Targets, Weights).

figures(Way, Model, Positions, Figures, Nodes) :-
    tabulated(Way, Model, Positions, Table, States, _),
    table_variant(Table, Model, figures, Figures),
    findall(State-0, member(State, States), Nodes).

means(Way, Model, Positions, Chances, Rolls) :-
    figures(Way, Model, Positions, Figures, Nodes),
    variant_means(Figures, Nodes, chance, Rows),
    chances(Rows, Chances),
    maplist(rolls, Rows, Rolls).

chances(Rows, Chances) :-
    (   member([_, Endless|_], Rows), Endless > 0
    ->  maplist(results_or_endless, Rows, Chances)
    ;   maplist(results, Rows, Chances)
    ).

results([Tie, _, Boat, Fish|_], [Boat, Fish, Tie]).

results_or_endless([Tie, Endless, Boat, Fish|_], [Boat, Fish, Tie, Endless]).

rolls([_, _, _, _|Steps], Rolls) :-
    results(Steps, Rolls).

tally(Row, tally(Counts, Rolls)) :-
    results(Row, Counts),
    rolls(Row, Rolls).

fish_nodes(Fish, State, Order, Nodes, Later) :-
    ( Order == same -> Slots = Fish ; Slots = Order ),
    findall(State-Track, ( member(Slot, Slots), Track is Slot - 1 ), Nodes, Later).

freedom([], _, [], Rows, Rows).
freedom([_|Fish], State, [Free|Freedom], [[_, _, Free, _]|Rows], Later) :-
    freedom(Fish, State, Freedom, Rows, Later).

value(Chances, Rolls, Freedom, value(Chances, Rolls, Freedom)).

one_if_among(Best, Target, Weight) :-
    ( memberchk(Target, Best) -> Weight = 1 ; Weight = 0 ).

setup_values(Way, Model, Pairs) :-
    Model = model(Game, _, _),
    setups(Game, Positions),
    answer(values(Positions, Values), Way, Model),
    pairs_keys_values(Pairs, Positions, Values).

% A setup need not be solved if its sweep is on disk, as that of the box is. A sweep gives the
% chance of endless play for all setups or none, so such a one will not do.
swept(Model, Position, Value) :-
    Position = position(0, Places),
    maplist(integer, Places),
    rules_fingerprint(tempo, Rules),
    on_disk(tempo, Rules, setups(Model), Pairs),
    memberchk(Position-Found, Pairs),
    Found = value([_, _, _], _, _),
    Value = Found.

% result/3 calls a game decided on the grounds that only a swimming fish can change sides, and that
% the game ends when none swims. An edit to the moves may make that untrue.
warn_if_decided_early(Question, model(Game, Policy, Until)) :-
    (   Until == decided,
        \+ usual(moves),
        (   ( Question = values(Positions, Values) ; Question = setups(Positions, Values) )
        ->  maplist(arg(1), Values, Chances)
        ;   Question = chances(Positions, Chances)
        ),
        answer(chances(Positions, AtTheEnd), model(Game, Policy, end)),
        \+ maplist(same_chances, Chances, AtTheEnd)
    ->  cached(tempo, decided_early, decided_early, _)
    ;   true
    ).

% A game that is decided may still be endless, but no result may become likelier.
same_chances([B, F, T|_], [Boat, Fish, Tie|_]) :-
    max(Boat - B, max(Fish - F, Tie - T)) < 1.0e-8.

decided_early(said) :-
    note("parlour: result(decided, ...) in Tempo's rule book stops games that would end with \c
          another result. Edit it too, or ask with --until end.", []).

:- multifile parlour_home:before_saving_state/0.

% The box needs no work on first use, under any policy.
parlour_home:before_saving_state :-
    \+ book_edited,
    usual_game(Game),
    setups(Game, [Setup|_]),
    policy_names(Policies),
    forall(member(Policy, Policies),
           ( Model = model(Game, Policy, decided),
             build_table(tempo, setups(Model), setup_values(c, Model)),
             answer(values([Setup], _), model(Game, Policy, end))
           )).
