:- module(parlour_catalogue,
          [ subcommand/2,               % +Path, ?Name
            page/2,                     % ?Path, -Page
            page_options/3,             % +Path, ?Scope, -Options
            known_flag/5,               % +Path, ?Flag, ?Name, ?Type, ?Implied
            option_flag/2,              % +Name, -Flag
            written_file/2,             % ?Option, ?File
            run_command/2,              % +Path, +Options
            show_help/1,                % +Path
            usage/2,                    % +Path, -Usage
            command_line/2,             % +Path, -Line
            option_synopsis/2,          % +Option, -Synopsis
            placeholder/2               % +Type, -Placeholder
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../operations',
              [ about/2, argument_option/4, declared_option/3, group/3, operate/4, operation/3,
                table_module/2
              ]).
:- use_module('../game/terminal/commands', []).
:- use_module('../mastermind/terminal/commands', []).
:- use_module('../period5/terminal/commands', []).
:- use_module('../tempo/terminal/commands', []).
:- use_module(colour, [styled/3]).
:- use_module(commands, []).
:- use_module(report, [negative_answer/0, report/2]).
:- use_module(table, [show_paragraph/2]).

/** <module> The table of operations, as commands and their help

The path of `parlour tempo odds` is `[tempo, odds]`. Each group's terminal/commands.pl declares
`:- public`:

  - show(+Name, +Options, +Result), which words the result of an operation;
  - command(+Name, +Options), for a command that is more than that, such as a dialogue.
*/

%!  run_command(+Path:list(atom), +Options:list) is semidet.

run_command([Name], Options) :-
    parlour_commands:command(Name, Options).
run_command([Group, Name], Options) :-
    atom_concat(Group, '_commands', Module),
    (   \+ \+ clause(Module:command(Name, _), _)
    ->  Module:command(Name, Options)
    ;   operate(Group, Name, Options, Result),
        once(( operation(Group, Name, Page), table_module(Group, Table) )),
        ( get_dict(negative, Page, No), call(Table:No, Result) -> negative_answer ; true ),
        report(Result, Module:show(Name, Options))
    ).

%!  subcommand(+Path:list(atom), ?Name:atom) is nondet.
%
%   Name may follow Path.

subcommand([], Name) :-
    (   group(Name, _, _)
    ;   parlour_commands:page(Name, _)
    ).
subcommand([Group], Name) :-
    operation(Group, Name, Page),
    get_dict(command, Page, _).

%!  page(?Path:list(atom), -Page:dict) is nondet.
%
%   Page has a `summary`, `details`, `examples`, its own `options` as `option(Name, Type, Help)`,
%   and its `arguments` as `Count-Option`.

page(Path, Page) :-
    declared_page(Path, Group, Declared),
    put_dict(Declared, _{arguments:[], options:[], details:[]}, Whole),
    _{arguments:Named, options:Listed} :< Whole,
    findall(Count-Option, ( member(Each, Named), argument_option(Group, Each, Count, Option) ),
            Arguments),
    maplist(declared_option(Group), Listed, Options),
    put_dict(_{arguments:Arguments, options:Options}, Whole, Page).

declared_page([], none, Page) :-
    parlour_commands:about(Page).
declared_page([Group|Rest], Group, Page) :-
    about(Group, About),
    (   Rest = [],
        Page = About
    ;   Rest = [Name],
        operation(Group, Name, Operation),
        _{command:Command, arguments:Arguments, options:Shared} :< Operation,
        ( get_dict(options, Command, Own) -> append(Own, Shared, Options) ; Options = Shared ),
        put_dict(_{arguments:Arguments, options:Options}, Command, Page)
    ).
declared_page([Name], none, Page) :-
    parlour_commands:page(Name, Page).

%!  page_options(+Path:list(atom), ?Scope:list(atom), -Options:list) is nondet.
%
%   The options that Path has from Scope, which is Path itself first and then each page above it.

page_options(Path, Scope, Options) :-
    scope(Path, Scope),
    once(page(Scope, Page)),
    get_dict(options, Page, Options).

scope(Path, Path).
scope([Group, _], [Group]).
scope([_|_], []).

%!  known_flag(+Path:list(atom), ?Flag:atom, ?Name:atom, ?Type, ?Implied:boolean) is nondet.
%
%   Path takes Flag, which sets the option Name. Implied is its value if Type takes none.

known_flag(Path, Flag, Name, Type, Implied) :-
    page_options(Path, _, Options),
    member(option(Name, Type, _), Options),
    (   option_flag(Name, Flag),
        Implied = true
    ;   Type == switch,
        atom_concat(no_, Name, Negated),
        option_flag(Negated, Flag),
        Implied = false
    ).

%!  written_file(?Option, ?File:atom) is nondet.
%
%   In every command, these are the options that name a file to write. All other files are read.

written_file(out(File), File).
written_file(save(File), File).
written_file(checkpoint(File), File).
written_file(certificate(File), File).

%!  option_flag(+Name:atom, -Flag:atom) is det.
%
%   `max_guesses` as `'--max-guesses'`.

option_flag(Name, Flag) :-
    atomic_list_concat(Words, '_', Name),
    atomic_list_concat(['-'|Words], '-', Flag).

%!  show_help(+Path:list(atom)) is det.

show_help(Path) :-
    once(page(Path, Page)),
    _{summary:Summary, details:Details, examples:Examples} :< Page,
    usage(Path, Usage),
    styled([bold], "Usage:", []),
    format(" ~w~n", [Usage]),
    forall(member(Paragraph, [Summary|Details]), ( nl, show_paragraph(Paragraph, 0) )),
    show_commands(Path),
    forall(page_options(Path, Scope, Options), show_options(Scope, Options)),
    heading("Examples"),
    forall(member(Example, Examples), format("  ~w~n", [Example])).

show_commands(Path) :-
    (   subcommand(Path, _)
    ->  heading("Commands"),
        forall(( subcommand(Path, Name), append(Path, [Name], Below), once(page(Below, Page)) ),
               ( get_dict(summary, Page, Summary), entry(Name, Summary, 14) ))
    ;   true
    ).

show_options(_, []) :-
    !.
show_options(Scope, Options) :-
    (   Scope == []
    ->  heading("Options of every command")
    ;   Scope = [Game], table_module(Game, _)
    ->  format(string(Title), "Options of every ~w command", [Game]),
        heading(Title)
    ;   heading("Options")
    ),
    forall(member(Option, Options),
           ( option_synopsis(Option, Synopsis), arg(3, Option, Help), entry(Synopsis, Help, 22) )).

heading(Title) :-
    nl,
    styled([bold], "~w:", [Title]),
    nl.

entry(Term, Help, Indent) :-
    atom_length(Term, Length),
    (   Length + 4 =< Indent
    ->  format("  ~w~t~*|", [Term, Indent])
    ;   format("  ~w~n~t~*|", [Term, Indent])
    ),
    show_paragraph(Help, Indent).

%!  usage(+Path:list(atom), -Usage:atom) is det.

usage(Path, Usage) :-
    once(page(Path, Page)),
    (   Path == []
    ->  Shown = ['[COMMAND]']
    ;   subcommand(Path, _)
    ->  Shown = ['COMMAND']
    ;   get_dict(arguments, Page, Arguments),
        maplist(argument_synopsis, Arguments, Shown)
    ),
    append(Path, Shown, Words),
    command_line(Words, Line),
    atom_concat(Line, ' [OPTIONS]', Usage).

argument_synopsis(Count-option(_, Type, _), Synopsis) :-
    placeholder(Type, Word),
    memberchk(Count-Format, [one-"~w", optional-"[~w]", any-"[~w...]", some-"~w..."]),
    format(atom(Synopsis), Format, [Word]).

%!  command_line(+Path:list(atom), -Line:atom) is det.

command_line(Path, Line) :-
    atomic_list_concat([parlour|Path], ' ', Line).

%!  option_synopsis(+Option, -Synopsis:atom) is det.
%
%   Such as `'--seed N'`.

option_synopsis(option(Name, Type, _), Synopsis) :-
    option_flag(Name, Flag),
    (   placeholder(Type, Placeholder)
    ->  atomic_list_concat([Flag, Placeholder], ' ', Synopsis)
    ;   Type == switch
    ->  atom_concat('--', Word, Flag),
        atom_concat('--[no-]', Word, Synopsis)
    ;   Synopsis = Flag
    ).

%!  placeholder(+Type, -Placeholder:atom) is semidet.
%
%   What stands for a value of Type. Fails for a type that takes none.

placeholder(integer(_, _), 'N').
placeholder(milliseconds, 'MS').
placeholder(chance, 'P').
placeholder(precision, 'E').
placeholder(oneof(Names), Placeholder) :- atomic_list_concat(Names, '|', Placeholder).
placeholder(name(Word), Word).
placeholder(text(Word), Word).
placeholder(texts(Word), Word).
placeholder(file, 'FILE').
