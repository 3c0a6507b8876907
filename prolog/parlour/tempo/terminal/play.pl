:- module(tempo_play,
          [ play_game/1                 % +Options
          ]).
:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../../core/io/text', [counted/3, fold_case/2, listed/3, quoted/2, text_integer/2]).
:- use_module('../../solve/history', [history_state/2, history_turn/2, open_moves/2, previous/3]).
:- use_module('../../terminal/play', [play_loop/4]).
:- use_module('../../terminal/prompt', [ask/4]).
:- use_module('../../terminal/report', [report/2]).
:- use_module('../odds/figures', [position_dict/3]).
:- use_module('../turns', [begun/3, choices/3, move_text/3, policy_move/3, position_chances/3]).
:- use_module('../notation', [meant_name/3]).
:- use_module('../setup', [played_situation/4]).
:- use_module(display, [chances_text/2]).
:- use_module(drawing, [draw_position/1, in_colour/2]).

/** <module> One game in the terminal: Tempo's view for terminal/play.pl

Its data is `game(Model, Options, Bet, Offer)`. The view fills in Bet once the river is drawn. Offer
is `Choices-Chosen`, set when a roll leaves a choice: the policy draws its fish just once, however
often the person asks for a hint. Each of Choices has its `move`, and the `word` that picks it.
*/

:- public ask_player/3, computer_move/4, say/2, undo_stops/2.

%!  play_game(+Options:list) is det.
%
%   Besides those of tempo_roll/3, Options may hold setup(Setup), bet(Side) and auto(true).

play_game(Options) :-
    with_settings([], play(Options)).

play(Options) :-
    ( memberchk(setup(Setup), Options) -> true ; Setup = default ),
    played_situation(Setup, Options, Model, Position),
    position_chances(Model, Position, _),       % rules are refused before anything is drawn
    begun(Model, Position, History),
    ( memberchk(auto(true), Options) -> Who = auto ; Who = human ),
    suggest_native,
    format("Tempo, kleine Fische: do the fish reach the sea before the boat catches them?~n~n"),
    Data = game(Model, Options, unasked, none),
    catch(play_loop(Data, [chance-Who, fish-Who, boat-auto], History, []),
          tempo_endless(Ending),
          report(Ending, show_ending)).

bet(Options, Bet) :-
    (   memberchk(bet(Side), Options)
    ->  atom_string(Side, Bet)
    ;   memberchk(auto(true), Options)
    ->  Bet = null
    ;   ask("Bet on the boat or the fish? [fish] ", read_bet,
            [help("Type boat or fish. The side with more fish at the end wins."), default("fish")],
            value(Bet))
    ).

read_bet(Entry, Bet) :-
    (   named(Entry, ["boat", "fish"], Bet)
    ->  true
    ;   quoted(Entry, Quoted),
        bad_input("~w is not a side. Type boat or fish.", [Quoted])
    ).

% A name in any case, the start of just one, or one in German.
named(Entry, Names, Name) :-
    fold_case(Entry, Typed),
    (   member(Name, Names), fold_case(Name, Typed)
    ->  true
    ;   include(starts_with(Typed), Names, [Only])
    ->  Name = Only
    ;   meant_name(Entry, Names, Name)
    ).

starts_with(Start, Name) :-
    string_concat(Start, _, Name).

ask_player(game(Model, _, _, _), History, Reply) :-
    history_turn(History, chance),
    !,
    open_moves(History, Sides),
    pairs_keys(Sides, Names),
    Help = "Press Enter to roll the die, or type the colour that a real die shows.\n\c
            auto plays the rest of the game.",
    ask("Press Enter to roll: ", read_roll(Names),
        [help(Help), default(roll), words([auto, hint, undo])], Typed),
    (   Typed == value(roll)
    ->  policy_move(Model, History, Side),
        Reply = value(Side)
    ;   Typed = value(side(Name))
    ->  memberchk(Name-Face, Sides),
        Reply = value(Name-Face)
    ;   Reply = Typed
    ).
ask_player(game(_, _, _, Choices-Chosen), _, Reply) :-
    once(( member(Usual, Choices), get_dict(move, Usual, Chosen) )),
    (   of_fish(Choices)
    ->  maplist(choice_text, Choices, Texts),
        listed(Texts, or, Listed),
        format(string(Prompt), "Move ~w? [~w] ", [Listed, Usual.word]),
        Help = "Type the colour of a fish, or its cell. hint shows what each is worth.",
        Read = read_choice(Choices)
    ;   format(string(Prompt), "Which one? [~w] ", [Usual.word]),
        Help = "Type the number of a choice. hint shows what each is worth.",
        Read = read_number(Choices)
    ),
    ask(Prompt, Read, [help(Help), default(Chosen), words([auto, hint, undo])], Reply).

computer_move(game(Model, _, _, Offer), _, History, Move) :-
    ( history_turn(History, chance) -> policy_move(Model, History, Move) ; Offer = _-Move ).

% undo takes back a whole roll, with its choice.
undo_stops(_, History) :-
    history_turn(History, chance).

read_roll(Sides, Entry, Roll) :-
    (   fold_case(Entry, Typed), memberchk(Typed, ["r", "roll"])
    ->  Roll = roll
    ;   named(Entry, Sides, Side)
    ->  Roll = side(Side)
    ;   quoted(Entry, Quoted),
        listed(Sides, or, Listed),
        bad_input("~w is not a side of the die. Press Enter to roll, or type ~w.", [Quoted, Listed])
    ).

say(Data, state(History)) :-
    Data = game(Model, Options, Bet, _),
    history_state(History, state(_, _, Position, roll)),
    position_dict(Model, Position, Dict),
    draw_position(Dict),
    position_chances(Model, Position, Chances),
    chances_text(Chances, Text),
    format("Odds: ~w~n", [Text]),
    (   Chances.boat + Chances.fish + Chances.tie =:= 0
    ->  ending(Data, History, Ending),
        throw(tempo_endless(Ending.put(result, "endless")))
    ;   true
    ),
    ( Bet == unasked -> bet(Options, Placed), nb_setarg(3, Data, Placed) ; true ).
say(Data, moved(Who, Move, Before, After)) :-
    (   history_turn(Before, chance)
    ->  Move = Name-_,
        rolls(After, Number),
        format("~nRoll ~d: ", [Number]),
        in_colour(Name, Name),
        format(". ")
    ;   true
    ),
    history_state(Before, state(_, _, Position, _)),
    history_state(After, state(_, _, Next, Turn)),
    (   Turn = choose(_)
    ->  arg(1, Data, Model),
        open_moves(After, Moves),
        choices(Model, After, Choices),
        policy_move(Model, After, Chosen),
        findall(Offered, offered(Moves, Choices, Offered), Offer),
        nb_setarg(4, Data, Offer-Chosen),
        show_offer(Offer, Who)
    ;   move_text(Position, Next, Text),
        show_sentence(Text)
    ).
say(game(_, _, _, Offer), asked(hint, History)) :-
    (   history_turn(History, chance)
    ->  format("There is nothing to choose until a free fish's colour comes up.~n")
    ;   Offer = Choices-_,
        show_hint(Choices)
    ).
say(_, taken_back(_)) :-
    format("~nThe last roll is taken back.~n").
say(_, nothing_to_undo) :-
    format("There is nothing to undo yet.~n").
say(Data, ended(_, History)) :-
    ending(Data, History, Ending),
    report(Ending, show_ending).

ending(game(Model, _, Placed, _), History, Ending) :-
    ( Placed == unasked -> Bet = null ; Bet = Placed ),
    rolls(History, Rolls),
    history_state(History, state(_, _, Last, _)),
    position_dict(Model, Last, Position),
    Ending = _{finished:true, result:Position.result, rolls:Rolls, bet:Bet, position:Position}.

% A fish is picked by its colour, and any other choice by its number.
offered(Moves, Choices, Offered) :-
    nth1(Number, Choices, Choice),
    nth1(Number, Moves, Move),
    ( Choice.fish == null -> number_string(Number, Word) ; Word = Choice.name ),
    put_dict(_{move:Move, word:Word}, Choice, Offered).

show_offer(Offer, Who) :-
    (   Offer == []
    ->  format("The boat chooses. ")
    ;   Who \== human
    ->  true
    ;   of_fish(Offer)
    ->  format("You may move any fish that swims.~n")
    ;   format("You may choose:~n"),
        forall(member(Choice, Offer), format("~t~w~4|  ~w~n", [Choice.word, Choice.text]))
    ).

of_fish([Choice|_]) :-
    Choice.fish \== null.

rolls(History, Count) :-
    (   previous(History, _, Before)
    ->  rolls(Before, Earlier),
        ( history_turn(Before, chance) -> Count is Earlier + 1 ; Count = Earlier )
    ;   Count = 0
    ).

% Not upcase_atom/2, whose result depends on the locale.
show_sentence(Text) :-
    string_codes(Text, [Lower|Rest]),
    Upper is Lower - 0'a + 0'A,
    format("~c~s.~n", [Upper, Rest]).

choice_text(Choice, Text) :-
    (   of_fish([Choice])
    ->  format(string(Text), "~w (~d)", [Choice.name, Choice.cell])
    ;   Text = Choice.word
    ).

read_number(Choices, Entry, Move) :-
    (   text_integer(Entry, Number), Number > 0, nth1(Number, Choices, Choice)
    ->  Move = Choice.move
    ;   quoted(Entry, Quoted),
        length(Choices, Count),
        bad_input("~w is not a choice. Type a number from 1 to ~d.", [Quoted, Count])
    ).

read_choice(Choices, Entry, Fish) :-
    maplist(get_dict(name), Choices, Names),
    (   (   text_integer(Entry, Cell)
        ->  member(Choice, Choices), get_dict(cell, Choice, Cell)
        ;   named(Entry, Names, Name), member(Choice, Choices), get_dict(name, Choice, Name)
        )
    ->  get_dict(fish, Choice, Fish)
    ;   quoted(Entry, Quoted),
        maplist(choice_text, Choices, Texts),
        listed(Texts, or, Listed),
        bad_input("~w is not the colour or the cell of a swimming fish. Choose ~w.",
                  [Quoted, Listed])
    ).

show_hint(Choices) :-
    findall(Name, ( member(Choice, Choices), _{best:true, word:Name} :< Choice ), Best),
    listed(Best, or, Listed),
    ( of_fish(Choices) -> Verb = move ; Verb = take ),
    format("For the fish, ~w ~w. With the best choices afterwards:~n", [Verb, Listed]),
    forall(member(Choice, Choices),
           ( choice_text(Choice, Text),
             chances_text(Choice.worth, Chances),
             format("  ~w~t~16|~w~n", [Text, Chances])
           )).

show_ending(Ending) :-
    memberchk(Ending.result-Verdict,
              [ "boat"-"The boat wins", "fish"-"The fish win", "tie"-"It is a tie",
                "endless"-"This game can never end, so it stops"
              ]),
    counted(Ending.rolls, roll, Rolls),
    format("~n~w after ~w: ~d free, ~d caught.~n",
           [Verdict, Rolls, Ending.position.free, Ending.position.caught]),
    (   ( Ending.bet == null ; memberchk(Ending.result, ["tie", "endless"]) )
    ->  true
    ;   Ending.bet == Ending.result
    ->  format("You win your bet.~n")
    ;   format("You lose your bet.~n")
    ).
