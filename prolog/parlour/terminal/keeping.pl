:- module(parlour_keeping,
          [ must_not_be_loaded/1,       % +File
            keeping_earlier/2           % +File, :Save
          ]).
:- autoload(library(filesex), [copy_file/2]).
:- autoload(library(readutil), [read_file_to_string/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/files', [must_be_writable/1, replace_atomically/2]).
:- use_module('../core/runtime/native', [copy_permissions/2]).

/** <module> Keeping a user's files from being overwritten
*/

:- meta_predicate keeping_earlier(+, 0).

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

%!  keeping_earlier(+File:text, :Save) is semidet.
%
%   Calls Save, which replaces File. What File held is kept beside it under a name with a number, as
%   in `game.1.txt`, unless it is empty or stays the same.

keeping_earlier(File, Save) :-
    must_be_writable(File),
    must_not_be_loaded(File),
    (   size_file(File, 0)
    ->  once(Save)
    ;   free_name(File, Copy),
        replace_atomically(Copy, copy_bytes(File)),
        call_cleanup(once(Save), settle(File, Copy))
    ).

settle(File, Copy) :-
    (   file_bytes(File, Bytes), file_bytes(Copy, Bytes)
    ->  delete_file(Copy)
    ;   format("The earlier game in ~w is now in ~w.~n", [File, Copy])
    ).

free_name(File, Name) :-
    file_name_extension(Stem, Extension, File),
    between(1, inf, Number),
    (   Extension == ''
    ->  atomic_list_concat([File, Number], '.', Name)
    ;   atomic_list_concat([Stem, Number, Extension], '.', Name)
    ),
    \+ access_file(Name, exist),
    \+ read_link(Name, _, _),
    !.

% The permissions come first, so that a private game is never open to others.
copy_bytes(From, To) :-
    setup_call_cleanup(open(To, write, Out), copy_permissions(From, To), close(Out)),
    copy_file(From, To).

file_bytes(File, Bytes) :-
    read_file_to_string(File, Bytes, [encoding(octet), bom(false)]).
