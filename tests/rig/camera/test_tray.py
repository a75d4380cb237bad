import gc
import json
import weakref
from itertools import cycle

import numpy as np
import pytest

from hardware.cameras.camera import Frame
from hardware.cameras.file import FileCamera
from hardware.cameras.simulated import SimulatedCamera
from hardware.errors import CameraError
from rig.camera import corrections
from rig.camera.watching import lookout
from tests.live_rig import wait_until
from tests.rig.helpers import cup, jpeg, post_file, refusal, stays_unread
from vision.painter import paint_tray
from vision.reader import read
from vision.reading import Brick, Place, Reading

RED_RED = ["red", "red"]


def status_is(status):
    return lambda state: state["tray"]["status"] == status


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


def test_a_cup_check_counts_all_that_is_poured(lego_world):
    lego_world.send("check_cup", player="Ben")
    state = lego_world.put_on_tray(["green"] * 3 + ["red"] * 11)
    assert state["prompt"]["kind"] == "cup_differs"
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


def test_each_version_of_a_picture_file_answers_one_draw_even_across_a_restart(start_rig, tmp_path):
    file = tmp_path / "tray.jpg"
    file.write_bytes(jpeg(RED_RED))
    rig = start_rig(camera=FileCamera(file))
    rig.send("new_game", game="lego_world", players=["Ada", "Ben"])
    rig.send("choose_move", move="gather_food")
    rig.until(lambda state: cup(state) == (5, 9))
    rig.send("choose_move", move="gather_food")
    rig.restart()
    rig.send("read_tray")
    assert "already" in rig.until(status_is("doubt"))["tray"]["message"]
    file.write_bytes(jpeg(RED_RED))
    rig.until(lambda state: cup(state, seat=1) == (5, 9))


def test_a_photo_answers_as_the_camera_would(gathering):
    reply = post_file(gathering, "/api/photo", "photo", jpeg(["green", "red"]))
    assert cup(reply.json) == (4, 10)
    assert reply.json["latest"]["reading"]["by"] == "photo"


@pytest.mark.parametrize(
    ("photo", "fields", "status", "words"),
    [
        (b"a shopping list", {}, 422, "not a JPEG"),
        (jpeg(["red"]), {}, 422, "I see 1, I need 2."),
        (jpeg(), {}, 422, "no bricks"),
        (jpeg(RED_RED), {"revision": "1"}, 409, "moved on"),
        (jpeg(RED_RED), {"revision": "soon"}, 400, "revision"),
    ],
    ids=["no picture", "too few", "empty", "stale", "odd revision"],
)
def test_a_photo_that_will_not_do_changes_nothing(gathering, photo, fields, status, words):
    revision = gathering.state()["revision"]
    reply = post_file(gathering, "/api/photo", "photo", photo, **fields)
    assert reply.status_code == status
    assert words in reply.json["error"]["message"]
    assert gathering.state()["revision"] == revision


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(("bricks", "status"), [(RED_RED, 200), (["red"], 422)])
def test_a_photos_pixels_are_let_go_once_it_is_read(
    gathering, monkeypatch, no_collector, bricks, status
):
    pictures = []

    def noting_read(picture, *how):
        pictures.append(weakref.ref(picture))
        return read(picture, *how)

    monkeypatch.setattr("rig.table.read", noting_read)
    assert post_file(gathering, "/api/photo", "photo", jpeg(bricks)).status_code == status
    wait_until(lambda: pictures[0]() is None, "the photo to be let go")
    assert gathering.state()["tray"]["picture"]


def test_a_photo_is_refused_when_no_draw_is_awaited(lego_world):
    reply = post_file(lego_world, "/api/photo", "photo", jpeg(RED_RED))
    assert reply.json["error"]["code"] == "out_of_turn"


def labels(rig):
    lines = (rig.folder / "corrections/labels.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def test_a_corrected_reading_is_kept_with_its_picture(gathering):
    offered = gathering.put_on_tray(RED_RED)["corrections"]
    assert [option["label"] for option in offered] == ["1 green and 1 red", "2 green"]
    assert cup(gathering.send(**offered[0]["command"])) == (4, 10)
    [label] = labels(gathering)
    assert (label["bricks"], label["look_for"]) == ({"green": 1, "red": 1}, "bricks")
    assert (gathering.folder / "corrections" / label["file"]).read_bytes()[:2] == b"\xff\xd8"


def test_the_oldest_corrections_make_room(gathering, monkeypatch):
    monkeypatch.setattr(corrections, "MOST_BYTES", 1.5 * len(jpeg(["red"])))
    for green in (0, 1):
        post_file(gathering, "/api/photo", "photo", jpeg(["red"]))
        gathering.send("enter_draw", green=green, red=2 - green)
        gathering.send("undo")
    [label] = labels(gathering)
    assert label["bricks"] == {"green": 1, "red": 1}
    assert [file.name for file in gathering.folder.glob("corrections/*.jpg")] == [label["file"]]
