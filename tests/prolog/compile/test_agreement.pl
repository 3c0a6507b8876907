% Compiled rules against the same rules in Prolog, on the examples and on chosen corners.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/compile/compiled').
:- use_module('../../../prolog/parlour/compile/compiler').
:- use_module('../../../prolog/parlour/solve/interface', [game_defines/2]).
:- use_module('../../support/programs').
:- use_module('../solve/graph_support').
:- use_module('../../../prolog/parlour/game/hidden/outline').
:- use_module('../../../prolog/parlour/game/interface', [start_node/3]).
:- use_module(agreement).
:- use_module(corners).

% With settings that leave few states.
example(connect_four, [columns(4), rows(3)]).
example(eight_puzzle, [tiles([1, 2, 3, 4, 5, empty])]).
example(first_orchard, []).
example(noughts_and_crosses, []).
example(othello, [size(4)]).
example(pig, [target(12)]).
example(shut_the_box, [aim(points), tiles(7)]).
example(snakes_and_ladders, [head(94)]).
example(three_mens_morris, []).

% With secrets, it is a game's outline that is compiled.
with_secrets(goofspiel, [cards(3)]).
with_secrets(kuhn_poker, []).
with_secrets(liars_dice, [faces(3)]).
with_secrets(rock_paper_scissors, []).
with_secrets(small_mastermind, [guesses(2)]).

% None is left to Prolog.
agrees(Game, Compiled, Entry, Questions) :-
    compared(Game, Compiled, Entry, Questions, tally(_, Left, Wrong)),
    assertion(Left-Wrong == []-[]).

agrees_on_states(Game, Compiled, States) :-
    findall(State-[], member(State, States), Questions),
    agrees(Game, Compiled, result, Questions),
    exclude([State-_]>>( Game:result(State, _) ), Questions, Open),
    forall(member(Entry, [turn, moves, steps]), agrees(Game, Compiled, Entry, Open)),
    forall(game_defines(Game, evaluate/3),
           ( Open = [First-_|_],
             once(Game:turn(First, Player)),
             findall(State-Player, member(State, States), Scored),
             agrees(Game, Compiled, evaluate, Scored)
           )).

random_game(Game, State, States) :-
    (   Game:result(State, _)
    ->  States = [State]
    ;   findall(Next, Game:move(State, _, Next), Nexts),
        random_member(Chosen, Nexts),
        States = [State|Later],
        random_game(Game, Chosen, Later)
    ).

% Some sets are too long to be hashed, have a compound, or are no sets at all.
set_question(sets-(List-Place-Asked)) :-
    random_between(1, 80, Length),
    findall(Item, ( between(1, Length, _), set_item(Item) ), Items),
    random_member(Extra, [[], [], [], [f(1)], [1.0]]),
    append(Extra, Items, Unsorted),
    random_member(Order, [sort, sort, sort, msort, =]),
    call(Order, Unsorted, List),
    length(List, Count),
    random_between(1, Count, Place),
    findall(Item, ( between(1, 20, _), set_item(Item) ; member(Item, [f(1), 1.0]) ), Asked).

set_item(Item) :-
    random_between(-99, 99, Number),
    Row is Number div 10,
    Column is Number mod 10,
    random_member(Item, [Number, Row-Column, Row-Column, a, "a", []]).

:- begin_tests(agreement).

test(every_example_is_tried, Names == Tried) :-
    project_file('examples/games', Folder),
    directory_files(Folder, Files),
    findall(Name, ( member(File, Files), file_name_extension(Name, pl, File) ), Found),
    sort(Found, Names),
    setof(Name, Settings^( example(Name, Settings) ; with_secrets(Name, Settings) ), Tried).

test(every_node_of_an_outline, forall(with_secrets(Name, Settings))) :-
    example_game(Name, Settings, Rules, Start),
    start_node(Rules, Settings, Node),
    ( Name == small_mastermind -> Players = [maker, breaker] ; Players = [ann, bob] ),
    outline_game(Node, Players, Game),
    solve_graph(Game, [root(Start)], Graph, [pure(true)]),
    findall(State, graph_state(Graph, State), States),
    compiled_module(Game, Compiled),
    agrees_on_states(Game, Compiled, States).

test(every_state_of_an_example, forall(example(Name, Settings))) :-
    example_game(Name, Settings, Game, Start),
    solve_graph(Game, [Start], Graph, []),
    findall(State, graph_state(Graph, State), States),
    assertion(( length(States, Count), Count > 300 )),
    compiled_module(Game, Compiled),
    agrees_on_states(Game, Compiled, States).

test(whole_games_of_the_benchmarks,
     [ forall(member(Name, [breakthrough, othello])),
       setup(create_prolog_flag(agreement_inferences, 1 000 000, [])),
       cleanup(set_prolog_flag(agreement_inferences, 10 000))
     ]) :-
    atom_concat('tests/samples/games/', Name, Relative),
    project_file(Relative, File),
    atom_concat(sample_, Name, Game),
    load_files(Game:File, []),
    Game:start([], Start),
    set_random(seed(1)),
    findall(State, ( between(1, 3, _), random_game(Game, Start, Played), member(State, Played) ),
            States),
    compiled_module(Game, Compiled),
    agrees_on_states(Game, Compiled, States).

test(corners) :-
    compiled_module(corners, Compiled),
    set_random(seed(1)),
    findall(State-[], ( answered(State) ; between(1, 400, _), set_question(State) ), Answerable),
    findall(State-[], left(State), Unanswerable),
    forall(member(Entry, [moves, steps]),
           ( compared(corners, Compiled, Entry, Answerable, tally(Answered, Left, Wrong)),
             assertion(Left-Wrong == []-[]),
             assertion(Answered >= 435),
             compiled_replies(Compiled, Entry, Unanswerable, Replies),
             assertion(maplist(==(gave_up), Replies))
           )).

test(a_closure_that_keeps_growing_is_refused, forall(member(Body-Blamed,
        [ "exclude(==(Open), Open, _)"-exclude/3, "walk(State, =(_))"-walk/2 ]))) :-
    format(string(Text), ":- meta_predicate walk(+, 1). \c
                          walk([], Goal) :- call(Goal, a). \c
                          walk([X|Xs], Goal) :- walk(Xs, call(Goal, Goal, X)). \c
                          move(State, Open, a) :- State \\== Open, ~w.", [Body]),
    setup_call_cleanup(open_string(Text, In), load_files(growing:growing, [stream(In)]), close(In)),
    translated(growing, [move/3], Translation),
    assertion(Translation = refused(origin(_, Blamed))).

test(no_text_enters_the_source) :-
    translated(corners, [move/3], c(Source, Symbols, [])),
    assertion(memberchk('x"); system("y', Symbols)),
    forall(member(Text, ["system", "passwd", "main", "suffix(", "corners", "'", "\\"]),
           assertion(\+ sub_string(Source, _, _, _, Text))).

test(the_manual_shows_what_is_written) :-
    project_file('docs/compiler.md', File),
    read_file_to_string(File, Page, []),
    atomic_list_concat(Parts, '```', Page),
    once(( member(Prolog, Parts), atom_concat(prolog, Rule, Prolog) )),
    once(( member(C, Parts), atom_concat('c\n', Shown, C) )),
    setup_call_cleanup(open_string(Rule, In), load_files(shown:shown, [stream(In)]), close(In)),
    entries_source([entry(turn, List, _, Doubled, shown:doubled(List, Doubled))], Source, _),
    assertion(sub_atom(Source, _, _, _, Shown)).

:- end_tests(agreement).
