:- module(study_findings,
          [ findings/2                  % +Study, -Findings
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3]).
:- use_module('../../core/io/text', [counted/3, listed/3]).
:- use_module(comparison, [extremes/4, trend/3]).
:- use_module(figures, [estimated/2, figure/3, interval/3, is_endless/1, measure/2, sampled/1]).
:- use_module(outline, [drawish/2, has_figure/2, setting/3, slice/4]).
:- use_module(wording,
              [ figure_text/4, held_text/4, interval_text/4, row_label/3, rows_label/3,
                settings_text/2, side_text/2, text/3
              ]).

/** <module> A study in a few sentences

A sentence says that rows differ only where comparison.pl is sure of it, and a sampled figure comes
with "about".
*/

% A game whose gap is surely above this is not called even, though it be the fairest of its study.
even_within(0.05).

%!  findings(+Study:dict, -Findings:list(pair)) is det.
%
%   Each is Topic-Text, where the topic is a word or two and the text is whole sentences.

findings(Study, Findings) :-
    findall(Topic-Text,
            ( topic(Study, Topic, Subject),
              get_dict(best, Study, Best),
              once(phrase(sentences(Subject, Study, Best), Said)),
              atomic_list_concat(Said, ' ', Joined),
              atom_string(Joined, Text)
            ),
            Findings).

topic(Study, Topic, Subject) :-
    Study.best \== null,
    (   figure(gap, Study.best, _)
    ->  Main-Path = "Fairness"-gap
    ;   Main = "Result",
        ignore(( figure(scores/Lone, Study.best, _), Path = scores/Lone ))
    ),
    (   Topic-Subject = Main-result
    ;   nonvar(Path),
        \+ maplist(certain, Study.alike, _),
        member(Name-_, Study.varied),
        text("Effect of ~w", [Name], Topic),
        Subject = effect(Name, Path)
    ;   member(Topic-Subject, [ "Length"-length, "Draws"-draws, "Endless play"-endless,
                                "Skill"-skill, "Play"-play
                              ])
    ).
topic(_, "Faults", faults).

sentences(result, Study, _) -->
    { Study.alike = [First|_] },
    result(Study, First),
    when_so(Study.alike \== Study.sound,
            "Some ~ws end in wins and others in scores, which cannot be compared. This is about \c
             the kind that heads the table.", [Study.noun]).
sentences(effect(Name, Path), Study, Best) -->
    { slice(Study, Name, Best, Slice),
      findall(Row, ( member(Row, Slice), figure(Path, Row, _) ), Rows),
      Rows = [_, _|_],
      movement(Study, Name, Path, Rows, Movement),
      ( Path == gap -> What = "gap" ; What = "mean score" ),
      held_text(Study, [Name], Best, Held),
      ( Held == "" -> Start = "The" ; text("With ~w, the", [Held], Start) )
    },
    say("~w ~w ~w.", [Start, What, Movement]),
    when_so(( \+ sub_string(Movement, _, _, _, "favouring"), favourites(Study, Rows, Favourites) ),
            "But it favours ~w.", [Favourites]).
sentences(length, Study, Best) -->
    { estimate(Study, turns/mean, Best, Mean),
      where(Study, [Best], Where),
      (   sampled(Best), is_endless(Best) -> Game = "a game that was not given up"
      ;   member(Row, Study.sound), is_endless(Row) -> Game = "a game that ends"
      ;   Game = "a game"
      )
    },
    say("~w, ~w takes ~w ~w on average.", [Where, Game, Mean, Study.turns]),
    { ( sampled(Best) -> Take = "of those played took" ; Take = "take" ) },
    when_so(( figure(turns/p10, Best, Short), figure(turns/p90, Best, Long), Short < Long ),
            "At least 8 in 10 ~w ~D to ~D.", [Take, Short, Long]),
    range(Study, turns/mean, "The mean"),
    when_so(( get_dict(turn_is, Best, Turn), Turn \== null ), "A turn is ~w.", [Turn]).
sentences(draws, Study, Best) -->
    { Study.names = [_, _|_],
      \+ maplist(certain, Study.alike, _),
      member(Path, [odds/draw, ahead/draw]),
      has_figure(Study, Path),
      estimate(Study, Path, Best, Share),
      where(Study, [Best], Where)
    },
    say("~w, ~w of games end in a ~w.", [Where, Share, Study.draw]),
    range(Study, Path, "That share").
sentences(endless, Study, _) -->
    { include(is_endless, Study.sound, [Row|Rows]), where(Study, [Row|Rows], Where) },
    (   { Study.sampled == true }
    ->  say("~w, some games did not end, or were given up as too long.", [Where])
    ;   say("~w, some games never end.", [Where])
    ).
sentences(skill, Study, _) -->
    { maplist(has_no_choice, Study.sound) },
    (   { Study.sampled == true }
    ->  say("Nobody had a choice to make in the games played.", [])
    ;   say("Nobody has a choice to make, so skill plays no part.", [])
    ).
sentences(skill, Study, Best) -->
    { member(Row, [Best|Study.sound]),
      estimate(Study, skill, Row, Skill),
      where(Study, [Row], Where)
    },
    (   { interval(skill, Row, [Low, High]), Low =< 0, High >= 0 }
    ->  say("~w, the games played cannot tell good play from random play.", [Where])
    ;   { \+ estimated(skill, Row), figure(skill, Row, Lead), Lead =:= 0 }
    ->  say("~w, best play gets no better results than random play.", [Where])
    ;   { skill_meaning(Row, Meaning) },
        say("~w, skill is ~w: against random play, a good player ~w. Pure luck would give 0%.",
            [Where, Skill, Meaning])
    ),
    when_so(( get_dict(skill_of, Row, Level), estimated(skill, Row) ),
            "The good player is ~w, and a better one might show more skill.", [Level]),
    { include(same_player(Row), Study.sound, Comparable) },
    range(Study.put(sound, Comparable), skill, "Skill").
sentences(play, Study, _) -->
    { findall(Play, ( member(One, Study.sound), \+ has_no_choice(One), Play = One.play ), Plays),
      sort(Plays, Distinct),
      grouped(basis(Study, Distinct), Study.sound, Groups)
    },
    (   { Groups = [Basis-_] }
    ->  say("The figures are ~w.", [Basis])
    ;   foldl(basis_of(Study), Groups)
    ),
    when_so(( Study.seats = [_, _], memberchk("best play", Distinct),
              roughest_bound(Study, Bound)
            ),
            "Best play is an equilibrium, in which no side could gain more than ~1e by playing \c
             otherwise. Another may have other lengths, draws and scores, but the same lead.",
            [Bound]),
    when_so(( Distinct == [], Study.sampled == false ), "They hold for any players.", []),
    when_so(Distinct = [_], "People who play otherwise may fare differently.", []),
    when_so(Distinct = [_, _|_], "Rows that assume different play may differ for that reason \c
                                  alone.", []),
    when_so(( member(Row, Study.sound), has_weak_play(Row) ),
            "The computer's play may be weak, and weak play can hide a gap.", []).
sentences(faults, Study, Best) -->
    { length(Study.faulty, Count), Count > 0, counted(Count, Study.noun, Counted) },
    (   { Best == null }
    ->  say("No ~w could be studied, so there is nothing to compare.", [Study.noun])
    ;   say("These findings leave out ~w that could not be studied.", [Counted])
    ).

roughest_bound(Study, Roughest) :-
    aggregate_all(max(Bound), ( member(Row, Study.sound), figure(bound, Row, Bound) ), Largest),
    Roughest is 1.05 * Largest.

% Which row is fairest

result(Study, First) -->
    { grouped(certain, Study.alike, Groups) },
    (   { Groups = [Outcome-Rows] }
    ->  { ( Rows = [_] -> where(Study, [First], Where) ; Where = "In every row" ) },
        say("~w, the result of ~w is certain: ~w.", [Where, First.play, Outcome])
    ;   { group_texts(Study, Groups, Listed) },
        say("No ~w leaves the result of ~w open: ~w.", [Study.noun, First.play, Listed])
    ).
result(Study, First) -->
    { standing(Study, First, Standing) },
    (   { Study.alike = [_] }
    ->  { where(Study, [First], Where) },
        say("~w, ~w.", [Where, Standing])
    ;   first_place(Study, First, Standing),
        when_so(maplist(uneven, Study.alike), "None of these ~ws comes close to even.",
                [Study.noun])
    ),
    (   { drawish(Study.names, First) }
    ->  say("But most of those games have no winner.", []),
        { Best = Study.best, row_label(Study, Best, Label) },
        when_so(( Best \== First, standing(Study, Best, Other) ),
                "Where most have one, the smallest gap found is with ~w: ~w.", [Label, Other])
    ;   []
    ).
result(Study, First) -->
    { estimate(Study, scores/_, First, Score), where(Study, [First], Where) },
    say("~w, the mean score is ~w.", [Where, Score]),
    say("Only one side scores, so there is no gap between seats.", []).
result(_, _) -->
    say("Nobody was found to win or score, so there is no gap between seats.", []).

first_place(Study, First, Standing) -->
    { _{noun:Noun, level:Level} :< Study, row_label(Study, First, Label) },
    (   { Level == [] }
    ->  (   { ( Study.seats = [_] ; Study.names = [_] ), measure(First, odds) }
        ->  say("The ~w nearest to even odds is ~w: ~w.", [Noun, Label, Standing])
        ;   say("The fairest ~w is ~w: ~w.", [Noun, Label, Standing])
        )
    ;   { member(Row, [First|Level]), sampled(Row) }
    ->  { rows_label(Study, Level, Others) },
        say("The games played cannot tell which ~w is fairest. The smallest gap found is with \c
             ~w: ~w. But it may be no fairer than ~w.", [Noun, Label, Standing, Others])
    ;   { rows_label(Study, [First|Level], Equals) },
        say("The fairest ~ws, with the same gap, are ~w. With ~w, ~w.",
            [Noun, Equals, Label, Standing])
    ).

uneven(Row) :-
    measure(Row, odds),
    ( sampled(Row) -> interval(gap, Row, [Least, _]) ; figure(gap, Row, Least) ),
    even_within(Margin),
    Least > Margin + 1.0e-9.

% Every game of Row ends in the same way.
certain(Row, Outcome) :-
    get_dict(exact, Row, true),
    once(( figure(odds/Key, Row, Chance), Chance >= 1 - 1.0e-12 )),
    (   memberchk(Key-Words, [draw-"nobody wins", endless-"play never ends"])
    ->  Outcome = Words
    ;   side_text(Key, Side),
        text("~w wins", [Side], Outcome)
    ).

% "ann wins 51% and bob wins 49%, a gap of 2%"
standing(Study, Row, Text) :-
    figure_text(Study, gap, Row, Gap),
    measure(Row, Measure),
    ( Measure == odds -> Verb = wins ; Verb = averages ),
    findall(Part,
            ( member(Name, Study.names),
              estimate(Study, Measure/Name, Row, Figure),
              side_text(Name, Side),
              text("~w ~w ~w", [Side, Verb, Figure], Part)
            ),
            Parts),
    listed(Parts, and, Listed),
    ( Study.names = [_] -> To = " between winning and not" ; To = "" ),
    (   interval_text(Study, gap, Row, Interval)
    ->  text("~w, a gap of ~w~w (95% interval ~w)", [Listed, Gap, To, Interval], Text)
    ;   estimate(Study, gap, Row, About),
        text("~w, a gap of ~w~w", [Listed, About, To], Text)
    ).

% How a figure moves with one setting

movement(Study, Name, Path, Rows, Text) :-
    (   extremes(Path, Rows, Least, Most),
        maplist(figure_text(Study, Path), [Least, Most], [Same, Same])
    ->  text("hardly changes with ~w", [Name], Text)
    ;   forall(member(Row, Rows), ( setting(Name, Row, Value), number(Value) )),
        trend(Path, Rows, Landmarks)
    ->  maplist(landmark(Study, Name, Path), Landmarks, [From, Way, To|Then]),
        (   Then == []
        ->  text("~w from ~w to ~w", [Way, From, To], Text)
        ;   text("~w from ~w to ~w, then ~w to ~w", [Way, From, To|Then], Text)
        )
    ;   extremes(Path, Rows, Least, Most)
    ->  maplist(landmark(Study, Name, Path), [Least, Most], Ends),
        text("varies between ~w and ~w", Ends, Text)
    ;   member(Row, Rows), sampled(Row)
    ->  text("may or may not depend on ~w: the games played cannot tell", [Name], Text)
    ;   text("does not change with ~w", [Name], Text)
    ).

% "2.1% (head=0, favouring ann)"
landmark(_, _, _, Way, Way) :-
    atom(Way),
    !.
landmark(Study, Name, Path, Row, Text) :-
    estimate(Study, Path, Row, Figure),
    setting(Name, Row, Value),
    (   favourite(Row, Leader)
    ->  text("~w (~w=~w, favouring ~w)", [Figure, Name, Value, Leader], Text)
    ;   text("~w (~w=~w)", [Figure, Name, Value], Text)
    ).

% A gap may keep its size, and pass from one side to another.
favourites(Study, Rows, Text) :-
    include(has_favourite, Rows, Uneven),
    grouped(favourite, Uneven, Groups),
    Groups = [_, _|_],
    group_texts(Study, Groups, Text).

% What holds for single rows

skill_meaning(Row, Text) :-
    (   get_dict(seats, Row, [_, _, _|_])
    ->  Text = "wins that much more often than the average rival"
    ;   ( measure(Row, scores) -> How = ", if each game counts by its margin" ; How = "" ),
        string_concat("comes out ahead that much more often than behind", How, Text)
    ).

same_player(One, Other) :-
    One.get(skill_of, null) == Other.get(skill_of, null).

has_favourite(Row) :-
    favourite(Row, _).

favourite(Row, Side) :-
    get_dict(favours, Row, Name),
    Name \== null,
    side_text(Name, Side).

% Choices are counted in the games that end. A player who could stall may have had one in the rest.
has_no_choice(Row) :-
    (   get_dict(seats, Row, [])
    ->  true
    ;   figure(choices, Row, Choices), Choices =:= 0, \+ is_endless(Row)
    ).

% Random play and a short search stand in for best play, though they can be much weaker.
has_weak_play(Row) :-
    sampled(Row),
    \+ has_no_choice(Row),
    ( Row.play == "random play" ; sub_string(Row.play, _, _, _, "mcts:") ).

% Plays are the ways of playing that matter in some row.
basis(Study, Plays, Row, Text) :-
    (   sampled(Row)
    ->  counted(Row.games, game, Games),
        ( Study.sound = [_] -> Each = "" ; Each = " a row" ),
        text("simulated from ~w~w", [Games, Each], How),
        For = ", for"
    ;   How-For = "exact"-" for"
    ),
    ( memberchk(Row.play, Plays) -> text("~w~w ~w", [How, For, Row.play], Text) ; Text = How ).

basis_of(Study, Basis-Rows) -->
    { where(Study, Rows, Where) },
    say("~w, the figures are ~w.", [Where, Basis]).

% Parts of sentences

:- meta_predicate when_so(0, +, +, ?, ?), grouped(2, +, -).

say(Format, Arguments) -->
    { text(Format, Arguments, Text) },
    [Text].

when_so(Condition, Format, Arguments) -->
    ( { Condition } -> say(Format, Arguments) ; [] ).

range(Study, Path, What) -->
    when_so(( extremes(Path, Study.sound, Least, Most),
              maplist(estimate(Study, Path), [Least, Most], [Low, High]),
              Low \== High,
              maplist(row_label(Study), [Least, Most], [From, To])
            ),
            "~w runs from ~w (~w) to ~w (~w).", [What, Low, From, High, To]).

grouped(Key, Rows, Groups) :-
    map_list_to_pairs(Key, Rows, Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups).

% "ann wins with heap=1 and heap=2; bob wins with heap=3"
group_texts(Study, Groups, Text) :-
    findall(Part,
            ( member(Key-Rows, Groups),
              rows_label(Study, Rows, Label),
              text("~w with ~w", [Key, Label], Part)
            ),
            Parts),
    atomic_list_concat(Parts, '; ', Text).

estimate(Study, Path, Row, Text) :-
    figure_text(Study, Path, Row, Figure),
    ( estimated(Path, Row) -> string_concat("about ", Figure, Text) ; Text = Figure ).

where(Study, Rows, Text) :-
    ( Study.varied == [] -> settings_text(Study.fixed, Label) ; rows_label(Study, Rows, Label) ),
    ( Label == "" -> Text = "As it stands" ; string_concat("With ", Label, Text) ).
