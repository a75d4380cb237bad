"""What the finder's network says about each cell of a picture, channel by channel."""

CELL = 4
"""Pixels a side."""

BRICK = 0
"""Is this the middle of a brick?"""
DIE = 1
"""Is this the middle of a die's top face?"""
OFFSET = slice(2, 4)
"""From the cell to that middle, in cells."""
SIDE = 4
"""The logarithm of the die's side, as a multiple of DIE_SIDE."""
PIPS = slice(5, 11)
COCKED = 11
COLOUR = slice(12, 18)
"""The five colours, then any other."""
PIECE = 18
"""Is this part of a brick or a die?"""
STRANGER = 19
"""Is this part of something else, such as a hand?"""
TOP_PIP = slice(20, 24)
"""Is this the middle of a pip on a top face? One channel for each quarter of the cell."""
LEAN = slice(24, 26)
"""From the middle of a die to the middle of its top face, in tenths of its side."""
THING = 26
"""Is this part of anything that lies on the table, rather than its pattern or a shadow?"""
CHANNELS = 27

SLANT_UNIT = 0.25
"""The mat's finder is also given each cell's slant, as x and y in this unit."""

DIE_SIDE = 36
"""The pixels a side at which dice are read best."""
