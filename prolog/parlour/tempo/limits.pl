:- module(tempo_limits,
          [ limit/2                     % ?Name, ?Most
          ]).

/** <module> How large a game of Tempo may be
*/

%!  limit(?Name:atom, ?Most:positive_integer) is nondet.

limit(river, 1000).
limit(fish, 20).
limit(anglers, 40).
limit(sides, 64).
limit(states, 1 000 000).
limit(games, 1 000 000 000 000).
limit(policies, 20).
limit(off_river, 20).
limit(inferences, 5 000 000).
limit(rolls, 10 000).
limit(graph_states, 10 000 000).
limit(plain_loop, 300).
limit(picks, 1000).
limit(fraction_states, 250 000).
limit(fraction_river, 50).
