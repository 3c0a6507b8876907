% An edited rule book, compiled, beside the same in Prolog. The test loads a copy of Parlour, so its
% predicates are found only when they are called.
:- module(test_compiled_books, [compiled_tally/3, either_way/3]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(random)).
:- use_module(library(solution_sequences)).
:- use_module(programs, [project_file/2]).

:- meta_predicate either_way(?, 0, -).

% The C compiler takes a fraction of the time if it does not optimise.
:- ( getenv('CC', _) -> true ; setenv('CC', 'cc -O0') ).

% The copy has no headers of its own.
:- project_file(c, Headers), setenv('CPATH', Headers).

ask(Module, Goal) :-
    Module:Goal.

% Tally is tally(States, Left, Wrong), for the states of random games from Starts. Left counts the
% questions that the compiled rules leave to Prolog, and Wrong has those that they answer otherwise.
compiled_tally(Program, Starts, tally(Count, Left, Wrong)) :-
    Program = program(Module, Defined, _, _),
    set_random(seed(1)),
    findall(State, ( member(Start, Starts), limit(30, played(Module, Start, State)) ), Repeated),
    sort(Repeated, States),
    length(States, Count),
    ask(parlour_compiled, compilation(Program, Compiled)),
    Compiled = compiled(_, _, []),
    findall(Entry-Question-Reply,
            ( entry(Defined, Entry, Second),
              findall(State-Second, member(State, States), Questions),
              ask(parlour_compiled, compiled_replies(Compiled, Entry, Questions, Replies)),
              pairs_keys_values(Pairs, Questions, Replies),
              member(Question-Reply, Pairs),
              ( truth(Entry, Module, Question, Truth) -> Due = answer(Truth) ; Due = failed ),
              Reply \== Due
            ),
            Differing),
    partition(subsumes_term(_-gave_up), Differing, GivenUp, Wrong),
    length(GivenUp, Left).

played(_, State, State).
played(Module, State, Later) :-
    findall(Next, ( \+ Module:result(State, _), Module:move(State, _, Next) ), Nexts),
    (   member(Later, Nexts), Later = shape(_)
    ;   exclude(subsumes_term(shape(_)), Nexts, Open),
        random_member(Next, Open),
        played(Module, Next, Later)
    ).

entry(_, Entry, []) :- member(Entry, [result, turn, moves, steps]).
entry(Defined, evaluate, circle) :- memberchk(evaluate/3, Defined).

truth(result, Module, State-_, Winner) :-
    Module:result(State, Result),
    ( Result = win(Winner) -> true ; Winner = [] ).
truth(turn, Module, State-_, Player) :-
    Module:turn(State, Player).
truth(Entry, Module, State-_, Moves) :-
    memberchk(Entry, [moves, steps]),
    findall(Move-Next, Module:move(State, Move, Next), Moves).
truth(evaluate, Module, State-Player, Score) :-
    Module:evaluate(State, Player, Score).

% Answers has Template, or refused(Message), with the compiler and then without it. Fails if the
% compiler was not asked, or could not do its work.
either_way(Template, Goal, Answers) :-
    findall(Answer,
            ( member(Policy, [now, off]),
              setenv('PARLOUR_COMPILE', Policy),
              catch(( once(Goal), Answer = Template ), error(Formal, _), refusal(Formal, Answer))
            ),
            Answers),
    once(ask(parlour_compiled, outcome(_, _))),
    forall(ask(parlour_compiled, outcome(_, Outcome)), Outcome = compiled(_, _, [])).

refusal(Formal, refused(Message)) :-
    ( Formal = bad_input(Message) -> true ; term_string(Formal, Message) ).
