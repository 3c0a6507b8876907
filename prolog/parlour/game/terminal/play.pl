:- module(game_play,
          [ ask_move/3,                 % +History, +Offered, -Reply
            list_moves/1                % +History
          ]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(solution_sequences), [distinct/2]).
:- use_module('../../analysis/values', [move_name/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/text', [listed/3, quoted/2, text_integer/2]).
:- use_module('../../solve/history', [history_start/2, history_turn/2]).
:- use_module('../../solve/interface', [player_side/3]).
:- use_module('../../terminal/prompt', [ask/4, confirm/1]).
:- use_module('../../terminal/view', [announce/2, say_undo/1, think/4]).
:- use_module('../analysis/players', [strongest_level/3]).
:- use_module('../analysis/questions', [best_move/3, review/4, state_dict/3]).
:- use_module('../notation', [matching_move/3, numbers_name_moves/1]).
:- use_module('../saved_game', [write_saved_game/4]).
:- use_module('../setup', [has_secrets/1, history_choices/2, history_module/2]).
:- use_module(display, [ending_text/2, show/3, show_state/1]).

/** <module> A game file in play at the terminal

This is a view of the one play loop. Its data is `table(Seats, Levels, Options)`, where Levels has
each level that is seated.
*/

:- public ask_player/3, computer_move/4, say/2, save_game/4.

% More are listed only on request.
max_listed_moves(30).

computer_move(table(_, Levels, Options), Name, History, Move) :-
    Level = level(Name, _),
    memberchk(Level, [level(random, random)|Levels]),
    think(Level, History, Options, Move).

save_game(table(_, _, Options), Seats, History, File) :-
    write_saved_game(File, History, Seats, Options).

ask_player(_, History, Reply) :-
    ask_move(History, [hint, undo, moves, board, review, save(_)], Reply).

%!  ask_move(+History, +Offered:list, -Reply) is det.
%
%   Asks the person whose turn it is, who may also type one of the words Offered.

ask_move(History, Offered, Reply) :-
    history_choices(History, Choices),
    history_turn(History, Player),
    format(string(Prompt), "~w to move: ", [Player]),
    Choices = [choice(Example, _, _)|_],
    format(string(Help), "Type a move, such as ~w. moves lists them all.", [Example]),
    % A game may call a move hint or undo, and then the move comes first.
    findall(Word,
            ( member(Word, Offered),
              functor(Word, Name, _),
              \+ ( member(choice(Text, _, _), Choices), sub_atom(Text, 0, _, _, Name) )
            ),
            Words),
    ask(Prompt, typed_move(Choices), [help(Help), words(Words)], Reply).

typed_move(Choices, Entry, Move) :-
    (   matching_move(Choices, Entry, Move)
    ->  true
    ;   \+ numbers_name_moves(Choices), text_integer(Entry, Number), Number > 0,
        nth1(Number, Choices, choice(_, _, Move))
    ->  true
    ;   quoted(Entry, Quoted),
        bad_input("~w is not one of the legal moves. Type moves to see them.", [Quoted])
    ).

say(table(Seats, _, _), begun(History)) :-
    history_module(History, Module),
    findall(Side-Text,
            ( member(Name-Who, Seats),
              player_side(Module, Name, Side),
              format(string(Text), "~w (~w)", [Name, Who])
            ),
            Seated),
    findall(Team,
            ( distinct(Side, member(Side-_, Seated)),
              findall(Text, member(Side-Text, Seated), Partners),
              listed(Partners, and, Team)
            ),
            Texts),
    atomic_list_concat(Texts, ' against ', Listed),
    Texts \== [],
    format("~n~w. Type help for more.~n", [Listed]).
say(table(Seats, _, _), state(History)) :-
    ( Seats == [] -> true ; \+ history_turn(History, chance) ),
    state_dict(History, [reveal(true)], State),
    nl,
    show_state(State),
    forall(( history_turn(History, Player), memberchk(Player-human, Seats) ), list_moves(History)).
say(_, moved(Who, Move, Before, _)) :-
    Who \== human,
    move_name(Before, Move, Text),
    history_turn(Before, Player),
    (   Player == chance
    ->  format("Chance: ~w.~n", [Text])
    ;   format("~w (~w) plays ~w.~n", [Player, Who, Text])
    ).
say(_, Event) :-
    say_undo(Event).
say(_, saved(File)) :-
    format("Saved. To go on later, play with --resume ~w~n", [File]).
say(_, asked(moves, History)) :-
    list_moves(History, inf).
say(table(_, _, Options), asked(hint, History)) :-
    best_move(History, Options, Choice),
    format("Hint: "),
    show(best, Options, Choice).
say(table(_, _, Options), asked(review, History)) :-
    review(thorough, History, Options, Replay),
    show(replay, Options, Replay).
say(Table, ended(Why, History)) :-
    state_dict(History, [], State),
    (   Why = max_plies(Limit)
    ->  format(string(Ending), "The game has not ended in ~D plies, and is given up.", [Limit])
    ;   ending_text(State, Ending)
    ),
    announce(Ending, State),
    (   has_review(Table, History), confirm("Review the game?")
    ->  say(Table, asked(review, History))
    ;   true
    ).

% With secrets, only an equilibrium can judge the moves.
has_review(table(Seats, _, Options), History) :-
    memberchk(_-human, Seats),
    (   has_secrets(History), \+ memberchk(_-perfect, Seats)
    ->  history_start(History, Opening),
        strongest_level(Opening, Options, Level),
        Level == perfect
    ;   true
    ).

%!  list_moves(+History) is det.

list_moves(History) :-
    max_listed_moves(Most),
    list_moves(History, Most).

list_moves(History, Most) :-
    history_choices(History, Choices),
    length(Choices, Count),
    (   Count > Most
    ->  format("There are ~d legal moves. Type moves to list them.~n", [Count])
    ;   ( numbers_name_moves(Choices) -> Format = "~i~w" ; Format = "~d) ~w" ),
        findall(Entry,
                ( nth1(Number, Choices, choice(Text, _, _)),
                  format(string(Entry), Format, [Number, Text])
                ),
                Entries),
        atomic_list_concat(Entries, '   ', Line),
        format("Moves: ~w~n", [Line])
    ).
