:- module(parlour, []).
:- reexport('parlour/mastermind').
:- reexport('parlour/period5').
:- reexport('parlour/tempo').
:- reexport('parlour/core/rules/rule_files', [load_rules/1, unload_rules/1, with_rules/2]).
:- reexport('parlour/core/runtime/home', [parlour_version/1]).

/** <module> Mastermind, Period 5 and Tempo, kleine Fische

The three games' libraries in one, and the loading of rule files. docs/library.md is the guide.
*/
