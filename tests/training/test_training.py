"""`make test-training` runs these. They take one step on the CPU, and so teach nothing."""

import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
import pytest

from vision.detect import networks
from vision.detect.search import search
from vision.field.choice import field_in
from vision.judge.answers import ANSWERS
from vision.judge.evidence import evidence_of
from vision.judge.match import brick_signs, lesson_signs
from vision.judge.network import judged
from vision.painter import paint_tray
from vision.palette import teach
from vision.reader import read
from vision.reading import COLOURS

pytestmark = pytest.mark.skipif(not find_spec("torch"), reason="run `make test-training`")


def run(module, *arguments):
    subprocess.run([sys.executable, "-m", module, *map(str, arguments)], check=True)


def make_photos(folder):
    (source := folder / "train" / "own").mkdir(parents=True)
    (folder / "backgrounds").mkdir()
    picture = paint_tray(["red"], [], seed=1)
    place = read(picture).bricks[0].place
    cv2.imwrite(str(source / "a.jpg"), cv2.getRectSubPix(picture, (120, 120), (place.x, place.y)))
    piece = {"box": [38, 38, 82, 82], "kind": "brick", "label": "red"}
    (source / "pieces.jsonl").write_text(json.dumps({"file": "a.jpg", "pieces": [piece]}))
    cv2.imwrite(str(folder / "backgrounds" / "wood.jpg"), picture[:30])
    (folder / "clutter").mkdir()
    cv2.imwrite(str(folder / "clutter" / "dots.jpg"), paint_tray([], [3], seed=1))


def close_ups():
    """On a blank picture every cell is rounded the same way, so 8-bit networks differ by luck."""
    picture = paint_tray(COLOURS, [1, 2, 3, 4, 5, 6], seed=0)
    reading, cuts = read(picture), []
    for piece in (*reading.bricks, *reading.dice):
        side = round(2.5 * piece.place.radius)
        cut = cv2.getRectSubPix(picture, (side, side), (piece.place.x, piece.place.y))
        cuts.append(cv2.resize(cut, (64, 64), interpolation=cv2.INTER_AREA))
    return cuts


def assert_as_shipped(folder, name, pictures, hints):
    shipped, trained = networks.shipped(name), networks.load(folder / f"{name}.onnx")
    before = np.array([networks.run(shipped, picture, hints) for picture in pictures])
    after = np.array([networks.run(trained, picture, hints) for picture in pictures])
    assert abs(after - before).mean() < 0.05 * before.std()


def test_training_gives_networks_that_fit_the_reader(tmp_path):
    make_photos(tmp_path)
    run("vision.training.samples", tmp_path, "--photos", tmp_path, "--files", 1, "--scenes", 4)
    run("vision.training", tmp_path, tmp_path, "--minutes", 0.001, "--batch", 2)
    picture = paint_tray([], [], seed=0)[:128, :192]
    for name, hints in (("wide", None), ("close", [1, 0.2, 0])):
        shipped = networks.run(networks.shipped(name), picture, hints)
        fresh = networks.run(networks.load(tmp_path / f"{name}.onnx"), picture, hints)
        assert fresh.shape == shipped.shape
        assert 0 < fresh.std() < 100


def test_photos_of_clutter_become_samples_with_no_pieces(tmp_path):
    import torch

    (tmp_path / "clutter").mkdir()
    lilac = np.full((90, 120, 3), (200, 120, 160), np.uint8)
    cv2.imwrite(str(tmp_path / "clutter" / "lilac.jpg"), lilac)
    run("vision.training.samples", tmp_path, "--photos", tmp_path, "--files", 1, "--scenes", 40)
    pictures, pieces, _ = (part.numpy() for part in torch.load(tmp_path / "0-0.samples"))
    is_lilac = abs(pictures[:, :3].mean(axis=(2, 3)) - (160, 120, 200)).max(axis=1) < 4
    assert is_lilac.any()
    assert not pieces[is_lilac, :, 2].any()


def test_samples_may_be_rendered_ones_alone(tmp_path):
    import torch

    from vision.training.samples.rendered import SHOTS

    run("vision.training.samples", tmp_path, "--files", 1, "--scenes", 3, "--others", 0)
    pictures, _, _ = torch.load(tmp_path / "0-0.samples")
    assert len(pictures) == 3 * SHOTS


def test_a_real_hand_is_labelled_and_hides_the_piece_under_it(tmp_path):
    import torch

    from vision.training.props.hands import Hands
    from vision.training.render.records import Role
    from vision.training.samples.labels import Samples, no_pieces

    (tmp_path / "hands" / "own").mkdir(parents=True)
    photo = cv2.circle(np.zeros((100, 100, 4), np.uint8), (50, 50), 40, (90, 120, 200, 255), -1)
    cv2.imwrite(str(tmp_path / "hands" / "own" / "fist.png"), photo)
    pictures, pieces = torch.zeros(200, 4, 256, 256, dtype=torch.uint8), no_pieces()
    pieces[0, :4] = 128, 128, 6, 0
    samples = Samples(pictures, torch.tensor(pieces).repeat(200, 1, 1), torch.zeros(200, 7))

    Hands(tmp_path, seed=0).reach_over(samples)
    red, _, blue, roles = pictures.float().unbind(1)
    is_hand, is_kept = roles == Role.HAND, samples.pieces[:, 0, 2] > 0
    assert red[is_hand].mean() > 1.3 * blue[is_hand].mean()
    is_covered = is_hand[:, 122:135, 122:135].flatten(1).all(1)
    assert is_covered.any()
    assert not is_kept[is_covered].any()
    assert is_kept[~is_hand.flatten(1).any(1)].all()


def test_training_gives_a_pip_network_that_fits_the_reader(tmp_path):
    make_photos(tmp_path)
    few = ("--photos", tmp_path, "--files", 1, "--rolls", 1)
    run("vision.training.pips.samples", tmp_path, *few)
    assert (tmp_path / "photos-clutter.samples").exists()
    run("vision.training.pips", tmp_path, tmp_path, "--minutes", 0.001, "--batch", 4)
    picture, hints = paint_tray([], [], seed=0)[:64, :64], [1, 0.2, 0]
    fresh = networks.run(networks.load(tmp_path / "pips.onnx"), picture, hints)
    assert fresh.shape == networks.run(networks.shipped("pips"), picture, hints).shape
    assert 0 < fresh.std() < 100


def test_training_gives_a_judge_that_fits_the_reader(tmp_path):
    make_photos(tmp_path)
    for kind in ("tray", "reflection", "photo", "lookalikes", "drawing"):
        run("vision.training.judge.scenes", tmp_path / "train" / kind, "--only", kind, "--count", 1)
    run("vision.training.judge", tmp_path / "train", tmp_path, "--steps", 20)
    judge = networks.load(tmp_path / "judge.onnx")
    field = field_in(paint_tray(["red", "blue"], [], seed=0), None)
    (odds,) = judge.run(None, {"evidence": evidence_of(search(field).things, field)})
    assert {"red", "blue"} <= {ANSWERS[answer] for answer in odds.argmax(axis=1)}
    assert odds.sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_training_gives_a_match_network_that_fits_the_reader(tmp_path):
    run("vision.training.match", tmp_path, "--boxes", 1, "--steps", 20)
    lesson = paint_tray(COLOURS, [], seed=0)
    field, taught = field_in(lesson, None), lesson_signs(teach(lesson))
    evidence = [taught + brick_signs(each, field) for each in judged(search(field).things, field)]
    match = networks.load(tmp_path / "match.onnx")
    (odds,) = match.run(None, {"evidence": np.array(evidence, np.float32)})
    assert set(COLOURS) <= {ANSWERS[answer] for answer in odds.argmax(axis=1)}
    assert odds.sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_training_gives_a_change_network_that_fits_the_reader(tmp_path):
    run("vision.training.change", tmp_path, "--pairs", 3, "--minutes", 0.001)
    pair = np.dstack([paint_tray([], [], seed=0), paint_tray(COLOURS, [], seed=0)])[:128, :192]
    fresh = networks.run(networks.load(tmp_path / "change.onnx"), pair)
    assert fresh.shape == networks.run(networks.shipped("change"), pair).shape
    assert 0 < fresh.std() < 100


@pytest.mark.parametrize(
    ("trainer", "scenes", "file"),
    [("change", "--pairs", "change.onnx"), ("change.mat", "--mats", "mat.onnx")],
)
def test_a_change_network_goes_on_from_the_shipped_one(tmp_path, trainer, scenes, file):
    shipped = Path(networks.__file__).with_name(file)
    run(f"vision.training.{trainer}", tmp_path, "--resume", shipped, scenes, 3, "--minutes", 1e-4)
    pair = np.dstack([paint_tray([], [], seed=0), paint_tray(COLOURS, [], seed=0)])[::4, ::4]
    before, after = (
        networks.run(networks.load(each), pair).ravel() for each in (shipped, tmp_path / file)
    )
    assert np.corrcoef(before, after)[0, 1] > 0.8


def test_training_gives_a_blur_network_that_fits_the_reader(tmp_path):
    run("vision.training.blur", tmp_path, "--pieces", 3, "--minutes", 0.001)
    piece = cv2.resize(paint_tray(COLOURS, [], seed=0), (48, 48))
    fresh = networks.run(networks.load(tmp_path / "blur.onnx"), piece)
    assert fresh.shape == networks.run(networks.shipped("blur"), piece).shape
    assert 0 < np.abs(fresh).max() < 1


def test_training_gives_a_tower_network_that_fits_the_reader(tmp_path):
    run("vision.training.towers", tmp_path, "--huddles", 3, "--minutes", 0.001)
    piece = cv2.resize(paint_tray(COLOURS, [], seed=0), (64, 64))
    dotted, hints = np.dstack([np.zeros((64, 64), np.uint8), piece]), [0.0, 0.0, 0.0]
    fresh = networks.run(networks.load(tmp_path / "towers.onnx"), dotted, hints)
    assert fresh.shape == networks.run(networks.shipped("towers"), dotted, hints).shape
    assert 0 < np.abs(fresh).max() < 5


def test_training_goes_on_from_the_shipped_stack_network(tmp_path):
    shipped = Path(networks.__file__).with_name("stacks.onnx")
    one_idle_step = ("--huddles", 32, "--minutes", 0.001, "--pace", 0)
    run("vision.training.towers", tmp_path, "--dice", "--resume", shipped, *one_idle_step)
    roll = cv2.imread(str(Path(__file__).parents[1] / "fixtures/stacks/from-a-phone.jpg"))
    stacks = [cv2.getRectSubPix(roll, (side, side), (431, 556)) for side in range(80, 140, 10)]
    pictures = [*close_ups(), *(cv2.resize(each, (64, 64)) for each in stacks)]
    undotted = [np.dstack([np.zeros((64, 64), np.uint8), each]) for each in pictures]
    assert_as_shipped(tmp_path, "stacks", undotted, [1, 0.2, 0])


def labels_of_one_each(folder, *subjects):
    one_picture = ("--views", "above", "--count", 1, "--samples", 1)
    labels = {}
    for subject in subjects:
        run("vision.training.trials", folder / subject, *one_picture, "--subjects", subject)
        labels[subject] = json.loads((folder / subject / "labels.jsonl").read_text())
    return labels


def test_a_rendered_stack_is_labelled_with_the_die_under_it(tmp_path):
    labels = labels_of_one_each(tmp_path, "dice", "stack")
    assert len(labels["stack"]["dice"]) == len(labels["dice"]["dice"]) + 1
    assert labels["stack"]["expect"] == "right-or-doubt"


def test_a_rendered_tower_is_labelled_as_two_bricks_that_may_be_doubted(tmp_path):
    labels = labels_of_one_each(tmp_path, "draw", "tower")
    assert sum(labels["tower"]["bricks"].values()) == sum(labels["draw"]["bricks"].values()) + 1
    assert labels["tower"]["expect"] == "right-or-doubt"


def test_a_cloth_lies_on_the_table_both_when_it_is_marked_and_in_play(tmp_path):
    one_draw = ("--views", "marked", "--subjects", "draw", "--count", 1, "--samples", 1)
    run("vision.training.trials", tmp_path / "bare", *one_draw)
    run("vision.training.trials", tmp_path / "cloth", *one_draw, "--cloths")
    for name in ("0000.jpg", "0000.empty.jpg"):
        bare, cloth = (cv2.imread(str(tmp_path / table / name)) for table in ("bare", "cloth"))
        assert cv2.absdiff(bare, cloth).mean() > 20


def test_a_rendered_trial_reads_as_it_is_labelled(tmp_path):
    run("vision.training.trials", tmp_path, "--count", 1, "--samples", 6)
    label = json.loads((tmp_path / "labels.jsonl").read_text())
    reading = read(cv2.imread(str(tmp_path / label["file"])), label["look_for"])
    assert label["bricks"]
    assert (reading.counts, reading.doubts) == (label["bricks"], ())


@pytest.mark.parametrize("turns", [0, 1])
def test_a_marked_trial_is_scored_with_its_empty_table(tmp_path, capfd, turns):
    one_draw = ("--views", "marked", "--subjects", "draw", "--count", 1, "--samples", 3)
    run("vision.training.trials", tmp_path, *one_draw)
    label = json.loads((tmp_path / "labels.jsonl").read_text())
    emptied = label | {"file": label["marked"]["empty"], "bricks": {}}
    mislabelled = label | {"bricks": {"blue": 1}}
    (tmp_path / "labels.jsonl").write_text(
        "\n".join(map(json.dumps, (label, emptied, mislabelled)))
    )
    run("vision.training.trials.score", tmp_path, "--turns", turns)
    said = capfd.readouterr().out.splitlines()
    assert said[0] == f"Sure and wrong: {tmp_path / '0000.jpg'}"
    assert said[-1] == "all: 2 of 3 clear ones read, 1 of 3 sure and wrong"


def test_an_evening_is_scored_roll_by_roll_on_one_tray(tmp_path, capfd):
    one_evening = ("--evenings", "--views", "marked", "--count", 1, "--samples", 1)
    run("vision.training.trials", tmp_path, *one_evening)
    labels = [json.loads(line) for line in (tmp_path / "labels.jsonl").read_text().splitlines()]
    assert {label["marked"]["empty"] for label in labels} == {"0000.empty.jpg"}
    assert {label["expect"] for label in labels} == {"right", "doubt"}
    run("vision.training.trials.score", tmp_path)
    said = capfd.readouterr().out.splitlines()
    assert said[-1].startswith("all: 1 of 1 clear ones read")
    assert said[-1].endswith("of 8 sure and wrong")


@pytest.mark.parametrize("option", [["--lessons"], ["--subjects", "food"]])
def test_an_evening_refuses_what_it_would_ignore(tmp_path, capfd, option):
    with pytest.raises(subprocess.CalledProcessError):
        run("vision.training.trials", tmp_path, "--evenings", "--count", 0, *option)
    assert "an evening is all dice" in capfd.readouterr().err


def test_training_goes_on_from_the_shipped_networks(tmp_path):
    shipped = Path(networks.__file__).parent
    run("vision.training.samples", tmp_path, "--files", 1, "--scenes", 4)
    one_idle_step = ("--minutes", 0.001, "--pace", 0)
    run("vision.training", tmp_path, tmp_path, "--resume", shipped, *one_idle_step)
    full_tray = paint_tray(COLOURS, [1, 2, 3, 4, 5, 6], seed=0)[::2, ::2]
    assert_as_shipped(tmp_path, "wide", [full_tray], None)
    assert_as_shipped(tmp_path, "close", close_ups(), [1, 0.2, 0])


def test_training_goes_on_from_the_shipped_pip_network(tmp_path):
    shipped = Path(networks.__file__).parent
    run("vision.training.pips.samples", tmp_path, "--files", 1, "--rolls", 1)
    one_idle_step = ("--minutes", 0.001, "--pace", 0)
    run("vision.training.pips", tmp_path, tmp_path, "--resume", shipped, *one_idle_step)
    assert_as_shipped(tmp_path, "pips", close_ups(), [1, 0.2, 0])


@pytest.mark.parametrize("name", ["wide", "close"])
def test_one_network_can_be_trained_alone(tmp_path, name):
    run("vision.training.samples", tmp_path, "--files", 1, "--scenes", 4)
    run("vision.training", tmp_path, tmp_path, "--only", name, "--minutes", 0.001, "--batch", 2)
    assert [path.stem for path in tmp_path.glob("*.onnx")] == [name]
