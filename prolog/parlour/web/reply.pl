:- module(web_reply,
          [ reply/3,                    % +Status, +Type, +Headers
            kept_alive_seconds/1,       % -Seconds
            reply_json/2,               % +Status, +Value
            refuse/4,                   % +Status, +Headers, +Format, +Arguments
            reply_error/1               % +Error
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/errors', [error_text/2, interruption/1]).
:- use_module('../core/io/json', [write_json/2]).
:- use_module(api, [refusal/4]).

/** <module> Replies, and the reason for each refusal
*/

%!  reply(+Status:integer, +Type:text, +Headers:list(text)) is det.
%
%   Writes the head of a reply. The body follows on the current output.

reply(Status, Type, Headers) :-
    format("Status: ~d~nContent-Type: ~w; charset=UTF-8~n", [Status, Type]),
    forall(( member(Header, Headers) ; always(Header) ), format("~w~n", [Header])),
    nl.

always(Header) :-
    kept_alive_seconds(Seconds),
    format(string(Header), "Keep-Alive: timeout=~d", [Seconds]).
always("Cache-Control: no-store").
always("X-Content-Type-Options: nosniff").
always("Referrer-Policy: no-referrer").
always("Content-Security-Policy: default-src 'self'; base-uri 'none'; frame-ancestors 'none'").

%!  kept_alive_seconds(-Seconds:positive_integer) is det.
%
%   How long a client may leave a connection idle and still use it again.

kept_alive_seconds(3).

%!  reply_json(+Status:integer, +Value) is det.

reply_json(Status, Value) :-
    reply_json(Status, [], Value).

reply_json(Status, Headers, Value) :-
    with_output_to(string(Body), write_json(current_output, Value)),
    reply(Status, 'application/json', Headers),
    write(Body).

%!  refuse(+Status:integer, +Headers:list(text), +Format:text, +Arguments:list) is det.
%
%   refuse/3, with headers for the reply.

refuse(Status, Headers, Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(error(bad_input(Message), status(Status, Headers))).

%!  reply_error(+Error) is det.

reply_error(Error) :-
    ( interruption(Error) -> throw(Error) ; refusal(Error, Status, Headers, Body) ),
    % A refused request may have a body that was never read to its end.
    reply_json(Status, ["Connection: close"|Headers], Body).

% What the HTTP library refuses by itself, such as a malformed request line, is JSON too.
:- multifile http:status_reply/3.

http:status_reply(Status, body(application/json, utf8, Body), _) :-
    Status =.. [Kind, Error],
    memberchk(Kind, [bad_request, server_error]),
    error_text(Error, Reason),
    with_output_to(string(Body), write_json(current_output, _{error:Reason})).
