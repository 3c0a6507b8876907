:- module(parlour_build,
          [ built/4                     % +Game, +Defined, +Toolchain, -Built
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(filesex), [delete_directory_and_contents/1, directory_file_path/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(process), [process_create/3, process_group_kill/2, process_wait/2]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module('../core/rules/survey', [unusual_flags/1]).
:- use_module(compiler, [translated/3]).

/** <module> From rules to a shared library, by the system's C compiler

No shell is involved. The compiler works in a folder of its own, which is deleted afterwards.
*/

% Beyond this the C compiler takes minutes.
max_source_length(1 500 000).

% `check` waits for the translation, so it must end. A large course project takes 8 million.
max_inferences(200 000 000).

%!  built(+Game:atom, +Defined:list, +Toolchain, -Built) is det.
%
%   Built is library(Bytes, Symbols, Left), or an outcome of compiled.pl that says why not.

built(Game, Defined, toolchain(Command, Headers, _, _), Built) :-
    split_string(Command, " ", " ", Words),
    exclude(==(""), Words, [Name|Options]),
    ( sub_string(Name, _, _, _, "/") -> Spec = Name ; Spec = path(Name) ),
    (   unusual_flags([Flag-_|_])
    ->  Built = unable(flag(Flag))
    ;   absolute_file_name(Spec, Compiler, [access(execute), file_errors(fail)])
    ->  max_inferences(Most),
        call_with_inference_limit(once(translated(Game, Defined, Translation)), Most, Ending),
        (   Ending == inference_limit_exceeded
        ->  Built = unable(too_large)
        ;   library(Translation, Compiler, ['-I', Headers], Options, Built)
        )
    ;   Built = unable(no_compiler(Name))
    ).

library(refused(Origin), _, _, _, refused(Origin)).
library(c(Source, Symbols, Left), Compiler, Includes, Options, Built) :-
    string_length(Source, Length),
    (   max_source_length(Most), Length > Most
    ->  Built = unable(too_large)
    ;   effort(Options, Length, Effort),
        % With the last two, floats are rounded just where Prolog rounds them, and by its library.
        Flags = ['-std=gnu11', '-w', '-shared', '-fPIC', '-ffp-contract=off', '-frounding-math'],
        append([Options, Effort, Flags, Includes, ['-o', 'rules.so', 'rules.c', '-lm']], Arguments),
        tmp_file(rules, Folder),
        setup_call_cleanup(make_directory(Folder),
                           compile_in(Folder, Source, Compiler, Arguments, Outcome),
                           delete_directory_and_contents(Folder)),
        ( Outcome = bytes(Bytes) -> Built = library(Bytes, Symbols, Left) ; Built = Outcome )
    ).

% The higher level takes twice as long, and gains little on large programs.
effort(Given, Length, Options) :-
    (   member(Option, Given), string_concat("-O", _, Option) -> Options = []
    ;   Length =< 60 000 -> Options = ['-O2']
    ;   Options = ['-O1']
    ).

compile_in(Folder, Source, Compiler, Arguments, Outcome) :-
    directory_file_path(Folder, 'rules.c', SourceFile),
    setup_call_cleanup(open(SourceFile, write, Out), write(Out, Source), close(Out)),
    % In a group of its own, it can be stopped together with the programs that it starts.
    setup_call_catcher_cleanup(
        process_create(Compiler, Arguments,
                       [ cwd(Folder), environment(['TMPDIR'=Folder]), detached(true),
                         process(Process), stdin(null), stdout(null), stderr(pipe(Errors))
                       ]),
        read_string(Errors, _, Message),
        Ending,
        ( ( Ending == exit -> true ; process_group_kill(Process, kill) ),
          close(Errors),
          process_wait(Process, Status)
        )),
    (   Status == exit(0)
    ->  directory_file_path(Folder, 'rules.so', Library),
        read_file_to_string(Library, Bytes, [encoding(octet)]),
        Outcome = bytes(Bytes)
    ;   split_string(Message, "\n", "", [First|_]),
        Outcome = unable(c_compiler(First))
    ).
