"""The plastics in a family's box, and which of the five colours they may stand for."""

import colorsys
from dataclasses import dataclass

import cv2
import numpy as np

from vision.palette.shades import oddness, shade_of
from vision.reading import COLOURS, Colour, Floats
from vision.training.scenes.bricks import PLASTICS
from vision.training.scenes.chance import Chance
from vision.training.scenes.pieces import from_hex
from vision.training.scenes.trials import OWN_PLASTICS

MORE_USUAL, ODD = 3, 11
"""Besides one usual plastic of each colour."""
ALIKE = 14
"""In CIELAB. A family would not tell two plastics apart that are nearer than this."""
ODDEST, DARKEST, DARKEST_FOR_WHITE = 0.5, 0.3, 0.55
"""Of the plastics that stand for a colour."""


@dataclass(frozen=True)
class Plastic:
    code: str
    usual: Colour | None
    """The colour that it is sold as, if that is one of the five."""

    @property
    def kind(self) -> str:
        return self.usual or "other colour"

    def may_stand_for(self, name: Colour) -> bool:
        """Lime may be a family's green. Nothing nearly black is anyone's colour."""
        shade = shade_of(bytes.fromhex(self.code)[::-1])
        _, _, value = shade
        is_light_enough = value > (DARKEST_FOR_WHITE if name == "white" else DARKEST)
        return not self.usual and is_light_enough and oddness(name, shade) < ODDEST

    def is_like(self, other: "Plastic") -> bool:
        return bool(np.linalg.norm(_in_lab(self.code) - _in_lab(other.code)) < ALIKE)


USUAL = [Plastic(code, colour) for colour in COLOURS for code in PLASTICS[colour].split()]


def any_box(chance: Chance) -> list[Plastic]:
    """It begins with one usual plastic of each colour."""
    five = [chance.choice([each for each in USUAL if each.usual == name]) for name in COLOURS]
    return five + chance.sample(USUAL, MORE_USUAL) + [_odd(chance, five) for _ in range(ODD)]


def _odd(chance: Chance, five: list[Plastic]) -> Plastic:
    """Many are near one of the five, since those are the ones that can be mistaken."""
    while True:
        codes = {
            chance.choice(PLASTICS["other colour"].split()): 5,
            chance.choice(chance.choice(list(OWN_PLASTICS.values())).split()): 2,
            _changed(chance, chance.choice(five).code): 5,
        }
        plastic = Plastic(chance.weighted(codes), None)
        if not any(map(plastic.is_like, USUAL)):
            return plastic


def _changed(chance: Chance, code: str) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(*from_hex(code))
    hue = chance.gauss(hue, 0.07) if saturation else chance.random()
    saturation = abs(min(chance.gauss(saturation, 0.25), 1))
    value = min(value * chance.scale(0.55, 1.25), 0.98)
    shares = colorsys.hsv_to_rgb(hue % 1, saturation, value)
    return bytes(round(255 * share) for share in shares).hex()


def _in_lab(code: str) -> Floats:
    return np.asarray(cv2.cvtColor(np.array([[from_hex(code)]], np.float32), cv2.COLOR_RGB2Lab))
