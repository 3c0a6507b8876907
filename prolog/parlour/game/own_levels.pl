:- module(game_own_levels,
          [ own_levels/3,               % +Start, +Options, -Levels
            own_level/4,                % +Module, +Options, +Typed, -Level
            written_levels/3,           % +Module, +Options, -Levels
            level_text/2,               % +Level, -Text
            must_be_built_in/2,         % +Module, ?Name
            level_answers/5,            % +Level, +Player, +Given, +Legal, -Outcome
            level_moves/3,              % +Level, +History, -Moves
            level_choice/3              % +Level, +History, -Move
          ]).
:- use_module(library(apply), [convlist/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(library(random), [random_member/2]).
:- use_module(library(solution_sequences), [distinct/2, limit/2]).
:- use_module('../core/io/text', [fold_case/2, trimmed/2]).
:- use_module('../solve/asking', [guarded/3, guarded/4, max_inferences/1]).
:- use_module('../solve/history', [advance/3, history_state/2, history_turn/2, open_moves/2]).
:- use_module('../solve/interface', [game_defines/2]).
:- use_module(interface, [node_fault/2, node_secrets/2]).
:- autoload(parlour('game/hidden/knowledge'), [known_views/3]).
:- use_module(notation, [state_text/2]).
:- use_module(purity, [is_helper/2, may_share_threads/2]).
:- use_module(rule_files, [level_head/2, must_not_clash/2, rule_modules/3]).
:- use_module(setup, [history_module/2, own_state/2]).

/** <module> The levels that users write as player/3

Such a level is Owner:Name, where Owner is the module of the game or of a rule file. A game file may
have a helper that happens to be called player/3. If anything else in the game calls it, it is
therefore asked only when someone types a name from one of its heads.
*/

max_answers(100 000).
max_listed(20).

% A player may search, so it gets longer than the rules do.
max_player_inferences(Limit) :-
    max_inferences(Usual),
    Limit is 5 * Usual.

% A rule file comes first, so it may replace a player of the game's.
owner(Module, Options, Owner, Kind) :-
    (   rule_modules(Module, Options, Owners),
        member(Owner, Owners),
        Kind = levels
    ;   game_defines(Module, player/3),
        predicate_property(Module:player(_, _, _), implementation_module(Owner)),
        ( is_helper(Module, Owner:player(_, _, _)) -> Kind = helper ; Kind = levels )
    ).

%!  own_levels(+Start, +Options:list, -Levels:list) is det.
%
%   Those that can be listed: the names in the heads, and for a head with variables the first names
%   that the player gives near the history Start, if to ask it leaves no trace.

own_levels(Start, Options, Levels) :-
    history_module(Start, Module),
    findall(Owner:Name,
            distinct(Name, ( owner(Module, Options, Owner, levels),
                             level_head(Owner, Name),
                             ( ground(Name) -> true ; given_name(Start, Owner:Name) )
                           )),
            Levels).

given_name(Start, Owner:Name) :-
    history_module(Start, Module),
    may_share_threads(Module, level(Owner:Name)),
    first_choice(Start, 100, State),
    max_listed(Most),
    Named = distinct(Name, Owner:player(Name, State, _)),
    guarded(player/3, findall(Name, limit(Most, Named), Names), answered),
    member(Name, Names),
    ground(Name).

first_choice(History, Plies, Given) :-
    history_turn(History, Player),
    (   Player \== chance
    ->  given(History, Player, Given)
    ;   succ(Left, Plies),
        open_moves(History, [Move|_]),
        catch(advance(History, Move, Later), game_fault(_, _, _), fail),
        first_choice(Later, Left, Given)
    ).

% What player/3 gets to go by.
given(History, Player, Given) :-
    history_state(History, Node),
    (   node_secrets(Node, views)
    ->  known_views(History, Player, Given)
    ;   own_state(History, Given)
    ).

%!  own_level(+Module:atom, +Options:list, +Typed:text, -Level) is semidet.
%
%   Typed is a name from a head, in any case, or a ground term that fits a head.

own_level(Module, Options, Typed, Level) :-
    trimmed(Typed, Text),
    findall(Kind-(Owner:Name), ( owner(Module, Options, Owner, Kind), level_head(Owner, Name) ),
            Heads),
    once(fitting(Heads, Text, Level)).

fitting(Heads, Text, Level) :-
    member(Spelling, [atom_string, fold_case]),
    call(Spelling, Text, Spelt),
    member(_-Level, Heads),
    ground(Level),
    level_text(Level, Own),
    call(Spelling, Own, Spelt).
fitting(Heads, Text, Owner:Name) :-
    typed_term(Text, Name),
    (   member(_-(Owner:Head), Heads), nonvar(Head), Head = Name
    ;   member(levels-(Owner:Head), Heads), var(Head)
    ).

typed_term(Text, Term) :-
    string_length(Text, Length),
    between(1, 200, Length),
    catch(term_string(Term, Text), error(syntax_error(_), _), fail),
    ground(Term).

%!  written_levels(+Module:atom, +Options:list, -Levels:list) is det.
%
%   Those in the heads, whose names may have variables in them.

written_levels(Module, Options, Levels) :-
    findall(Owner:Name,
            distinct(Name, ( owner(Module, Options, Owner, levels),
                             level_head(Owner, Name),
                             nonvar(Name)
                           )),
            Levels).

%!  level_text(+Level, -Text:atom) is det.
%
%   Its name as a person would type it.

level_text(_:Name, Text) :-
    ( atom(Name) -> Text = Name ; state_text(Name, String), atom_string(Text, String) ).

%!  must_be_built_in(+Module:atom, ?Name:atom) is det.
%
%   @error bad_input if the game file has a player with the Name of this built-in level, or of any.

must_be_built_in(Module, Name) :-
    forall(owner(Module, [], Owner, levels), must_not_clash(Owner, Name)).

%!  level_answers(+Level, +Player, +Given, +Legal:list, -Outcome) is det.
%
%   Outcome is moves(Moves), with one of Legal for each of the level's answers to Given, or
%   fault(Kind), which names the level. A level cannot tell from a joint turn's state whose choice
%   it is making, so it may answer Name=Move, which counts only for that Player.

level_answers(Level, Player, Given, Legal, Outcome) :-
    Level = Owner:Name,
    level_text(Level, Text),
    format(string(Who), "the player ~w", [Text]),
    max_answers(Most),
    TooMany is Most + 1,
    max_player_inferences(Limit),
    Ask = findall(Move, limit(TooMany, Owner:player(Name, Given, Move)), Answers),
    guarded(text(Who), Limit, Ask, Ending),
    (   Ending = loops(_) -> Outcome = fault(player_loops(Who, Limit))
    ;   Ending \== answered -> Outcome = fault(Ending)
    ;   length(Answers, TooMany) -> Outcome = fault(endless_answers(Who))
    ;   convlist(meant_move(Player, Legal), Answers, Moves),
        (   Moves == [] -> Outcome = fault(no_answer(Who))
        ;   member(Move, Moves), \+ is_legal(Move, Legal)
        ->  Outcome = fault(illegal_move(Who, Move, Legal))
        ;   Outcome = moves(Moves)
        )
    ).

meant_move(Player, Legal, Answer, Move) :-
    (   subsumes_term(_=_, Answer), \+ memberchk(_=_, Legal)
    ->  Answer = (Name=Move), Name == Player
    ;   Move = Answer
    ).

is_legal(Move, Legal) :-
    ground(Move),
    memberchk(Move, Legal).

%!  level_moves(+Level, +History, -Moves:list) is det.
%!  level_choice(+Level, +History, -Move) is det.
%
%   The open move for each of the level's answers, and one of those at random. Where several moves
%   have the same name, an answer means the first.
%
%   @throws game_fault(Kind, State, Moves), which names the level.

level_moves(Level, History, Moves) :-
    history_turn(History, Player),
    given(History, Player, Given),
    open_moves(History, Open),
    pairs_keys(Open, Legal),
    level_answers(Level, Player, Given, Legal, Outcome),
    (   Outcome = fault(Kind)
    ->  history_state(History, Node),
        node_fault(Node, Kind)
    ;   Outcome = moves(Names),
        maplist(named_move(Open), Names, Moves)
    ).

named_move(Open, Name, Name-Next) :-
    memberchk(Name-Next, Open).

level_choice(Level, History, Move) :-
    level_moves(Level, History, Moves),
    random_member(Move, Moves).
