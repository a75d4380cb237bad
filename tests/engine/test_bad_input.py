"""Malformed commands, awkward names, renaming, and numbers at their limits."""

from random import Random

import pytest

from engine import games
from engine.errors import MalformedError
from tests.engine.table import EXAMPLES, Lego, Toms, effect

ODD_NAMES = ["{player} {0}", "<b>&</b>", "\U0001fa77", "火", "İ" * 40, "ß" * 40, "%s"]


@pytest.mark.parametrize("command", [None, 3, "skip", [], [["type", "skip"]], {}, {"type": []}])
def test_what_is_no_command(command):
    with pytest.raises(MalformedError):
        games.start(command, Random(0))
    for table in (Lego(), Toms()):
        with pytest.raises(MalformedError):
            games.play(table.state, command, Random(0))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"type": "fly"}, "no command 'fly'"),
        ({"type": "enter_draw", "green": "1"}, "green:"),
        ({"type": "enter_draw", "green": -1}, "green:"),
        ({"type": "enter_draw", "blue": 1}, "blue:"),
        ({"type": "set_house_rules", "best_two": "off"}, "best_two:"),
        ({"type": "join"}, "player:"),
        ({"type": "join", "player": " \u200b_"}, "player: it cannot be blank"),
        ({"type": "join", "player": "x" * 41}, "player: use at most 40 characters"),
        ({"type": "join", "player": "a\x00"}, "player: it holds a character that cannot be shown"),
        ({"type": "adjust", "player": "Ada", "number": "research", "value": 1}, "which material"),
    ],
)
def test_a_malformed_command_names_its_cause(fields, cause):
    code, message = Lego().refusal(**fields)
    assert code == "malformed"
    assert cause in message


@pytest.mark.parametrize("game", ["lego_world", "jefferson"])
@pytest.mark.parametrize("players", [[], list("ABCDEFGHI"), "Ada", [7]])
def test_a_game_needs_one_to_eight_names(game, players):
    with pytest.raises(MalformedError, match="players"):
        games.start({"type": "new_game", "game": game, "players": players}, Random(0))


def test_an_answer_to_another_question_says_where_the_game_is():
    assert Lego().refusal("enter_draw", green=2) == (
        "out_of_turn",
        'Not now. The game is at "Ada\'s go".',
    )


@pytest.mark.parametrize("twin", ["zoë ❤", "ZOE\u0308❤", " Z oë_❤\ufe0f", "Zo\u200bë❤"])
def test_names_that_look_alike_are_one_name(twin):
    table = Lego("Zoë ❤")
    assert table.refusal("join", player=twin)[0] == "name_taken"
    assert table.do("leave", player=twin).name == "Zoë ❤ leaves the table."


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_serves_for_anything(name):
    table = Lego(name)
    table.move("elaborate", place=name)
    table.move("gather_samples", "GG", place=name)
    assert table.result.question == f"What caught {name}'s eye at {name}?"
    table.do("name_find", item=name)
    table.move("study", "GG", thing=name)
    every_offer_is_legal(table)
    table.do("invent", invention={"name": name, "material": name})
    table.send(table.option(name).command.as_json())
    assert table.result.title == name
    table.move("make_knowledge_public")
    every_offer_is_legal(table)


def test_long_names_that_differ_only_at_the_end_are_two_inventions():
    table = Lego()
    for ending in "ab":
        table.do("invent_card", invention={"name": "İ" * 39 + ending})
    assert len(set(table.state["deck"])) == 2


def test_an_item_is_spelled_one_way_for_everyone():
    table = Lego("Ada", "Ben")
    table.own("Wood")
    table.own("wood", player="Ben")
    assert table.items("Ben") == {"Wood": 1}


def test_a_renamed_item_keeps_its_research_its_inventions_and_its_move():
    table = Lego()
    table.invent(EXAMPLES["Spear making"])
    table.own("wood", 3)
    table.move("study", thing="wood")
    table.do("rename", what="item", name="wood", to="Bamboo")
    table.draw("GR")
    table.do("rename", what="item", name="bamboo", to="bamboo")
    assert table.player()["research"] == {"bamboo": 10}
    table.move("spear_making")
    assert table.items() == {"spear": 1}
    assert table.refusal("rename", what="item", name="spear", to="red food")[0] == "name_taken"


def test_two_items_given_one_name_are_one():
    table = Lego()
    table.own("stick", 2)
    table.own("wood", 3)
    table.do("rename", what="item", name="stick", to="WOOD")
    assert table.items() == {"wood": 5}


def test_a_neighbour_may_be_renamed_while_being_met():
    table = Lego()
    table.card("new_neighbour")
    table.do("name_neighbour", name="Oog")
    table.do("rename", what="neighbour", name="oog", to="Ugg")
    table.draw("GG")
    assert table.attitudes() == {"Ugg": 5}


def test_a_renamed_place_keeps_its_visitors_and_its_inventions():
    table = Lego()
    table.move("elaborate", place="Tree")
    table.invent(EXAMPLES["Wood gathering"])
    table.move("gather_samples", place="tree")
    table.do("rename", what="place", name="Tree", to="Old oak")
    table.draw("RR")
    assert table.result.text == "Ada comes back from Old oak with nothing."
    assert "Wood gathering" in table.labels


def every_offer_is_legal(table):
    view = table.view
    for option in [*view.prompt.options, *view.actions]:
        games.play(table.state, option.command.as_json(), Random(0))


def test_stacked_effects_are_bounded():
    table = Lego()
    for number in range(22):
        effects = [effect("food_need", 20), effect("beds_needed", 20)] * 3
        table.lasting(*effects, effect("extra_draw", 3, move="hunt"), name=f"Knack {number}")
    assert (table.sheet()["food_need"], table.sheet()["beds_needed"]) == (24, 21)
    with_everything = [option for option in table.prompt.options if "Hunt" in option.label][-1]
    table.send(with_everything.command.as_json() | {"size": 1})
    assert table.prompt.awaits.count == 12


def test_offers_stay_legal_past_the_largest_number_that_can_be_typed():
    table = Lego()
    table.set_cup(999, 999)
    table.stock(red=999, blue=999)
    table.adjust("knowledge", 999)
    table.move("hunt", "RR", size=8)
    table.move("find_shelter", "GR")
    every_offer_is_legal(table)
    table.do("check_cup", player="Ada")
    every_offer_is_legal(table)


def test_luck_stops_at_a_pool_whose_every_draw_can_be_entered_by_hand():
    table = Lego()
    assert table.refusal("adjust", player="Ada", number="luck", value=41)[0] == "wrong_count"
    table.adjust("luck", 40)
    table.set_cup(50, 50)
    table.card("lucky_strike")
    table.do("spend_luck")
    assert {"40 red", "40 green"} <= set(table.labels)


def test_a_skill_stops_at_the_largest_number():
    table = Toms()
    table.do("adjust", player="Ada", skill="Lacrosse", value=999)
    table.do("adjust", player="Ada", value=999)
    table.do("dare", player="Ben")
    assert table.refusal("place_die", player="Ada", skill="Lacrosse")[0] == "wrong_count"
    every_offer_is_legal(table)
