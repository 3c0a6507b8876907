:- module(game_hidden_summary,
          [ equilibrium_summary/3,      % +History, +Options, -Summary
            solved_play/5,              % +History, +Options, -Profile, -Stop, -Summary
            plies_histogram/2           % +Endings, -Histogram
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- autoload(parlour('analysis/distribution'), [distribution_fields/5]).
:- use_module('../../analysis/statistics', [histogram/2, quantile/3]).
:- use_module('../../analysis/values', [outcome_dict/3, turn_name/2, value_fields/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../solve/equilibrium', [ending_results/2, endings/3, profile_facts/2]).
:- use_module('../../solve/history', [history_state/2, previous/3]).
:- use_module('../analysis/players', [seats_dict/2]).
:- use_module('../interface', [node_pending/2, node_secrets/2]).
:- use_module(choices, [expected_value/4]).
:- autoload(parlour('game/hidden/fixed_seats'), [exploitability/4, seated_profile/5]).
:- use_module(solving, [new_equilibrium/3]).
:- autoload(parlour('game/hidden/strategy'), [strategy_rows/4]).

/** <module> What `solve` says of a game with secrets
*/

%!  equilibrium_summary(+History, +Options:list, -Summary:dict) is det.
%!  solved_play(+History, +Options:list, -Profile, -Stop, -Summary:dict) is det.
%
%   Summary is as docs/library.md describes it, and tells of play by Profile. Options are those of
%   new_equilibrium/3, with players(Who), lengths(true) and distribution(true). The first adds the
%   `strategy` under strategy(true). The second answers even if it is interrupted: see Stop there.

equilibrium_summary(History, Options, Summary) :-
    solved_play(History, Options, Profile, Stop, Plain),
    forall(Stop = exception(Error), throw(Error)),
    (   option(strategy(true), Options)
    ->  strategy_rows(History, Options, Profile, Rows),
        Summary = Plain.put(strategy, Rows)
    ;   Summary = Plain
    ).

solved_play(History, Options, Profile, Stop, Summary) :-
    must_be_whole(History, Options),
    new_equilibrium(History, Options, Solution),
    Solution = solution(Equilibrium, _, Stop),
    seat_fields(History, Options, Solution, Profile, Seated),
    profile_facts(Equilibrium, Facts),
    endings(Profile, start, Endings),
    ( Facts.sides = [First|_] -> atom_string(First, Side) ; First-Side = chance-null ),
    expected_value(Facts, First, Endings, Aim-Worth),
    value_fields(Worth, Fields),
    maplist(atom_string, Facts.sides, Players),
    turn_name(History, Turn),
    stop_name(Stop, Stopped),
    Basic = _{ states:Facts.states, information_sets:Facts.sets, players:Players, turn:Turn,
               side:Side, value:Aim, winner:null, bound:Facts.bound, stopped:Stopped,
               cached:Facts.cached, trusted:false, chance:Facts.chance
             },
    findall(Part, part(Options, Facts, Worth, Endings, Part), Parts),
    foldl(put_dict, [Basic, Seated|Parts], Fields, Summary).

must_be_whole(History, Options) :-
    history_state(History, Node),
    (   option(fractions(true), Options)
    ->  bad_input("An equilibrium is found to within a bound, and so has no exact fractions. Use \c
                   --precision.", [])
    ;   previous(History, _, _), once(( node_secrets(Node, views) ; \+ node_pending(Node, []) ))
    ->  bad_input("These moves are not known to all, so they do not begin a game of its own. \c
                   Leave them out, or use analyse, which goes by what the player to move knows.",
                  [])
    ;   true
    ).

stop_name(none, Name) => Name = null.
stop_name(exception(_), Name) => Name = "interrupted".
stop_name(Stop, Name) => atom_string(Stop, Name).

seat_fields(History, Options, Solution, Profile, Fields) :-
    arg(1, Solution, Equilibrium),
    (   option(players(_), Options)
    ->  seated_profile(History, Options, Solution, Seats, Profile),
        exploitability(History, Seats, Equilibrium-Profile, Amounts),
        seats_dict(Seats, Named),
        findall(win(Side)-Amount, member(Side-Amount, Amounts), Pairs),
        outcome_dict(Pairs, =, Exploitable),
        Fields = _{seats:Named, exploitability:Exploitable}
    ;   Profile = Equilibrium,
        Fields = _{}
    ).

part(_, _, points(_, _), _, _{endless:0.0}).
part(Options, Facts, Worth, Endings, Fields) :-
    option(distribution(true), Options),
    (   Worth = points(_, Scores)
    ->  ending_results(Endings, Chances),
        findall(Name, member(Name-_, Scores), Names),
        distribution_fields(Chances, Names, Facts.sides, [], Fields)
    ;   Fields = _{distribution:null, margins:null}
    ).
part(Options, _, Worth, Endings, Fields) :-
    option(lengths(true), Options),
    findall(Outcome-(Plies-Chance),
            ( member(ending(Result, Plies, Chance), Endings),
              ( Worth = odds(_) -> Outcome = Result ; Outcome = ended )
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Outcomes),
    outcome_dict(Outcomes, mean, Means),
    plies_histogram(Endings, Histogram),
    findall(_{plies:Plies, odds:Odds},
            ( member(Plies-_, Histogram), outcome_dict(Outcomes, chance_of(Plies), Odds) ),
            Rows),
    mean(Histogram, Mean),
    quantile(Histogram, 1r2, Median),
    Fields = _{ lengths:Rows, longer:0.0, mean_plies:Means, overall_mean_plies:Mean,
                median_plies:Median
              }.

mean(Pairs, Mean) :-
    aggregate_all(r(sum(Plies * Chance), sum(Chance)), member(Plies-Chance, Pairs), r(Sum, Total)),
    Mean is Sum / Total.

chance_of(Plies, Pairs, Chance) :-
    aggregate_all(sum(Each), member(Plies-Each, Pairs), Sum),
    Chance is float(Sum).

%!  plies_histogram(+Endings:list, -Histogram:list(pair)) is det.

plies_histogram(Endings, Histogram) :-
    findall(Plies-Chance, member(ending(_, Plies, Chance), Endings), Pairs),
    histogram(Pairs, Histogram).
