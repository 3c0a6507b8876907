:- module(parlour_settings,
          [ with_settings/2,            % +Options, :Goal
            cpu_levels/1,               % -Levels
            thread_count/1,             % -Threads
            uses_kernels/0,
            kernel_seed/1,              % -Seed
            current_call/1,             % -Call
            leave_call/0,
            obey_environment/0
          ]).
:- use_module(library(error), [must_be/2]).
:- use_module('../errors', [bad_input/2]).
:- use_module(native, [machine_cores/1, machine_cpu_levels/1, native_available/0]).
:- use_module('../io/text', [fold_case/2, listed/3, quoted/2]).

/** <module> What one call of the library runs under: its seed, its threads and its instruction set

The settings are Prolog flags, which belong to a thread and pass to the threads that it starts.
*/

:- meta_predicate with_settings(+, 0).

:- create_prolog_flag(parlour_call, 0, [type(integer), keep(true)]).
:- create_prolog_flag(parlour_engine, c, [type(atom), keep(true)]).

% An atom and an integer that the bridge reads; `default` and 0 leave the choice to the machine.
:- create_prolog_flag(parlour_cpu, default, [type(atom), keep(true)]).
:- create_prolog_flag(parlour_threads, 0, [type(integer), keep(true)]).

%!  cpu_levels(-Levels:list(atom)) is det.
%
%   The instruction sets this machine can run, of `scalar`, `avx2` and `avx512`, the best last.

cpu_levels(Levels) :-
    ( native_available -> machine_cpu_levels(Levels) ; Levels = [] ).

%!  thread_count(-Threads:positive_integer) is det.
%
%   How many threads a kernel would use now.

thread_count(Threads) :-
    (   current_prolog_flag(parlour_threads, Chosen), Chosen > 0
    ->  Threads = Chosen
    ;   native_available
    ->  machine_cores(Threads)
    ;   Threads = 1
    ).

%!  uses_kernels is semidet.
%
%   The C library is there, and this call may use it.

uses_kernels :-
    native_available,
    \+ current_prolog_flag(parlour_engine, prolog).

%!  with_settings(+Options:list, :Goal) is semidet.
%
%   Calls Goal once, in this thread only under those of these options that are given:
%
%     - seed(+Integer) makes random/1 and kernel_seed/1 repeatable;
%     - threads(+Count) is how many threads kernels use;
%     - cpu(+Level) is one of cpu_levels/1;
%     - engine(prolog) leaves the kernels unused.

with_settings(Options, Goal) :-
    must_be(list, Options),
    current_call(Call),
    % Read before the setup, whose bindings SWI-Prolog 9.0 may lose in an abort from the debugger.
    current_prolog_flag(parlour_call, Outer),
    setup_call_cleanup(set_prolog_flag(parlour_call, Call),
                       with_each([seed(_), threads(_), cpu(_), engine(_)], Options, Goal),
                       set_prolog_flag(parlour_call, Outer)).

with_each([], _, Goal) :-
    once(Goal).
with_each([Setting|Settings], Options, Goal) :-
    (   memberchk(Setting, Options)
    ->  setup_call_cleanup(apply_setting(Setting, Undo), with_each(Settings, Options, Goal), Undo)
    ;   with_each(Settings, Options, Goal)
    ).

apply_setting(engine(Engine), Undo) :-
    must_be(oneof([c, prolog]), Engine),
    change_flag(parlour_engine, Engine, Undo).
apply_setting(seed(Seed), set_random(state(Before))) :-
    must_be(integer, Seed),
    random_property(state(Before)),
    % Without GMP, as in a browser, large seeds that are close together draw the same numbers.
    ( current_prolog_flag(gmp_version, _) -> Own = Seed ; Own is Seed mod 4294967291 ),
    set_random(seed(Own)).
apply_setting(threads(Threads), Undo) :-
    must_be(between(1, 1024), Threads),
    change_flag(parlour_threads, Threads, Undo).
apply_setting(cpu(Level), Undo) :-
    must_be(atom, Level),
    must_have_level(Level),
    change_flag(parlour_cpu, Level, Undo).

change_flag(Flag, Value, set_prolog_flag(Flag, Before)) :-
    current_prolog_flag(Flag, Before),
    set_prolog_flag(Flag, Value).

must_have_level(Level) :-
    cpu_levels(Levels),
    (   memberchk(Level, Levels)
    ->  true
    ;   listed(Levels, or, Choices),
        quoted(Level, Quoted),
        bad_input("~w is not an instruction set of this machine. Choose ~w.", [Quoted, Choices])
    ).

%!  current_call(-Call:positive_integer) is det.
%!  leave_call is det.
%
%   A number for the outermost with_settings/2 under way, which threads started in it share. Outside
%   any, each answer is a new one. A toplevel or a server leaves the call that started it.

current_call(Call) :-
    (   current_prolog_flag(parlour_call, Current), Current > 0
    ->  Call = Current
    ;   flag(parlour_calls, Before, Before + 1),
        Call is Before + 1
    ).

leave_call :-
    set_prolog_flag(parlour_call, 0).

%!  obey_environment is det.
%
%   Takes the instruction set from `$PARLOUR_CPU`.

obey_environment :-
    (   native_available,
        getenv('PARLOUR_CPU', Text),
        Text \== ''
    ->  fold_case(Text, Lower),
        atom_string(Level, Lower),
        catch(must_have_level(Level), error(bad_input(Why), _),
              bad_input("PARLOUR_CPU: ~w", [Why])),
        set_prolog_flag(parlour_cpu, Level)
    ;   set_prolog_flag(parlour_cpu, default)
    ).

:- if(\+ current_prolog_flag(parlour_sources, _)).
:- obey_environment.
:- endif.

%!  kernel_seed(-Seed:nonneg) is det.
%
%   A seed for a kernel, below 2^62, drawn from Prolog's own random numbers.

kernel_seed(Seed) :-
    Seed is random(1 << 62).
