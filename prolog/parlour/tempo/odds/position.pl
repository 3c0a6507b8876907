:- module(tempo_position_odds,
          [ tempo_odds/3,               % +Setup, +Options, -Odds
            tempo_lengths/3,            % +Setup, +Options, -Lengths
            tempo_policies/3,           % +Setup, +Options, -Policies
            tempo_simulate/3,           % +Setup, +Options, -Result
            games_option/2              % +Options, -Games
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, nth0/3]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/settings', [with_settings/2]).
:- use_module('../checked', [policy_names/1]).
:- use_module(answers, [answer/2]).
:- use_module('../limits', [limit/2]).
:- use_module('../setup', [checked_option/3, situation/4]).
:- use_module(figures,
              [by_result/2, exact_figures/4, mean_rolls/3, position_dict/3, simulated_figures/4]).
:- use_module(states, [fish_kinds/2, state_count/3]).

/** <module> What can be asked about one setup or position
*/

%!  tempo_odds(+Setup, +Options:list, -Odds:dict) is det.
%
%   The exact chances `boat`, `fish` and `tie`, the mean `rolls`, and each fish's `freedom`. With
%   the option fractions(true), `fractions` has the chances and the rolls as text. Where play can
%   go on for ever, there is the chance `endless` too.

tempo_odds(Setup, Options, Odds) :-
    with_settings(Options, odds(Setup, Options, Odds)).

odds(Setup, Options, Odds) :-
    situation(Setup, Options, Model, Position),
    (   checked_option(fractions(true), boolean, Options)
    ->  fractions(Model, Position, Fractions),
        Extra = _{fractions:Fractions}
    ;   Extra = _{}
    ),
    position_odds(Model, Position, Figures),
    put_dict(Extra, Figures, Odds).

position_odds(Model, Position, Odds) :-
    answer(values([Position], [Value]), Model),
    exact_figures(Model, Position, Value, Figures),
    Value = value(_, _, Freedom),
    Model = model(game(_, _, Anglers), Policy, Until),
    maplist(atom_string, [Policy, Until], [PolicyText, UntilText]),
    position_dict(Model, Position, Dict),
    put_dict(_{position:Dict, anglers:Anglers, policy:PolicyText, until:UntilText, freedom:Freedom},
             Figures, Odds).

fractions(Model, Position, Fractions) :-
    must_fit_fractions(Model),
    answer(fractions(Position, Chances, Rolls), Model),
    maplist(fraction_text, Chances, ChanceTexts),
    by_result(ChanceTexts, ByResult),
    mean_rolls(Chances, Rolls, Means),
    dict_pairs(Means, _, Pairs),
    findall(Key-Text, ( member(Key-Mean, Pairs), fraction_text(Mean, Text) ), Texts),
    dict_pairs(MeanTexts, _, Texts),
    put_dict(rolls, ByResult, MeanTexts, Fractions).

must_fit_fractions(model(Game, _, _)) :-
    Game = game(River, _, _),
    fish_kinds(Game, Kinds),
    state_count(Game, Kinds, States),
    limit(fraction_states, MostStates),
    limit(fraction_river, LongestRiver),
    (   States =< MostStates, River =< LongestRiver
    ->  true
    ;   bad_input("fractions are limited to a river of ~d and ~D states, and this game has a \c
                   river of ~d and ~D.", [LongestRiver, MostStates, River, States])
    ).

fraction_text(Number, Text) :-
    (   rational(Number, Numerator, Denominator)
    ->  format(string(Text), "~d/~d", [Numerator, Denominator])
    ;   Text = null
    ).

%!  tempo_lengths(+Setup, +Options:list, -Lengths:list(dict)) is det.
%
%   For each number of `rolls` from the fewest to the most, the chance that the game takes exactly
%   that many and the result is `boat`, `fish`, `tie` or any of them, `all`. Where the list is
%   cut short, the last has the chance of ending `later`.

tempo_lengths(Setup, Options, Lengths) :-
    with_settings(Options, length_rows(Setup, Options, Lengths)).

length_rows(Setup, Options, Lengths) :-
    situation(Setup, Options, Model, Position),
    answer(lengths(Position, Chances), Model),
    findall(_{rolls:Rolls, boat:Boat, fish:Fish, tie:Tie, all:All},
            ( nth0(Rolls, Chances, [Boat, Fish, Tie]), All is Boat + Fish + Tie ),
            FromZero),
    (   last(Chances, later(Later))
    ->  once(append(Earlier, [Last], FromZero)),
        append(Earlier, [Last.put(later, Later)], Rows)
    ;   Rows = FromZero
    ),
    from_first_possible(Rows, Possible),
    Lengths = Possible.

from_first_possible(Lengths, Possible) :-
    (   Lengths = [First|Later], Later \== [], First.all =:= 0
    ->  from_first_possible(Later, Possible)
    ;   Possible = Lengths
    ).

%!  tempo_policies(+Setup, +Options:list, -Policies:list(dict)) is det.
%
%   The chances under each `policy`, `optimal` last, and as `gain` how much likelier the fish are
%   to win under `optimal`.

tempo_policies(Setup, Options, Policies) :-
    with_settings(Options, policy_rows(Setup, Options, Policies)).

policy_rows(Setup, Options, Policies) :-
    situation(Setup, Options, model(Game, _, Until), Position),
    policy_names(Names),
    findall(Name-Chances,
            ( member(Name, Names),
              answer(chances([Position], [Chances]), model(Game, Name, Until))
            ),
            Found),
    last(Found, optimal-[_, Best|_]),
    maplist(policy_row(Best), Found, Policies).

policy_row(Best, Name-Chances, Row) :-
    atom_string(Name, Text),
    by_result(Chances, Odds),
    Gain is max(0.0, Best - Odds.fish),
    put_dict(_{policy:Text, gain:Gain}, Odds, Row).

%!  tempo_simulate(+Setup, +Options:list, -Result:dict) is det.
%
%   Plays games(N) games, 100,000 by default. Result is as from tempo_odds/3, with the chances and
%   rolls that were seen, and `games`, `counts` and 95% `intervals`.

tempo_simulate(Setup, Options, Result) :-
    with_settings(Options, simulation(Setup, Options, Result)).

simulation(Setup, Options, Result) :-
    situation(Setup, Options, Model, Position),
    ( games_option(Options, Games) -> true ; Games = 100 000 ),
    position_odds(Model, Position, Exact),
    answer(tallies([Position], Games, [Tally]), Model),
    simulated_figures(Games, Exact, Tally, Result).

%!  games_option(+Options:list, -Games:positive_integer) is semidet.

games_option(Options, Games) :-
    checked_option(games(Games), integer, Options),
    limit(games, Most),
    (   between(1, Most, Games)
    ->  true
    ;   bad_input("the number of games must be from 1 to ~D, not ~d.", [Most, Games])
    ).
