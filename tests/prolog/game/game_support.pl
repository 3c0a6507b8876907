% Small game files, written for one test.
:- module(game_support,
          [with_game_file/3, game_in_module/2, example/2, sticks/2, changed_game/3, refusal/2]).
:- use_module('../../support/programs').

:- meta_predicate with_game_file(+, -, 0), changed_game(2, +, -), refusal(0, -).

with_game_file(Source, File, Goal) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'my game.pl', File),
                          write_file(File, Source),
                          Goal
                        )).

% Far quicker to ask than a file, which gets a process of its own.
game_in_module(Source, module(Module)) :-
    gensym(test_game_, Module),
    with_game_file(Source, File, load_files(Module:File, [])).

example(Name, File) :-
    format(atom(Relative), "examples/games/~w.pl", [Name]),
    project_file(Relative, File).

sticks(Changes, Source) :-
    changed_game(part, Changes, Source).

% Each Name-Text of Changes stands before, or in place of, the clauses of call(Part, Name, Usual).
changed_game(Part, Changes, Source) :-
    findall(Text,
            (   call(Part, Name, Usual),
                (   memberchk(instead(Name)-Text, Changes)
                ->  true
                ;   ( member(Name-Text, Changes) ; Text = Usual )
                )
            ;   member(more-Text, Changes)
            ),
            Texts),
    atomic_list_concat(Texts, '\n', Source).

part(start, "start(s(10, ann)).").
part(turn, "turn(s(_, P), P).").
part(move, "move(s(N, P), take(K), s(M, Q)) :- between(1, 3, K), K =< N, M is N - K, other(P, Q).").
part(result, "result(s(0, P), win(Q)) :- other(P, Q).").
part(other, "other(ann, bob).\nother(bob, ann).").

refusal(Goal, Message) :-
    catch(( Goal, Message = "" ), error(bad_input(Message), _), true).
