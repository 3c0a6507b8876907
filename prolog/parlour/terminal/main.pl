:- module(parlour_main,
          [ main/0
          ]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module('../../parlour', []).
:- use_module('../analysis/compare', [note_if_idle/2]).
:- use_module('../core/errors', [error_text/2]).
:- use_module('../core/rules/fingerprint', [renew_generations/0]).
:- use_module('../core/games', [game/1, game/3]).
:- use_module('../core/runtime/home', [parlour_version/1]).
:- use_module('../core/runtime/native', [machine_funnel_signals/0]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/rules/rule_files', [load_rules/1]).
:- use_module('../core/runtime/settings', [obey_environment/0, with_settings/2]).
:- use_module('../game/process/worker', [work/0]).
:- autoload(parlour('game/rule_files'), [has_players/1]).
:- use_module(arguments, [argument_options/3, must_spare_inputs/2, parse_command_line/4]).
:- use_module(catalogue, [page/2, run_command/2, show_help/1, subcommand/2]).
:- use_module(prompt, [choose/3, dialogue/1]).
:- use_module(report, [report/2, reporting/3]).

/** <module> The `parlour` command
*/

%!  main is det.
%
%   Runs the command line and halts. After the engine's own arguments, the binary passes the
%   folder of the sources, then the user's.

main :-
    current_prolog_flag(os_argv, All),
    once(append(_, ['--', Sources|Words], All)),
    create_prolog_flag(parlour_sources, Sources, [type(atom)]),
    asserta(user:file_search_path(library, Sources)),
    renew_generations,
    ( stream_property(user_output, tty(true)) -> true ; set_stream(user_output, buffer(full)) ),
    forall(member(Signal, [int, term, hup]), on_signal(Signal, _, interrupt)),
    machine_funnel_signals,
    % A write past the limit on a file's size then fails like any other.
    on_signal(xfsz, _, ignore),
    (   catch(( obey(Words, Status), flush_output ), Error, failure(Error, Status))
    ->  halt(Status)
    ;   complain("the command failed without a reason, which is a fault in Parlour"),
        halt(2)
    ).

:- public interrupt/1.

% This must always throw, for the reason that core/runtime/threads.pl gives.
interrupt(Signal) :-
    current_signal(Signal, Number, _),
    throw(error(signal(Signal, Number), _)).

obey([game, '--worker'], 0) :-
    !,
    work.
obey(Words, Status) :-
    obey_environment,
    parse_command_line(Words, Path, Arguments, Options),
    ( memberchk(json(true), Options) -> Style = json ; Style = text ),
    reporting(Style, perform(Path, Arguments, Options), Status).

perform(Path, _, Options) :-
    memberchk(help(true), Options),
    !,
    show_help(Path).
perform(_, _, Options) :-
    memberchk(version(true), Options),
    !,
    parlour_version(Version),
    report(_{version:Version}, show_version).
perform(Path, Arguments, Flags) :-
    argument_options(Path, Arguments, Given),
    append(Given, Flags, Options),
    load_rule_files(Path, Flags),
    must_spare_inputs(Path, Options),
    with_settings(Options, start(Path, Options)).

show_version(_{version:Version}) :-
    format("parlour ~w~n", [Version]).

load_rule_files(Path, Options) :-
    reverse(Options, InOrder),
    Load = forall(( member(rules(File), InOrder), \+ for_game_file(Path, Options, File) ),
                  load_rules(File)),
    ( memberchk(format(_), Options) -> aside(Load) ; call(Load) ),
    (   Path = [Game|_],
        game(Game),
        memberchk(rules(File), Options)
    ->  note_if_idle(Game, File)
    ;   true
    ).

% Such a rule file is loaded with its game.
for_game_file([game|_], _, _).
for_game_file([Command], Options, File) :-
    memberchk(Command, [serve, site]),
    memberchk(game(_), Options),
    has_players(File).

start([], _) :-
    !,
    dialogue(menu).
start(Path, _) :-
    subcommand(Path, _),
    !,
    show_help(Path).
start([prolog], Options) :-
    !,
    run_command([prolog], Options).
start(Path, Options) :-
    dialogue(run_command(Path, Options)).

menu :-
    findall(Game-Label, game(Game, Label, _), Games, [quit-"Quit"]),
    repeat,
    format("~nParlour~n"),
    choose("Which game? ", Games, Game),
    (   Game == quit
    ->  !
    ;   dialogue(game_menu(Game)),
        fail
    ).

game_menu(Game) :-
    once(page([Game], Page)),
    _{title:Title, menu:Choices} :< Page,
    nl,
    (   Choices = [Command-_]
    ->  true
    ;   format("~w~n", [Title]),
        choose("Which one? ", Choices, Command),
        nl
    ),
    run_command([Game, Command], []).

% From SWI-Prolog 10 on, halt/1 is an exception too.
failure(unwind(halt(Status)), Status) :-
    !.
failure(error(signal(_, Number), _), Status) :-
    !,
    ( stream_property(user_error, tty(true)) -> nl(user_error) ; true ),
    Status is 128 + Number.
failure(error(io_error(write, _), context(_, 'Broken pipe')), 141) :-
    !.
failure(error(io_error(write, Stream), context(_, Cause)), 2) :-
    is_stream(Stream),
    stream_property(Stream, alias(user_output)),
    !,
    format(string(Text), "cannot write the output: ~w", [Cause]),
    complain(Text).
failure(Error, 2) :-
    error_text(Error, Text),
    complain(Text).

complain(Text) :-
    catch(flush_output, error(io_error(_, _), _), true),
    format(user_error, "parlour: ~w~n", [Text]).
