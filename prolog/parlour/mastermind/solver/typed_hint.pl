:- module(mastermind_typed_hint,
          [ typed_hint/5,               % +Game, +Inputs, +Options, -Hint, -Ending
            any_hint/5,                 % +Game, +Clues, +Options, -Hint, -Ending
            text_reading/4              % +Game, +Text, +Options, -Reading
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../core/errors', [in_field/2]).
:- use_module('../../core/io/reading', [text_lines/2]).
:- use_module('../notation/answers', [answer_order/2, other_order/3]).
:- use_module('../notation/clues', [clue_dict/3, must_be_few/1, read_clues/4]).
:- use_module('../codes/sets', [in_reach/1]).
:- use_module(hint, [hint/4]).
:- use_module('../notation/clue_file', [read_clue_lines/6]).
:- use_module(searched_hint, [huge_hint/5]).

/** <module> From clues as they were typed to a hint

The game is listed if it can be, and otherwise searched.
*/

%!  typed_hint(+Game, +Inputs:list, +Options:list, -Hint:dict, -Ending) is det.
%
%   mastermind_hint/4. In place of text(Text), Options may have lines(Source, Lines) from a file.
%   Ending is `finished`, or an `exception(E)` that cut the search short, to be thrown again.

typed_hint(Game, Inputs, Options, Hint, Ending) :-
    answer_order(Options, Columns),
    all_clues(Game, Columns, Inputs, Options, Clues, Skipped),
    any_hint(Game, Clues, Options, Found, Ending),
    (   _{candidates:0, complete:true} :< Found, Ending == finished,
        fits_otherwise(Game, Columns, Inputs, Options, Clues, Order)
    ->  Notes = _{skipped:Skipped, other_order:Order}
    ;   Notes = _{skipped:Skipped}
    ),
    put_dict(Notes, Found, Hint).

%!  any_hint(+Game, +Clues:list(pair), +Options:list, -Hint:dict, -Ending) is det.
%
%   hint/4, for a game of any size.

any_hint(Game, Clues, Options, Hint, Ending) :-
    (   in_reach(Game), \+ option(search(true), Options)
    ->  hint(Game, Clues, Options, Listed),
        put_dict(complete, Listed, true, Hint),
        Ending = finished
    ;   huge_hint(Game, Clues, Options, Hint, Ending)
    ).

all_clues(Game, Columns, Inputs, Options, Clues, Skipped) :-
    (   memberchk(lines(Source, Lines), Options), Lines \== []
    ->  read_clue_lines(Game, Columns, Source, Lines, Numbered, Skipped)
    ;   option(text(Text), Options)
    ->  text_clues(Game, Columns, Text, Numbered, Skipped)
    ;   Numbered-Skipped = []-[]
    ),
    pairs_values(Numbered, Filed),
    read_clues(Game, Columns, Inputs, Typed),
    append(Filed, Typed, Clues),
    must_be_few(Clues).

text_clues(Game, Columns, Text, Numbered, Skipped) :-
    must_be(text, Text),
    text_to_string(Text, String),
    text_lines(String, Lines),
    in_field(text, read_clue_lines(Game, Columns, -, Lines, Numbered, Skipped)).

fits_otherwise(Game, Columns, Inputs, Options, Clues, Order) :-
    other_order(Game, Columns, Order),
    answer_order([answer_order(Order)], Swapped),
    findall(search(Search), option(search(Search), Options), Way),
    catch(( all_clues(Game, Swapped, Inputs, Options, Others, _),
            Others \== Clues,
            any_hint(Game, Others, [strategy(first), time(2000)|Way], Hint, Ending)
          ), error(bad_input(_), _), fail),
    ( Ending = exception(Interruption) -> throw(Interruption) ; true ),
    \+ get_dict(candidates, Hint, 0).

%!  text_reading(+Game, +Text:text, +Options:list, -Reading:dict) is det.
%
%   See mastermind_read_clues/4.

text_reading(Game, Text, Options, _{clues:Dicts, skipped:Skipped}) :-
    answer_order(Options, Columns),
    text_clues(Game, Columns, Text, Numbered, Skipped),
    maplist(line_dict(Game), Numbered, Dicts).

line_dict(Game, Number-Clue, Dict) :-
    clue_dict(Game, Clue, Told),
    put_dict(line, Told, Number, Dict).
