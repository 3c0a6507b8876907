:- module(game_study_equilibrium,
          [ equilibrium_fields/3        % +History, +Options, -Fields
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../solve/equilibrium',
              [copy_side/3, ending_results/2, endings/3, profile_facts/2]).
:- use_module('../analysis/fixed_seats', [why_inexact/4]).
:- use_module('../analysis/players', [seats/4]).
:- use_module('../hidden/choices', [expected_value/4]).
:- use_module('../hidden/fixed_seats', [seated_profile/5]).
:- use_module('../hidden/solving', [even_profile/2, new_equilibrium/3]).
:- use_module('../hidden/summary', [plies_histogram/2]).
:- use_module(figures, [length_fields/4, outcome_fields/4, play_text/2, skill/3, solved_levels/2]).

/** <module> The figures of a study's row in a game with secrets, from its equilibrium
*/

%!  equilibrium_fields(+History, +Options:list, -Fields:dict) is det.
%
%   As exact_fields/3, with the `bound` of the equilibrium too. A turn here is a move.

equilibrium_fields(History, Options, Fields) :-
    new_equilibrium(History, [keep(false)|Options], Solution),
    Solution = solution(Equilibrium, _, Stop),
    forall(Stop = exception(Error), throw(Error)),
    profile_facts(Equilibrium, Facts),
    _{sides:Sides, bound:Bound} :< Facts,
    skill(Sides, results(Solution), Skill),
    Own = _{skill:Skill, skill_of:"perfect", bound:Bound},
    seats(History, Options, [perfect], Given),
    (   why_inexact(History, Options, Given, _)
    ->  Fields = Own
    ;   seated_profile(History, Options, Solution, Seats, Profile),
        play_fields(Facts, Seats, Profile, Play),
        Fields = Own.put(Play)
    ).

play_fields(Facts, Seats, Profile, Fields) :-
    endings(Profile, start, Endings),
    ending_results(Endings, Results),
    expected_value(Facts, chance, Endings, _-Worth),
    ( Worth = points(_, Pairs) -> Value = scores(Pairs) ; Value = Worth ),
    outcome_fields(Value, Facts.sides, Results, Outcome),
    plies_histogram(Endings, Histogram),
    aggregate_all(sum(Plies * Chance), member(Plies-Chance, Histogram), Mean),
    length_fields(move, Mean-Histogram, Mean-Histogram, Lengths),
    solved_levels(Seats, Levels),
    play_text(Levels, Play),
    maplist(atom_string, Facts.sides, Sides),
    Fields = Lengths.put(Outcome).put(_{exact:true, states:Facts.states, seats:Sides, play:Play}).

% The results if the sides in Random move at random, and any other keeps to the equilibrium.
results(Solution, Random, Results) :-
    Solution = solution(Equilibrium, _, _),
    even_profile(Solution, Profile),
    profile_facts(Profile, Facts),
    forall(( member(Side, Facts.sides), \+ memberchk(Side, Random) ),
           copy_side(Equilibrium, Profile, Side)),
    endings(Profile, start, Endings),
    ending_results(Endings, Results).
