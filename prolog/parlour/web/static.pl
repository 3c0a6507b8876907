:- module(web_static,
          [ static_content/3            % ?Path, -Type, -Content
          ]).
:- use_module(library(filesex), [directory_member/3]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module(library(sgml), [xml_quote_cdata/3]).
:- use_module(library(strings), [interpolate_string/4]).
:- use_module(library(uri), [uri_encoded/3]).
:- use_module('../core/games', [game/3]).
:- use_module('games/game_files', [served_game/1]).

/** <module> The pages

The files under static/ are listed once, and a request is looked up in that list: its path never
reaches the file system. Every page is frame.html, with its own title and main part filled in.
*/

:- dynamic static_file/3.               % Path, File, Type

content_type(html, 'text/html').
content_type(css, 'text/css').
content_type(js, 'text/javascript').
content_type(svg, 'image/svg+xml').

:- prolog_load_context(directory, Here),
   atom_concat(Here, '/static', Folder),
   forall(( directory_member(Folder, File, [recursive(true)]),
            file_name_extension(_, Extension, File),
            content_type(Extension, Type),
            atom_concat(Folder, Path, File)
          ),
          assertz(static_file(Path, File, Type))).

%!  static_content(?Path:atom, -Type:atom, -Content:string) is nondet.
%
%   Each page and file, by a path such as '/tempo.html'. They name each other by relative links, so
%   they work under any path.

static_content(Path, 'text/html', Page) :-
    page(Name, Folder, Heading, Main),
    atomic_list_concat([/, Name, '.html'], Path),
    ( Name == index -> Title = "Parlour" ; format(string(Title), "~w \u00B7 Parlour", [Heading]) ),
    with_output_to(string(Links), write_links(Name)),
    with_output_to(string(Own), write_own_games),
    filled(Main, ['Heading'=Heading, 'Folder'=Folder, 'OwnGames'=Own], Content),
    filled('/frame.html', ['Title'=Title, 'Folder'=Folder, 'Links'=Links, 'Main'=Content], Page).
static_content(Path, Type, Content) :-
    static_file(Path, File, Type),
    Type \== 'text/html',
    read_file_to_string(File, Content, [encoding(utf8)]).

% The Folder holds the page's style.css and main.js.
page(index, front, "", '/front/main.html').
page(game, game, "Your game", '/common/main.html').
page(Game, Game, Title, '/common/main.html') :-
    game(Game, Title, _).

filled(Template, Values, Text) :-
    static_file(Template, File, _),
    read_file_to_string(File, Source, [encoding(utf8)]),
    interpolate_string(Source, Text, Values, []).

write_links(Page) :-
    forall(game(Game, Title, _),
           ( split_string(Title, ",", "", [Short|_]),
             ( Game == Page -> Current = ' aria-current="page"' ; Current = '' ),
             format('<a href="~w.html"~w>~w</a>~n', [Game, Current, Short])
           )),
    forall(served_game(Name), write_game_link(Name, Name)).

write_own_games :-
    forall(served_game(Name),
           ( split_string(Name, "_", "", Words),
             atomic_list_concat(['Play'|Words], ' ', Label),
             format("<li>~@</li>", [write_game_link(Name, Label)])
           )),
    ( served_game(_) -> true ; write('<li><a href="game.html">See how to begin</a></li>') ).

write_game_link(Name, Label) :-
    uri_encoded(query_value, Name, Query),
    xml_quote_cdata(Label, Quoted, utf8),
    format('<a href="game.html?game=~w">~w</a>~n', [Query, Quoted]).
