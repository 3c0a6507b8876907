% Packed solutions against those of the C library, in every state.
:- encoding(utf8).
:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module('../../../prolog/parlour/game/analysis/solving').
:- use_module('../../../prolog/parlour/game/hidden/choices').
:- use_module('../../../prolog/parlour/game/hidden/solving').
:- use_module('../../../prolog/parlour/game/packing').
:- use_module('../../../prolog/parlour/game/setup').
:- use_module('../../../prolog/parlour/solve/graph').
:- use_module('../../../prolog/parlour/solve/history').
:- use_module('../../../prolog/parlour/solve/packed/table').
:- use_module(game_support).

packed(File, Options, Opening, Goal) :-
    packed_game(File, [max_states(10 000)|Options], _{text:Text}),
    with_game(File, Options, Opening,
              ( history_module(Opening, Module), load_table(Module, Text), Goal )).

alike_in_every_state(Opening) :-
    solution(Opening, [], Whole),
    with_settings([engine(prolog)], solution(Opening, [], Packed)),
    assertion(arg(2, Packed, parlour_packed_engine)),
    forall(graph_state(Whole, State),
           ( maplist([Graph, Value-Moves]>>( graph_value(Graph, State, Value),
                                             graph_moves(Graph, State, Moves) ),
                     [Whole, Packed], [Right, Found]),
             assertion(Right == Found)
           )).

reached(History, History).
reached(History, Later) :-
    history_result(History, open),
    open_moves(History, Moves),
    member(Move, Moves),
    advance(History, Move, Next),
    reached(Next, Later).

profiles(Opening, Profile, packed(Table, Fields)) :-
    equilibrium(Opening, [effort(quick)], solution(Profile, _, _)),
    history_module(Opening, Module),
    own_state(Opening, Start),
    loaded_table(Module, equilibrium(Start, Fields), Table).

is_choice(History) :-
    history_turn(History, Player),
    Player \== chance.

alike_at_every_turn(Opening) :-
    profiles(Opening, Profile, Packed),
    forall(( reached(Opening, History), is_choice(History) ),
           ( choice_values(Profile, History, Values, Footing),
             assertion(choice_values(Packed, History, Values, Footing))
           )).

alike_mixes(Profile, Packed, History) :-
    game_choices:offers(Profile, History, _, Offers),
    choice_values(Packed, History, Values, unvalued),
    forall(member(Move-[_-Chance], Offers),
           ( memberchk(Move-choice(Share, _, unknown), Values), abs(Share - Chance) < 1.0e-6 )).

% Two partners choose at once against a third player, who sees neither choice.
partners("start(go).  turn(go, [a, b, c]).  team(a, us).  team(b, us).
          choice(go, _, N) :- between(1, 2, N).
          move(go, [A, B, C], end(P)) :- P is A * C - 2 * B * (C - 1) + A * B.
          result(end(P), scores([us=P])).").

why_not(Source, Why) :-
    with_game_file(Source, File, packed_game(File, [max_states(100)], _{why:Why})).

:- begin_tests(packing).

test(a_table_gives_back_each_entry, Wrong == []) :-
    findall(key(N, 'Ünï "x"')-entry(N, "é", 0.1), between(1, 60 000, N), Pairs),
    table_text(header, Pairs, Text),
    load_table(many, Text),
    loaded_table(many, header, Table),
    exclude([Key-Entry]>>table_entry(Table, Key, Entry), Pairs, Wrong),
    aggregate_all(count, ( between(1, 1000, N), table_entry(Table, other(N), _) ), Mistaken),
    assertion(Mistaken < 80).

test(keys_that_are_written_alike_are_not_packed, fail) :-
    table_text(header, [1-number, '1'-atom], _).

test(a_graph, forall(member(Name-Options, [ three_mens_morris-[], shut_the_box-[],
                                            pig-[set("target=8")]
                                          ]))) :-
    example(Name, File),
    packed(File, Options, Opening, alike_in_every_state(Opening)).

test(a_table_serves_only_its_own_start) :-
    example(pig, File),
    packed(File, [set("target=6")], _, true),
    with_game(File, [set("target=5"), engine(prolog)], Opening, solution(Opening, [], Graph)),
    assertion(arg(2, Graph, parlour_plain_engine)).

test(an_equilibrium, forall(member(Name-Options, [ kuhn_poker-[], goofspiel-[set("cards=3")],
                                                  liars_dice-[set("faces=3")]
                                                ]))) :-
    example(Name, File),
    packed(File, Options, Opening, alike_at_every_turn(Opening)).

% Its sets are too many for their values, and many ways lead to each state.
test(a_large_equilibrium_has_the_mix_of_every_turn) :-
    example(liars_dice, File),
    packed(File, [], Opening,
           ( profiles(Opening, Profile, Packed),
             forall(( limit(3000, reached(Opening, History)), is_choice(History) ),
                    alike_mixes(Profile, Packed, History))
           )).

test(an_equilibrium_with_partners) :-
    partners(Source),
    with_game_file(Source, File, packed(File, [], Opening, alike_at_every_turn(Opening))).

test(says_why_not, forall(member(Changes-Part,
                                 [ [instead(start)-"start(s(200, ann))."]-"limit is 100 states",
                                   [turn-"turn(_, _) :- nb_setval(x, 1), fail."]-"not pure"
                                 ]))) :-
    sticks(Changes, Source),
    why_not(Source, Why),
    assertion(sub_string(Why, _, _, _, Part)).

:- end_tests(packing).
