:- module(game_file,
          [ game_module/2,              % +Source, -Module
            game_file/2,                % ?Module, ?File
            given_path/2,               % +Given, -File
            is_edited/1,                % +File
            game_name/2,                % +Module, -Name
            game_comment/3,             % +Module, +Options, -Text
            game_version/3,             % +Module, +Options, -Version
            game_new/1,                 % +File
            load_apart/3                % +Module, +File, +Options
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/examples', [file_or_example/3]).
:- use_module('../core/io/files', [write_atomically/2]).
:- use_module('../core/runtime/home', [prolog_folder/1]).
:- use_module('../core/io/reading', [copy_text/2]).
:- use_module('../core/rules/rule_changes', [opening_comment/2]).
:- use_module('../core/rules/rule_files', [load_program/3]).
:- use_module('../core/rules/sources', [file_hash/2, program_file/3, users_file/1]).
:- use_module('../core/io/text', [listed/3]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module(description, [filled_comment/4]).

/** <module> Loading a game file

A file gets a module that sees prelude.pl and nothing of `user`, so its predicates may have any
name. A file that two modules consult is loaded a second time, under a name that includes the
module's. A process holds one game file: process/apart.pl gives each its own.
*/

:- dynamic
    game_file/2,
    left_folder/1,                      % the working directory that the game has moved from
    part/3.                             % Module of the game, Module:File, Name as loaded
:- thread_local loading/1.              % Module of the game

%!  game_file(?Module:atom, ?File:atom) is nondet.
%
%   The game file that this process has loaded.

%!  game_module(+Source, -Module:atom) is det.
%
%   Source is `user`, module(Name), the name of an example, or a file, which is loaded again once
%   it has changed.
%
%   @error bad_input if it cannot be loaded, or lacks one of the four predicates of a game.

game_module(Source, Module) :-
    must_be(ground, Source),
    (   Source == user
    ->  Module = user
    ;   Source = module(Name)
    ->  Module = Name
    ;   must_be(text, Source),
        given_path(Source, Known),
        ( game_file(_, Known) -> Given = Source ; file_or_example(game, Source, Given) ),
        given_path(Given, File),
        with_mutex(game_file, loaded(File, Given, Module))
    ),
    must_be_game(Module).

%!  given_path(+Given:text, -File:atom) is det.
%
%   File is absolute, and as the user meant it, even if the game has changed the working directory.

given_path(Given, File) :-
    findall(relative_to(Folder), left_folder(Folder), Options),
    absolute_file_name(Given, File, Options).

loaded(File, Given, Module) :-
    (   game_file(Loaded, File), \+ is_edited(File)
    ->  Module = Loaded
    ;   variant_sha1(File, Hash),
        atom_concat(game_, Hash, Own),
        retractall(game_file(_, _)),
        forall(part(Earlier, _, _), forget(Earlier)),
        working_directory(Before, Before),
        as_game(Own, load_apart(Own, Given, [])),
        ( working_directory(After, After), After == Before -> true ; assertz(left_folder(Before)) ),
        (   part(Own, Own:File, Name), source_file_property(Name, module(Declared))
        ->  Module = Declared
        ;   Module = Own
        ),
        print_as_alone(Module),
        assertz(game_file(Module, File))
    ).

% Printing takes its operators and portray/1 from `user`, where a game run alone has them.
print_as_alone(Module) :-
    forall(( current_op(Priority, Type, Module:Name), \+ current_op(_, _, system:Name) ),
           op(Priority, Type, user:Name)),
    forall(game_defines(Module, portray/1),
           assertz(( user:portray(Term) :- Module:portray(Term) ))).

%!  is_edited(+File:atom) is semidet.
%
%   The text of the game file, or of one that it loaded, has changed since.

is_edited(File) :-
    program_file(File, Part, Hash),
    \+ file_hash(Part, Hash),
    !.

forget(Module) :-
    forall(retract(part(Module, _, Loaded)), unload_file(Loaded)),
    forall(( current_predicate(_, Module:Head),
             predicate_property(Module:Head, dynamic),
             \+ predicate_property(Module:Head, imported_from(_))
           ),
           retractall(Module:Head)).

%!  load_apart(+Module:atom, +File:text, +Options:list) is det.
%
%   Loads File into Module, with the Options of load_files/2.

load_apart(Module, File, Options) :-
    (   import_module(Module, user), \+ import_module(Module, game_prelude)
    ->  set_module(Module:base(game_prelude))
    ;   true
    ),
    (   loading(Game)
    ->  load_part(Game, Module, File, Options)
    ;   atom_concat(project_, Module, Game),
        forget(Game),
        as_game(Game, load_part(Game, Module, File, Options))
    ).

as_game(Game, Load) :-
    setup_call_cleanup(asserta(loading(Game), Loading), Load, erase(Loading)).

load_part(Game, Module, File, Options) :-
    absolute_file_name(File, Path),
    (   part(Game, Module:Path, _)
    ->  true
    ;   ( source_file(Path) -> format(atom(Loaded), "~w#~w", [Path, Module]) ; Loaded = Path ),
        assertz(part(Game, Module:Path, Loaded)),
        load_program(File, Module:Loaded, Options)
    ).

:- multifile user:prolog_load_file/2.

user:prolog_load_file(Module:Spec, Options) :-
    loading(Game),
    \+ memberchk(stream(_), Options),
    \+ memberchk(must_be_module(true), Options),
    \+ ( compound(Spec), compound_name_arity(Spec, _, 1) ),     % such as library(lists)
    import_module(Module, game_prelude),
    absolute_file_name(Spec, File, [file_type(prolog), access(read), file_errors(fail)]),
    users_file(File),
    load_part(Game, Module, File, []).

must_be_game(Module) :-
    findall(Indicator,
            ( member(Indicator, [start/1, result/2, turn/2, move/3]),
              \+ game_defines(Module, Indicator),
              \+ ( Indicator == start/1, game_defines(Module, start/2) )
            ),
            Missing),
    listed(Missing, or, Listed),
    (   Missing == []
    ->  true
    ;   game_file(Module, File)
    ->  file_base_name(File, Name),
        bad_input("~w does not define ~w. A game has start/1 (or start/2), result/2, turn/2 and \c
                   move/3; parlour game new FILE writes one to start from.", [Name, Listed])
    ;   bad_input("Consult a game file first: nothing here defines ~w.", [Listed])
    ).

%!  game_name(+Module:atom, -Name:string) is det.
%
%   The name of its file, without the folder and the extension.

game_name(Module, Name) :-
    (   source(Module, File)
    ->  file_base_name(File, Base),
        file_name_extension(Stem, _, Base),
        atom_string(Stem, Name)
    ;   Name = "game"
    ).

source(Module, File) :-
    ( game_file(Module, File) -> true ; predicate_property(Module:move(_, _, _), file(File)) ).

%!  game_comment(+Module:atom, +Options:list, -Text:string) is det.
%
%   The comment with which its file opens, where people say the rules, with the settings filled in.

game_comment(Module, Options, Text) :-
    ( source(Module, File) -> opening_comment(File, Comment) ; Comment = "" ),
    filled_comment(Module, Options, Comment, Text).

%!  game_version(+Module:atom, +Options:list, -Version:string) is det.
%
%   Version changes with the text of any file that the game or a rules(File) has loaded, and with
%   each set(Given).

game_version(Module, Options, Version) :-
    findall(Part,
            (   ( game_file(Module, File) ; member(rules(File), Options) ),
                program_file(File, _, Part)
            ;   member(set(Part), Options)
            ),
            Parts),
    variant_sha1(Parts, Hash),
    sub_string(Hash, 0, 12, _, Version).

%!  game_new(+File:text) is det.
%
%   Writes a small working game to start from.
%
%   @error bad_input if File exists.

game_new(File) :-
    must_be(text, File),
    (   ( exists_file(File) ; read_link(File, _, _) )
    ->  bad_input("cannot write ~w: it exists already. Choose another name.", [File])
    ;   prolog_folder(Folder),
        atom_concat(Folder, '/parlour/game/template.txt', Template),
        write_atomically(File, copy_text(Template))
    ).
