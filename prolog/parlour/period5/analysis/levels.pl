:- module(period5_levels,
          [ period5_levels/1,           % -Levels
            ready_level/3,              % +History, +Name, -Level
            colour_change/4             % +Game, +Position, +Move, -Change
          ]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module('../../analysis/best', [any_of_the_lowest/3, known_name/4]).
:- use_module('../../solve/history', [history_state/2]).
:- use_module('../../solve/interface', [legal_steps/3, state_result/3]).
:- use_module('../hooks', [hooks_must_apply/0, users_move/4, users_player/1]).
:- use_module('../interface', [game_of/2]).
:- use_module('../notation', [with_notation/2]).
:- use_module('../referee', [must_be_legal/2]).
:- use_module('../rules', [team/3, to_move/2]).
:- use_module('../setup', [given_move/2, given_name/2]).
:- use_module('../state', [state_fields/2]).
:- use_module('../tables', [cell_colour/3]).
:- use_module(solution, [must_be_solved/3]).

/** <module> The computer's levels
*/

%!  period5_levels(-Levels:list(atom)) is det.
%
%   `easy`, `hard`, `expert`, `perfect`, and the players that rule files have added.

period5_levels([easy, hard, expert, perfect|Added]) :-
    hooks_must_apply,
    findall(Name, users_player(Name), Added).

%!  ready_level(+History, +Name:text, -Level) is det.
%
%   Level is as analysis/best.pl takes it.
%
%   @error bad_input if there is no such level, or if it needs a solution that is not built.

ready_level(History, Given, level(Name, Method)) :-
    period5_levels(Names),
    given_name(Given, Typed),
    known_name(Typed, Names, "a level", Name),
    (   Name == easy -> Method = random
    ;   Name == hard -> Method = own(period5_levels:greedy_move)
    ;   Name == expert -> Method = alphabeta
    ;   Name == perfect -> must_be_solved(History, "The perfect level", Solution),
                           Method = trapping(Solution)
    ;   Method = own(period5_levels:added_move(Name))
    ).

:- public added_move/3, greedy_move/2.

added_move(Name, History, Move) :-
    with_notation([], ( state_fields(History, State),
                        users_move(Name, State, legal_answer(History), Move)
                      )).

legal_answer(History, Answer, Move) :-
    given_move(Answer, Move),
    must_be_legal(History, Move).

greedy_move(History, Move) :-
    game_of(History, Game),
    history_state(History, State),
    State = Position-_,
    held_colours(Game, Position, Held),
    legal_steps(period5_interface, State, Steps),
    to_move(Position, Side),
    any_of_the_lowest(greedy_rank(Game, Side, Held), Steps, Move-_).

% A win; then more colours, as many, or fewer; and within those, a column of its own.
greedy_rank(Game, Side, Held, Move-Next, Rank) :-
    (   state_result(period5_interface, Next, win(Side))
    ->  Rank = 0-0
    ;   change(Game, Held, Move, Change),
        memberchk(Change-Class, [gain-1, kept-2, lost-3]),
        ( shares_column(Held, Move) -> Rank = Class-1 ; Rank = Class-0 )
    ).

shares_column(Held, move(From, _-Column)) :-
    selectchk(From-_, Held, Others),
    memberchk((_-Column)-_, Others).

%!  colour_change(+Game, +Position, +Move, -Change) is det.
%
%   The different colours under the mover's pieces and the cube: `gain`, `kept` or `lost`.

colour_change(Game, Position, Move, Change) :-
    held_colours(Game, Position, Held),
    change(Game, Held, Move, Change).

held_colours(Game, Position, Held) :-
    to_move(Position, Side),
    team(Position, Side, Cells),
    findall(Cell-Colour, ( member(Cell, Cells), cell_colour(Game, Cell, Colour) ), Held).

change(Game, Held, Move, Change) :-
    (   Move = move(From, To),
        selectchk(From-_, Held, Others)
    ->  cell_colour(Game, To, Colour),
        different(Held, Before),
        different([To-Colour|Others], After),
        compare(Order, After, Before),
        memberchk(Order-Change, [(>)-gain, (=)-kept, (<)-lost])
    ;   Change = kept
    ).

different(Held, Count) :-
    sort(2, @<, Held, Different),
    length(Different, Count).
