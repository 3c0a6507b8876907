% --checkpoint, --memory, --width and mpirun.
:- use_module(library(plunit)).
:- use_module(library(filesex)).
:- use_module(library(process)).
:- use_module(library(readutil)).
:- use_module('../../support/json').
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../support/programs').
:- use_module('../../support/ranks').

solve(Arguments, [mastermind, solve, '--strategy', optimal, '--json'|Arguments]).

% It takes a few seconds on one core.
long_solve(File, Words) :-
    solve(['--pegs', 4, '--symbols', 9, '--threads', 1, '--checkpoint', File], Words).

proves(Run, Total) :-
    assertion(Run.status-Run.err == 0-""),
    atom_json_dict(Run.out, Result, []),
    assertion(_{total:Total, lower_bound:Total, proven:true} :< Result).

in_scratch(File, Goal) :-
    with_scratch_folder(Folder, ( directory_file_path(Folder, 'search.checkpoint', File), Goal )).

with_sample(File, Goal) :-
    project_file('tests/samples/mastermind/version-1.checkpoint', Sample),
    in_scratch(File, ( copy_file(Sample, File), Goal )).

content(File, Bytes) :-
    read_file_to_codes(File, Bytes, [type(binary)]).

refused_and_kept(File, Arguments, Part) :-
    content(File, Before),
    solve(['--checkpoint', File|Arguments], Words),
    refused(Words, Part),
    assertion(content(File, Before)).

appears(File) :-
    between(1, 6000, _),
    ( exists_file(File) -> ! ; sleep(0.01), fail ).

:- begin_tests(checkpoints).

test(a_killed_search_resumes) :-
    in_scratch(File,
               ( binary(Binary),
                 long_solve(File, Words),
                 process_create(Binary, Words, [stdout(null), process(Process)]),
                 call_cleanup(appears(File), process_kill(Process, kill)),
                 process_wait(Process, Ending),
                 assertion(Ending == killed(9)),
                 parlour(Words, Run),
                 proves(Run, 34666)
               )).

test(version_1_of_an_unfinished_search_resumes) :-
    with_sample(File, ( solve(['--variant', classic, '--checkpoint', File], Words),
                        parlour(Words, Run),
                        proves(Run, 5625)
                      )).

test(another_search_is_refused,
     forall(member(Arguments-Part,
                   [ ['--symbols', 5]-"another game", ['--no-repeats']-"another game",
                     ['--first', 1122]-"other options", ['--max-guesses', 5]-"other options",
                     ['--consistent']-"other options", ['--width', 2]-"other options"
                   ]))) :-
    with_sample(File, refused_and_kept(File, ['--variant', classic|Arguments], Part)).

test(other_rules_are_refused, forall(member(Name, [exact_only, marked_pegs]))) :-
    format(atom(Relative), "examples/mastermind/~w.pl", [Name]),
    project_file(Relative, Rules),
    with_sample(File,
                refused_and_kept(File, ['--variant', classic, '--rules', Rules], "other rules")).

test(other_files_are_left_alone) :-
    in_scratch(File, ( write_file(File, "My notes\n"),
                       refused_and_kept(File, [], "is not a checkpoint"),
                       write_file(File, "Parlour Mastermind checkpoint\n"),
                       refused_and_kept(File, [], "is damaged"),
                       write_file(File, "Parlour Mastermind checkpoint\n9999"),
                       refused_and_kept(File, [], "a later Parlour"),
                       refused_and_kept(File, ['--out', File], "cannot be the same file")
                     )).

test(only_a_plain_file_will_do) :-
    in_scratch(File, ( file_directory_name(File, Folder),
                       refused([mastermind, solve, '--checkpoint', Folder], "it is a folder"),
                       directory_file_path(File, inside, Nowhere),
                       refused([mastermind, solve, '--checkpoint', Nowhere], "there is no folder"),
                       process_create(path(mkfifo), [File], []),
                       refused([mastermind, solve, '--checkpoint', File], "is not a checkpoint")
                     )).

test(a_link_stays_a_link) :-
    in_scratch(File, ( atom_concat(File, '.link', Link),
                       link_file(File, Link, symbolic),
                       mastermind_solve([pegs(2), symbols(3)], [checkpoint(Link)], _),
                       assertion(read_link(Link, File, _)),
                       assertion(exists_file(File))
                     )).

test(the_library_takes_both_options) :-
    in_scratch(File, ( mastermind_solve(classic, [checkpoint(File), memory(1), time(0)], First),
                       assertion(get_dict(proven, First, false)),
                       mastermind_solve(classic, [checkpoint(File), memory(1)], Resumed),
                       mastermind_solve(classic, [strategy(optimal)], Whole),
                       assertion(Resumed =@= Whole)
                     )).

test(only_the_optimal_search_takes_them, forall(member(Flag, ['--checkpoint', '--memory']))) :-
    refused([mastermind, solve, '--strategy', parts, Flag, 1], "the optimal strategy alone").

:- end_tests(checkpoints).

:- begin_tests(width).

test(a_narrow_strategy_is_sound_and_not_proven) :-
    mastermind_solve(classic, [width(3)], Strategy),
    assertion(_{strategy:"optimal", width:3, proven:false} :< Strategy),
    assertion(( Strategy.lower_bound =< 5625, 5625 < Strategy.total )),
    mastermind_verify(Strategy, Report),
    assertion(Report.valid == true).

% Knuth's strategy keeps to five guesses, and this narrow one does not.
test(finding_none_proves_nothing) :-
    parlour([mastermind, solve, '--variant', classic, '--width', 1, '--max-guesses', 5], Run),
    assertion(Run.status == 1),
    says(Run, "No strategy was found that finishes within 5 guesses, but the search tried").

:- end_tests(width).

% Each rank leaves its process id in a file named File.Rank.
start_ranks(Ranks, File, Words, Process) :-
    binary(Binary),
    mpi_environment(Environment),
    process_create(path(mpirun),
                   [ '-n', Ranks, sh, '-c', 'echo $$ >"$0.$OMPI_COMM_WORLD_RANK"; exec "$@"',
                     File, Binary | Words
                   ],
                   [ environment(Environment), stdin(null), stdout(null), stderr(null),
                     process(Process)
                   ]).

kill_rank(File, Rank) :-
    atomic_list_concat([File, Rank], '.', Note),
    read_file_to_string(Note, Text, []),
    split_string(Text, "", "\n", [Digits]),
    number_string(Process, Digits),
    process_kill(Process, kill).

:- begin_tests(ranks, [condition(mpi_is_built)]).

test(ranks_print_once_what_one_process_prints) :-
    Words = [mastermind, solve, '--variant', bulls, '--strategy', optimal, '--format', tree],
    parlour(Words, Alone),
    parlour_on_ranks(3, Words, Together),
    assertion(Together.status-Together.err == 0-""),
    assertion(Together.out == Alone.out).

test(a_rank_is_killed_and_the_job_resumes, forall(member(Killed-Ranks, [1-3, 0-1]))) :-
    in_scratch(File,
               ( long_solve(File, Words),
                 start_ranks(2, File, Words, Job),
                 call_cleanup(appears(File), kill_rank(File, Killed)),
                 process_wait(Job, Ending),
                 assertion(Ending \== exit(0)),
                 parlour_on_ranks(Ranks, Words, Run),
                 proves(Run, 34666)
               )).

test(a_refusal_ends_every_rank) :-
    with_sample(File, ( solve(['--checkpoint', File], Words),
                        parlour_on_ranks(2, Words, Run)
                      )),
    assertion(Run.status-Run.out == 2-""),
    assertion(contains(Run.err, "another game")).

test(other_strategies_run_on_one_rank) :-
    parlour_on_ranks(2, [mastermind, solve, '--strategy', parts, '--json'], Run),
    parlour([mastermind, solve, '--strategy', parts, '--json'], Alone),
    assertion(Run.out == Alone.out),
    assertion(contains(Run.err, "only the optimal search")).

:- end_tests(ranks).

:- begin_tests(without_mpi).

test(a_build_without_it_says_so) :-
    binary(Binary),
    file_directory_name(Binary, Build),
    with_scratch_folder(Folder,
                        ( forall(member(Name, ['parlour.state', prolog]),
                                 ( directory_file_path(Build, Name, From),
                                   directory_file_path(Folder, Name, To),
                                   link_file(From, To, symbolic)
                                 )),
                          directory_file_path(Folder, parlour, Copy),
                          copy_file(Binary, Copy),
                          chmod(Copy, +x),
                          solve([], Words),
                          Launch = ['OMPI_COMM_WORLD_SIZE'=2, 'OMPI_COMM_WORLD_RANK'=0],
                          run_program(Copy, Words, [env(Launch)], Run)
                        )),
    assertion(Run.status == 2),
    assertion(contains(Run.err, "built without MPI")).

:- end_tests(without_mpi).
