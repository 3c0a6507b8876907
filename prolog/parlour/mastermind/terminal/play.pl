:- module(mastermind_play,
          [ codemaker/2,                % +Game, +Options
            warn_of_commands/1,         % +Game
            person_turn/5               % +Game, +Keeper, +Prompt, +Clues, -Move
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../core/rules/engine', [suggest_native/0]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../../core/io/text', [listed/3]).
:- use_module('../../terminal/prompt', [ask/4, confirm/1, dialogue/1]).
:- use_module('../../terminal/report', [report/2]).
:- use_module('../answers/answer_table', [found/2]).
:- use_module('../codes/code_table', [game_pegs/2]).
:- use_module('../solver/computer_codemaker',
              [keeper_answer/5, keeper_secret/4, new_keeper/3, with_lies/5]).
:- use_module('../notation', [code_help/2, code_text/2, read_code/3, read_guess/4]).
:- use_module('../notation/answers', [answer_dict/3]).
:- use_module('../notation/clues', [clue_dict/3]).
:- use_module('../setup/parts', [game_lies/2]).
:- use_module('../setup', [description/2, playable_game/2]).
:- use_module(display,
              [ code_label/3, colour_note/3, guesses_text/2, marked_guess/3, show_advice/1,
                show_lies/2, show_score/1
              ]).
:- use_module('../solver/review', [review/5]).
:- use_module('../solver/strategies', [finished/1]).
:- use_module('../solver/typed_hint', [any_hint/5]).
:- use_module(summaries, [show_review/1]).

/** <module> A person breaks the computer's code
*/

%!  codemaker(+Game, +Options:list) is det.
%
%   Plays one game. Options are secret(Code), evasive(true) and max_guesses(Count).

codemaker(Choice, Options) :-
    dialogue(with_settings([], one_game(Choice, Options))).

one_game(Choice, Options) :-
    playable_game(Choice, Game),
    new_keeper(Game, Options, Keeper),
    description(Game, Description),
    suggest_native,
    (   Keeper == evasive
    ->  Claim = "I will settle on a code only when I must"
    ;   Claim = "I have a secret code"
    ),
    format("Mastermind, ~w.~n~w. Type a guess, or help.~n", [Description.summary, Claim]),
    warn_of_commands(Game),
    dialogue(turns(Game, Keeper, [], Options, Clues)),
    (   var(Clues)
    ->  show_secret(Description, Keeper)
    ;   keeper_secret(Game, Keeper, Clues, Secret),
        code_text(Secret, Text),
        maplist(clue_dict(Game), Clues, Turns),
        length(Clues, Count),
        ( found(Game, Clues) -> Solved = true ; Solved = false ),
        with_lies(Game, Secret, Clues,
                  _{ finished:true, game:Description, secret:Text, solved:Solved, guesses:Count,
                     turns:Turns
                   }, Result),
        report(Result, show_ending),
        offer_review(Game, Secret, Clues)
    ).

show_secret(_, evasive) :-
    !.
show_secret(Description, secret(Secret)) :-
    code_text(Secret, Text),
    code_label(Description, Text, Label),
    format("The secret was ~w.~n", [Label]).

turns(Game, Keeper, Clues, Options, Final) :-
    length(Clues, Used),
    (   ( found(Game, Clues) ; option(max_guesses(Used), Options) )
    ->  Final = Clues
    ;   prompt_text(Used, Options, Prompt),
        person_turn(Game, Keeper, Prompt, Clues, Move),
        (   Move = clues(Now)
        ->  true
        ;   once(append(Now, [_], Clues)),
            format("Guess ~d is taken back.~n", [Used])
        ),
        turns(Game, Keeper, Now, Options, Final)
    ).

prompt_text(Used, Options, Prompt) :-
    Number is Used + 1,
    (   option(max_guesses(Most), Options)
    ->  format(string(Prompt), "Guess ~d of ~d: ", [Number, Most])
    ;   format(string(Prompt), "Guess ~d: ", [Number])
    ).

show_ending(Result) :-
    guesses_text(Result.guesses, Guesses),
    code_label(Result.game, Result.secret, Secret),
    (   Result.solved == true
    ->  format("You found ~w in ~w.~n", [Secret, Guesses])
    ;   format("You are out of guesses. The secret was ~w.~n", [Secret])
    ),
    show_lies("I", Result).

offer_review(Game, Secret, Clues) :-
    (   game_lies(Game, 0), confirm("Review the game?")
    ->  pairs_keys(Clues, Guesses),
        catch(( review(Game, Secret, Guesses, [], Review), show_review(Review) ),
              error(bad_input(Message), _),
              format("~w~n", [Message]))
    ;   true
    ).

%!  warn_of_commands(+Game) is det.
%
%   Says how to guess a word that the prompt would take for a command, if Game has one.

warn_of_commands(Game) :-
    findall(Word, ( game_pegs(Game, 4), member(Word, [exit, help, hint, quit, undo]),
                    catch(read_code(Game, Word, _), error(bad_input(_), _), fail)
                  ), Words),
    (   Words = [First|_]
    ->  listed(Words, or, Listed),
        format("To guess ~w, put it in brackets: [~w].~n", [Listed, First])
    ;   true
    ).

%!  person_turn(+Game, +Keeper, +Prompt:text, +Clues:list(pair), -Move) is det.
%
%   Asks for a guess and answers it. Move is `undo`, or `clues(Now)` with that clue added.

person_turn(Game, Keeper, Prompt, Clues, Move) :-
    code_help(Game, Help),
    ( Clues == [] -> Words = [hint] ; Words = [hint, undo] ),
    repeat,
    ask(Prompt, read_guess(Game, Clues), [help(Help), words(Words)], Reply),
    (   Reply = value(Guess)
    ->  keeper_answer(Game, Keeper, Clues, Guess, Answer),
        tell_answer(Game, Guess, Answer),
        append(Clues, [Guess-Answer], Now),
        Move = clues(Now)
    ;   Reply == hint
    ->  give_hint(Game, Clues),
        fail
    ;   Move = undo
    ),
    !.

tell_answer(Game, Guess, Answer) :-
    description(Game, Description),
    code_text(Guess, Text),
    answer_dict(Game, Answer, Score),
    marked_guess(Text, Score, Marked),
    colour_note(Description, Text, Note),
    format("  ~w~w gets ", [Marked, Note]),
    show_score(Score).

% A game that gets no hints can still be played.
give_hint(Game, Clues) :-
    catch(( any_hint(Game, Clues, [], Hint, Ending),
            show_advice(Hint),
            finished(_{ending:Ending})
          ),
          error(bad_input(Message), _),
          format("~w~n", [Message])).
