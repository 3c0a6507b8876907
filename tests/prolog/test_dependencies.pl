% Dependencies point one way: from a layer to those below it, and never in a circle.
:- use_module(library(filesex)).
:- use_module(library(plunit)).
:- use_module(library(prolog_xref)).
:- use_module(library(readutil)).
:- use_module('../../prolog/parlour/core/runtime/home', []).

:- prolog_load_context(directory, Here),
   absolute_file_name('../..', Root, [relative_to(Here)]),
   assertz(root(Root)).

game(Game) :-
    member(Game, [mastermind, period5, tempo, game]).

% The first that matches a path under prolog/parlour is the file's layer.
layer([core|_], core).
layer([compile|_], compile).
layer([solve|_], solve).
layer([analysis|_], analysis).
layer([web|_], web).
layer([operations], operations).
layer([terminal, File], command_line) :-
    memberchk(File, [main, arguments, catalogue, commands]).
layer([terminal|_], terminal).
layer([Game, terminal|_], terminal(Game)) :- game(Game).
layer([Game, Program], terminal(Game)) :- consulted(Game, Program).
layer([game], terminal(game)).                  % its library has play/0
layer([game, process, worker], terminal(game)).
layer([Game|_], game(Game)) :- game(Game).
layer(['..', parlour], library).

consulted(mastermind, File) :- memberchk(File, [codebreaker, codemaker, duel]).
consulted(period5, File) :- memberchk(File, [board, menu]).
consulted(tempo, File) :- memberchk(File, [game, study]).

above(compile, core).
above(solve, compile).
above(analysis, solve).
above(game(_), analysis).
above(operations, game(_)).
above(library, game(_)).
above(terminal, analysis).
above(terminal(Game), game(Game)).
above(terminal(_), terminal).
above(command_line, terminal(_)).
above(command_line, library).
above(command_line, web).
above(web, operations).

may_use(Layer, Layer).
may_use(terminal(_), operations).
may_use(Layer, Lower) :-
    above(Layer, Between),
    may_use(Between, Lower).

% Within a game, the solvers take and give terms, and leave text to the notation.
breach([Game, solver|_], [Game, notation|_]).
breach([mastermind, solver], Used) :-
    Used \== [mastermind, rules].
breach([Game, rules], _) :-
    game(Game).
breach(File, Used) :-
    once(layer(File, Layer)),
    once(layer(Used, Lower)),
    \+ may_use(Layer, Lower).

% A file uses those that it imports or autoloads, and those whose module it names in a goal.
prolog_uses(Uses) :-
    root(Root),
    directory_file_path(Root, prolog, Folder),
    findall(File, directory_member(Folder, File, [recursive(true), extensions([pl])]), Files),
    forall(member(File, Files), xref_source(File, [silent(true)])),
    findall(Name-UsedName,
            ( member(File, Files),
              (   xref_uses_file(File, _, Used)
              ;   xref_called(File, Module:_, _), atom(Module), xref_module(Used, Module)
              ),
              Used \== File,
              memberchk(Used, Files),
              maplist(steps(Folder/parlour), [File, Used], [Name, UsedName])
            ),
            Found),
    sort(Found, Uses).

steps(Folder/Below, File, Steps) :-
    atomic_list_concat([Folder, Below, ''], /, Base),
    relative_file_name(File, Base, Relative),
    ( file_name_extension(Path, pl, Relative) -> true ; Path = Relative ),
    atomic_list_concat(Steps, /, Path).

c_uses(Uses) :-
    root(Root),
    directory_file_path(Root, c, Folder),
    findall(Name-Used,
            ( directory_member(Folder, File, [recursive(true), extensions([c, h])]),
              steps(Root/c, File, Name),
              read_file_to_string(File, Text, []),
              split_string(Text, "\n", "", Lines),
              member(Line, Lines),
              split_string(Line, "\"", "", ["#include ", Header|_]),
              directory_file_path(Folder, Header, Included),
              steps(Root/c, Included, Used)
            ),
            Found),
    sort(Found, Uses).

c_may_use([Folder|_], [Folder|_]).
c_may_use([Folder|_], [support|_]) :- Folder \== checker.
c_may_use([Folder|_], _) :- memberchk(Folder, ['main.c', bridge]).
c_may_use([runtime|_], [graph|_]).
c_may_use([search|_], [Folder|_]) :- memberchk(Folder, [graph, runtime]).
c_may_use([mpi|_], [mastermind, cluster, 'link.h']).

% The uses that are left when files that use nothing, or that nothing uses, are taken away.
circular(Uses, Circular) :-
    include([File-Used]>>( memberchk(Used-_, Uses), memberchk(_-File, Uses) ), Uses, Left),
    ( Left == Uses -> Circular = Left ; circular(Left, Circular) ).

:- begin_tests(dependencies).

test(prolog_points_one_way, Breaches-Circular == []-[]) :-
    prolog_uses(Uses),
    assertion(memberchk([mastermind, solver]-[mastermind, rules], Uses)),
    assertion(memberchk([solve, graph]-[solve, plain, engine], Uses)),
    findall(File-Used, ( member(File-Used, Uses), once(breach(File, Used)) ), Breaches),
    circular(Uses, Circular).

test(c_points_one_way, Breaches-Circular == []-[]) :-
    c_uses(Uses),
    assertion(memberchk(['main.c']-[bridge, 'library.h'], Uses)),
    findall(File-Used, ( member(File-Used, Uses), \+ c_may_use(File, Used) ), Breaches),
    circular(Uses, Circular).

test(a_circle_is_found, Circular == [b-c, c-b]) :-
    circular([a-b, b-c, c-b, c-d], Circular).

test(a_breach_is_found, forall(member(File-Used, [ [core, errors]-[tempo, rules],
                                                   [tempo, setup]-[period5, rules],
                                                   [web, server]-[terminal, prompt]
                                                 ]))) :-
    once(breach(File, Used)).

:- end_tests(dependencies).
