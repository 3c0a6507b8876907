% Loads files and runs check/0 on them, with a few checks of our own.
:- module(check_file, [check_file/0]).
:- use_module(library(apply)).
:- use_module(library(check)).
:- use_module(library(lists)).
:- use_module(library(readutil)).

check_file :-
    current_prolog_flag(argv, Names),
    % Imported into user, a module's exports would hide another's missing imports.
    load_files(user:Names, [if(not_loaded), imports([])]),
    % An import left to the autoloader costs the binary more than its whole start-up.
    forall(( member(Name, Names), product(Name) ), set_prolog_flag(autoload, explicit)),
    check,
    set_prolog_flag(autoload, true),
    maplist(check_source, Names).

product(Name) :-
    sub_atom(Name, 0, _, _, 'prolog/').

check_source(Name) :-
    absolute_file_name(Name, File),
    read_file_to_string(File, Source, [encoding(utf8)]),
    split_string(Source, "\n", "", Lines),
    forall(( nth1(Number, Lines, Line), string_length(Line, Length), Length > 100 ),
           print_message(warning, format("~w:~d: longer than 100 columns", [Name, Number]))),
    forall(( nth1(Number, Lines, Line), unquoted_path(Line) ),
           print_message(warning, format("~w:~d: put the path in quotes", [Name, Number]))),
    forall(undocumented(Name, File, Lines, Indicator),
           print_message(warning, format("~w: ~q has no %! line", [Name, Indicator]))).

% SWI-Prolog remembers what terminal/play meant the first time, whichever folder asks next.
unquoted_path(Line) :-
    split_string(Line, "(,)", "", [Directive, Path|_]),
    memberchk(Directive, [":- use_module", ":- reexport", ":- autoload"]),
    sub_string(Path, _, _, _, "/"),
    \+ string_concat("'", _, Path).

undocumented(Name, File, Lines, Predicate/Arity) :-
    product(Name),
    source_file_property(File, module(Module)),
    module_property(Module, exports(Exports)),
    member(Predicate/Arity, Exports),
    functor(Head, Predicate, Arity),
    \+ predicate_property(Module:Head, imported_from(_)),
    format(string(Start), "%!  ~w", [Predicate]),
    \+ ( member(Line, Lines), string_concat(Start, _, Line) ).
