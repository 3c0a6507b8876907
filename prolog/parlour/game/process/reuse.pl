:- module(game_reuse,
          [ leaves_no_trace/0
          ]).
:- use_module('../../core/rules/sources', [program_file/3]).
:- use_module('../../solve/interface', [game_defines/2]).
:- use_module('../file', [game_file/2]).
:- use_module('../purity', [may_share_threads/2, rules_purity/3]).
:- autoload(parlour('game/rule_files'), [rule_module/3]).

/** <module> Whether a Prolog that has answered about a game file may be asked again
*/

%!  leaves_no_trace is semidet.
%
%   The game that is loaded is pure, and so are all its players.

leaves_no_trace :-
    game_file(Module, File),
    rules_purity(Module, everything, pure(_)),
    forall(game_defines(Module, player/3), may_share_threads(Module, levels(Module))),
    forall(( program_file(Other, Other, _), Other \== File ),
           ( rule_module(Module, Other, Owner), may_share_threads(Module, levels(Owner)) )).
