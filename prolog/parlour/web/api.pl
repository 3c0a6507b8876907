:- module(web_api,
          [ named_route/2,              % +Path, -Route
            route_goal/4,               % +Route, +Given, -Goal, -Result
            refusal/4                   % +Error, -Status, -Headers, -Body
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/errors', [bad_input/2, error_text/2, in_field/2, refuse/3]).
:- use_module('../operations',
              [about/2, argument_option/4, declared_option/3, operation/3, run_operation/4]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../core/io/text', [quoted/2, suggestion/3]).
:- use_module('../core/io/values', [typed_value/4]).

/** <module> The table of operations, as a JSON API

An operation with a `route` is /api/GROUP/NAME. Its fields are its arguments and options, but for
files, and `seed`. Its result is a value to send as JSON, or `csv(FileName, Text)`. The route may
give:

  | `options`  | those that only the route takes                                         |
  | `bare`     | `true` if it is about no one game, and takes none of the group's options |
  | `required` | the names of those that must be given                                   |
  | `most`     | `Name-Limit` pairs, since one request among many must not take too long |
  | `methods`  | if not `[get, post]`                                                    |
  | `run`      | in place of the operation's                                             |

The server and the static site both answer by this table. The files in games/ add what only pages
need, by three hooks:

  - added_route(?Group, ?Name, -Route): a route that has no operation.
  - added_option(?Group, -Option): a field that the group's routes take, unless they are bare.
  - wrapper(?Group, -Goal): those routes are answered by call(Goal, Name, Run, Fields, Result),
    in which call(Run, Options, Result) runs the operation.
*/

:- multifile added_route/3, added_option/2, wrapper/2.

%!  named_route(+Path:atom, -Route:dict) is det.
%
%   Path is what follows `/api/`. Route also has its `group` and `name`.
%
%   @error bad_input with the status 404.

named_route(Path, Route) :-
    (   atomic_list_concat([Group, Name], /, Path),
        route(Group, Name, Found)
    ->  put_dict(_{group:Group, name:Name}, Found, Route)
    ;   findall(Known, ( route(Group, Name, _), atomic_list_concat([Group, Name], /, Known) ),
                Paths),
        suggestion(Path, Paths, Advice),
        refuse(404, "There is no such route. ~w", [Advice])
    ).

route(Group, Name, Route) :-
    (   operation(Group, Name, Page),
        get_dict(route, Page, Own),
        findall(Option,
                ( member(Part, [Own, Page]), get_dict(options, Part, Some), member(Option, Some) ),
                Options),
        put_dict(Own, Page, Both),
        put_dict(options, Both, Options, Declared)
    ;   added_route(Group, Name, Declared)
    ),
    Usual = _{arguments:[], options:[], bare:false, required:[], most:[], methods:[get, post]},
    put_dict(Declared, Usual, Route).

%!  route_goal(+Route:dict, +Given:list(pair), -Goal:callable, -Result) is det.
%
%   Goal binds Result to the answer for the Name-Value pairs Given.
%
%   @error bad_input if a field is missing, unknown or wrong.

route_goal(Route, Given, web_api:with_settings(Options, Goal), Result) :-
    _{group:Group, name:Name, run:Run, bare:Bare} :< Route,
    findall(Field, field(Group, Route, Field), Fields),
    checked_fields(Given, [seed-integer(0, inf)|Fields], Options),
    (   Bare == false, wrapper(Group, Wrapper)
    ->  Goal = call(Wrapper, Name, web_api:run_operation(Group, Run), Options, Result)
    ;   Goal = run_operation(Group, Run, Options, Result)
    ).

field(Group, Route, Name-Type) :-
    _{required:Required, most:Limits} :< Route,
    option(Group, Route, Count, option(Name, Declared, _)),
    Declared \== file,
    ( memberchk(Name-Most, Limits) -> at_most(Declared, Most, Item) ; Item = Declared ),
    ( memberchk(Count, [any, some]) -> Whole = list(Item) ; Whole = Item ),
    (   ( memberchk(Count, [one, some]) ; memberchk(Name, Required) )
    ->  Type = required(Whole)
    ;   Type = Whole
    ).

option(Group, Route, Count, Option) :-
    get_dict(arguments, Route, Arguments),
    member(Argument, Arguments),
    argument_option(Group, Argument, Count, Option).
option(Group, Route, optional, Option) :-
    about(Group, About),
    ( Page = Route ; get_dict(bare, Route, false), Page = About ),
    get_dict(options, Page, Options),
    member(Declared, Options),
    declared_option(Group, Declared, Option).
option(Group, Route, optional, Option) :-
    get_dict(bare, Route, false),
    added_option(Group, Option).

at_most(integer(Least, _), Most, integer(Least, Most)).
at_most(milliseconds, Most, integer(1, Most)).

% Declared has Name-Type pairs. A type is one of the table's, or `required(Type)`. A list may be
% given as text with commas, as in a query string.
checked_fields(All, Declared, Options) :-
    exclude(absent, All, Given),
    maplist(given_field(Declared), Given, Options),
    forall(( member(Name-required(_), Declared), \+ memberchk(Name-_, Given) ),
           in_field(Name, bad_input("~w is missing.", [Name]))).

absent(_-null).

given_field(Declared, Name-Given, Option) :-
    (   memberchk(Name-Type, Declared)
    ->  in_field(Name, field_value(Type, Name, Given, Value)),
        Option =.. [Name, Value]
    ;   findall(Known, member(Known-_, Declared), Names),
        quoted(Name, Quoted),
        ( Names == [] -> Advice = "It has none." ; suggestion(Quoted, Names, Advice) ),
        bad_input("~w is not a field of this route. ~w", [Quoted, Advice])
    ).

field_value(required(Type), Name, Given, Value) :-
    !,
    field_value(Type, Name, Given, Value).
field_value(texts(Word), Name, Given, Values) :-
    !,
    field_value(list(text(Word)), Name, Given, Values).
field_value(list(Type), Name, Given, Values) :-
    !,
    (   is_list(Given)
    ->  Items = Given
    ;   field_value(text(_), Name, Given, Text),
        split_string(Text, ",", " ", Parts),
        exclude(==(""), Parts, Items)
    ),
    maplist(field_value(Type, Name), Items, Values).
field_value(Type, Name, Given, Value) :-
    (   atomic(Given), Given \== []
    ->  atom_string(Given, Text),
        typed_value(Name, Type, Text, Value)
    ;   bad_input("~w takes a single value.", [Name])
    ).

%!  refusal(+Error, -Status:integer, -Headers:list(text), -Body:dict) is det.

refusal(Error, Status, Headers, Body) :-
    (   Error = error(bad_input(Reason), Context),
        nonvar(Context),
        (   Context = status(Status), Headers = [], Body = _{error:Reason}
        ;   Context = status(Status, Headers), Body = _{error:Reason}
        ;   Context = field(Field), Status = 400, Headers = [], Body = _{error:Reason, field:Field}
        )
    ->  true
    ;   ( Error = error(Formal, _), status(Formal, Status) -> true ; Status = 500 ),
        error_text(Error, Reason),
        Headers-Body = []-_{error:Reason}
    ).

status(bad_input(_), 400).
status(type_error(_, _), 400).
status(domain_error(_, _), 400).
status(timeout_error(_, _), 408).
status(resource_error(_), 422).
