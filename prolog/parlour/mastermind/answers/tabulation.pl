:- module(mastermind_tabulation,
          [ tabulate/3                  % +Game, +Key, -Table
          ]).
:- use_module(library(apply), [foldl/5, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- autoload(library(thread), [concurrent/3]).
:- use_module('../../core/rules/blame', [warning_count/1]).
:- use_module('../../core/rules/fingerprint', [rules_are_pure/1]).
:- use_module('../../core/rules/hooks', [covering/2, hook_refused/3]).
:- use_module('../../core/runtime/progress', [progress/2, with_progress/2]).
:- use_module('../../core/runtime/settings', [thread_count/1]).
:- use_module('../codes/code_table', [game_codes/2]).
:- use_module('../codes/guesses', [game_guesses/2]).
:- use_module('../hooks', [quickly/2]).
:- use_module(referee,
              [ answer_case/5, answer_source/2, quick_answer/4, restated_answers/1, true_answer/4,
                try_each_clause/2
              ]).

/** <module> Asking the rules about every secret and guess

Threads fill in the rows, a secret each, with the answers that are known. Only the calling thread
checks and numbers a new answer, in the order of the rows, so any number of threads make one table.
*/

max_answers(256).

% A thread's share of a round: long beside starting it, and short enough for a progress bar.
cells_per_share(200 000).

%!  tabulate(+Game, +Key, -Table:pair(list, string)) is det.
%
%   Table is `Answers-Bytes`, with a place in Answers for each secret and guess. Key, which stands
%   for a right guess, is the first of Answers.
%
%   @error bad_input for a case that the rules do not answer properly.

tabulate(Game, Key, Answers-Bytes) :-
    game_codes(Game, Secrets),
    game_guesses(Game, Guesses),
    warning_count(Warnings),
    setup_call_cleanup(trie_new(Places),
                       ( trie_insert(Places, Key, 0),
                         with_progress("Tabulating the answers",
                                       all_rows(table(Game, Guesses, Places, Warnings), Secrets,
                                                Rows)),
                         findall(Place-Answer, trie_gen(Places, Answer, Place), Pairs)
                       ),
                       trie_destroy(Places)),
    keysort(Pairs, InOrder),
    pairs_values(InOrder, Answers),
    covering([mastermind:answer(_, _, _)], try_each_clause(Secrets, Guesses)),
    atomics_to_string(Rows, Bytes).

% Rules that read a global variable would not find it on another thread.
all_rows(Table, Secrets, Rows) :-
    arg(2, Table, Guesses),
    maplist(length, [Secrets, Guesses], [Count, Width]),
    cells_per_share(Cells),
    (   Count * Width > Cells, rules_are_pure(mastermind), thread_count(Threads), Threads > 1
    ->  Share is max(1, Cells // Width)
    ;   Threads = 1,
        Share = 1
    ),
    chunks(Secrets, Share, Shares),
    chunks(Shares, Threads, Rounds),
    foldl(round(Table, Count), Rounds, Rows, 0, _).

chunks(Items, Size, Chunks) :-
    findall(Chunk, findnsols(Size, Item, member(Item, Items), Chunk), Chunks).

round(Table, Count, Shares, Bytes, Done, After) :-
    progress(Done, Count),
    maplist(draft_goal(Table), Shares, Drafted, Goals),
    ( Goals = [Goal] -> call(Goal) ; length(Goals, Threads), concurrent(Threads, Goals, []) ),
    append(Shares, Secrets),
    append(Drafted, Drafts),
    maplist(finished_row(Table), Secrets, Drafts, Rows),
    atomics_to_string(Rows, Bytes),
    length(Secrets, Size),
    After is Done + Size.

draft_goal(Table, Secrets, Drafts, maplist(mastermind_tabulation:draft(Table), Secrets, Drafts)).

:- public draft/3.

% A draft is the finished row, a list with `new` for each answer to be checked, or a `fault`.
% The rules as shipped are known to end, and run quicker when their steps are not counted.
% One warning about a hook is enough, so after that nobody looks for its other answers.
draft(table(Game, Guesses, Places, Warnings), Secret, Draft) :-
    ( warning_count(Warnings) -> answer_source(Game, Source) ; Source = book(Game) ),
    Row = known_places(Guesses, Source, Secret, Places, Cells),
    length(Guesses, Cases),
    (   ( restated_answers(Game) -> call(Row) ; quickly(Cases, Row) )
    ->  ( memberchk(new(_), Cells) -> Draft = Cells ; string_codes(Draft, Cells) )
    ;   Draft = fault
    ).

% Only checked answers are in Places. The secret's own cell is checked with the finished row.
known_places([], _, _, _, []).
known_places([Guess|Guesses], Source, Secret, Places, [Cell|Cells]) :-
    quick_answer(Source, Secret, Guess, Answer),
    !,
    (   Guess == Secret
    ->  Cell = 0
    ;   trie_lookup(Places, Answer, Place), Place \== 0
    ->  Cell = Place
    ;   Cell = new(Answer)
    ),
    known_places(Guesses, Source, Secret, Places, Cells).

finished_row(table(Game, Guesses, Places, _), Secret, Draft, Row) :-
    (   string(Draft)
    ->  Row = Draft
    ;   ( Draft == fault -> maplist(careful_place(Game, Places, Secret), Guesses, Bytes)
        ; maplist(settled_place(Game, Places, Secret), Guesses, Draft, Bytes)
        ),
        string_codes(Row, Bytes)
    ),
    true_answer(Game, Secret, Secret, _).

settled_place(Game, Places, Secret, Guess, Cell, Place) :-
    (   integer(Cell)
    ->  Place = Cell
    ;   Cell = new(Answer), trie_lookup(Places, Answer, Known), Known \== 0
    ->  Place = Known
    ;   careful_place(Game, Places, Secret, Guess, Place)
    ).

careful_place(Game, Places, Secret, Guess, Place) :-
    true_answer(Game, Secret, Guess, Answer),
    max_answers(Most),
    (   Guess == Secret
    ->  Place = 0
    ;   trie_lookup(Places, Answer, Place)
    ->  true
    ;   trie_property(Places, value_count(Place)), Place < Most
    ->  trie_insert(Places, Answer, Place)
    ;   answer_case(Game, Secret, Guess, Answer, Case),
        hook_refused(Case, "that makes more than ~d different answers, which is the limit", [Most])
    ).
