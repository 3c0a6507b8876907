:- module(mastermind_search_display,
          [ show_search/1               % +Hint
          ]).
:- use_module('../../core/io/text', [counted/3]).
:- use_module('../../terminal/colour', [styled/3]).
:- use_module(display, [code_label/3, show_codes/2]).

/** <module> What a search for codes has to show when it has weighed no guesses
*/

%!  show_search(+Hint:dict) is det.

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
    ;   ( get_dict(codes, Hint, Codes) -> show_codes(Codes, Game.pegs) ; true ),
        code_label(Game, Hint.guess, Label),
        format("Try "),
        styled([bold], "~w", [Label]),
        format(", which could be the secret.~n")
    ).

ending("time", "ran out of time", " --time gives it longer.").
ending("interrupted", "was interrupted", "").
