:- module(mastermind_code_table,
          [ valid_codes/2,              % +Game, -Table
            code_count/2,               % +Game, -Count
            plain_codes/2,              % +Game, ?Repeats
            first_code/2,               % +Game, -Code
            lowest_first/3,             % +Symbols, +Codes, -Sorted
            place/3,                    % +Items, ?Item, ?Place
            is_code/2,                  % +Game, +Code
            game_codes/2,               % +Game, -Codes
            random_code/2,              % +Game, -Code
            game_pegs/2,                % +Game, -Pegs
            game_size/2,                % +Game, -Size
            must_be_within/3            % +Game, +Limit, +Purpose
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists),
              [append/2, is_set/1, member/2, nth0/3, nth0/4, numlist/3, sum_list/2]).
:- use_module(library(pairs), [map_list_to_pairs/3, pairs_keys/2, pairs_values/2]).
:- use_module('../../core/io/cache', [cached/4]).
:- use_module('../../core/rules/engine', [note_edit/3, why_prolog/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/rules/hooks', [hook_defined/1, hook_refused/3]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../hooks', [asked/3, quickly/2]).
:- use_module('../kernel', [edited/1]).
:- use_module('../setup/parts', [game_error/3, part/2]).
:- use_module('../rules', [allowed/1, arrangement/2, code/2]).
:- use_module(word_lists, [in_list/2, list_code/3, list_codes/2, list_size/2]).
:- use_module(twister, [random_below/2]).

/** <module> Which codes may be the secret

The kernel numbers a game's arrangements in the order of its alphabet, and is given a flag for each.
That order is also the meaning of "lowest", in whichever order an edited code/2 gives its codes.
A list of secrets takes the place of all that: the rules were asked about its words as it was read.
*/

:- meta_predicate code_flag(1, +, -).

max_flags(1 048 576).

%!  valid_codes(+Game, -Table) is det.
%
%   Table is `codes(Repeats, Flags, Count)`. Flags has a 0 or a 1 byte for each arrangement with or
%   without Repeats, or is `[]` if all of those are codes or the secrets are listed.
%
%   @error bad_input if there is no code, or too many arrangements to try.

valid_codes(Game, Table) :-
    (   part(Game, secrets(List))
    ->  Game = game(_, _, _, Repeats, _),
        list_size(List, Count),
        Table = codes(Repeats, [], Count)
    ;   edited(codes)
    ->  cached(mastermind, codes(Game), flag_edited(Game), Table),
        note_edit(mastermind, codes, "Parlour tabulates the codes")
    ;   hook_defined(mastermind:valid_code(_))
    ->  cached(mastermind, codes(Game), flag_allowed(Game), Table)
    ;   Game = game(_, _, _, Repeats, _),
        arrangement_count(Game, Repeats, Count),
        Table = codes(Repeats, [], Count)
    ).

flag_allowed(Game, codes(Repeats, Flags, Count)) :-
    Game = game(_, _, _, Repeats, _),
    max_flags(Limit),
    must_be_within(Game, Limit, "with the hook mastermind:valid_code/1"),
    with_progress("Checking the codes", findall(Some, code_flags(Game, Some), Rows)),
    append(Rows, Bits),
    sum_list(Bits, Count),
    (   Count =:= 0
    ->  once(arrangement(Game, Code)),
        hook_refused(mastermind:valid_code(Code), "it fails, as it does for every other code", [])
    ;   string_codes(Flags, Bits)
    ).

code_flags(Game, Bits) :-
    findnsols(1000, Code, arrangement(Game, Code), Codes),
    progress(0, 0),
    (   quickly(1000, maplist(code_flag(mastermind:valid_code), Codes, Bits))
    ->  true
    ;   maplist(code_flag(allowed), Codes, Bits)
    ).

code_flag(Test, Code, Bit) :-
    ( call(Test, Code) -> Bit = 1 ; Bit = 0 ).

flag_edited(Game, codes(Repeats, Flags, Count)) :-
    numbered_codes(Game, Repeats, Pairs),
    pairs_keys(Pairs, Numbers),
    length(Numbers, Count),
    arrangement_count(Game, Repeats, Size),
    flags(0, Size, Numbers, Bits),
    string_codes(Flags, Bits).

flags(Size, Size, _, []) :-
    !.
flags(Number, Size, Numbers, [Bit|Bits]) :-
    ( Numbers = [Number|Later] -> Bit = 1 ; Bit = 0, Later = Numbers ),
    Next is Number + 1,
    flags(Next, Size, Later, Bits).

% Number-Code for each code of an edited rule book, which may not care what Game says of repeats.
numbered_codes(Game, Repeats, Pairs) :-
    Game = game(_, _, _, Declared, _),
    must_have_few_flags(Game, Declared),
    with_progress("Listing the codes", edited_codes(Game, Codes)),
    ( member(Code, Codes), is_list(Code), \+ is_set(Code) -> Repeats = true ; Repeats = false ),
    must_have_few_flags(Game, Repeats),
    map_list_to_pairs(must_have_number(Game, Repeats), Codes, Numbered),
    sort(Numbered, Pairs).

edited_codes(Game, Codes) :-
    Case = mastermind_rules:code(Game, _),
    arrangement_count(Game, true, Size),
    max_flags(Most),
    Cases is min(Size, Most),
    asked(Case, Cases, findall(Code, code(Game, Code), Codes)),
    ( Codes == [] -> hook_refused(Case, "it gives no code", []) ; true ).

must_have_few_flags(Game, Repeats) :-
    arrangement_count(Game, Repeats, Size),
    max_flags(Limit),
    (   Size =< Limit
    ->  true
    ;   why_prolog(mastermind, codes, Reason),
        bad_input("This game has ~D arrangements, and the limit is ~D, because ~w.",
                  [Size, Limit, Reason])
    ).

must_have_number(Game, Repeats, Code, Number) :-
    (   ground(Code), arrangement_number(Game, Repeats, Code, Number)
    ->  true
    ;   hook_refused(mastermind_rules:code(Game, Code),
                     "a code must have one of the game's symbols on each of its pegs. \c
                      To change those, edit variant/2", [])
    ).

arrangement_number(game(_, Pegs, Symbols, _, _), Repeats, Code, Number) :-
    is_list(Code),
    length(Code, Pegs),
    foldl(add_peg(Repeats), Code, Symbols-0, _-Number).

add_peg(Repeats, Symbol, Symbols-Before, Left-After) :-
    once(nth0(Place, Symbols, Symbol, Others)),
    length(Symbols, Choices),
    After is Before * Choices + Place,
    ( Repeats == true -> Left = Symbols ; Left = Others ).

arrangement_count(game(_, Pegs, Symbols, _, _), Repeats, Count) :-
    length(Symbols, Choices),
    (   Repeats == true
    ->  Count is Choices ^ Pegs
    ;   Fewest is Choices - Pegs + 1,
        numlist(Fewest, Choices, Factors),
        foldl(multiply, Factors, 1, Count)
    ).

multiply(Factor, Before, After) :-
    After is Before * Factor.

%!  code_count(+Game, -Count:positive_integer) is det.

code_count(Game, Count) :-
    valid_codes(Game, codes(_, _, Count)).

%!  plain_codes(+Game, ?Repeats:boolean) is semidet.
%
%   Every arrangement, with or without Repeats, may be the secret.

plain_codes(Game, Repeats) :-
    \+ part(Game, secrets(_)),
    valid_codes(Game, codes(Repeats, [], _)).

%!  first_code(+Game, -Code:list) is semidet.
%
%   Some secret, found without listing the others.

first_code(Game, Code) :-
    ( part(Game, secrets(List)) -> list_code(List, 0, Code) ; once(code(Game, Code)) ).

%!  is_code(+Game, +Code:list) is semidet.
%
%   Code, which is ground, is one of game_codes/2. An edited code/2 is not asked, for it may test a
%   code otherwise than it makes one.

is_code(Game, Code) :-
    (   part(Game, secrets(List))
    ->  in_list(List, Code)
    ;   edited(codes)
    ->  valid_codes(Game, codes(Repeats, Flags, _)),
        arrangement_number(Game, Repeats, Code, Number),
        Place is Number + 1,
        string_code(Place, Flags, 1)
    ;   once(code(Game, Code))
    ).

%!  game_codes(+Game, -Codes:list) is det.
%
%   Each code once, the lowest first.

game_codes(Game, Codes) :-
    (   part(Game, secrets(List))
    ->  Game = game(_, _, Symbols, _, _),
        list_codes(List, Listed),
        lowest_first(Symbols, Listed, Codes)
    ;   edited(codes)
    ->  numbered_codes(Game, _, Pairs),
        pairs_values(Pairs, Codes)
    ;   findall(Code, code(Game, Code), Codes)
    ).

%!  lowest_first(+Symbols:list, +Codes:list, -Sorted:list) is det.
%
%   In the order of the alphabet Symbols.

lowest_first(Symbols, Codes, Sorted) :-
    (   msort(Symbols, Symbols)
    ->  sort(Codes, Sorted)
    ;   map_list_to_pairs(maplist(place(Symbols)), Codes, Pairs),
        sort(Pairs, InOrder),
        pairs_values(InOrder, Sorted)
    ).

%!  place(+Items:list, ?Item, ?Place:nonneg) is semidet.

place(Items, Item, Place) :-
    once(nth0(Place, Items, Item)).

%!  random_code(+Game, -Code:list) is det.
%
%   Each code is equally likely.

random_code(Game, Code) :-
    part(Game, secrets(List)),
    !,
    list_size(List, Count),
    random_below(Count, Place),
    list_code(List, Place, Code).
random_code(Game, Code) :-
    Game = game(_, Pegs, Symbols, _, _),
    valid_codes(Game, codes(Repeats, _, _)),
    length(Drawn, Pegs),
    (   between(1, 1000, _),
        draw(Drawn, Repeats, Symbols),
        is_code(Game, Drawn)
    ->  Code = Drawn
    ;   game_codes(Game, Codes),
        draw([Code], true, Codes)
    ).

draw([], _, _).
draw([Item|Items], Repeats, Choices) :-
    length(Choices, Count),
    random_below(Count, Place),
    nth0(Place, Choices, Item, Others),
    ( Repeats == true -> draw(Items, Repeats, Choices) ; draw(Items, Repeats, Others) ).

%!  game_pegs(+Game, -Pegs:positive_integer) is det.

game_pegs(game(_, Pegs, _, _, _), Pegs).

%!  game_size(+Game, -Size:positive_integer) is det.
%
%   How many secrets are listed, or else the rule book gives before any hook is asked.

game_size(Game, Size) :-
    Game = game(_, _, _, Repeats, _),
    (   ( part(Game, secrets(_)) ; edited(codes) )
    ->  code_count(Game, Size)
    ;   arrangement_count(Game, Repeats, Size)
    ).

%!  must_be_within(+Game, +Limit:positive_integer, +Purpose:text) is det.
%
%   @error bad_input, with the size and the limit, if game_size/2 is above Limit.

must_be_within(Game, Limit, Purpose) :-
    game_size(Game, Size),
    (   Size =< Limit
    ->  true
    ;   game_error(Game, "This game has ~D codes, and the limit ~w is ~D.", [Size, Purpose, Limit])
    ).
