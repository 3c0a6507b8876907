:- module(save_state, [save_state/0]).

/** <module> Saves a state that the binary starts from

The arguments are a game, or none for all three, and the file. Start-up takes time in proportion to
the state's size, so it is kept small, and is not compressed.
*/

:- if(exists_source(library(json))).
:- use_module(library(json), []).
:- else.
:- use_module(library(http/json), []).
:- endif.
:- use_module(library(lists), [last/2, member/2]).
:- use_module(library(qsave), [qsave_program/2]).
:- use_module(library(zip), [zip_close/1, zip_open/4, zipper_members/2]).
:- use_module('../prolog/parlour/core/rules/calls', [name_in/2]).
:- use_module('../prolog/parlour/core/runtime/home', [parlour_module/1]).
:- use_module('../prolog/parlour/core/runtime/native', [built_table/2]).

:- if(current_prolog_flag(argv, [_, _])).
:- current_prolog_flag(argv, [Game, _]), create_prolog_flag(parlour_only_group, Game, []).
:- endif.
:- use_module('../prolog/parlour/terminal/main', []).

%!  save_state is det.

save_state :-
    current_prolog_flag(argv, Arguments),
    last(Arguments, File),
    ( Arguments = [File] -> delete_stale_tables ; true ),
    create_prolog_flag(parlour_saving, true, []),
    forall(clause(parlour_home:before_saving_state, Step), prepare(Step)),
    set_prolog_flag(parlour_saving, false),
    forget_how_files_were_loaded,
    forall(( current_module(Module), parlour_module(Module) ), drop_unused_imports(Module)),
    gather_imports,
    ( Arguments = [File] -> true ; forall(build_tool(Head), volatile(Head)) ),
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

% Only development tools read these.
forget_how_files_were_loaded :-
    retractall(system:'$load_context_module'(_, _, _)).

% Each import is restored by a directive of its own, and most of a whole-module import go unused.
drop_unused_imports(Module) :-
    findall(Name, named_by(Module, Name), Repeated),
    sort(Repeated, Names),
    findall(Name/Arity,
            ( current_predicate(Name, Module:Head),
              predicate_property(Module:Head, imported_from(From)),
              parlour_module(From),
              \+ predicate_property(Module:Head, exported),
              \+ memberchk(Name, Names),
              functor(Head, Name, Arity)
            ),
            Unused),
    forall(member(Indicator, Unused), abolish(Module:Indicator)).

% One directive restores those that are left sooner than one each.
gather_imports :-
    findall(Module-(From:Name/Arity),
            ( current_module(Module),
              parlour_module(Module),
              current_predicate(Name, Module:Head),
              predicate_property(Module:Head, imported_from(From)),
              \+ default_module(Module, From),
              \+ predicate_property(Module:Head, exported),
              functor(Head, Name, Arity)
            ),
            Imports),
    forall(member(Module-(_:Indicator), Imports), abolish(Module:Indicator)),
    fast_term_serialized(Imports, Packed),
    initialization(parlour_home:restore_imports(Packed), restore_state).

% Only a toplevel could have a use for these libraries, and it starts from the whole state.
build_tool(Module:Name/Arity) :-
    member(Module, [qsave, predicate_options, save_state]),
    current_predicate(Module:Name/Arity),
    functor(Head, Name, Arity),
    \+ predicate_property(Module:Head, imported_from(_)),
    \+ memberchk(Name, [restore_import, restore_prolog_flag]).

named_by(Module, Name) :-
    module_property(Module, file(File)),
    source_file(Owner:Head, File),
    clause(Owner:Head, Body),
    name_in(Head-Body, Name).
named_by(Module, Name) :-
    module_property(Module, file(File)),
    system:'$init_goal'(_, Goal, File:_),
    name_in(Goal, Name).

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
