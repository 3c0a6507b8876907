:- module(study_columns,
          [ figure_columns/2,           % +Study, -Columns
            cell_text/4,                % +Study, +Row, +Column, -Text
            study_csv/2                 % +Rows, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../../core/io/csv', [csv_heading/2, csv_text/3, interval_column/3]).
:- use_module('../../core/io/json', [field_at/3]).
:- use_module(outline, [has_figure/2, outline/3, setting/3]).
:- use_module(wording, [figure_text/4, text/3]).

/** <module> The columns of a study's table, for the terminal, the report and a spreadsheet
*/

%!  figure_columns(+Study:dict, -Columns:list) is det.
%
%   Each is column(Path, Upper, Lower), with the two lines of its heading. A column in which no row
%   has a figure is left out.

figure_columns(Study, Columns) :-
    findall(column(Path, Upper, Lower),
            ( column(Study, Path, Upper, Lower),
              ( Path = From-_ -> has_figure(Study, From) ; has_figure(Study, Path) )
            ),
            Columns).

column(_, gap, '', gap).
column(Study, odds/Name, Name, wins) :- member(Name, Study.names).
column(Study, odds/draw, Upper, Lower) :-
    ( Study.names = [_] -> Upper-Lower = no-win ; Upper-Lower = ''-Study.draw ).
column(_, odds/endless, no, end).
column(Study, scores/Name, Name, scores) :- member(Name, Study.names).
column(Study, ahead/Name, Name, ahead) :- Study.names = [_, _|_], member(Name, Study.names).
column(Study, ahead/draw, '', draw) :- Study.names = [_, _|_].
column(_, ahead/endless, no, end).
column(Study, turns/mean, mean, Turns) :- Turns = Study.turns.
column(Study, turns/p50, median, Turns) :- Turns = Study.turns.
column(_, turns/p10-turns/p90, '8 in 10', take).
column(Study, plies/mean, mean, plies) :- \+ has_figure(Study, turns/mean).
column(_, choices, '', choices).
column(_, options, moves, 'to pick').
column(_, skill, '', skill).
column(Study, Path, Upper, Lower) :- member(column(Path, Upper, Lower), Study.columns).

%!  cell_text(+Study:dict, +Row:dict, +Column, -Text:string) is det.

cell_text(Study, Row, column(Path, _, _), Text) :-
    (   Path = From-To,
        figure_text(Study, From, Row, Low),
        figure_text(Study, To, Row, High)
    ->  ( Low == High -> Text = Low ; text("~w-~w", [Low, High], Text) )
    ;   Path \= _-_,
        figure_text(Study, Path, Row, Text)
    ->  true
    ;   Text = "-"
    ).

%!  study_csv(+Rows:list(dict), -Text:string) is det.
%
%   The settings, and then each field of the rows. A sampled figure is followed by the ends of its
%   interval.

study_csv(Rows, Text) :-
    outline(_{}, Rows, Study),
    findall(Column,
            ( csv_field(Study, Path), ( Column = Path ; interval_column(Rows, Path, Column) ) ),
            Figures),
    maplist(csv_heading, Figures, Taken),
    append(Study.varied, Study.fixed, Settings),
    findall(Heading=settings/Name,
            ( member(Name-_, Settings),
              ( memberchk(Name, Taken) -> Heading = settings/Name ; Heading = Name )
            ),
            Named),
    append(Named, Figures, Columns),
    maplist(with_flat_settings, Rows, Flat),
    csv_text(Columns, Flat, Text).

csv_field(Study, Path) :-
    (   member(Path, [exact, gap, favours])
    ;   member(Field-More, [odds-[draw, endless], scores-[], ahead-[draw, endless]]),
        append(Study.names, More, Keys),
        member(Key, Keys),
        Path = Field/Key,
        once(( member(Row, Study.sound), field_at(Path, Row, _) ))
    ;   member(Field, [turns, plies]),
        member(Key, [mean, p10, p25, p50, p75, p90]),
        Path = Field/Key
    ;   member(Path, [choices, options, skill, skill_of, states, games, play, turn_is, fault])
    ;   Path = bound,
        has_figure(Study, bound)
    ).

with_flat_settings(Row, Flat) :-
    findall(Name-Cell,
            ( setting(Name, Row, Value),
              ( ( integer(Value) ; float(Value) ) -> Cell = Value ; text("~w", [Value], Cell) )
            ),
            Pairs),
    dict_pairs(Settings, _, Pairs),
    put_dict(settings, Row, Settings, Flat).
