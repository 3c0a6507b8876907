:- module(game_compiling,
          [ compiling_report/3          % +Module, +States, -Report
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3, maplist/5]).
:- use_module(library(lists), [member/2]).
:- use_module('../../compile/compiled', [compilation/2, compiled_replies/4]).
:- use_module('../../core/errors', [error_text/2]).
:- use_module('../../core/io/reading', [read_text_lines/2]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../solve/interface', [game_defines/2]).
:- use_module('../purity', [rules_impurity/4, rules_program/2]).

/** <module> What `check` says about compiling a game's rules
*/

%!  compiling_report(+Module:atom, +States:list, -Report:dict) is det.
%
%   Report says whether the rules are `compiled`, and on how many of the States compiled code gives
%   up (`left_to_prolog`). Its `compiling` puts that into words, with the reason for any refusal.

compiling_report(Module, States, _{compiled:Compiled, left_to_prolog:Left, compiling:Text}) :-
    rules_program(Module, Program),
    with_progress("Compiling", compilation(Program, Outcome)),
    (   Outcome = compiled(_, _, _)
    ->  Compiled = true,
        left_to_prolog(Outcome, States, Left),
        length(States, Count),
        findall(Sentence, remark(Module, Program, Outcome, Left/Count, Sentence), Remarks),
        atomic_list_concat(["The rules compile to C."|Remarks], ' ', Whole),
        atom_string(Whole, Text)
    ;   Compiled-Left = false-null,
        once(reason(Outcome, Module, rules, Reason)),
        format(string(Text), "The rules run in Prolog, which is slower: ~w.", [Reason])
    ).

left_to_prolog(Outcome, States, Left) :-
    findall(State-[], member(State, States), Questions),
    maplist(replies(Outcome, Questions), [result, turn, steps], [Results, Turns, Steps]),
    maplist(settled, Results, Turns, Steps, Flags),
    aggregate_all(count, member(false, Flags), Left).

replies(Outcome, Questions, Entry, Replies) :-
    compiled_replies(Outcome, Entry, Questions, Replies).

settled(Result, Turn, Steps, Settled) :-
    (   ( Result = answer(_) ; Result-Turn-Steps = failed-answer(_)-answer(_) )
    ->  Settled = true
    ;   Settled = false
    ).

remark(_, _, _, Left/Count, Text) :-
    Left > 0,
    format(string(Text), "They leave ~D of ~D sample states to Prolog, as happens where rules \c
                          print, take very long or use numbers beyond 64 bits.", [Left, Count]).
remark(Module, program(_, Defined, _, _), compiled(_, _, Origins), _, Text) :-
    (   Origins = [Origin] -> Outcome = refused(Origin)
    ;   game_defines(Module, evaluate/3), \+ memberchk(evaluate/3, Defined),
        Outcome = unable(impure)
    ),
    once(reason(Outcome, Module, search, Reason)),
    format(string(Text), "evaluate/3 stays in Prolog: ~w.", [Reason]).

reason(refused(Origin), _, _, Reason) :-
    (   Origin = origin(Clause, Name/Arity), nonvar(Name)
    ->  place(Clause, Name, Place),
        format(string(Reason), "the compiler cannot take the goal ~q~w", [Name/Arity, Place])
    ;   Reason = "the compiler cannot take them"
    ).
reason(unable(impure), Module, Scope, Reason) :-
    rules_impurity(Module, Scope, Clause, Name),
    ( Clause == none -> Place = " in a directive" ; place(Clause, Name, Place) ),
    format(string(Reason), "the use of ~w~w may depend on more than the state", [Name, Place]).
reason(unable(Why), _, _, Reason) :-
    obstacle(Why, Format, Arguments),
    format(string(Reason), Format, Arguments).

obstacle(off, "PARLOUR_COMPILE is off", []).
obstacle(no_library, "compiled rules need Parlour's C library", []).
obstacle(flag(Flag), "the flag ~w does not have its usual value", [Flag]).
obstacle(no_compiler(Name), "there is no C compiler called ~w. Install one, or name it in CC",
         [Name]).
obstacle(c_compiler(Message), "the C compiler has failed, with the message \"~w\"", [Message]).
obstacle(too_large, "they are too large for the compiler", []).
obstacle(not_loaded, "the system will not load a library from the temporary folder", []).
obstacle(edited, "they were edited while they were being compiled", []).
obstacle(error(Error), "compiling them went wrong (~w)", [Text]) :-
    error_text(Error, Text).

% Prolog knows the line of a clause. The goal is on the first from there that has its name.
place(Clause, Name, Place) :-
    (   clause_property(Clause, file(File)),
        clause_property(Clause, line_count(First))
    ->  ( goal_line(File, First, Name, Found) -> Line = Found ; Line = First ),
        file_base_name(File, Base),
        format(string(Place), " on line ~d of ~w", [Line, Base])
    ;   Place = ""
    ).

goal_line(File, First, Name, Line) :-
    exists_file(File),
    read_text_lines(File, Lines),
    member(Line-Whole, Lines),
    Line >= First,
    split_string(Whole, "%", "", [Code|_]),
    split_string(Code, " \t(),;:[]|\\+", "", Words),
    (   atom_string(Name, Word), memberchk(Word, Words)
    ->  !
    ;   split_string(Code, "", " \t\r", [Trimmed]), string_concat(_, ".", Trimmed)
    ->  !,
        fail
    ).
