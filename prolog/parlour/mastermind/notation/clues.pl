:- module(mastermind_clues,
          [ read_clues/4,               % +Game, +Columns, +Inputs, -Clues
            must_be_few/1,              % +Clues
            clue_dict/3,                % +Game, +Clue, -Dict
            puzzle_text/3               % +Description, +Clues, -Text
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../notation', [code_text/2, read_code/3]).
:- use_module(answers, [answer_dict/3, read_answer/4]).
:- use_module(clue_line, [text_clue/4]).

/** <module> Clues, from text or terms

A clue is a guess and its answer, `Guess-Answer`. clue_line.pl has the grammar of one in text.
*/

max_clues(1000).

%!  read_clues(+Game, +Columns, +Inputs:list, -Clues:list(pair)) is det.
%
%   An input is text such as `"1234=1A2B"`, a pair `Guess-Answer` or `Guess=Answer` in any
%   notation, or a dict with `guess` and `answer`. Columns are as for read_answer/4.
%
%   @error bad_input, naming the clue, if one cannot be read.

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
    (   ( Input = Typed-Told ; Input = (Typed = Told)
        ; is_dict(Input), _{guess:Typed, answer:Told} :< Input
        )
    ->  read_code(Game, Typed, Guess),
        read_answer(Game, Columns, Told, Answer),
        Clue = Guess-Answer
    ;   must_be(atomic, Input),
        atom_string(Input, Text),
        text_clue(Game, Columns, Text, Clue)
    ).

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

%!  clue_dict(+Game, +Clue:pair, -Dict:dict) is det.
%
%   The `guess`, with what answer_dict/3 says of its answer.

clue_dict(Game, Guess-Answer, Dict) :-
    code_text(Guess, Text),
    answer_dict(Game, Answer, Told),
    put_dict(guess, Told, Text, Dict).

%!  puzzle_text(+Description:dict, +Clues:list(dict), -Text:string) is det.
%
%   A title, and then a line for the `guess` and `sentence` of each clue.

puzzle_text(Description, Clues, Text) :-
    get_dict(summary, Description, Summary),
    findall(Line, ( member(Clue, Clues),
                    _{guess:Guess, sentence:Sentence} :< Clue,
                    format(string(Line), "~w - ~w~n", [Guess, Sentence])
                  ), Lines),
    atomics_to_string(["# Crack the code (", Summary, ")\n"|Lines], Text).
