:- module(parlour_tempo, []).
:- reexport('tempo/turns', [tempo_game/2, tempo_position/3, tempo_move/4, tempo_roll/3]).
:- reexport('tempo/odds/questions',
            [tempo_odds/3, tempo_lengths/3, tempo_policies/3, tempo_simulate/3, tempo_sweep/2]).
:- reexport('tempo/odds/findings', [tempo_study/2]).
:- reexport('tempo/csv', [tempo_csv/2]).

/** <module> Tempo, kleine Fische: play it, and know its odds

    ?- tempo_odds("0000002200000", [policy(optimal)], Odds).

A Setup is `default`; text, as in `"0000002200000"` or `"6,6,7,7"`; a list with each fish's cell,
`free` or `caught`; or a position from tempo_position/3. Every predicate takes these options:

  - river(+Cells), fish(+Count) and anglers(+Count): the box has 11, 4 and 2;
  - boat(+Cell), free(+Count) and caught(+Count), for a game under way;
  - policy(+Name): `rearmost`, `foremost`, `random`, `optimal` or one from a rule file;
  - until(+When): `decided` or `end`;
  - seed(+Integer) and threads(+Count).

Those without a Setup take their size from setup(+Setup). docs/library.md lists every field.
*/
