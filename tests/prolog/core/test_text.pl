:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/io/json').
:- use_module('../../../prolog/parlour/core/io/text').

:- begin_tests(text).

test(integers, forall(member(Text-Number, [ "7"-7, " 100,000 "-100000, "1_000"-1000, "1e6"-1000000,
                                            "-3"-(-3), "+4"-4, "007"-7 ]))) :-
    text_integer(Text, Found),
    assertion(Found == Number).

test(not_integers, [fail, forall(member(Text, ["", "1,5", "1.5", "0x10", "1+1", "1e999"]))]) :-
    text_integer(Text, _).

test(numbers, forall(member(Text-Number, ["0.2"-0.2, ".2"-0.2, "0,2"-0.2, "20%"-0.2, "1"-1]))) :-
    text_number(Text, Found),
    assertion(Found =:= Number).

test(grouping_reads_back) :-
    set_random(seed(1)),
    forall(( between(1, 500, Step), Number is random(2 * 10^(Step mod 15)) - 10^(Step mod 15) ),
           ( format(string(Text), "~D", [Number]), assertion(text_integer(Text, Number)) )).

test(a_nul_is_no_separator, Text == "1?2") :- trimmed(" 1\0\2 ", Text).
test(one, Text == "1 guess") :- counted(1, guess/guesses, Text).
test(many, Text == "3,024 codes") :- counted(3024, code, Text).
test(listed, Text == "a, b or c") :- listed([a, b, c], or, Text).
test(control_codes_are_not_shown, Text == "\"a?[2J\"") :- quoted("a\e[2J", Text).
test(nearest, Name == simulate) :- nearest("Simlate", [study, sweep, simulate], Name).
test(nothing_near, fail) :- nearest("zzzzz", [study, sweep, simulate], _).

test(json_is_written_whole_or_not_at_all, Texts == ["{\"1\":2}\n", ""]) :-
    findall(Text,
            ( member(Value, [_{1:2}, _{a:1, b:no(json)}]),
              with_output_to(string(Text), catch(write_json(current_output, Value), _, true))
            ),
            Texts).

:- end_tests(text).
