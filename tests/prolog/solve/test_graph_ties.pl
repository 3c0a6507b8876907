% Of equally good moves in a game with chance, perfect play takes one that ends soonest.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module(graph_oracle).
:- use_module(graph_support).

% Rows are State-Player-Targets, and a move is named after its target.
game_of_rows(Rows, Order, Game) :-
    findall(Clause,
            ( member(State-Player-Written, Rows),
              ( Order == written -> Targets = Written ; reverse(Written, Targets) ),
              (   Clause = turn(State, Player)
              ;   member(Next, Targets), Clause = move(State, Next, Next)
              )
            ),
            Clauses),
    game_of([result(won, win(ann)), result(lost, win(bob)), result(drawn, draw)|Clauses], Game).

solved_by(Engine, Game, Starts, Players, Graph) :-
    with_settings([engine(Engine)],
                  solve_graph(Game, Starts, Graph, [players(Players), chance(true)])),
    assertion(graph_property(Graph, engine(Engine))).

% Both engines, with the moves in either order, make the State-Next Choices. From the first of those
% states, the games with this Outcome have this Chance and mean length.
plays(Rows, Choices, Outcome-mean(Chance, Plies)) :-
    Choices = [Start-_|_],
    forall(( member(Engine, [c, prolog]), member(Order, [written, reversed]) ),
           ( game_of_rows(Rows, Order, Game),
             solved_by(Engine, Game, [Start], [ann, bob], Graph),
             forall(member(State-Next, Choices), assertion(graph_best(Graph, State, _, Next))),
             graph_means(Graph, [Start], [], [Means]),
             memberchk(Outcome-mean(FoundChance, FoundPlies), Means),
             near(FoundChance, Chance),
             near(FoundPlies, Plies)
           )).

% Rows that lead from step(Length) to Target in Length plies. Ann could also turn Aside at each.
corridor(Length, Target, Aside, Rows) :-
    findall(step(Left)-ann-[Next|Aside],
            ( between(1, Length, Left),
              ( Left =:= 1 -> Next = Target ; Fewer is Left - 1, Next = step(Fewer) )
            ),
            Rows).

% Ann can win through any of Count doors, where Bob may let her or send her back. Her own way is
% through a corridor of 3, or by a roll that succeeds once in ten times.
doors(Count, [start-ann-[step(3), roll|Doors], roll-chance-[won|Misses]|Rows]) :-
    findall(door(Door), between(1, Count, Door), Doors),
    findall(miss(Miss), between(1, 9, Miss), Misses),
    corridor(3, won, [start], Corridor),
    findall(Row,
            (   member(Door, Doors), Row = Door-bob-[won, start]
            ;   member(Miss, Misses), Row = Miss-chance-[start]
            ;   member(Row, Corridor)
            ),
            Rows).

:- begin_tests(named_ties).

test(no_detour_is_taken, forall(member(Player, [ann, bob]))) :-
    corridor(6, coin, [], Rows),
    plays([start-Player-[step(6), coin], coin-chance-[won, lost]|Rows],
          [start-coin], win(ann)-mean(1 / 2, 2)).

test(no_detour_is_taken_by_who_is_behind) :-
    corridor(3, won, [], Rows),
    plays([start-bob-[step(3), won]|Rows], [start-won], win(ann)-mean(1, 1)).

test(no_detour_is_taken_within_a_loop, forall(member(Player, [ann, bob]))) :-
    corridor(3, coin, [], Rows),
    plays([start-Player-[step(3), coin], coin-chance-[won, start]|Rows],
          [start-coin], win(ann)-mean(1, 4)).

test(the_shorter_exit_of_a_loop_is_taken) :-
    corridor(3, won, [], Rows),
    plays([start-ann-[start, step(3), step(1)]|Rows], [start-step(1)], win(ann)-mean(1, 2)).

test(a_far_exit_is_taken_if_the_game_ends_sooner_there) :-
    corridor(5, won, [], Rows),
    plays([start-ann-[step(5), across], across-ann-[start, won]|Rows],
          [start-across], win(ann)-mean(1, 2)).

test(the_mean_counts_and_not_the_luckiest_game) :-
    corridor(2, won, [], Rows),
    plays([start-ann-[coin, step(2)], coin-chance-[won, start]|Rows],
          [start-step(2)], win(ann)-mean(1, 3)).

test(a_long_draw_comes_before_endless_play) :-
    corridor(4, drawn, [], Rows),
    plays([start-ann-[circle, step(4)], circle-bob-[circle]|Rows],
          [start-step(4)], draw-mean(1, 5)).

test(the_lesser_chance_of_endless_play_is_taken_within_a_loop) :-
    corridor(2, drawn, [], Rows),
    plays([ start-ann-[start, quick, slow], circle-bob-[circle],
            quick-chance-[drawn, circle], slow-chance-[step(1), step(2), circle]
          | Rows
          ],
          [start-slow], draw-mean(2 / 3, 3.5)).

test(who_is_behind_still_prefers_endless_play) :-
    plays([start-bob-[won, coin], coin-chance-[drawn, turn], turn-bob-[won, turn]],
          [start-coin, turn-turn], draw-mean(1 / 2, 2)).

test(who_is_ahead_avoids_a_trap) :-
    doors(1, Rows),
    plays(Rows, [start-step(3), door(1)-won], win(ann)-mean(1, 4)).

test(who_is_ahead_avoids_one_trap_after_another) :-
    doors(3, Rows),
    plays(Rows, [start-step(3)], win(ann)-mean(1, 4)).

test(among_many_traps_only_moves_that_near_the_end_are_taken) :-
    doors(4, Rows),
    plays(Rows, [start-roll], win(ann)-mean(1, 29)).

% Bob can send Ann back, but only by way of a coin that may end the game.
test(a_loop_that_chance_leaves_is_no_trap) :-
    corridor(5, won, [], Rows),
    plays([start-ann-[step(5), door], door-bob-[won, coin], coin-chance-[won, start]|Rows],
          [start-door, door-won], win(ann)-mean(1, 2)).

:- end_tests(named_ties).

% With few results, most moves are equally good.
shape(lone, Size, shape(Size, [ann, ann, chance], [win(ann), draw], 3), [ann]).
shape(won, Size, shape(Size, [ann, ann, bob, bob, chance], [win(ann)], 3), [ann, bob]).
shape(drawn, Size, shape(Size, [ann, bob, chance], [draw], 3), [ann, bob]).
shape(open, Size, shape(Size, [ann, bob, chance], [win(ann), win(bob), draw], 3), [ann, bob]).

chosen(Graph, States, Policy) :-
    findall(State-Next, ( member(State, States), graph_best(Graph, State, _, Next) ), Found),
    msort(Found, Policy).

% Every pair of policies, as play(Anns, Bobs, Policy, Leads).
all_plays(Game, States, Plays) :-
    findall(play(Anns, Bobs, Policy, Leads),
            ( policy(Game, States, ann, Anns),
              policy(Game, States, bob, Bobs),
              append(Anns, Bobs, Both),
              msort(Both, Policy),
              policy_leads(Game, States, Policy, Leads)
            ),
            Plays).

is_equilibrium(Plays, play(Anns, Bobs, _, Leads)) :-
    forall(member(play(_, Bobs, _, Tried), Plays), maplist(=<, Tried, Leads)),
    forall(member(play(Anns, _, _, Tried), Plays), maplist(>=, Tried, Leads)).

ends_no_later(Endless-Plies, OtherEndless-OtherPlies) :-
    ( Endless =:= OtherEndless -> Plies =< OtherPlies ; Endless < OtherEndless ).

% Checks the solver's play against all others with the same values. Finding is `trap` if one of the
% shortest of them is no equilibrium, `choice` if they differ in length, and otherwise `plain`.
checked(Kind, Seed, Finding) :-
    Size is 3 + Seed mod 4,
    shape(Kind, Size, Shape, Players),
    random_game(Seed, Shape, Game, States),
    solved_by(c, Game, States, Players, Graph),
    chosen(Graph, States, Policy),
    all_plays(Game, States, Plays),
    Play = play(_, _, Policy, Leads),
    memberchk(Play, Plays),
    assertion(is_equilibrium(Plays, Play)),
    findall(Outlooks-Equal,
            ( Equal = play(_, _, Other, Leads),
              member(Equal, Plays),
              policy_outlooks(Game, States, Other, Outlooks)
            ),
            Equals),
    memberchk(Own-Play, Equals),
    once(( member(Least-_, Equals),
           forall(member(Outlooks-_, Equals), maplist(ends_no_later, Least, Outlooks))
         )),
    (   member(Least-Shortest, Equals), \+ is_equilibrium(Plays, Shortest)
    ->  Finding = trap,
        % Bob is never ahead here, so nothing keeps him from hurrying.
        Play = play(Anns, _, _, _),
        forall(( Kind == won, member(Outlooks-play(Anns, _, _, _), Equals) ),
               assertion(maplist(ends_no_later, Own, Outlooks)))
    ;   assertion(Own == Least),
        ( member(Longer-_, Equals), Longer \== Least -> Finding = choice ; Finding = plain )
    ).

:- begin_tests(random_ties).

test(play_is_the_shortest_equilibrium_unless_that_has_a_trap, forall(shape(Kind, _, _, _))) :-
    numlist(1, 100, Seeds),
    maplist(checked(Kind), Seeds, Findings),
    assertion(memberchk(choice, Findings)),
    assertion(( Kind == won -> memberchk(trap, Findings) ; true )),
    assertion(( Kind == lone -> \+ memberchk(trap, Findings) ; true )).

test(the_engines_choose_alike, forall(shape(Kind, _, _, _))) :-
    forall(between(1, 100, Seed),
           ( Size is 3 + Seed mod 40,
             shape(Kind, Size, Shape, Players),
             random_game(Seed, Shape, Game, States),
             solved_by(c, Game, States, Players, Graph),
             solved_by(prolog, Game, States, Players, Plain),
             chosen(Graph, States, Policy),
             assertion(chosen(Plain, States, Policy))
           )).

:- end_tests(random_ties).
