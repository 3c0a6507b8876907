% Runs each ```console block of the README and the docs, and follows their links.
%
% The commands of a page share a scratch copy of the checkout, built. A line that starts with "$ "
% is a command, one that starts with another prompt is typed into it, and the rest is its output,
% where "..." stands for any lines or for the rest of a line. A ```diff block is an edit that the
% reader makes at that point of a Prolog session, in one place or in several with "@@" between.
:- use_module(library(plunit)).
:- use_module(library(dcg/basics), [digits//1, remainder//1]).
:- use_module('../support/programs').

manual_page(Page) :-
    member(Relative, ['README.md', 'docs/*.md']),
    project_file(Relative, Pattern),
    expand_file_name(Pattern, Pages),
    member(Page, Pages).

file_lines(File, Lines) :-
    read_file_to_string(File, Text, [encoding(utf8)]),
    split_string(Text, "\n", "", Lines).

% The reader of the tutorial has only cloned the project, so the shell knows no `parlour`.
shell_setup(Page, "parlour() { echo 'parlour: command not found'; }") :-
    file_base_name(Page, 'tutorial.md'),
    !.
shell_setup(_, "PATH=$PWD/build:$PATH").

% Reading a page

% Steps are command(Text), typed(Text), output(Text) and edit(File, Hunks).
steps([], []).
steps([Line|Lines], Steps) :-
    (   string_concat("```", Kind, Line)
    ->  once(append(Block, ["```"|Rest], Lines)),
        block_steps(Kind, Block, Own),
        append(Own, Later, Steps),
        steps(Rest, Later)
    ;   steps(Lines, Steps)
    ).

block_steps("console", Block, Steps) :-
    !,
    maplist(line_steps, Block, Nested),
    append(Nested, Steps).
block_steps("diff", [Header|Block], [edit(File, Hunks)]) :-
    !,
    string_concat("--- ", File, Header),
    hunks(Block, Hunks).
block_steps(_, _, []).

hunks(Lines, [Old-New|Hunks]) :-
    ( append(Hunk, ["@@"|Rest], Lines) -> hunks(Rest, Hunks) ; Hunk = Lines, Hunks = [] ),
    maplist(diff_side(Hunk), ["-", "+"], [Old, New]).

diff_side(Block, Sign, Lines) :-
    findall(Line, ( member(Marked, Block), member(Mark, [" ", Sign]),
                    string_concat(Mark, Line, Marked) ),
            Lines).

line_steps(Line, Steps) :-
    string_codes(Line, Codes),
    once(phrase(console_line(Steps), Codes)).

% On a pipe, Prolog shows no prompt. Mastermind's programs show their own, and end the line.
console_line([command(Text)]) --> "$ ", rest(Text).
console_line([typed(Text)]) --> "?- ", rest(Text).
console_line([output(Prompt), typed(Text)]) -->
    "Guess ", digits(Turn), ": ", rest(Text),
    { format(string(Prompt), "Guess ~s:", [Turn]) }.
console_line([output("Your answer:"), typed(Text)]) --> "Your answer: ", rest(Text).
console_line([output(Text)]) --> rest(Text).

rest(Text) --> remainder(Codes), { string_codes(Text, Codes) }.

session(Steps, Command, Session) :-
    append(_, [command(Command)|After], Steps),
    once(( append(Session, [command(_)|_], After) ; Session = After )).

% Running it

% The stamp `built` tells ./run that the copy is up to date. The seed keeps the codemaker from
% hiding the very code that the tutorial guesses.
copy_checkout(Folder) :-
    project_file(run, Run),
    binary(Binary),
    maplist(file_directory_name, [Run, Binary], [Root, Build]),
    run_program(path(bash),
                [ '-ec',
                  "cp -R \"$0\"/{run,pack.pl,CMakeLists.txt,c,cmake,examples,prolog,scripts} .
                   mkdir -p build config/swi-prolog
                   cp -R \"$1\"/{parlour,parlour4pl.so,*.state,tables} build
                   ln -s ../prolog build/prolog
                   echo ':- set_random(seed(1)).' > config/swi-prolog/init.pl
                   pwd -P > build/built",
                  Root, Build
                ], [cwd(Folder)], Copy),
    assertion(Copy.status == 0).

check_sessions(Page, Steps, Folder) :-
    copy_checkout(Folder),
    shell_setup(Page, Setup),
    forall(session(Steps, Command, Session), check_session(Folder, Setup, Command, Session)).

check_session(Folder, Setup, Command, Session) :-
    convlist(input(Folder), Session, Input),
    convlist(output, Session, Expected),
    current_prolog_flag(executable, Swipl),
    file_directory_name(Swipl, Bin),
    format(string(Script),
           "unset PARLOUR_NATIVE; export XDG_CACHE_HOME=$PWD/cache XDG_CONFIG_HOME=$PWD/config
            PATH=$0:$PATH; ~w; exec 2>&1; ~w", [Setup, Command]),
    ( Input == [] -> Options = [] ; Options = [input(Input)] ),
    run_program(path(bash), ['-c', Script, Bin], [cwd(Folder)|Options], Run),
    split_string(Run.out, "\n", "", Printed),
    (   shows(Expected, Printed)
    ->  true
    ;   print_message(error, format("$ ~w~nprints something else:~n~w", [Command, Run.out])),
        fail
    ).

% An edit is prepared beside its file, and a query puts it in place while Prolog runs.
input(_, typed(Text), Text).
input(Folder, edit(Relative, Hunks), Query) :-
    directory_file_path(Folder, Relative, File),
    file_lines(File, Lines),
    foldl(apply_hunk, Hunks, Lines, Edited),
    atomic_list_concat(Edited, '\n', Text),
    atom_concat(File, '.edited', Stem),
    gensym(Stem, Draft),
    write_file(Draft, Text),
    format(string(Query), "~q.", [copy_file(Draft, File)]).

apply_hunk(Old-New, Lines, Edited) :-
    findall(Changed, ( append([Before, Old, After], Lines), append([Before, New, After], Changed) ),
            Ways),
    assertion(Ways = [_]),
    Ways = [Edited].

output(output(Text), Text).
output(edit(_, _), "true.").

shows(Expected, Printed) :-
    maplist(significant, [Expected, Printed], [Pattern, Lines]),
    matches(Pattern, Lines),
    \+ ( member(Line, Lines), unexpected(Line, Pattern) ).

% "..." must not hide an error.
unexpected(Line, Pattern) :-
    member(Start, ["ERROR", "Warning", "parlour:"]),
    string_concat(Start, _, Line),
    \+ ( member(Shown, Pattern), string_concat(Start, _, Shown) ).

significant(Lines, Significant) :-
    findall(Line, ( member(Raw, Lines), normalize_space(string(Line), Raw), Line \== "" ),
            Significant).

matches([], []).
matches(["..."|Pattern], Lines) :-
    !,
    append(_, Rest, Lines),
    matches(Pattern, Rest).
matches([Wanted|Pattern], [Line|Lines]) :-
    once(( Wanted == Line ; string_concat(Start, "...", Wanted), string_concat(Start, _, Line) )),
    matches(Pattern, Lines).

% Links

local_link(Page, File, Anchor) :-
    file_lines(Page, Lines),
    member(Line, Lines),
    atomic_list_concat([_|Links], '](', Line),
    member(Link, Links),
    split_string(Link, ")", "", [Address|_]),
    \+ contains(Address, "://"),
    split_string(Address, "#", "", [Target|Anchor]),
    ( Target == "" -> File = Page ; absolute_file_name(Target, File, [relative_to(Page)]) ).

leads_somewhere(File, []) :-
    access_file(File, exist).
leads_somewhere(File, [Anchor]) :-
    file_lines(File, Lines),
    member(Line, Lines),
    string_concat("#", _, Line),
    heading_anchor(Line, Anchor).

% As GitHub makes them: lower case, hyphens for spaces, and no other punctuation.
heading_anchor(Line, Anchor) :-
    split_string(Line, "", "# ", [Title]),
    string_lower(Title, Lower),
    string_chars(Lower, Chars),
    convlist(anchor_char, Chars, Kept),
    string_chars(Anchor, Kept).

anchor_char(Char, Kept) :-
    ( memberchk(Char, [' ', -]) -> Kept = (-) ; char_type(Char, csym), Kept = Char ).

:- begin_tests(manual).

test(commands_print_what_is_shown, forall(manual_page(Page))) :-
    file_lines(Page, Lines),
    steps(Lines, Steps),
    ( Steps == [] -> true ; with_scratch_folder(Folder, check_sessions(Page, Steps, Folder)) ).

test(every_block_of_the_tutorial_is_run) :-
    project_file('docs/tutorial.md', Page),
    file_lines(Page, Lines),
    findall(Kind, ( member(Line, Lines), string_concat("```", Kind, Line) ), Kinds),
    sort(Kinds, Different),
    assertion(subset(Different, ["", "console", "diff"])),
    include(==(""), Kinds, Ends),
    exclude(==(""), Kinds, Starts),
    assertion(same_length(Starts, Ends)).

test(links_lead_somewhere, forall(manual_page(Page))) :-
    forall(local_link(Page, File, Anchor), assertion(leads_somewhere(File, Anchor))).

:- end_tests(manual).
