:- module(parlour_files,
          [ write_atomically/2,         % +File, :Write
            replace_atomically/2,       % +File, :Create
            replace_unsynced/2,         % +File, :Create
            must_be_writable/1,         % +File
            must_be_replaceable/3,      % +File, +Kind, :IsOfKind
            cache_folder/1,             % -Folder
            home_folder/1,              % -Folder
            cache_file/2,               % +Name, -File
            make_cache_folder/0,
            must_not_be_loaded/1        % +File
          ]).
:- autoload(library(filesex), [make_directory_path/1]).
:- use_module('../errors', [bad_input/2]).
:- use_module('../runtime/native', [copy_permissions/2, sync_file/1]).

/** <module> Files that are written whole or not at all
*/

:- meta_predicate
    write_atomically(+, 1),
    replace_atomically(+, 1),
    replace_unsynced(+, 1),
    replace(+, 1, 1),
    must_be_replaceable(+, +, 1).

%!  write_atomically(+File:text, :Write) is semidet.
%
%   File gets what call(Write, Stream) writes, in UTF-8. If that fails, throws or is killed, File
%   stays as it was. It keeps its permissions, and symbolic links still lead to it. A device or a
%   pipe, such as /dev/stdout, is simply written to.
%
%   @error bad_input if File cannot be written.

write_atomically(File, Write) :-
    (   access_file(File, exist), \+ exists_file(File), \+ exists_directory(File)
    ->  explaining_faults(File, write_stream(Write, File))
    ;   replace_atomically(File, write_stream(Write))
    ).

write_stream(Write, File) :-
    setup_call_cleanup(open(File, write, Out, [encoding(utf8)]),
                       ( once(call(Write, Out)), flush_output(Out) ),
                       close(Out, [force(true)])).

%!  replace_atomically(+File:text, :Create) is semidet.
%!  replace_unsynced(+File:text, :Create) is semidet.
%
%   As write_atomically/2, but call(Create, Temporary) writes the file by its name. That
%   file may exist, and is then empty. The second does not wait for the disk, so a power cut may
%   damage the file. It is for one that has checksums and can be made again.

replace_atomically(File, Create) :-
    replace(File, Create, sync_file).

replace_unsynced(File, Create) :-
    replace(File, Create, leave_unsynced).

leave_unsynced(_).

replace(File, Create, Sync) :-
    must_be_writable(File),
    behind_links(40, File, Target),
    current_prolog_flag(pid, Process),
    thread_self(Self),
    thread_property(Self, id(Thread)),
    format(atom(Temporary), "~w.~d-~d.partial", [Target, Process, Thread]),
    call_cleanup(explaining_faults(File, create_and_rename(Create, Sync, Temporary, Target)),
                 ( exists_file(Temporary) -> delete_file(Temporary) ; true )).

% The target that read_link/3 offers is wrong where `..` follows a link to a folder.
behind_links(Most, File, Target) :-
    (   read_link(File, Link, _)
    ->  ( Most > 0 -> true ; bad_input("cannot write ~w: its links go round in a circle", [File]) ),
        file_directory_name(File, Folder),
        (   is_absolute_file_name(Link)
        ->  Next = Link
        ;   atomic_list_concat([Folder, Link], /, Next)
        ),
        Left is Most - 1,
        behind_links(Left, Next, Target)
    ;   Target = File
    ).

% The permissions come first, so that a private file is never open to others.
create_and_rename(Create, Sync, Temporary, Target) :-
    (   exists_file(Target)
    ->  open(Temporary, write, Empty),
        close(Empty),
        copy_permissions(Target, Temporary)
    ;   true
    ),
    once(call(Create, Temporary)),
    call(Sync, Temporary),
    rename_file(Temporary, Target),
    file_directory_name(Target, Folder),
    % The file is in place by now, even if its folder cannot be read or synced.
    catch(call(Sync, Folder), error(io_error(_, _), _), true).

explaining_faults(File, Goal) :-
    catch(Goal, error(Formal, Context), explain_fault(File, Formal, Context)).

explain_fault(File, Formal, context(_, Cause)) :-
    file_fault(Formal),
    atomic(Cause),
    !,
    bad_input("cannot write ~w: ~w", [File, Cause]).
explain_fault(File, signal(xfsz, _), _) :-
    !,
    bad_input("cannot write ~w: File too large", [File]).
explain_fault(_, Formal, Context) :-
    throw(error(Formal, Context)).

file_fault(io_error(_, _)).
file_fault(permission_error(_, _, _)).
file_fault(existence_error(Kind, _)) :- Kind \== procedure.
file_fault(representation_error(max_path_length)).
file_fault(system_error).

%!  must_be_replaceable(+File:text, +Kind:text, :IsOfKind) is det.
%
%   A slip of the fingers must not replace an essay with a game.
%
%   @error bad_input if File holds something, and call(IsOfKind, File) fails.

must_be_replaceable(File, Kind, IsOfKind) :-
    (   exists_file(File),
        \+ size_file(File, 0),
        \+ call(IsOfKind, File)
    ->  bad_input("cannot write ~w: it exists, and is not ~w", [File, Kind])
    ;   true
    ).

%!  must_not_be_loaded(+File:text) is det.
%
%   @error bad_input if File is a Prolog file in use: a rule file, a game file, or one they load.

must_not_be_loaded(File) :-
    (   exists_file(File),
        source_file(Source),
        ( Loaded = Source ; source_file_property(Source, includes(Loaded, _)) ),
        same_file(File, Loaded)
    ->  bad_input("cannot write ~w: it is a Prolog file that this command has loaded", [File])
    ;   true
    ).

%!  must_be_writable(+File:text) is det.
%
%   Call this before long work whose result goes to File.
%
%   @error bad_input if File plainly cannot be written.

must_be_writable(File) :-
    (   obstacle(File, Obstacle)
    ->  bad_input("cannot write ~w: ~w", [File, Obstacle])
    ;   true
    ).

obstacle(File, "the name is empty") :-
    atom_length(File, 0).
obstacle(File, "it is a folder") :-
    exists_directory(File).
obstacle(File, Obstacle) :-
    file_directory_name(File, Folder),
    \+ exists_directory(Folder),
    format(string(Obstacle), "there is no folder ~w", [Folder]).
obstacle(File, "it is read-only, or its folder is") :-
    \+ access_file(File, write).

%!  cache_file(+Name:text, -File:atom) is det.
%
%   Where the cached file of that name belongs. The folder need not exist.

cache_file(Name, File) :-
    cache_folder(Folder),
    atomic_list_concat([Folder, Name], /, File).

%!  cache_folder(-Folder:atom) is det.

cache_folder(Folder) :-
    (   % The XDG specification has a relative path ignored.
        folder_in('XDG_CACHE_HOME', Base), is_absolute_file_name(Base)
    ->  true
    ;   current_prolog_flag(windows, true), folder_in('LOCALAPPDATA', Base)
    ->  true
    ;   home_folder(Home)
    ->  atom_concat(Home, '/.cache', Base)
    ;   Base = '.cache'
    ),
    atom_concat(Base, '/parlour', Folder).

%!  home_folder(-Folder:atom) is semidet.

home_folder(Folder) :-
    once(( folder_in('HOME', Folder) ; folder_in('USERPROFILE', Folder) )).

folder_in(Variable, Folder) :-
    getenv(Variable, Name),
    Name \== '',
    prolog_to_os_filename(Folder, Name).

%!  make_cache_folder is det.
%
%   @error bad_input if the folder cannot be made. Work that can do without it should go on.

make_cache_folder :-
    cache_folder(Folder),
    explaining_faults(Folder, make_directory_path(Folder)).
