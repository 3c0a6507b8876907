:- module(parlour_help,
          [ show_help/1,                % +Path
            usage/2,                    % +Path, -Usage
            command_line/2,             % +Path, -Line
            option_synopsis/2,          % +Option, -Synopsis
            placeholder/2               % +Type, -Placeholder
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../operations', [table_module/2]).
:- use_module(catalogue, [option_flag/2, page/2, page_options/3, subcommand/2]).
:- use_module(colour, [styled/3]).

/** <module> What `--help` prints
*/

%!  show_help(+Path:list(atom)) is det.

show_help(Path) :-
    once(page(Path, Page)),
    _{summary:Summary, details:Details, examples:Examples} :< Page,
    usage(Path, Usage),
    styled([bold], "Usage:", []),
    format(" ~w~n", [Usage]),
    forall(member(Paragraph, [Summary|Details]), ( nl, wrapped(Paragraph, 0) )),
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
    wrapped(Help, Indent).

wrapped(Text, Indent) :-
    split_string(Text, " ", "", [First|Words]),
    write(First),
    forall(member(Word, Words), wrapped_word(Indent, Word)),
    nl.

wrapped_word(Indent, Word) :-
    line_position(current_output, Column),
    string_length(Word, Length),
    ( Column + Length < 79 -> format(" ~w", [Word]) ; format("~n~*c~w", [Indent, 0' , Word]) ).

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
placeholder(oneof(Names), Placeholder) :- atomic_list_concat(Names, '|', Placeholder).
placeholder(name(Word), Word).
placeholder(text(Word), Word).
placeholder(texts(Word), Word).
placeholder(file, 'FILE').
