:- module(parlour_cache_command,
          [ cache_command/1             % +Options
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2, maplist/3]).
:- use_module(library(dcg/basics), [digit//1, digits//1, xdigit//1, xdigits//1]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/files', [cache_file/2, cache_folder/1]).
:- use_module('../core/games', [game/1]).
:- use_module('../core/io/text', [counted/3]).
:- use_module(report, [report/2]).
:- use_module(table, [show_table/2]).

/** <module> `parlour cache`

It knows Parlour's files by their names, and touches no others.
*/

% Another process may still be writing an unfinished file.
abandoned_after_seconds(3600).

%!  cache_command(+Options:list) is det.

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
    foldl(add_bytes, Files, 0, Bytes).

add_bytes(Entry, Before, After) :-
    After is Before + Entry.bytes.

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
