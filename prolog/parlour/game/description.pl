:- module(game_description,
          [ described/4,                % +Name, +Comment, -Title, -Rules
            summary_line/2,             % +Rules, -Line
            filled_comment/4            % +Module, +Options, +Comment, -Text
          ]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/io/text', [listed/3]).
:- use_module(settings, [read_alternatives/2]).
:- use_module(usual_settings, [usual_settings/2]).

/** <module> What the opening comment of a game file tells its players

    % Sticks
    %
    % Take sticks in turn, and win with the last. There are {sticks} at the start.
*/

%!  described(+Name:text, +Comment:string, -Title:string, -Rules:string) is det.
%
%   A short first line is the title if a blank line follows it, and it is no sentence. Otherwise the
%   title is made from the game's Name.

described(Name, Comment, Title, Rules) :-
    (   once(sub_string(Comment, Length, 1, _, "\n")),
        Length =< 40,
        sub_string(Comment, Length, 2, After, "\n\n"),
        sub_string(Comment, 0, Length, _, First),
        split_string(First, "", ".:=-*", [First])
    ->  Title = First,
        sub_string(Comment, _, After, 0, Rules)
    ;   split_string(Name, "_", "", Words),
        atomic_list_concat(Words, ' ', Spaced),
        sub_string(Spaced, 0, 1, Left, Initial),
        sub_string(Spaced, 1, Left, 0, Rest),
        string_upper(Initial, Capital),
        string_concat(Capital, Rest, Title),
        Rules = Comment
    ).

%!  summary_line(+Rules:string, -Line:string) is det.
%
%   The first sentence that names no setting, and so holds without loading the game. It may be "".

summary_line(Rules, Line) :-
    normalize_space(string(Text), Rules),
    atomic_list_concat(Sentences, '. ', Text),
    (   member(Sentence, Sentences), Sentence \== '', \+ sub_atom(Sentence, _, _, _, '{')
    ->  ( string_concat(_, Sentence, Text) -> Stop = "" ; Stop = "." ),
        string_concat(Sentence, Stop, Line)
    ;   Line = ""
    ).

%!  filled_comment(+Module:atom, +Options:list, +Comment:string, -Text:string) is det.
%
%   Each `{name}` of a setting gives way to its value under Options, or to all its values in a
%   study. One whose value is not known stays as it is.

filled_comment(Module, Options, Comment, Text) :-
    usual_settings(Module, Usual),
    findall(Name-Words,
            (   member(Kind, [set, saved_set]),
                Option =.. [Kind, Given],
                member(Option, Options),
                read_alternatives(Given, Alternatives),
                member(Name-Items, Alternatives),
                maplist(item_words, Items, Each),
                listed(Each, or, Words)
            ;   member(Name-[Words], Usual)
            ),
            Values),
    foldl(fill, Values, Comment, Text).

item_words(one(Setting), Words) :-
    Setting =.. [_, Value|_],
    format(string(Words), "~w", [Value]).
item_words(range(From, To, _), Words) :-
    format(string(Words), "~d to ~d", [From, To]).

fill(Name-Value, Before, After) :-
    format(atom(Blank), "{~w}", [Name]),
    format(atom(Words), "~w", [Value]),
    atomic_list_concat(Parts, Blank, Before),
    atomic_list_concat(Parts, Words, Joined),
    atom_string(Joined, After).
