"""Server-sent events: the view, or just word of it, each time that it changes."""

import json
import threading
import time
from collections.abc import Callable, Iterator

from flask import Blueprint, Response, request

from engine.errors import RefusedError
from engine.records import Json
from web import limits
from web.guards import device_token
from web.pairing import Pairing
from web.table import Table

PING_SECONDS = 5.0
CHECK_SECONDS = 1.0


class _Messages:
    """Every stream sends the same view, so it is written out once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._serial = -1
        self._text = ""

    def of(self, state: Json) -> str:
        with self._lock:
            if state["serial"] != self._serial:
                text = json.dumps(state, separators=(",", ":"), check_circular=False)
                self._serial, self._text = state["serial"], f"data: {text}\n\n"
            return self._text


def _in_brief(state: Json) -> str:
    """The page fetches its own HTML, and a long game's view would outweigh all the rest of it."""
    numbers = {"serial": state["serial"], "revision": state["revision"]}
    return f"data: {json.dumps(numbers)}\n\n"


def _events(
    table: Table, message: Callable[[Json], str], wanted: Callable[[], bool]
) -> Iterator[str]:
    state = table.state()
    yield message(state)
    started = pinged = time.monotonic()
    while time.monotonic() - started < limits.STREAM_SECONDS:
        newer = table.next_state(state["serial"], CHECK_SECONDS)
        if not wanted():
            return
        if newer:
            state = newer
            yield message(state)
        elif time.monotonic() - pinged >= PING_SECONDS:
            pinged = time.monotonic()
            yield "event: ping\ndata: {}\n\n"


def stream_routes(table: Table, pairing: Pairing) -> Blueprint:
    routes = Blueprint("streams", __name__)
    messages = _Messages()
    free_streams = threading.Semaphore(limits.MOST_STREAMS)

    @routes.get("/api/events")
    def events() -> Response:
        if not free_streams.acquire(blocking=False):
            why = f"The table keeps {limits.MOST_STREAMS} pages live at most. Close one."
            raise RefusedError("too_many_streams", why)
        gone = request.environ.get("waitress.client_disconnected", lambda: False)
        token = device_token()
        was_paired = pairing.knows(token)

        def wanted() -> bool:
            revoked = was_paired and not pairing.knows(token)
            return not gone() and not revoked

        message = _in_brief if "brief" in request.args else messages.of
        response = Response(_events(table, message, wanted), mimetype="text/event-stream")
        response.call_on_close(free_streams.release)
        return response

    return routes
