:- module(mastermind_twister,
          [ with_twister/2,             % +Seed, :Goal
            random_below/2              % +Count, -Number
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [numlist/3]).

/** <module> The random numbers that turn a link's seed into its secret, alike on every Prolog

A link has always hidden the code that random/1 draws on a SWI-Prolog with GMP. One without it, as
in a browser, draws others. So this is GMP's generator: Matsumoto and Nishimura's Mersenne Twister,
with GMP's ways to seed it and to draw from a range.
*/

:- set_prolog_flag(optimise, true).

:- meta_predicate with_twister(+, 0).

%!  with_twister(+Seed:nonneg, :Goal) is semidet.
%
%   Calls Goal once, with random_below/2 drawing from Seed.

with_twister(Seed, Goal) :-
    Modulus is 1 << 19937,
    Mixed is powm(Seed mod (Modulus - 20027) + 2, 0x40118124, Modulus - 20023),
    First is Mixed >> 19936 << 31,
    numlist(0, 622, Places),
    maplist(word_at(Mixed), Places, Words),
    State =.. [state, First|Words],
    Twister = twister(State, 128),
    % GMP begins after 2,000 words: three rounds of 624, and those 128.
    forall(between(1, 3, _), twist(State)),
    b_setval(mastermind_twister, Twister),
    once(Goal),
    b_setval(mastermind_twister, none).

word_at(Number, Place, Word) :-
    Word is Number >> (32 * Place) /\ 0xffffffff.

twist(State) :-
    forall(between(1, 624, Place),
           ( Next is Place mod 624 + 1,
             Far is (Place + 396) mod 624 + 1,
             arg(Place, State, High), arg(Next, State, Low), arg(Far, State, Other),
             Joined is (High /\ 0x80000000) \/ (Low /\ 0x7fffffff),
             Word is Other xor (Joined >> 1) xor ((Joined /\ 1) * 0x9908b0df),
             nb_setarg(Place, State, Word)
           )).

%!  random_below(+Count:positive_integer, -Number:nonneg) is det.
%
%   Count is below 2^32. Outside with_twister/2, this is random/1.

random_below(Count, Number) :-
    (   \+ nb_current(mastermind_twister, twister(_, _))
    ->  Number is random(Count)
    ;   Count =:= 1
    ->  Number = 0
    ;   b_getval(mastermind_twister, Twister),
        repeat,
        next_word(Twister, Word),
        Number is Word /\ ((2 << msb(Count - 1)) - 1),
        Number < Count,
        !
    ).

next_word(Twister, Word) :-
    Twister = twister(State, Used),
    ( Used =:= 624 -> twist(State), Place = 1 ; Place is Used + 1 ),
    nb_setarg(2, Twister, Place),
    arg(Place, State, A),
    B is A xor (A >> 11),
    C is B xor (B << 7 /\ 0x9d2c5680),
    D is C xor (C << 15 /\ 0xefc60000),
    Word is D xor (D >> 18).
