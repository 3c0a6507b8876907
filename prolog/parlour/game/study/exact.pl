:- module(game_study_exact,
          [ exact_fields/3,             % +History, +Options, -Fields
            study_seats/4               % +History, +Options, +Default, -Seats
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3, sum_list/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2, readable/1]).
:- use_module('../../core/io/output', [aside/1]).
:- use_module('../../solve/graph', [graph_property/2, graph_value/3]).
:- use_module('../../solve/graph_play',
              [graph_means/4, graph_profile/4, graph_results/4, overall_mean/3]).
:- use_module('../../solve/interface', [player_side/3]).
:- use_module('../analysis/fixed_seats', [seated_graph/5, why_inexact/4]).
:- use_module('../analysis/players', [all_perfect/1, seat_sides/3, seats/4]).
:- use_module('../analysis/solving', [trusted/3, unkept_solution/3]).
:- use_module('../setup', [has_secrets/1, history_module/2, own_state/2]).
:- autoload(parlour('game/study/equilibrium'), [equilibrium_fields/3]).
:- use_module(figures,
              [ length_fields/4, outcome_fields/4, play_text/2, skill/3, solved_levels/2,
                turn_kind/6
              ]).

/** <module> The figures of a study's row that follow from a solution

Skill belongs to the game, whoever is seated, so it comes from the game's own solution. The other
figures are those of the seated players.
*/

:- set_prolog_flag(optimise, true).

%!  exact_fields(+History, +Options:list, -Fields:dict) is det.
%
%   Fields has `exact` and the figures of play if those can be solved for, and likewise `skill`.
%
%   @throws no_room if the memory is too small, under the option shared(true).

exact_fields(History, Options, Fields) :-
    ( option(players(_), Options) -> study_seats(History, Options, perfect, Seats) ; Seats = [] ),
    findall(Part, part(History, Options, Seats, Part), Parts),
    foldl(put_dict, Parts, _{}, Fields).

part(History, Options, _, Part) :-
    has_secrets(History),
    !,
    forall(( option(turn(Kind), Options), Kind \== move ),
           bad_input("In a game with secrets, a study counts each move as a turn.", [])),
    solvable(Options, equilibrium_fields(History, Options, Part)).
part(History, Options, Seats, Part) :-
    solvable(Options, unkept_solution(History, Options, Graph)),
    own_state(History, State),
    trusted(History, Options, Trusted),
    (   all_perfect(Seats)
    ->  graph_property(Graph, seats(Sides)),
        findall(Side-perfect, member(Side, Sides), Levels),
        ignore(play_fields(History, Options, Graph, Sides-Levels, [], Results, Fields))
    ;   true
    ),
    (   nonvar(Fields),
        (   Trusted == true
        ->  Part = Fields.put(play, "best play, if canonical/2 is right")
        ;   Part = Fields
        )
    ;   graph_property(Graph, players(Choosers)),
        skill(Choosers, results(Graph, State, Results), Skill),
        Part = _{skill:Skill, skill_of:"perfect"}
    ;   Part = _{trusted:Trusted}
    ).
part(History, Options, Given, Part) :-
    \+ all_perfect(Given),
    \+ why_inexact(History, Options, Given, _),
    findall(newcomer(Player), member(Player-_, Given), Seating, [explore(false)|Options]),
    solvable(Options, seated_graph(none, History, Seating, Seats, Graph)),
    history_module(History, Module),
    seat_sides(History, Seats, Sides),
    Mover = mover(game_study_exact:mover(Module, Sides)),
    solved_levels(Seats, Levels),
    aside(play_fields(History, Options, Graph, Sides-Levels, [Mover], _, Part)).

%!  study_seats(+History, +Options:list, +Default:atom, -Seats:list(pair)) is det.
%
%   As seats/4, which here explores the game only for a player who is not seen near its start.
%
%   @error bad_input if a person is seated.

study_seats(History, Options, Default, Seats) :-
    (   readable(seats(History, [explore(false)|Options], [Default], Seats))
    ->  true
    ;   seats(History, Options, [Default], Seats)
    ),
    forall(memberchk(_-human, Seats), bad_input("A study is of levels, and seats no person.", [])).

:- meta_predicate solvable(+, 0).

% Faults in the rules are not errors yet, and pass.
solvable(Options, Goal) :-
    catch(Goal, error(Formal, Context), unsolved(Options, Formal, Context)).

unsolved(Options, Formal, Context) :-
    (   memberchk(Formal, [ resource_error(_), game_too_large(memory(_), _),
                            game_too_large(unmerged(memory(_)), _)
                          ])
    ->  option(shared(true), Options),
        throw(no_room)
    ;   \+ memberchk(Formal, [game_too_large(_, _), bad_input(_)]),
        throw(error(Formal, Context))
    ).

:- public mover/4.

% In the graph a fixed player is chance, so the rules are asked. They have answered all this before.
mover(Module, Sides, State, Mover) :-
    (   \+ Module:result(State, _),
        once(Module:turn(State, Player)),
        Player \== chance
    ->  player_side(Module, Player, Side),
        once(nth1(Place, Sides, Side)),
        findall(Move-Next, Module:move(State, Move, Next), Steps),
        sort(Steps, Distinct),
        length(Distinct, Moves),
        Mover = Place-Moves
    ;   Mover = 0-0
    ).

play_fields(History, Options, Graph, Sides-Levels, Asked, Results, Fields) :-
    own_state(History, State),
    (   described(History, Options, Sides, graph_profile(Graph, State), Asked, Results, Lengths)
    ->  true
    ;   solvable(Options, slow_game(Graph, State, Results, Lengths))
    ),
    graph_value(Graph, State, Value),
    graph_property(Graph, names(Known)),
    append(Sides, Known, Names),
    outcome_fields(Value, Names, Results, Outcome),
    graph_property(Graph, states(States)),
    maplist(atom_string, Sides, Seats),
    play_text(Levels, Play),
    Fields = Lengths.put(Outcome).put(_{exact:true, states:States, seats:Seats, play:Play}).

% What a turn is depends on the number of rolls, which the first profile tells.
described(History, Options, Sides, Profile, Asked, Results, Fields) :-
    turn_kind(History, Options, Sides, 2, 2, Guess),
    ( Guess == player -> Turn = player ; Turn = roll ),
    call(Profile, [turn(Turn)|Asked], First),
    First = profile(Results, [Plies, _, Rolls, Choices, Moves], ByPlies, _),
    aggregate_all(sum(Chance), ( member(Result-Chance, Results), Result \== endless ), Ended),
    (   Ended > 0
    ->  turn_kind(History, Options, Sides, Plies, Rolls, Kind),
        (   Kind == move -> Counted = profile(_, [_, Plies|_], _, ByPlies)
        ;   Kind == Turn -> Counted = First
        ;   call(Profile, [turn(Kind)|Asked], Counted)
        ),
        Counted = profile(_, [_, Turns|_], _, ByTurns),
        maplist(lengths(Ended), [ByPlies, ByTurns], [InPlies, InTurns]),
        length_fields(Kind, Plies-InPlies, Turns-InTurns, Lengths),
        ( Choices > 0 -> Width is Moves / Choices ; Width = null ),
        Fields = Lengths.put(_{choices:Choices, options:Width})
    ;   Fields = _{}
    ).

lengths(Ended, Chances, Histogram) :-
    findall(Steps-Chance, ( nth0(Steps, Chances, Chance), Chance > 0 ), Listed),
    sum_list(Chances, Sum),
    Longer is max(0.0, Ended - Sum),
    append(Listed, [null-Longer], Histogram).

% Where play loops for very long, the slower solver still gives the mean.
slow_game(Graph, State, Results, _{mean_plies:Mean, plies:Plies}) :-
    graph_results(Graph, State, [], Results),
    graph_means(Graph, [State], [], [Means]),
    overall_mean(Means, _, Mean),
    Plies = _{mean:Mean, p10:null, p25:null, p50:null, p75:null, p90:null}.

% Known has the results of best play, unless it is unbound.
results(Graph, State, Known, Random, Results) :-
    (   Random == [], nonvar(Known)
    ->  Results = Known
    ;   graph_profile(Graph, State, [random(Random)], profile(Results, _, _, _))
    ).
