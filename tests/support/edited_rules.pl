% Changes a rule book in a copy of the sources, as a student would, and asks the copy.
%
% An edit is a list of clauses, which take the place of all the clauses of their predicates. In
% them, usual(Goal) calls the clauses that were there before. So an edit rests on the names of the
% rules, and not on how they are written.
:- module(test_edited_rules,
          [ with_edited_copy/4,         % +Game, +Edit, -Folder, :Goal
            edit_query/4,               % +Folder, +Game, +Edit, -Query
            in_copy/4,                  % +Folder, +Files, +Options, -Run
            answers_by_edit/4,          % +Game, +Cases, +Options, -Answers
            overlooked_rules/5          % +Game, ?Template, +Goal, +Options, -Indicators
          ]).
:- use_module(library(apply)).
:- use_module(library(debug)).
:- use_module(library(error)).
:- use_module(library(filesex)).
:- use_module(library(gensym)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module(library(readutil)).
:- use_module(library(terms)).
:- use_module(programs).

:- meta_predicate with_edited_copy(+, +, -, 0).

with_edited_copy(Game, Edit, Folder, Goal) :-
    edited_text(Game, Edit, Text),
    with_scratch_folder(Folder,
                        ( copy_sources(Folder),
                          rule_book_file(Folder, Game, Book),
                          write_file(Book, Text),
                          Goal
                        )).

copy_sources(Folder) :-
    maplist(project_file, [prolog, 'pack.pl'], [Sources, Pack]),
    directory_file_path(Folder, prolog, Copy),
    copy_directory(Sources, Copy),
    copy_file(Pack, Folder).

rule_book_file(Folder, Game, File) :-
    atomic_list_concat([Folder, prolog, parlour, Game, 'rules.pl'], /, File).

% What to type at the copy's toplevel to edit its rule book and call make/0. That goes by the time
% of a file, so each version is made to look newer than the last.
edit_query(Folder, Game, Edit, Query) :-
    rule_book_file(Folder, Game, Book),
    gensym(Book, Draft),
    edited_text(Game, Edit, Text),
    write_file(Draft, Text),
    format(string(Query), "time_file(~q, _T), copy_file(~q, ~q), _Later is _T + 1000, \c
                           set_time_file(~q, _, [modified(_Later)]), make.",
           [Book, Draft, Book, Book]).

rule_book_terms(Game, Terms) :-
    project_file('.', Root),
    rule_book_file(Root, Game, File),
    read_file_to_terms(File, Terms, [encoding(utf8)]).

edited_text(Game, Edit, Text) :-
    rule_book_terms(Game, Terms),
    forall(( member(Clause, Edit), defines(Clause, Rule), \+ defined_in(Terms, Rule) ),
           existence_error(rule, Rule)),
    convlist(kept(Edit), Terms, Kept),
    maplist(mapsubterms(usual_call), Edit, New),
    map_list_to_pairs(defines, New, Pairs),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Together),
    append(Kept, Together, Edited),
    with_output_to(string(Text), forall(member(Term, Edited), format("~k .~n", [Term]))).

defines(Clause, Name/Arity) :-
    Clause \= (:- _),
    ( Clause = (Head :- _) -> true ; Head = Clause ),
    functor(Head, Name, Arity).

defined_in(Clauses, Rule) :-
    member(Clause, Clauses),
    defines(Clause, Rule),
    !.

% An old clause stays, or is renamed if the edit calls it, or goes.
kept(Edit, Term, Kept) :-
    (   defines(Term, Rule), defined_in(Edit, Rule)
    ->  once(( sub_term(Call, Edit), nonvar(Call), Call = usual(Goal), defines(Goal, Rule) )),
        ( Term = (Head :- Body) -> Kept = (Renamed :- Body) ; Head = Term, Kept = Renamed ),
        usual_call(usual(Head), Renamed)
    ;   Kept = Term
    ).

usual_call(usual(Goal), Renamed) :-
    Goal =.. [Name|Arguments],
    atom_concat(usual_, Name, Other),
    Renamed =.. [Other|Arguments].

% consulted/3, on files named from the copy's root. It uses the project's C library.
in_copy(Folder, Relatives, Options, Run) :-
    maplist(directory_file_path(Folder), Relatives, Files),
    binary(Binary),
    file_directory_name(Binary, Build),
    ( option(native(false), Options) -> Native = off ; Native = Build ),
    current_prolog_flag(executable, Swipl),
    run_program(Swipl, ['-q', '-f', none|Files],
                [env(['PARLOUR_NATIVE'=Native, 'XDG_CACHE_HOME'=Folder])|Options], Run).

% One process loads the copy's library, and for each case(Edit, Template, Goal) edits and reloads
% the rule book and calls Goal in user. An answer is answer(Template), failed, refused(Message) or
% error(Text). Options: native(false); load(Files), from the copy's root or absolute, for predicates
% that the goals need.
answers_by_edit(Game, Cases, Options, Answers) :-
    with_edited_copy(Game, [], Folder, ask_copy(Folder, Game, Cases, Options, Answers)).

ask_copy(Folder, Game, Cases, Options, Answers) :-
    findall(case(Text, Template, Goal),
            ( member(case(Edit, Template, Goal), Cases), edited_text(Game, Edit, Text) ),
            Questions),
    maplist(directory_file_path(Folder), [questions, answers], [Asked, Answered]),
    format(string(Written), "~k.~n", [Questions]),
    write_file(Asked, Written),
    rule_book_file(Folder, Game, Book),
    module_property(test_edited_rules, file(Here)),
    format(string(Input), "test_edited_rules:answer_all(~q, ~q, ~q).~n", [Book, Asked, Answered]),
    format(atom(Library), "prolog/parlour/~w.pl", [Game]),
    option(load(More), Options, []),
    in_copy(Folder, [Library, Here|More], [input(Input)|Options], Run),
    (   exists_file(Answered)
    ->  read_file_to_terms(Answered, [Answers], [encoding(utf8)])
    ;   throw(error(format("the copy gave no answers: ~w", [Run.err]), _))
    ).

:- public answer_all/3.

answer_all(Book, Asked, Answered) :-
    read_file_to_terms(Asked, [Questions], [encoding(utf8)]),
    maplist(answer(Book), Questions, Answers),
    format(string(Written), "~k.~n", [Answers]),
    write_file(Answered, Written).

answer(Book, case(Text, Template, Goal), Answer) :-
    write_file(Book, Text),
    load_files(Book, [if(true), imports([])]),
    catch(( user:Goal -> Answer = answer(Template) ; Answer = failed ), Error,
          thrown(Error, Answer)).

thrown(error(bad_input(Message), _), refused(Message)) :-
    !.
thrown(Error, error(Text)) :-
    format(string(Text), "~q", [Error]).

% Each rule in turn is made to throw an error. A rule is overlooked if Goal then answers as usual
% with the C library, though not without it. Goal must need most of the rules.
overlooked_rules(Game, Template, Goal, Options, Overlooked) :-
    rule_book_terms(Game, Terms),
    setof(Rule, Term^( member(Term, Terms), defines(Term, Rule) ), Rules),
    unnoticed(Game, Template-Goal, Options, Rules, WithC),
    maplist(length, [Rules, WithC], [All, Unnoticed]),
    assertion(Unnoticed < All / 4),
    (   WithC == []
    ->  Overlooked = []
    ;   unnoticed(Game, Template-Goal, [native(false)|Options], WithC, Unneeded),
        subtract(WithC, Unneeded, Overlooked)
    ).

unnoticed(Game, Template-Goal, Options, Rules, Unnoticed) :-
    findall(case([(Head :- _ is 1 / 0)], Template, Goal),
            ( member(Name/Arity, Rules), functor(Head, Name, Arity) ),
            Cases),
    answers_by_edit(Game, [case([], Template, Goal)|Cases], Options, [Usual|Answers]),
    assertion(Usual = answer(_)),
    findall(Rule, ( nth1(N, Rules, Rule), nth1(N, Answers, Answer), Answer =@= Usual ), Unnoticed).
