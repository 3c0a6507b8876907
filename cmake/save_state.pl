:- module(save_state, [save_state/0]).

/** <module> Saves the state that the binary starts from
*/

:- if(exists_source(library(json))).
:- use_module(library(json), []).
:- else.
:- use_module(library(http/json), []).
:- endif.
:- use_module(library(lists), [member/2]).
:- use_module(library(qsave), [qsave_program/2]).
:- use_module(library(zip), [zip_close/1, zip_open/4, zipper_members/2]).
:- use_module('../prolog/parlour/core/runtime/native', [built_table/2]).
:- use_module('../prolog/parlour/terminal/main', []).

%!  save_state is det.
%
%   The file is the argument of the command line.

save_state :-
    current_prolog_flag(argv, [File]),
    delete_stale_tables,
    create_prolog_flag(parlour_saving, true, []),
    forall(clause(parlour_home:before_saving_state, Step), prepare(Step)),
    set_prolog_flag(parlour_saving, false),
    atom_concat(File, '.zip', Compressed),
    % With autoload(true), users' files could no longer autoload.
    qsave_program(Compressed, [ goal(parlour_main:main), toplevel(prolog), init_file(none),
                                autoload(false), stand_alone(false), class(development)
                              ]),
    copy_uncompressed(Compressed, File),
    delete_file(Compressed).

% A rule book with a mistake in it must still build: the command that meets the mistake explains it.
prepare(Step) :-
    ignore(catch(parlour_home:Step, error(_, _), true)).

delete_stale_tables :-
    built_table('', Tables),
    directory_files(Tables, Stale),
    forall(( member(Name, Stale), built_table(Name, Table), exists_file(Table) ),
           delete_file(Table)).

% qsave_program/2 always compresses, which costs every command a tenth of its start-up.
copy_uncompressed(From, To) :-
    zip_open(From, read, Reader, []),
    zip_open(To, write, Writer, []),
    zipper_members(Reader, Names),
    forall(member(Name, Names), copy_member(Name, Reader, Writer)),
    zip_close(Writer),
    zip_close(Reader).

copy_member(Name, Reader, Writer) :-
    zipper_goto(Reader, file(Name)),
    zipper_open_current(Reader, In, [type(binary), release(false)]),
    zipper_open_new_file_in_zip(Writer, Name, Out, [method(store)]),
    copy_stream_data(In, Out),
    close(Out),
    close(In).
