:- module(game_saved_game,
          [ saved_text/4,               % +History, +Seats, +Options, -Text
            write_saved_game/4,         % +File, +History, +Seats, +Options
            with_saved_game/5,          % +Game, +Saved, +Options, -History, :Goal
            saved_options/2             % +Saved, -Options
          ]).
:- use_module(library(apply), [convlist/3, exclude/3, foldl/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../core/errors', [at_line/3, bad_input/2, note/2]).
:- use_module('../core/io/files', [must_be_replaceable/3, write_atomically/2]).
:- use_module('../core/io/reading', [read_text_lines/2, text_lines/2]).
:- use_module('../core/io/text', [fold_case/2, quoted/2, text_integer/2, trimmed/2]).
:- use_module('../solve/history', [history_state/2]).
:- use_module(file, [game_name/2]).
:- use_module(interface, [node_state/2]).
:- use_module(notation, [state_text/2]).
:- use_module(setup,
              [history_module/2, history_steps/2, options_settings/3, play_moves/3, with_game/4]).
:- use_module(views, [node_move_text/3]).

/** <module> A game of a game file, saved as text

    Parlour game file record, version 1
    game: sticks
    set: sticks=21
    player: ann=human
    move: take(2)
    state: sticks(19,bob)

The rules may be edited between two sittings, so the record holds no checksum of them. The moves are
played again, and the state shows whether they still lead where they did.

Saved is file(File) or text(Text).
*/

:- meta_predicate with_saved_game(+, +, +, -, 0).

title("parlour game file record").
version(1).

%!  saved_text(+History, +Seats:list(pair), +Options:list, -Text:string) is det.
%!  write_saved_game(+File:text, +History, +Seats:list(pair), +Options:list) is det.
%
%   @error bad_input if File holds anything but a saved game.

saved_text(History, Seats, Options, Text) :-
    with_output_to(string(Text), write_record(History, Seats, Options, current_output)).

write_saved_game(File, History, Seats, Options) :-
    must_be_replaceable(File, "a saved game", is_record),
    write_atomically(File, write_record(History, Seats, Options)).

is_record(File) :-
    catch(( read_text_lines(File, [_-First|_]), title_version(First, _) ),
          error(bad_input(_), _), fail).

write_record(History, Seats, Options, Out) :-
    version(Version),
    format(Out, "Parlour game file record, version ~d~n", [Version]),
    forall(field(History, Seats, Options, Key, Value), format(Out, "~w: ~w~n", [Key, Value])).

field(History, _, _, game, Name) :-
    history_module(History, Module),
    game_name(Module, Name).
field(History, _, Options, set, Text) :-
    history_module(History, Module),
    options_settings(Module, Options, Settings),
    member(Setting, Settings),
    Setting =.. [Name, Value],
    format(string(Text), "~w=~q", [Name, Value]).
field(_, Seats, _, player, Text) :-
    member(Player-Who, Seats),
    Player \== chance,
    format(string(Text), "~w=~w", [Player, Who]).
field(History, _, _, move, Text) :-
    history_steps(History, Steps),
    member(Before-Move, Steps),
    history_state(Before, Node),
    node_move_text(Node, Move, Text).
field(History, _, _, state, Text) :-
    final_state(History, Text).

final_state(History, Text) :-
    history_state(History, Node),
    node_state(Node, State),
    state_text(State, Text).

%!  with_saved_game(+Game, +Saved, +Options:list, -History, :Goal) is semidet.
%!  saved_options(+Saved, -Options:list) is det.
%
%   with_game/4 on the saved settings and moves; and those settings, with the players, as options.

with_saved_game(Game, Saved, Given, History, Goal) :-
    fields(Saved, Name, Fields),
    field_options(Fields, Own),
    exclude(sets_up_the_game, Given, Others),
    append(Others, Own, Options),
    with_game(Game, Options, Opening,
              ( foldl(replay(Name), Fields, Opening, History), call(Goal) )).

sets_up_the_game(set(_)).
sets_up_the_game(moves(_)).

saved_options(Saved, Options) :-
    fields(Saved, _, Fields),
    field_options(Fields, Options).

field_options(Fields, Options) :-
    findall(saved_set(Text), member(field(_, set, Text), Fields), Settings),
    findall(Text, member(field(_, player, Text), Fields), Players),
    ( Players == [] -> Options = Settings ; Options = [players(Players)|Settings] ).

replay(Name, field(Line, Key, Text), Before, After) :-
    (   Key == move
    ->  at_line(Name, Line, play_moves([Text], Before, After))
    ;   After = Before,
        forall(( Key == state, \+ final_state(Before, Text) ),
               note("parlour: the saved moves now lead to another state than when they were \c
                     saved. Were the rules changed, or is it another game?", []))
    ).

fields(Saved, Name, Fields) :-
    ( Saved = file(Name) -> read_text_lines(Name, Lines) ; Saved = text(Text), Name = (-),
      text_lines(Text, Lines)
    ),
    version(Known),
    (   Lines = [_-First|Rest], title_version(First, Version)
    ->  (   Version == Known
        ->  convlist(read_field(Name), Rest, Fields)
        ;   bad_input("this game was saved in version ~w of the format, and this Parlour reads \c
                       version ~d.", [Version, Known])
        )
    ;   bad_input("this is not a saved game: it does not begin \"Parlour game file record\".", [])
    ).

title_version(Line, Version) :-
    fold_case(Line, Lower),
    normalize_space(string(Plain), Lower),
    title(Title),
    string_concat(Title, Rest, Plain),
    split_string(Rest, "", ", version", [Number]),
    text_integer(Number, Version).

read_field(Name, Line-Text, field(Line, Key, Value)) :-
    \+ string_concat("#", _, Text),
    (   once(sub_string(Text, Before, 1, After, ":")),
        sub_string(Text, 0, Before, _, Word),
        trimmed(Word, Trimmed),
        fold_case(Trimmed, Lower),
        member(Key, [game, set, player, move, state]),
        atom_string(Key, Lower)
    ->  sub_string(Text, _, After, 0, Rest),
        trimmed(Rest, Value)
    ;   quoted(Text, Quoted),
        at_line(Name, Line,
                bad_input("~w does not begin with game:, set:, player:, move: or state:.",
                          [Quoted]))
    ).
