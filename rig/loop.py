"""The one loop. Every input waits its turn here, and every view goes out from here."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from engine.errors import CommandError, RefusedError
from engine.records import Json
from hardware import board
from hardware.camera import Camera
from hardware.cameras import camera_kind
from hardware.errors import HardwareError
from hardware.panel import Panel, gpio_expected
from hardware.signals import Signal
from hardware.simulated_camera import SimulatedCamera
from rig import showing
from rig.config import Config
from rig.database import Database
from rig.session import Session
from rig.store import Store
from rig.tray import Status, Tray
from rig.views import Views
from rig.watcher import News, Watcher

T = TypeVar("T")

BACKUP_SECONDS = 300.0
SAME_MOMENT_SECONDS = 0.25
"""A real press this soon after a tap or a reading was meant for the step that they made."""
STANDING: dict[Status, Signal] = {
    "off": Signal.ready,
    "idle": Signal.ready,
    "clear_first": Signal.waiting,
    "waiting": Signal.waiting,
    "reading": Signal.reading,
    "doubt": Signal.doubt,
}

log = logging.getLogger(__name__)


class Loop:
    def __init__(
        self, folder: Path, config: Config, camera: Camera | None, on_pair: Callable[[], str]
    ) -> None:
        self.database = Database(folder)
        self.store = Store(self.database)
        simulator = camera if isinstance(camera, SimulatedCamera) else None
        self.session = Session(self.store, Tray(camera_kind(camera)), folder, simulator)
        self.views = Views()
        self.watcher = Watcher(camera, self._hear) if camera else None
        self.panel = Panel(config.pins, self._pressed, self._held) if gpio_expected() else None
        self._config = config
        self._on_pair = on_pair
        self._queue = ThreadPoolExecutor(max_workers=1, thread_name_prefix="loop")
        self._stopping = threading.Event()
        self._ticker = threading.Thread(target=self._tick, name="ticker", daemon=True)
        self._notice = ""
        self._game_view: Json = {}
        self._stepped_at = 0.0

    def start(self) -> None:
        self._queue.submit(self._load).result()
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
        self.database.connection.close()

    def call(self, work: Callable[[], T]) -> T:
        """Waits for the work's turn and its result."""
        return self._queue.submit(self._guarded, work).result()

    def act(self, work: Callable[[], None], revision: int | None = None) -> Json:
        """Does what a device asks, if the table is still at that revision. Gives the new view."""

        def checked() -> Json:
            self.session.require_revision(revision)
            self._notice = ""
            if revision is None:
                work()
            else:
                self._timing_steps(work)
            return self._publish()

        return self.call(checked)

    def press(self, button: str, revision: int | None) -> Json:
        try:
            return self.act(lambda: self.session.press(button), revision)
        except CommandError as refusal:
            message = refusal.message
            return self.call(lambda: self._say(message))

    def _guarded(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except (sqlite3.OperationalError, OSError) as error:
            why = self.database.blame_the_disk(error)
            self._publish()
            raise RefusedError("not_saved", why) from error
        except sqlite3.DatabaseError as error:
            self._load(damaged=True)
            raise RefusedError("not_saved", self.database.restored or str(error)) from error
        except CommandError:
            self._publish()
            raise

    def _post(self, work: Callable[[], object]) -> None:
        """Queues work without waiting. A refusal becomes the notice."""

        def run() -> None:
            try:
                self._guarded(work)
            except CommandError as refusal:
                self._notice = refusal.message
            except Exception:
                log.exception("An input failed")
            self._publish()

        if not self._stopping.is_set():
            self._queue.submit(run)

    def _load(self, damaged: bool = False) -> None:
        if damaged:
            self.database.reopen(damaged=True)
        try:
            self.session.load()
        except sqlite3.DatabaseError:
            if damaged:
                raise
            self._load(damaged=True)
        self._game_view = {}
        self._publish()

    def _timing_steps(self, work: Callable[[], None]) -> None:
        before = self.session.shelf.revision
        work()
        if self.session.shelf.revision != before:
            self._stepped_at = time.monotonic()
            self._notice = ""

    def _hear(self, news: News) -> None:
        self._post(lambda: self._timing_steps(lambda: self.session.hear(news)))

    def _pressed(self, button: str) -> None:
        pressed_at = time.monotonic()

        def press() -> None:
            if (
                button not in ("prev", "next")
                and pressed_at < self._stepped_at + SAME_MOMENT_SECONDS
            ):
                raise RefusedError("too_soon", "That step was already made. Press again to go on.")
            self._notice = ""
            self.session.press(button)

        self._post(press)

    def _held(self, hold: str) -> None:
        self._post(lambda: self._say(self._on_pair()) if hold == "go" else self._power_off())

    def _say(self, notice: str) -> Json:
        self._notice = notice
        return self._publish()

    def _power_off(self) -> None:
        self._say("Switching off. Pull the plug once the lamp has been dark for ten seconds.")
        try:
            board.power_off()
        except HardwareError as error:
            self._say(str(error))

    def _tick(self) -> None:
        backed_up, due = None, time.monotonic()
        while not self._stopping.wait(1.0):
            self._post(self._tend)
            if self._revision != backed_up and time.monotonic() >= due:
                backed_up, due = self._revision, time.monotonic() + BACKUP_SECONDS
                self._back_up()
        if self._revision != backed_up:
            self._back_up()

    @property
    def _revision(self) -> int:
        return self.session.shelf.revision

    def _back_up(self) -> None:
        if self._revision and not self.database.disk_fault:
            self.database.backups.make()

    def _tend(self) -> None:
        board.tell_systemd("WATCHDOG=1")
        if self.panel:
            self.panel.tend()
        if self.database.disk_fault:
            self.database.reopen()
            if self.store.setting("revision") != self._revision and not self.database.disk_fault:
                self._load()

    def _publish(self) -> Json:
        session, tray = self.session, self.session.tray
        if self._game_view.get("revision") != self._revision:
            if self._game_view:
                self.database.restored = None
            self._game_view = {"revision": self._revision} | showing.game_view(session.shelf.open)
        if self.watcher:
            self.watcher.ask(tray.request)
        game = session.shelf.open
        undo = game.last_step.name if game and game.saved.head > 1 else ""
        sound = self._config.sound if session.sound is None else session.sound
        faults = [tray.fault, self.database.disk_fault, self.database.restored]
        if self.panel:
            self._signal(self.panel, sound)
            faults.append(self.panel.fault)
        return self.views.publish(
            self._game_view
            | {
                "cursor": session.cursor.index,
                "buttons": session.cursor.labels(tray.can_be_read) | {"undo": undo},
                "notice": self._notice,
                "faults": [fault for fault in faults if fault],
                "recap": session.recap,
                "tray": tray.as_json(),
                "settings": {"sound": sound, "colours_taught": tray.request.palette is not None},
            }
        )

    def _signal(self, panel: Panel, sound: bool) -> None:
        session = self.session
        panel.sound = sound
        broken = self.database.disk_fault or session.tray.fault
        panel.show(Signal.fault if broken else STANDING[session.tray.status])
        if session.outcome:
            panel.announce(Signal(session.outcome))
            session.outcome = None
