:- module(period5_hooks,
          [ replaced/1,                 % +Hook
            game_replaced/0,
            described_cell/3,           % +Game, +Cell, -Described
            tabulated_win/1,            % +Cells
            users_player/1,             % ?Name
            users_move/4,               % +Name, +State, :Accept, -Move
            hooks_must_apply/0,
            try_every_case/0
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../core/rules/blame', [clause_warning/3]).
:- use_module('../core/errors', [interruption/1, readable/1]).
:- use_module('../core/runtime/guard', [within_limit/3]).
:- use_module('../core/rules/hooks',
              [ blaming/2, covering/2, hook_defined/1, hook_findall/3, hook_holds/1, hook_once/1,
                hook_refused/3, hook_warning/3, hooks/3, player_move/2, wrap_rule/3
              ]).
:- use_module('../core/io/text', [listed/3]).
:- use_module(notation, [grid_cell/2, parse_position/3, with_notation/2]).
:- use_module(rules, [colour/3, colours/2]).

/** <module> A user's own rules, called with their answers checked

    period5:colour(+Game, +Row-Column, -Colour)
    period5:start(+Game, -PositionText)
    period5:slides(+Kind, -Directions, -Reach)
    period5:ray(+Game, +Kind, +Row-Column, -Cells)
    period5:wins(+Cells)
    period5:cube_rule(+Rule, -Switch)
    period5:player(+Name, +State, -MoveText)

A hook replaces the built-in rule in the cases that the head of one of its clauses matches. Every
answer of ray/4 counts, and only the first of the others.
*/

:- meta_predicate users_move(+, +, 2, -).

:- hooks(period5, period5_rules,
         [colour/3, start/2, slides/3, ray/4, wins/1, cube_rule/2, player(player/3)]).

:- wrap_rule(period5_rules:colour(Game, Cell, Colour), Usual,
             ( replaced(colour(Game, Cell, _)) -> users_colour(Game, Cell, Colour) ; call(Usual) )).
:- wrap_rule(period5_rules:start(Game, Position), Usual,
             ( replaced(start(Game, _)) -> users_start(Game, Position) ; call(Usual) )).
:- wrap_rule(period5_rules:slides(_, Kind, Directions, Reach), Usual,
             (   replaced(slides(Kind, _, _))
             ->  users_slides(Kind, Directions, Reach)
             ;   call(Usual)
             )).
:- wrap_rule(period5_rules:ray(Game, Kind, From, Cells), Usual,
             (   replaced(ray(Game, Kind, From, _))
             ->  users_ray(Game, Kind, From, Cells)
             ;   call(Usual)
             )).
:- wrap_rule(period5_rules:wins(Game, Cells), Usual,
             (   replaced(wins(_))
             ->  maplist(described_cell(Game), Cells, Described),
                 users_wins(Described)
             ;   call(Usual)
             )).
:- wrap_rule(period5_rules:cube_rule(Rule, Switch), Usual,
             (   ( var(Rule), replaced(cube_rule(_, _)) -> member(Rule, [bar, lock]) ; true ),
                 ( replaced(cube_rule(Rule, _)) -> users_cube_rule(Rule, Switch) ; call(Usual) )
             )).

:- multifile parlour_hooks:chance_advice/2.

parlour_hooks:chance_advice(period5, "Period 5 has no chance: only period5:player/3 may be \c
                                      random. For a game with chance, write a game file.").

%!  replaced(+Hook:callable) is semidet.

replaced(Hook) :-
    hook_defined(period5:Hook).

%!  game_replaced is semidet.
%
%   Some hook may change which moves are legal or which win.

game_replaced :-
    member(Hook, [colour(_, _, _), slides(_, _, _), ray(_, _, _, _), wins(_), cube_rule(_, _)]),
    replaced(Hook),
    !.

users_colour(Game, Cell, Colour) :-
    Hook = colour(Game, Cell, Answer),
    hook_once(period5:Hook),
    colours(Game, Colours),
    must_be_among(Answer, Colours, "the colour", Hook),
    Colour = Answer.

users_start(Game, Position) :-
    Hook = start(Game, Text),
    hook_once(period5:Hook),
    (   ( string(Text) ; atom(Text) )
    ->  blaming(period5:Hook, with_notation([], parse_position(Game, Text, Position)))
    ;   refused(Hook, "the start must be a position in quotes", [])
    ).

users_slides(Kind, Directions, Reach) :-
    findall(Direction, period5_rules:step(Direction, _, _), Compass),
    Hook = slides(Kind, Given, Cells),
    hook_once(period5:Hook),
    (   is_list(Given), Given \== []
    ->  forall(member(Direction, Given), must_be_among(Direction, Compass, "a direction", Hook))
    ;   refused(Hook, "the directions must be a list of one or more", [])
    ),
    (   integer(Cells), Cells >= 1
    ->  sort(Given, Directions),
        Reach = Cells
    ;   refused(Hook, "the longest slide must be a whole number of cells, 1 or more", [])
    ).

% A line that ends at once, as at the edge of the board, is no ray and no fault.
users_ray(Game, Kind, From, Cells) :-
    hook_findall(Ray, period5:ray(Game, Kind, From, Ray), Rays),
    forall(member(Ray, Rays), must_be_ray(Game, ray(Game, Kind, From, Ray))),
    member(Cells, Rays),
    Cells \== [].

must_be_ray(Game, Hook) :-
    Hook = ray(game(Size, _), _, _, Cells),
    (   \+ ( is_list(Cells),
             forall(member(Cell, Cells), ( Cell = Row-Column, integer(Row), integer(Column) ))
           )
    ->  refused(Hook, "a ray must be a list of cells, each Row-Column in whole numbers, \c
                       such as [2-3]", [])
    ;   member(Cell, Cells), \+ grid_cell(Game, Cell)
    ->  refused(Hook, "~w is off the board, whose rows and columns are 1 to ~d", [Cell, Size])
    ;   true
    ).

%!  described_cell(+Game, +Cell, -Described) is semidet.
%!  tabulated_win(+Cells:list) is semidet.
%
%   The hook wins/1 holds of Cells, which are described as cell(Row, Column, Colour), row by row.
%   Tabulating asks it 53,130 times, so it gets its full guard only where something goes wrong.

described_cell(Game, Row-Column, cell(Row, Column, Colour)) :-
    once(colour(Game, Row-Column, Colour)).

tabulated_win(Cells) :-
    catch(within_limit(period5:wins(Cells), 100 000, End), Error,
          ( interruption(Error) -> throw(Error) ; End = threw )),
    ( End == answered -> true ; users_wins(Cells) ).

users_wins(Cells) :-
    hook_holds(period5:wins(Cells)).

users_cube_rule(Rule, Switch) :-
    Hook = cube_rule(Rule, Answer),
    hook_once(period5:Hook),
    must_be_among(Answer, [on, off], "the switch", Hook),
    Switch = Answer.

%!  users_player(?Name:atom) is nondet.

users_player(Name) :-
    findall(Known, ( clause(period5:player(Known, _, _), _), atom(Known) ), Repeated),
    sort(Repeated, Names),
    member(Name, Names).

%!  users_move(+Name:atom, +State:dict, :Accept, -Move) is det.
%
%   call(Accept, Answer, Move) reads the player's answer, or throws bad input.

users_move(Name, State, Accept, Move) :-
    get_dict(position, State, Position),
    Case = period5:player(Name, Position, Answer),
    player_move(period5:player(Name, State, Answer), Case),
    blaming(Case, call(Accept, Answer, Move)).

refused(Hook, Format, Arguments) :-
    hook_refused(period5:Hook, Format, Arguments).

must_be_among(Answer, Choices, What, Hook) :-
    (   atom(Answer), memberchk(Answer, Choices)
    ->  true
    ;   listed(Choices, or, Listed),
        refused(Hook, "~w must be ~w", [What, Listed])
    ).

%!  hooks_must_apply is det.
%
%   @error bad_input if a clause of a hook matches no case, and so would never be used.

hooks_must_apply :-
    forall(( advice(Hook, Advice), clause(period5:Hook, _), \+ case(Hook) ),
           refused(Hook, "this never applies: ~w", [Advice])).

advice(colour(_, _, _), "the game is game(Size, Board) and the cell is Row-Column").
advice(start(_, _), "the game is game(Size, Board), with 4 or 5 and standard or iggc").
advice(slides(_, _, _), "what slides is piece or cube").
advice(ray(_, _, _, _), "the game is game(Size, Board), what slides is piece or cube, and the \c
                         cell is Row-Column").
advice(wins(_), "it is given a list of 5 cell(Row, Column, Colour), or 4 on the small board").
advice(cube_rule(_, _), "the cube rules are bar and lock").
advice(player(_, _, _), "a player needs a name of its own, in lower case").

% What a hook can be asked, in any of the four games.
case(colour(Game, Cell, _)) :- some_game(Game), grid_cell(Game, Cell).
case(start(Game, _)) :- some_game(Game).
case(slides(Kind, _, _)) :- member(Kind, [piece, cube]).
case(ray(Game, Kind, From, _)) :- case(slides(Kind, _, _)), case(colour(Game, From, _)).
case(wins(Cells)) :- member(Cells, [[_, _, _, _], [_, _, _, _, _]]).
case(cube_rule(Rule, _)) :- member(Rule, [bar, lock]).
case(player(Name, _, _)) :- atom(Name), \+ memberchk(Name, [human, easy, hard, expert, perfect]).

%!  try_every_case is det.
%
%   Warns of a clause that answers in none of the four games. A hook may well be written for one of
%   them alone, so it is refused only by the game that is played.

try_every_case :-
    Hooks = [ period5:colour(_, _, _), period5:start(_, _), period5:slides(_, _, _),
              period5:cube_rule(_, _)
            ],
    covering(Hooks, forall(( member(period5:Hook, Hooks), case(Hook), replaced(Hook) ),
                           ignore(readable(hook_holds(period5:Hook))))),
    forall(( clause(period5:slides(Kind, _, _), _),
             \+ ( case(ray(Game, Kind, From, _)), \+ replaced(ray(Game, Kind, From, _)) )
           ),
           hook_warning(period5:slides(Kind, _, _), "it is not used, because period5:ray/4 \c
                                                     gives those rays", [])),
    forall(( clause(period5:ray(_, _, _, _), _, Clause), \+ gives_a_ray(Clause) ),
           clause_warning(Clause, "this clause of hook period5:ray/4 gives no ray from any cell. \c
                                   To keep something still, give it [].", [])).

gives_a_ray(Clause) :-
    clause(period5:Hook, Body, Clause),
    clause_property(Clause, module(Module)),
    case(Hook),
    catch(within_limit(Module:Body, 100 000, _), Error,
          ( interruption(Error) -> throw(Error) ; true )),
    !.

some_game(game(Size, Board)) :-
    member(Size, [4, 5]),
    member(Board, [standard, iggc]).
