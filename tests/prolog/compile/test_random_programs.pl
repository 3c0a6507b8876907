% Compiled code against SWI-Prolog itself. PARLOUR_SEEDS=1-100 tries more programs than the one of
% each kind that is tried by default.
:- use_module(library(plunit)).
:- use_module(library(yall)).
:- use_module(agreement).
:- use_module(random_programs).

seed(Seed) :-
    (   getenv('PARLOUR_SEEDS', Range)
    ->  split_string(Range, "-", "", Texts),
        maplist(number_string, [First, Last], Texts),
        between(First, Last, Seed)
    ;   Seed = 1
    ).

% So many cases, of which at least so many questions must have answers that agree.
kind(numbers, 120, 500).
kind(terms, 50, 100).
kind(control, 10, 5).
kind(logic, 40, 100).

:- begin_tests(random_programs).

test(compiled_code_never_disagrees, forall(( seed(Seed), kind(Kind, Cases, Least) ))) :-
    set_random(seed(Seed)),
    random_program(Kind, Cases, Clauses),
    random_questions(Cases, 25, Questions),
    atom_concat(Kind, Seed, Module),
    forall(member(Clause, Clauses), assertz(Module:Clause)),
    compiled_module(Module, Compiled),
    forall(member(Entry, [moves, steps]),
           ( compared(Module, Compiled, Entry, Questions, tally(Answered, _, Wrong)),
             assertion(Wrong == []),
             assertion(Answered >= Least)
           )).

:- end_tests(random_programs).
