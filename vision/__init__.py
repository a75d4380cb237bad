"""Picture in, Reading out. Knows the mat, bricks and dice; knows no game and no device."""
