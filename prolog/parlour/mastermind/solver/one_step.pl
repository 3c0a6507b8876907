:- module(mastermind_one_step,
          [ one_step_guess/6,           % +Strategy, +Set, +Played, +Options, -Guess, -Sampled
            one_step_tree/5,            % +Strategy, +Set, +Played, +Options, -Tree
            grow_tree/5                 % :Choose, +Set, +Guess, +State, -Tree
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module('../answers/answer_table', [win_key/2]).
:- use_module('../codes/sets',
              [ cheapest_guess/4, distinct_splits/3, every_guess/2, lowest_code/2, part_sizes/3,
                sample/3, set_codes/2, set_game/2, set_size/2, split/3, unlike_guesses/4,
                vocabulary/3
              ]).

/** <module> Strategies that look one guess ahead

Each asks how a guess would split the candidates by answer. `minimax` wants the largest part small,
`expected` the sum of the squared sizes small, `entropy` the entropy high, `parts` many parts, and
`cost(Goal)` a small Cost from call(Goal, Sizes, Cost). Ties go to a candidate, then to the lowest
code. `first` plays the lowest candidate.
*/

:- set_prolog_flag(optimise, true).
:- meta_predicate grow_tree(5, +, +, +, -).

% With fewer candidates, trying every guess is quicker than finding those that are alike.
worth_a_symmetry_check(32).

%!  one_step_guess(+Strategy, +Set, +Played:list, +Options:list, -Guess:list,
%!                 -Sampled:boolean) is det.
%
%   Set holds the candidates that the answers to the guesses Played have left. Options:
%
%     - consistent(true) guesses only candidates;
%     - budget(+Pairs) tries a sample of the guesses, if trying them all would score more pairs.

one_step_guess(Strategy, Set, Played, Options, Guess, Sampled) :-
    set_size(Set, Size),
    (   ( Strategy == first ; Size =< 2 ; only_right_or_wrong(Set) )
    ->  lowest_code(Set, Guess),
        Sampled = false
    ;   guesses_to_try(Set, Set, Played, Options, Candidates, SampledCandidates),
        best_of(Strategy, Set, Candidates, choice(Candidate, Cost, Unbeatable)),
        every_guess(Set, Codes),
        (   ( Unbeatable == true ; option(consistent(true), Options) ; set_size(Codes, Size) )
        ->  Guess = Candidate,
            Sampled = SampledCandidates
        ;   guesses_to_try(Set, Codes, Played, Options, Others, Sampled),
            (   best_of(Strategy, Set, Others, choice(Other, OtherCost, _)), OtherCost < Cost
            ->  Guess = Other
            ;   Guess = Candidate
            )
        )
    ).

% Then all candidates tie, and to weigh them again at each of thousands of turns takes minutes.
only_right_or_wrong(Set) :-
    vocabulary(Set, _, answers(_, _)).

guesses_to_try(Set, Pool, Played, Options, Guesses, Sampled) :-
    set_size(Set, Size),
    worth_a_symmetry_check(Enough),
    ( Size >= Enough -> unlike_guesses(Set, Pool, Played, Unlike) ; Unlike = Pool ),
    set_size(Unlike, Count),
    (   option(budget(Pairs), Options),
        Count * Size > Pairs
    ->  Affordable is max(1, Pairs // Size),
        sample(Unlike, Affordable, Guesses),
        Sampled = true
    ;   Guesses = Unlike,
        Sampled = false
    ).

best_of(cost(Goal), Set, Pool, choice(Guess, Cost, false)) :-
    !,
    distinct_splits(Set, Pool, Distinct),
    set_codes(Distinct, Codes),
    findall(Price-Code, ( member(Code, Codes), price(Goal, Set, Code, Price) ), [First|Priced]),
    cheapest(Priced, First, Cost-Guess).
best_of(Measure, Set, Pool, Choice) :-
    cheapest_guess(Set, Pool, Measure, Choice).

% A guess that splits nothing gets no price, or it could be played for ever.
price(Goal, Set, Guess, Price) :-
    part_sizes(Set, Guess, Pairs),
    pairs_values(Pairs, Unsorted),
    sort(0, @>=, Unsorted, Sizes),
    Sizes = [_, _|_],
    (   call(Goal, Sizes, Cost)
    ->  ( number(Cost) -> Price = Cost ; wrong_cost(Goal, Sizes, "does not give a number") )
    ;   wrong_cost(Goal, Sizes, "fails")
    ).

wrong_cost(Goal, Sizes, Problem) :-
    strip_module(Goal, _, Name),
    bad_input("The cost predicate ~q ~w for the sizes ~w.", [Name, Problem, Sizes]).

cheapest([], Best, Best).
cheapest([Cost-Guess|Rest], Least-Held, Best) :-
    ( Cost < Least -> cheapest(Rest, Cost-Guess, Best) ; cheapest(Rest, Least-Held, Best) ).

%!  one_step_tree(+Strategy, +Set, +Played:list, +Options:list, -Tree) is det.
%
%   What Strategy plays against every member of Set, starting with Code if Options has first(Code).

one_step_tree(Strategy, Set, Played, Options, Tree) :-
    (   option(first(Guess), Options)
    ->  true
    ;   one_step_guess(Strategy, Set, Played, Options, Guess, _)
    ),
    grow_tree(step(Strategy, Options), Set, Guess, [Guess|Played], Tree).

step(Strategy, Options, _Answer, Part, Played, Guess, [Guess|Played]) :-
    one_step_guess(Strategy, Part, Played, Options, Guess, _).

%!  grow_tree(:Choose, +Set, +Guess:list, +State, -Tree) is det.
%
%   Tree is `node(Guess, Size, Branches)`: Size counts the candidates in Set, and Branches has an
%   `Answer-Tree` for each answer they give but the winning one. While several remain, each later
%   guess comes from call(Choose, Answer, Part, State, Guess, NextState).

grow_tree(Choose, Set, Guess, State, node(Guess, Secrets, Branches)) :-
    set_game(Set, Game),
    win_key(Game, Win),
    set_size(Set, Secrets),
    split(Set, Guess, Parts),
    branches(Parts, grower(Choose, Win, Secrets), State, Branches, 0).

branches([], _, _, [], _).
branches([Answer-Part|Parts], Grower, State, Branches, Done) :-
    Grower = grower(Choose, Win, Secrets),
    set_size(Part, Size),
    ( Size > 50 -> progress(Done, Secrets) ; true ),
    (   Answer == Win
    ->  Branches = Later
    ;   Size =:= 1
    ->  lowest_code(Part, Secret),
        Branches = [Answer-node(Secret, 1, [])|Later]
    ;   call(Choose, Answer, Part, State, Guess, Next),
        split(Part, Guess, Smaller),
        branches(Smaller, Grower, Next, Deeper, Done),
        Branches = [Answer-node(Guess, Size, Deeper)|Later]
    ),
    After is Done + Size,
    branches(Parts, Grower, State, Later, After).
