% The cube moves one cell at a time, and may step straight back.

period5:slides(cube, [up, down, left, right], 1).
period5:cube_rule(bar, off).
