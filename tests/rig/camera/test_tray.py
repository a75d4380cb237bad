from itertools import cycle

import cv2
import numpy as np
import pytest

from hardware.cameras.camera import Frame
from hardware.cameras.simulated import SimulatedCamera
from hardware.errors import CameraError
from rig.camera.watching import lookout
from tests.rig.helpers import cup, refusal, status_is, stays_unread
from tests.vision.trays import LIME
from vision.painter import PLASTIC, paint_tray
from vision.reading import Brick, Place, Reading

RED_RED = ["red", "red"]


def test_a_still_tray_settles_the_draw_by_itself(gathering):
    state = gathering.put_on_tray(["green", "green"])
    assert state["latest"]["results"][0]["level"] == "full"
    assert state["latest"]["reading"]["by"] == "camera"
    assert cup(state) == (3, 11)
    with gathering.open("/api/pictures/marked.jpg") as picture:
        assert picture.read(2) == b"\xff\xd8"


def test_the_last_draw_does_not_answer_the_next_until_the_tray_is_cleared(gathering):
    gathering.put_on_tray(RED_RED)
    gathering.send("choose_move", move="gather_food")
    gathering.until(status_is("clear_first"))
    assert stays_unread(gathering)
    assert cup(gathering.put_on_tray(RED_RED), seat=1) == (5, 9)


def test_go_reads_a_tray_that_was_not_cleared(gathering):
    gathering.put_on_tray(RED_RED)
    gathering.send("choose_move", move="gather_food")
    gathering.press("go")
    gathering.until(lambda state: cup(state, seat=1) == (5, 9))


@pytest.mark.parametrize("interruption", ["undo", "restart"])
def test_the_tray_must_be_cleared_after(gathering, interruption):
    gathering.put_on_tray(RED_RED)
    if interruption == "undo":
        gathering.send("undo")
    else:
        gathering.send("choose_move", move="gather_food")
        gathering.restart()
    gathering.until(status_is("clear_first"))
    assert stays_unread(gathering)


def test_bricks_left_by_a_player_who_leaves_are_not_the_next_players_draw(lego_world):
    lego_world.send("choose_move", move="gather_food")
    lego_world.put_on_tray(["red"])
    lego_world.send("leave", player="Ada")
    lego_world.send("choose_move", move="gather_food")
    lego_world.camera.drop(["red"])
    lego_world.until(status_is("clear_first"))
    assert stays_unread(lego_world)


def test_bricks_drawn_before_choosing_count_once_the_move_is_chosen(lego_world):
    assert stays_unread(lego_world)
    lego_world.camera.drop(RED_RED)
    assert stays_unread(lego_world)
    lego_world.send("choose_move", move="gather_food")
    lego_world.until(lambda state: cup(state) == (5, 9))


def test_bricks_drawn_early_by_a_player_who_passes_are_not_the_next_players(lego_world):
    assert stays_unread(lego_world)
    lego_world.camera.drop(RED_RED)
    assert stays_unread(lego_world)
    lego_world.send("choose_move", move="pass")
    lego_world.send("choose_move", move="gather_food")
    lego_world.until(status_is("clear_first"))
    assert stays_unread(lego_world)


def test_dice_rolled_early_are_not_those_of_the_tom_who_takes_over(rig):
    rig.send("new_game", game="jefferson", players=["Ada", "Ben"], dice_owned=2)
    rig.press("go")
    rig.send("enter_roll", six=True)
    assert stays_unread(rig)
    rig.camera.drop(dice=[2, 6])
    assert stays_unread(rig)
    _, takes_over, _ = rig.send("interrupt")["prompt"]["options"]
    state = rig.send(**takes_over["command"])
    while "awaits" not in state["prompt"]:
        state = rig.send(**state["prompt"]["options"][0]["command"])
    assert stays_unread(rig)
    assert rig.state()["tray"]["status"] == "clear_first"


def test_what_was_doubted_and_then_entered_by_hand_only_needs_clearing(gathering, monkeypatch):
    monkeypatch.setitem(PLASTIC, "green", LIME)
    assert gathering.put_on_tray(["green", "green"])["tray"]["doubts"]
    gathering.send("enter_draw", red=2)
    gathering.send("choose_move", move="gather_food")
    assert stays_unread(gathering)
    assert gathering.state()["tray"]["status"] == "clear_first"


def test_the_next_player_may_draw_while_food_is_being_chosen(gathering):
    state = gathering.put_on_tray(["green", "green"])
    gathering.camera.clear()
    assert stays_unread(gathering)
    gathering.camera.drop(RED_RED)
    assert stays_unread(gathering)
    assert state["prompt"]["player"] == "Ada"
    gathering.send(**state["prompt"]["options"][0]["command"])
    gathering.send("choose_move", move="gather_food")
    gathering.until(lambda state: cup(state, seat=1) == (5, 9))


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda picture: picture // 6, "Too dark"),
        (lambda picture: picture // 40, "Too dark"),
        (lambda picture: cv2.GaussianBlur(picture, (0, 0), 6), "blurred"),
    ],
    ids=["dim", "too dark to find the mat", "blurred"],
)
def test_what_keeps_a_clearing_from_being_seen_is_told(gathering, spoil, words):
    gathering.put_on_tray(RED_RED)
    spoilt = Frame(spoil(paint_tray([], [], seed=1)))
    gathering.camera.capture = lambda: spoilt
    gathering.send("choose_move", move="gather_food")
    assert words in gathering.until(status_is("doubt"))["tray"]["message"]


def test_a_hunter_must_name_the_size_before_drawing(lego_world):
    assert stays_unread(lego_world)
    lego_world.camera.drop(["green", "green"])
    assert stays_unread(lego_world)
    lego_world.send("choose_move", move="hunt", size=8)
    lego_world.until(status_is("clear_first"))
    assert stays_unread(lego_world)


@pytest.mark.parametrize(
    ("bricks", "doubt"),
    [
        (["red", "red", "green"], "I see 3, I need 2."),
        (["red"], "I see 1, I need 2."),
        (["red", "blue"], "A blue brick is no token"),
    ],
)
def test_a_draw_that_will_not_do_is_a_doubt(gathering, bricks, doubt):
    state = gathering.put_on_tray(bricks)
    assert state["tray"]["status"] == "doubt"
    assert doubt in state["tray"]["message"]
    assert cup(state) == (4, 11)


def test_what_is_left_of_too_many_dice_does_not_count_unless_go_is_pressed(rig):
    rig.send("new_game", game="jefferson", players=["Ada", "Ben"], dice_owned=2)
    rig.press("go")
    assert rig.put_on_tray(dice=[1, 3, 6])["tray"]["message"] == "I see 3, I need 2."
    with rig.open("/") as page:
        assert b"Take them all off" in page.read()
    two_left = Frame(paint_tray([], [1, 3], seed=1))
    rig.camera.capture = lambda: two_left
    assert stays_unread(rig)
    assert "press GO" in rig.state()["tray"]["message"]
    rig.press("go")
    rig.until(lambda state: state["game"]["roll"]["left"] == 8)


def test_go_is_not_offered_for_dice_that_were_counted_unless_that_is_undone(rig):
    rig.send("new_game", game="jefferson", players=["Ada", "Ben"], dice_owned=2)
    rig.press("go")
    rig.put_on_tray(dice=[1, 3])
    assert "already been counted" in rig.until(status_is("clear_first"))["tray"]["message"]
    rig.send("undo")
    assert "press GO" in rig.until(status_is("clear_first"))["tray"]["message"]


def test_an_impossible_draw_asks_about_the_cup(gathering):
    gathering.send("adjust", player="Ada", number="green", value=1)
    state = gathering.put_on_tray(["green", "green"])
    assert "cup" in state["tray"]["message"]
    assert cup(state) == (1, 11)


class Shaken(SimulatedCamera):
    frames = None

    def capture(self):
        return Frame(next(self.frames)) if self.frames else super().capture()


@pytest.fixture
def shaken(start_rig):
    rig = start_rig(camera=Shaken())
    rig.send("new_game", game="lego_world", players=["Ada"])
    rig.send("choose_move", move="gather_food")
    rig.clear_tray()
    rig.camera.frames = cycle([paint_tray(RED_RED, [], seed) for seed in (1, 2)])
    return rig


def test_a_tray_that_keeps_moving_is_not_read(shaken):
    assert stays_unread(shaken)
    shaken.camera.frames = cycle([paint_tray(RED_RED, [], 1)])
    shaken.until(lambda state: cup(state) == (5, 9))


def test_a_picture_that_never_rests_says_so_and_go_reads_it(shaken):
    shaken.until(lambda state: state["tray"]["message"] == "Looking…")
    shaken.clock.skipped += lookout.RESTLESS_SECONDS
    shaken.until(lambda state: "keeps moving" in state["tray"]["message"])
    shaken.request("/api/buttons/go", {})
    shaken.until(lambda state: cup(state) == (5, 9))


def test_two_frames_that_disagree_are_a_doubt(gathering, monkeypatch):
    red, green = (Brick(colour, Place(600, 400, 20)) for colour in ("red", "green"))
    field = ((0, 0), (1280, 0), (1280, 960), (0, 960))
    readings = cycle([Reading(bricks=(red, other), field=field) for other in (red, green)])
    gathering.clear_tray()
    monkeypatch.setattr(lookout, "read", lambda *arguments: next(readings))
    gathering.camera.drop(RED_RED)
    assert "differently" in gathering.until(status_is("doubt"))["tray"]["message"]
    assert cup(gathering.state()) == (4, 11)


def test_a_covered_tray_is_not_a_cleared_one(start_rig):
    class Covered(SimulatedCamera):
        covered = False

        def capture(self):
            frame = super().capture()
            return Frame(np.full_like(frame.picture, 170)) if self.covered else frame

    rig = start_rig(camera=Covered())
    rig.send("new_game", game="lego_world", players=["Ada"])
    rig.send("choose_move", move="gather_food")
    rig.put_on_tray(RED_RED)
    rig.send("undo")
    rig.camera.covered = True
    assert "mat" in rig.until(status_is("doubt"))["tray"]["message"]
    rig.camera.covered = False
    rig.until(status_is("clear_first"))
    assert stays_unread(rig)


def test_tokens_can_be_other_colours(gathering):
    gathering.send("set_token_colours", green="blue", red="yellow")
    assert cup(gathering.put_on_tray(["blue", "yellow"])) == (4, 10)


def test_a_cup_that_is_poured_in_two_handfuls_is_counted_whole(lego_world):
    lego_world.send("check_cup", player="Ben")
    state = lego_world.put_on_tray(["green"] * 4 + ["red"] * 3)
    assert "I see 7 of 15" in state["tray"]["message"]
    lego_world.camera.drop(["red"] * 8)
    state = lego_world.until(lambda state: "awaits" not in state["prompt"])
    assert state["prompt"]["kind"] != "cup_differs"


def test_a_cup_that_is_short_is_counted_on_go(lego_world):
    lego_world.send("check_cup", player="Ben")
    lego_world.put_on_tray(["green"] * 3 + ["red"] * 11)
    lego_world.press("go")
    lego_world.until(lambda state: state["prompt"]["kind"] == "cup_differs")
    assert cup(lego_world.send("believe_cup"), seat=1) == (3, 11)


def test_dice_settle_a_roll(rig):
    rig.send("new_game", game="jefferson", players=["Ada", "Ben"], dice_owned=4)
    rig.press("go")
    assert rig.put_on_tray(dice=[1, 2, 3, 5])["game"]["roll"]["left"] == 6
    assert rig.put_on_tray(dice=[2, 2, 4, 6])["latest"]["results"][0]["level"] == "full"


def test_a_tap_drops_tokens_from_the_players_own_cup_and_tidies_up(gathering):
    gathering.send("adjust", player="Ada", number="green", value=0)
    gathering.send("drop")
    state = gathering.until(lambda state: state["prompt"]["player"] == "Ben")
    assert state["latest"]["reading"]["pieces"] == {"green": 0, "red": 2}
    assert state["tray"]["simulated"]
    assert refusal(gathering, "drop")["code"] == "out_of_turn"
    gathering.send("choose_move", move="gather_food")
    gathering.until(status_is("waiting"))


def test_a_dead_camera_is_named_and_play_goes_on_until_it_recovers(start_rig):
    class Unplugged(SimulatedCamera):
        plugged_in = False

        def capture(self):
            if not self.plugged_in:
                raise CameraError("The camera is unplugged.")
            return super().capture()

    rig = start_rig(camera=Unplugged())
    rig.send("new_game", game="lego_world", players=["Ada"])
    rig.send("choose_move", move="gather_food")
    assert rig.until(lambda state: state["faults"])["faults"] == ["The camera is unplugged."]
    assert "camera" in rig.press("go")["notice"]
    assert cup(rig.send("enter_draw", red=2)) == (5, 9)
    rig.camera.plugged_in = True
    rig.until(lambda state: not state["faults"])
