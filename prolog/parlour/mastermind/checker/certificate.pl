:- module(mastermind_certificate,
          [ certificate_findings/5      % +File, +Game, +Strategy, +Total, -Findings
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/2]).
:- use_module('../../core/io/cache', [stored/4]).
:- use_module('../../core/rules/engine', [must_have_kernel/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/native', [native_available/0, native_predicates/1]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../answers/answer_table',
              [fits_a_table/1, restated_answers/1, table_cells/2, win_key/2]).
:- use_module('../codes/code_table', [game_codes/2, place/3]).
:- use_module('../codes/guesses', [game_guesses/2, guess_symbols/2]).
:- use_module('../notation', [read_code/3]).
:- use_module('../setup/parts', [part/2]).
:- use_module('../answers/tabulation', [tabulate/3]).

/** <module> Checking a certificate that a strategy's total is the least

The checker is in c/checker/. It gets every code, every secret and every answer from the Prolog
rules, and nothing from the kernels or the search.
*/

:- native_predicates([c_check_certificate/4]).

max_cells(268 435 456).

%!  certificate_findings(+File:text, +Game, +Strategy:dict, +Total:nonneg, -Findings:dict) is det.
%
%   Findings says whether File proves that no strategy under the same restrictions beats Total:
%   `optimal`, or else the `doubt`; and `certificate`, with its `lemmas`, the `bound` it proves and
%   those restrictions.

certificate_findings(File, Game, Strategy, Total, Findings) :-
    must_be_checkable(File, Game),
    game_guesses(Game, Guesses),
    strategies(Game, Guesses, Strategy, Strategies),
    tabulated_game(Game, Guesses, Tabulated),
    with_progress("Checking the certificate",
                  c_check_certificate(File, Tabulated, Strategies, Verdict)),
    findings(Verdict, Strategy, Total, Findings).

must_be_checkable(File, Game) :-
    table_cells(Game, Cells),
    max_cells(Most),
    (   \+ native_available
    ->  must_have_kernel(mastermind, tables, "Checking a certificate")
    ;   \+ ( access_file(File, read), \+ exists_directory(File) )
    ->  bad_input("cannot read the certificate ~w", [File])
    ;   Cells > Most
    ->  bad_input("This game has ~D pairs of a secret and a guess, and the limit for checking a \c
                   certificate is ~D.", [Cells, Most])
    ;   part(Game, hard(true))
    ->  must_have_kernel(mastermind, hard, "Checking a certificate in hard mode"),
        (   restated_answers(Game)
        ->  true
        ;   bad_input("A certificate in hard mode can be checked only under the usual marks.", [])
        )
    ;   true
    ).

% The restrictions under which Strategy claims to be optimal.
strategies(Game, Guesses, Strategy, strategies(Consistent, Hard, First, Most)) :-
    truth(get_dict(consistent, Strategy, true), Consistent),
    truth(part(Game, hard(true)), Hard),
    (   get_dict(first_given, Strategy, true)
    ->  get_dict(tree, Strategy, Root),
        get_dict(guess, Root, Text),
        read_code(Game, Text, Code),
        place(Guesses, Code, First)
    ;   First = -1
    ),
    (   get_dict(max_guesses, Strategy, Given), integer(Given), between(1, 1000, Given)
    ->  Most = Given
    ;   Most = 0
    ).

tabulated_game(Game, Guesses, game(Pegs, Count, Codes, Places, Answers)) :-
    Game = game(_, Pegs, _, _, _),
    guess_symbols(Game, Symbols),
    length(Symbols, Count),
    append(Guesses, Spelt),
    maplist(place(Symbols), Spelt, Bytes),
    string_codes(Codes, Bytes),
    game_codes(Game, Secrets),
    foldl(secret_place, Guesses, Secrets-0-Places, []-_-[]),
    win_key(Game, Key),
    (   fits_a_table(Game)
    ->  stored(mastermind, answers(Game), tabulate(Game, Key), _-Answers)
    ;   tabulate(Game, Key, _-Answers)
    ).

secret_place(Guess, Secrets-Place-Places, Later-Next-Rest) :-
    Next is Place + 1,
    ( Secrets = [Guess|Later] -> Places = [Place|Rest] ; Later-Rest = Secrets-Places ).

findings(fault(Fault, Lemmas), _, _, _{optimal:false, doubt:Doubt, certificate:null}) :-
    (   Lemmas =:= 0
    ->  format(string(Doubt), "The certificate is rejected: ~w.", [Fault])
    ;   format(string(Doubt), "The certificate is rejected after ~D lemmas: ~w.", [Lemmas, Fault])
    ).
findings(proves(Bound, NoneSooner, Lemmas), Strategy, Total, Findings) :-
    (   Bound =:= 0
    ->  Doubt = "The certificate is about other strategies: it was made with another --first or \c
                 --max-guesses."
    ;   Bound < Total
    ->  format(string(Doubt), "The certificate proves only that the least total is ~D or more.",
               [Bound])
    ;   get_dict(least, Strategy, true), NoneSooner == false, \+ get_dict(max_guesses, Strategy, 1)
    ->  Doubt = "The certificate does not prove that no strategy has a smaller worst case."
    ;   Doubt = null
    ),
    truth(Doubt == null, Optimal),
    Among = _{first_given:false, consistent:false, max_guesses:null},
    findall(Key-Value, ( get_dict(Key, Among, _), get_dict(Key, Strategy, Value) ), Claimed),
    Proved = Among.put(Claimed).put(_{lemmas:Lemmas, bound:Bound}),
    Findings = _{optimal:Optimal, doubt:Doubt, certificate:Proved}.
