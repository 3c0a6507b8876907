:- module(mastermind_solve,
          [ solve/4,                    % +Game, +Options, -Result, -Outcome
            solve_on_ranks/4,           % +Game, +Options, -Result, -Outcome
            help_solve/2                % +Game, +Options
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../notation', [code_text/2, read_code/3]).
:- use_module('../notation/strategy_file', [lists_record/2, rules_record/1]).
:- use_module('../codes/sets', [all_codes/2]).
:- use_module('../setup', [description/2]).
:- use_module(ranks, [with_other_ranks/3]).
:- use_module(strategies,
              [ chosen_strategy/3, finished/1, opening_strategy/3, search_options/3,
                strategy_name/2, whole_strategy/6
              ]).
:- use_module(tree, [must_have_a_tree/1, tree_dict/2, tree_figures/2]).

/** <module> A whole strategy, as a result
*/

%!  solve(+Game, +Options:list, -Result:dict, -Outcome:dict) is det.
%
%   mastermind_solve/3, except that an interrupted search gives its best strategy: pass Outcome to
%   finished/1 once that is safe.

solve(Game, Options, Result, Outcome) :-
    solve(Game, Options, [], Result, Outcome).

%!  solve_on_ranks(+Game, +Options:list, -Result:dict, -Outcome:dict) is det.
%!  help_solve(+Game, +Options:list) is det.
%
%   Under mpirun: solve/4 for rank 0, and what the other ranks do meanwhile.

solve_on_ranks(Game, Options, Result, Outcome) :-
    (   searches(Game, Options)
    ->  with_other_ranks(Options, Link, solve(Game, Options, [link(Link)], Result, Outcome))
    ;   solve(Game, Options, Result, Outcome)
    ).

% Only rank 0 need be able to reach the checkpoint.
help_solve(Game, Options) :-
    (   searches(Game, Options)
    ->  with_other_ranks(Options, Link,
                         solve(Game, Options, [helper(true), link(Link)], _, Outcome)),
        finished(Outcome)
    ;   true
    ).

searches(Game, Options) :-
    must_have_a_tree(Game),
    all_codes(Game, All),
    strategy_to_solve(Options, All, Strategy),
    Strategy == optimal.

solve(Game, Options, Extra, Result, Outcome) :-
    must_have_a_tree(Game),
    search_options([consistent, max_guesses, time, width, memory, checkpoint, certificate],
                   Options, Checked),
    must_be_certifiable(Options),
    append(Extra, Checked, Given),
    with_first(Game, Options, Given, Search),
    all_codes(Game, All),
    strategy_to_solve(Options, All, Strategy),
    (   whole_strategy(Strategy, All, [], Search, Tree, Outcome)
    ->  tree_figures(Tree, Figures),
        findings(Game, Tree, Figures, Outcome, Options, Findings)
    ;   Outcome = _{ending:finished},
        ( option(width(_), Options) -> no_strategy(false, Findings) ; no_strategy(true, Findings) )
    ),
    heading(Game, Strategy, Options, Heading),
    put_dict(Findings, Heading, Result).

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

with_first(Game, Options, Checked, Search) :-
    (   option(first(Typed), Options)
    ->  read_code(Game, Typed, First),
        Search = [first(First)|Checked]
    ;   Search = Checked
    ).

heading(Game, Strategy, Options, Heading) :-
    description(Game, Description),
    strategy_name(Strategy, Name),
    option(consistent(Consistent), Options, false),
    ( option(max_guesses(Most), Options), integer(Most) -> true ; Most = null ),
    option(width(Width), Options, null),
    ( option(first(_), Options) -> Fixed = true ; Fixed = false ),
    rules_record(Record),
    put_dict(_{ game:Description, strategy:Name, consistent:Consistent, max_guesses:Most,
                first_given:Fixed, width:Width
              }, Record, Heading).

findings(Game, Tree, Figures, Outcome, Options, Findings) :-
    get_dict(worst, Figures, Worst),
    (   option(max_guesses(Most), Options), integer(Most), Worst > Most
    ->  no_strategy(false, None),
        put_dict(needs, None, Worst, Findings)
    ;   _{proven:Proven, lower_bound:Bound} :< Outcome,
        Tree = node(Guess, _, _),
        code_text(Guess, First),
        put_dict(_{found:true, first:First, proven:Proven, lower_bound:Bound}, Figures, Found),
        (   option(max_guesses(least), Options)
        ->  put_dict(_{max_guesses:Worst, least:true}, Found, Summary)
        ;   Summary = Found
        ),
        (   option(tree(false), Options)
        ->  Findings = Summary
        ;   tree_dict(Tree, Dict),
            lists_record(Game, Lists),
            put_dict([tree=Dict|Lists], Summary, Findings)
        )
    ).

no_strategy(Proven, _{ found:false, proven:Proven, total:null, mean:null, worst:null,
                       distribution:[], first:null, lower_bound:null
                     }).
