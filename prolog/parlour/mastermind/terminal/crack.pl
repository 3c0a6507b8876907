:- module(mastermind_crack,
          [ codebreaker/2,              % +Game, +Options
            computer_turn/4,            % +Game, +Clues, +Options, -Move
            must_be_breakable/2,        % +Game, +Options
            explain_answers/1           % +Game
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, nth1/3, nth1/4]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../../core/io/text', [text_integer/2]).
:- use_module('../../terminal/prompt', [ask/4, dialogue/1]).
:- use_module('../../terminal/report', [report/2]).
:- use_module('../answers/answer_table', [found/2, right_clue/2, sound_answer/4, usual_notation/1]).
:- use_module('../solver/computer_codemaker', [with_lies/5]).
:- use_module('../notation', [code_text/2, read_code/3]).
:- use_module('../notation/answers',
              [answer_help/3, answer_order/2, answer_words/3, read_answer/4]).
:- use_module('../notation/clues', [clue_dict/3]).
:- use_module('../setup/parts', [game_lies/2, part/2]).
:- use_module('../setup', [description/2, playable_game/2]).
:- use_module(display, [code_label/3, colour_note/3, guesses_text/2, show_lies/2, show_mends/1]).
:- use_module('../solver/hint', [candidates/4, hint/4]).
:- use_module('../solver/strategies', [chosen_strategy/3]).
:- use_module('../codes/sets', [quick_codes/3, set_size/2]).

/** <module> The computer breaks a person's code

Only its guess is ever printed in the form `[1,2,3,4]`, so that a script can follow the dialogue.
A guess from a list is printed as the word that it is.
*/

:- thread_local announced/1.            % the strategy, and whether it samples
:- thread_local order/1.                % of two bare numbers

%!  codebreaker(+Game, +Options:list) is det.
%
%   Plays one game. Options choose the strategy, as for mastermind_hint/4.

codebreaker(Choice, Options) :-
    dialogue(with_settings([], one_game(Choice, Options))).

one_game(Choice, Options) :-
    playable_game(Choice, Game),
    must_be_breakable(Game, Options),
    description(Game, Description),
    format("Mastermind, ~w.~nThink of a secret code, and I will find it.~n", [Description.summary]),
    explain_answers(Game),
    turns(Game, [], Options, Clues),
    last(Clues, Secret-_),
    code_text(Secret, Text),
    maplist(clue_dict(Game), Clues, Turns),
    length(Clues, Count),
    with_lies(Game, Secret, Clues,
              _{finished:true, game:Description, secret:Text, guesses:Count, turns:Turns}, Result),
    report(Result, show_ending).

turns(Game, Clues, Options, Final) :-
    (   found(Game, Clues)
    ->  Final = Clues
    ;   computer_turn(Game, Clues, Options, Move),
        (   Move = clues(Now)
        ->  true
        ;   once(append(Now, [_], Clues)),
            format("Your last answer is taken back.~n")
        ),
        turns(Game, Now, Options, Final)
    ).

show_ending(Result) :-
    guesses_text(Result.guesses, Guesses),
    code_label(Result.game, Result.secret, Secret),
    format("I found your code, ~w, in ~w.~n", [Secret, Guesses]),
    show_lies("You", Result).

%!  must_be_breakable(+Game, +Options:list) is det.
%
%   Refuses, before anyone thinks of a secret, a game that the computer cannot play.

must_be_breakable(Game, Options) :-
    quick_codes(Game, Options, All),
    chosen_strategy(Options, All, _),
    answer_order(Options, Columns),
    retractall(order(_)),
    assertz(order(Columns)),
    retractall(announced(_)),
    suggest_native.

%!  explain_answers(+Game) is det.

explain_answers(Game) :-
    (   usual_notation(Game)
    ->  format("Answer each guess with [contained,exact]: how many of its symbols are in your \c
                code,~nand how many of those are in the right place. Type help for other forms.~n")
    ;   answer_help(Game, [], Help),
        format("~w~n", [Help])
    ),
    (   game_lies(Game, 0)
    ->  true
    ;   format("You may lie, but not about a right guess.~n")
    ).

%!  computer_turn(+Game, +Clues:list(pair), +Options:list, -Move) is det.
%
%   Guesses and asks for the answer. Move is `undo`, or `clues(Now)` with that clue added and any
%   contradiction corrected. Some code fits Clues.

computer_turn(Game, Clues, Options, Move) :-
    hint(Game, Clues, Options, Hint),
    announce(Hint),
    read_code(Game, Hint.guess, Guess),
    length([_|Clues], Number),
    colour_note(Hint.game, Hint.guess, Colours),
    ( part(Game, secrets(_)) -> Shown = Hint.guess ; Shown = Guess ),
    format("My guess ~d: ~w~w~n", [Number, Shown, Colours]),
    ( Clues == [] -> Words = [] ; Words = [undo] ),
    ask_answer(Game, "Your answer: ", Guess, Words, Reply),
    (   Reply = value(Answer)
    ->  append(Clues, [Guess-Answer], Given),
        mended(Game, Given, Options, Now),
        Move = clues(Now)
    ;   Move = undo
    ).

announce(Hint) :-
    Way = Hint.strategy-Hint.sampled,
    (   ( announced(Way) ; Hint.candidates =< 2 )
    ->  true
    ;   retractall(announced(_)),
        assertz(announced(Way)),
        ( Hint.sampled == true -> Extent = ", on a sample of the guesses" ; Extent = "" ),
        format("I play the ~w strategy~w.~n", [Hint.strategy, Extent])
    ).

ask_answer(Game, Prompt, Guess, Words, Reply) :-
    chosen_order(Columns),
    answer_help(Game, Columns, Help),
    ask(Prompt, possible_answer(Game, Guess), [help(Help), words(Words)], Reply),
    ( Reply = value(Answer) -> repeat_answer(Game, Answer) ; true ).

chosen_order(Columns) :-
    ( order(Chosen) -> Columns = Chosen ; Columns = [] ).

repeat_answer(Game, Answer) :-
    answer_words(Game, Answer, Words),
    format("  ~w~n", [Words]).

possible_answer(Game, Guess, Entry, Answer) :-
    chosen_order(Columns),
    read_answer(Game, Columns, Entry, Answer),
    candidates(Game, [Guess-Answer], [], Set),
    (   set_size(Set, 0)
    ->  answer_words(Game, Answer, Words),
        code_text(Guess, Text),
        bad_input("That is impossible: no code gives ~w to ~w. Please answer again.", [Words, Text])
    ;   true
    ).

mended(Game, Clues, Options, Mended) :-
    hint(Game, Clues, [strategy(first)], Hint),
    (   Hint.candidates > 0
    ->  Mended = Clues
    ;   found(Game, Clues)
    ->  point_out_slips(Game, Clues),
        Mended = Clues
    ;   format("No code fits all of your answers. "),
        show_mends(Hint),
        correction(Game, Clues, Number, Answer),
        corrected(Game, Clues, Number, Answer, Options, Corrected),
        mended(Game, Corrected, Options, Mended)
    ).

% The person knows the secret, so a right guess is right whatever was said before.
point_out_slips(Game, Clues) :-
    last(Clues, Secret-_),
    forall(( nth1(Number, Clues, Guess-Given),
             sound_answer(Game, Secret, Guess, True),
             True \== Given,
             \+ ( Guess == Secret, Given == right )
           ),
           ( code_text(Guess, Text),
             answer_words(Game, True, Words),
             format("That contradicts answer ~d: ~w should have got ~w.~n", [Number, Text, Words])
           )).

correction(Game, Clues, Number, Answer) :-
    length(Clues, Last),
    format(string(Prompt), "Which answer do you want to correct? [~d] ", [Last]),
    Help = "Type the number of a guess to answer it again, or just the right answer to the last.",
    ask(Prompt, clue_choice(Game, Clues), [help(Help), words([undo]), default(clue(Last))], Reply),
    (   Reply = value(last(Answer))
    ->  Number = Last,
        repeat_answer(Game, Answer)
    ;   ( Reply = value(clue(Number)) -> true ; Number = Last ),
        nth1(Number, Clues, Guess-_),
        code_text(Guess, Text),
        format(string(Again), "Your answer to ~w: ", [Text]),
        ask_answer(Game, Again, Guess, [], value(Answer))
    ).

clue_choice(Game, Clues, Entry, Choice) :-
    length(Clues, Last),
    (   text_integer(Entry, Number), between(1, Last, Number)
    ->  Choice = clue(Number)
    ;   nth1(Number, Clues, Guess-_), code_text(Guess, Entry)
    ->  Choice = clue(Number)
    ;   split_string(Entry, "", "0123456789", [""])
    ->  bad_input("Type a number from 1 to ~d.", [Last])
    ;   last(Clues, Guess-_),
        possible_answer(Game, Guess, Entry, Answer),
        Choice = last(Answer)
    ).

% The later clues stay true, but a saved strategy would not have played them, and a win ends all.
corrected(Game, Clues, Number, Answer, Options, Corrected) :-
    nth1(Number, Clues, Guess-_, Others),
    nth1(Number, Changed, Guess-Answer, Others),
    (   ( option(follow(_), Options) ; right_clue(Game, Guess-Answer) )
    ->  length(Corrected, Number),
        append(Corrected, _, Changed)
    ;   Corrected = Changed
    ).
