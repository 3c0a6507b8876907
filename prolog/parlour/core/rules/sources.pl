:- module(parlour_sources,
          [ noting_sources/2,           % +Program, :Load
            open_source/3,              % +File, +Text, -In
            program_file/3,             % ?Program, ?File, ?Hash
            program_directive/2,        % ?Program, ?Directive
            file_hash/2,                % +File, ?Hash
            users_file/1                % +File
          ]).
:- use_module('../runtime/home', [parlour_file/1]).
:- use_module('../io/reading', [read_text_file/2]).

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
    Listen = ( system:term_expansion(Term, Terms) :- parlour_sources:notice(Term, Terms) ),
    setup_call_cleanup(( asserta(reading(Program), Reading), assertz(Listen, Listening) ),
                       once(Load),
                       ( erase(Listening), erase(Reading) )).

:- public notice/2.

% The text is decoded already, so a directive that names its encoding is left out.
notice(Term, []) :-
    reading(Program),
    runs_while_loading(Term, Goal),
    source_location(File, _),
    users_file(File),
    prolog_load_context(module, Module),
    assertz(program_directive(Program, Module:Goal)),
    subsumes_term(encoding(_), Goal).

runs_while_loading((:- Goal), Found) => Found = Goal.
runs_while_loading((?- Goal), Found) => Found = Goal.
runs_while_loading((Head :- Body), Found) =>
    strip_module(Head, _, Plain),
    callable(Plain),
    functor(Plain, Name, _),
    memberchk(Name, [term_expansion, goal_expansion]),
    Found = Body.
runs_while_loading(_, _) => fail.

%!  open_source(+File:atom, +Text:string, -In:stream) is det.
%
%   Within noting_sources/2: notes that File has Text, and opens that for the loader.

open_source(File, Text, In) :-
    variant_sha1(Text, Hash),
    forall(( reading(Program), \+ program_file(Program, File, _) ),
           assertz(program_file(Program, File, Hash))),
    % include/1 needs both streams in one encoding. A byte-order mark makes each of them UTF-8.
    string_concat("\xFEFF\", Text, Marked),
    open_string(Marked, In),
    get_char(In, _).

:- multifile prolog:open_source_hook/3.

prolog:open_source_hook(File, In, _) :-
    reading(_),
    users_file(File),
    read_text_file(File, Text),
    open_source(File, Text, In),
    set_stream(In, file_name(File)).

%!  file_hash(+File:atom, ?Hash:atom) is semidet.
%
%   Of the text that File has now, or `unreadable`.

file_hash(File, Hash) :-
    (   exists_file(File),
        catch(read_text_file(File, Text), error(bad_input(_), _), fail)
    ->  variant_sha1(Text, Found)
    ;   Found = unreadable
    ),
    Hash = Found.

%!  users_file(+File:atom) is semidet.
%
%   File is neither SWI-Prolog's nor Parlour's.

users_file(File) :-
    \+ parlour_file(File),
    \+ ( current_prolog_flag(home, Home), atom_concat(Home, /, Folder),
         sub_atom(File, 0, _, _, Folder)
       ).
