:- module(web_requests,
          [ answer/2                    % +Path, +Request
          ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(utf8), [utf8_codes//1]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/games', [game/1]).
:- use_module('../core/io/json', [text_json/2]).
:- use_module('../core/rules/fingerprint', [may_share_threads/1]).
:- use_module(api, [named_route/2, route_goal/4]).
:- use_module(connection, [read_body/2]).
:- use_module(guard, [must_use_method/2]).
:- use_module(reply, [reply/3, reply_json/2]).
:- use_module(work, [work_for/3]).

/** <module> The routes over HTTP
*/

%!  answer(+Path:atom, +Request:list) is det.
%
%   Path is what follows `/api/`. The fields are those of the JSON body and the query string.

answer(Path, Request) :-
    named_route(Path, Route),
    _{group:Group, methods:Methods} :< Route,
    must_use_method(Request, Methods),
    ( memberchk(search(Search), Request) -> true ; Search = [] ),
    findall(Name-Value, member(Name=Value, Search), InQuery),
    body_fields(Request, InBody),
    append(InBody, InQuery, Given),
    route_goal(Route, Given, Goal, Result),
    work_class(Group, Route, Class),
    work_for(Request, Class, Goal),
    send(Result).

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

work_class(Group, Route, Class) :-
    _{bare:Bare, most:Limits} :< Route,
    (   game(Group), \+ may_share_threads(Group)
    ->  Class = alone
    ;   Group == game, Bare == false
    ->  ( memberchk(time-_, Limits) -> Class = game_search ; Class = game )
    ;   Class = light
    ).

send(csv(File, Text)) :-
    !,
    format(string(Disposition), "Content-Disposition: attachment; filename=\"~w\"", [File]),
    reply(200, 'text/csv', [Disposition]),
    write(Text).
send(Value) :-
    reply_json(200, Value).
