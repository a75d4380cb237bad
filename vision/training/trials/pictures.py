"""A trial's picture and its label."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch

from vision.detect.outputs import FACES
from vision.reading import COLOURS
from vision.training.render.tracer import Tracer
from vision.training.samples.camera import as_picture, photograph
from vision.training.samples.labels import CIRCLE, pieces_of
from vision.training.scenes.trials import SIZE, TOWERS, Trial
from vision.training.trials.score import Label

MOSTLY_SEEN, GLOOMY = 0.75, 0.4


def render(tracer: Tracer, planned: Trial, path: Path) -> Label:
    before = _render_what_came_before(tracer, planned, path)
    return _render_the_tray(tracer, planned, path) | before


def render_evening(tracer: Tracer, rolls: Sequence[Trial], path: Path) -> list[Label]:
    """All with one camera, and at most one picture of the empty table."""
    before = _render_what_came_before(tracer, rolls[0], path)
    labels = []
    for n, roll in enumerate(rolls):
        # Only the last roll uses up the random numbers, so the next evening has a new camera.
        with torch.random.fork_rng(enabled=roll is not rolls[-1]):
            label = _render_the_tray(tracer, roll, path.with_suffix(f".{n}.jpg"), frame=3 + n)
        labels.append(label | before)
    return labels


def _render_what_came_before(tracer: Tracer, planned: Trial, path: Path) -> Label:
    label: Label = {}
    if marking := planned.marking:
        empty = _shoot_earlier(tracer, marking.empty, path.with_suffix(".empty.jpg"), frame=1)
        label["marked"] = {"empty": empty, "corners": marking.corners}
    if planned.lesson is not None:
        lesson = path.with_suffix(".lesson.jpg")
        label["lesson"] = _shoot_earlier(tracer, planned.lesson, lesson, frame=2)
    return label


def _render_the_tray(tracer: Tracer, planned: Trial, path: Path, frame: int = 0) -> Label:
    white = _shoot(tracer, planned.scene.packed, path, planned.view == "mirror", frame)
    is_clear = planned.subject not in TOWERS and white > GLOOMY and _all_show(tracer, planned)
    expect = "right" if is_clear else "right-or-doubt"
    return {
        "file": path.name,
        "kind": f"{planned.view} {planned.subject}",
        "look_for": planned.look_for,
        "bricks": Counter(kind for kind in planned.counted if kind in COLOURS),
        "dice": sorted(int(kind) for kind in planned.counted if kind in FACES),
        "expect": "doubt" if planned.calls_for_doubt else expect,
    }


def _shoot_earlier(tracer: Tracer, scene: np.void, path: Path, frame: int) -> str:
    """The next picture gets the same random numbers, and so the same camera."""
    with torch.random.fork_rng():
        _shoot(tracer, scene, path, frame=frame)
    return path.name


def _shoot(
    tracer: Tracer, scene: np.void, path: Path, is_mirrored: bool = False, frame: int = 0
) -> float:
    """Gives how bright white paper is in the picture."""
    light = tracer.paint(np.array([scene]), SIZE)[:, :3]
    pictures, paper = photograph(light, torch.tensor([bool(scene["has_mat"])]), frame)
    picture = as_picture(pictures[0])
    quality = [cv2.IMWRITE_JPEG_QUALITY, 82]
    cv2.imwrite(str(path), picture[:, ::-1] if is_mirrored else picture, quality)
    return float(paper.max())


def _all_show(tracer: Tracer, planned: Trial) -> bool:
    circles = torch.from_numpy(pieces_of(planned.scene)[None, :, CIRCLE])
    seen, _ = tracer.shares_seen(np.array([planned.scene.packed]), SIZE, circles)
    return bool((seen[0, : len(planned.counted)] > MOSTLY_SEEN).all())
