:- module(mastermind_one_step,
          [ one_step_guess/6,           % +Strategy, +Set, +Played, +Options, -Guess, -Sampled
            guesses_to_weigh/4,         % +Set, +Options, -Guesses, -Sampled
            one_step_tree/5,            % +Strategy, +Set, +Played, +Options, -Tree
            grow_tree/5                 % :Choose, +Set, +Guess, +State, -Tree
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, subtract/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/progress', [progress/2]).
:- use_module('../answers/answer_table', [win_key/2]).
:- use_module('../codes/sets',
              [ by_solver/3, cheapest_guess/4, distinct_splits/3, every_guess/2, lowest_code/2,
                part_sizes/3, sample/3, set_codes/2, set_game/2, set_handle/2, set_size/2, split/3,
                unlike_guesses/4, vocabulary/3
              ]).
:- use_module('../kernel', [solver_edited/0]).
:- use_module('../solver', [best_guess/5]).

/** <module> Strategies that look one guess ahead

best_guess/5 of solver.pl says what they are. The kernel finds the same guess with less work: it
weighs the candidates first, and only one of several guesses that are alike.
*/

:- set_prolog_flag(optimise, true).
:- meta_predicate grow_tree(5, +, +, +, -).

% With fewer candidates, trying every guess is quicker than finding those that are alike.
worth_a_symmetry_check(32).

% So few that one of them may well tell all the others apart.
few_candidates(12).

%!  one_step_guess(+Strategy, +Set, +Played:list, +Options:list, -Guess:list,
%!                 -Sampled:boolean) is det.
%
%   Set holds the candidates that the answers to the guesses Played have left. Options:
%
%     - consistent(true) guesses only candidates;
%     - budget(+Pairs) tries a sample of the guesses, if trying them all would score more pairs.

one_step_guess(Strategy, Set, Played, Options, Guess, Sampled) :-
    (   Strategy = cost(Goal)
    ->  Checked = cost(mastermind_one_step:price(Goal))
    ;   Checked = Strategy
    ),
    (   set_handle(Set, _)
    ->  kernel_guess(Checked, Set, Played, Options, Guess, Sampled)
    ;   solver_guess(Checked, Set, Options, Guess, Sampled)
    ).

:- public price/3.

price(Goal, Sizes, Price) :-
    (   call(Goal, Sizes, Cost)
    ->  ( number(Cost) -> Price = Cost ; wrong_cost(Goal, Sizes, "does not give a number") )
    ;   wrong_cost(Goal, Sizes, "fails")
    ).

wrong_cost(Goal, Sizes, Problem) :-
    strip_module(Goal, _, Name),
    bad_input("The cost predicate ~q ~w for the sizes ~w.", [Name, Problem, Sizes]).

% By the usual costs nothing beats a candidate that tells all the others apart.
solver_guess(Strategy, Set, Options, Guess, Sampled) :-
    set_size(Set, Size),
    (   ( Strategy == first ; Size =:= 1 )
    ->  solver_choice(Strategy, Set, [], Guess),
        Sampled = false
    ;   few_candidates(Few), Size =< Few, atom(Strategy), \+ solver_edited,
        set_codes(Set, Candidates),
        solver_choice(Strategy, Set, Candidates, Guess),
        part_sizes(Set, Guess, Sizes), length(Sizes, Size)
    ->  Sampled = false
    ;   guesses_to_weigh(Set, Options, Guesses, Sampled),
        solver_choice(Strategy, Set, Guesses, Guess)
    ).

solver_choice(Strategy, Set, Guesses, Guess) :-
    set_game(Set, Game),
    set_codes(Set, Candidates),
    (   by_solver(Set, Guesses, best_guess(Strategy, Game, Guesses, Candidates, Best))
    ->  Guess = Best
    ;   bad_input("best_guess/5 in solver.pl fails for the strategy ~w.", [Strategy])
    ).

%!  guesses_to_weigh(+Set, +Options:list, -Guesses:list, -Sampled:boolean) is det.
%
%   The candidates, and then the other guesses that Options allow. Each kind is sampled apart, for
%   a sample of all guesses might miss the few candidates.

guesses_to_weigh(Set, Options, Guesses, Sampled) :-
    ( option(consistent(true), Options) -> Pool = Set ; every_guess(Set, Pool) ),
    within_budget(Set, Set, Options, Likely, _),
    within_budget(Set, Pool, Options, Affordable, Sampled),
    maplist(set_codes, [Likely, Affordable], [Candidates, Codes]),
    subtract(Codes, Candidates, Others),
    append(Candidates, Others, Guesses).

within_budget(Set, Pool, Options, Guesses, Sampled) :-
    set_size(Set, Size),
    set_size(Pool, Count),
    (   option(budget(Pairs), Options),
        Count * Size > Pairs
    ->  Affordable is max(1, Pairs // Size),
        sample(Pool, Affordable, Guesses),
        Sampled = true
    ;   Guesses = Pool,
        Sampled = false
    ).

kernel_guess(Strategy, Set, Played, Options, Guess, Sampled) :-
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
            (   best_of(Strategy, Set, Others, choice(Other, OtherCost, _)), OtherCost @< Cost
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
    within_budget(Set, Unlike, Options, Guesses, Sampled).

best_of(cost(Goal), Set, Pool, choice(Guess, Cost, false)) :-
    !,
    distinct_splits(Set, Pool, Distinct),
    set_codes(Distinct, Codes),
    findall(Price-Code, ( member(Code, Codes), split_cost(Goal, Set, Code, Price) ), Priced),
    keysort(Priced, [Cost-Guess|_]).
best_of(Measure, Set, Pool, Choice) :-
    cheapest_guess(Set, Pool, Measure, Choice).

% A guess that splits nothing gets no cost, or it could be played for ever.
split_cost(Goal, Set, Guess, Cost) :-
    part_sizes(Set, Guess, Pairs),
    pairs_values(Pairs, Unsorted),
    sort(0, @>=, Unsorted, Sizes),
    Sizes = [_, _|_],
    call(Goal, Sizes, Cost).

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
