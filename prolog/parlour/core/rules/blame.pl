:- module(parlour_blame,
          [ hook_refused/3,             % +Game:Goal, +Format, +Arguments
            hook_warning/3,             % +Game:Goal, +Format, +Arguments
            blaming/2,                  % +Game:Goal, :Goal
            clause_refused/3,           % +Clause, +Format, +Arguments
            clause_text/4,              % +Clause, +Format, +Arguments, -Text
            clause_warning/3,           % +Clause, +Format, +Arguments
            case_text/2,                % +Game:Goal, -Text
            first_clause/2,             % +Module:Goal, -Clause
            warning_count/1             % -Count
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../errors', [at_line/3, bad_input/2, error_text/2, interruption/1]).
:- use_module('../io/output', [note_once/3]).
:- use_module(rule_books, [rule_book/2]).

/** <module> Messages about a user's clause, with its file and line
*/

:- meta_predicate blaming(+, 0).

%!  hook_refused(+Hook:callable, +Format:text, +Arguments:list) is det.
%!  hook_warning(+Hook:callable, +Format:text, +Arguments:list) is det.
%
%   Throws bad input, or warns once, about this call of a hook. Format says what is wrong with it.

hook_refused(Hook, Format, Arguments) :-
    first_clause(Hook, Clause),
    case_text(Hook, Case),
    clause_refused(Clause, "~w: ~@", [Case, format(Format, Arguments)]).

hook_warning(Hook, Format, Arguments) :-
    first_clause(Hook, Clause),
    case_text(Hook, Case),
    warn(Clause, Format, "~w: ~@", [Case, format(Format, Arguments)]).

%!  case_text(+Hook:callable, -Text:string) is det.

case_text(Game:Goal, Text) :-
    functor(Goal, Name, Arity),
    copy_term(Goal, Case, _),
    numbervars(Case, 0, _, [singletons(true)]),
    Style = [quoted(true), numbervars(true), max_depth(16), spacing(next_argument)],
    (   rule_book(_, Game)
    ->  format(string(Text), "rule ~q, in the case ~W", [Name/Arity, Case, Style])
    ;   format(string(Text), "hook ~q, in the case ~W", [Game:Name/Arity, Case, Style])
    ).

%!  first_clause(+Goal:callable, -Clause) is det.
%
%   The first clause from a file that matches `Module:Goal`, or else its predicate's, or `none`.

first_clause(Module:Goal, Clause) :-
    functor(Goal, Name, Arity),
    functor(Any, Name, Arity),
    copy_term(Goal, Matching),
    (   member(Head, [Matching, Any]),
        clause(Module:Head, _, Found),
        clause_property(Found, file(_))
    ->  Clause = Found
    ;   Clause = none
    ).

%!  blaming(+Hook:callable, :Goal) is nondet.
%
%   An error in Goal is the fault of this call of a hook.

blaming(Hook, Goal) :-
    catch(Goal, Error, blame(Hook, Error)).

blame(_, Error) :-
    interruption(Error),
    throw(Error).
blame(Hook, Error) :-
    error_text(Error, Text),
    hook_refused(Hook, "~w", [Text]).

%!  clause_text(+Clause, +Format:text, +Arguments:list, -Text:string) is det.
%
%   What clause_refused/3 would say.

clause_text(Clause, Format, Arguments, Text) :-
    catch(clause_refused(Clause, Format, Arguments), error(bad_input(Text), _), true).

%!  clause_refused(+Clause, +Format:text, +Arguments:list) is det.
%!  clause_warning(+Clause, +Format:text, +Arguments:list) is det.
%
%   Each Format is a warning only once for a clause.

clause_refused(Clause, Format, Arguments) :-
    (   Clause \== none,
        clause_property(Clause, file(File)),
        clause_property(Clause, line_count(Line))
    ->  at_line(File, Line, bad_input(Format, Arguments))
    ;   bad_input(Format, Arguments)
    ).

clause_warning(Clause, Format, Arguments) :-
    warn(Clause, Format, Format, Arguments).

warn(Clause, Kind, Format, Arguments) :-
    flag(parlour_warnings, Count, Count + 1),
    catch(clause_refused(Clause, Format, Arguments), error(bad_input(Text), _), true),
    format(atom(Key), "~w ~w", [Clause, Kind]),
    note_once(Key, "parlour: warning: ~w", [Text]).

%!  warning_count(-Count:nonneg) is det.
%
%   How many warnings there has been cause for, repeated ones included.

warning_count(Count) :-
    flag(parlour_warnings, Count, Count).
