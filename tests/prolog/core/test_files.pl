:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/io/files').
:- use_module('../../../prolog/parlour/core/io/reading').
:- use_module('../../support/programs').

saved_as(Encoding, Mark, Text, Goal) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'a b.txt', File),
                          setup_call_cleanup(open(File, write, Out, [encoding(Encoding)]),
                                             format(Out, "~s~w", [Mark, Text]),
                                             close(Out)),
                          call(Goal, File)
                        )).

left_alone(Write, File) :-
    catch(\+ write_atomically(File, Write), stop, true),
    assertion(read_text_file(File, "old")),
    file_directory_name(File, Folder),
    directory_files(Folder, Entries),
    assertion(length(Entries, 3)).

write_then(Goal, Out) :- write(Out, "new"), flush_output(Out), call(Goal).

through_a_link(File) :-
    atom_concat(File, '.link', Link),
    link_file(File, Link, symbolic),
    write_atomically(Link, write_then(true)),
    assertion(read_text_file(File, "new")).

:- begin_tests(files).

test(a_failed_write_changes_nothing, forall(member(Fault, [fail, throw(stop)]))) :-
    saved_as(utf8, [], "old", left_alone(write_then(Fault))).

test(a_link_stays_a_link) :- saved_as(utf8, [], "old", through_a_link).
test(full_disk, [condition(access_file('/dev/full', exist)), error(bad_input(_))]) :-
    write_atomically('/dev/full', write_then(true)).
test(no_folder, error(bad_input(_))) :- write_atomically('/no/such/file', write_then(true)).

:- end_tests(files).
