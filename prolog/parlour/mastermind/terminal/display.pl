:- module(mastermind_display,
          [ code_label/3,               % +Description, +Code, -Label
            colour_note/3,              % +Description, +Code, -Note
            marked_guess/3,             % +Guess, +Score, -Text
            show_score/1,               % +Score
            show_hint/1,                % +Hint
            show_advice/1,              % +Hint
            show_mends/1                % +Hint
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, nth0/3, nth1/3]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../../terminal/colour', [styled_text/3]).

/** <module> Codes, answers and hints, as text
*/

%!  code_label(+Description:dict, +Code:string, -Label:string) is det.
%!  colour_note(+Description:dict, +Code:string, -Note:string) is det.
%
%   `"1123 (red red green blue)"`, and that without the code. The note is empty without colours.

code_label(Game, Code, Label) :-
    colour_note(Game, Code, Note),
    string_concat(Code, Note, Label).

colour_note(Game, Code, Note) :-
    (   Game.colours == []
    ->  Note = ""
    ;   string_chars(Code, Chars),
        maplist(colour_name(Game), Chars, Names),
        atomic_list_concat(Names, ' ', Joined),
        format(string(Note), " (~w)", [Joined])
    ).

colour_name(_, '_', blank) :-
    !.
colour_name(Game, Char, Styled) :-
    once(sub_atom(Game.alphabet, Place, 1, _, Char)),
    nth0(Place, Game.colours, Name),
    atom_string(Colour, Name),
    (   memberchk(Colour, [red, green, blue, yellow, orange, purple, cyan, pink, grey])
    ->  styled_text([fg(Colour)], Name, Styled)
    ;   Styled = Name
    ).

%!  marked_guess(+Guess:string, +Score:dict, -Text:string) is det.
%
%   Guess, in the colours of its marks if it has any and the terminal shows them.

marked_guess(Guess, Score, Text) :-
    (   get_dict(marks, Score, Marks),
        maplist(string_chars, [Guess, Marks], [Chars, Letters]),
        maplist(marked_symbol, Chars, Letters, Styled)
    ->  atomics_to_string(Styled, Text)
    ;   Text = Guess
    ).

marked_symbol(Char, Mark, Styled) :-
    (   memberchk(Mark-Colour, ['G'-green, 'Y'-yellow])
    ->  styled_text([bold, fg(Colour)], Char, Styled)
    ;   Styled = Char
    ).

%!  show_score(+Score:dict) is det.

show_score(Score) :-
    (   get_dict(marks, Score, Marks)
    ->  Parts = [Marks]
    ;   ( get_dict(exact, Score, _) ; get_dict(contained, Score, _) )
    ->  Parts = [Score.answer, "  ", Score.words]
    ;   Parts = [Score.answer]
    ),
    atomics_to_string(Parts, Text),
    format("~w~n", [Text]).

%!  show_hint(+Hint:dict) is det.

show_hint(Hint) :-
    format("~w~n", [Hint.game.summary]),
    forall(nth1(Number, Hint.clues, Clue),
           ( code_label(Hint.game, Clue.guess, Label),
             format("~t~d.~4| ~w: ~w~n", [Number, Label, Clue.words])
           )),
    (   Hint.candidates =:= 0, \+ get_dict(complete, Hint, false)
    ->  format("No code fits these clues.~n"),
        forall(get_dict(other_order, Hint, Order),
               format("With --answer-order ~w some do.~n", [Order])),
        show_mends(Hint)
    ;   show_advice(Hint)
    ).

%!  show_advice(+Hint:dict) is det.
%
%   What is left and what to guess, for a hint that some code may fit.

show_advice(Hint) :-
    ( get_dict(complete, Hint, false) ; get_dict(worst, Hint, null) ),
    !,
    show_search(Hint).
show_advice(Hint) :-
    code_label(Hint.game, Hint.guess, Label),
    (   Hint.solved == true
    ->  format("Solved: the code is ~w.~n", [Label])
    ;   Hint.candidates =:= 1, Hint.possible == true
    ->  format("1 code remains, so the secret is ~w.~n", [Label])
    ;   counted(Hint.candidates, 'code remains'/'codes remain', Remaining),
        (   get_dict(codes, Hint, Codes)
        ->  format("~w:~n", [Remaining]),
            show_codes(Codes, Hint.game.pegs)
        ;   format("~w.~n", [Remaining])
        ),
        format(string(Way), "by the ~w strategy", [Hint.strategy]),
        show_guess("Best guess:", Hint, Way),
        show_reasons(Hint)
    ).

% A search that found too many codes, or was stopped, has weighed no guesses.
show_search(Hint) :-
    _{candidates:Count, stopped:Why, game:Game} :< Hint,
    counted(Count, code, Found),
    (   Why == null
    ->  format("~w remain.~n", [Found])
    ;   Why == "limit"
    ->  format("More than ~w fit, so the search stopped.~n", [Found])
    ;   ending(Why, Ending, Advice),
        (   Count =:= 0
        ->  format("The search ~w before it found a code. There may be one.~w~n", [Ending, Advice])
        ;   format("The search ~w after it found ~w. There may be more.~w~n",
                   [Ending, Found, Advice])
        )
    ),
    (   Count =:= 0
    ->  true
    ;   forall(get_dict(codes, Hint, Codes), show_codes(Codes, Game.pegs)),
        show_guess("Try", Hint, "which could be the secret")
    ).

ending("time", "ran out of time", " --time gives it longer.").
ending("interrupted", "was interrupted", "").

show_guess(Before, Hint, After) :-
    code_label(Hint.game, Hint.guess, Label),
    styled_text([bold], Label, Bold),
    format("~w ~w, ~w.~n", [Before, Bold, After]).

show_codes(Codes, Pegs) :-
    PerLine is 76 // (Pegs + 1),
    foldl(show_code(PerLine), Codes, 0, _),
    nl.

show_code(PerLine, Code, Shown, Next) :-
    ( Shown =:= 0 -> write(' ') ; Shown mod PerLine =:= 0 -> write('\n ') ; true ),
    format(" ~w", [Code]),
    Next is Shown + 1.

show_reasons(Hint) :-
    counted(Hint.worst, code, Worst),
    (   Hint.expected < 1000
    ->  format(string(Mean), "~1f", [Hint.expected])
    ;   Rounded is round(Hint.expected),
        format(string(Mean), "~D", [Rounded])
    ),
    format("It leaves at most ~w, and ~w on average. ", [Worst, Mean]),
    ( Hint.possible == true -> Can = "could" ; Can = "cannot" ),
    format("It ~w be the secret.~n", [Can]),
    (   Hint.guesses_to_go == null
    ->  true
    ;   format("Best play finds the secret in ~2f more guesses on average.~n", [Hint.guesses_to_go])
    ),
    (   Hint.sampled == true
    ->  format("There were too many guesses to try them all: this is the best of a sample.~n")
    ;   true
    ).

%!  show_mends(+Hint:dict) is det.
%
%   Which clues could be wrong, for a hint that no code fits.

show_mends(Hint) :-
    (   Hint.mends == null
    ->  true
    ;   Hint.mends == []
    ->  format("Changing one answer is not enough: at least two are wrong.~n")
    ;   ( Hint.mends = [_] -> Which = "This one" ; Which = "Any one of these" ),
        format("~w could be wrong:~n", [Which]),
        maplist(show_mend(Hint), Hint.mends)
    ).

show_mend(Hint, Mend) :-
    nth1(Mend.clue, Hint.clues, Clue),
    format("~t~d.~4| ~w was answered ~w. It would fit with~n", [Mend.clue, Mend.guess, Clue.words]),
    forall(member(Answer, Mend.answers),
           ( counted(Answer.candidates, code, Left),
             format("       ~w, leaving ~w~n", [Answer.words, Left])
           )).
