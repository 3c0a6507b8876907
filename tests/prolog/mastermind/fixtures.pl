% What Mastermind's tests share.
:- module(mastermind_fixtures,
          [ under/2,                    % +Rules, :Goal
            complains/2                 % :Goal, +Part
          ]).
:- use_module(library(debug)).
:- use_module('../../../prolog/parlour/mastermind', []).
:- use_module('../../../prolog/parlour/core/rules/rule_files').
:- reexport('../../support/programs').

:- meta_predicate under(+, 0), complains(0, +).

% Rules are `usual`, the name of an example, or the text of a rule file.
under(usual, Goal) :-
    !,
    once(Goal).
under(Example, Goal) :-
    atom(Example),
    !,
    format(atom(Relative), "examples/mastermind/~w.pl", [Example]),
    project_file(Relative, File),
    with_rules([File], Goal).
under(Source, Goal) :-
    with_scratch_folder(Folder, ( directory_file_path(Folder, 'mine.pl', File),
                                  write_file(File, Source),
                                  with_rules([File], Goal)
                                )).

complains(Goal, Part) :-
    catch(( once(Goal), Message = "no complaint" ), error(bad_input(Message), _), true),
    assertion(contains(Message, Part)).
