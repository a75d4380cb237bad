"""Playing with no mat, through a live camera at a slant, with spare bricks beside the tray."""

from pathlib import Path

import cv2
import numpy as np
import pytest

from hardware.cameras.camera import Frame
from tests import evening
from tests.bare_table import CORNERS, WHITE, BareTableCamera, photograph
from tests.live_rig import wait_until
from tests.rig.helpers import cup, refusal, status_is, stays_unread
from tests.vision.trays import with_markers_covered
from vision.painter import paint_tray
from vision.pictures import decode

RED_RED = ["red", "red"]


@pytest.fixture
def gather(start_rig):
    def start(camera):
        rig = start_rig(camera=camera)
        rig.send("new_game", game="lego_world", players=["Ada", "Ben"])
        rig.send("choose_move", move="gather_food")
        wait_until(rig.table.live_picture)
        return rig

    return start


def test_a_round_is_played_with_no_mat_while_the_light_fades_and_the_rig_restarts(gather):
    rig = gather(BareTableCamera())
    assert "mark a tray" in rig.until(status_is("doubt"))["tray"]["message"]
    rig.send("mark_tray", corners=CORNERS)
    assert cup(rig.put_on_tray(RED_RED)) == (5, 9)

    rig.camera.change(light=(0.42, 0.55, 0.66), supply=1)
    rig.send("choose_move", move="gather_food")
    rig.restart()
    rig.until(status_is("clear_first"))
    state = rig.put_on_tray(["green", "red"])
    assert cup(state, seat=1) == (4, 10)
    assert state["latest"]["reading"]["by"] == "camera"

    while state["game"]["round"] == 1:
        prompt = state["prompt"]
        if "awaits" in prompt:
            state = rig.put_on_tray(["red"] * prompt["awaits"]["count"])
            assert not state["tray"]["doubts"]
        else:
            state = rig.send(**prompt["options"][prompt.get("preselected", 0)]["command"])
    checks = {check["name"]: check["ok"] for check in rig.table.checks()}
    assert checks["Tray in view"]


class DimWebcam(BareTableCamera):
    """Each frame has new blotches of noise."""

    def __init__(self):
        super().__init__(light=(0.6, 0.7, 0.8))
        self._chance = np.random.default_rng(0)

    def capture(self):
        picture = super().capture().picture
        noise = self._chance.normal(0, 8, (240, 320, 3)).astype(np.float32)
        return Frame(cv2.add(picture, cv2.resize(noise, picture.shape[1::-1]), dtype=cv2.CV_8U))


def test_a_tray_comes_to_rest_under_a_dim_webcam_and_the_next_draw_is_noticed(gather):
    rig = gather(DimWebcam())
    rig.send("mark_tray", corners=CORNERS)
    assert cup(rig.put_on_tray(RED_RED)) == (5, 9)
    rig.send("choose_move", move="gather_food")
    assert cup(rig.put_on_tray(["green", "red"]), seat=1) == (4, 10)


def test_a_moved_camera_waits_to_be_marked_again_and_a_mark_can_be_forgotten(gather):
    rig = gather(BareTableCamera())
    rig.send("mark_tray", corners=CORNERS)
    rig.clear_tray()
    rig.camera.change(moved=(-20, 70))
    assert "mark the tray again" in rig.until(status_is("doubt"))["tray"]["message"]
    rig.send("mark_tray", corners=[(x - 20 / 1280, y + 70 / 960) for x, y in CORNERS])
    assert cup(rig.put_on_tray(RED_RED)) == (5, 9)
    assert rig.send("forget_tray")["tray"]["corners"] is None
    rig.restart()
    assert rig.until(lambda state: state["tray"]["needs_marking"])["tray"]["corners"] is None


def test_a_cover_that_looks_just_like_the_table_does_not_make_a_draw_count_twice(gather):
    rig = gather(BareTableCamera(table=WHITE, grain=0, supply=None))
    rig.send("mark_tray", corners=CORNERS)
    rig.put_on_tray(RED_RED)
    rig.send("choose_move", move="gather_food")
    rig.clear_tray()
    rig.camera.change(bricks=tuple(RED_RED))
    rig.until(status_is("clear_first"))
    assert stays_unread(rig)
    assert cup(rig.put_on_tray(RED_RED), seat=1) == (5, 9)


def test_nor_does_one_that_hides_the_pieces_one_by_one(gather):
    rig = gather(BareTableCamera(table=WHITE, grain=0, supply=None))
    rig.send("mark_tray", corners=CORNERS)
    rig.put_on_tray(RED_RED)
    rig.send("choose_move", move="gather_food")
    for showing in (1, 0, 2):
        rig.camera.change(bricks=tuple(RED_RED[:showing]))
        assert stays_unread(rig)
    assert rig.state()["tray"]["status"] == "clear_first"


def test_the_mat_wins_whenever_it_is_seen(gather):
    rig = gather(BareTableCamera())
    rig.send("mark_tray", corners=[(0.2, 0), (0.4, 0), (0.4, 0.2), (0.2, 0.2)])
    rig.clear_tray()
    mat = Frame(paint_tray(RED_RED, [], seed=1))
    rig.camera.capture = lambda: mat
    rig.until(lambda state: cup(state) == (5, 9))
    assert refusal(rig, "mark_tray", corners=CORNERS)["code"] == "mat_in_view"


def test_an_old_mark_does_not_hide_that_the_mats_corners_are_covered(gather):
    rig = gather(BareTableCamera())
    rig.send("mark_tray", corners=CORNERS)
    rig.clear_tray()
    mat = Frame(with_markers_covered(paint_tray([], [], seed=1), 0, 1, 2))
    rig.camera.capture = lambda: mat
    assert "corner squares" in rig.until(status_is("doubt"))["tray"]["message"]


def test_corners_are_taken_in_any_order_but_must_make_a_tray(gather):
    rig = gather(BareTableCamera())
    crossed = [CORNERS[index] for index in (0, 2, 1, 3)]
    assert rig.send("mark_tray", corners=crossed)["tray"]["corners"] == CORNERS
    for corners, words in [
        (CORNERS[:3], "give 4 or more"),
        ([*CORNERS[:3], (1.5, 0)], "or less"),
        ([*CORNERS[:3], (float("nan"), 0)], "corners.3.0"),
        ([(0.5, 0.5)] * 4, "too small"),
        ([(0, 0), (1, 1), (0.97, 1), (0, 0.03)], "too small"),
        ([(0, 0), (1, 0), (0.2, 0.2), (0, 1)], "inside"),
    ]:
        assert words in refusal(rig, "mark_tray", corners=corners)["message"]
    dark = Frame(photograph(rig.camera.scene) // 30)
    rig.camera.capture = lambda: dark
    rig.until(lambda state: "dark" in state["tray"]["message"])
    assert refusal(rig, "mark_tray", corners=CORNERS)["code"] == "too_dark"
    assert rig.state()["tray"]["corners"] == CORNERS


@pytest.mark.parametrize(
    "left",
    [{"bricks": ("red",)}, {"dice": (3,)}, {"bricks": ("red",), "light": (0.17, 0.17, 0.17)}],
    ids=["brick", "die", "brick in gloom"],
)
def test_a_piece_left_on_the_tray_is_not_learnt_as_the_table(gather, left):
    rig = gather(BareTableCamera(**left))
    assert refusal(rig, "mark_tray", corners=CORNERS)["code"] == "not_empty"
    assert rig.state()["tray"]["corners"] is None


def test_nor_is_a_hand_that_rests_on_it(gather):
    file = Path(__file__).parents[2] / "fixtures" / "marked" / "resting-hand.jpg"
    camera, hand = BareTableCamera(), Frame(decode(file.read_bytes()))
    camera.capture = lambda: hand
    corners = [(0.73, 0.27), (0.29, 0.23), (0.18, 0.81), (0.78, 0.87)]
    assert "a hand" in refusal(gather(camera), "mark_tray", corners=corners)["message"]


def test_a_picture_too_small_to_hold_a_tray_is_refused(gather):
    camera, speck = BareTableCamera(), Frame(np.full((1, 1, 3), 99, np.uint8))
    camera.capture = lambda: speck
    assert "too small" in refusal(gather(camera), "mark_tray", corners=CORNERS)["message"]


def test_a_damaged_mark_is_asked_for_again(gather):
    rig = gather(BareTableCamera())
    rig.send("mark_tray", corners=CORNERS)
    file = rig.folder / "marked_tray.json"
    file.write_bytes(file.read_bytes()[:5000])
    rig.restart()
    assert rig.until(lambda state: state["tray"]["needs_marking"])["faults"] == []


@pytest.fixture
def one_die(start_rig):
    rig = start_rig(camera=evening.EveningCamera())
    rig.send("new_game", game="jefferson", players=["Ada", "Ben"], dice_owned=1)
    wait_until(rig.table.live_picture)
    rig.send("mark_tray", corners=evening.CORNERS)
    rig.press("go")
    return rig


def test_a_family_with_one_die_is_told_when_it_leans(one_die):
    rig = one_die
    left = rig.put_on_tray(dice="one-flat")["game"]["roll"]["left"]
    state = rig.put_on_tray(dice="one-cocked")
    assert "seems to lean" in state["tray"]["message"]
    assert state["game"]["roll"]["left"] == left


def test_the_first_roll_after_a_restart_is_compared_with_earlier_dice(one_die):
    rig = one_die
    rig.put_on_tray(dice="one-flat")
    rig.restart()
    assert "seems to lean" in rig.put_on_tray(dice="one-cocked")["tray"]["message"]


def test_a_new_mark_is_not_given_the_old_slant_by_a_restart(one_die):
    rig = one_die
    rig.put_on_tray(dice="one-cocked")
    rig.clear_tray()
    rig.send("mark_tray", corners=evening.CORNERS)
    rig.restart()
    assert not rig.put_on_tray(dice="one-flat")["tray"]["doubts"]


@pytest.mark.parametrize("damage", ['{"tops": [{"at', '{"tops": [{"at": [0], "tilt": [0]}]}'])
def test_a_damaged_slant_is_learnt_again(one_die, damage):
    rig = one_die
    (rig.folder / "slant.json").write_text(damage)
    rig.restart()
    assert not rig.put_on_tray(dice="one-flat")["tray"]["doubts"]
    assert "seems to lean" in rig.put_on_tray(dice="one-cocked")["tray"]["message"]


def test_marking_again_forgets_how_the_camera_saw_earlier_dice(one_die):
    rig = one_die
    rig.put_on_tray(dice="one-cocked")
    assert rig.put_on_tray(dice="one-flat")["tray"]["doubts"]
    rig.clear_tray()
    rig.send("mark_tray", corners=evening.CORNERS)
    assert not rig.put_on_tray(dice="one-flat")["tray"]["doubts"]
