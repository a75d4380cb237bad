"""Undo, corrections, and what is read from the steps."""

from itertools import product

import pytest

from engine import games, history
from engine.errors import CommandError
from tests.engine.table import Lego, Toms

DRAWS = ["RR", "GR", "GG"]


def entry(tokens):
    return {"type": "enter_draw", "green": tokens.count("G"), "red": tokens.count("R")}


def misread(table, read, truth):
    table.send(entry(read) | {"by": "camera"}, tray=table.in_real_colours(entry(truth)))
    table.correct(**entry(truth))


def test_undo_names_the_step_and_gives_the_reversal():
    table = Lego()
    table.move("hunt", "GG", size=3)
    told = table.undo()
    assert told["name"] == "Ada brings home 3 meat."
    assert [each["text"] for each in told["reversal"]] == [
        "Add 1 green to the cup.",
        "Take 3 red food out of the larder.",
    ]
    assert (table.cup(), table.food(), table.prompt.kind) == ((4, 11), {}, "draw")


@pytest.mark.parametrize(("read", "truth", "storm"), list(product(DRAWS, DRAWS, [False, True])))
def test_a_correction_and_its_undoing_keep_the_real_cup_right(read, truth, storm):
    table = Lego(token_colours={"green": "white", "red": "green"})
    if storm:
        table.storm()
    table.move("hunt", size=3)
    table.draw(truth)
    as_it_should_be = table.state, table.cup(), table.food()
    table.undo()
    misread(table, read, truth)
    assert (table.state, table.cup(), table.food()) == as_it_should_be
    table.undo()
    table.undo()
    assert (table.cup(), table.food()) == ((4, 11), {})
    table.redo()
    table.redo()
    assert (table.state, table.cup(), table.food()) == as_it_should_be


def test_a_mistaken_correction_is_undone():
    table = Lego()
    table.move("hunt", "RR", size=3)
    table.correct(**entry("GG"))
    table.undo()
    assert (table.cup(), table.food()) == ((5, 12), {})


def test_a_misreading_is_in_the_ledger_but_not_the_story_or_the_chart():
    table = Lego()
    table.storm()
    table.move("gather_food")
    misread(table, "GG", "RR")
    assert "gathers 1 food" in str(history.ledger(table.numbered))
    assert "gathers 1 food" not in str(history.chronicle(table.numbered))
    assert [point["green"] for point in history.cup_chart(table.numbered)["Ada"]] == [4]


def test_a_corrected_roll_leaves_no_result_behind():
    table = Toms(dice_owned=4)
    table.do("choose_skill", skill="Lacrosse")
    table.do("enter_roll", dice=[1, 2, 3, 6])
    table.correct("enter_roll", dice=[1, 2, 3, 5])
    assert table.state["roll"] == {"skill": "Lacrosse", "left": 6}
    assert history.latest_results(table.numbered)["step"] == 1


@pytest.mark.parametrize(
    ("correction", "code"),
    [
        ({"type": "draw_for_me"}, "malformed"),
        ({"type": "leave", "player": "Ada"}, "malformed"),
        ([], "malformed"),
        (entry("GGG"), "wrong_count"),
    ],
)
def test_a_reading_is_corrected_only_with_a_possible_reading(correction, code):
    table = Lego()
    table.move("gather_food", "RR")
    with pytest.raises(CommandError) as refused:
        games.correct(table.state, table.steps[-1], correction, table.chance)
    assert refused.value.code == code


def test_only_a_reading_can_be_corrected():
    table = Lego()
    with pytest.raises(CommandError) as refused:
        table.correct(**entry("GG"))
    assert refused.value.code == "nothing_to_correct"


def test_instructions_stand_until_the_players_next_draw():
    table = Lego("Ada", "Ben")

    def standing():
        return [each["text"] for each in history.standing_instructions(table.numbered)["Ada"]]

    table.move("hunt", "GG", size=2)
    table.move("gather_food", "RR")
    table.move("gather_food")
    assert standing() == [
        "Tray to supply: 2 green.",
        "Add 1 green to the cup.",
        "Add 2 red food to the larder.",
    ]
    table.draw("RR")
    assert standing() == ["Tray to supply: 2 red.", "Add 1 green to the cup."]


def test_the_chronicle_files_a_card_under_the_round_that_it_ends():
    table = Lego()
    table.card("storm")
    table.move("pass")
    chapters = history.chronicle(table.numbered)
    ends = [(chapter["round"], chapter["entries"][-1]["title"]) for chapter in chapters]
    assert ends == [(1, "Storm"), (2, "Pass")]


def test_a_result_asks_a_question_with_real_names_and_takes_a_story():
    table = Lego()
    table.card("new_neighbour")
    table.do("name_neighbour", name="Oog")
    table.draw("GR")
    latest = history.latest_results(table.numbered)
    assert (latest["results"][0]["question"], latest["told"]) == ("What did Oog see Ada do?", False)
    before = table.state
    table.do("tell", text="I waved.", photo="a" * 32)
    assert table.state == before
    assert history.latest_results(table.numbered)["told"]
    assert history.chronicle(table.numbered)[-1]["entries"][-1]["text"] == "I waved."
    assert table.refusal("tell", text=" ")[0] == "malformed"


def test_an_adjustment_is_logged_with_its_note():
    table = Lego()
    table.do("adjust", player="Ada", number="red", value=9, note="the cat")
    assert (
        history.ledger(table.numbered)[-1]["name"]
        == "Adjusted for Ada: 9 red in the cup (the cat)."
    )
    assert table.instructions == ["Take 2 red out of the cup (adjusted)."]
