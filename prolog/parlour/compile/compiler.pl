:- module(parlour_compiler,
          [ translated/3,               % +Game, +Defined, -Translation
            entries_source/3            % +Entries, -Source, -Symbols
          ]).
:- set_module(base(system)).
:- use_module(library(lists), [selectchk/3]).
:- use_module(c_source, [c_source/3]).
:- use_module(comparisons, [with_joint_comparisons/2]).
:- use_module(entries, [entries/3]).
:- use_module(inlining, [inlined/2]).
:- use_module(jumps, [flattened/2]).
:- use_module(liveness, [pruned/2]).
:- use_module(loops, [with_loops/2]).
:- use_module(modes, [specialised/2]).
:- use_module(successors, [with_lazy_successors/2]).
:- use_module(switches, [with_switches/2]).

/** <module> The compiler from pure rules to C

Begin here. Each pass is a file, and code.pl describes what they hand to each other.
docs/compiler.md follows one rule through them.

These files are loaded after the game. They see nothing of `user`, where it may have put operators.
*/

%!  entries_source(+Entries:list, -Source:string, -Symbols:list) is det.
%
%   @throws cannot_compile(Origin), as modes.pl describes.

entries_source(Entries, Source, Symbols) :-
    passes(Entries, Functions),
    c_source(Functions, Source, Symbols).

passes -->
    specialised,
    with_switches,
    inlined,
    with_lazy_successors,
    pruned,
    with_joint_comparisons,
    with_loops,
    inlined,
    flattened.

%!  translated(+Game:atom, +Defined:list, -Translation) is det.
%
%   Translation is c(Source, Symbols, Left), or refused(Origin). An evaluate/3 that cannot be
%   compiled does not hold back the rules: Left then has its origin, and is otherwise [].

translated(Game, Defined, Translation) :-
    entries(Game, Defined, Entries),
    catch(( entries_source(Entries, Source, Symbols), Translation = c(Source, Symbols, []) ),
          cannot_compile(Origin),
          without_evaluation(Game, Defined, Origin, Translation)).

without_evaluation(Game, Defined, Origin, Translation) :-
    (   selectchk(evaluate/3, Defined, Rules)
    ->  translated(Game, Rules, Rest),
        ( Rest = c(Source, Symbols, _) -> Translation = c(Source, Symbols, [Origin])
        ; Translation = Rest
        )
    ;   Translation = refused(Origin)
    ).
