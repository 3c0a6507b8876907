:- module(parlour_headline,
          [ review_fields/3             % +Moves, +Standard, -Fields
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/io/text', [counted/3]).

/** <module> What a review comes to, in the words that the terminal and the pages both show
*/

%!  review_fields(+Moves:list(dict), +Standard:string, -Fields:dict) is det.
%
%   Fields has the `moves`; counts of the `choices` among them, the `mistakes` and the `unjudged`;
%   and the `headline`. Standard says what a choice is not to have done, as in "lost points".

review_fields(Moves, Standard, Fields) :-
    maplist(count(Moves), [judged-true, judged-false, mistake-true], [Judged, Unjudged, Mistakes]),
    Choices is Judged + Unjudged,
    headline(Choices, Mistakes, Unjudged, Standard, Headline),
    Fields = _{moves:Moves, choices:Choices, mistakes:Mistakes, unjudged:Unjudged,
               headline:Headline}.

count(Moves, Field-Value, Count) :-
    aggregate_all(count, ( member(Move, Moves), get_dict(Field, Move, Value) ), Count).

headline(Choices, Mistakes, Unjudged, Standard, Text) :-
    counted(Choices, choice, All),
    counted(Mistakes, mistake, Found),
    (   Choices =:= 0
    ->  Text = "There was no choice to judge."
    ;   Mistakes + Unjudged =:= 0
    ->  format(string(Text), "No mistake in ~w: none ~w.", [All, Standard])
    ;   Unjudged =:= 0
    ->  format(string(Text), "~w in ~w.", [Found, All])
    ;   Choices =:= 1
    ->  Text = "The only choice could not be judged."
    ;   Mistakes =:= 0
    ->  format(string(Text), "~D of ~w could not be judged.", [Unjudged, All])
    ;   format(string(Text), "~w, and ~D of ~w could not be judged.", [Found, Unjudged, All])
    ).
