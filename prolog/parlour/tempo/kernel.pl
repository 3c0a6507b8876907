:- module(tempo_kernel,
          [ answer/2                    % +Question, +Model
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../core/io/cache', [build_table/3, cached/4, stored/4]).
:- use_module('../core/rules/engine', [engine/3, note_edit/3]).
:- use_module('../core/errors', [interruption/1, note/2]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/runtime/progress', [with_progress/2]).
:- use_module('../core/runtime/settings', [kernel_seed/1]).
:- use_module('analysis/choices', [optimal_weights/4]).
:- use_module('analysis/solver', [recursive_answer/2]).
:- use_module('analysis/states', [fish_kinds/2, is_listed/2]).
:- use_module('analysis/tabulate', [table_rows/3]).
:- use_module(checked, [policy_names/1, usual_game/1]).
:- use_module(hooks, [asking_every_case/1]).
:- use_module(shortcuts, [book_edited/0, usual/1]).
:- use_module('analysis/general', [general_answer/2]).

/** <module> The figures of a game: in one pass if the rules allow it, else from the general solver

A model is `model(Game, Policy, Until)`. A figure for each result is a list `[Boat, Fish, Tie]`.
Chances have a fourth, Endless, if play can go on for ever from any of the positions asked about.

For C, the rules become an image, a string of bytes, and an image becomes a table. The box's image
is made by the build; any other is made on first use and stored.
*/

:- native_predicates([c_tabulate/3, c_table/2, c_solve/4, c_values/3, c_lengths/3, c_simulate/5]).

%!  answer(+Question:compound, +Model:compound) is det.
%
%   Question is one of:
%
%     - chances(+Positions, -Chances);
%     - values(+Positions, -Values), each `value(Chances, Rolls, Freedom)`. Rolls are the mean rolls
%       for each result times its chance, and Freedom is each fish's chance to be free at the end;
%     - fractions(+Position, -Chances, -Rolls), in rational numbers;
%     - lengths(+Position, -Lengths): the chance of each result after exactly 0, 1, 2, ... rolls. If
%       that is cut short, the last is later(Chance);
%     - tallies(+Positions, +Games, -Tallies) plays Games games from each position, and gives
%       `tally(Counts, Rolls)`, both sums for each result. Games that cannot end are in neither;
%     - best(+Position, +Moves, -Weights): 1 for the chooser's best Moves, and otherwise 0.

answer(Question, Model) :-
    catch(in_one_pass(Question, Model), tempo_unfit, general(Question, Model)),
    warn_if_decided_early(Question, Model).

general(Question, Model) :-
    note_way("Parlour uses its general solver"),
    general_answer(Question, Model).

in_one_pass(chances(Positions, Chances), Model) :-
    !,
    in_one_pass(values(Positions, Values), Model),
    maplist(arg(1), Values, Chances).
% Position is valued too, since the choice itself may be one that does not fit.
in_one_pass(best(Position, Moves, Weights), Model) :-
    !,
    pairs_values(Moves, Nexts),
    in_one_pass(chances([Position|Nexts], [_|Chances]), Model),
    optimal_weights(Position, Moves, Chances, Weights).
in_one_pass(Question, Model) :-
    (   Question \= fractions(_, _, _),
        engine(tempo, table, c)
    ->  arg(1, Question, Asked),
        odds_in_c(Model, Asked, Odds),
        c_answer(Question, Odds)
    ;   recursive_answer(Question, Model)
    ).

c_answer(values(Positions, Values), Odds) :-
    c_values(Odds, Positions, Values).
c_answer(lengths(Position, Lengths), Odds) :-
    with_progress("Measuring the game's length", c_lengths(Odds, Position, Lengths)).
c_answer(tallies(Positions, Games, Tallies), Odds) :-
    kernel_seed(Seed),
    with_progress("Playing", c_simulate(Odds, Positions, Games, Seed, Tallies)).

odds_in_c(Model, Asked, Odds) :-
    Model = model(Game, _, _),
    cached(tempo, table(Game), loaded_table(Game), Table),
    (   Table == unfit
    ->  throw(tempo_unfit)
    ;   \+ book_edited
    ->  true
    ;   ( is_list(Asked) -> maplist(is_listed(Game), Asked) ; is_listed(Game, Asked) )
    ->  note_way("Parlour tabulates the edited rules")
    ;   throw(tempo_unfit)
    ),
    cached(tempo, odds(Model), solved(Model, Table), Odds).

note_way(Instead) :-
    (   member(Part, [moves, landing, choices]), \+ usual(Part)
    ->  note_edit(tempo, Part, Instead)
    ;   true
    ).

solved(model(_, Policy, Until), Table, Odds) :-
    policy_names(Names),
    ( Policy == optimal -> Number = -1 ; once(nth0(Number, Names, Policy)) ),
    with_progress("Finding the odds", c_solve(Table, Number, Until, Odds)).

loaded_table(Game, Table) :-
    stored(tempo, image(Game), image(Game), Image),
    (   Image == unfit
    ->  Table = unfit
    ;   c_table(Image, Table)
    ->  true
    ;   throw(error(resource_error(memory), _))
    ).

% The table holds states that a game may never reach, so a fault of an edited rule book need not
% matter. The general solver finds out whether it does, and says what it is.
image(Game, Image) :-
    (   book_edited
    ->  fish_kinds(Game, _),            % too many states for the table are too many for a graph
        (   catch(tabulated(Game, Made), Error, ( interruption(Error), throw(Error) )),
            c_table(Made, _)
        ->  Image = Made
        ;   Image = unfit
        )
    ;   catch(tabulated(Game, Image), tempo_unfit, Image = unfit)
    ).

tabulated(Game, Image) :-
    with_progress("Tabulating the rules",
                  asking_every_case(( table_rows(Game, Shape, Rows),
                                      c_tabulate(Shape, Rows, Outcome)
                                    ))),
    ( Outcome = image(Image) -> true ; throw(tempo_unfit) ).

% result/3 calls a game decided on the grounds that only a swimming fish can change sides, and that
% the game ends when none swims. An edit to the moves may make that untrue.
warn_if_decided_early(Question, model(Game, Policy, Until)) :-
    (   Until == decided,
        \+ usual(moves),
        (   Question = values(Positions, Values)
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

parlour_home:before_saving_state :-
    forall(catch(usual_game(Game), error(bad_input(_), _), fail),
           build_table(tempo, image(Game), image(Game))).
