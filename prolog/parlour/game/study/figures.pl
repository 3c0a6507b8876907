:- module(game_study_figures,
          [ empty_row/1,                % -Row
            turn_kind/6,                % +History, +Options, +Sides, +Plies, +Rolls, -Kind
            length_fields/4,            % +Kind, +Plies, +Turns, -Fields
            solved_levels/2,            % +Seats, -Levels
            play_text/2,                % +Levels, -Text
            outcome_fields/4,           % +Value, +Names, +Results, -Fields
            skill/3,                    % +Sides, :Play, -Skill
            lead/4                      % +Histogram, +Other, -Lead, -Margin
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2, sum_list/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- use_module('../../analysis/statistics', [histogram/2, quantile/3]).
:- use_module('../../analysis/values', [outcome_dict/3]).
:- use_module('../../core/io/text', [listed/3]).
:- use_module('../../solve/history', [history_start/2, history_turn/2]).
:- use_module('../../solve/points', [result_lead/4, result_points/3]).
:- use_module('../analysis/players', [all_perfect/1]).
:- use_module('../setup', [has_secrets/1]).

/** <module> What the exact and the simulated rows of a study have in common
*/

:- set_prolog_flag(optimise, true).
:- meta_predicate skill(+, 2, -).

%!  empty_row(-Row:dict) is det.

empty_row(_{ exact:false, fault:null, seats:[], odds:null, scores:null, ahead:null,
             mean_plies:null, median_plies:null, plies:null, turns:null, turn_is:null,
             choices:null, options:null, skill:null, skill_of:null, states:null, games:null,
             play:null, trusted:false, intervals:null, bound:null
           }).

%!  turn_kind(+History, +Options:list, +Sides:list, +Plies:number, +Rolls:number,
%!            -Kind:oneof([roll,player,move])) is det.
%
%   What players would call a turn, in a game of so many Plies on average, of which so many are
%   moves of chance. The rules do not say, so turn(Kind) may. Where several play, a roll begins
%   each turn only if it begins the game and is more than a deal: Ur is like that, and Pig is not.
%   An equilibrium tells only the plies, so with secrets all rows of a study count those.

turn_kind(History, Options, Sides, Plies, Rolls, Kind) :-
    (   has_secrets(History)
    ->  Kind = move
    ;   option(turn(Given), Options)
    ->  must_be(oneof([roll, player, move]), Given),
        Kind = Given
    ;   Sides = [_, _|_]
    ->  history_start(History, Opening),
        ( history_turn(Opening, chance), Rolls > 0.4 * Plies -> Kind = roll ; Kind = player )
    ;   Sides = [_], Rolls < 1 + 1.0e-6
    ->  Kind = move
    ;   Kind = roll
    ).

turn_text(roll, "a roll and the moves that follow it").
turn_text(player, "one side's moves until another side moves").
turn_text(move, "a move").

%!  length_fields(+Kind:atom, +Plies:pair, +Turns:pair, -Fields:dict) is det.
%
%   Each length is Mean-Histogram. A histogram may end in the value `null`, for all longer games.

length_fields(Kind, Mean-Histogram, Turns, Fields) :-
    turn_text(Kind, Text),
    maplist(length_dict, [Mean-Histogram, Turns], [InPlies, InTurns]),
    get_dict(p50, InPlies, Median),
    Fields = _{mean_plies:Mean, median_plies:Median, plies:InPlies, turns:InTurns, turn_is:Text}.

length_dict(Mean-Histogram, _{mean:Mean, p10:P10, p25:P25, p50:P50, p75:P75, p90:P90}) :-
    maplist(quantile(Histogram), [1r10, 1r4, 1r2, 3r4, 9r10], [P10, P25, P50, P75, P90]).

%!  solved_levels(+Seats:list(pair), -Levels:list(pair)) is det.
%
%   In an exact row, `perfect` beside fixed players is the best reply to them.

solved_levels(Seats, Levels) :-
    findall(Player-Level,
            ( member(Player-Who, Seats),
              ( Who == perfect, \+ all_perfect(Seats) -> Level = 'best reply' ; Level = Who )
            ),
            Levels).

%!  play_text(+Levels:list(pair), -Text:string) is det.
%
%   Says who played, from Player-Level for each seat.

play_text(Levels, Text) :-
    pairs_values(Levels, Names),
    maplist(atom_string, Names, Texts),
    sort(Texts, Distinct),
    (   Distinct == [] -> Text = "play without choices"
    ;   Distinct == ["perfect"] -> Text = "best play"
    ;   Distinct == ["random"] -> Text = "random play"
    ;   Distinct = [Only] -> string_concat("play by ", Only, Text)
    ;   findall(Seat, ( member(Player-Level, Levels),
                        format(string(Seat), "~w (~w)", [Player, Level]) ),
                Seats),
        listed(Seats, and, Listed),
        string_concat("play by ", Listed, Text)
    ).

%!  outcome_fields(+Value, +Names:list, +Results:list(pair), -Fields:dict) is det.
%
%   The `odds`, or the `scores` and who ends `ahead`, from a solver's Value and each Result-Chance.
%   All Names get a figure.

outcome_fields(Value, Given, Results, Fields) :-
    (   Value = scores(Pairs)
    ->  findall(win(Name)-Points, member(Name-Points, Pairs), Expected),
        findall(Name, member(Name-_, Pairs), Repeated, Given),
        sort(Repeated, Names),
        findall(Leader-Chance, ( member(Result-Chance, Results), leader(Names, Result, Leader) ),
                Leaders),
        maplist(totals(Names), [[], [draw, endless]], [Expected, Leaders], [Scores, Ahead]),
        Fields = _{scores:Scores, ahead:Ahead}
    ;   ( Value = odds(Chances) -> true ; Chances = Results ),
        totals(Given, [draw, endless], Chances, Odds),
        Fields = _{odds:Odds}
    ).

leader(_, endless, endless) :-
    !.
leader(Names, Result, Leader) :-
    maplist(result_points(Result), Names, Points),
    pairs_keys_values(Scores, Points, Names),
    sort(1, @>=, Scores, [Top-First|Others]),
    ( Others = [Top-_|_] -> Leader = draw ; Leader = win(First) ).

% Every name and each of the Others has a figure, if only 0.
totals(Names, Others, Pairs, Dict) :-
    findall(Outcome-0.0, ( member(Name, Names), Outcome = win(Name) ; member(Outcome, Others) ),
            All, Pairs),
    histogram(All, Totals),
    outcome_dict(Totals, =, Dict).

%!  skill(+Sides:list, :Play, -Skill:float) is semidet.
%
%   The lead of best play over random play. Two sides meet in both seatings, and a lone side plays a
%   game in each way. call(Play, Random, Results) gives each Result-Chance if the sides in Random
%   move at random.

skill(Sides, Play, Skill) :-
    (   Sides = [One, Two]
    ->  maplist(aims(Sides, Play), [One, Two], [[Two], [One]], [First, Second]),
        append(First, Second, Both),
        histogram(Both, Best),
        Random = [0-1]
    ;   Sides = [Lone]
    ->  maplist(aims(Sides, Play, Lone), [[], [Lone]], [Best, Random])
    ;   Best-Random = [0-1]-[0-1]
    ),
    lead(Best, Random, Lead, _),
    Skill is round(Lead * 1.0e11) / 1.0e11.

% A histogram of what Side maximises.
aims(Sides, Play, Side, Random, Aims) :-
    call(Play, Random, Results),
    findall(Aim-Chance, ( member(Result-Chance, Results), result_lead(Sides, Side, Result, Aim) ),
            Pairs),
    histogram(Pairs, Aims).

%!  lead(+Histogram:list(pair), +Other:list(pair), -Lead:float, -Margin:float) is det.
%
%   A value is drawn from each. Lead is the mean of their difference, in units of Margin, which is
%   its mean size when they differ. So if they always differ by as much, Lead is the chance that the
%   first is above the second, less the chance that it is below. It is always from -1 to 1.

lead(Histogram, Other, Lead, Margin) :-
    excess(Histogram, Other, Gain, Above),
    excess(Other, Histogram, Loss, Below),
    ( Gain + Loss > 0 -> Margin is (Gain + Loss) / (Above + Below) ; Margin = 1.0 ),
    Lead is (Gain - Loss) / Margin.

% The mean of the difference where it is positive and otherwise of 0, and the chance that it is.
excess(Histogram, Other, Mean, Chance) :-
    maplist(total_weight, [Histogram, Other], [Own, Theirs]),
    foldl(add_excess, Histogram, below(Other, 0, 0)-0-0, _-Sum-Weight),
    Mean is Sum / float(Own * Theirs),
    Chance is Weight / float(Own * Theirs).

total_weight(Histogram, Total) :-
    pairs_values(Histogram, Weights),
    sum_list(Weights, Total).

add_excess(Value-Weight, Before-Sum0-Weight0, After-Sum-Weights) :-
    pass_below(Value, Before, After),
    After = below(_, Below, Moment),
    Sum is Sum0 + Weight * (Value * Below - Moment),
    Weights is Weight0 + Weight * Below.

% below(Rest, Weight, Moment) has the weight of the values before Rest, and their weighted sum.
pass_below(Value, below(Rest, Below, Moment), After) :-
    (   Rest = [Lower-Weight|Higher], Lower < Value
    ->  More is Below + Weight,
        Larger is Moment + Weight * Lower,
        pass_below(Value, below(Higher, More, Larger), After)
    ;   After = below(Rest, Below, Moment)
    ).
