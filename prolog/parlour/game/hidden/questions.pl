:- module(game_hidden_questions,
          [ hidden_analysis/3,          % +History, +Options, -Analysis
            hidden_best/3,              % +History, +Options, -Choice
            hidden_review/3             % +History, +Options, -Replay
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module(library(option), [option/2, option/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../../analysis/best', [best/4]).
:- use_module('../../analysis/headline', [review_fields/3]).
:- use_module('../../analysis/values',
              [move_name/3, result_fields/2, turn_name/2, value_fields/2]).
:- use_module('../../core/errors', [bad_input/2]).
:- use_module('../../core/io/json', [truth/2]).
:- use_module('../../core/runtime/progress', [with_progress/2]).
:- use_module('../../solve/equilibrium', [profile_facts/2]).
:- use_module('../../solve/history',
              [ history_plies/2, history_result/2, history_side/2, history_start/2, history_state/2,
                history_steps/2, history_turn/2
              ]).
:- use_module('../analysis/players', [ready_level/4]).
:- use_module('../faults', [view_faults/3]).
:- use_module('../views', [node_drawing/2, sight_fields/2]).
:- use_module(choices, [choice_values/4]).
:- autoload(parlour('game/hidden/fixed_seats'), [seated_values/5]).
:- use_module(solving, [equilibrium/3]).

/** <module> `analyse`, `best` and `replay` in a game with secrets

Each goes by what the player to move knows. The answers have the fields of the usual ones, and
docs/library.md lists the others.
*/

% A move that the equilibrium makes more often than this is never a mistake.
rare(0.01).

%!  hidden_analysis(+History, +Options:list, -Analysis:dict) is det.

hidden_analysis(History, Options, Analysis) :-
    (   history_turn(History, chance)
    ->  bad_input("Chance is to move, so no player has a view to analyse. Give chance's move with \c
                   --moves, as moves lists them, or use solve.", [])
    ;   history_result(History, open)
    ->  equilibrium(History, Options, Solution),
        (   option(players(_), Options)
        ->  seated_values(History, Options, Solution, Values, Footing)
        ;   arg(1, Solution, Profile),
            choice_values(Profile, History, Values, Footing)
        ),
        maplist(choice_fields(History), Values, Moves),
        mixed_value(Values, Value),
        caveats(Solution, Footing, Caveats)
    ;   Moves-Value = []-unknown,
        Caveats = _{bound:null, guess:false, caveat:null}
    ),
    value_fields(Value, Fields),
    view_fields(History, View),
    turn_name(History, Turn),
    result_fields(History, Result),
    Own = _{ position:View.state, turn:Turn, moves:Moves, line:[], source:"equilibrium", depth:null,
             trusted:false, show_faults:View.show_faults
           },
    Analysis = Own.put(Fields).put(Caveats).put(Result).

% Moves that are as good may still differ in their odds or scores, and a fixed player's in all.
mixed_value(Values, Mixed) :-
    Values = [_-choice(_, _, First)|_],
    findall(Name-Part,
            ( member(_-choice(Chance, _, Value), Values),
              ( Value = odds(Pairs) ; Value = points(_, Pairs) ),
              member(Name-Figure, Pairs),
              Part is Chance * Figure
            ),
            Parts),
    keysort(Parts, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Name-Sum, ( member(Name-Some, Groups), sum_list(Some, Sum) ), Sums),
    (   ( First == unknown ; Values = [_-choice(0.0, _, _)|_] ) -> Mixed = First
    ;   First = odds(_) -> Mixed = odds(Sums)
    ;   aggregate_all(sum(Chance * Own), member(_-choice(Chance, Own, _), Values), Aim),
        Mixed = points(Aim, Sums)
    ).

choice_fields(History, Move-choice(Chance, _, Value), Fields) :-
    move_name(History, Move, Text),
    value_fields(Value, Own),
    Fields = Own.put(_{move:Text, chance:Chance}).

caveats(solution(Profile, _, _), Footing, _{bound:Bound, guess:Guess, caveat:Caveat}) :-
    profile_facts(Profile, Facts),
    get_dict(bound, Facts, Bound),
    findall(Sentence, caveat(Facts, Footing, Sentence), Sentences),
    truth(Sentences \== [], Guess),
    atomic_list_concat(Sentences, ' ', Text),
    ( Guess == true -> atom_string(Text, Caveat) ; Caveat = null ).

caveat(_, guess, "This is a guess: the other side has made a move that the equilibrium does not \c
                  make, which is taken for a slip that tells nothing.").
caveat(Facts, _, Sentence) :-
    is_rough(Facts),
    format(string(Sentence), "The equilibrium is rough, so its advice is a guess: a side could \c
                              gain up to ~2g by another strategy.", [1.05 * Facts.bound]).

is_rough(Facts) :-
    Facts.bound > Facts.largest / 1000.

view_fields(History, Fields) :-
    history_state(History, Node),
    node_drawing(Node, Sight-Moves),
    sight_fields(Sight, Drawn),
    view_faults([Sight-Moves], show_move/2, Faults),
    Fields = Drawn.put(show_faults, Faults).

%!  hidden_best(+History, +Options:list, -Choice:dict) is det.
%
%   The move of level(Name). That of `perfect`, the default, is drawn from the `mix` that it shows.

hidden_best(History, Options, Choice) :-
    option(level(Name), Options, perfect),
    ready_level(History, Options, Name, Level),
    best(Level, History, Options, Answer),
    (   Level = level(perfect, _)
    ->  findall(Option, ( member(Option, Options), Option \= players(_) ), Plain),
        hidden_analysis(History, Plain, Analysis),
        get_dict(move, Answer, Move),
        once(( member(Fields, Analysis.moves), get_dict(move, Fields, Move) )),
        Caveats = _{bound:_, guess:_, caveat:_},
        Caveats :< Analysis,
        Details = Answer.put(Fields).put(Caveats).put(mix, Analysis.moves)
    ;   value_fields(unknown, Unknown),
        Details = Unknown.put(bound, null).put(Answer)
    ),
    view_fields(History, View),
    Choice = Details.put(_{trusted:false, show_faults:View.show_faults}).

%!  hidden_review(+History, +Options:list, -Replay:dict) is det.
%
%   @error bad_input before the end of the game.

hidden_review(History, Options, Replay) :-
    (   history_result(History, open)
    ->  bad_input("A review would show what is hidden, so it must wait until the game is over.", [])
    ;   true
    ),
    history_start(History, Opening),
    equilibrium(Opening, Options, Solution),
    Solution = solution(Profile, _, _),
    profile_facts(Profile, Facts),
    history_steps(History, Steps),
    with_progress("Reviewing", maplist(judged(Profile, Facts), Steps, Moves)),
    review_fields(Moves, "fell short of the equilibrium, by what its player knew", Fields),
    caveats(Solution, reach(1.0), Caveats),
    result_fields(History, Result),
    Own = _{ source:"equilibrium", bound:Caveats.bound, caveat:Caveats.caveat, trusted:false,
             show_faults:[]
           },
    Replay = Result.put(Fields).put(Own).

judged(Profile, Facts, Before-Move, Dict) :-
    history_plies(Before, Earlier),
    Ply is Earlier + 1,
    turn_name(Before, Player),
    history_side(Before, Side),
    atom_string(Side, Team),
    move_name(Before, Move, Text),
    value_fields(unknown, Unknown),
    Plain = Unknown.put(_{ ply:Ply, player:Player, side:Team, move:Text, view:null, chance:null,
                           cost:null, judged:null, mistake:false, guess:false, verdict:null,
                           doubt:null, best:null, better:null
                         }),
    (   Side == chance
    ->  Dict = Plain
    ;   choice_values(Profile, Before, Values, Footing),
        memberchk(Move-Played, Values),
        choice_fields(Before, Move-Played, Fields),
        view_fields(Before, View),
        (   Values = [_]
        ->  Verdict = _{cost:0}
        ;   verdict(Before, Facts, Footing, Values, Played, Found),
            truth(get_dict(guess, Found, false), Judged),
            Verdict = Found.put(judged, Judged)
        ),
        Dict = Plain.put(Fields).put(view, View.text).put(Verdict)
    ).

% A profile may hold the mixes alone, and then no move is known to be a mistake.
verdict(_, Facts, unvalued, _, choice(Chance, _, _), Verdict) :-
    !,
    (   rare(Rare), Chance < Rare
    ->  Verdict = _{guess:true, doubt:"is seldom played, and its value is not at hand"}
    ;   truth(is_rough(Facts), Guess),
        Verdict = _{cost:0, guess:Guess}
    ).
% A move is set against the one that the equilibrium makes most often. The bound is for the game as
% a whole, so where play seldom comes, a larger loss may be only the solver's error.
verdict(Before, Facts, Footing, [Best|_], choice(Chance, Did, Value), Verdict) :-
    Best = _-choice(_, Could, _),
    Loss is Could - Did,
    ( Footing = reach(Reach) -> Doubt is 4 * Facts.bound / Reach ; Doubt is Facts.largest / 100 ),
    rare(Rare),
    (   Chance < Rare, Loss > Doubt
    ->  length(Facts.sides, Count),
        (   Value = odds(_)
        ->  Cost is Loss / Count, Words = "lowered the odds"
        ;   Cost = Loss, Words = "lost points"
        ),
        choice_fields(Before, Best, Better),
        (   Footing == guess
        ->  string_concat("may have ", Words, Suspicion),
            Blame = _{guess:true, doubt:Suspicion}
        ;   Blame = _{guess:false, mistake:true, better:Better.move}
        ),
        Verdict = Blame.put(_{cost:Cost, verdict:Words, best:Better})
    ;   truth((   is_rough(Facts)
              ;   Chance < Rare, ( Footing == guess ; Loss > Facts.largest / 1000 )
              ),
              Guess),
        Verdict = _{cost:0, guess:Guess}
    ).
