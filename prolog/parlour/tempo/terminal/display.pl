:- module(tempo_display,
          [ show_odds/1,                % +Odds
            show_simulation/1,          % +Result
            show_study_line/1,          % +Figures
            show_headlines/1,           % +Columns
            percent/2,                  % +Chance, -Text
            chances_text/2              % +Chances, -Text
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2, reverse/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../../terminal/table', [show_columns/2]).
:- use_module('../../terminal/wording', [percent/3]).

/** <module> Odds and simulations as text
*/

:- set_prolog_flag(optimise, true).

%!  percent(+Chance:number, -Text:string) is det.

percent(Chance, Text) :-
    percent(2, Chance, Text).

%!  chances_text(+Chances:dict, -Text:string) is det.

chances_text(Chances, Text) :-
    _{boat:Boat, fish:Fish, tie:Tie} :< Chances,
    maplist(percent, [Boat, Fish, Tie], Percents),
    format(string(Ends), "boat ~w, fish ~w, tie ~w", Percents),
    with_endless(Chances, percent, Ends, Text).

:- meta_predicate with_endless(+, 2, +, -).

with_endless(Figures, Word, Ends, Text) :-
    (   get_dict(endless, Figures, Figure)
    ->  call(Word, Figure, Endless),
        format(string(Text), "~w, endless ~w", [Ends, Endless])
    ;   Text = Ends
    ).

%!  show_study_line(+Figures:dict) is det.
%
%   The line of the published study. For exact odds, the counts are those to expect in its 100,000
%   games.

show_study_line(Figures) :-
    _{setup:Setup, boat:Boat, fish:Fish, tie:Tie, rolls:Rolls} :< Figures,
    ( get_dict(games, Figures, Games) -> true ; Games = 100 000 ),
    _{boat:BoatRolls, fish:FishRolls, tie:TieRolls} :< Rolls,
    write(Setup),
    show_study_part('B', Games, Boat, BoatRolls),
    show_study_part('F', Games, Fish, FishRolls),
    show_study_part('T', Games, Tie, TieRolls),
    (   get_dict(endless, Figures, Endless)
    ->  Count is round(Games * Endless),
        format(" | endless: ~|~t~d~5+ (~|~t~2f~6+%)~n", [Count, 100 * Endless])
    ;   nl
    ).

show_study_part(Letter, Games, Chance, Mean) :-
    Count is round(Games * Chance),
    Percent is 100 * Chance,
    % A mean that is whole may be computed a hair too low.
    ( Mean == null -> Rolls = 0 ; Rolls is floor(Mean + 1.0e-9) ),
    format(" | ~a: ~|~t~d~5+ (~|~t~2f~6+%, R: ~|~t~d~2+)", [Letter, Count, Percent, Rolls]).

%!  show_simulation(+Result:dict) is det.

show_simulation(Result) :-
    show_study_line(Result),
    Intervals = Result.intervals,
    maplist(interval_text, [Intervals.boat, Intervals.fish, Intervals.tie], Texts),
    format(string(Ends), "boat ~w, fish ~w, tie ~w", Texts),
    with_endless(Intervals, interval_text, Ends, Text),
    format("95% intervals: ~w~n", [Text]).

interval_text(Bounds, Text) :-
    maplist(percent, Bounds, Percents),
    format(string(Text), "~w to ~w", Percents).

%!  show_odds(+Odds:dict) is det.
%
%   Odds has `lengths` too, and may have `fractions` and `policies`.

show_odds(Odds) :-
    game_text(Odds, Game),
    format("~w: ~w~n", [Odds.setup, Game]),
    show_progress_of_game(Odds.position),
    format("~n~t~w~16|~t~w~28|~n", [chance, 'mean rolls']),
    forall(member(Result, [boat, fish, tie]),
           ( get_dict(Result, Odds, Chance), show_result(Result, Chance, Odds.rolls) )),
    (   get_dict(endless, Odds, Endless)
    ->  show_result(ended, Odds.boat + Odds.fish + Odds.tie, _{ended:Odds.rolls.all}),
        show_result(endless, Endless, _{endless:null})
    ;   show_result(all, 1, Odds.rolls)
    ),
    forall(get_dict(fractions, Odds, Fractions), show_fractions(Fractions)),
    show_freedom(Odds),
    forall(get_dict(policies, Odds, Policies), show_policies(Policies)),
    show_lengths(Odds.lengths).

game_text(Odds, Text) :-
    length(Odds.freedom, Fish),
    counted(Odds.anglers, angler, Anglers),
    format(string(Text), "~d fish, river of ~d, ~w, policy ~w, until ~w",
           [Fish, Odds.position.river, Anglers, Odds.policy, Odds.until]).

show_progress_of_game(Position) :-
    _{boat:Boat, free:Free, caught:Caught} :< Position,
    (   Boat + Free + Caught =:= 0
    ->  true
    ;   format("The boat is on cell ~d, with ~d fish free and ~d caught.~n", [Boat, Free, Caught])
    ).

show_result(Result, Chance, Rolls) :-
    get_dict(Result, Rolls, Mean),
    ( Mean == null -> MeanText = "-" ; format(string(MeanText), "~4f", [Mean]) ),
    format("~w ~t~4f%~16|~t~w~28|~n", [Result, 100 * Chance, MeanText]).

show_fractions(Fractions) :-
    format("~nExactly:~n"),
    forall(( member(Result, [boat, fish, tie, endless]), get_dict(Result, Fractions, Text) ),
           format("~w~t~12|~w~n", [Result, Text])),
    forall(( member(Result, [boat, fish, tie, all]),
             get_dict(Result, Fractions.rolls, Text),
             Text \== null
           ),
           format("rolls, ~w~t~12|~w~n", [Result, Text])).

show_freedom(Odds) :-
    pairs_keys_values(Pairs, Odds.position.places, Odds.freedom),
    keysort(Pairs, Sorted),
    findall(Text,
            ( member(Cell-Chance, Sorted),
              integer(Cell),
              format(string(Text), "~d: ~2f%", [Cell, 100 * Chance])
            ),
            Repeated),
    list_to_set(Repeated, Texts),
    atomic_list_concat(Texts, ', ', Listed),
    ( Texts == [] -> true ; format("~nChance to get free from cell ~w~n", [Listed]) ).

show_policies(Policies) :-
    Layout = "~w~t~w~20|~t~w~29|~t~w~38|~t~w~56|~n",
    nl,
    format(Layout, [policy, boat, fish, tie, 'optimal gains']),
    forall(member(Row, Policies),
           ( maplist(percent, [Row.boat, Row.fish, Row.tie], Percents),
             Points is 100 * Row.gain,
             format(string(Gain), "~2f points", [Points]),
             append([Row.policy|Percents], [Gain], Fields),
             format(Layout, Fields)
           )).

% The rare lengths at either end, which would show as 0.00%, are left out.
show_lengths(Lengths) :-
    without_rare_start(Lengths, 0, Late),
    reverse(Late, Backwards),
    without_rare_start(Backwards, 0, Shown),
    ( Shown = [Longest|_] -> last(Shown, Shortest), show_bars(Shown, Shortest, Longest) ; true ),
    (   last(Lengths, Last), get_dict(later, Last, Later), Later >= 0.00005
    ->  format("~2f% of the games end after more than ~D rolls.~n", [100 * Later, Last.rolls])
    ;   true
    ).

without_rare_start([], _, []).
without_rare_start([Length|Later], Dropped, Kept) :-
    Sum is Dropped + Length.all,
    ( Sum < 0.00005 -> without_rare_start(Later, Sum, Kept) ; Kept = [Length|Later] ).

% There are at most 20 bars, and the longest has 50 letters.
show_bars(Lengths, Shortest, Longest) :-
    Width is (Longest.rolls - Shortest.rolls) // 20 + 1,
    findall(Bar, bar(Lengths, Shortest.rolls, Longest.rolls, Width, Bar), Bars),
    aggregate_all(max(All), member(bar(_, _, _, All), Bars), Largest),
    format("~nLength in rolls (B boat, F fish, T tie)~n"),
    forall(member(Bar, Bars), show_bar(Bar, 50 / Largest)).

bar(Lengths, First, Last, Width, bar(Label, Boat, Fish, All)) :-
    between(First, Last, From),
    (From - First) mod Width =:= 0,
    To is min(Last, From + Width - 1),
    ( From =:= To -> Label = From ; atomics_to_string([From, "-", To], Label) ),
    aggregate_all(r(sum(B), sum(F), sum(A)),
                  ( member(Length, Lengths),
                    _{rolls:Rolls, boat:B, fish:F, all:A} :< Length,
                    between(From, To, Rolls)
                  ),
                  r(Boat, Fish, All)).

show_bar(bar(Label, Boat, Fish, All), Scale) :-
    Bs is round(Boat * Scale),
    Fs is round((Boat + Fish) * Scale) - Bs,
    Ts is max(0, round(All * Scale) - Bs - Fs),
    Gap is min(1, Bs + Fs + Ts),
    format("~t~w~9| ~t~2f%~17|~*c~*c~*c~*c~n",
           [Label, 100 * All, Gap, 0'\s, Bs, 0'B, Fs, 0'F, Ts, 0'T]).

%!  show_headlines(+Columns:list(dict)) is det.
%
%   The main figures under two sets of rules, side by side.

show_headlines(Columns) :-
    findall([Label|Cells],
            ( line(Label, Figure),
              \+ ( Figure = chance(Key), \+ ( member(Column, Columns), get_dict(Key, Column, _) ) ),
              maplist(cell(Figure), Columns, Cells)
            ),
            Rows),
    show_columns(Columns, Rows).

line("Setup", text(setup)).
line("Policy", text(policy)).
line("The boat wins", chance(boat)).
line("The fish win", chance(fish)).
line("Tie", chance(tie)).
line("Endless", chance(endless)).
line("Mean rolls", rolls(all)).
line("  if the boat wins", rolls(boat)).
line("  if the fish win", rolls(fish)).
line("Fairest setup", fairest).

cell(text(Key), Column, Cell) :-
    get_dict(Key, Column, Cell).
cell(chance(Result), Column, Cell) :-
    ( get_dict(Result, Column, Given) -> Chance = Given ; Chance = 0 ),
    percent(Chance, Cell).
cell(rolls(Result), Column, Cell) :-
    get_dict(Result, Column.rolls, Mean),
    ( Mean == null -> Cell = "-" ; format(string(Cell), "~2f", [Mean]) ).
cell(fairest, Column, Column.fairest.setup).
