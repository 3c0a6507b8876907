:- module(period5_game_reader,
          [ file_text/2,                % +File, -Text
            read_game/4,                % +File, +Text, +Options, -Game
            looks_like_a_saved_game/1   % +File
          ]).
:- use_module(library(apply), [exclude/3, foldl/4]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [at_line/3, bad_input/2]).
:- use_module('../core/io/reading', [read_text_file/2, text_lines/2]).
:- use_module('../core/io/text', [nearest/3, quoted/2, text_integer/2]).
:- use_module('../core/io/values', [typed_value/4]).
:- use_module(hooks, [users_player/1]).
:- use_module(interface, [game_of/2]).
:- use_module(lines,
              [ is_decoration/1, may_hold_a_move/1, rows_of_a_position/1, skipped_line/3,
                without_comment/2
              ]).
:- use_module(move_list, [parse_entries/2]).
:- use_module(notation, [notation_options/1, plain_codes/2, with_notation/2, words/2]).
:- use_module(rules_mark, [rules_mark/2]).
:- use_module(setup,
              [ given_name/2, given_position/3, history_options/2, options_history/2, play_entry/3,
                play_moves/3
              ]).

/** <module> Reading a saved game, or one that a person wrote down

Each line is a setting, some moves, or nothing to read. Any other is skipped and reported, unless it
may hold a move, and then it is refused.
*/

latest_version(1).

% Room for the longest game allowed, and for the lines above it.
max_characters(2 000 000).
max_header_lines(1000).

%!  file_text(+File:text, -Text:string) is det.

file_text(File, Text) :-
    ( exists_file(File) -> size_file(File, Bytes), must_be_short(File, Bytes // 2) ; true ),
    read_text_file(File, Text).

%!  read_game(+File:text, +Text:text, +Options:list, -Game:list) is det.
%
%   As period5_read_game/3. File is for messages.

read_game(File, Text, Options, Game) :-
    read_parts(File, Text, Parts),
    findall(Number-Setting, member(Number-setting(Setting), Parts), Settings),
    (   Settings == [], \+ memberchk(_-moves(_), Parts)
    ->  not_a_game(File, "it has no moves, such as a2a1", [])
    ;   true
    ),
    findall(Setting, member(_-Setting, Settings), Stated),
    exclude(gives_way(Stated, Options), Options, Given),
    ( memberchk(version(_), Stated) -> Own = [rows_from(top)] ; Own = [] ),
    append([Stated, Own, Given], AsWritten),
    with_notation(AsWritten, play_parts(File, Parts, Stated, AsWritten, Saved)),
    ( option(rows_from(Edge), Options) -> Wanted = [rows_from(Edge)] ; Wanted = [] ),
    append(Wanted, AsWritten, AsWanted),
    with_notation(AsWanted, ( play_further(Options, Saved, History),
                              history_options(History, Played),
                              notation_options(Notation)
                            )),
    findall(Player, ( member(Setting, Stated), player_option(Setting, Player) ), Players),
    findall(Line, member(_-skipped(Line), Parts), Lines),
    ( Lines == [] -> Skipped = [] ; Skipped = [skipped(Lines)] ),
    append([Played, Notation, Players, Skipped], Game).

gives_way(Stated, Options, Option) :-
    option(fallback(true), Options),
    member(Option-Setting, [board(_)-board(_), size(_)-size(_), size(_)-position(_)]),
    memberchk(Setting, Stated).

player_option(player(Side, Who), Option) :-
    (   Who = person(Name)
    ->  atom_concat(Side, '_name', Key),
        ( Option =.. [Side, human] ; Option =.. [Key, Name] )
    ;   Option =.. [Side, Who]
    ).

                 /*******************************
                 *           THE LINES          *
                 *******************************/

% Parts has Number-Part, where Part is setting(Setting), moves(Text) or skipped(Line).
read_parts(File, Text, Parts) :-
    string_length(Text, Length),
    must_be_short(File, Length),
    text_lines(Text, Lines),
    parts(Lines, File, header, Parts).

must_be_short(File, Characters) :-
    max_characters(Most),
    (   Characters =< Most
    ->  true
    ;   not_a_game(File, "it has more than ~D characters, which is the limit", [Most])
    ).

not_a_game(File, Format, Arguments) :-
    ( File == (-) -> Name = "This" ; Name = File ),
    format(string(Why), Format, Arguments),
    bad_input("~w is not a saved game of Period 5: ~w.", [Name, Why]).

parts([], _, _, []).
parts([Number-Line|Lines], File, Stage, Parts) :-
    at_line(File, Number, line_kind(Stage, Line, Kind)),
    (   Kind == blank
    ->  Parts = Later
    ;   Kind \== other
    ->  Parts = [Number-Kind|Later]
    ;   Stage == header, max_header_lines(Most), Number >= Most
    ->  not_a_game(File, "its first ~d lines have no moves, and that is the limit", [Most])
    ;   skipped_line(Number, Line, Skipped),
        Parts = [Number-skipped(Skipped)|Later]
    ),
    ( Kind = moves(_) -> Next = moves ; Next = Stage ),
    parts(Lines, File, Next, Later).

line_kind(Stage, Line, Kind) :-
    without_comment(Line, Content),
    (   is_decoration(Content)
    ->  ( readable(Line, [_|_]) -> Kind = other ; Kind = blank )    % moves behind a # are reported
    ;   setting(Stage, Content, Setting)
    ->  Kind = setting(Setting)
    ;   readable(Content, [_|_])
    ->  Kind = moves(Content)
    ;   \+ may_hold_a_move(Content),
        ( Stage == header ; readable(Content, []) ; remark(Content) )
    ->  Kind = other
    ;   Kind = moves(Content)                                       % refused when its turn comes
    ).

readable(Text, Entries) :-
    catch(parse_entries(Text, Found), error(bad_input(_), _), fail),
    Entries = Found.

% Such as "Result: 1-0". Below the first move, "Square: resigns" is no player's name.
remark(Line) :-
    key_and_values(Line, Key, [_|_], true),
    \+ side_key(Key, _, _),
    text_to_string(Key, Word),
    \+ text_integer(Word, _).

                 /*******************************
                 *           SETTINGS           *
                 *******************************/

key_and_values(Line, Key, Values, Marked) :-
    plain_codes(Line, Codes),
    split_string(Codes, ":=", "-+> ", [Before|After]),
    atomic_list_concat(After, ' ', Rest),
    words(Before, [Word|Others]),
    atom_string(Key, Word),
    (   After == []
    ->  Marked = false,
        Values = Others
    ;   Others == [],
        Marked = true,
        words(Rest, Values)
    ).

setting(Stage, Line, version(Version)) :-
    words(Line, ["parlour"|Words]),
    append(_, ["version", Number], Words),
    text_integer(Number, Version),
    !,
    latest_version(Known),
    (   Stage == moves
    ->  bad_input("a second game begins here, but a file holds only one", [])
    ;   Version =< Known
    ->  true
    ;   bad_input("this game is in version ~d of the format, which needs a newer Parlour",
                  [Version])
    ).
setting(Stage, Line, Setting) :-
    key_and_values(Line, Key, Values, Marked),
    atomic_list_concat(Values, ' ', Value),
    (   side_key(Key, Side, Marked)
    ->  player(Stage, Line, Values, Marked, Who),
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
        \+ readable(Line, [_|_])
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
player(Stage, Line, Values, Marked, Who) :-
    (   Values = [Word],
        atom_string(Level, Word),
        ( memberchk(Level, [human, easy, hard, expert, perfect]) ; users_player(Level) )
    ->  Who = Level
    ;   Stage == header,
        Values = [_|More],
        ( Marked == true -> true ; More == [] ),
        \+ readable(Line, _),
        \+ may_hold_a_move(Line),
        once(( sub_string(Line, _, 1, After, Sign),
               ( Marked == true -> Signs = ":=\uFF1A\uFF1D" ; Signs = " \t,;" ),
               sub_string(Signs, _, 1, _, Sign),
               sub_string(Line, _, After, 0, Rest),
               words(Rest, Values)
             )),
        split_string(Rest, "", " \t,;|\"'[]*_`\u00A0\u3000", [Name|_]),
        Who = person(Name)
    ).

                 /*******************************
                 *           THE GAME           *
                 *******************************/

play_parts(File, Parts, Stated, Options, History) :-
    (   memberchk(Line-setting(position(_)), Parts)
    ->  at_line(File, Line, options_history([moves([])|Options], Opening))
    ;   options_history([moves([])|Options], Opening)
    ),
    game_of(Opening, Game),
    forall(member(Number-setting(Setting), Parts),
           at_line(File, Number, must_agree(Setting, Game, Stated, Options))),
    foldl(play_part(File), Parts, Opening-[], History-_).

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
    ( memberchk(Name, [size, board, position]) -> Others = Options ; Others = Stated ),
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

play_part(File, Number-Part, Game0, Game) :-
    (   Part = moves(Line)
    ->  at_line(File, Number, play_line(Line, Game0, Game))
    ;   Game = Game0
    ).

play_line(Line, Game0, Game) :-
    catch(parse_entries(Line, Entries), error(bad_input(Why), _),
          bad_input("~w A comment begins with #.", [Why])),
    foldl(play_entry, Entries, Game0, Game).

play_further(Options, Saved, History) :-
    ( option(moves(Moves), Options) -> play_moves(Moves, Saved, History) ; History = Saved ).

%!  looks_like_a_saved_game(+File:text) is semidet.
%
%   File begins as a saved game does, or has nothing but moves below its settings.

looks_like_a_saved_game(File) :-
    catch(( file_text(File, Text),
            read_parts(File, Text, Parts),
            (   memberchk(_-setting(version(_)), Parts)
            ->  true
            ;   memberchk(_-moves(_), Parts),
                forall(member(_-moves(Line), Parts), parse_entries(Line, _))
            )
          ),
          error(bad_input(_), _), fail).
