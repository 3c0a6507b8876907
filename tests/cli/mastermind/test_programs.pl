% The three programs, through plain swipl (with and without the C library) and through the binary.
:- use_module(library(plunit)).
:- use_module(library(dcg/basics)).
:- use_module('../../support/json').
:- use_module('../../../prolog/parlour/mastermind').
:- use_module('../../support/programs').

way(binary).
way(swipl(true)).
way(swipl(false)).

source(Program, File) :-
    format(atom(File), "prolog/parlour/mastermind/~w.pl", [Program]).

command(codemaker, [play]).
command(codebreaker, [crack]).
command(duel, [duel]).

% Seed 1 makes the secrets known, whichever way the program is started.
played(binary, Program, Lines, Run) :-
    command(Program, Command),
    parlour([mastermind, '--seed', 1|Command], [input(Lines)], Run),
    clean(Run).
played(swipl(Native), Program, Lines, Run) :-
    source(Program, File),
    ( Program == duel -> Typed = ['1.'|Lines] ; Typed = Lines ),
    consulted([File], [native(Native), input(['set_random(seed(1)), run.'|Typed])], Run),
    clean(Run).

clean(Run) :-
    assertion(_{status:0, err:""} :< Run).

seeded_secret(Entry) :-
    mastermind_secret([], [seed(1)], Text),
    string_chars(Text, Chars),
    format(atom(Entry), "~w.", [Chars]).

% The guesses that the computer printed, in order.
guesses(Text, Guesses) :-
    string_codes(Text, Codes),
    once(phrase(guesses(Guesses), Codes)).

guesses([[A,B,C,D]|Guesses]) -->
    string(_), "[", integer(A), ",", integer(B), ",", integer(C), ",", integer(D), "]", !,
    guesses(Guesses).
guesses([]) --> remainder(_).

answering(Secret, Count, To, From) :-
    read_line_to_string(From, Line),
    Line \== end_of_file,
    (   guesses(Line, [Guess])
    ->  once(mastermind_answer(digits, Secret, Guess, Answer)),
        format(To, "~w.~n", [Answer]),
        ( Guess == Secret -> Count = 1 ; answering(Secret, Later, To, From), Count is Later + 1 )
    ;   answering(Secret, Count, To, From)
    ).

after_run(Talk, To, From) :-
    format(To, "run.~n", []),
    call(Talk, To, From).

talk(binary, Talk, Status) :-
    binary(Binary),
    conversation(Binary, [mastermind, crack], Talk, Status).
talk(swipl(Native), Talk, Status) :-
    current_prolog_flag(executable, Swipl),
    source(codebreaker, Relative),
    project_file(Relative, File),
    ( Native == true -> Prefix = [] ; Prefix = ['PARLOUR_NATIVE=off'] ),
    append(Prefix, [Swipl, '-q', '-f', none, File], Arguments),
    conversation(path(env), Arguments, after_run(Talk), Status).

reported(Arguments, Lines, Result) :-
    parlour([mastermind, '--json'|Arguments], [input(Lines)], Run),
    assertion(Run.status == 0),
    atom_json_dict(Run.out, Result, []).

:- begin_tests(mastermind_programs).

test(codemaker, forall(way(Way))) :-
    seeded_secret(Secret),
    played(Way, codemaker, [ '[1,1,2,3].', '[1,2,3].', '[X,2,3,4].', 'halt(0).', help, '[1,2,3,4].',
                             '5 6 7 8', undo, hint, Secret, yes
                           ], Run),
    maplist(says(Run), [ "1 is repeated", "it has 3 symbols", "\"X\" is not", "\"halt(0)\" is not",
                         "Type 4 symbols", "1234 gets [", "Guess 2 is taken back", "Best guess: ",
                         "in 2 guesses", "Review the game?", "The choices cost"
                       ]).

test(the_missing_library_is_mentioned_once, forall(command(Program, _))) :-
    played(swipl(false), Program, [], Run),
    assertion(atomic_list_concat([_, _], 'Running on the Prolog rules alone', Run.out)).

test(the_end_of_input_is_clean, forall(( way(Way), command(Program, _) ))) :-
    played(Way, Program, [], Run),
    says(Run, "Mastermind, digits").

test(quitting_shows_the_secret) :-
    parlour([mastermind, play, '--variant', classic, '--secret', rgby], [input([quit])], Run),
    says(Run, "The secret was 1234 (red green blue yellow).").

test(running_out_of_guesses) :-
    reported([play, '--secret', 3591, '--max-guesses', 2], [1234, 3456, 3591], Result),
    assertion(_{solved:false, guesses:2, secret:"3591"} :< Result).

test(a_game_too_large_to_list_can_be_played) :-
    parlour([mastermind, play, '--pegs', 12, '--symbols', 9, '--secret', 123456789123],
            [input([hint, 123456789123])], Run),
    maplist(says(Run), ["which could be the secret", "in 1 guess"]).

test(codebreaker, forall(( way(Way), member(Secret, [[3,5,9,1], [9,8,7,6]]) ))) :-
    talk(Way, answering(Secret, Count), Status),
    assertion(Status == 0),
    assertion(between(2, 7, Count)).

test(the_program_plays_the_whole_of_minimax, Consulted == Commanded) :-
    Answers = ['[2,0].', '[2,0].', '[2,1].'],
    played(swipl(true), codebreaker, Answers, Program),
    says(Program, "I play the minimax strategy."),
    parlour([mastermind, crack, '--strategy', minimax], [input(Answers)], Command),
    guesses(Program.out, Consulted),
    guesses(Command.out, Commanded),
    assertion(length(Consulted, 4)).

test(impossible_answers_are_asked_again, forall(way(Way))) :-
    played(Way, codebreaker, ['[4,3].', '[1,2].', '2B', 'halt(0).', '[4,4].'], Run),
    maplist(says(Run), ["That is impossible", "contained includes exact", "ambiguous", "1 guess."]),
    assertion(guesses(Run.out, [_])).

test(an_earlier_answer_can_be_corrected) :-
    Command = [crack, '--strategy', first],
    parlour([mastermind|Command], [input(['[0,0]', '[0,0]', 7, 1, '[4,0]'])], Run),
    maplist(says(Run), ["1. 1234 was answered", "2. 5678 was answered", "a number from 1 to 2"]),
    assertion(guesses(Run.out, [[1,2,3,4], [5,6,7,8], [2,1,4,3]])).

test(the_last_answer_can_be_corrected,
     forall(member(Lines, [['[4,4]'], ['', '4A'], [undo, '4A']]))) :-
    reported([crack, '--strategy', first], ['[0,0]', '[0,0]'|Lines], Result),
    assertion(_{secret:"5678", guesses:2} :< Result).

test(undoing_an_answer) :-
    parlour([mastermind, crack, '--strategy', first], [input(['0,0', undo, '4,0'])], Run),
    assertion(guesses(Run.out, [[1,2,3,4], [5,6,7,8], [1,2,3,4], [2,1,4,3]])).

test(a_win_that_contradicts_an_answer) :-
    parlour([mastermind, crack], [input(['[0,0]', '[4,4]'])], Run),
    maplist(says(Run), ["That contradicts answer 1", "in 2 guesses"]).

test(a_saved_strategy_is_followed) :-
    project_file('tests/samples/mastermind/strategy-1.json', File),
    reported([crack, '--strategy-file', File], [none, none, 1, '3A'], Corrected),
    assertion(_{secret:"112", guesses:1} :< Corrected),
    reported([duel, '--strategy-file', File, '--seed', 1], [111, none, 111, bbb], Duel),
    assertion(Duel.sides = [_, _{name:"computer", secret:"333", solved:true, guesses:2, turns:_}]).

test(duel, forall(way(Way))) :-
    seeded_secret(Secret),
    forall(member(Lines-Verdict, [ [Secret, '[4,4].']-"A draw", [Secret, '[2,1].']-"You win",
                                   ['[1,2,3,4].', '[4,4].']-"I win"
                                 ]),
           ( played(Way, duel, Lines, Run), says(Run, Verdict) )).

test(undo_takes_back_the_last_entry_of_a_duel) :-
    seeded_secret(Secret),
    reported([duel, '--seed', 1], [1234, '2,1', undo, undo, undo, Secret, '2,1'], Result),
    assertion(Result.winner == "you"),
    assertion(maplist(get_dict(guesses), Result.sides, [1, 1])),
    reported([duel, '--seed', 1], [1234, '2,1', undo, '4,4'], Answered),
    assertion(Answered.winner == "computer").

test(undo_takes_back_a_correction_too) :-
    reported([crack, '--strategy', first], ['[0,0]', '[0,0]', 1, '[4,0]', undo, '[4,4]'], Result),
    assertion(_{secret:"5678", guesses:2} :< Result),
    assertion(maplist(get_dict(answer), Result.turns, ["[0,0]", "[4,4]"])).

test(two_people) :-
    Command = [duel, '--players', 2, '--seed', 1],
    seeded_secret(One),
    reported(Command, [1234, 1234, One, 1234], First),
    assertion(First.winner == "player 1"),
    [_, Side] = First.sides,
    reported(Command, [1234, Side.secret], Second),
    assertion(Second.winner == "player 2"),
    reported(Command, [One, Side.secret], Draw),
    assertion(Draw.winner == null).

test(a_program_can_be_given_a_game, forall(command(Program, _))) :-
    source(Program, File),
    format(atom(Query), "~w(classic, [players(1)]).", [Program]),
    consulted([File], [input([Query, quit])], Run),
    clean(Run),
    says(Run, "Mastermind, classic").

test(the_last_program_consulted_runs, forall(member(Programs-Greeting,
        [ [codemaker, duel, codebreaker]-"I will find it", [codebreaker, codemaker]-"Type a guess",
          [codemaker, codebreaker, duel]-"Who plays?"
        ]))) :-
    maplist(source, Programs, Files),
    consulted(Files, [input(['run.'])], Run),
    clean(Run),
    says(Run, Greeting).

test(a_consulted_rule_file_changes_the_program, forall(member(Native, [true, false]))) :-
    source(codebreaker, File),
    consulted(['examples/mastermind/exact_only.pl', File],
              [native(Native), input(['run.', '[1].', '4.'])], Run),
    clean(Run),
    says(Run, "I found your code").

:- end_tests(mastermind_programs).
