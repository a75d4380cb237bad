"""Finding the option that a form is for, and what an invention can start as a copy of."""

from engine.commands import MOST_PLAYERS
from engine.lego_world import example_inventions
from engine.lego_world.vocabulary import MOST_LINES
from engine.names import LONGEST_NAME, LONGEST_TEXT
from engine.records import Json

LONGEST = {"name": LONGEST_NAME, "text": LONGEST_TEXT}
MOST_ROWS = {"players": MOST_PLAYERS, "effects": MOST_LINES}
ROLES = {"invent": "technology", "take_advance": "advance", "invent_card": "card"}


def find(state: Json, label: str, player: str | None) -> Json | None:
    offered: list[Json] = [
        *state["prompt"]["options"],
        *state["actions"],
        *state["new_game"],
        *state["corrections"],
    ]
    for option in offered:
        if option["inputs"] and option["label"] == label and option.get("player") == player:
            return option
    return None


def role(option: Json, game: Json) -> str:
    command = option["command"]
    edited = (each["role"] for each in game["inventions"] if each["id"] == command.get("id"))
    return ROLES.get(command["type"]) or next(edited)


def examples(wanted_role: str) -> list[Json]:
    return [each for each in example_inventions() if each["role"] == wanted_role]


def copied(state: Json, option: Json, original: str | None) -> Json:
    """The option, with its invention started from the family's own or from an example."""
    command = option["command"]
    if original is None or "invention" not in command:
        return option
    own = {f"own:{each['id']}": each for each in state["game"]["inventions"]}
    given = {f"example:{each['invention']['name']}": each for each in example_inventions()}
    source = (own | given).get(original)
    if source is None:
        return option
    blank = command["invention"]
    invention = dict(source["invention"])
    if original in own:
        invention["name"] = blank["name"]
    if invention["material"] not in option["inputs"][0]["choices"]:
        invention["material"] = blank["material"]
    price = {"bubbles": source.get("bubbles", 1)} if "bubbles" in command else {}
    return option | {"command": command | price | {"invention": invention}}
