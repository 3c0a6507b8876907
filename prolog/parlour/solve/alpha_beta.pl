:- module(parlour_alpha_beta,
          [ alpha_beta/4,               % +Game, +State, +Options, -Choice
            proved_values/5             % +Game, +State, +Options, -Values, -Depth
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2, nth1/3, nth1/4, selectchk/3]).
:- use_module(library(option), [option/2, option/3]).
:- autoload(library(random), [random_permutation/2]).
:- use_module('../core/runtime/progress', [progress/2]).
:- use_module(interface,
              [ legal_steps/3, state_key/3, state_result/3, state_turn/3, step_state/4,
                weighted_moves/3
              ]).

/** <module> Alpha-beta search in any game, with iterative deepening and a transposition table

Scores are for the player to move at the root. That player maximises, every other minimises, and
chance gives the mean of its moves. So a player may move twice, and there may be any number of them.
*/

:- set_prolog_flag(optimise, true).

% A win in N plies scores this less N. An evaluation is kept within a tenth of it.
won(1 000 000 000 000 000).
max_depth(64).

%!  alpha_beta(+Game:atom, +State, +Options:list, -Choice) is det.
%
%   Choice is choice(Move, Score, Depth, Nodes), by Game's evaluate/3. Equal moves are chosen at
%   random. The options are depth(Plies) and time(Milliseconds), of which one must be given, and
%   draws(States), which end the game in a draw when reached. One ply is searched in any case.

alpha_beta(Game, State, Options, choice(Move, Score, Depth, Nodes)) :-
    legal_steps(Game, State, Legal),
    random_permutation(Legal, Steps),
    searching(Game, State, evaluate, Options, Search,
              deepen(1, better_move(State), Search, Steps-0, [Move-_|_]-Score, Depth)),
    Search = search(_, _, _, _, _, Counts),
    arg(1, Counts, Nodes).

better_move(State, Search, Depth, Moves-_, [Best|Others]-Score, Settled) :-
    won(Won),
    Lost is -Won,
    best_of(Moves, max, Search, State, Depth, 0, Lost, Won, none, Lost, Best, Score),
    selectchk(Best, Moves, Others),
    ( ( Others == [] ; Won - abs(Score) =< Depth ) -> Settled = true ; Settled = false ).

%!  proved_values(+Game:atom, +State, +Options:list, -Values:list(pair), -Depth:nonneg) is det.
%
%   Values has Move-Value for each move: win(Plies) or loss(Plies), both exact; `draw` if the move
%   ends the game so; or `unknown` if it is none of these within Depth plies. For at most two
%   players. Nothing beyond a move of chance is proved.

proved_values(Game, State, Options, Values, Depth) :-
    legal_steps(Game, State, Steps),
    findall(Step-unknown, member(Step, Steps), Unknown),
    searching(Game, State, prove, Options, Search,
              deepen(1, more_proofs(State), Search, Unknown, Proved, Depth)),
    findall(Move-Value, member((Move-_)-Value, Proved), Values).

more_proofs(State, Search, Depth, Before, Values, Settled) :-
    maplist(prove_move(State, Search, Depth), Before, Values),
    ( memberchk(_-unknown, Values) -> Settled = false ; Settled = true ).

prove_move(State, Search, Depth, Step-Known, Step-Value) :-
    Search = search(Game, _, _, _, _, _),
    (   Known \== unknown
    ->  Value = Known
    ;   step_state(Game, State, Step, Next),
        won(Won),
        Lost is -Won,
        Below is Depth - 1,
        score(Search, Next, Below, 1, Lost, Won, Score),
        Plies is Won - abs(Score),
        (   state_result(Game, Next, draw) -> Value = draw
        ;   Plies > Depth -> Value = unknown
        ;   Score > 0 -> Value = win(Plies)
        ;   Value = loss(Plies)
        )
    ).

:- meta_predicate searching(+, +, +, +, -, 0), deepen(+, 5, +, +, -, -).

searching(Game, State, Aim, Options, Search, Goal) :-
    state_turn(Game, State, Player),
    max_depth(Deepest),
    option(depth(Depth), Options, Deepest),
    option(draws(Draws), Options, []),
    get_time(Now),
    ( option(time(Time), Options) -> Deadline is Now + Time / 1000 ; Deadline is inf ),
    Search = search(Game, Player, Aim, Table, limits(Depth, Deadline, Draws), counts(0, 0, _)),
    setup_call_cleanup(trie_new(Table), once(Goal), trie_destroy(Table)).

% Counts holds the nodes, the depth under way, and whether this depth has cut any line short.
deepen(Depth, Step, Search, Before, Result, Reached) :-
    Search = search(_, _, _, _, limits(Deepest, _, _), Counts),
    nb_setarg(2, Counts, Depth),
    nb_setarg(3, Counts, whole),
    (   catch(call(Step, Search, Depth, Before, After, Settled), parlour_out_of_time, fail)
    ->  (   ( Settled == true ; Depth >= Deepest ; arg(3, Counts, whole) )
        ->  Result = After,
            Reached = Depth
        ;   Deeper is Depth + 1,
            deepen(Deeper, Step, Search, After, Result, Reached)
        )
    ;   Result = Before,
        Reached is Depth - 1
    ).

score(Search, State, Depth, Ply, Alpha, Beta, Score) :-
    Search = search(Game, Player, Aim, _, limits(_, Deadline, Draws), Counts),
    count_node(Counts, Deadline),
    (   state_result(Game, State, Result)
    ->  won(Won),
        ( Result = win(Name) -> ( Name == Player -> Score is Won - Ply ; Score is Ply - Won )
        ; Score = 0
        )
    ;   memberchk(State, Draws)
    ->  Score = 0
    ;   Depth =:= 0
    ->  nb_setarg(3, Counts, cut_short),
        evaluation(Aim, Game, State, Player, Score)
    ;   tabled_score(Search, State, Depth, Ply, Alpha, Beta, Score)
    ).

count_node(Counts, Deadline) :-
    Counts = counts(Before, Depth, _),
    Nodes is Before + 1,
    nb_setarg(1, Counts, Nodes),
    (   Nodes /\ 15 =:= 0
    ->  progress(0, 0),
        ( Depth > 1, get_time(Now), Now > Deadline -> throw(parlour_out_of_time) ; true )
    ;   true
    ).

evaluation(prove, _, _, _, 0).
evaluation(evaluate, Game, State, Player, Score) :-
    once(Game:evaluate(State, Player, Given)),
    won(Won),
    Most is Won // 10,
    Score is max(-Most, min(Most, Given)).

% An entry is entry(Depth, Lower, Upper, Place): bounds on the score, and which move was best.
tabled_score(Search, State, Depth, Ply, Alpha, Beta, Score) :-
    Search = search(Game, _, _, Table, _, Counts),
    state_key(Game, State, Same),
    variant_sha1(Same, Key),
    ( trie_lookup(Table, Key, Entry) -> true ; Entry = entry(0, _, _, 1) ),
    (   known_score(Entry, Depth, Ply, Alpha, Beta, Known)
    ->  Score = Known,
        nb_setarg(3, Counts, cut_short)
    ;   arg(4, Entry, First),
        searched_score(Search, State, Depth, Ply, Alpha, Beta, First, Place, Score, Exact),
        moved_by(Ply, Score, Stored),
        won(Won),
        ( ( Score > Alpha ; Exact == true ) -> Lower = Stored ; Lower is -2 * Won ),
        ( ( Score < Beta ; Exact == true ) -> Upper = Stored ; Upper is 2 * Won ),
        ignore(trie_delete(Table, Key, _)),
        trie_insert(Table, Key, entry(Depth, Lower, Upper, Place))
    ).

known_score(entry(Searched, StoredLower, StoredUpper, _), Depth, Ply, Alpha, Beta, Score) :-
    Searched >= Depth,
    Back is -Ply,
    moved_by(Back, StoredLower, Lower),
    moved_by(Back, StoredUpper, Upper),
    (   ( Lower >= Beta ; Lower =:= Upper )
    ->  Score = Lower
    ;   Upper =< Alpha,
        Score = Upper
    ).

% The table counts the plies to a win from its own state, and not from the root.
moved_by(Plies, Score, Moved) :-
    won(Won),
    ( abs(Score) > Won - 1000 -> Moved is Score + sign(Score) * Plies ; Moved = Score ).

searched_score(Search, State, Depth, Ply, Alpha, Beta, First, Place, Score, Exact) :-
    Search = search(Game, Player, Aim, _, _, _),
    state_turn(Game, State, Mover),
    won(Won),
    (   Mover \== chance
    ->  legal_steps(Game, State, Legal),
        % Symmetric states share an entry but not their order of moves, so First is only a guess.
        ( nth1(First, Legal, Likely, Others) -> Moves = [Likely|Others] ; Moves = Legal ),
        ( Mover == Player -> Side = max, Worst is -Won ; Side = min, Worst = Won ),
        best_of(Moves, Side, Search, State, Depth, Ply, Alpha, Beta, none, Worst, Best, Score),
        once(nth1(Place, Legal, Best)),
        Exact = false
    ;   Place = 1,
        Exact = true,
        (   Aim == prove
        ->  Score = 0
        ;   weighted_moves(Game, State, Weighted),
            foldl(add_chance(Search, State, Depth, Ply), Weighted, 0-0, Sum-Total),
            Score is Sum / Total
        )
    ).

add_chance(Search, State, Depth, Ply, Weight-Move, Sum0-Total0, Sum-Total) :-
    won(Won),
    Lost is -Won,
    move_score(Search, State, Move-_, Depth, Ply, Lost, Won, Score),
    Sum is Sum0 + float(Weight) * Score,
    Total is Total0 + Weight.

move_score(Search, State, Step, Depth, Ply, Alpha, Beta, Score) :-
    arg(1, Search, Game),
    step_state(Game, State, Step, Next),
    Below is Depth - 1,
    Further is Ply + 1,
    score(Search, Next, Below, Further, Alpha, Beta, Score).

best_of([], _, _, _, _, _, _, _, some(Best), Score, Best, Score).
best_of([Move|Moves], Side, Search, State, Depth, Ply, Alpha0, Beta0, Best0, Score0, Best, Score) :-
    move_score(Search, State, Move, Depth, Ply, Alpha0, Beta0, Found),
    (   ( Best0 == none ; Side == max, Found > Score0 ; Side == min, Found < Score0 )
    ->  Best1 = some(Move),
        Score1 = Found
    ;   Best1 = Best0,
        Score1 = Score0
    ),
    (   Side == max
    ->  Alpha is max(Alpha0, Found), Beta = Beta0
    ;   Beta is min(Beta0, Found), Alpha = Alpha0
    ),
    ( Alpha >= Beta -> Rest = [] ; Rest = Moves ),
    best_of(Rest, Side, Search, State, Depth, Ply, Alpha, Beta, Best1, Score1, Best, Score).
