:- module(game_hidden_seats,
          [ seated_profile/5,           % +History, +Options, +Solution, -Seats, -Profile
            seated_values/5,            % +History, +Options, +Solution, -Values, -Footing
            exploitability/4            % +History, +Seats, +Profiles, -Amounts
          ]).
:- use_module(library(apply), [foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module('../../analysis/values', [move_name/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../solve/equilibrium',
              [best_reply/2, fix_side/3, profile_facts/2, set_parts/5, set_path/3]).
:- use_module('../../solve/history',
              [history_side/2, history_state/2, history_steps/2, history_turn/2]).
:- use_module('../../solve/interface', [player_side/3]).
:- use_module('../analysis/fixed_seats', [why_inexact/4]).
:- use_module('../analysis/players', [all_perfect/1, seats/4]).
:- use_module('../interface', [node_fault/2, node_secrets/2]).
:- use_module('../own_levels', [level_answers/5, level_moves/3, level_text/2, own_level/4]).
:- use_module('../setup', [history_module/2, own_state/2]).
:- use_module(choices, [choice_values/4, combination/2]).
:- use_module(outline, [node_after/3]).
:- use_module(solving, [even_profile/2]).

/** <module> Fixed players in a game with secrets, and the best reply to them
*/

%!  seated_profile(+History, +Options:list, +Solution, -Seats:list(pair), -Profile) is det.
%
%   Profile is the play of players(Who) in the game of Solution. A side that is `perfect`, as any is
%   by default, makes the best reply to the other, unless that is `perfect` too.

seated_profile(History, Options, Solution, Seats, Profile) :-
    Solution = solution(Equilibrium, problem(Node, Players, _, _), _),
    findall(newcomer(Player), member(Player, Players), Late),
    append(Options, Late, Seating),
    seats(History, Seating, [perfect], Seats),
    (   all_perfect(Seats)
    ->  Profile = Equilibrium
    ;   forall(why_inexact(History, Options, Seats, Why), bad_input("~w", [Why])),
        history_module(History, Module),
        even_profile(Solution, Profile),
        profile_facts(Profile, Facts),
        findall(Own, seat_level(Module, Options, Seats, Own), Levels),
        forall(( member(Side, Facts.sides), sits(Module, Levels, Side, _) ),
               fix_side(Profile, Side, weights(Node, Profile, Levels))),
        forall(( member(Side, Facts.sides), sits(Module, Seats, Side, perfect) ),
               reply(Module, Seats, Profile, Side))
    ).

seat_level(Module, Options, Seats, Player-Level) :-
    member(Player-Who, Seats),
    \+ memberchk(Who, [perfect, random]),
    own_level(Module, Options, Who, Level).

sits(Module, Seats, Side, Who) :-
    once(( member(Player-Who, Seats), player_side(Module, Player, Team), Team == Side )).

reply(Module, Seats, Profile, Side) :-
    (   member(Player-Who, Seats), Who \== perfect, player_side(Module, Player, Side)
    ->  bad_input("With something hidden, the partners of ~w must all be perfect, or none.", [Side])
    ;   best_reply(Profile, Side)
    ).

%!  seated_values(+History, +Options:list, +Solution, -Values:list(pair), -Footing) is det.
%
%   As choice_values/4, under players(Who). A player of the user's has not been asked what it would
%   do after a move that it never makes, so such a move has no value.

seated_values(History, Options, Solution, Values, Footing) :-
    seated_profile(History, Options, Solution, Seats, Profile),
    history_side(History, Side),
    history_steps(History, Steps),
    history_state(History, Node),
    own_state(History, State),
    forall(( member(Before-Move, Steps), history_side(Before, Side),
             % Without views, only the choices of the present turn count.
             once(( node_secrets(Node, views) ; own_state(Before, State) )),
             seated_level(Before, Options, Seats, Level)
           ),
           must_make(Level, Before, Move)),
    choice_values(Profile, History, All, Footing),
    (   seated_level(History, Options, Seats, _)
    ->  include(is_made, All, Values)
    ;   Values = All
    ).

seated_level(History, Options, Seats, Level) :-
    history_turn(History, Player),
    history_module(History, Module),
    seat_level(Module, Options, Seats, Player-Level).

must_make(Level, Before, Move) :-
    level_moves(Level, Before, Moves),
    (   memberchk(Move, Moves)
    ->  true
    ;   level_text(Level, Who),
        move_name(Before, Move, Text),
        bad_input("~w never comes here, since it would not have played ~w.", [Who, Text])
    ).

is_made(_-choice(Chance, _, _)) :-
    Chance > 0.

weights(Node, Profile, Levels, Set, Weights) :-
    set_parts(Profile, Set, Menus, Known, _),
    ( Known = [at(State)] -> Given = State ; findall(View, member(view(View), Known), Given) ),
    maplist(answers(Node, Profile-Set, Levels, Given), Menus, Answers),
    findall(Weight, ( combination(Menus, Moves), foldl(times_given, Moves, Answers, 1, Weight) ),
            Weights).

answers(Node, Profile-Set, Levels, Given, Player-Legal, Answers) :-
    (   memberchk(Player-Level, Levels)
    ->  level_answers(Level, Player, Given, Legal, Outcome),
        (   Outcome = moves(Answers)
        ->  true
        ;   Outcome = fault(Kind),
            set_path(Profile, Set, Path),
            node_after(Node, Path, There),
            node_fault(There, Kind)
        )
    ;   Answers = Legal
    ).

times_given(_-Move, Answers, Before, After) :-
    include(==(Move), Answers, Same),
    length(Same, Count),
    After is Before * Count.

%!  exploitability(+History, +Seats:list(pair), +Profiles:pair, -Amounts:list(pair)) is det.
%
%   Profiles is Equilibrium-Seated. Amounts has Side-Amount for each fixed side: how much less of
%   its aim it gets against the best reply than the game's value. That is right to the equilibrium's
%   bound.

exploitability(History, Seats, Equilibrium-Seated, Amounts) :-
    history_module(History, Module),
    maplist(profile_facts, [Equilibrium, Seated], [Game, Play]),
    _{sides:Sides, best:[Most, Least]} :< Play,
    get_dict(value, Game, Value),
    findall(Side-Amount,
            ( nth0(Number, Sides, Side),
              \+ sits(Module, Seats, Side, perfect),
              ( Number =:= 0 -> Lost = Value - Least ; Lost = Most - Value ),
              Amount is max(0.0, Lost)
            ),
            Amounts).
