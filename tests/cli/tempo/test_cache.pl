:- use_module(library(plunit)).
:- use_module(library(process)).
:- use_module(library(thread)).
:- use_module('../../support/programs').

odds(Cache, More, Out) :-
    parlour([tempo, odds|More], [env(['XDG_CACHE_HOME'=Cache])], Run),
    assertion(Run.status-Run.err == 0-""),
    Out = Run.out.

cached(Cache, Files) :-
    atom_concat(Cache, '/parlour/*', Pattern),
    expand_file_name(Pattern, Files).

small(['--river', 7]).

box_needs_none(Cache) :-
    odds(Cache, [], _),
    assertion(cached(Cache, [])).

reused(Cache) :-
    small(Small),
    odds(Cache, Small, First),
    cached(Cache, [File]),
    get_time(Now),
    Earlier is float(floor(Now) - 600),
    set_time_file(File, _, [modified(Earlier)]),
    odds(Cache, Small, Second),
    assertion(First == Second),
    assertion(time_file(File, Earlier)).

mended(Cache) :-
    small(Small),
    odds(Cache, Small, First),
    cached(Cache, [File]),
    size_file(File, Size),
    write_file(File, "half a tab"),
    odds(Cache, Small, Second),
    assertion(First == Second),
    assertion(size_file(File, Size)).

follows_edits(Cache) :-
    directory_file_path(Cache, 'speed.pl', Rules),
    findall(Out,
            ( member(Speed, [2, 3]),
              format(string(Source),
                     "tempo:effect(angler, _, boat(N)) :- speed(N).~n\c
                      tempo:effect(_, _, usual).~nspeed(~d).~n", [Speed]),
              write_file(Rules, Source),
              odds(Cache, ['--rules', Rules], Out)
            ),
            [Slow, Fast]),
    assertion(Slow \== Fast),
    assertion(cached(Cache, [_, _])).

optional(Cache) :-
    small(Small),
    directory_file_path(Cache, 'a file', Blocked),
    write_file(Blocked, ""),
    odds(Blocked, Small, Without),
    odds(Cache, Small, With),
    assertion(With == Without).

shared(Cache) :-
    small(Small),
    concurrent(2, [odds(Cache, Small, First), odds(Cache, Small, Second)], []),
    assertion(First == Second),
    assertion(cached(Cache, [_])).

% Both commands take far longer than the wait.
interrupted(Arguments, Cache) :-
    binary(Binary),
    process_create(Binary, [tempo|Arguments],
                   [ stdout(null), stderr(null), environment(['XDG_CACHE_HOME'=Cache]),
                     process(Process)
                   ]),
    sleep(1),
    process_kill(Process, int),
    process_wait(Process, Ending),
    assertion(Ending == exit(130)),
    assertion(cached(Cache, [])).

:- begin_tests(cache).

test(cache, forall(member(Case, [ box_needs_none, reused, mended, follows_edits, optional,
                                  shared
                                ]))) :-
    with_scratch_folder(Cache, call(user:Case, Cache)).

test(ctrl_c, forall(member(Arguments, [ [odds, '--fish', 7, '--river', 15],
                                        [sweep, '--games', '1e12', '--threads', 1]
                                      ]))) :-
    with_scratch_folder(Cache, interrupted(Arguments, Cache)).

:- end_tests(cache).
