% A tight-lipped codemaker, who says only how many pegs are exactly right.

mastermind:reveal(_Contained, Exact, [Exact]).
