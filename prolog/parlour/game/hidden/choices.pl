:- module(game_choices,
          [ equilibrium_level/3,        % +History, +Options, -Method
            choice_values/4,            % +Profile, +History, -Values, -Footing
            footing/4,                  % +Profile, +Node, +Set, -Footing
            move_worth/6,               % +Profile-Facts, +Side, +Set, +Footing, +Number, -Worth
            expected_value/4,           % +Facts, +Side, +Endings, -Value
            combination/2               % +Menus, -Moves
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [max_member/2, member/2, nth0/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).
:- use_module('../../analysis/statistics', [histogram/2]).
:- use_module('../../solve/equilibrium', [endings/3, find_set/4, profile_facts/2, set_parts/5]).
:- use_module('../../solve/history',
              [history_side/2, history_state/2, history_turn/2, open_moves/2]).
:- use_module('../../solve/interface', [drawn_move/2]).
:- use_module('../../solve/points', [result_aim/4, result_points/3, scorers/2]).
:- use_module('../interface', [node_fault/2, node_pending/2, node_secrets/2, node_state/2]).
:- use_module(knowledge, [knowledge/3]).
:- use_module(solving, [equilibrium/3]).

/** <module> What a profile says to the player to move, by what that player knows
*/

% Where the other side has left the profile, it is taken to give every move at least this chance.
slip(1.0e-4).

%!  equilibrium_level(+History, +Options:list, -Method) is det.
%
%   The level `perfect`, as analysis/best.pl takes it, for all that can follow History.

equilibrium_level(History, Options, own(game_choices:drawn_choice(Profile))) :-
    equilibrium(History, Options, solution(Profile, _, _)).

:- public drawn_choice/3.

drawn_choice(Profile, History, Move) :-
    offers(Profile, History, _, Offers),
    findall(Weight-Open,
            ( member(Open-Numbered, Offers), member(_-Chance, Numbered),
              Weight is round(Chance * 2.0 ** 50)
            ),
            Weighted),
    % A partner may have chosen what the team never would.
    (   drawn_move(Weighted, Drawn)
    ->  Move = Drawn
    ;   choice_values(Profile, History, [Move-_|_], _)
    ).

% Offers has Move-Numbered for each open move, with Number-Chance for each move of the Set that is
% that one. There are several where partners have yet to choose on the same turn.
offers(Profile, History, Set, Offers) :-
    history_state(History, Node),
    history_turn(History, Player),
    (   node_secrets(Node, views)
    ->  knowledge(History, Player, Known),
        Chooser = Player
    ;   node_state(Node, State),
        history_side(History, Chooser),
        Known = at(State)
    ),
    ( find_set(Profile, Chooser, Known, Set) -> true ; node_fault(Node, unsteady) ),
    set_parts(Profile, Set, Menus, _, Mix),
    findall(Moves, combination(Menus, Moves), Combinations),
    pairs_keys_values(Chances, Combinations, Mix),
    node_pending(Node, Chosen),
    findall(Own-(Number-Chance),
            ( nth0(Number, Chances, Moves-Chance),
              \+ ( member(Partner-Move, Moves), member(Partner-Made, Chosen), Made \== Move ),
              memberchk(Player-Own, Moves)
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    open_moves(History, Open),
    ( maplist(offer, Open, Groups, Offers) -> true ; node_fault(Node, unsteady) ).

offer(Move-Next, Move-Numbered, (Move-Next)-Numbered).

%!  combination(+Menus:list(pair), -Moves:list(pair)) is nondet.
%
%   Player-Move for each Player-Moves of Menus, in the order of a set's moves.

combination([], []).
combination([Player-Own|Menus], [Player-Move|Moves]) :-
    member(Move, Own),
    combination(Menus, Moves).

%!  choice_values(+Profile, +History, -Values:list(pair), -Footing) is det.
%
%   Values has Move-choice(Chance, Aim, Value) for each open move, the likeliest first and then the
%   best. Chance is its share of the mix. Aim and Value are as expected_value/4 gives them, if both
%   sides play by Profile from then on. Footing is reach(Chance), that the other side and the dice
%   let play come here; or `guess` if they hardly ever would, so that it is open what they hold.
%   It is `unvalued` if a packed profile has only the mixes, and each Value is then `unknown`.

choice_values(Profile, History, Values, Footing) :-
    offers(Profile, History, Set, Offers),
    history_state(History, Node),
    footing(Profile, Node, Set, Footing),
    aggregate_all(sum(Chance), ( member(_-Numbered, Offers), member(_-Chance, Numbered) ), Total),
    profile_facts(Profile, Facts),
    history_side(History, Side),
    maplist(valued(Profile-Facts, Side, Set-Footing, Total), Offers, Ranked),
    sort(1, @>=, Ranked, Sorted),
    pairs_keys_values(Sorted, _, Values).

%!  footing(+Profile, +Node, +Set, -Footing) is det.
%!  move_worth(+Solved:pair, +Side, +Set, +Footing, +Number:nonneg, -Worth:pair) is det.
%
%   Solved is Profile-Facts, and Worth is Aim-Value for the move of that Number. Without views the
%   state is known, however play came to it.

footing(Profile, Node, Set, Footing) :-
    (   Set = set(_, _, Packed, _)
    ->  Footing = Packed
    ;   node_secrets(Node, views)
    ->  slip(Slip),
        maplist(reach(Profile, Set), [0.0, Slip], [Reach, Slipping]),
        ( Reach > Slipping / 2 -> Footing = reach(Reach) ; Footing = guess )
    ;   Footing = reach(1.0)
    ).

move_worth(Profile-Facts, Side, Set, Footing, Number, Worth) :-
    (   Set = set(_, _, _, Worths)
    ->  ( Footing == unvalued -> Worth = 0-unknown ; nth0(Number, Worths, Worth) )
    ;   ( Footing == guess -> slip(Slip) ; Slip = 0.0 ),
        endings(Profile, opening(Set, Number, Slip), Endings),
        expected_value(Facts, Side, Endings, Worth)
    ).

reach(Profile, Set, Slip, Reach) :-
    endings(Profile, opening(Set, 0, Slip), Endings),
    aggregate_all(sum(Chance), member(ending(_, _, Chance), Endings), Reach).

valued(Solved, Side, Set-Footing, Total, Move-Numbered,
       (Share-Aim)-(Move-choice(Share, Aim, Value))) :-
    aggregate_all(sum(Chance), member(_-Chance, Numbered), Sum),
    Share is float(Sum) / max(Total, 1.0e-300),
    findall(Worth,
            ( member(Number-_, Numbered), move_worth(Solved, Side, Set, Footing, Number, Worth) ),
            Candidates),
    max_member(Aim-Value, Candidates).

%!  expected_value(+Facts:dict, +Side, +Endings:list, -Value:pair) is det.
%
%   Value is Aim-Worth, given that play has one of the Endings. Aim is what Side maximises, and
%   Worth is odds(Pairs) or points(Aim, Pairs), as analysis/values.pl takes them.

expected_value(Facts, Side, Endings, Aim-Worth) :-
    _{sides:Sides, results:Results} :< Facts,
    aggregate_all(sum(Chance), member(ending(_, _, Chance), Endings), Total),
    (   memberchk(scores(_), Results)
    ->  findall(scores([Name=0]), member(Name, Sides), Named, Results),
        scorers(Named, Names),
        maplist(expected_score(Endings, Total), Names, Pairs),
        result_aim(Sides, Side, scores(Pairs), Aim),
        Worth = points(Aim, Pairs)
    ;   findall(Result-Share,
                (   member(ending(Result, _, Chance), Endings), Share is Chance / Total
                ;   member(Result, Results), Share = 0.0
                ),
                Shares),
        histogram(Shares, Odds),
        findall(Name-Share, member(win(Name)-Share, Odds), Wins),
        result_aim(Sides, Side, scores(Wins), Aim),
        Worth = odds(Odds)
    ).

expected_score(Endings, Total, Name, Name-Expected) :-
    aggregate_all(sum(Chance * Points),
                  ( member(ending(Result, _, Chance), Endings),
                    result_points(Result, Name, Points)
                  ),
                  Sum),
    Expected is Sum / float(Total).
