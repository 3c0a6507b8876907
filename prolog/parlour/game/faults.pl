:- module(game_faults,
          [ explaining/2,               % +Module, :Goal
            fault_dict/3,               % +Module, +Fault, -Dict
            concealing/1,               % :Goal
            view_faults/3               % +Drawn, ?Rule, -Messages
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../core/errors', [bad_input/2, error_text/2]).
:- use_module('../core/io/text', [listed/3]).
:- use_module('../solve/asking', [guarded/3]).
:- use_module('../solve/interface', [player_side/3]).
:- use_module(notation, [state_text/2]).
:- use_module(views, [move_text/3, view_fault/4]).

/** <module> What is wrong with a game's rules, in words

A fault is `game_fault(Kind, State, Moves)`, where Moves lead from the start to State.
*/

:- meta_predicate explaining(+, 0), concealing(0).

% The JSON has all of them.
max_shown_moves(60).

%!  explaining(+Module:atom, :Goal) is nondet.
%
%   @error bad_input for a fault that Goal throws.

explaining(Module, Goal) :-
    Fault = game_fault(_, _, _),
    catch(Goal, Fault,
          ( fault_dict(Module, Fault, Dict),
            get_dict(message, Dict, Text),
            bad_input("~w", [Text])
          )).

%!  concealing(:Goal) is nondet.
%
%   The same during a game with secrets, where even the kind of a fault may give one away.

concealing(Goal) :-
    catch(Goal, game_fault(_, _, _),
          bad_input("the game file has a fault here, and to tell it would give away what is \c
                     hidden. parlour game check or match shows such faults in full.", [])).

%!  fault_dict(+Module:atom, +Fault, -Dict:dict) is det.
%
%   Dict has the fault's `kind`, its `state`, the `moves` that lead there, and a `message`.

fault_dict(Module, game_fault(Found, State, Path), Dict) :-
    % The solvers know only sides, so to them a member of a team never moves.
    (   Found = winner_never_moves(Player),
        guarded(team/2, player_side(Module, Player, Team), answered),
        Team \== Player
    ->  Kind = credited_player(Player, Team)
    ;   Kind = Found
    ),
    ( subsumes_term(throws(_, error(rules_halt, _)), Kind) -> Name = halts
    ; functor(Kind, Name, _)
    ),
    atom_string(Name, Sort),
    maplist(move_text(Module), Path, Moves),
    state_text(State, Shown),
    problem_text(Kind, Problem),
    (   var(State)
    ->  Message = Problem
    ;   way_there(Moves, Way),
        term_text(State, Short),
        format(string(Message), "~w~n  The state: ~w~n  ~w", [Problem, Short, Way])
    ),
    Dict = _{kind:Sort, state:Shown, moves:Moves, message:Message}.

%!  view_faults(+Drawn:list(pair), ?Rule, -Messages:list(string)) is det.
%
%   One for each show predicate Rule that goes wrong for any Sight-Moves of view_fault/4.

view_faults(Drawn, Rule, Messages) :-
    findall(Rule-Kind, ( member(Sight-Moves, Drawn), view_fault(Sight, Moves, Rule, Kind) ),
            Faults),
    sort(1, @<, Faults, Distinct),
    pairs_values(Distinct, Kinds),
    maplist(problem_text, Kinds, Messages).

problem_text(Kind, Text) :-
    once(problem(Kind, Format, Terms)),
    maplist(term_text, Terms, Arguments),
    format(string(Text), Format, Arguments).

term_text(text(Words), Text) =>
    Text = Words.
term_text(Term, Text) =>
    state_text(Term, Whole),
    ( sub_string(Whole, 0, 400, After, Start), After > 0 -> string_concat(Start, "...", Text)
    ; Text = Whole
    ).

way_there([], "It is the start.") :-
    !.
way_there(Moves, Way) :-
    max_shown_moves(Most),
    length(First, Most),
    length(Moves, Count),
    (   append(First, [_|_], Moves)
    ->  atomic_list_concat(First, ' ', Line),
        format(string(Way), "The moves that lead there: ~w ... (~D in all)", [Line, Count])
    ;   atomic_list_concat(Moves, ' ', Line),
        format(string(Way), "The moves that lead there: ~w", [Line])
    ).

problem(no_start, "start gives no state.", []).
problem(no_move, "a state has no move and no result: move/3 and result/2 both fail.", []).
problem(no_turn, "a state has no result, and turn/2 does not say who moves.", []).
problem(not_ground(start), "the start is not ground: it has a variable in it.", []).
problem(not_ground(move(Move, Next)),
        "move/3 gives the move ~w and the state ~w, which is not ground: it has a variable in it.",
        [Move, Next]) :-
    Next \== [].
problem(not_ground(move(Move, _)), "the move ~w is not ground: it has a variable in it.", [Move]).
problem(not_storable(_),
        "a state or a move is cyclic, holds a stream or the like, or is over the limit of 32 KB \c
         for a state that is to be solved.", []).
problem(huge_state, "a state or a move takes over a megabyte. Does a number grow without end?", []).
problem(throws(Rule, Error), "~w calls halt. To end a game, let result/2 give its result.",
        [Rule]) :-
    subsumes_term(error(rules_halt, _), Error).
problem(throws(Rule, Error), "~w throws an error: ~w.", [Rule, text(Text)]) :-
    plain_error(Error, Text).
problem(loops(Rule), "~w does not end. Does it loop, or does a number grow without end?", [Rule]).
problem(too_many_moves(Limit),
        "move/3 has more than ~w answers, or a joint turn so many outcomes. Does it loop?",
        [text(Most)]) :-
    format(string(Most), "~D", [Limit]).
problem(bad_result(Result),
        "result/2 gives ~w, where it must give scores as in scores([ann=3, bob=1r2]): each name \c
         once, with an integer or a rational.", [Result]) :-
    compound(Result),
    compound_name_arity(Result, scores, _).
problem(bad_result(Result),
        "result/2 gives ~w, where it must give draw, win(Name) with an atom, or scores([...]).",
        [Result]).
problem(mixed_results,
        "result/2 gives both scores and wins. A game has one kind or the other: write a win as \c
         points, such as scores([ann=1]).", []).
problem(no_weight, "weight/3 gives every move of chance the weight 0, so none can happen.", []).
problem(bad_player(Players),
        "turn/2 gives the list ~w. For players who choose at once, the file needs \c
         choice(State, Player, Move). If it has that, and calls it too, write the list in the \c
         head of a clause of turn/2.", [Players]) :-
    is_list(Players).
problem(bad_players(Players),
        "turn/2 gives ~w, where a list must name one or more players, each once, and not chance.",
        [Players]).
problem(no_choice(Player), "~w is to choose, but choice/3 gives that player no move.", [Player]).
problem(no_joint_result(Move), "the joint move ~w has no result: move/3 fails for it.", [Move]).
problem(ambiguous_move(Move, One, Other),
        "the move ~w leads both to ~w and to ~w. Where something is hidden, a player's move must \c
         lead to one state. Give the two their own names, or let chance decide.",
        [Move, One, Other]).
problem(no_view(Player),
        "sees/3 fails for ~w. It must give every player a view of every state, if only one such \c
         as nothing. If it is only a helper, give it another name.", [Player]).
problem(unlike_moves(Player, Moves, State, Path, Others),
        "the legal moves of ~w differ between states that look the same to that player. Here they \c
         are ~w, but they are ~w in ~w, after ~w. Let sees/3 show what the moves depend on.",
        [Player, Moves, Others, State, Path]).
problem(bad_player(Player), "turn/2 gives ~w, where it must give an atom.", [Player]).
problem(bad_weight(Move, Weight),
        "weight/3 gives the move ~w the weight ~w, where it must give 0, a positive integer \c
         or a rational such as 1r6.", [Move, Weight]).
problem(no_representative(State), "canonical/2 fails for ~w.", [State]).
problem(bad_representative(State, Other), "canonical/2 takes ~w to ~w, which is not ground.",
        [State, Other]).
problem(unlike(State, Other),
        "canonical/2 merges unlike states: ~w and ~w differ in their result, their turn or where \c
         their moves lead.", [State, Other]).
problem(winner_never_moves(Name),
        "~w wins, but never moves, and the game has no chance. Is it misspelt, or a team that \c
         team/2 does not name?", [Name]).
problem(winner_never_moves(Name, so_far),
        "~w wins, but neither it nor chance has moved in the states that were tried. Is it \c
         misspelt?", [Name]).
problem(credited_player(Player, Team),
        "result/2 names ~w, who plays for the team ~w. Only the team can win or score, so let \c
         result/2 name that.", [Player, Team]).
problem(scorer_never_moves(Name, Side),
        "~w scores but never moves, while ~w moves but is in no result. Is one misspelt? If not, \c
         give ~w its 0 points.", [Name, Side, Side]).
problem(no_chooser_wins(Players, Winners),
        "no player who chooses can ever win, so no move is better than another. The choices are \c
         made by ~w, but only ~w can win. If the players are on one side, let team/2 give the \c
         name under which that side wins.", [text(Choosers), text(Others)]) :-
    listed(Players, and, Choosers),
    listed(Winners, or, Others).
problem(no_chooser_scores(Players, Scorers),
        "no player who chooses is in any result, so no move is better than another. The choices \c
         are made by ~w, but the points go to ~w. If the players are on one side, let team/2 give \c
         the name under which that side scores.", [text(Choosers), text(Others)]) :-
    listed(Players, and, Choosers),
    listed(Scorers, and, Others).
problem(endless,
        "from this state no result can be reached, however the game goes on. Parlour counts play \c
         without end as a draw. If the game should end here, result/2 lacks a case.", []).
problem(never_called(Text), "~w", [text(Text)]).
problem(unsteady,
        "the rules answer differently when they are asked again. They may depend on the state \c
         alone: not on random numbers, or on what an earlier call has left behind.", []).
problem(random(Text), "~w", [text(Text)]).
problem(no_answer(Who), "~w gives no move.", [text(Who)]).
problem(player_loops(Who, Limit),
        "~w does not end, or takes more than the ~w inferences that a move may take.",
        [text(Who), text(Most)]) :-
    format(string(Most), "~D", [Limit]).
problem(slow_player(Name),
        "the player ~w takes too long over a move to be solved. Use match or simulate.",
        [text(Name)]).
problem(endless_answers(Who), "~w gives moves without end. Put once/1 around its choice.",
        [text(Who)]).
problem(illegal_move(Who, Move, Legal), "~w gives the illegal move ~w. The legal moves are ~w.",
        [text(Who), Move, Legal]).
problem(fails(Rule), "~w fails.", [Rule]).
problem(bad_answer(Rule, Answer, Wanted), "~w gives ~w, where it must give ~w.",
        [Rule, Answer, text(Wanted)]).
problem(Kind, "the rules have a fault: ~w.", [Kind]).

% The name of a game's module means nothing to its writer.
plain_error(Error, Text) :-
    (   subsumes_term(error(existence_error(procedure, _), _), Error)
    ->  Error = error(existence_error(_, Procedure), _),
        ( Procedure = _:Indicator -> true ; Indicator = Procedure ),
        format(string(Text), "there is no predicate ~q", [Indicator])
    ;   error_text(Error, Text)
    ).
