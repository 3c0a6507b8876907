:- module(web_api,
          [ answer/2                    % +Route, +Request
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module('../core/errors', [refuse/3]).
:- use_module('../core/rules/fingerprint', [may_share_threads/1]).
:- use_module('../core/games', [game/1]).
:- use_module('../core/operations',
              [about/2, argument_option/4, declared_option/3, operation/3, run_operation/4]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../core/io/text', [suggestion/3]).
:- use_module(fields, [request_fields/3]).
:- use_module(guard, [must_use_method/2]).
:- use_module(reply, [reply/3, reply_json/2]).
:- use_module(work, [work_for/3]).

/** <module> The table of operations, as a JSON API

An operation with a `route` is /api/GROUP/NAME. Its fields are its arguments and options, but for
files, and `seed`. Its result is a value to send as JSON, or `csv(FileName, Text)`. The route may
give:

  | `options`  | those that only the route takes                                         |
  | `without`  | the names of those that it does not take                                |
  | `required` | the names of those that must be given                                   |
  | `most`     | `Name-Limit` pairs, since one request among many must not take too long |
  | `methods`  | if not `[get, post]`                                                    |
  | `run`      | in place of the operation's                                             |
*/

%!  answer(+Path:atom, +Request:list) is det.
%
%   Path is what follows `/api/`.

answer(Path, Request) :-
    (   atomic_list_concat([Group, Name], /, Path),
        route(Group, Name, Page, Route)
    ->  get_dict(methods, Route, Methods),
        must_use_method(Request, Methods),
        result(Request, Group, Page, Route, Result),
        send(Result)
    ;   findall(Known, ( route(Group, Name, _, _), atomic_list_concat([Group, Name], /, Known) ),
                Paths),
        suggestion(Path, Paths, Advice),
        refuse(404, "There is no such route. ~w", [Advice])
    ).

route(Group, Name, Page, Route) :-
    operation(Group, Name, Page),
    get_dict(route, Page, Declared),
    put_dict(Declared, _{options:[], without:[], required:[], most:[], methods:[get, post]}, Route).

result(Request, Group, Page, Route, Result) :-
    findall(Field, field(Group, Page, Route, Field), Fields),
    request_fields(Request, [seed-integer(0, inf)|Fields], Options),
    ( get_dict(run, Route, Run) -> true ; get_dict(run, Page, Run) ),
    ( game(Group), \+ may_share_threads(Group) -> Class = alone ; Class = light ),
    work_for(Request, Class, with_settings(Options, run_operation(Group, Run, Options, Result))).

field(Group, Page, Route, Name-Type) :-
    _{without:Without, required:Required, most:Limits} :< Route,
    option(Group, Page, Route, Count, option(Name, Declared, _)),
    Declared \== file,
    \+ memberchk(Name, Without),
    ( memberchk(Name-Most, Limits) -> at_most(Declared, Most, Item) ; Item = Declared ),
    ( memberchk(Count, [any, some]) -> Whole = list(Item) ; Whole = Item ),
    (   ( memberchk(Count, [one, some]) ; memberchk(Name, Required) )
    ->  Type = required(Whole)
    ;   Type = Whole
    ).

option(Group, Page, _, Count, Option) :-
    get_dict(arguments, Page, Arguments),
    member(Argument, Arguments),
    argument_option(Group, Argument, Count, Option).
option(Group, Page, Route, optional, Option) :-
    about(Group, About),
    maplist(get_dict(options), [Route, Page, About], Lists),
    append(Lists, All),
    member(Declared, All),
    declared_option(Group, Declared, Option).

at_most(integer(Least, _), Most, integer(Least, Most)).
at_most(milliseconds, Most, integer(1, Most)).

send(csv(File, Text)) :-
    !,
    format(string(Disposition), "Content-Disposition: attachment; filename=\"~w\"", [File]),
    reply(200, 'text/csv', [Disposition]),
    write(Text).
send(Value) :-
    reply_json(200, Value).
