:- module(parlour_packed_table,
          [ table_text/3,               % +Header, +Pairs, -Text
            load_table/2,               % +Game, +Text
            loaded_table/3,             % ?Game, ?Header, -Table
            table_entry/3               % +Table, +Key, -Entry
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, clumped/2, member/2, same_length/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_keys_values/3]).
:- autoload(library(sha), [sha_hash/3]).

/** <module> A solution as compact text, which any SWI-Prolog reads without the C library

The keys would take far more room than the values, so they are left out. A key's hash picks a bucket
of about four, and one more byte of it, its *tag*, tells those apart. That takes about a byte for
each key. A key that is not in the table is taken for one that is about once in 25 times, so a table
serves only the rules and the start that it was made from.

The text has four lines and then terms. For each bucket, the lines give its size and which byte is
its tag; for each key, its tag and the number of its entry. The terms are a header and the entries.
*/

:- dynamic loaded_table/3.

% The first character of a line that stands for 0, and how many are printable ASCII.
zero(0'\s).
tags(95).

%!  table_text(+Header, +Pairs:list(pair), -Text:string) is semidet.
%
%   Pairs has Key-Entry, both ground. Fails if two keys are written alike.

table_text(Header, Pairs, Text) :-
    pairs_keys_values(Pairs, Keys, Entries),
    numbered(Entries, Distinct, Numbers),
    maplist(key_hash, Keys, Hashes),
    pairs_keys_values(Hashed, Hashes, Numbers),
    length(Keys, Length),
    between(1, 8, Spare),
    Count is Length // 4 + Spare,
    buckets(Count, Hashed, Buckets),
    maplist(tagged, Buckets, Bytes, Tagged),
    !,
    maplist(length, Buckets, Sizes),
    append(Tagged, Flat),
    pairs_keys_values(Flat, Tags, InOrder),
    with_output_to(string(Text),
                   ( forall(member(Line, [Sizes, Bytes, Tags, InOrder]), write_line(Line)),
                     forall(member(Term, [Header|Distinct]), format("~k.~n", [Term]))
                   )).

% The commonest entries get the lowest numbers, which take the fewest bytes.
numbered(Entries, Distinct, Numbers) :-
    msort(Entries, Sorted),
    clumped(Sorted, Counted),
    sort(2, @>=, Counted, Commonest),
    pairs_keys(Commonest, Distinct),
    trie_new(Trie),
    foldl(number_entry(Trie), Distinct, 1, _),
    maplist(trie_lookup(Trie), Entries, Numbers).

number_entry(Trie, Entry, Number, Next) :-
    trie_insert(Trie, Entry, Number),
    Next is Number + 1.

% Of the key as text, since the hashes of terms, and their quotes, differ between versions.
key_hash(Key, Hash-Bytes) :-
    format(string(Text), "~W", [Key, [ignore_ops(true)]]),
    sha_hash(Text, [A, B, C, D|Codes], []),
    Hash is A << 24 + B << 16 + C << 8 + D,
    string_codes(Bytes, Codes).

buckets(Count, Hashed, Buckets) :-
    findall(Bucket-(Bytes-Number), ( member(Hash-Bytes-Number, Hashed), Bucket is Hash mod Count ),
            Placed),
    keysort(Placed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    length(Buckets, Count),
    foldl(fill, Buckets, 0-Groups, _).

fill(Bucket, Place-Groups, Next-Later) :-
    ( Groups = [Place-Bucket|Later] -> true ; Bucket-Later = []-Groups ),
    Next is Place + 1.

tagged(Bucket, Byte, Tagged) :-
    between(1, 16, Byte),
    findall(Tag-Number, ( member(Bytes-Number, Bucket), tag(Byte, Bytes, Tag) ), Pairs),
    sort(1, @<, Pairs, Tagged),
    same_length(Pairs, Tagged),
    !.

tag(Byte, Bytes, Tag) :-
    string_code(Byte, Bytes, Code),
    tags(Tags),
    Tag is Code mod Tags.

% UTF-8 has no characters from 0xD800 to 0xDFFF.
write_line(Numbers) :-
    zero(Zero),
    forall(member(Number, Numbers),
           ( Code is Zero + Number,
             ( Code < 0xD800 -> put_code(Code) ; Later is Code + 0x800, put_code(Later) )
           )),
    nl.

number_at(Line, Place, Number) :-
    sub_string(Line, Place, 1, _, Character),
    string_code(1, Character, Code),
    zero(Zero),
    ( Code < 0xD800 -> Number is Code - Zero ; Number is Code - 0x800 - Zero ).

%!  load_table(+Game:atom, +Text:string) is det.
%!  loaded_table(?Game:atom, ?Header, -Table:atom) is nondet.
%
%   A Table is a name, so that a term which holds it stays small.

load_table(Game, Text) :-
    setup_call_cleanup(open_string(Text, In),
                       ( maplist(read_line(In), [Sizes, Bytes, Tags, Numbers]),
                         read_terms(In, [Header|Distinct])
                       ),
                       close(In)),
    string_codes(Sizes, Codes),
    foldl(span, Codes, Spans, 0, _),
    compound_name_arguments(Buckets, buckets, Spans),
    compound_name_arguments(Entries, entries, Distinct),
    variant_sha1(Game-Header, Table),
    nb_setval(Table, table(Buckets, Bytes, Tags, Numbers, Entries)),
    assertz(loaded_table(Game, Header, Table)).

read_line(In, Line) :-
    read_string(In, "\n", "", _, Line).

read_terms(In, Terms) :-
    read_term(In, Term, [module(parlour_packed_table)]),
    ( Term == end_of_file -> Terms = [] ; Terms = [Term|Later], read_terms(In, Later) ).

span(Code, First-Last, First, Next) :-
    zero(Zero),
    Next is First + Code - Zero,
    Last is Next - 1.

%!  table_entry(+Table:atom, +Key, -Entry) is semidet.

table_entry(Table, Key, Entry) :-
    nb_getval(Table, table(Buckets, Bytes, Tags, Numbers, Entries)),
    key_hash(Key, Hash-Own),
    functor(Buckets, _, Count),
    Bucket is Hash mod Count,
    number_at(Bytes, Bucket, Byte),
    tag(Byte, Own, Tag),
    succ(Bucket, Argument),
    arg(Argument, Buckets, First-Last),
    between(First, Last, Place),
    number_at(Tags, Place, Tag),
    !,
    number_at(Numbers, Place, Number),
    arg(Number, Entries, Entry).
