:- module(game_hidden_served,
          [ sealed_question/4,          % :Question, +Opening, +Options, -Result
            play_on/3                   % +History, +Options, -Result
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../analysis/best', [level_move/4]).
:- use_module('../../analysis/match', [default_max_plies/1]).
:- use_module('../../analysis/values', [turn_name/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/text', [quoted/2]).
:- use_module('../../solve/history', [advance/3, history_plies/2, history_start/2, history_turn/2]).
:- use_module('../analysis/players', [ready_level/4, seats/4, seats_dict/2]).
:- use_module('../faults', [concealing/1]).
:- use_module('../notation', [matching_move/3]).
:- use_module('../setup', [has_secrets/1, history_choices/2]).
:- use_module(sealed, [sealed_seats/2, sealed_text/3, unsealed/3]).

/** <module> A game with secrets over the routes, where the page must not hold its moves

The page has the game only sealed, with its seats inside. The route `play` makes chance's and the
computer's moves, so a sealed game rests at a person's turn. The other routes then tell what the
player to move knows, as they always do.
*/

:- meta_predicate sealed_question(3, +, +, -).

%!  sealed_question(:Question, +Opening, +Options:list, -Result) is det.
%
%   call(Question, History, Seated, Result) about the game of sealed(Text), with its players.

sealed_question(Question, Opening, Options, Result) :-
    (   history_plies(Opening, 0), \+ option(players(_), Options)
    ->  true
    ;   bad_input("A sealed game holds its own moves and players, so give neither beside it.", [])
    ),
    option(sealed(Text), Options),
    unsealed(Text, Opening, History),
    sealed_seats(Text, Players),
    seats(History, [players(Players)|Options], [human], Seats),
    (   \+ memberchk(_-human, Seats)
    ->  Seated = [reveal(true), seats(Seats)|Options]
    ;   computer(History, Seats, _)
    ->  bad_input("It is not a person's turn in this sealed game. Load it as a saved game.", [])
    ;   Seated = [seats(Seats)|Options]
    ),
    concealing(call(Question, History, Seated, Result)).

% A player without a seat is taken for a person, as at the terminal.
computer(History, Seats, Who) :-
    history_turn(History, Player),
    memberchk(Player-Who, [chance-random|Seats]),
    Who \== human.

%!  play_on(+History, +Options:list, -Result:dict) is det.
%
%   Makes any move(Text), and all that follow until a person is to move. The seats are seats(Seats),
%   or as players(Who) says. Result has the game `sealed`, whose `turn` it is, and the `seats`.

play_on(History, Options, _{sealed:Sealed, turn:Turn, seats:Named}) :-
    (   has_secrets(History)
    ->  true
    ;   bad_input("This game hides nothing, so it is played by state and best.", [])
    ),
    ( option(seats(Seats), Options) -> true ; seats(History, Options, [human, strongest], Seats) ),
    setof(Who, Player^member(Player-Who, [chance-random|Seats]), Sitting),
    history_start(History, Opening),
    findall(Level,
            ( member(Who, Sitting), Who \== human, ready_level(Opening, Options, Who, Level) ),
            Levels),
    default_max_plies(Most),
    concealing(( own_move(Options, History, Moved),
                 computers(Most, Moved, Seats-Levels, Later),
                 sealed_text(Later, Seats, Sealed)
               )),
    turn_name(Later, Turn),
    seats_dict(Seats, Named).

% It is one move only: a list, as --moves takes it, would reach into the turns of the others.
own_move(Options, History, Moved) :-
    (   option(move(Text), Options)
    ->  history_choices(History, Choices),
        (   matching_move(Choices, Text, Move)
        ->  advance(History, Move, Moved)
        ;   quoted(Text, Quoted),
            bad_input("~w is not one of the legal moves.", [Quoted])
        )
    ;   Moved = History
    ).

computers(Left, History, Seats-Levels, Later) :-
    (   computer(History, Seats, Who)
    ->  (   succ(Fewer, Left)
        ->  true
        ;   bad_input("The game goes on for too long without a person's turn, and is given up.", [])
        ),
        memberchk(level(Who, Method), Levels),
        level_move(level(Who, Method), History, [], Move),
        advance(History, Move, After),
        computers(Fewer, After, Seats-Levels, Later)
    ;   Later = History
    ).
