"""A whole rig in this process: waitress on loopback, the simulated camera and mock pins."""

import json
import threading
import time
import urllib.error
import urllib.request
from contextlib import ExitStack
from unittest import mock

from gpiozero import Device
from waitress import wasyncore

from hardware.cameras.simulated import SimulatedCamera
from hardware.clock import Clock
from rig.camera.watching.stillness import STILL_SECONDS
from rig.config import Config
from rig.serving import running_rig
from rig.setup.entrance import EVERY_INTERFACE
from web.server.listening import listen

PATIENCE = 30


def wait_until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.01)
    return result


class Client:
    """The table's routes, as a script would use them."""

    def __init__(self, url):
        self.url = url
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def open(self, path, body=None, data=None, headers=()):
        data = data if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url.rstrip("/") + path, data, dict(headers))
        return self._opener.open(request, timeout=PATIENCE)

    def request(self, path, body=None):
        try:
            with self.open(path, body) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            with error:
                return error.code, json.load(error)

    def state(self):
        return self.request("/api/state")[1]

    def send(self, type, **fields):
        status, reply = self.request("/api/commands", {"type": type, **fields})
        assert status == 200, reply
        return reply

    def until(self, condition):
        """The first state that meets the condition."""

        def met():
            state = self.state()
            return state if condition(state) else None

        return wait_until(met, "the table")


def _effect_of_a_press(state):
    """GO at an awaited draw shows only in the tray's status."""
    looking = state["tray"]["status"] == "reading" and state["cursor"] is None
    return state["revision"], state["cursor"], state["notice"], looking


class SkippingClock(Clock):
    """Real time, which a test may skip ahead in."""

    skipped = 0.0

    def now(self):
        return super().now() + self.skipped


class LiveRig(Client):
    def __init__(self, folder, camera=None, config=None, host=EVERY_INTERFACE):
        """`host` is where the rig believes that it listens. It is on loopback all the same."""
        self.host = host
        self.folder = folder
        self.camera = camera or SimulatedCamera()
        self.config = config or Config()
        self.clock = SkippingClock()
        self.port = 0
        self.start()

    def start(self):
        self._running = ExitStack()
        rig = self._running.enter_context(
            running_rig(self.folder, self.config, self.camera, self.host, clock=self.clock)
        )
        self.app, self.table, self.pairing = rig.app, rig.table, rig.pairing
        self._server = listen(rig.app, "127.0.0.1", self.port)
        self.port = self._server.port
        super().__init__(f"http://127.0.0.1:{self.port}")
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def stop(self):
        if not self._thread.is_alive():
            return
        waitress = self._server.waitress

        def hang_up():
            wasyncore.dispatcher.close(waitress)
            for channel in list(waitress.active_channels.values()):
                channel.handle_close()

        # Requests that are still being served pull the trigger, so it closes last.
        waitress.trigger.pull_trigger(hang_up)
        waitress.task_dispatcher.shutdown(timeout=PATIENCE)
        waitress.trigger.pull_trigger(waitress.trigger.del_channel)
        self._thread.join()
        waitress.trigger.close()
        self._running.close()

    def restart(self):
        self.stop()
        self.start()

    def pin(self, button):
        return Device.pin_factory.pin(self.config.pins.buttons[button])

    def press(self, button):
        """Presses the real button at a person's pace, and waits for it to have an effect."""
        self.clock.skipped += 0.3
        before = self.table.state()
        self.pin(button).drive_low()
        self.pin(button).drive_high()
        return self.until(lambda now: _effect_of_a_press(now) != _effect_of_a_press(before))

    def let_it_look(self, times):
        """Waits until the rig has made what it will of that many new frames, a stillness apart."""
        begun = threading.Semaphore(0)
        capture = self.camera.capture

        def counted():
            self.clock.skipped += STILL_SECONDS
            begun.release()
            return capture()

        with mock.patch.object(self.camera, "capture", counted):
            for _ in range(times + 1):
                assert begun.acquire(timeout=PATIENCE), "The camera is not being watched"
        # The loop answers in turn, and so only after it has heard from the camera.
        self.table.games()

    def clear_tray(self):
        self.camera.clear()
        self.let_it_look(1)
        return self.until(lambda state: state["tray"]["status"] == "waiting")

    def put_on_tray(self, bricks=(), dice=()):
        """Waits for the result, or for the doubt."""
        revision = self.clear_tray()["revision"]
        self.camera.drop(bricks, dice)
        return self.until(lambda now: now["revision"] > revision or now["tray"]["doubts"])
