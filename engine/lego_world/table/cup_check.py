"""Counting a real cup, and mending whichever side is out of step."""

from engine.commands import LARGEST_COUNT, Skip
from engine.errors import RefusedError
from engine.events import Counted
from engine.lego_world.model.commands import BelieveCup, CheckCup, EnterDraw, FixCup
from engine.lego_world.model.cup import Tokens
from engine.lego_world.model.playing import Play
from engine.lego_world.model.world import Task, World
from engine.names import tally
from engine.prompts import Awaited, Input, Option, Prompt


def is_checking(world: World) -> bool:
    return any(task.ask in ("cup_check", "cup_differs") for task in world.agenda)


def check_cup(play: Play, command: CheckCup) -> None:
    player = play.world.present_player(command.player)
    asked = play.world.agenda[0] if play.world.agenda else None
    counts_again = asked and (asked.ask, asked.player) == ("cup_differs", player.name)
    if is_checking(play.world) and not counts_again:
        raise RefusedError("out_of_turn", "Finish the cup check that has begun.")
    play.log(f"{player.name} checks the cup.")
    play.ask(Task(ask="cup_check", player=player.name))


def ask_count(world: World, task: Task) -> Prompt:
    cup = world.player(task.player).cup
    colours = world.token_colours
    counted_by_hand = Option(
        label="I counted it myself",
        command=EnterDraw(green=min(cup.green, LARGEST_COUNT), red=min(cup.red, LARGEST_COUNT)),
        inputs=[
            Input(name="green", label=colours.green.capitalize(), kind="number", blank=True),
            Input(name="red", label=colours.red.capitalize(), kind="number", blank=True),
        ],
    )
    return Prompt(
        kind="cup_check",
        title="Pour the whole cup on the tray",
        detail=f"Start with an empty tray. The cup should hold {tally(colours.of(cup))}.",
        options=[Option(label="Never mind", command=Skip()), counted_by_hand],
        awaits=Awaited(look_for="bricks", count=None, may_come_first=False, expected=cup.size),
    )


def enter_count(play: Play, task: Task, entry: EnterDraw) -> None:
    player = play.world.player(task.player)
    found, colours = Tokens(green=entry.green, red=entry.red), play.world.token_colours
    expected = colours.of(_take_back_the_last_count(play.world, task))
    play.events.append(
        Counted(player=player.name, pieces=colours.of(found), expected=expected, by=entry.by)
    )
    differs = f"where the game had {tally(colours.of(player.cup))}"
    verdict = "as it should" if found == player.cup else differs
    play.log(f"{player.name}'s cup holds {tally(colours.of(found))}, {verdict}.")
    play.instruct_cup(player, "put_back", found, "counted")
    play.ask(Task(ask="cup_differs", player=player.name, surplus=found - player.cup))
    for waiting in play.world.agenda:
        if waiting.player == player.name:
            # The count has settled whether the refill went in, so it is not asked for again.
            waiting.refill = None


def _take_back_the_last_count(world: World, task: Task) -> Tokens:
    """What the cup was thought to hold, which is that count if there was one."""
    last = next((each for each in world.agenda if each.ask == "cup_differs"), task)
    world.agenda = [each for each in world.agenda if each.ask != "cup_differs"]
    return _found(world, last)


def _found(world: World, task: Task) -> Tokens:
    """The real cup, which has followed any instruction given since it was counted."""
    return (world.player(task.player).cup + (task.surplus or Tokens())).floored()


def ask_whom_to_believe(world: World, task: Task) -> Prompt | None:
    cup = world.player(task.player).cup
    if _found(world, task) == cup:
        return None
    expected, found = world.token_colours.of(cup), world.token_colours.of(_found(world, task))
    return Prompt(
        kind="cup_differs",
        title="The cup and the game disagree",
        detail=f"It holds {tally(found)}. The game says {tally(expected)}.",
        options=[
            Option(
                label="Fix my cup",
                detail="Change the cup to match the game.",
                pieces=expected,
                command=FixCup(),
            ),
            Option(
                label="Believe my cup",
                detail="Change the game to match the cup.",
                pieces=found,
                command=BelieveCup(),
            ),
            Option(label="Count again", command=CheckCup(player=task.player)),
        ],
    )


def fix_cup(play: Play, task: Task, _: FixCup) -> None:
    player = play.world.player(task.player)
    play.log(f"{player.name} changes the cup to match the game.")
    found = _found(play.world, task)
    missing = player.cup - found
    player.cup = found
    play.change_tokens(player, "green", missing.green, "cup check")
    play.change_tokens(player, "red", missing.red, "cup check")


def believe_cup(play: Play, task: Task, _: BelieveCup) -> None:
    play.log(f"The game takes {task.player}'s cup as it is.")
    play.world.player(task.player).cup = _found(play.world, task)
