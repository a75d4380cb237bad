"""Drawing from the cup: refill, draw, discard, add a green, and only then the effects."""

from dataclasses import replace
from functools import lru_cache, partial

from engine.errors import RefusedError
from engine.events import Drawn, Result, Source
from engine.lego_world.cards import playing as cards
from engine.lego_world.inventions import modifiers
from engine.lego_world.model.commands import CheckCup, DrawForMe, EnterDraw
from engine.lego_world.model.cup import (
    ORDINARY_DRAW,
    Tokens,
    draws_of,
    natural_level,
    reds_to_redraw,
    shifted,
    tokens,
)
from engine.lego_world.model.playing import Play
from engine.lego_world.model.world import Plan, Player, Task, World
from engine.lego_world.moves.known import find_move
from engine.lego_world.tribe import finds, neighbours, odds
from engine.lego_world.turn import goes, plans
from engine.names import counted, listing, tally
from engine.prompts import Awaited, Option, Prompt

FOR_ME = DrawForMe()


def _size(world: World, task: Task) -> int:
    """How many tokens the task draws: none, if it can no longer happen."""
    player = world.player(task.player)
    if task.purpose == "luck":
        return player.luck
    if task.purpose == "meeting":
        return ORDINARY_DRAW
    if task.purpose == "card":
        return ORDINARY_DRAW if cards.still_touches(world, player) else 0
    possible = plans.still_possible(world, player, task.plan)
    if not possible or possible[0].kind != "drawn":
        return 0
    return task.count or modifiers.draw_size(world, player, possible[1])


def get_ready(play: Play, task: Task) -> bool:
    """Refills a cup that is short. False if the draw can no longer happen."""
    player, count = play.world.player(task.player), _size(play.world, task)
    ready = odds.ready_cup(play.world, player, count)
    if ready.size > player.cup.size:
        task.refill = ready - player.cup
        play.add_tokens(player, task.refill, "refill, before you draw")
    return count > 0


@lru_cache(maxsize=1024)
def _entries(count: int, most_green: int, most_red: int) -> tuple[EnterDraw, ...]:
    possible = filter(tokens(most_green, most_red).holds, draws_of(count))
    return tuple(EnterDraw(green=drawn.green, red=drawn.red) for drawn in possible)


def _possible_draws(world: World, task: Task) -> tuple[EnterDraw, ...]:
    count, cup = _size(world, task), world.player(task.player).cup
    return _entries(count, min(count, cup.green), min(count, cup.red)) if count else ()


def legal_draws(world: World, task: Task) -> list[EnterDraw | DrawForMe]:
    possible = _possible_draws(world, task)
    return [*possible, FOR_ME] if possible else []


def ask_draw(world: World, task: Task) -> Prompt:
    player = world.player(task.player)
    count = _size(world, task)
    options = [
        by_hand(world, tokens(each.green, each.red)) for each in _possible_draws(world, task)
    ]
    options.append(Option(label="Draw for me", command=FOR_ME))
    options.append(Option(label="Check my cup", command=CheckCup(player=player.name)))
    title = f"Put {count} on the tray"
    if task.refill:
        title = f"First add {tally(world.token_colours.of(task.refill))}. Then {title.lower()}"
    details = find_move(world, player, task.plan.move).details if task.plan else ()
    must_wait = task.kept is not None or any(detail.is_a_stake for detail in details)
    detail = f"{player.name} draws {_purpose(world, player, task)}."
    if task.kept is not None and task.kept.size:
        detail += f" I remember the {tally(world.token_colours.of(task.kept))}: clear the tray."
    return Prompt(
        kind="draw",
        title=title,
        detail=detail,
        options=options,
        awaits=Awaited(look_for="bricks", count=count, may_come_first=not must_wait),
    )


def by_hand(world: World, drawn: Tokens) -> Option:
    pieces = world.token_colours.of(drawn)
    entry = EnterDraw(green=drawn.green, red=drawn.red)
    return Option(label=tally(pieces), pieces=pieces, command=entry)


def _purpose(world: World, player: Player, task: Task) -> str:
    if task.plan:
        again = "again " if task.kept is not None else ""
        return f"{again}for {goes.summary(*plans.checked(world, player, task.plan))}"
    if task.purpose == "meeting":
        return f"to meet {task.about}"
    return "for a lucky find" if task.purpose == "luck" else "for the card"


def draw_for_me(play: Play, task: Task, _: DrawForMe) -> None:
    cup = play.world.player(task.player).cup
    count = _size(play.world, task)
    green = sum(token < cup.green for token in play.chance.sample(range(cup.size), count))
    _draw(play, task, tokens(green, count - green), "rig")


def enter_draw(play: Play, task: Task, entry: EnterDraw) -> None:
    world = play.world
    player = world.player(task.player)
    drawn = tokens(entry.green, entry.red)
    if drawn.size != _size(world, task):
        raise RefusedError("wrong_count", f"I see {drawn.size}, I need {_size(world, task)}.")
    if not player.cup.holds(drawn):
        raise RefusedError(
            "impossible_draw",
            f"{tally(world.token_colours.of(drawn))} cannot come from {player.name}'s cup of "
            f"{tally(world.token_colours.of(player.cup))}. Was it misread, or is the cup "
            "wrong? Enter the draw by hand, or check the cup.",
        )
    _draw(play, task, drawn, entry.by)


def _draw(play: Play, task: Task, drawn: Tokens, by: Source) -> None:
    world = play.world
    player = world.player(task.player)
    pieces = world.token_colours.of(drawn)
    play.events.append(partial(Drawn, player=player.name, pieces=pieces, by=by))
    if task.plan:
        if not _draws_again(play, task, task.plan, drawn, by):
            _draw_for_move(play, task, task.plan, drawn, by)
    elif task.purpose == "luck":
        _discard(play, player, drawn, by)
        play.remind(player, f"No {world.token_colours.green} goes in after a luck draw.")
        finds.cash_in(play, player, drawn)
    else:
        _discard(play, player, drawn, by)
        _add_the_green(play, player)
        level = natural_level(drawn, world.house_rules.best_two)
        if task.purpose == "meeting":
            neighbours.meet(play, player, task.about, level)
        else:
            cards.play_outcome(play, player, level)
    play.note_reading(f"{player.name} drew {tally(pieces)}", by)


def _draws_again(play: Play, task: Task, plan: Plan, drawn: Tokens, by: Source) -> bool:
    """Whether an invention sends reds back to be drawn again, which happens once a move."""
    world, player = play.world, play.world.player(task.player)
    allowed = 0 if task.kept is not None else modifiers.redraws(world, player, plan.move)
    again = reds_to_redraw(drawn, player.cup - drawn, allowed, world.house_rules.best_two)
    if not again:
        return False
    reds = tokens(red=again)
    drew, back = tally(world.token_colours.of(drawn)), tally(world.token_colours.of(reds))
    text = f"{player.name} drew {drew}, and may draw {back} again."
    play.report(Result(title="A second try", text=text, player=player.name))
    _discard(play, player, drawn, by)
    play.add_tokens(player, reds, "to draw again")
    play.ask(replace(task, kept=drawn - reds, count=again, refill=reds))
    return True


def _draw_for_move(play: Play, task: Task, plan: Plan, drawn: Tokens, by: Source) -> None:
    world, player = play.world, play.world.player(task.player)
    move, plan = plans.checked(world, player, plan)
    final = drawn + task.kept if task.kept else drawn
    natural = natural_level(final, world.house_rules.best_two)
    shifts = move.shifts(world, player, plan)
    if player.storm and natural == "failure":
        _put_back(play, player, drawn, by)
        play.add_tokens(player, final - drawn, "storm")
    else:
        _discard(play, player, drawn, by)
        _add_the_green(play, player)
        if kept := odds.greens_kept(world, player, move.id, final):
            play.add_tokens(player, tokens(green=kept), "kept from the draw")
    player.storm = False
    player.next_shift = 0
    why = tally(world.token_colours.of(final))
    if shifts:
        why += ", " + listing(f"{shift:+} for {reason}" for reason, shift in shifts.items())
    level = shifted(natural, sum(shifts.values()))
    redrew = task.kept is not None
    goes.resolve(play, player, move, plan, level, why, drew_green=final.green > 0, redrew=redrew)


def _put_back(play: Play, player: Player, drawn: Tokens, by: Source) -> None:
    if by != "rig":
        play.instruct_cup(player, "put_back", drawn, "storm")
    play.remind(player, f"No {play.world.token_colours.green} this time: nothing left the cup.")


def _discard(play: Play, player: Player, drawn: Tokens, by: Source) -> None:
    if by == "rig":
        play.remove_tokens(player, drawn, "drawn for you")
    else:
        player.cup -= drawn
        play.instruct_cup(player, "discard", drawn)


def _add_the_green(play: Play, player: Player) -> None:
    if odds.earns_green(play.world, player, player.cup):
        play.add_tokens(player, tokens(green=1))
        return
    left = f"only {counted(player.cup.size, 'token')}" if player.cup.size else "no tokens"
    play.remind(player, f"No {play.world.token_colours.green} this time: {left} left.")
