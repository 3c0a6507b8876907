% What a student does with a consulted program: traces it, asks its parts, and edits solver.pl.
:- use_module(library(plunit)).
:- use_module('../../support/edited_rules').
:- use_module('../../support/programs').

source(Program, File) :-
    format(atom(File), "prolog/parlour/mastermind/~w.pl", [Program]).

% Counts the ports that the tracer would show, and stops tracing at the first of score/4.
counting("assertz((user:prolog_trace_interception(_, Frame, _, Action) :- \c
          flag(ports, Ports, Ports + 1), \c
          (   prolog_frame_attribute(Frame, predicate_indicator, mastermind_rules:score/4) \c
          ->  format('~nports: ~d~n', [Ports]), Action = nodebug \c
          ;   Action = continue ))).").

ports(Output, Ports) :-
    split_string(Output, "\n", "", Lines),
    member(Line, Lines),
    string_concat("ports: ", Digits, Line),
    number_string(Ports, Digits),
    !.

% The edit reverses a tie-break, so that every strategy opens with the highest code of its kind.
edit_query(Folder, Query) :-
    source(solver, Relative),
    directory_file_path(Folder, Relative, File),
    read_file_to_terms(File, Terms, []),
    Reversed = ( best_guess(S, Game, Guesses, Codes, Best) :-
                     lists:reverse(Guesses, Last), usual(S, Game, Last, Codes, Best) ),
    maplist(renamed, Terms, Usual),
    append(Usual, [Reversed], Edited),
    with_output_to(string(Text), maplist(portray_clause, Edited)),
    get_time(Now),
    Later is Now + 60,
    format(string(Query), "open(~q, write, O), write(O, ~q), close(O), \c
                           set_time_file(~q, _, [modified(~w)]), make, fail.",
           [File, Text, File, Later]).

renamed(Term, Renamed) :-
    (   Term = (best_guess(S, Game, Guesses, Codes, Best) :- Body)
    ->  Renamed = (usual(S, Game, Guesses, Codes, Best) :- Body)
    ;   Renamed = Term
    ).

:- begin_tests(reading_the_solver).

test(a_trace_reaches_the_score_within_two_screens,
     forall(member(Program-Lines, [codebreaker-[], codemaker-[1234], duel-[1, 1234]]))) :-
    source(Program, File),
    counting(Counting),
    append([Counting, "trace, run."|Lines], [quit], Input),
    consulted([File], [input(Input)], Run),
    ports(Run.out, Ports),
    assertion(Ports < 50).

test(quitting_under_the_debugger) :-
    source(codemaker, File),
    consulted([File], [input(["debug, run.", quit])], Run),
    assertion(Run.err == ""),
    says(Run, "The secret was").

test(the_rules_and_the_solver_are_at_the_toplevel,
     forall(member(Program, [codebreaker, codemaker, duel]))) :-
    source(Program, File),
    consulted([File], [input(["score([3,5,9,1], [3,4,5,6], C, E), game(digits, G), \c
                               once(code(G, Code)), answer(_, Code, Code, A), \c
                               candidates(G, [], [Code], L), print(C-E-A-L), fail."
                             ])], Run),
    says(Run, "2-1-[4,4]-[[1,2,3,4]]").

test(an_edit_of_the_solver_is_followed_and_said) :-
    source(codebreaker, Program),
    Hint = "mastermind_hint([pegs(2), symbols(3)], [], [strategy(parts)], H), \c
            format('hint ~w~n', [H.guess]), fail.",
    Play = "codebreaker([pegs(2), symbols(3)], []).",
    Searched = "mastermind_hint([pegs(2), symbols(3)], [], [search(true)], _), fail.",
    with_edited_copy(mastermind, [], Folder,
                     ( edit_query(Folder, Edit),
                       in_copy(Folder, [Program],
                               [input([Hint, Play, quit, Edit, Hint, Play, quit, Searched])], Run)
                     )),
    forall(member(Part, ["hint 12", "My guess 1: [1,1]", "hint 32", "My guess 1: [3,3]"]),
           assertion(contains(Run.out, Part))),
    forall(member(Part, ["solver.pl is edited, so Parlour runs it in Prolog",
                         "solver.pl is edited, but the C kernel finds the codes"]),
           assertion(atomic_list_concat([_, _], Part, Run.err))).

:- end_tests(reading_the_solver).
