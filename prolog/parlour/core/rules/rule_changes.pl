:- module(parlour_rule_changes,
          [ rule_changes/2,             % +Game, -Changes
            opening_comment/2           % +File, -Comment
          ]).
:- use_module(library(apply), [maplist/3]).
:- autoload(library(listing), [portray_clause/1]).
:- use_module(library(lists), [list_to_set/2, member/2]).
:- use_module(fingerprint, [rule_hook/2]).
:- use_module('../io/reading', [read_text_file/2]).

/** <module> What the rule files in force say, for a page to show
*/

%!  rule_changes(+Game:atom, -Changes:dict) is det.
%
%   The `files` that define hooks of Game, each with its `name` and its opening comment as `about`,
%   and those `clauses`, each with the name of its `hook` and the `clause` as text.

rule_changes(Game, _{files:Files, clauses:Clauses}) :-
    findall(Reference, hook_clause(Game, Reference), References),
    findall(Path, ( member(Reference, References), clause_property(Reference, file(Path)) ), All),
    list_to_set(All, Paths),
    maplist(described_file, Paths, Files),
    maplist(described_clause(Game), References, Clauses).

hook_clause(Game, Reference) :-
    rule_hook(Game, Name/Arity),
    functor(Head, Name, Arity),
    clause(Game:Head, _, Reference).

described_file(Path, _{name:Name, about:About}) :-
    file_base_name(Path, Name),
    opening_comment(Path, Comment),
    normalize_space(string(About), Comment).

described_clause(Game, Reference, _{hook:Name, clause:Text}) :-
    clause(Game:Head, Qualified, Reference),
    strip_module(Qualified, _, Body),
    functor(Head, Name, _),
    with_output_to(string(Printed), portray_clause(Head :- Body)),
    format(string(Text), "~w:~w", [Game, Printed]).

%!  opening_comment(+File:text, -Comment:string) is det.
%
%   The lines of the comment that File begins with. Empty if it has none, or can no longer be read.

opening_comment(File, Comment) :-
    catch(read_text_file(File, Source), error(bad_input(_), _), Source = ""),
    after_preamble(Source, Text),
    (   string_concat("/*", Rest, Text),
        sub_string(Rest, Length, _, _, "*/")
    ->  sub_string(Rest, 0, Length, _, Block),
        split_string(Block, "\n", " \t*", Lines)
    ;   split_string(Text, "\n", " \t", All),
        comment_lines(All, Lines)
    ),
    atomic_list_concat(Lines, '\n', Joined),
    split_string(Joined, "", "\n", [Comment]).

% These lines have to come before any comment.
after_preamble(Source, Text) :-
    split_string(Source, "", " \t\n", [Trimmed]),
    (   member(Start, ["#!", ":- encoding("]),
        string_concat(Start, _, Trimmed),
        sub_string(Trimmed, _, 1, After, "\n")
    ->  sub_string(Trimmed, _, After, 0, Rest),
        after_preamble(Rest, Text)
    ;   Text = Trimmed
    ).

comment_lines([Line|Later], [Words|More]) :-
    string_concat("%", _, Line),
    !,
    split_string(Line, "", "% \t", [Words]),
    comment_lines(Later, More).
comment_lines(_, []).
