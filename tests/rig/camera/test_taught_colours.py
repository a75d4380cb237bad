"""Teaching colours at the table, and keeping them."""

import json
import sqlite3
from contextlib import closing
from itertools import cycle
from pathlib import Path

import pytest

from hardware.cameras.camera import Frame
from rig.camera import tray
from tests.bare_table import Scene, photograph
from tests.rig.helpers import cup, post_file, refusal, stays_unread
from tests.unsteady import Watch, dim_and_noisy
from tests.vision.trays import LIME
from vision.painter import PLASTIC, paint_tray
from vision.pictures import decode, to_jpeg
from vision.reading import COLOURS

LIME_AS_IT_WAS_SAVED = {
    "red": [2.58, 0.91, 0.78],
    "green": [72.74, 0.88, 0.8],
    "yellow": [47.46, 0.91, 0.98],
    "blue": [213.97, 0.92, 0.76],
    "white": [220.66, 0.01, 0.97],
}
"""By the releases that kept only a shade of each colour."""


@pytest.mark.parametrize(
    ("green", "complaint"),
    [(PLASTIC["green"], "no token"), (LIME, "teach me")],
    ids=["usual", "lime"],
)
def test_taught_colours_are_kept_with_the_settings(gathering, monkeypatch, green, complaint):
    monkeypatch.setitem(PLASTIC, "green", green)
    gathering.put_on_tray(["red"])
    assert "5 bricks" in refusal(gathering, "teach_colours")["message"]
    gathering.camera.drop(["green", "yellow", "blue", "white"])
    gathering.until(lambda state: complaint in state["tray"]["message"])
    assert gathering.send("teach_colours")["settings"]["colours_taught"]
    gathering.restart()
    assert gathering.state()["settings"]["colours_taught"]
    assert cup(gathering.put_on_tray(["green", "red"])) == (4, 10)
    assert not gathering.send("forget_colours")["settings"]["colours_taught"]


@pytest.mark.parametrize("in_glare", [None, "red"])
def test_colours_that_an_earlier_release_learnt_hold_until_they_are_forgotten(
    gathering, monkeypatch, in_glare
):
    monkeypatch.setitem(PLASTIC, "green", LIME)
    shades = {name: shade for name, shade in LIME_AS_IT_WAS_SAVED.items() if name != in_glare}
    gathering.stop()
    with closing(sqlite3.connect(gathering.folder / "games.sqlite")) as database, database:
        database.execute("REPLACE INTO settings VALUES ('palette', ?)", [json.dumps(shades)])
    gathering.start()
    assert gathering.state()["settings"]["colours_taught"]
    assert cup(gathering.put_on_tray(["green", "red"])) == (4, 10)
    gathering.send("forget_colours")
    gathering.restart()
    assert not gathering.state()["settings"]["colours_taught"]


def test_bricks_that_are_laid_out_for_a_lesson_are_no_draw(gathering, monkeypatch):
    monkeypatch.setattr(tray, "ASIDE_SECONDS", 600)
    gathering.clear_tray()
    gathering.request("/page/setup/tray", {})
    gathering.camera.drop(["green", "red"])
    assert stays_unread(gathering)
    gathering.until(lambda state: "set up the rig" in state["tray"]["message"])
    gathering.clock.skipped += 600
    assert stays_unread(gathering)
    assert "Clear the tray" in gathering.state()["tray"]["message"]
    assert cup(gathering.put_on_tray(["red", "red"])) == (5, 9)


def test_go_reads_a_tray_that_another_device_keeps_aside(gathering, monkeypatch):
    monkeypatch.setattr(tray, "ASIDE_SECONDS", 600)
    gathering.request("/page/setup/tray", {})
    gathering.camera.drop(["red", "red"])
    gathering.press("go")
    gathering.until(lambda state: cup(state) == (5, 9))


def test_the_last_two_bricks_of_a_lesson_are_no_draw(lego_world):
    assert stays_unread(lego_world)
    lego_world.camera.drop(COLOURS)
    assert stays_unread(lego_world)
    lego_world.send("teach_colours")
    lego_world.send("choose_move", move="gather_food")
    rest = Frame(paint_tray(["red", "green"], [], seed=1))
    lego_world.camera.capture = lambda: rest
    assert stays_unread(lego_world)
    assert cup(lego_world.state()) == (4, 11)


def test_colours_are_taught_by_a_photo_with_no_mat(gathering, monkeypatch):
    def sent(route, bricks, seed):
        picture = photograph.__wrapped__(Scene(bricks, seed=seed, supply=None, grain=0))
        return post_file(gathering, route, "photo", to_jpeg(picture, 1280)).json

    monkeypatch.setitem(PLASTIC, "green", LIME)
    assert "teach me" in sent("/api/photo", ("green", "red"), 1)["error"]["message"]
    assert gathering.state()["tray"]["needs_teaching"]
    assert "5 bricks" in sent("/page/colours", ("green", "red"), 2)["error"]["message"]
    assert sent("/page/colours", COLOURS, 2)["settings"]["colours_taught"]
    assert cup(sent("/api/photo", ("green", "red"), 1)) == (4, 10)


def test_a_lesson_is_taken_through_noise_that_spoils_each_single_frame(rig):
    lesson = Path(__file__).parents[2] / "fixtures" / "lessons" / "gloomy-white.jpg"
    frames = cycle(Watch(dim_and_noisy, seed=45).frames(decode(lesson.read_bytes()), 3))
    rig.camera.capture = lambda: Frame(next(frames))
    rig.let_it_look(1)
    assert rig.send("teach_colours")["settings"]["colours_taught"]
