% Edits to the rule book: every answer must follow, with the C library and without.
:- use_module(library(plunit)).
:- use_module('../../support/edited_rules').
:- use_module('../../support/programs').

% edit(Policy, Edit), after the table in docs/rules.md.
edit(default, [box(game(3, 2, 1))]).
edit(default, [(start_cell(River, Cell) :- Cell is River - 1)]).
edit(default, [(die(Game, [fish(2)|Sides]) :- usual(die(Game, Sides)))]).
edit(default, Edit) :-
    one_effect(effect(swimming(2, 3), swim(2)), Edit).
edit(default, Edit) :-
    one_effect(effect(caught(_), boat(0)), Edit).
edit(default, [(winner(Free, Caught, Won) :- More is Caught + 1, usual(winner(Free, More, Won)))]).
edit(default, [(lands(River, Boat, Cell, Place) :- ( Cell =:= 3 -> Next = 4 ; Next = Cell ),
                                                   usual(lands(River, Boat, Next, Place)))]).
edit(default, [default_policy(foremost)]).
edit(random, [(picks(_, View, [Cell, Cell|Cells]) :- get_dict(swimming, View, [Cell|Cells]))]).
% These tell the fish apart.
edit(default, [(roll(G, P, Face, Chosen, Next) :- once(usual(roll(G, P, Face, First, After))),
                                                  Chosen-Next = First-After)]).
edit(default, [ (act(swim(Cells), River, 2, P, Next) :-
                    !, Far is Cells + 1, usual(act(swim(Far), River, 2, P, Next))),
                (act(Action, River, Fish, P, Next) :- usual(act(Action, River, Fish, P, Next)))
              ]).
edit(default, Edit) :-
    sudden_end(Edit).
edit(random, Edit) :-
    limited_choice(Choice),
    Edit = [policy(random), default_policy(random)|Choice].

one_effect(Clause, [Clause, (effect(Rolled, Action) :- usual(effect(Rolled, Action)))]).

sudden_end([ (result(end, position(_, [_, caught|_]), Result) :- !, Result = boat),
             (result(Until, Position, Result) :- usual(result(Until, Position, Result)))
           ]).

% It takes four fish for a choice among some of those that swim.
limited_choice([ box(game(3, 4, 2)),
                 (roll(Game, Position, Face, Chosen, Next) :-
                     usual(roll(Game, Position, Face, Chosen, Next)),
                     \+ ( Chosen == 2, swimming(Position, 3, _) ))
               ]).

% mistake(Edit, Part of the refusal)
mistake([box(game(3, 2, two))], "three whole numbers").
mistake([start_cell(_, 2.5)], "a cell is a whole number").
mistake([(start_cell(River, Cell) :- Cell is River + 1)], "would be in the sea").
mistake([(start_cell(River, Cell) :- start_cell(River, Cell))], "Does it loop?").
mistake([(die(Game, [storm|Sides]) :- usual(die(Game, Sides)))], "storm").
mistake(Edit, Part) :-
    member(Clause-Part, [ effect(angler, swim(1))-"it throws an error",
                          (effect(angler, _) :- repeat, fail)-"Does it loop?",
                          (effect(angler, boat(N)) :- random_between(1, 2, N))-"random"
                        ]),
    one_effect(Clause, Edit).
mistake([(roll(G, P, Face, Chosen, Next) :- repeat, usual(roll(G, P, Face, Chosen, Next)))],
        "Does it loop?").
mistake([(roll(G, P, Face, Chosen, Next) :- usual(roll(G, P, Face, _, Next)),
                                            member(Chosen, [boat(1), 1]))],
        "a choice to both sides").
mistake([ (roll(G, P, Face, Chosen, Next) :- usual(roll(G, P, Face, Chosen, Next))),
          roll(_, position(Boat, [_|Places]), angler, none, position(Boat, [free|Places]))
        ], "each must lead to one position").
mistake([winner(_, _, fishes)], "must be boat, fish or tie").
mistake([(lands(_, Boat, Cell, Place) :- ( Cell > Boat -> Place = Cell ; Place = caught ))],
        "off the river").
mistake([lands(_, Boat, _, caught(Boat))], "a position is").
mistake(Edit, "the policy picks none") :-
    limited_choice(Edit).
mistake([default_policy(clever)], "no such policy").
mistake([(policy_weights(G, P, Name, [-1|Rest]) :- usual(policy_weights(G, P, Name, [_|Rest])))],
        "0 or more").

oracle(load([Oracle])) :-
    project_file('tests/cli/tempo/plain_recursion.pl', Oracle).

answers(Cases, Native, Answers) :-
    oracle(Load),
    answers_by_edit(tempo, Cases, [native(Native), Load], Answers).

compiled_answers(Cases, Answers) :-
    project_file('tests/support/compiled_books.pl', Support),
    answers_by_edit(tempo, Cases, [load([Support])], Answers).

% The outline's own question, which no cache can answer.
outlined(Game, Policies, Shapes,
         ( tempo_states:fish_kinds(Game, Kinds),
           tempo_tables:explored(c, key(Game, all, Policies), Kinds, Outline),
           findall(Number-Shape, parlour_outline:outline_shape(Outline, Number, Shape), Shapes)
         )).

agree(Figures, Expected) :-
    pairs_keys_values(Figures, Labels, Found),
    pairs_keys_values(Expected, Labels, Numbers),
    maplist(agree, Labels, Found, Numbers).

% Of 2,500 games, a share is off by 0.045 once in 100,000 times.
agree(Label, Found, Expected) :-
    ( Label == simulation -> Slack = 0.045 ; Label == fractions -> Slack = 0 ; Slack = 1.0e-9 ),
    maplist(within(Slack), Found, Expected).

within(Slack, Found, Expected) :-
    abs(Found - Expected) =< Slack * max(1, Expected).

follows(Usual, Policy-Edit, WithC, Without) :-
    (   WithC = answer(Plain-Figures),
        Without = answer(InProlog),
        agree(Figures, Plain),
        agree(InProlog, Plain),
        memberchk(Policy-Before, Usual),
        Plain \== Before
    ->  true
    ;   print_message(error, format("~q is not followed:~n~q~n~q", [Edit, WithC, Without]))
    ).

% What a student types in the copy, with the numbers that it prints after "fish ".
session(Folder, Options, Goals, Run, Chances) :-
    in_copy(Folder, ['prolog/parlour/tempo/game.pl'], [input(Goals)|Options], Run),
    split_string(Run.out, "\n", "", Lines),
    findall(Chance, ( member(Line, Lines), string_concat("fish ", Chance, Line) ), Chances).

% The second session finds the cache of the first.
after_make(Native, Folder) :-
    one_effect(effect(swimming(_, _), swim(2)), Edit),
    edit_query(Folder, tempo, Edit, Make),
    Ask = "tempo_odds(default, [river(5), fish(2)], _O), format('~Nfish ~6f~n', [_O.fish]), fail.",
    session(Folder, [native(Native)], [Ask, Make, Ask, Ask], Run, Chances),
    assertion(Chances == ["0.291382", "0.491943", "0.491943"]),
    aggregate_all(count, sub_string(Run.err, _, _, _, "effect/2 in the rule book is"), Notes),
    assertion(( Native == true -> Notes == 1 ; Notes == 0 )),
    session(Folder, [native(Native)], [Ask], _, Afresh),
    assertion(Afresh == ["0.491943"]).

:- begin_tests(edited_rules).

test(no_rule_is_overlooked, Overlooked == []) :-
    Ask = ( tempo_odds(default, [river(3), fish(3)], Odds), get_dict(fish, Odds, Chance) ),
    overlooked_rules(tempo, Chance, Ask, [], Overlooked).

test(every_answer_follows) :-
    findall(Policy-Edit, edit(Policy, Edit), Edits),
    findall(case(Edit, Plain-Figures,
                 ( plain_figures(Policy, Plain), library_figures(Policy, Figures) )),
            member(Policy-Edit, Edits), Cases),
    findall(case(Edit, Figures, library_figures(Policy, Figures)), member(Policy-Edit, Edits),
            PrologCases),
    Unedited = findall(Policy-Plain,
                       ( member(Policy, [default, random]), plain_figures(Policy, Plain) ),
                       Found),
    answers([case([], Found, Unedited)|Cases], true, [answer(Usual)|WithC]),
    answers(PrologCases, false, Without),
    maplist(follows(Usual), Edits, WithC, Without).

test(mistakes_are_refused, forall(member(Native, [true, false]))) :-
    findall(case(Edit, none, library_figures(default, _))-Part, mistake(Edit, Part), Pairs),
    pairs_keys_values(Pairs, Cases, Parts),
    answers(Cases, Native, Answers),
    maplist([Answer, Part]>>assertion(( Answer = refused(Message), contains(Message, Part) )),
            Answers, Parts).

test(compiled_rules_agree_with_prolog_and_yield_to_hooks) :-
    limited_choice(Edit),
    Game = game(4, 4, 2),
    Compare = ( tempo_states:fish_kinds(Game, Kinds),
                tempo_interface:outlining(Game, Kinds, [random], Expand),
                tempo_tables:program(c, Expand, Program),
                tempo_states:setups(Game, Starts),
                compiled_tally(Program, Starts, Tally)
              ),
    outlined(Game, [random], Shapes, Ask),
    Hook = assertz(tempo:winner(_, _, tie)),
    compiled_answers([ case(Edit, Tally, Compare),
                       case(Edit, Both, either_way(Shapes, Ask, Both)),
                       case(Edit, Both, ( Hook, either_way(Shapes, Ask, Both) ))
                     ],
                     Answers),
    assertion(( Answers = [answer(tally(States, 0, [])), answer([Same, Same]), answer([Tie, Tie])],
                States > 200,
                memberchk(_-ended(boat, _), Same),
                setof(Result, N^Free^member(N-ended(Result, Free), Tie), [tie])
              )).

test(compiled_rules_are_refused_in_the_same_words,
     forall(member(Part, ["off the river", "the policy picks none"]))) :-
    once(mistake(Edit, Part)),
    outlined(game(3, 4, 2), [rearmost], _, Ask),
    compiled_answers([case(Edit, Both, either_way(none, Ask, Both))], Answers),
    assertion(( Answers = [answer([refused(Why), refused(Why)])], contains(Why, Part) )).

test(make_and_a_fresh_swipl, forall(member(Native, [true, false]))) :-
    with_edited_copy(tempo, [], Folder, after_make(Native, Folder)).

test(a_game_that_is_decided_too_early_is_pointed_out) :-
    sudden_end(Edit),
    with_edited_copy(tempo, Edit, Folder,
                     session(Folder, [], ["tempo_odds(default, [river(4), fish(3)], _)."], Run, _)),
    assertion(contains(Run.err, "stops games that would end with another result")).

:- end_tests(edited_rules).
