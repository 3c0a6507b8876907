% States are stored exactly, in memory and in the cache folder.
:- use_module(library(plunit)).
:- use_module(library(readutil)).
:- use_module('../../../prolog/parlour/solve/graph_files').
:- use_module(graph_support).

% Terms that a careless encoding would confuse.
term(Term) :-
    member(Term, [ [], '[]', {}, '', "", a, "a", [a], f(a), f(a, a), f(f(a)), '[|]'(a, b), [a|[]-b],
                   0, 0.0, -0.0, '0', "0", 1, 1.0, 1r2, 0.5, -3, -4, 100, 101, 127, 128, -1r2,
                   9223372036854775807, 9223372036854775808, -9223372036854775808,
                   -9223372036854775809, 1.0Inf, 'é', "é", '棋', '\0\', 'a\0\b', 'A', '$VAR'(1),
                   [[]], [[], []], [[[]]], t{}, t{a:1, b:2}, t{a:2, b:1}, u{a:1, b:2}, f
                 ]).
term(Term) :-
    member(Name-Arity, [f-0, []-1, '[]'-1, dict-1, g-300]),
    compound_name_arity(Term, Name, Arity),
    term_variables(Term, Arguments),
    maplist(=(x), Arguments).
term(List) :-
    member(Length, [23, 24, 25, 48, 49, 1000]),
    numlist(1, Length, Proper),
    ( List = Proper ; append(Proper, tail, List) ).
term(Atom) :-
    between(1, 1500, Number),
    atom_concat(atom_, Number, Atom).

% A ring of all those terms, each of which may also end the game.
ring(Game, Terms) :-
    findall(Term, term(Term), Terms),
    findall(move(at(From), on, at(To)), nextto(From, To, Terms), Moves),
    last(Terms, Last),
    game_of([turn(_, ann), result(at(Last), win(ann))|Moves], Game).

all_values(Graph, Values) :-
    findall(State-Value, ( graph_state(Graph, State), graph_value(Graph, State, Value) ), Values).

fresh_cache :-
    tmp_file(graphs, Folder),
    make_directory(Folder),
    setenv('XDG_CACHE_HOME', Folder).

delete_cache :-
    getenv('XDG_CACHE_HOME', Folder),
    delete_directory_and_contents(Folder).

write_bytes(File, Bytes) :-
    delete_file(File),                  % an earlier graph may still have it mapped
    setup_call_cleanup(open(File, write, Out, [type(binary)]),
                       format(Out, "~s", [Bytes]),
                       close(Out)).

orchard(Game, Start, Options, File) :-
    example_game(first_orchard, [], Game, _),
    Start = rolling([2, 2, 1, 1], 2),
    Options = [fingerprint(orchard)],
    graph_file([Start], Options, _, File).

findings(Graph, Start, Values-Means) :-
    graph_means(Graph, [Start], [], Means),
    all_values(Graph, Values).

:- begin_tests(graph_storage, [setup(fresh_cache), cleanup(delete_cache)]).

test(every_term_is_itself_and_no_other) :-
    ring(Game, Terms),
    Terms = [First|_],
    length(Terms, Count),
    findall(at(Term)-win(ann, Plies), ( nth1(Place, Terms, Term), Plies is Count - Place ),
            Expected),
    forall(member(Kept, [false, true]),
           ( solved(c, Game, at(First), [fingerprint(ring)], Graph),
             assertion(graph_property(Graph, kept(Kept))),
             all_values(Graph, Values),
             assertion(Values == Expected),
             assertion(\+ graph_value(Graph, at(unheard_of), _)),
             assertion(\+ graph_value(Graph, at([a, a]), _))
           )).

test(only_the_same_problem_is_found) :-
    example_game(pig, [target(3)], Game, Start),
    assertion(\+ kept_graph(Game, [Start], _, [fingerprint(pig)])),
    solve_graph(Game, [Start], _, [fingerprint(pig)]),
    assertion(kept_graph(Game, [Start], _, [fingerprint(pig)])),
    assertion(\+ kept_graph(Game, [Start], _, [])),
    assertion(\+ kept_graph(Game, [Start], _, [fingerprint(hog)])),
    assertion(\+ kept_graph(Game, [choosing(ann, 3, 2, 0)], _, [fingerprint(pig)])),
    assertion(\+ kept_graph(Game, [Start], _, [fingerprint(pig), fractions(true)])).

test(damage_anywhere_changes_no_answer) :-
    orchard(Game, Start, Options, File),
    solve_graph(Game, [Start], Sound, Options),
    findings(Sound, Start, Expected),
    read_file_to_codes(File, Bytes, [type(binary)]),
    length(Bytes, Size),
    forall(( between(0, 59, Share), Place is Share * Size // 60 ),
           ( length(Before, Place),
             append(Before, [Byte|After], Bytes),
             Flipped is Byte xor 16,
             ( Share mod 10 =:= 9 -> Damaged = Before ; append(Before, [Flipped|After], Damaged) ),
             write_bytes(File, Damaged),
             solve_graph(Game, [Start], Graph, Options),
             findings(Graph, Start, Found),
             assertion(Found == Expected)
           )).

test(a_file_of_another_version_is_made_again) :-
    orchard(Game, Start, Options, File),
    solve_graph(Game, [Start], Fresh, Options),
    source_file(user:orchard(_, _, _, _), Here),
    absolute_file_name('../../samples/games/version-1.graph', Sample, [relative_to(Here)]),
    read_file_to_codes(Sample, Bytes, [type(binary)]),
    write_bytes(File, Bytes),
    assertion(\+ kept_graph(Game, [Start], _, Options)),
    solve_graph(Game, [Start], _, Options),
    kept_graph(Game, [Start], Graph, Options),
    maplist(all_values, [Graph, Fresh], [Found, Expected]),
    assertion(Found == Expected).

test(old_files_are_deleted) :-
    game_of([result(_, draw)], Game),
    forall(between(1, 110, Start), solve_graph(Game, [Start], _, [fingerprint(many)])),
    assertion(kept_graph(Game, [110], _, [fingerprint(many)])),
    graph_file([1], [fingerprint(many)], _, File),
    file_directory_name(File, Folder),
    directory_files(Folder, Names),
    assertion(length(Names, 102)).

:- end_tests(graph_storage).
