:- module(web_fields,
          [ request_fields/3            % +Request, +Declared, -Options
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(utf8), [utf8_codes//1]).
:- use_module('../core/errors', [bad_input/2, in_field/2]).
:- use_module('../core/io/json', [text_json/2]).
:- use_module('../core/io/text', [quoted/2, suggestion/3]).
:- use_module('../core/io/values', [typed_value/4]).
:- use_module(connection, [read_body/2]).

/** <module> The fields of a request, from its query string and its JSON body

Each is checked against the type its route declares, and so is a number, a known atom or a string.
*/

%!  request_fields(+Request:list, +Declared:list(pair), -Options:list) is det.
%
%   Declared has `Name-Type` pairs. A type is one of operations.pl, or
%   `required(Type)`. In a query string, a list is its items with commas between.

request_fields(Request, Declared, Options) :-
    ( memberchk(search(Search), Request) -> true ; Search = [] ),
    findall(Name-Value, member(Name=Value, Search), InQuery),
    body_fields(Request, InBody),
    append(InBody, InQuery, All),
    exclude(absent, All, Given),
    maplist(field(Declared), Given, Options),
    forall(( member(Name-required(_), Declared), \+ memberchk(Name-_, Given) ),
           in_field(Name, bad_input("~w is missing.", [Name]))).

absent(_-null).

body_fields(Request, Fields) :-
    read_body(Request, Raw),
    (   Raw \== ""
    ->  body_text(Raw, Text),
        text_json(Text, Body),
        ( is_dict(Body) -> true ; bad_input("The body must be a JSON object.", []) ),
        dict_pairs(Body, _, Fields)
    ;   Fields = []
    ).

body_text(Raw, Text) :-
    string_codes(Raw, Bytes),
    (   phrase(utf8_codes(Codes), Bytes),
        catch(string_codes(Text, Codes), error(_, _), fail)
    ->  true
    ;   bad_input("The body is not UTF-8.", [])
    ).

field(Declared, Name-Given, Option) :-
    (   memberchk(Name-Type, Declared)
    ->  in_field(Name, field_value(Type, Name, Given, Value)),
        Option =.. [Name, Value]
    ;   findall(Known, member(Known-_, Declared), Names),
        quoted(Name, Quoted),
        ( Names == [] -> Advice = "It has none." ; suggestion(Quoted, Names, Advice) ),
        bad_input("~w is not a field of this route. ~w", [Quoted, Advice])
    ).

field_value(required(Type), Name, Given, Value) :-
    !,
    field_value(Type, Name, Given, Value).
field_value(texts(Word), Name, Given, Values) :-
    !,
    field_value(list(text(Word)), Name, Given, Values).
field_value(list(Type), Name, Given, Values) :-
    !,
    (   is_list(Given)
    ->  Items = Given
    ;   field_value(text(_), Name, Given, Text),
        split_string(Text, ",", " ", Parts),
        exclude(==(""), Parts, Items)
    ),
    maplist(field_value(Type, Name), Items, Values).
field_value(Type, Name, Given, Value) :-
    (   atomic(Given), Given \== []
    ->  atom_string(Given, Text),
        typed_value(Name, Type, Text, Value)
    ;   bad_input("~w takes a single value.", [Name])
    ).
