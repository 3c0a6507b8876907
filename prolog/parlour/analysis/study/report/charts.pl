:- module(study_charts,
          [ chart_sections/2,           % +Study, -Html
            remark/2                    % +Row, -Html
          ]).
:- use_module(library(apply), [include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).
:- use_module('../figures', [figure/3, interval/3]).
:- use_module('../outline', [has_figure/2, is_chosen/2, setting/3, slice/4]).
:- use_module('../ranking', [fairest_first/2]).
:- use_module('../wording', [held_text/4, is_share/2, row_label/3, side_text/2, text/3]).
:- use_module(axes, [axis/4]).
:- use_module(plots,
              [bar_plot/5, heat_map/5, legend/2, line_plot/6, name_style/3, series_number/3]).

/** <module> Which charts a study gets

A panel shows the rows that differ in one setting. It is lines(Caption, Title, Points) if the values
are numbers, and otherwise bars(Caption, Rows). A small study has a panel for each combination of
its other settings. A larger one has a panel for each setting, which goes through the best row.
*/

most_panels(4).
most_bars(12).

%!  chart_sections(+Study:dict, -Html:list) is det.

chart_sections(Study, Sections) :-
    (   Study.alike == []
    ->  Sections = []
    ;   panels(Study, Panels),
        findall(Section, section(Study, Panels, Section), Sections)
    ).

panels(Study, Panels) :-
    most_panels(Most),
    Over is Most + 1,
    (   by_size(Study, [Main-_|_]),
        findall(Row,
                limit(Over, distinct(Held, ( member(Row, Study.alike),
                                          held_text(Study, [Main], Row, Held) ))),
                Firsts),
        length(Firsts, Count),
        Count =< Most
    ->  findall(Held-Main-Row, ( member(Row, Firsts), held_values(Main, Row, Held) ), Keyed),
        keysort(Keyed, Sorted),
        findall(Panel, ( member(_-Row, Sorted), panel(Study, Main, Row, Panel) ), Panels)
    ;   Study.varied = [_|_]
    ->  findall(Panel, ( member(Name-_, Study.varied), panel(Study, Name, Study.best, Panel) ),
                Panels)
    ;   findall(""-Row, member(Row, Study.alike), Bars),
        Panels = [bars("", Bars)]
    ).

held_values(Main, Row, Held) :-
    findall(Name-Value, ( setting(Name, Row, Value), Name \== Main ), Pairs),
    msort(Pairs, Held).

% The varied settings: numbers first, and then those with the most values.
by_size(Study, Settings) :-
    findall(Kind-Size-(Name-Values),
            ( member(Name-Values, Study.varied),
              length(Values, Count),
              Size is -Count,
              ( Count > 2, maplist(number, Values) -> Kind = 0 ; Kind = 1 )
            ),
            Keyed),
    keysort(Keyed, Sorted),
    findall(Setting, member(_-Setting, Sorted), Settings).

panel(Study, Name, Through, Panel) :-
    slice(Study, Name, Through, Rows),
    held_text(Study, [Name], Through, Held),
    ( Held == "" -> Caption = "" ; text("With ~w", [Held], Caption) ),
    findall(Value-Row, ( member(Row, Rows), setting(Name, Row, Value) ), Points),
    most_bars(Most),
    length(Rows, Count),
    (   forall(member(Value-_, Points), number(Value))
    ->  (   Count > 2
        ->  Panel = lines(Caption, Name, Points)
        ;   labelled(Name, Rows, Bars),
            Panel = bars(Caption, Bars)
        )
    ;   fairest_first(Rows, Ranked),
        findall(Row, limit(Most, member(Row, Ranked)), First),
        labelled(Name, First, Bars),
        (   Count =< Most
        ->  Panel = bars(Caption, Bars)
        ;   text("The first ~d of ~D in the table. ~w", [Most, Count, Caption], Longer),
            Panel = bars(Longer, Bars)
        )
    ).

labelled(Name, Rows, Bars) :-
    findall([Label|Remark]-Row,
            ( member(Row, Rows),
              setting(Name, Row, Value),
              text("~w=~w", [Name, Value], Label),
              remark(Row, Remark)
            ),
            Bars).

%!  remark(+Row:dict, -Html:list) is det.

remark(Row, Html) :-
    findall(small(Text), ( get_dict(remark, Row, Text), Text \== null ), Html).

section(Study, Panels, section([h2(Title), p(Text)|Chart])) :-
    topic(Study, Title, Text, Wanted, Zero),
    (   Wanted == gap
    ->  gap_chart(Study, Panels, Chart)
    ;   chart(Study, Panels, Wanted, Zero, Chart)
    ).

topic(Study, "Who wins", Text, Series, free) :-
    seat_series(Study, odds, wins, Wins),
    findall(line(Style, Label, odds/Key),
            ( member(Key-Style-Label, [draw-grey-Study.draw, endless-ink-"no end"]),
              Study.names \= [_],
              once(( member(Row, Study.alike), figure(odds/Key, Row, Chance), Chance >= 0.05 ))
            ),
            Others),
    append(Wins, Others, Series),
    Text = "The share of games that each side wins.".
topic(Study, "Scores", "The mean score of each side at the end of a game.", Series, free) :-
    seat_series(Study, scores, scores, Series).
topic(Study, "The gap", Text, gap, zero) :-
    Study.alike = [_, _|_],
    (   Study.names = [_]
    ->  Text = "How far the chance of winning is from that of not winning. At 0 the odds are even."
    ;   Text = "How far the best side is ahead of the worst. At 0 the game is fair."
    ).
topic(Study, "Length", Text, Series, zero) :-
    text("How many ~w a game takes.", [Study.turns], Text),
    Series = [ band(wide, "8 games in 10", turns/p10, turns/p90),
               band(narrow, "the middle half", turns/p25, turns/p75),
               line(accent, "mean", turns/mean), line(ink, "median", turns/p50)
             ].
topic(Study, "Skill and luck", Text, [line(accent, "skill", skill)], zero) :-
    has_figure(Study, skill),
    Text = "How far a good player outdoes one who moves at random. At 0% luck decides, and at \c
            100% the good player is always ahead.".

seat_series(Study, Measure, Verb, Series) :-
    findall(line(Style, Label, Measure/Name),
            ( member(Name, Study.names),
              name_style(Study, Name, Style),
              side_text(Name, Side),
              text("~w ~w", [Side, Verb], Label)
            ),
            Series).

% The panels of a chart share one axis, so that they can be compared by eye.
chart(Study, Panels, Wanted, Zero, [Legend, div(class(panels), Figures)|Note]) :-
    findall(Row, ( member(Panel, Panels), panel_row(Panel, Row) ), Rows),
    include(shown_in(Rows), Wanted, Series),
    findall(Number, ( member(One, Series), member(Row, Rows), series_number(One, Row, Number) ),
            [First|Others]),
    (   Zero == free, \+ memberchk(bars(_, _), Panels)
    ->  Numbers = [First|Others]
    ;   Numbers = [0, First|Others]
    ),
    unit(Series, Rows, Unit),
    axis(Numbers, Unit, round, Axis),
    findall(Figure, ( member(Panel, Panels), drawn(Study, Series, Axis, Panel, Figure) ), Figures),
    legend_of(Study, Series, Panels, Legend),
    (   member(line(_, _, Path), Series), member(Row, Rows), interval(Path, Row, _)
    ->  Note = [p(class(note), "A sampled figure is drawn with its 95% interval, and any point \c
                                for it is hollow.")]
    ;   Note = []
    ).

panel_row(lines(_, _, Points), Row) :- member(_-Row, Points).
panel_row(bars(_, Bars), Row) :- member(_-Row, Bars).

shown_in(Rows, Series) :-
    once(( member(Row, Rows), series_number(Series, Row, _) )).

unit(Series, Rows, Unit) :-
    (   member(line(_, _, Path), Series), member(Row, Rows), figure(Path, Row, _),
        is_share(Path, Row)
    ->  Unit = share
    ;   memberchk(line(_, _, turns/_), Series)
    ->  Unit = whole
    ;   Unit = plain
    ).

legend_of(Study, Series, Panels, Legend) :-
    (   memberchk(lines(_, _, _), Panels)
    ->  findall(chosen(Label), chosen_label(Study, Label), Chosen),
        append(Series, Chosen, Entries)
    ;   memberchk(band(_, _, _, _), Series)
    ->  Entries = Series
    ;   findall(bar(Style, Label), member(line(Style, Label, _), Series), Entries)
    ),
    legend(Entries, Legend).

chosen_label(Study, Label) :-
    is_chosen(Study, Study.best),
    row_label(Study, Study.best, Settings),
    text("fairest: ~w", [Settings], Label).

drawn(Study, Series, Axis, Panel, figure(Parts)) :-
    once(( panel_row(Panel, Row), member(One, Series), series_number(One, Row, _) )),
    (   Panel = lines(Caption, Title, Points)
    ->  line_plot(Study, Series, Axis, Title, Points, Plot)
    ;   Panel = bars(Caption, Bars),
        bar_plot(Study, Series, Axis, Bars, Plot)
    ),
    captioned(Caption, Plot, Parts).

captioned(Caption, Plot, Parts) :-
    ( Caption == "" -> Parts = [Plot] ; Parts = [figcaption(Caption), Plot] ).

gap_chart(Study, Panels, Chart) :-
    has_figure(Study, gap),
    Series = [line(accent, "gap", gap)],
    most_bars(Most),
    (   by_size(Study, [Down-Ys, Across-Xs|_]),
        append([Xs, Ys], Values),
        maplist(number, Values)
    ->  gap_map(Study, Across-Xs, Down-Ys, Chart)
    ;   \+ memberchk(lines(_, _, _), Panels),
        length(Study.alike, Count),
        Count > Most
    ->  findall(Rank-Row, nth1(Rank, Study.alike, Row), Points),
        text("~ws, fairest first", [Study.noun], Title),
        chart(Study, [lines("", Title, Points)], Series, zero, Chart)
    ;   chart(Study, Panels, Series, zero, Chart)
    ).

gap_map(Study, Across-Xs, Down-Ys, [Legend, figure(Parts), p(class(note), Note)]) :-
    held_text(Study, [Across, Down], Study.best, Held),
    findall(Row, ( member(Row, Study.alike), held_text(Study, [Across, Down], Row, Held) ), Rows),
    once(( member(Some, Rows), figure(gap, Some, _) )),
    heat_map(Study, Across-Xs, Down-Ys, Rows, Plot),
    ( Held == "" -> Caption = "" ; text("With ~w", [Held], Caption) ),
    captioned(Caption, Plot, Parts),
    findall(bar(Style, Label),
            ( distinct(Leader, ( member(Row, Rows), get_dict(favours, Row, Leader) )),
              (   Leader == null
              ->  Style-Label = grey-"nobody surely ahead"
              ;   name_style(Study, Leader, Style),
                  side_text(Leader, Side),
                  text("favours ~w", [Side], Label)
              )
            ),
            Entries),
    msort(Entries, Sorted),
    legend(Sorted, Legend),
    ( is_share(gap, Some) -> Unit = "percent" ; Unit = "points" ),
    maplist(length, [Xs, Ys, Rows], [Columns, Lines, Count]),
    ( Count < Columns * Lines -> Empty = " An empty cell has no figure." ; Empty = "" ),
    ( Study.sampled == false -> Rough = "" ; Rough = " The table has the intervals." ),
    text("The stronger the colour, the wider the gap, in ~w.~w~w", [Unit, Empty, Rough], Note).
