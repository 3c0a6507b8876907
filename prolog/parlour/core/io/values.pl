:- module(parlour_values,
          [ typed_value/4               % +What, +Type, +Text, -Value
          ]).
:- use_module('../errors', [bad_input/2]).
:- use_module(text, [ fold_case/2, quoted/2, suggestion/3, text_integer/2, text_number/2,
                      trimmed/2
                    ]).

/** <module> The value of an option, from what was typed
*/

%!  typed_value(+What:text, +Type, +Text:text, -Value) is det.
%
%   Type is one of those in operations.pl. What names the option in a message.
%
%   @error bad_input if Text is not of that type.

typed_value(What, Type, Text, Value) :-
    (   value(Type, Text, Found)
    ->  Value = Found
    ;   quoted(Text, Quoted),
        refusal(Type, What, Text, Quoted)
    ).

value(flag, Text, Value) :-
    value(switch, Text, Value).
value(switch, Text, Value) :-
    value(name(_), Text, Word),
    memberchk(Word-Value, [true-true, yes-true, false-false, no-false]).
value(integer(Low, High), Text, Value) :-
    text_integer(Text, Value),
    between(Low, High, Value).
value(milliseconds, Text, Value) :-
    value(integer(1, 2 000 000 000), Text, Value).
value(chance, Text, Value) :-
    text_number(Text, Value),
    Value >= 0,
    Value =< 1.
value(precision, Text, Value) :-
    fold_case(Text, Lower),
    split_string(Lower, "e", " ", [Digits|Power]),
    text_number(Digits, Mantissa),
    ( Power = [Written] -> text_integer(Written, Exponent) ; Power-Exponent = []-0 ),
    between(-99, 99, Exponent),
    Value is Mantissa * 10.0 ** Exponent,
    Value > 0.
value(oneof(Names), Text, Value) :-
    value(name(_), Text, Value),
    memberchk(Value, Names).
value(name(_), Text, Value) :-
    trimmed(Text, Trimmed),
    fold_case(Trimmed, Lower),
    atom_string(Value, Lower).
value(text(_), Text, Value) :-
    text_to_string(Text, Value).
value(texts(_), Text, Value) :-
    text_to_string(Text, Value).
value(file, Text, Value) :-
    atom_string(Value, Text),
    Value \== ''.

refusal(oneof(Names), What, Text, Quoted) :-
    !,
    suggestion(Text, Names, Suggestion),
    bad_input("~w cannot be ~w. ~w", [What, Quoted, Suggestion]).
refusal(Type, What, _, Quoted) :-
    expected(Type, Expected),
    bad_input("~w takes ~w, not ~w.", [What, Expected, Quoted]).

expected(flag, "no value").
expected(switch, "no value").
expected(integer(Low, High), Expected) :-
    (   High == inf
    ->  format(string(Expected), "a whole number, ~D or more", [Low])
    ;   format(string(Expected), "a whole number from ~D to ~D", [Low, High])
    ).
expected(milliseconds, "a whole number of milliseconds, such as 500").
expected(chance, "a chance from 0 to 1, such as 0.2 or 20%").
expected(precision, "a number above 0, such as 0.001 or 1e-6").
expected(file, "the name of a file").
