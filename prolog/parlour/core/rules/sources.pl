:- module(parlour_sources,
          [ noting_sources/2,           % +Program, :Load
            note_source/2,              % +File, +In
            program_file/3,             % ?Program, ?File, ?Hash
            program_directive/2,        % ?Program, ?Directive
            file_hash/2,                % +File, ?Hash
            users_file/1                % +File
          ]).
:- use_module('../errors', [bad_input/2]).
:- use_module('../runtime/home', [parlour_file/1]).
:- use_module('../io/reading', [must_be_text/3, open_text/2, with_text/3]).

/** <module> What a user's program was made from: the text of its files, and their directives

Clauses alone do not say what a program does, since a directive may set a flag, declare an operator
or read data. A program is known by the path of the file that loaded the others.
*/

:- meta_predicate noting_sources(+, 0).

:- dynamic program_file/3, program_directive/2.
:- thread_local reading/1.              % Program

%!  noting_sources(+Program:atom, :Load) is semidet.
%!  program_file(?Program:atom, ?File:atom, ?Hash:atom) is nondet.
%!  program_directive(?Program:atom, ?Directive:callable) is nondet.
%
%   Calls Load once, and notes each file that it reads and each goal that it runs, as `Module:Goal`.

noting_sources(Program, Load) :-
    retractall(program_file(Program, _, _)),
    retractall(program_directive(Program, _)),
    % As the last clause, it does not see a directive that an earlier one takes out.
    Listen = ( system:term_expansion(Term, _) :- parlour_sources:notice(Term), fail ),
    setup_call_cleanup(( asserta(reading(Program), Reading), assertz(Listen, Listening) ),
                       once(Load),
                       ( erase(Listening), erase(Reading) )).

:- public notice/1.

notice(Term) :-
    reading(Program),
    runs_while_loading(Term, Goal),
    source_location(File, _),
    users_file(File),
    prolog_load_context(module, Module),
    assertz(program_directive(Program, Module:Goal)).

runs_while_loading((:- Goal), Found) => Found = Goal.
runs_while_loading((?- Goal), Found) => Found = Goal.
runs_while_loading((Head :- Body), Found) =>
    strip_module(Head, _, Plain),
    callable(Plain),
    functor(Plain, Name, _),
    memberchk(Name, [term_expansion, goal_expansion]),
    Found = Body.
runs_while_loading(_, _) => fail.

%!  note_source(+File:atom, +In:stream) is det.
%
%   Within noting_sources/2: notes the text of File, which the loader is about to read from In.

note_source(File, In) :-
    stream_hash(File, In, Hash),
    forall(( reading(Program), \+ program_file(Program, File, _) ),
           assertz(program_file(Program, File, Hash))).

% The bytes are hashed, since a directive may yet name their encoding. They stay in the stream.
stream_hash(File, In, Hash) :-
    stream_property(In, encoding(Encoding)),
    set_stream(In, encoding(octet)),
    peek_string(In, 0x4000001, Bytes),
    set_stream(In, encoding(Encoding)),
    string_length(Bytes, Size),
    ( Encoding == utf8 -> must_be_text(File, Size, Bytes) ; must_be_text(File, Size, "") ),
    (   sub_string(Bytes, _, _, _, "\r"), \+ sub_string(Bytes, _, _, _, "\n")
    ->  bad_input("~w ends its lines with CR alone, so a comment would never end. Save it with \c
                   Unix or Windows line endings.", [File])
    ;   variant_sha1(Encoding-Bytes, Hash)
    ).

:- multifile prolog:open_source_hook/3.

prolog:open_source_hook(File, In, Options) :-
    reading(_),
    users_file(File),
    open_text(File, In),
    catch(( must_share_encoding(File, In, Options), note_source(File, In) ), Error,
          ( close(In), throw(Error) )).

% include/1 reads a file in the encoding of the one that includes it, whatever its own mark says.
must_share_encoding(File, In, Options) :-
    (   memberchk(encoding(Forced), Options),
        \+ stream_property(In, encoding(Forced)),
        ( stream_property(In, bom(true)) ; memberchk(Forced, [utf16le, utf16be]) )
    ->  bad_input("~w and the file that includes it differ in encoding. Save both as UTF-8.",
                  [File])
    ;   true
    ).

%!  file_hash(+File:atom, ?Hash:atom) is semidet.
%
%   Of the text that File has now, or `unreadable`.

file_hash(File, Hash) :-
    (   exists_file(File),
        catch(with_text(File, In, stream_hash(File, In, Found)), error(bad_input(_), _), fail)
    ->  Hash = Found
    ;   Hash = unreadable
    ).

%!  users_file(+File:atom) is semidet.
%
%   File is neither SWI-Prolog's nor Parlour's.

users_file(File) :-
    \+ parlour_file(File),
    \+ ( current_prolog_flag(home, Home), atom_concat(Home, /, Folder),
         sub_atom(File, 0, _, _, Folder)
       ).
