% A study's page of HTML.
:- use_module(library(plunit)).
:- use_module(library(readutil)).
:- use_module(library(sgml)).
:- use_module(library(xpath)).
:- use_module('../../../prolog/parlour/analysis/study/ranking').
:- use_module('../../../prolog/parlour/analysis/study/report/page').
:- use_module('../../../prolog/parlour/terminal/study').
:- use_module(made_up_rows).

page(About, Unranked, Text, Page) :-
    ranked_rows(Unranked, Rows),
    tmp_file(report, File),
    write_report(File, About, Rows),
    read_file_to_string(File, Text, [encoding(utf8)]),
    delete_file(File),
    load_html(string(Text), Page, [max_errors(-1), syntax_errors(quiet)]).

page(Rows, Page) :-
    page(_{name:"game", rules:""}, Rows, _, Page).

texts(Page, Path, Texts) :-
    findall(Text, xpath(Page, Path, Text), Texts).

count(Page, Path, Count) :-
    aggregate_all(count, xpath(Page, Path, _), Count).

% A row for each combination of Name-Values, in which ann leads by the sum of the places.
grid(Settings, Rows) :-
    findall(Row,
            ( maplist([Name-Values, Name=Value, Place]>>nth0(Place, Values, Value), Settings, Given,
                      Places),
              sum_list(Places, Sum),
              Ann is 0.5 + Sum / 200,
              Bob is 1 - Ann,
              exact_row(Given, [ann-Ann, bob-Bob], Row)
            ),
            Rows).

never_run(_, _) :-
    throw(the_study_ran).

:- begin_tests(report).

% The charts are of who wins, the gap, the length and skill. A curve is drawn for each series.
test(charts, forall(member(Settings-Figures-Curves-Cells,
                           [ []-3-0-0,
                             [a-[1, 2]]-4-0-0,
                             [a-[x, y, z]]-4-0-0,
                             [a-[1, 2, 3]]-4-6-0,
                             [a-[1, 2, 3], b-[x, y]]-8-12-0,
                             [a-[1, 2, 3], b-[4, 6]]-7-10-6,
                             [a-[1, 2, 3], b-[1, 2, 3], c-[1, 2, 3]]-10-15-9
                           ]))) :-
    grid(Settings, Rows),
    page(Rows, Page),
    length(Rows, Lines),
    maplist(count(Page), [//figure, //polyline, //rect(contains(@class, cell)), //tbody/tr],
            Counts),
    assertion(Counts == [Figures, Curves, Cells, Lines]).

% The axis runs from 49% to 51%, and a curve's points are percentages from its top left.
test(a_curve_has_its_figures, Curves == ['0.00,50.00 50.00,25.00 100.00,0.00',
                                         '0.00,50.00 50.00,75.00 100.00,100.00']) :-
    grid([a-[2, 4, 6]], Rows),
    page(Rows, Page),
    texts(Page, //polyline(@points), [Ann, Bob|_]),
    Curves = [Ann, Bob].

test(exact_simulated_and_faulty_rows) :-
    exact_row([k=1], [ann-0.5, bob-0.5], Exact),
    sampled_row([k=2], 100, [ann-52, bob-48], Sampled),
    faulty_row([k=3], "/home/ann/my games/pig.pl, line 3: no good", Faulty),
    page([Faulty, Sampled, Exact], Page),
    texts(Page, //tbody/tr/td(1, normalize_space), How),
    assertion(How == [exact, 'simulated100 games', 'Faulty: pig.pl, line 3: no good.']),
    assertion(xpath_chk(Page, //td/small(text), '42.3 to 61.6%')),
    assertion(count(Page, //tr(@class=best), 0)).

test(only_a_surely_fairest_row_is_marked, Marked == ['1']) :-
    grid([a-[1, 2]], Rows),
    page(Rows, Page),
    texts(Page, //tr(@class=best)/th(text), Marked).

test(no_sound_row, forall(member(Faults, [[], ["no"]]))) :-
    maplist(faulty_row([]), Faults, Rows),
    page(Rows, Page),
    assertion(count(Page, //figure, 0)).

test(title_and_rules) :-
    Rules = "Snakes and Ladders, with\n100. Roll.\n\nThen:\n- climb\n1. or\nslide",
    page(_{name:"snakes_and_ladders", rules:Rules}, [], _, Page),
    assertion(texts(Page, //h1(text), ['Snakes and Ladders'])),
    assertion(texts(Page, //section(1)/p(normalize_space),
                    ['Snakes and Ladders, with 100. Roll.', 'Then:', '- climb', '1. or slide'])).

test(users_text_stays_text_and_nothing_is_loaded, forall(member(Values, [[1, 2, 3], [Text, x]]))) :-
    Text = "\"'><script>&amp;~w\u65E5</script>",
    atom_string(Name, Text),
    findall(Row,
            (   member(Value, Values), member(Other, [1, 2]),
                exact_row([Name=Value, b=Other], [Name-0.6, bob-0.4], Plain),
                changed(_{play:Text, turn_is:Text}, Plain, Row)
            ;   faulty_row([Name=0, b=1], Text, Row)
            ),
            Rows),
    page(_{name:Text, rules:Text}, Rows, Html, Page),
    assertion(texts(Page, //h1(text), [Name])),
    forall(member(Part, ["<script", "src=", "url(", "@import", "://"]),
           assertion(\+ sub_string(Html, _, _, _, Part))),
    assertion(texts(Page, //'*'(@href), ['data:,'])).

test(only_a_report_is_replaced) :-
    tmp_file(report, File),
    About = _{name:"game", rules:""},
    write_report(File, About, []),
    write_report(File, About, []),
    setup_call_cleanup(open(File, write, Out), write(Out, "<!DOCTYPE html>\nMine"), close(Out)),
    catch(write_report(File, About, []), error(bad_input(Why), _), true),
    read_file_to_string(File, Kept, []),
    delete_file(File),
    assertion(Kept == "<!DOCTYPE html>\nMine"),
    assertion(sub_string(Why, _, _, _, "is not a study's report")).

test(a_bad_path_is_refused_before_the_study,
     [forall(member(File, ['no/such/folder.html', '.', 'table.csv'])), error(bad_input(_))]) :-
    study_command([out(File)], never_run).

:- end_tests(report).
