% Edits to the rule book: Parlour follows them, with the C library and without.
:- use_module(library(plunit)).
:- use_module('../../support/edited_rules').
:- use_module('../../support/programs').

% edit(Name, Way, Edit), after the table in docs/rules.md. The Way is `tables` if the kernel is to
% stay in use.
edit(colours, tables,
     [(colour(G, Row-Column, Colour) :- Far is 2 * Column, usual(colour(G, Row-Far, Colour)))]).
edit(circles_first, tables,
     [ (start(Game, position(Squares, Circles, Cube, circle, none)) :-
           usual(start(Game, position(Squares, Circles, Cube, _, _))))
     ]).
edit(directions, tables, [slides(_, _, [up, left, down_right], 4)]).
edit(one_ray, tables,
     [(ray(G, Kind, From, Ray) :- usual(ray(G, Kind, From, Ray))), ray(_, piece, 2-1, [1-1, 4-4])]).
edit(no_columns, tables, [(wins(Game, Cells) :- different_colours(Game, Cells))]).
edit(no_lock, tables, [cube_rule(bar, on), cube_rule(lock, off)]).
edit(twice_draws, tables, [(draws_by_repetition(Count) :- Count >= 2)]).
edit(jumps, prolog,
     [(over_empty_cells(Cells, Position, To) :- member(To, Cells), \+ occupant(Position, To, _))]).
edit(one_move_less, prolog,
     [(slide(G, Position, Side, Move) :- usual(slide(G, Position, Side, Move)),
                                         Move \== move(2-1, 1-1))]).
edit(one_bar_less, prolog,
     [(barred(Position, Move) :- usual(barred(Position, Move)), Move \= move(_, 3-4))]).
edit(fewer_threats, prolog,
     [(threat(G, Position, Move) :- usual(threat(G, Position, Move)), Move \= move(_, 1-_))]).
edit(a_pit, prolog,
     [ (after(Position, Move, position(Squares, Circles, Cube, Side, Barred)) :-
           usual(after(Position, Move, position(Squares, Moved, Cube, Side, Barred))),
           ( selectchk(1-1, Moved, Circles) -> true ; Circles = Moved ))
     ]).
edit(only_circles_win, prolog,
     [(winner(Game, Position, circle) :- usual(winner(Game, Position, circle)))]).

edit(Name, Edit) :-
    once(edit(Name, _, Edit)).

questions(load([Questions, 'prolog/parlour/period5/menu.pl'])) :-
    project_file('tests/cli/period5/edited_questions.pl', Questions).

compiled_answers(Cases, Answers) :-
    project_file('tests/support/compiled_books.pl', Support),
    answers_by_edit(period5, Cases, [load([Support])], Answers).

% Each of the four games has a fault of its own, which shows once the cube has moved.
four_faults([ (legal_move(Game, Position, Move, Next) :-
                  usual(legal_move(Game, Position, Usual, After)),
                  (   arg(5, Position, none) -> Move-Next = Usual-After
                  ;   Game == game(4, standard) -> Move-Next = resign-After
                  ;   Game == game(4, iggc) -> Move-Next = Usual-position([], [], 9-9, square, none)
                  ;   Game == game(5, standard) -> _ is Usual + 1
                  ))
            ]).

answers(Cases, Options, Answers) :-
    questions(Load),
    answers_by_edit(period5, Cases, [Load|Options], Answers).

answers_to(Template, Goal, Edits, Answers) :-
    findall(case(Edit, Template, Goal), member(Edit, Edits), Cases),
    answers(Cases, [], Answers).

times(Text, Part, Count) :-
    aggregate_all(count, sub_string(Text, _, _, _, Part), Count).

:- begin_tests(period5_edited_rules).

test(no_rule_is_overlooked, Overlooked == []) :-
    questions(Load),
    overlooked_rules(period5, Found, states(Found), [Load], Overlooked).

test(each_edit_is_followed_with_and_without_the_c_library) :-
    Ask = ( everything(All),
            ( agrees_with_the_rule_book -> Agrees = true ; Agrees = false ),
            catch(( period5_evaluate([size(4)], _), Used = tables ), error(bad_input(_), _),
                  Used = prolog)
          ),
    findall(Name-Way, edit(Name, Way, _), Ways),
    findall(case(Edit, All-Agrees-Used, Ask), ( Edit = [] ; edit(_, _, Edit) ), Cases),
    answers(Cases, [], [answer(Usual-true-tables)|WithC]),
    answers(Cases, [native(false)], [answer(Usual-true-prolog)|Without]),
    maplist(followed(Usual), Ways, WithC, Without).

followed(Usual, Name-Way, WithC, Without) :-
    (   WithC = answer(Fast-Agrees-Used), Without = answer(Slow-AgreesToo-_)
    ->  findall(One-Other, ( nth1(N, Fast, One), nth1(N, Slow, Other), One \== Other ), Differing),
        ( Fast == Usual -> Changed = false ; Changed = true ),
        assertion(Name-Differing-Changed-Agrees-AgreesToo-Used ==
                  Name-[]-true-true-true-Way)
    ;   assertion(Name-WithC-Without == answered)
    ).

test(compiled_rules_agree_with_prolog_and_yield_to_hooks) :-
    edit(a_pit, Pit),
    Edit = [ (over_empty_cells([Cell|Beyond], Position, To) :-
                 ( \+ occupant(Position, Cell, _), To = Cell
                 ; over_empty_cells(Beyond, Position, To)
                 ))
           | Pit
           ],
    Compare = ( period5_interface:rules_program(Program),
                findall(Start-prolog(Game),
                        ( member(Game, [game(4, standard), game(5, iggc)]),
                          period5_rules:start(Game, Start),
                          between(1, 5, _)
                        ),
                        Starts),
                compiled_tally(Program, Starts, Tally)
              ),
    Small = [size(4), position("..../.c../..../...o s -")],
    Ask = ( period5_perft(2, [], Nodes),
            period5_best(expert, [size(4), depth(3), seed(1)], Best),
            get_dict(move, Best, Move),
            period5_solve([force(true)|Small], Solution),
            get_dict(positions, Solution, Positions)
          ),
    Hooked = ( assertz(period5:slides(_, [up, down], 1)), period5_perft(2, [], Nodes) ),
    compiled_answers([ case(Edit, Tally, Compare),
                       case(Edit, Both, either_way(Nodes-Move-Positions, Ask, Both)),
                       case(Edit, Both, either_way(Nodes, Hooked, Both))
                     ],
                     Answers),
    assertion(( Answers = [answer(tally(States, 0, [])), answer([Same, Same]), answer([Few, Few])],
                States > 200,
                Same = Many-_-_,
                Few < Many
              )).

test(compiled_rules_are_refused_in_the_same_words) :-
    four_faults(Edit),
    Ask = findall(Both,
                  ( member(Size, [4, 5]), member(Board, [standard, iggc]),
                    either_way(_, period5_perft(4, [size(Size), board(Board)], _), Both)
                  ),
                  All),
    compiled_answers([case(Edit, All, Ask)], [answer(All)]),
    maplist([Answers, Part]>>assertion(( Answers = [refused(Why), refused(Why)],
                                         contains(Why, Part)
                                       )),
            All, ["the move resign", "the cell 9-9", "move/2", "names no winner"]).

test(a_tabulated_edit_is_solved, Answers == [answer(y)]) :-
    edit(one_ray, Edit),
    answers_to(y, solved_truly, [Edit], Answers).

test(a_stored_solution_does_not_answer_for_other_moves) :-
    edit(jumps, Jumps),
    Game = [size(4)],
    answers([ case([], _, period5_solve(Game, _)),
              case(Jumps, _, period5_solved(Game)),
              case(Jumps, Source, ( period5_analyse([depth(1)|Game], Analysis),
                                      get_dict(source, Analysis, Source)
                                    )),
              case([], _, period5_solved(Game))
            ],
            [], Answers),
    assertion(Answers = [answer(_), failed, answer("search"), answer(_)]).

test(what_is_too_large_for_prolog_is_refused_with_the_reason) :-
    edit(jumps, Jumps),
    findall(case(Jumps, _, Goal),
            member(Goal, [ period5_solve([size(4), max_states(500)], _),
                           period5_match(easy, perfect, [], _), period5_perft(7, [], _),
                           period5_analyse([depth(8)], _), period5_puzzle([plies(13)], _)
                         ]),
            Cases),
    answers(Cases, [], Answers),
    forall(member(Answer, Answers),
           assertion(( Answer = refused(Why),
                       contains(Why, "over_empty_cells/3 in the rule book is edited")
                     ))).

test(what_has_no_notation_is_refused,
     forall(member(Goal, [ period5_match(easy, easy, [games(5), seed(1)], _),
                           period5_match(expert, easy, [games(5), depth(2), seed(1)], _)
                         ]))) :-
    answers_to(_, Goal,
               [ [(cell(_, Row-Column) :- between(1, 5, Row), between(1, 6, Column))],
                 [(legal_move(G, P, Move) :- usual(legal_move(G, P, Move)) ; Move = resign)],
                 [after(_, _, position([2-2, 1-1], [], 3-3, circle, none))],
                 [(winner(Game, Position, nobody) :- usual(winner(Game, Position, _)))]
               ],
               Answers),
    forall(member(Answer, Answers),
           assertion(( Answer = refused(Why), contains(Why, "in the rule book gives") ))).

test(a_saved_game_names_the_edit_that_it_was_played_under) :-
    maplist(edit, [jumps, no_columns, twice_draws, fewer_threats], Edits),
    answers_to(Text, period5_game_text([size(4), moves(a2a1)], Text), Edits, Saved),
    findall(case(Edit, _, period5_read_game(Game, [], _)),
            ( member(Edit, [[]|Edits]), member(answer(Game), Saved) ),
            Cases),
    answers(Cases, [], Answers),
    findall(Place, nth0(Place, Answers, answer(_)), Opened),
    assertion(Opened == [4, 9, 14, 19]),
    forall(member(refused(Why), Answers), assertion(contains(Why, "under other rules"))).

% Without the column test, even the start is won.
test(make_follows_an_edit_and_says_so_once, forall(member(Native, [true, false]))) :-
    maplist(edit, [jumps, no_columns], [Jumps, NoColumns]),
    Ask = "forall(between(1, 2, _), period5_perft(1, [], _)), period5_state([], A), \c
           length(A.moves, N), format('~Nseen ~w ~w~n', [N, A.result]), fail.",
    with_edited_copy(period5, Jumps, Folder,
                     ( maplist(edit_query(Folder, period5), [NoColumns, []], [First, Second]),
                       in_copy(Folder, ['prolog/parlour/period5/menu.pl'],
                               [input([Ask, First, Ask, Second, Ask]), native(Native)], Run)
                     )),
    _{out:Out, err:Err} :< Run,
    split_string(Out, "\n", "", Lines),
    convlist([Line, Seen]>>string_concat("seen ", Seen, Line), Lines, All),
    assertion(All == ["28 open", "0 win", "18 open"]),
    forall(( Native == true, member(Rule, ["over_empty_cells/3", "wins/2"]) ),
           ( string_concat(Rule, " in the rule book is edited", Note),
             assertion(times(Err, Note, 1))
           )).

:- end_tests(period5_edited_rules).
