"""The one loop. Every input waits its turn here, so nothing else ever writes."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from engine.errors import CommandError, RefusedError
from engine.records import Json
from hardware import board
from hardware.cameras.camera import Camera
from hardware.clock import REAL_TIME, Clock
from hardware.errors import HardwareError
from hardware.panel.panel import Panel, gpio_expected
from hardware.panel.pins import label
from rig.camera.watching.news import News
from rig.camera.watching.watcher import Watcher
from rig.config import Config
from rig.memory import give_back_gaps
from rig.play.button_trial import ButtonTrial
from rig.play.display import Display
from rig.play.session import Session
from rig.storage import backups
from rig.storage.database import Database, DataFolderError
from rig.storage.second_folder import SecondFolder
from rig.storage.store import Store

T = TypeVar("T")

ON_TRIAL = "works. The rig is being set up."
BACKUP_SECONDS = 300.0
SAME_MOMENT_SECONDS = 0.25
"""A real press this soon after a tap or a reading was meant for the step that they made."""

log = logging.getLogger(__name__)


class Loop:
    def __init__(
        self,
        folder: Path,
        config: Config,
        camera: Camera | None,
        on_pair: Callable[[], str],
        clock: Clock = REAL_TIME,
    ) -> None:
        self._database = Database(folder)
        self._on_pair = on_pair
        self._clock = clock
        self._queue = ThreadPoolExecutor(max_workers=1, thread_name_prefix="loop")
        self._stopping = threading.Event()
        self._ticker = threading.Thread(target=self._tick, name="ticker", daemon=True)
        self._stepped_at = 0.0
        self._backed_up = 0
        place = config.backup_folder
        self._second = SecondFolder(folder, folder / place.expanduser()) if place else None
        self.store = Store(self._database)
        self.session = Session(self.store, folder, camera, config.sound, clock)
        self._load()
        self.camera = camera
        self.button_trial = ButtonTrial()
        self.watcher = Watcher(camera, self._hear, self._clock) if camera else None
        self.panel = (
            Panel(config.pins, self._pressed, self._held, clock) if gpio_expected() else None
        )
        self.display = Display(self.session, self._database, self._second, self.panel)

    def start(self) -> None:
        self.call(self._show)
        if self.watcher:
            self.watcher.start()
        self._ticker.start()

    def stop(self) -> None:
        self._stopping.set()
        self._ticker.join()
        if self.watcher:
            self.watcher.stop()
        if self.panel:
            self._queue.submit(self.panel.close)
        self._queue.shutdown()
        self._back_up()
        self._database.connection.close()

    def use_camera(self, camera: Camera | None) -> None:
        """The old camera may take seconds to let go, so the caller waits for it, not the loop."""

        def change() -> None:
            self.camera = camera
            self.session.use_camera(camera)
            self.watcher = Watcher(camera, self._hear, self._clock) if camera else None
            if self.watcher:
                self.watcher.start()

        if self.watcher:
            self.watcher.stop()
        self.act(change)

    def call(self, work: Callable[[], T]) -> T:
        """Waits for the work's turn and its result."""
        return self._queue.submit(self._guarded, work).result()

    def act(self, work: Callable[[], object], revision: int | None = None) -> Json:
        """Does what a device asks, if the table is still at that revision. Gives the new view."""

        def checked() -> Json:
            self.session.require_revision(revision)
            self.display.notice = ""
            if revision is None:
                work()
            else:
                self._note_the_moment(work)
            return self._show()

        return self.call(checked)

    def press(self, button: str, revision: int | None) -> Json:
        try:
            return self.act(lambda: self.session.press(button), revision)
        except CommandError as refusal:
            message = refusal.message
            return self.call(lambda: self._say(message))

    def _post(self, work: Callable[[], object]) -> None:
        """Queues work without waiting. A refusal becomes the notice."""

        def run() -> None:
            try:
                self._guarded(work)
            except CommandError as refusal:
                self.display.notice = refusal.message
            except Exception:
                log.exception("An input failed")
            self._show()

        if not self._stopping.is_set():
            self._queue.submit(run)

    def _guarded(self, work: Callable[[], T]) -> T:
        """A refusal kept in a variable here would keep its traceback, and so any photo, alive."""
        try:
            return self._mending(work)
        except (sqlite3.OperationalError, OSError) as error:
            why = self._database.blame_the_disk(error)
        except sqlite3.DatabaseError:
            self._database.restore(skipping=0)
            self._load()
            why = self.session.damage or "Nothing was saved."
        except CommandError:
            self._show()
            raise
        self._show()
        raise RefusedError("not_saved", why)

    def _mending(self, work: Callable[[], T]) -> T:
        """Work that runs into a damaged step is done again, once that has been mended."""
        try:
            return work()
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            self._mend()
        damage = self.session.damage
        result = work()
        self.session.damage = damage
        self._show()
        return result

    def _mend(self) -> None:
        if not self._database.mend():
            raise sqlite3.DatabaseError("the damage cannot be mended in place")
        self._load()

    def _load(self) -> None:
        """Mends what it can, and otherwise goes back through the backups until a game opens."""
        skipping = 0
        while skipping < backups.KEPT + 2:
            try:
                self.session.load(damage=self._database.take_news())
                return
            except sqlite3.DatabaseError as error:
                log.warning("The saved games do not open: %s", error)
                if not self._database.mend():
                    self._database.restore(skipping)
                    skipping += 1
        raise DataFolderError(f"{self._database.path} is damaged, and cannot be put aside.")

    def _show(self) -> Json:
        if self.watcher:
            self.watcher.ask(self.session.tray.request)
        return self.display.refresh()

    def _say(self, notice: str) -> Json:
        self.display.notice = notice
        return self._show()

    def _note_the_moment(self, work: Callable[[], object]) -> None:
        before = self.session.shelf.revision
        work()
        if self.session.shelf.revision != before:
            self._stepped_at = self._clock.now()
            self.display.notice = ""

    def _hear(self, news: News) -> None:
        self._post(lambda: self._note_the_moment(lambda: self.session.hear(news)))

    def _pressed(self, button: str) -> None:
        pressed_at = self._clock.now()

        def press() -> None:
            if self.button_trial.is_on:
                self.button_trial.hear(button)
                raise RefusedError("trial", f"{label(button)} {ON_TRIAL}")
            too_soon = pressed_at < self._stepped_at + SAME_MOMENT_SECONDS
            if too_soon and button not in ("prev", "next"):
                raise RefusedError("too_soon", "That step was already made. Press again to go on.")
            self.display.notice = ""
            self.session.press(button)

        self._post(press)

    def _held(self, hold: str) -> None:
        self._post(self._pair if hold == "go" else self._power_off)

    def _pair(self) -> None:
        self._say(self._on_pair())

    def _power_off(self) -> None:
        self._say("Switching off. Pull the plug once the lamp has been dark for ten seconds.")
        try:
            board.power_off()
        except HardwareError as error:
            self._say(str(error))

    def _tick(self) -> None:
        backup_due = self._clock.now()
        while not self._stopping.wait(1.0):
            self._post(self._tend)
            give_back_gaps()
            if self._clock.now() >= backup_due and self._back_up():
                backup_due = self._clock.now() + BACKUP_SECONDS
            elif self._second and self._second.is_back:
                self._copy_the_backup()

    def _back_up(self) -> bool:
        revision = self.session.shelf.revision
        if revision == self._backed_up or self._database.disk_fault:
            return False
        try:
            self._database.backups.make()
        except sqlite3.DatabaseError:
            self._post(self._check)
            return False
        self._backed_up = revision
        self._copy_the_backup()
        return True

    def _copy_the_backup(self) -> None:
        if self._second and (made := self._database.backups.oldest_first()):
            self._second.catch_up(made[-1])

    def _check(self) -> None:
        if not self._database.is_whole():
            raise sqlite3.DatabaseError("the saved games are damaged")

    def _tend(self) -> None:
        board.tell_systemd("WATCHDOG=1")
        if self.panel:
            self.panel.tend()
        if self.display.notice.endswith(ON_TRIAL) and not self.button_trial.is_on:
            self.display.notice = ""
        if self._database.disk_fault:
            self._database.reopen()
            mended = not self._database.disk_fault
            if mended and self.store.setting("revision") != self.session.shelf.revision:
                self._load()
