"""Pictures that arrive one at a time, as files or as photos, and those that were corrected."""

import gc
import json
import weakref

import pytest

from hardware.cameras.file import FileCamera
from rig.camera import corrections
from rig.camera.watching.lookout import RECHECK_SECONDS
from tests.bare_table import BareTableCamera
from tests.live_rig import wait_until
from tests.rig.helpers import cup, jpeg, post_file, status_is, stays_unread
from vision.reader import read

RED_RED = ["red", "red"]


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


@pytest.mark.parametrize("restart", [False, True])
def test_a_picture_file_is_used_up_by_a_draw_that_was_entered_by_hand(start_rig, tmp_path, restart):
    file = tmp_path / "tray.jpg"
    file.write_bytes(jpeg(["green", "green"]))
    rig = start_rig(camera=FileCamera(file))
    rig.send("new_game", game="lego_world", players=["Ada", "Ben"])
    rig.send("adjust", player="Ada", number="green", value=1)
    rig.send("choose_move", move="gather_food")
    rig.until(status_is("doubt"))
    rig.send("enter_draw", red=2)
    if restart:
        rig.restart()
    revision = rig.send("choose_move", move="gather_food")["revision"]
    assert stays_unread(rig)
    assert rig.state()["revision"] == revision


def test_a_photos_doubt_outlasts_a_camera_that_sees_no_tray(start_rig):
    rig = start_rig(camera=BareTableCamera())
    rig.send("new_game", game="lego_world", players=["Ada", "Ben"])
    rig.send("choose_move", move="gather_food")
    rig.until(status_is("doubt"))
    post_file(rig, "/api/photo", "photo", jpeg(["red"]))
    picture = rig.state()["tray"]["picture"]
    rig.camera.drop(RED_RED)
    rig.clock.skipped += RECHECK_SECONDS
    rig.let_it_look(3)
    tray = rig.state()["tray"]
    assert (tray["doubts"], tray["picture"]) == (["I see 1, I need 2."], picture)


def test_a_photos_doubt_gives_way_to_what_is_then_put_on_the_tray(gathering):
    gathering.clear_tray()
    post_file(gathering, "/api/photo", "photo", jpeg(["red"]))
    gathering.camera.drop(dice=[4])
    gathering.until(lambda state: "There is a die" in state["tray"]["message"])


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
