name(parlour).
title('Mastermind, Period 5 and Tempo, kleine Fische: play them and solve them').
version('0.2.0').
keywords([games, mastermind, solver]).
