:- module(web_api,
          [ answer/2                    % +Route, +Request
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(utf8), [utf8_codes//1]).
:- use_module('../core/errors', [bad_input/2, in_field/2, refuse/3]).
:- use_module('../core/rules/fingerprint', [may_share_threads/1]).
:- use_module('../core/games', [game/1]).
:- use_module('../operations',
              [about/2, argument_option/4, declared_option/3, operation/3, run_operation/4]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../core/io/json', [text_json/2]).
:- use_module('../core/io/text', [quoted/2, suggestion/3]).
:- use_module('../core/io/values', [typed_value/4]).
:- use_module(connection, [read_body/2]).
:- use_module(guard, [must_use_method/2]).
:- use_module(reply, [reply/3, reply_json/2]).
:- use_module(work, [work_for/3]).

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

The files in games/ add what only the server has, by three hooks:

  - added_route(?Group, ?Name, -Route): a route that has no operation.
  - added_option(?Group, -Option): a field that the group's routes take, unless they are bare.
  - wrapper(?Group, -Goal): those routes are answered by call(Goal, Name, Run, Fields, Result),
    in which call(Run, Options, Result) runs the operation.
*/

:- multifile added_route/3, added_option/2, wrapper/2.

%!  answer(+Path:atom, +Request:list) is det.
%
%   Path is what follows `/api/`.

answer(Path, Request) :-
    (   atomic_list_concat([Group, Name], /, Path),
        route(Group, Name, Route)
    ->  get_dict(methods, Route, Methods),
        must_use_method(Request, Methods),
        result(Request, Group, Name, Route, Result),
        send(Result)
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

result(Request, Group, Name, Route, Result) :-
    findall(Field, field(Group, Route, Field), Fields),
    request_fields(Request, [seed-integer(0, inf)|Fields], Options),
    _{run:Run, bare:Bare} :< Route,
    (   Bare == false, wrapper(Group, Wrapper)
    ->  Goal = call(Wrapper, Name, web_api:run_operation(Group, Run), Options, Result)
    ;   Goal = run_operation(Group, Run, Options, Result)
    ),
    work_class(Group, Route, Class),
    work_for(Request, Class, with_settings(Options, Goal)).

work_class(Group, Route, Class) :-
    _{bare:Bare, most:Limits} :< Route,
    (   game(Group), \+ may_share_threads(Group)
    ->  Class = alone
    ;   Group == game, Bare == false
    ->  ( memberchk(time-_, Limits) -> Class = game_search ; Class = game )
    ;   Class = light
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

% The fields of the query string and the JSON body, checked against the `Name-Type` pairs Declared.
% A type is one of the table's, or `required(Type)`. In a query string, commas part a list's items.
request_fields(Request, Declared, Options) :-
    ( memberchk(search(Search), Request) -> true ; Search = [] ),
    findall(Name-Value, member(Name=Value, Search), InQuery),
    body_fields(Request, InBody),
    append(InBody, InQuery, All),
    exclude(absent, All, Given),
    maplist(given_field(Declared), Given, Options),
    forall(( member(Name-required(_), Declared), \+ memberchk(Name-_, Given) ),
           in_field(Name, bad_input("~w is missing.", [Name]))).

absent(_-null).

body_fields(Request, Fields) :-
    read_body(Request, Raw),
    (   Raw \== ""
    ->  body_text(Raw, Text),
        text_json(Text, Body),
        ( is_dict(Body) -> true ; bad_input("The body must be a JSON object.", []) ),
        dict_pairs(Body, _, Fields)
    ;   Fields = []
    ).

body_text(Raw, Text) :-
    string_codes(Raw, Bytes),
    (   phrase(utf8_codes(Codes), Bytes),
        catch(string_codes(Text, Codes), error(_, _), fail)
    ->  true
    ;   bad_input("The body is not UTF-8.", [])
    ).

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

send(csv(File, Text)) :-
    !,
    format(string(Disposition), "Content-Disposition: attachment; filename=\"~w\"", [File]),
    reply(200, 'text/csv', [Disposition]),
    write(Text).
send(Value) :-
    reply_json(200, Value).
