:- module(web_server,
          [ serve/2                     % +Options, :Announce
          ]).
:- use_module(library(http/thread_httpd), [http_add_worker/2, http_server/2, http_workers/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2, refuse/3]).
:- use_module('../core/runtime/home', []).
:- use_module('../core/runtime/settings', [leave_call/0]).
:- use_module(connection, [discard_body/1, read_body/2, with_body_position/2]).
:- use_module('games/game_files', [serve_games/1]).
:- use_module('games/mastermind', [offer_lists/1]).
:- use_module(guard, [must_be_local/1, must_be_same_site/1, must_use_method/2]).
:- use_module(reply, [kept_alive_seconds/1, reply/3, reply_error/1]).
:- use_module(requests, [answer/2]).
:- use_module(solutions, []).
:- use_module(static, [static_content/3]).
:- use_module(work, [prepare_work/0]).

/** <module> `parlour serve`

The server listens on 127.0.0.1 only and keeps nothing between requests, except what
solutions.pl is solving or has failed to solve.
*/

:- meta_predicate serve(+, 1).

usual_port(8035).

% An open connection holds a worker, even while it is idle or queues, so more are started at need.
workers(64).
max_workers(1000).
stack_bytes(256 000 000).
idle_seconds(10).

%!  serve(+Options:list, :Announce) is det.
%
%   Serves until interrupted. Once it listens, it gives Announce a dict of its `url` and `port`.

serve(Options, Announce) :-
    leave_call,
    serve_games(Options),
    offer_lists(Options),
    start_server(Options, Port),
    format(string(Address), "http://127.0.0.1:~d/", [Port]),
    call(Announce, _{url:Address, port:Port}),
    % A signal that comes just before a sleep is noticed only after it.
    call_cleanup(( repeat, sleep(0.5), fail ), forall(parlour_home:before_stopping, true)).

% The port 0 means any. Without the option, the usual port is taken, or any if that is in use.
start_server(Options, Port) :-
    prepare_work,
    (   option(port(Wanted), Options)
    ->  ( Wanted =:= 0 -> true ; Port = Wanted ),
        catch(listen_on(Port), error(socket_error(_, Cause), _),
              bad_input("cannot listen on port ~d: ~w. Choose another with --port.",
                        [Wanted, Cause]))
    ;   usual_port(Port),
        catch(listen_on(Port), error(socket_error(_, _), _), fail)
    ->  true
    ;   listen_on(Port)
    ).

listen_on(Port) :-
    workers(Workers),
    stack_bytes(Stack),
    idle_seconds(Idle),
    kept_alive_seconds(Promised),
    % Longer than promised, or a request sent at the last moment would meet a closed connection.
    KeptAlive is 2 * Promised,
    http_server(handle, [ port('127.0.0.1':Port), workers(Workers), stack_limit(Stack),
                          timeout(Idle), keep_alive_timeout(KeptAlive), silent(true)
                        ]).

:- multifile http:schedule_workers/1, thread_httpd:message_level/2.

% library(http/http_dyn_workers) adds one worker at a time, and so leaves part of a burst waiting.
http:schedule_workers(Backlog) :-
    _{port:Port, waiting:Waiting} :< Backlog,
    http_workers(Port, Workers),
    max_workers(Most),
    Wanted is min(Waiting, Most - Workers),
    idle_seconds(Idle),
    forall(between(1, Wanted, _), http_add_worker(Port, [max_idle_time(Idle)])).

% A client that leaves is nothing to report.
thread_httpd:message_level(error(io_error(write, _), _), silent).
thread_httpd:message_level(error(socket_error(_, _), _), silent).

handle(Head) :-
    with_body_position(Head, Request),
    catch(route(Request), Error, ( discard_body(Request), reply_error(Error) )).

route(Request) :-
    must_be_local(Request),
    memberchk(path(Asked), Request),
    ( atom_concat(Path, /, Asked), Path \== '' -> true ; Path = Asked ),
    (   atom_concat('/api/', Route, Path)
    ->  must_be_same_site(Request),
        answer(Route, Request)
    ;   member(Ending, ['', '.html', 'index.html']),
        atom_concat(Path, Ending, File),
        static_content(File, Type, Content)
    ->  must_use_method(Request, [get]),
        read_body(Request, _),
        ( Path == Asked -> reply(200, Type, []), write(Content) ; redirect(Path, Request) )
    ;   refuse(404, "There is no such page.", [])
    ).

% A page's links are relative, so they would not work from an address that ends in a slash.
redirect(Path, Request) :-
    memberchk(request_uri(Address), Request),
    ( sub_atom(Address, Before, _, _, ?) -> sub_atom(Address, Before, _, 0, Query) ; Query = '' ),
    atomic_list_concat(['Location: ', Path, Query], Header),
    reply(308, 'text/plain', [Header]).
