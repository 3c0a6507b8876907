:- use_module('../../../prolog/parlour/mastermind', [mastermind_solve/3]).
:- use_module('../../../prolog/parlour/mastermind/setup').
:- use_module('../../../prolog/parlour/mastermind/codes/sets').
:- use_module('../../../prolog/parlour/mastermind/solver/optimal').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module('../../../prolog/parlour/core/runtime/progress').
:- use_module('../../../prolog/parlour/mastermind/rules').

start(Pegs/Symbols/Repeats, Game, Set) :-
    !,
    start([pegs(Pegs), symbols(Symbols), repeats(Repeats)], Game, Set).
start(Choice, Game, Set) :-
    game(Choice, Game),
    all_codes(Game, Set).

solved(Choice, Options, Tree, Outcome) :-
    start(Choice, _, Set),
    optimal_strategy(Set, Options, Tree, Outcome).

% How many guesses the tree takes for each secret. Fails if it misses one.
replayed_depths(Game, Tree, Secrets, Depths) :-
    maplist(depth(Game, Tree), Secrets, Depths).

depth(Game, guess(Guess, Branches), Secret, Depth) :-
    (   Guess == Secret
    ->  Depth = 1
    ;   answer(Game, Secret, Guess, Answer),
        memberchk(Answer-Tree, Branches),
        depth(Game, Tree, Secret, Below),
        Depth is Below + 1
    ).

must_replay(Choice, Tree, Total, Worst) :-
    start(Choice, Game, Set),
    set_codes(Set, Secrets),
    replayed_depths(Game, Tree, Secrets, Depths),
    sum_list(Depths, Sum),
    assertion(Sum =:= Total),
    max_list(Depths, Worst).

% Computed with mmstrat (widmaN/mastermind-strategy).
published(3/5/true, 451).
published(3/6/true, 854).
published(3/9/true, 3596).
published(4/4/true, 905).
published(4/5/true, 2463).
published(6/2/true, 224).
published(4/6/false, 1446).
published(4/8/false, 7817).
published(5/6/false, 3434).
published(classic, 5625).
published(digits, 14914).
published(4/7/true, 11228).
published(bulls, 26274).
published(5/5/true, 13496).
published(6/4/true, 17281).

% The tree that asking afresh at every turn would play.
asked_at_each_turn(Set, guess(Guess, Branches)) :-
    optimal_strategy(Set, [], guess(Guess, _), _),
    split(Set, Guess, Parts),
    findall(Answer-Tree,
            ( member(Answer-Part, Parts),
              \+ set_codes(Part, [Guess]),
              asked_at_each_turn(Part, Tree)
            ),
            Branches).

:- begin_tests(optimal_totals).

test(published, forall(published(Choice, Total))) :-
    solved(Choice, [], Tree, Outcome),
    assertion(Outcome = _{total:Total, lower_bound:Total, proven:true, ending:finished}),
    must_replay(Choice, Tree, Total, _).

test(classic_within_five, Worst == 5) :-
    solved(classic, [max_guesses(5)], Tree, Outcome),
    assertion(Outcome = _{total:5626, lower_bound:5626, proven:true, ending:finished}),
    must_replay(classic, Tree, 5626, Worst).

test(classic_not_within_four, fail) :-
    solved(classic, [max_guesses(4)], _, _).

test(classic_consistent) :-
    solved(classic, [consistent(true)], Tree, Outcome),
    assertion(Outcome = _{total:5660, lower_bound:5660, proven:true, ending:finished}),
    must_replay(classic, Tree, 5660, _).

test(huge_limits_change_nothing, Tree == Free) :-
    Huge is 10 ^ 30,
    solved(3/5/true, [], Free, _),
    solved(3/5/true, [max_guesses(Huge), time(Huge)], Tree, _).

test(asking_at_each_turn_plays_the_same_tree,
     [forall(member(Choice, [classic, digits])), Asked == Whole]) :-
    start(Choice, _, Set),
    optimal_strategy(Set, [], Whole, _),
    asked_at_each_turn(Set, Asked).

test(same_tree_everywhere,
     [ forall(( member(Choice, [classic, 5/6/false]),
                cpu_levels(Levels),
                member(Level, Levels),
                member(Threads, [1, 2, 7])
              )),
       Tree == Usual
     ]) :-
    solved(Choice, [], Usual, _),
    with_settings([cpu(Level), threads(Threads)], solved(Choice, [], Tree, _)).

test(two_prolog_threads_at_once, Totals == [5625, 7817]) :-
    concurrent(2, [solved(classic, [], _, A), solved(4/8/false, [], _, B)], []),
    Totals = [A.total, B.total].

:- end_tests(optimal_totals).

:- begin_tests(optimal_stopping).

must_be_unproven(Choice, Tree, Outcome, Ending) :-
    get_dict(ending, Outcome, Ending),
    assertion(get_dict(proven, Outcome, false)),
    assertion(( _{lower_bound:Least, total:Total} :< Outcome, 0 < Least, Least < Total )),
    must_replay(Choice, Tree, Outcome.total, _).

test(no_time_still_gives_a_strategy) :-
    solved(classic, [time(0)], Tree, Outcome),
    must_be_unproven(classic, Tree, Outcome, time),
    assertion(between(Outcome.lower_bound, Outcome.total, 5625)).

test(time_limit_keeps_the_best) :-
    solved(5/6/true, [time(0)], _, First),
    solved(5/6/true, [time(500)], Tree, Outcome),
    must_be_unproven(5/6/true, Tree, Outcome, time),
    assertion(Outcome.total =< First.total).

test(no_time_to_meet_the_limit, throws(error(bad_input(_), _))) :-
    solved(bulls, [time(0), max_guesses(6)], _, _).

stop_once_bounded(Report) :-
    get_dict(detail, Report, Detail),
    ( Detail == "" -> true ; throw(stop(Detail)) ).

test(interruption_keeps_the_best) :-
    with_progress_listener(stop_once_bounded, solved(5/6/true, [], Tree, Outcome)),
    must_be_unproven(5/6/true, Tree, Outcome, exception(stop(Detail))),
    assertion(split_string(Detail, " ", "", ["best", "total", _, "lower", "bound", _])).

:- end_tests(optimal_stopping).

:- begin_tests(optimal_refusals).

test(too_large, forall(member(Choice-Limit, [7/8/true-"1,048,576", 6/6/true-"23,014"]))) :-
    start(Choice, _, Set),
    assertion(\+ optimal_accepts(Set)),
    catch(optimal_strategy(Set, [], _, _), error(bad_input(Message), _), true),
    assertion(sub_string(Message, _, _, _, Limit)).

test(few_candidates_of_a_large_game, Total == Claimed) :-
    start(6/8/true, Game, All),
    foldl([Guess-Answer, Before, After]>>narrow(Before, Guess, Answer, After),
          [[1,1,2,2,3,3]-[3,3], [4,4,5,5,6,6]-[2,2], [1,2,3,4,5,7]-[5,1]], All, Set),
    assertion(optimal_accepts(Set)),
    optimal_strategy(Set, [], Tree, Outcome),
    set_codes(Set, Secrets),
    replayed_depths(Game, Tree, Secrets, Depths),
    sum_list(Depths, Total),
    Claimed = Outcome.total.

test(no_candidate, throws(error(bad_input(_), _))) :-
    start(digits, _, All),
    narrow(All, [1,2,3,4], [4,3], None),
    optimal_strategy(None, [], _, _).

test(bad_option, [ forall(member(Option, [ first([1,1,2,3]), first(_), max_guesses(0), time(-1),
                                           time(soon), consistent(maybe) ])),
                   throws(error(_, _))
                 ]) :-
    mastermind_solve(digits, [strategy(optimal), Option], _).

misfit(Misfit) :-
    Cycle = [1|Cycle],
    Huge is 10 ^ 30,
    member(Misfit, [_, what, "text", 1.5, -1, Huge, [], f(x), Cycle]).

% One argument, or one setting, is replaced at a time.
misfit_call(Arguments) :-
    start(2/2/true, _, Set),
    set_handle(Set, Handle),
    vocabulary(Set, _, Told),
    Told =.. [_|List],
    Answers =.. [answers|List],
    Settings = [none, none, false, none, none, none, none, none, none, none],
    Usual =.. [search|Settings],
    Good = [Handle, Usual, symbols(1, 2), Answers],
    assertion(called(Good)),
    misfit(Misfit),
    (   select(_, Good, Misfit, Arguments)
    ;   select(_, Settings, Misfit, Changed),
        Search =.. [search|Changed],
        Arguments = [Handle, Search, symbols(1, 2), Answers]
    ).

called([Set, Settings, Symbols, Answers]) :-
    mastermind_optimal:c_optimal(Set, Settings, Symbols, Answers, _, _).

test(foreign_arguments) :-
    forall(misfit_call(Arguments), catch(( called(Arguments), fail ), error(_, _), true)).

test(foreign_limits, [forall(member(Choice, [7/8/true, 6/6/true])),
                      throws(error(domain_error(set_within_search_limits, _), _))]) :-
    start(Choice, _, Set),
    set_handle(Set, Handle),
    called([Handle, search(none, none, false, none, none, none, none, none, none, none), _, _]).

:- end_tests(optimal_refusals).
