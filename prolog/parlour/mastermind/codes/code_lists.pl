:- module(mastermind_code_lists,
          [ list_narrow/5,              % +Referee, +Codes, +Guess, +Answer, -Part
            list_false_for/6,           % +Referee, +Codes, +Clues, +Least, +Most, -Part
            list_split/4,               % +Referee, +Codes, +Guess, -Parts
            list_part_sizes/4,          % +Referee, +Codes, +Guess, -Sizes
            list_cheapest/5,            % +Referee, +Codes, +Pool, +Measure, -Choice
            list_sample/3               % +Codes, +Most, -Sample
          ]).
:- use_module(library(apply), [foldl/4, maplist/4]).
:- use_module(library(lists), [clumped/2, max_list/2, member/2, nth0/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).
:- use_module('../answers/answer_table', [sound_answers/4]).

/** <module> The kernels' work, on lists of codes and by the rules alone

This runs when the kernel cannot, and the tests hold the kernel to it. referee/2 gives a Referee.
*/

%!  list_narrow(+Referee, +Codes:list, +Guess:list, +Answer:list, -Part:list) is det.

list_narrow(Referee, Codes, Guess, Answer, Part) :-
    list_split(Referee, Codes, Guess, Parts),
    ( memberchk(Answer-Found, Parts) -> Part = Found ; Part = [] ).

%!  list_false_for(+Referee, +Codes:list, +Clues:list(pair), +Least:nonneg, +Most:nonneg,
%!                 -Part:list) is det.

list_false_for(Referee, Codes, Clues, Least, Most, Part) :-
    findall(0, member(_, Codes), None),
    foldl(count_false(Referee, Codes), Clues, None, Counts),
    pairs_keys_values(Pairs, Counts, Codes),
    findall(Code, ( member(Count-Code, Pairs), between(Least, Most, Count) ), Part).

count_false(Referee, Codes, Guess-Given, Before, After) :-
    sound_answers(Referee, Codes, Guess, Answers),
    maplist(add_if_other(Given), Answers, Before, After).

add_if_other(Given, Answer, Before, After) :-
    ( Answer == Given -> After = Before ; After is Before + 1 ).

%!  list_split(+Referee, +Codes:list, +Guess:list, -Parts:list(pair)) is det.
%!  list_part_sizes(+Referee, +Codes:list, +Guess:list, -Sizes:list(pair)) is det.

list_split(Referee, Codes, Guess, Parts) :-
    sound_answers(Referee, Codes, Guess, Answers),
    pairs_keys_values(Pairs, Answers, Codes),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Parts).

list_part_sizes(Referee, Codes, Guess, Sizes) :-
    sound_answers(Referee, Codes, Guess, Answers),
    msort(Answers, Sorted),
    clumped(Sorted, Sizes).

%!  list_cheapest(+Referee, +Codes:list, +Pool:list, +Measure:atom, -Choice) is det.

list_cheapest(Referee, Codes, Pool, Measure, choice(Guess, Cost, Unbeatable)) :-
    findall(Price-Code,
            ( member(Code, Pool),
              list_part_sizes(Referee, Codes, Code, Pairs),
              pairs_values(Pairs, Sizes),
              cost(Measure, Sizes, Price)
            ),
            Priced),
    keysort(Priced, [Cost-Guess|_]),
    findall(1, member(_, Codes), Singles),
    ( cost(Measure, Singles, Cost) -> Unbeatable = true ; Unbeatable = false ).

cost(minimax, Sizes, Largest) :-
    max_list(Sizes, Largest).
cost(expected, Sizes, Squares) :-
    foldl(add_square, Sizes, 0, Squares).
% The entropy falls as the product of Size^Size rises, and that is a whole number.
cost(entropy, Sizes, Product) :-
    foldl(times_own_power, Sizes, 1, Product).
cost(parts, Sizes, Cost) :-
    length(Sizes, Parts),
    Cost is -Parts.

add_square(Size, Before, After) :-
    After is Before + Size * Size.

times_own_power(Size, Before, After) :-
    After is Before * Size ^ Size.

%!  list_sample(+Codes:list, +Most:positive_integer, -Sample:list) is det.

list_sample(Codes, Most, Sample) :-
    length(Codes, Count),
    findall(Code, ( nth0(Place, Codes, Code), Place * Most mod Count < Most ), Sample).
