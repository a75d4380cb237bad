"""Where the parts of the view go on the page. Templates call these; none of it is a rule."""

import re
from functools import cache
from pathlib import Path

from engine.games import GAMES
from engine.records import Json

ART = Path(__file__).parents[1] / "templates" / "art"

WELCOME_TABS = {"games": "Games", "camera": "Camera", "table": "Table"}
COMMON_TABS = {"story": "Story", "ledger": "Ledger", "camera": "Camera", "table": "Table"}
OTHER_PANELS = {
    "games": "Games",
    "reading": "The last reading",
    "recap": "Recap and packing list",
    "age": "This age",
    "undo": "Had you moved the bricks?",
    "devices": "Tablets and phones",
    "checks": "Check the rig",
    "setup": "Set up the rig",
    "colours": "Teach the colours",
}
STORY_STEPS = 400
FADED_SHOWN = 6
MIXES_SHOWN = 7
LONGEST_PARAGRAPH = 5


def theme(state: Json) -> str:
    return str(state["game"]["game"]) if state["game"] else "welcome"


def tabs(theme: str) -> dict[str, str]:
    return {**GAMES[theme].tabs, **COMMON_TABS} if theme in GAMES else WELCOME_TABS


def panels(state: Json) -> dict[str, str]:
    return OTHER_PANELS | tabs(theme(state))


def actions_at(actions: list[Json], home: str, player: str | None = None) -> list[Json]:
    usual = "sheets" if player else "table"
    return [
        action
        for action in actions
        if action.get("tab", usual) == home and action.get("player") == player
    ]


def actions_of(actions: list[Json], *types: str, player: str | None = None) -> list[Json]:
    return [
        action
        for action in actions
        if action["command"]["type"] in types and player in (None, action.get("player"))
    ]


def actions_by_id(actions: list[Json], command_type: str) -> dict[str, Json]:
    return {action["command"]["id"]: action for action in actions_of(actions, command_type)}


def offers(actions: list[Json], prompt: Json) -> list[Json]:
    """The side actions that are worth a place on the board while someone chooses."""
    if prompt["kind"] != "choose":
        return []
    types = ("invent", "take_advance", "pay_work", "choose_skill")
    own = actions_of(actions, *types, player=prompt["player"])
    return own + actions_of(actions, "name_age", "build_work", "set_scene")


@cache
def _drawings() -> frozenset[str]:
    sheets = "".join(path.read_text("utf-8") for path in ART.glob("*.svg"))
    return frozenset(re.findall(r'<symbol id="art-([^"]+)"', sheets))


def drawing(*names: object) -> str | None:
    """The first of these names that has a drawing."""
    return next((name for name in names if isinstance(name, str) and name in _drawings()), None)


def drawing_for(option: Json) -> str | None:
    command = option["command"]
    if "move" in command:
        return drawing(command["move"], "ideas")
    return drawing(command.get("verdict"), command["type"])


def pin_to_offer(game: Json, result: Json) -> Json | None:
    """What has just been built or moved into, until it has been given a spot."""
    subject = result.get("subject")
    if subject == "new-home":
        homes = [home for home in game["shelters"] if result["player"] in home["residents"]]
        what, built = "shelter", homes
    elif subject == "elaborate" or (subject == "great-work" and not game.get("work")):
        what, built = "place", game["places"]
    else:
        return None
    is_loose = built and "at" not in built[-1].get("pin", {})
    return {"what": what, "name": built[-1]["name"]} if is_loose else None


def in_brief(detail: str) -> str:
    """A tile has little room, and its odds already say that it is drawn."""
    detail = re.sub(r"(^|(?<=\. ))(Draw for it\.|Then:) ", "", detail)
    return detail.replace(" food of your choice.", " food.")


def options_shown(prompt: Json, cursor: int | None) -> list[tuple[int, Json]]:
    """The cursor's group. Or, where a picker reaches every mix of food, a handful around it."""
    numbered = list(enumerate(prompt["options"]))
    for group in prompt["groups"]:
        if cursor in group["options"]:
            return [numbered[index] for index in group["options"]]
    if not any(field["kind"] == "food" for _, option in numbered for field in option["inputs"]):
        return numbered
    first = (cursor or 0) // MIXES_SHOWN * MIXES_SHOWN
    return numbered[first : first + MIXES_SHOWN]


def story_steps(head: int, before: int | None) -> range:
    """The steps that one page of the Story tab tells."""
    last = head if before is None else max(1, min(head, before - 1))
    return range(max(1, last - STORY_STEPS + 1), last + 1)


def paragraphs(entries: list[Json]) -> list[list[Json]]:
    """Players' deeds run on as prose. A card, a scene or a story that was told stands alone."""
    runs: list[list[Json]] = []
    for entry in entries:
        follows_a_deed = runs and "player" in runs[-1][-1] and len(runs[-1]) < LONGEST_PARAGRAPH
        if follows_a_deed and "player" in entry:
            runs[-1].append(entry)
        else:
            runs.append([entry])
    return runs
