:- module(game_knowledge,
          [ knowledge/3,                % +History, +Player, -Known
            known_views/3,              % +History, +Player, -Views
            events/3,                   % +History, +Player, -Events
            concealed_fields/3,         % +History, +Player, -Fields
            turn_start/2,               % +History, -Start
            turn_outcome/3              % +Node, -Choices, -State
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../analysis/values', [step_fields/2]).
:- use_module('../../solve/asking', [pending/3]).
:- use_module('../../solve/history', [history_state/2, history_turn/2, open_moves/2, previous/3]).
:- use_module('../../solve/interface', [legal_moves/3, next_state/4, state_turn/3]).
:- use_module('../interface', [node_pending/2, node_secrets/2, node_view/3]).
:- use_module('../views', [player_sight/3, sight_fields/2]).

/** <module> What a player knows of a game with secrets

With sees/3, that is their own moves and their view of every state so far. Without it, they know all
but the choices that have been made on the present joint turn. Whatever is shown to a person, or
given to a level, before the end of the game comes from here.
*/

%!  knowledge(+History, +Player, -Known:list) is det.
%!  known_views(+History, +Player, -Views:list) is det.
%
%   In a game with sees/3, Known has view(View) and the place of each own move among the legal ones,
%   from 1. Views has only the views. The latest comes first.

knowledge(History, Player, Known) :-
    history_state(History, Node),
    (   node_pending(Node, [])
    ->  node_view(Node, Player, View),
        Known = [view(View)|Before]
    ;   Known = Before
    ),
    (   previous(History, Move, Earlier)
    ->  (   history_turn(Earlier, Player)
        ->  open_moves(Earlier, Moves), once(nth1(Place, Moves, Move)), Before = [Place|Rest]
        ;   Before = Rest
        ),
        knowledge(Earlier, Player, Rest)
    ;   Before = []
    ).

known_views(History, Player, Views) :-
    knowledge(History, Player, Known),
    findall(View, member(view(View), Known), Views).

%!  events(+History, +Player, -Events:list) is det.
%
%   What Player has witnessed, in order: sight(Sight) as views.pl has it, wherever that has changed,
%   and moved(Before, Move). Later histories only add to the end of the list.

events(History, Player, Events) :-
    history_state(History, Node),
    ( node_secrets(Node, choices) -> turn_start(History, Known) ; Known = History ),
    witnessed(Known, Player, [], All),
    changes(All, none, Events).

witnessed(History, Player, Later, Events) :-
    history_state(History, Node),
    (   node_pending(Node, []),
        % Where all is seen, the state before a move of chance would only be clutter.
        \+ ( node_secrets(Node, choices), history_turn(History, chance) )
    ->  player_sight(Node, Player, Sight),
        Since = [sight(Sight)|Later]
    ;   Since = Later
    ),
    (   previous(History, Move, Before)
    ->  (   once(( node_secrets(Node, choices) ; history_turn(Before, Player) ))
        ->  witnessed(Before, Player, [moved(Before, Move)|Since], Events)
        ;   witnessed(Before, Player, Since, Events)
        )
    ;   Events = Since
    ).

changes([], _, []).
changes([Event|Events], Last, Changes) :-
    ( Event == Last -> Changes = Rest ; Changes = [Event|Rest] ),
    changes(Events, Event, Rest).

%!  concealed_fields(+History, +Player, -Fields:dict) is det.
%
%   For state_dict/3: the moves that Player knows to have been `played`, and all that they have
%   `seen`, which has those moves with the `text` and `grid` of each sight between them.

concealed_fields(History, Player, _{played:Played, seen:Seen}) :-
    ( Player == chance, history_state(History, Node), node_secrets(Node, views) -> Events = []
    ; events(History, Player, Events)
    ),
    maplist(event_fields, Events, Seen),
    findall(Fields, ( member(Fields, Seen), get_dict(move, Fields, _) ), Played).

event_fields(sight(Sight), Fields) :-
    sight_fields(Sight, Fields).
event_fields(moved(Before, Move), Fields) :-
    step_fields(Before-Move, Fields).

%!  turn_start(+History, -Start) is det.
%
%   Start is History without the choices that have been made on its present joint turn.

turn_start(History, Start) :-
    history_state(History, Node),
    (   node_pending(Node, [])
    ->  Start = History
    ;   previous(History, _, Before),
        turn_start(Before, Start)
    ).

%!  turn_outcome(+Node, -Choices:list, -State) is nondet.
%
%   Each way in which the turn at Node can end, in State. Choices has chose(Player, Move, Legal) for
%   all who move on it from Node on, in order.

turn_outcome(Node, [chose(Player, Move, Legal)|Choices], State) :-
    state_turn(game_interface, Node, Player),
    legal_moves(game_interface, Node, Moves),
    pairs_keys(Moves, Legal),
    member(Move-Place, Moves),
    (   pending(Place, State, [])
    ->  Choices = []
    ;   next_state(game_interface, Node, Move-Place, Next),
        turn_outcome(Next, Choices, State)
    ).
