:- module(game_packing,
          [ game_sources/3,             % +File, +Options, -Sources
            packed_game/3               % +File, +Options, -Packed
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/cache', [on_disk/4, put_on_disk/4]).
:- use_module('../core/rules/sources', [program_file/3]).
:- use_module('../core/runtime/native', [must_have_library/1]).
:- use_module('../solve/equilibrium', [profile_facts/2]).
:- use_module('../solve/graph', [graph_property/2]).
:- use_module('../solve/packed/engine', [graph_text/3]).
:- use_module('analysis/solving', [identity/2, sides/4, solution_within/4]).
:- use_module('hidden/packing', [equilibrium_text/3]).
:- use_module('hidden/solving', [equilibrium/3]).
:- use_module(setup, [has_secrets/1, with_game/4]).

/** <module> The solution of a whole game file as text, for a Prolog that has no C library
*/

max_sets(100 000).

%!  game_sources(+File:atom, +Options:list, -Sources:list(atom)) is det.
%!  packed_game(+File:atom, +Options:list, -Packed:dict) is det.
%
%   Sources are the files that the game loads. Packed has the `text` for load_table/2, or else a
%   sentence on `why` there is none. Options are those of with_game/4, and the max_states(Count) of
%   a game without secrets.

game_sources(File, Options, Sources) :-
    with_game(File, Options, _, true),
    setof(Source, Program^Hash^program_file(Program, Source, Hash), Sources).

packed_game(File, Options, Packed) :-
    option(max_states(Most), Options),
    with_game(File, Options, Opening,
              catch(( kept_text(Opening, Most, Text), Packed = _{text:Text} ),
                    error(bad_input(Why), _),
                    Packed = _{why:Why})).

kept_text(Opening, Most, Text) :-
    identity(Opening, Rules-Start),
    Key = packed(Start, Most),
    (   \+ atom(Rules)
    ->  bad_input("Its rules are not pure, so no solution of it can be kept.", [])
    ;   on_disk(game, Rules, Key, Known)
    ->  Text = Known
    ;   text(Opening, Start, Most, Text),
        put_on_disk(game, Rules, Key, Text)
    ).

text(Opening, Start, Most, Text) :-
    (   has_secrets(Opening)
    ->  must_have_library("An equilibrium under these settings"),
        equilibrium(Opening, [effort(quick)], solution(Profile, _, _)),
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
