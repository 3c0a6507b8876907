:- module(game_study_rows,
          [ study_rows/3                % +Source, +Options, -Rows
          ]).
:- use_module(library(apply), [exclude/3, foldl/5, include/3, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../analysis/study/ranking', [ranked_rows/2]).
:- use_module('../../compile/compiled', [change_over/1, with_compiled/4]).
:- use_module('../../core/errors', [bad_input/2, error_text/2]).
:- use_module('../../core/runtime/native', [machine_free_memory/1]).
:- use_module('../../core/runtime/progress', [with_progress/3]).
:- use_module('../../core/runtime/settings',
              [kernel_seed/1, thread_count/1, uses_kernels/0, with_settings/2]).
:- use_module('../../solve/interface', [game_defines/2]).
:- use_module('../file', [game_module/2]).
:- use_module('../process/apart', [apart/2]).
:- use_module('../purity', [may_share_threads/2, rules_program/2, rules_purity/3]).
:- use_module('../rule_files', [rule_modules/3]).
:- use_module('../setup', [options_settings/3]).
:- use_module(combinations, [combinations/2, settings_dict/2]).
:- use_module(effort, [sample_size/3]).
:- use_module(figures, [empty_row/1]).
:- use_module(step, [study_step/4]).
:- use_module(workers, [map_on_threads/5]).

/** <module> A study: one row of figures for each combination of a game's settings

Much of a solve runs on one core, so the rows are first solved side by side, each with a share of
the cores and the memory. What is left is then done one row at a time, with all of both: the games
that did not fit their share, and those that must be simulated. So the threads change no row.
*/

%!  study_rows(+Source, +Options:list, -Rows:list(dict)) is det.
%
%   Rows are as docs/library.md describes them, the fairest first.
%
%   @error bad_input for a setting that the game lacks, or for options that suit no row.

study_rows(Source, Options, Ranked) :-
    must_be(list, Options),
    game_module(Source, Module),
    combinations(Options, Combinations),
    Combinations = [First|_],
    setting_options(First, Named),
    options_settings(Module, Named, _),
    exclude(own_option, Options, Common),
    ( is_pure(Module, Options) -> rules_program(Module, Program) ; Program = none ),
    forall(( Program == none, current_prolog_flag(emscripten, true) ),
           bad_input("These rules are not pure, so each row needs a Prolog of its own, which a \c
                      browser cannot give.", [])),
    findall(unsolved(Settings), member(Settings, Combinations), Unsolved),
    with_settings(Options,
                  with_progress("Studying", rows_done,
                                finished(study(Source, Program, Common), Unsolved, Finished))),
    must_not_all_be_refused(Finished),
    maplist(row_dict, Finished, Rows),
    ranked_rows(Rows, Ranked).

% Each row gets its own of these.
own_option(Option) :-
    functor(Option, Name, _),
    memberchk(Name, [set, seed, threads]).

setting_options(Settings, Options) :-
    findall(set(Setting), member(Setting, Settings), Options).

is_pure(Module, Options) :-
    rule_modules(Module, Options, Added),
    rules_purity(Module, search, pure(_)),
    forall(( option(players(_), Options), member(Owner, [Module|Added]),
             game_defines(Owner, player/3)
           ),
           may_share_threads(Module, levels(Owner))).

rows_done([Done, Total|_], Text) :-
    format(string(Text), "~D of ~D settings", [Done, Total]).

finished(Study, Unsolved, Finished) :-
    Study = study(_, Program, Options),
    kernel_seed(Seed),
    thread_count(Threads),
    length(Unsolved, Count),
    (   Threads > 1, Count > 1, Program \== none
    ->  Workers is min(Threads, Count),
        share(Options, Threads, Workers, Share),
        stage(Study, Workers, Share, unsolved(_), Unsolved, Tried)
    ;   Tried = Unsolved
    ),
    stage(Study, 1, [], unsolved(_), Tried, Solved),
    findall(Cost, member(unplayed(_, _, Cost), Solved), Costs),
    (   Costs == []
    ->  Finished = Solved
    ;   sample_size(Costs, Options, Size),
        stage(Study, 1, [seed(Seed), size(Size)], unplayed(_, _, _), Solved, Finished)
    ).

share(Options, Threads, Workers, [threads(Each), memory(Part), shared(true)]) :-
    Each is (Threads + Workers - 1) // Workers,
    (   option(memory(Whole), Options)
    ->  must_be(positive_integer, Whole)
    ;   ( uses_kernels -> machine_free_memory(Free) ; Free = inf ),
        ( Free < 1 << 62 -> Whole is Free >> 21 ; Whole = 2000 )
    ),
    Part is max(1, Whole // Workers).

% Takes the rows that are like Pattern one step further.
stage(Study, Workers, Options, Pattern, Before, After) :-
    include(subsumes_term(Pattern), Before, Jobs),
    include(subsumes_term(row(_, _)), Before, Rows),
    maplist(length, [Rows, Before], [Done, Total]),
    map_on_threads(Workers, isolated(Study, Options), Jobs, Done/Total, Results),
    foldl(replaced(Pattern), Before, After, Results, []).

replaced(Pattern, Old, New, Results, Later) :-
    ( subsumes_term(Pattern, Old) -> Results = [New|Later] ; New-Later = Old-Results ).

% Impure rules may keep something of one setting for the next, so each starts in a fresh process.
isolated(study(Source, Program, Common), Given, Job, Result) :-
    arg(1, Job, Settings),
    setting_options(Settings, Own),
    append([Own, Given, Common], Options),
    (   Program == none
    ->  Goal = apart(Source, ( use_module(parlour('game/study/step')),
                               study_step(Source, Options, Job, Result)
                             ))
    ;   % No single row may last long enough to have the rules compiled.
        with_compiled(Program, _, Watch, change_over(Watch)),
        Goal = study_step(Source, [program(Program)|Options], Job, Result)
    ),
    catch(Goal, error(Formal, Context), failed(error(Formal, Context), Settings, Result)).

failed(Error, Settings, row(Settings, faulty(Why))) :-
    Error = error(Formal, _),
    (   memberchk(Formal, [bad_input(_), resource_error(_)])
    ->  error_text(Error, Why)
    ;   throw(Error)
    ).

% Then the mistake is in the options, such as a misspelt level, and not in a setting.
must_not_all_be_refused(Rows) :-
    (   Rows = [row(_, refused(Why))|_],
        forall(member(row(_, Found), Rows), Found == refused(Why))
    ->  bad_input("~w", [Why])
    ;   true
    ).

row_dict(row(Settings, Found), Row) :-
    ( ( Found = faulty(Why) ; Found = refused(Why) ) -> Fields = _{fault:Why} ; Fields = Found ),
    empty_row(Empty),
    settings_dict(Settings, Dict),
    Row = Empty.put(Fields).put(settings, Dict).
