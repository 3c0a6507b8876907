:- module(tempo_tables,
          [ tabulated/6,                % +Way, +Model, +Positions, -Table, -States, -Orders
            table_variant/4             % +Table, +Model, +Aim, -Variant
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../compile/book_program', [book_program/4]).
:- use_module('../../core/errors', [bad_input/2, error_text/2]).
:- use_module('../../core/io/cache', [cached/4, cached/5]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/io/output', [note_once/3]).
:- use_module('../../core/rules/blame', [warning_count/1]).
:- use_module('../../core/rules/engine', [note_edit/3]).
:- use_module('../../core/rules/fingerprint',
              [rules_are_pure/1, rules_fingerprint/2, rules_generation/2]).
:- use_module('../../solve/outline',
              [ keep_outline/2, kept_outline/2, new_outline/4, outline_game/2, outline_numbers/3,
                outline_shape/3, variant/4
              ]).
:- use_module('../checked', [policy_names/1]).
:- use_module('../hooks', [asking_every_case/1, recalling_answers/1]).
:- use_module('../interface', [outlining/4]).
:- use_module('../limits', [limit/2]).
:- use_module('../shortcuts', [book_edited/0, usual/1]).
:- use_module(states, [fish_kinds/2, setups/2, sorted/4, sorting/2, state/3]).
:- use_module(templates, [template/4]).

/** <module> The rules as a table, which is an outline of solve/outline.pl, and its variants

The Way to the figures is `c`, `prolog` or `fractions`. In C, one table of the whole game serves
nearly every question, and is kept on disk. Prolog explores no more than it is asked.

A table is `table(Way, Key, Sorting, Outline)`, and its key is `key(Game, Starts, Policies)`.
*/

% The last table that was made for some positions. It holds all later ones of their games too.
:- dynamic latest/4.                    % Way, Rules, Game, Table
:- volatile latest/4.

%!  tabulated(+Way:atom, +Model:compound, +Positions:list, -Table:compound, -States:list(nonneg),
%!            -Orders:list) is det.
%
%   States are the numbers of Positions in Table, and Orders are as from sorted/4.

tabulated(Way, model(Game, Policy, _), Positions, Table, States, Orders) :-
    (   Way == c, member(Part, [moves, landing, choices]), \+ usual(Part)
    ->  note_edit(tempo, Part, "Parlour tabulates the edited rules")
    ;   true
    ),
    some_table(Way, Game, Policy, Positions, Table),
    holds(Table, Policy, Positions, States, Orders),
    !.

some_table(c, Game, Policy, _, Table) :-
    table_for(c, Game, all, Policy, Table).
some_table(Way, Game, Policy, Positions, Table) :-
    rules_fingerprint(tempo, Rules),
    (   latest(Way, Rules, Game, Table)
    ;   table_for(Way, Game, Positions, Policy, Table),
        retractall(latest(Way, _, _, _)),
        assertz(latest(Way, Rules, Game, Table))
    ).

holds(table(_, key(_, _, Policies), Sorting, Outline), Policy, Positions, States, Orders) :-
    memberchk(Policy, [optimal|Policies]),
    maplist(sorted(Sorting), Positions, Sorted, Orders),
    outline_numbers(Outline, Sorted, States).

% An edit to the rule book may suit some policies and not others.
table_for(Way, Game, Starts, Policy, Table) :-
    policy_names(Names),
    once(append(Policies, [optimal], Names)),
    (   book_edited
    ->  findall(Policy, memberchk(Policy, Policies), Needed),
        cached(tempo, suited(Way, Game, Starts, Policy),
               suited_table(Way, key(Game, Starts, Policies), key(Game, Starts, Needed)), Table)
    ;   cached_table(Way, key(Game, Starts, Policies), Table)
    ).

suited_table(Way, ForAll, ForOne, Table) :-
    catch(cached_table(Way, ForAll, Table), error(bad_input(_), _),
          cached_table(Way, ForOne, Table)).

cached_table(Way, Key, Table) :-
    ( Way == c -> Keep = 8 ; Keep = 0 ),
    cached(tempo, table(Way, Key), new_table(Way, Key), Table, [keep(Keep)]).

% A table whose making gave a warning is not kept, so that the warning comes again. Nor is one
% during whose making another thread changed the rules, even if it changed them back.
new_table(Way, Key, table(Way, Key, Sorting, Outline)) :-
    Key = key(Game, Starts, _),
    rules_generation(tempo, Generation),
    fish_kinds(Game, Kinds),
    sorting(Kinds, Sorting),
    (   Way == c, Starts == all, rules_are_pure(tempo)
    ->  rules_fingerprint(tempo, Rules),
        (   kept_outline(tempo(Rules, Key), Outline)
        ->  true
        ;   warning_count(Warnings),
            explored(Way, Key, Kinds, Outline),
            forall(( warning_count(Warnings),
                     rules_generation(tempo, Generation),
                     rules_fingerprint(tempo, Rules)
                   ),
                   keep_outline(tempo(Rules, Key), Outline))
        )
    ;   explored(Way, Key, Kinds, Outline)
    ).

explored(Way, key(Game, Starts, Policies), Kinds, Outline) :-
    starts(Starts, Game, Kinds, States),
    outlining(Game, Kinds, Policies, Expand),
    truth(rules_are_pure(tempo), Pure),
    ( Way == c -> limit(graph_states, Most) ; limit(states, Most) ),
    program(Way, Expand, Program),
    Options = [engine(Way), pure(Pure), program(Program), max_states(Most)],
    Explore = new_outline(Expand, States, Options, Outline),
    catch(( Starts == all -> asking_every_case(Explore) ; recalling_answers(Explore) ),
          Error,
          refuse(Error, Way)).

% The usual rule book has shortcuts, and its tables are soon made.
program(Way, Expand, Program) :-
    (   Way == c, book_edited
    ->  outline_game(Expand, Module),
        book_program(tempo, Module, [result/2, turn/2, move/3], Program)
    ;   Program = none
    ).

% An edited rule book need not make sense of a position that no game reaches.
starts(all, Game, Kinds, States) :-
    !,
    (   book_edited
    ->  setups(Game, Setups),
        starts(Setups, Game, Kinds, States)
    ;   findall(State, state(Game, Kinds, State), States)
    ).
starts(Positions, _, Kinds, States) :-
    sorting(Kinds, Sorting),
    maplist(sorted(Sorting), Positions, States, _).

%!  table_variant(+Table:compound, +Model:compound, +Aim:oneof([plan,figures,fates]), -Variant)
%!      is det.

table_variant(Table, Model, Aim, Variant) :-
    Table = table(Way, Key, _, _),
    ( Way == fractions -> Keep = 0 ; Keep = 12 ),
    cached(tempo, variant(Way, Key, Model, Aim), new_variant(Table, Model, Aim), Variant,
           [keep(Keep)]).

new_variant(Table, Model, Aim, Variant) :-
    Table = table(Way, Key, _, Outline),
    (   Aim \== plan, needs_plan(Outline, Model)
    ->  table_variant(Table, Model, plan, Plan),
        Planned = [plan(Plan)]
    ;   Planned = []
    ),
    cached(tempo, templates(Way, Key, Model, Aim), templates(Table, Model, Aim), Templates,
           [keep(0), built(true)]),
    truth(Way == fractions, Fractions),
    limit(plain_loop, Most),
    catch(variant(Outline, unpacked(Templates), [fractions(Fractions), max_loop(Most)|Planned],
                  Variant),
          Error,
          refuse(Error, Way)).

% Only edited moves offer choices that no policy makes.
needs_plan(_, model(_, optimal, _)) :-
    !.
needs_plan(Outline, model(_, Policy, _)) :-
    \+ usual(moves),
    (   chooses(Outline, fish)
    ->  rules_fingerprint(tempo, Rules),
        note_once(choices(Rules), "parlour: a policy such as ~w chooses one fish. The other \c
                                   choices that roll/5 offers the fish are made optimally.",
                  [Policy])
    ;   chooses(Outline, boat)
    ).

chooses(Outline, Chooser) :-
    outline_shape(Outline, _, open(_, _, Rolls)),
    memberchk(_-choice(Chooser, _, _), Rolls),
    !.

% They are packed, since a game with many fish has too many to hold as terms.
templates(table(Way, _, _, Outline), Model, Purpose, Templates) :-
    ( Purpose == plan -> boat_odds(Way, Odds), Aim = plan(Odds) ; Aim = Purpose ),
    findall(Number-Packed,
            ( outline_shape(Outline, Number, Shape),
              template(Aim, Model, Shape, Rows),
              fast_term_serialized(Rows, Packed)
            ),
            Templates).

unpacked(Templates, Number, Rows) :-
    member(Number-Packed, Templates),
    fast_term_serialized(Rows, Packed).

% So many wins of the boat count as much as one of the fish, which is less than the odds can show.
boat_odds(Way, Odds) :-
    ( Way == fractions -> Odds is 10^90 ; Odds is 10^11 ).

refuse(game_fault(Kind, Position, _), _) :-
    !,
    (   Kind = throws(_, Error), Error = error(bad_input(_), _)
    ->  throw(Error)
    ;   fault_text(Kind, Text),
        bad_input("Tempo's rules, in ~q: ~w", [Position, Text])
    ).
refuse(error(game_too_large(Limit, _), _), Way) :-
    !,
    (   Limit = states(Most)
    ->  format(string(Size), "~D states", [Most])
    ;   Limit = loop(_)
    ->  limit(plain_loop, Most),
        format(string(Size), "~D states that all lead to each other", [Most])
    ;   Size = "half the free memory"
    ),
    advice(Way, Which, Advice),
    bad_input("this game passes the solver's limit~w: ~w. Use fewer fish or a shorter river~w.",
              [Which, Size, Advice]).
refuse(Error, _) :-
    throw(Error).

advice(c, "", "").
advice(prolog, " without the C library", Advice) :-
    (   current_prolog_flag(emscripten, true)
    ->  Advice = ""
    ;   Advice = ", or build the library with ./run"
    ).
advice(fractions, " for fractions", ", or leave out the fractions").

fault_text(loops(_), "they do not come to an answer. Do they loop?") :-
    !.
fault_text(throws(_, Error), Text) :-
    !,
    error_text(Error, Text).
fault_text(_, "they answer differently when they are asked again.").
