:- module(web_game_files,
          [ serve_games/1,              % +Options
            offer_game/4,               % +Name, +File, +Options, +Given
            asked_game/3,               % +Route, +Fields, -Name
            game_offer/3,               % ?Name, -File, -Options
            given_game/1,               % ?Name
            served_game/2               % ?Name, -Game
          ]).
:- use_module(library(lists), [append/2, member/2, reverse/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2, in_field/2, refuse/3]).
:- use_module('../../core/io/examples', [example/3, file_or_example/3]).
:- use_module('../../core/io/text', [quoted/2]).
:- use_module('../../core/rules/rule_changes', [opening_comment/2]).
:- use_module('../../operations', [operate/4]).
:- use_module('../../game/description', [described/4, summary_line/2]).
:- use_module('../../game/process/apart', [apart/2]).
:- use_module('../../game/requests', []).
:- use_module('../../game/rule_files', [has_players/1]).
:- use_module('../../game/saved_game', [saved_name/2]).

/** <module> The game files that the server offers

A request names one of these, and never a file.
*/

:- dynamic offer/4.                     % Name, File, Options, whether it was given

:- multifile web_api:added_route/3, web_api:added_option/2, web_api:wrapper/2.
:- public list/2, with_file/4.

web_api:added_route(game, list, _{run:web_game_files:list, bare:true}).
web_api:added_option(game, option(game, text('NAME'), "One of the game files that are served.")).
web_api:added_option(game, option(set, text('NAME=VALUE'), "Settings, in place of the server's.")).
web_api:wrapper(game, web_game_files:with_file).

%!  serve_games(+Options:list) is det.
%
%   Offers each game(File), under the settings set(Text), and with the players of each rules(File).
%   Then it offers the examples whose names are still free, as they are and without loading them.

serve_games(Options) :-
    findall(set(Text), member(set(Text), Options), Settings),
    reverse(Options, InOrder),
    findall(rules(Path),
            ( member(rules(File), Options), has_players(File), absolute_file_name(File, Path) ),
            Shared, Settings),
    retractall(offer(_, _, _, _)),
    forall(member(game(File), InOrder), serve_game(File, Shared)),
    ( Settings \== [], \+ offer(_, _, _, _) -> bad_input("--set needs a --game.", []) ; true ),
    forall(( example(game, Stem, File), atom_string(Stem, Name), \+ offer(Name, _, _, _) ),
           offer_game(Name, File, [], false)).

serve_game(Given, Settings) :-
    file_or_example(game, Given, File),
    operate(game, moves, [file(File)|Settings], Start),
    get_dict(name, Start, Name),
    absolute_file_name(File, Path),
    (   offer(Name, _, _, _)
    ->  bad_input("two game files are called ~w. Rename one.", [Name])
    ;   offer_game(Name, Path, Settings, true)
    ).

%!  offer_game(+Name:string, +File:atom, +Options:list, +Given:boolean) is det.
%
%   Adds an offer without loading its file. Given is false for an example that nobody asked for.

offer_game(Name, File, Options, Given) :-
    assertz(offer(Name, File, Options, Given)).

%!  game_offer(?Name:string, -File:atom, -Options:list) is nondet.
%!  served_game(?Name:string, -Game:dict) is nondet.
%
%   Each game on offer, with its set(Text) and rules(File); and as the route `list` tells of it.

game_offer(Name, File, Options) :-
    offer(Name, File, Options, _).

served_game(Name, _{name:Name, file:Base, title:Title, summary:Summary, given:Given}) :-
    offer(Name, File, _, Given),
    file_base_name(File, Atom),
    atom_string(Atom, Base),
    opening_comment(File, Comment),
    described(Name, Comment, Title, Rules),
    summary_line(Rules, Summary).

%!  given_game(?Name:string) is nondet.
%
%   It was named with --game.

given_game(Name) :-
    offer(Name, _, _, true).

list(_, _{games:Games}) :-
    findall(Game, served_game(_, Game), Games).

%!  asked_game(+Route:atom, +Fields:list, -Name:string) is det.
%
%   The game that a request is about. A saved game names its own, if that is on offer.

asked_game(Route, Fields, Name) :-
    (   Route == load, option(text(Text), Fields), saved_name(text(Text), Name),
        offer(Name, _, _, _)
    ->  true
    ;   option(game(Name), Fields)
    ->  true
    ;   given_game(Name)
    ->  true
    ;   refuse(404, "Name a game in the field game. The route list has their names.", [])
    ).

with_file(Route, Run, Fields, Result) :-
    asked_game(Route, Fields, Name),
    (   offer(Name, File, Own, _)
    ->  route_options(Route, File, Own, Fields, Options),
        call(Run, Options, Result)
    ;   quoted(Name, Quoted),
        refuse(404, "No game file called ~w is served.", [Quoted])
    ).

% A study merges its many values with the server's itself, and a saved game brings its own. The
% goals name their module, since the game's process has not loaded this one.
route_options(Route, File, Own, Fields, Options) :-
    findall(offered(Text), member(set(Text), Own), Offered),
    append([[file(File)|Fields], Own, Offered], All),
    (   ( Route == load ; \+ option(set(_), Fields) )
    ->  Options = All
    ;   Route == study
    ->  forall(( member(set([Part|Parts]), Fields), atomic_list_concat([Part|Parts], ',', Asked) ),
               in_field(set, apart(File, game_requests:must_be_data(File, All, Asked)))),
        Options = All
    ;   findall(rules(Path), member(rules(Path), Own), Players),
        append([[file(File)|Fields], Players, Offered], Asked),
        apart(File, game_requests:asked_options(File, Asked, Options))
    ).
