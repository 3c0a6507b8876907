% A program in a real terminal, by way of tmux.
:- module(test_terminal,
          [ in_terminal/2,              % +Command, +Steps
            shell_quoted/2              % +Text, -Quoted
          ]).
:- use_module(programs).

% Runs a line of shell, which may say `parlour` and `swipl`, and then each step: type(Text) with
% Enter, keys(Names), see(Text) on the screen, see_styled(Text) or lack_styled(Text) among its
% escape codes, or lack(Text) in the screen and its scrollback. The screen shows "exit N" once the
% command has ended.
in_terminal(Command, Steps) :-
    with_scratch_folder(Folder, in_folder(Folder, Command, Steps)).

in_folder(Folder, Command, Steps) :-
    directory_file_path(Folder, socket, Socket),
    binary(Binary),
    current_prolog_flag(executable, Swipl),
    maplist(file_directory_name, [Binary, Swipl], [Build, Bin]),
    Script = "PATH=$0:$1:$PATH; trap : INT; eval \"$2\"; echo \"exit $?\"; read -r",
    setup_call_cleanup(
        tmux(Socket, [ 'new-session', '-d', '-x', 100, '-y', 60, '-c', Folder,
                       env, '-u', 'NO_COLOR', bash, '-c', Script, Build, Bin, Command ], _),
        maplist(step(Socket), Steps),
        tmux(Socket, ['kill-server'], _)).

tmux(Socket, Arguments, Output) :-
    run_program(path(tmux), ['-S', Socket, '-f', '/dev/null'|Arguments], [], Run),
    Output = Run.out.

step(Socket, type(Text)) :-
    tmux(Socket, ['send-keys', '-l', Text], _),
    step(Socket, keys(['Enter'])).
step(Socket, keys(Names)) :-
    tmux(Socket, ['send-keys'|Names], _).
step(Socket, see(Text)) :-
    await(Socket, '-pJ', Text).
step(Socket, see_styled(Text)) :-
    await(Socket, '-pe', Text).
step(Socket, lack(Text)) :-
    tmux(Socket, ['capture-pane', '-pJ', '-S', -], Screen),
    assertion(\+ contains(Screen, Text)).
step(Socket, lack_styled(Text)) :-
    tmux(Socket, ['capture-pane', '-pe'], Screen),
    assertion(\+ contains(Screen, Text)).

await(Socket, Flags, Text) :-
    between(1, 200, Try),
    tmux(Socket, ['capture-pane', Flags], Screen),
    (   contains(Screen, Text)
    ->  !
    ;   Try == 200
    ->  throw(never_seen(Text, Screen))
    ;   sleep(0.1),
        fail
    ).

shell_quoted(Text, Quoted) :-
    atomic_list_concat(Parts, '\'', Text),
    atomic_list_concat(Parts, '\'\\\'\'', Inner),
    atomic_list_concat(['\'', Inner, '\''], Quoted).
