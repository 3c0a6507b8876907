:- module(parlour_pure,
          [ pure/2,                     % +Library, +Goal
            pure_library/1,             % +Library
            follows_locale/2,           % +Library, +Name
            declaration/1,              % @Directive
            changing/2                  % ?Function, ?Kind
          ]).
:- use_module(library(lists), [member/2]).

/** <module> Which of SWI-Prolog's predicates are pure

Whatever is not listed counts as impure, so a gap here costs time and not truth.
*/

%!  pure(+Library:atom, +Goal:callable) is semidet.
%
%   Goal, of the module Library, changes nothing that a rule could read. Its answers rest on its
%   arguments, the goals among them, and the flags and the locale that survey.pl notes.

pure(Library, Goal) :-
    functor(Goal, Name, Arity, _),
    (   memberchk(Name, [format, '.', catch, must_be, is_of_type, labeling])
    ->  pure_as_called(Name, Arity, Goal)
    ;   pure_library(Library)
    ->  true
    ;   pure_names(Names),
        memberchk(Name, Names)
    ->  true
    ).

%!  pure_library(+Library:atom) is semidet.

pure_library(Library) :-
    memberchk(Library, [ aggregate, apply, assoc, clpfd, dcg_basics, dcg_high_order, dicts, dif,
                         error, lists, occurs, ordsets, pairs, rbtrees, solution_sequences, ugraphs,
                         between, sicstus4_lists, sicstus4_samsort, game_sicstus_avl,
                         game_sicstus_lists
                       ]).

pure_as_called(format, Arity, Goal) :-
    Place is max(1, Arity - 1),
    arg(Place, Goal, Format),
    ground(Format),
    catch(text_to_string(Format, Text), error(_, _), fail),
    string_codes(Text, Codes),
    phrase(plain_format, Codes).
% A dict's other functions are goals.
pure_as_called('.', _, Goal) :-
    arg(2, Goal, Key),
    ( compound(Key) -> compound_name_arity(Key, Name, _), memberchk(Name, [get, put]) ; true ).
% A rule that catches these answers according to the memory and the moment.
pure_as_called(catch, _, catch(_, Catcher, _)) :-
    \+ ( member(Catcher, [ error(resource_error(_), _), error(signal(_, _), _),
                           time_limit_exceeded, time_limit_exceeded(_), inference_limit_exceeded
                         ])
       ).
pure_as_called(must_be, _, must_be(Type, _)) :-
    standard_type(Type).
pure_as_called(is_of_type, _, is_of_type(Type, _)) :-
    standard_type(Type).
pure_as_called(labeling, _, labeling(Options, _)) :-
    is_list(Options),
    forall(member(Option, Options),
           ( nonvar(Option), Option \= random_value(_), Option \= random_variable(_) )).

% Not ~@, which runs a goal; ~p and ~W, which run portray/1; nor ~D and ~:d, which ask the locale.
plain_format -->
    (   "~"
    ->  format_argument, [Letter], { memberchk(Letter, `acdefgiknNqrRstw|+~`) }, plain_format
    ;   [_]
    ->  plain_format
    ;   []
    ).

format_argument -->
    (   "`"
    ->  [_]
    ;   [Code], { memberchk(Code, `*0123456789`) }
    ->  format_argument
    ;   []
    ).

% Any other type may come from a clause of error:has_type/2.
standard_type(Type) :-
    nonvar(Type),
    (   Type = list(Item)
    ->  standard_type(Item)
    ;   memberchk(Type, [ atom, atomic, between(_, _), boolean, callable, compound, float, ground,
                          integer, list, nonneg, nonvar, number, oneof(_), positive_integer,
                          rational, string
                        ])
    ).

pure_names([ ',', ;, ->, *->, \+, !, true, fail, false, otherwise, not, call, once, ignore, forall,
             findall, findnsols, bagof, setof, throw, phrase, repeat
           ]).
pure_names([ =, \=, ==, \==, =@=, \=@=, @<, @>, @=<, @>=, compare, subsumes_term, is, <, >, =<, >=,
             =:=, =\=, between, succ, plus, divmod
           ]).
pure_names([ var, nonvar, atom, number, integer, float, rational, atomic, compound, callable,
             is_list, string, ground, is_dict, functor, arg, =.., compound_name_arguments,
             compound_name_arity, copy_term, copy_term_nat, duplicate_term, term_variables, setarg
           ]).
pure_names([ length, memberchk, sort, msort, keysort, predsort, get_dict, put_dict, del_dict,
             dict_pairs, :<, >:<, option, nonmember
           ]).
pure_names([ atom_chars, atom_codes, atom_concat, atom_length, atom_number, atom_string,
             atomic_list_concat, atomics_to_string, char_code, char_type, code_type, downcase_atom,
             name, number_chars, number_codes, number_string, split_string, string_chars,
             string_code, string_codes, string_concat, string_length, string_lower, string_upper,
             sub_atom, sub_string, text_to_string, upcase_atom
           ]).
pure_names([write, writeln, writeq, nl, tab, put_char, put_code, flush_output]).

%!  follows_locale(+Library:atom, +Name:atom) is semidet.
%
%   The locale says which characters are letters, and which are their capitals.

follows_locale(Library, Name) :-
    (   Library == dcg_basics
    ->  true
    ;   memberchk(Name, [ char_type, code_type, downcase_atom, string_lower, string_upper,
                          upcase_atom
                        ])
    ).

%!  declaration(@Directive) is semidet.
%
%   All that Directive does follows from the text of the program's files.

declaration(Directive) :-
    callable(Directive),
    functor(Directive, Name, _, _),
    memberchk(Name, [ '[|]', consult, ensure_loaded, include, load_project, use_module, reexport,
                      module, dynamic, discontiguous, multifile, meta_predicate, public, op,
                      set_prolog_flag, style_check, encoding
                    ]).

%!  changing(?Function, ?Kind:oneof([random,clock])) is nondet.
%
%   The arithmetic Function, as Name/Arity, has no fixed value.

changing(random/1, random).
changing(random_float/0, random).
changing(cputime/0, clock).
changing(realtime/0, clock).
