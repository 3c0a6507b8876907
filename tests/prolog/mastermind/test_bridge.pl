% Whatever a foreign predicate is given, it raises an error and does not crash.
:- use_module(library(plunit)).
:- use_module(library(time)).
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../../prolog/parlour/mastermind/setup').
:- use_module('../../../prolog/parlour/mastermind/codes/sets').
:- use_module('../../../prolog/parlour/core/runtime/native').

handle(Choice, Handle) :-
    game(Choice, Game),
    all_codes(Game, Set),
    set_handle(Set, Handle).

bytes(Codes, String) :- string_codes(String, Codes).

tiny_game(Game) :-
    bytes([0, 0, 0, 1], Told),
    mastermind_kernel:c_game(1, 2, shape(2, true, []), none, answers(scores, 2, 1, Told), Game).

% The secrets ab and ba, and the further guess bb.
word_game(Answers, Game) :-
    mastermind_kernel:c_game(2, 2, spelled("ab", "ba\nab"), spelled("ab", "bb"), Answers, Game).

word_codes(Answers, Codes) :-
    word_game(Answers, Game),
    mastermind_kernel:c_all_codes(Game, Codes).

word_table(answers(table, 2, 1, Rows)) :-
    bytes([0, 0, 0, 0, 0, 0], Rows).

members(Set, Codes) :-
    mastermind_kernel:c_set_size(Set, Size),
    Last is Size - 1,
    findall(Code, ( between(0, Last, Place), mastermind_kernel:c_set_nth(Set, Place, Code) ),
            Codes).

% A call that works, without its last argument, which is the result.
good_call(c_game(1, 2, shape(2, true, Valid), none, answers(table, 2, 1, Table))) :-
    bytes([1, 1], Valid),
    bytes([1, 0, 0, 1], Table).
good_call(c_game(2, 2, spelled("ab", "ba\nab\n"), shape(2, true, []), marks)).
good_call(c_game(2, 2, spelled("ab", "ba\nab"), spelled("ab", "bb"), Table)) :-
    word_table(Table).
good_call(c_all_codes(Game)) :-
    tiny_game(Game).
good_call(c_secrets(Game)) :-
    tiny_game(Game).
good_call(c_hard_guesses(Codes, 0, 2)) :-
    word_codes(marks, Codes).
good_call(Call) :-
    handle(classic, Set),
    member(Call, [ c_code_places(Set, 5), c_code_number(Set, [1,2,3,4]), c_set_size(Set),
                   c_set_nth(Set, 5), c_sample(Set, 5), c_split(Set, 5),
                   c_part_sizes(Set, 5), c_cheapest(Set, Set, parts),
                   c_distinct_splits(Set, Set), c_unlike_guesses(Set, Set, [5]),
                   c_fitting(Set, [5-3], 0, 1)
                 ]).

junk(Junk) :-
    Cycle = [1|Cycle],
    Nest = f(Nest),
    Huge is 1 << 200,
    current_output(Stream),
    numlist(1, 5000, Long),
    member(Junk, [_, foo, -1, 1.5, 4294967301, Huge, "text", [_], [1|_], [-1], Cycle, Nest, Long,
                  Stream, f(x)]).

with_junk(Term, Spoilt) :-
    Term =.. [Name|Arguments],
    nth1(Place, Arguments, Good, Others),
    ( junk(Bad) ; compound(Good), \+ is_list(Good), with_junk(Good, Bad) ),
    nth1(Place, Changed, Bad, Others),
    Spoilt =.. [Name|Changed].

raises(Call) :-
    catch(( call(mastermind_kernel:Call, _), fail ), error(Formal, _), true),
    Formal \= existence_error(procedure, _).

mismatch(Call) :-
    maplist(handle, [classic, digits], [Set, Other]),
    mastermind_kernel:c_sample(Set, 0, Empty),
    tiny_game(Game),
    maplist(bytes, [[0, 0], [0, 0, 0, 1], [1, 1, 0, 1], [0, 0, 0, 2]], [None, Told, Twice, High]),
    Answers = answers(scores, 2, 1, Told),
    word_table(Table),
    word_codes(Table, Guesses),
    member(Call, [ c_cheapest(Set, Other, parts), c_distinct_splits(Other, Set),
                   c_unlike_guesses(Set, Other, []), c_cheapest(Empty, Set, parts),
                   c_cheapest(Set, Empty, parts), c_set_nth(Empty, 0), c_set_size(Game),
                   c_all_codes(Set), c_fitting(Set, [1296-0], 0, 0),
                   c_fitting(Set, [0-14], 0, 0),
                   c_code_number(Set, [1,2,3]), c_code_number(Set, [1,2,3,7]),
                   c_unlike_guesses(Set, Set, [1296]),
                   c_subset(Set, [1296]), c_subset(Set, [_]), c_subset(Game, []),
                   c_hard_guesses(Set, 0, 0), c_split(Guesses, 0),
                   c_cheapest(Guesses, Guesses, parts),
                   c_game(2, 2, spelled("ab", "a\nb"), none, marks),
                   c_game(2, 2, spelled("ab", "ac"), none, marks),
                   c_game(2, 2, spelled("ab", ""), shape(2, true, []), marks),
                   c_game(2, 2, shape(3, true, []), none, marks),
                   c_game(2, 2, shape(2, true, []), none, Table),
                   c_game(9, 8, shape(8, true, []), none, Answers),
                   c_game(3, 2, shape(2, false, []), none, Answers),
                   c_game(1, 2, shape(2, true, None), none, Answers),
                   c_game(2, 2, shape(2, true, []), none, Answers),
                   c_game(1, 2, shape(2, true, []), none, answers(scores, 2, 1, High)),
                   c_game(1, 2, shape(2, true, []), none, answers(scores, 2, 1, Twice)),
                   c_game(1, 2, shape(2, true, []), none, answers(table, 2, 1, Twice)),
                   c_game(5, 8, shape(8, true, []), none, answers(table, 2, 1, Told))
                 ]).

collect :-
    forall(between(1, 3, _), ( garbage_collect, garbage_collect_atoms )).

:- begin_tests(bridge).

test(every_foreign_predicate_is_tried) :-
    forall(( current_predicate(mastermind_kernel:Name/Arity),
             functor(Head, Name, Arity),
             predicate_property(mastermind_kernel:Head, foreign),
             predicate_property(mastermind_kernel:Head, implementation_module(mastermind_kernel))
           ),
           assertion(( ( good_call(Call) ; mismatch(Call) ), functor(Call, Name, _) ))).

test(junk) :-
    forall(good_call(Call),
           ( assertion(call(mastermind_kernel:Call, _)),
             assertion(\+ catch(call(mastermind_kernel:Call, f(x)), error(_, _), fail)),
             forall(with_junk(Call, Spoilt), assertion(raises(Spoilt)))
           )).

test(mismatch) :-
    forall(mismatch(Call), assertion(raises(Call))).

test(lists_are_merged_in_order, Found == [[0, 1], [0, 2], [0, 2], [1]]) :-
    word_game(marks, Game),
    mastermind_kernel:( c_secrets(Game, Secrets),
                        c_all_codes(Game, Codes),
                        c_subset(Codes, [2, 0, 2], Subset),
                        c_hard_guesses(Codes, 2, 2, Allowed),
                        c_fitting(Secrets, [2-2, 0-(-1)], 2, 2, Liars)
                      ),
    maplist(members, [Secrets, Subset, Allowed, Liars], Found).

test(a_set_outlives_its_game, Places == [2]) :-
    findall(Set, ( tiny_game(Game), mastermind_kernel:c_all_codes(Game, Set) ), [Kept]),
    collect,
    mastermind_kernel:c_code_places(Kept, 1, Places).

test(sets_and_games_are_freed) :-
    collect,
    live_handles(Before),
    forall(between(2, 30, Symbols),
           mastermind_solve([pegs(2), symbols(Symbols)], [strategy(parts)], _)),
    collect,
    live_handles(After),
    assertion(After - Before < 100).

test(a_long_call_can_be_stopped, Stop == time_limit_exceeded) :-
    handle([pegs(6), symbols(10)], Set),
    catch(call_with_time_limit(0.1, mastermind_kernel:c_cheapest(Set, Set, entropy, _)),
          Stop, true).

test(prolog_threads_share_nothing, Totals == [5801, 15311, 5801, 15311]) :-
    concurrent_maplist([Variant, Total]>>( mastermind_solve(Variant, [strategy(minimax)], Result),
                                           get_dict(total, Result, Total)
                                         ),
                       [classic, digits, classic, digits], Totals).

:- end_tests(bridge).
