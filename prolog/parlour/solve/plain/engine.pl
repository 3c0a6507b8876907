:- module(parlour_plain_engine,
          [ solve_plainly/5             % +Rules, +Starts, +Options, -Store, -Summary
          ]).
:- use_module(library(apply), [include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../faults', [too_large/2]).
:- use_module(arrays, [components/3]).
:- use_module(chain, [chain/4, chain_lengths/7, chain_odds/3, chain_steps/3, chain_tally/6]).
:- use_module(explore, [explore/4]).
:- use_module(retrograde, [retrograde/3]).
:- use_module(strategy, [best_choices/3, row_targets/3]).

/** <module> The general solver in plain Prolog, behind the engine interface of graph.pl

It works in rationals, so it is exact, and for small games only. States are numbered from 1, and an
array is a term with an argument for each. The row of a state is over(Result),
choice(Player, Targets) or chance([Probability-Target, ...]).
*/

:- public number/3, state/2, value/3, choice/3, reach/4, means/4, lengths/6, simulate/5.

%!  solve_plainly(+Rules, +Starts:list, +Options:list, -Store, -Summary) is det.

solve_plainly(Rules, Starts, Options, Store, Summary) :-
    Summary = summary(Count, Moves, Chance, Names, Players, Bound),
    explore(Rules, Starts, Options, Explored),
    Explored = explored(Numbers, States, Rows, Moves, Chance, Names, Players),
    functor(Rows, _, Count),
    findall(win(Name), member(Name, Names), Wins),
    Outcomes = [draw, endless|Wins],
    ( Chance == true, option(max_loop(Most), Options) -> must_have_small_loops(Rows, Most) ; true ),
    with_progress("Solving", values(Chance, Rows, Players, Outcomes, Values, Choices)),
    option(fractions(Fractions), Options, false),
    ( Chance == true, Fractions == false -> Bound is epsilon ; Bound = 0 ),
    Store = store(Numbers, States, Rows, Values, Choices, Outcomes, Fractions).

must_have_small_loops(Rows, Most) :-
    components(Rows, row_targets(Rows), Components),
    functor(Rows, _, Count),
    forall(( member(States, Components), length(States, Size), Size > Most ),
           too_large(loop(Size), Count)).

values(false, Rows, _, _, Values, Choices) :-
    retrograde(Rows, Values, Choices).
values(true, Rows, Players, Outcomes, Odds, Choices) :-
    best_choices(Rows, Players, Choices),
    chain(Rows, Choices, rules([], moves), Chain),
    chain_odds(Chain, Outcomes, Odds).

number(store(Numbers, _, _, _, _, _, _), State, Number) :-
    trie_lookup(Numbers, State, Number).

state(store(_, States, _, _, _, _, _), State) :-
    arg(_, States, State).

value(store(_, _, _, Values, _, Outcomes, Fractions), Number, Value) :-
    arg(Number, Values, Found),
    (   is_list(Found)
    ->  maplist(shown(Fractions), Found, Chances),
        maplist(pair, Outcomes, Chances, Odds),
        Value = odds(Odds)
    ;   Value = Found
    ).

shown(true, Rational, Rational).
shown(false, Rational, Float) :-
    Float is float(Rational).

pair(Key, Value, Key-Value).

choice(store(_, _, Rows, _, Choices, _, _), Number, Next) :-
    arg(Number, Rows, choice(_, _)),
    arg(Number, Choices, Next).

reach(store(_, _, Rows, _, _, _, _), Number, Count, Results) :-
    trie_new(Seen),
    trie_insert(Seen, Number),
    visit([Number], Rows, Seen),
    trie_property(Seen, value_count(Count)),
    findall(Result, ( trie_gen(Seen, State), arg(State, Rows, over(Result)) ), Repeated),
    sort(Repeated, Results).

visit([], _, _).
visit([State|Waiting], Rows, Seen) :-
    row_targets(Rows, State, Targets),
    include(trie_insert(Seen), Targets, New),
    append(New, Waiting, Agenda),
    visit(Agenda, Rows, Seen).

play(store(_, _, Rows, _, Choices, Outcomes, _), Rules, Chain, Outcomes, Odds) :-
    chain(Rows, Choices, Rules, Chain),
    chain_odds(Chain, Outcomes, Odds).

means(Store, Numbers, Rules, Rows) :-
    play(Store, Rules, Chain, Outcomes, Odds),
    chain_steps(Chain, Odds, Steps),
    arg(7, Store, Fractions),
    maplist(mean_row(Outcomes, Odds, Steps, Fractions), Numbers, Rows).

mean_row(Outcomes, Odds, Steps, Fractions, Number, Row) :-
    arg(Number, Odds, ExactChances),
    arg(Number, Steps, ExactTotals),
    maplist(shown(Fractions), ExactChances, Chances),
    maplist(shown(Fractions), ExactTotals, Totals),
    maplist(pair, Chances, Totals, Both),
    maplist(pair, Outcomes, Both, Row).

lengths(Store, Number, Rules, Most, Rows, Rest) :-
    play(Store, Rules, Chain, Outcomes, Odds),
    chain_lengths(Chain, Outcomes, Odds, Number, Most, Rows, Rest).

simulate(Store, Numbers, Rules, Games, Rows) :-
    play(Store, Rules, Chain, Outcomes, Odds),
    maplist(chain_tally(Chain, Outcomes, Odds, Games), Numbers, Rows).
