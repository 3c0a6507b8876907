:- module(web_static,
          [ static_content/3            % ?Path, -Type, -Content
          ]).
:- use_module(library(filesex), [directory_member/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(readutil), [read_file_to_string/3]).
:- use_module(library(sgml), [xml_quote_attribute/3, xml_quote_cdata/3]).
:- use_module(library(strings), [interpolate_string/4]).
:- use_module(library(uri), [uri_encoded/3]).
:- use_module('../core/errors', [readable/1]).
:- use_module('../core/games', [game/3]).
:- use_module('../core/io/reading', [read_text_file/2]).
:- use_module('games/game_files', [game_offer/3, given_game/1, served_game/2]).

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
          assertz(static_file(Path, File, Type))),
   % The Study tab shows a report in the report's own style.
   absolute_file_name('../analysis/study/report/style.css', Sheet, [relative_to(Here)]),
   assertz(static_file('/game/report.css', Sheet, 'text/css')).

%!  static_content(?Path:atom, -Type:atom, -Content:string) is nondet.
%
%   Each page and file, by a path such as '/tempo.html'. They name each other by relative links, so
%   they work under any path.

static_content(Path, 'text/html', Page) :-
    page(Name, Folder, Heading, Main),
    atomic_list_concat([/, Name, '.html'], Path),
    ( Name == index -> Title = "Parlour" ; format(string(Title), "~w \u00B7 Parlour", [Heading]) ),
    with_output_to(string(Links), write_links(Name)),
    with_output_to(string(Shelf), forall(Name == index, write_shelf)),
    filled(Main, ['Heading'=Heading, 'Folder'=Folder, 'Shelf'=Shelf], Content),
    filled('/frame.html', ['Title'=Title, 'Folder'=Folder, 'Links'=Links, 'Main'=Content], Page).
static_content(Path, Type, Content) :-
    static_file(Path, File, Type),
    Type \== 'text/html',
    read_file_to_string(File, Content, [encoding(utf8)]).
static_content(Path, 'image/svg+xml', Content) :-
    game_offer(Name, _, _),
    atomic_list_concat(['/pictures/', Name, '.svg'], Path),
    picture(Name, Content).

% A game's picture stands beside its file.
picture(Name, Content) :-
    game_offer(Name, File, _),
    file_name_extension(Stem, _, File),
    atom_concat(Stem, '.svg', Picture),
    exists_file(Picture),
    readable(read_text_file(Picture, Content)).

% The Folder holds the page's style.css and main.js.
page(index, front, "", '/front/main.html').
page(game, game, "A game", '/common/main.html').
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
    findall(Game, ( given_game(Name), served_game(Name, Game) ), Given),
    forall(( Given \= [_, _, _, _|_], member(Game, Given) ), write_game_link(Game, true)),
    write('<a class="more" href="index.html#shelf">More games</a>').

write_shelf :-
    forall(served_game(_, Game),
           ( get_dict(summary, Game, Summary),
             xml_quote_cdata(Summary, Quoted, utf8),
             format('<li class="card"><h3>~@</h3><p>~w</p></li>~n',
                    [write_game_link(Game, write_picture(Game)), Quoted])
           )).

write_picture(Game) :-
    get_dict(name, Game, Name),
    (   picture(Name, _)
    ->  uri_encoded(segment, Name, Segment),
        xml_quote_attribute(Segment, Quoted, utf8),
        format('<img src="pictures/~w.svg" alt="">', [Quoted])
    ;   write('<img src="game/cover.svg" alt="">')
    ).

write_game_link(Game, Picture) :-
    _{name:Name, title:Title} :< Game,
    uri_encoded(query_value, Name, Query),
    xml_quote_cdata(Title, Quoted, utf8),
    format('<a href="game.html?game=~w">~@~w</a>~n', [Query, Picture, Quoted]).
