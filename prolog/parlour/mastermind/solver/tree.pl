:- module(mastermind_tree,
          [ must_have_a_tree/1,         % +Game
            tree_figures/2              % +Tree, -Figures
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [clumped/2, last/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../codes/code_table', [must_be_within/3]).
:- use_module('../setup/parts', [game_lies/2]).

/** <module> What a strategy's tree says

A tree is `node(Guess, Size, Branches)`, as grow_tree/5 makes it.
*/

:- set_prolog_flag(optimise, true).

% Reading and replaying a larger tree comes too near the limit of Prolog's stacks.
max_codes(300 000).

%!  must_have_a_tree(+Game) is det.
%
%   @error bad_input if Game is too large for a whole strategy, or has lies.

must_have_a_tree(Game) :-
    (   game_lies(Game, 0)
    ->  max_codes(Limit),
        must_be_within(Game, Limit, "for a whole strategy")
    ;   bad_input("A whole strategy trusts every answer, so it cannot take --lies.", [])
    ).

%!  tree_figures(+Tree, -Figures:dict) is det.
%
%   Figures has the `total` of guesses over all secrets, their `mean`, the `worst` case, and the
%   `distribution`: how many secrets take 1, 2, ... guesses.

tree_figures(Tree, _{total:Total, mean:Mean, worst:Worst, distribution:Distribution}) :-
    depths(Tree, 1, Depths, []),
    msort(Depths, Sorted),
    clumped(Sorted, Counts),
    last(Counts, Worst-_),
    findall(Count,
            ( between(1, Worst, Depth),
              ( memberchk(Depth-Count, Counts) -> true ; Count = 0 )
            ),
            Distribution),
    foldl(add_guesses, Counts, 0, Total),
    arg(2, Tree, Secrets),
    Mean is Total / float(Secrets).

add_guesses(Depth-Count, Before, After) :-
    After is Before + Depth * Count.

% The candidate that no branch takes is the one this guess finds.
depths(node(_, Size, Branches), Depth, Depths, Tail) :-
    Deeper is Depth + 1,
    branch_depths(Branches, Deeper, Size, Left, Depths, Rest),
    ( Left =:= 0 -> Rest = Tail ; Rest = [Depth|Tail] ).

branch_depths([], _, Left, Left, Depths, Depths).
branch_depths([_-Tree|Branches], Depth, Before, Left, Depths, Tail) :-
    depths(Tree, Depth, Depths, Rest),
    arg(2, Tree, Size),
    After is Before - Size,
    branch_depths(Branches, Depth, After, Left, Rest, Tail).
