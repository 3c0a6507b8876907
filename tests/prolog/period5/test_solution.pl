:- use_module(library(plunit)).
:- use_module(library(thread)).
:- use_module('../../../prolog/parlour/analysis/values', [seen_by/3]).
:- use_module('../../../prolog/parlour/period5', [period5_analyse/2]).
:- use_module('../../../prolog/parlour/period5/kernel').
:- use_module('../../../prolog/parlour/period5/move_list', [parse_move/2]).
:- use_module('../../../prolog/parlour/period5/notation').
:- use_module('../../../prolog/parlour/period5/rules').
:- use_module('../../../prolog/parlour/period5/analysis/solution').
:- use_module('../../../prolog/parlour/core/runtime/native').
:- use_module('../../../prolog/parlour/core/runtime/progress').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module('../../../prolog/parlour/core/rules/rule_files').
:- use_module(solution_support).
:- use_module(support).

small(game(4, standard)).

solution_available(Game) :-
    any_history(Game, History),
    solution(History, _).

solution_file(Game, File) :-
    any_history(Game, History),
    period5_solution:layout(History, layout(_, File, _)).

solution_summary(Game, Summary) :-
    any_history(Game, History),
    must_be_solved(History, "This", table(_:value(Store))),
    period5_solution:summary(Store, Summary).

solution_check(game(Size, Board), Options, Report) :-
    period5_check_solution([size(Size), board(Board)|Options], Report).

game_solution(Game, Solution) :-
    any_history(Game, History),
    must_be_solved(History, "This", Solution).

solution_value(Game, Position, Value) :-
    game_solution(Game, Solution),
    value_in(Solution, Position, Value).

value_in(table(Lookup), Position, Value) :-
    call(Lookup, Position-_, Solved),
    to_move(Position, Side),
    seen_by(Side, Solved, Value).

solved(Game) :-
    ( solution_available(Game) -> true ; solution_build(Game, [], _) ).

file_name(Game, Name) :-
    solution_file(Game, File),
    file_base_name(File, Name).

% The value by the Prolog rules alone, given the table's values a move later.
value_by_the_rules(Game, Position, Value) :-
    (   winner(Game, Position, Side)
    ->  ( to_move(Position, Side) -> Value = win(0) ; Value = loss(0) )
    ;   game_solution(Game, Solution),
        findall(Later, ( legal_move(Game, Position, _, Next), value_in(Solution, Next, Later) ),
                Values),
        best_of(Values, Value)
    ).

best_of(Values, Value) :-
    findall(Plies, member(loss(Plies), Values), Winning),
    findall(Plies, member(win(Plies), Values), Losing),
    (   min_list(Winning, Shortest)
    ->  succ(Shortest, Length),
        Value = win(Length)
    ;   memberchk(draw, Values)
    ->  Value = draw
    ;   max_list(Losing, Longest),
        succ(Longest, Length),
        Value = loss(Length)
    ).

% The mover is shut into a corner, which is where passes happen.
cramped_position(position(Squares, Circles, Cube, square, Barred)) :-
    random_member(Inner-Outer, [ [1-1, 1-2, 2-1]-[1-3, 2-2, 3-1, 2-3],
                                 [1-1, 1-2, 1-3]-[2-1, 2-2, 2-3, 1-4],
                                 [3-4, 4-3, 4-4]-[2-4, 3-3, 4-2, 3-2]
                               ]),
    random_select(Cube, Outer, Others),
    sort(Inner, Squares),
    sort(Others, Circles),
    findall(Cell, ( cube_rule(bar, on), cell(game(4, _), Cell),
                    \+ memberchk(Cell, Inner), \+ memberchk(Cell, Outer) ),
            Empty),
    random_member(Barred, [none|Empty]).

agrees_with_the_rules(Game, Count) :-
    set_random(seed(5)),
    solution_build(Game, [], _),
    forall(( between(1, Count, _),
             ( random_position(Game, Position) ; cramped_position(Position) )
           ),
           ( solution_value(Game, Position, Value),
             value_by_the_rules(Game, Position, Expected),
             assertion(Position-Value == Position-Expected)
           )),
    solution_check(Game, [], Report),
    assertion(get_dict(wrong, Report, 0)).

% Every placement on 3 by 3 cells, with each cell that the cube can have come from.
tiny_position(Game, position([A, B], [C, D], Cube, square, Barred)) :-
    findall(Cell, cell(Game, Cell), Cells),
    select(A, Cells, Rest1), select(B, Rest1, Rest2), A @< B,
    select(C, Rest2, Rest3), select(D, Rest3, Rest4), C @< D,
    select(Cube, Rest4, Empty),
    (   Barred = none
    ;   cube_rule(bar, on),
        member(Barred, Empty),
        once(slide(Game, position([A, B], [C, D], Barred, circle, none), circle, move(_, Cube)))
    ).

% Checks a seeded Share of the positions. If every value follows from its successors' by the rules,
% then every value is true.
agrees_on_three_by_three(Share) :-
    set_random(seed(7)),
    Game = game(3, standard),
    solution_build(Game, [], _),
    engine(Game, c(_, Handle)),
    forall(( tiny_position(Game, Position), maybe(Share) ),
           ( findall(Move, legal_move(Game, Position, Move), Moves),
             c_moves(Handle, Position, KernelMoves),
             maplist(msort, [Moves, KernelMoves], [Sorted, KernelSorted]),
             solution_value(Game, Position, Value),
             value_by_the_rules(Game, Position, Expected),
             assertion(Position-KernelSorted-Value == Position-Sorted-Expected)
           )).

example_file(File) :-
    project_file('examples/period5/*.pl', Pattern),
    expand_file_name(Pattern, Files),
    member(File, Files).

:- begin_tests(solution_values).

% tests/c/period5/test_solution_values.c compares the table of this name with a plain solver's
% values in every position, and gets these figures from the plain solver.
test(period_4_is_the_game_that_is_checked_exhaustively) :-
    small(Game),
    solution_build(Game, [], Summary),
    assertion(file_name(Game, 'period4-30a42899ac7ad4b8.solution')),
    assertion(_{positions:1559552, wins:1041926, losses:387162, draws:130464, longest:77,
                longest_win:77} :< Summary),
    assertion(size_file(Summary.file, Summary.bytes)),
    [First|Lengths] = Summary.lengths,
    assertion(First = _{plies:1, wins:195032, losses:0}),
    assertion(length(Lengths, 76)).

test(the_full_table_keeps_its_name_on_both_boards, forall(member(Board, [standard, iggc]))) :-
    assertion(file_name(game(5, Board), 'period5-294a2a0aeb28cd15.solution')).

test(values_follow_from_the_prolog_rules, forall(member(Board, [standard, iggc]))) :-
    agrees_with_the_rules(game(4, Board), 1000).

test(values_follow_from_each_rule_file, forall(example_file(File))) :-
    with_rules([File], agrees_with_the_rules(game(4, iggc), 150)).

test(the_kernels_agree_with_the_prolog_rules_on_every_tiny_position) :-
    agrees_on_three_by_three(1.0).

% The C tests try every position under hundreds of rules. What is left to check here is that a rule
% file reaches the kernel, and a fault in that shows in many positions. Rays of a user's own are
% slow to ask, so test_rays.pl checks those files in a quicker way.
test(and_on_a_sample_under_each_rule_file,
     forall(( example_file(File), file_base_name(File, Name),
              \+ memberchk(Name, ['blocked.pl', 'jumps.pl', 'knights.pl', 'torus.pl'])
            ))) :-
    with_rules([File], agrees_on_three_by_three(0.1)).

test(rules_with_no_symmetry_get_true_values,
     forall(member(Source,
                   [ "period5:slides(piece, [up, left, down_right], 2).
                      period5:slides(cube, [right, down, up_left, up], 3).
                      period5:cube_rule(lock, off).",
                     "period5:wins(Cells) :- memberchk(cell(1, 2, _), Cells),
                                             memberchk(cell(4, 4, _), Cells)."
                   ]))) :-
    small(Game),
    with_source(Source, ( agrees_with_the_rules(Game, 150), solution_summary(Game, Summary) )),
    assertion(Summary.bytes > 1 600 000).

test(a_line_is_legal_and_ends_as_the_value_says, forall(member(Board, [standard, iggc]))) :-
    Game = game(4, Board),
    solved(Game),
    set_random(seed(6)),
    forall(( between(1, 100, _),
             ( random_position(Game, Position) ; cramped_position(Position) )
           ),
           ( solution_value(Game, Position, Value),
             period5_analyse([board(Board), position(Position)], Analysis),
             get_dict(line, Analysis, Texts),
             maplist(parse_move, Texts, Line),
             assertion(plays_out(Line, Game, Position, Value))
           )).

plays_out([], Game, Position, Value) :-
    ( Value == draw -> true ; winner(Game, Position, _), arg(1, Value, 0) ).
plays_out([Move|Line], Game, Position, Value) :-
    legal_move(Game, Position, Move, Next),
    solution_value(Game, Next, Later),
    best_of([Later], Value),
    plays_out(Line, Game, Next, Later).

test(the_bar_can_force_a_pass) :-
    small(Game),
    solved(Game),
    parse_position(Game, "ssc./soo./o.../.... s d1", Position),
    assertion(legal_move(Game, Position, pass)),
    solution_value(Game, Position, Value),
    assertion(value_by_the_rules(Game, Position, Value)).

test(each_set_of_rules_has_a_table_of_its_own) :-
    small(Game),
    in_empty_cache(( solution_build(Game, [], Usual),
                     with_example(no_lock, ( assertion(\+ solution_available(Game)),
                                             solution_build(Game, [], Changed) )),
                     solution_summary(Game, Again)
                   )),
    assertion(Changed.draws =\= Usual.draws),
    assertion(Again = Usual).

test(a_new_start_needs_no_new_table) :-
    small(Game),
    solved(Game),
    with_source("period5:start(game(4, _), \"ooo./.c../..../.sss s -\").",
                assertion(solution_available(Game))).

test(a_sample_is_as_large_as_asked) :-
    small(Game),
    solved(Game),
    solution_check(Game, [sample(1500), seed(1)], Report),
    assertion(_{checked:1500, wrong:0, whole:false, example:null} :< Report).

test(threads_can_build_and_read_at_once) :-
    small(Game),
    start(Game, Start),
    length(Values, 4),
    in_empty_cache(( concurrent_maplist(built_value(Game, Start), Values),
                     value_by_the_rules(Game, Start, Expected)
                   )),
    assertion(maplist(==(Expected), Values)).

built_value(Game, Position, Value) :-
    solution_build(Game, [threads(1)], _),
    game_solution(Game, Solution),
    forall(between(1, 200, _), value_in(Solution, Position, _)),
    value_in(Solution, Position, Value).

:- end_tests(solution_values).

:- begin_tests(solution_file).

test(without_a_table_the_command_is_named) :-
    small(Game),
    start(Game, Start),
    in_empty_cache(( assertion(\+ solution_available(Game)),
                     refuses(solution_value(Game, Start, _), "parlour period5 solve")
                   )).

% The table is open when it is spoiled, as it would be in a server.
test(a_spoiled_file_is_named_and_can_be_replaced,
     forall(member(How-Flaw, [ cut_to(5000)-"is truncated",
                               cut_to(0)-"is truncated",
                               every_block-"is damaged"
                             ]))) :-
    small(Game),
    start(Game, Start),
    in_empty_cache(( solution_build(Game, [], Summary),
                     game_solution(Game, Solution),
                     value_in(Solution, Start, Value),
                     spoil(How, Summary.file),
                     format(string(Message), "~w ~w", [Summary.file, Flaw]),
                     refuses(value_in(Solution, Start, _), Message),
                     refuses(solution_summary(Game, _), Message),
                     refuses(solution_check(Game, [sample(1)], _), Message),
                     solution_build(Game, [], _),
                     assertion(value_in(Solution, Start, Value))
                   )).

test(a_wrong_value_is_shown_on_the_callers_board, forall(member(Board, [standard, iggc]))) :-
    Game = game(4, Board),
    in_empty_cache(( solution_build(Game, [], Summary),
                     spoil(false_draws, Summary.file),
                     solution_check(Game, [], Report),
                     parse_position(Game, Report.example.position, Position),
                     assertion(solution_value(Game, Position, draw)),
                     solution_build(Game, [], _),
                     solution_value(Game, Position, Truth)
                   )),
    assertion(Report.wrong > 0),
    assertion(Report.example.stored == "draw"),
    assertion(Truth \== draw).

test(an_interrupt_leaves_no_file) :-
    in_empty_cache(( catch(with_progress_listener([_]>>throw(stop),
                                                  solution_build(game(5, standard), [], _)),
                           Caught, true),
                     cache_holds(Names)
                   )),
    % A small machine refuses before there is anything to interrupt.
    assertion(( Caught == stop ; Caught = error(bad_input(_), _) )),
    assertion(Names == []).

test(replaced_tables_are_let_go) :-
    small(Game),
    solution_build(Game, [], _),
    live_handles(Before),
    forall(between(1, 8, _), solution_build(Game, [], _)),
    live_handles(After),
    assertion(After =< Before + 3).

:- end_tests(solution_file).

:- begin_tests(solution_bridge).

sound_call(Call) :-
    small(Game),
    solved(Game),
    start(Game, Start),
    engine(Game, c(_, Rules)),
    solution_file(Game, File),
    period5_solution:c_layout(Rules, Layout, _, _),
    period5_solution:c_open(Layout, File, Table),
    member(Call, [ c_layout(in(Rules), _, _, _),
                   c_open(in(Layout), file(File), _),
                   c_current(in(Table)),
                   c_value(in(Table), in(Start), _),
                   c_tally(in(Table), _),
                   c_check(in(Table), in(1), in(1), _),
                   c_build(in(Layout), file(File), _)
                 ]).

unsound(_, _).
unsound(_, Cyclic) :- Cyclic = position(Cyclic, Cyclic, Cyclic, square, none).
unsound(_, Term) :- member(Term, [f(x), [a|_], 'a\0\b']).
unsound(in(_), Term) :- member(Term, [word, -1, 1.5, 100000000000000000000000]).
unsound(in(_), Position) :- start(game(5, standard), Position).
unsound(_, Stream) :- current_output(Stream).
unsound(_, Handle) :- small(Game), engine(Game, Engine), period5_kernel:evaluator(Engine, Handle).

plain(Argument, Plain) :-
    ( var(Argument) -> true ; arg(1, Argument, Plain) ).

test(each_bad_argument_raises_an_error) :-
    forall(( sound_call(Call),
             Call =.. [Name|Arguments],
             nth1(Place, Arguments, Argument),
             nonvar(Argument),
             unsound(Argument, Bad)
           ),
           ( maplist(plain, Arguments, Sound),
             nth1(Place, Sound, _, Others),
             nth1(Place, Spoiled, Bad, Others),
             Goal =.. [Name|Spoiled],
             assertion(catch(( period5_solution:Goal, fail ), error(_, _), true))
           )).

test(a_bound_result_that_differs_fails) :-
    forall(( sound_call(Call), Call =.. [Name|Arguments], last(Arguments, Result), var(Result) ),
           ( maplist(plain, Arguments, Sound),
             Goal =.. [Name|Sound],
             assertion(period5_solution:Goal),
             last(Sound, wrong(result)),
             assertion(\+ catch(period5_solution:Goal, error(type_error(_, _), _), fail))
           )).

:- end_tests(solution_bridge).
