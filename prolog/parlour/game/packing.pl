:- module(game_packing,
          [ packed_game/4               % +File, +Options, -Sources, -Outcome
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/cache', [on_disk/4, put_on_disk/4]).
:- use_module('../core/rules/sources', [program_file/3]).
:- use_module('../solve/equilibrium', [profile_facts/2]).
:- use_module('../solve/graph', [graph_property/2]).
:- use_module('../solve/packed/engine', [graph_text/3]).
:- use_module('analysis/solving', [identity/2, sides/4, solution_within/4]).
:- use_module('hidden/packing', [equilibrium_text/3]).
:- use_module('hidden/solving', [equilibrium/3]).
:- use_module(setup, [has_secrets/1, with_game/4]).

/** <module> The solution of a whole game file as text, for a Prolog that has no C library
*/

max_sets(30 000).

%!  packed_game(+File:atom, +Options:list, -Sources:list(atom), -Outcome) is det.
%
%   Outcome is text(Text) for load_table/2, or none(Why) with a sentence. Options are those of
%   with_game/4, and the max_states(Count) of a game without secrets. Sources are the files that it
%   has loaded.

packed_game(File, Options, Sources, Outcome) :-
    with_game(File, Options, Opening, packed_solution(Opening, Options, Outcome)),
    setof(Source, Program^Hash^program_file(Program, Source, Hash), Sources).

packed_solution(Opening, Options, Outcome) :-
    identity(Opening, Rules-Start),
    option(max_states(Most), Options),
    Key = packed(Start, Most),
    (   \+ atom(Rules)
    ->  Outcome = none("Its rules are not pure, so no solution of it can be kept.")
    ;   on_disk(game, Rules, Key, Known)
    ->  Outcome = Known
    ;   catch(( text(Opening, Start, Most, Text), Outcome = text(Text) ), error(bad_input(Why), _),
              Outcome = none(Why)),
        forall(Outcome = text(_), put_on_disk(game, Rules, Key, Outcome))
    ).

text(Opening, Start, Most, Text) :-
    (   has_secrets(Opening)
    ->  equilibrium(Opening, [effort(quick)], solution(Profile, _, _)),
        profile_facts(Profile, Facts),
        get_dict(sets, Facts, Sets),
        max_sets(MostSets),
        (   Sets > MostSets
        ->  bad_input("It has ~D information sets, and a site takes at most ~D.", [Sets, MostSets])
        ;   Pack = equilibrium_text(Opening, Profile, Text)
        )
    ;   solution_within(quick, Opening, [max_states(Most)], Graph),
        graph_property(Graph, states(States)),
        States =< Most
    ->  Pack = graph_text(Graph, Start, Text)
    ;   sides(Opening, [], [_, _, _|_], _)
    ->  bad_input("With three sides no move is simply the best, so it has no solution.", [])
    ;   bad_input("It is too large for a site, where the limit is ~D states.", [Most])
    ),
    ( call(Pack) -> true ; bad_input("Two of its states differ only in their quotes.", []) ).
