:- module(parlour_compiled,
          [ with_compiled/4,            % +Program, -Compiled, -Watch, :Goal
            change_over/1               % +Watch
          ]).

/** <module> Compiled rules
*/

:- meta_predicate with_compiled(+, -, -, 0).

%!  with_compiled(+Program, -Compiled, -Watch, :Goal) is semidet.

with_compiled(_, compiled(none, []), none, Goal) :-
    once(Goal).

%!  change_over(+Watch) is det.

change_over(_).
