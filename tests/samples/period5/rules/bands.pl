% Each row has one colour, and the sides start on opposite edges.

period5:colour(_, Row-_, Colour) :-
    nth1(Row, [black, red, yellow, blue, green], Colour).

period5:start(game(5, _), "oooo./...../..c../...../.ssss s -").
period5:start(game(4, _), "ooo./.c../..../.sss s -").
