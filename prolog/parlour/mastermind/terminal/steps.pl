:- module(mastermind_steps,
          [ plain_game/3,               % +Choice, +Options, -Game
            codes/2,                    % +Game, -Codes
            new_secret/2,               % +Game, -Secret
            shortlist/4,                % +Strategy, +Game, +Clues, -Guesses
            against_computer/0,
            playing/3,                  % +Game, +Sides, :Goal
            ask_for_guess/4,            % +Game, +Clues, -Kept, -Guess
            show_answer/3,              % +Game, +Guess, +Answer
            ask_for_answer/4,           % +Game, +Clues, +Guess, -Now
            solved/2,                   % +Game, +Clues
            whose_turn/4,               % +Game, +Yours, +Mine, -Turn
            ending/2                    % +Game, +Sides
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../terminal/programs', [as_dialogue/1]).
:- use_module('../answers/answer_table', [answering/2, found/2]).
:- use_module('../codes/code_table', [code_count/2, game_codes/2, random_code/2]).
:- use_module('../codes/sets', [set_handle/2]).
:- use_module('../hooks', [must_be_answer/3]).
:- use_module('../interface', [duel_turn/3, standing/3]).
:- use_module('../setup', [playable_game/2]).
:- use_module('../setup/parts', [game_parts/2]).
:- use_module('../solver/candidates', [candidates/4]).
:- use_module('../solver/one_step', [guesses_to_weigh/4, one_step_guess/6]).
:- use_module(play, [ask_players/1, greet/3, show_ending/2, show_secrets/2, show_strategy/2]).
:- use_module(turns, [ask_answer/6, ask_guess/5, tell_answer/3]).

/** <module> What the consulted programs call for setting up, asking and showing

Each of these is one step in a trace, so that the tracer shows the program, the solver and the
rules. Clues are pairs `Guess-Answer`, the oldest first. ../interface.pl describes a side.
*/

:- set_prolog_flag(generate_debug_info, false).
:- meta_predicate playing(+, +, 0), unseen(0).

% Beyond this, a sample that Prolog can weigh in a moment makes for poor guesses.
max_codes(10 000).

% Under the debugger of SWI-Prolog 9.0, an exception such as `quit` cannot pass through notrace/1.
unseen(Goal) :-
    notrace(catch(Goal, Error, true)),
    ( var(Error) -> true ; throw(Error) ).

%!  plain_game(+Choice, +Options:list, -Game) is semidet.
%
%   Game is small, has no more than its own kind of answer, and no option asks for anything else.

plain_game(Choice, Options, Game) :-
    Options == [],
    unseen(( playable_game(Choice, Game),
              game_parts(Game, Parts),
              memberchk(Parts, [[], [answers(_)]]),
              code_count(Game, Count),
              max_codes(Most),
              Count =< Most
            )).

%!  codes(+Game, -Codes:list) is det.
%!  new_secret(+Game, -Secret:list) is det.
%
%   Every solution of code/2, the lowest first; and one of them at random.

codes(Game, Codes) :-
    unseen(game_codes(Game, Codes)).

new_secret(Game, Secret) :-
    unseen(random_code(Game, Secret)).

%!  shortlist(+Strategy, +Game, +Clues:list(pair), -Guesses:list) is det.
%
%   The guesses to weigh, which are a sample while many candidates are left. If the kernel stands in
%   for solver.pl, it puts the best of all guesses first, so that the sample loses nothing. Before
%   the first guess, this says which it is.

shortlist(Strategy, Game, Clues, Guesses) :-
    unseen(weighable(Strategy, Game, Clues, Guesses)).

weighable(Strategy, Game, Clues, Guesses) :-
    candidates(Game, Clues, [], Set),
    % A hook's answers take longer.
    ( answering(Game, Way), memberchk(Way, [codes, score]) -> Pairs = 15 000 ; Pairs = 100 000 ),
    guesses_to_weigh(Set, [budget(Pairs)], Some, Sampled),
    (   Sampled == true, set_handle(Set, _)
    ->  pairs_keys(Clues, Played),
        one_step_guess(Strategy, Set, Played, [], Best, Partial),
        Guesses = [Best|Some]
    ;   Guesses = Some,
        Partial = Sampled
    ),
    ( Clues == [] -> show_strategy(Strategy, Partial) ; true ).

%!  against_computer is semidet.
%
%   Asks who plays a duel, and fails for two people.

against_computer :-
    unseen(ask_players(Players)),
    Players =:= 1.

%!  playing(+Game, +Sides:list, :Goal) is semidet.
%
%   Greets the player and calls Goal. After `quit`, it shows the computer's secret.

playing(Game, Sides, Goal) :-
    unseen(greet(Game, [], Sides)),
    as_dialogue(finish(Goal, Over)),
    ( Over == true -> true ; unseen(show_secrets(Game, Sides)) ).

finish(Goal, true) :-
    call(Goal).

%!  ask_for_guess(+Game, +Clues:list(pair), -Kept:list(pair), -Guess:list) is det.
%
%   Kept is Clues, less any that the person first takes back with `undo`.

ask_for_guess(Game, Clues, Kept, Guess) :-
    length([_|Clues], Number),
    format(string(Prompt), "Guess ~d: ", [Number]),
    words(Clues, Words),
    unseen(ask_guess(Game, Prompt, Clues, Words, Reply)),
    (   Reply = value(Guess)
    ->  Kept = Clues
    ;   once(append(Earlier, [_], Clues)),
        length(Clues, Last),
        format("Guess ~d is taken back.~n", [Last]),
        ask_for_guess(Game, Earlier, Kept, Guess)
    ).

words([], []).
words([_|_], [undo]).

%!  show_answer(+Game, +Guess:list, +Answer) is det.

show_answer(Game, Guess, Answer) :-
    unseen(( must_be_answer(Game, mastermind_rules:answer(Game, _, Guess, Answer), Answer),
              tell_answer(Game, Guess, Answer)
            )).

%!  ask_for_answer(+Game, +Clues:list(pair), +Guess:list, -Now:list(pair)) is det.
%
%   Now has the new clue at its end, or after `undo` one clue fewer. Some code fits it, unless it
%   says that Guess is right.

ask_for_answer(Game, Clues, Guess, Now) :-
    words(Clues, Words),
    unseen(ask_answer(Game, [], Clues, Guess, Words, Reply)),
    (   Reply = value(Now)
    ->  true
    ;   once(append(Now, [_], Clues)),
        format("Your last answer is taken back.~n")
    ).

%!  solved(+Game, +Clues:list(pair)) is semidet.
%!  whose_turn(+Game, +Yours:list(pair), +Mine:list(pair), -Turn) is det.
%!  ending(+Game, +Sides:list) is det.
%
%   found/2, duel_turn/3 and show_ending/2.

solved(Game, Clues) :-
    unseen(found(Game, Clues)).

whose_turn(Game, Yours, Mine, Turn) :-
    unseen(( maplist(standing(Game), [side(_, _, Yours), side(_, _, Mine)], [First, Second]),
              duel_turn(First, Second, Turn)
            )).

ending(Game, Sides) :-
    unseen(show_ending(Game, Sides)).
