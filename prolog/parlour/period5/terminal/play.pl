:- module(period5_play,
          [ play_game/1,                % +Options
            ask_move/4,                 % +History, +Prompt, +Words, -Reply
            offer_solution/2,           % +Game, +Levels
            period5_menu/1              % +Options
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, selectchk/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../analysis/best', [best/4]).
:- use_module('../../core/io/files', [must_be_replaceable/3]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../solve/history', [history_state/2, history_turn/2]).
:- use_module('../../terminal/view',
              [announce/2, choose_level/4, play_with_levels/4, say_undo/1, show_choice/1, think/4]).
:- use_module('../../terminal/prompt', [ask/4, at_terminal/0, choose/3, confirm/1]).
:- use_module('../analysis/levels', [period5_levels/1, ready_level/3]).
:- use_module('../analysis/solution', [period5_solve/2, period5_solved/1, solution/2]).
:- use_module('../interface', [game_of/2, steps/2]).
:- use_module('../kernel', [engine/2]).
:- use_module('../move_list', [coordinates_move/2, parse_coordinates/2, parse_move/2]).
:- use_module('../notation', [move_text/2, notation_options/1]).
:- use_module('../referee', [illegal/3, result_text/2, rows_advice/3]).
:- use_module('../rules_mark', [usual_rules/1]).
:- use_module('../saved_game', [looks_like_a_saved_game/1, period5_save_game/2]).
:- use_module('../setup', [history_options/2, with_history/3]).
:- use_module('../state', [state_fields/2]).
:- use_module(drawing, [show_position/1]).

/** <module> Games at the terminal, and the menu that asks who plays

This is Period 5's view for the play loop. Its data is the game's options.
*/

:- public ask_player/3, computer_move/4, forced_move/3, say/2, save_game/4.

%!  play_game(+Options:list) is det.
%
%   Plays the options' game between square(Who) and circle(Who), each `human` by default or a level.
%   save(File) keeps File up to date after every move.

play_game(Options) :-
    with_history(Options, History, play_from(History, Options)).

play_from(History, Options) :-
    game_of(History, Game),
    option(square(Square), Options, human),
    option(circle(Circle), Options, human),
    offer_solution(Game, [Square, Circle]),
    forall(( member(Level, [Square, Circle]), Level \== human ),
           ready_level(History, Level, _)),
    play_with_levels(Options, [square-Square, circle-Circle], History, Options).

%!  offer_solution(+Game, +Levels:list(atom)) is det.
%
%   If the perfect level lacks its solution and a person is there to ask, offers to build it.

offer_solution(game(Size, Board), Levels) :-
    Options = [size(Size), board(Board)],
    (   memberchk(perfect, Levels),
        at_terminal,
        engine(game(Size, Board), c(_, _)),
        \+ period5_solved(Options),
        ( Size =:= 5 -> Cost = "some minutes and under 700 MB of disk" ; Cost = "a moment" ),
        format("The perfect level needs the solution. Building it takes ~w, once.~n", [Cost]),
        confirm("Build it now?")
    ->  period5_solve(Options, _)
    ;   true
    ).

forced_move(_, History, pass) :-
    history_state(History, State),
    steps(State, [pass-_]).

computer_move(Options, Name, History, Move) :-
    ready_level(History, Name, Level),
    think(Level, History, Options, Move).

ask_player(_, History, Reply) :-
    movers_name(History, Name),
    string_concat(Name, " to move: ", Prompt),
    ask_move(History, Prompt, [hint, undo, moves, board, save(_)], Reply).

movers_name(History, Name) :-
    history_turn(History, Side),
    memberchk(Side-Name, [square-"Squares", circle-"Circles"]).

say(_, begun(History)) :-
    game_of(History, game(Size, _)),
    format("Period ~d. [S] is a square, (O) a circle and <C> the cube. Type help for more.~n",
           [Size]).
say(_, state(History)) :-
    show_position(History).
say(_, moved(Who, Move, Before, _)) :-
    Who \== human,
    movers_name(Before, Name),
    (   Who == forced
    ->  format("~w have no legal move, and pass.~n", [Name])
    ;   move_text(Move, Text),
        format("~w (~w) play ~w.~n", [Name, Who, Text])
    ).
say(_, Event) :-
    say_undo(Event).
say(_, saved(File)) :-
    ( notation_options([]) -> Rows = "" ; Rows = " --rows-from bottom" ),
    format("Saved. To go on later: parlour period5 play --resume ~w~w~n", [File, Rows]).
say(Options, asked(hint, History)) :-
    ( solution(History, _) -> Name = perfect ; Name = expert ),
    ready_level(History, Name, Level),
    best(Level, History, Options, Choice),
    format("Hint: "),
    show_choice(Choice).
say(_, asked(moves, History)) :-
    state_fields(History, State),
    get_dict(moves, State, Moves),
    atomic_list_concat(Moves, ' ', Text),
    format("Legal moves: ~w~n", [Text]).
say(_, ended(Why, History)) :-
    (   Why = max_plies(Limit)
    ->  format(string(Ending), "It is a draw: neither computer has won in ~D plies.", [Limit])
    ;   result_text(Why, Text),
        ( Why == repetition -> Start = "It is a draw" ; Start = "Game over" ),
        format(string(Ending), "~w: ~w.", [Start, Text])
    ),
    state_fields(History, State),
    announce(Ending, State).

save_game(Given, [square-Square, circle-Circle], History, File) :-
    must_be_replaceable(File, "a saved game", looks_like_a_saved_game),
    history_options(History, Game),
    notation_options(Notation),
    findall(Name, ( member(Name, [square_name(_), circle_name(_)]), option(Name, Given) ), Names),
    append([Game, Notation, Names], Options),
    period5_save_game(File, [square(Square), circle(Circle)|Options]).

%!  ask_move(+History, +Prompt:text, +Words:list, -Reply) is det.
%
%   Reply is value(Move) for a legal move, typed whole or a number at a time, or one of Words.

ask_move(History, Prompt, Words, Reply) :-
    game_of(History, Game),
    help_text(Game, Help),
    repeat,
    gather([], Prompt, [help(Help), words(Words)], Reply),
    (   Reply = value(Move),
        illegal(History, Move, Why)
    ->  rows_advice(prompt(History), Move, Advice),
        format("~w~w~n", [Why, Advice]),
        fail
    ;   !
    ).

help_text(Game, Help) :-
    (   usual_rules(Game)
    ->  Rules = "Slide one of your pieces, or\n\c
                 the cube, over empty cells. You win when your pieces and the cube are all in\n\c
                 different columns and on different colours."
    ;   Rules = "The rules have been changed:\nParlour says why a move is illegal."
    ),
    move_text(move(2-1, 1-1), Example),
    format(string(Help), "Type a move as two cells, such as ~w, or as four numbers: the row and \c
                          column\nof the piece, then the row and column it goes to. ~w",
           [Example, Rules]).

gather(Numbers, Prompt, Options, Reply) :-
    length(Numbers, Count),
    nth0(Count, [Prompt, "  from column: ", "  to row: ", "  to column: "], Question),
    ask(Question, move_or_part(Numbers), Options, Answer),
    (   Answer = value(part(More))
    ->  gather(More, Prompt, Options, Reply)
    ;   Reply = Answer
    ).

move_or_part(Earlier, Entry, Value) :-
    (   parse_coordinates(Entry, Typed),
        append(Earlier, Typed, Numbers),
        length(Numbers, Count),
        Count =< 4
    ->  ( coordinates_move(Numbers, Move) -> Value = Move ; Value = part(Numbers) )
    ;   parse_move(Entry, Value)
    ).

%!  period5_menu(+Options:list) is det.
%
%   Offers one game after another, inside a dialogue. Options are those of play_game/1.

period5_menu(Options) :-
    with_history(Options, _, true),
    suggest_native,
    findall(Key-Label, mode(Key, Label, _), Modes, [quit-"Quit"]),
    repeat,
    format("~nPeriod 5~n"),
    choose("Who plays? ", Modes, Mode),
    (   mode(Mode, _, Kinds)
    ->  maplist(seat, Kinds, [squares, circles], [Square, Circle]),
        catch(play_game([square(Square), circle(Circle)|Options]), error(bad_input(Why), _),
              format("~w~n", [Why])),
        fail
    ;   !
    ).

mode(pp, "Player against player", [human, human]).
mode(pc, "Player against computer", [human, computer]).
mode(cp, "Computer against player", [computer, human]).
mode(cc, "Computer against computer", [computer, computer]).

seat(human, _, human).
seat(computer, Side, Level) :-
    period5_levels(Levels),
    ( native_available -> Playable = Levels ; selectchk(perfect, Levels, Playable) ),
    format(string(Prompt), "Which level plays the ~w? ", [Side]),
    choose_level(Prompt, description, Playable, Level).

description(easy, "moves at random").
description(hard, "takes a win, and gathers colours").
description(expert, "searches ahead").
description(perfect, "plays from the solution").
