% What the tests of Period 5's solution share.
:- module(solution_support,
          [ in_empty_cache/1,           % :Goal
            spoil/2,                    % +How, +File
            cache_holds/1,              % -Names
            any_history/2,              % +Game, -History
            solution_build/3            % +Game, +Options, -Summary
          ]).
:- use_module(library(apply)).
:- use_module(library(filesex)).
:- use_module(library(lists)).
:- use_module('../../../prolog/parlour/core/io/files').
:- use_module('../../../prolog/parlour/core/runtime/settings').
:- use_module('../../../prolog/parlour/period5/analysis/solution', [solve/4]).
:- use_module('../../../prolog/parlour/period5/interface', [history_from/3]).
:- use_module('../../../prolog/parlour/period5/kernel', [engine/2]).
:- use_module('../../support/programs').

:- meta_predicate in_empty_cache(0).

in_empty_cache(Goal) :-
    ( getenv('XDG_CACHE_HOME', Before) -> true ; Before = '' ),
    with_scratch_folder(Folder,
                        setup_call_cleanup(setenv('XDG_CACHE_HOME', Folder),
                                           once(Goal),
                                           setenv('XDG_CACHE_HOME', Before))).

cache_holds(Names) :-
    cache_file('', Folder),
    directory_files(Folder, Entries),
    subtract(Entries, ['.', '..'], Unsorted),
    sort(Unsorted, Names).

% The options of the library cannot describe the board of 3 by 3, which the tests solve too.
any_history(Game, History) :-
    Game = game(Size, _),
    engine(Game, Engine),
    findall(1-Column, between(2, Size, Column), Squares),
    findall(2-Column, between(2, Size, Column), Circles),
    history_from(Engine, position(Squares, Circles, 1-1, square, none), History).

solution_build(Game, Options, Summary) :-
    any_history(Game, History),
    with_settings(Options, solve(History, [force(true)], _, Summary)).

header_bytes(1088).
block_bytes(1024).

spoil(cut_to(Length), File) :-
    editing(File, Length, [Out]>>set_end_of_stream(Out)).
spoil(text_at(Offset, Text), File) :-
    editing(File, Offset, [Out]>>write(Out, Text)).
spoil(every_block, File) :-
    header_bytes(Header),
    block_bytes(Block),
    size_file(File, Size),
    Last is (Size - Header) // (Block + 8) - 1,
    forall(between(0, Last, Number),
           ( Offset is Header + Number * Block, spoil(text_at(Offset, damage), File) )).
% The first block becomes all draws, under a true checksum made as docs/period5.md says.
spoil(false_draws, File) :-
    header_bytes(Header),
    block_bytes(Block),
    editing(File, Header, [Out]>>forall(between(1, Block, _), put_byte(Out, 0))),
    SeedOffset is Header - 8,
    read_word(File, SeedOffset, Seed),
    checksum_of_zeros(Seed, Block, Checksum),
    size_file(File, Size),
    Checksums is Header + (Size - Header) // (Block + 8) * Block,
    editing(File, Checksums, put_word(Checksum)).

editing(File, Offset, Edit) :-
    setup_call_cleanup(open(File, update, Out, [encoding(octet)]),
                       ( seek(Out, Offset, bof, _), call(Edit, Out) ),
                       close(Out)).

read_word(File, Offset, Word) :-
    length(Bytes, 8),
    setup_call_cleanup(open(File, read, In, [type(binary)]),
                       ( seek(In, Offset, bof, _), maplist(get_byte(In), Bytes) ),
                       close(In)),
    reverse(Bytes, HighFirst),
    foldl([Byte, High, Sum]>>(Sum is High << 8 + Byte), HighFirst, 0, Word).

put_word(Word, Out) :-
    forall(between(0, 7, Place), ( Byte is Word >> (8 * Place) /\ 255, put_byte(Out, Byte) )).

checksum_of_zeros(Seed, Length, Checksum) :-
    Rounds is Length // 32,
    length(Zeros, Rounds),
    maplist(=(0), Zeros),
    maplist(foldl(absorb, Zeros), [1, 2, 3, 4], Sums),
    absorb(0, Seed, Mixed),
    Start is (Mixed + Length) mod 2^64,
    foldl(absorb, Sums, Start, Checksum).

absorb(Word, Sum0, Sum) :-
    A is Sum0 xor Word,
    B is (A xor (A >> 30)) * 0xbf58476d1ce4e5b9 mod 2^64,
    C is (B xor (B >> 27)) * 0x94d049bb133111eb mod 2^64,
    Sum is C xor (C >> 31).
