:- module(parlour_fields,
          [ value_fields/2,             % +Value, -Fields
            valued_moves/3,             % +History, +Values, -Dicts
            move_name/3,                % +History, +Move, -Text
            state_name/2,               % +History, -Text
            turn_name/2,                % +History, -Turn
            result_fields/2,            % +History, -Fields
            source_name/2,              % +Source, -Text
            outcome_dict/3,             % +Pairs, :Convert, -Dict
            name_key/2                  % +Name, -Key
          ]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../solve/history',
              [history_game/2, history_result/2, history_state/2, history_turn/2]).
:- use_module('../solve/interface', [game_defines/2]).

/** <module> Values, moves and results as the fields of an answer

The answers of this folder are dicts that JSON can hold: names are strings, and what does not
apply is `null`.
*/

:- meta_predicate outcome_dict(+, 2, -).

%!  value_fields(+Value, -Fields:dict) is det.
%
%   Fields has the `value` and the `plies`, or else the `odds`.

value_fields(win(Plies), _{value:"win", plies:Plies, odds:null}).
value_fields(loss(Plies), _{value:"loss", plies:Plies, odds:null}).
value_fields(over(Plies), _{value:null, plies:Plies, odds:null}).
value_fields(draw, _{value:"draw", plies:null, odds:null}).
value_fields(unknown, _{value:"unknown", plies:null, odds:null}).
value_fields(odds(Pairs), _{value:null, plies:null, odds:Odds}) :-
    outcome_dict(Pairs, to_float, Odds).

to_float(Number, Float) :-
    Float is float(Number).

%!  valued_moves(+History, +Values:list(pair), -Dicts:list(dict)) is det.
%
%   For each Move-Value, the value's fields with the `move`.

valued_moves(History, Pairs, Dicts) :-
    pairs_keys_values(Pairs, Moves, Values),
    move_names(History, Moves, Texts),
    maplist(valued_move, Texts, Values, Dicts).

valued_move(Text, Value, Dict) :-
    value_fields(Value, Fields),
    put_dict(move, Fields, Text, Dict).

%!  move_name(+History, +Move, -Text:string) is det.
%!  state_name(+History, -Text:string) is det.
%
%   In the game's notation, if it has one, and otherwise as a term.

move_name(History, Move, Text) :-
    move_names(History, [Move], [Text]).

move_names(History, Moves, Texts) :-
    history_game(History, Game),
    history_state(History, State),
    (   game_defines(Game, move_names/3)
    ->  Game:move_names(State, Moves, Texts)
    ;   maplist(term_string, Moves, Texts)
    ).

state_name(History, Text) :-
    history_game(History, Game),
    history_state(History, State),
    ( game_defines(Game, state_name/2) -> Game:state_name(State, Text) ; term_string(State, Text) ).

%!  turn_name(+History, -Turn) is det.
%!  result_fields(+History, -Fields:dict) is det.
%!  source_name(+Source, -Text:string) is det.
%
%   Whose turn it is, or `null`; the `result` and the `winner`; "solution" or "search".

turn_name(History, Turn) :-
    ( history_turn(History, Player) -> atom_string(Player, Turn) ; Turn = null ).

result_fields(History, _{result:Kind, winner:Winner}) :-
    history_result(History, Result),
    (   Result = win(Name) -> Kind = "win", atom_string(Name, Winner)
    ;   Result == open -> Kind = "open", Winner = null
    ;   Kind = "draw", Winner = null
    ).

source_name(Source, Text) :-
    ( memberchk(Source, [graph(_), table(_)]) -> Text = "solution" ; Text = "search" ).

%!  outcome_dict(+Pairs:list(pair), :Convert, -Dict:dict) is det.
%
%   From Outcome-Figure pairs. Dict has a key for each winner's name, `draw` and `endless`.

outcome_dict(Pairs, Convert, Dict) :-
    findall(Key-Value,
            ( member(Outcome-Given, Pairs),
              ( Outcome = win(Name) -> name_key(Name, Key) ; Key = Outcome ),
              call(Convert, Given, Value)
            ),
            Fields),
    dict_pairs(Dict, _, Fields).

%!  name_key(+Name, -Key) is det.
%
%   A name as the key of a dict, which cannot be a large integer.

name_key(Name, Key) :-
    ( integer(Name), abs(Name) >= 1 << 24 -> term_to_atom(Name, Key) ; Key = Name ).
