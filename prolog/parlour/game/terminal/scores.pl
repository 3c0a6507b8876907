:- module(game_scores,
          [ show_scores/2,              % +Solution, +Play
            show_distribution/1         % +Result
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2, member/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3, pairs_values/2]).
:- use_module('../../analysis/statistics', [quantile/3, share_interval/4]).
:- use_module('../../terminal/samples', [share_range/2]).
:- use_module('../../terminal/table', [percent/3, show_bars/2, show_table/2]).
:- use_module('../../terminal/view',
              [points_text/2, points_text/3, rounded_text/3, show_bound/1, sure_places/2]).

/** <module> Scores and their distribution, in words and bars
*/

% Up to so many scores get a bar each. More are gathered into about half as many.
most_bars(50).

%!  show_scores(+Solution:dict, +Play:text) is det.
%
%   Play says how the game is played, as in " with best play".

show_scores(Solution, Play) :-
    _{scores:Scores, chance:Chance, endless:Endless} :< Solution,
    dict_pairs(Scores, _, Pairs),
    ( ( Chance == true ; get_dict(information_sets, Solution, _) ) -> Kind = "expected scores"
    ; Kind = "scores"
    ),
    format("The ~w~w:~n", [Kind, Play]),
    maplist(score_row(Solution), Pairs, Rows),
    show_table([left, right, left], Rows),
    forall(\+ get_dict(information_sets, Solution, _), show_bound(Solution)),
    (   Endless >= 1
    ->  format("Play never ends, which scores 0.~n")
    ;   Endless > 0
    ->  percent(7, Endless, Percent),
        format("Play never ends in ~w of games, which score 0.~n", [Percent])
    ;   true
    ).

score_row(Solution, Name-Points, [Name, Text, Fraction]) :-
    (   get_dict(information_sets, Solution, _)
    ->  sure_places(Solution, Places),
        rounded_text(Places, Points, Text)
    ;   points_text(7, Points, Text)
    ),
    (   get_dict(fractions, Solution, Exact), get_dict(Name, Exact, Fraction), Fraction \== Text
    ->  true
    ;   Fraction = ""
    ).

%!  show_distribution(+Result:dict) is det.
%
%   A histogram of each name's score, and with two sides one of the margin. The bars of a match
%   have their intervals.

show_distribution(Result) :-
    (   Result.distribution == null
    ->  format("No result is in points, so there is no distribution of scores.~n")
    ;   dict_pairs(Result.distribution, _, Pairs),
        forall(member(Name-Rows, Pairs), show_rows(Result, "Final score of ~w", [Name], Rows)),
        Margins = Result.get(margins, null),
        forall(( Margins \== null, dict_pairs(Margins, _, [Side-Rows, Other-_]) ),
               show_rows(Result, "Margin of ~w over ~w", [Side, Other], Rows))
    ).

show_rows(Result, Format, Names, Rows) :-
    findall(Score-Chance,
            ( member(Row, Rows), get_dict(score, Row, Score), get_dict(chance, Row, Chance) ),
            Histogram),
    gathered(Histogram, Groups),
    maplist(bar(Result), Groups, Bars),
    format(string(Title), Format, Names),
    show_bars(Title, Bars).

% The rare scores at either end make one group each. The other groups are equally wide, or are
% single scores if those are few enough.
gathered(Histogram, Groups) :-
    most_bars(Most),
    maplist(quantile(Histogram), [0.00005, 0.99995], [Low, High]),
    aggregate_all(count, ( member(Score-_, Histogram), Score >= Low, Score =< High ), Usual),
    ( Usual =< Most -> Width = none ; round_width(2 * (High - Low) / Most, Width) ),
    maplist(bin(Width), [Low, High], [First, Last]),
    map_list_to_pairs(group(First, Last, Width), Histogram, Binned),
    group_pairs_by_key(Binned, Bins),
    pairs_values(Bins, Groups).

% The first of 1, 2, 5, 10, 20, ..., or of their tenths, that is wide enough.
round_width(Least, Width) :-
    Power is floor(log10(Least)),
    once(( member(Digit, [1, 2, 5, 10]),
           Width is Digit * 10 ^ max(Power, 0) rdiv 10 ^ max(-Power, 0),
           ( Width >= Least ; Digit =:= 10 )
         )).

bin(Width, Score, Bin) :-
    ( Width == none -> Bin = Score ; Bin is floor(rationalize(Score) rdiv Width) ).

group(First, Last, Width, Score-_, Group) :-
    bin(Width, Score, Bin),
    ( Bin < First -> Group = below ; Bin > Last -> Group = above ; Group = Bin ).

bar(Result, Group, Label-[(#)-Chance]) :-
    Group = [First-_|_],
    last(Group, Last-_),
    maplist(points_text, [First, Last], [From, To]),
    ( Group = [_] -> Scores = From ; format(string(Scores), "~w to ~w", [From, To]) ),
    pairs_values(Group, Chances),
    sum_list(Chances, Chance),
    (   _{games:Games, unfinished:Unfinished} :< Result
    ->  % The unfinished games are among those that scored 0.
        ( memberchk(0-_, Group) -> Doubtful = Unfinished ; Doubtful = 0 ),
        Count is round(Chance * Games) - Doubtful,
        share_interval(Count, Unfinished, Games, Interval),
        share_range(Interval, Range),
        format(string(Label), "~w ~|~t(~w)~20+", [Scores, Range])
    ;   Label = Scores
    ).
