"""With no mat, the taught white brick stands in for the paper, and shows the lamp's colour."""

from collections.abc import Sequence

import numpy as np

from vision.field.whole import Field
from vision.judge.answers import Judgement
from vision.judge.match import LIFT, Lamp, Palette, lit_colour
from vision.reading import Floats
from vision.thresholds import A_TINTED_LAMP, SAME_TABLE


def lamp_shown_by(bricks: Sequence[Judgement], field: Field) -> Lamp | None:
    """In any light, the white one is the palest in its weakest channel."""
    white = max((lit_colour(brick.thing.place, field) for brick in bricks), key=min)
    table, (least, most) = field.table_colour(), A_TINTED_LAMP
    if table is None or not least * white.min() < white.max() < most * white.min():
        return None
    return Lamp(white=white.tolist(), table=table.tolist())


def balance_in(field: Field, palette: Palette | None) -> Floats | None:
    """Where the table has another colour than in the lesson, the lamp may have too."""
    lamp = palette["white"].get("lamp") if palette else None
    if lamp is None or (table := field.table_colour()) is None:
        return None
    change = np.log((table + LIFT) / np.add(lamp["table"], LIFT))
    return balance_for(lamp) if np.ptp(change) < SAME_TABLE else None


def balance_for(lamp: Lamp) -> Floats:
    """No channel is dimmed, or a highlight would take on a colour."""
    return np.asarray(np.divide(max(lamp["white"]), lamp["white"]))
