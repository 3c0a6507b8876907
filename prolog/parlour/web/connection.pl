:- module(web_connection,
          [ with_body_position/2,       % +Request0, -Request
            read_body/2,                % +Request, -Bytes
            discard_body/1,             % +Request
            client_has_gone/1,          % +Request
            client_may_wait/1           % +Request
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/errors', [refuse/3]).

/** <module> A request's body, and whether its client is still there
*/

max_body_bytes(65536).
max_discarded_bytes(16 000 000).
discard_seconds(0.2).

%!  with_body_position(+Request0:list, -Request:list) is det.
%
%   Notes where the body begins. Call this before any of it is read.

with_body_position(Request, [body_position(Position)|Request]) :-
    memberchk(input(In), Request),
    byte_count(In, Position).

%!  read_body(+Request:list, -Bytes:string) is det.
%
%   A body that is not read would be taken for the next request.

read_body(Request, Bytes) :-
    body_length(Request, Length),
    max_body_bytes(Limit),
    ( Length =< Limit -> true ; refuse(413, "The body is over the limit of ~D bytes.", [Limit]) ),
    forall(( member(expect(Expectation), Request), memberchk(http_version(1-1), Request) ),
           meet(Expectation, Length, Request)),
    memberchk(input(In), Request),
    read_string(In, Length, Bytes).

body_length(Request, Length) :-
    findall(Given, member(content_length(Given), Request), All),
    sort(All, Lengths),
    (   memberchk(transfer_encoding(_), Request)
    ->  refuse(411, "Send the body with a Content-Length.", [])
    ;   Lengths == []
    ->  Length = 0
    ;   Lengths = [Length], integer(Length), Length >= 0
    ->  true
    ;   refuse(400, "Content-Length must be one whole number.", [])
    ).

meet(Expectation, Length, Request) :-
    (   downcase_atom(Expectation, '100-continue')
    ->  ( Length > 0 -> say_continue(Request) ; true )
    ;   refuse(417, "The only expectation that is met here is 100-continue.", [])
    ).

% In two parts, since only a second write finds out that the client has closed the connection.
say_continue(Request) :-
    memberchk(pool(client(_, _, _, Out)), Request),
    forall(member(Part, ["HTTP/1.1 100 ", "Continue\r\n\r\n"]),
           ( write(Out, Part), flush_output(Out) )).

%!  discard_body(+Request:list) is det.
%
%   Reads what is on its way of a refused body. Closing the connection on it would reset that, and
%   the client might never see the refusal.

discard_body(Request) :-
    memberchk(input(In), Request),
    memberchk(body_position(Start), Request),
    max_discarded_bytes(Most),
    ( catch(body_length(Request, Length), error(bad_input(_), _), fail) -> true ; Length = Most ),
    byte_count(In, Position),
    Left is min(Most, Length) - (Position - Start),
    (   Left > 0
    ->  discard_seconds(Seconds),
        set_stream(In, timeout(Seconds)),
        setup_call_cleanup(open_null_stream(Nowhere),
                           catch(copy_stream_data(In, Nowhere, Left), error(_, _), true),
                           close(Nowhere))
    ;   true
    ).

%!  client_may_wait(+Request:list) is semidet.
%
%   A client that may have gone, and cannot be asked, keeps a place that it has but waits for none.

client_may_wait(Request) :-
    \+ client_has_gone(Request),
    \+ ( memberchk(http_version(1-0), Request), client_has_stopped_sending(Request) ).

client_has_stopped_sending(Request) :-
    memberchk(input(In), Request),
    catch(( wait_for_input([In], [_], 0), peek_byte(In, -1) ), error(_, _), true).

%!  client_has_gone(+Request:list) is semidet.
%
%   A client that has stopped sending may still wait for its answer, as `nc` does. An interim reply,
%   at most once a second, tells the two apart. HTTP/1.0 has none, so its clients never seem gone.

client_has_gone(Request) :-
    memberchk(http_version(1-1), Request),
    client_has_stopped_sending(Request),
    memberchk(input(In), Request),
    get_time(Now),
    \+ ( nb_current(web_connection_asked, In-Then), Now - Then < 1 ),
    nb_setval(web_connection_asked, In-Now),
    catch(( say_continue(Request), fail ), error(_, _), true).
