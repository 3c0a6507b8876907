% Runs the examples of the README and the docs, and follows their links.
%
% The commands of a page share a scratch copy of the checkout, built. In a ```console block, a
% line that starts with "$ " is a command, one that starts with another prompt is typed into it, and
% the rest is its output, where "..." stands for any lines or for the rest of a line. A ```diff
% block is an edit that the reader makes at that point of a Prolog session, in one place or in
% several with "@@" between. Each command of a ```sh block must succeed. A ```prolog block must be
% Prolog, and if its first line names a file, it must be taken from that file. The one ```c block
% is checked by tests/prolog/compile/test_agreement.pl.
:- use_module(library(plunit)).
:- use_module(library(dcg/basics), [digits//1, remainder//1]).
:- use_module('../support/programs').

manual_page(Page) :-
    member(Relative, ['README.md', 'docs/*.md']),
    project_file(Relative, Pattern),
    expand_file_name(Pattern, Pages),
    member(Page, Pages).

% Any other page must have something to run, or its examples could go untested in silence.
without_examples('architecture.md').
without_examples('limits.md').
without_examples('performance.md').
without_examples('site.md').
without_examples('solvers.md').

% not_run(Pattern, Why), for the commands of ```sh blocks.
not_run("tests/run*", "it would run this test again").
not_run("* site *", "it fetches a package; tests/web/test_site_command.js writes a site").
not_run("python3 *", "it is not Parlour").
not_run("sudo *", "it changes the machine").
not_run("*cmake *", "test_install.pl builds, installs and packs").
not_run("*cpack*", "test_install.pl builds, installs and packs").
not_run("build/tests/*", "these studies take minutes").
not_run("mpirun *", "it needs a cluster; test_launchers.pl starts small searches that way").
not_run("*--pegs 5 --symbols 6*", "the proof takes many seconds; tests/bench runs it").
not_run("*solve --variant super*", "the search takes minutes").
not_run("*wordlist_orig*", "the lists are not Parlour's to ship").

file_lines(File, Lines) :-
    read_file_to_string(File, Text, [encoding(utf8)]),
    split_string(Text, "\n", "", Lines).

% The reader of the tutorial has only cloned the project, so the shell knows no `parlour`.
shell_setup(Page, "parlour() { echo 'parlour: command not found'; }") :-
    file_base_name(Page, 'tutorial.md'),
    !.
shell_setup(_, "PATH=$PWD/build:$PATH").

% Reading a page

% Steps are command(Text), typed(Text), output(Text), edit(File, Hunks), script(Text) and
% listing(Lines).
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
block_steps("sh", Block, Steps) :-
    !,
    atomic_list_concat(Block, '\n', Text),
    atomic_list_concat(Pieces, '\\\n', Text),
    atomics_to_string(Pieces, Joined),
    split_string(Joined, "\n", "", Lines),
    convlist(script_step, Lines, Steps).
block_steps("prolog", Block, [listing(Block)]) :-
    !.
block_steps(_, _, []).

script_step(Line, script(Command)) :-
    split_string(Line, "#", " ", [Command|_]),
    Command \== "",
    \+ ( not_run(Pattern, _), wildcard_match(Pattern, Command) ).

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

% What belongs to a command goes on until the next.
session(Steps, Session) :-
    once(( append(Session, [command(_)|_], Steps) ; Session = Steps )).

has_examples(Steps) :-
    once(( member(Step, Steps), ( Step = command(_) ; Step = script(_) ) )).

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
                   ln -s ../prolog ../examples build
                   echo ':- set_random(seed(1)).' > config/swi-prolog/init.pl
                   pwd -P > build/built",
                  Root, Build
                ], [cwd(Folder)], Copy),
    assertion(Copy.status == 0).

check_sessions(Page, Steps, Folder) :-
    copy_checkout(Folder),
    shell_setup(Page, Setup),
    forall(append(_, [Step|Later], Steps), check_step(Step, Later, Folder, Setup)).

check_step(command(Command), Later, Folder, Setup) :-
    !,
    session(Later, Session),
    check_session(Folder, Setup, Command, Session).
check_step(script(Command), _, Folder, Setup) :-
    !,
    (   script(Command, Script)
    ->  shell(Folder, Setup, Script, [], Run),
        split_string(Run.out, "\n", "", Printed),
        must_hold(( Run.status == 0, shows(["..."], Printed) ), Command, Run)
    ;   domain_error(command_that_is_safe_to_run, Command)
    ).
check_step(listing(Lines), _, _, _) :-
    !,
    check_listing(Lines).
check_step(_, _, _, _).

% Only Parlour is run, and only a server that the test has started is asked.
script(Command, Script) :-
    split_string(Command, " ", "", [Program|Arguments]),
    (   Program == "curl"
    ->  atomic_list_concat([Before, After], 'http://127.0.0.1:8035/', Command),
        aggregate_all(count, sub_atom(Before, _, _, _, '\''), Quotes),
        ( Quotes mod 2 =:= 1 -> Url = "'$url'" ; Url = "${url}" ),
        format(string(Ask), "url=$(grep -o 'http[^\"]*' <<<$started)
                             ~w~w~w --fail --silent --noproxy '*'", [Before, Url, After]),
        serving("parlour serve", Ask, Script)
    ;   memberchk(Program, ["parlour", "./run", "swipl"]),
        ( Arguments = ["serve"|_] -> serving(Command, true, Script) ; Script = Command )
    ).

serving(Command, Then, Script) :-
    format(string(Script), "coproc { exec ~w --port 0 --json 2>/dev/null; }
                            trap 'kill $COPROC_PID; wait' EXIT
                            read -r started <&\"${COPROC[0]}\" && { ~w; }", [Command, Then]).

% Queries belong in a console block, where they are run. test_install.pl types those of the pack.
check_listing(Lines) :-
    atomic_list_concat(Lines, '\n', Text),
    setup_call_cleanup(open_string(Text, In), read_stream_to_terms(In, Terms), close(In)),
    assertion(( \+ memberchk((?- _), Terms) ; contains(Text, "pack_install") )),
    (   Lines = [Heading|Shown], string_concat("% examples/", _, Heading)
    ->  string_concat("% ", Relative, Heading),
        project_file(Relative, File),
        file_lines(File, Source),
        assertion(subtract(Shown, Source, []))
    ;   true
    ).

read_stream_to_terms(In, Terms) :-
    read_term(In, Term, []),
    ( Term == end_of_file -> Terms = [] ; Terms = [Term|Later], read_stream_to_terms(In, Later) ).

check_session(Folder, Setup, Command, Session) :-
    convlist(input(Folder), Session, Input),
    convlist(output, Session, Expected),
    ( Input == [] -> Options = [] ; Options = [input(Input)] ),
    shell(Folder, Setup, Command, Options, Run),
    split_string(Run.out, "\n", "", Printed),
    must_hold(shows(Expected, Printed), Command, Run).

shell(Folder, Setup, Command, Options, Run) :-
    current_prolog_flag(executable, Swipl),
    file_directory_name(Swipl, Bin),
    format(string(Script),
           "unset PARLOUR_NATIVE; export XDG_CACHE_HOME=$PWD/cache XDG_CONFIG_HOME=$PWD/config
            PATH=$0:$PATH; ~w; exec 2>&1; ~w", [Setup, Command]),
    run_program(path(bash), ['-c', Script, Bin], [cwd(Folder)|Options], Run).

must_hold(Check, Command, Run) :-
    (   call(Check)
    ->  true
    ;   print_message(error, format("$ ~w~nends with status ~w, and prints:~n~w",
                                    [Command, Run.status, Run.out])),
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
    file_base_name(Page, Name),
    assertion(( without_examples(Name) ; has_examples(Steps) )),
    ( Steps == [] -> true ; with_scratch_folder(Folder, check_sessions(Page, Steps, Folder)) ).

test(a_page_needs_something_to_run, fail) :-
    steps(["```sh", "tests/run", "# a comment", "```", "```bash", "parlour", "```"], Steps),
    has_examples(Steps).

test(every_block_is_of_a_known_kind, [forall(manual_page(Page)), Unknown == []]) :-
    file_lines(Page, Lines),
    findall(Kind, ( member(Line, Lines), string_concat("```", Kind, Line) ), Kinds),
    subtract(Kinds, ["", "console", "diff", "sh", "prolog", "text", "json", "c"], Unknown).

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
