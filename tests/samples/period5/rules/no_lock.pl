% The cube is never locked: moving it away is a defence, and moving it carelessly loses.

period5:cube_rule(lock, off).
