% What Period 5's Prolog tests share.
:- module(period5_test_support,
          [ random_position/2,          % +Game, -Position
            with_source/2,              % +Source, :Goal
            with_example/2,             % +Name, :Goal
            refuses/2                   % :Goal, +Part
          ]).
:- use_module(library(debug)).
:- use_module(library(filesex)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module('../../../prolog/parlour/period5/rules').
:- use_module('../../../prolog/parlour/core/rules/rule_files').
:- reexport('../../support/programs').

:- meta_predicate with_source(+, 0), with_example(+, 0), refuses(0, +).

% Any placement, with either side to move, and half the time a barred cell.
random_position(Game, position(Squares, Circles, Cube, Side, Barred)) :-
    Game = game(Size, _),
    findall(Cell, cell(Game, Cell), Cells),
    random_permutation(Cells, [Cube|Shuffled]),
    Pieces is Size - 1,
    length(First, Pieces),
    length(Second, Pieces),
    once(append([First, Second, Empty], Shuffled)),
    sort(First, Squares),
    sort(Second, Circles),
    random_member(Side, [square, circle]),
    Cube = Row-Column,
    (   maybe, cube_rule(bar, on), member(Barred, Empty), ( Barred = Row-_ ; Barred = _-Column )
    ->  true
    ;   Barred = none
    ).

with_source(Source, Goal) :-
    with_scratch_folder(Folder,
                        ( directory_file_path(Folder, 'mine.pl', File),
                          write_file(File, Source),
                          with_rules([File], Goal)
                        )).

with_example(Name, Goal) :-
    format(atom(Relative), "examples/period5/~w.pl", [Name]),
    project_file(Relative, File),
    with_rules([File], Goal).

refuses(Goal, Part) :-
    catch(( Goal, Message = accepted ), error(bad_input(Message), _), true),
    assertion(contains(Message, Part)).
