% Hooks that read what no table can hold, draw random numbers, drop answers or print.
:- use_module(library(plunit)).
:- use_module('../../support/programs').

% Ways for a hook to get its speed, and to set it.
outside("nb_getval(sp, N)", "nb_setval(sp, ~d).").
outside("current_prolog_flag(sp, N)", "create_prolog_flag(sp, ~d, []).").
outside("flag(sp, N, N)", "flag(sp, _, ~d).").
outside("getenv(sp, A), atom_number(A, N)", "setenv(sp, ~d).").
outside("data(F), read_file_to_terms(F, [N], [])",
        "data(_F), open(_F, write, _S), format(_S, '~d.', []), close(_S).").
outside("atom_concat(spe, ed, Name), G =.. [Name, N], call(G)",
        "retractall(speed(_)), assertz(speed(~d)).").

stale_hook(Read, Set, Folder) :-
    maplist(directory_file_path(Folder), ['mine.pl', data], [File, Data]),
    format(string(Source), ":- dynamic speed/1.~ndata(~q).~n\c
                            tempo:effect(swimming(_, _), _, swim(N)) :- ~w.~n\c
                            tempo:effect(_, _, usual).~n", [Data, Read]),
    write_file(File, Source),
    maplist(setting(Set), [1, 2], [Slow, Fast]),
    Ask = "tempo_odds(default, [river(5), fish(2)], _O), format('~Nfish ~6f~n', [_O.fish]), fail.",
    parlour([prolog, File], [input([Slow, Ask, Fast, Ask]), env(['XDG_CACHE_HOME'=Folder])], Run),
    split_string(Run.out, "\n", "", Lines),
    findall(Chance, ( member(Line, Lines), string_concat("fish ", Chance, Line) ), Chances),
    assertion(Chances == ["0.291382", "0.491943"]).

setting(Format, Speed, Goal) :-
    format(string(Goal), Format, [Speed]).

under(Source, Arguments, Run) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'mine.pl', File),
                          write_file(File, Source),
                          append([tempo|Arguments], ['--rules', File], All),
                          parlour(All, [env(['XDG_CACHE_HOME'=Folder])], Run)
                        )).

small_odds(Source, More, Run) :-
    under(Source, [odds, '--river', 5, '--fish', 2|More], Run).

:- begin_tests(tempo_rule_files).

test(no_table_outlives_what_a_hook_reads, forall(outside(Read, Set))) :-
    with_scratch_folder(Folder, stale_hook(Read, Set, Folder)).

test(nor_does_a_stored_one, Chances == ["29.1382%", "49.1943%"]) :-
    with_scratch_folder(Folder,
        findall(Chance,
                ( member(Speed, [1, 2]),
                  directory_file_path(Folder, 'mine.pl', File),
                  format(string(Source), ":- nb_setval(sp, ~d).~n\c
                         tempo:effect(swimming(_, _), _, swim(N)) :- nb_getval(sp, N).~n\c
                         tempo:effect(_, _, usual).~n", [Speed]),
                  write_file(File, Source),
                  parlour([tempo, odds, '--river', 5, '--fish', 2, '--rules', File],
                          [env(['XDG_CACHE_HOME'=Folder])], Run),
                  split_string(Run.out, " \n", " \n", Words),
                  once(nextto("fish", Chance, Words))
                ),
                Chances)).

test(random_hooks_are_refused,
     forall(member(Source,
                   [ "tempo:effect(angler, _, boat(N)) :- random_between(1, 2, N).
                      tempo:effect(_, _, usual).",
                     "tempo:winner(_, _, R) :- ( maybe(0.5) -> R = fish ; R = boat ).",
                     "tempo:policy(p, V, C) :- get_dict(swimming, V, Cs), random_member(C, Cs)."
                   ]))) :-
    small_odds(Source, [], Run),
    assertion(Run.status-Run.out == 2-""),
    assertion(contains(Run.err, "give the die more sides")).

test(dropped_answers_are_warned_of,
     forall(member(Clause-Part,
                   [ "tempo:effect(angler, _, boat(N)) :- member(N, [1, 2])."-"several answers",
                     "tempo:effect(swimming(_, 9), _, swim(2))."-"never applies"
                   ]))) :-
    string_concat(Clause, "\ntempo:effect(_, _, usual).", Source),
    small_odds(Source, [], Run),
    says(Run, "29.1382%"),
    assertion(contains(Run.err, Part)).

test(printing_spoils_no_format,
     forall(member(Format, [['--json'], ['--format', json], ['--format', csv]]))) :-
    small_odds("tempo:effect(_, _, usual).", Format, Quiet),
    small_odds("tempo:effect(_, _, usual) :- print(a), format(user_output, b, []).", Format, Loud),
    split_string(Loud.out, "", " ", [Printed]),
    assertion(Loud.status-Printed == 0-Quiet.out).

:- end_tests(tempo_rule_files).
