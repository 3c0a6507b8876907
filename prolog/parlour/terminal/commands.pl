:- module(parlour_commands, []).
:- use_module(library(apply), [exclude/3, maplist/2, maplist/3]).
:- use_module(library(dcg/basics), [digit//1, digits//1, xdigit//1, xdigits//1]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- if(exists_source(library(editline))).
:- autoload(library(editline), [el_wrap/0]).
:- endif.
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/games', [game/1]).
:- use_module('../core/io/files', [cache_file/2, cache_folder/1]).
:- use_module('../core/io/text', [counted/3, listed/3]).
:- use_module('../core/runtime/home', [parlour_version/1]).
:- use_module('../core/runtime/settings', [leave_call/0]).
:- use_module(colour, [colour_enabled/0]).
:- use_module(report, [report/2]).
:- use_module(table, [show_table/2]).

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
                                         such as third_angler; or players for a game file. May \c
                                         be given more than once."),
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
page(site,
     _{ summary: "Write the pages as static files, which any web host can serve to anyone.",
        arguments: [option(folder, file, "Where to write them.")],
        options: [ option(game, file, "Offer this game file too. May be given more than once."),
                   option(set, text('NAME=VALUE'), "A setting for the game file's start/2."),
                   option(swipl_wasm, file, "The folder of the package swipl-wasm. By default, \c
                                             npm fetches it.")
                 ],
        details: [ "The games run in the visitor's browser, so the site publishes their files. \c
                    Writing it needs Node.js. Only a site that this command wrote is replaced."
                 ],
        examples: ["parlour site public", "parlour site public --game sticks.pl"]
      }).

command(cache, Options) :-
    cache_command(Options).
command(prolog, Options) :-
    memberchk(files(Files), Options),
    toplevel(Files).
% The HTTP libraries are loaded only here, so that no other command waits for them.
command(serve, Options) :-
    loaded(library(parlour/web/server), Server),
    Server:serve(Options, parlour_commands:announce).
command(site, Options) :-
    loaded(library(parlour/web/site/writer), Writer),
    Writer:write_site(Options, Site),
    report(Site, show_site).

loaded(Library, Module) :-
    use_module(Library, []),
    absolute_file_name(Library, File, [file_type(prolog), access(read)]),
    source_file_property(File, module(Module)).

show_site(Site) :-
    _{folder:Folder, files:Files, bytes:Bytes, games:Games} :< Site,
    format("Wrote ~D files to ~w. A first visit transfers ~2f MB.~n", [Files, Folder, Bytes / 1e6]),
    findall(Name, member(_{name:Name, unsolved:null}, Games), Solved),
    listed(Solved, and, Listed),
    forall(Solved \== [], format("Solved: ~w.~n", [Listed])),
    forall(( member(_{name:Name, unsolved:Why}, Games), Why \== null ),
           format("Not solved: ~w. ~w~n", [Name, Why])).

:- public announce/1.

announce(Server) :-
    report(Server, show_address),
    flush_output.

show_address(_{url:Address, port:_}) :-
    format("Parlour is at ~w~nPress Ctrl-C to stop.~n", [Address]).

% Consults Files and answers queries until the end of input, with library(parlour) imported.
toplevel(Files) :-
    leave_call,
    forall(member(File, Files), must_exist(File)),
    set_stream(user_output, buffer(line)),
    forall(member(Signal, [int, term, hup]), on_signal(Signal, _, default)),
    on_signal(int, _, debug),
    user:use_module(library(parlour)),
    (   stream_property(user_input, tty(true))
    ->  prepare_terminal
    ;   true
    ),
    forall(member(File, Files), load_files(user:File)),
    prolog.

must_exist(File) :-
    (   exists_source(File)
    ->  true
    ;   bad_input("cannot read ~w: No such file", [File])
    ).

prepare_terminal :-
    set_prolog_flag(tty_control, true),
    (   colour_enabled
    ->  set_prolog_flag(color_term, true),
        use_module(library(ansi_term), [])
    ;   true
    ),
    (   \+ getenv('TERM', dumb),
        exists_source(library(editline))
    ->  el_wrap,
        create_prolog_flag(readline, editline, [type(atom)])
    ;   true
    ),
    parlour_version(Version),
    format("Parlour ~w, with library(parlour) loaded. Leave with halt. or Ctrl-D.~n~n", [Version]).

% Another process may still be writing an unfinished file.
abandoned_after_seconds(3600).

% It knows Parlour's files by their names, and touches no others.
cache_command(Options) :-
    ignore(option(kind(Kind), Options)),
    findall(Entry, entry(Kind, Entry), Entries),
    (   option(action(clear), Options)
    ->  exclude(in_use, Entries, Files),
        maplist(delete_entry, Files),
        length(Entries, Found),
        length(Files, Deleted),
        InUse is Found - Deleted,
        listing(Files, Listing),
        put_dict(_{cleared:true, in_use:InUse}, Listing, Result),
        report(Result, show_cleared)
    ;   listing(Entries, Listing),
        report(Listing, show_listing)
    ).

listing(Files, _{folder:Name, files:Files, bytes:Bytes}) :-
    cache_folder(Folder),
    atom_string(Folder, Name),
    maplist(get_dict(bytes), Files, Sizes),
    sum_list(Sizes, Bytes).

entry(Kind, _{name:Text, kind:Kind, game:Game, bytes:Bytes, modified:Seconds}) :-
    cache_folder(Folder),
    exists_directory(Folder),
    explaining(read, Folder, directory_files(Folder, Names)),
    msort(Names, Sorted),
    member(Name, Sorted),
    atom_codes(Name, Codes),
    once(phrase(own_file(Game, Found), Codes)),
    Kind = Found,
    cache_file(Name, File),
    exists_file(File),
    % Another process may delete it at any moment.
    catch(( size_file(File, Bytes), time_file(File, Time) ), error(existence_error(_, _), _), fail),
    Seconds is floor(Time),
    atom_string(Name, Text).

own_file(Game, Kind) -->
    finished_file(Game, Finished),
    (   ( ".part" ; ".", number, "-", hash(1), ".partial" ),
        { Kind = unfinished }
    ;   { Kind = Finished }
    ).

finished_file(period5, solution) --> "period", digit(_), "-", hash(16), ".solution".
finished_file(game, solution) --> hash(40), ".graph".
finished_file(game, table) --> "rules-", hash(40), ".table".
finished_file(Game, table) -->
    { ( game(Game) ; Game = game ), atom_codes(Game, Name) },
    Name, "-", hash(40), ".table".

number --> digit(_), digits(_).

hash(Least) --> xdigit(_), xdigits(Rest), { length(Rest, Length), Length + 1 >= Least }.

in_use(Entry) :-
    Entry.kind == unfinished,
    get_time(Now),
    abandoned_after_seconds(Seconds),
    Now - Entry.modified < Seconds.

delete_entry(Entry) :-
    cache_file(Entry.name, File),
    explaining(delete, File, catch(delete_file(File), error(existence_error(_, _), _), true)).

explaining(Verb, File, Goal) :-
    catch(Goal, error(permission_error(_, _, _), _),
          bad_input("cannot ~w ~w: Permission denied", [Verb, File])).

show_listing(Listing) :-
    (   Listing.files == []
    ->  true
    ;   maplist(row, Listing.files, Rows),
        show_table([left, left, right, left, left], [["Game", "Kind", "Size", "Date", "File"]|Rows])
    ),
    format("~@ in ~w.~n", [show_total(Listing), Listing.folder]).

show_cleared(Result) :-
    format("Deleted ~@ from ~w.~n", [show_total(Result), Result.folder]),
    (   Result.in_use > 0
    ->  counted(Result.in_use, "unfinished file", Left),
        format("Left ~w from the last hour, which may still be in use.~n", [Left])
    ;   true
    ).

show_total(Listing) :-
    length(Listing.files, Count),
    counted(Count, file, Files),
    size_text(Listing.bytes, Size),
    format("~w (~w)", [Files, Size]).

row(Entry, [Entry.game, Entry.kind, Size, Date, Entry.name]) :-
    size_text(Entry.bytes, Size),
    format_time(string(Date), '%Y-%m-%d', Entry.modified).

size_text(Bytes, Text) :-
    (   member(Unit-Size, ['GB'-1e9, 'MB'-1e6, kB-1e3]), Bytes >= Size
    ->  Count is Bytes / Size,
        format(string(Text), "~1f ~w", [Count, Unit])
    ;   counted(Bytes, byte, Text)
    ).
