:- module(game_saved_game,
          [ saved_text/4,               % +History, +Seats, +Options, -Text
            write_saved_game/4,         % +File, +History, +Seats, +Options
            with_saved_game/5,          % +Game, +Saved, +Options, -History, :Goal
            saved_options/2,            % +Saved, -Options
            saved_name/2,               % +Saved, -Name
            leads_elsewhere/2           % +Saved, +History
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../analysis/saved_game',
              [ line_field/3, read_record/3, record_part/2, replay_record/4,
                saved_text/4 as record_text, write_saved/2
              ]).
:- use_module('../analysis/values', [move_name/3, state_name/2]).
:- use_module('../core/errors', [bad_input/2, note/2, readable/1]).
:- use_module('../core/io/files', [must_be_replaceable/3]).
:- use_module('../core/io/text', [quoted/2]).
:- use_module('../solve/history', [history_result/2, history_steps/2]).
:- use_module(file, [game_name/2]).
:- autoload(parlour('game/hidden/sealed'), [sealed_seats/2, sealed_text/3, unsealed/3]).
:- use_module(setup,
              [has_secrets/1, history_module/2, options_settings/3, play_moves/3, with_game/4]).

/** <module> A game of a game file, saved as text

    Parlour game file record, version 1
    game: sticks
    set: sticks=21
    player: ann=human
    move: take(2)
    state: sticks(19,bob)

The rules may be edited between two sittings, so the record holds no checksum of them. The moves are
played again, and the state shows whether they still lead where they did.

A game with secrets that is still in play has version 2. In place of its players, moves and state,
that has the line `sealed:` with a text of hidden/sealed.pl. Nothing may change those, since another
seat or a further move would show what is hidden.

A game in which a person rolls the dice has version 3, and the line `chance: human`.

Saved is file(File) or text(Text).
*/

:- meta_predicate with_saved_game(+, +, +, -, 0).

:- public title/1, latest_version/1, line_part/3.

title("game file record").

latest_version(3).

line_part(_, Line, Part) :-
    (   string_concat("#", _, Line)
    ->  Part = comment
    ;   line_field(Line, Key, Value),
        memberchk(Key, [game, set, player, chance, move, state, sealed])
    ->  ( Key == move -> Part = moves(Value) ; Part = setting(Key-Value) )
    ;   quoted(Line, Quoted),
        bad_input("~w does not begin with game:, set:, player:, chance:, move:, state: or \c
                   sealed:, as each line of a saved game does.", [Quoted])
    ).

%!  saved_text(+History, +Seats:list(pair), +Options:list, -Text:string) is det.
%!  write_saved_game(+File:text, +History, +Seats:list(pair), +Options:list) is det.
%
%   @error bad_input if File holds anything but a saved game.

saved_text(History, Seats, Options, Text) :-
    findall(Key-Value, field(History, Seats, Options, Key, Value), Fields),
    (   is_sealed(History) -> Version = 2
    ;   memberchk(chance-_, Fields) -> Version = 3
    ;   Version = 1
    ),
    record_text(game_saved_game, Version, Fields, Text).

is_sealed(History) :-
    has_secrets(History),
    history_result(History, open).

write_saved_game(File, History, Seats, Options) :-
    must_be_replaceable(File, "a saved game", is_record),
    saved_text(History, Seats, Options, Text),
    write_saved(File, Text).

is_record(File) :-
    readable(record(file(File), _, _)).

field(History, _, _, game, Name) :-
    history_module(History, Module),
    game_name(Module, Name).
field(History, _, Options, set, Text) :-
    history_module(History, Module),
    options_settings(Module, Options, Settings),
    member(Setting, Settings),
    Setting =.. [Name, Value],
    format(string(Text), "~w=~q", [Name, Value]).
field(History, Seats, _, sealed, Text) :-
    is_sealed(History),
    !,
    sealed_text(History, Seats, Text).
field(_, Seats, _, player, Text) :-
    member(Player-Who, Seats),
    Player \== chance,
    format(string(Text), "~w=~w", [Player, Who]).
field(_, _, Options, chance, human) :-
    option(chance(human), Options).
field(History, _, _, move, Text) :-
    history_steps(History, Steps),
    member(Before-Move, Steps),
    move_name(Before, Move, Text).
field(History, _, _, state, Text) :-
    state_name(History, Text).

%!  with_saved_game(+Game, +Saved, +Options:list, -History, :Goal) is semidet.
%!  saved_options(+Saved, -Options:list) is det.
%
%   with_game/4 on the saved settings and moves; and those settings, with the players, as options.

with_saved_game(Game, Saved, Given, History, Goal) :-
    record(Saved, Record, Own),
    forall(( record_part(Record, setting(sealed-_)), option(players(_), Given) ),
           bad_input("a sealed game keeps its players, since another seat would show what is \c
                      hidden. Go on without --players.", [])),
    exclude(sets_up_the_game, Given, Others),
    append(Others, Own, Options),
    with_game(Game, Options, Opening,
              (   has_secrets(Opening), \+ play_part(Record, _)
              ->  bad_input("this saved game is cut short: it lacks the line sealed:.", [])
              ;   replayed(Record, Opening, History), call(Goal)
              )).

replayed(Record, Opening, History) :-
    history_module(Opening, Module),
    game_name(Module, Name),
    (   record_part(Record, setting(game-Other)), Other \== Name
    ->  (   readable(replay_record(replay, Record, Opening, History))
        ->  true
        ;   maplist(quoted, [Other, Name], Quoted),
            bad_input("this is a saved game of ~w, and its moves do not fit ~w.", Quoted)
        )
    ;   replay_record(replay, Record, Opening, History)
    ).

play_part(Record, Part) :-
    record_part(Record, Part),
    \+ memberchk(Part, [title, setting(game-_), setting(set-_)]).

sets_up_the_game(set(_)).
sets_up_the_game(moves(_)).

saved_options(Saved, Options) :-
    record(Saved, _, Options).

%!  saved_name(+Saved, -Name:string) is semidet.
%!  leads_elsewhere(+Saved, +History) is semidet.
%
%   The game that was saved; and that its moves, which gave History, once gave another state.

saved_name(Saved, Name) :-
    record(Saved, Record, _),
    once(record_part(Record, setting(game-Name))).

leads_elsewhere(Saved, History) :-
    record(Saved, Record, _),
    findall(Part, ( record_part(Record, Part), memberchk(Part, [moves(_), setting(state-_)]) ),
            Parts),
    last(Parts, setting(state-Then)),
    state_name(History, Now),
    Now \== Then.

record(Saved, Record, Options) :-
    read_record(game_saved_game, Saved, Record),
    (   once(record_part(Record, First)), First == title
    ->  true
    ;   bad_input("this is not a saved game: it does not begin \"Parlour game file record\".", [])
    ),
    findall(saved_set(Text), record_part(Record, setting(set-Text)), Settings),
    findall(Part, play_part(Record, Part), Parts),
    (   Parts = [setting(sealed-Sealed)]
    ->  sealed_seats(Sealed, Players)
    ;   memberchk(setting(sealed-_), Parts)
    ->  bad_input("the line sealed: holds the players and moves of a game, so beside it there may \c
                   be only game: and set:.", [])
    ;   findall(Text, member(setting(player-Text), Parts), Players)
    ),
    findall(players(Players), Players \== [], Seated),
    findall(chance(Who), ( member(setting(chance-Text), Parts), roller(Text, Who) ), Rolled),
    append([Seated, Rolled, Settings], Options).

roller(Text, human) :-
    (   Text == "human"
    ->  true
    ;   bad_input("the line chance: can only say human. Without it, chance rolls by itself.", [])
    ).

replay(Part, Before, After) :-
    (   Part = moves(Move) -> play_moves([Move], Before, After)
    ;   Part = setting(sealed-Sealed) -> unsealed(Sealed, Before, After)
    ;   After = Before
    ),
    (   Part = setting(state-Text), \+ ( state_name(Before, Now), Now == Text )
    ->  note("parlour: the saved moves now lead to another state than when they were saved. Were \c
              the rules changed, or is it another game?", [])
    ;   true
    ).
