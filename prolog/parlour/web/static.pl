:- module(web_static,
          [ reply_static/2              % +Path, +Request
          ]).
:- use_module(library(filesex), [directory_member/3]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module(library(sgml), [xml_quote_cdata/3]).
:- use_module(library(uri), [uri_encoded/3]).
:- use_module('../core/errors', [refuse/3]).
:- use_module('../core/games', [game/1, game/3]).
:- use_module('games/game_files', [served_game/1]).
:- use_module(connection, [read_body/2]).
:- use_module(guard, [must_use_method/2]).
:- use_module(reply, [reply/3]).

/** <module> The pages

The files under static/ are listed once, and a request is looked up in that list: its path never
reaches the file system.
*/

:- dynamic static_file/3.               % Path, File, Type

content_type(html, 'text/html').
content_type(css, 'text/css').
content_type(js, 'text/javascript').
content_type(svg, 'image/svg+xml').

list_static_files :-
    retractall(static_file(_, _, _)),
    prolog_load_context(directory, Here),
    atom_concat(Here, '/static', Folder),
    forall(( directory_member(Folder, File, [recursive(true)]),
             file_name_extension(_, Extension, File),
             content_type(Extension, Type),
             atom_concat(Folder, Name, File),
             address(Name, Path)
           ),
           assertz(static_file(Path, File, Type))).

address('/index.html', /).
address(Name, Name).
address(Name, Path) :-
    atom_concat(Path, '.html', Name).

:- list_static_files.

%!  reply_static(+Path:atom, +Request:list) is det.

reply_static(Path, Request) :-
    (   static_file(Path, File, Type)
    ->  must_use_method(Request, [get]),
        read_body(Request, _),
        read_file_to_string(File, Content, [encoding(utf8)]),
        reply(200, Type, []),
        write_with_links(Content, Path)
    ;   refuse(404, "There is no such page.", [])
    ).

% The header of each page has a mark where the links to the games go.
write_with_links(Content, Path) :-
    (   sub_string(Content, Before, _, After, "<!-- games -->")
    ->  sub_string(Content, 0, Before, _, Start),
        sub_string(Content, _, After, 0, End),
        format("~w~@~w", [Start, write_links(Path), End])
    ;   write(Content)
    ).

write_links(Path) :-
    forall(game(Game), write_link(Game, Path)),
    forall(served_game(Name),
           ( uri_encoded(query_value, Name, Query),
             xml_quote_cdata(Name, Label, utf8),
             format('<a href="/game?game=~w">~w</a>~n', [Query, Label])
           )).

write_link(Game, Path) :-
    game(Game, Title, _),
    split_string(Title, ",", "", [Short|_]),
    ( atom_concat(/, Game, Path) -> Current = ' aria-current="page"' ; Current = '' ),
    format('<a href="/~w"~w>~w</a>~n', [Game, Current, Short]).
