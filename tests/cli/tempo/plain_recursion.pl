% The odds by rules.pl alone: a recursion over the coloured positions, in rationals, that assumes no
% symmetry and shares no code with the solvers. And the same figures from the library.
:- module(plain_recursion, [plain_figures/2, library_figures/2]).

% The test has consulted an edited copy of the program before this file.
:- if(\+ current_module(parlour_tempo)).
:- use_module('../../../prolog/parlour/tempo', []).
:- endif.

:- table value/5.

% value(Game, Policy, Until, Position, [Boat, Fish, Tie, Rolls])
value(Game, Policy, Until, Position, Value) :-
    (   ( tempo_rules:result(end, Position, Result) ; tempo_rules:result(Until, Position, Result) )
    ->  memberchk(Result-Value, [boat-[1, 0, 0, 0], fish-[0, 1, 0, 0], tie-[0, 0, 1, 0]])
    ;   once(tempo_rules:die(Game, Sides)),
        findall(Later,
                ( member(Face, Sides), after_roll(Game, Policy, Until, Position, Face, Later) ),
                Moving),
        length(Sides, Count),
        findall(1-Later, member(Later, Moving), Equally),
        mean(Equally, [Boat, Fish, Tie, Then]),
        length(Moving, Moves),
        Rolls is Then + Count rdiv Moves,
        Value = [Boat, Fish, Tie, Rolls]
    ).

% Fails if the roll changes nothing.
after_roll(Game, Policy, Until, Position, Face, Value) :-
    setof(Fish-Next, tempo_rules:roll(Game, Position, Face, Fish, Next), Moves),
    Moves \= [_-Position],
    findall(Fish-Later, ( member(Fish-Next, Moves), value(Game, Policy, Until, Next, Later) ), All),
    (   All = [_-Value]
    ->  true
    ;   Policy == optimal
    ->  aggregate_all(max(Wins, Later), ( member(_-Later, All), Later = [_, Wins|_] ),
                      max(_, Value))
    ;   once(tempo_rules:policy_weights(Game, Position, Policy, Weights)),
        findall(Fish, tempo_rules:swimming(Position, Fish, _), Swimming),
        pairs_keys_values(Turns, Swimming, Weights),
        findall(Weight-Later, ( member(Fish-Weight, Turns), member(Fish-Later, All) ), Weighted),
        mean(Weighted, Value)
    ).

mean(Weighted, Mean) :-
    aggregate_all(sum(Weight), member(Weight-_, Weighted), Total),
    findall(Part,
            ( between(1, 4, Place),
              aggregate_all(sum(Weight * Number rdiv Total),
                            ( member(Weight-Value, Weighted), nth1(Place, Value, Number) ), Part)
            ),
            Mean).

% Small, so that every edit can be tried. An edited box is small by itself.
size(game(River, Fish, Anglers), [river(River), fish(Fish)]) :-
    once(tempo_rules:box(game(BoxRiver, BoxFish, Anglers))),
    ( BoxRiver == 11 -> River-Fish = 4-3 ; River-Fish = BoxRiver-BoxFish ).

% Figures are Label-Numbers pairs.
plain_figures(Policy, Figures) :-
    abolish_all_tables,
    findall(Label-Numbers, plain(Policy, Label, Numbers), Found),
    keysort(Found, Figures).

plain(Asked, Label, Numbers) :-
    size(Game, _),
    Game = game(River, Fish, _),
    ( Asked == default -> once(tempo_rules:default_policy(Policy)) ; Policy = Asked ),
    once(tempo_rules:start_cell(River, Cell)),
    findall(Cell, between(1, Fish, _), Cells),
    Start = position(0, Cells),
    (   member(Label-Until, [odds-decided, fractions-decided, lengths-end, simulation-end]),
        value(Game, Policy, Until, Start, Numbers)
    ;   Label = study,
        value(Game, optimal, decided, Start, [_, Wins|_]),
        Numbers = [Wins]
    ;   length(Setup, Fish),
        maplist(between(1, River), Setup),
        msort(Setup, Setup),
        Label = sweep(Setup),
        value(Game, Policy, decided, position(0, Setup), Numbers)
    ;   Label = hint(Chosen),
        hint_position(Fish, Places),
        once(tempo_rules:die(Game, Sides)),
        memberchk(fish(1), Sides),
        Position = position(0, Places),
        setof(Chosen-Next, tempo_rules:roll(Game, Position, fish(1), Chosen, Next), Moves),
        Moves = [_, _|_],
        \+ tempo_rules:result(end, Position, _),
        member(Chosen-Next, Moves),
        value(Game, optimal, end, Next, [_, Wins|_]),
        Numbers = [Wins]
    ).

hint_position(Fish, Places) :-
    length(Places, Fish),
    append(Places, _, [free, 3, 2, 2]).

library_figures(Policy, Figures) :-
    size(game(_, Fish, _), Size),
    ( Policy == default -> Options = [seed(1)|Size] ; Options = [policy(Policy), seed(1)|Size] ),
    findall(Label-Numbers, asked(Fish, Options, Label, Numbers), Found),
    keysort(Found, Figures).

asked(_, Options, Label, Numbers) :-
    parlour_tempo:tempo_odds(default, [fractions(true)|Options], Odds),
    (   Label = odds,
        numbers(Odds, Numbers)
    ;   Label = fractions,
        numbers(Odds.fractions, Texts),
        maplist(fraction, Texts, Numbers)
    ).
asked(_, Options, lengths, Numbers) :-
    parlour_tempo:tempo_lengths(default, [until(end)|Options], Rows),
    findall(Sum,
            ( member(Term, [Boat, Fish, Tie, Rolls * All]),
              Parts = _{boat:Boat, fish:Fish, tie:Tie, rolls:Rolls, all:All},
              aggregate_all(sum(Term), member(Parts, Rows), Sum)
            ),
            Numbers).
asked(_, Options, simulation, Numbers) :-
    parlour_tempo:tempo_simulate(default, [until(end), games(2500)|Options], Played),
    numbers(Played, Numbers).
asked(_, Options, study, [Wins]) :-
    parlour_tempo:tempo_study([games(1)|Options], Study),
    last(Study.policies, Optimal),
    Wins = Optimal.fish.
asked(_, Options, sweep(Cells), Numbers) :-
    parlour_tempo:tempo_sweep(Options, Rows),
    member(Row, Rows),
    parlour_tempo:tempo_position(Row.setup, Options, Position),
    Cells = Position.places,
    numbers(Row, Numbers).
asked(Fish, Options, hint(Chosen), [Wins]) :-
    hint_position(Fish, Places),
    parlour_tempo:tempo_position(Places, Options, Position),
    Position.over == false,
    parlour_tempo:tempo_roll(Places, [side(blue)|Options], Roll),
    member(Choice, Roll.choices),
    Chosen = Choice.fish,
    Wins = Choice.worth.fish.

numbers(Dict, [Dict.boat, Dict.fish, Dict.tie, Dict.rolls.all]).

fraction(Text, Number) :-
    split_string(Text, "/", "", Parts),
    maplist(number_string, [Numerator, Denominator], Parts),
    Number is Numerator rdiv Denominator.
