:- module(parlour_view,
          [ play_with_levels/4,         % :View, +Seats, +History, +Options
            choose_level/4,             % +Prompt, :Describe, +Names, -Name
            think/4,                    % +Level, +History, +Options, -Move
            say_undo/1,                 % +Event
            announce/2,                 % +Ending, +State
            value_text/2,               % +Fields, -Text
            points_text/2,              % +Points, -Text
            points_text/3,              % +Places, +Points, -Text
            rounded_text/3,             % +Places, +Points, -Text
            sure_places/2,              % +Solution, -Places
            outcomes/2,                 % +Dict, -Outcomes
            outcome_label/2,            % +Name, -Label
            show_wrapped/1,             % +Moves
            show_bound/1,               % +Result
            show_perft/1,               % +Result
            show_values/2,              % +Analysis, +Advice
            show_choice/1,              % +Choice
            show_caveat/1,              % +Answer
            show_judged/2,              % +Replay, +PliesPerNumber
            show_mistakes/2             % +Replay, +Advice
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../analysis/best', [level_move/4]).
:- use_module('../analysis/match', [default_max_plies/1]).
:- use_module('../core/io/output', [aside/1]).
:- use_module('../core/io/text', [counted/3]).
:- use_module('../core/runtime/progress', [with_progress/2]).
:- use_module(colour, [styled/3]).
:- use_module(play, [play_loop/4]).
:- use_module(prompt, [choose/3]).
:- use_module(report, [report/2]).
:- use_module(table, [percent/3, show_paragraph/2, show_table/2]).

/** <module> What the games with levels share at the terminal: their play, and analysis/ in words

Advice is a sentence on how to learn more than a search can prove, or "".
*/

:- meta_predicate play_with_levels(:, +, +, +), choose_level(+, 2, +, -).

%!  play_with_levels(:View, +Seats:list(pair), +History, +Options:list) is det.
%
%   play_loop/4, which gives up a game between computers when a match would.

play_with_levels(View, Seats, History, Options) :-
    default_max_plies(Limit),
    play_loop(View, Seats, History, [max_plies(Limit)|Options]).

%!  choose_level(+Prompt:text, :Describe, +Names:list(atom), -Name:atom) is det.

choose_level(Prompt, Describe, Names, Chosen) :-
    findall(Name-Label,
            ( member(Name, Names),
              ( call(Describe, Name, Text) -> true ; Text = "from your rule file" ),
              format(string(Label), "~w: ~w", [Name, Text])
            ),
            Choices),
    nl,
    choose(Prompt, Choices, Chosen).

%!  think(+Level, +History, +Options:list, -Move) is det.

think(Level, History, Options, Move) :-
    with_progress("Thinking", aside(level_move(Level, History, Options, Move))).

%!  say_undo(+Event) is semidet.

say_undo(taken_back(_)) :-
    format("Taken back.~n").
say_undo(nothing_to_undo) :-
    format("There is no move of yours to take back.~n").

%!  announce(+Ending:text, +State:dict) is det.
%
%   The end of a game in words, or under --json its last state.

announce(Ending, State) :-
    report(State, show_ending(Ending)).

show_ending(Ending, _) :-
    styled([bold], "~w", [Ending]),
    nl.

%!  value_text(+Fields:dict, -Text:text) is det.

value_text(Fields, Text) :-
    (   get_dict(odds, Fields, Odds), Odds \== null
    ->  outcomes(Odds, Outcomes),
        findall(Part,
                ( member(Name-Chance, Outcomes), percent(4, Chance, Percent),
                  named(Name, Percent, Part)
                ),
                Parts),
        atomic_list_concat(Parts, ', ', Text)
    ;   get_dict(scores, Fields, Scores), Scores \== null
    ->  findall(Part,
                ( dict_pairs(Scores, _, Pairs), member(Name-Points, Pairs),
                  points_text(Points, Shown), named(Name, Shown, Part)
                ),
                Parts),
        atomic_list_concat(Parts, ', ', Listed),
        (   Parts = [_, _|_], number(Fields.value)
        ->  signed_text(Fields.value, Aim),
            format(string(Text), "~w (~w)", [Aim, Listed])
        ;   Text = Listed
        )
    ;   number(Fields.value)
    ->  signed_text(Fields.value, Text)
    ;   Fields.plies == null
    ->  Text = Fields.value
    ;   format(string(Text), "~w in ~d", [Fields.value, Fields.plies])
    ).

% A name that is a number would run into its figure.
named(Name, Figure, Text) :-
    ( integer(Name) -> Format = "~w: ~w" ; Format = "~w ~w" ),
    format(string(Text), Format, [Name, Figure]).

signed_text(Points, Text) :-
    points_text(Points, Plain),
    ( Points > 0, Plain \== "0" -> string_concat("+", Plain, Text) ; Text = Plain ).

%!  points_text(+Points:number, -Text:string) is det.
%!  points_text(+Places:positive_integer, +Points:number, -Text:string) is det.
%
%   To at most so many places, by default four, and without the zeros that would end them. A float
%   gets no more digits than it holds, and a small one keeps its first few.

points_text(Points, Text) :-
    points_text(4, Points, Text).

points_text(Places, Points, Text) :-
    Size is abs(Points),
    (   integer(Points)
    ->  number_string(Points, Text)
    ;   Size < 1.0e-15
    ->  Text = "0"
    ;   ( Size >= 1.0e14 ; Size < 10.0 ** (1 - Places) )
    ->  format(string(Text), "~*g", [Places, Points])
    ;   Shown is min(Places, 14 - floor(log10(Size))),
        format(string(Fixed), "~*f", [Shown, Points]),
        without_last_zeros(Fixed, Text)
    ).

without_last_zeros(Fixed, Text) :-
    (   string_concat(Shorter, "0", Fixed) -> without_last_zeros(Shorter, Text)
    ;   string_concat(Whole, ".", Fixed) -> Text = Whole
    ;   Text = Fixed
    ).

%!  rounded_text(+Places:positive_integer, +Points:number, -Text:string) is det.
%
%   As points_text/3, but a figure that is too small for those places is 0.

rounded_text(Places, Points, Text) :-
    Rounded is round(Points * 10.0 ** Places) / 10.0 ** Places,
    points_text(Places, Rounded, Text).

%!  sure_places(+Solution:dict, -Places:positive_integer) is det.
%
%   How many decimals of its figures to show: nine, but for an equilibrium none past its bound.

sure_places(Solution, Places) :-
    (   get_dict(information_sets, Solution, _)
    ->  Places is max(2, min(9, -floor(log10(Solution.bound + 1.0e-300))))
    ;   Places = 9
    ).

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

%!  show_bound(+Result:dict) is det.
%
%   Odds are always right to 1e-9, but the error of scores grows with the largest of them.

show_bound(Result) :-
    Bound = Result.bound,
    forall(( Bound \== null, Bound > 1.0e-9 ),
           format("No score is out by more than ~1e.~n", [1.05 * Bound])).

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
        format("The game is not solved."),
        forall(Depth > 0, format(" A search proved what it could within ~w.", [Plies])),
        nl,
        show_advice(Advice)
    ;   true
    ),
    forall(once(( member([_, _, Bare], Rows), memberchk(Bare, ["win", "loss"]) )),
           format("A win or a loss without a number is proved, but its length is not known.~n")).

show_advice(Advice) :-
    forall(Advice \== "", format("~w~n", [Advice])).

%!  show_choice(+Choice:dict) is det.

show_choice(Choice) :-
    (   Choice.level == "perfect"
    ->  value_text(Choice, Detail)
    ;   _{depth:Depth} :< Choice
    ->  counted(Depth, ply/plies, Plies),
        format(string(Detail), "~w, ~w deep", [Choice.level, Plies])
    ;   _{playouts:Playouts} :< Choice, Playouts > 0
    ->  (   _{share:Share} :< Choice
        ->  format(string(Worth), "~2f out of 1", [Share])
        ;   points_text(2, Choice.score, Points),
            string_concat(Points, " in points", Worth)
        ),
        counted(Playouts, game, Games),
        format(string(Detail), "~w rates it ~w, from ~w", [Choice.level, Worth, Games])
    ;   Detail = Choice.level
    ),
    format("~w (~w)~n", [Choice.move, Detail]),
    show_caveat(Choice).

%!  show_caveat(+Answer:dict) is det.

show_caveat(Answer) :-
    forall(Answer.caveat \== null, show_paragraph(Answer.caveat, 0)).

%!  show_judged(+Replay:dict, +PliesPerNumber:positive_integer) is det.
%!  show_mistakes(+Replay:dict, +Advice:string) is det.
%
%   The moves, numbered as the game's records number them; and the headline.

show_judged(Replay, PliesPerNumber) :-
    maplist(judged_row(PliesPerNumber, Replay.source), Replay.moves, Rows),
    ( Rows == [] -> true ; show_table([left, left, left, left], Rows) ).

judged_row(PliesPerNumber, Source, Judged, [Label, Move, Value, Remark]) :-
    _{ply:Ply, player:Player, move:Move, verdict:Verdict, best:Best} :< Judged,
    Number is (Ply - 1) // PliesPerNumber + 1,
    format(string(Label), "~t~d.~4| ~w", [Number, Player]),
    value_text(Judged, Text),
    format(string(Value), "~w~t~12|", [Text]),
    (   Judged.judged == false
    ->  doubt_text(Judged, Remark)
    ;   Verdict == null
    ->  Remark = ""
    ;   number(Judged.value)
    ->  points_text(Judged.cost, Lost),
        ( Source == "search" -> Least = "at least " ; Least = "" ),
        ( Lost == "1" -> Unit = point ; Unit = points ),
        format(string(Remark), "?? lost ~w~w ~w; better ~w", [Least, Lost, Unit, Best.move])
    ;   get_dict(cost, Judged, Cost), Cost \== null
    ->  percent(2, Cost, Percent),
        format(string(Remark), "?? ~w by ~w; better ~w", [Verdict, Percent, Best.move])
    ;   value_text(Best, Worth),
        format(string(Remark), "?? ~w; better ~w (~w)", [Verdict, Best.move, Worth])
    ).

doubt_text(Judged, Text) :-
    _{doubt:Doubt, best:Best} :< Judged,
    (   Doubt == null
    ->  Text = "not judged"
    ;   Best == null
    ->  format(string(Text), "not judged: it ~w", [Doubt])
    ;   value_text(Best, Worth),
        format(string(Text), "not judged: it ~w, as ~w is a ~w", [Doubt, Best.move, Worth])
    ).

show_mistakes(Replay, Advice) :-
    format("~w~n", [Replay.headline]),
    forall(Replay.unjudged > 0, ( format("The game is not solved.~n"), show_advice(Advice) )).
