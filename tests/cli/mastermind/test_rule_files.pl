% Hooks that read what no table can hold, drop answers or print.
:- use_module(library(plunit)).
:- use_module('../../support/json').
:- use_module('../../support/programs').

% The rule file is consulted beside the library, and then each query is typed.
with_hooks(Source, Queries, Run) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'mine.pl', File),
                          write_file(File, Source),
                          parlour([prolog, File], [input(Queries), cwd(Folder)], Run)
                        )).

:- begin_tests(mastermind_rule_files).

test(a_hook_that_reads_a_global_variable, forall(member(Hook,
        [ "mastermind:valid_code([First|_]) :- nb_getval(n, N), First > N.",
          "mastermind:reveal(C, E, [M, E]) :- nb_getval(n, N), M is C * N.",
          "mastermind:answer(S, G, [M, E]) :- nb_getval(n, N), \c
           mastermind_rules:score(S, G, C, E), M is C * N."
        ]))) :-
    findall(Query,
            ( member(N, [0, 1]),
              format(string(Query),
                     "nb_setval(n, ~d), G = [pegs(2), symbols(4)], \c
                      mastermind_solve(G, [strategy(optimal)], S), mastermind_verify(S, R), \c
                      format('~~w ~~w~~n', [R.valid, S.total]), fail.", [N])
            ),
            [Zero, One]),
    with_hooks(Hook, [Zero, One], Both),
    with_hooks(Hook, [One], Fresh),
    maplist([Run, Totals]>>( get_dict(out, Run, Out),
                             split_string(Out, "\n", "", Lines),
                             include([Line]>>string_concat("true ", _, Line), Lines, Totals)
                           ),
            [Both, Fresh], [[Before, After], [Expected]]),
    assertion(( After == Expected, Before \== After )).

% Each fault is in the last of 1,296 cases, long after the quick path has taken over.
test(the_quick_path_warns, forall(member(Hook-Warning,
        [ "mastermind:answer(S, G, [N]) :- \c
           ( S == G -> N = 1 ; S-G == [6,6]-[6,5] -> member(N, [0, 2]) ; N = 0 )."-
          "several answers",
          "mastermind:answer(S, G, [N]) :- ( S == G -> N = 1 ; N = 0 ).\n\c
           mastermind:answer([6,6], [6,5], [2])."-"never applies",
          "mastermind:answer(S, G, [N]) :- ( S == G -> N = 1 ; S-G == [6,6]-[6,5] -> \c
           atom_concat(ran, dom, F), call(F, 0, 9, _), N = 0 ; N = 0 )."-"is random"
        ]))) :-
    with_hooks(Hook, ["mastermind_hint([pegs(2), symbols(6)], [], [], _)."], Run),
    assertion(contains(Run.err, Warning)).

test(a_hook_that_prints_and_has_a_rare_clause) :-
    with_scratch_folder(Folder,
        ( directory_file_path(Folder, 'mine.pl', File),
          write_file(File, "mastermind:answer([6,6], [6,5], [2]).\n\c
                            mastermind:answer(S, G, [N]) :- format(user_output, 'x', []), \c
                            ( S == G -> N = 1 ; N = 0 )."),
          parlour([mastermind, hint, '--json', '--rules', File, '--pegs', 2, '--symbols', 6,
                   '65=2'], Run)
        )),
    atom_json_dict(Run.out, Hint, []),
    assertion(Hint.codes == ["66"]),
    assertion(\+ contains(Run.err, "warning")).

:- end_tests(mastermind_rule_files).
