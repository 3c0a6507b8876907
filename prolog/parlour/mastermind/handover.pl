:- module(mastermind_handover,
          [ native_game/4               % +Game, -Told, -All, -Secrets
          ]).
:- use_module(library(lists), [nth0/3]).
:- use_module('answers/answer_table', [answer_table/4, answering/2, win_key/2]).
:- use_module('codes/code_table', [valid_codes/2]).
:- use_module('codes/guesses', [further_guesses/2, guess_symbols/2]).
:- use_module(kernel, [c_all_codes/2, c_game/6, c_secrets/2]).
:- use_module('setup/parts', [part/2]).
:- use_module('codes/word_lists', [list_text/2]).

/** <module> A game's secrets, guesses and answers, as the kernel takes them
*/

%!  native_game(+Game, -Told, -All:blob, -Secrets:blob) is det.
%
%   All and Secrets are the kernel's sets of all guesses and of the secrets. Told says how it
%   numbers the answers: `marks(Pegs)`, or `answers(...)` with an argument for each number.

native_game(Game, Told, All, Secrets) :-
    Game = game(_, Pegs, _, _, _),
    guess_symbols(Game, Symbols),
    length(Symbols, Count),
    atomics_to_string(Symbols, Alphabet),
    secrets_source(Game, Alphabet, Hidden),
    further_guesses(Game, Further),
    guesses_source(Further, Count, Alphabet, Guessed),
    answers_source(Game, Told, Answers),
    c_game(Pegs, Count, Hidden, Guessed, Answers, Handle),
    c_all_codes(Handle, All),
    ( Further == none -> Secrets = All ; c_secrets(Handle, Secrets) ).

secrets_source(Game, Alphabet, Source) :-
    (   part(Game, secrets(List))
    ->  list_text(List, Text),
        Source = spelled(Alphabet, Text)
    ;   Game = game(_, _, Symbols, _, _),
        length(Symbols, Count),
        valid_codes(Game, codes(Repeats, Flags, _)),
        Source = shape(Count, Repeats, Flags)
    ).

guesses_source(none, _, _, none).
guesses_source(every, Count, _, shape(Count, true, [])).
guesses_source(list(Fingerprint, Size), _, Alphabet, spelled(Alphabet, Text)) :-
    list_text(list(Fingerprint, Size), Text).

answers_source(Game, Told, Source) :-
    (   answering(Game, marks)
    ->  Game = game(_, Pegs, _, _, _),
        Told = marks(Pegs),
        Source = marks
    ;   answer_table(Game, Kind, Answers, Bytes),
        win_key(Game, Key),
        once(nth0(Win, Answers, Key)),
        length(Answers, Count),
        Told =.. [answers|Answers],
        Source = answers(Kind, Count, Win, Bytes)
    ).
