:- module(period5_play,
          [ play_game/1,                % +Options
            offer_solution/1,           % +Options
            period5_menu/1,             % +Options
            quiz/2                      % +Options, +Puzzle
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, selectchk/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/io/files', [must_be_replaceable/3]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../core/runtime/native', [native_available/0]).
:- use_module('../../solve/history', [history_turn/2, open_moves/2]).
:- use_module('../../terminal/view',
              [announce/2, choose_level/4, play_with_levels/4, say_undo/1, show_choice/1, think/4]).
:- use_module('../../terminal/prompt', [ask/4, at_terminal/0, choose/3, confirm/1]).
:- use_module('../../period5',
              [ period5_analyse/2, period5_best/3, period5_levels/1, period5_puzzle_answer/3,
                period5_solve/2, period5_solved/1
              ]).
:- use_module('../analysis/levels', [ready_level/3]).
:- use_module('../analysis/solution', [solution/2]).
:- use_module('../interface', [game_of/2]).
:- use_module('../kernel', [engine/2]).
:- use_module('../move_list', [coordinates_move/2, parse_coordinates/2, parse_move/2]).
:- use_module('../notation', [move_text/2, notation_options/1]).
:- use_module('../referee', [illegal/3, result_text/2, rows_advice/3, side_text/2]).
:- use_module('../saved_game', [looks_like_a_saved_game/1, period5_save_game/2]).
:- use_module('../setup', [history_options/2, options_game/2, options_history/2, with_history/3]).
:- use_module('../state', [state_fields/2]).
:- use_module('../tables', [usual_rules/1]).
:- use_module(drawing, [show_position/1]).

/** <module> Games and puzzles at the terminal, and the menu that asks who plays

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
    option(square(Square), Options, human),
    option(circle(Circle), Options, human),
    offer_solution(Options),
    forall(( member(Level, [Square, Circle]), Level \== human ),
           ready_level(History, Level, _)),
    play_with_levels(Options, [square-Square, circle-Circle], History, Options).

%!  offer_solution(+Options:list) is det.
%
%   If Options ask for the perfect level, which lacks its solution, and a person is there to ask,
%   offers to build it.

offer_solution(Given) :-
    options_game(Given, game(Size, Board)),
    Options = [size(Size), board(Board)],
    (   once(( member(Seat, [level(perfect), square(perfect), circle(perfect)]),
               option(Seat, Given)
             )),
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
    open_moves(History, [pass]).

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
    history_options(History, Game),
    notation_options(Notation),
    findall(Limit, ( member(Limit, [time(_), depth(_)]), option(Limit, Options) ), Limits),
    append([Game, Notation, Limits], Asked),
    period5_best(Name, Asked, Choice),
    format("Hint: "),
    show_choice(Choice).
say(_, asked(moves, History)) :-
    state_fields(History, State),
    atomic_list_concat(State.moves, ' ', Text),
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

% Reply is value(Move) for a legal move, typed whole or a number at a time, or one of Words.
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

%!  quiz(+Options:list, +Puzzle:dict) is det.
%
%   Asks for each move of the win, and plays the longest defence.

quiz(Options, Puzzle) :-
    options_game(Options, game(Size, Board)),
    _{position:Position, plies:Plies} :< Puzzle,
    format("Puzzle: ~w~n", [Position]),
    notation_options(Notation),
    quiz_step([size(Size), board(Board), position(Position)|Notation], [], Plies).

quiz_step(Game, Played, Plies) :-
    Options = [moves(Played), plies(Plies), depth(Depth)|Game],
    Depth is min(Plies, 64),
    options_history(Options, History),
    show_position(History),
    history_turn(History, Side),
    side_text(Side, Movers),
    counted(Plies, ply/plies, Length),
    Own is (Plies + 1) // 2,
    format("Play ~w and win in ~w (~d of yours).~n", [Movers, Length, Own]),
    repeat,
    ask_move(History, "Your move: ", [hint, solution], Reply),
    respond(Reply, Game, Options),
    !.

% Fails if the question stands.
respond(hint, _, Options) :-
    winning_line(Options, [Move|_]),
    sub_string(Move, 0, 2, _, From),
    format("Hint: move from ~w.~n", [From]),
    fail.
respond(solution, _, Options) :-
    winning_line(Options, Line),
    atomic_list_concat(Line, ' ', Text),
    format("The win: ~w~n", [Text]).
respond(value(Move), Game, Options) :-
    period5_puzzle_answer(Move, Options, Verdict),
    _{correct:Correct, solved:Solved, reason:Reason, reply:Reply, plies:Left} :< Verdict,
    (   Solved == true
    ->  format("~w Solved.~n", [Reason])
    ;   Correct == true
    ->  format("~w The reply is ~w.~n", [Reason, Reply]),
        memberchk(moves(Before), Options),
        append(Before, [Move, Reply], Played),
        quiz_step(Game, Played, Left)
    ;   format("~w Try again, or type hint or solution.~n", [Reason]),
        fail
    ).

winning_line(Options, Line) :-
    period5_analyse(Options, Analysis),
    get_dict(line, Analysis, Line).
