"""The saved games, and the one that is open. Each change is on the disk before it is here."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

from engine import games
from engine.changes import fold, unfold
from engine.errors import RefusedError
from engine.events import Step
from engine.history import Numbered
from engine.names import suggest
from engine.prompts import Prompt
from engine.records import Json
from rig.games import bricks
from rig.games.live import Live, Shown
from rig.games.to_do import Crossing, ToDo
from rig.storage.store import SavedGame, Store

RECENT_STEPS = 120
"""Enough to reach back to everyone's last draw at a full table."""


@dataclass(frozen=True)
class OpenGame:
    saved: SavedGame
    view: Shown
    recent: list[Numbered]
    to_do: ToDo
    undone: Step | None = None
    """The step that a redo would bring back."""
    just_redone: bool = False
    answered: Prompt | None = None
    """What the last step answered, if that is still at hand."""

    @property
    def last_step(self) -> Step:
        return self.recent[-1][1]

    @property
    def last_reading(self) -> list[Step]:
        """The last step, after the reading and corrections that it replaces, if any."""
        first = max((n for n, (_, step) in enumerate(self.recent) if not step.corrects), default=0)
        return [step for _, step in self.recent[first:]]


class Shelf:
    def __init__(self, store: Store, chance: Random) -> None:
        self._store = store
        self._chance = chance
        self._live = Live(chance)
        self._form: tuple[str, int] | None = None
        self.revision = 0
        self.open: OpenGame | None = None

    def load(self) -> None:
        self.revision = self._store.setting("revision")
        current = self._store.setting("current")
        just_redone = self._store.setting("just_redone", False)
        self.open = self._opened(self._store.game(current), just_redone) if current else None

    @property
    def current(self) -> OpenGame:
        if self.open is None:
            raise RefusedError("no_game", "There is no game yet. Start one first.")
        return self.open

    @contextmanager
    def answering(self, key: str, command_checksum: int) -> Iterator[None]:
        """A form's key is saved together with what the form does."""
        self._form = key, command_checksum
        try:
            yield
        finally:
            self._form = None

    def start(self, command: Json, name: str | None) -> None:
        step = games.start(command, self._chance)
        state = fold({}, step)
        name = self._free_name(name or games.game_of(state).title)
        saved = SavedGame(self._store.next_game_id(), name, False, 1, state)
        to_do = ToDo()
        to_do.play(Crossing(1, [step], state, state))
        self._save(OpenGame(saved, self._live.view(state), [(1, step)], to_do), step)

    def add(self, arrivals: Iterable[tuple[SavedGame, Iterable[Step]]]) -> None:
        """Takes in games from elsewhere, each under a number of its own, and opens the last."""
        with self._store.saving():
            for saved, steps in arrivals:
                name = self._free_name(saved.name)
                saved = replace(saved, id=self._store.next_game_id(), name=name)
                self._store.put_game(saved)
                for number, step in enumerate(steps, start=1):
                    self._store.put_step(saved.id, number, step)
            game = self._opened(saved)
            self._write_position(game)
        self._move_to(game)

    def play(self, command: Json, picture_version: str | None = None) -> Step:
        game = self.current
        step, state = self._live.play(game.saved.state, command)
        later = replace(self._with(step, state), answered=game.view.prompt)
        later.to_do.play(Crossing(later.saved.head, [step], game.saved.state, later.saved.state))
        self._save(later, step, picture_version if step.answers_the_tray else None)
        return step

    def correct(self, entry: Json, followed: bool) -> Step:
        game = self.current
        state, reading = game.saved.state, game.last_reading
        misread = bricks.as_one(reading)
        step = games.correct(state, misread, entry, self._chance)
        truth = games.play(unfold(state, misread), entry, self._chance)
        later = self._with(step, fold(state, step))
        crossing = Crossing(later.saved.head, [*reading, step], state, later.saved.state)
        later.to_do.correct(crossing, truth, followed)
        self._save(later, step)
        return step

    def undo(self, followed: bool) -> None:
        game = self.current
        head, step = game.recent[-1]
        if head == 1:
            raise RefusedError("nothing_to_undo", "There is nothing to undo.")
        saved = replace(game.saved, head=head - 1, state=unfold(game.saved.state, step))
        older = game.recent[0][0] - 1
        recent = self._store.steps(saved.id, older, older) + game.recent[:-1]
        to_do = game.to_do.model_copy()
        to_do.undo(Crossing(head, game.last_reading, game.saved.state, saved.state), followed)
        self._save(OpenGame(saved, self._live.view(saved.state), recent, to_do, undone=step))

    def redo(self, followed: bool) -> None:
        game = self.current
        if game.undone is None:
            raise RefusedError("nothing_to_redo", "There is nothing to redo.")
        later = self._with(game.undone, fold(game.saved.state, game.undone))
        saved = later.saved
        crossing = Crossing(saved.head, later.last_reading, game.saved.state, saved.state)
        later.to_do.redo(crossing, followed)
        self._save(replace(later, undone=self._undone(saved), just_redone=True))

    def not_followed(self, number: int) -> None:
        to_do = self.current.to_do.model_copy()
        to_do.not_followed(number, self.current.saved.state)
        self._save_to_do(to_do)

    def fade_slips(self) -> None:
        to_do = self.current.to_do.model_copy()
        to_do.fade()
        self._save_to_do(to_do)

    def resume(self, game_id: int) -> None:
        self._save(self._opened(replace(self._store.game(game_id), archived=False)))

    def rename(self, game_id: int, name: str) -> None:
        self._relabel(replace(self._store.game(game_id), name=name))

    def archive(self, game_id: int, archived: bool) -> None:
        self._relabel(replace(self._store.game(game_id), archived=archived))

    def _relabel(self, saved: SavedGame) -> None:
        """Archiving the open game also puts it away."""
        game = self.open
        if game and game.saved.id == saved.id:
            game = None if saved.archived else replace(game, saved=saved)
        with self._store.saving():
            self._store.put_game(saved)
            self._write_position(game)
        self._move_to(game)

    def _free_name(self, wish: str) -> str:
        return suggest([wish], [game.name for game in self._store.games()])

    def _opened(self, saved: SavedGame, just_redone: bool = False) -> OpenGame:
        """A game that has begun opens with a packing list, which has every slip counted in."""
        recent = self._store.steps(saved.id, saved.head - RECENT_STEPS + 1, saved.head)
        to_do = ToDo.model_validate_json(self._store.to_do(saved.id) or b"{}")
        if saved.head > 1:
            to_do.fade()
        view = self._live.view(saved.state)
        return OpenGame(saved, view, recent, to_do, self._undone(saved), just_redone)

    def _undone(self, saved: SavedGame) -> Step | None:
        if saved.head >= self._store.last_number(saved.id):
            return None
        return self._store.step(saved.id, saved.head + 1)

    def _with(self, step: Step, state: Json) -> OpenGame:
        game = self.current
        saved = replace(game.saved, head=game.saved.head + 1, state=state)
        recent = [*game.recent, (saved.head, step)][-RECENT_STEPS:]
        # The view comes first: a state that cannot be shown must never be saved.
        return OpenGame(saved, self._live.view(saved.state), recent, game.to_do.model_copy())

    def _save(
        self, game: OpenGame, step: Step | None = None, picture_version: str | None = None
    ) -> None:
        with self._store.saving():
            self._store.put_game(game.saved)
            self._store.put_to_do(game.saved.id, game.to_do.model_dump_json())
            if step:
                self._store.put_step(game.saved.id, game.saved.head, step)
            if picture_version:
                self._store.put_setting("used_picture", picture_version)
            self._write_position(game)
        self._move_to(game)

    def _save_to_do(self, to_do: ToDo) -> None:
        """The game has not moved on, so the revision stays."""
        with self._store.saving():
            self._store.put_to_do(self.current.saved.id, to_do.model_dump_json())
        self.open = replace(self.current, to_do=to_do)

    def _write_position(self, game: OpenGame | None) -> None:
        self._store.put_setting("current", game.saved.id if game else None)
        self._store.put_setting("just_redone", bool(game and game.just_redone))
        self._store.put_setting("revision", self.revision + 1)
        if self._form:
            self._store.put_form(*self._form)

    def _move_to(self, game: OpenGame | None) -> None:
        self.open = game
        self.revision += 1
