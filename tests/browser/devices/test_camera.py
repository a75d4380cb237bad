"""The live view, photos from the tablet, corrections and the cup check."""

from unittest.mock import Mock

from playwright.sync_api import expect

from hardware.cameras.simulated import SimulatedCamera
from tests.browser.tablet import PHONE
from tests.rig.helpers import jpeg
from tests.vision.trays import LIME
from vision.painter import PLASTIC
from vision.reading import COLOURS


def test_the_live_view_runs_and_a_cup_is_checked(open_tablet, lego_world):
    tablet = open_tablet(lego_world)
    tablet.open_panel("Camera")
    viewfinder = tablet.page.locator("#viewfinder")
    expect(viewfinder).not_to_have_js_property("naturalWidth", 0)
    expect(viewfinder).not_to_have_attribute("src", viewfinder.get_attribute("src"))

    tablet.step(tablet.button("Ben"))
    tablet.asks("Pour the whole cup on the tray")
    lego_world.put_on_tray(bricks=["green"] * 3 + ["red"] * 11)
    expect(tablet.page.locator(".doubt")).to_contain_text("I see 14 of 15")
    lego_world.press("go")
    tablet.choose("Fix my cup")
    expect(tablet.slips("Ben").last).to_contain_text("Add to cup 1 green")
    expect(tablet.seat("Ben").locator(".put_back")).to_contain_text("Back in the CUP")


def test_a_photo_answers_a_draw_and_a_misreading_is_corrected(open_tablet, lego_world):
    lego_world.send("choose_move", move="gather_food")
    lego_world.put_on_tray(bricks=["green", "green"])
    photo = lego_world.table.live_picture()
    lego_world.send("undo")
    tablet = open_tablet(lego_world)
    tablet.excuse("status of 400", "status of 422")
    camera = tablet.page.get_by_label("Use this device's camera")

    camera.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"no picture"})
    expect(tablet.toast).to_contain_text("picture")
    camera.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo})
    tablet.shows_cup("Ada", green=3, red=11)
    assert lego_world.state()["latest"]["reading"]["by"] == "photo"

    tablet.page.get_by_role("link", name="Misread?").tap()
    tablet.step(tablet.button("2 red", tablet.page.get_by_label("Nobody has moved a brick")))
    expect(tablet.news).to_contain_text("Failure")
    tablet.shows_cup("Ada", green=5, red=9)
    expect(tablet.slips("Ada")).to_have_text(["Tray to supply 2 red", "Add to cup 1 green"])


def test_colours_are_taught_in_the_middle_of_a_draw(open_tablet, start_rig, monkeypatch):
    monkeypatch.setitem(PLASTIC, "green", LIME)
    tray = SimulatedCamera()
    rig = start_rig(camera=Mock(capture=tray.capture, drop=tray.drop, clear=tray.clear))
    rig.send("new_game", game="lego_world", players=["Ada", "Ben"])
    rig.send("choose_move", move="gather_food")
    rig.put_on_tray(["green", "red"])
    tablet = open_tablet(rig)
    with tablet.page.expect_response("**/setup/tray"):
        tablet.page.get_by_role("link", name="Teach the colours").tap()
    tray.drop(["yellow", "blue", "white"])
    rig.let_it_look(1)
    tablet.button("They are on the tray: learn them").tap()
    expect(tablet.page.locator(".notice")).to_contain_text("The colours are learnt")
    rig.put_on_tray(["green", "red"])
    tablet.shows_cup("Ada", green=4, red=10)


def test_leaving_the_lesson_gives_the_tray_back_at_once(open_tablet, gathering, monkeypatch):
    monkeypatch.setattr("rig.camera.tray.ASIDE_SECONDS", 600)
    tablet = open_tablet(gathering, path="/#colours")
    gathering.until(lambda state: "set up the rig" in state["tray"]["message"])
    tablet.page.get_by_role("link", name="Back to the game").tap()
    gathering.put_on_tray(["green", "red"])
    tablet.shows_cup("Ada", green=4, red=10)


def test_colours_are_taught_by_photo_when_a_photo_is_doubted(open_tablet, gathering, monkeypatch):
    def take(label, bricks):
        file = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg(bricks)}
        tablet.page.get_by_label(label).set_input_files(file)

    monkeypatch.setitem(PLASTIC, "green", LIME)
    tablet = open_tablet(gathering, excused=["status of 422"])
    take("Use this device's camera", ["green", "red"])
    expect(tablet.page.locator(".doubt")).to_contain_text("teach me")
    assert tablet.toast.is_hidden()
    tablet.page.get_by_role("link", name="Teach the colours").tap()
    take("Take a photo of them", COLOURS)
    take("Use this device's camera", ["green", "red"])
    tablet.shows_cup("Ada", green=4, red=10)


def test_a_photo_does_not_answer_a_draw_that_came_while_the_camera_was_open(open_tablet, gathering):
    tablet = open_tablet(gathering, path="/#camera", excused=["status of 409"])
    with tablet.page.expect_file_chooser():
        tablet.page.get_by_text("Use this device's camera").tap()
    gathering.send("undo")
    revision = gathering.send("choose_move", move="gather_food")["revision"]
    expect(tablet.page.locator("#table")).to_have_attribute("data-revision", str(revision))
    photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg(["red", "red"])}
    tablet.page.locator("input[name=photo]").set_input_files(photo)
    expect(tablet.toast).to_contain_text("moved on")
    assert gathering.state()["revision"] == revision


def test_a_family_with_too_few_dice_says_so_beside_the_doubt(open_tablet, rig):
    rig.send("new_game", game="jefferson", players=["Ada", "Ben"])
    rig.press("go")
    rig.put_on_tray(dice=[1, 2, 6])
    tablet = open_tablet(rig)
    expect(tablet.page.locator(".doubt")).to_have_text("I see 3, I need 10.")
    tablet.button("Dice we own").tap()
    tablet.form.locator("input[type=number]").fill("3")
    tablet.step(tablet.form.locator("[type=submit]"))
    tablet.asks("Roll 3")
    rig.press("go")
    expect(tablet.news).to_contain_text("splendidly")


def test_a_phone_scrolls_to_a_doubt(open_tablet, gathering):
    phone = open_tablet(gathering, PHONE)
    gathering.put_on_tray(["green", "blue"])
    doubt = phone.page.locator(".doubt")
    expect(doubt).to_be_in_viewport(ratio=1)
    box, buttons = doubt.bounding_box(), phone.page.locator("footer").bounding_box()
    assert box["y"] + box["height"] <= buttons["y"]


def test_sound_is_turned_off(open_tablet, lego_world):
    tablet = open_tablet(lego_world, path="/#table")
    tablet.page.get_by_text("Sound is on").tap()
    expect(tablet.page.get_by_text("Sound is off")).to_be_visible()
    assert lego_world.state()["settings"]["sound"] is False
