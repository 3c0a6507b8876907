:- module(game_hidden_seats,
          [ seated_profile/5,           % +History, +Options, +Solution, -Seats, -Profile
            exploitability/4            % +History, +Seats, +Profiles, -Amounts
          ]).
:- use_module(library(apply), [foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../solve/equilibrium',
              [best_reply/2, fix_side/3, profile_facts/2, set_parts/5, set_path/3]).
:- use_module('../../solve/interface', [player_side/3]).
:- use_module('../analysis/fixed_seats', [why_inexact/4]).
:- use_module('../analysis/players', [all_perfect/1, seats/4]).
:- use_module('../interface', [node_fault/2]).
:- use_module('../own_levels', [level_answers/5, own_level/4]).
:- use_module('../setup', [history_module/2]).
:- use_module(choices, [combination/2]).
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
        findall(Player-Level,
                ( member(Player-Who, Seats), \+ memberchk(Who, [perfect, random]),
                  own_level(Module, Options, Who, Level)
                ),
                Levels),
        forall(( member(Side, Facts.sides), sits(Module, Levels, Side, _) ),
               fix_side(Profile, Side, weights(Node, Profile, Levels))),
        forall(( member(Side, Facts.sides), sits(Module, Seats, Side, perfect) ),
               reply(Module, Seats, Profile, Side))
    ).

sits(Module, Seats, Side, Who) :-
    once(( member(Player-Who, Seats), player_side(Module, Player, Team), Team == Side )).

reply(Module, Seats, Profile, Side) :-
    (   member(Player-Who, Seats), Who \== perfect, player_side(Module, Player, Side)
    ->  bad_input("With something hidden, the partners of ~w must all be perfect, or none.", [Side])
    ;   best_reply(Profile, Side)
    ).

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
