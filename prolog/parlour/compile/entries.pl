:- module(parlour_entries,
          [ entries/3                   % +Game, +Defined, -Entries
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(helpers, []).

/** <module> What Parlour asks of compiled rules

Each entry calls the game's predicates, and checks their answers as solve/asking.pl does. It gives
up on any fault. Like those of helpers.pl, the predicates here are compiled and never run.
*/

:- public result/3, turn/3, moves/3, steps/3, weight/4, score/4, class/3, alike/6.

%!  entries(+Game:atom, +Defined:list, -Entries:list) is det.
%
%   For specialised/2, from the indicators of the predicates that Game defines. The names are those
%   of `rules_entry` in c/runtime/term.h.

entries(Game, Defined, Entries) :-
    ( memberchk(weight/3, Defined) -> Weight = Game:weight ; Weight = parlour_entries:evenly ),
    findall(entry(Name, State, Second, Answer, parlour_entries:Goal),
            ( entry(Name, Needed, Game, Weight, State, Second, Answer, Goal),
              memberchk(Needed, Defined)
            ),
            Entries).

entry(result, result/2, Game, _, State, _, Winner, result(Game:result, State, Winner)).
entry(turn, turn/2, Game, _, State, _, Player, turn(Game:turn, State, Player)).
entry(moves, move/3, Game, _, State, _, Moves, moves(Game:move, State, Moves)).
entry(steps, move/3, Game, _, State, _, Steps, steps(Game:move, State, Steps)).
entry(sorted, move/3, _, _, States, _, Sorted, msort(States, Sorted)).
entry(weight, weight/3, _, Rule, State, Move, Weight, weight(Rule, State, Move, Weight)).
entry(evaluate, evaluate/3, Game, _, State, Player, Score,
      score(Game:evaluate, State, Player, Score)).
entry(canonical, canonical/2, Game, _, State, _, Class, class(Game:canonical, State, Class)).
entry(alike, canonical/2, Game, Weight, State, _, [],
      alike(Game:result, Game:turn, Game:move, Weight, Game:canonical, State)).

% A draw, like chance, has the name [].
result(Rule, State, Winner) :-
    once(call(Rule, State, Result)),
    parlour_helpers:ground_now(Result),
    ( Result == draw -> Winner = [] ; Result = win(Winner) -> is_name(Winner)
    ; parlour_helpers:give_up
    ).

turn(Rule, State, Name) :-
    parlour_helpers:must(call(Rule, State, Player)),
    ( Player == chance -> Name = [] ; is_name(Player), Name = Player ).

is_name(Name) :-
    ( atom(Name), Name \== draw, Name \== endless -> true ; parlour_helpers:small(Name) ).

moves(Rule, State, Moves) :-
    findall(step(Move, Next),
            ( call(Rule, State, Move, Next), parlour_helpers:ground_now(Move-Next) ),
            Moves).

% successors.pl finds later/2, and makes it a closure whose first argument is the move.
steps(Rule, State, Steps) :-
    findall(Closure,
            ( call(Rule, State, Move, Next), parlour_helpers:gives(later(Move, Next), Closure) ),
            Steps).

weight(Rule, State, Move, Weight) :-
    (   call(Rule, State, Move, Given)
    ->  parlour_helpers:must(( rational(Given), Given > 0 )),
        Weight = Given
    ;   Weight = 1
    ).

:- public evenly/3.

evenly(_, _, 1).

score(Rule, State, Player, Score) :-
    parlour_helpers:must(( call(Rule, State, Player, Score) -> number(Score) )).

class(Rule, State, Class) :-
    parlour_helpers:must(call(Rule, State, Class)),
    parlour_helpers:ground_now(Class).

alike(Result, Turn, Move, Weight, Canonical, State) :-
    class(Canonical, State, Class),
    (   Class == State
    ->  true
    ;   outline(Result, Turn, Move, Weight, Canonical, State, Outline),
        outline(Result, Turn, Move, Weight, Canonical, Class, Other),
        Outline == Other
    ).

% What the states of a class must have in common.
outline(Result, Turn, Move, Weight, Canonical, State, Outline) :-
    (   result(Result, State, Winner)
    ->  Outline = over(Winner)
    ;   turn(Turn, State, Player),
        moves(Move, State, Moves),
        (   Player == []
        ->  findall(Class-Size,
                    ( member(step(Label, Next), Moves),
                      class(Canonical, Next, Class),
                      weight(Weight, State, Label, Size)
                    ),
                    Pairs),
            shares(Pairs, Classes)
        ;   findall(Class, ( member(step(_, Next), Moves), class(Canonical, Next, Class) ),
                    Repeated),
            sort(Repeated, Classes)
        ),
        Outline = turn(Player, Classes)
    ).

shares(Pairs, Shares) :-
    pairs_values(Pairs, Weights),
    sum_list(Weights, Total),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(share(Total), Groups, Shares).

share(Total, Class-Weights, Class-Share) :-
    sum_list(Weights, Sum),
    Share is Sum rdiv Total.
