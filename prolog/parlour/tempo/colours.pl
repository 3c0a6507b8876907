:- module(tempo_colours,
          [ in_other_words/3            % +Typed, +Names, -Name
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/io/text', [fold_case/2]).

/** <module> The colours as the German box has them, and the sides of several dice
*/

german("blau", "blue").
german("gelb", "yellow").
german("rosa", "pink").
german("lila", "purple").
german("violett", "purple").
german("turkis", "cyan").
german("grau", "grey").
german("rot", "red").
german("grun", "green").
german("schwarz", "black").

%!  in_other_words(+Typed:string, +Names:list(string), -Name:string) is semidet.
%
%   Typed, in lower case, has the words of Name. A colour may be German, and an angler's may stand
%   for `angler`, which is all that a side of two dice says of it.

in_other_words(Typed, Names, Name) :-
    words(Typed, Given),
    Given \== [],
    member(Name, Names),
    fold_case(Name, Lower),
    words(Lower, Own),
    maplist(means, Given, Own),
    !.

words(Text, Words) :-
    split_string(Text, " \t,;+-/()[]", "", Parts),
    exclude(==(""), Parts, Words).

means(Word, Word).
means(Word, Meant) :-
    foldl(plain_u, ['\xFC\', '\xDC\', 'u\x308\', ue], Word, Plain),
    ( german(Plain, English) -> true ; English = Word ),
    ( Meant = English ; memberchk(English, ["red", "green", "black"]), Meant = "angler" ).

plain_u(Umlaut, Word, Plain) :-
    atomic_list_concat(Parts, Umlaut, Word),
    atomic_list_concat(Parts, u, Joined),
    atom_string(Joined, Plain).
