"""What each input does. Only the loop's thread ever runs this."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

from engine.commands import EnteredBy, parse, validate
from engine.errors import MalformedError, RefusedError
from engine.events import Result, Step
from engine.prompts import Awaited, Prompt
from engine.records import Json, Level
from hardware import board
from hardware.cameras.camera import Camera
from hardware.cameras.choice import camera_kind
from hardware.cameras.simulated import SimulatedCamera
from hardware.clock import Clock
from rig.camera import entries, kept_slant, marking
from rig.camera.corrections import keep_correction
from rig.camera.tray import Shown, Tray
from rig.camera.watching.news import CameraFault, News, Restless, Sighted, Stirred
from rig.games import forms
from rig.games.importing import GameFile
from rig.games.shelf import Shelf
from rig.play import commands as c
from rig.play import showing
from rig.play.cursor import Cursor
from rig.storage.photos import Photos
from rig.storage.schema import checksum
from rig.storage.store import Store
from vision.marked.slant import Slant
from vision.marked.tray import MarkedTray
from vision.palette import Palette, from_shades
from vision.reading import Picture, Reading

T = TypeVar("T")


def _alive(items: Iterable[T]) -> Iterator[T]:
    """On a small Pi a long import holds the loop for longer than systemd would wait for it."""
    for number, item in enumerate(items):
        if number % 50 == 0:
            board.tell_systemd("WATCHDOG=1")
        yield item


@dataclass(frozen=True)
class Answer:
    """The picture that answered a prompt, and the step that it made."""

    shown: Shown
    number: int
    step: Step


class Session:
    def __init__(
        self, store: Store, folder: Path, camera: Camera | None, sound: bool, clock: Clock
    ) -> None:
        self.tray = Tray(camera_kind(camera), clock)
        self.photos = Photos(folder / "photos")
        self.cursor = Cursor(showing.no_game())
        self.recap: Json | None = None
        self.damage: str | None = None
        """News of a restored backup. It stands until play goes on."""
        self.sound = sound
        self.outcome: Level | None = None
        """The level that the lamp has yet to announce."""
        self._store = store
        self._chance = Random()
        self.shelf = Shelf(store, self._chance)
        self._folder = folder
        self._corrections = folder / "corrections"
        self._simulator = camera if isinstance(camera, SimulatedCamera) else None
        self._dropped = False
        self._answer: Answer | None = None

    def load(self, damage: str | None) -> None:
        self.shelf.load()
        self.sound = self._store.setting("sound", self.sound)
        self.tray.used_version = self._store.setting("used_picture")
        self.tray.use_palette(self._saved_palette())
        self.tray.use_marked(marking.load(self._folder), kept_slant.load(self._folder))
        self._welcome_back()
        self.damage = damage

    @property
    def prompt(self) -> Prompt:
        return self.shelf.open.view.prompt if self.shelf.open else showing.no_game()

    def awaited(self) -> Awaited:
        if self.prompt.awaits is None:
            raise RefusedError("out_of_turn", "No draw or roll is awaited just now.")
        return self.prompt.awaits

    def require_revision(self, revision: int | None) -> None:
        if revision is not None and revision != self.shelf.revision:
            raise RefusedError("stale", "The table has moved on since then. Look again.")

    @property
    def pictured_step(self) -> int | None:
        """The step that the tray's picture made. A doubt's picture has made none."""
        answer, game = self._answer, self.shelf.open
        if not (answer and game and answer.shown is self.tray.shown):
            return None
        return answer.number if dict(game.recent).get(answer.number) is answer.step else None

    def form(self, command: Json, form: forms.Form) -> None:
        """Sending it again, as when the reply was lost, does nothing."""
        this = checksum(json.dumps(command, sort_keys=True).encode())
        earlier = self._store.form(form.key)
        if earlier is None:
            with self.shelf.answering(form.key, this):
                self.command(forms.completed(command, form, self.shelf.open))
        elif earlier != this:
            raise RefusedError("already_sent", "This form had already arrived, as it was before.")

    def command(self, command: Json) -> None:
        kind = command.get("type")
        if not isinstance(kind, str):
            raise MalformedError('A command needs a "type".')
        if kind == "new_game":
            name = validate(c.Envelope, {"name": command.get("name")}).name
            self.shelf.start({key: command[key] for key in command if key != "name"}, name)
            self._follow(start_afresh=True)
        elif kind in c.TYPES:
            self._table_command(parse(command, c.TYPES.values()))
        else:
            self._play(command)

    def _table_command(self, command: object) -> None:
        match command:
            case c.CorrectReading():
                self._correct(command.entry, command.followed)
            case c.NotFollowed():
                self.shelf.not_followed(command.step)
            case c.PointAt():
                self.cursor.point_at(command.option)
            case c.FadeSlips():
                self.shelf.fade_slips()
            case c.DismissRecap():
                self.recap = None
            case c.ReadTray():
                self._read_tray()
            case c.Drop():
                self._drop()
            case c.SetSound():
                self._save_setting("sound", command.on)
                self.sound = command.on
            case c.ForgetColours():
                self.use_palette(None)
            case _:
                self._shelf_command(command)

    def _shelf_command(self, command: object) -> None:
        match command:
            case c.Undo():
                self.shelf.undo(command.followed)
                self._follow(start_afresh=True)
            case c.Redo():
                self.shelf.redo(command.followed)
                self._follow(start_afresh=True)
            case c.ResumeGame():
                self.shelf.resume(command.id)
                self._welcome_back()
            case c.RenameGame():
                self.shelf.rename(command.id, command.name)
            case c.ArchiveGame():
                self.shelf.archive(command.id, command.archived)
                if self.shelf.open is None:
                    self._follow(start_afresh=True)

    def _welcome_back(self) -> None:
        self._follow(start_afresh=True)
        self.recap = showing.recap(self.shelf.open)

    def press(self, button: str) -> None:
        match button:
            case "prev" | "next":
                self.cursor.move(1 if button == "next" else -1)
            case "go":
                self.command(self.cursor.go())
            case "world":
                self.command(self.cursor.world())
            case "undo":
                self.command({"type": "undo"})
            case _:
                self.command({"type": "choose_move", "move": button.removeprefix("move:")})

    def import_games(self, files: list[GameFile]) -> None:
        with self.photos.keeping(_alive(jpeg for file in files for jpeg in file.photos())):
            self.shelf.add((file.saved, _alive(file.steps())) for file in files)
        self._welcome_back()

    def _save_setting(self, name: str, value: object) -> None:
        with self._store.saving():
            self._store.put_setting(name, value)

    def use_camera(self, camera: Camera | None) -> None:
        self._simulator = camera if isinstance(camera, SimulatedCamera) else None
        self.tray.use_camera(camera_kind(camera))

    def use_palette(self, palette: Palette | None) -> None:
        self._save_setting("swatches", palette)
        self.tray.use_palette(palette)
        if palette:
            self.tray.give_back_to_the_game()

    def _saved_palette(self) -> Palette | None:
        """What an earlier release learnt holds until the colours are taught again or forgotten."""
        shades = self._store.setting("palette")
        palette: Palette | None = self._store.setting("swatches", shades and from_shades(shades))
        return palette

    def use_marked(self, marked: MarkedTray | None) -> None:
        kept_slant.forget(self._folder)
        marking.save(self._folder, marked)
        self.tray.use_marked(marked, Slant())

    def hear(self, news: News) -> None:
        match news:
            case CameraFault():
                self.tray.fault = news.message
                self.tray.stirred()
            case Stirred():
                self.tray.stirred()
            case Restless():
                self.tray.is_restless = True
            case Sighted(sighting, picture, slant):
                if self.tray.learns(slant, sighting):
                    kept_slant.save(self._folder, slant)
                # Asked first, since the sighting that counts uses up a press of GO.
                is_all = self.tray.request.at_once or bool(sighting.version)
                if self.tray.counts(sighting):
                    with suppress(RefusedError):
                        self.enter(picture, sighting.reading, "camera", is_all)

    def enter(self, picture: Picture, reading: Reading, by: EnteredBy, is_all: bool = True) -> None:
        """Answers the prompt with a reading, or shows why it will not do."""
        awaits = self.awaited()
        shown = self.tray.show(picture, reading)
        try:
            entry = entries.entry_for(reading, awaits, self.shelf.current.saved.state, by)
            if not is_all:
                entries.wait_for_the_rest(reading, awaits)
            step = self._step(entry)
        except RefusedError as refusal:
            miscount = entries.miscount_in(refusal, reading, awaits)
            self.tray.raise_doubt(refusal.message, of_a_photo=by == "photo", miscount=miscount)
            raise
        self._answer = Answer(shown, self.shelf.current.saved.head, step)
        self._after(step)
        if by == "camera":
            self.tray.counted = [piece.place for piece in reading.pieces]

    def _play(self, command: Json) -> None:
        photo = command.get("photo")
        if photo and isinstance(photo, str) and not self.photos.has(photo):
            raise RefusedError("unknown_photo", "That photo has not been uploaded.")
        doubted = self.tray.shown if self.tray.doubt else None
        step = self._step(command)
        if doubted and command["type"] in ("enter_draw", "enter_roll") and step.has_reading:
            keep_correction(self._corrections, doubted.picture, step)
        if step.answers_the_tray:
            self.tray.shown = None
        self._after(step)

    def _step(self, command: Json) -> Step:
        """A picture file is used up by the draw that it was for, however that was entered."""
        version = self.tray.seen_version
        step = self.shelf.play(command, version)
        if version and step.answers_the_tray:
            self.tray.used_version = version
        return step

    def _correct(self, entry: Json, followed: bool) -> None:
        answer, misread = self._answer, self.shelf.current.last_step
        step = self.shelf.correct(entry, followed)
        if answer and answer.step is misread:
            keep_correction(self._corrections, answer.shown.picture, step)
        self.tray.shown = None
        self._after(step)

    def _after(self, step: Step) -> None:
        levels = [result.level for result in step.all(Result) if result.level]
        self.outcome = levels[0] if levels else None
        self._follow(start_afresh=step.has_reading)

    def _follow(self, start_afresh: bool) -> None:
        game = self.shelf.open
        self.recap = self.damage = None
        if start_afresh or self.cursor.prompt != self.prompt:
            self.cursor = Cursor(self.prompt)
        look_for = entries.pieces_of(game.saved.state) if game else None
        self.tray.follow(self.prompt, look_for, start_afresh)
        if self._simulator and self._dropped and not self.tray.request.at_once:
            self._simulator.clear()
            self._dropped = False

    def _read_tray(self) -> None:
        self.awaited()
        if not self.tray.can_be_read:
            why = "The camera is not in use. Choose with PREV and NEXT, or on the page."
            raise RefusedError("no_camera", why)
        self.tray.read_now()

    def _drop(self) -> None:
        if self._simulator is None:
            raise RefusedError("real_tray", "Only the simulated tray takes a tap.")
        state = self.shelf.current.saved.state
        bricks, dice = entries.handful(self.prompt, self.awaited(), state, self._chance)
        self._simulator.clear()
        self._simulator.drop(bricks, dice)
        self._dropped = True
        self.tray.read_now()
