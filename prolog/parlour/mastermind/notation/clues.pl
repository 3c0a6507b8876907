:- module(mastermind_clues,
          [ read_clues/3,               % +Game, +Inputs, -Clues
            read_clues/4,               % +Game, +Columns, +Inputs, -Clues
            text_clue/4,                % +Game, +Columns, +Text, -Clue
            must_be_few/1,              % +Clues
            short/1,                    % +Text
            clue_dict/3                 % +Game, +Clue, -Dict
          ]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/text', [quoted/2]).
:- use_module('../notation', [code_text/2, read_code/3]).
:- use_module(answers, [answer_dict/3, read_answer/4]).
:- use_module(clue_line, [line_clue/4]).

/** <module> Clues, from text or terms

A clue is a guess and its answer, `Guess-Answer`. clue_line.pl has the grammar of one in text.
*/

max_clues(1000).
max_line_length(600).

%!  read_clues(+Game, +Inputs:list, -Clues:list(pair)) is det.
%!  read_clues(+Game, +Columns, +Inputs:list, -Clues:list(pair)) is det.
%
%   An input is text such as `"1234=1A2B"`, a pair `Guess-Answer` or `Guess=Answer` in any
%   notation, or a dict with `guess` and `answer`. Columns are as for read_answer/4.
%
%   @error bad_input, naming the clue, if one cannot be read.

read_clues(Game, Inputs, Clues) :-
    read_clues(Game, [], Inputs, Clues).

read_clues(Game, Columns, Inputs, Clues) :-
    must_be(list, Inputs),
    must_be_few(Inputs),
    foldl(numbered_clue(Game, Columns), Inputs, Clues, 1, _).

numbered_clue(Game, Columns, Input, Clue, Number, Next) :-
    Next is Number + 1,
    catch(input_clue(Game, Columns, Input, Clue), error(bad_input(Message), _),
          bad_input("clue ~d: ~w", [Number, Message])).

input_clue(Game, Columns, Input, Clue) :-
    must_be(nonvar, Input),
    (   ( Input = Typed-Told ; Input = (Typed = Told) ; dict_clue(Input, Typed, Told) )
    ->  read_code(Game, Typed, Guess),
        read_answer(Game, Columns, Told, Answer),
        Clue = Guess-Answer
    ;   must_be(atomic, Input),
        atom_string(Input, Text),
        text_clue(Game, Columns, Text, Clue)
    ).

dict_clue(Dict, Guess, Answer) :-
    is_dict(Dict),
    _{guess:Guess, answer:Answer} :< Dict.

%!  must_be_few(+Clues:list) is det.
%
%   @error bad_input beyond the limit on clues.

must_be_few(Clues) :-
    max_clues(Most),
    length(Clues, Count),
    (   Count =< Most
    ->  true
    ;   bad_input("There are ~D clues, and the limit is ~D.", [Count, Most])
    ).

%!  text_clue(+Game, +Columns, +Text:string, -Clue:pair) is det.

text_clue(Game, Columns, Text, Clue) :-
    (   short(Text)
    ->  line_clue(Game, Columns, Text, Clue)
    ;   quoted(Text, Quoted),
        max_line_length(Most),
        bad_input("~w is not a clue: the limit for one is ~d characters.", [Quoted, Most])
    ).

%!  short(+Text:string) is semidet.
%
%   Text is not too long to be a clue.

short(Text) :-
    max_line_length(Most),
    string_length(Text, Length),
    Length =< Most.

%!  clue_dict(+Game, +Clue:pair, -Dict:dict) is det.
%
%   The `guess`, with what answer_dict/3 says of its answer.

clue_dict(Game, Guess-Answer, Dict) :-
    code_text(Guess, Text),
    answer_dict(Game, Answer, Told),
    put_dict(guess, Told, Text, Dict).
