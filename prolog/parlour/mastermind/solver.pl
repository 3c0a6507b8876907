:- module(mastermind_solver,
          [ candidates/4,               % +Game, +Clues, +Codes, -Candidates
            parts/4,                    % +Game, +Candidates, +Guess, -Parts
            best_guess/5,               % +Strategy, +Game, +Guesses, +Candidates, -Guess
            cost/3,                     % +Strategy, +Sizes, -Cost
            optimal/6                   % +Game, +Guesses, +Turns, +Candidates, -Total, -Tree
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2, select/3, subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3, pairs_values/2]).
:- use_module(rules, [answer/4]).

/** <module> Breaking a code

The candidates are the codes that could still be the secret. A guess splits them into parts, one for
each answer, and the codemaker's answer says which part is left. So a good guess makes small parts.

Parlour's C kernels give the same results, faster. They are set aside as soon as you edit this file.
*/

%!  candidates(+Game, +Clues:list(pair), +Codes:list, -Candidates:list) is det.
%
%   Candidates are those of Codes that, as the secret, would have given every `Guess-Answer`.

candidates(Game, Clues, Codes, Candidates) :-
    foldl(fitting(Game), Clues, Codes, Candidates).

fitting(Game, Guess-Answer, Codes, Fitting) :-
    findall(Code, ( member(Code, Codes), reply(Game, Guess, Code, Answer) ), Fitting).

% A right guess ends the game whatever its numbers are, so it gets an answer of its own.
reply(Game, Guess, Secret, Reply) :-
    (   Guess == Secret
    ->  Reply = right
    ;   answer(Game, Secret, Guess, Answer)
    ->  Reply = Answer
    ).

%!  parts(+Game, +Candidates:list, +Guess:list, -Parts:list(pair)) is det.
%
%   Parts has an `Answer-Part` for each answer that Guess may get.

parts(Game, Candidates, Guess, Parts) :-
    map_list_to_pairs(reply(Game, Guess), Candidates, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Parts).

%!  best_guess(+Strategy, +Game, +Guesses:list, +Candidates:list, -Guess:list) is semidet.
%
%   Looks one guess ahead: Guess is the one of Guesses whose parts cost least. Ties go to a guess
%   that could win, and then to the earliest. The strategy `first` weighs nothing.

best_guess(first, _, _, [Lowest|_], Best) :-
    !,
    Best = Lowest.
best_guess(_, _, _, [Secret], Best) :-
    !,
    Best = Secret.
best_guess(Strategy, Game, Guesses, Candidates, Best) :-
    findall(Rank-Guess,
            ( member(Guess, Guesses),
              parts(Game, Candidates, Guess, Parts),
              rank(Strategy, Parts, Rank)
            ),
            Ranked),
    keysort(Ranked, [_-Best|_]).

% A guess that makes only one part tells nothing, and has no rank.
rank(Strategy, Parts, Cost-Tie) :-
    pairs_values(Parts, Lists),
    maplist(length, Lists, Lengths),
    sort(0, @>=, Lengths, Sizes),
    Sizes = [_, _|_],
    cost(Strategy, Sizes, Cost),
    ( memberchk(right-_, Parts) -> Tie = 0 ; Tie = 1 ).

%!  cost(+Strategy, +Sizes:list(positive_integer), -Cost:number) is det.
%
%   Each clause is a strategy. Sizes are those of the parts, largest first.

cost(minimax, [Largest|_], Largest).            % Knuth's: make the worst case small
cost(expected, Sizes, Cost) :-                  % leave few candidates on average
    aggregate_all(sum(Size * Size), member(Size, Sizes), Cost).
cost(entropy, Sizes, Cost) :-                   % learn many bits: they rise as this product falls
    foldl(times_own_power, Sizes, 1, Cost).
cost(parts, Sizes, Cost) :-                     % make many parts
    length(Sizes, Count),
    Cost is -Count.
cost(cost(Goal), Sizes, Cost) :-                % ask a predicate of the caller's
    call(Goal, Sizes, Cost).

times_own_power(Size, Before, After) :-
    After is Before * Size ^ Size.

%!  optimal(+Game, +Guesses:list, +Turns:nonneg, +Candidates:list, -Total:nonneg, -Tree) is semidet.
%
%   Looks all the way ahead: Tree finds each candidate within Turns, and with the least Total of
%   guesses over all of them. A tree is `guess(Guess, Branches)`, with an `Answer-Tree` for each
%   answer but `right`. Its total is one for each candidate, plus the totals of its branches.

optimal(Game, Guesses, Turns, Candidates, Total, Tree) :-
    length(Candidates, Count),
    Limit is Count * Turns,
    optimal_within(Limit, search(Game, Guesses, Turns), Candidates, Total-Tree).

optimal_within(Limit, Search, Candidates, Best) :-
    Search = search(_, Guesses, Turns),
    Turns > 0,
    subtract(Guesses, Candidates, Others),
    append(Candidates, Others, InOrder),
    best_tree(InOrder, Limit, Search, Candidates, Best).

% Branch and bound: once a guess has a tree, the later guesses must beat its total.
best_tree([Guess|Guesses], Limit, Search, Candidates, Best) :-
    lower_bound(Candidates, Least),
    Least =< Limit,
    (   tree(Guess, Limit, Search, Candidates, Total-Tree)
    ->  Lower is Total - 1,
        (   best_tree(Guesses, Lower, Search, Candidates, Better)
        ->  Best = Better
        ;   Best = Total-Tree
        )
    ;   best_tree(Guesses, Limit, Search, Candidates, Best)
    ).

% At best, one candidate takes one guess and each of the others two.
lower_bound(Candidates, Least) :-
    length(Candidates, Count),
    Least is 2 * Count - 1.

% Each branch may exceed its lower bound by whatever slack the earlier ones have left.
tree(Guess, Limit, search(Game, Guesses, Turns), Candidates, Total-guess(Guess, Branches)) :-
    parts(Game, Candidates, Guess, Parts),
    ( select(right-_, Parts, Open) -> true ; Parts = [_, _|_], Open = Parts ),
    length(Candidates, Count),
    aggregate_all(sum(Least), ( member(_-Part, Open), lower_bound(Part, Least) ), Later),
    Slack is Limit - Count - Later,
    Fewer is Turns - 1,
    foldl(branch(search(Game, Guesses, Fewer)), Open, Branches, Slack, Unused),
    Total is Limit - Unused.

branch(Search, Answer-Part, Answer-Tree, Slack, Unused) :-
    Slack >= 0,
    lower_bound(Part, Least),
    Limit is Least + Slack,
    optimal_within(Limit, Search, Part, Total-Tree),
    Unused is Limit - Total.
