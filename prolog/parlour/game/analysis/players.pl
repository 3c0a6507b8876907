:- module(game_players,
          [ has_own_levels/2,           % +Module, +Options
            playable_levels/3,          % +History, +Options, -Names
            level_patterns/3,           % +History, +Options, -Patterns
            strongest_level/3,          % +History, +Options, -Name
            ready_level/4,              % +History, +Options, +Name, -Level
            seats/4,                    % +History, +Options, +Default, -Seats
            seats_dict/2,               % +Seats, -Dict
            seat_sides/3,               % +History, +Seats, -Sides
            all_perfect/1,              % +Seats
            search_seat/1,              % +Who
            seat_options/4              % +History, +Options, +Seats, -Safe
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, last/2, list_to_set/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../../analysis/best', [known_name/4]).
:- use_module('../../analysis/values', [name_key/2]).
:- use_module('../../core/errors', [bad_input/2, in_field/2, readable/1]).
:- use_module('../../core/io/text', [listed/3, quoted/2, text_integer/2]).
:- use_module('../../solve/history', [history_start/2]).
:- use_module('../../solve/interface', [game_defines/2, player_side/3]).
:- autoload(parlour('game/hidden/choices'), [equilibrium_level/3]).
:- autoload(parlour('game/hidden/solving'), [has_quick_equilibrium/2]).
:- use_module('../notation', [outer_words/3, state_text/2]).
:- autoload(parlour('game/own_levels'),
            [level_text/2, must_be_built_in/2, own_level/4, own_levels/3, written_levels/3]).
:- use_module('../purity', [may_share_threads/2, rules_purity/3]).
:- use_module('../setup', [has_secrets/1, history_module/2]).
:- use_module(solving, [roster/4, solution/3, solution_within/4]).

/** <module> The computer's levels in a game file, and who sits where

Who sits in a seat is an atom, spelt as a saved game has it: `human`, a built-in level, a search
with its strength, such as 'mcts:1000', or a level of the user's own, such as 'hold(20)'.
*/

% Weakest first.
built_in([random, mcts, alphabeta, perfect]).

strength(mcts, playouts, 4 000 000 000).
strength(alphabeta, depth, 64).

%!  has_own_levels(+Module:atom, +Options:list) is semidet.
%
%   Fails where there can be none, so that own_levels.pl need not be loaded.

has_own_levels(Module, Options) :-
    ( option(rules(_), Options) -> true ; game_defines(Module, player/3) ).

%!  playable_levels(+History, +Options:list, -Names:list(atom)) is det.
%!  strongest_level(+History, +Options:list, -Name:atom) is det.
%
%   The levels that can move from here without a wait, with the user's own after `random`; and the
%   last of them.

playable_levels(History, Options, [random|Levels]) :-
    built_in([random|Names]),
    include(playable(History, Options), Names, Stronger),
    history_module(History, Module),
    (   has_own_levels(Module, Options)
    ->  history_start(History, Opening),
        own_levels(Opening, Options, Own),
        maplist(level_text, Own, Texts),
        append(Texts, Stronger, Repeated),
        list_to_set([random|Repeated], [random|Levels])
    ;   Levels = Stronger
    ).

playable(History, Options, Level) :-
    (   has_secrets(History), Level \== random
    ->  Level == perfect,
        has_quick_equilibrium(History, Options)
    ;   Level == alphabeta
    ->  history_module(History, Module),
        game_defines(Module, evaluate/3)
    ;   Level == perfect
    ->  solution_within(quick, History, Options, _)
    ;   true
    ).

strongest_level(History, Options, Level) :-
    built_in(Names),
    include(playable(History, Options), Names, Levels),
    last(Levels, Level).

%!  level_patterns(+History, +Options:list, -Patterns:list(atom)) is det.
%
%   The names of the user's own levels that have a blank to fill in, as in hold(_).

level_patterns(History, Options, Patterns) :-
    history_module(History, Module),
    own_names(Module, Options, Names),
    findall(Text, ( member(Name, Names), \+ ground(Name), level_text(Name, Text) ), Patterns).

own_names(Module, Options, Names) :-
    ( has_own_levels(Module, Options) -> written_levels(Module, Options, Names) ; Names = [] ).

%!  ready_level(+History, +Options:list, +Name, -Level) is det.
%
%   Name is a text or a term. Level is as analysis/best.pl takes it. This solves the game for the
%   perfect level, if need be.
%
%   @error bad_input if there is no such level, or the game lacks what it needs.

ready_level(History, Options, Given, level(Who, Method)) :-
    history_module(History, Module),
    seat_text(Given, Typed),
    known_level(Module, Options, [], Typed, Who, Kind),
    (   Kind = own(Level)
    ->  Method = own(game_own_levels:level_choice(Level))
    ;   Kind == perfect, has_secrets(History)
    ->  forall(( option(effort(quick), Options), option(seats(_), Options),
                 \+ has_quick_equilibrium(History, Options)
               ),
               in_field(players, bad_input("The perfect level needs the solution, and this game \c
                                            is not solved.", []))),
        equilibrium_level(History, Options, Method)
    ;   Kind == perfect
    ->  (   solution_within(quick, History, Options, Graph)
        ->  true
        ;   solution(History, Options, Graph)
        ),
        Method = perfect(graph(Graph))
    ;   ( Kind = limited(Search, _) -> true ; Search = Kind ),
        playable(History, Options, Search)
    ->  Method = Kind
    ;   has_secrets(History)
    ->  bad_input("The level ~w would have to look at what its player cannot see, so this game \c
                   does not offer it. Use perfect, random or a player of your own.", [Who])
    ;   bad_input("The level alphabeta needs evaluate(State, Player, Score) in the game file. The \c
                   level mcts does not.", [])
    ).

% Kind is a built-in level or one of the Others, limited(Search, Limits), or own(Level).
known_level(Module, Options, Others, Typed, Who, Kind) :-
    built_in(Levels),
    append(Others, Levels, Names),
    (   built_in_level(Typed, Names, Name, Who, Kind)
    ->  forall(game_defines(Module, player/3), must_be_built_in(Module, Name))
    ;   typed_own(Module, Options, Typed, Level)
    ->  level_text(Level, Who),
        Kind = own(Level)
    ;   own_names(Module, Options, Own),
        maplist(level_text, Own, Texts),
        append(Names, Texts, All),
        ( Others == [] -> What = "a level" ; What = "human or a level" ),
        known_name(Typed, All, What, Pattern),
        bad_input("~w has a blank in it. Write a value in place of each variable.", [Pattern])
    ).

typed_own(Module, Options, Typed, Level) :-
    has_own_levels(Module, Options),
    own_level(Module, Options, Typed, Level).

built_in_level(Typed, Names, Name, Who, Kind) :-
    split_string(Typed, ":", " ", [Word|Rest]),
    readable(known_name(Word, Names, "", Name)),
    (   Rest == []
    ->  Who-Kind = Name-Name
    ;   strength(Name, Unit, Most)
    ->  (   Rest = [Digits], text_integer(Digits, Count), between(1, Most, Count)
        ->  Limit =.. [Unit, Count],
            Kind = limited(Name, [Limit]),
            atomic_list_concat([Name, Count], :, Who)
        ;   quoted(Typed, Quoted),
            bad_input("~w must give the ~w after the colon, from 1 to ~D.", [Quoted, Unit, Most])
        )
    ;   bad_input("~w has no strength to set. Only the searches do, as in mcts:1000 and \c
                   alphabeta:4.", [Name])
    ).

%!  seats_dict(+Seats:list(pair), -Dict:dict) is det.

seats_dict(Seats, Dict) :-
    findall(Key-Text, ( member(Player-Who, Seats), name_key(Player, Key), atom_string(Who, Text) ),
            Pairs),
    dict_pairs(Dict, _, Pairs).

%!  seat_sides(+History, +Seats:list(pair), -Sides:list) is det.
%!  all_perfect(+Seats:list(pair)) is semidet.
%
%   Each side is listed once, in the order of its first seat.

seat_sides(History, Seats, Sides) :-
    history_module(History, Module),
    findall(Side, ( member(Player-_, Seats), player_side(Module, Player, Side) ), Repeated),
    list_to_set(Repeated, Sides).

all_perfect(Seats) :-
    forall(member(_-Who, Seats), Who == perfect).

%!  search_seat(+Who:atom) is semidet.
%
%   Who is mcts or alphabeta, of any strength.

search_seat(Who) :-
    atomic_list_concat([Name|_], :, Who),
    strength(Name, _, _).

%!  seat_options(+History, +Options:list, +Seats:list(pair), -Safe:list) is det.
%
%   Safe is Options, with one thread unless several may play games between these Seats.

seat_options(History, Options, Seats, Safe) :-
    history_module(History, Module),
    (   rules_purity(Module, search, pure(_)),
        forall(( member(_-Who, Seats),
                 known_level(Module, Options, [human], Who, _, Kind),
                 Kind = own(Level)
               ),
               may_share_threads(Module, level(Level)))
    ->  Safe = Options
    ;   Safe = [threads(1)|Options]
    ).

%!  seats(+History, +Options:list, +Default:list(atom), -Seats:list(pair)) is det.
%
%   Player-Who for each player, from players(Given): a list, or text with commas, of `human` and
%   levels in the order of the first moves, or of `Name=Who`, where a team's name seats all its
%   members. Those who are left get the Default of their place, or else its last; there `strongest`
%   stands for that level. Where Default seats no person, one level alone plays every seat. Each
%   newcomer(Name) of Options is a player too.

seats(History, Options, Default, Seats) :-
    roster(History, Options, Known, _),
    findall(Name, member(newcomer(Name), Options), Newcomers),
    append(Known, Newcomers, Everyone),
    list_to_set(Everyone, Players),
    findall(Player-_, member(Player, Players), Seats),
    history_module(History, Module),
    ( option(players(Given), Options) -> seat_words(Module, Options, Given, Words) ; Words = [] ),
    foldl(take_seat(Module, Options, Seats), Words, Seats, _),
    (   Words = [[_]], \+ memberchk(human, Default)
    ->  Seats = [_-Only|_],
        maplist(seat_holder(Only), Seats)
    ;   foldl(default_seat(History, Options), Seats, Default, _)
    ).

seat_holder(Who, _-Who).

% Each word is [Who] or [Name, Who]. Both may have spaces in them, and a level commas.
seat_words(Module, Options, Given, Words) :-
    (   is_list(Given)
    ->  maplist(seat_word, Given, Words)
    ;   outer_words(Given, `,`, Parts),
        findall(Word,
                ( member(Part, Parts),
                  seat_word(Part, Whole),
                  (   Whole = [Text], \+ typed_own(Module, Options, Text, _)
                  ->  outer_words(Text, ` `, Some), member(Who, Some), Word = [Who]
                  ;   Word = Whole
                  )
                ),
                Words)
    ).

seat_word(Item, Word) :-
    (   Item = (Name=Who)
    ->  maplist(seat_text, [Name, Who], Word)
    ;   seat_text(Item, Text),
        ( outer_words(Text, `=`, [Name, Who]) -> Word = [Name, Who] ; Word = [Text] )
    ).

seat_text(Item, Text) :-
    ( atomic(Item) -> atom_string(Item, Text) ; state_text(Item, Text) ).

take_seat(Module, Options, Seats, Word, Free, Left) :-
    (   Word = [Name, Typed]
    ->  named_seats(Module, Seats, Name, Taken),
        Left = Free
    ;   Word = [Typed],
        append(_, [Player-Seat|Left], Free),
        var(Seat)
    ->  Taken = [Player-Seat]
    ;   Seats == []
    ->  bad_input("Only chance moves in this game, so there is no seat for a level.", [])
    ;   pairs_keys(Seats, Players),
        listed(Players, and, Listed),
        bad_input("There are more levels than players, who are ~w.", [Listed])
    ),
    known_level(Module, Options, [human], Typed, Who, _),
    ( maplist(seat_holder(Who), Taken) -> true ; bad_input("~w is given two seats.", [Name]) ).

named_seats(Module, Seats, Typed, Taken) :-
    pairs_keys(Seats, Players),
    maplist(player_side(Module), Players, Sides),
    append(Players, Sides, Repeated),
    list_to_set(Repeated, Names),
    known_name(Typed, Names, "a player of this game", Name),
    (   memberchk(Name-Seat, Seats)
    ->  Taken = [Name-Seat]
    ;   include(plays_for(Module, Name), Seats, Taken)
    ).

plays_for(Module, Team, Player-_) :-
    player_side(Module, Player, Side),
    Side == Team.

default_seat(History, Options, _-Who, [Usual|Others], Left) :-
    ( Others == [] -> Left = [Usual] ; Left = Others ),
    (   nonvar(Who) -> true
    ;   Usual == strongest -> strongest_level(History, Options, Who)
    ;   Who = Usual
    ).
