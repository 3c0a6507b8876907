:- module(mastermind_keeper,
          [ new_keeper/3,               % +Game, +Options, -Keeper
            keeper_answer/5,            % +Game, +Keeper, +Clues, +Guess, -Answer
            keeper_secret/4,            % +Game, +Keeper, +Clues, -Secret
            with_lies/5                 % +Game, +Secret, +Clues, +Result, -Told
          ]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../answers/answer_table', [right_clue/2, sound_answer/4, win_key/2]).
:- use_module('../codes/code_table', [random_code/2]).
:- use_module('../notation', [read_secret/3]).
:- use_module('../setup/parts', [game_lies/2]).
:- use_module(hint, [candidates/4]).
:- use_module('../codes/sets', [lowest_code/2, part_sizes/3, set_size/2]).

/** <module> The computer as codemaker

A keeper is `secret(Code)`, or `evasive`: that one never commits, and gives the answer that keeps
the most codes alive. Either lies, if the game allows it.
*/

% While a lie is left, one answer in so many is false.
lie_odds(3).

%!  new_keeper(+Game, +Options:list, -Keeper) is det.
%
%   Options are secret(Code) or evasive(true). Otherwise the secret is random.

new_keeper(Game, Options, Keeper) :-
    (   option(evasive(true), Options)
    ->  (   option(secret(_), Options)
        ->  bad_input("--evasive has no secret until the end, so leave out --secret.", [])
        ;   candidates(Game, [], [], _),        % refuses a game that is too large
            Keeper = evasive
        )
    ;   option(secret(Typed), Options)
    ->  read_secret(Game, Typed, Code),
        Keeper = secret(Code)
    ;   random_code(Game, Code),
        Keeper = secret(Code)
    ).

%!  keeper_answer(+Game, +Keeper, +Clues:list(pair), +Guess:list, -Answer) is det.
%
%   What Keeper says to Guess, having given Clues.

keeper_answer(Game, secret(Secret), Clues, Guess, Answer) :-
    sound_answer(Game, Secret, Guess, Truth),
    (   game_lies(Game, Lies), Lies > 0, Guess \== Secret,
        false_clues(Game, Secret, Clues, Told), length(Told, Count), Count < Lies,
        lie_odds(Odds), random(Odds) =:= 0,
        plausible_lie(Game, Guess, Truth, Lie)
    ->  Answer = Lie
    ;   Answer = Truth
    ).
keeper_answer(Game, evasive, Clues, Guess, Answer) :-
    candidates(Game, Clues, [], Set),
    part_sizes(Set, Guess, Sizes),
    win_key(Game, Key),
    findall(Alive-Told,
            ( member(Told-Size, Sizes), Told \== Key,
              alive(Game, Clues, Guess-Told, Size, Alive)
            ),
            Choices),
    (   sort(1, @>=, Choices, [_-Best|_])
    ->  Answer = Best
    ;   sound_answer(Game, Guess, Guess, Answer)
    ).

% A lie is what another secret would answer.
plausible_lie(Game, Guess, Truth, Lie) :-
    between(1, 50, _),
    random_code(Game, Other),
    Other \== Guess,
    sound_answer(Game, Other, Guess, Lie),
    Lie \== Truth,
    !.

alive(Game, Clues, Clue, Size, Alive) :-
    (   game_lies(Game, 0)
    ->  Alive = Size
    ;   append(Clues, [Clue], More),
        candidates(Game, More, [], Set),
        set_size(Set, Alive)
    ).

%!  keeper_secret(+Game, +Keeper, +Clues:list(pair), -Secret:list) is det.
%
%   The secret to show at the end.

keeper_secret(_, secret(Secret), _, Secret).
keeper_secret(Game, evasive, Clues, Secret) :-
    candidates(Game, Clues, [], Set),
    lowest_code(Set, Secret).

false_clues(Game, Secret, Clues, Numbers) :-
    findall(Number,
            ( nth1(Number, Clues, Guess-Given),
              (   Guess == Secret
              ->  \+ right_clue(Game, Guess-Given)
              ;   \+ sound_answer(Game, Secret, Guess, Given)
              )
            ),
            Numbers).

%!  with_lies(+Game, +Secret:list, +Clues:list(pair), +Result:dict, -Told:dict) is det.
%
%   In a game with lies, Told is Result with the numbers of the false clues as `lied`.

with_lies(Game, Secret, Clues, Result, Told) :-
    (   game_lies(Game, 0)
    ->  Told = Result
    ;   false_clues(Game, Secret, Clues, Numbers),
        put_dict(lied, Result, Numbers, Told)
    ).
