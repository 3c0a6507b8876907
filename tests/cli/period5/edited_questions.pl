% What test_edited_rules.pl asks of a copy of Parlour whose rule book it has edited.
:- module(period5_edited_questions,
          [states/1, everything/1, agrees_with_the_rule_book/0, solved_truly/0]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(terms)).

% The test loads the copy, so its predicates are found only when they are called.
ask(Module, Goal) :-
    Module:Goal.

% The start, a locked cube, a barred cell, a pass, two winning sets, and a win in one.
position([size(4)]).
position([position(Text)]) :-
    member(Text, [ "ss.c/..s./oo../o... o -", "o..o/.s.s/.so./...c s d3", "ssso/coo./..../.... s -",
                   "sssc/oo../..o./.... s -", "ss.c/..s./oo../o... s -"
                 ]).

states(Answers) :-
    findall(Answer,
            ( ( position(Game) ; Game = [size(4), moves("c4d4 b1a1")] ),
              answer(period5_state(Game, State), State, Answer)
            ),
            Answers).

everything(Answers) :-
    findall(Answer, ( question(Goal, Result), answer(Goal, Result, Answer) ), Answers).

answer(Goal, Result, Answer) :-
    catch(( ask(user, Goal) -> plain(Result, Answer) ; Answer = failed ),
          error(bad_input(Answer), _), true).

plain(Term, Plain) :-
    (   is_dict(Term)
    ->  dict_pairs(Term, _, Pairs),
        plain(Pairs, Plain)
    ;   compound(Term)
    ->  mapargs(plain, Term, Plain)
    ;   Plain = Term
    ).

question(Goal, Result) :-
    position(Game),
    member(Goal, [ period5_state(Game, Result), period5_perft(2, Game, Result),
                   period5_best(hard, [seed(1)|Game], Result),
                   period5_analyse([depth(2)|Game], Result),
                   period5_puzzle([plies(1), moves([])|Game], Result),
                   findall(Move-Next, period5_move(Game, Move, Next), Result),
                   findall(Why, ( member(Move, [a2a4, a2b1, b2a1, d4d3, d1d2, c1a1, pass]),
                                  period5_why_illegal(Move, Game, Why)
                                ), Result)
                 ]).
question(Goal, Result) :-
    Shuffle = "c4d4 b1a1 d4c4 a1b1 c4d4 b1a1 d4c4 a1b1",
    member(Goal, [ period5_board([size(4)], Result),
                   period5_match(hard, easy, [size(4), games(3), max_plies(12), seed(1)], Result),
                   period5_replay([size(4), moves("a2a1 b1c1"), depth(2)], Result),
                   period5_state([size(4), moves(Shuffle)], Result)
                 ]).

% The rule book itself is the truth, for the library and for the coursework predicates.
agrees_with_the_rule_book :-
    Game = game(4, standard),
    forall(( position(Options), ask(user, period5_state(Options, State)) ),
           ( _{position:Text, moves:Moves, winner:Winner} :< State,
             position_term(Text, Position),
             findall(Written, ( ask(period5_rules, legal_move(Game, Position, Move, _)),
                                move_text(Move, Written)
                              ), Legal),
             sort(Legal, Moves),
             (   ask(period5_rules, winner(Game, Position, Side))
             ->  atom_string(Side, Winner)
             ;   Winner == null
             )
           )),
    once(ask(period5_rules, start(game(5, standard), position(Squares, Circles, Cube, _, _)))),
    Start = position(Squares, Circles, Cube, square, none),
    findall((R, C, R1, C1),
            ask(period5_rules, legal_move(game(5, standard), Start, move(R-C, R1-C1), _)), Slides),
    ask(user, ( initialBoard(Board), get_all_player_moves(Board, square, Listed) )),
    sort(Slides, Listed).

position_term(Text, position(Squares, Circles, Cube, Side, Barred)) :-
    split_string(Text, " ", "", [Board, Mover, Bar]),
    split_string(Board, "/", "", Rows),
    maplist(cells_with(Rows), ["s", "o", "c"], [Squares, Circles, [Cube]]),
    memberchk(Mover-Side, ["s"-square, "o"-circle]),
    ( between(1, 4, R), between(1, 4, C), cell_text(R-C, Bar) -> Barred = R-C ; Barred = none ).

cells_with(Rows, Mark, Cells) :-
    findall(R-C, ( nth1(R, Rows, Row), sub_string(Row, Before, 1, _, Mark), C is Before + 1 ),
            Cells).

cell_text(Row-Column, Text) :-
    Letter is 0'a + Column - 1,
    format(string(Text), "~c~d", [Letter, Row]).

move_text(pass, "pass").
move_text(move(From, To), Text) :-
    maplist(cell_text, [From, To], Texts),
    atomics_to_string(Texts, Text).

% The solution passes its own check, and agrees with a search in Prolog on all that this decides.
solved_truly :-
    ask(user, period5_solve([size(4)], _)),
    ask(user, period5_check_solution([size(4), sample(20000)], Report)),
    get_dict(wrong, Report, 0),
    forall(position(Game),
           ( ask(user, period5_analyse(Game, Solved)),
             ask(user, period5_analyse([engine(prolog), depth(3)|Game], Searched)),
             _{source:"solution", moves:Values} :< Solved,
             _{source:"search", moves:Proved} :< Searched,
             maplist(short_values, [Values, Proved], [Same, Same])
           )).

short_values(Moves, Values) :-
    findall(Move-Value-Plies,
            ( member(_{move:Move, value:Value, plies:Plies}, Moves), integer(Plies), Plies =< 3 ),
            Values).
