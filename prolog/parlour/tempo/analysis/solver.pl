:- module(tempo_solver,
          [ recursive_answer/2          % +Question, +Model
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [member/2, nth1/3, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).
:- use_module('../../core/io/cache', [cached/4]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../checked', [book/1, chooser/2, move_weights/6, moves/5, sides/2, stops/4]).
:- use_module(choices, [drawn/2, optimal_weights/4]).
:- use_module(states, [face_counts/2, fish_kinds/2, position_state/3]).

/** <module> The odds in one pass, by a recursion in Prolog

This answers the questions of kernel.pl when there is no C library, and gives the exact fractions.
It looks only at the positions that a game can reach. The general solver could do the same, but in
Prolog it takes up to three times as long, and would play other games from one seed.

A solver is a dict: the model's `game`, `policy` and `until`, its `book`, `kinds`, `faces` and
`sides`, the number `one`, which is a float unless fractions are wanted, and two tries: `known` has
answers by state, and `turns` has what a roll does, by position.
*/

:- set_prolog_flag(optimise, true).

solver(One, model(Game, Policy, Until), Solver) :-
    fish_kinds(Game, Kinds),
    face_counts(Game, Faces),
    sides(Game, Sides),
    length(Sides, SideCount),
    book(Book),
    trie_new(Known),
    trie_new(Turns),
    Solver = solver{game:Game, policy:Policy, until:Until, book:Book, kinds:Kinds, faces:Faces,
                    sides:SideCount, one:One, known:Known, turns:Turns}.

float_solver(Model, Solver) :-
    thread_self(Thread),
    cached(tempo, solver(Thread, Model), solver(1.0, Model), Solver).

%!  recursive_answer(+Question:compound, +Model:compound) is det.
%
%   @throws tempo_unfit if play can come back to a position, or has a choice that is no policy's.

recursive_answer(values(Positions, Values), Model) :-
    float_solver(Model, Solver),
    with_progress("Finding the odds", maplist(full_value(Solver), Positions, Values)).
recursive_answer(fractions(Position, Chances, Rolls), Model) :-
    solver(1, Model, Solver),
    call_cleanup(with_progress("Finding the fractions", value(Solver, Position, Chances-Rolls)),
                 trie_destroy(Solver.known)).
recursive_answer(lengths(Position, Lengths), Model) :-
    float_solver(Model, Solver),
    value(Solver, Position, _),
    lengths_from([1.0-Position], Solver, false, Lengths).
recursive_answer(tallies(Positions, Games, Tallies), Model) :-
    float_solver(Model, Solver),
    with_progress("Playing", maplist(tally(Solver, Games), Positions, Tallies)).

full_value(Solver, Position, value(Chances, Rolls, Freedom)) :-
    value(Solver, Position, Chances-Rolls),
    empty_assoc(Path),
    freedom(Solver, Path, Position, Freedom).

% Path holds the keys of the questions under way.
recall(Solver, Path, Question, Position, Find, Answer) :-
    position_state(Solver.kinds, Position, State),
    Key = Question-State,
    (   trie_lookup(Solver.known, Key, Found)
    ->  true
    ;   get_assoc(Key, Path, _)
    ->  throw(tempo_unfit)
    ;   put_assoc(Key, Path, open, Longer),
        findall(One, call(Find, Solver, Longer, Position, One), [Found]),
        trie_insert(Solver.known, Key, Found),
        progress(0, 0)
    ),
    Answer = Found.

value(Solver, Position, Value) :-
    empty_assoc(Path),
    value(Solver, Path, Position, Value).

value(Solver, Path, Position, Value) :-
    recall(Solver, Path, value, Position, find_value, Value).

find_value(Solver, Path, Position, Chances-Rolls) :-
    One = Solver.one,
    Zero is One - One,
    Zeros = [Zero, Zero, Zero],
    (   stops(Solver.book, Solver.until, Position, Result)
    ->  only_for(Result, One, Zero, Chances),
        Rolls = Zeros
    ;   steps(Solver, Path, Position, Steps, Moving),
        foldl(add_step(Solver, Path), Steps, Zeros-Zeros, Chances-Later),
        % Rolls that change nothing only delay: it takes 1 / Moving rolls to leave a position.
        ratio(One, One, Moving, Wait),
        add_scaled(Wait, Chances, Later, Rolls)
    ).

only_for(boat, Value, Zero, [Value, Zero, Zero]).
only_for(fish, Value, Zero, [Zero, Value, Zero]).
only_for(tie, Value, Zero, [Zero, Zero, Value]).

add_step(Solver, Path, Share-Next, Chances0-Rolls0, Chances-Rolls) :-
    value(Solver, Path, Next, NextChances-NextRolls),
    add_scaled(Share, NextChances, Chances0, Chances),
    add_scaled(Share, NextRolls, Rolls0, Rolls).

add_scaled(_, [], [], []) :-
    !.
add_scaled(Scale, [Term|Terms], [Sum0|Sums0], [Sum|Sums]) :-
    Sum is Sum0 + Scale * Term,
    add_scaled(Scale, Terms, Sums0, Sums).

ratio(One, Part, Whole, Ratio) :-
    ( float(One) -> Ratio is One * Part / Whole ; Ratio is Part rdiv Whole ).

% A roll changes the position with chance Moving, and then leads to each Next with its Share.
steps(Solver, Path, Position, Steps, Moving) :-
    findall(Copies-Moves,
            ( member(Face-Copies, Solver.faces),
              weighted_moves(Solver, Path, Position, Face, Moves),
              Moves \= [_-Position]
            ),
            Rolls),
    pairs_keys_values(Rolls, AllCopies, _),
    sum_list(AllCopies, MovingSides),
    ( MovingSides > 0 -> true ; throw(tempo_unfit) ),
    ratio(Solver.one, MovingSides, Solver.sides, Moving),
    findall(Step, step(Solver.one, Rolls, MovingSides, Step), Steps).

step(One, Rolls, MovingSides, Share-Next) :-
    member(Copies-Moves, Rolls),
    pairs_keys_values(Moves, Weights, _),
    sum_list(Weights, Total),
    member(Weight-Next, Moves),
    Weight > 0,
    Part is Copies * Weight,
    Whole is MovingSides * Total,
    ratio(One, Part, Whole, Share).

weighted_moves(Solver, Path, Position, Face, Moves) :-
    moves(Solver.book, Solver.game, Position, Face, Choices),
    pairs_values(Choices, Nexts),
    (   Nexts = [_]
    ->  Weights = [1]
    ;   ( memberchk(Position, Nexts) ; \+ chooser(Choices, policy) )
    ->  throw(tempo_unfit)
    ;   Solver.policy == optimal
    ->  maplist(value(Solver, Path), Nexts, Values),
        pairs_keys_values(Values, Chances, _),
        optimal_weights(Position, Choices, Chances, Weights)
    ;   move_weights(Solver.book, Solver.game, Position, Solver.policy, Choices, Weights)
    ),
    pairs_keys_values(Moves, Weights, Nexts).

% Fish of one kind in one place have the same prospects, so that is how they are remembered.
freedom(Solver, Path, Position, Freedom) :-
    recall(Solver, Path, freedom, Position, find_freedom, Prospects),
    Position = position(_, Places),
    maplist(prospect(Prospects), Solver.kinds, Places, Freedom).

prospect(Prospects, Kind, Place, Chance) :-
    memberchk(Kind-Place-Chance, Prospects).

find_freedom(Solver, Path, Position, Prospects) :-
    Position = position(_, Places),
    (   stops(Solver.book, end, Position, _)
    ->  maplist(final_freedom, Places, Freedom)
    ;   steps(Solver, Path, Position, Steps, _),
        findall(0.0, member(_, Places), Zeros),
        foldl(add_freedom(Solver, Path), Steps, Zeros, Freedom)
    ),
    pairs_keys_values(Fish, Solver.kinds, Places),
    pairs_keys_values(Prospects, Fish, Freedom).

final_freedom(Place, Chance) :-
    ( Place == free -> Chance = 1.0 ; Chance = 0.0 ).

add_freedom(Solver, Path, Share-Next, Freedom0, Freedom) :-
    freedom(Solver, Path, Next, NextFreedom),
    add_scaled(Share, NextFreedom, Freedom0, Freedom).

% Front has a Chance-Position for each state that the game can be in after so many rolls.
lengths_from([], _, _, []).
lengths_from([First|Others], Solver, Stalled0, [Ended|Lengths]) :-
    foldl(end_or_roll(Solver), [First|Others], Reached-[0.0, 0.0, 0.0]-Stalled0, []-Ended-Stalled),
    keysort(Reached, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(merged, Groups, Front),
    pairs_keys_values(Front, Chances, _),
    sum_list(Chances, Left),
    (   Stalled == true, Left < 1.0e-15
    ->  Lengths = []
    ;   lengths_from(Front, Solver, Stalled, Lengths)
    ).

end_or_roll(Solver, Chance-Position, Reached-Ended0-Stalled0, Rest-Ended-Stalled) :-
    turn(Solver, Position, any, Turn),
    (   atom(Turn)
    ->  only_for(Turn, 1, 0, Unit),
        add_scaled(Chance, Unit, Ended0, Ended),
        Reached-Stalled = Rest-Stalled0
    ;   Turn = Steps-Moving,
        Ended = Ended0,
        ( Moving < 1 -> Stalled = true ; Stalled = Stalled0 ),
        findall(State-(Reaching-Next),
                ( (   member(Share-Next, Steps), Reaching is Chance * Moving * Share
                  ;   Moving < 1, Next = Position, Reaching is Chance * (1 - Moving)
                  ),
                  position_state(Solver.kinds, Next, State)
                ),
                Reached, Rest)
    ).

merged(_-Ways, Chance-Position) :-
    pairs_keys_values(Ways, Chances, [Position|_]),
    sum_list(Chances, Chance).

% The odds come first, to be sure that every game ends.
tally(Solver, Games, Start, tally(Counts, Rolls)) :-
    value(Solver, Start, _),
    Sums = sums([0, 0, 0], [0, 0, 0]),
    _{turns:Turns, sides:Sides} :< Solver,
    forall(between(1, Games, Number),
           ( play_out(Solver, Turns, Sides, Start, 0, Length, Result),
             only_for(Result, 1, 0, Unit),
             add_to(1, Sums, 1, Unit),
             add_to(2, Sums, Length, Unit),
             progress(Number, Games)
           )),
    Sums = sums(Counts, Rolls).

add_to(Place, Sums, Amount, Unit) :-
    arg(Place, Sums, Before),
    add_scaled(Amount, Unit, Before, After),
    nb_setarg(Place, Sums, After).

play_out(Solver, Turns, Sides, Position, Rolls0, Rolls, Result) :-
    Side is 1 + random(Sides),
    ( trie_lookup(Turns, Side-Position, Turn) -> true ; turn(Solver, Position, Side, Turn) ),
    (   atom(Turn)
    ->  Rolls-Result = Rolls0-Turn
    ;   drawn(Turn, Next),
        Rolls1 is Rolls0 + 1,
        play_out(Solver, Turns, Sides, Next, Rolls1, Rolls, Result)
    ).

% The result if the game has stopped. Otherwise the moves for that side of the die, or for the side
% `any`, the Steps-Moving of steps/5.
turn(Solver, Position, Side, Turn) :-
    (   trie_lookup(Solver.turns, Side-Position, Turn)
    ->  true
    ;   find_turn(Solver, Position, Side, Turn),
        trie_insert(Solver.turns, Side-Position, Turn)
    ).

find_turn(Solver, Position, Side, Turn) :-
    empty_assoc(Path),
    (   stops(Solver.book, Solver.until, Position, Result)
    ->  Turn = Result
    ;   Side == any
    ->  steps(Solver, Path, Position, Steps, Moving),
        Turn = Steps-Moving
    ;   sides(Solver.game, Sides),
        nth1(Side, Sides, Face),
        weighted_moves(Solver, Path, Position, Face, Turn)
    ).
