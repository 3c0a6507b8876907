:- module(parlour_move_values,
          [ move_values/3,              % +Source, +History, -Values
            move_values/4,              % +Source, +History, -Values, -Depth
            state_value/3,              % +Source, +History, -Value
            seen_by/3,                  % +Player, +Solved, -Value
            search_limits/3,            % +Options, +Default, -Limits
            value_fields/2,             % +Value, -Fields
            valued_moves/3,             % +History, +Values, -Dicts
            move_name/3,                % +History, +Move, -Text
            state_name/2,               % +History, -Text
            turn_name/2,                % +History, -Turn
            step_fields/2,              % +Step, -Fields
            result_fields/2,            % +History, -Fields
            source_name/2,              % +Source, -Text
            outcome_dict/3,             % +Pairs, :Convert, -Dict
            points_number/2,            % +Points, -Number
            fraction_text/2,            % +Rational, -Text
            name_key/2                  % +Name, -Key
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(library(option), [merge_options/3, option/2]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_keys_values/3, pairs_values/2]).
:- autoload(parlour('solve/plain/alpha_beta'), [proved_values/5]).
:- use_module('../solve/graph', [graph_aim/4, graph_moves/3, graph_value/3]).
:- use_module('../solve/history',
              [ advance/3, drawing_states/2, history_game/2, history_result/2, history_side/2,
                history_state/2, history_turn/2
              ]).
:- use_module('../solve/interface', [game_defines/2, legal_steps/3, state_key/3, step_state/4]).
:- autoload(parlour('solve/proof'), [move_proofs/5]).

/** <module> What each move is worth, in any game, and how an answer tells it

A value is for the player to move: win(Plies), loss(Plies), `draw`, `unknown`, or with chance
odds(Pairs) as graph.pl gives them. The value of a move counts that move among its plies. Plies is
`null` where a search has proved the result but not its length. A player with a team has the values
of that side.

With scores, a solution gives points(Aim, [Name-Expected, ...]), where Aim is what the side to move
maximises, or `null` if no side is to move. A search proves only that aim, as margin(Aim).

Every question in this folder takes a history of history.pl, and most take a source of values,
which the game chooses:

  - graph(Graph): a solution by graph.pl, whose states are the game's, or their search_key/2;
  - table(Lookup): a solution of the game's own. call(Lookup, State, Solved) gives what
    graph_value/3 would, such as win(Name, Plies);
  - search(Limits): what a search proves within depth(Plies) and time(Milliseconds). With
    least_depth(Plies), it may take ten times as long to look so far;
  - `none`: every value is unknown, as it is among three players.

The first two are solutions. solve/interface.pl lists the kernels that a game may add.

The answers of this folder are dicts that JSON can hold: names are strings, and what does not
apply is `null`.
*/

:- meta_predicate outcome_dict(+, 2, -).

%!  search_limits(+Options:list, +Default:list, -Limits:list) is det.
%
%   Those of time(Milliseconds) and depth(Plies) that are given, or else Default.

search_limits(Options, Default, Limits) :-
    findall(Limit,
            ( member(Limit-Most, [time(Value)-2 000 000 000, depth(Value)-64]),
              option(Limit, Options),
              must_be(between(1, Most), Value)
            ),
            Given),
    ( Given == [] -> Limits = Default ; Limits = Given ).

%!  move_values(+Source, +History, -Values:list(pair)) is det.
%!  move_values(+Source, +History, -Values:list(pair), -Depth) is det.
%
%   Move-Value for each legal move, best first. Depth is how far a search looked, or `null`.

move_values(Source, History, Values) :-
    move_values(Source, History, Values, _).

move_values(Source, History, Values, Depth) :-
    (   history_result(History, open)
    ->  history_game(History, Game),
        history_state(History, State),
        history_side(History, Player),
        source_values(Source, Game, State, Player, Found, Depth),
        (   drawing_states(History, [_|_])
        ->  maplist(heeding_repetition(History), Found, Heeded),
            best_first(Game, Source, Player, Heeded, Values)
        ;   Source = graph(_)
        ->  Values = Found
        ;   best_first(Game, Source, Player, Found, Values)
        )
    ;   Values = [],
        ( memberchk(Source, [search(_), none]) -> Depth = 0 ; Depth = null )
    ).

source_values(graph(Graph), Game, State, Player, Values, null) :-
    state_key(Game, State, Key),
    graph_moves(Graph, Key, Edges),
    maplist(valued_edge(Graph, Game, Player), Edges, Repeated),
    list_to_set(Repeated, Values).
source_values(table(Lookup), Game, State, Player, Values, null) :-
    legal_steps(Game, State, Steps),
    maplist(valued_step(Lookup, Game, State, Player), Steps, Values).
source_values(search(Limits), Game, State, Player, Values, Depth) :-
    (   Player == chance
    ->  source_values(none, Game, State, Player, Values, Depth)
    ;   searched_values(Game, State, Limits, Found, Reached),
        (   option(least_depth(Least), Limits), Reached < Least, memberchk(_-unknown, Found)
        ->  option(time(Time), Limits),
            Longer is 10 * Time,
            merge_options([depth(Least), time(Longer)], Limits, Further),
            searched_values(Game, State, Further, Again, Deeper),
            maplist(better_known, Found, Again, Values),
            Depth is max(Reached, Deeper)
        ;   Values-Depth = Found-Reached
        )
    ).
source_values(none, Game, State, _, Values, 0) :-
    legal_steps(Game, State, Steps),
    findall(Move-unknown, member(Move-_, Steps), Values).

searched_values(Game, State, Limits, Values, Depth) :-
    (   game_defines(Game, fast_proof/4), Game:fast_proof(State, Limits, Values, Depth)
    ->  true
    ;   game_defines(Game, search_rules/2), move_proofs(Game, State, Limits, Values, Depth)
    ->  true
    ;   proved_values(Game, State, Limits, Values, Depth)
    ).

better_known(Move-First, _-Second, Move-Value) :-
    ( Second == unknown -> Value = First ; Value = Second ).

valued_edge(Graph, Game, Player, move(Label, Next, Solved), Move-Value) :-
    ( game_defines(Game, graph_move/3) -> Game:graph_move(Label, Next, Move) ; Move = Label ),
    with_aim(graph(Graph), Player, Solved, After),
    a_ply_before(Player, After, Value).

with_aim(Source, Side, Solved, Value) :-
    (   Solved = scores(Pairs)
    ->  ( Source = graph(Graph), Side \== chance -> graph_aim(Graph, Side, Solved, Aim)
        ; Aim = null
        ),
        Value = points(Aim, Pairs)
    ;   Value = Solved
    ).

valued_step(Lookup, Game, State, Player, Move-Reached, Move-Value) :-
    step_state(Game, State, Move-Reached, Next),
    call(Lookup, Next, After),
    a_ply_before(Player, After, Value).

a_ply_before(Player, After, Value) :-
    (   After = win(Name, Later)
    ->  Plies is Later + 1,
        seen_by(Player, win(Name, Plies), Value)
    ;   Value = After
    ).

%!  seen_by(+Player, +Solved, -Value) is det.
%
%   From a solver's value, which names the winner, to Player's.

seen_by(Player, Solved, Value) :-
    (   Solved = win(Name, Plies)
    ->  ( Name == Player -> Value = win(Plies) ; Value = loss(Plies) )
    ;   Value = Solved
    ).

% No source knows the past, but a move that repeats a state once too often is plainly a draw.
heeding_repetition(History, Move-Found, Move-Value) :-
    (   advance(History, Move, Later),
        history_result(Later, repetition)
    ->  Value = draw
    ;   Value = Found
    ).

best_first(Game, Source, Player, Unsorted, Values) :-
    map_list_to_pairs(rank(Game, Source, Player), Unsorted, Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Values).

rank(Game, Source, Player, Move-Value, rank(Class, Within, Place)) :-
    value_rank(Value, Source, Player, Class, Within),
    ( game_defines(Game, move_order/2) -> Game:move_order(Move, Place) ; Place = 0 ).

% A graph's odds stay in its order, since a move that is only as good may never end the game.
% A length that is not known is longer than those that are.
value_rank(win(Plies), _, _, 1, Rank) :-
    ( Plies == null -> Rank is inf ; Rank = Plies ).
value_rank(unknown, _, _, 2, 0).
value_rank(odds(Odds), Source, Player, 2, Rank) :-
    ( Source = table(_), memberchk(win(Player)-Chance, Odds) -> Rank is -Chance ; Rank = 0 ).
value_rank(draw, _, _, 3, 0).
value_rank(margin(Aim), _, _, 3, Rank) :-
    Rank is -Aim.
value_rank(points(Aim, _), _, _, 3, Rank) :-
    ( Aim == null -> Rank = 0 ; Rank is -Aim ).
value_rank(loss(Plies), _, _, 4, Rank) :-
    ( Plies == null -> Rank is -inf ; Rank is -Plies ).

%!  state_value(+Source, +History, -Value) is det.
%
%   What a solution holds for the state, or else what its result says, or else `unknown`. If nobody
%   is to move, a win is over(Plies).

state_value(Source, History, Value) :-
    history_game(History, Game),
    history_state(History, State),
    history_result(History, Result),
    (   Result == repetition -> Solved = draw
    ;   Source = graph(Graph) -> state_key(Game, State, Key), graph_value(Graph, Key, Solved)
    ;   Source = table(Lookup) -> call(Lookup, State, Solved)
    ;   Result = win(Name) -> Solved = win(Name, 0)
    ;   Result = scores(Sheet) -> findall(Name-Points, member(Name=Points, Sheet), Pairs),
                                  Solved = scores(Pairs)
    ;   Result == draw -> Solved = draw
    ;   Solved = unknown
    ),
    (   history_side(History, Side)
    ->  with_aim(Source, Side, Solved, Aimed),
        seen_by(Side, Aimed, Value)
    ;   Solved = win(_, Plies)
    ->  Value = over(Plies)
    ;   with_aim(none, none, Solved, Value)
    ).

%!  value_fields(+Value, -Fields:dict) is det.
%
%   Fields has the `value` and the `plies`, or else the `odds`. With points, the `value` is a
%   number, and a solution adds the `scores`.

value_fields(Value, Fields) :-
    own_fields(Value, Own),
    put_dict(Own, _{value:null, plies:null, odds:null, scores:null}, Fields).

own_fields(win(Plies), _{value:"win", plies:Plies}).
own_fields(loss(Plies), _{value:"loss", plies:Plies}).
own_fields(over(Plies), _{plies:Plies}).
own_fields(draw, _{value:"draw"}).
own_fields(unknown, _{value:"unknown"}).
own_fields(odds(Pairs), _{odds:Odds}) :-
    outcome_dict(Pairs, to_float, Odds).
own_fields(margin(Aim), _{value:Number}) :-
    points_number(Aim, Number).
own_fields(points(Aim, Pairs), _{value:Number, scores:Scores}) :-
    ( Aim == null -> Number = null ; points_number(Aim, Number) ),
    findall(win(Name)-Points, member(Name-Points, Pairs), Named),
    outcome_dict(Named, points_number, Scores).

to_float(Number, Float) :-
    Float is float(Number).

%!  points_number(+Points:number, -Number:number) is det.
%!  fraction_text(+Rational:rational, -Text:string) is det.
%
%   JSON has integers and floats, but no fractions.

points_number(Points, Number) :-
    ( integer(Points) -> Number = Points ; Number is float(Points) ).

fraction_text(Rational, Text) :-
    rational(Rational, Numerator, Denominator),
    (   Denominator =:= 1
    ->  number_string(Numerator, Text)
    ;   format(string(Text), "~d/~d", [Numerator, Denominator])
    ).

%!  valued_moves(+History, +Values:list(pair), -Dicts:list(dict)) is det.
%
%   For each Move-Value, the value's fields with the `move`.

valued_moves(History, Pairs, Dicts) :-
    pairs_keys_values(Pairs, Moves, Values),
    move_names(History, Moves, Texts),
    maplist(valued_move, Texts, Values, Dicts).

valued_move(Text, Value, Dict) :-
    value_fields(Value, Fields),
    put_dict(move, Fields, Text, Dict).

%!  move_name(+History, +Move, -Text:string) is det.
%!  state_name(+History, -Text:string) is det.
%
%   In the game's notation, if it has one, and otherwise as a term.

move_name(History, Move, Text) :-
    move_names(History, [Move], [Text]).

move_names(History, Moves, Texts) :-
    history_game(History, Game),
    history_state(History, State),
    (   game_defines(Game, move_names/3)
    ->  Game:move_names(State, Moves, Texts)
    ;   maplist(term_string, Moves, Texts)
    ).

state_name(History, Text) :-
    history_game(History, Game),
    history_state(History, State),
    ( game_defines(Game, state_name/2) -> Game:state_name(State, Text) ; term_string(State, Text) ).

%!  turn_name(+History, -Turn) is det.
%!  result_fields(+History, -Fields:dict) is det.
%!  source_name(+Source, -Text:string) is det.
%
%   Whose turn it is, or `null`; the `result` and the `winner`; "solution" or "search". A result in
%   points is "scores", and only then are there final `scores` too.

turn_name(History, Turn) :-
    ( history_turn(History, Player) -> atom_string(Player, Turn) ; Turn = null ).

result_fields(History, Fields) :-
    history_result(History, Result),
    (   Result = win(Name)
    ->  atom_string(Name, Winner),
        Fields = _{result:"win", winner:Winner}
    ;   Result = scores(Sheet)
    ->  findall(win(Name)-Points, member(Name=Points, Sheet), Named),
        outcome_dict(Named, points_number, Scores),
        Fields = _{result:"scores", winner:null, scores:Scores}
    ;   ( Result == open -> Kind = "open" ; Kind = "draw" ),
        Fields = _{result:Kind, winner:null}
    ).

source_name(Source, Text) :-
    ( memberchk(Source, [graph(_), table(_)]) -> Text = "solution" ; Text = "search" ).

%!  step_fields(+Step:pair, -Fields:dict) is det.
%
%   The `move` and the `player` of one of history_steps/2.

step_fields(Before-Move, _{move:Text, player:Name}) :-
    move_name(Before, Move, Text),
    turn_name(Before, Name).

%!  outcome_dict(+Pairs:list(pair), :Convert, -Dict:dict) is det.
%
%   From Outcome-Figure pairs. Dict has a key for each winner's name, `draw` and `endless`.

outcome_dict(Pairs, Convert, Dict) :-
    findall(Key-Value,
            ( member(Outcome-Given, Pairs),
              ( Outcome = win(Name) -> name_key(Name, Key) ; Key = Outcome ),
              call(Convert, Given, Value)
            ),
            Fields),
    dict_pairs(Dict, _, Fields).

%!  name_key(+Name, -Key) is det.
%
%   A name as the key of a dict, which cannot be a large integer.

name_key(Name, Key) :-
    ( integer(Name), abs(Name) >= 1 << 24 -> term_to_atom(Name, Key) ; Key = Name ).
