"""The table as the web sees it. Slow work is kept off the loop."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import IO, TypeVar

from engine import history
from engine.commands import parse, validate
from engine.errors import RefusedError
from engine.events import Instruction, Logged, Result, Told
from engine.records import Json
from rig.camera import marking
from rig.camera.watching.stillness import NOISY_FRAMES, blend
from rig.doctor import check_rig
from rig.games import exporting, importing
from rig.games.pages import Pages
from rig.play import showing
from rig.play.commands import Envelope, TeachColours
from rig.play.loop import Loop
from rig.storage import photos
from vision.palette import Palette, teach, teach_by_photo
from vision.pictures import ONE_AT_A_TIME, PictureError, decode, shrink, to_jpeg
from vision.reader import read
from vision.reading import Picture, Reading

T = TypeVar("T")

ENVELOPE = ("revision", "form")
LEDGER_PAGE = 100
LIVE_SIDE = 800
PHOTO_SIDE = 2048


class RigTable:
    def __init__(self, loop: Loop, folder: Path, reached_at: Callable[[], list[str]]) -> None:
        self._loop = loop
        self._session = loop.session
        self._folder = folder
        self._reached_at = reached_at
        self._picture_thread = ThreadPoolExecutor(1, "pictures")

    def _heavy(self, work: Callable[[], T]) -> T:
        """Pictures take turns, since two at once could fill a small Pi.

        They share one thread, since OpenCV keeps its fonts and buffers again for each.
        """
        try:
            return self._picture_thread.submit(work).result()
        except PictureError as error:
            raise RefusedError("bad_picture", str(error)) from error

    def state(self) -> Json:
        return self._loop.display.view

    def next_state(self, serial: int, timeout: float) -> Json | None:
        return self._loop.display.view_after(serial, timeout)

    def command(self, command: Json) -> Json:
        command = dict(command)
        envelope = validate(Envelope, {name: command.pop(name, None) for name in ENVELOPE})
        revision, form = envelope.revision, envelope.form
        if command.get("type") == TeachColours.type():
            parse(command, [TeachColours])
            return self._teach_colours(revision)
        if command.get("type") in marking.TYPES:
            return self._mark(command, revision)
        if form:
            return self._loop.act(lambda: self._session.form(command, form), revision)
        return self._loop.act(lambda: self._session.command(command), revision)

    def press(self, button: str, revision: int | None) -> Json:
        return self._loop.press(button, revision)

    def answer_with_photo(self, photo: IO[bytes], revision: int | None) -> Json:
        asked = self._loop.act(self._session.awaited, revision)
        look_for, palette = (
            asked["prompt"]["awaits"]["look_for"],
            self._session.tray.request.palette,
        )

        def read_photo() -> tuple[Picture, Reading]:
            picture = shrink(decode(photo), PHOTO_SIDE)
            with ONE_AT_A_TIME:
                return picture, read(picture, look_for, palette)

        picture, reading = self._heavy(read_photo)
        # Reading takes a while, and the photo must not answer a later prompt.
        return self._loop.act(
            lambda: self._session.enter(picture, reading, "photo"), asked["revision"]
        )

    def _mark(self, command: Json, revision: int | None) -> Json:
        pictures = self._next_pictures(marking.FRAMES)
        marked = self._heavy(lambda: marking.obey(command, pictures))
        return self._loop.act(lambda: self._session.use_marked(marked), revision)

    def _teach_colours(self, revision: int | None) -> Json:
        frames = list(self._next_pictures(NOISY_FRAMES))
        if not frames:
            raise RefusedError("no_camera", "Teaching colours needs a working camera.")
        palette = self._heavy(lambda: teach(blend(frames), self._session.tray.request.marked))
        return self._learn(palette, revision)

    def teach_with_photo(self, photo: IO[bytes]) -> Json:
        palette = self._heavy(lambda: teach_by_photo(shrink(decode(photo), PHOTO_SIDE)))
        return self._learn(palette, revision=None)

    def _learn(self, palette: Palette, revision: int | None) -> Json:
        def learn() -> None:
            self._session.use_palette(palette)
            self._loop.display.notice = "The colours are learnt."

        return self._loop.act(learn, revision)

    def _next_pictures(self, count: int) -> Iterator[Picture]:
        watcher = self._loop.watcher
        return watcher.next_pictures(count) if watcher else iter(())

    def keep_photo(self, photo: IO[bytes]) -> str:
        jpeg = self._heavy(lambda: to_jpeg(decode(photo), photos.LONGEST_SIDE))
        return self._loop.call(lambda: self._session.photos.keep(jpeg))

    def photo(self, photo_id: str) -> bytes | None:
        return self._session.photos.get(photo_id)

    def marked_picture(self) -> bytes | None:
        shown = self._session.tray.shown
        return self._heavy(lambda: shown.marked) if shown else None

    def _camera_picture(self) -> Picture | None:
        return self._loop.watcher.picture if self._loop.watcher else None

    def live_picture(self) -> bytes | None:
        picture = self._camera_picture()
        return None if picture is None else self._heavy(lambda: to_jpeg(picture, LIVE_SIDE))

    def games(self) -> list[Json]:
        current = self.state()["about"] or {}
        return [
            showing.about(saved)
            | {
                "players": [player["name"] for player in saved.state["players"]],
                "round": saved.state["round"],
                "archived": saved.archived,
                "current": saved.id == current.get("id"),
            }
            for saved in self._loop.call(self._loop.store.games)
        ]

    def _pages(self, game_id: int) -> Pages:
        return Pages(self._loop.store, game_id, self._loop.call)

    def saved_game(self, game_id: int) -> tuple[str, Json]:
        saved = self._pages(game_id).saved
        return saved.name, saved.state

    def _history(self, first: int, last: int | None, *kinds: type) -> list[history.Numbered]:
        about = self.state()["about"]
        return self._pages(about["id"]).steps(first, last, kinds) if about else []

    def ledger(self, before: int | None) -> list[Json]:
        head = self.state()["step"]
        last = head if before is None else max(0, min(head, before - 1))
        steps = self._history(last - LEDGER_PAGE + 1, last, Logged, Result, Told, Instruction)
        return history.ledger(steps[::-1])

    def cup_chart(self) -> Json:
        return self._loop.call(
            lambda: self._loop.store.cup_chart(self._session.shelf.current.saved)
        )

    def chronicle(self, first: int = 1, last: int | None = None) -> list[Json]:
        if last is None:
            return history.chronicle(self._history(first, None, Result, Told))
        # The step after the last may correct it, though its own events belong to the next page.
        steps = self._history(first, last + 1, Result, Told)
        for number, step in steps[-1:]:
            step.events = step.events if number <= last else []
        return history.chronicle(steps)

    def recap(self) -> Json | None:
        return showing.recap(self._session.shelf.open)

    def checks(self) -> list[Json]:
        panel_fault = self._loop.panel.fault if self._loop.panel else None
        picture, camera_fault = self._camera_picture(), self._session.tray.fault
        shut = not self._reached_at()
        findings = self._heavy(
            lambda: check_rig(picture, camera_fault, panel_fault, self._folder, shut)
        )
        return [asdict(finding) for finding in findings]

    def export_game(self, game_id: int) -> tuple[str, Iterator[bytes]]:
        pages = self._pages(game_id)
        members = exporting.members(pages, self._session.photos)
        return exporting.file_name(pages.saved.name), exporting.zipped(members)

    def export_games(self) -> Iterator[bytes]:
        """The open game comes last, so that importing them all opens it again."""
        games = sorted(self.games(), key=lambda game: (game["current"], game["id"]))
        files = ((game["id"], *self.export_game(game["id"])) for game in games)
        return exporting.zipped((f"{number}-{name}", file) for number, name, file in files)

    def import_games(self, file: IO[bytes]) -> Json:
        with importing.opened(file) as games:
            return self._loop.act(lambda: self._session.import_games(games))
