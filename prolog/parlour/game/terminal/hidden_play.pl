:- module(game_hidden_play,
          [ hidden_play/4               % +Table, +Seats, +History, +Options
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../analysis/values', [move_name/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/text', [fold_case/2]).
:- use_module('../../solve/history', [history_result/2, history_steps/2, history_turn/2]).
:- use_module('../../terminal/prompt', [ask/4, at_terminal/0]).
:- use_module('../../terminal/view', [play_with_levels/4]).
:- use_module('../faults', [concealing/1, view_faults/3]).
:- use_module('../hidden/knowledge', [events/3]).
:- use_module('../views', [sight_fields/2]).
:- use_module(display, [show_state/1]).
:- use_module(play, [ask_move/3, list_moves/1]).

/** <module> A game with secrets at the terminal

This is a view of the one play loop, around that of play.pl. The screen belongs to one person at a
time, and until the end it gets nothing but that person's events. There is no `undo`, since nobody
can take back what they have seen.
*/

:- public ask_player/3, computer_move/4, say/2, save_game/4.

:- thread_local
    viewer/1,                           % Player
    told/2.                             % Player, how many of their events they have been shown

%!  hidden_play(+Table, +Seats:list(pair), +History, +Options:list) is det.
%
%   As play_with_levels/4, where Table is the data of play.pl. A person must be seated.

hidden_play(Table, Seats, History, Options) :-
    retractall(viewer(_)),
    retractall(told(_, _)),
    forall(only_person(Seats, Player), assertz(viewer(Player))),
    concealing(play_with_levels(Table, Seats, History, Options)).

only_person(Seats, Player) :-
    findall(Person, member(Person-human, Seats), [Player]).

computer_move(Table, Name, History, Move) :-
    game_play:computer_move(Table, Name, History, Move).

save_game(Table, Seats, History, File) :-
    game_play:save_game(Table, Seats, History, File).

ask_player(_, History, Reply) :-
    history_turn(History, Player),
    ( viewer(Player) -> true ; hand_over(Player, History) ),
    ask_move(History, [hint, moves, board, seen, review, save(_)], Typed),
    ( Typed == board -> Reply = latest ; Reply = Typed ).

% The escape codes also wipe what has scrolled off the screen. It takes a word to go on, or one
% Enter too many would show the next person's view to the last.
hand_over(Player, History) :-
    retractall(viewer(_)),
    (   at_terminal
    ->  forall(told(_, _), format("\e[H\e[2J\e[3J")),
        format("~nPass the screen to ~w.~n", [Player]),
        ask("When nobody else can see, type go: ", go, [help("Type go to see your view.")], _)
    ;   format("~nPass the screen to ~w.~n", [Player])
    ),
    assertz(viewer(Player)),
    tell_news(History).

go(Entry, go) :-
    fold_case(Entry, "go").

say(Table, Event) :-
    (   Event = state(History)
    ->  % With several people, the one who has just moved sees what follows on their next turn.
        viewer(Player),
        once(( history_turn(History, Player) ; arg(1, Table, Seats), only_person(Seats, Player) )),
        tell_news(History)
    ;   Event = asked(Word, History), memberchk(Word, [seen, latest])
    ->  viewer(Player),
        events(History, Player, Events),
        (   Word == seen
        ->  forall(member(Each, Events), tell_of(Each))
        ;   findall(sight(Sight), member(sight(Sight), Events), Sights),
            once(append(_, [Last], Sights)),
            tell_of(Last)
        ),
        list_moves(History)
    ;   Event = ended(_, History)
    ->  tell_all(Table, History),
        game_play:say(Table, Event)
    ;   Event = asked(hint, _)
    ->  catch(game_play:say(Table, Event), error(bad_input(Why), Context),
              (   subsumes_term(unsolvable(_), Context)
              ->  format("There is no hint: ~w~n", [Why])
              ;   bad_input("~w", [Why])
              ))
    ;   Event \= moved(_, _, _, _),
        game_play:say(Table, Event)
    ).

tell_news(History) :-
    viewer(Player),
    history_result(History, open),
    !,
    events(History, Player, Events),
    ( retract(told(Player, Count)) -> true ; Count = 0 ),
    length(Old, Count),
    append(Old, New, Events),
    forall(member(Event, New), tell_of(Event)),
    length(Events, Total),
    assertz(told(Player, Total)),
    forall(history_turn(History, Player), list_moves(History)).
tell_news(_).

tell_of(sight(Sight)) :-
    sight_fields(Sight, Fields),
    view_faults([Sight-[]], _, Faults),
    (   _{text:"", grid:null} :< Fields
    ->  true
    ;   nl,
        show_state(Fields.put(show_faults, Faults))
    ).
tell_of(moved(Before, Move)) :-
    move_name(Before, Move, Text),
    history_turn(Before, Player),
    (   Player == chance
    ->  format("Chance: ~w.~n", [Text])
    ;   format("~w plays ~w.~n", [Player, Text])
    ).

tell_all(Table, History) :-
    format("~nThe whole game:~n"),
    history_steps(History, Steps),
    forall(member(Before-Move, Steps), ( format("  "), tell_of(moved(Before, Move)) )),
    game_play:say(Table, state(History)).
