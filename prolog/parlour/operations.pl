:- module(parlour_operations,
          [ group/3,                    % ?Group, ?Title, ?Summary
            table_module/2,             % ?Group, ?Module
            about/2,                    % ?Group, -Page
            operation/3,                % ?Group, ?Name, -Page
            declared_option/3,          % +Group, +Declared, -Option
            argument_option/4,          % +Group, +Argument, -Count, -Option
            operate/4,                  % +Group, +Name, +Options, -Result
            run_operation/4             % +Group, +Run, +Options, -Result
          ]).
:- use_module('core/games', [game/1, game/3]).
:- use_module('core/io/output', [aside/1]).
:- use_module('game/operations', []).
:- use_module('mastermind/operations', []).
:- use_module('period5/operations', []).
:- use_module('tempo/operations', []).

/** <module> The one table of operations

The command line, the routes, the menu, help, the man page and the completion all read it. It is in
groups, one for each game and one for game files. A group's operations.pl declares `:- public`:

  - about(-Page): a dict with `examples`, `details`, the `options` that all its operations
    take, and `menu`, the `Command-Label` pairs that `parlour` alone offers.
  - option(?Name, -Type, -Help): options that pages name. A page may also give one in place, as
    `option(Name, Type, Help)`.
  - operation(?Name, -Page): a dict of

    | `arguments` | options given by position: `Name`, `optional(Name)`, `any(Name)`, `some(Name)` |
    | `options`   | those of both the command and the route                                        |
    | `run`       | call(Run, Options, Result) does the work, and prints nothing                   |
    | `negative`  | call(Negative, Result) says that the answer is "no"                            |
    | `command`   | if it is one: its `summary`, `examples`, `details` and further `options`       |
    | `route`     | if it is one: as web/api.pl describes                                          |

The option `max_guesses` is typed `--max-guesses`, and arrives as `max_guesses(Value)`:

  | `flag`               | `true`                                                     |
  | `switch`             | `true`, or `false` after `--no-`                           |
  | `integer(Low, High)` | an integer; High may be `inf`                              |
  | `milliseconds`       | a positive integer                                         |
  | `chance`             | a number from 0 to 1                                       |
  | `precision`          | a float above 0                                            |
  | `oneof(Atoms)`       | an atom, typed in any case                                 |
  | `name(Word)`         | any atom in lower case, for names that a rule file adds to |
  | `text(Word)`         | a string; Word stands for it in the help                   |
  | `texts(Word)`        | a string from a command, and a list of them from a route   |
  | `list(Type)`         | a list, from a route                                       |
  | `file`               | an atom; no route takes one; see written_file/2 for output |
*/

%!  group(?Group:atom, ?Title:string, ?Summary:string) is nondet.

group(Group, Title, Summary) :-
    game(Group, Title, Summary).
group(game, "A game of your own",
      "Play, check and solve any game that is written in one Prolog file.").

%!  table_module(?Group:atom, ?Module:atom) is nondet.

table_module(Group, Module) :-
    group(Group, _, _),
    atom_concat(Group, '_operations', Module).

%!  about(?Group:atom, -Page:dict) is nondet.
%!  operation(?Group:atom, ?Name:atom, -Page:dict) is nondet.
%
%   A Page always has `options`; a group's has a `title` and a `summary`, and an operation's has
%   `arguments`.

about(Group, Page) :-
    group(Group, Title, Summary),
    ( table_module(Group, Module) -> Module:about(Declared) ; Declared = _{} ),
    put_dict(Declared, _{title:Title, summary:Summary, options:[]}, Page).

operation(Group, Name, Page) :-
    table_module(Group, Module),
    Module:operation(Name, Declared),
    put_dict(Declared, _{arguments:[], options:[]}, Page).

%!  declared_option(+Group:atom, +Declared, -Option) is det.
%
%   Option is the `option(Name, Type, Help)` that a page names or gives.

declared_option(Group, Declared, option(Name, Type, Help)) :-
    (   Declared = option(Name, Type, Help)
    ->  true
    ;   Name = Declared,
        once(( table_module(Group, Module), Module:option(Name, Type, Help) ))
    ).

%!  argument_option(+Group:atom, +Argument, -Count:oneof([one,optional,any,some]), -Option) is det.

argument_option(Group, Argument, Count, Option) :-
    ( Argument =.. [Count, Declared] -> true ; Count = one, Declared = Argument ),
    declared_option(Group, Declared, Option).

%!  operate(+Group:atom, +Name:atom, +Options:list, -Result) is semidet.
%!  run_operation(+Group:atom, +Run:callable, +Options:list, -Result) is semidet.

operate(Group, Name, Options, Result) :-
    once(operation(Group, Name, Page)),
    get_dict(run, Page, Run),
    run_operation(Group, Run, Options, Result).

run_operation(Group, Run, Options, Result) :-
    once(table_module(Group, Module)),
    aside(call(Module:Run, Options, Result)).
