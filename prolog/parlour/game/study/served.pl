:- module(game_study_served,
          [ served_study/2              % +Fields, -Result
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../../analysis/study/columns', [study_csv/2]).
:- use_module('../../analysis/study/report/tree', [report_tree/2]).
:- use_module('../process/apart', [apart/2]).
:- use_module(combinations, [combinations/2, requested_settings/2, settings_dict/2]).
:- use_module(rows, [study_rows/3]).

/** <module> A study, as the route gives it
*/

%!  served_study(+Fields:list, -Result) is det.
%
%   Result is the rows, or under format(csv) a file. Under format(report) it has the `report` of
%   report_tree/2 and the `csv` of the same rows, which a second study might not repeat.

served_study(Fields, Result) :-
    option(file(File), Fields),
    atom_string(File, Source),
    requested_settings(Fields, Asked),
    Options = [max_combinations(200), memory(1024)|Asked],
    apart(Source, ( use_module(parlour('game/study/rows')), study_rows(Source, Options, Rows) )),
    option(format(Format), Fields, json),
    result(Format, Options, Rows, Result).

result(json, _, Rows, Rows).
result(csv, _, Rows, csv('study.csv', Text)) :-
    study_csv(Rows, Text).
result(report, Options, Rows, _{report:Report, csv:Text}) :-
    study_csv(Rows, Text),
    combinations(Options, Combinations),
    maplist(with_settings_text(Combinations), Rows, Playable),
    report_tree(Playable, Report).

% A row holds its settings as JSON can, which would not always read back as the same terms.
with_settings_text(Combinations, Row, Playable) :-
    get_dict(settings, Row, Shown),
    once(( member(Settings, Combinations), settings_dict(Settings, Shown) )),
    maplist(setting_text, Settings, Texts),
    atomic_list_concat(Texts, ',', Text),
    put_dict(set, Row, Text, Playable).

setting_text(Setting, Text) :-
    Setting =.. [Name, Value],
    format(string(Text), "~w=~W", [Name, Value, [quoted(true), priority(699), module(system)]]).
