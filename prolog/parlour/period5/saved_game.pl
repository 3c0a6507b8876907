:- module(period5_saved_game,
          [ period5_game_text/2,        % +Options, -Text
            period5_read_game/3,        % +Text, +Options, -Game
            period5_save_game/2,        % +File, +Options
            period5_load_game/3         % +File, +Options, -Game
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/files', [write_atomically/2]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../solve/history', [history_result/2]).
:- use_module(notation, [notation_options/1, with_notation/2, words/2]).
:- use_module(referee, [result_text/2]).
:- use_module(rules_mark, [unusual_rules_mark/2]).
:- use_module(setup, [history_options/2, with_history/3]).
:- use_module(game_reader, [file_text/2, read_game/4]).

/** <module> Games as text

    Parlour Period 5 game, version 1
    board: standard
    circle: hard

    1. a2a1 b1c1    # a comment
    2. d5d4

Parlour always writes the rows from the top, so that a file means the same to every reader.
game_reader.pl reads these files, and those that people write.
*/

:- predicate_options(period5_game_text/2, 1,
                     [ square(text), circle(text), square_name(text), circle_name(text),
                       pass_to(period5_setup:with_history/3, 1)
                     ]).
:- predicate_options(period5_save_game/2, 2,
                     [ square(text), circle(text), square_name(text), circle_name(text),
                       pass_to(period5_setup:with_history/3, 1)
                     ]).
:- predicate_options(period5_read_game/3, 2,
                     [fallback(boolean), pass_to(period5_setup:with_history/3, 1)]).
:- predicate_options(period5_load_game/3, 2,
                     [fallback(boolean), pass_to(period5_setup:with_history/3, 1)]).

%!  period5_game_text(+Options:list, -Text:string) is det.
%!  period5_save_game(+File:text, +Options:list) is det.
%
%   The options' game in the saved form, with square(Player) and circle(Player) if they are given.
%   A `human` is called by square_name(Name) or circle_name(Name).

period5_game_text(Options, Text) :-
    with_history(Options, History, with_output_to(string(Text), write_game(History, Options))).

period5_save_game(File, Options) :-
    period5_game_text(Options, Text),
    write_atomically(File, write_text(Text)).

write_text(Text, Out) :-
    write(Out, Text).

write_game(History, Options) :-
    Game = [size(Size), board(Board), position(Start), moves(Moves)],
    with_notation([], history_options(History, Game)),
    format("Parlour Period 5 game, version 1~n"),
    format("size: ~d~nboard: ~w~nstart: ~w~n", [Size, Board, Start]),
    forall(( member(Side, [square, circle]), Given =.. [Side, Player], option(Given, Options) ),
           ( seat_name(Side, Player, Options, Name), format("~w: ~w~n", [Side, Name]) )),
    ( notation_options([]) -> true ; format("rows: top~n") ),
    forall(unusual_rules_mark(game(Size, Board), Mark), format("rules: ~w~n", [Mark])),
    nl,
    write_moves(Moves, 1),
    history_result(History, Result),
    forall(result_text(Result, Ending), format("# Game over: ~w.~n", [Ending])).

seat_name(Side, Player, Options, Name) :-
    atom_concat(Side, '_name', Key),
    Named =.. [Key, Person],
    (   Player == human, option(Named, Options), split_string(Person, "\r\n#", "", [Name])
    ->  true
    ;   player_name(Side, Player, Name)
    ).

player_name(Side, Player, Name) :-
    must_be(text, Player),
    (   words(Player, [Name]), \+ sub_string(Name, _, _, _, "#")
    ->  true
    ;   bad_input("The name of the ~w player must be one word.", [Side])
    ).

write_moves([], _).
write_moves([First|Rest], Number) :-
    (   Rest = [Second|Later]
    ->  format("~d. ~w ~w~n", [Number, First, Second]),
        Next is Number + 1,
        write_moves(Later, Next)
    ;   format("~d. ~w~n", [Number, First])
    ).

%!  period5_read_game(+Text:text, +Options:list, -Game:list) is det.
%!  period5_load_game(+File:text, +Options:list, -Game:list) is det.
%
%   Game is the options size/1, board/1, position/1 and moves/1 of a saved game. Where they apply,
%   it also has rows_from(bottom); square/1 and circle/1, each `human` or a level; square_name/1
%   and circle_name/1 for people; and skipped/1, with `_{line, text}` for each line passed over.
%
%   Options give what the text leaves out, and moves to play on. Their size and board must agree
%   with the text's, unless fallback(true) is given.
%
%   @error bad_input, naming the line and the rule, for a wrong setting or an illegal move.

period5_read_game(Text, Options, Game) :-
    must_be(text, Text),
    with_settings(Options, read_game(-, Text, Options, Game)).

period5_load_game(File, Options, Game) :-
    file_text(File, Text),
    with_settings(Options, read_game(File, Text, Options, Game)).
