% No command loses what a file held before.
:- use_module(library(plunit)).
:- use_module(library(filesex)).
:- use_module(library(readutil)).
:- use_module('../support/programs').
:- use_module('../../prolog/parlour/core/io/json').

% Calls Goal in a scratch folder that holds Files, as Name-Text, or Name-link(Target).
among(Files, Goal) :-
    with_scratch_folder(Folder,
                        setup_call_cleanup(working_directory(Before, Folder),
                                           ( maplist(put_file, Files), Goal ),
                                           working_directory(_, Before))).

put_file(Name-Content) :-
    file_directory_name(Name, Folder),
    make_directory_path(Folder),
    (   Content = link(Target) -> link_file(Target, Name, symbolic)
    ;   Content = hard_link(Target) -> link_file(Target, Name, hard)
    ;   write_file(Name, Content)
    ).

text_of(File, Text) :- read_file_to_string(File, Text, []).
holds(File, Part) :- text_of(File, Text), contains(Text, Part).

files_in(Folder, Names) :-
    directory_files(Folder, All),
    subtract(All, ['.', '..'], Unsorted),
    msort(Unsorted, Names).

mode_of(File, Mode) :-
    run_program(path(find), [File, '-printf', '%m'], [], Run),
    get_dict(out, Run, Mode).

plays(Arguments, Lines, Run) :-
    parlour([period5, play, '--square', human, '--circle', human|Arguments], [input(Lines)], Run),
    assertion(_{status:0, err:""} :< Run).

% Each way of playing, with Prolog's writer alone too.
saves_by_typing(binary, Lines, Run) :-
    plays([], Lines, Run).
saves_by_typing(swipl, Lines, Run) :-
    working_directory(Here, Here),
    consulted(['prolog/parlour/period5/menu.pl'],
              [input(["play.", "1. 1."|Lines]), native(false), cwd(Here)], Run).

rule("mastermind:valid_code([First|_]) :- First \\== 0.\n").

solve(Arguments, [mastermind, solve, '--pegs', '2', '--symbols', '3'|Arguments]).

cache(Arguments, Result) :-
    absolute_file_name(cache, Base),
    parlour([cache, '--json'|Arguments], [env(['XDG_CACHE_HOME'=Base])], Run),
    assertion(_{status:0, err:""} :< Run),
    get_dict(out, Run, Text),
    text_json(Text, Result).

kinds(Result, Kinds) :-
    get_dict(files, Result, Files),
    maplist(get_dict(kind), Files, All),
    msort(All, Kinds).

:- begin_tests(earlier_games).

test(each_is_kept_under_a_name_of_its_own) :-
    among([], ( plays(['--save', 'g.txt'], ["a2a1"], _),
                text_of('g.txt', First),
                plays(['--save', './g.txt'], ["d5d4"], Run),
                says(Run, "The earlier game in ./g.txt is now in ./g.1.txt."),
                text_of('g.txt', Second),
                plays(['--save', 'g.txt'], [], _),
                assertion(text_of('g.1.txt', First)),
                assertion(text_of('g.2.txt', Second)),
                assertion(First \== Second)
              )).

test(no_copy_is_made_where_nothing_is_lost) :-
    among(['g.txt'-"", again-link('g.txt')],
          ( plays(['--save', 'g.txt'], [], _),
            plays(['--save', 'g.txt'], ["a2a1", "save", "save again"], _),
            plays(['--resume', again, '--save', 'g.txt'], ["b1c1"], _),
            assertion(holds('g.txt', "a2a1 b1c1")),
            assertion(files_in('.', [again, 'g.txt']))
          )).

test(a_typed_save_keeps_the_game_its_link_and_permissions, forall(member(Way, [binary, swipl]))) :-
    among(['a/b/game'-"d5d4\n", 'a/b/link'-link('../b/game'), short-link('a/b')],
          ( chmod('a/b/game', 0o640),
            saves_by_typing(Way, ["save short/link", "a2a1", "save short/link"], Run),
            says(Run, "is now in short/link.1."),
            assertion(text_of('a/b/link.1', "d5d4\n")),
            assertion(holds('a/b/game', "a2a1")),
            assertion(files_in('a/b', [game, link, 'link.1'])),
            forall(member(File, ['a/b/game', 'a/b/link.1']), assertion(mode_of(File, "640")))
          )).

test(so_is_a_game_of_a_game_file) :-
    project_file('examples/games/noughts_and_crosses.pl', Example),
    text_of(Example, Rules),
    Play = [game, play, 'o.pl', '--save', g],
    among(['o.pl'-Rules],
          ( parlour(Play, [input(["5"])], _),
            text_of(g, First),
            parlour(Play, [input(["save o.pl"])], Run),
            says(Run, "The earlier game in g is now in g.1."),
            says(Run, "cannot write o.pl"),
            assertion(text_of('g.1', First)),
            refused([game, play, 'o.pl', '--save', './o.pl'], "the same file"),
            assertion(text_of('o.pl', Rules))
          )).

test(a_refused_save_leaves_no_copy) :-
    among([essay-"Dear reader,\n"],
          ( refused([period5, play, '--circle', easy, '--save', essay], "not a saved game"),
            assertion(files_in('.', [essay]))
          )).

:- end_tests(earlier_games).

:- begin_tests(inputs).

test(are_not_overwritten,
     forall(member(Arguments, [ ['--rules', 'r.pl', '--out', 'r.pl'],
                                ['--out', 'sub/../r.pl', '--rules', './r.pl'],
                                ['--rules', 'r.pl', '--rules', 'main.pl', '--out', soft],
                                ['--rules', soft, '--out', hard],
                                ['--rules', 'r.pl', '--checkpoint', 'r.pl'],
                                ['--cost', 'r.pl', '--out', 'r.pl'],
                                ['--rules', 'main.pl', '--out', 'r.pl'],
                                ['--checkpoint', new, '--out', 'sub/../new'],
                                ['--checkpoint', dangling, '--out', new]
                              ]))) :-
    rule(Rule),
    solve(Arguments, Command),
    among([ 'r.pl'-Rule, 'main.pl'-":- ensure_loaded(r).\ntempo:winner(_, _, fish).\n",
            'sub/x'-"", soft-link('r.pl'),
            hard-hard_link('r.pl'), dangling-link(new)
          ],
          ( parlour(Command, Run),
            _{status:Status, err:Why} :< Run,
            assertion(Status == 2),
            assertion(( contains(Why, "the same file") ; contains(Why, "has loaded") )),
            assertion(text_of('r.pl', Rule)),
            assertion(\+ exists_file(new))
          )).

test(nor_is_a_list_of_words, forall(member(Option, ['--secrets', '--guesses']))) :-
    among([a-"cat\ndog\n", b-"cat\ndog\n"],
          refused([mastermind, solve, '--secrets', a, Option, b, '--out', b], "the same file")).

test(deep_json_is_refused_by_its_limit) :-
    format(string(Brackets), "~*c", [5 000 000, 0'[]),
    among([deep-Brackets], refused([mastermind, verify, deep], "limit of 100,000 levels")).

test(another_file_is_replaced) :-
    rule(Rule),
    solve(['--rules', 'r.pl', '--out', 'sub/r.pl'], Command),
    among(['r.pl'-Rule, 'sub/r.pl'-Rule],
          ( parlour(Command, _), assertion(holds('sub/r.pl', "parlour-mastermind-strategy")) )).

test(a_certificate_replaces_only_a_certificate) :-
    Solve = [mastermind, solve, '--pegs', 2, '--symbols', 3, '--certificate'],
    among([notes-"mine"],
          ( append(Solve, [notes], Slip),
            refused(Slip, "is not a certificate"),
            assertion(text_of(notes, "mine")),
            append(Solve, [proof], Sound),
            forall(between(1, 2, _), ( parlour(Sound, Run), assertion(get_dict(status, Run, 0)) ))
          )).

test(a_limit_on_the_size_of_files_is_a_write_that_fails,
     forall(member(Command, [ "mastermind solve --out tree.json", "tempo sweep --json >out",
                              "mastermind solve --strategy optimal --certificate proof",
                              "tempo sweep --format csv >out"
                            ]))) :-
    binary(Binary),
    string_concat("ulimit -f 1; exec \"$0\" ", Command, Script),
    among([], run_program(path(bash), ['-c', Script, Binary], [], Run)),
    assertion(Run.status == 2),
    assertion(contains(Run.err, "cannot write")).

test(the_folder_is_synced_after_the_rename, forall(member(Option, ['--out', '--checkpoint']))) :-
    solve(['--strategy', optimal, Option, 'sub/file'], Command),
    binary(Binary),
    among(['sub/x'-""],
          ( run_program(path(strace), ['-fye', 'trace=/^rename,fsync', Binary|Command], [], Run),
            get_dict(err, Run, Calls),
            once(sub_string(Calls, Renamed, _, _, "\"sub/file\"")),
            assertion(( sub_string(Calls, Synced, _, _, "/sub>"), Synced > Renamed ))
          )).

:- end_tests(inputs).

:- begin_tests(cache).

test(only_its_own_files_are_listed_and_cleared) :-
    Hash = '0123456789abcdef0123456789abcdef01234567',
    findall(File-"12345",
            ( member(Format, [ "tempo-~w.table", "mastermind-~w.table", "~w.graph",
                               "period4-0123456789abcdef.solution~i", "~w.graph.12-1.partial",
                               "period5-0123456789abcdef.solution.part~i",
                               "notes.table~i", "~w.graph.bak", "kept/~w.graph"
                             ]),
              format(atom(File), "cache/parlour/~@", [format(Format, [Hash])])
            ),
            Files),
    atomic_list_concat(['cache/parlour/', Hash, '.graph.12-1.partial'], Abandoned),
    atom_concat(Hash, '.graph.bak', Backup),
    among(Files,
          ( set_time_file(Abandoned, _, [modified(1000)]),
            cache([], Listed),
            kinds(Listed, ["solution", "solution", "table", "table", "unfinished", "unfinished"]),
            assertion(get_dict(bytes, Listed, 30)),
            cache([clear, '--kind', table], Tables),
            assertion(kinds(Tables, ["table", "table"])),
            cache([clear], Rest),
            assertion(_{bytes:15, in_use:1} :< Rest),
            assertion(files_in('cache/parlour', [ Backup, kept, 'notes.table',
                                                  'period5-0123456789abcdef.solution.part' ]))
          )).

test(all_that_commands_leave_is_cleared) :-
    project_file('examples/mastermind/marked_pegs.pl', Marks),
    project_file('examples/games/noughts_and_crosses.pl', Game),
    among([],
          ( absolute_file_name(cache, Base),
            Environment = env(['XDG_CACHE_HOME'=Base]),
            forall(member(Command, [ [tempo, odds, '--fish', '3'], [period5, solve, '--size', '4'],
                                     [game, solve, Game],
                                     [mastermind, solve, '--pegs', '3', '--rules', Marks] ]),
                   parlour(Command, [Environment], _)),
            parlour([cache], [Environment], Listing),
            says(Listing, "period5     solution"),
            parlour([cache, clear], [Environment], Clearing),
            says(Clearing, "Deleted "),
            assertion(files_in('cache/parlour', []))
          )).

test(a_relative_xdg_cache_home_is_ignored) :-
    parlour([cache], [env(['XDG_CACHE_HOME'=relative, 'HOME'='/no/home'])], Run),
    says(Run, "0 files (0 bytes) in /no/home/.cache/parlour.").

:- end_tests(cache).
