:- module(mastermind_rounds,
          [ duel/2                      % +Game, +Options
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../../terminal/prompt', [choose/3, dialogue/1]).
:- use_module('../../terminal/report', [report/2]).
:- use_module('../answers/answer_table', [found/2]).
:- use_module('../codes/code_table', [random_code/2]).
:- use_module('../duel_rules', [duel_turn/3]).
:- use_module('../solver/computer_codemaker', [with_lies/5]).
:- use_module('../notation', [code_text/2]).
:- use_module('../notation/clues', [clue_dict/3]).
:- use_module('../setup', [description/2, playable_game/2]).
:- use_module(crack, [computer_turn/4, explain_answers/1, must_be_breakable/2]).
:- use_module(display, [code_label/3, guesses_text/2]).
:- use_module(play, [person_turn/5, warn_of_commands/1]).

/** <module> Two codebreakers, a guess each per round

Whoever needs fewer guesses wins, and the same number is a draw.
A side is `side(Who, Clues)`, where Who is `person(Name, Secret)` or `computer`.
*/

%!  duel(+Game, +Options:list) is det.
%
%   Plays one duel. It asks how many people play unless Options has players(Count). The other
%   options choose the computer's strategy, as for mastermind_hint/4.

duel(Choice, Options) :-
    dialogue(with_settings([], one_game(Choice, Options))).

one_game(Choice, Options) :-
    playable_game(Choice, Game),
    ( option(players(Players), Options) -> true ; ask_players(Players) ),
    sides(Players, Game, Options, First, Second),
    description(Game, Description),
    format("Mastermind, ~w.~nWhoever needs fewer guesses wins.~n", [Description.summary]),
    introduce(Players, Game),
    warn_of_commands(Game),
    dialogue(rounds(Game, Options, [side(First, []), side(Second, [])], Ending)),
    (   var(Ending)
    ->  forall(member(Who, [First, Second]), reveal_secret(Description, Who))
    ;   Ending = Place-Sides,
        maplist(side_dict(Game), Sides, Dicts),
        ( side(Place, Dicts, Best) -> get_dict(name, Best, Winner) ; Winner = null ),
        report(_{finished:true, game:Description, winner:Winner, sides:Dicts}, show_ending)
    ).

ask_players(Players) :-
    choose("Who plays? ", [computer-"You against the computer", two-"Two people"], Key),
    ( Key == computer -> Players = 1 ; Players = 2 ).

sides(1, Game, Options, person("you", Secret), computer) :-
    must_be_breakable(Game, Options),
    random_code(Game, Secret).
sides(2, Game, _, person("player 1", One), person("player 2", Other)) :-
    suggest_native,
    random_code(Game, One),
    random_code(Game, Other).

introduce(1, Game) :-
    format("I have a secret code. Think of one too.~n"),
    explain_answers(Game).
introduce(2, _) :-
    format("I keep a secret code for each of you.~n").

rounds(Game, Options, Sides, Ending) :-
    maplist(standing(Game), Sides, [First, Second]),
    duel_turn(First, Second, Turn),
    (   Turn = over(Winner)
    ->  Ending = Winner-Sides
    ;   side(Turn, Sides, side(Who, Clues)),
        move(Who, Game, Options, Clues, Move),
        after(Move, Turn, Sides, Now),
        rounds(Game, Options, Now, Ending)
    ).

standing(Game, side(_, Clues), Standing) :-
    length(Clues, Count),
    ( found(Game, Clues) -> Standing = found(Count) ; Standing = searching(Count) ).

side(first, [Side, _], Side).
side(second, [_, Side], Side).

after(clues(Now), first, [side(Who, _), Second], [side(Who, Now), Second]).
after(clues(Now), second, [First, side(Who, _)], [First, side(Who, Now)]).
% The side that asked takes back its last turn, and the other whatever it has played since.
after(undo, Turn, Sides, [side(First, Kept), side(Second, AlsoKept)]) :-
    side(Turn, Sides, side(_, Clues)),
    length(Clues, Round),
    format("Back to round ~d.~n", [Round]),
    Earlier is Round - 1,
    ( Turn == first -> FirstKeeps = Earlier ; FirstKeeps = Round ),
    Sides = [side(First, Ones), side(Second, Others)],
    front(FirstKeeps, Ones, Kept),
    front(Earlier, Others, AlsoKept).

front(Most, List, Front) :-
    ( length(Front, Most), append(Front, _, List) -> true ; Front = List ).

move(computer, Game, Options, Clues, Move) :-
    computer_turn(Game, Clues, Options, Move).
move(person(Name, Secret), Game, _, Clues, Move) :-
    length([_|Clues], Number),
    ( Name == "player 2" -> true ; nl ),
    (   Name == "you"
    ->  format(string(Prompt), "Your guess ~d: ", [Number])
    ;   capitalised(Name, Title),
        format(string(Prompt), "~w, guess ~d: ", [Title, Number])
    ),
    person_turn(Game, secret(Secret), Prompt, Clues, Move).

capitalised("player 1", "Player 1").
capitalised("player 2", "Player 2").

side_dict(Game, side(Who, Clues), Dict) :-
    Side = _{name:Name, secret:Text, solved:Solved, guesses:Count, turns:Turns},
    ( found(Game, Clues) -> Solved = true ; Solved = false ),
    length(Clues, Count),
    maplist(clue_dict(Game), Clues, Turns),
    (   Who = person(Name, Secret)
    ->  code_text(Secret, Text),
        with_lies(Game, Secret, Clues, Side, Dict)
    ;   Name = "computer",
        Dict = Side,
        ( Solved == true -> last(Clues, Found-_), code_text(Found, Text) ; Text = null )
    ).

show_ending(Result) :-
    nl,
    once(( member(Side, Result.sides), Side.solved == true,
           memberchk(Result.winner, [null, Side.name])
         )),
    guesses_text(Side.guesses, Guesses),
    verdict(Result.winner, Verdict),
    format("~w in ~w.~n", [Verdict, Guesses]),
    forall(( member(Loser, Result.sides), Loser.solved == false, Loser.secret \== null ),
           show_secret(Result.game, Loser.name, Loser.secret)).

verdict(null, "A draw: both codes were found") :- !.
verdict("you", "You win: you found my code") :- !.
verdict("computer", "I win: I found your code") :- !.
verdict(Name, Verdict) :-
    capitalised(Name, Title),
    string_concat(Title, " wins, finding the code", Verdict).

reveal_secret(_, computer).
reveal_secret(Description, person(Name, Secret)) :-
    code_text(Secret, Text),
    show_secret(Description, Name, Text).

show_secret(Description, Name, Secret) :-
    code_label(Description, Secret, Label),
    format("The code for ~w to find was ~w.~n", [Name, Label]).
