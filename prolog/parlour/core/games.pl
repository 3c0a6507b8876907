:- module(parlour_games,
          [ game/1,                     % ?Name
            game/3                      % ?Name, ?Title, ?Summary
          ]).

/** <module> The one list of games

Each has a folder of its name, with the same files in it.
*/

%!  game(?Name:atom) is nondet.
%!  game(?Name:atom, ?Title:string, ?Summary:string) is nondet.

game(Name) :-
    game(Name, _, _).

game(mastermind, "Mastermind",
     "Play Mastermind, get a hint for any game, and find the best strategy.").
game(period5, "Period 5",
     "Period 5: get your four pieces and the shared cube into five columns and onto five colours.").
game(tempo, "Tempo, kleine Fische",
     "A children's dice race: play it, or find out how fair it is.").
