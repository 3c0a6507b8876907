:- module(mastermind_computer_codemaker,
          [ new_codemaker/3,            % +Game, +Options, -Maker
            codemaker_answer/5,         % +Game, +Maker, +Clues, +Guess, -Answer
            codemaker_secret/4,         % +Game, +Maker, +Clues, -Secret
            with_lies/5                 % +Game, +Secret, +Clues, +Result, -Told
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../answers/answer_table', [sound_answer/4, win_key/2]).
:- use_module('../codes/code_table', [random_code/2]).
:- use_module('../codes/twister', [random_below/2]).
:- use_module('../codes/wider_games', [with_guesses/3]).
:- use_module('../setup/parts', [game_lies/2]).
:- use_module(candidates, [candidates/4, false_clues/4]).
:- use_module('../codes/sets', [lowest_code/2, part_sizes/3, set_size/2]).

/** <module> The computer as codemaker

A Maker is `secret(Code)` or `evasive`. The evasive one never commits to a secret, and gives the
answer that keeps the most codes alive. Either lies, if the game allows it.
*/

% While a lie is left, one answer in so many is false.
lie_odds(3).

%!  new_codemaker(+Game, +Options:list, -Maker) is det.
%
%   Options are secret(Code) or evasive(true). Otherwise the secret is random.

new_codemaker(Game, Options, Maker) :-
    (   option(evasive(true), Options)
    ->  (   option(secret(_), Options)
        ->  bad_input("--evasive has no secret until the end, so leave out --secret.", [])
        ;   candidates(Game, [], [], _),        % refuses a game that is too large
            Maker = evasive
        )
    ;   option(secret(Code), Options)
    ->  Maker = secret(Code)
    ;   random_code(Game, Code),
        Maker = secret(Code)
    ).

%!  codemaker_answer(+Game, +Maker, +Clues:list(pair), +Guess:list, -Answer) is det.
%
%   What Maker says to Guess, having given Clues.

codemaker_answer(Game, secret(Secret), Clues, Guess, Answer) :-
    sound_answer(Game, Secret, Guess, Truth),
    (   game_lies(Game, Lies), Lies > 0, Guess \== Secret,
        false_clues(Game, Secret, Clues, Told), length(Told, Count), Count < Lies,
        lie_odds(Odds), random_below(Odds, Drawn), Drawn =:= 0,
        plausible_lie(Game, Guess, Truth, Lie)
    ->  Answer = Lie
    ;   Answer = Truth
    ).
codemaker_answer(Game, evasive, Clues, Guess, Answer) :-
    with_guesses(Game, [Guess], Wider),
    candidates(Wider, Clues, [], Set),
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

%!  codemaker_secret(+Game, +Maker, +Clues:list(pair), -Secret:list) is semidet.
%
%   The secret to show at the end. Fails if Maker is not the computer.

codemaker_secret(_, secret(Secret), _, Secret).
codemaker_secret(Game, evasive, Clues, Secret) :-
    candidates(Game, Clues, [], Set),
    lowest_code(Set, Secret).

%!  with_lies(+Game, +Secret:list, +Clues:list(pair), +Result:dict, -Told:dict) is det.
%
%   In a game with lies, Told is Result with the numbers of the false clues as `lied`.

with_lies(Game, Secret, Clues, Result, Told) :-
    (   game_lies(Game, 0)
    ->  Told = Result
    ;   false_clues(Game, Secret, Clues, Numbers),
        put_dict(lied, Result, Numbers, Told)
    ).
