:- module(game_fixed_seats,
          [ seated_solution/4,          % +History, +Options, -Seats, -Graph
            seated_graph/5,             % +Keep, +History, +Options, -Seats, -Graph
            seated_summary/5,           % +History, +Seats, +Graph, +Plain, -Summary
            all_fixed/3,                % +History, +Options, +Seats
            why_inexact/4,              % +History, +Options, +Seats, -Why
            with_fixed_seats/5          % +History, +Options, +Seats, -Fixed, :Goal
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(library(modules), [in_temporary_module/3]).
:- use_module(library(option), [option/2]).
:- use_module('../../analysis/values', [name_key/2, value_fields/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/rules/blame', [clause_text/4]).
:- use_module('../../solve/faults', [too_large_text/3]).
:- use_module('../../solve/graph', [graph_property/2, graph_value/3]).
:- use_module('../../solve/graph_play', [graph_means/4]).
:- use_module('../../solve/history',
              [history_side/2, history_state/2, history_turn/2, new_history/3]).
:- use_module('../../solve/interface', [game_defines/2, player_side/3, state_turn/3]).
:- use_module('../derived', [derived_game/2]).
:- use_module('../interface', [node_at/4, node_fault/2, node_path/2]).
:- use_module('../own_levels', [level_moves/3, level_text/2, own_level/4]).
:- use_module('../purity', [level_impurity/4]).
:- use_module('../setup', [has_secrets/1, history_module/2, own_state/2]).
:- use_module(players, [all_perfect/1, seat_sides/3, seats/4, seats_dict/2, search_seat/1]).
:- use_module(solving, [solution/3, solved/5]).

/** <module> The game that is left when some seats have fixed players

To everyone else, a fixed player is chance: `random` among the legal moves, and a user's own level
among its answers. So the seats make a new game module, with the same states and the same plies,
which is compiled, cached, solved and simulated like any other. It has no canonical/2, since a
player need not treat symmetric states alike.
*/

:- meta_predicate with_fixed_seats(+, +, +, -, 0).

%!  seated_solution(+History, +Options:list, -Seats:list(pair), -Graph) is det.
%!  seated_graph(+Keep:oneof([any,none]), +History, +Options:list, -Seats:list(pair),
%!               -Graph) is det.
%
%   Graph values all that can follow History between players(Who), as seats/4 takes them. A seat
%   that is `perfect`, as any is by default, makes the best reply to the fixed ones. Keep says
%   whether Graph may go into the cache. The first gives the game's own solution if no seat is
%   fixed, and the second always gives one with chance.
%
%   @error bad_input if why_inexact/4. game_too_large(Limit, Reached) from the second.

seated_solution(History, Options, Seats, Graph) :-
    seats(History, Options, [perfect], Given),
    (   all_perfect(Given)
    ->  Seats = Given,
        solution(History, Options, Graph)
    ;   catch(seated_graph(any, History, Options, Seats, Graph),
              error(game_too_large(Limit, Reached), _),
              ( too_large_text(Limit, Reached, Text),
                bad_input("with these players, ~w. simulate and match still work.", [Text])
              ))
    ).

seated_graph(Keep, History, Options, Seats, Graph) :-
    seats(History, Options, [perfect], Given),
    forall(why_inexact(History, Options, Given, Why), bad_input("~w", [Why])),
    contestants(History, Given, Sides),
    Solve = solved(Keep, Fixed, [players(Sides), chance(true)], Options, Graph),
    catch(( with_fixed_seats(History, Options, Given, Fixed, Solve), Seats = Given ),
          unseated(Name),
          ( append(Options, [newcomer(Name)], More),
            seated_graph(Keep, History, More, Seats, Graph)
          )).

% Of two sides, each aims at its own result less the other's, even if the other has no choice.
contestants(History, Seats, Sides) :-
    seat_sides(History, Seats, All),
    (   All = [_, _, _|_]
    ->  findall(Player-perfect, member(Player-perfect, Seats), Choosing),
        seat_sides(History, Choosing, Sides)
    ;   Sides = All
    ).

%!  seated_summary(+History, +Seats:list(pair), +Graph, +Plain:dict, -Summary:dict) is det.
%
%   To what Plain tells of Graph, this adds who is in the `seats`. It has `odds` even where nothing
%   is left to chance, and a figure even for a side that can never win or score.

seated_summary(History, Seats, Graph, Plain, Summary) :-
    seat_sides(History, Seats, Sides),
    seats_dict(Seats, Dict),
    findall(Field-Value, seated_field(History, Seats-Sides, Graph, Plain, Field, Value), Fields),
    put_dict([seats-Dict|Fields], Plain, Summary).

seated_field(_, Seats-_, _, _, trusted, false) :-
    \+ all_perfect(Seats).
seated_field(_, _-Sides, _, Plain, players, Names) :-
    get_dict(players, Plain, _),
    maplist(atom_string, Sides, Names).
seated_field(_, _-Sides, _, Plain, Field, Figures) :-
    member(Field-Zero, [odds-0.0, scores-0.0, fractions-"0"]),
    get_dict(Field, Plain, Found),
    is_dict(Found),
    findall(Key-Zero, ( member(Side, Sides), name_key(Side, Key) ), Zeros),
    dict_pairs(None, _, Zeros),
    put_dict(Found, None, Figures).
% A fixed player has no line of best play, and among three sides it has no aim.
seated_field(History, Seats-_, _, Plain, line, []) :-
    get_dict(line, Plain, _),
    history_turn(History, Player),
    \+ memberchk(Player-perfect, Seats).
seated_field(History, _, Graph, Plain, Field, Aimless) :-
    history_side(History, Side),
    graph_property(Graph, players(Contestants)),
    \+ memberchk(Side, Contestants),
    (   Field-Aimless = value-null
    ;   Field = moves,
        get_dict(moves, Plain, Moves),
        maplist(put_dict([value=null]), Moves, Aimless)
    ).
seated_field(History, _, Graph, _, odds, Odds) :-
    own_state(History, State),
    graph_value(Graph, State, Value),
    memberchk(Value, [win(_, _), draw]),
    graph_means(Graph, [State], [], [Means]),
    findall(Outcome-Chance, member(Outcome-mean(Chance, _), Means), Pairs),
    value_fields(odds(Pairs), Fields),
    get_dict(odds, Fields, Odds).

%!  all_fixed(+History, +Options:list, +Seats:list(pair)) is semidet.
%
%   Every seat is `random` or a pure player of the user's, and so can be compiled with the rules.
%   With secrets, only random play without joint turns can.

all_fixed(History, Options, Seats) :-
    \+ memberchk(_-perfect, Seats),
    (   has_secrets(History)
    ->  history_state(History, Node),
        game_interface:search_rules(Node, _),
        forall(member(_-Who, Seats), Who == random)
    ;   true
    ),
    \+ why_inexact(History, Options, Seats, _).

%!  why_inexact(+History, +Options:list, +Seats:list(pair), -Why:string) is semidet.
%
%   The chances of some seat's moves cannot be listed, so these Seats have no exact outcome.

why_inexact(History, Options, Seats, Why) :-
    history_module(History, Module),
    member(_-Who, Seats),
    \+ memberchk(Who, [perfect, random]),
    (   Who == human
    ->  Why = "a person's play has no exact outcome. Name a level for each seat."
    ;   search_seat(Who)
    ->  format(string(Why), "~w has no exact outcome, since its search draws random numbers. Use \c
                             match, or seat random, perfect or a player of your own.", [Who])
    ;   own_level(Module, Options, Who, Level),
        level_impurity(Module, Level, Clause, Use),
        impurity_advice(Use, Format, Means),
        clause_text(Clause, Format, [Who, Means], Why)
    ),
    !.

impurity_advice(random(Means),
                "the player ~w has no exact outcome, since it may be random (it uses ~w). Use \c
                 match, or let it give each of its moves as an answer: those are equally likely.",
                Means).
impurity_advice(impure(Means),
                "the player ~w has no exact outcome, since it uses ~w and so may depend on more \c
                 than the state. Use match or simulate.", Means).

%!  with_fixed_seats(+History, +Options:list, +Seats:list(pair), -Fixed, :Goal) is semidet.
%
%   Calls Goal once. Fixed is a history that begins where History is, in the game where only the
%   `perfect` seats choose. Under solution(Graph) they are fixed too, and make the choices of Graph.
%   No seat may be why_inexact/4. Under keep_turns(true) a fixed player is not chance, but keeps its
%   turns and has a move for each of its answers. `random` must play for it.
%
%   @throws unseated(Player) if a player without a seat is to move.
%   @throws game_fault(slow_player(Name), _, _) if a player is sound, but slower than rules may be.

with_fixed_seats(History, Options, Seats, Fixed, Goal) :-
    history_module(History, Module),
    maplist(seat_way(Module, Options), Seats, Ways),
    fixed_game(Module, Ways, Game),
    own_state(History, State),
    history_state(History, Node),
    node_path(Node, Path),
    Fault = game_fault(_, _, _),
    Play = ( node_at(Asked, State, Path, Start), new_history(game_interface, Start, Fixed), Goal ),
    catch(once(asking(Game, Options, Asked, Play)),
          Fault, ( blame(Module, Ways, Fault), throw(Fault) )).

:- meta_predicate asking(+, +, -, 0).

% A solution cannot be compiled. So Game throws where it is needed, and Asked catches that.
asking(Game, Options, Asked, Goal) :-
    (   option(solution(Graph), Options)
    ->  Move = ( move(State, Name, Next) :-
                     catch(Game:move(State, Name, Next), solved_seat,
                           parlour_graph:graph_choice(Graph, State, Name, Next)) ),
        in_temporary_module(Asked,
                            ( set_module(Asked:base(Game)), assertz(Asked:Move),
                              assertz(Asked:'$stands_for'(Game))
                            ),
                            Goal)
    ;   Asked = Game,
        call(Goal)
    ).

seat_way(Module, Options, Player-Who, Player-Way) :-
    ( option(keep_turns(true), Options) -> Mover = Player ; Mover = chance ),
    (   Who == perfect, option(solution(_), Options) -> Way = solved(Mover)
    ;   Who == perfect -> player_side(Module, Player, Side), Way = chooses(Side)
    ;   Who == random -> ( Mover == chance -> Way = random ; Way = chooses(Player) )
    ;   own_level(Module, Options, Who, Level), Way = own(Level, Mover)
    ).

% The new game's fault names its own move/3. So the state is asked again, of the rules and then of
% the player, and whichever is at fault throws.
blame(Module, Ways, game_fault(Kind, State, Path)) :-
    (   ground(State),
        node_at(Module, State, Path, Node),
        state_turn(game_interface, Node, Player),
        Player \== chance
    ->  (   memberchk(Player-Way, Ways)
        ->  forall(Way = own(Level, _), blame_level(Kind, Level, Node))
        ;   throw(unseated(Player))
        )
    ;   true
    ).

blame_level(Kind, Level, Node) :-
    new_history(game_interface, Node, History),
    level_moves(Level, History, _),
    level_text(Level, Name),
    forall(Kind = loops(_), node_fault(Node, slow_player(Name))).

% Equal seats share the module under any settings.
fixed_game(Module, Ways, Game) :-
    msort(Ways, Sorted),
    findall(Clause, fixed_clause(Module, Sorted, Clause), Clauses),
    derived_game(Clauses, Game).

% Nothing calls start/2 here, but the new game is pure only if that is.
fixed_clause(Module, _, ( Head :- Module:Head )) :-
    member(Head, [start(_), start(_, _), result(_, _)]),
    functor(Head, Name, Arity),
    game_defines(Module, Name/Arity).
fixed_clause(Module, Ways, ( turn(State, Side) :- once(Module:turn(State, Player)), Cases )) :-
    by_player([chance-chooses(chance)|Ways], Player, turn_goal(Side), fail, Cases).
fixed_clause(Module, Ways, ( move(State, Move, Next) :- once(Module:turn(State, Player)),
                                                        Cases )) :-
    Any = Module:move(State, Move, Next),
    by_player(Ways, Player, move_goal(Any), Any, Cases).
fixed_clause(Module, _, ( weight(State, Move, Weight) :- once(Module:turn(State, Player)),
                                                         Player == chance,
                                                         Module:weight(State, Move, Weight) )) :-
    game_defines(Module, weight/3).
fixed_clause(Module, Ways, ( team(Player, Team) :- Module:team(Player, Team) )) :-
    once(member(Seat-own(_, Seat), Ways)),
    game_defines(Module, team/2).
fixed_clause(Module, _, ( steps(State, Steps) :- findall(Move-Next, Any, Steps) )) :-
    Any = Module:move(State, Move, Next).

by_player(Ways, Player, Goal, Else, Cases) :-
    reverse(Ways, Backwards),
    foldl(player_case(Player, Goal), Backwards, Else, Cases).

player_case(Player, Goal, Name-Way, Else, ( Player == Name -> Then ; Else )) :-
    call(Goal, Way, Then).

turn_goal(Side, Way, Side = Mover) :-
    ( memberchk(Way, [chooses(Mover), own(_, Mover), solved(Mover)]) -> true ; Mover = chance ).

move_goal(Any, chooses(_), Any).
move_goal(_, solved(_), throw(solved_seat)).
move_goal(_:move(State, Move, Next), random,
          ( steps(State, Steps), sort(Steps, Distinct), lists:member(Move-Next, Distinct) )).
move_goal(_:move(State, Label, Next), own(Owner:Name, Mover),
          ( steps(State, Steps),
            Answer,
            ( ground(Move), memberchk(Move-Next, Steps) -> true ; throw(illegal_move) )
          )) :-
    (   Mover == chance
    ->  Label-Answer = Move-(Owner:player(Name, State, Move))
    ;   % A side's equal moves would count once, so these are numbered.
        Answer = ( findall(Own, Owner:player(Name, State, Own), Moves),
                   lists:nth1(Label, Moves, Move)
                 )
    ).
