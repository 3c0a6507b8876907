:- module(game_outline,
          [ outline_game/3,             % +Node, +Players, -Game
            blame/3,                    % +Node, +Players, +Fault
            node_after/3                % +Node, +Path, -Reached
          ]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/2, append/3, member/2, reverse/2]).
:- use_module('../../solve/interface', [game_defines/2, player_side/3]).
:- use_module('../derived', [derived_game/2]).
:- use_module('../interface',
              [ node_beside/4, node_fault/2, node_module/2, node_path/2, node_row/2, node_secrets/2,
                node_view/3
              ]).
:- use_module(knowledge, [turn_outcome/3]).

/** <module> A game with secrets, as a plain game whose graph tells all about it

The solver needs each state's views and its players' legal moves, and must know which of those are
equal. If they are nodes of the graph too, the usual explorer finds that out, compiled and on all
cores. c/search/equilibrium/outline.h has the layout. The nodes are root(Start), seat(Player),
at(State), view(View) and menu(Player, Side, Moves).

The outline throws on anything amiss, and blame/3 then finds the fault in the real game.
*/

%!  outline_game(+Node, +Players:list, -Game:atom) is det.
%
%   Game is the outline of Node's game, with a seat for each of Players.

outline_game(Node, Players, Game) :-
    node_module(Node, Module),
    findall(Clause,
            (   outline_clause(Module, Clause)
            ;   member(Player, Players), player_side(Module, Player, Side),
                Clause = side(Player, Side)
            ;   Clause = ( side(_, _) :- throw(unseated) )
            ;   node_secrets(Node, Secrets), view_clause(Secrets, Module, Players, Clause)
            ;   Clause = players(Players)
            ),
            Clauses),
    derived_game(Clauses, Game).

view_clause(choices, _, _, ( view(_, _) :- fail )).
view_clause(views, Module, Players,
            ( view(State, View) :-
                  lists:member(Player, Players),
                  ( Module:sees(State, Player, Seen) -> View = Seen ; throw(no_view) )
            )).

outline_clause(_, result(seat(_), draw)).
outline_clause(_, result(view(_), draw)).
outline_clause(Module, ( result(at(State), Result) :- Module:result(State, Result) )).
outline_clause(_,
               ( turn(Node, Turn) :- ( Node = menu(_, Side, _) -> Turn = Side ; Turn = chance ) )).
outline_clause(_, ( move(root(_), [], seat(Player)) :- players(All), lists:member(Player, All) )).
outline_clause(_, move(root(Start), [], at(Start))).
outline_clause(_,
               ( move(menu(Player, _, Moves), Move, seat(Player)) :- lists:member(Move, Moves) )).
outline_clause(_, ( move(at(State), [], view(View)) :- view(State, View) )).
outline_clause(Module,
               ( move(at(State), Label, Next) :-
                     once(Module:turn(State, Turn)),
                     (   Turn == chance
                     ->  Module:move(State, Move, After),
                         Label = drawn(Move),
                         Next = at(After)
                     ;   Turn = [_|_]
                     ->  joint(Turn, State, Label, Next)
                     ;   alone(Turn, State, Label, Next)
                     )
               )).
outline_clause(Module, ( weight(at(State), drawn(Move), Weight) :- Own )) :-
    game_defines(Module, weight/3),
    Own = Module:weight(State, Move, Weight).
outline_clause(Module,
               ( alone(Player, State, Label, Next) :-
                     findall(Move-After, Module:move(State, Move, After), Steps),
                     sort(Steps, Sorted),
                     names(Sorted, Moves),
                     (   menu(Player, Moves, Next),
                         Label = []
                     ;   lists:member(Chosen-Reached, Sorted),
                         Label = [Chosen],
                         Next = at(Reached)
                     )
               )).
outline_clause(_, names([], [])).
outline_clause(_,
               ( names([Move-_|Steps], [Move|Moves]) :-
                     ( Steps = [Other-_|_], Other == Move -> throw(twice) ; names(Steps, Moves) )
               )).
outline_clause(_, ( menu(Player, Moves, menu(Player, Side, Moves)) :- once(side(Player, Side)) )).
outline_clause(Module, Clause) :-
    (   game_defines(Module, choice/3)
    ->  joint_clause(Module, Clause)
    ;   Clause = ( joint(_, _, _, _) :- throw(no_choices) )
    ).

joint_clause(Module,
             ( joint(Players, State, Label, Next) :-
                   menus(Players, State, Menus),
                   (   lists:member(Next, Menus),
                       Label = []
                   ;   picks(Menus, Label),
                       findall(After, Module:move(State, Label, After), Afters),
                       ( only(Afters, Reached) -> Next = at(Reached) ; throw(no_single_result) )
                   )
             )).
joint_clause(_, menus([], _, [])).
joint_clause(Module,
             ( menus([Player|Players], State, [Menu|Menus]) :-
                   findall(Move, Module:choice(State, Player, Move), Choices),
                   sort(Choices, Moves),
                   menu(Player, Moves, Menu),
                   menus(Players, State, Menus)
             )).
joint_clause(_, picks([], [])).
joint_clause(_, ( picks([menu(_, _, Moves)|Menus], [Move|Later]) :- lists:member(Move, Moves),
                                                                    picks(Menus, Later) )).
joint_clause(_, ( only([First|Others], First) :- \+ ( lists:member(Other, Others),
                                                      Other \== First ) )).

%!  blame(+Node, +Players:list, +Fault) is det.
%
%   Fault was met in the outline from Node. This throws it as a fault of the real game.
%
%   @throws unseated(Player) if its cause is a player who is not among Players.

blame(Node, Players, game_fault(Kind, Place, Labels)) :-
    node_path(Node, Before),
    findall(Moves,
            ( member(Label, Labels), ( Label = drawn(Move) -> Moves = [Move] ; Moves = Label ) ),
            Steps),
    append([Before|Steps], Path),
    (   Place = at(State)
    ->  node_beside(Node, State, Path, There),
        forall(( turn_outcome(There, Choices, _), member(chose(Player, _, _), Choices) ),
               ( memberchk(Player, [chance|Players]) -> true ; throw(unseated(Player)) )),
        forall(( node_secrets(Node, views), node_row(There, turn(_, _)), member(Player, Players) ),
               node_view(There, Player, _)),
        node_fault(There, Kind)
    ;   throw(game_fault(Kind, _, Path))
    ).

%!  node_after(+Node, +Path:list, -Reached) is det.
%
%   Path has the outline's nodes at(State) that follow Node, the last first.

node_after(Node, Path, Reached) :-
    reverse(Path, Places),
    foldl(step_to, Places, Node, Reached).

step_to(at(State), Node, Next) :-
    (   turn_outcome(Node, Choices, Reached), Reached == State
    ->  findall(Move, member(chose(_, Move, _), Choices), Moves),
        node_path(Node, Before),
        append(Before, Moves, Path),
        node_beside(Node, State, Path, Next)
    ;   node_fault(Node, unsteady)
    ).
