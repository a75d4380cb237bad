"""Shows how things stand: as a view for the tablets, and on the lamp and buzzer."""

import threading

from engine.records import Json
from hardware.panel.panel import Panel
from hardware.panel.signals import Signal
from rig.camera.tray import Status
from rig.games.shelf import OpenGame
from rig.play import showing
from rig.play.session import Session
from rig.storage.database import Database
from rig.storage.second_folder import SecondFolder

STANDING: dict[Status, Signal] = {
    "off": Signal.ready,
    "idle": Signal.ready,
    "clear_first": Signal.waiting,
    "waiting": Signal.waiting,
    "reading": Signal.reading,
    "doubt": Signal.doubt,
}


class Display:
    """The loop refreshes it. Any thread may read or wait for the view, which is never altered."""

    def __init__(
        self, session: Session, database: Database, second: SecondFolder | None, panel: Panel | None
    ) -> None:
        self.view: Json = {"serial": 0}
        self.notice = ""
        self._session = session
        self._database = database
        self._second = second
        self._panel = panel
        self._game: OpenGame | None = None
        self._game_view: Json = {}
        self._changed = threading.Condition()

    def view_after(self, serial: int, timeout: float) -> Json | None:
        with self._changed:
            changed = self._changed.wait_for(lambda: self.view["serial"] != serial, timeout)
            return self.view if changed else None

    def refresh(self) -> Json:
        """Wakes nobody if nothing has changed."""
        shelf = self._session.shelf
        if self._game is not shelf.open or self._game_view.get("revision") != shelf.revision:
            self._game = shelf.open
            self._game_view = {"revision": shelf.revision} | showing.game_view(shelf.open)
        if self._panel:
            self._signal(self._panel)
        view = self._game_view | self._table_view() | {"serial": self.view["serial"]}
        if view != self.view:
            view["serial"] += 1
            with self._changed:
                self.view = view
                self._changed.notify_all()
        return self.view

    def _table_view(self) -> Json:
        session, tray, game = self._session, self._session.tray, self._session.shelf.open
        undo = game.last_step.name if game and game.saved.head > 1 else ""
        faults = [
            self._database.disk_fault,
            session.damage,
            self._second.fault if self._second else None,
            tray.fault,
            self._panel.fault if self._panel else None,
        ]
        return {
            "cursor": session.cursor.index,
            "buttons": session.cursor.labels(tray.can_be_read) | {"undo": undo},
            "notice": self.notice,
            "faults": [fault for fault in faults if fault],
            "recap": session.recap,
            "tray": tray.as_json(),
            "pictured_step": session.pictured_step,
            "settings": {
                "sound": session.sound,
                "colours_taught": tray.request.palette is not None,
            },
        }

    def _signal(self, panel: Panel) -> None:
        session = self._session
        panel.sound = session.sound
        broken = self._database.disk_fault or session.tray.fault
        panel.show(Signal.fault if broken else STANDING[session.tray.status])
        if session.outcome:
            panel.announce(Signal(session.outcome))
            session.outcome = None
