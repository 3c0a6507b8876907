:- module(tempo_templates,
          [ template/4,                 % +Aim, +Model, +Shape, -Rows
            player/2                    % ?Side, ?Player
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [member/2, nth0/3, nth1/3, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).

/** <module> The variants of Tempo, as templates for solve/outline.pl

Track 0 of a position is the roll of the die, and each choice that a roll can leave has a track of
its own. There is a variant for each model and each aim:

  - plan(Odds) finds the best choices. The solver knows one score, so a win of the boat counts only
    once in so many Odds. Then the fish make their own win likeliest and, among equals, the boat's
    least likely, and the boat does the opposite;
  - `figures` takes those choices from the plan, so that only chance is left;
  - `fates` does too, but follows each fish to the end, with a copy of the tracks for each. Player 1
    wins if that fish gets free.

Until the last step, an edge is Weight-To, where To is a way of the shape or track(Number).
*/

:- set_prolog_flag(optimise, true).

%!  player(?Side:atom, ?Player:nonneg) is nondet.
%
%   The number by which a variant knows a result or a chooser.

player(tie, 0).
player(boat, 1).
player(fish, 2).
player(policy, 2).

%!  template(+Aim, +Model:compound, +Shape:compound, -Rows:list) is det.

template(fates, _, ended(_, Free), Rows) :-
    !,
    findall(row(over, Winner, []), member(Winner, Free), Rows).
template(Aim, _, ended(Result, _), Rows) :-
    !,
    ending(Aim, Result, [], Rows).
template(Aim, model(game(_, Count, _), Policy, Until), open(Decided, Twins, Rolls), Rows) :-
    foldl(roll_edge(Aim, Policy), Rolls, Edges, 1-Choices, _-[]),
    Tracks = [row(chance, 0, Edges)|Choices],
    (   Aim == fates
    ->  findall(Row,
                ( nth0(Track, Tracks, Plain),
                  between(1, Count, Fish),
                  fate_row(Twins, Track, Plain, Fish, Count, Row)
                ),
                Rows)
    ;   maplist(row([anyone]), Tracks, [Roll|Others]),
        (   Until == decided, Decided \== open
        ->  ending(Aim, Decided, Others, Rows)
        ;   Rows = [Roll|Others]
        )
    ).

% The choices stay, since the fates go on from a game that is decided.
ending(plan(Odds), boat, Choices, [row(chance, 0, Edges)|Rows]) :-
    !,
    length(Choices, Count),
    Won is Count + 1,
    Drawn is Count + 2,
    Edges = [to(0, Won, 1), to(0, Drawn, Odds)],
    findall(Row, member(Row, Choices), Rows, [row(over, 1, []), row(over, 0, [])]).
ending(_, Result, Choices, [row(over, Winner, [])|Choices]) :-
    player(Result, Winner).

roll_edge(Aim, Policy, Sides-Roll, Sides-To, Track-Choices, Next-Later) :-
    (   Roll = choice(Chooser, Options, Weights)
    ->  To = track(Track),
        Next is Track + 1,
        Choices = [Row|Later],
        (   memberchk(Policy-Numbers, Weights)
        ->  pairs_keys_values(Options, _, Ways),
            pairs_keys_values(Weighted, Numbers, Ways),
            Row = row(lot, 0, Weighted)
        ;   keysort(Options, Ranked),
            player(Chooser, Player),
            ( Aim = plan(_) -> Kind-Detail = choice-Player ; Kind-Detail = planned-Track ),
            Row = row(Kind, Detail, Ranked)
        )
    ;   To-Next-Later = Roll-Track-Choices
    ).

% Twins have one fate. The roll of one stands for that of any, so each is as likely to be followed.
fate_row(Twins, Track, Plain, Fish, Count, Row) :-
    (   Track =:= 0, nth1(Fish, Twins, First)
    ->  (   First < Fish
        ->  row([fish(First, Count)], row(lot, 0, [1-track(0)]), Row)
        ;   findall(fish(Twin, Count), nth1(Twin, Twins, Fish), Followed),
            row(Followed, Plain, Row)
        )
    ;   row([fish(Fish, Count)], Plain, Row)
    ).

% Chance's ways to one node are added up, which keeps the die that simulates them small.
row(Followed, row(Kind, Detail, Weighted), row(Kind, Detail, Edges)) :-
    findall(To-Weight,
            ( member(Weight-Way, Weighted), Weight > 0, member(Fish, Followed), to(Fish, Way, To) ),
            Pairs),
    (   memberchk(Kind, [chance, lot])
    ->  keysort(Pairs, Sorted),
        group_pairs_by_key(Sorted, Groups),
        maplist(summed_edge, Groups, Edges)
    ;   maplist(edge, Pairs, Edges)
    ).

summed_edge(To-Weights, Edge) :-
    sum_list(Weights, Weight),
    edge(To-Weight, Edge).

edge((Move-Track)-Weight, to(Move, Track, Weight)).

to(anyone, way(Move, _), Move-0).
to(anyone, track(Track), 0-Track).
to(fish(Fish, _), way(Move, Order), Move-Track) :-
    ( Order == same -> Slot = Fish ; nth1(Fish, Order, Slot) ),
    Track is Slot - 1.
to(fish(Fish, Count), track(Number), 0-Track) :-
    Track is Number * Count + Fish - 1.
