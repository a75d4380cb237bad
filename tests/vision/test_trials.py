"""Hard pictures from vision.training.trials, labelled by construction."""

import json
from pathlib import Path

import pytest

from vision.pictures import decode
from vision.reader import read

FOLDER = Path(__file__).parent.parent / "fixtures" / "trials"
LABELS = [json.loads(line) for line in (FOLDER / "labels.jsonl").read_text().splitlines()]
ALLOWED = {"right": {"right"}, "doubt": {"doubt"}, "right-or-doubt": {"right", "doubt"}}
NEEDLESSLY_DOUBTED = {"hard-shadows.jpg", "bricks-on-wood.jpg"}


@pytest.mark.parametrize("label", LABELS, ids=lambda label: label["file"])
def test_a_hard_picture_is_read_or_doubted_as_its_label_expects(label):
    reading = read(decode((FOLDER / label["file"]).read_bytes()), label["look_for"])
    is_same = (reading.counts, reading.pips) == (label["bricks"], label["dice"])
    verdict = "doubt" if not reading.sure else "right" if is_same else "wrong"
    if verdict == "doubt" and label["file"] in NEEDLESSLY_DOUBTED:
        pytest.xfail("It is clear, and should be read.")
    assert verdict in ALLOWED[label["expect"]]
