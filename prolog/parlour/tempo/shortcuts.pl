:- module(tempo_shortcuts,
          [ usual/1,                    % +Part
            book_edited/0
          ]).
:- use_module('../core/rules/engine', [as_restated/2, restates/4]).
:- use_module(hooks, []).

/** <module> What Parlour takes for granted of Tempo's rule book, as long as it is not edited

The C code restates no rule: it gets a table of the rule book's answers. These parts guard the
shortcuts that make that table small, and the checks that the released rules do not need.
*/

% Only die/2 and effect/2 can tell one fish from another, and a game that is decided stays so.
:- restates(tempo, moves,
            [ roll/5-'b044fc92d124', face_effect/4-'a7befbf799b4', rolled/3-'abde8fd96d0c',
              perform/5-'641ac66b12f7', act/5-'71b1b319e0a6', carry_one/6-'0fa4c86809e4',
              carry/5-'f0db60741c3d', result/3-'e8b4900f8aab', ending/5-'e962885d9425',
              view/3-'9c91bc5261f7', policy_weights/4-'07debc8d7b8a', share/4-'5ab0fad55b58',
              occurrences/3-'7fe01b4b5769', common_denominator/3-'24cd2e2c2f8d',
              scaled/3-'03687185fe7f', swimming/3-'ef2df546cc59', census/4-'dd370fac7cb9',
              count_places/6-'659f970523da'
            ],
            [effect/2, lands/4, picks/3, winner/3]).

% A fish swims only between the boat and the sea, so state/3 lists all the states there are.
:- restates(tempo, landing, [lands/4-'6bf6f96b08fa'], []).

% With these as released too, whatever is wrong with the game is a rule file's fault.
:- restates(tempo, choices,
            [ box/1-'518b06290480', start_cell/2-'9b4ccdfbba6b', die/2-'56d4da8cd686',
              effect/2-'8c569aa764f2', winner/3-'c56c0ade87d7', policy/1-'29cb8a35f711',
              default_policy/1-'5e4b2535e61b', picks/3-'20f2fd7c1aaf'
            ],
            []).

% Any rules that pass checked.pl can be handed to C.
:- restates(tempo, table, [], []).

%!  usual(+Part:oneof([moves,landing,choices])) is semidet.

usual(Part) :-
    as_restated(tempo, Part).

%!  book_edited is semidet.

book_edited :-
    \+ ( usual(moves), usual(landing), usual(choices) ).
