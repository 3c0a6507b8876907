% What solve and analyse say of games with secrets, against an independent exact solver.
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/game').
:- use_module('../../support/json').
:- use_module('../../support/programs').
:- use_module(equilibrium_oracle).
:- use_module(game_support).
:- use_module(random_secrets).

% Each of these games is small, and where there are two sides they have to mix their moves.
kept_seed(kind(views, two, scores), 228).
kept_seed(kind(views, two, wins), 147).
kept_seed(kind(views, team, scores), 340).
kept_seed(kind(views, lone, scores), 70).
kept_seed(kind(choices, two, scores), 282).
kept_seed(kind(choices, two, scores), 1050).     % slow to converge off the path of best play
kept_seed(kind(choices, two, wins), 43).
kept_seed(kind(choices, team, wins), 191).
kept_seed(kind(choices, lone, wins), 63).

random_game(Seed, Kind, game(Rules, Sides)) :-
    random_game(Seed, Kind, Sides, Clauses),
    with_output_to(string(Source), maplist(portray_clause, Clauses)),
    game_in_module(Source, module(Rules)).

project_game(Relative, Sides, game(Rules, Sides)) :-
    project_file(Relative, File),
    read_file_to_string(File, Source, []),
    game_in_module(Source, module(Rules)).

% Parlour lists the sides in the order of their first moves.
solved(game(Rules, Sides), Options, Solution, Tree) :-
    game_solve(module(Rules), [strategy(true)|Options], Solution),
    findall(Side-Players,
            ( member(Name, Solution.players), atom_string(Side, Name),
              memberchk(Side-Players, Sides)
            ),
            Ordered),
    findall(Setting, ( member(set(Key=Value), Options), Setting =.. [Key, Value] ), Settings),
    ( current_predicate(Rules:start/1) -> Rules:start(Start) ; Rules:start(Settings, Start) ),
    game_tree(Rules, Ordered, Start, Tree).

% The listed mixes, made exact: each float is a rational, and each mix is scaled to add up to 1.
listed(Solution, listed_chance(Table)) :-
    findall(Player-Past-Move-Exact,
            ( member(Row, Solution.strategy), _{player:Player, history:Past, mix:Mix} :< Row,
              aggregate_all(sum(rational(Each)),
                            ( member(Item, Mix), get_dict(chance, Item, Each) ), Total),
              member(Item, Mix), _{move:Move, chance:Chance} :< Item,
              Exact is rational(Chance) rdiv Total
            ),
            Pairs),
    list_to_assoc(Pairs, Table).

listed_chance(Table, Set, Moves, Chance) :-
    row_key(Set, Key),
    joined(Moves, Text),
    ( get_assoc(Key-Text, Table, Chance) -> true ; Chance = 0 ).

row_key(set(Players, Known), Name-Past) :-
    joined(Players, Name),
    ( Known = [at(State)|_] -> Items = [view(State)] ; reverse(Known, Items) ),
    maplist(item_text, Items, Past).

item_text(view(View), Text) => format(string(Text), "~q", [View]).
item_text(move(Move), Text) => joined([Move], Name), string_concat("plays ", Name, Text).

joined(Items, Text) :-
    findall(Name, ( member(Item, Items), flatten([Item], Parts), atomic_list_concat(Parts, Name) ),
            Names),
    atomic_list_concat(Names, ' + ', Atom),
    atom_string(Atom, Text).

near(Found, Exact, Margin) :-
    assertion(abs(rational(Found) - Exact) =< rational(Margin)).

% The strategies are as good as the bound says, and the figures are theirs.
must_keep_its_bound(Solution, Tree) :-
    Tree = tree(Sides, _),
    listed(Solution, Strategy),
    expected(Tree, Strategy, all, lead(Sides), Lead),
    near(Solution.value, Lead, 1.0e-12),
    forall(member(Side, Sides),
           ( best_lead(Tree, Side, Strategy, Best), near(Lead, Best, Solution.bound)
           )),
    must_have_figures(Solution, Tree, Strategy, all).

must_have_figures(Fields, Tree, Strategy, Given) :-
    expected(Tree, Strategy, Given, one, Total),
    ( Fields.scores == null -> Figures = Fields.odds ; Figures = Fields.scores ),
    forall(get_dict(Name, Figures, Figure),
           ( expected(Tree, Strategy, Given, figure(Name), Sum),
             near(Figure, Sum / Total, 1.0e-9)
           )).

one(_, 1).

figure(draw, draw, Amount) => Amount = 1.
figure(Name, Result, Amount) => points(Name, Result, Amount).

set_count(tree(_, Leaves), Count) :-
    aggregate_all(count, Key,
                  ( member(leaf(_, _, Sequences), Leaves), member(_-Sequence, Sequences),
                    member(Set-_, Sequence), row_key(Set, Key)
                  ),
                  Count).

% The rough solutions come first, since the cache would have the fine one.
agrees(Game) :-
    forall(member(Rough, [[precision(0.5)], [precision(0.02)], [time(1)]]),
           ( solved(Game, Rough, Early, Same), must_keep_its_bound(Early, Same) )),
    solved(Game, [], Solution, Tree),
    must_keep_its_bound(Solution, Tree),
    assertion(Solution.bound < 1.0e-3),
    set_count(Tree, Sets),
    assertion(Solution.information_sets =:= Sets),
    assertion(length(Solution.strategy, Sets)),
    exact_value(Tree, Value),
    near(Solution.value, Value, Solution.bound),
    listed(Solution, Strategy),
    analyses_agree(Game, [], Strategy, Tree),
    forall(seating(Game, Tree, Seats), seats_agree(Game, Seats, Value)).

% Without views, the past does not count, and the oracle begins at the state.
analyses_agree(game(Rules, Sides), Options, Strategy, Whole) :-
    Rules:start(Start),
    findall(Path-Choice, decision(Rules, Sides, Start, Path, Choice), All),
    forall(( between(1, 4, _), random_member(Path-choice(Side, Set, State), All),
             atomic_list_concat(Path, ' ', Moves),
             refusal(game_analyse(module(Rules), [moves(Moves)|Options], Analysis), Message),
             \+ ( Options \== [], contains(Message, "never comes here") )
           ),
           ( (   Set = set(Players, [at(_)|_])
             ->  game_tree(Rules, Sides, State, Tree), Here = set(Players, [at(State)])
             ;   Tree-Here = Whole-Set
             ),
             forall(( Set = set(_, [at(_)|_]), Options == [] ),
                    ( exact_value(Tree, Exact), Tree = tree(Names, _),
                      expected(Tree, Strategy, all, lead(Names), Lead),
                      near(Lead, Exact, Analysis.bound)
                    )),
             forall(member(Fields, Analysis.moves),
                    move_agrees(Fields, Analysis.guess, Tree, Strategy, Side-Here)),
             forall(number(Analysis.value), must_be_the_mean(Analysis))
           )).

must_be_the_mean(Analysis) :-
    aggregate_all(sum(Chance * Value),
                  ( member(Move, Analysis.moves), _{chance:Chance, value:Value} :< Move ), Mean),
    near(Analysis.value, Mean, 1.0e-9).

move_agrees(Fields, Guess, Tree, Strategy, Side-Set) :-
    atom_string(Move, Fields.move),
    call(Strategy, Set, [Move], Chance),
    near(Fields.chance, Chance, 1.0e-9),
    expected(Tree, Strategy, Side-(Set-[Move]), one, Reach),
    (   Guess == true
    ->  assertion(Reach < 1r1000)
    ;   must_have_figures(Fields, Tree, Strategy, Side-(Set-[Move]))
    ).

seating(_, tree([Lone], _), [Lone-Level]) :-
    member(Level, [habit, random]).
seating(_, tree([One, Other], _), [One-First, Other-Second]) :-
    member(First-Second, [habit-random, perfect-habit, random-perfect]).

seats_agree(Game, Seats, Value) :-
    Game = game(Rules, Sides),
    game_solve(module(Rules), [players([random])], Any),
    findall(Text,
            ( get_dict(Player, Any.seats, _), member(Side-Players, Sides),
              memberchk(Player, Players), memberchk(Side-Level, Seats),
              format(atom(Text), "~w=~w", [Player, Level])
            ),
            Who),
    solved(Game, [players(Who)], Solution, Tree),
    listed(Solution, Strategy),
    must_have_figures(Solution, Tree, Strategy, all),
    Fixed = level_chance(Rules, Sides, Seats),
    pairs_keys(Seats, Names),
    (   memberchk(Replier-perfect, Seats)
    ->  best_lead(Tree, Replier, Fixed, Lead)
    ;   expected(Tree, Fixed, all, lead(Names), Lead),
        analyses_agree(Game, [players(Who)], Fixed, Tree)
    ),
    near(Solution.value, Lead, 1.0e-12),
    forall(( select(Side-Level, Seats, Others), Level \== perfect ),
           ( ( Others = [Other-_] -> best_lead(Tree, Other, Fixed, Held) ; Held = Lead ),
             get_dict(Side, Solution.exploitability, Amount),
             near(Amount, abs(Value - Held), Solution.bound + 1.0e-12)
           )).

level_chance(Rules, Sides, Seats, set(Players, Known), Moves, Chance) :-
    Players = [First|_],
    once(( member(Side-Members, Sides), memberchk(First, Members) )),
    memberchk(Side-Level, Seats),
    foldl(answer_chance(Rules, Level, Known), Players, Moves, 1, Chance).

answer_chance(Rules, Level, Known, Player, Move, Before, After) :-
    findall(Answer, answer(Level, Rules, Known, Player, Answer), Answers),
    aggregate_all(count, member(Move, Answers), Count),
    length(Answers, All),
    After is Before * Count rdiv All.

answer(habit, Rules, [at(State)|_], Player, Move) :-
    Rules:player(habit, State, Player=Move).
answer(habit, Rules, Known, _, Move) :-
    findall(View, member(view(View), Known), Views),
    Rules:player(habit, Views, Move).
answer(random, Rules, [at(State)|_], Player, Move) :-
    Rules:choice(State, Player, Move).
answer(random, Rules, [view(v(Side, Mark, _))|_], _, Move) :-
    Rules:size(Side, Mark, Size),
    limit(Size, member(Move, [a, b, c])).

% Kuhn (1950) has the first value. The rest comes from independent programs.
published('examples/games/kuhn_poker.pl', scores, -1r18, 12).
published('tests/samples/games/leduc.pl', scores, -0.0856064241, 936).
published('tests/samples/games/liars_dice.pl', odds, -7r258, 24576).

solved_by_command(Folder, Compile, Arguments, Solution) :-
    parlour([game, solve, '--json'|Arguments],
            [env(['XDG_CACHE_HOME'=Folder, 'PARLOUR_COMPILE'=Compile])], Run),
    atom_json_dict(Run.out, Solution, [default_tag(json)]).

% A signal that comes before the solver has begun leaves nothing to print, so the next waits longer.
interrupted_solve(Status, Printed) :-
    binary(Binary),
    project_file('tests/samples/games/leduc.pl', File),
    member(Seconds, [1, 4, 16]),
    process_create(Binary, [game, solve, File, '--precision', '1e-11'],
                   [stdin(null), stdout(pipe(Out)), process(Process)]),
    sleep(Seconds),
    process_kill(Process, int),
    call_cleanup(read_string(Out, _, Printed), close(Out)),
    process_wait(Process, Status),
    Printed \== "",
    !.

:- begin_tests(equilibria).

test(random_games_agree_with_the_oracle, forall(kept_seed(Kind, Seed))) :-
    random_game(Seed, Kind, Game),
    agrees(Game).

test(the_published_values, forall(published(Relative, Field, Value, Sets))) :-
    project_game(Relative, _, game(Rules, _)),
    game_solve(module(Rules), [precision(2.0e-4)], Solution),
    assertion(Solution.information_sets == Sets),
    assertion(Solution.bound =< 2.0e-4),
    % What one wins the other loses, so in poker the lead is twice the score.
    ( Field == scores -> Lead is 2 * Value ; Lead = Value ),
    near(Solution.value, Lead, Solution.bound).

test(the_oracle_has_the_value_of_kuhn_poker, Value == -1r9) :-
    project_game('examples/games/kuhn_poker.pl', [ann-[ann], bob-[bob]], Game),
    solved(Game, [], Solution, Tree),
    must_keep_its_bound(Solution, Tree),
    exact_value(Tree, Value).

% It is too large for the linear program, but the two best replies enclose the value. The oracle
% takes three guesses, where a miss counts as four. That is as good, since the fourth can be sure.
test(the_breaker_of_small_mastermind_needs_29_guesses_in_12_games) :-
    project_game('examples/games/small_mastermind.pl', [maker-[maker], breaker-[breaker]], Game),
    solved(Game, [set(guesses=3)], Short, Tree),
    listed(Short, Strategy),
    forall(member(Side, [maker, breaker]),
           ( best_lead(Tree, Side, Strategy, Lead), near(Lead, 29r12, 1.0e-6) )),
    Game = game(Rules, _),
    game_solve(module(Rules), [], Solution),
    near(Solution.value, 29r12, Solution.bound).

% With a king it bets, so it never has to answer a bet.
test(a_fixed_player_is_shown_only_where_it_plays, Moves == ["bet"]) :-
    project_game('examples/games/kuhn_poker.pl', _, game(Rules, _)),
    Seats = players([honest, perfect]),
    game_solve(module(Rules), [Seats, strategy(true)], Solution),
    findall(View, ( member(Row, Solution.strategy), _{player:"ann", view:View} :< Row ), Views),
    assertion(Views == ["jack-[]", "jack-[check,bet]", "king-[]", "queen-[]", "queen-[check,bet]"]),
    refusal(game_analyse(module(Rules), [Seats, moves("king/jack check bet")], _), Message),
    assertion(contains(Message, "honest never comes here, since it would not have played check")),
    game_analyse(module(Rules), [Seats, moves("king/jack")], Analysis),
    maplist(get_dict(move), Analysis.moves, Moves).

test(threads_the_compiler_and_the_cache_change_nothing,
     forall(member(Game, [ [liars_dice, '--precision', '0.02'],
                           [goofspiel, '--set', 'cards=4', '--strategy']
                         ]))) :-
    Arguments = ['--lengths'|Game],
    with_scratch_folder(One, solved_by_command(One, off, ['--threads', 1|Arguments], Plain)),
    with_scratch_folder(Two, maplist(solved_by_command(Two, now, ['--threads', 2|Arguments]),
                                     [Fast, Kept])),
    assertion(Fast == Plain),
    assertion(Kept == Plain.put(cached, true)).

test(an_interrupted_solve_gives_its_best_so_far, Status == exit(130)) :-
    interrupted_solve(Status, Printed),
    assertion(contains(Printed, "936 information sets")),
    assertion(contains(Printed, "before the interruption")).

:- end_tests(equilibria).
