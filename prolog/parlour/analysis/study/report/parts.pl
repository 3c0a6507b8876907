:- module(study_parts,
          [ report_parts/2              % +Study, -Parts
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2]).
:- use_module('../../../core/io/text', [counted/3, listed/3]).
:- use_module('../columns', [cell_text/4, figure_columns/2]).
:- use_module('../figures', [figure/3, sampled/1, sound/1]).
:- use_module('../findings', [findings/2]).
:- use_module('../outline', [is_chosen/2, setting/3]).
:- use_module('../wording', [fault_text/2, interval_text/4, settings_text/2, text/3]).
:- use_module(charts, [chart_sections/2, remark/2]).
:- use_module(method, [method/2]).

/** <module> The parts of a study's report, which its file and the Study tab both show
*/

%!  report_parts(+Study:dict, -Parts:dict) is det.
%
%   Parts has the `summary` as text, and the `findings`, `charts`, `method` and `table` as terms of
%   html//1. A row that has `set`, its settings as text, gets a link by which to play it.

report_parts(Study, _{ summary:Summary, charts:div(Charts), table:Table,
                       findings:section(class(findings), [h2("Findings"), Found]),
                       method:section([h2("Method"), Method])
                     }) :-
    summary(Study, Summary),
    findings(Study, Usual),
    append(Study.findings, Usual, Findings),
    definitions(Findings, Found),
    chart_sections(Study, Charts),
    table(Study, Table),
    method(Study, Entries),
    definitions(Entries, Method).

summary(Study, Text) :-
    append(Study.sound, Study.faulty, Rows),
    length(Rows, Count),
    counted(Count, Study.noun, Counted),
    findall(Part, ( member(Name-Values, Study.varied), tried(Name, Values, Part) ), Parts),
    listed(Parts, and, Listed),
    settings_text(Study.fixed, Fixed),
    (   get_dict(scope, Study, Scope)
    ->  text("~w. ~w", [Counted, Scope], Text)
    ;   Parts == []
    ->  ( Fixed == "" -> Text = "The game as it stands." ; text("With ~w.", [Fixed], Text) )
    ;   Fixed == ""
    ->  text("~w, with ~w.", [Counted, Listed], Text)
    ;   text("~w, with ~w. All have ~w.", [Counted, Listed, Fixed], Text)
    ).

tried(Name, Values, Text) :-
    length(Values, Count),
    (   Count =< 3
    ->  listed(Values, or, Listed),
        text("~w ~w", [Name, Listed], Text)
    ;   maplist(number, Values)
    ->  Values = [First|_],
        last(Values, Last),
        text("~w from ~w to ~w", [Name, First, Last], Text)
    ;   text("~D values of ~w", [Count, Name], Text)
    ).

definitions(Entries, dl(Items)) :-
    findall(div([dt(Term), dd(Text)]), member(Term-Text, Entries), Items).

table(Study, section([h2("The figures"), p(Order), Hint, div(Frame, table([Head, Body]))])) :-
    (   \+ ( Study.sound = [First, _|_], figure(gap, First, _) )
    ->  Order = ""
    ;   Study.sampled == true
    ->  Order = "The smallest gap comes first, but rows whose intervals overlap may belong in \c
                 another order."
    ;   Order = "The smallest gap comes first."
    ),
    Hint = p(class([note, phone]), "The table scrolls sideways."),
    Frame = [class(scroll), tabindex(0), role(region), 'aria-label'("The figures")],
    figure_columns(Study, Columns),
    findall(th(class(text), Name), member(Name-_, Study.varied), Settings),
    findall(th(Words),
            ( member(column(_, Upper, Lower), Columns),
              ( Upper == '' -> Words = [Lower] ; Words = [Upper, br([]), Lower] )
            ),
            Figures),
    append(Study.sound, Study.faulty, Rows),
    findall(th(class(text), "play"), ( Rows = [Top|_], get_dict(set, Top, _) ), Play),
    append([Play, Settings, [th(class(text), "how")], Figures], Headings),
    Head = thead(tr(Headings)),
    maplist(line(Study, Columns), Rows, Lines),
    Body = tbody(Lines).

line(Study, Columns, Row, tr(Marks, Cells)) :-
    findall(th([scope(row), class(text)], [Text|Remark]),
            ( member(Name-_, Study.varied), setting(Name, Row, Value), text("~w", [Value], Text),
              remark(Row, Remark)
            ),
            Settings),
    findall(td(class(text), Link), link(Row, Link), Play),
    (   sound(Row)
    ->  maplist(cell(Study, Row), Columns, Figures),
        how(Row, How),
        append([Play, Settings, [td(class(text), How)], Figures], Cells)
    ;   length([_|Columns], Span),
        fault_text(Row.fault, Whole),
        without_folder(Whole, Fault),
        Why = td([colspan(Span), class([text, fault])], ["Faulty: ", Fault]),
        append([Play, Settings, [Why]], Cells)
    ),
    findall(class(best), is_chosen(Study, Row), Marks).

link(Row, Link) :-
    get_dict(set, Row, Settings),
    ( sound(Row) -> Link = a('data-set'(Settings), "Play") ; Link = [] ).

cell(Study, Row, Column, td([Text|Interval])) :-
    cell_text(Study, Row, Column, Text),
    Column = column(Path, _, _),
    findall(small(Ends), ( Path \= _-_, interval_text(Study, Path, Row, Ends) ), Interval).

how(Row, How) :-
    (   sampled(Row)
    ->  counted(Row.games, game, Games),
        How = ["simulated", small(Games)]
    ;   How = "exact"
    ).

% A fault begins with its file and line. The page is for others, who need not see the folder.
without_folder(Fault, Shorter) :-
    (   sub_string(Fault, 0, _, _, "/"),
        sub_string(Fault, Length, _, _, ", line ")
    ->  sub_string(Fault, 0, Length, _, Path),
        sub_string(Fault, Length, _, 0, Rest),
        file_base_name(Path, Name),
        string_concat(Name, Rest, Shorter)
    ;   Shorter = Fault
    ).
