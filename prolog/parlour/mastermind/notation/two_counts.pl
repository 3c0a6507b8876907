:- module(mastermind_two_counts,
          [ both_counts/3,              % +Game, +Counts, -Answer
            possible/3,                 % +Game, +Score, -Answer
            counts_text/2,              % +Answer, -Text
            no_answer/2                 % +Format, +Arguments
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, same_length/2, selectchk/3]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../answers/answer_table', [answering/1]).
:- use_module('../codes/code_table', [game_pegs/2]).

/** <module> The usual answer, from whichever counts were named
*/

%!  no_answer(+Format, +Arguments:list) is det.
%
%   Throws the reason why a text is no answer, for read_answer/4 to tell beside that text. Format
%   may be `ambiguous(Format)`.

no_answer(Format, Arguments) :-
    throw(no_answer(Format, Arguments)).

%!  both_counts(+Game, +Counts:list(pair), -Answer:list(nonneg)) is semidet.
%
%   Counts are as in counts.pl, and Answer is `[Contained, Exact]`.

both_counts(Game, Counts, Answer) :-
    ( selectchk(absent-Absent, Counts, Present) -> true ; Present = Counts ),
    maplist(resolved(Present), Present, Resolved),
    sort(1, @<, Resolved, Distinct),
    same_length(Resolved, Distinct),
    two_figures(Distinct, Contained, Exact),
    possible(Game, [Contained, Exact], Answer),
    game_pegs(Game, Pegs),
    (   ( var(Absent) ; Contained + Absent =:= Pegs )
    ->  Counts \== []
    ;   no_answer("Its counts must add up to ~d, the number of pegs.", [Pegs])
    ).

resolved(Company, Label-Count, Meaning-Count) :-
    (   by_company(Label, Count, Company, Found)
    ->  Found \== unknown,
        Meaning = Found
    ;   Meaning = Label
    ).

by_company(a, _, _, exact).
by_company(b, Count, Company, Meaning) :-
    (   memberchk(a-_, Company)
    ->  Meaning = misplaced
    ;   Company = [_], Count > 0
    ->  no_answer(ambiguous("B may mean bulls or black pegs, which are exact, or the B of 1A2B, \c
                             which is misplaced. Write ~dB0C for exact, or 0A~dB for misplaced."),
                  [Count, Count])
    ;   Meaning = exact
    ).
by_company(correct, _, Company, Meaning) :-
    (   append(_, [exact-_|Later], Company), memberchk(correct-_, Later)
    ->  no_answer(ambiguous("the correct ones may include the exact ones, or be further ones. \c
                             Call them contained or misplaced."), [])
    ;   ( Company = [_] ; memberchk(exact-_, Company) )
    ->  Meaning = contained
    ;   Meaning = exact
    ).
by_company(Colour, _, Company, Meaning) :-
    memberchk(Colour-Alone, [green-exact, yellow-misplaced]),
    (   member(Other-_, Company), \+ memberchk(Other, [green, yellow])
    ->  Meaning = unknown               % beside these, black and white may mean absent
    ;   Meaning = Alone
    ).

two_figures([], 0, 0).
two_figures([contained-Contained, exact-Exact, misplaced-Misplaced], Contained, Exact) :-
    (   Contained =:= Exact + Misplaced
    ->  true
    ;   no_answer("Exact and misplaced must add up to contained.", [])
    ).
two_figures([contained-Contained, exact-Exact], Contained, Exact).
two_figures([contained-Contained, misplaced-Misplaced], Contained, Exact) :-
    Exact is Contained - Misplaced,
    Exact >= 0.
two_figures([exact-Exact, misplaced-Misplaced], Contained, Exact) :-
    Contained is Exact + Misplaced.
two_figures([exact-Exact], Exact, Exact).
two_figures([misplaced-Misplaced], Misplaced, 0).
two_figures([contained-Contained], 0, 0) :-
    (   Contained =:= 0
    ->  true
    ;   no_answer("It does not say how many are in place. If the game tells only one count, give \c
                   --answers exact or --answers contained.", [])
    ).

%!  possible(+Game, +Score:list(nonneg), -Answer:list(nonneg)) is det.
%
%   Answer is Score, unless no guess could get it.

possible(Game, [Contained, Exact], [Contained, Exact]) :-
    game_pegs(Game, Pegs),
    (   \+ answering(usual)
    ->  true
    ;   Exact > Contained
    ->  no_answer("It reads as ~d contained and ~d exact, but contained includes exact.",
                  [Contained, Exact])
    ;   Contained > Pegs
    ->  counted(Pegs, peg, Count),
        counts_text([Contained, Exact], Words),
        no_answer("It reads as ~w, but a code has only ~w.", [Words, Count])
    ;   true
    ).

%!  counts_text(+Answer:list(nonneg), -Text:string) is det.

counts_text([Contained, Exact], Text) :-
    Misplaced is Contained - Exact,
    format(string(Text), "~d contained, ~d exact (~d misplaced)", [Contained, Exact, Misplaced]).
