:- module(parlour_constants,
          [ constants/4,                % +Functions, -Symbols, -Words, -Table
            word/3                      % +Constant, +Table, -Word
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module(code, [part/2]).
:- use_module(terms, [is_small/1, term_parts/3]).

/** <module> Numbers for the symbols, and words for the constants

No text of the user's goes into the C source. Each atom, string, large number and functor is known
there by its place in a list, which Parlour enters in its table of symbols before it uses the rules.
The list is in the standard order, so most symbols can be compared by their numbers.

A word is int(Value), pair(Key, Value), `nil`, atom(Number), opaque(Kind, Number), functor(Number,
Arity), `dict`, bits(Value), or pointer(Tag, Offset) into the array of constants.
*/

%!  constants(+Functions:list, -Symbols:list, -Words:list, -Table) is det.
%
%   Symbols has a compound for each functor. Words are the array of constants. Table is for word/3.

constants(Functions, Symbols, Words, Table) :-
    findall(Term, ( member(function(_, _, _, _, Code), Functions), part(Code, k(Term)) ), Repeated),
    sort(Repeated, Terms),
    findall(Symbol,
            (   member(Term, Terms), symbol(Term, Symbol)
            ;   member(function(_, _, _, _, Code), Functions), Symbol = functor(_, _),
                part(Code, Symbol)
            ;   member(Symbol, [functor('[|]', 2), functor(-, 2)])
            ),
            Found),
    maplist(sample, Found, Samples),
    sort(Samples, Symbols),
    foldl(symbol_word, Symbols, Pairs, 0, _),
    list_to_assoc(Pairs, Table0),
    foldl(stored, Terms, _, data(Table0, 0, []), data(Table, _, Backwards)),
    reverse(Backwards, Words).

symbol(Term, Symbol) :-
    (   compound(Term)
    ->  term_parts(Term, Functor, Arguments),
        ( Functor = functor(_, _), Symbol = Functor
        ; member(Part, Arguments), symbol(Part, Symbol)
        )
    ;   ( atom(Term) ; string(Term)
        ; rational(Term, Top, Bottom), max(abs(Top), Bottom) >= 1 << 63
        )
    ->  Symbol = Term
    ).

sample(Symbol, Sample) :-
    (   Symbol = functor(Name, Arity)
    ->  length(Zeros, Arity),
        maplist(=(0), Zeros),
        compound_name_arguments(Sample, Name, Zeros)
    ;   Sample = Symbol
    ).

symbol_word(Symbol, Pair, Number, Next) :-
    Next is Number + 1,
    (   compound(Symbol)
    ->  compound_name_arity(Symbol, Name, Arity),
        Pair = functor(Name, Arity)-functor(Number, Arity)
    ;   atom(Symbol) -> Pair = k(Symbol)-atom(Number)
    ;   string(Symbol) -> Pair = k(Symbol)-opaque(string, Number)
    ;   Pair = k(Symbol)-opaque(number, Number)
    ).

%!  word(+Constant, +Table, -Word) is semidet.
%
%   Constant is k(Term), functor(Name, Arity) or `dict`.

word(Constant, Table, Word) :-
    (   Constant = k(Term), is_small(Term) -> Word = int(Term)
    ;   Constant = k(Key-Value), maplist(is_short, [Key, Value]) -> Word = pair(Key, Value)
    ;   Constant == k([]) -> Word = nil
    ;   Constant == dict -> Word = dict
    ;   get_assoc(Constant, Table, Word)
    ).

is_short(Term) :-
    integer(Term),
    Term >= -(1 << 27),
    Term < 1 << 27.

stored(Term, Word, Data0, Data) :-
    (   arg(1, Data0, Known), word(k(Term), Known, Word)
    ->  Data = Data0
    ;   cells(Term, Tag, Cells, Data0, data(Table0, Offset, Backwards0)),
        Word = pointer(Tag, Offset),
        put_assoc(k(Term), Table0, Word, Table),
        foldl(pushed, Cells, Offset-Backwards0, Size-Backwards),
        Data = data(Table, Size, Backwards)
    ).

pushed(Word, Size0-Words, Size-[Word|Words]) :-
    Size is Size0 + 1.

cells(Term, Tag, Cells, Data0, Data) :-
    (   compound(Term)
    ->  term_parts(Term, Functor, Arguments),
        foldl(stored, Arguments, Words, Data0, Data),
        (   Functor == k([])
        ->  Tag-Cells = list-Words
        ;   arg(1, Data, Table), word(Functor, Table, Head), Tag-Cells = compound-[Head|Words]
        )
    ;   Data = Data0,
        (   rational(Term, Top, Bottom)
        ->  Tag-Cells = fraction-[bits(Top), bits(Bottom)]
        ;   float_bits(Term, Bits), Tag-Cells = float-[bits(Bits)]
        )
    ).

% IEEE 754. The leading 1 of a normal number's significand adds itself to the exponent.
float_bits(Float, Bits) :-
    Size is rational(abs(Float)),
    (   Size =:= 0
    ->  Exponent = -1022
    ;   Exponent is max(-1022, msb(numerator(Size)) - msb(denominator(Size)))
    ),
    ( copysign(1, Float) < 0 -> Sign = 1 ; Sign = 0 ),
    Bits is Sign << 63 + (Exponent + 1022) << 52 + Size * (1 << 1074) // (1 << (Exponent + 1022)).
