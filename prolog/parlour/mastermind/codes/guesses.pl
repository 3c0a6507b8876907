:- module(mastermind_guesses,
          [ further_guesses/2,          % +Game, -Further
            guess_symbols/2,            % +Game, -Symbols
            is_guess/2,                 % +Game, +Code
            game_guesses/2,             % +Game, -Codes
            guess_count/2,              % +Game, -Count
            must_guess_within/3,        % +Game, +Limit, +Purpose
            must_keep_to/3              % +Game, +Clues, +Guess
          ]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../core/io/cache', [cached/4]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module(blanks, [with_blanks/2]).
:- use_module(code_table,
              [ code_count/2, game_codes/2, is_code/2, lowest_first/3, must_be_within/3,
                plain_codes/2
              ]).
:- use_module(hard_mode, [must_keep_to_marks/3]).
:- use_module('../setup/parts', [part/2]).
:- use_module(word_lists, [in_list/2, list_codes/2, list_size/2]).

/** <module> What may be guessed

Every secret may be. A game may add a list or every arrangement, and with blanks, any of those with
some pegs left empty. Hard mode then takes guesses away, clue by clue.
*/

%!  further_guesses(+Game, -Further) is det.
%
%   What may be guessed besides the secrets: `none`, `every` arrangement of guess_symbols/2, or a
%   list that holds no secret.
%
%   @error bad_input if there are too many ways to leave pegs empty.

further_guesses(Game, Further) :-
    (   part(Game, guesses(any))
    ->  Further = every
    ;   part(Game, blanks(true))
    ->  (   plain_codes(Game, true)
        ->  Further = every
        ;   cached(mastermind, blanks(Game), with_blanks(Game), Further)
        )
    ;   part(Game, guesses(List))
    ->  Further = List
    ;   Further = none
    ).

%!  guess_symbols(+Game, -Symbols:list) is det.
%
%   The alphabet, and then any blank.

guess_symbols(Game, Symbols) :-
    Game = game(_, _, Alphabet, _, _),
    ( part(Game, blanks(true)) -> append(Alphabet, ['_'], Symbols) ; Symbols = Alphabet ).

%!  is_guess(+Game, +Code:list) is semidet.
%!  game_guesses(+Game, -Codes:list) is det.
%!  guess_count(+Game, -Count:positive_integer) is det.
%
%   Before any clue, and secrets included. The lowest comes first.

is_guess(Game, Code) :-
    (   is_code(Game, Code)
    ->  true
    ;   further_guesses(Game, Further),
        ( Further == every -> once(any_arrangement(Game, Code)) ; in_list(Further, Code) )
    ).

game_guesses(Game, Codes) :-
    further_guesses(Game, Further),
    (   Further == none
    ->  game_codes(Game, Codes)
    ;   Further == every
    ->  findall(Code, any_arrangement(Game, Code), Codes)
    ;   game_codes(Game, Secrets),
        list_codes(Further, Others),
        append(Secrets, Others, All),
        guess_symbols(Game, Symbols),
        lowest_first(Symbols, All, Codes)
    ).

any_arrangement(Game, Code) :-
    Game = game(_, Pegs, _, _, _),
    guess_symbols(Game, Symbols),
    length(Code, Pegs),
    maplist(symbol_of(Symbols), Code).

symbol_of(Symbols, Symbol) :-
    member(Symbol, Symbols).

guess_count(Game, Count) :-
    further_guesses(Game, Further),
    (   Further == every
    ->  Game = game(_, Pegs, _, _, _),
        guess_symbols(Game, Symbols),
        length(Symbols, Choices),
        Count is Choices ^ Pegs
    ;   code_count(Game, Secrets),
        ( Further == none -> Others = 0 ; list_size(Further, Others) ),
        Count is Secrets + Others
    ).

%!  must_guess_within(+Game, +Limit:positive_integer, +Purpose:text) is det.
%
%   must_be_within/3, for the secrets and then for all that may be guessed.

must_guess_within(Game, Limit, Purpose) :-
    must_be_within(Game, Limit, Purpose),
    (   \+ further_guesses(Game, none), guess_count(Game, Count), Count > Limit
    ->  bad_input("This game has ~D guesses, and the limit ~w is ~D.", [Count, Purpose, Limit])
    ;   true
    ).

%!  must_keep_to(+Game, +Clues:list(pair), +Guess:list) is det.
%
%   @error bad_input, with the reason, if Game has hard mode and that forbids Guess after Clues.

must_keep_to(Game, Clues, Guess) :-
    ( part(Game, hard(true)) -> must_keep_to_marks(Game, Clues, Guess) ; true ).
