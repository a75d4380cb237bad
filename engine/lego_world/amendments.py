"""What the table may change outside the rules: numbers, names, house rules, token colours."""

from typing import get_args

from engine.commands import validate
from engine.errors import MalformedError, RefusedError
from engine.lego_world.commands import Adjust, Number, Rename, SetHouseRules, SetTokenColours
from engine.lego_world.neighbours import set_attitude
from engine.lego_world.playing import Play, add_to
from engine.lego_world.vocabulary import COLOURS
from engine.lego_world.world import FRIEND, HouseRules, Player, TokenColours, World, as_things
from engine.names import find, names_of, require_new, same, spelling
from engine.prompts import Input, Option

HOUSE_RULE_INPUTS = [
    Input(name="starting_green", label="Success tokens in the starting set", kind="number"),
    Input(name="starting_red", label="Failure tokens in the starting set", kind="number"),
    Input(name="green_above", label="A success goes in when more than this remain", kind="number"),
    Input(name="best_two", label="Of three or more tokens, the best two count", kind="toggle"),
    Input(name="rumors", label="Neighbours that Rumors touches", kind="number", least=1, most=2),
    Input(name="first_technology_costs", label="A first technology costs", kind="number", most=1),
    Input(name="card_every", label="Rounds from card to card", kind="number", least=1),
    Input(name="starting_food", label="Starting food", kind="food"),
    Input(name="friends_help", label="At Hunger, each friend gives one food", kind="toggle"),
]


def adjust(play: Play, change: Adjust) -> None:
    player = play.world.player(change.player)
    what = f"{change.name} ({change.number})" if change.name else change.number
    note = f": {change.note}" if change.note else "."
    play.log(f"{player.name}'s {what} is set to {change.value}{note}")
    if change.number in ("green", "red"):
        by = change.value - getattr(player.cup, change.number)
        play.change_tokens(player, change.number, by, "adjusted")
    elif change.number in ("thing", "research", "attitude"):
        _adjust_named(play, player, change)
    elif change.number == "bubbles" and not change.value:
        raise RefusedError("wrong_count", "An experience track has at least one bubble.")
    else:
        setattr(player, change.number, change.value)


def _adjust_named(play: Play, player: Player, change: Adjust) -> None:
    if change.name is None:
        raise MalformedError(f"name: say which {change.number}.")
    if change.number == "thing":
        play.change_thing(player, change.name, change.value - player.has(change.name), "adjusted")
    elif change.number == "research":
        material = spelling(change.name, player.research)
        add_to(player.research, material, change.value - player.research.get(material, 0))
    elif change.value > FRIEND:
        raise RefusedError(
            "wrong_count", f"Attitudes run from 0, blood enemy, to {FRIEND}, friend."
        )
    else:
        set_attitude(play.world.neighbour(change.name), player, change.value)


def adjust_option(world: World, player: Player) -> Option:
    names = [*as_things(dict.fromkeys(COLOURS, 1)), *world.materials, *names_of(world.neighbours)]
    which = "Only for a thing, research or an attitude."
    return Option(
        label="Adjust a number",
        command=Adjust(player=player.name, number="luck", value=0),
        inputs=[
            Input(name="number", label="What", kind="choice", choices=list(get_args(Number))),
            Input(name="name", label="Which", choices=names, hint=which),
            Input(name="value", label="Set it to", kind="number"),
            Input(name="note", label="Why", kind="text"),
        ],
    )


def _names(world: World) -> dict[str, list[str]]:
    return {
        "neighbour": names_of(world.neighbours),
        "place": names_of(world.places),
        "shelter": names_of(world.shelters),
        "item": sorted({item for player in world.players for item in player.items}),
    }


def rename(play: Play, command: Rename) -> None:
    """Buttons accept suggested names, which the table can improve on later."""
    world = play.world
    names = _names(world)[command.what]
    old, new = spelling(command.name, names), command.to
    if old not in names:
        raise RefusedError("unknown_name", f"There is no {command.what} called {old}.")
    play.log(f"{old} is now called {new}.")
    if command.what == "item":
        _rename_item(play, old, new)
        return
    require_new(new, [name for name in names if name != old], f"a {command.what}")
    if command.what == "shelter":
        find(old, world.shelters, "shelter").name = new
    elif command.what == "place":
        _rename_place(world, old, new)
    else:
        _rename_neighbour(world, old, new)


def _rename_item(play: Play, old: str, new: str) -> None:
    for player in play.world.players:
        count = player.items.get(spelling(old, player.items), 0)
        play.change_thing(player, old, -count, "renamed")
        play.change_thing(player, new, count, "renamed")


def _rename_place(world: World, old: str, new: str) -> None:
    find(old, world.places, "place").name = new
    for neighbour in world.neighbours:
        neighbour.place = new if same(neighbour.place, old) else neighbour.place
    for shelter in world.shelters:
        shelter.place = new if same(shelter.place, old) else shelter.place
    for task in world.agenda:
        if task.plan and task.plan.place == old:
            task.plan.place = new


def _rename_neighbour(world: World, old: str, new: str) -> None:
    world.neighbour(old).name = new
    for task in world.agenda:
        if task.about == old and (task.ask == "theft" or task.purpose == "meeting"):
            task.about = new
        if task.plan and task.plan.neighbour == old:
            task.plan.neighbour = new
        task.spared = [new if name == old else name for name in task.spared]


def set_house_rules(play: Play, command: SetHouseRules) -> None:
    before = play.world.house_rules.as_json()
    after = before | command.model_dump(exclude_unset=True)
    play.world.house_rules = validate(HouseRules, after)
    play.log("The table sets its house rules.")
    for rule in HOUSE_RULE_INPUTS:
        if before[rule.name] != after[rule.name]:
            play.log(f"{rule.label}: {after[rule.name]}.")


def set_token_colours(play: Play, command: SetTokenColours) -> None:
    world = play.world
    play.log(f"Success tokens are now {command.green}, and failure tokens {command.red}.")
    colours = TokenColours(green=command.green, red=command.red)
    if colours == world.token_colours:
        return
    for player in world.players:
        play.instruct_cup(player, "remove", player.cup, "new colours")
    world.token_colours = colours
    for player in world.players:
        play.instruct_cup(player, "add", player.cup, "new colours")


def amendment_actions(world: World) -> list[Option]:
    rules = SetHouseRules.model_validate(world.house_rules.as_json())
    colours = SetTokenColours.model_validate(world.token_colours.as_json())
    colour_inputs = [
        Input(name="green", label="Success", kind="choice", choices=list(COLOURS)),
        Input(name="red", label="Failure", kind="choice", choices=list(COLOURS)),
    ]
    actions = [
        Option(label="House rules", command=rules, inputs=HOUSE_RULE_INPUTS),
        Option(label="Token colours", command=colours, inputs=colour_inputs),
    ]
    for what, names in _names(world).items():
        if names:
            command = Rename.model_validate({"what": what, "name": names[0], "to": names[0]})
            old = Input(name="name", label="Which", kind="choice", choices=names)
            inputs = [old, Input(name="to", label="New name")]
            actions.append(Option(label=f"Rename: {what}", command=command, inputs=inputs))
    return actions
