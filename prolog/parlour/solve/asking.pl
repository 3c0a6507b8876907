:- module(parlour_asking,
          [ ask/3,                      % +Rules, +State, -Row
            ask_turn/3,                 % +Rules, +State, -Row
            ask_score/4,                % +Rules, +State, +Player, -Row
            pending/3,                  % +Place, -State, -Chosen
            representative/4,           % +Rules, +State, +Moves, -Class
            must_be_alike/2,            % +Game, +State
            guarded/3,                  % +Rule, :Goal, -Outcome
            guarded/4,                  % +Rule, +Limit, :Goal, -Outcome
            checked_result/2,           % @Given, -Result
            checked_side/3,             % +Game, @Player, -Side
            is_name/1,                  % @Term
            is_weight/1,                % @Term
            size_fault/2,               % @Term, -Kind
            max_inferences/1            % -Limit
          ]).
:- use_module(library(apply), [convlist/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nextto/3, same_length/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(library(solution_sequences), [limit/2]).
:- use_module(library(terms), [term_size/2]).
:- use_module('../core/errors', [interruption/1]).
:- use_module('../core/runtime/guard', [within_limit/3]).
:- use_module('../core/io/output', [aside/1]).
:- use_module(interface, [game_defines/2, player_side/3, state_turn/3]).

/** <module> Asking the rules about one state, with every guard

Rules is rules(Game, Way, Times). Times is `twice` for rules that may be impure, and otherwise
`once`. Way says what becomes of the game's canonical/2:

  - `merge`: each move leads to a representative;
  - `ignore`: it is not asked;
  - `check`: nothing is merged, but the state must be like its representative;
  - secret(_): it is not asked, and the game may hide things. A player's moves then come in standard
    order, since that of move/3 could give something away. A joint turn is taken one player at a
    time, through the places of pending/3.

Whatever a faulty rule does comes back as fault(Kind), where Kind is one of:

  - `no_move`, `no_turn`: the state has no result, and move/3 or turn/2 fails;
  - bad_result(Result), bad_player(Player), bad_weight(Move, Weight), bad_answer(Rule, Answer,
    Wanted); `no_weight` if every move of chance has the weight 0;
  - not_ground(move(Move, Next)); not_storable(Term) for a cyclic term; `huge_state`;
    too_many_moves(Limit);
  - throws(Rule, Error), loops(Rule), where Rule is such as move/3;
  - no_representative(State), bad_representative(State, Representative): canonical/2 fails, or
    gives a term that is not ground;
  - unlike(State, Representative): the two differ in their turn, their result, or the classes that
    their moves lead to;
  - bad_players(Players), no_choice(Player), no_joint_result(Move): a joint turn is faulty;
  - ambiguous_move(Move, Next, Other): in a game with secrets, a move leads to two states;
  - `unsteady`: the rules answered differently the second time, or drew a random number.
*/

:- meta_predicate guarded(+, 0, -), guarded(+, +, 0, -).

%!  max_inferences(-Limit:positive_integer) is det.
%
%   Rules that take more for one state, which is about a second, are taken to loop.

max_inferences(20 000 000).

max_moves(100 000).

% In words of memory, which is a megabyte.
max_state_size(131 072).

%!  ask(+Rules, +State, -Row) is det.
%
%   Row is over(Result), turn(Side, Edges) or fault(Kind). Each edge is
%   edge(Move, Next, Representative, Weight), in the order of move/3, and none has the weight 0.

ask(rules(Game, Symmetry, once), State, Row) :-
    !,
    Asking = asking(result/2),
    guarded(Asking, row(Symmetry, Game, State, Found, Asking), Outcome),
    ( Outcome == answered -> Row = Found ; Row = fault(Outcome) ).
ask(rules(Game, Symmetry, twice), State, Row) :-
    Once = rules(Game, Symmetry, once),
    findall(Random, random_property(state(Random)), Before),
    ask(Once, State, First),
    (   First = fault(_)
    ->  Row = First
    ;   ask(Once, State, Second),
        findall(Random, random_property(state(Random)), After),
        ( First-Before == Second-After -> Row = First ; Row = fault(unsteady) )
    ).

%!  ask_turn(+Rules, +State, -Row) is det.
%
%   As ask/3, but pure rules are not asked for their moves, and then the edges are [].

ask_turn(Rules, State, Row) :-
    (   Rules = rules(Game, _, once)
    ->  Asking = asking(result/2),
        guarded(Asking, turn_row(Game, State, Found, Asking), Outcome),
        ( Outcome == answered -> Row = Found ; Row = fault(Outcome) ),
        ignore(Row = turn(_, []))
    ;   ask(Rules, State, Row)
    ).

%!  ask_score(+Rules, +State, +Player, -Row) is det.
%
%   Row is score(Number), by evaluate/3, or fault(Kind).

ask_score(rules(Game, _, _), State, Player, Row) :-
    guarded(evaluate/3, Game:evaluate(State, Player, Given), Outcome),
    (   Outcome \== answered -> Row = fault(Outcome)
    ;   number(Given), Given =:= Given -> Row = score(Given)
    ;   Row = fault(bad_answer(evaluate/3, Given, "a number"))
    ).

%!  representative(+Rules, +State, +Moves:list, -Class) is det.
%
%   @throws game_fault(Kind, State, Moves) if canonical/2 is faulty there.

representative(rules(Game, Symmetry, _), State, Moves, Class) :-
    (   Symmetry == merge
    ->  guarded(canonical/2, class(Game, State, Class, asking(_)), Outcome),
        ( Outcome == answered -> true ; throw(game_fault(Outcome, State, Moves)) )
    ;   Class = State
    ).

%!  guarded(+Rule, :Goal, -Outcome) is det.
%!  guarded(+Rule, +Limit:positive_integer, :Goal, -Outcome) is det.
%
%   Calls Goal once. Outcome is `answered`, fails(Rule), or the kind of fault. A Goal that asks
%   several rules notes each in the Rule asking(_).

guarded(Asking, Goal, Outcome) :-
    max_inferences(Limit),
    guarded(Asking, Limit, Goal, Outcome).

guarded(Asking, Limit, Goal, Outcome) :-
    ( catch(aside(within_limit(Goal, Limit, Ending)), Ball, true) -> true ; Ending = failed ),
    ( Asking = asking(Rule) -> true ; Rule = Asking ),
    (   nonvar(Ball)
    ->  ( interruption(Ball) -> throw(Ball) ; thrown(Ball, Rule, Outcome) )
    ;   Ending == endless
    ->  Outcome = loops(Rule)
    ;   Ending == failed
    ->  Outcome = fails(Rule)
    ;   Outcome = answered
    ).

thrown(parlour_fault(Found), _, Kind) => Kind = Found.
thrown(error(resource_error(stack), _), Rule, Kind) => Kind = loops(Rule).
thrown(Ball, Rule, Kind) => Kind = throws(Rule, Ball).

fault(Kind) :-
    throw(parlour_fault(Kind)).

asking(Asking, Rule) :-
    nb_linkarg(1, Asking, Rule).

row(check, Game, State, Row, Asking) :-
    !,
    row(ignore, Game, State, Row, Asking),
    must_be_alike(Game, State, Asking).
row(secret(_), Game, Place, Row, Asking) :-
    !,
    pending(Place, State, Chosen),
    (   asking(Asking, result/2), \+ Game:result(State, _),
        asking(Asking, turn/2), state_turn(Game, State, Players), is_list(Players)
    ->  joint_row(Game, State, Players, Chosen, Found, Asking)
    ;   row(ignore, Game, State, Found, Asking)
    ),
    (   Found = turn(Side, Edges), Side \== chance
    ->  sort(Edges, Sorted),
        forall(nextto(edge(Move, One, _, _), edge(Move, Other, _, _), Sorted),
               fault(ambiguous_move(Move, One, Other))),
        Row = turn(Side, Sorted)
    ;   Row = Found
    ).
row(Symmetry, Game, State, Row, Asking) :-
    turn_row(Game, State, Row, Asking),
    (   Row = turn(Side, Edges)
    ->  moves(Game, State, Moves, Asking),
        edges(Game, State, Side, Symmetry, Moves, Edges, Asking)
    ;   true
    ).

turn_row(Game, State, Row, Asking) :-
    (   asking(Asking, result/2),
        Game:result(State, Given)
    ->  checked_result(Given, Result),
        Row = over(Result)
    ;   asking(Asking, turn/2),
        Game:turn(State, Player)
    ->  asking(Asking, team/2),
        checked_side(Game, Player, Side),
        Row = turn(Side, _)
    ;   fault(no_turn)
    ).

%!  pending(+Place, -State, -Chosen:list(pair)) is det.
%
%   Place is a State, or a joint turn there on which some have Chosen, each as Player-Move.

pending(Place, State, Chosen) :-
    ( Place = '$chosen'(Own, Some) -> State-Chosen = Own-Some ; State-Chosen = Place-[] ).

joint_row(Game, State, Players, Chosen, turn(Side, Edges), Asking) :-
    (   maplist(is_name, Players), \+ memberchk(chance, Players),
        sort(Players, Distinct), same_length(Players, Distinct),
        same_length(Chosen, Earlier), append(Earlier, [Player|Later], Players)
    ->  asking(Asking, team/2),
        checked_side(Game, Player, Side)
    ;   fault(bad_players(Players))
    ),
    asking(Asking, choice/3),
    answers(Choice-[], Game:choice(State, Player, Choice), no_choice(Player), Choices),
    asking(Asking, move/3),
    findall(edge(Choice, Next, Next, 1),
            ( member(Choice-_, Choices),
              append(Chosen, [Player-Choice], All),
              ( Later == [] -> joint_result(Game, State, All, Next) ; Next = '$chosen'(State, All) )
            ),
            Edges).

joint_result(Game, State, Chosen, Next) :-
    pairs_values(Chosen, Move),
    answers(Move-Reached, Game:move(State, Move, Reached), no_joint_result(Move), Answers),
    sort(Answers, [_-Next|Others]),
    forall(member(_-Other, Others), fault(ambiguous_move(Move, Next, Other))).

moves(Game, State, Moves, Asking) :-
    asking(Asking, move/3),
    answers(Move-Next, Game:move(State, Move, Next), no_move, Moves).

:- meta_predicate answers(?, 0, +, -).

% Each is a pair. To have none is the fault Lack.
answers(Pair, Goal, Lack, Moves) :-
    max_moves(Most),
    TooMany is Most + 1,
    findall(Pair, limit(TooMany, Goal), Moves),
    length(Moves, Count),
    (   Count =:= 0
    ->  fault(Lack)
    ;   Count > Most
    ->  fault(too_many_moves(Most))
    ;   ground(Moves), acyclic_term(Moves), \+ size_fault(Moves, _)
    ->  true
    ;   maplist(must_be_move, Moves)
    ).

must_be_move(Move-Next) :-
    (   size_fault(Move-Next, Kind) -> fault(Kind)
    ;   \+ acyclic_term(Move-Next) -> fault(not_storable(move(Move, Next)))
    ;   \+ ground(Move-Next) -> fault(not_ground(move(Move, Next)))
    ;   true
    ).

%!  size_fault(@Term, -Kind) is semidet.
%
%   Term is too large for a state, as a number soon is that is squared at every move.

size_fault(Term, huge_state) :-
    term_size(Term, Size),
    max_state_size(Most),
    Size > Most.

edges(Game, State, Side, Symmetry, Moves, Edges, Asking) :-
    ( Side == chance, game_defines(Game, weight/3) -> Weighs = true ; Weighs = false ),
    convlist(edge(Game, State, Symmetry, Weighs, Asking), Moves, Edges),
    ( Edges == [], Moves \== [] -> fault(no_weight) ; true ).

edge(Game, State, Symmetry, Weighs, Asking, Move-Next, edge(Move, Next, Class, Weight)) :-
    (   Weighs == true,
        asking(Asking, weight/3),
        Game:weight(State, Move, Given)
    ->  Given \== 0,
        ( is_weight(Given) -> Weight = Given ; fault(bad_weight(Move, Given)) )
    ;   Weight = 1
    ),
    ( Symmetry == merge -> class(Game, Next, Class, Asking) ; Class = Next ).

class(Game, State, Representative, Asking) :-
    asking(Asking, canonical/2),
    ( Game:canonical(State, Found) -> true ; fault(no_representative(State)) ),
    ( ground(Found), acyclic_term(Found) -> true ; fault(bad_representative(State, Found)) ),
    Representative = Found.

%!  must_be_alike(+Game:atom, +State) is det.
%
%   Compares State with its representative, without the guard against loops. Throws on any fault.

must_be_alike(Game, State) :-
    must_be_alike(Game, State, asking(_)).

must_be_alike(Game, State, Asking) :-
    class(Game, State, Representative, Asking),
    (   Representative == State
    ->  true
    ;   outline(Game, State, Outline, Asking),
        outline(Game, Representative, Other, Asking),
        Outline == Other
    ->  true
    ;   fault(unlike(State, Representative))
    ).

% What the states of a class must have in common.
outline(Game, State, Outline, Asking) :-
    turn_row(Game, State, Outline, Asking),
    (   Outline = turn(Side, Classes)
    ->  asking(Asking, move/3),
        findall(Move-Next, Game:move(State, Move, Next), Moves),
        edges(Game, State, Side, merge, Moves, Edges, Asking),
        classes(Side, Edges, Classes)
    ;   true
    ).

classes(Side, Edges, Classes) :-
    maplist(arg(3), Edges, Repeated),
    (   Side == chance
    ->  maplist(arg(4), Edges, Weights),
        pairs_keys_values(Pairs, Repeated, Weights),
        keysort(Pairs, Sorted),
        group_pairs_by_key(Sorted, Groups),
        sum_list(Weights, Total),
        maplist(share(Total), Groups, Classes)
    ;   sort(Repeated, Classes)
    ).

share(Total, Class-Weights, Class-Share) :-
    sum_list(Weights, Sum),
    Share is Sum rdiv Total.

%!  checked_result(@Given, -Result) is det.
%!  checked_side(+Game:atom, @Player, -Side:atomic) is det.
%
%   From an answer of result/2 or turn/2. Scores are sorted by name, and to list none is a draw.
%   Both throw on a fault, without the guard against loops.

checked_result(Given, Result) :-
    (   ( Given == draw ; Given == scores([]) )
    ->  Result = draw
    ;   Given = win(Name), is_name(Name)
    ->  Result = Given
    ;   Given = scores(Pairs), is_list(Pairs), maplist(is_score, Pairs),
        sort(1, @<, Pairs, Sorted), same_length(Pairs, Sorted)
    ->  Result = scores(Sorted)
    ;   fault(bad_result(Given))
    ).

is_score(Name=Points) :-
    is_name(Name),
    rational(Points).

checked_side(Game, Player, Side) :-
    ( is_name(Player) -> player_side(Game, Player, Side) ; fault(bad_player(Player)) ),
    (   ( Side == Player ; Side \== chance, is_name(Side) )
    ->  true
    ;   fault(bad_answer(team/2, Side, "an atom that names the team"))
    ).

%!  is_name(@Term) is semidet.
%
%   Term can name a player or a winner: an atom or an integer, but not a word for another outcome.

is_name(Term) :-
    (   atom(Term)
    ->  Term \== draw,
        Term \== endless
    ;   integer(Term)
    ).

%!  is_weight(@Term) is semidet.
%
%   Term is a positive integer or rational, well within the range of a float.

is_weight(Term) :-
    rational(Term),
    Term > 1.0e-100,
    Term < 1.0e100.
