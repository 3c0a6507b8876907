:- module(period5_saved_game,
          [ period5_game_text/2,        % +Options, -Text
            period5_read_game/3,        % +Text, +Options, -Game
            period5_save_game/2,        % +File, +Options
            period5_load_game/3,        % +File, +Options, -Game
            looks_like_a_saved_game/1   % +File
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../analysis/saved_game',
              [ line_field/3, read_record/3, record_part/2, replay_record/4, saved_text/3,
                write_saved/2
              ]).
:- use_module('../core/errors', [bad_input/2, readable/1]).
:- use_module('../core/io/lines', [is_decoration/1]).
:- use_module('../core/io/text',
              [nearest/3, plain_words/2, quoted/2, split_words/4, text_integer/2]).
:- use_module('../core/io/values', [typed_value/4]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../solve/history', [history_result/2]).
:- use_module(hooks, [game_replaced/0, users_player/1]).
:- use_module(move_list, [may_hold_a_move/1, parse_entries/2, without_comment/2]).
:- use_module(notation, [notation_options/1, rows_of_a_position/1, with_notation/2]).
:- use_module(referee, [result_text/2]).
:- use_module(setup,
              [ given_name/2, given_position/3, history_options/2, options_game/2,
                options_history/2, play_entry/3, play_moves/3, with_history/3
              ]).
:- use_module(tables, [rules_mark/2, usual_rules/1]).

/** <module> The settings and the moves of a saved game of Period 5

    Parlour Period 5 game, version 1
    board: standard
    circle: hard

    1. a2a1 b1c1    # a comment
    2. d5d4

Parlour always writes the rows from the top, so that a file means the same to every reader. People
write games down too, so only the moves are needed. A line that is neither a setting nor moves is
skipped and reported, unless it may hold a move, and then it is refused.
*/

:- public title/1, line_part/3.

title("Period 5 game").

% Room for the longest game allowed.
max_characters(2 000 000).

%!  period5_game_text(+Options:list, -Text:string) is det.
%!  period5_save_game(+File:text, +Options:list) is det.
%
%   The options' game in the saved form, with square(Player) and circle(Player) if they are given.
%   A `human` is called by square_name(Name) or circle_name(Name).

period5_game_text(Options, Text) :-
    with_history(Options, History, findall(Line, game_line(History, Options, Line), Lines)),
    saved_text(period5_saved_game, Lines, Text).

period5_save_game(File, Options) :-
    period5_game_text(Options, Text),
    write_saved(File, Text).

game_line(History, Options, Line) :-
    Game = [size(Size), board(Board), position(Start), moves(Moves)],
    with_notation([], history_options(History, Game)),
    (   member(Line, [size-Size, board-Board, start-Start])
    ;   member(Side, [square, circle]), seat_name(Side, Options, Name), Line = Side-Name
    ;   \+ notation_options([]), Line = rows-top
    ;   ( game_replaced -> true ; \+ usual_rules(game(Size, Board)) ),
        rules_mark(game(Size, Board), Mark), Line = rules-Mark
    ;   Line = ""
    ;   move_line(Moves, 1, Line)
    ;   history_result(History, Result), result_text(Result, Ending),
        format(string(Line), "# Game over: ~w.", [Ending])
    ).

seat_name(Side, Options, Name) :-
    seat_options(Side, Player, Person, [Seat, Named]),
    option(Seat, Options),
    must_be(text, Player),
    (   Player == human, option(Named, Options)
    ->  must_read_as_name(Side, Person),
        Name = Person
    ;   plain_words(Player, [Name]), \+ sub_string(Name, _, _, _, "#")
    ->  true
    ;   bad_input("The name of the ~w player must be one word.", [Side])
    ).

% Or the file would load with another name, a level in the seat, or a move too many.
must_read_as_name(Side, Person) :-
    format(string(Line), "~w: ~w", [Side, Person]),
    (   split_string(Line, "\r\n#", "", [_]),
        readable(line_part(header, Line, Part)),
        Part = setting(player(_, person(_)))
    ->  true
    ;   quoted(Person, Quoted),
        bad_input("~w cannot be saved as the ~w player's name, since it would be read as a level, \c
                   a move or a comment.", [Quoted, Side])
    ).

seat_options(square, Player, Person, [square(Player), square_name(Person)]).
seat_options(circle, Player, Person, [circle(Player), circle_name(Person)]).

move_line([Last], Number, Line) :-
    format(string(Line), "~d. ~w", [Number, Last]).
move_line([First, Second|Later], Number, Line) :-
    (   format(string(Line), "~d. ~w ~w", [Number, First, Second])
    ;   succ(Number, Next), move_line(Later, Next, Line)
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
    with_settings(Options, read_game(text(Text), Options, Game)).

period5_load_game(File, Options, Game) :-
    with_settings(Options, read_game(file(File), Options, Game)).

read_game(Saved, Options, Game) :-
    record(Saved, Record),
    findall(Setting, record_part(Record, setting(Setting)), Stated),
    exclude(gives_way(Stated, Options), Options, Given),
    ( record_part(Record, title) -> Own = [rows_from(top)] ; Own = [] ),
    append([Stated, Own, Given], AsWritten),
    with_notation(AsWritten, play_record(Record, Stated, AsWritten, Played)),
    ( option(rows_from(Edge), Options) -> Wanted = [rows_from(Edge)] ; Wanted = [] ),
    append(Wanted, AsWritten, AsWanted),
    ( option(moves(Further), Options) -> true ; Further = [] ),
    with_notation(AsWanted, ( play_moves(Further, Played, History),
                              history_options(History, Setup),
                              notation_options(Notation)
                            )),
    findall(Seat, ( member(player(Side, Who), Stated), seat_option(Side, Who, Seat) ), Seats),
    findall(Line, record_part(Record, skipped(Line)), Lines),
    ( Lines == [] -> Skipped = [] ; Skipped = [skipped(Lines)] ),
    append([Setup, Notation, Seats, Skipped], Game).

record(Saved, Record) :-
    max_characters(Most),
    (   (   Saved = text(Text), string_length(Text, Length)
        ;   Saved = file(File), exists_file(File), size_file(File, Bytes), Length is Bytes // 2
        ),
        Length > Most
    ->  not_a_game(Saved, "it has more than ~D characters, which is the limit", [Most])
    ;   read_record(period5_saved_game, Saved, Record),
        record_part(Record, Part), Part \= skipped(_)
    ->  true
    ;   not_a_game(Saved, "it has no moves, such as a2a1", [])
    ).

not_a_game(Saved, Format, Arguments) :-
    ( Saved = file(Name), Name \== (-) -> true ; Name = "This" ),
    bad_input("~w is not a saved game of Period 5: ~@.", [Name, format(Format, Arguments)]).

gives_way(Stated, Options, Option) :-
    option(fallback(true), Options),
    member(Option-Setting, [board(_)-board(_), size(_)-size(_), size(_)-position(_)]),
    memberchk(Setting, Stated).

seat_option(Side, Who, Option) :-
    (   Who = person(Name)
    ->  seat_options(Side, human, Name, Options),
        member(Option, Options)
    ;   seat_options(Side, Who, _, [Option, _])
    ).

%!  looks_like_a_saved_game(+File:text) is semidet.
%
%   File has the title of a saved game, or has nothing but moves below its settings.

looks_like_a_saved_game(File) :-
    readable(record(file(File), Record)),
    (   record_part(Record, title)
    ->  true
    ;   once(record_part(Record, moves(_))),
        forall(record_part(Record, moves(Line)), entries(Line, _))
    ).

                 /*******************************
                 *           THE LINES          *
                 *******************************/

line_part(Stage, Line, Part) :-
    without_comment(Line, Content),
    (   is_decoration(Content)
    ->  ( entries(Line, [_|_]) -> Part = other ; Part = comment )   % moves behind a # are reported
    ;   setting(Stage, Content, Setting)
    ->  Part = setting(Setting)
    ;   \+ entries(Content, [_|_]),
        \+ may_hold_a_move(Content),
        ( Stage == header ; entries(Content, []) ; remark(Content) )
    ->  Part = other
    ;   Part = moves(Content)                                       % refused later if it is wrong
    ).

entries(Text, Entries) :-
    readable(parse_entries(Text, Found)),
    Entries = Found.

% Such as "Result: 1-0". Below the first move, "Square: resigns" is no player's name.
remark(Line) :-
    key_and_values(Line, Key, [_|_], _, true),
    \+ side_key(Key, _, _),
    \+ text_integer(Key, _).

% Marked says whether the line has `:` or `=`. Written is the value in its own case.
key_and_values(Line, Key, Values, Written, Marked) :-
    (   line_field(Line, Key, Written)
    ->  Marked = true,
        split_string(Written, "", ":=-+> ", [Bare]),
        plain_words(Bare, Values)
    ;   split_string(Line, ":=\uFF1A\uFF1D", "-+> ", [Bare]),
        Marked = false,
        plain_words(Bare, [Word|Values]),
        atom_string(Key, Word),
        split_words(Bare, " \t,;|", "", Words),
        last(Words, Written)
    ).

setting(Stage, Line, Setting) :-
    key_and_values(Line, Key, Values, Written, Marked),
    atomic_list_concat(Values, ' ', Value),
    (   side_key(Key, Side, Marked)
    ->  ( Marked == true -> Values = [_|_] ; Values = [_] ),
        player(Stage, Line, Value, Written, Who),
        Setting = player(Side, Who)
    ;   memberchk(Key, [rows, 'rows-from', rows_from]),
        exclude(filler, Values, [Edge]),
        nearest(Edge, [top, bottom], _)
    ->  typed_value(Key, oneof([top, bottom]), Edge, Read),
        Setting = rows_from(Read)
    ;   setting_type(Key, Name, Type),
        ( Marked == true ; Values = [_], \+ setting_type(Value, _, _) ; Name == position )
    ->  typed_value(Key, Type, Value, Read),
        Setting =.. [Name, Read]
    ;   Marked == true,
        nearest(Key, [size, board, start, position], Near),
        sub_atom(Near, 0, 1, _, Initial), sub_atom(Key, 0, 1, _, Initial),
        \+ entries(Line, [_|_])
    ->  bad_input("there is no setting ~w. Did you mean ~w?", [Key, Near])
    ;   Marked == false,
        rows_of_a_position(Key)
    ->  Setting = position(Line)
    ).

filler(Word) :-
    memberchk(Word, ["count", "from", "the"]).

side_key(square, square, _).    side_key(squares, square, true).
side_key(circle, circle, _).    side_key(circles, circle, true).

setting_type(size, size, integer(4, 5)).
setting_type(board, board, oneof([standard, iggc])).
setting_type(start, position, text(_)).
setting_type(position, position, text(_)).
setting_type(rules, rules, name(_)).

% "Square: hard" names a level, "Square: Alice" a person, and "Square: a2a1" a move.
player(Stage, Line, Value, Written, Who) :-
    (   ( memberchk(Value, [human, easy, hard, expert, perfect]) ; users_player(Value) )
    ->  Who = Value
    ;   Stage == header,
        \+ entries(Line, _),
        \+ may_hold_a_move(Line),
        split_string(Written, "", " \t,;|\"'[]*_`\u00A0\u3000", [Name|_]),
        Who = person(Name)
    ).

                 /*******************************
                 *           THE GAME           *
                 *******************************/

% The settings are all checked before the first move, wherever they stand.
play_record(Record, Stated, Options, History) :-
    options_game(Options, Game),
    replay_record(check_part(Game, Stated, Options), Record, _, _),
    options_history([moves([])|Options], Opening),
    replay_record(play_part, Record, Opening-[], History-_).

check_part(Game, Stated, Options, Part, _, _) :-
    ( Part = setting(Setting) -> must_agree(Setting, Game, Stated, Options) ; true ).

must_agree(rules(Mark), Game, _, _) :-
    !,
    (   rules_mark(Game, Mark)
    ->  true
    ;   bad_input("this game was played under other rules. Load the same rule file, or make the \c
                   same edit to the rule book.", [])
    ).
must_agree(player(Side, Who), _, Stated, _) :-
    !,
    (   memberchk(player(Side, First), Stated), First == Who
    ->  true
    ;   bad_input("an earlier line names another player of the ~ws", [Side])
    ).
must_agree(Setting, Game, Stated, Options) :-
    Setting =.. [Name, Value],
    Other =.. [Name, OtherValue],
    ( Name == rows_from -> Others = Stated ; Others = Options ),
    (   member(Other, Others),
        \+ same_value(Name, Game, Value, OtherValue)
    ->  quoted(OtherValue, Quoted),
        bad_input("the game's ~w is ~w, but ~w is given as well", [Name, Value, Quoted])
    ;   true
    ).

same_value(Name, Game, Value, Other) :-
    (   Name == position
    ->  given_position(Game, Value, Position),
        given_position(Game, Other, Position)
    ;   Name == board
    ->  given_name(Other, Value)
    ;   Value == Other
    ).

play_part(Part, Game0, Game) :-
    (   Part = moves(Line)
    ->  catch(parse_entries(Line, Entries), error(bad_input(Why), _),
              bad_input("~w A comment begins with #.", [Why])),
        foldl(play_entry, Entries, Game0, Game)
    ;   Game = Game0
    ).
