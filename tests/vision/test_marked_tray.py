from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests import evening
from tests.bare_table import CORNERS, WHITE, Scene, in_picture, photograph
from tests.vision.trays import LIME, lit, with_green_turned
from vision.health import examine
from vision.marked.tray import MarkedTray
from vision.palette import teach
from vision.pictures import decode, shrink
from vision.reader import read
from vision.reading import COLOURS, Place

MARKED = Path(__file__).parent.parent / "fixtures" / "marked"
OAK = Scene()
BLANK = Scene(table=WHITE, grain=0)
EVENING, DAYLIGHT = (0.42, 0.55, 0.66), (1.12, 1.05, 0.95)
both_tables = pytest.mark.parametrize("table", [OAK, BLANK], ids=["oak", "blank"])


def learnt(table):
    return MarkedTray.learn(photograph(table), CORNERS)


def seen(table, **changes):
    return photograph(replace(table, **changes))


def read_rendered(name, look_for, corners):
    empty, full = (decode((MARKED / (name + end)).read_bytes()) for end in (".empty.jpg", ".jpg"))
    return read(full, look_for, marked=MarkedTray.learn(empty, corners))


def with_an_arm(picture):
    """Beside the tray, with its soft shadow across it."""
    shade = np.interp(np.arange(picture.shape[1]), (500, 700), (0.6, 1)).astype(np.float32)
    shaded = (picture * shade[:, None]).astype(np.uint8)
    return cv2.line(shaded, (0, 900), (130, 300), (120, 150, 205), 170)


@both_tables
@pytest.mark.parametrize(
    "changes",
    [
        {"light": EVENING, "supply": 1},
        {"light": DAYLIGHT, "bricks": COLOURS * 2, "dice": (1, 2, 3)},
        {"supply": None, "moved": (5, -4)},
    ],
    ids=["evening", "crowded", "tidied and nudged"],
)
def test_the_tray_stays_in_view_through_an_evening(table, changes):
    assert learnt(table).is_in_view(seen(table, **changes))


def test_a_tray_that_was_marked_in_dim_light_knows_white():
    dim = replace(OAK, light=(0.45, 0.45, 0.45))
    reading = read(seen(dim, bricks=COLOURS), "bricks", marked=learnt(dim))
    assert (reading.counts, reading.doubts) == (dict.fromkeys(COLOURS, 1), ())


@both_tables
def test_an_arm_and_its_shadow_are_no_trouble(table):
    assert learnt(table).is_in_view(with_an_arm(photograph(table)))


@both_tables
@pytest.mark.parametrize("lid", [None, (0, 0)])
def test_a_dim_webcams_noise_is_no_trouble(table, lid):
    picture = cv2.pyrDown(seen(table, lid=lid, light=EVENING))
    noises = np.random.default_rng(0).normal(0, 9, (2, *picture.shape[:2], 1))
    then, now = (picture + noises).clip(0, 255).astype(np.uint8)
    assert MarkedTray.learn(then, CORNERS).is_in_view(now)


@pytest.mark.parametrize(
    ("lid", "is_in_view"), [((0.6, -0.6), True), ((14, 0), False), ((-9, 20), False)]
)
def test_a_box_lid_on_a_blank_table_may_be_nudged_but_not_moved(lid, is_in_view):
    table = replace(BLANK, lid=(0, 0))
    assert learnt(table).is_in_view(seen(table, lid=lid, bricks=COLOURS)) == is_in_view


@pytest.mark.parametrize(
    ("name", "corners", "bricks"),
    [
        ("shadows", ((0.71, 0.22), (0.25, 0.27), (0.24, 0.84), (0.8, 0.78)), {"red": 2}),
        ("corner", ((0.24, 0.79), (0.78, 0.76), (0.69, 0.29), (0.29, 0.3)), {"green": 1, "red": 1}),
    ],
)
def test_a_box_lid_is_read_under_a_new_lamp(name, corners, bricks):
    reading = read_rendered(name, "bricks", corners)
    assert (reading.counts, reading.doubts) == (bricks, ())


def test_bricks_are_read_on_a_printed_cloth():
    corners = ((0.2718, 0.9026), (0.8015, 0.8001), (0.7131, 0.1216), (0.2137, 0.2147))
    reading = read_rendered("print", "bricks", corners)
    bricks = {"blue": 2, "green": 1, "red": 1, "white": 2, "yellow": 2}
    assert (reading.counts, reading.doubts) == (bricks, ())


@pytest.mark.parametrize(
    ("name", "corners", "bricks"),
    [
        (
            "dots",
            ((0.2214, 0.8228), (0.7651, 0.843), (0.7208, 0.2424), (0.2912, 0.2298)),
            {"red": 1, "green": 5, "yellow": 1, "white": 1},
        ),
        (
            "gingham",
            ((0.7037, 0.2784), (0.3062, 0.278), (0.2071, 0.8163), (0.7868, 0.8284)),
            {"red": 1, "green": 1},
        ),
        (
            "flowers",
            ((0.2261, 0.8293), (0.7502, 0.861), (0.7581, 0.1877), (0.2636, 0.1591)),
            {"green": 3},
        ),
    ],
    ids=["white on white", "red on red", "a red dot shows from under a brick"],
)
def test_a_cloth_neither_hides_a_brick_nor_passes_for_one(name, corners, bricks):
    reading = read_rendered(name, "bricks", corners)
    assert reading.counts == bricks or not reading.sure


def test_a_card_of_the_tables_colour_is_doubted_in_a_new_shadow():
    corners = ((0.7203, 0.1471), (0.2344, 0.2067), (0.265, 0.8742), (0.7816, 0.8109))
    reading = read_rendered("card", "bricks", corners)
    assert [each.code for each in reading.doubts] == ["covered"]


def test_red_pips_are_no_bricks_on_a_plate_and_the_search_for_their_dice_ends():
    corners = ((0.7725, 0.1685), (0.2374, 0.1562), (0.177, 0.8907), (0.8111, 0.9073))
    rolled = [1, 1, 1, 2, 2, 2, 3, 3, 5, 6, 6]
    reading = read_rendered("red-pips", "dice", corners)
    assert reading.pips == rolled or not reading.sure
    assert reading.pips.count(6) == 2


@both_tables
@pytest.mark.parametrize("moved", [(45, 0), (-20, 70)])
def test_a_moved_camera_is_a_doubt(table, moved):
    reading = read(seen(table, moved=moved), "bricks", marked=learnt(table))
    assert [doubt.code for doubt in reading.doubts] == ["camera_moved"]


@both_tables
@pytest.mark.parametrize(
    ("cover", "code"),
    [((170, 170, 170), "camera_moved"), ((60, 80, 150), "camera_moved"), ((6, 5, 7), "too_dark")],
    ids=["paper", "hand", "dark"],
)
def test_a_covered_or_unlit_camera_is_no_empty_tray(table, cover, code):
    reading = read(np.full((960, 1280, 3), cover, np.uint8), "bricks", marked=learnt(table))
    assert [doubt.code for doubt in reading.doubts] == [code]


def test_a_picture_of_a_few_pixels_is_no_fault():
    speck = cv2.resize(photograph(BLANK), (6, 4), interpolation=cv2.INTER_AREA)
    assert read(speck, "bricks", marked=MarkedTray.learn(speck, CORNERS)).counts == {}


def test_another_camera_does_not_see_the_tray():
    assert not learnt(BLANK).is_in_view(photograph(BLANK)[:720])


@pytest.mark.parametrize(
    "changes", [{}, {"light": EVENING, "supply": 1}, {"supply": None, "moved": (5, -4)}]
)
def test_a_tray_with_a_knot_is_empty_in_any_light(changes):
    reading = read(seen(OAK, **changes), "bricks", marked=learnt(OAK))
    assert reading.empty
    assert np.allclose(reading.field, np.multiply(CORNERS, (1280, 960)), atol=0.01)


@pytest.mark.parametrize("light", [(1, 1, 1), EVENING])
def test_no_piece_passes_for_the_table_not_even_white_on_white(light):
    reading = read(seen(BLANK, bricks=COLOURS, light=light), "bricks", marked=learnt(BLANK))
    assert len(reading.bricks) + len(reading.doubts) == 5
    assert reading.counts == dict.fromkeys(COLOURS, 1) or not reading.sure


def test_only_the_pieces_inside_count():
    picture = seen(OAK, bricks=("green", "red"), light=EVENING, supply=1)
    reading = read(picture, "bricks", marked=learnt(OAK))
    assert (reading.counts, reading.doubts) == ({"green": 1, "red": 1}, ())


@pytest.mark.parametrize(
    ("radii", "bricks", "doubts"),
    [(0.15, {"red": 1}, []), (0.6, {}, ["on_the_edge"]), (1, {}, [])],
    ids=["leaning over it", "across it", "beyond it"],
)
def test_a_brick_at_the_far_line(radii, bricks, doubts):
    picture = seen(OAK, bricks=("red",), supply=None)
    [brick] = read(picture, "bricks", marked=learnt(OAK)).bricks
    far = (brick.place.y + radii * brick.place.radius) / len(picture)
    corners = ((0.2, far), (0.8, far), (0.8, 0.98), (0.2, 0.98))
    reading = read(picture, "bricks", marked=MarkedTray.learn(photograph(OAK), corners))
    assert (reading.counts, [doubt.code for doubt in reading.doubts]) == (bricks, doubts)


@both_tables
@pytest.mark.parametrize("light", [(1, 1, 1), EVENING])
@pytest.mark.parametrize("card", [(150, 40, 110), (140, 130, 20), (40, 20, 110)])
def test_a_card_on_the_tray_is_doubted(table, light, card):
    picture = seen(table, bricks=("red",), light=light).copy()
    corners = in_picture([(-10, 0), (70, 10), (64, 60), (-16, 50)]).astype(np.int32)
    cv2.fillConvexPoly(picture, corners, np.multiply(card, light).tolist())
    assert not read(picture, "bricks", marked=learnt(table)).sure


@pytest.mark.parametrize("light", [(1, 1, 1), EVENING])
@pytest.mark.parametrize("level", [235, 25], ids=["paper", "phone"])
def test_a_thing_of_no_colour_on_a_grey_table_is_doubted(light, level):
    grey = replace(OAK, table=(140, 140, 140))
    picture = seen(grey, bricks=("red",), light=light).copy()
    corners = in_picture([(-10, 0), (110, 10), (104, 60), (-16, 50)]).astype(np.int32)
    cv2.fillConvexPoly(picture, corners, np.multiply(level, light).tolist())
    assert not read(picture, "bricks", marked=learnt(grey)).sure


def test_a_sheet_over_nearly_all_of_a_blank_tray_is_doubted():
    grey = replace(BLANK, table=(140, 140, 140))
    corners = in_picture([(-62, -90), (90, -90), (90, 62), (-62, 62)]).astype(np.int32)
    picture = cv2.fillConvexPoly(photograph(grey).copy(), corners, (225,) * 3)
    assert not read(picture, "bricks", marked=learnt(grey)).sure


@both_tables
@pytest.mark.parametrize("stays", [True, False])
def test_a_hard_shadow_that_was_there_when_the_tray_was_marked_is_no_thing(table, stays):
    def shaded(picture):
        corners = in_picture([(30, -200), (200, -200), (200, 200), (50, 200)]).astype(np.int32)
        light = cv2.fillConvexPoly(np.ones(picture.shape), corners, (0.6,) * 3)
        return (picture * light).astype(np.uint8)

    marked = MarkedTray.learn(shaded(photograph(table)), CORNERS)
    picture = seen(table, bricks=("red",))
    reading = read(shaded(picture) if stays else picture, "bricks", marked=marked)
    assert (reading.counts, reading.doubts) == ({"red": 1}, ())


def test_a_new_lamps_reflection_in_the_table_is_no_thing():
    cherry = replace(OAK, table=(40, 62, 130))
    picture = seen(cherry, bricks=("green",))
    spot = cv2.circle(np.zeros(picture.shape, np.float32), (760, 330), 110, (110,) * 3, -1)
    reflection = cv2.GaussianBlur(spot, (0, 0), 45).astype(np.uint8)
    reading = read(cv2.add(picture, reflection), "bricks", marked=learnt(cherry))
    assert (reading.counts, reading.doubts) == ({"green": 1}, ())


@pytest.mark.parametrize("bricks", [(), ("red", "green")])
def test_a_new_reflection_that_burns_out_a_spot_is_doubted_for_that(bricks):
    picture = seen(OAK, bricks=bricks)
    middle = in_picture([(55, 50)])[0].round().astype(int).tolist()
    spot = cv2.circle(np.zeros(picture.shape, np.float32), middle, 60, (320,) * 3, -1)
    flashed = cv2.convertScaleAbs(picture + cv2.GaussianBlur(spot, (0, 0), 25))
    (doubt,) = read(flashed, "bricks", marked=learnt(OAK)).doubts
    assert doubt.code == "dazzled"
    assert doubt.place.gap(Place(*middle, 0)) < 20


@pytest.mark.parametrize("at_marking", [1, 1.15, 1.3])
def test_a_white_table_that_is_clipped_is_no_glare(at_marking):
    tray = learnt(replace(BLANK, light=(at_marking,) * 3))
    reading = read(seen(BLANK, bricks=("red", "green"), light=(1.3,) * 3), "bricks", marked=tray)
    assert (reading.counts, reading.doubts) == ({"green": 1, "red": 1}, ())


def test_bricks_are_no_empty_tray_when_dice_are_wanted():
    assert not read(seen(OAK, bricks=COLOURS), "dice", marked=learnt(OAK)).empty


def test_colours_are_taught_on_a_marked_tray():
    palette = teach(seen(OAK, bricks=COLOURS), learnt(OAK))
    assert palette.keys() == set(COLOURS)


@pytest.mark.parametrize(
    ("then", "now"),
    [((1, 1, 1), EVENING), ((1, 1, 1), (0.6, 0.6, 0.6)), (EVENING, (1, 1, 1))],
    ids=["lamplight", "dusk", "next morning"],
)
def test_taught_colours_hold_when_the_light_changes(then, now):
    def with_lime(light, **changes):
        return lit(with_green_turned(seen(OAK, bricks=COLOURS, **changes), LIME), *light)

    marked = learnt(replace(OAK, light=then))
    palette = teach(with_lime(then), marked)
    reading = read(with_lime(now, seed=3), "bricks", palette, marked)
    assert (reading.counts, reading.doubts) == (dict.fromkeys(COLOURS, 1), ())


def test_a_white_bricks_shadow_is_no_sixth_brick_of_a_lesson():
    corners = ((0.271, 0.791), (0.753, 0.753), (0.67, 0.282), (0.308, 0.307))
    marked = MarkedTray.learn(decode((MARKED / "lesson.empty.jpg").read_bytes()), corners)
    assert teach(decode((MARKED / "lesson.jpg").read_bytes()), marked).keys() == set(COLOURS)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_white_can_be_taught_on_white_paper_that_the_camera_makes_grey(seed):
    paper = replace(BLANK, table=(235, 235, 235), light=(0.7, 0.7, 0.7), supply=None)
    palette = teach(seen(paper, bricks=COLOURS), learnt(paper))
    picture = seen(paper, bricks=("white", "white", "red"), seed=seed)
    reading = read(picture, "bricks", palette, learnt(paper))
    assert (reading.counts, reading.doubts) == ({"red": 1, "white": 2}, ())


def test_white_stays_white_at_dusk():
    picture = seen(OAK, bricks=COLOURS, seed=3, light=(0.6, 0.6, 0.6))
    reading = read(picture, "bricks", marked=learnt(OAK))
    assert (reading.counts, reading.doubts) == (dict.fromkeys(COLOURS, 1), ())


def test_the_checks_name_what_is_wrong():
    def failures(picture):
        return [finding.name for finding in examine(picture, learnt(OAK)) if not finding.ok]

    assert failures(photograph(OAK)) == []
    assert failures(seen(OAK, moved=(45, 0))) == ["Tray in view"]
    assert "Light" in failures(photograph(OAK) // 6)
    assert failures(cv2.circle(photograph(OAK).copy(), (640, 400), 90, (255,) * 3, -1)) == ["Glare"]


@pytest.mark.parametrize(
    ("pieces", "blur"), [({"bricks": ("red", "green")}, 6), ({"dice": (2, 5)}, 9)], ids=str
)
def test_a_camera_that_has_lost_its_focus_is_told_so(pieces, blur):
    picture, marked = seen(BLANK, **pieces), learnt(BLANK)
    assert read(cv2.GaussianBlur(picture, (0, 0), 1.5), marked=marked).sure
    reading = read(cv2.GaussianBlur(picture, (0, 0), blur), marked=marked)
    assert [doubt.code for doubt in reading.doubts] == ["blurred"]


def test_small_dice_under_a_cheap_webcam_are_not_called_blurred():
    empty, roll = (shrink(evening.picture_of(name), 320) for name in ("empty", "four-flat"))
    reading = read(roll, "dice", marked=MarkedTray.learn(empty, evening.CORNERS))
    assert (reading.pips, reading.doubts) == ([1, 1, 4, 5], ())
