:- module(mastermind_strategies,
          [ strategy_names/1,           % -Names
            chosen_strategy/3,          % +Options, +Set, -Strategy
            opening_strategy/3,         % +Options, +Set, -Strategy
            only_opening/2,             % +Set, +Played
            strongest_strategy/2,       % +Set, -Strategy
            search_options/3,           % +Names, +Options, -Checked
            strategy_name/2,            % +Strategy, -Name
            advice/5,                   % +Strategy, +Set, +Played, +Options, -Advice
            whole_strategy/6,           % +Strategy, +Set, +Played, +Options, -Tree, -Outcome
            finished/1                  % +Outcome
          ]).
:- use_module(library(error), [domain_error/2, must_be/2]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../answers/answer_table', [answering/2]).
:- use_module('../codes/code_table', [game_size/2]).
:- use_module('../codes/guesses', [guess_count/2]).
:- use_module('../kernel', [edited/1]).
:- use_module('../setup/parts', [game_parts/2]).
:- use_module('../codes/sets',
              [ every_guess/2, lowest_code/2, set_game/2, set_handle/2, set_size/2,
                unlike_guesses/4
              ]).
:- use_module('../solver', []).
:- use_module(one_step, [grow_tree/5, one_step_guess/6, one_step_tree/5]).
:- use_module(optimal, [must_be_searchable/1, optimal_accepts/1, optimal_strategy/4]).

/** <module> Choosing a strategy, and playing it

The one-step strategies of one_step.pl and the exact search of optimal.pl, and which to play when
nobody says. That depends on sizes alone, so every machine plays the same game.
*/

%!  strategy_names(-Names:list(atom)) is det.
%
%   A strategy that is added to cost/3 in solver.pl is among them.

strategy_names(Names) :-
    findall(Name, ( clause(mastermind_solver:cost(Name, _, _), _), atom(Name) ), Costs),
    append([first|Costs], [optimal], All),
    list_to_set(All, Names).

%!  chosen_strategy(+Options:list, +Set, -Strategy) is det.
%
%   What cost(Goal) or strategy(Name) asks for, or else the strongest for these candidates.

chosen_strategy(Options, Set, Strategy) :-
    (   option(cost(Goal), Options)
    ->  must_be_cost(Goal),
        Strategy = cost(Goal)
    ;   option(strategy(Name), Options)
    ->  strategy_names(Names),
        must_be(atom, Name),
        ( memberchk(Name, Names) -> Strategy = Name ; domain_error(oneof(Names), Name) ),
        ( Name == optimal -> must_be_searchable(Set) ; true )
    ;   strongest_strategy(Set, Strategy)
    ).

%!  opening_strategy(+Options:list, +Set, -Strategy) is det.
%
%   chosen_strategy/3 for a whole game. Marks split the secrets so finely that, from a given first
%   guess, even a word game is searched in seconds.

opening_strategy(Options, Set, Strategy) :-
    (   option(first(_), Options), \+ option(strategy(_), Options), \+ option(cost(_), Options),
        set_game(Set, Game), answering(Game, marks), optimal_accepts(Set),
        set_size(Set, Size), Size =< 3200,
        guess_count(Game, Count), Count =< 16 384
    ->  Strategy = optimal
    ;   chosen_strategy(Options, Set, Strategy)
    ).

must_be_cost(Goal) :-
    strip_module(Goal, Module, Closure),
    must_be(callable, Closure),
    functor(Closure, Name, Given),
    Arity is Given + 2,
    functor(Head, Name, Arity),
    (   predicate_property(Module:Head, defined)
    ->  true
    ;   bad_input("There is no cost predicate ~q.", [Name/Arity])
    ).

%!  search_options(+Names:list(atom), +Options:list, -Checked:list) is det.
%
%   Those of Options that have one of Names, each of the right type.

search_options(Names, Options, Checked) :-
    findall(Option,
            ( member(Name, Names),
              Option =.. [Name, Value],
              option(Option, Options),
              option_type(Name, Type),
              ( Option == max_guesses(least) -> true ; must_be(Type, Value) )
            ),
            Checked).

option_type(consistent, boolean).
option_type(max_guesses, positive_integer).
option_type(time, nonneg).
option_type(certificate, text).
option_type(width, positive_integer).
option_type(memory, positive_integer).
option_type(checkpoint, text).

%!  strategy_name(+Strategy, -Name:string) is det.

strategy_name(Strategy, Name) :-
    ( Strategy = cost(_) -> Name = "cost" ; atom_string(Strategy, Name) ).

%!  strongest_strategy(+Set, -Strategy:oneof([optimal,entropy])) is det.
%
%   The best that answers in about a second. Of the one-step strategies, `entropy` needs the fewest
%   guesses in most games.

strongest_strategy(Set, Strategy) :-
    ( optimal_accepts(Set), quickly_solved(Set) -> Strategy = optimal ; Strategy = entropy ).

quickly_solved(Set) :-
    set_size(Set, Size),
    set_game(Set, Game),
    guess_count(Game, Count),
    Game = game(_, Pegs, Alphabet, Repeats, _),
    length(Alphabet, Symbols),
    answering(Game, Way),
    (   Way == marks
    ->  ( Count =< 16 384 -> Size =< 150 ; Count =< 1 048 576, Size =< 16 )
    ;   Way \== usual
    ->  Count =< 5040,
        Size =< 30
    ;   \+ game_parts(Game, [])
    ->  ( Count =< 4096 -> Size =< 300 ; Count =< 65 536, Size =< 30 )
    ;   \+ edited(codes),
        game_size(Game, Count),
        quick_from_the_start(Pegs, Repeats, MostSymbols),
        Symbols =< MostSymbols
    ->  true
    ;   quick_with(FewestPegs-MostPegs, MostSymbols, MostCodes, MostCandidates),
        between(FewestPegs, MostPegs, Pegs),
        Symbols =< MostSymbols,
        Count =< MostCodes,
        Size =< MostCandidates
    ->  true
    ).

% Pegs, repeats, and up to how many symbols.
quick_from_the_start(1, _, 36).
quick_from_the_start(2, _, 36).
quick_from_the_start(3, _, 12).
quick_from_the_start(4, true, 8).
quick_from_the_start(4, false, 10).
quick_from_the_start(5, true, 5).
quick_from_the_start(5, false, 7).
quick_from_the_start(6, true, 3).
quick_from_the_start(7, true, 3).
quick_from_the_start(8, true, 2).
quick_from_the_start(9, true, 2).

% Pegs, and at most so many symbols, codes and candidates.
quick_with(4-5, 10, 10 000, 300).
quick_with(4-5, 10, 32 768, 120).
quick_with(3-10, 12, 65 536, 50).
quick_with(1-15, 36, 1 048 576, 16).

%!  advice(+Strategy, +Set, +Played:list, +Options:list, -Advice:dict) is det.
%
%   Advice has the `guess` to play next, in about a second unless the exact search is asked for;
%   whether the guesses were `sampled`; and the `total` of a search that ended, or `null`.

advice(optimal, Set, Played, Options, Advice) :-
    !,
    (   ( set_size(Set, Size), Size =< 2 ; only_opening(Set, Played) )
    ->  lowest_code(Set, Guess),
        Total = null
    ;   optimal_strategy(Set, Options, guess(Guess, _), Outcome),
        finished(Outcome),
        ( get_dict(proven, Outcome, true) -> get_dict(total, Outcome, Total) ; Total = null )
    ),
    Advice = _{guess:Guess, sampled:false, total:Total}.
advice(Strategy, Set, Played, Options, _{guess:Guess, sampled:Sampled, total:null}) :-
    budget(Strategy, Set, Pairs),
    with_progress("Weighing guesses",
                  one_step_guess(Strategy, Set, Played, [budget(Pairs)|Options], Guess, Sampled)).

%!  only_opening(+Set, +Played:list) is semidet.
%
%   Nothing has been played, and every guess is the lowest one with pegs or symbols renamed.

only_opening(Set, []) :-
    every_guess(Set, Pool),
    unlike_guesses(Set, Pool, [], Unlike),
    set_size(Unlike, 1).

% The full budget is the square of the codes of `super`, which is therefore never sampled. Marks
% take longer to work out than a score.
budget(Strategy, Set, Pairs) :-
    (   \+ set_handle(Set, _)
    ->  Pairs = 100 000
    ;   Strategy = cost(_)
    ->  set_size(Set, Size),
        Pairs is min(1 << 30, Size << 15)
    ;   set_game(Set, Game), answering(Game, marks)
    ->  Pairs is 1 << 28
    ;   Pairs is 1 << 30
    ).

%!  whole_strategy(+Strategy, +Set, +Played:list, +Options:list, -Tree, -Outcome:dict) is semidet.
%
%   Tree is as grow_tree/5 gives it. Outcome has `proven`, `lower_bound` (or `null`) and `ending`.
%   Options are first(Code), consistent(Bool), and for the exact search, which fails when no
%   strategy is within the limit, max_guesses(N) and time(Milliseconds).

whole_strategy(optimal, Set, _, Options, Tree, Outcome) :-
    !,
    optimal_strategy(Set, Options, guess(Guess, Branches), Outcome),
    grow_tree(found_guess, Set, Guess, Branches, Tree).
whole_strategy(Strategy, Set, Played, Options, Tree, Outcome) :-
    with_progress("Growing the strategy", one_step_tree(Strategy, Set, Played, Options, Tree)),
    Outcome = _{proven:false, lower_bound:null, ending:finished}.

found_guess(Answer, _Part, Branches, Guess, Later) :-
    memberchk(Answer-guess(Guess, Later), Branches).

%!  finished(+Outcome:dict) is det.
%
%   Throws whatever interrupted the search.

finished(Outcome) :-
    ( get_dict(ending, Outcome, exception(Interruption)) -> throw(Interruption) ; true ).
