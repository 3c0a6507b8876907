:- module(mastermind_hint,
          [ hint/5                      % +Game, +Clues, +Options, -Hint, -Outcome
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../answers/answer_table', [right_clue/2, sound_answer/4]).
:- use_module('../codes/sets', [every_secret/2, in_reach/1, set_codes/2, set_size/2]).
:- use_module(candidates, [candidates/4, corrections/3, guess_figures/4, likeliest/3]).
:- use_module(searched_hint, [searched_hint/6]).
:- use_module(strategies, [advice/5, chosen_strategy/3, search_options/3, strategy_name/2]).

/** <module> What the clues leave, and what to guess next

The codes of the game are listed if they can be, and otherwise searched.
*/

always_listed(20).
max_listed(1 048 576).

%!  hint(+Game, +Clues:list(pair), +Options:list, -Hint:dict, -Outcome:dict) is det.
%
%   mastermind_hint/4, with codes and answers as terms. With follow(Goal), the guess is that of
%   call(Goal, Clues, Guess). An interrupted search gives what it has found: pass Outcome to
%   finished/1 once that is shown.

hint(Game, Clues, Options, Hint, _{ending:Ending}) :-
    (   in_reach(Game), \+ option(search(true), Options)
    ->  candidates(Game, Clues, Options, Set),
        set_size(Set, Size),
        Count = _{candidates:Size, complete:true},
        listed_step(Set, Clues, Options, Step),
        Listing = listed_codes(Set, Codes),
        Ending = finished
    ;   searched_hint(Game, Clues, Options, found(Codes, Count), Step, Ending),
        get_dict(candidates, Count, Size),
        Listing = true
    ),
    step_fields(Step, Game, Clues, Fields),
    put_dict(Fields, Count, Found),
    (   ( always_listed(Few), Size =< Few ; option(list(true), Options) )
    ->  call(Listing),
        put_dict(_{clues:Clues, codes:Codes}, Found, Hint)
    ;   put_dict(clues, Found, Clues, Hint)
    ).

listed_codes(Set, Codes) :-
    set_size(Set, Size),
    max_listed(Most),
    (   Size =< Most
    ->  set_codes(Set, Codes)
    ;   bad_input("~D codes remain, and the limit for a list is ~D.", [Size, Most])
    ).

% Step is as searched_hint/6 describes it.
listed_step(Set, Clues, _, correct(Corrections)) :-
    set_size(Set, 0),
    !,
    every_secret(Set, All),
    corrections(All, Clues, Corrections).
listed_step(Set, Clues, Options, guess(Name, Sampled, Mean, Figures)) :-
    (   option(follow(Saved), Options)
    ->  call(Saved, Clues, Guess),
        Name-Sampled-Total = "saved"-false-null
    ;   likeliest(Set, Clues, Likely),
        chosen_strategy(Options, Likely, Strategy),
        strategy_name(Strategy, Name),
        pairs_keys(Clues, Played),
        search_options([consistent, time], Options, Search),
        advice(Strategy, Likely, Played, Search, Advice),
        _{guess:Guess, sampled:Sampled, total:Total} :< Advice
    ),
    set_size(Set, Size),
    ( Total == null -> Mean = null ; Mean is Total / float(Size) ),
    guess_figures(Set, Clues, Guess, Figures).

step_fields(guess(Name, Sampled, Mean, Figures), Game, Clues, Fields) :-
    truth(( member(Clue, Clues), right_clue(Game, Clue) ), Solved),
    put_dict(_{strategy:Name, sampled:Sampled, guesses_to_go:Mean, solved:Solved}, Figures, Fields).
step_fields(correct(Corrections), Game, Clues, _{guess:null, suspects:Suspects, mends:Mends}) :-
    pairs_keys(Corrections, Suspects),
    maplist(mend(Game, Clues), Corrections, Mends).
step_fields(unknown, _, _, _{guess:null, suspects:null, mends:null}).

mend(Game, Clues, Number-Sizes, _{clue:Number, guess:Guess, answers:Answers}) :-
    nth1(Number, Clues, Guess-_),
    findall(_{answer:Answer, candidates:Size},
            ( member(Key-Size, Sizes),
              ( Key == right -> sound_answer(Game, Guess, Guess, Answer) ; Answer = Key )
            ),
            Answers).
