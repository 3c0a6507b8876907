:- module(tempo_checked,
          [ usual_game/1,               % -Game
            usual_cell/2,               % +River, -Cell
            usual_policy/1,             % -Name
            policy_names/1,             % -Names
            sides/2,                    % +Game, -Sides
            stays/3,                    % +River, +Boat, +Cell
            stops/3,                    % +Until, +Position, -Result
            shares/3,                   % +Position, -Free, -Caught
            moves/4,                    % +Game, +Position, +Face, -Moves
            chooser/2,                  % +Moves, ?Chooser
            effects/4,                  % +Game, +Position, +Face, -Effects
            book/1,                     % -Book
            stops/4,                    % +Book, +Until, +Position, -Result
            moves/5,                    % +Book, +Game, +Position, +Face, -Moves
            move_weights/6              % +Book, +Game, +Position, +Policy, +Moves, -Weights
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, nth1/3, same_length/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3]).
:- use_module('../core/errors', [bad_input/2, error_text/2, interruption/1]).
:- use_module('../core/runtime/guard', [within_limit/3]).
:- use_module(limits, [limit/2]).
:- use_module(rules,
              [ box/1, census/4, default_policy/1, die/2, face_effect/4, policy/1, policy_weights/4,
                result/3, roll/5, start_cell/2, swimming/3
              ]).
:- use_module(shortcuts, [book_edited/0]).

/** <module> The rule book's answers, checked

Anyone may edit rules.pl. An answer that Parlour can make no sense of is refused here, with the case
and the reason. Where one answer is expected, the first counts.
*/

:- set_prolog_flag(optimise, true).

:- meta_predicate
    answer(0, 0, +),
    asking(+, 0).

answer(Rule, Check, Expected) :-
    (   asking(Rule, Rule)
    ->  ( call(Check) -> true ; refuse(Rule, "~w", [Expected]) )
    ;   refuse(Rule, "it fails", [])
    ).

asking(Rule, Goal) :-
    limit(inferences, Most),
    catch(within_limit(Goal, Most, Ending), Error, threw(Rule, Error)),
    (   Ending == endless
    ->  refuse(Rule, "it does not end within ~D steps. Does it loop?", [Most])
    ;   true
    ).

% Compiled rules need no guard, since they leave an error or a loop to Prolog.
:- multifile parlour_builtins:game_expansion/3.

parlour_builtins:game_expansion(tempo_checked, asking(_, Goal), once(Goal)).
parlour_builtins:game_expansion(tempo_checked, refuse(_, _, _), give_up).

threw(Rule, Error) :-
    (   ( interruption(Error) ; Error = error(bad_input(_), _) )
    ->  throw(Error)
    ;   error_text(Error, Text),
        refuse(Rule, "it throws an error: ~w", [Text])
    ).

refuse(Rule, Format, Arguments) :-
    format(string(Reason), Format, Arguments),
    strip_module(Rule, _, Plain),
    copy_term(Plain, Case),
    numbervars(Case, 0, _, [singletons(true)]),
    bad_input("Tempo's rule book, in the case ~W: ~w",
              [Case, [quoted(true), numbervars(true), spacing(next_argument)], Reason]).

%!  usual_game(-Game:compound) is det.
%!  usual_cell(+River:positive_integer, -Cell:integer) is det.
%!  usual_policy(-Name:atom) is det.

usual_game(Game) :-
    answer(box(Box), ( Box = game(R, F, A), maplist(integer, [R, F, A]) ),
           "a game is game(River, Fish, Anglers), three whole numbers"),
    Game = Box.

usual_cell(River, Cell) :-
    answer(start_cell(River, Cell), integer(Cell), "a cell is a whole number").

usual_policy(Name) :-
    policy_names(Names),
    answer(default_policy(Name), ( atom(Name), memberchk(Name, Names) ), "there is no such policy").

%!  policy_names(-Names:list(atom)) is det.
%
%   Those of the rules, then `optimal`.

policy_names(Names) :-
    asking(policy(_), findall(Name, policy(Name), Found)),
    (   member(Name, Found), ( \+ atom(Name) ; Name == optimal )
    ->  refuse(policy(Name), "a policy's name is an atom other than optimal", [])
    ;   list_to_set(Found, Distinct),
        append(Distinct, [optimal], Names)
    ).

%!  sides(+Game:compound, -Sides:list) is det.

sides(Game, Sides) :-
    limit(sides, Most),
    format(string(Expected), "a die is a list of 1 to ~d sides", [Most]),
    answer(die(Game, Sides),
           ( is_list(Sides), ground(Sides), length(Sides, Count), between(1, Most, Count) ),
           Expected).

%!  stays(+River:positive_integer, +Boat:integer, +Cell:integer) is semidet.
%
%   A fish that lands on Cell swims there.

stays(River, Boat, Cell) :-
    Rule = tempo_rules:lands(River, Boat, Cell, Place),
    asking(Rule, Rule),
    Place == Cell.

%!  stops(+Until:oneof([end,decided]), +Position:compound, -Result:atom) is semidet.
%
%   As result/3. A game that has ended is decided too, whatever the rule book says of that.

stops(Until, Position, Result) :-
    member(When, [end, decided]),
    ( When == end -> true ; Until == decided ),
    Rule = result(When, Position, Found),
    asking(Rule, Rule),
    !,
    (   atom(Found), memberchk(Found, [boat, fish, tie])
    ->  Result = Found
    ;   refuse(Rule, "the result must be boat, fish or tie", [])
    ).

%!  shares(+Position:compound, -Free:number, -Caught:number) is det.

shares(Position, Free, Caught) :-
    answer(census(Position, _, Free, Caught), ( number(Free), number(Caught) ),
           "the free and the caught fish are counted by numbers").

%!  moves(+Game:compound, +Position:compound, +Face, -Moves:list(pair)) is det.
%
%   Chosen-Next for each different answer of roll/5. If there are several, each is another choice.

moves(Game, Position, Face, Moves) :-
    Rule = roll(Game, Position, Face, Chosen, Next),
    asking(Rule, findall(Chosen-Next, Rule, Found)),
    (   member(Chosen-Next, Found), \+ is_position(Game, Next)
    ->  limit(off_river, Far),
        refuse(Rule, "a position is position(Boat, Places), with a whole number for the boat and \c
                      a whole number or an atom for each fish, and none more than ~d cells off \c
                      the river", [Far])
    ;   Found = [_]
    ->  Moves = Found
    ;   Found == []
    ->  refuse(Rule, "it fails, though the game is not over", [])
    ;   list_to_set(Found, Answers),
        pairs_keys(Answers, Choices),
        (   Answers = [_, _|_], bad_choices(Position, Answers, Choices, Reason)
        ->  refuse(Rule, "its answers choose ~q, but ~w", [Choices, Reason])
        ;   chooser(Answers, policy)
        ->  Moves = Answers
        ;   first_ways(Answers, [], Moves)
        )
    ).

% Choices that come to the same are offered once.
first_ways([], _, []).
first_ways([Chosen-Next|Answers], Seen, Moves) :-
    ( memberchk(Next, Seen) -> Moves = Later ; Moves = [Chosen-Next|Later] ),
    first_ways(Answers, [Next|Seen], Later).

is_position(game(River, Fish, _), position(Boat, Places)) :-
    limit(off_river, Far),
    Low is -Far,
    High is River + Far,
    integer(Boat),
    is_list(Places),
    length(Places, Fish),
    are_places([Boat|Places], Low, High).

are_places([], _, _).
are_places([Place|Places], Low, High) :-
    ( integer(Place) -> Place >= Low, Place =< High ; atom(Place) ),
    are_places(Places, Low, High).

bad_choices(_, _, Choices, "a choice cannot have variables") :-
    \+ ground(Choices).
bad_choices(_, _, Choices, "each must lead to one position. For chance, add sides to the die") :-
    sort(Choices, Distinct),
    \+ same_length(Choices, Distinct).
bad_choices(position(_, Places), Moves, Choices, "only a fish that swims can be chosen") :-
    chooser(Moves, policy),
    member(Fish, Choices),
    \+ ( Fish > 0, nth1(Fish, Places, Cell), integer(Cell) ).
bad_choices(_, Moves, Choices, "one roll cannot leave a choice to both sides") :-
    memberchk(boat(_), Choices),
    \+ chooser(Moves, boat).

%!  chooser(+Moves:list(pair), ?Chooser:oneof([policy,boat,fish])) is semidet.
%
%   A policy knows only how to choose one fish. Any other choice is made as well as it can be, by
%   the boat or by the fish.

chooser(Moves, Chooser) :-
    (   \+ ( member(Fish-_, Moves), \+ integer(Fish) )
    ->  Chooser = policy
    ;   \+ ( member(Chosen-_, Moves), Chosen \= boat(_), Chosen \== none )
    ->  Chooser = boat
    ;   Chooser = fish
    ).

%!  effects(+Game:compound, +Position:compound, +Face, -Effects:list) is det.

effects(Game, Position, Face, Effects) :-
    Rule = face_effect(Game, Position, Face, Effect),
    asking(Rule, findall(Effect, Rule, Effects)).

%!  book(-Book:oneof([usual,edited])) is det.
%!  stops(+Book:atom, +Until:oneof([end,decided]), +Position:compound, -Result:atom) is semidet.
%!  moves(+Book:atom, +Game:compound, +Position:compound, +Face, -Moves:list(pair)) is det.
%
%   For those who ask of every state. Checking an answer takes as long as finding it, and the usual
%   rule book needs no checks.

book(Book) :-
    ( book_edited -> Book = edited ; Book = usual ).

stops(usual, Until, Position, Result) :-
    result(Until, Position, Result),
    !.
stops(edited, Until, Position, Result) :-
    stops(Until, Position, Result).

moves(usual, Game, Position, Face, Moves) :-
    findall(Chosen-Next, roll(Game, Position, Face, Chosen, Next), Moves).
moves(edited, Game, Position, Face, Moves) :-
    moves(Game, Position, Face, Moves).

%!  move_weights(+Book:atom, +Game:compound, +Position:compound, +Policy:atom, +Moves:list(pair),
%!               -Weights:list(nonneg)) is det.
%
%   How often Policy takes each of Moves, which need not be those of all the swimming fish.

move_weights(usual, Game, Position, Policy, _, Weights) :-
    policy_weights(Game, Position, Policy, Weights),
    !.
move_weights(edited, Game, Position, Policy, Moves, Weights) :-
    Rule = policy_weights(Game, Position, Policy, All),
    asking(Rule, findall(Fish, swimming(Position, Fish, _), Swimming)),
    answer(Rule, ( is_list(All), maplist(is_weight, All), same_length(All, Swimming) ),
           "each swimming fish must get a whole number, 0 or more"),
    pairs_keys_values(Weighted, Swimming, All),
    maplist(move_weight(Weighted), Moves, Weights),
    (   member(Weight, Weights), Weight > 0
    ->  true
    ;   pairs_keys(Moves, Allowed),
        refuse(Rule, "the policy picks none of the fish ~w, which roll/5 lets one choose",
               [Allowed])
    ).

is_weight(Weight) :-
    integer(Weight),
    Weight >= 0.

move_weight(Weighted, Fish-_, Weight) :-
    ( memberchk(Fish-Given, Weighted) -> Weight = Given ; Weight = 0 ).
