:- module(mastermind_searched_hint,
          [ searched_hint/6             % +Game, +Clues, +Options, -Found, -Step, -Ending
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [clumped/2, member/2, nth1/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../answers/answer_table', [right_clue/2, sound_answer/4]).
:- use_module('../codes/code_table', [is_code/2]).
:- use_module('../codes/sets', [code_set/4, part_sizes/3, sample/3, set_size/2]).
:- use_module('../kernel', [note_solver_edit/1]).
:- use_module('../setup/parts', [game_lies/2]).
:- use_module(candidates, [split_figures/4]).
:- use_module(constraints, [fitting_codes/4, must_allow_search/1]).
:- use_module(one_step, [one_step_guess/6]).

/** <module> A hint in a game that is too large to list

It is made from the codes that a search finds, and says whether those are all that fit.
*/

most_found(1000).
most_listed(100 000).
usual_milliseconds(30 000).

% Guesses are weighed in Prolog, so only a few, and against a sample.
most_weighed(4000, 200).                % pairs, and secrets

%!  searched_hint(+Game, +Clues:list(pair), +Options:list, -Found, -Step, -Ending) is det.
%
%   Found is `found(Codes, Fields)`, where Fields says how far the search got. Ending is `finished`,
%   or the `exception(E)` that cut it short. Step is what to do next:
%
%     - guess(Strategy, Sampled, GuessesToGo, Figures), with the Figures of split_figures/4;
%     - correct(Corrections), as corrections/3 gives them, if no code fits;
%     - `unknown`, if the search found neither.

searched_hint(Game, Clues, Options, found(Codes, Fields), Step, Ending) :-
    must_allow_search(Game),
    note_solver_edit("but the C kernel finds the codes that fit in a game that is searched"),
    measure(Options, Measure),
    usual_milliseconds(Usual),
    option(time(Milliseconds), Options, Usual),
    must_be(nonneg, Milliseconds),
    ( option(list(true), Options) -> most_listed(Most) ; most_found(Most) ),
    game_lies(Game, Lies),
    get_time(Start),
    fitting_codes(Game, Clues, limits(Lies, Most, Milliseconds), search(Codes, Finding, Ended)),
    (   Codes == [], Finding == all, Ended == finished
    ->  get_time(Now),
        Left is max(0, Milliseconds - round(1000 * (Now - Start))),
        contradiction(Game, Clues, Left, Step, Ending)
    ;   Ending = Ended,
        suggestion(Codes, Game, Finding, Measure, Step)
    ),
    length(Codes, Count),
    truth(Finding == all, Complete),
    stopped(Finding, Ended, Stopped),
    Fields = _{candidates:Count, searched:true, complete:Complete, stopped:Stopped}.

stopped(all, _, null).
stopped(limit, _, "limit").
stopped(time, Ending, Why) :-
    ( Ending == finished -> Why = "time" ; Why = "interrupted" ).

measure(Options, Measure) :-
    option(strategy(Measure), Options, entropy),
    (   memberchk(Measure, [first, minimax, expected, entropy, parts]),
        \+ option(cost(_), Options),
        \+ option(follow(_), Options)
    ->  true
    ;   bad_input("In a game that is searched and not listed, the strategy is first, minimax, \c
                   expected, entropy or parts.", [])
    ).

suggestion([], _, _, _, unknown).
suggestion([Lowest|Others], Game, Finding, Measure, guess(Name, Sampled, null, Figures)) :-
    Codes = [Lowest|Others],
    length(Codes, Count),
    most_found(Most),
    (   Finding == all, Count =< Most, ( game_lies(Game, 0) ; Count =:= 1 )
    ->  code_set(Game, Codes, Codes, Set),
        best_of(Measure, Set, Guess, Sampled),
        part_sizes(Set, Guess, Sizes),
        split_figures(Game, Guess, Sizes, Figures),
        atom_string(Measure, Name)
    ;   Figures = _{guess:Lowest, possible:true, parts:null, worst:null, expected:null},
        Name-Sampled = "search"-false
    ).

% Only codes that fit are tried, which are a sample of the guesses.
best_of(Measure, Set, Guess, Sampled) :-
    most_weighed(Pairs, Secrets),
    sample(Set, Secrets, Sample),
    one_step_guess(Measure, Sample, [], [consistent(true), budget(Pairs)], Guess, _),
    truth(\+ ( Measure == first ; set_size(Set, 1) ), Sampled).

% The search is run again with one lie allowed. Each code that it finds corrects one clue.
contradiction(Game, Clues, Milliseconds, Step, Ending) :-
    most_found(Most),
    (   game_lies(Game, 0), \+ ( member(Clue, Clues), right_clue(Game, Clue) )
    ->  fitting_codes(Game, Clues, limits(1, Most, Milliseconds), search(Found, Finding, Ending))
    ;   Finding-Ending = unknown-finished
    ),
    (   Finding == all
    ->  findall(Correction, correction(Game, Clues, Found, Correction), Pairs),
        msort(Pairs, Sorted),
        clumped(Sorted, Counted),
        findall(Number-(Answer-Size), member((Number-Answer)-Size, Counted), Numbered),
        group_pairs_by_key(Numbered, Corrections),
        Step = correct(Corrections)
    ;   Step = unknown
    ).

% The search assumes that no guess was the secret, but a slip may have hidden that one was.
correction(Game, Clues, Found, Correction) :-
    ( member(Code, Found) ; member(Code-_, Clues), is_code(Game, Code) ),
    findall(Number-Answer,
            ( nth1(Number, Clues, Guess-Told),
              sound_answer(Game, Code, Guess, Answer),
              Answer \== Told
            ),
            [Correction]).
