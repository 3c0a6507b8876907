:- module(mastermind_huge_hint,
          [ huge_hint/5                 % +Game, +Clues, +Options, -Hint, -Ending
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [clumped/2, member/2, nth1/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../answers/answer_table', [referee/2, right_clue/2, sound_answer/4]).
:- use_module('../codes/code_lists', [list_cheapest/5, list_part_sizes/4, list_sample/3]).
:- use_module('../codes/code_table', [is_code/2]).
:- use_module('../notation', [code_text/2]).
:- use_module('../notation/answers', [answer_dict/3]).
:- use_module('../notation/clues', [clue_dict/3]).
:- use_module('../setup/parts', [game_lies/2]).
:- use_module('../setup', [description/2]).
:- use_module(constraints, [fitting_codes/4, must_allow_search/1, spelt_code/3]).
:- use_module(hint, [split_figures/4]).

/** <module> A hint in a game that is too large to list

It is made from the codes that a search finds, and says whether those are all that fit.
*/

always_listed(20).
most_found(1000).
most_listed(100 000).
usual_milliseconds(30 000).

% Guesses are weighed in Prolog, so only a few, and against a sample.
most_weighed(20, 200).

%!  huge_hint(+Game, +Clues:list(pair), +Options:list, -Hint:dict, -Ending) is det.
%
%   As hint/4. Ending is `finished`, or the `exception(E)` that cut the search short.

huge_hint(Game, Clues, Options, Hint, Ending) :-
    must_allow_search(Game),
    measure(Options, Measure),
    usual_milliseconds(Usual),
    option(time(Milliseconds), Options, Usual),
    must_be(nonneg, Milliseconds),
    ( option(list(true), Options) -> most_listed(Most) ; most_found(Most) ),
    game_lies(Game, Lies),
    get_time(Start),
    fitting_codes(Game, Clues, limits(Lies, Most, Milliseconds), search(Found, Finding, Ended)),
    (   Found == [], Finding == all, Ended == finished
    ->  get_time(Now),
        Left is max(0, Milliseconds - round(1000 * (Now - Start))),
        contradiction(Game, Clues, Left, Findings, Ending)
    ;   Ending = Ended,
        suggestion(Game, Clues, Found, Finding, Measure, Findings)
    ),
    length(Found, Count),
    always_listed(Few),
    (   ( Count =< Few ; option(list(true), Options) )
    ->  msort(Found, Sorted),
        findall(Text, ( member(Places, Sorted), spelt_text(Game, Places, Text) ), Texts),
        put_dict(codes, Findings, Texts, Listed)
    ;   Listed = Findings
    ),
    description(Game, Description),
    maplist(clue_dict(Game), Clues, Told),
    truth(Finding == all, Complete),
    stopped(Finding, Ended, Stopped),
    put_dict(_{ game:Description, clues:Told, candidates:Count, searched:true, complete:Complete,
                stopped:Stopped
              }, Listed, Hint).

spelt_text(Game, Places, Text) :-
    spelt_code(Game, Places, Code),
    code_text(Code, Text).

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

suggestion(_, _, [], _, _, _{guess:null, suspects:null, mends:null}) :-
    !.
suggestion(Game, Clues, Found, Finding, Measure, Suggestion) :-
    length(Found, Count),
    most_found(Most),
    (   Finding == all, Count =< Most, ( game_lies(Game, 0) ; Count =:= 1 )
    ->  msort(Found, Sorted),
        maplist(spelt_code(Game), Sorted, Codes),
        referee(Game, Referee),
        best_of(Measure, Referee, Codes, Guess, Sampled),
        list_part_sizes(Referee, Codes, Guess, Sizes),
        split_figures(Game, Guess, Sizes, Figures),
        atom_string(Measure, Name)
    ;   Found = [First|_],
        spelt_text(Game, First, Text),
        Figures = _{guess:Text, possible:true, parts:null, worst:null, expected:null},
        Name-Sampled = "search"-false
    ),
    truth(( member(Clue, Clues), right_clue(Game, Clue) ), Solved),
    put_dict(_{strategy:Name, sampled:Sampled, guesses_to_go:null, solved:Solved}, Figures,
             Suggestion).

% Only codes that fit are tried, which are a sample of the guesses.
best_of(Measure, Referee, Codes, Guess, Sampled) :-
    (   ( Measure == first ; Codes = [_] )
    ->  Codes = [Guess|_],
        Sampled = false
    ;   most_weighed(Guesses, Secrets),
        list_sample(Codes, Guesses, Pool),
        list_sample(Codes, Secrets, Sample),
        list_cheapest(Referee, Sample, Pool, Measure, choice(Guess, _, _)),
        Sampled = true
    ).

% With one lie more than the game allows, each code that fits shows what would mend the clues.
contradiction(Game, Clues, Milliseconds, _{guess:null, suspects:Suspects, mends:Mends}, Ending) :-
    most_found(Most),
    (   game_lies(Game, 0), \+ ( member(Clue, Clues), right_clue(Game, Clue) )
    ->  fitting_codes(Game, Clues, limits(1, Most, Milliseconds), search(Found, Finding, Ending))
    ;   Finding-Ending = unknown-finished
    ),
    (   Finding == all
    ->  findall(Number-Answer,
                ( near_miss(Game, Clues, Found, Code),
                  findall(Place-Given, false_clue(Game, Clues, Code, Place, Given), [Number-Answer])
                ),
                Pairs),
        msort(Pairs, Sorted),
        group_pairs_by_key(Sorted, Groups),
        pairs_keys(Groups, Suspects),
        maplist(mend(Game, Clues), Groups, Mends)
    ;   Suspects-Mends = null-null
    ).

% The search takes no right guess to have been lied about, but a slip may have hidden one.
near_miss(Game, _, Found, Code) :-
    member(Places, Found),
    spelt_code(Game, Places, Code).
near_miss(Game, Clues, _, Code) :-
    member(Code-_, Clues),
    is_code(Game, Code).

false_clue(Game, Clues, Code, Number, Answer) :-
    nth1(Number, Clues, Guess-Told),
    sound_answer(Game, Code, Guess, Answer),
    Answer \== Told.

mend(Game, Clues, Number-Answers, _{clue:Number, guess:Text, answers:Dicts}) :-
    nth1(Number, Clues, Guess-_),
    code_text(Guess, Text),
    clumped(Answers, Counts),
    findall(Dict, ( member(Answer-Count, Counts),
                    answer_dict(Game, Answer, Told),
                    put_dict(candidates, Told, Count, Dict)
                  ), Dicts).
