:- module(parlour_c_source,
          [ c_source/3                  % +Functions, -Source, -Symbols
          ]).
:- set_module(base(system)).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, nth1/3]).
:- use_module(arithmetic, [formula_operation/3]).
:- use_module(code, [function/2]).
:- use_module(constants, [constants/4, word/3]).

/** <module> The last pass: writing the functions of jumps.pl as C

All that is written is the text of this file, the names of code.pl and arithmetic.pl, and numbers.
*/

%!  c_source(+Functions:list, -Source:string, -Symbols:list) is det.

c_source(Functions, Source, Symbols) :-
    constants(Functions, Symbols, Words, Table),
    foldl(named, Functions, Pairs, 1, _),
    list_to_assoc(Pairs, Layouts),
    with_output_to(string(Source), unit(Functions, Symbols, Words, names(Table, Layouts))).

% Names the variables and the labels. A frame has a flag, the inputs, the outputs and the rest.
named(function(Name, Kind, Inputs, Outputs, Code), Name-layout(Number, Count, Size), Number,
      Next) :-
    Next is Number + 1,
    foldl(name_label, Code, 1, _),
    term_variables(Inputs-Outputs-Code, Variables),
    foldl(name_variable(Kind), Variables, 1, Size),
    length(Inputs, Count).

name_label(Statement, Number, Next) :-
    ( target(Statement, Label), var(Label) -> Label = Number, Next is Number + 1 ; Next = Number ).

target(goto(Label), Label).
target(unless(_, Label), Label).
target(call(_, _, _, Label), Label).
target(resume(_, _, _, Label), Label).

name_variable(Kind, Kind-Number, Number, Next) :-
    Next is Number + 1.

unit(Functions, Symbols, Words, Names) :-
    format("#include \"runtime/builtins.h\"~n~nstatic const term constants[] = {~n"),
    forall(member(Word, Words), format("    ~@,~n", [word(Word)])),
    format("    0};~n~n"),
    forall(member(Function, Functions), format("~@;~n", [signature(Function, Names)])),
    forall(member(Function, Functions), definition(Function, Names)),
    format("~nstatic const uint8_t operations[] = {~n"),
    forall(( nth0(Number, Symbols, Symbol), compound(Symbol),
             compound_name_arity(Symbol, Name, Arity), formula_operation(Name, Arity, Operation)
           ),
           format("    [~d] = ~@,~n", [Number, capitals('OP_', Operation)])),
    length(Symbols, Count),
    once(nth0(List, Symbols, [0|0])),
    format("    [~d] = 0};~n~nconst compiled_rules parlour_rules = {~d, ~d, operations, {~n",
           [Count, Count, List]),
    forall(member(function(entry(Entry), _, _, _, _), Functions),
           format("    [~@] = ~@,~n", [capitals('ENTRY_', Entry), callee(entry(Entry), Names)])),
    format("}};~n").

capitals(Prefix, Name) :-
    atom_codes(Name, Codes),
    write(Prefix),
    forall(member(Code, Codes),
           ( between(0'a, 0'z, Code) -> Capital is Code - 32, put_code(Capital) ; put_code(Code) )).

callee(Name, names(_, Layouts)) :-
    get_assoc(Name, Layouts, layout(Number, _, _)),
    format("p~d", [Number]).

signature(function(Name, Kind, Inputs, Outputs, _), Names) :-
    format("static bool ~@(machine *m", [callee(Name, Names)]),
    (   Kind == resumable
    ->  format(", term *f")
    ;   forall(member(Input, Inputs), format(", term ~@", [expression(Input, Names)])),
        forall(nth1(Place, Outputs, _), format(", term *out~d", [Place]))
    ),
    format(")").

definition(Function, Names) :-
    Function = function(Name, Kind, Inputs, _, Code),
    format("~n~@ {~n", [signature(Function, Names)]),
    Names = names(_, Layouts),
    get_assoc(Name, Layouts, layout(_, Count, Size)),
    First is Count + 1,
    Last is Size - 1,
    length(Inputs, Count),
    findall(g(plain-Number), ( Kind == plain, between(First, Last, Number) ), Locals),
    forall(Locals = [_|_], format("    term ~@;~n", [expressions(Locals, Names)])),
    forall(member(Statement, Code), once(statement(Statement, Function, Names))),
    format("}~n").

line(Format, Goals) :-
    format("    "),
    format(Format, Goals),
    nl.

% A label that nothing jumps to has been named like a variable.
statement(label(Label), _, _) :-
    ( integer(Label) -> format("l~d:;~n", [Label]) ; true ).
statement(goto(Label), _, _) :-
    line("goto l~d;", [Label]).
statement(unless(Test, Label), _, Names) :-
    ( Test = not(Failure) -> true ; Failure = not(Test) ),
    line("if (~@) goto l~d;", [expression(Failure, Names), Label]).
statement(set(Variable, Value), _, Names) :-
    line("~@ = ~@;", [expression(Variable, Names), expression(Value, Names)]).
% All the new values are found before any is stored.
statement(assign(Variables, Values), _, Names) :-
    findall(Place-Variable-Value,
            ( nth1(Place, Variables, Variable), nth1(Place, Values, Value), Variable \== Value ),
            Changes),
    format("    {"),
    forall(member(Place-_-Value, Changes),
           format(" term t~d = ~@;", [Place, expression(Value, Names)])),
    forall(member(Place-Variable-_, Changes),
           format(" ~@ = t~d;", [expression(Variable, Names), Place])),
    format(" }~n").
statement(do(Call), _, Names) :-
    line("~@;", [expression(Call, Names)]).
statement(give_up, _, _) :-
    line("give_up(m);", []).
statement(return(true), function(_, Kind, _, Outputs, _), Names) :-
    forall(( Kind == plain, nth1(Place, Outputs, Output) ),
           line("*out~d = ~@;", [Place, expression(Output, Names)])),
    line("return true;", []).
statement(return(false), function(_, Kind, _, _, _), _) :-
    forall(Kind == resumable, line("m->frames = f;", [])),
    line("return false;", []).
statement(call(Name, Arguments, Results, Label), _, Names) :-
    findall(address(Result), member(Result, Results), Addresses),
    append([[m], Arguments, Addresses], All),
    line("if (!~@(~@)) goto l~d;", [callee(Name, Names), expressions(All, Names), Label]).
statement(start(Name, Frame, Arguments), Function, Names) :-
    Names = names(_, Layouts),
    get_assoc(Name, Layouts, layout(_, _, Size)),
    line("~@ = new_frame(m, ~d);", [expression(Frame, Names), Size]),
    forall(nth1(Place, Arguments, Argument),
           statement(set(slot(Frame, Place), Argument), Function, Names)).
statement(resume(Name, Frame, Results, Label), Function, Names) :-
    line("if (!~@(m, frame_at(~@))) goto l~d;",
         [callee(Name, Names), expression(Frame, Names), Label]),
    Names = names(_, Layouts),
    get_assoc(Name, Layouts, layout(_, Count, _)),
    forall(( nth1(Output, Results, Result), Place is Count + Output ),
           statement(set(Result, slot(Frame, Place)), Function, Names)).

expressions([First|Others], Names) :-
    expression(First, Names),
    forall(member(Other, Others), format(", ~@", [expression(Other, Names)])).

expression(Constant, names(Table, _)), word(Constant, Table, Word) => word(Word).
expression(Place, _), integer(Place) => write(Place).
expression(m, _) => write(m).
expression(g(Name), _) => variable(Name).
expression(a(Name), _) => variable(Name).
expression(op(Operation), _) => capitals('OP_', Operation).
expression(closure(Size), _) => format("FUNCTOR(0, ~d)", [Size]).
expression(first_call(), _) => write('first_call(f)').
expression(not(Test), Names) => format("!~@", [expression(Test, Names)]).
expression(address(Variable), Names) => format("&~@", [expression(Variable, Names)]).
expression(slot(Frame, Place), Names) =>
    format("frame_at(~@)[~d]", [expression(Frame, Names), Place]).
expression(compound(Functor, Arguments), Names) =>
    format("COMPOUND(~@)", [expressions([m, Functor|Arguments], Names)]).
expression(Call, Names) =>
    compound_name_arguments(Call, Name, Arguments),
    once(function(Name, Properties)),
    ( memberchk(machine, Properties) -> All = [m|Arguments] ; All = Arguments ),
    format("~w(~@)", [Name, expressions(All, Names)]).

variable(plain-Number) => format("v~d", [Number]).
variable(resumable-Number) => format("f[~d]", [Number]).

word(int(Value)) => format("INT(~d)", [Value]).
word(pair(Key, Value)) => format("PAIR(INT(~d), INT(~d))", [Key, Value]).
word(nil) => write('NIL').
word(dict) => write('DICT').
word(atom(Number)) => format("ATOM(~d)", [Number]).
word(opaque(Kind, Number)) => format("OPAQUE(~@, ~d)", [capitals('OPAQUE_', Kind), Number]).
word(functor(Number, Arity)) => format("FUNCTOR(~d, ~d)", [Number, Arity]).
word(bits(Value)) => Bits is Value mod (1 << 64), format("UINT64_C(0x~16r)", [Bits]).
word(pointer(Tag, Offset)) =>
    format("POINTER(~@, constants + ~d)", [capitals('TAG_', Tag), Offset]).
