:- module(game_study_sampled,
          [ sampled_fields/5            % +History, +Options, +Size, +Known, -Fields
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, member/2, selectchk/3]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../analysis/statistics', [histogram/2, mean_interval/3]).
:- use_module('../../analysis/values', [name_key/2]).
:- use_module('../../solve/interface', [player_side/3]).
:- use_module('../analysis/fixed_seats', [all_fixed/3]).
:- use_module('../analysis/matches', [played_match/3]).
:- use_module('../analysis/players', [seat_sides/3]).
:- use_module('../setup', [has_secrets/1, history_module/2]).
:- use_module(exact, [study_seats/4]).
:- use_module(figures, [lead/4, length_fields/4, play_text/2, turn_kind/6]).

/** <module> The figures of a study's row that are counted from games, with their intervals

In place of best play there is Monte Carlo tree search, with a fixed number of playouts, so that a
seed repeats the row on any machine. A game with secrets has no search, and is played at random.
*/

%!  sampled_fields(+History, +Options:list, +Size:dict, +Known:dict, -Fields:dict) is det.
%
%   Adds to Known what exact_fields/3 could not find. Size is as sample_size/3 gives it.

sampled_fields(History, Given, Allowed, Known, Fields) :-
    ( has_secrets(History) -> Size = Allowed.put(_{search:0, skill:0}) ; Size = Allowed ),
    append(Given, [ playouts(Size.playouts), depth(3), max_plies(Size.longest), explore(false) ],
           Options),
    (   get_dict(exact, Known, _)
    ->  Played = Known.put(intervals, _{}),
        study_seats(History, Options, random, Seats)
    ;   play_fields(History, Options, Size, Seats, Play),
        Played = Known.put(Play)
    ),
    (   \+ get_dict(skill, Known, _),
        \+ ( get_dict(choices, Played, Choices), Choices =:= 0 ),
        skill(History, Options, Size, Seats, Skill, Interval)
    ->  option(playouts(Playouts), Options),
        format(string(Level), "mcts:~d", [Playouts]),
        Fields = Played.put(_{skill:Skill, skill_of:Level}).put(intervals/skill, Interval)
    ;   Played.intervals = _{}
    ->  Fields = Played.put(intervals, null)
    ;   Fields = Played
    ).

play_fields(History, Options, Size, Seats, Fields) :-
    (   option(players(_), Options)
    ->  ( has_secrets(History) -> Rest = random ; Rest = mcts ),
        study_seats(History, Options, Rest, Named),
        ( all_fixed(History, Options, Named) -> Usual = Size.random ; Usual = 200 )
    ;   ( Size.search > 0 -> Level-Usual = mcts-Size.search ; Level-Usual = random-Size.random ),
        study_seats(History, Options, Level, Named)
    ),
    option(games(Games), Options, Usual),
    match(History, [games(Games), details(true)|Options], Named, Seats, Match),
    seat_sides(History, Seats, Sides),
    maplist(atom_string, Sides, Texts),
    maplist(with_strength(Options), Seats, Levels),
    play_text(Levels, Play),
    outcome_fields(Match, Outcome, Bounds),
    length_figures(History, Options, Sides, Match.details, Lengths, LengthBounds),
    Fields = Outcome.put(Lengths).put(_{seats:Texts, games:Games, play:Play,
                                        intervals:Bounds.put(LengthBounds)}).

with_strength(Options, Player-Who, Player-Level) :-
    (   memberchk(Who-Limit, [mcts-playouts(Count), alphabeta-depth(Count)])
    ->  option(Limit, Options),
        atomic_list_concat([Who, Count], :, Level)
    ;   Level = Who
    ).

% Seats has also those who first moved late in some game. If all others play alike, so do they.
match(History, Options, Named, Seats, Match) :-
    (   setof(Who, Player^member(Player-Who, Named), [Only])
    ->  Players = [Only]
    ;   findall(Player=Who, member(Player-Who, Named), Players)
    ),
    findall(newcomer(Player), member(Player-_, Named), Seating, [players(Players)|Options]),
    played_match(History, Seating, Match),
    findall(Key-Who,
            ( get_dict(Key, Match.players, Text),
              \+ ( member(Player-_, Named), name_key(Player, Key) ),
              atom_string(Who, Text)
            ),
            Late),
    append(Named, Late, Seats).

outcome_fields(Match, Fields, Intervals) :-
    _{results:Results, games:Games, scores:Scores, intervals:Bounds} :< Match,
    findall(Name-Share, ( get_dict(Name, Results, Count), Share is Count / float(Games) ), Pairs),
    dict_pairs(Shares, _, Pairs),
    (   Scores == null
    ->  Fields-Intervals = _{odds:Shares}-_{odds:Bounds.results}
    ;   Fields = _{scores:Scores, ahead:Shares},
        Intervals = _{scores:Bounds.scores, ahead:Bounds.results}
    ).

length_figures(History, Options, Sides, Details, Fields, Intervals) :-
    _{plies:ByPlies, rolls:ByRolls, turns:ByRuns, choices:ByChoices} :< Details,
    (   ByPlies == []
    ->  Fields-Intervals = _{}-_{}
    ;   maplist(mean_interval, [ByPlies, ByRolls, ByChoices], [Plies, Rolls, Choices],
                [PliesBounds, _, ChoiceBounds]),
        turn_kind(History, Options, Sides, Plies, Rolls, Kind),
        memberchk(Kind-ByTurns, [move-ByPlies, roll-ByRolls, player-ByRuns]),
        mean_interval(ByTurns, Turns, TurnBounds),
        length_fields(Kind, Plies-ByPlies, Turns-ByTurns, Lengths),
        Fields = Lengths.put(_{choices:Choices, options:Details.options}),
        Intervals = _{ mean_plies:PliesBounds, plies:_{mean:PliesBounds}, turns:_{mean:TurnBounds},
                       choices:ChoiceBounds, options:Details.options_interval
                     }
    ).

% As in exact.pl. Fails if a search would take too long.
skill(History, Options, Size, Seats, Skill, [Low, High]) :-
    seat_sides(History, Seats, Sides),
    Sides = [_|_],
    Size.skill > 0,
    length(Sides, Count),
    Games is (Size.skill + Count - 1) // Count,
    Play = against_random(History, [games(Games), distribution(true)|Options], Seats),
    maplist(Play, Sides, Matches),
    (   Sides = [Lone]
    ->  call(Play, chance, Idle),
        maplist(own_results(Lone), [Idle|Matches], [Random, Good])
    ;   maplist(seat_leads(Sides), Sides, Matches, Lists),
        append(Lists, Pairs),
        histogram(Pairs, Good),
        Random = [0-1]
    ),
    ( Count > 2 -> mean_interval(Good, Skill, _), Unit = 1 ; lead(Good, Random, Skill, Unit) ),
    reach(Good, Random, Unit, Down, Up),
    ( Count > 1 -> Less-More = 0-0 ; reach(Random, Good, Unit, More, Less) ),
    % A game that was given up might have gone either way.
    aggregate_all(sum(Some / (Games * Count)),
                  ( member(Match, Matches), get_dict(unfinished, Match, Some) ), Open),
    Low is max(-1.0, Skill - sqrt(Down ** 2 + Less ** 2) - Open),
    High is min(1.0, Skill + sqrt(Up ** 2 + More ** 2) + Open).

% The side Good searches, and all others move at random.
against_random(History, Options, Seats, Good, Match) :-
    history_module(History, Module),
    findall(Player-Who,
            ( member(Player-_, Seats),
              player_side(Module, Player, Side),
              ( Side == Good -> Who = mcts ; Who = random )
            ),
            Named),
    match(History, Options, Named, _, Match).

own_results(Side, Match, Histogram) :-
    name_key(Side, Key),
    (   Match.scores == null
    ->  Lost is Match.games - Match.results.Key,
        Histogram = [0-Lost, 1-Match.results.Key]
    ;   counts(Match, Match.distribution.Key, Histogram)
    ).

counts(Match, Rows, Histogram) :-
    get_dict(games, Match, Games),
    findall(Score-Count,
            ( member(_{score:Score, chance:Chance}, Rows), Count is round(Chance * Games) ),
            Histogram).

% Among three or more, only who ends on top counts, and Side is set against the mean of the others.
seat_leads(_, Side, Match, Margins) :-
    Match.margins \== null,
    !,
    name_key(Side, Key),
    counts(Match, Match.margins.Key, Margins).
seat_leads(Sides, Side, Match, Leads) :-
    selectchk(Side, Sides, Others),
    length(Others, Rivals),
    maplist(name_key, [Side|Others], [Key|Keys]),
    findall(Lead-Count,
            ( get_dict(Name, Match.results, Count),
              (   Name == Key -> Lead = 1
              ;   memberchk(Name, Keys) -> Lead is -1 rdiv Rivals
              ;   Lead = 0
              )
            ),
            Leads).

% How many Units the interval of a sample's mean reaches down and up. One game more that is behind
% the Other sample, and one that is ahead, keep it open where every game went alike.
reach(Sample, Other, Unit, Down, Up) :-
    maplist(mean_interval, [Sample, Other], [Mean, Level], _),
    Behind is Level - Unit,
    Ahead is Level + Unit,
    histogram([Behind-1, Ahead-1|Sample], Padded),
    mean_interval(Padded, _, [Low, High]),
    Down is max(0, Mean - Low) / Unit,
    Up is max(0, High - Mean) / Unit.
