:- module(parlour_mastermind,
          [ mastermind_variants/1,      % -Games
            mastermind_game/2,          % +Game, -Description
            mastermind_code/2,          % +Game, ?Code
            mastermind_answer/4,        % +Game, ?Secret, ?Guess, ?Answer
            mastermind_answers/2,       % +Game, -Answers
            mastermind_secret/3,        % +Game, +Options, -Secret
            mastermind_score/4,         % +Game, +Secret, +Guess, -Score
            mastermind_play/4,          % +Game, +Guesses, +Options, -Played
            mastermind_read_clues/3,    % +Game, +Text, -Clues
            mastermind_read_clues/4,    % +Game, +Text, +Options, -Reading
            mastermind_puzzle/3,        % +Game, +Options, -Puzzle
            mastermind_hint/4,          % +Game, +Clues, :Options, -Hint
            mastermind_review/5,        % +Game, +Secret, +Guesses, :Options, -Review
            mastermind_solve/3,         % +Game, :Options, -Strategy
            mastermind_verify/2,        % +Strategy, -Report
            mastermind_verify/3,        % +Strategy, +Options, -Report
            mastermind_save_strategy/2, % +File, +Strategy
            mastermind_load_strategy/2, % +File, -Strategy
            mastermind_load_strategy/3, % +File, +Game, -Strategy
            mastermind_write_strategy/3 % +Stream, +Format, +Strategy
          ]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [meta_options/3, option/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('core/errors', [readable/1]).
:- use_module('core/rules/hooks', [hook_defined/1]).
:- use_module('core/io/json', [truth/2]).
:- use_module('core/runtime/settings', [with_settings/2]).
:- use_module('mastermind/answers/answer_table', [game_answers/3, right_clue/2]).
:- use_module('mastermind/clue_game', [clue_game/3]).
:- use_module('mastermind/codes/code_table',
              [first_code/2, game_codes/2, is_code/2, random_code/2]).
:- use_module('mastermind/codes/twister', [with_twister/2]).
:- use_module('mastermind/codes/guesses',
              [further_guesses/2, game_guesses/2, is_guess/2, must_keep_to/3]).
:- use_module('mastermind/codes/wider_games', [must_be_listable/2]).
:- use_module('mastermind/solver/computer_codemaker',
              [codemaker_answer/5, codemaker_secret/4, new_codemaker/3, with_lies/5]).
:- use_module('mastermind/kernel', [edited/1]).
:- use_module('mastermind/notation',
              [code_text/3, read_code/3, read_guess/4, read_played/3, read_secret/3]).
:- use_module('mastermind/notation/answers', [answer_order/2, answer_sentence/3]).
:- use_module('mastermind/notation/clues', [must_be_few/1, puzzle_text/3]).
:- use_module('mastermind/setup/parts', [part/2]).
:- use_module('mastermind/answers/referee', [true_answer/4]).
:- use_module('mastermind/rules', [answer/4, code/2]).
:- use_module('mastermind/setup', [description/2, game/2, playable_game/2, variant_names/1]).
:- use_module('mastermind/solver/strategies', [finished/1]).
:- use_module('mastermind/results',
              [ result_dict/3, solver_options/3, text_clues/5, typed_hint/5, typed_solve/4,
                written/3
              ]).
:- use_module('mastermind/notation/strategy_file',
              [load_strategy/3, save_strategy/2, write_strategy/3]).
:- autoload(parlour('mastermind/solver/puzzle'), [puzzle/3]).
:- use_module('mastermind/solver/review', [review/5]).
:- autoload(parlour('mastermind/checker/verify'), [verify/3]).

/** <module> Mastermind's public predicates

A Game is a variant's name, such as `classic`; or a list of variant(Name), pegs(N), symbols(N),
repeats(Bool), alphabet(Text) and colours(Names), where `[]` is the default game; or a dict from
mastermind_game/2. The list may also have answers(Kind), secrets(List), guesses(List), guesses(any),
blanks(Bool), hard(Bool) and lies(N), where a List is a file or words(Codes).

Codes and answers are lists, or text in any notation that the commands take.
Options also take seed(N), threads(N) and cpu(Level). docs/library.md lists the results' fields.

A term of the wrong type raises the usual error, and a code, an answer or a game that breaks the
rules raises `error(bad_input(Message), _)`.
*/

:- meta_predicate
    mastermind_hint(+, +, :, -),
    mastermind_review(+, +, +, :, -),
    mastermind_solve(+, :, -).

:- meta_predicate in_game(+, +, -, 0), in_game_of_clues(+, +, -, 0).

% Tables are shared within one call of with_settings/2, even if the rules read a global variable.
in_game(Choice, Options, Game, Goal) :-
    with_settings(Options, ( playable_game(Choice, Game), Goal )).

in_game_of_clues(Choice, Options, Game, Goal) :-
    with_settings(Options,
                  ( (   is_list(Choice), ground(Choice), option(text(Text), Options)
                    ->  must_be(text, Text),
                        clue_game(Choice, Options, Added),
                        append(Choice, Added, Whole)
                    ;   Whole = Choice
                    ),
                    playable_game(Whole, Game),
                    Goal
                  )).

%!  mastermind_variants(-Games:list(dict)) is det.
%
%   mastermind_game/2 of each variant, a rule file's included.

mastermind_variants(Games) :-
    with_settings([], ( variant_names(Names), convlist(named_game, Names, Games) )).

% A hook written for one variant may leave another without any code.
named_game(Name, Description) :-
    (   ( Name == words ; hook_defined(mastermind:secret(_)) ; hook_defined(mastermind:guess(_)) )
    ->  readable(game(Name, Game))
    ;   game(Name, Game)
    ),
    first_code(Game, _),
    description(Game, Description).

%!  mastermind_game(+Game, -Description:dict) is det.
%
%   Description has `variant` (or `null`), `pegs`, `symbols`, `alphabet`, `repeats`, `colours`,
%   the number of `codes`, and a `summary` in words.

mastermind_game(Choice, Description) :-
    in_game(Choice, [], Game, description(Game, Description)).

%!  mastermind_code(+Game, ?Code:list) is nondet.
%
%   Code may be the secret of Game, such as `[3,5,9,1]`. The lowest comes first.

mastermind_code(Choice, Code) :-
    in_game(Choice, [], Game, true),
    term_code(Game, Code).

term_code(Game, Code) :-
    must_be(list_or_partial_list, Code),
    (   ground(Code)
    ->  is_code(Game, Code)
    ;   ( edited(codes) ; part(Game, secrets(_)) )
    ->  game_codes(Game, Codes),
        member(Code, Codes)
    ;   code(Game, Code)
    ).

term_guess(Game, Code) :-
    must_be(list_or_partial_list, Code),
    (   further_guesses(Game, none)
    ->  term_code(Game, Code)
    ;   ground(Code)
    ->  is_guess(Game, Code)
    ;   game_guesses(Game, Codes),
        member(Code, Codes)
    ).

%!  mastermind_answer(+Game, ?Secret:list, ?Guess:list, ?Answer:list) is nondet.
%
%   Guess gets Answer, `[Contained, Exact]`, from Secret. Any of the three may be unknown.

mastermind_answer(Choice, Secret, Guess, Answer) :-
    in_game(Choice, [], Game, true),
    term_guess(Game, Guess),
    term_code(Game, Secret),
    once(answer(Game, Secret, Guess, First)),
    Answer = First.

%!  mastermind_answers(+Game, -Answers:list(dict)) is det.
%
%   The answers that a codemaker of Game may give, as mastermind_score/4 describes them.

mastermind_answers(Choice, Dicts) :-
    in_game(Choice, [], Game, ( game_answers(Game, Win, Others),
                                sort([Win|Others], Sorted),
                                maplist(score_dict(Game, Win), Sorted, Dicts)
                              )).

score_dict(Game, Win, Answer, Dict) :-
    truth(Answer == Win, Solved),
    written(Game, _{answer:Answer, solved:Solved}, Dict).

%!  mastermind_secret(+Game, +Options:list, -Secret:string) is det.
%
%   A random code.

mastermind_secret(Choice, Options, Secret) :-
    in_game(Choice, Options, Game, random_code(Game, Code)),
    code_text(Game, Code, Secret).

%!  mastermind_score(+Game, +Secret, +Guess, -Score:dict) is det.
%
%   Score has the `guess`, its `answer`, that answer in `words`, and whether the game is `solved`.
%   If the answer is the usual two counts, it has `contained`, `exact` and `misplaced` too.

mastermind_score(Choice, Secret, Guess, Score) :-
    in_game(Choice, [], Game, typed_score(Game, Secret, Guess, Score)).

typed_score(Game, TypedSecret, TypedGuess, Score) :-
    (   part(Game, default_list(_))
    ->  maplist(read_played(Game), [TypedSecret, TypedGuess], [Secret, Guess]),
        must_be_listable(Game, Secret)
    ;   read_secret(Game, TypedSecret, Secret),
        read_code(Game, TypedGuess, Guess)
    ),
    true_answer(Game, Secret, Guess, Answer),
    truth(Guess == Secret, Solved),
    written(Game, _{guess:Guess, answer:Answer, solved:Solved}, Score).

%!  mastermind_play(+Game, +Guesses:list, +Options:list, -Played:dict) is det.
%
%   The computer as codemaker. Played has the `turns`, as mastermind_score/4 gives them, whether the
%   game is `solved`, and the `secret`, which is `null` until then. With the same seed(N), further
%   Guesses continue the same game. Options are secret(Code); evasive(true), for a codemaker that
%   never commits; give_up(true), which shows the secret; and any_guess(true), which takes guesses
%   that a game's lists lack.

mastermind_play(Choice, Guesses, Options, Played) :-
    must_be(list, Guesses),
    must_be_few(Guesses),
    Play = played(Game, Guesses, Options, Found),
    in_game(Choice, Options, Game,
            ( option(seed(Seed), Options) -> with_twister(Seed, Play) ; call(Play) )),
    Played = Found.

played(Game, Guesses, Typed, Played) :-
    solver_options(Game, Typed, Options),
    new_codemaker(Game, Options, Maker),
    foldl(next_clue(Game, Maker, Options), Guesses, [], Clues),
    maplist(turn(Game), Clues, Turns),
    truth(( member(Turn, Turns), get_dict(solved, Turn, true) ), Solved),
    (   ( Solved == true ; option(give_up(true), Options) )
    ->  codemaker_secret(Game, Maker, Clues, Secret),
        with_lies(Game, Secret, Clues, _{turns:Turns, solved:Solved, secret:Secret}, Terms)
    ;   Terms = _{turns:Turns, solved:Solved, secret:null}
    ),
    written(Game, Terms, Played).

next_clue(Game, Maker, Options, Typed, Clues, More) :-
    (   option(any_guess(true), Options)
    ->  read_played(Game, Typed, Guess),
        must_keep_to(Game, Clues, Guess)
    ;   read_guess(Game, Clues, Typed, Guess)
    ),
    codemaker_answer(Game, Maker, Clues, Guess, Answer),
    append(Clues, [Guess-Answer], More).

turn(Game, Guess-Told, _{guess:Guess, answer:Answer, solved:Solved}) :-
    truth(right_clue(Game, Guess-Told), Solved),
    ( Told == right -> true_answer(Game, Guess, Guess, Answer) ; Answer = Told ).

%!  mastermind_read_clues(+Game, +Text:text, -Clues:list(pair(list, list))) is det.
%!  mastermind_read_clues(+Game, +Text:text, +Options:list, -Reading:dict) is det.
%
%   Text is what a clue file holds. Reading has the `game`, the `clues`, each with its `line`, and
%   the lines that were `skipped`. The options are answer_order(Order) and lock(true), as for
%   mastermind_hint/4.

mastermind_read_clues(Choice, Text, Clues) :-
    in_game_of_clues(Choice, [text(Text)], Game, text_clues(Game, [], Text, Numbered, _)),
    pairs_values(Numbered, Clues).

mastermind_read_clues(Choice, Text, Options, Reading) :-
    must_be(list, Options),
    in_game_of_clues(Choice, [text(Text)|Options], Game,
                     ( answer_order(Options, Columns),
                       text_clues(Game, Columns, Text, Numbered, Skipped),
                       maplist(line_dict(Game), Numbered, Clues),
                       description(Game, Description)
                     )),
    Reading = _{game:Description, clues:Clues, skipped:Skipped}.

line_dict(Game, Number-(Guess-Answer), Dict) :-
    written(Game, _{line:Number, guess:Guess, answer:Answer}, Dict).

%!  mastermind_puzzle(+Game, +Options:list, -Puzzle:dict) is det.
%
%   Puzzle has `clues` that only its `secret` fits, none of which can be left out, and their `text`.
%   The options seed(N), date("2027-03-14") and daily(true) each choose it, alike on every machine,
%   and secret(Code) chooses its solution.

mastermind_puzzle(Choice, Options, Puzzle) :-
    in_game(Choice, Options, Game, worded_puzzle(Game, Options, Found)),
    Puzzle = Found.

worded_puzzle(Game, Typed, Puzzle) :-
    solver_options(Game, Typed, Options),
    puzzle(Game, Options, Terms),
    maplist(with_sentence(Game), Terms.clues, Clues),
    result_dict(Game, Terms.put(clues, Clues), Result),
    puzzle_text(Result.game, Result.clues, Text),
    put_dict(text, Result, Text, Puzzle).

with_sentence(Game, Guess-Answer, _{guess:Guess, answer:Answer, sentence:Sentence}) :-
    answer_sentence(Game, Answer, Sentence).

%!  mastermind_hint(+Game, +Clues:list, :Options:list, -Hint:dict) is det.
%
%   A clue is `Guess-Answer`, or text such as `"1234=1A2B"`. Hint has the number of `candidates`
%   and the best `guess`; when no code fits, `suspects` and `mends` instead. When no listed secret
%   fits, the guess is for finding one of the `other_words` that do. Options:
%
%     - strategy(+Name) is `first`, `minimax`, `expected`, `entropy`, `parts` or `optimal`. The
%       default is the strongest that answers in about a second;
%     - cost(:Goal) takes the guess with the least Cost in call(Goal, Sizes, Cost), where Sizes are
%       those of the parts that the guess splits the candidates into, largest first;
%     - follow(+Strategy) plays a strategy from mastermind_solve/3 or from a file;
%     - consistent(true) guesses only candidates;
%     - time(+Milliseconds) limits the `optimal` search, and that for codes;
%     - list(true) gives the `codes`, however many there are;
%     - text(+Text) gives further clues, as a file holds them. If Game is a list that leaves the
%       pegs or the symbols open, and cannot read them, they are worked out from Text;
%     - lock(true) works them out in any case;
%     - answer_order(+Order) reads bare numbers as `"exact,misplaced"` or `"contained,exact"`;
%     - search(true) searches for the codes that fit, as in a game that is too large to list.

mastermind_hint(Choice, Inputs, Qualified, Hint) :-
    options(Qualified, Options),
    in_game_of_clues(Choice, Options, Game, typed_hint(Game, Inputs, Options, Found, Outcome)),
    finished(Outcome),
    Hint = Found.

options(Qualified, Options) :-
    strip_module(Qualified, _, Given),
    must_be(list, Given),
    meta_options(==(cost), Qualified, Options).

%!  mastermind_review(+Game, +Secret, +Guesses:list, :Options:list, -Review:dict) is det.
%
%   Review has `turns`: for each guess, the `candidates` before it, those `remaining`, whether it
%   was `possible` as the secret, the `best` guess, and the `cost` of the choice in expected
%   guesses. The options strategy(Name) and cost(Goal) choose the yardstick.

mastermind_review(Choice, TypedSecret, TypedGuesses, Qualified, Review) :-
    options(Qualified, Options),
    must_be(list, TypedGuesses),
    must_be_few(TypedGuesses),
    in_game(Choice, Options, Game,
            ( (   part(Game, secrets(_))
              ->  read_played(Game, TypedSecret, Secret)
              ;   read_secret(Game, TypedSecret, Secret)
              ),
              maplist(read_played(Game), TypedGuesses, Guesses),
              review(Game, Secret, Guesses, Options, Terms),
              result_dict(Game, Terms, Found)
            )),
    Review = Found.

%!  mastermind_solve(+Game, :Options:list, -Strategy:dict) is det.
%
%   Strategy has the `tree` of guesses, its `total`, `worst` and `distribution`, and whether it is
%   `proven` optimal. `found` is `false` if there is none within the limit. The options are
%   strategy(Name), cost(Goal), consistent(Bool) and time(Milliseconds) as for mastermind_hint/4,
%   and:
%
%     - first(+Code) is the first guess;
%     - max_guesses(+Count) is the most that any secret may take, and `least` the smallest that
%       any strategy keeps to;
%     - width(+Count) searches only so many guesses at each turn, and proves nothing;
%     - memory(+Mebibytes) caps the transposition table;
%     - checkpoint(+File) saves the search as it goes, and resumes it if File is there;
%     - certificate(+File) gets a proof of the total, if the search finishes with a strategy;
%     - tree(false) leaves the tree out.

mastermind_solve(Choice, Qualified, Strategy) :-
    options(Qualified, Options),
    in_game(Choice, Options, Game, typed_solve(Game, Options, Found, Outcome)),
    finished(Outcome),
    Strategy = Found.

%!  mastermind_verify(+Strategy:dict, -Report:dict) is det.
%!  mastermind_verify(+Strategy:dict, +Options:list, -Report:dict) is det.
%
%   Plays Strategy against every secret, by the Prolog rules alone. Report says whether it is
%   `valid`, with its `total`, `worst` and `distribution`, or else what the `problem` is. With
%   certificate(File), `optimal` says whether that proves the total to be the least.

mastermind_verify(Strategy, Report) :-
    mastermind_verify(Strategy, [], Report).

mastermind_verify(Strategy, Options, Report) :-
    with_settings(Options, verify(Strategy, Options, Found)),
    Report = Found.

%!  mastermind_save_strategy(+File:text, +Strategy:dict) is det.
%!  mastermind_load_strategy(+File:text, -Strategy:dict) is det.
%!  mastermind_load_strategy(+File:text, +Game, -Strategy:dict) is det.
%
%   A strategy in a JSON file. Loading does not verify it. It also reads CSV and the indented tree,
%   which do not say their game: that is Game, or else the default.

mastermind_save_strategy(File, Strategy) :-
    must_be(text, File),
    with_settings([], save_strategy(File, Strategy)).

mastermind_load_strategy(File, Strategy) :-
    mastermind_load_strategy(File, [], Strategy).

mastermind_load_strategy(File, Choice, Strategy) :-
    must_be(text, File),
    with_settings([], load_strategy(File, Choice, Strategy)).

%!  mastermind_write_strategy(+Stream:stream, +Format:oneof([json,tree,dot,csv]),
%!                            +Strategy:dict) is det.
%
%   As its file, as an indented tree, for Graphviz, or as a line of guesses for each secret.

mastermind_write_strategy(Out, Format, Strategy) :-
    with_settings([], write_strategy(Out, Format, Strategy)).
