:- module(parlour_commands, []).
:- use_module(cache_command, [cache_command/1]).
:- use_module(report, [flush_report/0, report/2]).
:- use_module(toplevel, [toplevel/1]).

/** <module> The commands and options that belong to no game
*/

:- public about/1, page/2, command/2.

about(_{ summary: "Play Mastermind, Period 5 and Tempo, kleine Fische, and learn the truth about \c
                   them. Without a command, Parlour opens a menu of the games.",
         details: ["Exit status: 0 done, 1 a negative answer, 2 bad input, 130 interrupted."],
         options: [ option(json, flag, "Print the result as one JSON document; all else goes to \c
                                        standard error."),
                    option(seed, integer(0, inf),
                           "Make the run repeatable, on any number of threads."),
                    option(threads, integer(1, 1024),
                           "How many threads to use. The default is one per core."),
                    option(rules, file, "Load a Prolog file that changes the rules, or an example \c
                                         such as third_angler. May be given more than once."),
                    option(help, flag, "Show this help."),
                    option(version, flag, "Show the version.")
                  ],
         examples: [ "parlour mastermind play",
                     "parlour period5 play --circle hard",
                     "parlour tempo simulate --setup 0000002200000"
                   ]
       }).

page(prolog,
     _{ summary: "Open a Prolog toplevel with Parlour loaded, and consult any files.",
        arguments: [any(option(files, file, "The files to consult."))],
        examples: ["parlour prolog", "parlour prolog my_rules.pl"]
      }).
page(cache,
     _{ summary: "List the tables and solutions that Parlour keeps to save time, or delete them.",
        arguments: [optional(option(action, oneof([list, clear]), "The default is list."))],
        options: [ option(kind, oneof([table, solution, unfinished]), "Only files of this kind.") ],
        examples: ["parlour cache", "parlour cache clear", "parlour cache clear --kind table"]
      }).
page(serve,
     _{ summary: "Play and explore the games in a browser, served to this machine only.",
        options: [ option(port, integer(0, 65535),
                          "The port on 127.0.0.1; 0 takes any free one. The default is 8035, or \c
                           any if that is taken."),
                   option(game, file, "Offer this game file too. May be given more than once."),
                   option(set, text('NAME=VALUE'), "A setting for the game file's start/2."),
                   option(secrets, file, "Offer this list of words as Mastermind's secrets."),
                   option(guesses, file, "What may be guessed besides: a list, or any."),
                   option(pegs, integer(1, inf), "Pick the words of this length from those lists.")
                 ],
        examples: ["parlour serve", "parlour serve --port 8080 --game sticks.pl"]
      }).

command(cache, Options) :-
    cache_command(Options).
command(prolog, Options) :-
    memberchk(files(Files), Options),
    toplevel(Files).
% The HTTP libraries are loaded only here, so that no other command waits for them.
command(serve, Options) :-
    use_module(library(parlour/web/server), []),
    module_property(web_server, file(File)),
    source_file_property(File, module(Server)),
    Server:serve(Options, parlour_commands:announce).

:- public announce/1.

announce(Server) :-
    report(Server, show_address),
    flush_report.

show_address(_{url:Address, port:_}) :-
    format("Parlour is at ~w~nPress Ctrl-C to stop.~n", [Address]).
