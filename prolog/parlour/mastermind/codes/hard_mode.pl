:- module(mastermind_hard_mode,
          [ keeps_to_all/2,             % +Clues, +Guess
            must_keep_to_marks/3        % +Game, +Clues, +Guess
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module(code_table, [is_code/2]).
:- use_module('../hooks', [asked/1, asked/3]).
:- use_module('../kernel', [edited/1]).

/** <module> Hard mode by the rule book, and why it forbids a guess
*/

%!  keeps_to_all(+Clues:list(pair), +Guess:list) is semidet.
%
%   keeps_to/2 of the rule book, for each clue.

keeps_to_all(Clues, Guess) :-
    \+ broken_clue(Clues, Guess, _).

broken_clue(Clues, Guess, Number) :-
    nth1(Number, Clues, Clue),
    Clue \= _-right,
    Rule = mastermind_rules:keeps_to(Guess, Clue),
    ( edited(hard) -> \+ asked(Rule, 1, Rule) ; \+ mastermind_rules:keeps_to(Guess, Clue) ).

%!  must_keep_to_marks(+Game, +Clues:list(pair), +Guess:list) is det.
%
%   @error bad_input, with the reason, if hard mode forbids Guess after Clues.

must_keep_to_marks(Game, Clues, Guess) :-
    (   once(broken_clue(Clues, Guess, Number)),
        \+ could_be_secret(Game, Clues, Guess)
    ->  nth1(Number, Clues, Earlier-Marks),
        maplist(atomics_to_string, [Guess, Earlier], [Text, Before]),
        demand(Guess, Earlier, Marks, Demand),
        bad_input("Hard mode does not allow ~w: after ~w, ~w.", [Text, Before, Demand])
    ;   true
    ).

% However the rules are edited, it must be possible to win.
could_be_secret(Game, Clues, Guess) :-
    is_code(Game, Guess),
    forall(member(Earlier-Marks, Clues),
           ( asked(mastermind_rules:answer(Game, Guess, Earlier, Answer)), Answer == Marks )).

demand(Guess, Earlier, Marks, Demand) :-
    (   edited(hard)
    ->  Demand = "the rule book forbids it"
    ;   nth1(Peg, Marks, 2), nth1(Peg, Earlier, Symbol), \+ nth1(Peg, Guess, Symbol)
    ->  format(string(Demand), "place ~d must hold ~w", [Peg, Symbol])
    ;   member(Symbol, Earlier),
        findall(Peg, ( nth1(Peg, Earlier, Symbol), \+ nth1(Peg, Marks, 0) ), Marked),
        findall(Peg, nth1(Peg, Guess, Symbol), Played),
        maplist(length, [Marked, Played], [Needed, Found]),
        Found < Needed
    ->  ( Needed =:= 1 -> Times = "" ; format(string(Times), " ~d times", [Needed]) ),
        format(string(Demand), "a guess must contain ~w~w", [Symbol, Times])
    ).
