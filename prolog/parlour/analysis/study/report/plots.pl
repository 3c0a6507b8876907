:- module(study_plots,
          [ line_plot/6,                % +Study, +Series, +Axis, +Title, +Points, -Html
            bar_plot/5,                 % +Study, +Series, +Axis, +Rows, -Html
            heat_map/5,                 % +Study, +Across, +Down, +Rows, -Html
            series_number/3,            % +Series, +Row, -Number
            name_style/3,               % +Study, +Name, -Style
            legend/2                    % +Entries, -Html
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, reverse/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../figures', [figure/3, interval/3]).
:- use_module('../outline', [is_chosen/2, setting/3]).
:- use_module('../wording', [figure_text/4, number_text/5, row_label/3, text/3]).
:- use_module(axes, [axis/4, axis_place/3, axis_tick/3, length_text/2]).

/** <module> Charts in SVG, as terms of html//1

Places are percentages of the chart, and no chart is scaled as a whole. So one drawing fits any
width without a script, and its text keeps its size.

A series is line(Style, Label, Path), or band(Style, Label, From, To) for the span between two
figures. A style is a class of style.css.
*/

% With more points than this, markers would hide the line.
most_markers(41).

%!  series_number(+Series, +Row:dict, -Number:number) is nondet.
%
%   The numbers that an axis must hold to show Series for Row.

series_number(line(_, _, Path), Row, Number) :-
    ( figure(Path, Row, Number) ; interval(Path, Row, Ends), member(Number, Ends) ).
series_number(band(_, _, From, To), Row, Number) :-
    member(Path, [From, To]),
    figure(Path, Row, Number).

%!  name_style(+Study:dict, +Name, -Style:atom) is det.

name_style(Study, Name, Style) :-
    (   atom_string(Name, Text), nth0(Place, Study.names, Known), atom_string(Known, Text)
    ->  Colour is Place mod 6,
        atom_concat(s, Colour, Style)
    ;   Style = grey
    ).

%!  legend(+Entries:list(compound), -Html) is det.
%
%   An entry is a series, or `chosen(Label)`.

legend(Entries, ul(class(legend), Items)) :-
    maplist(legend_item, Entries, Items).

legend_item(Entry, li([svg([width(26), height(12), 'aria-hidden'(true)], Sample), Label])) :-
    sample(Entry, Label, Sample).

sample(line(Style, Label, _), Label,
       line([class([curve, Style]), x1(0), x2(26), y1(6), y2(6)], [])).
sample(band(Style, Label, _, _), Label, rect([class([band, Style]), width(26), height(12)], [])).
sample(bar(Style, Label), Label, rect([class([bar, Style]), width(26), height(12)], [])).
sample(chosen(Label), Label, line([class(chosen), x1(13), x2(13), y1(0), y2(12)], [])).

%!  line_plot(+Study:dict, +Series:list, +Axis, +Title:text, +Points:list(pair), -Html) is det.
%
%   Points has X-Row in ascending order, and Title says what X is.

line_plot(Study, Series, Up, Title, Points, div(class(plot), [Svg, p(class(axis), Title)])) :-
    pairs_keys(Points, Xs),
    ( maplist(integer, Xs) -> Unit = whole ; Unit = plain ),
    axis(Xs, Unit, tight, Across),
    findall(X-Row, ( member(Value-Row, Points), axis_place(Across, Value, X) ), Placed),
    length(Points, Count),
    most_markers(Most),
    ( Count =< Most -> Detail = markers ; Detail = bands ),
    findall(Part, frame(Study, Across, Up, Placed, Part), Frame),
    findall(Part, ( member(One, Series), shape(One, Detail, Up, Placed, Part) ), Shapes),
    findall(Part,
            ( Detail == markers, member(One, Series), member(Point, Placed),
              marker(One, Up, Point, Part)
            ),
            Markers),
    Stretched = svg([viewBox('0 0 100 100'), preserveAspectRatio(none)], Shapes),
    append([Frame, [Stretched], Markers], Parts),
    picture(Series, Title, 200, Parts, Svg).

picture(Series, Title, Height, Parts, Svg) :-
    findall(Label, ( member(One, Series), arg(2, One, Label) ), Labels),
    atomic_list_concat(Labels, ', ', Listed),
    text("~w, by ~w", [Listed, Title], Summary),
    Svg = svg([width('100%'), height(Height), role(img), 'aria-label'(Summary)], Parts).

frame(_, _, Up, _, Part) :-
    axis_tick(Up, Number, Label),
    height(Up, Number, Y),
    (   Part = line([class(grid), x1(0), x2('100%'), y1(Y), y2(Y)], [])
    ;   Part = text([class(left), x(-8), y(Y)], Label)
    ).
frame(_, Across, _, _, text([class(under), x(X), y('100%'), dy(18)], Label)) :-
    axis_tick(Across, Number, Label),
    distance(Across, Number, X).
frame(Study, _, _, Placed, line([class(chosen), x1(X), x2(X), y1(0), y2('100%')], [])) :-
    member(Place-Row, Placed),
    is_chosen(Study, Row),
    length_text(Place, X).

distance(Axis, Number, Text) :-
    axis_place(Axis, Number, Place),
    length_text(Place, Text).

height(Axis, Number, Text) :-
    axis_place(Axis, Number, Place),
    length_text(100 - Place, Text).

shape(band(Style, _, From, To), _, Up, Placed, Polygon) :-
    findall(X-Low-High,
            ( member(X-Row, Placed), figure(From, Row, Low), figure(To, Row, High) ),
            Spans),
    polygon([band, Style], Up, Spans, Polygon).
shape(line(Style, _, Path), bands, Up, Placed, Polygon) :-
    once(( member(_-Sampled, Placed), interval(Path, Sampled, _) )),
    findall(X-Low-High,
            ( member(X-Row, Placed),
              ( interval(Path, Row, [Low, High]) -> true ; figure(Path, Row, Low), High = Low )
            ),
            Spans),
    polygon([band, Style], Up, Spans, Polygon).
shape(line(Style, _, Path), _, Up, Placed, polyline([class([curve, Style]), points(Text)], [])) :-
    findall(X-Number, ( member(X-Row, Placed), figure(Path, Row, Number) ), Corners),
    corners_text(Up, Corners, Text).

polygon(Classes, Up, Spans, polygon([class(Classes), points(Text)], [])) :-
    findall(X-Low, member(X-Low-_, Spans), Lower),
    findall(X-High, member(X-_-High, Spans), Upper),
    reverse(Upper, Back),
    append(Lower, Back, Corners),
    corners_text(Up, Corners, Text).

corners_text(Up, Corners, Text) :-
    findall(Pair,
            ( member(X-Number, Corners),
              axis_place(Up, Number, Place),
              Y is max(0.0, 100 - Place),
              text("~2f,~2f", [X, Y], Pair)
            ),
            Pairs),
    atomic_list_concat(Pairs, ' ', Text).

marker(line(Style, _, Path), Up, Place-Row, Part) :-
    figure(Path, Row, Number),
    length_text(Place, X),
    (   interval(Path, Row, Ends),
        maplist(height(Up), Ends, [Low, High]),
        Part = line([class([whisker, Style]), x1(X), x2(X), y1(Low), y2(High)], [])
    ;   height(Up, Number, Y),
        ( interval(Path, Row, _) -> Kind = ring ; Kind = bar ),
        Part = circle([class([Kind, Style]), cx(X), cy(Y), r(3)], [])
    ).

%!  bar_plot(+Study:dict, +Series:list, +Axis, +Rows:list(pair), -Html) is det.
%
%   A strip for each Label-Row. It has a bar for each series, or if there are bands, a box with a
%   stroke for each line.

bar_plot(Study, Series, Axis, Rows, div(class(bars), Cells)) :-
    findall(Cell,
            (   member(Label-Row, Rows),
                ( Cell = div(class(label), Label) ; strip(Study, Series, Axis, Row, Cell) )
            ;   Cell = div([])
            ;   findall(text([class(under), x(X), y(14)], Label),
                        ( axis_tick(Axis, Number, Label), distance(Axis, Number, X) ),
                        Ticks),
                Cell = svg([width('100%'), height(20), 'aria-hidden'(true)], Ticks)
            ),
            Cells).

strip(Study, Series, Axis, Row, Svg) :-
    (   memberchk(band(_, _, _, _), Series)
    ->  Height = 34,
        findall(Part, ( member(One, Series), box(One, Axis, Row, Part) ), Parts)
    ;   length(Series, Count),
        Height is max(34, 14 * Count + 12),
        findall(Part,
                ( nth0(Place, Series, One),
                  Y is (Height - 14 * Count) // 2 + 14 * Place + 7,
                  bar(Study, One, Axis, Row, Y, Part)
                ),
                Parts)
    ),
    findall(line([class(grid), x1(X), x2(X), y1(0), y2('100%')], []),
            ( axis_tick(Axis, Number, _), distance(Axis, Number, X) ),
            All, Parts),
    row_label(Study, Row, Title),
    picture(Series, Title, Height, All, Svg).

box(band(Style, _, From, To), Axis, Row, rect([class([band, Style]), y(8), height(18)|Span], [])) :-
    figure(From, Row, Low),
    figure(To, Row, High),
    span(Axis, Low, High, Span).
box(line(Style, _, Path), Axis, Row, Part) :-
    figure(Path, Row, Number),
    distance(Axis, Number, X),
    (   Part = line([class([curve, Style]), x1(X), x2(X), y1(4), y2(30)], [])
    ;   whisker(Path, Axis, Row, 17, Part)
    ).

bar(Study, line(Style, Label, Path), Axis, Row, Y, Part) :-
    figure(Path, Row, Number),
    (   Low is min(0, Number),
        High is max(0, Number),
        span(Axis, Low, High, Span),
        Top is Y - 6,
        Part = rect([class([bar, Style]), y(Top), height(12)|Span], [])
    ;   whisker(Path, Axis, Row, Y, Part)
    ;   aggregate_all(max(End), ( End = 0 ; series_number(line(Style, Label, Path), Row, End) ),
                      Right),
        distance(Axis, Right, X),
        figure_text(Study, Path, Row, Text),
        Part = text([class(right), x(X), dx(5), y(Y)], Text)
    ).

whisker(Path, Axis, Row, Y, line([class([whisker, ink]), x1(From), x2(To), y1(Y), y2(Y)], [])) :-
    interval(Path, Row, Ends),
    maplist(distance(Axis), Ends, [From, To]).

span(Axis, Low, High, [x(X), width(Width)]) :-
    maplist(axis_place(Axis), [Low, High], [From, To]),
    length_text(From, X),
    length_text(max(0.4, To - From), Width).

%!  heat_map(+Study:dict, +Across:pair, +Down:pair, +Rows:list(dict), -Html) is det.
%
%   The gap over two settings, each given as Name-Values. A cell has the colour of the name that it
%   favours, and is darker for a wider gap.

heat_map(Study, Across-Xs, Down-Ys, Rows, div(class(plot), [Above, Svg, p(class(axis), Across)])) :-
    Above = p(class([axis, side]), Down),
    maplist(length, [Xs, Ys], [Columns, Lines]),
    Height is min(520, 30 * Lines),
    aggregate_all(max(Gap), ( member(Row, Rows), figure(gap, Row, Gap) ), Widest),
    ( Columns > 5 -> Classes = [within, roomy] ; Classes = [within] ),
    ( Columns =< 14, Height >= 18 * Lines -> Numbers = [number(Classes)] ; Numbers = [] ),
    Layers = [colour(Widest), outline|Numbers],
    findall(Part,
            (   member(Layer, Layers),
                member(Row, Rows),
                figure(gap, Row, Gap),
                maplist(cell_span(Row), [Across-Xs, Down-Ys], [X, Y]),
                heat_cell(Layer, Study, Row-Gap, X, Y, Part)
            ;   spaced(Xs, 6, X, Label),
                Part = text([class(under), x(X), y('100%'), dy(18)], Label)
            ;   spaced(Ys, 26, Y, Label),
                Part = text([class(left), x(-8), y(Y)], Label)
            ),
            Parts),
    text("~w and ~w", [Across, Down], Title),
    picture([line(_, gap, _)], Title, Height, Parts, Svg).

cell_span(Row, Name-Values, From-To) :-
    setting(Name, Row, Value),
    once(nth0(Place, Values, Value)),
    length(Values, Count),
    From is 100 * Place / Count,
    To is 100 * (Place + 1) / Count.

heat_cell(colour(Widest), Study, Row-Gap, X, Y, rect([class(Classes), Opacity|Edges], [])) :-
    get_dict(favours, Row, Leader),
    ( Leader == null -> Style = grey ; name_style(Study, Leader, Style) ),
    Classes = [bar, cell, Style],
    text("~2f", [0.04 + 0.56 * Gap / max(Widest, 1.0e-9)], Depth),
    Opacity = 'fill-opacity'(Depth),
    edges(X, Y, Edges).
heat_cell(outline, Study, Row-_, X, Y, rect([class(best)|Edges], [])) :-
    is_chosen(Study, Row),
    edges(X, Y, Edges).
heat_cell(number(Classes), Study, Row-Gap, Left-Right, Top-Bottom, Label) :-
    maplist(length_text, [(Left + Right) / 2, (Top + Bottom) / 2], [X, Y]),
    number_text(Study, gap, Row, Gap, Text),
    Label = text([class(Classes), x(X), y(Y)], Text).

edges(Left-Right, Top-Bottom, [x(X), y(Y), width(Width), height(Height)]) :-
    maplist(length_text, [Left, Top, Right - Left, Bottom - Top], [X, Y, Width, Height]).

% Labels for at most so many of Values, each at the middle of its cell.
spaced(Values, Most, Place, Label) :-
    length(Values, Count),
    Every is (Count + Most - 1) // Most,
    nth0(Index, Values, Value),
    Index mod Every =:= 0,
    length_text(100 * (Index + 0.5) / Count, Place),
    text("~w", [Value], Label).
