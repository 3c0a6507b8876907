:- module(parlour_histogram,
          [ show_histogram/2            % +Title, +Lengths
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [member/2, reverse/2, sum_list/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).

/** <module> The distribution of a game's length, as bars
*/

most_bars(20).
longest_bar(50).

%!  show_histogram(+Title:text, +Lengths:list(pair)) is det.
%
%   Lengths has Length-Parts, shortest first. A part is Char-Chance, and a bar draws its parts in
%   the order of their characters. The rare lengths at either end, which would show as 0.00%, are
%   left out.

show_histogram(Title, Lengths) :-
    without_rare_start(Lengths, 0, Late),
    reverse(Late, Backwards),
    (   without_rare_start(Backwards, 0, [Longest-Last|Earlier])
    ->  reverse([Longest-Last|Earlier], Shown),
        bars(Shown, Longest, Bars),
        aggregate_all(max(Chance), ( member(_-Parts, Bars), total(Parts, Chance) ), Largest),
        format("~n~w~n", [Title]),
        forall(member(Bar, Bars), show_bar(Bar, Largest))
    ;   true
    ).

without_rare_start([], _, []).
without_rare_start([Length-Parts|Later], Dropped, Kept) :-
    total(Parts, Chance),
    Sum is Dropped + Chance,
    ( Sum < 0.00005 -> without_rare_start(Later, Sum, Kept) ; Kept = [Length-Parts|Later] ).

total(Parts, Chance) :-
    pairs_values(Parts, Chances),
    sum_list(Chances, Chance).

bars(Lengths, Longest, Bars) :-
    Lengths = [Shortest-_|_],
    most_bars(Most),
    Width is (Longest - Shortest) // Most + 1,
    findall((From-To)-Part,
            ( member(Length-Parts, Lengths),
              From is Length - (Length - Shortest) mod Width,
              To is min(Longest, From + Width - 1),
              member(Part, Parts)
            ),
            Pairs),
    group_pairs_by_key(Pairs, Bars).

show_bar((From-To)-Parts, Largest) :-
    ( From =:= To -> Label = From ; atomics_to_string([From, "-", To], Label) ),
    total(Parts, Chance),
    longest_bar(Longest),
    Scale is Longest / Largest,
    keysort(Parts, Sorted),
    foldl(drawn_part(Scale), Sorted, 0-"", _-Bar),
    ( Bar == "" -> Gap = "" ; Gap = " " ),
    format("~t~w~9| ~t~2f%~17|~w~w~n", [Label, 100 * Chance, Gap, Bar]).

% Rounding the running sum keeps the whole bar at its true length.
drawn_part(Scale, Char-Chance, Sum0-Bar0, Sum-Bar) :-
    Sum is Sum0 + Chance,
    Count is round(Sum * Scale) - round(Sum0 * Scale),
    char_code(Char, Code),
    format(string(Bar), "~w~*c", [Bar0, Count, Code]).
