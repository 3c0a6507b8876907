:- module(parlour_examples,
          [ example/3,                  % ?Kind, ?Name, -File
            file_or_example/3           % +Kind, +Given, -File
          ]).
:- use_module(library(lists), [member/2]).
:- use_module('../errors', [bad_input/2]).
:- use_module('../runtime/home', [prolog_folder/1]).
:- use_module(text, [listed/3]).

/** <module> The example files, by name

The folder `examples` stands beside `prolog`, however Parlour is installed.
*/

% place(Kind, Folder, Extension, End of the name)
place(game, games, pl, '').
place(rules, Folder, pl, '') :-
    member(Folder, [mastermind, period5, tempo]).
place(rules, '.', pl, '_bot').
place(cost, '.', pl, '_cost').
place(words, mastermind, txt, '').

%!  example(?Kind:oneof([game,rules,cost,words]), ?Name:atom, -File:atom) is nondet.

example(Kind, Name, File) :-
    prolog_folder(Sources),
    place(Kind, Place, Extension, End),
    atom_concat('../examples/', Place, Relative),
    absolute_file_name(Relative, Folder, [relative_to(Sources)]),
    exists_directory(Folder),
    directory_files(Folder, Unsorted),
    sort(Unsorted, Entries),
    member(Entry, Entries),
    file_name_extension(Stem, Extension, Entry),
    atom_concat(_, End, Stem),
    Name = Stem,
    atomic_list_concat([Folder, Entry], /, File).

%!  file_or_example(+Kind:atom, +Given:text, -File:text) is det.
%
%   A bare name, such as `pig`, means the example if no file has it. Anything else is File itself.
%
%   @error bad_input, with the names of the examples, if there is neither.

file_or_example(Kind, Given, File) :-
    atom_string(Name, Given),
    (   ( \+ bare(Name) ; access_file(Name, exist), \+ exists_directory(Name) )
    ->  File = Given
    ;   once(place(Kind, _, Extension, _)),
        file_name_extension(Name, Extension, Own),
        exists_file(Own),
        \+ ( example(Kind, Name, Example), same_file(Own, Example) )
    ->  % Whoever has edited a copy of an example must not get the original in silence.
        bad_input("there is no file called ~w. Did you mean ~w?", [Name, Own])
    ;   example(Kind, Name, Example)
    ->  File = Example
    ;   exists_directory(Name)
    ->  File = Given
    ;   findall(Known, example(Kind, Known, _), Names),
        listed(Names, or, Listed),
        bad_input("there is no file called ~w, and no such example. Name a file, or ~w.",
                  [Name, Listed])
    ).

bare(Name) :-
    atom_chars(Name, [First|Others]),
    forall(member(Char, [First|Others]), char_type(Char, csym)).
