:- module(period5_kernel,
          [ engine/2,                   % +Game, ?Engine
            engine_game/2,              % +Engine, -Game
            must_have_kernel/2,         % +Game, +What
            why_no_kernel/2,            % +Game, -Reason
            cached_kernel/5,            % +Game, +What, +Name, :Make, -Value
            piece_counts/2,             % +Game, -Pieces
            moves/3,                    % +Engine, +Position, -Moves
            successors/3,               % +Engine, +Position, -Successors
            successor/4,                % +Engine, +Position, +Move, -Next
            won_by/3,                   % +Engine, +Position, ?Side
            threats/4,                  % +Engine, +Position, -Moves, ?Locked
            perft/4,                    % +Engine, +Position, +Depth, -Nodes
            evaluation/3,               % +Game, +Position, -Score
            search/5,                   % +Game, +Position, +Repeats, +Limits, -Choice
            prove/5                     % +Game, +Position, +Limits, -Values, -Depth
          ]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(option), [option/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../core/io/cache', [cached/4]).
:- use_module('../core/rules/engine',
              [as_restated/2, engine/3, must_have_kernel/3, note_edit/3, restates/4, why_prolog/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/io/json', [truth/2]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/io/output', [note_once/3]).
:- use_module('../core/runtime/progress', [progress/2]).
:- use_module('../core/runtime/settings', [kernel_seed/1]).
:- use_module(notation, [grid_cell/2]).
:- use_module(rules,
              [after/3, cube_locked/2, legal_move/4, opponent/2, threat/3, to_move/2, winner/3]).
:- use_module(tables,
              [ cell_colour/3, must_be_position/3, rule_tables/2, start_position/2, tables_misfit/2
              ]).

/** <module> The hand-over from the rules to the C kernels

An engine answers for the rules. It is c(Game, Handle) if the kernels are known to implement them,
and otherwise prolog(Game), which asks nothing but legal_move/4 and winner/3.
*/

:- meta_predicate cached_kernel(+, +, +, 3, -).

:- native_predicates([ c_rules/2, c_moves/3, c_outcome/3, c_perft/4, c_evaluator/3, c_evaluate/3,
                       c_choose/6, c_prove/6
                     ]).

% What c/period5/moves.h, the searches and the solver restate. The rest they get from tables.pl.
:- restates(period5, moves,
            [ opponent/2-'9dcb21fce31a', to_move/2-'70bb25e0eb11', occupant/3-'bc2c692bdc96',
              team/3-'2560e20ce652', pieces/4-'84b48452b7c1', slide/4-'190f5b83a94d',
              kind/3-'7060478f5fa6', over_empty_cells/3-'6f96214a9713', winner/3-'a31cb1cb51e9',
              holds_winning_set/3-'45e1b2ad182a', barred/2-'22a8692faf9b',
              cube_locked/2-'5f4e0704f800', threat/3-'62fbc873fc88', legal_move/3-'1789ddc87118',
              legal_move/4-'ebd39da3a24e', allowed_slide/3-'3b58b43f7471', after/3-'b1a0180514ee',
              moved/3-'c3afc5c21e39', occurrence/4-'6efc3e8b02d7'
            ],
            [ray/4, winning_set/2, cube_rule/2]).

% That a move never changes the numbers of pieces: see piece_counts/2.
:- restates(period5, piece_counts,
            [ legal_move/4-'ebd39da3a24e', after/3-'b1a0180514ee', moved/3-'c3afc5c21e39'
            ],
            [legal_move/3, opponent/2, cube_rule/2]).

% No kernel restates these. They are listed so that an edit of them is mentioned.
:- restates(period5, tabulated,
            [ cell/2-'46d2fc655e6c', colours/2-'ba23dc29d339', colour/3-'4fece00476ca',
              stripe/3-'280b8a081c34', ray/4-'0da243502db0', slides/4-'50072c9e10b0',
              step/3-'1af668ccdf87', steps/6-'49a99ed43f88', winning_set/2-'ae7c6a2e9917',
              cells_in_order/3-'a279bce23a18', wins/2-'b7be07cf450a',
              different_columns/1-'1d84e7c02773', different_colours/2-'5f4639e9355b',
              all_different/1-'c531a5b5180e', cube_rule/2-'db3c12ed8819', start/2-'18d9dcebd02b',
              opening/2-'896c46d11ce7', marked/3-'8d0554be1122',
              draws_by_repetition/1-'04eb67977e9c'
            ],
            []).

% In Prolog this takes some minutes, and each ply more takes nearly twenty times as long.
max_prolog_perft(6).

%!  engine(+Game, ?Engine) is semidet.
%!  engine_game(+Engine, -Game) is det.

engine(Game, Engine) :-
    (   engine(period5, moves, c)
    ->  cached(period5, engine(Game), new_engine(Game), Chosen)
    ;   cached(period5, prolog_engine(Game), prolog_engine(Game), Chosen)
    ),
    Engine = Chosen.

new_engine(Game, Engine) :-
    (   tables_misfit(Game, Reason)
    ->  note_once(misfit(Reason), "parlour: ~w, so Parlour runs the rules in Prolog, which is \c
                                   slower.", [Reason]),
        Engine = prolog(Game)
    ;   rule_tables(Game, Tables),
        c_rules(Tables, Handle),
        note_edit(period5, tabulated, "Parlour tabulates the rules for its C kernel"),
        Engine = c(Game, Handle)
    ).

% Tabulating is what checks the hooks.
prolog_engine(Game, prolog(Game)) :-
    rule_tables(Game, _).

engine_game(Engine, Game) :-
    arg(1, Engine, Game).

%!  must_have_kernel(+Game, +What:text) is det.
%
%   @error bad_input, saying why What cannot be had, if the rules run in Prolog.

must_have_kernel(Game, What) :-
    kernel_rules(Game, What, _).

kernel_rules(Game, What, Handle) :-
    (   engine(Game, c(_, Rules))
    ->  Handle = Rules
    ;   must_have_kernel(period5, moves, What),
        why_no_kernel(Game, Reason),
        bad_input("~w needs the C kernel, which cannot be used: ~w.", [What, Reason])
    ).

%!  why_no_kernel(+Game, -Reason:string) is det.

why_no_kernel(Game, Reason) :-
    (   as_restated(period5, moves), tables_misfit(Game, Misfit)
    ->  Reason = Misfit
    ;   why_prolog(period5, moves, Reason)
    ).

%!  cached_kernel(+Game, +What:text, +Name:atom, :Make, -Value) is det.
%
%   Value is from call(Make, Game, Handle, Value) on the engine's handle, and is cached under Name.

cached_kernel(Game, What, Name, Make, Value) :-
    kernel_rules(Game, What, Rules),
    Key =.. [Name, Game],
    cached(period5, Key, call(Make, Game, Rules), Value).

%!  piece_counts(+Game, -Pieces:pair) is det.
%
%   Every position has Squares-Circles pieces. Both are unbound if a move may change them.

piece_counts(Game, SquareCount-CircleCount) :-
    (   \+ as_restated(period5, piece_counts)
    ->  true
    ;   start_position(Game, position(Squares, Circles, _, _, _)),
        length(Squares, SquareCount),
        length(Circles, CircleCount)
    ).

%!  moves(+Engine, +Position, -Moves:ordset) is det.
%!  successors(+Engine, +Position, -Successors:list(pair)) is det.
%!  successor(+Engine, +Position, +Move, -Next) is det.
%
%   Successors has Move-Next for each of Moves. The Move of successor/4 must be legal.

moves(c(_, Handle), Position, Moves) :-
    c_moves(Handle, Position, Moves).
moves(prolog(Game), Position, Moves) :-
    successors(prolog(Game), Position, Successors),
    pairs_keys(Successors, Moves).

successors(c(_, Handle), Position, Successors) :-
    c_moves(Handle, Position, Moves),
    with_next(Moves, Position, Successors).
successors(prolog(Game), Position, Successors) :-
    findall(Move-Next, legal_move(Game, Position, Move, Next), Unsorted),
    sort(1, @<, Unsorted, Successors),
    forall(member(Move-_, Successors), must_be_move(Game, Move)).

with_next([], _, []).
with_next([Move|Moves], Position, [Move-Next|Successors]) :-
    after(Position, Move, Next),
    with_next(Moves, Position, Successors).

successor(c(_, _), Position, Move, Next) :-
    after(Position, Move, Next).
successor(prolog(Game), Position, Move, Next) :-
    once(( legal_move(Game, Position, Legal, Next), Legal == Move )),
    must_be_position(Game, legal_move/4, Next).

must_be_move(Game, Move) :-
    (   ground(Move),
        ( Move = pass ; Move = move(From, To), grid_cell(Game, From), grid_cell(Game, To) )
    ->  true
    ;   bad_input("legal_move/4 in the rule book gives the move ~q, but a move is pass or \c
                   move(From, To), between two cells of the board.", [Move])
    ).

%!  won_by(+Engine, +Position, ?Side) is semidet.

won_by(c(_, Handle), Position, Side) :-
    c_outcome(Handle, Position, Outcome),
    Outcome =\= 0,
    to_move(Position, Mover),
    ( Outcome > 0 -> Side = Mover ; opponent(Mover, Side) ).
won_by(prolog(Game), Position, Side) :-
    winner(Game, Position, Winner),
    !,
    (   ( Winner == square ; Winner == circle )
    ->  Side = Winner
    ;   bad_input("winner/3 in the rule book gives ~q, but a side is square or circle.", [Winner])
    ).

%!  threats(+Engine, +Position, -Moves:list, ?Locked:boolean) is semidet.
%
%   The opponent's threats, and whether the cube is locked.

threats(Engine, Position, Moves, Locked) :-
    engine_game(Engine, Game),
    findall(Move, threat(Game, Position, Move), Moves),
    (   Moves == [], Engine = c(_, _)           % as restated, only a threat locks it
    ->  Locked = false
    ;   truth(cube_locked(Game, Position), Locked)
    ).

%!  perft(+Engine, +Position, +Depth:nonneg, -Nodes:nonneg) is det.

perft(c(_, Handle), Position, Depth, Nodes) :-
    c_perft(Handle, Position, Depth, Nodes).
perft(prolog(Game), Position, Depth, Nodes) :-
    max_prolog_perft(Most),
    (   Depth > Most
    ->  format(string(What), "Counting past Prolog's limit of ~d moves", [Most]),
        must_have_kernel(Game, What)
    ;   aggregate_all(count, sequence(prolog(Game), Position, Depth), Nodes)
    ).

sequence(Engine, Position, Depth) :-
    (   succ(Less, Depth)
    ->  progress(0, 0),
        \+ won_by(Engine, Position, _),
        successors(Engine, Position, Successors),
        member(_-Next, Successors),
        sequence(Engine, Next, Less)
    ;   true
    ).

evaluator(Game, What, Evaluator) :-
    cached_kernel(Game, What, evaluator, new_evaluator, Evaluator).

% It counts the colours that a side holds, as a guess only, and tells at most five apart.
new_evaluator(Game, Rules, Evaluator) :-
    findall(Colour, ( grid_cell(Game, Cell), cell_colour(Game, Cell, Colour) ), Colours),
    sort(Colours, Palette),
    findall(Index, ( member(Colour, Colours), nth0(Place, Palette, Colour), Index is Place mod 5 ),
            Indices),
    c_evaluator(Rules, Indices, Evaluator).

%!  evaluation(+Game, +Position, -Score:integer) is det.

evaluation(Game, Position, Score) :-
    evaluator(Game, "The evaluation", Evaluator),
    c_evaluate(Evaluator, Position, Score).

%!  search(+Game, +Position, +Repeats:list, +Limits:list, -Choice) is semidet.
%
%   Limits may have depth(Plies) and time(Milliseconds), and Choice is choice(Move, Score, Depth,
%   Nodes). Reaching one of the positions Repeats is a draw. Fails if the game is over.

search(Game, Position, Repeats, Limits, Choice) :-
    evaluator(Game, "The expert level", Evaluator),
    kernel_seed(Seed),
    kernel_limits(Limits, Given),
    c_choose(Evaluator, Position, Repeats, Given, Seed, Choice).

kernel_limits(Limits, limits(Depth, Time)) :-
    option(depth(Depth), Limits, 64),
    option(time(Time), Limits, 0).

%!  prove(+Game, +Position, +Limits:list, -Values:list(pair), -Depth:nonneg) is det.
%
%   Values has Move-Value for each move: win(Plies) or loss(Plies), both exact, or `unknown` if it
%   is neither within Depth plies.

prove(Game, Position, Limits, Values, Depth) :-
    evaluator(Game, "This search", Evaluator),
    kernel_limits(Limits, Given),
    c_prove(Evaluator, Position, Given, Moves, Plies, Depth),
    maplist(proved_value, Moves, Plies, Values).

proved_value(Move, Signed, Move-Value) :-
    Plies is abs(Signed),
    (   Signed > 0 -> Value = win(Plies)
    ;   Signed < 0 -> Value = loss(Plies)
    ;   Value = unknown
    ).
