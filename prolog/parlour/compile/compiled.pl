:- module(parlour_compiled,
          [ with_compiled/4,            % +Program, -Compiled, -Watch, :Goal
            change_over/1,              % +Watch
            compilation/2,              % +Program, -Outcome
            compiled_replies/4          % +Outcome, +Entry, +Questions, -Replies
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/cache', [on_disk/4, put_on_disk/4]).
:- use_module('../core/io/text', [fold_case/2, quoted/2]).
:- use_module('../core/runtime/home', [prolog_folder/1]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/runtime/settings', [uses_kernels/0]).
:- use_module('../core/runtime/threads', [stop_thread/1]).
:- autoload(parlour('compile/build'), [built/4]).

/** <module> Having the rules compiled, without waiting for them

A job begins in Prolog, unless the cache has its rules compiled. Once they have been in use for a
moment, another thread compiles them. When that is done, the job starts again: it gives the same
answer either way, and soon makes up the time.

A Program is `none`, or program(Module, Defined, Fingerprint, Check). The rules must be pure.
Defined has the indicators of the predicates to compile, and call(Check, Fingerprint) holds for as
long as nobody edits them. The outcome of compiling is one of:

  - compiled(Library, Symbols, Left), where Left says what holds back evaluate/3, or is [];
  - refused(Origin), with the goal that is in the way, as modes.pl describes;
  - unable(Why), for any other reason.
*/

:- meta_predicate with_compiled(+, -, -, 0).
:- native_predicates([c_load_rules/2, c_replies/5]).

:- dynamic
    first_use/2,                        % Fingerprint, Time
    builder/2,                          % Fingerprint, Thread
    outcome/2.                          % Fingerprint, Outcome
:- volatile first_use/2, builder/2, outcome/2.

% In seconds. Most jobs are over by then, and would only lose a core to the compiler.
patience(0.25).

%!  with_compiled(+Program, -Compiled, -Watch, :Goal) is semidet.
%
%   Calls Goal once, with compiled(Library, Symbols) as the bridge takes them. Goal must call
%   change_over(Watch) now and then. That may stop it, and it is then called again.

with_compiled(Program, Compiled, Watch, Goal) :-
    (   present_outcome(Program, Outcome)
    ->  ( Outcome = compiled(Library, Symbols, _) -> true ; Library-Symbols = none-[] ),
        Compiled-Watch = compiled(Library, Symbols)-none,
        once(Goal)
    ;   catch(( Compiled-Watch = compiled(none, [])-Program, once(Goal) ),
              parlour_change_over,
              with_compiled(Program, Compiled, Watch, Goal))
    ).

%!  change_over(+Watch) is det.

change_over(none).
change_over(Program) :-
    Program = program(_, _, Fingerprint, _),
    (   outcome(Fingerprint, Outcome)
    ->  ( Outcome = compiled(_, _, _) -> throw(parlour_change_over) ; true )
    ;   get_time(Now), first_use(Fingerprint, Then), patience(Seconds), Now - Then > Seconds
    ->  with_mutex(parlour_compiled, begin_building(Program))
    ;   true
    ).

%!  compilation(+Program, -Outcome) is det.
%
%   Waits for the compiler if need be.

compilation(Program, Outcome) :-
    ( present_outcome(Program, Found) -> Outcome = Found ; awaited(Program, Outcome) ).

%!  compiled_replies(+Outcome, +Entry:atom, +Questions:list(pair), -Replies:list) is det.
%
%   What an entry of entries.pl says to each First-Second: answer(Answer), `failed` or `gave_up`.
%   Both `moves` and `steps` give Move-Next here.

compiled_replies(compiled(Library, Symbols, _), Entry, Questions, Replies) :-
    c_replies(Library, Symbols, Entry, Questions, Replies).

% Fails if the rules are still to be compiled.
present_outcome(Program, Outcome) :-
    policy(Policy),
    (   Policy == off -> Outcome = unable(off)
    ;   \+ uses_kernels -> Outcome = unable(no_library)
    ;   Program == none -> Outcome = unable(impure)
    ;   arg(3, Program, Fingerprint),
        with_mutex(parlour_compiled, look_in_cache(Fingerprint)),
        ( Policy == now -> awaited(Program, Outcome) ; outcome(Fingerprint, Outcome) )
    ).

policy(Policy) :-
    ( getenv('PARLOUR_COMPILE', Text) -> true ; Text = '' ),
    fold_case(Text, Lower),
    (   memberchk(Lower-Known, [""-on, "on"-on, "off"-off, "now"-now])
    ->  Policy = Known
    ;   quoted(Text, Quoted),
        bad_input("PARLOUR_COMPILE is ~w, but it must be on, off or now.", [Quoted])
    ).

look_in_cache(Fingerprint) :-
    (   first_use(Fingerprint, _)
    ->  true
    ;   toolchain(Toolchain),
        forall(( on_disk(rules, Fingerprint, Toolchain, Built), loaded(Built, Outcome) ),
               assertz(outcome(Fingerprint, Outcome))),
        get_time(Now),
        assertz(first_use(Fingerprint, Now))
    ).

% All else that the library depends on. The stamps serve those who work on Parlour itself.
toolchain(toolchain(Compiler, Headers, Architecture, Stamps)) :-
    ( getenv('CC', Compiler), Compiler \== '' -> true ; Compiler = cc ),
    current_prolog_flag(arch, Architecture),
    prolog_folder(Folder),
    absolute_file_name('../c', Headers, [relative_to(Folder)]),
    findall(Name-Time,
            ( member(Base-Below, [Headers-runtime, Folder-'parlour/compile']),
              atomic_list_concat([Base, Below], /, Sources),
              exists_directory(Sources),
              directory_files(Sources, Names),
              member(Name, Names),
              atomic_list_concat([Sources, Name], /, File),
              exists_file(File),
              time_file(File, Time)
            ),
            Stamps).

% The cache holds the library with a checksum, since to load a damaged one would crash.
loaded(library(Bytes, Symbols, Left), Outcome) :-
    catch(setup_call_cleanup(tmp_file_stream(File, Out, [encoding(octet), extension(so)]),
                             ( call_cleanup(write(Out, Bytes), close(Out)),
                               c_load_rules(File, Library)
                             ),
                             delete_file(File)),
          error(_, _), fail),
    Outcome = compiled(Library, Symbols, Left).

begin_building(Program) :-
    arg(3, Program, Fingerprint),
    (   ( builder(Fingerprint, _) ; outcome(Fingerprint, _) )
    ->  true
    ;   thread_create(build(Program), Thread),
        assertz(builder(Fingerprint, Thread))
    ).

awaited(Program, Outcome) :-
    arg(3, Program, Fingerprint),
    with_mutex(parlour_compiled, begin_building(Program)),
    repeat,
    ( outcome(Fingerprint, Found) -> !, Outcome = Found ; sleep(0.005), fail ).

% Whatever goes wrong here, Prolog still has the answers.
build(Program) :-
    arg(3, Program, Fingerprint),
    (   catch(new_outcome(Program, Outcome), Error, Outcome = unable(error(Error)))
    ->  true
    ;   Outcome = unable(error(failed))
    ),
    assertz(outcome(Fingerprint, Outcome)).

new_outcome(program(Module, Defined, Fingerprint, Check), Outcome) :-
    toolchain(Toolchain),
    % An exception in the middle of loading would print a warning.
    sig_atomic(predicate_property(built(_, _, _, _), defined)),
    built(Module, Defined, Toolchain, Built),
    (   \+ call(Check, Fingerprint) -> Outcome = unable(edited)
    ;   Built \= library(_, _, _) -> Outcome = Built
    ;   loaded(Built, Outcome) -> put_on_disk(rules, Fingerprint, Toolchain, Built)
    ;   Outcome = unable(not_loaded)
    ).

:- at_halt(forall(retract(builder(_, Thread)), stop_thread(Thread))).
