:- module(mastermind_tree,
          [ must_have_a_tree/1,         % +Game
            tree_figures/2              % +Tree, -Figures
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [clumped/2, last/2, member/2, sum_list/2]).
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
    findall(Depth, finds_at(Tree, 1, Depth), Depths),
    sum_list(Depths, Total),
    msort(Depths, Sorted),
    clumped(Sorted, Counts),
    last(Counts, Worst-_),
    findall(Count,
            ( between(1, Worst, Depth),
              ( memberchk(Depth-Count, Counts) -> true ; Count = 0 )
            ),
            Distribution),
    arg(2, Tree, Secrets),
    Mean is Total / float(Secrets).

% The candidate that no branch takes is the one that this guess finds.
finds_at(node(_, Size, Branches), Depth, Depth) :-
    foldl(leave, Branches, Size, 1).
finds_at(node(_, _, Branches), Depth, Found) :-
    Deeper is Depth + 1,
    member(_-Tree, Branches),
    finds_at(Tree, Deeper, Found).

leave(_-node(_, Size, _), Before, After) :-
    After is Before - Size.
