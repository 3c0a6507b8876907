:- module(game_setup,
          [ with_game/4,                % +Source, +Options, -History, :Goal
            options_settings/3,         % +Module, +Options, -Settings
            play_moves/3,               % +Given, +History0, -History
            history_module/2,           % +History, -Module
            has_secrets/1,              % +History
            own_state/2,                % +History, -State
            history_choices/2           % +History, -Choices
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/runtime/settings', [with_settings/2]).
:- use_module('../core/io/text', [listed/3, nearest/3, quoted/2]).
:- use_module('../solve/history', [advance/3, history_plies/2, history_state/2, new_history/3]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module(faults, [explaining/2]).
:- use_module(file, [game_module/2]).
:- use_module(interface, [node_module/2, node_secrets/2, node_state/2, start_node/3]).
:- use_module(notation, [matching_move/3, move_words/2]).
:- use_module(prelude, []).
:- use_module(purity, [mentions/2]).
:- use_module(settings, [read_settings/2]).
:- autoload(parlour('game/rule_files'), [rule_modules/3]).
:- use_module(views, [node_choices/2]).

/** <module> From a game file and the options of a call to the game so far
*/

:- meta_predicate with_game(+, +, -, 0).

%!  with_game(+Source, +Options:list, -History, :Goal) is semidet.
%
%   Calls Goal once, under the settings of Options, with History the game after their moves.
%
%   @error bad_input for a fault in the rules, wherever it is met.

with_game(Source, Options, History, Goal) :-
    must_be(list, Options),
    game_module(Source, Module),
    ( option(rules(_), Options) -> rule_modules(Module, Options, _) ; true ),
    options_settings(Module, Options, Settings),
    option(moves(Moves), Options, []),
    with_settings(Options,
                  explaining(Module,
                             ( start_node(Module, Settings, Start),
                               new_history(game_interface, Start, Opening),
                               play_moves(Moves, Opening, History),
                               Goal
                             ))).

%!  options_settings(+Module:atom, +Options:list, -Settings:list) is det.
%
%   From each set(Given), and each saved_set(Given) of a saved game, which must open as it was.
%
%   @error bad_input for a setting that is given twice or that the game does not mention, and so
%   would ignore.

options_settings(Module, Options, Settings) :-
    maplist(settings(Options), [set, saved_set], [New, Saved]),
    must_be_given_once(New),
    append(New, Saved, Settings),
    (   Settings == []
    ->  true
    ;   game_defines(Module, start/2)
    ->  findall(Name, mentions([Module:start(_, _)], Name), Names),
        maplist(must_be_setting(Names), Settings)
    ;   bad_input("this game takes no settings. For that, it needs start(Settings, State).", [])
    ).

settings(Options, Kind, Settings) :-
    Option =.. [Kind, Given],
    findall(Some, ( member(Option, Options), read_settings(Given, Some) ), Lists),
    append(Lists, Settings).

must_be_given_once(Settings) :-
    (   append(_, [One|Later], Settings),
        member(Other, Later),
        functor(One, Name, _),
        functor(Other, Name, _)
    ->  quoted(Name, Quoted),
        bad_input("the setting ~w is given twice, and only one would count. Give it once; for \c
                   several values, write a list in brackets.", [Quoted])
    ;   true
    ).

must_be_setting(Names, Setting) :-
    functor(Setting, Name, _),
    quoted(Name, Quoted),
    (   memberchk(Name, Names)
    ->  true
    ;   nearest(Name, Names, Near)
    ->  bad_input("this game has no setting ~w. Did you mean ~w?", [Quoted, Near])
    ;   bad_input("this game has no setting ~w: start/2 does not mention it.", [Quoted])
    ).

%!  play_moves(+Given, +History0, -History) is det.
%
%   Given is a list of moves, as texts or terms, or one text that holds them all.

play_moves(Given, History0, History) :-
    must_be(ground, Given),
    (   is_list(Given)
    ->  foldl(play_move, Given, History0, History)
    ;   must_be(text, Given),
        move_words(Given, Words),
        (   Words = [List], string_concat("[", Rest, List), string_concat(Inner, "]", Rest),
            \+ next_move(Words, History0, _, _)
        ->  play_moves(Inner, History0, History)
        ;   play_words(Words, History0, History)
        )
    ).

play_move(Given, History0, History) :-
    history_choices(History0, Choices),
    (   (   findall(Given-Next, member(choice(_, _, Given-Next), Choices), [Move])
        ;   atomic(Given), matching_move(Choices, Given, Move)
        )
    ->  advance(History0, Move, History)
    ;   is_joint(Given, History0)
    ->  play_moves(Given, History0, History)
    ;   illegal(Given, History0)
    ).

play_words([], History, History).
play_words([Word|Words], History0, History) :-
    (   next_move([Word|Words], History0, Move, Rest)
    ->  advance(History0, Move, Later),
        play_words(Rest, Later, History)
    ;   is_joint(Word, History0)
    ->  play_moves(Word, History0, Later),
        play_words(Words, Later, History)
    ;   illegal(Word, History0)
    ).

% The choices of a joint turn may be given one by one, or as move/3 gets them.
is_joint(Given, History) :-
    has_secrets(History),
    (   is_list(Given)
    ->  true
    ;   atomic(Given), move_words(Given, [Word]),
        string_concat("[", Rest, Word), string_concat(_, "]", Rest)
    ).

% A move's text may have spaces in it. The longest that is spelt exactly comes before the shortest
% that is spelt loosely.
next_move(Words, History, Move, Rest) :-
    history_choices(History, Choices),
    (   between(-8, -1, Negative), Count is -Negative, Way = exact
    ;   between(1, 8, Count), Way = loose
    ),
    length(First, Count),
    append(First, Rest, Words),
    atomic_list_concat(First, ' ', Joined),
    (   Way == exact
    ->  atom_string(Joined, Text), memberchk(choice(Text, _, Move), Choices)
    ;   matching_move(Choices, Joined, Move)
    ),
    !.

illegal(Given, History) :-
    history_plies(History, Played),
    Ply is Played + 1,
    quoted(Given, Quoted),
    history_choices(History, Choices),
    maplist(arg(1), Choices, Texts),
    length(Few, 20),
    ( append(Few, [_|_], Texts) -> append(Few, [others], Shown) ; Shown = Texts ),
    listed(Shown, and, Listed),
    (   Texts == []
    ->  bad_input("At ply ~d, ~w comes after the end of the game.", [Ply, Quoted])
    ;   bad_input("At ply ~d, ~w is not one of the legal moves: ~w.", [Ply, Quoted, Listed])
    ).

%!  history_module(+History, -Module:atom) is det.
%!  own_state(+History, -State) is det.
%!  history_choices(+History, -Choices:list) is det.
%
%   The game file's module, the state as its rules know it, and that state's node_choices/2.

history_module(History, Module) :-
    history_state(History, Node),
    node_module(Node, Module).

own_state(History, State) :-
    history_state(History, Node),
    node_state(Node, State).

history_choices(History, Choices) :-
    history_state(History, Node),
    node_choices(Node, Choices).

%!  has_secrets(+History) is semidet.
%
%   The game has hidden information or joint turns, so the questions of hidden/ serve it.

has_secrets(History) :-
    history_state(History, Node),
    node_secrets(Node, _).
