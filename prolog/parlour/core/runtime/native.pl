:- module(parlour_native,
          [ native_available/0,
            native_predicates/1,        % :Indicators
            must_have_library/1,        % +What
            built_table/2,              % +Name, -File
            machine_cpu_levels/1,       % -Levels
            machine_cores/1,            % -Cores
            machine_free_memory/1,      % -Bytes
            machine_funnel_signals/0,
            copy_permissions/2,         % +Model, +File
            live_handles/1,             % -Count
            sync_file/1                 % +File
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../errors', [bad_input/2]).
:- use_module(home, [prolog_folder/1]).
:- use_module(progress, []).

/** <module> Finding the C library

The binary has the foreign predicates built in. Plain `swipl` loads them from parlour4pl.so, in the
folder `$PARLOUR_NATIVE` if that is set (`off` for none), and otherwise wherever it was built or
installed.
*/

:- meta_predicate native_predicates(:).

:- dynamic loaded_from/1.
:- volatile loaded_from/1.

%!  native_available is semidet.

native_available :-
    current_predicate(machine_cores/1),
    predicate_property(machine_cores(_), foreign).

library_folder(Folder) :-
    getenv('PARLOUR_NATIVE', Chosen),
    !,
    Chosen \== off,
    Folder = Chosen.
library_folder(Folder) :-
    prolog_folder(Sources),
    current_prolog_flag(arch, Architecture),
    member(Place, ['..'/build, '..', '..'/lib/Architecture]),
    absolute_file_name(Place, Folder, [relative_to(Sources)]).

load_library :-
    \+ native_available,
    current_prolog_flag(open_shared_object, true),
    library_folder(Folder),
    current_prolog_flag(shared_object_extension, Extension),
    atomic_list_concat([Folder, '/parlour4pl.', Extension], File),
    exists_file(File),
    catch(open_shared_object(File, Library), Error, ( print_message(warning, Error), fail )),
    !,
    call_shared_object_function(Library, install_parlour),
    assertz(loaded_from(Folder)).
load_library.

:- load_library.

%!  built_table(+Name:atom, -File:atom) is det.
%
%   Where the build puts the table of that name, if it makes one: beside the C code.

built_table(Name, File) :-
    (   loaded_from(Folder)
    ->  true
    ;   current_prolog_flag(executable, Binary),
        file_directory_name(Binary, Folder)
    ),
    atomic_list_concat([Folder, tables, Name], /, File).

%!  native_predicates(:Indicators:list) is det.
%
%   Declares the foreign predicates of the calling module. Without the C library, each throws an
%   error that says how to get it.

native_predicates(Module:Indicators) :-
    (   native_available
    ->  true
    ;   forall(member(Name/Arity, Indicators), define_missing(Module, Name, Arity))
    ).

define_missing(Module, Name, Arity) :-
    functor(Head, Name, Arity),
    retractall(Module:Head),
    assertz(Module:(Head :- parlour_native:missing_library)).

missing_library :-
    must_have_library("This").

%!  must_have_library(+What:text) is det.
%
%   @error bad_input without the C library, which says how to get it. What begins the sentence.

must_have_library(What) :-
    (   native_available
    ->  true
    ;   current_prolog_flag(emscripten, true)
    ->  bad_input("~w needs Parlour's C library, which a browser cannot run.", [What])
    ;   bad_input("~w needs Parlour's C library. Build it with ./run, then start again.", [What])
    ).

%!  machine_cpu_levels(-Levels:list(atom)) is det.
%!  machine_cores(-Cores:positive_integer) is det.
%!  machine_free_memory(-Bytes:nonneg) is det.
%!  machine_funnel_signals is det.
%
%   The last is described in c/support/signals.h.

:- native_predicates([ machine_cpu_levels/1, machine_cores/1, machine_live_handles/1,
                       machine_free_memory/1, machine_sync_file/1, machine_copy_permissions/2,
                       machine_funnel_signals/0
                     ]).

%!  live_handles(-Count:nonneg) is det.
%
%   How many C objects the garbage collector has yet to free.

live_handles(Count) :-
    machine_live_handles(Count).

%!  sync_file(+File:text) is det.
%
%   Waits until File, or a folder, is on the disk, if the C library is there to ask.

sync_file(File) :-
    ( native_available -> machine_sync_file(File) ; true ).

%!  copy_permissions(+Model:text, +File:text) is det.
%
%   File gets the permissions of Model, as far as the system has such things.

copy_permissions(Model, File) :-
    (   native_available
    ->  machine_copy_permissions(Model, File)
    ;   catch(copy_mode(Model, File), error(_, _), true)
    ).

% library(filesex) can set a mode, but does not export the predicate that reads one.
copy_mode(Model, File) :-
    use_module(library(filesex), []),
    module_property(Module, file(Source)),
    file_base_name(Source, 'filesex.pl'),
    !,
    Module:file_mode_(Model, Mode),
    Permissions is Mode /\ 0o777,
    Module:chmod(File, Permissions).
