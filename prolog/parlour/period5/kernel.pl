:- module(period5_kernel,
          [ engine/2,                   % +Game, ?Engine
            must_have_kernel/2,         % +Engine, +What
            why_no_kernel/2,            % +Game, -Reason
            piece_counts/2,             % +Game, -Pieces
            c_moves/3,                  % +Handle, +Position, -Moves
            c_outcome/3,                % +Handle, +Position, -Outcome
            c_perft/4,                  % +Handle, +Position, +Plies, -Nodes
            evaluation/2,               % +State, -Score
            fast_search/3,              % +State, +Options, -Choice
            fast_proof/4                % +State, +Limits, -Values, -Depth
          ]).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(lists), [member/2, nth0/3]).
:- use_module(library(option), [option/3]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module('../core/io/cache', [cached/4]).
:- use_module('../core/rules/engine',
              [as_restated/2, engine/3, must_have_kernel/3, note_edit/3, restates/4, why_prolog/3]).
:- use_module('../core/errors', [bad_input/2]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/io/output', [note_once/3]).
:- use_module('../core/runtime/settings', [kernel_seed/1]).
:- use_module(notation, [grid_cell/2]).
:- use_module(tables, [cell_colour/3, rule_tables/2, start_position/2, tables_misfit/2]).

/** <module> The hand-over from the rules to the C kernels

An engine answers for the rules. It is c(Game, Handle) if the kernels are known to implement them,
and otherwise prolog(Game), which asks nothing but legal_move/4 and winner/3. A state is
Position-Engine.
*/

%!  c_moves(+Handle, +Position, -Moves:ordset) is det.
%!  c_outcome(+Handle, +Position, -Outcome:between(-1,1)) is det.
%!  c_perft(+Handle, +Position, +Plies:nonneg, -Nodes:nonneg) is det.
%
%   Outcome is 1 if the side to move has won, -1 if it has lost, and otherwise 0.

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

%!  engine(+Game, ?Engine) is semidet.

engine(Game, Engine) :-
    engine(period5, moves, Kind),
    cached(period5, engine(Kind, Game), new_engine(Kind, Game), Engine).

% Tabulating is what checks the hooks, so it is done for either kind.
new_engine(Kind, Game, Engine) :-
    rule_tables(Game, Tables),
    (   Kind == prolog
    ->  Engine = prolog(Game)
    ;   tables_misfit(Game, Reason)
    ->  note_once(misfit(Reason), "parlour: ~w, so Parlour runs the rules without its kernel, \c
                                   which is slower.", [Reason]),
        Engine = prolog(Game)
    ;   c_rules(Tables, Handle),
        note_edit(period5, tabulated, "Parlour tabulates the rules for its C kernel"),
        Engine = c(Game, Handle)
    ).

%!  must_have_kernel(+Engine, +What:text) is det.
%
%   @error bad_input, saying why What cannot be had, if the rules run in Prolog.

must_have_kernel(c(_, _), _).
must_have_kernel(prolog(Game), What) :-
    must_have_kernel(period5, moves, What),
    why_no_kernel(Game, Reason),
    bad_input("~w needs the C kernel, which cannot be used: ~w.", [What, Reason]).

%!  why_no_kernel(+Game, -Reason:string) is det.

why_no_kernel(Game, Reason) :-
    (   as_restated(period5, moves), tables_misfit(Game, Misfit)
    ->  Reason = Misfit
    ;   why_prolog(period5, moves, Reason)
    ).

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

evaluator(c(Game, Rules), Evaluator) :-
    cached(period5, evaluator(Game), new_evaluator(Game, Rules), Evaluator).

% It counts the colours that a side holds, as a guess only, and tells at most five apart.
new_evaluator(Game, Rules, Evaluator) :-
    findall(Colour, ( grid_cell(Game, Cell), cell_colour(Game, Cell, Colour) ), Colours),
    sort(Colours, Palette),
    findall(Index, ( member(Colour, Colours), nth0(Place, Palette, Colour), Index is Place mod 5 ),
            Indices),
    c_evaluator(Rules, Indices, Evaluator).

%!  evaluation(+State, -Score:integer) is det.

evaluation(Position-Engine, Score) :-
    must_have_kernel(Engine, "The evaluation"),
    evaluator(Engine, Evaluator),
    c_evaluate(Evaluator, Position, Score).

%!  fast_search(+State, +Options:list, -Choice) is semidet.
%!  fast_proof(+State, +Limits:list, -Values:list(pair), -Depth:nonneg) is semidet.
%
%   The kernels that solve/interface.pl describes. They fail if the rules run in Prolog.

fast_search(Position-Engine, Options, Choice) :-
    evaluator(Engine, Evaluator),
    option(draws(States), Options, []),
    pairs_keys(States, Repeats),
    kernel_limits(Options, Limits),
    kernel_seed(Seed),
    c_choose(Evaluator, Position, Repeats, Limits, Seed, Choice).

fast_proof(Position-Engine, Options, Values, Depth) :-
    evaluator(Engine, Evaluator),
    kernel_limits(Options, Limits),
    c_prove(Evaluator, Position, Limits, Moves, Plies, Depth),
    maplist(proved_value, Moves, Plies, Values).

kernel_limits(Options, limits(Depth, Time)) :-
    option(depth(Depth), Options, 64),
    option(time(Time), Options, 0).

proved_value(Move, Signed, Move-Value) :-
    Plies is abs(Signed),
    (   Signed > 0 -> Value = win(Plies)
    ;   Signed < 0 -> Value = loss(Plies)
    ;   Value = unknown
    ).
