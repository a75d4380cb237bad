"""Thomas Jefferson: control, skills, the donor rule, dares and rolls."""

import pytest

from engine import history
from engine.errors import RefusedError
from engine.events import Rolled
from tests.engine.table import Toms


def test_each_tom_starts_with_ten_dice_in_one_skill():
    table = Toms()
    assert (table.skills("Ada"), table.skills("Ben")) == ({"Lacrosse": 10}, {"Theory": 10})
    assert (table.prompt.title, table.labels) == ("Sporty Tom has control", ["Lacrosse"])
    assert table.refusal("new_skill", skill="Banking")[0] == "out_of_turn"


def test_no_two_toms_share_an_adjective():
    table = Toms("Ada", {"name": "Ben", "adjective": "bookish"})
    assert table.sheet("Ada")["title"] == "Dashing Tom"
    assert table.refusal("rename_tom", player="Ada", adjective="Bookish")[0] == "name_taken"
    assert table.refusal("join", player="Cy", adjective="Dashing")[0] == "name_taken"
    with pytest.raises(RefusedError):
        Toms({"name": "Ada", "adjective": "Odd"}, {"name": "Ben", "adjective": "Odd"})


@pytest.mark.parametrize(
    ("sixes", "level", "narrator"), [(0, "failure", "Mum"), (1, "full", "Ada"), (3, "full", "Ada")]
)
def test_any_six_succeeds_and_decides_who_tells_it(sixes, level, narrator):
    table = Toms(gm="Mum")
    table.go()
    assert (table.prompt.title, table.prompt.awaits.count) == ("Roll 10", 10)
    assert table.refusal("enter_roll", dice=[6]) == ("wrong_count", "I see 1, I need 10.")
    table.do("enter_roll", dice=[6] * sixes + [5] * (10 - sixes))
    assert table.result.level == level
    assert table.result.question.endswith(f"{narrator} tells it.")
    assert table.asked == ("choose", "Ada")


def test_a_large_pool_is_rolled_in_batches_until_a_six():
    table = Toms(dice_owned=4)
    table.go()
    table.do("enter_roll", dice=[1, 2, 3, 4])
    table.do("enter_roll", six=False)
    assert table.prompt.title == "Roll 2"
    table.do("enter_roll", dice=[1, 1])
    assert table.result.level == "failure"
    table.go()
    table.do("enter_roll", six=True)
    assert table.result.level == "full"


def test_roll_for_me_is_marked_and_rolls_the_whole_pool():
    table = Toms(dice_owned=4)
    levels = set()
    for _ in range(30):
        table.go()
        (rolled,) = table.do("roll_for_me").all(Rolled)
        assert (len(rolled.dice), rolled.by) == (10, "rig")
        assert (table.result.level == "full") == (6 in rolled.dice)
        levels.add(table.result.level)
    assert levels == {"failure", "full"}


def test_taking_control_brings_a_new_skill_that_may_be_rolled_at_once():
    table = Toms()
    table.send(table.prompt.world.command.as_json())
    table.send(table.option("Nerdy Tom takes over").command.as_json())
    assert table.refusal("choose_skill", skill="Theory")[0] == "out_of_turn"
    table.do("new_skill", skill="Banking", dice=4)
    assert table.skills("Ben") == {"Theory": 6, "Banking": 4}
    table.go()
    assert table.prompt.title == "Roll 4"


def test_the_new_skill_may_be_skipped_and_keeping_control_brings_none():
    table = Toms()
    table.do("take_control", player="Ben")
    table.do("skip")
    assert (table.asked, table.skills("Ben")) == (("choose", "Ben"), {"Theory": 10})
    assert table.refusal("take_control", player="Ben")[1] == "Nerdy Tom is already in control."


def with_banking(lacrosse, banking, **setup):
    table = Toms(**setup)
    table.learn("Banking")
    for skill, dice in {"Lacrosse": lacrosse, "Banking": banking}.items():
        table.do("adjust", player="Ada", skill=skill, value=dice)
    return table


MOVE = {"player": "Ada", "donor": "Lacrosse", "skill": "Banking"}


@pytest.mark.parametrize(
    ("ties", "before", "most", "refusal"),
    [
        (False, (9, 1), 3, "Lacrosse would no longer have more dice than Banking."),
        (False, (4, 1), 1, "Lacrosse would no longer have more dice than Banking."),
        (False, (3, 1), 0, "Lacrosse would no longer have more dice than Banking."),
        (False, (5, 5), 0, "Lacrosse does not have more dice than Banking."),
        (False, (2, 8), 0, "Lacrosse does not have more dice than Banking."),
        (True, (9, 1), 4, "Lacrosse would have fewer dice than Banking."),
        (True, (2, 1), 0, "Lacrosse would have fewer dice than Banking."),
    ],
)
def test_the_donor_rule(ties, before, most, refusal):
    table = with_banking(*before, house_rules={"ties_allowed": ties})
    assert table.refusal("move_dice", dice=most + 1, **MOVE) == ("donor_rule", refusal)
    assert ("A die from Lacrosse to Banking" in table.actions) == bool(most)
    if most:
        table.do("move_dice", dice=most, **MOVE)
        assert table.skills() == {"Lacrosse": before[0] - most, "Banking": before[1] + most}


def test_dice_move_out_of_control_but_never_during_a_roll():
    table = with_banking(9, 1)
    table.do("take_control", player="Ben")
    table.do("skip")
    table.do("move_dice", **MOVE)
    table.go()
    rolling = ("rolling", "Finish the roll for Theory first.")
    assert table.refusal("move_dice", **MOVE) == rolling
    assert table.refusal("take_control", player="Ada") == rolling
    assert table.refusal("dare", player="Ada") == rolling


def test_a_deadlock_comes_as_soon_as_six_skills():
    table = Toms()
    for skill, donor, dice in ("A", "Lacrosse", 4), ("B", "Lacrosse", 2), ("C", "A", 1):
        table.learn(skill, donor=donor, dice=dice)
    table.do("move_dice", player="Ada", donor="Lacrosse", skill="C")
    table.learn("D", donor="Lacrosse")
    table.learn("E", donor="A")
    table.learn("Owed")
    assert sorted(table.skills().values()) == [0, 1, 1, 2, 2, 2, 2]


def test_with_no_legal_donor_the_skill_is_owed_until_a_dare_funds_it():
    table = with_banking(2, 2)
    table.learn("Violin")
    assert table.skills() == {"Lacrosse": 2, "Banking": 2, "Violin": 0}
    assert table.refusal("choose_skill", skill="Violin")[0] == "owed_skill"
    table.do("dare", player="Ben")
    table.do("place_die", player="Ada", skill="Violin")
    table.go()
    assert table.prompt.title == "Roll 1"


def test_a_tenth_skill_takes_the_house_rule():
    table = Toms()
    for name in "ABCDEFGHI":
        table.learn(name)
    assert sorted(table.skills().values()) == [0, 1, 1, 1, 1, 1, 1, 1, 1, 2]
    table.do("set_house_rules", ties_allowed=True)
    table.do("set_house_rules")
    table.send(table.option("Give I its first die").command.as_json())
    assert set(table.skills().values()) == {1}


def test_a_dare_pays_both_toms_a_die_for_any_skill():
    table = with_banking(5, 5)
    table.do("dare", player="Ben", text="Juggle!")
    assert [table.player(name)["spare_dice"] for name in ("Ada", "Ben")] == [1, 1]
    table.do("place_die", player="Ada", skill="Banking")
    table.do("place_die", player="Ben", skill="Theory")
    assert (table.skills(), table.skills("Ben")) == ({"Lacrosse": 5, "Banking": 6}, {"Theory": 11})
    assert table.refusal("place_die", player="Ada", skill="Banking")[0] == "not_owned"
    assert table.refusal("dare", player="Ada")[0] == "not_a_choice"


def test_the_gms_scenes_are_the_chapters():
    table = Toms()
    table.do("set_scene", text="A field.")
    table.do("set_scene", text="A goose attacks.", challenge=True)
    table.do("set_scene", text="Paris.")
    chapters = history.chronicle(table.numbered)
    titles = [[entry["title"] for entry in chapter["entries"]] for chapter in chapters]
    assert titles == [["Meet the Toms", "The scene", "A challenge"], ["The scene"]]


def test_an_ended_story_stays_ended_until_the_table_plays_on():
    table = Toms()
    table.do("end_story")
    assert table.refusal("choose_skill", skill="Lacrosse")[0] == "out_of_turn"
    for command in ("dare", "take_control"):
        assert table.refusal(command, player="Ben")[0] == "out_of_turn"
    table.do("leave", player="Ada")
    assert table.prompt.kind == "ended"
    table.go()
    assert table.asked == ("choose", "Ben")


def test_a_controller_who_leaves_hands_over_even_in_a_roll():
    table = Toms()
    table.go()
    table.do("leave", player="Ada")
    assert table.asked == ("new_skill", "Ben")
    assert table.refusal("dare", player="Ada")[0] == "absent"
    table.do("leave", player="Ben")
    assert table.prompt.kind == "empty_table"
    table.do("join", player="Cy", skill="Kites")
    assert (table.asked, table.skills("Cy")) == (("new_skill", "Cy"), {"Kites": 10})


def test_a_lone_tom_is_warned():
    table = Toms()
    table.do("interrupt")
    table.do("leave", player="Ben")
    assert table.prompt.notes == ["This Tom is alone, so nobody can dare him or take over."]
    assert table.prompt.world is None


def test_a_renamed_skill_keeps_its_dice():
    table = with_banking(7, 3)
    assert (
        table.refusal("rename_skill", player="Ada", skill="Banking", to="lacrosse")[0]
        == "name_taken"
    )
    table.do("rename_skill", player="Ada", skill="Banking", to="Money")
    assert (table.skills(), table.preselected.label) == ({"Lacrosse": 7, "Money": 3}, "Money")
    assert (
        table.refusal("choose_skill", skill="Banking")[1]
        == "Sporty Tom has no skill called Banking."
    )
