:- module(mastermind_ranks,
          [ launched_rank/1,            % -Rank
            with_other_ranks/3          % +Options, -Link, :Goal
          ]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/progress', [with_progress_listener/2]).
:- use_module('../../core/runtime/settings', [thread_count/1, with_settings/2]).

/** <module> Being one of the processes that mpirun or srun started

The launcher says so in the environment. MPI itself is loaded only when the search begins.
*/

:- meta_predicate with_other_ranks(+, -, 0).

log_every_seconds(60).

% Each launcher's variables for the number of ranks, this rank, and the ranks on this machine. Slurm
% is last, since the others may run under it. Its step variables are unset in a batch script.
launcher(open_mpi, 'OMPI_COMM_WORLD_SIZE', 'OMPI_COMM_WORLD_RANK', 'OMPI_COMM_WORLD_LOCAL_SIZE').
launcher(mpich, 'PMI_SIZE', 'PMI_RANK', 'MPI_LOCALNRANKS').
launcher(slurm, 'SLURM_STEP_NUM_TASKS', 'SLURM_PROCID', 'SLURM_STEP_TASKS_PER_NODE').

%!  launched_rank(-Rank:nonneg) is semidet.
%
%   This process is one of several. Fails under `PARLOUR_MPI=off`, where each works alone.

launched_rank(Rank) :-
    \+ getenv('PARLOUR_MPI', off),
    launch(_, Ranks, Rank),
    Ranks > 1.

launch(Launcher, Ranks, Rank) :-
    launcher(Launcher, RanksVariable, RankVariable, _),
    launch_figure(RanksVariable, Ranks),
    launch_figure(RankVariable, Rank),
    !.

% Slurm writes the tasks of all nodes, as in 4(x2),3. The first has the most.
launch_figure(Variable, Figure) :-
    getenv(Variable, Text),
    split_string(Text, "(,", "", [First|_]),
    number_string(Figure, First),
    integer(Figure).

%!  with_other_ranks(+Options:list, -Link, :Goal) is semidet.
%
%   Calls Goal once, with the Link that optimal_strategy/4 takes. Unless Options has threads(N),
%   the ranks of a machine share out its cores.
%
%   @error bad_input if Parlour was built without MPI, or the launcher offers it none.

with_other_ranks(Options, mpi(Library), Goal) :-
    current_prolog_flag(executable, Program),
    file_directory_name(Program, Folder),
    atom_concat(Folder, '/parlour_mpi.so', Library),
    (   exists_file(Library)
    ->  true
    ;   bad_input("this Parlour was built without MPI. Install Open MPI with its headers \c
                   (libopenmpi-dev) or MPICH, then build again with ./run.", [])
    ),
    (   launch(slurm, Ranks, _), \+ getenv('PMIX_RANK', _)
    ->  bad_input("srun started ~d tasks with no MPI between them, so each would search alone. \c
                   Use srun --mpi=pmix or mpirun, or set PARLOUR_MPI=off if that is meant.",
                  [Ranks])
    ;   true
    ),
    ( option(threads(Threads), Options) -> true ; share_of_cores(Threads) ),
    get_time(Now),
    nb_setval(mastermind_ranks_logged, Now),
    with_settings([threads(Threads)], with_progress_listener(log_progress, Goal)).

share_of_cores(Threads) :-
    thread_count(Allowed),
    current_prolog_flag(cpu_count, Cores),
    ( launcher(_, _, _, Local), launch_figure(Local, Here), Here > 0 -> true ; Here = 1 ),
    Threads is max(1, min(1024, min(Allowed, Cores // Here))).

% A job has no terminal to draw on, so it gets a line now and then. Only rank 0 has any detail.
log_progress(Report) :-
    _{label:Label, detail:Detail} :< Report,
    Detail \== "",
    get_time(Now),
    nb_getval(mastermind_ranks_logged, Then),
    log_every_seconds(Seconds),
    Now - Then >= Seconds,
    nb_setval(mastermind_ranks_logged, Now),
    format(user_error, "~w: ~w~n", [Label, Detail]).
