"""Measures the reader's CPU time on one core, beside OpenCV's blob detector.

python benchmarks/reader.py [PICTURE...]

With no pictures it uses painted trays, and the same trays with the mat cut away.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path

import cv2

from vision.painter import paint_tray
from vision.pictures import decode
from vision.reader import read
from vision.reading import COLOURS, Picture

ROUNDS = 3


def painted() -> list[Picture]:
    trays = [paint_tray((COLOURS * 6)[:count], [], count) for count in (0, 2, 4, 10, 30)]
    trays += [paint_tray([], [1 + n % 6 for n in range(count)], count) for count in (1, 7, 20)]
    return trays + [cv2.resize(tray[170:790, 330:950], (3500, 3500)) for tray in trays[3::3]]


def milliseconds(work: Callable[[Picture], object], pictures: list[Picture]) -> float:
    start = time.process_time()
    for picture in pictures * ROUNDS:
        work(picture)
    return 1000 * (time.process_time() - start) / (ROUNDS * len(pictures))


def find_blobs(picture: Picture) -> None:
    detector = cv2.SimpleBlobDetector.create()
    detector.detect(picture)
    detector.detect(255 - picture)


def main() -> None:
    cv2.setNumThreads(1)
    mats, photos = [], []
    for picture in [decode(Path(name).read_bytes()) for name in sys.argv[1:]] or painted():
        (mats if read(picture).field else photos).append(picture)
    if mats:
        ours, blobs = milliseconds(read, mats), milliseconds(find_blobs, mats)
        print(f"{len(mats)} of the mat: {ours:.0f} ms, {ours / blobs:.1f} × blobs ({blobs:.0f} ms)")
    if photos:
        each = [milliseconds(read, [photo]) for photo in photos]
        print(f"{len(photos)} with no mat: {sum(each) / len(each):.0f} ms, slowest {max(each):.0f}")


if __name__ == "__main__":
    main()
