:- module(site_answers,
          [ save_image/1,               % +File
            open_site/0,
            open_game/2,                % +Name, +Solutions
            answer/4                    % +Path, +Fields, +Seed, -Reply
          ]).
:- use_module(library(filesex), [directory_member/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(qsave), [qsave_program/2]).
:- use_module(library(readutil), [read_file_to_terms/3]).
:- use_module('../../core/io/json', [text_json/2, truth/2, write_json/2]).
:- use_module('../../core/io/output', [aside/1]).
:- use_module('../../core/rules/rule_files', [load_rules/1]).
:- use_module('../../core/runtime/home', [prolog_folder/1]).
:- use_module('../../core/runtime/progress', [with_progress_listener/2]).
:- use_module('../../game/file', [game_file/2, game_module/2]).
:- use_module('../../game/packing', [packed_game/3]).
:- use_module('../../game/process/reuse', [leaves_no_trace/0]).
:- use_module('../../solve/packed/table', [load_table/2]).
:- use_module('../api', [named_route/2, refusal/4, route_goal/4]).
:- use_module('../games/game_files', [asked_game/3, game_offer/3, offer_game/4]).
:- use_module('../games/mastermind', []).

/** <module> The routes in the visitor's browser

This runs on swipl-wasm, called by static/site/prolog.js. A Web Worker is to the site what a process
is to the server: it holds at most one game file, and is ended to cancel its work.
*/

% Prolog takes about half a minute for so many.
max_states(50 000).

:- multifile web_api:added_route/3.
:- public which/2, packed/2.

web_api:added_route(game, which,
                    _{ run:site_answers:which, bare:true,
                       options:[ option(game, text('NAME'), "One of the game files."),
                                 option(text, text('TEXT'), "A saved game.")
                               ]
                     }).
web_api:added_route(game, packed, _{run:site_answers:packed}).

which(Fields, _{name:Name}) :-
    asked_game(load, Fields, Name).

packed(Options, Result) :-
    option(file(File), Options),
    max_states(Most),
    packed_game(File, [max_states(Most)|Options], Result).

%!  save_image(+File:atom) is det.
%
%   A visitor gets no sources, so the state has all that would otherwise be loaded at need.

save_image(File) :-
    prolog_folder(Folder),
    forall(( directory_member(Folder, Source, [recursive(true), extensions([pl])]),
             is_autoloaded(Source)
           ),
           use_module(Source, [])),
    text_json("{}", _),
    qsave_program(File, [autoload(false), class(development), init_file(none)]).

is_autoloaded(Source) :-
    file_directory_name(Source, Folder),
    member(Part, [solve, analysis, game, mastermind]),
    atomic_list_concat([/, parlour, /, Part, /], Inner),
    sub_atom(Source, _, _, _, Inner),
    \+ ( member(Unused, [terminal, process, sicstus, 'sicstus/library']),
         atom_concat(_, Unused, Folder)
       ),
    !.

%!  open_site is det.
%!  open_game(+Name:string, +Solutions:list(string)) is det.
%
%   The first takes in the rule files and the offers. The second loads a game, with packed tables of
%   its solutions. A directive that draws random numbers must set up the same game in every worker.

open_site :-
    read_file_to_terms('/contents', [Contents], [encoding(utf8)]),
    forall(member(rules(File), Contents), aside(load_rules(File))),
    forall(member(offer(Name, File, Options, Given), Contents),
           offer_game(Name, File, Options, Given)).

open_game(Name, Solutions) :-
    set_random(seed(0)),
    % A game that cannot be loaded says so when it is asked.
    forall(( game_offer(Name, File, _),
             catch(aside(game_module(File, Module)), error(_, _), fail),
             member(Text, Solutions)
           ),
           load_table(Module, Text)).

%!  answer(+Path:string, +Fields:string, +Seed:integer, -Reply:string) is det.
%
%   Fields and Reply are JSON. Reply has the `status`, the `body`, and whether this Prolog is
%   `reusable`. Meanwhile each line of standard output is a report of progress.

answer(Path, Fields, Seed, Reply) :-
    set_random(seed(Seed)),
    stream_property(Out, alias(user_output)),
    (   catch(with_progress_listener(report(Out), result(Path, Fields, Body)), Error, true)
    ->  ( var(Error) -> Status = 200 ; refusal(Error, Status, _, Body) )
    ;   Status-Body = 500-_{error:"There is no answer to this."}
    ),
    truth(( \+ game_file(_, _) ; leaves_no_trace ), Reusable),
    with_output_to(string(Reply),
                   write_json(current_output, _{status:Status, body:Body, reusable:Reusable})).

report(Out, Progress) :-
    write_json(Out, Progress),
    flush_output(Out).

result(Path, Fields, Body) :-
    atom_string(Name, Path),
    named_route(Name, Route),
    text_json(Fields, Dict),
    dict_pairs(Dict, _, Given),
    route_goal(Route, Given, Goal, Result),
    call(Goal),
    ( Result = csv(_, Text) -> Body = Text ; Body = Result ).
