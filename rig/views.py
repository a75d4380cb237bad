"""The latest view, for any thread to read or wait for."""

import threading

from engine.records import Json


class Views:
    def __init__(self) -> None:
        self.latest: Json = {"serial": 0}
        self._changed = threading.Condition()

    def publish(self, view: Json) -> Json:
        """Wakes nobody if nothing has changed. A published view is never altered."""
        with self._changed:
            serial = self.latest["serial"]
            if view | {"serial": serial} != self.latest:
                self.latest = view | {"serial": serial + 1}
                self._changed.notify_all()
            return self.latest

    def after(self, serial: int, timeout: float) -> Json | None:
        with self._changed:
            changed = self._changed.wait_for(lambda: self.latest["serial"] != serial, timeout)
            return self.latest if changed else None
