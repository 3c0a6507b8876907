:- module(game_display,
          [ show/3,                     % +Command, +Options, +Result
            show_state/1,               % +State
            show_trust/1,               % +Result
            ending_text/2               % +State, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, max_list/2, member/2, nth1/3]).
:- use_module('../../core/io/text', [counted/3, listed/3]).
:- use_module('../../terminal/colour', [palette/2, styled/3]).
:- use_module('../../terminal/table',
              [percent/3, show_comparison/3, show_histogram/2, show_table/2]).
:- use_module('../../terminal/view',
              [ outcome_label/2, outcomes/2, points_text/2, show_bound/1, show_choice/1,
                show_judged/2, show_mistakes/2, show_perft/1, show_values/2, show_wrapped/1,
                sure_places/2, value_text/2
              ]).
:- autoload(parlour('game/terminal/equilibrium'), [show_guarantee/1, show_mixed/2]).
:- autoload(parlour('game/terminal/scores'), [show_distribution/1, show_scores/2]).
:- use_module('../../terminal/samples', [show_match/1]).

/** <module> The results of a game file's operations, in words
*/

%!  show(+Command:atom, +Options:list, +Result) is det.

show(Command, _, Result) :-
    is_dict(Result),
    ( get_dict(mix, Result, _) ; get_dict(source, Result, "equilibrium"), Result.moves \== [] ),
    !,
    show_mixed(Command, Result),
    show_faults(Result).
show(new, _, _{file:File}) :-
    format("Wrote ~w. Try: parlour game play ~w~n", [File, File]).
show(check, _, Report) :- show_check(Report).
show(moves, _, State) :- show_state(State), show_moves(State).
show(perft, _, Result) :- show_perft(Result).
show(solve, _, Solution) :- show_solution(Solution), show_trust(Solution).
show(prove, _, Proof) :- show_proof(Proof), show_faults(Proof).
show(analyse, _, Analysis) :- show_analysis(Analysis), show_caveats(Analysis).
show(best, _, Choice) :- show_choice(Choice), show_caveats(Choice).
show(replay, _, Replay) :- show_judged(Replay, 1), show_mistakes(Replay, ""), show_caveats(Replay).
show(match, _, Result) :- show_sample(Result).
show(simulate, _, Result) :- show_sample(Result).
show(compare, _, Columns) :- show_comparison(Columns).

show_sample(Result) :-
    show_match(Result),
    ( get_dict(distribution, Result, _) -> show_distribution(Result) ; true ),
    show_trust(Result).

show_caveats(Result) :-
    show_bound(Result),
    show_faults(Result),
    show_trust(Result).

%!  show_state(+State:dict) is det.
%
%   The grid with its rows and columns numbered, or else the game's own text. One line of that is
%   a grid's caption.

show_state(State) :-
    forall(State.grid \== null, show_grid(State.grid)),
    ( ( State.grid == null ; has_caption(State) ) -> format("~w~n", [State.text]) ; true ),
    show_faults(State).

has_caption(State) :-
    _{text:Text, state:Term} :< State,
    Text \== Term,
    \+ sub_string(Text, _, _, _, "\n"),
    \+ get_dict(secrets, State, "views").

show_faults(Result) :-
    forall(member(Text, Result.show_faults), format("The drawing has a fault: ~w~n", [Text])).

%!  show_trust(+Result:dict) is det.

show_trust(Result) :-
    (   Result.trusted == true
    ->  format("This takes canonical/2 on trust: it was not checked.~n")
    ;   true
    ).

show_grid(Rows) :-
    findall(Cell, ( member(Row, Rows), member(Cell, Row), Cell \== null ), Cells),
    sort(Cells, Kinds),
    maplist(length, Rows, Lengths),
    max_list(Lengths, Columns),
    maplist(atom_length, [Columns|Kinds], Widths),
    max_list(Widths, Widest),
    Width is Widest + 1,
    format("   "),
    forall(between(1, Columns, Column), styled([faint], "~t~d~*|", [Column, Width])),
    nl,
    forall(nth1(Number, Rows, Row),
           ( styled([faint], "~t~d~2| ", [Number]),
             forall(member(Cell, Row), show_cell(Cell, Width)),
             nl
           )).

show_cell(Cell, Width) :-
    (   Cell == null
    ->  tab(Width)
    ;   Cell == ""
    ->  styled([faint], "~t.~*|", [Width])
    ;   atom_string(Colour, Cell), palette(Colour, _), Colour \== black, Colour \== white
    ->  styled([bold, fg(Colour)], "~t~w~*|", [Cell, Width])
    ;   styled([bold], "~t~w~*|", [Cell, Width])
    ).

show_moves(State) :-
    (   State.turn == null
    ->  ending_text(State, Ending),
        format("~w~n", [Ending])
    ;   atomic_list_concat(State.moves, '  ', Moves),
        format("~w to move: ~w~n", [State.turn, Moves])
    ).

%!  ending_text(+State:dict, -Text:string) is det.

ending_text(State, Text) :-
    (   State.result == "scores"
    ->  value_text(_{value:null, scores:State.scores}, Scores),
        format(string(Text), "Game over: ~w.", [Scores])
    ;   State.winner == null
    ->  Text = "Game over: it is a draw."
    ;   format(string(Text), "Game over: ~w wins.", [State.winner])
    ).

show_check(Report) :-
    _{faults:Faults, players:Players} :< Report,
    forall(( member(Fault, Faults), get_dict(message, Fault, Text) ),
           format("Fault: ~w~n~n", [Text])),
    Trap = Report.trap,
    forall(Trap \== null, ( get_dict(message, Trap, Text), format("Endless: ~w~n~n", [Text]) )),
    length(Faults, Count),
    (   Count > 0 -> counted(Count, fault, Found)
    ;   Trap == null -> Found = "No faults"
    ;   Found = "Nothing else was found"
    ),
    counted(Report.states, state, States),
    counted(Report.games, "random game", Games),
    ( Report.complete == true -> Extent = "all" ; Extent = "the first" ),
    (   Report.states =:= 0
    ->  format("~w.~n", [Found])
    ;   format("~w in ~w ~w and ~w.~n", [Found, Extent, States, Games]),
        ( Report.chance == true -> append(Players, [chance], Movers) ; Movers = Players ),
        listed(Movers, and, Listed),
        forall(Movers \== [], format("Moves are made by ~w.~n", [Listed]))
    ),
    listed(Report.levels, and, Levels),
    forall(Report.levels \== [], format("Your own levels were tried: ~w.~n", [Levels])),
    Compiling = Report.compiling,
    forall(Compiling \== null, format("~w~n", [Compiling])).

show_solution(Solution) :-
    counted(Solution.states, state, States),
    (   get_dict(information_sets, Solution, Count)
    ->  counted(Count, "information set", Sets),
        format("~w and ~w.~n", [States, Sets])
    ;   format("~w.~n", [States])
    ),
    (   Solution.scores \== null
    ->  play_text(Solution, Play),
        show_scores(Solution, Play)
    ;   Solution.odds == null
    ->  verdict(Solution, Verdict),
        format("With best play, ~w.~n", [Verdict])
    ;   play_text(Solution, Play),
        format("The odds~w:~n", [Play]),
        outcomes(Solution.odds, Outcomes),
        maplist(odds_row(Solution), Outcomes, Rows),
        show_table([left, right, left], Rows)
    ),
    forall(nonvar(Count), show_guarantee(Solution)),
    ( get_dict(distribution, Solution, _) -> show_distribution(Solution) ; true ),
    ( get_dict(lengths, Solution, _) -> show_lengths(Solution) ; true ).

play_text(Solution, Text) :-
    (   Solution.players == []
    ->  Text = ""
    ;   get_dict(seats, Solution, Seats), get_dict(_, Seats, Fixed), Fixed \== "perfect"
    ->  dict_pairs(Seats, _, Pairs),
        findall(Seat,
                ( member(Name-Level, Pairs),
                  ( Level == "perfect" -> Who = "the best reply" ; Who = Level ),
                  format(string(Seat), "~w (~w)", [Name, Who])
                ),
                Texts),
        listed(Texts, and, Listed),
        string_concat(" with ", Listed, Text)
    ;   _{stopped:Stopped, players:[_, _]} :< Solution
    ->  ( memberchk(Stopped, [null, "rounding"]) -> Text = " in an equilibrium"
        ; Text = " with the best strategies so far"
        )
    ;   Text = " with best play"
    ).

verdict(Solution, Verdict) :-
    (   Solution.winner == null
    ->  Verdict = "it is a draw"
    ;   Solution.plies == null
    ->  format(string(Verdict), "~w wins", [Solution.winner])
    ;   counted(Solution.plies, ply/plies, Plies),
        format(string(Verdict), "~w wins in ~w", [Solution.winner, Plies])
    ).

show_proof(Proof) :-
    _{turn:Turn, side:Side, value:Value, move:Move, line:Line, limit:Limit} :< Proof,
    counted(Proof.nodes, node, Nodes),
    (   Turn == null
    ->  show_moves(Proof)
    ;   Value == "unknown"
    ->  format("The value is unknown: the ~w ran out after ~w (--~w).~n", [Limit, Nodes, Limit]),
        show_bounds(Proof)
    ;   (   Value == "draw", Proof.players = [Side]
        ->  format("There is no way for ~w to win.~n", [Side])
        ;   ( number(Value) -> margin_verdict(Proof, Verdict) ; verdict(Proof, Verdict) ),
            format("With best play, ~w.~n", [Verdict]),
            (   Line == []
            ->  format("~w to move can play ~w.~n", [Turn, Move])
            ;   show_wrapped(Line)
            )
        ),
        format("The proof took ~w.~n", [Nodes])
    ).

margin_verdict(Proof, Verdict) :-
    ( Proof.fraction == null -> number_string(Proof.value, Signed) ; Signed = Proof.fraction ),
    (   Proof.players = [Side]
    ->  format(string(Verdict), "the score for ~w is ~w", [Side, Signed])
    ;   Proof.winner == null
    ->  verdict(Proof, Verdict)
    ;   split_string(Signed, "", "-", [Lead]),
        format(string(Verdict), "~w wins by ~w", [Proof.winner, Lead])
    ).

show_bounds(Proof) :-
    findall(Part,
            ( member(Word-Bound, [least-Proof.at_least, most-Proof.at_most]),
              Bound \== null,
              format(string(Part), "at ~w ~w", [Word, Bound])
            ),
            Parts),
    listed(Parts, and, Listed),
    ( Proof.players = [_] -> Aim = score ; Aim = margin ),
    forall(Parts \== [],
           format("The ~w for ~w is proved to be ~w.~n", [Aim, Proof.side, Listed])).

odds_row(Solution, Name-Chance, [Label, Percent, Fraction]) :-
    outcome_label(Name, Label),
    sure_places(Solution, Sure),
    Places is Sure - 2,
    percent(Places, Chance, Percent),
    ( get_dict(fractions, Solution, Exact) -> get_dict(Name, Exact, Fraction) ; Fraction = "" ).

show_lengths(Solution) :-
    _{lengths:Given, mean_plies:Means, overall_mean_plies:Overall, median_plies:Median} :< Solution,
    findall(Plies-Parts,
            ( member(_{plies:Plies, odds:Odds}, Given),
              findall((#)-Chance, get_dict(_, Odds, Chance), Parts)
            ),
            Lengths),
    show_histogram("Length in plies", Lengths),
    forall(( get_dict(scores, Solution, null), get_dict(Name, Means, Mean), Mean \== null,
             outcome_label(Name, Label)
           ),
           format("Mean length, ~w: ~2f plies~n", [Label, Mean])),
    (   Overall == null
    ->  format("No game ends, so there are no lengths.~n")
    ;   ( Median == null -> Middle = "over 10,000" ; Middle = Median ),
        format("The games that end last ~2f plies on average, and the median is ~w.~n",
               [Overall, Middle])
    ).

show_analysis(Analysis) :-
    (   Analysis.turn == null
    ->  show_moves(Analysis)
    ;   value_text(Analysis, Value),
        format("~w to move: ~w~n", [Analysis.turn, Value]),
        show_values(Analysis, "")
    ).

show_comparison(Columns) :-
    setof(Figure-Label, Column^( member(Column, Columns), column_figure(Column, Label, Figure) ),
          Found),
    findall(Label-Figure, member(Figure-Label, [states-"States"|Found]), Figures),
    show_comparison(Columns, Figures, figure),
    sort(bound, @>=, Columns, [Roughest|_]),
    (   get_dict(information_sets, Roughest, _)
    ->  format("In no equilibrium here could a side raise its lead by more than ~1e.~n",
               [1.05 * Roughest.bound])
    ;   show_bound(Roughest)
    ),
    ( member(Column, Columns), get_dict(trusted, Column, true) -> show_trust(Column) ; true ).

column_figure(Column, Label, Figure) :-
    (   Column.scores \== null
    ->  get_dict(Name, Column.scores, _),
        format(string(Label), "~w scores", [Name]),
        Figure = score(Name)
    ;   Column.odds == null
    ->  Label-Figure = "With best play"-value
    ;   outcomes(Column.odds, Outcomes),
        member(Name-_, Outcomes),
        outcome_label(Name, Label),
        Figure = odds(Name)
    ).

figure(states, Column, Text) :-
    format(string(Text), "~D", [Column.states]).
figure(value, Column, Text) :-
    ( Column.odds == null, Column.scores == null -> verdict(Column, Text) ; Text = "" ).
figure(score(Name), Column, Text) :-
    named_figure(scores, points_text, Name, Column, Text).
figure(odds(Name), Column, Text) :-
    named_figure(odds, percent(4), Name, Column, Text).

:- meta_predicate named_figure(+, 2, +, +, -).

% A name that is only in the other games has no figure.
named_figure(Field, Write, Name, Column, Text) :-
    (   Column.Field \== null, call(Write, Column.Field.get(Name), Rounded)
    ->  (   Fraction = Column.get(fractions).get(Name), Fraction \== Rounded
        ->  format(string(Text), "~w (~w)", [Rounded, Fraction])
        ;   Text = Rounded
        )
    ;   Text = ""
    ).
