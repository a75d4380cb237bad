"""python -m vision.training.trials.score FOLDER...: how well labelled pictures are read."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np

from vision.marked.slant import Slant
from vision.marked.tray import Corners, MarkedTray
from vision.palette import teach, teach_by_photo
from vision.pictures import PictureError, decode
from vision.reader import read
from vision.reading import Picture, Reading

Label = dict[str, Any]
Verdict = Literal["right", "doubt", "wrong"]


@dataclass
class Tally:
    pictures: int = 0
    clear: int = 0
    clear_and_right: int = 0
    wrong: int = 0

    def add(self, label: Label, verdict: Verdict) -> None:
        is_clear = label["expect"] == "right"
        self.pictures += 1
        self.clear += is_clear
        self.clear_and_right += is_clear and verdict == "right"
        self.wrong += verdict == "wrong"

    def __str__(self) -> str:
        read_well = f"{self.clear_and_right} of {self.clear} clear ones read"
        return f"{read_well}, {self.wrong} of {self.pictures} sure and wrong"


def labels_in(folder: Path) -> list[Label]:
    lines = (folder / "labels.jsonl").read_text("utf-8-sig").splitlines()
    return [json.loads(line) for line in lines if line.strip()]


def reading_for(label: Label, folder: Path, turns: int = 0, slant: Slant | None = None) -> Reading:
    def picture(file: str) -> Picture:
        return np.rot90(decode((folder / file).read_bytes()), turns).copy()

    tray, palette = None, None
    if marked := label.get("marked"):
        tray = MarkedTray.learn(picture(marked["empty"]), _turned(marked["corners"], turns))
    if lesson := label.get("lesson"):
        # A family whose lesson is refused plays on with the usual colours.
        with suppress(PictureError):
            palette = teach(picture(lesson), tray) if tray else teach_by_photo(picture(lesson))
    return read(picture(label["file"]), label["look_for"], palette, tray, slant)


def readings_in(folder: Path, turns: int = 0) -> Iterator[tuple[Label, Reading]]:
    """Pictures that share an empty table are one evening's, in order."""
    slants = defaultdict[str | None, Slant](Slant)
    for label in labels_in(folder):
        table = label.get("marked", {}).get("empty")
        reading = reading_for(label, folder, turns, slants[table])
        slants[table] = slants[table].after(reading)
        yield label, reading


def _turned(corners: Corners, turns: int) -> Corners:
    for _ in range(turns):
        corners = tuple((y, 1 - x) for x, y in corners)
    return tuple((x, y) for x, y in corners)


def verdict_on(reading: Reading, label: Label) -> Verdict:
    if not reading.sure:
        return "doubt"
    is_same = (reading.counts, reading.pips) == (label["bricks"], sorted(label["dice"]))
    return "right" if is_same and label["expect"] != "doubt" else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", help="each with a labels.jsonl")
    parser.add_argument(
        "--turns", type=int, choices=range(4), default=0, help="quarter turns of the camera"
    )
    options = parser.parse_args()
    kinds, whole = defaultdict[str, Tally](Tally), Tally()
    for folder in options.folders:
        for label, reading in readings_in(folder, options.turns):
            verdict = verdict_on(reading, label)
            kinds[label.get("kind", folder.name)].add(label, verdict)
            whole.add(label, verdict)
            if verdict == "wrong":
                print(f"Sure and wrong: {folder / label['file']}")
    for kind, tally in [*sorted(kinds.items()), ("all", whole)]:
        print(f"{kind}: {tally}")


if __name__ == "__main__":
    main()
