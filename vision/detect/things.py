"""Something that may be a piece, and what its views say of it together."""

from statistics import fmean

import numpy as np

from vision.detect.outputs import BRICKS, DICE, FACES, KINDS
from vision.detect.views import LOOKS, Glimpse, View, odds_of_any, radii_apart
from vision.reading import COLOURS, Place
from vision.thresholds import (
    CERTAIN,
    LIKELY,
    MAYBE_LARGE,
    NEARLY_CERTAIN,
    ONE_CENTRE,
    PLAIN_CENTRE,
    SAME_PIECE,
    SAME_SIZE,
    SIZES_OF_BRICKS,
    SIZES_OF_DICE,
    SURE,
    SURE_OF_PIPS,
)

LOOKS_COUNTED = 3


class Thing:
    def __init__(self, first: Glimpse, is_from_wide_view: bool) -> None:
        self.place = first.place
        self.first = first
        self.is_from_wide_view = is_from_wide_view
        self.close: list[Glimpse] = []
        self.views: list[View] = []
        """Its close-ups, whole."""
        self.neighbours: list[Place] = []
        """The other centres that its close-ups show."""
        self.was_looked_round = False
        self.odds = first.odds
        """The mean of its latest views."""
        self.kind = KINDS[self.odds.argmax()]
        self.is_piece = False

    def add(self, close_up: Glimpse) -> None:
        self.close.append(close_up)
        self.odds = np.mean([glimpse.odds for glimpse in self.latest], axis=0)
        self.kind = KINDS[self.odds.argmax()]
        self.is_piece = self.kind in (*COLOURS, *FACES) and self.is_surely(self.kind)

    @property
    def latest(self) -> list[Glimpse]:
        """Each look improves the next one's aim, so the first of many are left out."""
        return self.close[-LOOKS_COUNTED:] or [self.first]

    @property
    def is_plain(self) -> bool:
        """It stood out in the wide view."""
        return self.is_from_wide_view and self.first.centre > PLAIN_CENTRE

    @property
    def may_be_large(self) -> bool:
        odds = [glimpse.large for glimpse in self.latest]
        return max(odds) > LIKELY or fmean(odds) > MAYBE_LARGE

    def odds_of(self, *kinds: str) -> float:
        return odds_of_any(self.odds, kinds)

    def is_surely(self, *kinds: str) -> bool:
        all_agree = all(glimpse.odds_of(*kinds) > LIKELY for glimpse in self.latest)
        enough = SURE_OF_PIPS if set(kinds) <= set(FACES) else SURE
        return bool(self.close) and all_agree and self.odds_of(*kinds) >= enough

    @property
    def is_settled(self) -> bool:
        if len(self.close) == 2:
            return all(glimpse.odds_of(self.kind) > NEARLY_CERTAIN for glimpse in self.close)
        if len(self.close) != 1:
            is_sure = len(self.close) >= LOOKS_COUNTED and self.is_surely(self.kind)
            return is_sure or len(self.close) == len(LOOKS)
        is_seconded = self.is_from_wide_view and self.first.odds[self.odds.argmax()] > LIKELY
        return (is_seconded or self.kind == "nothing") and self.odds_of(self.kind) > CERTAIN

    def is_same_as(self, other: "Thing") -> bool:
        """Two pieces can be very near at a slant, but then a close-up shows them both."""
        least = ONE_CENTRE if self._is_seen_apart_from(other) else SAME_PIECE
        return radii_apart(self.place, other.place) <= least

    def is_part_of(self, whole: "Thing") -> bool:
        """Seen alone, a stud, a pip or the end of a long brick can pass for a piece."""
        if whole.place.radius <= max(self.place.radius, self.place.gap(whole.place)):
            return False
        if self._is_seen_apart_from(whole):
            return False
        if whole.is_surely(*BRICKS):
            other_colours = [kind for kind in BRICKS if kind != whole.kind]
            unlike_studs = FACES[1:] if whole.is_piece else FACES
            return not self._may_be(*other_colours, *unlike_studs)
        unlike_pips = FACES[1:] if whole.is_piece else (*FACES[1:], *COLOURS)
        return whole.is_surely(*DICE) and not self._may_be(*unlike_pips)

    def _may_be(self, *kinds: str) -> bool:
        return self.is_surely(*kinds) if self.is_settled else self.odds_of(*kinds) > LIKELY

    def holds(self, piece: "Thing") -> bool:
        """Seen from afar, a plate or a sheet of paper with pieces on it can pass for one."""
        is_on_it = self.place.gap(piece.place) < self.place.radius
        is_smaller = piece.place.radius < self.place.radius
        return is_on_it and is_smaller and piece.is_piece and self.is_out_of_scale_with(piece)

    def is_of_a_set_with(self, other: "Thing") -> bool:
        """They are two dice of one size."""
        are_dice = all(each.is_piece and each.kind in FACES for each in (self, other))
        smaller, larger = sorted((self.place.radius, other.place.radius))
        return are_dice and larger < SAME_SIZE * smaller and self.place.gap(other.place) > larger

    def is_out_of_scale_with(self, piece: "Thing") -> bool:
        might_be_its_stud = piece.kind == self.kind and piece.kind in COLOURS
        might_be_its_stud_or_pip = might_be_its_stud or piece.kind == FACES[0]
        if might_be_its_stud_or_pip and self.place.gap(piece.place) < self.place.radius:
            return False
        smaller, larger = sorted((self.place.radius, piece.place.radius))
        are_dice = piece.kind in FACES and not (self.is_piece and self.kind in COLOURS)
        return larger > smaller * (SIZES_OF_DICE if are_dice else SIZES_OF_BRICKS)

    def _is_seen_apart_from(self, other: "Thing") -> bool:
        return self.has_seen(other) or other.has_seen(self)

    def has_seen(self, other: "Thing") -> bool:
        return any(radii_apart(place, other.place) < SAME_PIECE for place in self.neighbours)
