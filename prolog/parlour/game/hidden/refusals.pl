:- module(game_refusals,
          [ refuse/1,                   % +Cause
            refuse_form/3,              % +Node, +Limits, +Refused
            must_not_last/1,            % +Node
            must_have_aims/1,           % +Facts
            unlike_moves/3              % +Player, +Node, +Other
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, subtract/3]).
:- use_module('../../core/io/text', [listed/3]).
:- use_module('../../solve/faults', [too_large_text/3]).
:- use_module('../../solve/interface', [next_state/4]).
:- use_module('../analysis/solving', [credited/2]).
:- use_module('../interface', [node_fault/2, node_module/2, node_path/2, node_state/2]).
:- use_module('../notation', [state_text/2]).
:- use_module('../views', [move_text/3]).
:- use_module('../walk', [walk/6]).
:- use_module(knowledge, [turn_outcome/3]).
:- use_module(outline, [node_after/3]).

/** <module> Why a game with secrets has no equilibrium from Parlour
*/

max_plies(1000).

%!  refuse(+Cause) is det.
%
%   Cause is one of cause/3, or an error. One that says nothing of the game is thrown again.
%
%   @error error(bad_input(Why), unsolvable(Obstacle)), where Obstacle is `size` if higher limits
%   might do, and otherwise the cause in words.

refuse(Cause) :-
    (   cause(Cause, Format, Arguments)
    ->  format(string(Because), Format, Arguments),
        format(string(Why), "this game cannot be solved, because ~w. What still works: play, \c
                             match, simulate and study, with random and with players of your own; \c
                             moves, perft and check.", [Because]),
        ( is_size(Cause) -> Obstacle = size ; Obstacle = Because ),
        throw(error(bad_input(Why), unsolvable(Obstacle)))
    ;   throw(Cause)
    ).

is_size(error(game_too_large(Limit, _), _)) :-
    memberchk(Limit, [states(_), memory(_)]).
is_size(histories(_)).
is_size(memory).

cause(error(game_too_large(Limit, Reached), _), Format, Arguments) :-
    (   Limit = states(Most)
    ->  Format = "it has more than the limit of ~D states, views and lists of moves (--max-states)",
        Arguments = [Most]
    ;   too_large_text(Limit, Reached, Text),
        Format-Arguments = "~w"-[Text]
    ).
cause(no_library, "that needs Parlour's C library. Build it with ./run", []).
cause(histories(Most),
      "it has more than the limit of ~D histories, which is 8 times --max-states", [Most]).
cause(memory, "it needs more than the limit of memory (--memory)", []).
cause(third_side(Third),
      "~q is a third side. With three, what is best for one depends on whom the others favour",
      [Third]).
cause(endless(State),
      "its tree has no end: the state ~w can come again. To give it one, count the rounds in the \c
       state and stop at some number", [State]).
cause(long(Most), "play can last more than the limit of ~D plies, or for ever", [Most]).
cause(forgetful(Player),
      "~q does not know all that a partner has known and chosen, so their team cannot choose as \c
       one", [Player]).

%!  refuse_form(+Node, +Limits:list, +Refused) is det.
%
%   Throws what new_profile/4 has Refused from Node, as a refusal or as a fault of the rules.

refuse_form(Node, Limits, refused(Why, Player, Path, Other)) :-
    node_after(Node, Path, There),
    (   Why == histories
    ->  memberchk(max_histories(Most), Limits),
        refuse(histories(Most))
    ;   Why == endless
    ->  node_state(There, State),
        state_text(State, Text),
        refuse(endless(Text))
    ;   Why == forgetful
    ->  refuse(forgetful(Player))
    ;   Why == unlike_moves
    ->  node_after(Node, Other, Twin),
        unlike_moves(Player, There, Twin)
    ;   Why == misshapen
    ->  forall(turn_outcome(There, _, _), true),
        node_fault(There, unsteady)
    ;   refuse(memory)
    ).

%!  unlike_moves(+Player, +Node, +Other) is det.
%
%   Throws the fault that the two nodes, which look the same to Player, give Player different moves.

unlike_moves(Player, Node, Other) :-
    maplist(own_moves(Player), [Node, Other], [Here, There]),
    node_state(Other, State),
    node_path(Other, Path),
    move_texts(Other, Path, Texts),
    atomic_list_concat(Texts, ' ', Way),
    node_fault(Node, unlike_moves(Player, Here, State, text(Way), There)).

own_moves(Player, Node, text(Listed)) :-
    once(( turn_outcome(Node, Choices, _), memberchk(chose(Player, _, Moves), Choices) )),
    move_texts(Node, Moves, Texts),
    listed(Texts, and, Listed).

move_texts(Node, Moves, Texts) :-
    node_module(Node, Module),
    maplist(move_text(Module), Moves, Texts).

%!  must_not_last(+Node) is det.
%
%   Refuses the game if a short search, depth first, finds a very long line of play.

must_not_last(Node) :-
    max_plies(Most),
    States is 4 * Most,
    walk(depth(States), Node, deeper(Most), _, _, _).

deeper(Most, _, Node, Move, Next) :-
    node_path(Node, Moves),
    ( length(Moves, Plies), Plies >= Most -> refuse(long(Most)) ; true ),
    next_state(game_interface, Node, Move, Next).

%!  must_have_aims(+Facts:dict) is det.
%
%   Throws the faults that the general solver finds in the names of winners, from profile_facts/2.

must_have_aims(Facts) :-
    _{sides:Sides, results:Results, chance:Chance} :< Facts,
    credited(Results, Names),
    subtract(Names, Sides, Others),
    (   Sides == [] -> true
    ;   \+ memberchk(scores(_), Results), Chance == false, Others = [Stranger|_]
    ->  throw(game_fault(winner_never_moves(Stranger), _, []))
    ;   Others \== [], \+ ( member(Side, Sides), memberchk(Side, Names) )
    ->  ( memberchk(scores(_), Results) -> Kind = no_chooser_scores(Sides, Others)
        ; Kind = no_chooser_wins(Sides, Others)
        ),
        throw(game_fault(Kind, _, []))
    ;   true
    ).
