:- module(parlour_errors,
          [ bad_input/2,                % +Format, +Arguments
            at_line/3,                  % +File, +Line, :Goal
            readable/1,                 % :Goal
            in_field/2,                 % +Field, :Goal
            refuse/3,                   % +Status, +Format, +Arguments
            note/2,                     % +Format, +Arguments
            error_text/2,               % +Error, -Text
            interruption/1              % @Exception
          ]).
:- autoload(library(apply), [exclude/3]).

/** <module> Errors that a person can act on

Anything wrong with what a user gave is thrown as `error(bad_input(Message), _)`. The command line
prints the message and exits with 2, a prompt asks again, and the server answers 400.
*/

:- meta_predicate
    at_line(+, +, 0),
    readable(0),
    in_field(+, 0).
:- multifile prolog:error_message//1.

prolog:error_message(bad_input(Message)) -->
    [ '~w'-[Message] ].

%!  bad_input(+Format:text, +Arguments:list) is det.
%
%   Throws a message that names the cause. Users' text belongs in Arguments, never in Format.

bad_input(Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(error(bad_input(Message), _)).

%!  at_line(+File:text, +Line:positive_integer, :Goal) is nondet.
%
%   Calls Goal, and says where any bad input stood. The File `-` is standard input.

at_line(File, Line, Goal) :-
    catch(Goal, error(bad_input(Message), _), bad_line(File, Line, Message)).

bad_line(File, Line, Message) :-
    (   atom_string(File, "-")
    ->  bad_input("line ~d: ~w", [Line, Message])
    ;   working_directory(Here, Here),
        ( Here \== (/), atom_concat(Here, Name, File) -> true ; Name = File ),
        bad_input("~w, line ~d: ~w", [Name, Line, Message])
    ).

%!  readable(:Goal) is nondet.
%
%   Calls Goal, and fails where that would throw bad input.

readable(Goal) :-
    catch(Goal, error(bad_input(_), _), fail).

%!  in_field(+Field:atom, :Goal) is nondet.
%
%   Bad input in Goal is the fault of this option, so that a page can show it beside its field.

in_field(Field, Goal) :-
    catch(Goal, error(bad_input(Message), Context),
          ( ignore(Context = field(Field)), throw(error(bad_input(Message), Context)) )).

%!  refuse(+Status:integer, +Format:text, +Arguments:list) is det.
%
%   bad_input/2, to which the server answers with this status.

refuse(Status, Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(error(bad_input(Message), status(Status))).

%!  note(+Format:text, +Arguments:list) is det.
%
%   A line on standard error, beside the result.

note(Format, Arguments) :-
    flush_output,
    format(user_error, Format, Arguments),
    nl(user_error).

%!  error_text(+Error, -Text:string) is det.
%
%   Text tells any exception in one line, without a backtrace.

error_text(error(bad_input(Message), _), Message) :-
    !.
error_text(Abort, "a rule calls abort") :-
    ( Abort == '$aborted' ; Abort == unwind(abort) ),
    !.
error_text(error(resource_error(_), _), "there is not enough memory for this") :-
    !.
error_text(Error, Text) :-
    without_context(Error, Plain),
    phrase(prolog:translate_message(Plain), Lines),
    with_output_to(string(Printed), print_message_lines(current_output, '', Lines)),
    split_string(Printed, "\n", " ", Parts),
    exclude(==(""), Parts, Sentences),
    atomic_list_concat(Sentences, ' ', Joined),
    atom_string(Joined, Text).

without_context(error(Formal, Context), error(Formal, Plain)) :-
    !,
    (   subsumes_term(context(_, _), Context)
    ->  Context = context(_, Detail),
        Plain = context(_, Detail)
    ;   true
    ).
without_context(Exception, format("exception ~W", [Exception, [quoted(true), max_depth(8)]])).

%!  interruption(@Exception) is semidet.
%
%   Exception asks the work to stop, and says nothing about the work: let it pass.

interruption(Exception) :-
    interruption_pattern(Pattern),
    subsumes_term(Pattern, Exception),
    !.

interruption_pattern(error(signal(_, _), _)).
interruption_pattern(time_limit_exceeded).
interruption_pattern(time_limit_exceeded(_)).
interruption_pattern('$aborted').
interruption_pattern(unwind(_)).
