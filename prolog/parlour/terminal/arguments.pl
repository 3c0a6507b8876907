:- module(parlour_arguments,
          [ parse_command_line/4,       % +Words, -Path, -Arguments, -Options
            argument_options/3,         % +Path, +Arguments, -Options
            must_spare_inputs/2         % +Path, +Options
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module('../analysis/best', [known_name/4]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/files', [must_not_be_loaded/1]).
:- use_module('../core/io/text', [fold_case/2, nearest/3, quoted/2]).
:- use_module('../core/io/values', [typed_value/4]).
:- use_module(catalogue,
              [ command_line/2, known_flag/5, option_flag/2, page/2, placeholder/2, subcommand/2,
                usage/2, written_file/2
              ]).

/** <module> The command line, as a path of commands, arguments and options

Options may stand anywhere, even before the command they belong to.
*/

%!  parse_command_line(+Words:list(atom), -Path:list(atom), -Arguments:list(string),
%!                     -Options:list) is det.
%
%   The option given last comes first, so that it wins. `--help` silences mistakes in the others.
%
%   @error bad_input for an unknown command or option, or a wrong value.

parse_command_line(Words, Path, Arguments, Options) :-
    words(Words, [], Path, Arguments, Given),
    (   memberchk('--help'-_, Given)
    ->  Options = [help(true)]
    ;   maplist(option(Path), Given, InOrder),
        reverse(InOrder, Options)
    ).

words([], Path, Path, [], []).
words([Word|Words], Path0, Path, Arguments, Given) :-
    (   Word == '--'
    ->  Path = Path0,
        maplist(atom_string, Words, Arguments),
        Given = []
    ;   flag_word(Word, Path0, Flag, Attached)
    ->  flag_value(Attached, Flag, Path0, Words, Value, Rest),
        Given = [Flag-Value|Later],
        words(Rest, Path0, Path, Arguments, Later)
    ;   subcommand(Path0, _)
    ->  command_name(Path0, Word, Name),
        append(Path0, [Name], Path1),
        words(Words, Path1, Path, Arguments, Given)
    ;   atom_string(Word, Argument),
        Arguments = [Argument|Others],
        words(Words, Path0, Path, Others, Given)
    ).

flag_word('-h', _, '--help', none).
flag_word(help, Path, '--help', none) :-
    subcommand(Path, _).
flag_word(Word, _, Flag, Attached) :-
    atom_codes(Word, [0'-, Second|_]),
    ( Second == 0'- ; code_type(Second, csymf) ),
    (   sub_atom(Word, Before, _, After, =)
    ->  sub_atom(Word, 0, Before, _, Typed),
        sub_atom(Word, _, After, 0, Value),
        Attached = value(Value)
    ;   Typed = Word,
        Attached = none
    ),
    fold_case(Typed, Lower),
    option_flag(Lower, Dashed),
    atom_concat('--', Flag, Dashed).

flag_value(value(Value), _, _, Words, value(Value), Words).
flag_value(none, Flag, Path, Words, Value, Rest) :-
    (   takes_value(Path, Flag),
        Words = [Next|Rest],
        \+ sub_atom(Next, 0, _, _, '--')
    ->  Value = value(Next)
    ;   Value = none,
        Rest = Words
    ).

% The command may be yet to come, so any below Path can claim the flag.
takes_value(Path, Flag) :-
    (   page(Below, _),
        append(Path, _, Below),
        known_flag(Below, Flag, _, Type, _)
    ->  \+ memberchk(Type, [flag, switch])
    ;   unknown_flag(Path, Flag)
    ).

command_name(Path, Word, Name) :-
    findall(Known, subcommand(Path, Known), Names),
    command_line(Path, Line),
    atom_concat('a command of ', Line, What),
    known_name(Word, Names, What, Name).

option(Path, Flag-Given, Option) :-
    (   known_flag(Path, Flag, Name, Type, Implied)
    ->  option_value(Given, Flag, Type, Implied, Value),
        Option =.. [Name, Value]
    ;   unknown_flag(Path, Flag)
    ).

option_value(none, Flag, Type, Implied, Implied) :-
    (   memberchk(Type, [flag, switch])
    ->  true
    ;   placeholder(Type, Placeholder),
        bad_input("~w needs a value: ~w ~w", [Flag, Flag, Placeholder])
    ).
option_value(value(Text), Flag, Type, _, Value) :-
    (   memberchk(Type, [flag, switch])
    ->  bad_input("~w takes no value.", [Flag])
    ;   typed_value(Flag, Type, Text, Value)
    ).

unknown_flag(Path, Flag) :-
    findall(Name, ( known_flag(Path, Known, _, _, _), atom_concat('--', Name, Known) ), Names),
    split_string(Flag, "", "-", [Bare]),
    quoted(Flag, Quoted),
    command_line(Path, Line),
    (   nearest(Bare, Names, Near)
    ->  bad_input("~w is not an option of ~w. Did you mean --~w?", [Quoted, Line, Near])
    ;   bad_input("~w is not an option of ~w. See ~w --help.", [Quoted, Line, Line])
    ).

%!  argument_options(+Path:list(atom), +Arguments:list(string), -Options:list) is det.
%
%   The arguments, as the options that the command's page names for them.
%
%   @error bad_input if the command needs more arguments or fewer.

argument_options(Path, Arguments, Options) :-
    once(page(Path, Page)),
    get_dict(arguments, Page, Expected),
    fill(Expected, Arguments, Path, Options).

fill([], Arguments, Path, []) :-
    (   Arguments = [Extra|_]
    ->  quoted(Extra, Quoted),
        misfit(Path, "the argument ~w is one too many.", Quoted)
    ;   true
    ).
fill([Count-option(Name, Type, _)|Expected], Arguments, Path, Options) :-
    placeholder(Type, Word),
    (   Arguments == [], memberchk(Count, [one, some])
    ->  misfit(Path, "~w is missing.", Word)
    ;   memberchk(Count, [any, some])
    ->  maplist(typed_value(Word, Type), Arguments, Values),
        Option =.. [Name, Values],
        Options = [Option]
    ;   Arguments = [Text|Rest]
    ->  typed_value(Word, Type, Text, Value),
        Option =.. [Name, Value],
        Options = [Option|Others],
        fill(Expected, Rest, Path, Others)
    ;   fill(Expected, [], Path, Options)
    ).

misfit(Path, Format, Culprit) :-
    usage(Path, Usage),
    bad_input("~@~nUsage: ~w", [format(Format, [Culprit]), Usage]).

%!  must_spare_inputs(+Path:list(atom), +Options:list) is det.
%
%   @error bad_input if the command would write a file that it is also given for something else,
%   under whatever name, or one that its rule files have loaded.

must_spare_inputs(Path, Options) :-
    forall(( written_file(Written, File), memberchk(Written, Options) ),
           must_spare(Written, File, Path, Options)).

must_spare(Written, File, Path, Options) :-
    functor(Written, Name, _),
    (   member(Option, Options),
        Option =.. [Other, Value],
        Other \== Name,
        Name-Other \== save-resume,     % a game that goes on in its own file
        may_name_a_file(Path, Other, Label),
        ( is_list(Value) -> member(Given, Value) ; Given = Value ),
        same_place(File, Given)
    ->  option_flag(Name, Flag),
        bad_input("~w and ~w cannot be the same file, as ~w would be lost. Name another for ~w.",
                  [Flag, Label, Given, Flag])
    ;   must_not_be_loaded(File)
    ).

may_name_a_file(Path, Name, Label) :-
    (   known_flag(Path, Label, Name, Type, _)
    ->  true
    ;   once(page(Path, Page)),
        memberchk(_-option(Name, Type, _), Page.arguments),
        placeholder(Type, Label)
    ),
    placeholder(Type, Word),
    ( Type == file -> true ; sub_atom_icasechk(Word, _, 'file') ).

% Writing to a device, such as /dev/null, loses nothing. A file that is not there yet has a place.
same_place(File, Given) :-
    (   atom_string(Given, "-")
    ->  exists_file(File),
        same_file(File, '/dev/stdin')
    ;   access_file(File, exist)
    ->  exists_file(File),
        same_file(File, Given)
    ;   place(File, Folder, Name),
        place(Given, GivenFolder, Name),
        same_file(Folder, GivenFolder)
    ).

place(File, Folder, Name) :-
    ( read_link(File, _, Target) -> true ; Target = File ),
    file_directory_name(Target, Folder),
    file_base_name(Target, Name).
