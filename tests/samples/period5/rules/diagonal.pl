% Pieces and the cube slide along diagonals too, like queens.

period5:slides(_, [up, down, left, right, up_left, up_right, down_left, down_right], 4).
