:- module(study_page,
          [ must_take_report/1,         % +File
            write_report/3              % +File, +About, +Rows
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(http/html_write), [html//1, print_html/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../../../core/errors', [bad_input/2]).
:- use_module('../../../core/io/files',
              [must_be_replaceable/3, must_be_writable/1, write_atomically/2]).
:- use_module('../../../core/io/reading', [read_text_file/2]).
:- use_module('../../../core/io/text', [split_words/4]).
:- use_module('../../../core/runtime/home', [parlour_version/1]).
:- use_module('../outline', [outline/3]).
:- use_module('../wording', [text/3]).
:- use_module(parts, [report_parts/2]).

/** <module> A study as one page of HTML, which needs no script and loads nothing

Users' text enters the page only as strings in the terms of html//1, which escapes them.
*/

% A report begins with this, by which a later one knows that it may take its place.
opening("<!DOCTYPE html>\n<!-- A study by Parlour -->\n").

%!  must_take_report(+File:text) is det.
%
%   @error bad_input if File cannot be written, holds something other than a report, or is named
%   for another format.

must_take_report(File) :-
    must_be_writable(File),
    must_be_replaceable(File, "a study's report", is_report),
    (   downcase_atom(File, Name), file_name_extension(_, Ending, Name),
        memberchk(Ending, [csv, json, pdf, txt])
    ->  bad_input("cannot write ~w: a report is a page of HTML, so end its name in .html. For a \c
                   spreadsheet, use --format csv > FILE.", [File])
    ;   true
    ).

is_report(File) :-
    opening(Opening),
    string_length(Opening, Length),
    access_file(File, read),
    setup_call_cleanup(open(File, read, In, [encoding(octet), bom(false)]),
                       read_string(In, Length, Start),
                       close(In)),
    Start == Opening.

%!  write_report(+File:text, +About:dict, +Rows:list(dict)) is det.
%
%   About has the game's `name`, and its `rules` with empty lines between paragraphs. Besides the
%   words of outline/3, it may have:
%
%     | `scope`              | a sentence on which rows these are                    |
%     | `findings`, `method` | Topic-Text pairs, to add to the usual ones            |
%     | `columns`            | more columns, as figure_columns/2 gives them          |
%
%   A row may have a `remark`.

write_report(File, About, Rows) :-
    must_take_report(File),
    outline(About, Rows, Study),
    page(Study, Page),
    phrase(html(Page), Tokens),
    write_atomically(File, write_page(Tokens)).

write_page(Tokens, Out) :-
    opening(Opening),
    write(Out, Opening),
    print_html(Out, Tokens),
    nl(Out).

page(Study, html(lang(en), [head(Head), body(main(Body))])) :-
    title(Study, Game),
    text("~w: a study of balance", [Game], Title),
    absolute_file_name(parlour('analysis/study/report/style.css'), Sheet, [access(read)]),
    read_text_file(Sheet, Style),
    Head = [ meta(charset('utf-8')),
             meta([name(viewport), content('width=device-width, initial-scale=1')]),
             title(Title),
             link([rel(icon), href('data:,')]),
             style(\[Style])
           ],
    paragraphs(Study.rules, Rules),
    report_parts(Study, Parts),
    parlour_version(Version),
    Lead = p(class(lead), Parts.summary),
    Body = [ header([p(class(kicker), "A study of balance"), h1(Game), Lead]),
             section(Rules), Parts.findings, Parts.charts, Parts.method, Parts.table,
             p(class(note), ["Made with Parlour ", Version, "."])
           ].

% The name of a file, spelt as the rules spell it if they begin with it.
title(Study, Title) :-
    split_words(Study.name, "_ ", "", Words),
    atomic_list_concat(Words, ' ', Name),
    (   sub_atom_icasechk(Study.rules, 0, Name)
    ->  string_length(Name, Length),
        sub_string(Study.rules, 0, Length, _, Title)
    ;   Title = Name
    ).

% A comment is broken at its margin, but an empty line or an item of a list begins a paragraph.
paragraphs(Rules, Html) :-
    split_string(Rules, "\n", " ", Lines),
    maplist(with_break, Lines, Marked),
    atomic_list_concat(Marked, ' ', Joined),
    split_words(Joined, "\n", " ", Paragraphs),
    findall(p(Text), member(Text, Paragraphs), Parts),
    ( Parts == [] -> Html = [] ; Html = [h2("The game")|Parts] ).

with_break(Line, Marked) :-
    split_string(Line, " ", "", [Word|_]),
    split_string(Word, "", "0123456789", [Sign]),
    (   ( memberchk(Word, ["", "-", "*"]) ; memberchk(Sign, [".", ")"]), string_length(Word, 2) )
    ->  string_concat("\n", Line, Marked)
    ;   Marked = Line
    ).
