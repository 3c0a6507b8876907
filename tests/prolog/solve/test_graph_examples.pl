:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module(graph_support).

solved_example(Engine, Name, Settings, Options, Graph, Start) :-
    example_game(Name, Settings, Game, Start),
    solved(Engine, Game, Start, Options, Graph).

perft(_, _, 0, 1) :-
    !.
perft(Game, State, Depth, Nodes) :-
    Less is Depth - 1,
    aggregate_all(sum(Below),
                  ( \+ Game:result(State, _),
                    Game:move(State, _, Next),
                    perft(Game, Next, Less, Below)
                  ),
                  Nodes).

:- table whole_games/3.

whole_games(Game, State, Count) :-
    (   Game:result(State, _)
    ->  Count = 1
    ;   aggregate_all(sum(Below),
                      ( Game:move(State, _, Next), whole_games(Game, Next, Below) ),
                      Count)
    ).

symmetric_noughts(Game) :-
    example_game(noughts_and_crosses, [], Plain, _),
    game_of([ ( result(State, Result) :- Plain:result(State, Result) ),
              ( turn(State, Player) :- Plain:turn(State, Player) ),
              ( move(State, Move, Next) :- Plain:move(State, Move, Next) ),
              rotated([A, B, C, D, E, F, G, H, I], [G, D, A, H, E, B, I, F, C]),
              mirrored([A, B, C, D, E, F, G, H, I], [C, B, A, F, E, D, I, H, G]),
              ( canonical(game(Cells, Player), game(Least, Player)) :-
                    rotated(Cells, Once), rotated(Once, Twice), rotated(Twice, Thrice),
                    maplist(mirrored, [Cells, Once, Twice, Thrice], Mirrored),
                    min_member(Least, [Cells, Once, Twice, Thrice|Mirrored]) )
            ], Game).

:- begin_tests(example_games).

test(noughts_and_crosses, forall(member(Engine, [c, prolog]))) :-
    solved_example(Engine, noughts_and_crosses, [], [], Graph, Start),
    assertion(graph_property(Graph, states(5478))),
    assertion(graph_value(Graph, Start, draw)),
    graph_moves(Graph, game([x, o, -, -, -, -, -, -, -], x), Moves),
    findall(Move-Value, member(move(Move, _, Value), Moves), Valued),
    assertion(Valued == [4-win(x, 4), 5-win(x, 4), 7-win(x, 4), 3-draw, 6-draw, 8-draw, 9-draw]),
    % The well-known chances when both play at random.
    graph_means(Graph, [Start], [random(all)], [[_-mean(Noughts, _), _-mean(Crosses, _)|_]]),
    near(Crosses, 737 / 1260),
    near(Noughts, 121 / 420).

test(sequences_of_noughts_and_crosses, Counts == [255168, 15120, 54720, 127872]) :-
    example_game(noughts_and_crosses, [], Game, Start),
    whole_games(Game, Start, Games),
    maplist(perft(Game, Start), [5, 6, 9], Nodes),
    Counts = [Games|Nodes].

test(one_state_for_each_class, forall(member(Engine, [c, prolog]))) :-
    solved_example(c, noughts_and_crosses, [], [], Whole, Start),
    symmetric_noughts(Game),
    solved(Engine, Game, Start, [], Graph),
    assertion(graph_property(Graph, states(765))),
    forall(graph_state(Whole, State),
           ( graph_value(Whole, State, Value), assertion(graph_value(Graph, State, Value)) )),
    graph_best(Graph, game([-, -, -, -, o, o, -, x, x], x), 7, Next),
    assertion(Next == game([-, -, -, -, o, o, x, x, x], o)).

test(connect_four) :-
    solved_example(c, connect_four, [columns(4), rows(4)], [], Graph, Start),
    assertion(graph_property(Graph, states(161029))),
    assertion(graph_value(Graph, Start, draw)).

test(pig) :-
    solved_example(c, pig, [], [], Graph, Start),
    chance_of(Graph, Start, win(ann), Chance),
    near(Chance, 0.5305927253, 5.0e-11).

test(first_orchard, forall(member(Engine-Ravens-Expected, [ c-5-0.6313573066, c-6-0.7684969326,
                                                            prolog-5-0.6313573066
                                                          ]))) :-
    solved_example(Engine, first_orchard, [ravens(Ravens)], [], Graph, Start),
    chance_of(Graph, Start, win(children), Chance),
    near(Chance, Expected, 5.0e-11).

% Whoever first rolls no 1 wins.
test(fractions) :-
    solved_example(c, pig, [target(2)], [fractions(true)], Graph, Start),
    assertion(graph_value(Graph, Start, odds([win(ann)-6r7, win(bob)-1r7, draw-0, endless-0]))),
    assertion(graph_property(Graph, bound(0))),
    graph_means(Graph, [Start], [count(chance)], [[Anns, Bobs|_]]),
    assertion(Anns-Bobs == (win(ann)-mean(6r7, 37r35))-(win(bob)-mean(1r7, 72r35))).

test(the_distribution_of_the_length, forall(member(Engine, [c, prolog]))) :-
    solved_example(Engine, pig, [target(2)], [], Graph, Start),
    graph_lengths(Graph, Start, [count(chance)], Lengths, Rest),
    assertion(Rest < 1.0e-15),
    assertion(length(Lengths, 21)),
    forall(( member(Rolls-[_-Anns, _-Bobs, _], Lengths), Rolls > 0 ),
           ( Expected is 5 / 6.0 ** Rolls,
             near(Anns, Expected * (Rolls mod 2)),
             near(Bobs, Expected * (1 - Rolls mod 2))
           )),
    graph_lengths(Graph, Start, [most(4)], [_, _, _, _, 4-_], Later),
    near(Later, 1 / 36).

test(threads_and_instruction_sets_make_no_difference) :-
    example_game(pig, [target(15)], Game, Start),
    cpu_levels(Levels),
    findall(Findings,
            ( member(Threads, [1, 2, 7]),
              member(Level, Levels),
              with_settings([threads(Threads), cpu(Level), seed(3)],
                            findings(Game, Start, Findings))
            ),
            All),
    assertion(sort(All, [_])).

findings(Game, Start, Hash-Tallies) :-
    solve_graph(Game, [Start], Graph, []),
    findall(State-Value, ( graph_state(Graph, State), graph_value(Graph, State, Value) ), Values),
    variant_sha1(Values, Hash),
    graph_simulate(Graph, [Start], 300 000, [], Tallies).

:- end_tests(example_games).
