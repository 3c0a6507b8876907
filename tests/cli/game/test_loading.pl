% However a program is spread over files and put together, it means what it does in plain Prolog.
:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../support/json').
:- use_module('../../support/programs').

sticks("start(s(12, rené)).
        result(s(0, P), win(O)) :- other(P, O).
        turn(s(_, P), P).
        move(s(N, P), K, s(M, O)) :-
            most(rené, X), between(1, X, K), K =< N, M is N - K, other(P, O).
        other(rené, zoë). other(zoë, rené).").

% What opens the game file, and the file beside it. They say how many sticks may be taken.
layout(include, ":- include(part).", "most(rené, ~d).").
layout(include_in_a_wide_text, "% ♠\n:- include(part).", "most(rené, ~d).").
layout(encodings, ":- encoding(utf8).\n:- include(part).", ":- encoding(utf8).\nmost(rené, ~d).").
layout(consult, ":- [part].", ":- ensure_loaded(game).\nmost(rené, ~d).").
layout(module, ":- use_module(part).", ":- module(part, [most/2]).\nmost(rené, ~d).").
layout(module_with_an_encoding, ":- use_module(part, [limit/2 as most]).",
       ":- encoding(utf8).\n:- module(part, [limit/2]).\nlimit(rené, ~d).").
layout(initialization, ":- dynamic most/2.\n:- include(part).",
       ":- initialization(assertz(most(rené, ~d))).").
layout(expansion_in_user, ":- dynamic most/2.\n:- include(part).",
       "user:term_expansion(up_to(N), most(rené, N)).\nup_to(~d).").
layout(own_folder, ":- prolog_load_context(directory, D), working_directory(_, D).
                    most(_, X) :- read_file_to_terms('part.pl', [X], []).", "~d.").

write_game(Folder, Layout, Most) :-
    layout(Layout, Opening, Format),
    sticks(Sticks),
    atomic_list_concat([Opening, Sticks], "\n", Game),
    format(string(Part), Format, [Most]),
    directory_file_path(Folder, sticks, Inner),
    make_directory_path(Inner),
    forall(member(Name-Text, ['game.pl'-Game, 'part.pl'-Part]),
           ( directory_file_path(Inner, Name, File), write_file(File, Text) )).

json(Folder, Arguments, Result) :-
    parlour([game, '--json'|Arguments],
            [cwd(Folder), env(['XDG_CACHE_HOME'=Folder, 'LC_ALL'='C'])], Run),
    assertion(Run = _{status:0, out:_, err:_}),
    atom_json_dict(Run.out, Result, []).

% The plies that the game lasts, by a command that holds it and by one that asks other processes.
plies(Folder, Layout, Most, Plies) :-
    write_game(Folder, Layout, Most),
    json(Folder, [solve, 'sticks/game.pl'], Solution),
    json(Folder, [compare, 'sticks/game.pl', 'sticks/game.pl'], Columns),
    maplist(get_dict(plies), [Solution|Columns], Plies).

% The game includes a part, and each is saved in an Encoding after an Opening of its own.
saved_as(Encoding-Opening, PartEncoding-PartOpening, Run) :-
    sticks(Sticks),
    with_scratch_folder(
        Folder,
        ( forall(member(Name-Bytes-Texts,
                        [ 'game.pl'-Encoding-[Opening, ":- include(part).\n", Sticks],
                          'part.pl'-PartEncoding-[PartOpening, "most(rené, 4).\n"]
                        ]),
                 ( directory_file_path(Folder, Name, File),
                   setup_call_cleanup(open(File, write, Out, [encoding(Bytes)]),
                                      maplist(write(Out), Texts), close(Out))
                 )),
          parlour([game, solve, 'game.pl'], [cwd(Folder), env(['XDG_CACHE_HOME'=Folder])], Run)
        )).

:- begin_tests(loading).

test(a_mark_or_a_directive_names_the_encoding,
     forall(member(Game-Part, [ (utf16le-"\uFEFF")-(utf16le-"\uFEFF"), (utf8-"")-(utf8-"\uFEFF"),
                                (iso_latin_1-":- encoding(iso_latin_1).\n")-(iso_latin_1-""),
                                (utf8-"")-(iso_latin_1-":- encoding(iso_latin_1).\n")
                              ]))) :-
    saved_as(Game, Part, Run),
    assertion(Run.status-Run.err == 0-""),
    assertion(contains(Run.out, "rené wins")).

test(any_other_encoding_is_refused,
     forall(member(Game-Part-Why,
                   [ (iso_latin_1-"")-(utf8-"")-"game.pl is not UTF-8 text. Save it as UTF-8",
                     (utf8-"")-(iso_latin_1-"")-"part.pl is not UTF-8 text",
                     (utf16le-"")-(utf8-"")-"game.pl is not UTF-8 text",
                     (utf8-"")-(utf16be-"")-"part.pl is not UTF-8 text",
                     (utf8-"")-(utf16le-"\uFEFF")-"Save both as UTF-8",
                     (utf16le-"\uFEFF")-(utf8-"")-"Save both as UTF-8"
                   ]))) :-
    saved_as(Game, Part, Run),
    assertion(Run.status == 2),
    assertion(contains(Run.err, Why)).

test(each_file_counts_and_so_does_an_edit, forall(layout(Layout, _, _))) :-
    with_scratch_folder(Folder, maplist(plies(Folder, Layout), [4, 3], Plies)),
    assertion(Plies == [[5, 5, 5], [6, 6, 6]]).

test(an_error_names_the_file_that_has_it,
     forall(member(Layout-Place, [include-"part.pl, line 3", module-"part.pl, line 4"]))) :-
    with_scratch_folder(Folder,
                        ( write_game(Folder, Layout, 4),
                          directory_file_path(Folder, 'sticks/part.pl', Part),
                          open(Part, append, Out),
                          format(Out, "~n~nmost(a, 4)~n", []),
                          close(Out),
                          parlour([game, solve, 'sticks/game.pl'], [cwd(Folder)], Run)
                        )),
    assertion(Run.status == 2),
    assertion(contains(Run.err, Place)).

:- end_tests(loading).
