:- module(period5_setup,
          [ options_game/2,             % +Options, -Game
            with_history/3,             % +Options, -History, :Goal
            options_history/2,          % +Options, -History
            history_options/2,          % +History, -Options
            play_moves/3,               % +Given, +History0, -History
            play_entry/3,               % +Entry, +Game0, -Game
            given_position/3,           % +Game, +Given, ?Position
            given_move/2,               % +Given, -Move
            given_name/2                % +Given, -Name
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(error), [domain_error/2, must_be/2, type_error/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../core/io/text', [fold_case/2, quoted/2]).
:- use_module('../solve/history', [advance/3, history_plies/2, history_turn/2]).
:- use_module(hooks, [hooks_must_apply/0]).
:- use_module(interface, [game_of/2, history_from/3, record_of/3]).
:- use_module(kernel, [engine/2, piece_counts/2]).
:- use_module(move_list, [parse_entries/2, parse_move/2]).
:- use_module(notation,
              [ move_text/2, options_size/2, parse_position/3, parse_position/4, position_text/3,
                with_notation/2
              ]).
:- use_module(referee, [illegal/3, rows_advice/3, side_text/2]).
:- use_module(rules, [cube_rule/2]).
:- use_module(tables, [start_position/2]).

/** <module> From the options of a call to the game they describe

  - size(+Size): 5 or 4. By default, the number of rows of the position, or 5.
  - board(+Board): `standard` (the default) or `iggc`.
  - position(+Position): where the game starts, as text or as a term.
  - moves(+Moves): the moves played from there, as one text or as a list of texts or terms.
  - rows_from(+Edge): texts number the rows from the `top` (the default) or from the `bottom`.
*/

:- meta_predicate with_history(+, -, 0).

max_plies(100 000).

%!  options_game(+Options:list, -Game) is det.

options_game(Options, game(Size, Board)) :-
    must_be(list, Options),
    options_size(Options, Size),
    option(board(Given), Options, standard),
    given_name(Given, Board),
    ( memberchk(Board, [standard, iggc]) -> true ; domain_error(oneof([standard, iggc]), Given) ).

%!  given_name(+Given, ?Name:atom) is semidet.
%
%   Results hold strings, so a name may come back as one.

given_name(Given, Name) :-
    ( string(Given) -> true ; must_be(atom, Given) ),
    fold_case(Given, Lower),
    atom_string(Folded, Lower),
    Name = Folded.

is_text(Term) :-
    ( string(Term) -> true ; atom(Term) ).

%!  with_history(+Options:list, -History, :Goal) is semidet.
%!  options_history(+Options:list, -History) is det.
%
%   with_history/3 goes on to call Goal once, and does both under the settings in Options.
%
%   @error bad_input for a wrong position or an illegal move.

with_history(Options, History, Goal) :-
    with_settings(Options, with_notation(Options, ( set_up(Options, History), Goal ))).

options_history(Options, History) :-
    with_history(Options, History, true).

% The hooks are checked here too, since the tables that are in the cache know nothing of players.
set_up(Options, History) :-
    hooks_must_apply,
    options_game(Options, Game),
    (   option(position(Given), Options)
    ->  given_position(Game, Given, Stated)
    ;   start_position(Game, Stated)
    ),
    heeding_bar_switch(Stated, Start),
    option(moves(Moves), Options, []),
    engine(Game, Engine),
    history_from(Engine, Start, Opening),
    play_moves(Moves, Opening, History).

heeding_bar_switch(position(Squares, Circles, Cube, Side, Stated),
                   position(Squares, Circles, Cube, Side, Barred)) :-
    ( cube_rule(bar, on) -> Barred = Stated ; Barred = none ).

%!  play_moves(+Given, +History0, -History) is det.
%
%   Plays the moves of an option moves(Given).

play_moves(Given, History0, History) :-
    (   is_text(Given)
    ->  parse_entries(Given, Entries)
    ;   must_be(list, Given),
        maplist(given_entry, Given, Entries)
    ),
    length(Entries, Plies),
    must_be_within_limit(Plies),
    foldl(play_on, Entries, History0-[], History-_).

given_entry(Given, none-Move) :-
    given_move(Given, Move).

must_be_within_limit(Plies) :-
    max_plies(Most),
    (   Plies =< Most
    ->  true
    ;   bad_input("A game may have at most ~D moves.", [Most])
    ).

play_on(Entry, History-Labels, Later) :-
    catch(play_entry(Entry, History-Labels, Later), error(bad_input(Message), _),
          ( history_plies(History, Played),
            Number is Played + 1,
            bad_input("At ply ~d, ~w", [Number, Message])
          )).

%!  play_entry(+Entry:pair, +Game0:pair, -Game:pair) is det.
%
%   Plays a Label-Move of parse_entries/2. A game is a history and the labels met so far.

play_entry(Label-Move, History0-Labels0, History-Labels) :-
    history_plies(History0, Played),
    Ply is Played + 1,
    must_be_within_limit(Ply),
    (   illegal(History0, Move, Message)
    ->  rows_advice(list(History0), Move, Advice),
        bad_input("~w~w", [Message, Advice])
    ;   heed_label(Label, Move, History0, Labels0, Labels),
        advance(History0, Move, History)
    ).

heed_label(side(Side), Move, History, _, _) :-
    \+ history_turn(History, Side),
    move_text(Move, Text),
    side_text(Side, Named),
    bad_input("~w is given to ~w, but it is not their turn.", [Text, Named]).
% Players' names, and "move" in any language, are there from the start. "Better:" is not.
heed_label(Label, Move, History, Labels0, Labels) :-
    ( Label = name(Words) -> true ; Words = [] ),
    (   memberchk(Words, Labels0)
    ->  Labels = Labels0
    ;   ( Words == [] ; Labels0 == [] ; Labels0 = [[_|_]], history_plies(History, 1) )
    ->  Labels = [Words|Labels0]
    ;   atomic_list_concat(Words, ' ', Name),
        quoted(Name, Quoted),
        move_text(Move, Text),
        bad_input("~w has the label ~w, which the first moves do not have. If it was played, take \c
                   the label away, and otherwise the move.", [Text, Quoted])
    ).

%!  given_position(+Game, +Given, ?Position) is semidet.
%
%   Given is a position as text or as a term.

given_position(Game, Given, Position) :-
    must_be(ground, Given),
    (   is_text(Given)
    ->  read_position(Game, Given, Position)
    ;   well_formed(Game, Given)
    ->  Position = Given
    ;   type_error(period5_position, Given)
    ).

% An edited rule book may start with other numbers of pieces, or take pieces off the board.
read_position(Game, Text, Position) :-
    catch(parse_position(Game, Text, Position), error(bad_input(_), _),
          ( piece_counts(Game, Pieces), parse_position(Game, Pieces, Text, Position) )).

well_formed(Game, Position) :-
    acyclic_term(Position),
    catch(( position_text(Game, Position, Text), read_position(Game, Text, Position) ),
          error(_, _), fail).

%!  given_move(+Given, -Move) is det.
%
%   Given is a move as text or as a term.

given_move(Given, Move) :-
    must_be(ground, Given),
    (   is_text(Given)
    ->  parse_move(Given, Move)
    ;   Given = move(Row-Column, ToRow-ToColumn),
        maplist(integer, [Row, Column, ToRow, ToColumn])
    ->  Move = Given
    ;   type_error(period5_move, Given)
    ).

%!  history_options(+History, -Options:list) is det.
%
%   The inverse of options_history/2, with the position and the moves as strings.

history_options(History, [size(Size), board(Board), position(Text), moves(Texts)]) :-
    game_of(History, Game),
    Game = game(Size, Board),
    record_of(History, Start, Moves),
    position_text(Game, Start, Text),
    maplist(move_text, Moves, Texts).
