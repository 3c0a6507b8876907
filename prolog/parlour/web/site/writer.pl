:- module(site_writer,
          [ write_site/2                % +Options, -Site
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(filesex),
              [ copy_file/2, delete_directory_and_contents/1, directory_file_path/3,
                make_directory_path/1
              ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(library(solution_sequences), [call_nth/2]).
:- use_module('../../core/io/json', [truth/2, write_json/2]).
:- use_module('../../core/rules/sources', [program_file/3]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../core/runtime/settings', [thread_count/1]).
:- use_module('../../game/packing', [game_sources/3, packed_game/3]).
:- use_module('../../game/process/apart', [apart/2]).
:- use_module('../../game/study/workers', [map_on_threads/5]).
:- use_module('../../mastermind/codes/default_lists', [dictionary_words/2]).
:- use_module('../games/game_files', [game_offer/3, given_game/1, serve_games/1]).
:- use_module('../static', [static_content/3]).
:- use_module(folder, [must_be_site_or_empty/1, replace_site/3]).
:- use_module(node, [run_engine/4, swipl_package/3]).

/** <module> `parlour site`

The site is put together in a temporary folder, which has

  - `site/`: the pages, as the server would send them;
  - `files/`: what Prolog finds on its disk in the browser;
  - `solutions/`: the games that are small enough, solved here with the C library.

engine.js then adds Prolog and those two to the first.
*/

max_states(300 000).

%!  write_site(+Options:list, -Site:dict) is det.
%
%   Options are folder(Folder), swipl_wasm(Package) and those of serve_games/1. Site has the
%   `folder`, its number of `files`, the `bytes` of a first visit, and the `games`, each with its
%   `name` and why it is `unsolved`, or null.

write_site(Options, Site) :-
    option(folder(Folder), Options),
    must_be_site_or_empty(Folder),
    findall(Program-Part, program_file(Program, Part, _), RuleParts),
    serve_games(Options),
    tmp_file(site, Work),
    setup_call_cleanup(make_directory(Work),
                       written(Work, Options, RuleParts, Site),
                       delete_directory_and_contents(Work)).

% What a browser cannot run is refused before anything is solved.
written(Work, Options, RuleParts, Site) :-
    swipl_package(Options, Work, Package),
    findall(Number-Game, call_nth(game_offer(Game, _, _), Number), Games),
    stage_pages(Work),
    stage_files(Work, RuleParts, Games),
    with_progress("Building Prolog for the browser", run_engine(image, Work, Package, _)),
    thread_count(Cores),
    length(Games, Count),
    with_progress("Solving the games",
                  map_on_threads(Cores, stage_solution(Work), Games, 0/Count, _)),
    with_progress("Trying the games", run_engine(site, Work, Package, Built)),
    option(folder(Folder), Options),
    directory_file_path(Work, site, New),
    replace_site(New, Folder, Files),
    atom_string(Folder, Name),
    put_dict(_{folder:Name, files:Files}, Built, Site).

stage_pages(Work) :-
    forall(static_content(Path, _, Content), put_text(Work/site/Path, Content)),
    put_text(Work/site/'common/transport.js', "export * from \"../site/transport.js\";\n"),
    put_text(Work/site/'offline.js', "importScripts(\"site/offline.js\");\n"),
    % Without this, GitHub Pages leaves out a file whose name begins with an underscore.
    put_text(Work/site/'.nojekyll', "").

stage_files(Work, RuleParts, Games) :-
    forall(dictionary_words(5, Words),
           ( atomic_list_concat(Words, '\n', Text),
             put_text(Work/'files/usr/share/dict/words', Text)
           )),
    maplist(stage_game(Work), Games, Offers, Listed),
    pairs_values(RuleParts, Parts),
    copy_sources(Work, rules, Parts, Moved),
    findall(rules(There), ( member(File-File, RuleParts), memberchk(File-There, Moved) ), Rules),
    append(Rules, Offers, Contents),
    format(string(Term), "~k.~n", [Contents]),
    put_text(Work/'files/contents', Term),
    with_output_to(string(List), write_json(current_output, Listed)),
    put_text(Work/'games.json', List).

stage_game(Work, Number-Name, offer(Name, There, Own, Given), Listed) :-
    game_offer(Name, File, Options),
    truth(given_game(Name), Given),
    in_process(File, game_sources(File, Options, Parts)),
    copy_sources(Work, Number, Parts, Moved),
    memberchk(File-There, Moved),
    maplist(moved_option(Moved), Options, Own),
    Listed = _{name:Name, number:Number, given:Given}.

stage_solution(Work, Number-Name, row(Number, Name)) :-
    game_offer(Name, File, Options),
    max_states(Most),
    in_process(File, packed_game(File, [max_states(Most)|Options], Packed)),
    with_output_to(string(Text), write_json(current_output, Packed)),
    put_text(Work/solutions/Number, Text).

% The game's process has not loaded those predicates.
in_process(File, Goal) :-
    apart(File, ( use_module(parlour('game/packing'), []), game_packing:Goal )).

moved_option(Moved, Option, Own) :-
    ( Option = rules(File) -> memberchk(File-There, Moved), Own = rules(There) ; Own = Option ).

% The files keep their places among each other, but the site does not tell where they came from.
copy_sources(Work, Name, Files, Moved) :-
    findall(File-There,
            ( Files = [First|_],
              common_folder(First, Files, Folder),
              member(File, Files),
              atom_concat(Folder, Relative, File),
              format(atom(There), "/games/~w/~w", [Name, Relative])
            ),
            Moved),
    forall(member(File-There, Moved), ( place(Work/files/There, Copy), copy_file(File, Copy) )).

common_folder(Inner, Files, Folder) :-
    file_directory_name(Inner, Outer),
    ( Outer == (/) -> Start = Outer ; atom_concat(Outer, /, Start) ),
    (   forall(member(File, Files), atom_concat(Start, _, File))
    ->  Folder = Start
    ;   common_folder(Outer, Files, Folder)
    ).

put_text(Path, Text) :-
    place(Path, File),
    setup_call_cleanup(open(File, write, Out, [encoding(utf8)]), write(Out, Text), close(Out)).

place(Path, File) :-
    phrase(parts(Path), Parts),
    atomic_list_concat(Parts, /, File),
    file_directory_name(File, Folder),
    make_directory_path(Folder).

parts(Path) --> ( { Path = Outer/Name } -> parts(Outer), [Name] ; [Path] ).
