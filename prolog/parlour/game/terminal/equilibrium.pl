:- module(game_equilibrium_display,
          [ show_guarantee/1,           % +Solution
            show_mixed/2,               % +Command, +Result
            write_strategy/3            % +Format, :Rows, +Out
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../../core/io/csv', [csv_text/3]).
:- use_module('../../terminal/table', [percent/3, show_paragraph/2, show_table/2]).
:- use_module('../../terminal/view',
              [points_text/2, rounded_text/3, show_caveat/1, sure_places/2, value_text/2]).

/** <module> An equilibrium and its mixes, in words
*/

:- meta_predicate write_strategy(+, 1, +).

%!  show_guarantee(+Solution:dict) is det.
%
%   What the figures of `solve` are worth.

show_guarantee(Solution) :-
    forall(guarantee(Solution, Format, Arguments),
           ( format(string(Text), Format, Arguments), show_paragraph(Text, 0) )).

guarantee(Solution, "The lead of ~w over ~w is ~w. Neither side could raise its lead by more than \c
                     ~w with any other strategy.", [First, Second, Lead, Bound]) :-
    _{players:[First, Second], value:Value} :< Solution,
    \+ get_dict(_, Solution.get(exploitability, _{}), _),
    figure(Solution, Value, Lead),
    bound_text(Solution, Bound).
guarantee(Solution, "Each side plays for its lead, and not for its own score alone.", []) :-
    _{players:[_, _], scores:Scores} :< Solution,
    Scores \== null,
    aggregate_all(r(count, sum(Points)), ( get_dict(_, Scores, Points), Points =\= 0 ),
                  r(Count, Sum)),
    Count > 1,
    abs(Sum) > 1.0e-9.
guarantee(Solution, "Every equilibrium has that lead, but another may differ in the rest.", []) :-
    Solution.players = [_, _],
    \+ get_dict(_, Solution.get(exploitability, _{}), _),
    (   Solution.scores == null
    ->  aggregate_all(count, ( get_dict(_, Solution.odds, Chance), Chance > 0 ), Count),
        once(( Count > 2 ; Solution.odds.draw > 0 ))
    ;   aggregate_all(sum(Points), get_dict(_, Solution.scores, Points), Sum),
        abs(Sum) > 1.0e-9
    ).
guarantee(Solution, Format, [Side, Shown, Bound]) :-
    get_dict(Side, Solution.get(exploitability, _{}), Amount),
    figure(Solution, Amount, Shown),
    bound_text(Solution, Bound),
    (   Solution.players = [_]
    ->  Format = "The play of ~w falls short of the best policy by ~w.~i"
    ;   Format = "The play of ~w can be exploited by ~w: against the best reply, its lead is \c
                  that much less than in an equilibrium, to within ~w."
    ).
guarantee(Solution, Format, []) :-
    stopped(Solution.stopped, Format).

stopped("time", "The time ran out before the bound was as small as wanted.").
stopped("interrupted", "This is the best that was found before the interruption.").
stopped("work", "The bound is still large for this game. --precision or --time goes further.").
stopped("rounding", "The rounding of floats allows no smaller bound.").

figure(Solution, Number, Text) :-
    sure_places(Solution, Places),
    (   Solution.scores == null
    ->  Shown is max(1, Places - 2),
        rounded_text(Shown, 100 * Number, Digits),
        string_concat(Digits, "%", Text)
    ;   rounded_text(Places, Number, Text)
    ).

%!  show_mixed(+Command:oneof([analyse,best,replay]), +Result:dict) is det.

show_mixed(analyse, Analysis) :-
    format("~w to move, and sees ~w.~n", [Analysis.turn, Analysis.position]),
    maplist(move_row, Analysis.moves, Rows),
    show_table([left, left, right, left], [["", "Move", "Chance", "Expected after it"]|Rows]),
    show_caveat(Analysis).
show_mixed(best, Choice) :-
    (   Choice.chance > 0.9995
    ->  format("~w (the equilibrium's move)~n", [Choice.move])
    ;   mix_text(Choice.mix, Mix),
        format("~w (drawn from the mix ~w)~n", [Choice.move, Mix])
    ),
    show_caveat(Choice).
show_mixed(replay, Replay) :-
    maplist(judged_row, Replay.moves, Rows),
    ( Rows == [] -> true ; show_table([left, left, right, left], Rows) ),
    format("A percentage is how often the equilibrium plays so.~n~w~n", [Replay.headline]),
    show_caveat(Replay).

move_row(Fields, ["", Move, Chance, Value]) :-
    get_dict(move, Fields, Move),
    percent(1, Fields.chance, Chance),
    (   Fields.scores == null
    ->  value_text(Fields, Value)
    ;   dict_pairs(Fields.scores, Tag, Pairs),
        pairs_keys_values(Pairs, Names, Points),
        maplist(without_noise, [Fields.value|Points], [Aim|Shown]),
        pairs_keys_values(Rounded, Names, Shown),
        dict_pairs(Scores, Tag, Rounded),
        value_text(_{value:Aim, scores:Scores}, Value)
    ).

without_noise(Points, Rounded) :-
    ( abs(Points) < 5.0e-5 -> Rounded = 0 ; Rounded = Points ).

% In the lead's own unit, and never rounded down.
bound_text(Solution, Text) :-
    ( Solution.scores == null -> Scale-Unit = 100-"%" ; Scale-Unit = 1-"" ),
    format(string(Text), "~2g~w", [1.05 * Scale * Solution.bound, Unit]).

mix_text(Mix, Text) :-
    findall(Part,
            ( member(Fields, Mix), _{move:Move, chance:Chance} :< Fields, Chance > 0,
              ( Chance < 0.0005 -> Share = "<0.1%" ; percent(1, Chance, Share) ),
              format(string(Part), "~w ~w", [Move, Share])
            ),
            Parts),
    atomic_list_concat(Parts, ', ', Text).

judged_row(Judged, [Label, Move, Share, Remark]) :-
    _{ply:Ply, player:Player, move:Move, chance:Chance, cost:Cost} :< Judged,
    format(string(Label), "~t~d.~4| ~w", [Ply, Player]),
    ( Chance == null -> Share = "" ; percent(1, Chance, Share) ),
    (   Judged.verdict \== null
    ->  (   Judged.scores == null
        ->  percent(2, Cost, Percent), string_concat("lowered the odds by ", Percent, Loss)
        ;   points_text(Cost, Points), format(string(Loss), "lost ~w of the lead", [Points])
        ),
        (   Judged.guess == true
        ->  format(string(Remark), "not judged: it may have ~w", [Loss])
        ;   format(string(Remark), "?? ~w; better ~w", [Loss, Judged.better])
        )
    ;   Judged.guess == true
    ->  Remark = "not judged"
    ;   Remark = ""
    ).

%!  write_strategy(+Format:oneof([text,csv]), :Rows, +Out:stream) is det.
%
%   call(Rows, Row) gives each strategy_row/4.

write_strategy(text, Rows, Out) :-
    forall(call(Rows, Row),
           ( _{player:Player, view:View, history:Past, enough:Enough, mix:Mix} :< Row,
             ( Enough == true -> Known = View ; atomic_list_concat(Past, ' > ', Known) ),
             mix_text(Mix, Text),
             format(Out, "~w sees ~w:~t~36| ~w~n", [Player, Known, Text])
           )).
write_strategy(csv, Rows, Out) :-
    Columns = [player, view, history, move, chance],
    csv_text(Columns, [], Header),
    write(Out, Header),
    string_length(Header, Length),
    forall(call(Rows, Row),
           ( atomic_list_concat(Row.history, ' > ', Past),
             findall(Line, ( member(Move, Row.mix), Line = Row.put(Move).put(history, Past) ),
                     Lines),
             csv_text(Columns, Lines, Text),
             sub_string(Text, Length, _, 0, Body),
             write(Out, Body)
           )).
