:- module(mastermind_parts,
          [ part/2,                     % +Game, ?Part
            game_parts/2,               % +Game, -Parts
            game_name/2,                % +Game, -Name
            answer_kind/2,              % +Game, ?Kind
            game_lies/2                 % +Game, ?Lies
          ]).

/** <module> How a relative of Mastermind differs from the usual game

In place of its name, a relative has `with(Name, Parts)`. Parts are in standard order:

  | `answers(Kind)` | `exact`, `contained` or `marks`                            |
  | `blanks(true)`  | a guess may leave pegs empty                               |
  | `guesses(List)` | what may be guessed besides the secrets; or `guesses(any)` |
  | `hard(true)`    | a guess keeps to the earlier marks                         |
  | `lies(Count)`   | so many answers may be false                               |
  | `secrets(List)` | only these codes may be the secret                         |

word_lists.pl describes a List.
*/

%!  part(+Game, ?Part) is semidet.
%!  game_parts(+Game, -Parts:list) is det.
%!  game_name(+Game, -Name:atom) is det.

part(game(with(_, Parts), _, _, _, _), Part) :-
    memberchk(Part, Parts).

game_parts(game(Title, _, _, _, _), Parts) :-
    ( Title = with(_, Given) -> Parts = Given ; Parts = [] ).

game_name(game(Title, _, _, _, _), Name) :-
    ( Title = with(Given, _) -> Name = Given ; Name = Title ).

%!  answer_kind(+Game, ?Kind:oneof([usual,exact,contained,marks])) is semidet.
%!  game_lies(+Game, ?Lies:nonneg) is semidet.

answer_kind(Game, Kind) :-
    ( part(Game, answers(Given)) -> Kind = Given ; Kind = usual ).

game_lies(Game, Lies) :-
    ( part(Game, lies(Given)) -> Lies = Given ; Lies = 0 ).
