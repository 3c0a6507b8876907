:- module(web_guard,
          [ must_be_local/1,            % +Request
            must_be_same_site/1,        % +Request
            must_use_method/2           % +Request, +Methods
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../core/errors', [refuse/3]).
:- use_module('../core/io/text', [fold_case/2, listed/3]).
:- use_module(reply, [refuse/4]).

/** <module> Whom the server answers

Any page open in the user's browser can send requests to 127.0.0.1, directly or under a name of its
own that resolves there. These checks turn both away.
*/

%!  must_be_local(+Request:list) is det.
%
%   The request names this machine in Host, and that same address in Origin if it has one. The port
%   may be any, so that a forwarded one works.

must_be_local(Request) :-
    (   findall(Named, member(host(Named), Request), [_, _|_])
    ->  refuse(400, "Host is given twice.", [])
    ;   memberchk(host(Given), Request),
        fold_case(Given, Host),
        memberchk(Host, ["127.0.0.1", "localhost"])
    ->  true
    ;   refuse(403, "Host must be 127.0.0.1 or localhost.", [])
    ),
    (   memberchk(origin(Origin), Request),
        \+ own_origin(Request, Host, Origin)
    ->  foreign_page
    ;   true
    ).

own_origin(Request, Host, Origin) :-
    fold_case(Origin, Lower),
    (   memberchk(port(Port), Request)
    ->  atomics_to_string(["http://", Host, :, Port], Lower)
    ;   string_concat("http://", Host, Lower)
    ).

%!  must_be_same_site(+Request:list) is det.
%
%   An image or a link on another site sends no Origin, but browsers say where it came from.

must_be_same_site(Request) :-
    (   memberchk(sec_fetch_site(Site), Request),
        \+ memberchk(Site, ['same-origin', none])
    ->  foreign_page
    ;   true
    ).

foreign_page :-
    refuse(403, "Requests from other sites are not answered.", []).

%!  must_use_method(+Request:list, +Methods:list(atom)) is det.
%
%   HEAD is allowed wherever GET is.

must_use_method(Request, Methods) :-
    ( memberchk(get, Methods) -> append(Methods, [head], Allowed) ; Allowed = Methods ),
    (   memberchk(method(Method), Request),
        memberchk(Method, Allowed)
    ->  true
    ;   maplist(upcase_atom, Allowed, Names),
        atomic_list_concat(Names, ', ', List),
        atom_concat('Allow: ', List, Header),
        listed(Names, or, Choice),
        refuse(405, [Header], "Use ~w here.", [Choice])
    ).
