"""Every number that decides between a piece, nothing, and a doubt."""

# What the judge says, from 0 to 1.
SURE, SURE_OF_PIPS = 0.82, 0.92
"""The odds that the judge must give a kind or a count, and that its close-ups must give too."""
OVERRULING = 0.98
"""With these odds from the judge, the close-ups need not be sure."""
SURE_OF_NOTHING, MAYBE_A_PIECE = 0.85, 0.05
"""What has the first odds of being nothing, and under the second of counting, is passed over."""
CERTAINLY_NOTHING = 0.99
"""On a tray, a dark patch with signs of being a black brick needs these odds instead."""
MAYBE_A_DIE = 0.3
"""In a photo of dice with no tray, all that has lower odds of being one is passed over."""
MAYBE_NOTHING = 0.07
"""With these odds of being nothing, a brick is doubted, and a dark patch may be a shadow."""
MAYBE_THAT_COLOUR = 0.25
"""With these odds of a colour, a brick is of it if it has the very shade that was taught."""
STILL_THAT_COLOUR = 0.65
"""A brick that would be read untaught needs only these odds after a lesson, which may be stale."""
MAYBE_OWN = 0.02
"""With these odds of a family's own colour, a brick is of another only if that is sure.

In a lesson, two bricks with these odds of each other's names are too alike.
"""
SPOILT_BY_BALANCE = 0.3
"""A lesson's white balance is dropped if its four coloured bricks lose these odds in all."""

# What the other networks say, from 0 to 1.
WORTH_A_LOOK = 0.09
"""A centre as strong as this gets a close-up."""
WORTH_A_COUNT = 0.01
"""With these odds of being a die, a close-up also goes to the pip network."""
SAY_ON_A_DIE, SAY_ON_A_FACE = 0.5, 0.65
"""The pip network's share of the say on whether it is a die, and on what it shows."""
PLAIN_CENTRE = 0.5
"""A weaker centre may be two pieces."""
VERY_PLAIN = 0.7
"""On a tray, a stray with such a centre or such odds is passed over only if it is like a shadow."""
CERTAIN, NEARLY_CERTAIN = 0.99, 0.97
"""The odds at which one close-up that agrees with the wide view is enough, and at which two are."""
LIKELY = 0.5
"""The odds at which a view agrees, or a brick is too large for a 1x1."""
MAYBE_LARGE = 0.25
"""With these mean odds of being more than a 1x1, a brick on the mat may be two."""
A_TOWER, A_STACK = 0.95, 0.98
"""The odds, in every close-up, that a brick or a die is hidden under or behind another."""
A_COVER = 0.7
"""The odds at which something is a hand, or another thing that may hide a piece."""
A_RESTING_HAND = 0.025
"""The share of a tray that must have those odds of a hand, for its marking to be refused."""

# In cells of a close-up, each weighed by how near a centre it seems to be.
A_HIDDEN_BRICK = 2.1
"""So many votes for where no piece was read. A brick that lies alone gets about 7 for itself."""

# In radii of a piece.
ONE_CENTRE = 0.25
"""Two centres as near as this in one view are one piece."""
SAME_PIECE = 0.5
"""The same for centres in different views."""
DICE_APART = 0.8
"""Two dice are no nearer than this, even at a slant. A die and its shadow can seem to be."""
LONGEST_SHADOW = 2.6
"""From a piece's centre to its shadow's."""
MARKED_EDGE = (0.25, 0.75)
"""So far beyond a marked tray's line, a centre is doubted. At a slant, one within leans over it."""
WHOLLY_IN_VIEW = 0.7
"""Nearer than this to the picture's edge, a piece is cut off by it."""
BLURRED, A_LITTLE_BLURRED = 0.15, 0.07
"""The spread of a point at which pips double and strays pass, and at which pips get hard."""
SOFTEST_BRICK, SOFTEST_DIE = 0.11, 0.07
"""With no mat, the spread from focus alone beyond which strays pass and dice go unseen."""
SAME_SIZE = 1.5
"""Pieces of one mould differ less than this."""
OUTSIZE = 1.3
"""Against the 1x1s round it, a brick that looks like more than one is at least this large."""
SIZES_OF_DICE, SIZES_OF_BRICKS = 3, 7
"""Pieces in one picture differ less than this. What differs more is a speck or scenery."""

# In degrees.
LEANING = 13
"""The top faces of dice that lie flat seem nearer to parallel than this."""
PARALLEL = 10
"""A die that half seems cocked lies flat if its top face is within this of its neighbours'."""
PLAINLY_SLANTED = 15
"""Where earlier dice were seen from further off vertical, their tilt tells which way is up."""
FIELDS_OF_VIEW = (15, 80)
"""Across a picture, zoomed in and wide. Flat dice at its two ends seem to part by as much."""

# In radians of tilt, less the logarithms of their errors, summed over the dice.
ANOTHER_WAY_UP = 0.6
"""The lead that a side or the bottom of a picture needs over its top, to be taken for up."""

# Logarithms of brightness.
A_SHADED_SIDE = -0.15
"""The table on the side where a piece's shadow falls, against the rest round it."""
A_VISIBLE_EDGE = 0.12
"""The step from the mat's field to its paper or its wall. A dark wall can make only 0.14."""
A_FLAT_SHADE = 0.22
"""The palest third of a shadow's middle, against the darkest. Even a black brick shows a stud."""

# In pixels.
SMALLEST_PIECE = 9
"""The radius in the picture below which a piece cannot be read."""
SMALLEST_FOUND = 5.5
"""The radius in the wide view below which others like it may have been missed."""
A_SHARP_POINT = 2
"""The blur network can say that a camera in focus spreads a point so far."""
SMALLEST_COVER, SMALLEST_FAR_COVER = 400, 100
"""The area of a fingertip in the finest wide view, and in a marked tray's far one."""

# In levels a pixel, in a small copy of the picture.
A_SOFT_EDGE = 2.5
"""With no steeper slope a picture is blank, and says nothing of its focus."""
A_SHARP_EDGE, SHARP_AGAINST_SOFT = 6, 0.6
"""One edge that is sharp by so much, or by this share of the steepest, shows a camera in focus.

A dim webcam's noise reaches 5.
"""

# The picture as a whole.
MOST_LOOKS = 300
"""The close-ups of things that one picture may take. It is what makes every search end."""
ENOUGH_FOR_A_SCALE = 4
"""With no mat, so many 1x1s show that the family plays with nothing larger."""
LIKE_A_MARKER = 0.8
"""The correlation at which a tab on the wall is one. With no mat in view, tabs reach 0.7."""
TOO_FAR = 1.6
"""Pixels a millimetre of the mat."""
TOO_DARK = 50
"""The paper's brightness, of 255."""
CLIPPED = 250
"""A channel at this level may have been any brighter."""
PALE_INK = 85
"""If the markers' black is brighter, a white field is over-exposed and not covered."""
WELL_LIT = 170
"""With no mat, a dimmer picture's highlights are raised to this. At 215, more strays pass."""
LEAST_COLOUR = 3
"""Somewhere in a colour picture two channels differ by so many levels, even on a grey table."""
TOO_BLURRED = 1.8
"""Millimetres from black to white at a marker's edge."""
COVERED_FIELD = (185, 70)
"""No field is brighter than this, of 255, or has channels further apart."""
DARKEST_WHITE = 0.5
"""A brick's brightness, from 0 to 1, below which it is grey."""
SAME_SHADE = 16
"""The levels, of 255, within which each channel of a brick is as it was taught."""
A_TINTED_LAMP = (1.15, 3.5)
"""A taught white's strongest channel over its weakest. With less, the networks need no help."""
SAME_TABLE = 0.15
"""How far the logarithms of a table's channels may part, for the lesson's lamp to be still on."""
DEEP_SHADOW = 0.6
"""The share of the table's brightness below which a shadow may hide a colour."""
A_BURNT_SPOT = 1 / 32
"""The radius of a clipped spot that can hide a brick, as a share of the tray's side."""
A_WHITE_TABLE = 215
"""The level from which a marked table may be clipped by uneven light, with no glare."""
EDGE_BAND = 3.5
"""Millimetres beyond the field where a piece is doubted, and twice that with only two markers."""

# A marked tray against its empty self: whether it is still in view.
UNLIT = 14
"""The table's level, of 255, below which nothing on it can be trusted."""
GRAINY_SHARE, ALIKE_SHARE = 0.25, 0.3
"""A tray with this share of grainy tiles is known by them, if this share of those is alike."""
NEW_LAMP, SAME_LAMP = (1.2, 0.3), (0.15, 0.05)
"""How far the light's strength and its tint may change, as logarithms."""
IN_PLACE, LEAST_IN_PLACE = 0.8, 3
"""A greater change is a lamp's too if so many tiles, with this correlation, have changed alike."""
CHANGED_ALIKE = (0.3, 0.08)
"""How far the change of their light may differ from that of the tray's, in strength and tint."""
NUDGE = 3
"""How many of the scene's pixels the camera may shift, about two millimetres on the table."""
GRAIN = 1.5
"""The levels by which a tile must vary to have more in it than a good sensor's noise."""
NOISE_IN_GRAIN = 0.6
"""A dim webcam's noise adds less than this to the grain, for each level in the finest detail."""
GRAIN_ALIKE = 0.6
"""The correlation of a tile's grain with what it was, if it still shows."""
LEAST_LANDMARKS, LANDMARKS_SPREAD = 12, 0.2
"""So many must have moved as one, over this share of the picture, to blame the camera."""
A_FULL_OUTLINE = 0.04
"""The step in the logarithm of a channel, from pixel to pixel, that makes a full outline."""
OUTLINE_ABOVE_NOISE = 1.5
"""A sensor's noise seldom makes an outline so many times as sharp as the median one."""
RIM_REACH = 0.12
"""How far from a side of the tray its rim may lie, as a share of the tray's size."""
A_RIM, RIM_IN_PLACE = 1.0, 0.45
"""The outline along each pixel of a side that has a rim, and the share of it that must stay."""

# A tray against its empty self: what its change network says is new.
ON_A_MARKED_TRAY = (0.015, 0.1, 0.7)
"""Below the first a thing gets no close-up, and below the second it must look like a piece.

Above the third, something lies where no piece was read. A white brick on a white cloth can have
less than the second.
"""
ON_THE_MAT = (0, 0.005, 0.85)
"""The same. A black brick hardly shows on it, and a hard shadow can look like one."""
A_COLOURED_PATCH = 0.45
"""Against the mat's field, the logarithm of a patch's strongest channel over its weakest.

A shadow reaches 0.42, where a warm lamp and daylight meet.
"""
A_NEW_PIECE = 0.25
"""With less, what was read as a piece may be a printed dot that shows from under one."""
A_CRUMB, SMALLEST_NEW = 0.4, 2
"""A new thing is a crumb if its radius is under this share of the pieces', or so many cells."""

# A live camera's small frames against each other: whether anything moved.
MOVED_LEVELS = (16, 48)
"""How much a pixel must change, through a clean camera and through the noisiest."""
MOVED_ABOVE_NOISE = 8
"""Noise hardly ever changes a pixel by so many times its median change."""
MOVED_PIXELS = 3
"""So many must change. A brick is about four across."""
NOISY = 2
"""With a greater median change than this, noise begins to cost readings."""
WIDER_THAN_A_DIE = 11
"""What changes evenly over so many pixels is the light, or the camera's exposure."""
MOST_FLICKER = 1.35
"""A change by a greater ratio is a new lamp, or something that covers the tray."""
SWAY = 0.5
"""The share of a pixel by which an edge may shift when a stand or a laptop's lid trembles."""
