:- module(mastermind_solve,
          [ solve/4                     % +Game, +Options, -Result, -Outcome
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../codes/sets', [all_codes/2]).
:- use_module(ranks, [with_other_ranks/3]).
:- use_module(strategies,
              [ chosen_strategy/3, opening_strategy/3, search_options/3, strategy_name/2,
                whole_strategy/6
              ]).
:- use_module(tree, [must_have_a_tree/1, tree_figures/2]).

/** <module> A whole strategy, with its figures
*/

%!  solve(+Game, +Options:list, -Result:dict, -Outcome:dict) is det.
%
%   mastermind_solve/3, with codes and the tree as terms. An interrupted search gives its best
%   strategy: pass Outcome to finished/1 once that is saved. Under mpirun each process gives its
%   rank(N), and only the Result of rank 0 counts.

solve(Game, Options, Result, Outcome) :-
    must_have_a_tree(Game),
    search_options([consistent, max_guesses, time, width, memory, checkpoint, certificate],
                   Options, Checked),
    must_be_certifiable(Options),
    ( option(first(First), Options) -> Search = [first(First)|Checked] ; Search = Checked ),
    all_codes(Game, All),
    strategy_to_solve(Options, All, Strategy),
    (   strategy_tree(Strategy, All, Options, Search, Tree, Outcome)
    ->  findings(Tree, Outcome, Options, Findings)
    ;   Outcome = _{ending:finished},
        truth(\+ option(width(_), Options), Proven),
        no_strategy(Proven, Findings)
    ),
    heading(Strategy, Options, Heading),
    put_dict(Findings, Heading, Result).

% Only the optimal search is shared among ranks, and only rank 0 reads and writes its checkpoint.
strategy_tree(Strategy, All, Options, Search, Tree, Outcome) :-
    option(rank(Rank), Options, none),
    (   Rank \== none, Strategy == optimal
    ->  ( Rank =:= 0 -> Shared = Search ; Shared = [helper(true)|Search] ),
        with_other_ranks(Options, Link,
                         whole_strategy(optimal, All, [], [link(Link)|Shared], Tree, Outcome))
    ;   memberchk(Rank, [none, 0]),
        whole_strategy(Strategy, All, [], Search, Tree, Outcome)
    ).

must_be_certifiable(Options) :-
    (   option(certificate(_), Options), option(width(_), Options)
    ->  bad_input("A search under --width proves nothing, so it has no certificate.", [])
    ;   true
    ).

% An option that only the exact search has is a way to ask for it.
strategy_to_solve(Options, All, Strategy) :-
    (   member(Option-Name, [ width(_)-width, memory(_)-memory, checkpoint(_)-checkpoint,
                              certificate(_)-certificate, max_guesses(least)-'max-guesses least'
                            ]),
        option(Option, Options)
    ->  (   ( option(strategy(_), Options) ; option(cost(_), Options) ),
            chosen_strategy(Options, All, Other),
            Other \== optimal
        ->  bad_input("--~w is an option of the optimal strategy alone.", [Name])
        ;   Strategy = optimal
        )
    ;   opening_strategy(Options, All, Strategy)
    ).

heading(Strategy, Options, _{ strategy:Name, consistent:Consistent, max_guesses:Most,
                              first_given:Fixed, width:Width
                            }) :-
    strategy_name(Strategy, Name),
    option(consistent(Consistent), Options, false),
    ( option(max_guesses(Most), Options), integer(Most) -> true ; Most = null ),
    option(width(Width), Options, null),
    truth(option(first(_), Options), Fixed).

findings(Tree, Outcome, Options, Findings) :-
    tree_figures(Tree, Figures),
    get_dict(worst, Figures, Worst),
    (   option(max_guesses(Most), Options), integer(Most), Worst > Most
    ->  no_strategy(false, None),
        put_dict(needs, None, Worst, Findings)
    ;   _{proven:Proven, lower_bound:Bound} :< Outcome,
        Tree = node(First, _, _),
        (   option(max_guesses(least), Options)
        ->  Least = [max_guesses=Worst, least=true]
        ;   Least = []
        ),
        ( option(tree(false), Options) -> More = Least ; More = [tree=Tree|Least] ),
        put_dict([found=true, first=First, proven=Proven, lower_bound=Bound|More], Figures,
                 Findings)
    ).

no_strategy(Proven, _{ found:false, proven:Proven, total:null, mean:null, worst:null,
                       distribution:[], first:null, lower_bound:null
                     }).
