:- module(mastermind_blanks,
          [ with_blanks/2               % +Game, -List
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, select/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module(code_table, [game_codes/2, plain_codes/2]).
:- use_module('../setup/parts', [part/2]).
:- use_module(word_lists, [list_codes/2, word_list/2]).

/** <module> Guesses with empty pegs, where not every arrangement may be guessed
*/

max_patterns(4 194 304).

%!  with_blanks(+Game, -List) is det.
%
%   The further guesses of Game, and each way to empty some pegs of those or of a secret.
%
%   @error bad_input if there are too many.

with_blanks(Game, List) :-
    max_patterns(Most),
    Excess is Most + 1,
    once(findnsols(Excess, Word, ( further_guess(Game, Code), atomics_to_string(Code, Word) ),
                   Words)),
    (   length(Words, Excess)
    ->  bad_input("There are too many ways to leave pegs of these guesses empty: the limit is ~D.",
                  [Most])
    ;   sort(Words, Distinct),
        word_list(Distinct, List)
    ).

further_guess(Game, Code) :-
    Game = game(_, Pegs, Symbols, _, _),
    (   plain_codes(Game, false)
    ->  length(Code, Pegs),
        sparse(Code, Symbols)
    ;   game_codes(Game, Secrets),
        emptied(Secrets, Code)
    ),
    memberchk('_', Code).
further_guess(Game, Code) :-
    part(Game, guesses(List)),
    list_codes(List, Codes),
    emptied(Codes, Code).

sparse([], _).
sparse([Peg|Pegs], Symbols) :-
    ( select(Peg, Symbols, Left) ; Peg = '_', Left = Symbols ),
    sparse(Pegs, Left).

emptied(Codes, Pattern) :-
    member(Code, Codes),
    maplist(kept_or_blank, Code, Pattern).

kept_or_blank(Symbol, Symbol).
kept_or_blank(_, '_').
