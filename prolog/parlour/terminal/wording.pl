:- module(parlour_wording,
          [ value_text/2,               % +Fields, -Text
            percent/3,                  % +Places, +Share, -Text
            outcomes/2,                 % +Dict, -Outcomes
            outcome_label/2,            % +Name, -Label
            show_wrapped/1,             % +Moves
            show_perft/1,               % +Result
            show_values/2,              % +Analysis, +Advice
            show_choice/1,              % +Choice
            show_judged/2,              % +Replay, +PliesPerNumber
            show_mistakes/2,            % +Replay, +Advice
            show_match/1,               % +Result
            show_comparison/3           % +Columns, +Figures, :Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../core/io/text', [counted/3]).
:- use_module(table, [show_columns/2, show_table/2]).

/** <module> The answers of analysis/ in words, for any game

Advice is a sentence on how to learn more than a search can prove, or "".
*/

:- meta_predicate show_comparison(+, +, 3).

%!  value_text(+Fields:dict, -Text:text) is det.

value_text(Fields, Text) :-
    (   get_dict(odds, Fields, Odds), Odds \== null
    ->  outcomes(Odds, Outcomes),
        findall(Part,
                ( member(Name-Chance, Outcomes), percent(4, Chance, Percent),
                  format(string(Part), "~w ~w", [Name, Percent])
                ),
                Parts),
        atomic_list_concat(Parts, ', ', Text)
    ;   Fields.plies == null
    ->  Text = Fields.value
    ;   format(string(Text), "~w in ~d", [Fields.value, Fields.plies])
    ).

%!  percent(+Places:nonneg, +Share, -Text:string) is det.

percent(Places, Share, Text) :-
    Hundredths is 100.0 * Share,
    format(string(Text), "~*f%", [Places, Hundredths]).

%!  outcomes(+Dict:dict, -Outcomes:list(pair)) is det.
%!  outcome_label(+Name, -Label:string) is det.
%
%   The winners come first. A draw and play without end are left out where they cannot happen.

outcomes(Dict, Outcomes) :-
    dict_pairs(Dict, _, Pairs),
    findall(Name-Figure,
            (   member(Name-Figure, Pairs), \+ memberchk(Name, [draw, endless])
            ;   member(Name, [draw, endless]), memberchk(Name-Figure, Pairs), Figure > 0
            ),
            Outcomes).

outcome_label(draw, "a draw") :- !.
outcome_label(endless, "no end") :- !.
outcome_label(Name, Label) :- format(string(Label), "~w wins", [Name]).

%!  show_wrapped(+Moves:list(text)) is det.

show_wrapped(Moves) :-
    length(Row, 14),
    ( append(Row, Rest, Moves) -> Shown = Row ; Shown = Moves, Rest = [] ),
    atomic_list_concat(Shown, ' ', Text),
    format("  ~w~n", [Text]),
    ( Rest == [] -> true ; show_wrapped(Rest) ).

%!  show_perft(+Result:dict) is det.

show_perft(_{nodes:Nodes, plies:Plies}) :-
    counted(Nodes, sequence, Sequences),
    counted(Plies, move, Moves),
    format("~w of ~w~n", [Sequences, Moves]).

%!  show_values(+Analysis:dict, +Advice:string) is det.
%
%   Each move with its value, and the line of best play.

show_values(Analysis, Advice) :-
    _{moves:Moves, line:Line, depth:Depth} :< Analysis,
    findall(["", Move, Text],
            ( member(Fields, Moves), get_dict(move, Fields, Move), value_text(Fields, Text) ),
            Rows),
    show_table([left, left, left], Rows),
    forall(Line = [_, _|_], ( format("Best play:~n"), show_wrapped(Line) )),
    (   memberchk([_, _, "unknown"], Rows)
    ->  counted(Depth, ply/plies, Plies),
        format("The game is not solved. A search proved what it could within ~w.~n", [Plies]),
        show_advice(Advice)
    ;   true
    ).

show_advice(Advice) :-
    forall(Advice \== "", format("~w~n", [Advice])).

%!  show_choice(+Choice:dict) is det.

show_choice(Choice) :-
    (   Choice.level == "perfect"
    ->  value_text(Choice, Detail)
    ;   _{depth:Depth} :< Choice
    ->  counted(Depth, ply/plies, Plies),
        format(string(Detail), "~w, ~w deep", [Choice.level, Plies])
    ;   _{playouts:Playouts, share:Share} :< Choice, Playouts > 0
    ->  percent(0, Share, Percent),
        counted(Playouts, game, Games),
        format(string(Detail), "~w scores it ~w after ~w", [Choice.level, Percent, Games])
    ;   Detail = Choice.level
    ),
    format("~w (~w)~n", [Choice.move, Detail]).

%!  show_judged(+Replay:dict, +PliesPerNumber:positive_integer) is det.
%!  show_mistakes(+Replay:dict, +Advice:string) is det.
%
%   The moves, numbered as the game's records number them; and the count of mistakes.

show_judged(Replay, PliesPerNumber) :-
    maplist(judged_row(PliesPerNumber), Replay.moves, Rows),
    ( Rows == [] -> true ; show_table([left, left, left, left], Rows) ).

judged_row(PliesPerNumber, Judged, [Label, Move, Value, Remark]) :-
    _{ply:Ply, player:Player, move:Move, verdict:Verdict, best:Best} :< Judged,
    Number is (Ply - 1) // PliesPerNumber + 1,
    format(string(Label), "~t~d.~4| ~w", [Number, Player]),
    value_text(Judged, Text),
    format(string(Value), "~w~t~12|", [Text]),
    (   Verdict == null
    ->  Remark = ""
    ;   get_dict(cost, Judged, Cost), Cost \== null
    ->  percent(2, Cost, Percent),
        format(string(Remark), "?? ~w by ~w; better ~w", [Verdict, Percent, Best.move])
    ;   value_text(Best, Worth),
        format(string(Remark), "?? ~w; better ~w (~w)", [Verdict, Best.move, Worth])
    ).

show_mistakes(Replay, Advice) :-
    counted(Replay.mistakes, mistake, Mistakes),
    (   Replay.moves == []
    ->  format("There are no moves to judge.~n")
    ;   Replay.source == "search"
    ->  format("~w that a search could prove. The game is not solved.~n", [Mistakes]),
        show_advice(Advice)
    ;   format("~w.~n", [Mistakes])
    ).

%!  show_match(+Result:dict) is det.

show_match(Result) :-
    outcomes(Result.results, Outcomes),
    maplist(result_row(Result), Outcomes, Rows),
    show_table([left, right, right], Rows),
    counted(Result.games, game, Games),
    (   Result.mean_plies == null
    ->  format("~w.~n", [Games])
    ;   format("~w, of ~1f plies on average.~n", [Games, Result.mean_plies])
    ).

result_row(Result, Name-Count, [Label, Number, Percent]) :-
    (   get_dict(Name, Result.players, Level)
    ->  format(string(Label), "~w (~w) wins", [Name, Level])
    ;   outcome_label(Name, Label)
    ),
    format(string(Number), "~D", [Count]),
    percent(2, Count / Result.games, Percent).

%!  show_comparison(+Columns:list(dict), +Figures:list(pair), :Text) is det.
%
%   A row for each Label-Figure, whose cells come from call(Text, Figure, Column, Cell).

show_comparison(Columns, Figures, Text) :-
    findall([Label|Cells],
            ( member(Label-Figure, Figures), maplist(call(Text, Figure), Columns, Cells) ),
            Rows),
    show_columns(Columns, Rows).
