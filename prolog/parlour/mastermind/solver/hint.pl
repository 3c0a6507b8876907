:- module(mastermind_hint,
          [ hint/4,                     % +Game, +Clues, +Options, -Hint
            candidates/4,               % +Game, +Clues, +Options, -Set
            guess_figures/3,            % +Set, +Guess, -Figures
            split_figures/4             % +Game, +Guess, +Sizes, -Figures
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [list_to_set/2, max_list/2, member/2, nth1/3, sum_list/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../answers/answer_table', [right_clue/2, sound_answer/4, win_key/2]).
:- use_module('../notation', [code_text/2]).
:- use_module('../notation/answers', [answer_dict/3]).
:- use_module('../notation/clues', [clue_dict/3]).
:- use_module('../notation/strategy_file', [saved_guess/4]).
:- use_module('../setup/parts', [game_lies/2]).
:- use_module('../codes/sets',
              [ every_secret/2, narrow/4, part_sizes/3, quick_codes/3, set_codes/2, set_game/2,
                set_size/2
              ]).
:- use_module('../setup', [description/2]).
:- use_module(lies, [left_under_lies/4, likeliest/3, mending_under_lies/4, within_lies/3]).
:- use_module(strategies, [advice/5, chosen_strategy/3, search_options/3, strategy_name/2]).

/** <module> What the clues leave, and what to guess next
*/

always_listed(20).
max_listed(1 048 576).

%!  hint(+Game, +Clues:list(pair), +Options:list, -Hint:dict) is det.
%
%   mastermind_hint/4, for a game and clues that have been read.

hint(Game, Clues, Options, Hint) :-
    candidates(Game, Clues, Options, Set),
    set_size(Set, Size),
    description(Game, Description),
    maplist(clue_dict(Game), Clues, Told),
    (   Size =:= 0
    ->  every_secret(Set, All),
        contradiction(All, Clues, Findings)
    ;   next_step(Game, Set, Clues, Options, Findings)
    ),
    listing_of(Set, Options, Listing),
    put_dict(Findings, Listing, Found),
    put_dict(_{game:Description, clues:Told, candidates:Size}, Found, Hint).

%!  candidates(+Game, +Clues:list(pair), +Options:list, -Set) is det.
%
%   The codes that fit every clue, but for the lies that Game allows.

candidates(Game, Clues, Options, Set) :-
    quick_codes(Game, Options, All),
    (   game_lies(Game, 0)
    ->  list_to_set(Clues, Distinct),
        foldl(fitting, Distinct, All, Set)
    ;   within_lies(All, Clues, Set)
    ).

fitting(Guess-Answer, Set, Part) :-
    narrow(Set, Guess, Answer, Part).

listing_of(Set, Options, Listing) :-
    set_size(Set, Size),
    always_listed(Few),
    max_listed(Most),
    (   Size > Few, \+ option(list(true), Options)
    ->  Listing = _{}
    ;   Size > Most
    ->  bad_input("~D codes remain, and the limit for a list is ~D.", [Size, Most])
    ;   set_codes(Set, Codes),
        maplist(code_text, Codes, Texts),
        Listing = _{codes:Texts}
    ).

next_step(Game, Set, Clues, Options, Suggestion) :-
    (   option(follow(Saved), Options)
    ->  saved_guess(Saved, Game, Clues, Guess),
        Advice = _{guess:Guess, sampled:false, total:null},
        Name = "saved"
    ;   ( game_lies(Game, 0) -> Likely = Set ; likeliest(Set, Clues, Likely) ),
        chosen_strategy(Options, Likely, Strategy),
        strategy_name(Strategy, Name),
        pairs_keys(Clues, Played),
        search_options([consistent, time], Options, Search),
        advice(Strategy, Likely, Played, Search, Advice)
    ),
    _{guess:Guess, sampled:Sampled, total:Total} = Advice,
    set_size(Set, Size),
    ( Total == null -> Mean = null ; Mean is Total / float(Size) ),
    ( member(Clue, Clues), right_clue(Game, Clue) -> Solved = true ; Solved = false ),
    guess_figures(Set, Guess, Truthful),
    (   game_lies(Game, 0)
    ->  Figures = Truthful
    ;   figures_under_lies(Set, Clues, Guess, Truthful, Figures)
    ),
    put_dict(_{strategy:Name, sampled:Sampled, guesses_to_go:Mean, solved:Solved}, Figures,
             Suggestion).

figures_under_lies(Set, Clues, Guess, Truthful, Figures) :-
    left_under_lies(Set, Clues, Guess, Sizes),
    pairs_values(Sizes, Left),
    max_list(Left, Worst),
    foldl(add_product, Sizes, 0, Sum),
    set_size(Set, Size),
    Expected is Sum / float(Size),
    put_dict(_{worst:Worst, expected:Expected}, Truthful, Figures).

add_product(One-Other, Before, After) :-
    After is Before + One * Other.

%!  guess_figures(+Set, +Guess:list, -Figures:dict) is det.
%!  split_figures(+Game, +Guess:list, +Sizes:list(pair), -Figures:dict) is det.
%
%   The `guess`; whether it is `possible` as the secret; the number of `parts` it splits Set into;
%   and how many candidates its answer leaves at `worst` and on average (`expected`).

guess_figures(Set, Guess, Figures) :-
    part_sizes(Set, Guess, Pairs),
    set_game(Set, Game),
    split_figures(Game, Guess, Pairs, Figures).

split_figures(Game, Guess, Pairs, Figures) :-
    Figures = _{guess:Text, possible:Possible, parts:Parts, worst:Worst, expected:Expected},
    code_text(Guess, Text),
    win_key(Game, Win),
    ( memberchk(Win-_, Pairs) -> Possible = true ; Possible = false ),
    pairs_values(Pairs, Sizes),
    length(Sizes, Parts),
    max_list(Sizes, Worst),
    foldl(add_square, Sizes, 0, Squares),
    sum_list(Sizes, Size),
    Expected is Squares / float(Size).

add_square(Size, Before, After) :-
    After is Before + Size * Size.

contradiction(All, Clues, _{guess:null, suspects:Suspects, mends:Mends}) :-
    set_game(All, Game),
    (   game_lies(Game, 0)
    ->  list_to_set(Clues, Distinct),
        mends(Distinct, Clues, All, Mends)
    ;   findall(Mend, ( mending_under_lies(All, Clues, Number, Sizes),
                        nth1(Number, Clues, Guess-_),
                        mend(Game, Number, Guess, Sizes, Mend)
                      ), Mends)
    ),
    findall(Number, ( member(Mend, Mends), get_dict(clue, Mend, Number) ), Suspects).

% Set fits the clues before this one. Once those contradict each other, no later clue is to blame.
% Nor is one that was given twice, for its twin would remain.
mends([], _, _, []).
mends([Guess-Answer|Later], Clues, Set, Mends) :-
    (   findall(Place, nth1(Place, Clues, Guess-Answer), [Number]),
        still_fitting(Later, Set, Fitting)
    ->  part_sizes(Fitting, Guess, Sizes),
        set_game(Set, Game),
        mend(Game, Number, Guess, Sizes, Mend),
        Mends = [Mend|Others]
    ;   Mends = Others
    ),
    ( still_fitting([Guess-Answer], Set, Part) -> mends(Later, Clues, Part, Others) ; Others = [] ).

still_fitting([], Set, Set).
still_fitting([Clue|Clues], Set, Fitting) :-
    fitting(Clue, Set, Part),
    \+ set_size(Part, 0),
    still_fitting(Clues, Part, Fitting).

mend(Game, Number, Guess, Sizes, _{clue:Number, guess:Text, answers:Answers}) :-
    code_text(Guess, Text),
    maplist(mending_answer(Game, Guess), Sizes, Answers).

mending_answer(Game, Guess, Key-Size, Dict) :-
    ( Key == right -> sound_answer(Game, Guess, Guess, Answer) ; Answer = Key ),
    answer_dict(Game, Answer, Told),
    put_dict(candidates, Told, Size, Dict).
