:- module(site_node,
          [ swipl_package/3,            % +Options, +Work, -Package
            run_engine/4                % +Step, +Work, +Package, -Built
          ]).
:- use_module(library(filesex), [directory_file_path/3]).
:- use_module(library(option), [option/2]).
:- use_module(library(process), [process_create/3, process_kill/1, process_wait/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [text_json/2]).
:- use_module('../../core/runtime/home', [prolog_folder/1]).
:- use_module('../../core/runtime/progress', [with_progress/2]).

/** <module> What writing a site needs of Node.js: the package swipl-wasm, and running it
*/

% The version that the tests run on, as package-lock.json has it.
package('swipl-wasm@8.0.5').

%!  swipl_package(+Options:list, +Work:atom, -Package:atom) is det.
%
%   Package is the folder swipl_wasm(Folder), or else one that npm installs under Work.

swipl_package(Options, Work, Package) :-
    program(node, _),
    (   option(swipl_wasm(Given), Options)
    ->  absolute_file_name(Given, Package),
        directory_file_path(Package, 'dist/swipl/swipl-web.wasm', Binary),
        (   exists_file(Binary)
        ->  true
        ;   bad_input("~w is not the package swipl-wasm: it has no dist/swipl/swipl-web.wasm.",
                      [Given])
        )
    ;   package(Name),
        Install = [ install, '--prefix', Work, '--prefer-offline', '--ignore-scripts',
                    '--no-audit', '--no-fund', '--loglevel=error', Name
                  ],
        (   with_progress("Fetching swipl-wasm", run(npm, Install, _))
        ->  directory_file_path(Work, 'node_modules/swipl-wasm', Package)
        ;   bad_input("npm could not fetch ~w. If you have that package, name its folder with \c
                       --swipl-wasm.", [Name])
        )
    ).

%!  run_engine(+Step:oneof([image,site]), +Work:atom, +Package:atom, -Built:dict) is det.
%
%   Built is what engine.js prints.
%
%   @error bad_input if a game does not run on that Prolog.

run_engine(Step, Work, Package, Built) :-
    prolog_folder(Sources),
    directory_file_path(Sources, 'parlour/web/site/engine.js', Script),
    (   run(node, [Script, Step, Work, Package], Output)
    ->  text_json(Output, Built),
        forall(get_dict(error, Built, Why), bad_input("~w", [Why]))
    ;   bad_input("Node.js could not build the site. It needs version 18 or later.", [])
    ).

% Fails unless the program ends well. What it says on standard error passes through.
run(Name, Arguments, Output) :-
    program(Name, Program),
    setup_call_catcher_cleanup(
        process_create(Program, Arguments,
                       [stdin(null), stdout(pipe(Out, [encoding(utf8)])), process(Process)]),
        read_string(Out, _, Output),
        Ending,
        ( close(Out), ( Ending == exit -> true ; process_kill(Process) ),
          process_wait(Process, Status)
        )),
    Status == exit(0).

program(Name, Program) :-
    (   absolute_file_name(path(Name), Program, [access(execute), file_errors(fail)])
    ->  true
    ;   bad_input("writing a site needs ~w, which is not on the PATH. It comes with Node.js.",
                  [Name])
    ).
