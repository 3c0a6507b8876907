:- module(parlour_play,
          [ play_loop/4                 % :View, +Seats, +History, +Options
          ]).
:- use_module(library(apply), [maplist/3]).
:- autoload(library(filesex), [copy_file/2]).
:- use_module(library(option), [option/2]).
:- autoload(library(readutil), [read_file_to_string/3]).
:- use_module('../core/errors', [bad_input/2, note/2]).
:- use_module('../core/io/files',
              [home_folder/1, must_be_writable/1, must_not_be_loaded/1, replace_atomically/2]).
:- use_module('../core/runtime/native', [copy_permissions/2]).
:- use_module('../solve/history',
              [ advance/3, history_plies/2, history_result/2, history_turn/2, previous/3 ]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module(prompt, [explaining/1]).

/** <module> One game at the terminal, of any game

The loop decides whose turn it is, takes moves back and keeps the game saved. A view does all the
drawing, asking and wording. It is `Module:Data`, and Module defines these, with Data first:

  - ask_player(+Data, +History, -Reply): asks the person whose turn it is. Reply is value(Move) for
    a legal move, or a word: `undo`; `board`; save(Name); `auto`, which gives every person's seat to
    the level `auto`; or any other, such as `hint`, which comes back as the event asked/2;
  - computer_move(+Data, +Level, +History, -Move), for `chance` too;
  - say(+Data, +Event), which fails or does nothing if it has nothing to say. The events are
      - begun(History), once;
      - state(History): at the start, and after a move, `undo` or `board`;
      - moved(Who, Move, Before, After), where Who is `human`, `forced` or a level;
      - taken_back(Earlier), nothing_to_undo, saved(File) and asked(Word, History);
      - ended(Why, History), where Why is the history's result or max_plies(Plies).

It may also define:

  - forced_move(+Data, +History, -Move): a move that is made without asking anyone, such as a pass;
  - undo_stops(+Data, +History): `undo` goes back to a person's turn only where this holds;
  - save_game(+Data, +Seats, +History, +File), which throws bad input if it cannot.
*/

:- meta_predicate play_loop(:, +, +, +).

:- thread_local own_file/1.             % holds the game in play

%!  play_loop(:View, +Seats:list(pair), +History, +Options:list) is det.
%
%   Plays on from History, inside dialogue/1. Seats has Player-Who for each player, `chance`
%   included, where Who is `human` or a level. Options:
%
%     - save(File) keeps File up to date after every move;
%     - resume(File) is where `save` writes otherwise, if it is given no name;
%     - max_plies(Plies) ends a game in which no person sits after so many more moves.
%
%   Any other file that the game is saved in is first copied, so that an earlier game is not lost.

play_loop(View, Seats, History, Options) :-
    retractall(own_file(_)),
    forall(option(resume(File), Options), assertz(own_file(File))),
    forall(option(save(File), Options), save(View, Seats, History, File)),
    history_plies(History, Begun),
    say(View, begun(History)),
    say(View, state(History)),
    turns(table(View, Begun, Options), Seats, History).

view(Module:Data, Request) :-
    Request =.. [Name|Arguments],
    Goal =.. [Name, Data|Arguments],
    once(Module:Goal).

say(View, Event) :-
    ignore(view(View, say(Event))).

turns(Table, Seats, History) :-
    Table = table(View, _, _),
    (   ending(Table, Seats, History, Why)
    ->  say(View, ended(Why, History))
    ;   turn(Table, Seats, History, Outcome),
        (   Outcome == auto
        ->  maplist(automatic, Seats, Computers),
            turns(Table, Computers, History)
        ;   keep_saved(Table, Seats, Outcome),
            say(View, state(Outcome)),
            turns(Table, Seats, Outcome)
        )
    ).

automatic(Player-Who, Player-Level) :-
    ( Who == human -> Level = auto ; Level = Who ).

ending(_, _, History, Result) :-
    history_result(History, Result),
    Result \== open.
ending(table(_, Begun, Options), Seats, History, max_plies(Limit)) :-
    option(max_plies(Limit), Options),
    \+ memberchk(_-human, Seats),
    history_plies(History, Plies),
    Plies - Begun >= Limit.

% Outcome is the history to go on from, or `auto`.
turn(Table, Seats, History, Outcome) :-
    Table = table(View, _, _),
    (   forced(View, History, Move)
    ->  make_move(View, forced, Move, History, Outcome)
    ;   seated(Seats, History, Level),
        Level \== human
    ->  view(View, computer_move(Level, History, Move)),
        make_move(View, Level, Move, History, Outcome)
    ;   repeat,
        view(View, ask_player(History, Reply)),
        explaining(obey(Reply, Table, Seats, History, Found))
    ->  Outcome = Found
    ).

forced(Module:Data, History, Move) :-
    game_defines(Module, forced_move/3),
    Module:forced_move(Data, History, Move).

seated(Seats, History, Who) :-
    history_turn(History, Player),
    memberchk(Player-Seated, Seats),
    Who = Seated.

make_move(View, Who, Move, Before, After) :-
    advance(Before, Move, After),
    say(View, moved(Who, Move, Before, After)).

% Fails if the same person is to be asked again.
obey(value(Move), table(View, _, _), _, History, Next) =>
    make_move(View, human, Move, History, Next).
obey(auto, _, _, _, Outcome) =>
    Outcome = auto.
obey(board, _, _, History, Next) =>
    Next = History.
obey(undo, table(View, _, _), Seats, History, Earlier) =>
    (   last_decision(View, Seats, History, Earlier)
    ->  say(View, taken_back(Earlier))
    ;   say(View, nothing_to_undo),
        fail
    ).
obey(save(Typed), table(View, _, Options), Seats, History, _) =>
    file_to_save(Typed, Options, File),
    save(View, Seats, History, File),
    say(View, saved(File)),
    fail.
obey(Word, table(View, _, _), _, History, _) =>
    say(View, asked(Word, History)),
    fail.

last_decision(View, Seats, History, Earlier) :-
    previous(History, _, Before),
    (   seated(Seats, Before, human),
        \+ forced(View, Before, _),
        undo_stops(View, Before)
    ->  Earlier = Before
    ;   last_decision(View, Seats, Before, Earlier)
    ).

undo_stops(Module:Data, History) :-
    ( game_defines(Module, undo_stops/2) -> Module:undo_stops(Data, History) ; true ).

file_to_save("", Options, File) :-
    !,
    (   ( option(save(File), Options) ; option(resume(File), Options), File \== (-) )
    ->  true
    ;   bad_input("Give the file a name, as in: save game.txt", [])
    ).
file_to_save(Typed, _, File) :-
    split_string(Typed, "", "\"'", [Bare]),
    (   string_concat("~/", Rest, Bare), home_folder(Home)
    ->  atomic_list_concat([Home, Rest], /, File)
    ;   atom_string(File, Bare)
    ).

save(View, Seats, History, File) :-
    Save = view(View, save_game(Seats, History, File)),
    (   own_file(Own), same_file(Own, File)
    ->  call(Save)
    ;   ( exists_file(File) -> keeping_earlier(File, Save) ; call(Save) ),
        assertz(own_file(File))
    ).

% A disk that fills up must not end the game.
keep_saved(table(View, _, Options), Seats, History) :-
    forall(option(save(File), Options),
           catch(view(View, save_game(Seats, History, File)), error(bad_input(Why), _),
                 note("~w", [Why]))).

% Calls Save, which replaces File. What File held is kept beside it under a name with a number, as
% in `game.1.txt`, unless it is empty or stays the same.
keeping_earlier(File, Save) :-
    must_be_writable(File),
    must_not_be_loaded(File),
    (   size_file(File, 0)
    ->  once(Save)
    ;   free_name(File, Copy),
        replace_atomically(Copy, copy_bytes(File)),
        call_cleanup(once(Save), settle(File, Copy))
    ).

settle(File, Copy) :-
    (   file_bytes(File, Bytes), file_bytes(Copy, Bytes)
    ->  delete_file(Copy)
    ;   format("The earlier game in ~w is now in ~w.~n", [File, Copy])
    ).

free_name(File, Name) :-
    file_name_extension(Stem, Extension, File),
    between(1, inf, Number),
    atomic_list_concat([Stem, Number], '.', Numbered),
    file_name_extension(Numbered, Extension, Name),
    \+ access_file(Name, exist),
    \+ read_link(Name, _, _),
    !.

% The permissions come first, so that a private game is never open to others.
copy_bytes(From, To) :-
    setup_call_cleanup(open(To, write, Out), copy_permissions(From, To), close(Out)),
    copy_file(From, To).

file_bytes(File, Bytes) :-
    read_file_to_string(File, Bytes, [encoding(octet), bom(false)]).
