:- module(site_folder,
          [ must_be_site_or_empty/1,    % +Folder
            replace_site/3              % +New, +Folder, -Count
          ]).
:- use_module(library(filesex),
              [copy_file/2, directory_file_path/3, directory_member/3, make_directory_path/1]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module(library(sha), [hash_atom/2, sha_hash/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/files', [replace_unsynced/2, write_atomically/2]).
:- use_module('../../core/io/reading', [read_text_file/2]).

/** <module> Putting a site in a folder, and losing nothing that Parlour did not write

The folder has a list of the site's files, each with its SHA-1. A file is replaced or deleted only
if it is on that list and unchanged. So .git, CNAME and the like stay as they are.
*/

list_name('parlour-site.txt').
first_line("Parlour site 1").

%!  must_be_site_or_empty(+Folder:atom) is det.
%
%   Hidden files do not count, so an empty clone will do.
%
%   @error bad_input if Folder holds anything else, or a file of its site has been edited.

must_be_site_or_empty(Folder) :-
    (   Folder == ''
    ->  bad_input("cannot write the site: the folder's name is empty.", [])
    ;   exists_directory(Folder)
    ->  written(Folder, Written),
        directory_files(Folder, Names),
        (   Written == [], member(Name, Names), \+ sub_atom(Name, 0, _, _, '.')
        ->  bad_input("cannot write the site: ~w has other files, such as ~w. Name a new or empty \c
                       folder, or a site that this command wrote.", [Folder, Name])
        ;   forall(member(Path-_, Written), must_be_ours(Folder, Written, Path))
        )
    ;   access_file(Folder, exist)
    ->  bad_input("cannot write the site: ~w is not a folder.", [Folder])
    ;   true
    ).

must_be_ours(Folder, Known, Path) :-
    directory_file_path(Folder, Path, File),
    (   linked(Folder, File)
    ->  bad_input("cannot write the site: ~w is reached by a symbolic link.", [File])
    ;   access_file(File, exist), \+ ( file_hash(File, Hash), memberchk(Path-Hash, Known) )
    ->  bad_input("cannot write the site: ~w is not as this command wrote it, and would be lost. \c
                   Move it away.", [File])
    ;   true
    ).

linked(Folder, File) :-
    \+ same_file(File, Folder),
    (   read_link(File, _, _)
    ->  true
    ;   file_directory_name(File, Outer), Outer \== File, linked(Folder, Outer)
    ).

file_hash(File, Hash) :-
    exists_file(File),
    read_file_to_string(File, Bytes, [encoding(octet), bom(false), newline(posix)]),
    sha_hash(Bytes, Digest, [encoding(octet)]),
    hash_atom(Digest, Hash).

% Path-Hash for each line of the list. A path that leaves the folder is not one that Parlour wrote.
written(Folder, Written) :-
    list_file(Folder, List),
    (   exists_file(List),
        read_text_file(List, Text),
        first_line(First),
        split_string(Text, "\n", "\r", [First|Lines])
    ->  findall(Path-Hash,
                ( member(Line, Lines),
                  sub_atom(Line, 0, 40, _, Hash),
                  sub_atom(Line, 42, _, 0, Path),
                  split_string(Path, "/", "", Parts),
                  \+ ( member(Part, ["", ".."]), memberchk(Part, Parts) )
                ),
                Written)
    ;   Written = []
    ).

list_file(Folder, File) :-
    list_name(Name),
    directory_file_path(Folder, Name, File).

%!  replace_site(+New:atom, +Folder:atom, -Count:positive_integer) is det.
%
%   Folder gets the Count files of the folder New, in place of any earlier site's. Meanwhile the
%   list has both, so a run that is interrupted can be repeated.

replace_site(New, Folder, Count) :-
    must_be_site_or_empty(Folder),
    atom_concat(New, /, Prefix),
    findall(Path-Hash,
            ( directory_member(New, File, [recursive(true)]),
              file_hash(File, Hash),
              atom_concat(Prefix, Path, File)
            ),
            Unsorted),
    sort(Unsorted, Files),
    length(Files, Count),
    make_folder(Folder),
    written(Folder, Old),
    append(Old, Files, Both),
    forall(member(Path-_, Files), must_be_ours(Folder, Both, Path)),
    write_list(Folder, Both),
    forall(member(Path-_, Files), copy_into(New, Folder, Path)),
    forall(( member(Path-_, Old), \+ memberchk(Path-_, Files),
             directory_file_path(Folder, Path, Stale), exists_file(Stale)
           ),
           delete_file(Stale)),
    write_list(Folder, Files).

make_folder(Folder) :-
    catch(make_directory_path(Folder), error(_, context(_, Cause)),
          bad_input("cannot make the folder ~w: ~w", [Folder, Cause])).

copy_into(New, Folder, Path) :-
    directory_file_path(New, Path, From),
    directory_file_path(Folder, Path, To),
    file_directory_name(To, Within),
    make_folder(Within),
    replace_unsynced(To, copy_file(From)).

write_list(Folder, Files) :-
    list_file(Folder, List),
    write_atomically(List, write_lines(Files)).

write_lines(Files, Out) :-
    first_line(First),
    format(Out, "~w~n", [First]),
    forall(member(Path-Hash, Files), format(Out, "~w  ~w~n", [Hash, Path])).
