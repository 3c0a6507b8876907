:- module(parlour_cache,
          [ cached/4,                   % +Game, +Key, :Make, -Value
            cached/5,                   % +Game, +Key, :Make, -Value, +Options
            remembered/3,               % +Key, :Make, -Value
            stored/4,                   % +Game, +Key, :Make, -Value
            build_table/3,              % +Game, +Key, :Make
            on_disk/4,                  % +Game, +Rules, +Key, -Value
            put_on_disk/4               % +Game, +Rules, +Key, +Value
          ]).
:- use_module(library(apply), [exclude/3]).
:- use_module(library(lists), [append/3]).
:- use_module('../rules/blame', [warning_count/1]).
:- use_module('../errors', [bad_input/2, interruption/1]).
:- use_module(files, [cache_file/2, make_cache_folder/0, write_atomically/2]).
:- use_module('../rules/fingerprint', [rules_are_pure/1, rules_fingerprint/2, rules_generation/2]).
:- use_module('../rules/hooks', [must_be_hooks/1, without_chance/3]).
:- use_module('../runtime/native', [built_table/2]).
:- use_module(output, [aside/1]).
:- use_module('../runtime/settings', [with_settings/2]).

/** <module> What has been worked out from a game's rules, kept while they are known to be the same

A Key is a ground term that holds all else that the value depends on.
*/

:- meta_predicate
    cached(+, +, 1, -),
    cached(+, +, 1, -, +),
    remembered(+, 1, -),
    stored(+, +, 1, -),
    build_table(+, +, 1).

% The keys are hashes: on a compound key, SWI-Prolog 9.0 builds a deep index that holds on to
% erased clauses, and so to their C objects.
:- dynamic
    kept/2,                             % Hash, Value
    used/2.                             % Group, Hashes; the latest first
:- volatile kept/2, used/2.

%!  cached(+Game:atom, +Key, :Make, -Value) is semidet.
%!  cached(+Game:atom, +Key, :Make, -Value, +Options:list) is semidet.
%
%   Value is from call(Make, Value), now or earlier in this process. Make runs outside the lock, so
%   that a slow table holds up no other thread. Options:
%
%     - keep(+Count) is how many values of Key's functor are kept, 8 by default;
%     - built(true) makes it a build_table/3, if the build asks for it.
%
%   @error bad_input as must_be_hooks/1, or if the rules change while Make runs.

cached(Game, Key, Make, Value) :-
    cached(Game, Key, Make, Value, []).

cached(Game, Key, Make, Value, Options) :-
    must_be_hooks(Game),
    rules_fingerprint(Game, Rules),
    variant_sha1(Rules-Key, Hash),
    (   kept(Hash, Found)
    ->  true
    ;   memberchk(built(true), Options),
        ( current_prolog_flag(parlour_saving, true) -> build_table(Game, Key, Make) ; true ),
        on_disk(Game, Rules, Key, Found)
    ->  true
    ;   made(Game, Rules, Make, Found)
    ),
    functor(Key, Name, _),
    atom_concat(Game, Name, Group),
    ( memberchk(keep(Most), Options) -> true ; Most = 8 ),
    note_use(Group, Most, Hash, Found),
    Value = Found.

%!  remembered(+Key, :Make, -Value) is semidet.
%
%   As cached/4, for a game that has no rule book. Key must hold what identifies its rules.

remembered(Key, Make, Value) :-
    variant_sha1(Key, Hash),
    ( kept(Hash, Found) -> true ; once(call(Make, Found)) ),
    functor(Key, Group, _),
    note_use(Group, 8, Hash, Found),
    Value = Found.

note_use(Group, Most, Hash, Value) :-
    (   ( Most =:= 0 ; used(Group, [Hash|_]) )
    ->  true
    ;   with_mutex(parlour_cache, sig_atomic(keep(Group, Most, Hash, Value)))
    ).

keep(Group, Most, Hash, Value) :-
    ( kept(Hash, _) -> true ; assertz(kept(Hash, Value)) ),
    ( retract(used(Group, Earlier)) -> true ; Earlier = [] ),
    exclude(==(Hash), Earlier, Others),
    (   length(Others, Count), Count >= Most, append(Newer, [Oldest], Others)
    ->  retractall(kept(Oldest, _))
    ;   Newer = Others
    ),
    assertz(used(Group, [Hash|Newer])).

% Another thread may load rules at any time, and a table of mixed rules must never be used.
made(Game, Rules, Make, Value) :-
    rules_generation(Game, Before),
    (   rules_are_pure(Game)
    ->  aside(call(Make, Value)),
        rules_fingerprint(Game, After)
    ;   with_settings([], without_chance(Game, aside(call(Make, Value)), Game:rules)),
        After = Rules
    ),
    (   After == Rules, rules_generation(Game, Before)
    ->  true
    ;   bad_input("the rules were changed while they were being tabulated. Try again.", [])
    ).

%!  stored(+Game:atom, +Key, :Make, -Value) is semidet.
%
%   As cached/4, for a Value without blobs, which is kept on disk and not in memory. Not kept are
%   those of impure rules, and those whose making gave a warning, which must come again next time.

stored(Game, Key, Make, Value) :-
    must_be_hooks(Game),
    rules_fingerprint(Game, Rules),
    (   rules_are_pure(Game),
        on_disk(Game, Rules, Key, Found)
    ->  true
    ;   warning_count(Warnings),
        made(Game, Rules, Make, Found),
        forall(( rules_are_pure(Game), warning_count(Warnings) ),
               put_on_disk(Game, Rules, Key, Found))
    ),
    Value = Found.

%!  on_disk(+Game:atom, +Rules:atom, +Key, -Value) is semidet.
%!  put_on_disk(+Game:atom, +Rules:atom, +Key, +Value) is det.
%
%   The two halves of stored/4, for a game that has no rule book. Rules is their fingerprint.

on_disk(Game, Rules, Key, Value) :-
    table_name(Game, Rules, Key, Name),
    ( built_table(Name, File) ; cache_file(Name, File) ),
    exists_file(File),
    if_possible(setup_call_cleanup(open(File, read, In, [type(binary)]),
                                   read_table(File, In, Value),
                                   close(In))),
    !.

put_on_disk(Game, Rules, Key, Value) :-
    table_name(Game, Rules, Key, Name),
    cache_file(Name, File),
    ignore(if_possible(( make_cache_folder, write_atomically(File, write_table(Value)) ))).

%!  build_table(+Game:atom, +Key, :Make) is det.
%
%   Puts a value for stored/4 beside the C library. Rules that cannot be tabulated must not stop
%   the build: the command that needs the table will say what is wrong.

build_table(Game, Key, Make) :-
    rules_fingerprint(Game, Rules),
    table_name(Game, Rules, Key, Name),
    built_table(Name, File),
    (   \+ exists_file(File),
        rules_are_pure(Game),
        if_possible(made(Game, Rules, Make, Value))
    ->  write_atomically(File, write_table(Value))
    ;   true
    ).

table_name(Game, Rules, Key, Name) :-
    variant_sha1(table(Rules, Key), Hash),
    atomic_list_concat([Game, -, Hash, '.table'], Name).

% A line with the length and the checksum of the rest, which is the serialised value.
write_table(Value, Out) :-
    set_stream(Out, encoding(octet)),
    fast_term_serialized(Value, Packed),
    checksum_line(Packed, Line),
    write(Out, Line),
    write(Out, Packed).

% A cryptographic hash would take longer than the odds that a large table serves.
checksum_line(Packed, Line) :-
    string_length(Packed, Length),
    term_hash(Packed, Hash),
    format(string(Line), "~d ~d~t~40|~n", [Length, Hash]).

read_table(File, In, Value) :-
    read_string(In, 41, Line),
    split_string(Line, " ", "", [Digits|_]),
    number_string(Length, Digits),
    size_file(File, Size),
    Length =:= Size - 41,
    peek_string(In, Length, Packed),            % read_string/3 decodes a byte at a time
    checksum_line(Packed, Line),
    fast_term_serialized(Value, Packed).

% The disk only saves time, so the work goes on without it.
if_possible(Goal) :-
    catch(Goal, Error, ( interruption(Error), throw(Error) )).
