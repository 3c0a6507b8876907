:- use_module(library(plunit)).
:- use_module('../../../prolog/parlour/core/io/json').
:- use_module('../../../prolog/parlour/core/io/reading').

saved_as(Encoding, Format, Arguments, Goal) :-
    setup_call_cleanup(tmp_file_stream(File, Out, [encoding(Encoding)]),
                       ( format(Out, Format, Arguments), close(Out), call(Goal, File) ),
                       delete_file(File)).

reads_as(Lines, File) :- read_text_lines(File, Lines).
is_whole(Text, File) :- read_text_file(File, Text).

within_stack(Bytes, Goal) :-
    garbage_collect,
    trim_stacks,
    current_prolog_flag(stack_limit, Before),
    setup_call_cleanup(set_prolog_flag(stack_limit, Bytes), Goal,
                       set_prolog_flag(stack_limit, Before)).

copied(Count, File) :-
    setup_call_cleanup(open_null_stream(Out), ( copy_text(File, Out), character_count(Out, Count) ),
                       close(Out)).

refusal(Goal, Message) :- catch(( Goal, fail ), error(bad_input(Message), _), true).

:- begin_tests(reading).

test(encodings, forall(( member(Encoding-Mark, [ utf8-[], utf8-[0xFEFF], utf16le-[0xFEFF],
                                                 utf16be-[0xFEFF] ]),
                         member(End, ["\n", "\r\n", "\r"]) ))) :-
    saved_as(Encoding, "~scaf\u00e9 \uFFFD ~w~w\t1234", [Mark, End, End], reads_as(Lines)),
    assertion(Lines == [1-"caf\u00e9 \uFFFD", 3-"1234"]).

test(any_other_encoding_is_refused,
     forall(member(Encoding-Text, [ iso_latin_1-"caf\u00e9\n", iso_latin_1-"1234\u00a01A2B",
                                    iso_latin_1-"last byte: \u00e9", utf16le-"crane\n",
                                    utf16be-"crane\n" ]))) :-
    refusal(saved_as(Encoding, "~w", [Text], reads_as(_)), Why),
    assertion(sub_string(Why, _, _, 0, " is not UTF-8 text. Save it as UTF-8.")).

test(the_end_of_a_piece_cuts_nothing, forall(between(8182, 8193, Spaces))) :-
    Arguments = [Spaces, 0' , "a\U0001F534\u00e9"],
    saved_as(utf8, "~*c~w\r\nb", Arguments, reads_as(Lines)),
    assertion(Lines == [1-"a\U0001F534\u00e9", 2-"b"]),
    saved_as(utf8, "~*c~w\r\nb", Arguments, is_whole(Text)),
    assertion(format(string(Text), "~*c~w\nb", Arguments)),
    assertion(text_lines(Text, Lines)).

test(a_line_may_end_in_a_blank_piece, Lines == [1-"a", 20001-"b"]) :-
    saved_as(utf8, "~*ca~*c  b", [8191, 0' , 20000, 0'\n], reads_as(Lines)).

test(empty, Lines == []) :- saved_as(utf8, "", [], reads_as(Lines)).
test(binary, error(bad_input(_))) :- saved_as(octet, "~s", [[1, 2, 3, 0, 0]], reads_as(_)).
test(endless, [condition(access_file('/dev/zero', exist)), error(bad_input(_))]) :-
    read_text_file('/dev/zero', _).
test(folder, error(bad_input("cannot read /: it is a folder"))) :- read_text_file(/, _).
test(missing, error(bad_input(_))) :- read_text_file('/no/such/file', _).

test(blank_lines_take_no_memory, Lines == [1000001-"last"]) :-
    within_stack(12 000 000, saved_as(utf8, "~*clast", [1 000 000, 0'\n], reads_as(Lines))).

test(a_copy_keeps_no_line, Total == 24 024 000) :-
    Lines = forall(between(1, 24 000, _), format("~*c~n", [1000, 0'a])),
    within_stack(12 000 000, saved_as(utf8, "~@", [Lines], copied(Total))).

test(a_list_of_lines_has_a_limit) :-
    with_output_to(string(Text), forall(between(0, 1 000 000, _), write("a\n"))),
    refusal(text_lines(Text, _), Why),
    assertion(sub_string(Why, _, _, _, "limit of 1,000,000 lines")).

test(deep_json_is_refused, forall(member(Opening, ["[", "{\"a\":", "[\"]\\\"]\","]))) :-
    with_output_to(string(Text), forall(between(0, 100 000, _), write(Opening))),
    refusal(within_stack(32 000 000, text_json(Text, _)), Why),
    assertion(sub_string(Why, _, _, _, "limit of 100,000 levels")).

test(brackets_in_a_string_do_not_nest, Length == 200 001) :-
    format(string(Text), "[\"\\\"~*c\"]", [200 000, 0'[]),
    text_json(Text, [String]),
    string_length(String, Length).

:- end_tests(reading).
