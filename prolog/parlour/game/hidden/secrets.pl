:- module(game_secrets,
          [ game_secrets/3              % +Module, +Start, -Secrets
          ]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module('../../solve/asking', [ask/3, guarded/3]).
:- use_module('../../solve/interface', [game_defines/2, state_turn/3]).
:- use_module('../purity', [is_helper/2]).

/** <module> Whether a game file hides anything

A file may have a helper that happens to be called sees/3 or choice/3, and a game with secrets may
well call its own. So one that the game calls is a helper only if it shows no sign of being more.
*/

max_plies(60).

%!  game_secrets(+Module:atom, +Start, -Secrets:oneof([views,choices])) is semidet.
%
%   Secrets is `views` if the game has sees/3, and otherwise `choices` if it has joint turns.

game_secrets(Module, Start, Secrets) :-
    (   is_meant(Module, sees(_, _, _), gives_a_view(Module, Start))
    ->  Secrets = views
    ;   is_meant(Module, choice(_, _, _), has_joint_turn(Module, Start))
    ->  Secrets = choices
    ).

:- meta_predicate is_meant(+, +, 0).

is_meant(Module, Head, Sign) :-
    functor(Head, Name, Arity),
    game_defines(Module, Name/Arity),
    ( call(Sign) -> true ; \+ is_helper(Module, Module:Head) ).

gives_a_view(Module, Start) :-
    early_turn(Module, Start, State, Turn),
    ( is_list(Turn) -> member(Player, Turn) ; Player = Turn ),
    Player \== chance,
    guarded(sees/3, Module:sees(State, Player, _), answered).

has_joint_turn(Module, Start) :-
    ( clause(Module:turn(_, Turn), _) ; early_turn(Module, Start, _, Turn) ),
    subsumes_term([_|_], Turn).

% Along the lines of the first, the middle and the last moves.
early_turn(Module, Start, State, Turn) :-
    max_plies(Plies),
    member(Share, [0, 1r2, 1]),
    along(Module, Share, Plies, Start, State),
    guarded(turn/2, state_turn(Module, State, Turn), answered).

along(_, _, _, State, State).
along(Module, Share, Plies, State, Reached) :-
    succ(Left, Plies),
    ask(rules(Module, ignore, once), State, turn(_, Edges)),
    length(Edges, Count),
    Place is floor(Share * (Count - 1)),
    nth0(Place, Edges, edge(_, Next, _, _)),
    along(Module, Share, Left, Next, Reached).
