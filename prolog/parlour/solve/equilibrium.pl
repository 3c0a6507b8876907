:- module(parlour_equilibrium,
          [ outline_graph/4,            % +Game, +Root, +Options, -Outline
            new_profile/4,              % +Outline, +Plan, +Options, -Outcome
            profile_facts/2,            % +Profile, -Facts
            improve/3,                  % +Profile, +Target, -Ending
            keep_profile/1,             % +Profile
            fix_side/3,                 % +Profile, +Side, :Weigh
            copy_side/3,                % +From, +Profile, +Side
            best_reply/2,               % +Profile, +Side
            endings/3,                  % +Profile, +Opening, -Endings
            ending_results/2,           % +Endings, -Results
            find_set/4,                 % +Profile, +Player, +Known, -Set
            set_parts/5,                % +Profile, +Set, -Menus, -Known, -Mix
            set_knowledge/3,            % +Profile, +Set, -Known
            set_path/3                  % +Profile, +Set, -Path
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3]).
:- use_module(library(option), [option/2]).
:- use_module('../core/errors', [note/2]).
:- use_module('../core/runtime/native', [native_predicates/1]).
:- use_module('../core/runtime/progress', [with_progress/2, with_progress/3]).
:- use_module(explore, [explore_graph/4, limits/3]).
:- use_module(graph_files, [graph_file/4, keep_graph_file/2, touch_graph_file/1]).
:- use_module(kernel, []).
:- autoload(parlour('solve/packed/table'), [table_entry/3]).
:- use_module(points, [result_lead/4, scorers/2]).

/** <module> Mixed strategies in a game with secrets, by c/search/equilibrium

The game comes as the graph of its outline, which game/hidden/outline.pl describes. A *profile*
gives every move of every information set a chance. It is changed in place. One that has been
packed is packed(Table, Fields), and its sets are the entries of game/hidden/packing.pl. It has no
endings.

A win is worth 1 to its side and -1 to the other, and with scores a side wants its own less the
other's. A lone side's loss is worth 0, as in graph.pl.
*/

:- meta_predicate fix_side(+, +, 2).
:- native_predicates([ c_form/4, c_facts/2, c_improve/3, c_keep/1, c_reply/2, c_fix/3, c_endings/3,
                       c_set/3, c_path/3, c_find/4
                     ]).

%!  outline_graph(+Game:atom, +Root, +Options:list, -Outline) is det.
%
%   From the cache, or else explored. Options and errors are those of solve_graph/4.

outline_graph(Game, Root, Options, outline(Store, Sides, Results, Place, Kept)) :-
    ( graph_file([Root], Options, Identity, File) -> Place = Identity-File ; Place = none ),
    (   Place = Identity-File,
        parlour_graph_kernel:opened(File, Identity, store(Handle, _, _))
    ->  touch_graph_file(File),
        Kept = true
    ;   ( option(pure(true), Options) -> Times = once ; Times = twice ),
        explore_graph(rules(Game, ignore, Times), [Root], Options, Handle),
        Kept = false
    ),
    parlour_graph_kernel:as_store(Handle, Store, summary(_, _, Outcomes, Sides, _, _)),
    parlour_graph_kernel:sheets(Store, Sheets),
    append(Outcomes, Sheets, Results).

%!  new_profile(+Outline, +Plan, +Options:list, -Outcome) is det.
%
%   Plan is plan(Players, Secrets, Start). Start is `even` for random play, or `kept` for the
%   profile that the cache has with Outline, if any. Options are max_histories(Count) and
%   max_memory(Bytes). Outcome is profile(Profile), or refused(Why, Player, Path, OtherPath) with a
%   `form_status` of c/search/equilibrium/form.h and the ways to its culprits, as set_path/3 gives
%   them.

new_profile(Outline, plan(Players, Secrets, Start), Options, Outcome) :-
    Outline = outline(store(Graph, _, _), Sides, Results, _, Kept),
    scorers(Results, _),
    maplist(worth(Sides), Results, Worth),
    length(Players, Seats),
    limits(Options, _, Memory),
    ( Kept == false, option(max_histories(Given), Options) -> Most is min(Given, 1 << 30)
    ; Most is 1 << 30
    ),
    ( Secrets == views -> HasViews = true ; HasViews = false ),
    ( Start == kept -> IsKept = true ; IsKept = false ),
    with_progress("Unfolding",
                  c_form(Graph, plan(Seats, HasViews, IsKept, Most, Memory), Worth, Made)),
    (   Made = refused(Why, Seat, Path, Other)
    ->  ignore(nth0(Seat, Players, Player)),
        Outcome = refused(Why, Player, Path, Other)
    ;   foldl(larger, Worth, 0, Largest),
        Table =.. [results|Results],
        Outcome = profile(profile(Made, Outline, Table, about(Players, Secrets, Largest)))
    ).

worth(Sides, Result, Worth) :-
    ( Sides = [First|_] -> result_lead(Sides, First, Result, Lead) ; Lead = 0 ),
    Worth is float(Lead).

larger(Worth, Before, After) :-
    After is max(Before, abs(Worth)).

%!  profile_facts(+Profile, -Facts:dict) is det.
%
%   Facts has the `sides`, the `results` of the game, its numbers of `states` and `sets`, whether it
%   has `chance`, and the `largest` worth of a result. The profile's `value` is for the first side,
%   and `best` has what that becomes if either side makes its best reply. No side can gain more than
%   the `bound`, of which `rounding` is a part. The solver has spent so much `work` on it.

profile_facts(packed(_, Fields), Facts) :-
    dict_pairs(Facts, _, Fields).
profile_facts(profile(Handle, Outline, _, about(_, _, Largest)), Facts) :-
    Outline = outline(_, Sides, Results, _, Kept),
    c_facts(Handle, facts(States, Sets, Chance, Work, Bound, Rounding, Value, Most, Least)),
    Facts = _{ sides:Sides, results:Results, states:States, sets:Sets, chance:Chance, work:Work,
               largest:Largest, value:Value, best:[Most, Least], bound:Bound, rounding:Rounding,
               cached:Kept
             }.

%!  improve(+Profile, +Target, -Ending) is det.
%
%   Moves Profile towards an equilibrium, until it meets target(Precision, Work, Milliseconds, Fair,
%   Patience) as c/search/equilibrium/form.h describes. Ending is `unchanged`, `finished`, or
%   exception(Error) if that has interrupted it. Profile then has the best strategies so far.

improve(Profile, Target, Ending) :-
    Profile = profile(Handle, outline(_, Sides, _, _, _), _, _),
    forall(Sides = [Lone], best_reply(Profile, Lone)),
    with_progress("Solving", bound_text, c_improve(Handle, Target, Ending)).

bound_text([Logarithm|_], Text) :-
    Logarithm =\= 0,
    format(string(Text), "bound ~1e", [10 ** (Logarithm / 1.0e6)]).

%!  keep_profile(+Profile) is det.
%
%   Puts it in the cache with its outline, if that has a fingerprint.

keep_profile(profile(Handle, outline(Store, _, _, Place, _), _, _)) :-
    (   Place = Identity-File,
        c_keep(Handle),
        \+ with_progress("Saving",
                         keep_graph_file(File, parlour_graph_kernel:written(Store, Identity)))
    ->  note("parlour: the solution is not kept, because ~w cannot be written.", [File])
    ;   true
    ).

%!  fix_side(+Profile, +Side, :Weigh) is det.
%!  copy_side(+From, +Profile, +Side) is det.
%!  best_reply(+Profile, +Side) is det.
%
%   Each gives Side another strategy. call(Weigh, Set, Weights) weighs the moves of each set that
%   those weights let Side reach.

fix_side(Profile, Side, Weigh) :-
    side_number(Profile, Side, Number),
    arg(1, Profile, Handle),
    c_fix(Handle, Number, Weigh),
    c_reply(Handle, -1).

copy_side(From, Profile, Side) :-
    fix_side(Profile, Side, mix(From)).

mix(From, Set, Mix) :-
    set_parts(From, Set, _, _, Mix).

best_reply(Profile, Side) :-
    side_number(Profile, Side, Number),
    arg(1, Profile, Handle),
    c_reply(Handle, Number).

side_number(profile(_, outline(_, Sides, _, _, _), _, _), Side, Number) :-
    once(nth0(Number, Sides, Side)).

%!  endings(+Profile, +Opening, -Endings:list) is det.
%
%   Endings has ending(Result, Plies, Chance) for each way in which play under Profile can end. It
%   begins at the `start`, or with opening(Set, Move, Slip): the move with that number from 0, while
%   the other side gives each of its moves at least the chance Slip. With views, the chances then
%   add up to that of the other side and the dice letting play reach Set.

endings(profile(Handle, _, Table, _), Opening, Endings) :-
    c_endings(Handle, Opening, Numbered),
    maplist(named_ending(Table), Numbered, Endings).

named_ending(Table, ending(Number, Plies, Chance), ending(Result, Plies, Chance)) :-
    Place is Number + 1,
    arg(Place, Table, Result).

%!  ending_results(+Endings:list, -Results:list(pair)) is det.
%
%   Result-Chance for each ending.

ending_results(Endings, Results) :-
    findall(Result-Chance, member(ending(Result, _, Chance), Endings), Results).

%!  find_set(+Profile, +Chooser, +Known, -Set) is semidet.
%!  set_knowledge(+Profile, +Set:nonneg, -Known) is det.
%
%   Known is at(State), and Chooser a side. With views, Chooser is a player, and Known has
%   view(View) and the place of each own move among the legal ones, from 1, the latest first.

find_set(packed(Table, _), Chooser, Known, Set) :-
    !,
    table_entry(Table, Chooser-Known, Set).
find_set(Profile, Chooser, Known, Set) :-
    Profile = profile(Handle, outline(Store, _, _, _, _), _, about(Players, Secrets, _)),
    (   Secrets == views
    ->  once(nth0(Who, Players, Chooser)),
        findall(view(View), member(view(View), Known), Views),
        parlour_graph_kernel:numbers(Store, Views, Nodes),
        steps(Known, Nodes, [], Numbers)
    ;   side_number(Profile, Chooser, Who),
        parlour_graph_kernel:numbers(Store, [Known], Numbers)
    ),
    c_find(Handle, Who, Numbers, Set).

set_knowledge(profile(Handle, _, _, _), Set, Known) :-
    c_set(Handle, Set, set(_, Past, Places, _)),
    ( Past = [at(State)] -> Known = at(State) ; foldl(placed_item, Past, Known, Places, []) ).

placed_item(Node, Item, Places, Later) :-
    ( Node = menu(_, _, _) -> Places = [Item|Later] ; Item-Later = Node-Places ).

steps([], [], Steps, Steps).
steps([view(_)|Known], [Node|Nodes], Later, Steps) :-
    ( Known = [Move|Earlier], integer(Move) -> true ; Move-Earlier = 0-Known ),
    steps(Earlier, Nodes, [Move, Node|Later], Steps).

%!  set_parts(+Profile, +Set, -Menus:list(pair), -Known:list, -Mix:list(float)) is det.
%!  set_path(+Profile, +Set:nonneg, -Path:list) is det.
%
%   Menus has Player-Moves for all who choose there. The set has a move for each combination of
%   those, in which the last varies fastest. Known is [at(State)], or has each view(View) and own
%   move(Move), the latest first. Path leads back from one of the set's states to the start.

set_parts(packed(_, _), set(Menus, Mix, _, _), Menus, _, Mix).
set_parts(profile(Handle, _, _, _), Set, Menus, Known, Mix) :-
    c_set(Handle, Set, set(Nodes, Past, Places, Mix)),
    maplist(menu_pair, Nodes, Menus),
    foldl(known_item, Past, Known, Places, []).

menu_pair(menu(Player, _, Moves), Player-Moves).

known_item(Node, Item, Places, Later) :-
    (   Node = menu(_, _, Moves)
    ->  Places = [Place|Later],
        nth1(Place, Moves, Move),
        Item = move(Move)
    ;   Item-Later = Node-Places
    ).

set_path(profile(Handle, _, _, _), Set, Path) :-
    c_path(Handle, Set, Path).
