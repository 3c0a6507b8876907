% What a copy with an edited rule book is asked, and what that rule book alone would say.
:- module(mastermind_probe, [findings/2, optimal_total/2, brute_force_total/2, by_the_book/1]).

:- if(\+ current_module(parlour_mastermind)). % or else the copy's is loaded
:- use_module('../../../prolog/parlour/mastermind').
:- endif.

:- dynamic least/2, said/3.

% Everything that must be the same with the C library as without it.
findings(Game, [Description, Variants, Codes, Answers, Secrets, Scores, Hints, Review, Solved]) :-
    maplist(plain, [ mastermind_game(Game), mastermind_variants, mastermind_answers(Game) ],
            [Description, Variants, Answers]),
    findall(Code, mastermind_code(Game, Code), Codes),
    findall(Drawn, ( between(1, 2, Seed), mastermind_secret(Game, [seed(Seed)], Drawn) ),
            Secrets),
    Codes = [First|_],
    last(Codes, Secret),
    findall(Score, ( member(Guess, Codes), plain(mastermind_score(Game, Secret, Guess), Score) ),
            Scores),
    mastermind_answer(Game, Secret, First, Answer),
    findall(Hint, ( member(Clues, [[], [First-Answer]]),
                    plain(mastermind_hint(Game, Clues, [strategy(minimax), list(true)]), Hint)
                  ), Hints),
    plain(mastermind_review(Game, Secret, [First, Secret], [strategy(parts)]), Review),
    findall(Total-Tree,
            ( member(Name, [first, minimax]),
              mastermind_solve(Game, [strategy(Name)], Strategy),
              mastermind_verify(Strategy, Report),
              _{valid:true, total:Total} :< Report,
              plain(get_dict(tree, Strategy), Tree)
            ),
            Solved),
    length(Solved, 2).

plain(Goal, Text) :-
    call(Goal, Result),
    copy_term(Result, Named),
    numbervars(Named, 0, _, [singletons(true)]),
    format(string(Text), "~W", [Named, [numbervars(true), quoted(true)]]).

% mastermind_code/2 and mastermind_answer/4 run the rule book, and no kernel.
book_codes(Game, Codes) :-
    setof(Code, mastermind_code(Game, Code), Codes),
    retractall(said(_, _, _)),
    forall(mastermind_answer(Game, Secret, Guess, Answer), assertz(said(Secret, Guess, Answer))).

book_parts(Secrets, Guess, Parts) :-
    findall(Answer-Secret,
            ( member(Secret, Secrets),
              (   Secret == Guess
              ->  Answer = right
              ;   once(said(Secret, Guess, Answer))
              )
            ),
            Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Parts).

% Clues leave the codes that the rule book says, and those are all that can be typed or drawn.
by_the_book(Choice) :-
    book_codes(Choice, Codes),
    mastermind_game(Choice, Description),
    get_dict(codes, Description, Count),
    length(Codes, Count),
    Codes = [First|_],
    last(Codes, Last),
    forall(( member(Guess, [First, Last]),
             book_parts(Codes, Guess, Parts),
             member(Told-Part, Parts),
             Told \== right
           ),
           ( mastermind_hint(Choice, [Guess-Told], [strategy(first), list(true)], Hint),
             get_dict(codes, Hint, Texts),
             maplist(atomics_to_string, Part, Texts)
           )),
    _{pegs:Pegs, symbols:Highest} :< Description,
    numlist(1, Highest, Symbols),
    length(Typed, Pegs),
    forall(maplist(in(Symbols), Typed),
           (   catch(mastermind_score(Choice, Typed, Typed, _), error(bad_input(_), _), fail)
           ->  memberchk(Typed, Codes)
           ;   \+ memberchk(Typed, Codes)
           )),
    maplist(atomics_to_string, Codes, All),
    forall(between(1, 10, Seed),
           ( mastermind_secret(Choice, [seed(Seed)], Secret), memberchk(Secret, All) )).

in(List, Member) :-
    member(Member, List).

optimal_total(Choice, Total) :-
    mastermind_solve(Choice, [strategy(optimal)], Strategy),
    _{proven:true, total:Total} :< Strategy.

brute_force_total(Choice, Total) :-
    retractall(least(_, _)),
    book_codes(Choice, Codes),
    least_total(Codes, Codes, Total).

least_total(_, Secrets, Total) :-
    ( Secrets = [_] -> Total = 1 ; least(Secrets, Total) ),
    !.
least_total(Codes, Secrets, Total) :-
    aggregate_all(min(Sum), ( member(Guess, Codes), later(Codes, Secrets, Guess, Sum) ), Min),
    length(Secrets, Size),
    Total is Size + Min,
    assertz(least(Secrets, Total)).

later(Codes, Secrets, Guess, Sum) :-
    book_parts(Secrets, Guess, Parts),
    Parts = [_, _|_],
    aggregate_all(sum(Total),
                  ( member(_-Part, Parts),
                    Part \== [Guess],
                    least_total(Codes, Part, Total)
                  ),
                  Sum).
