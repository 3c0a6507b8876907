% A study as the Study tab gets it. There is one test, so that WebAssembly cannot skip a part.
:- use_module(library(plunit)).
:- use_module(library(prolog_wrap)).
:- use_module('../../../prolog/parlour/game/study/served').

:- prolog_load_context(directory, Here),
   absolute_file_name('../../../examples/games/pig.pl', File, [relative_to(Here)]),
   assertz(pig(File)).

% As under WebAssembly, where the tests' driver only pretends that there are processes.
:- wrap_predicate(game_apart:has_processes, test, _, fail).

within(Node, Node).
within(Node, Part) :-
    is_dict(Node),
    get_dict(children, Node, Children),
    member(Child, Children),
    within(Child, Part).

:- begin_tests(served_study).

test(exact_simulated_and_faulty_rows_need_no_threads) :-
    pig(File),
    served_study([ file(File), set(["target=2,10,'a b'"]), quick(true), max_states(500), games(20),
                   playouts(2), seed(1), format(report)
                 ], _{report:Report, csv:Csv}),
    get_dict(table, Report, Table),
    findall(Set,
            ( within(Table, _{tag:"a", attributes:Link, children:_}),
              get_dict('data-set', Link, Set)
            ),
            Sets),
    assertion(msort(Sets, ["target=10", "target=2"])),
    forall(member(Text, ["exact", "simulated", "20 games", "Faulty: "]),
           assertion(within(Table, Text))),
    assertion(sub_string(Csv, _, _, _, "\n2,true,")).

:- end_tests(served_study).
