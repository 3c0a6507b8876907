:- module(mastermind_lies,
          [ within_lies/3,              % +Secrets, +Clues, -Candidates
            likeliest/3,                % +Candidates, +Clues, -Set
            left_under_lies/4,          % +Candidates, +Clues, +Guess, -Sizes
            mending_under_lies/4        % +Secrets, +Clues, -Number, -Sizes
          ]).
:- use_module(library(apply), [foldl/4, partition/4]).
:- use_module(library(lists), [member/2, nth1/4]).
:- use_module('../answers/answer_table', [right_clue/2, win_key/2]).
:- use_module('../setup/parts', [game_lies/2]).
:- use_module('../codes/sets', [false_for/5, narrow/4, part_sizes/3, set_game/2, set_size/2]).

/** <module> Clues of which some may be false

A right guess ends the game, so nobody lies about that. The codebreaker plays against the candidates
that need the fewest lies. Each answer either rules some of those out or costs them a lie, so the
secret is found.
*/

%!  within_lies(+Secrets, +Clues:list(pair), -Candidates) is det.
%
%   The members of Secrets for which no more Clues are false than the game allows.

within_lies(Secrets, Clues, Candidates) :-
    set_game(Secrets, Game),
    game_lies(Game, Lies),
    partition(right_clue(Game), Clues, Right, Wrong),
    foldl(won_by, Right, Secrets, Open),
    findall(Guess-right, member(Guess-_, Wrong), Wins),
    length(Wins, Count),
    false_for(Open, Wins, Count, Count, Unguessed),
    false_for(Unguessed, Clues, 0, Lies, Candidates).

won_by(Guess-_, Set, Part) :-
    narrow(Set, Guess, right, Part).

%!  likeliest(+Candidates, +Clues:list(pair), -Set) is det.
%
%   Those of Candidates, which has members, for which the fewest Clues are false.

likeliest(Candidates, Clues, Set) :-
    between(0, inf, Lies),
    false_for(Candidates, Clues, Lies, Lies, Set),
    \+ set_size(Set, 0),
    !.

%!  left_under_lies(+Candidates, +Clues:list(pair), +Guess:list, -Sizes:list(pair)) is det.
%
%   `Giving-Left` for each answer to Guess: for how many candidates it is true, and how many it
%   leaves. Those that have a lie to spare survive any answer.

left_under_lies(Candidates, Clues, Guess, Sizes) :-
    set_game(Candidates, Game),
    game_lies(Game, Lies),
    win_key(Game, Key),
    Fewer is Lies - 1,
    false_for(Candidates, Clues, 0, Fewer, Slack),
    false_for(Slack, [Guess-right], 1, 1, Surviving),
    set_size(Surviving, Spared),
    false_for(Candidates, Clues, Lies, Lies, Tight),
    part_sizes(Tight, Guess, TightSizes),
    part_sizes(Candidates, Guess, AllSizes),
    findall(Giving-Left,
            ( member(Answer-Giving, AllSizes),
              (   Answer == Key
              ->  Left = 1
              ;   memberchk(Answer-Size, TightSizes)
              ->  Left is Spared + Size
              ;   Left = Spared
              )
            ),
            Sizes).

%!  mending_under_lies(+Secrets, +Clues:list(pair), -Number:positive_integer,
%!                     -Sizes:list(pair)) is nondet.
%
%   No secret fits Clues, but with each `Answer-Size` in place of that clue's answer, so many do.

mending_under_lies(Secrets, Clues, Number, Sizes) :-
    nth1(Number, Clues, Guess-_, Others),
    within_lies(Secrets, Others, Fitting),
    part_sizes(Fitting, Guess, Sizes),
    Sizes \== [].
