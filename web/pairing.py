"""Which devices may see the table. The page shows a camera in somebody's home."""

import hashlib
import logging
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError

from engine.errors import RefusedError
from web.limits import MOST_WAITING_DEVICES, MOST_WRONG_CODES, WRONG_CODE_SECONDS

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
WAITING_SECONDS = 6.0

log = logging.getLogger(__name__)


class Device(BaseModel):
    id: str
    """A digest of its token, so that the saved file lets nobody in."""
    name: str


class _Saved(BaseModel):
    code: str
    devices: list[Device] = []


@dataclass
class _Waiting:
    token: str
    name: str
    seen_at: float


def pairing_address(table_address: str, code: str) -> str:
    """The code is in the fragment, which is never sent or logged."""
    return f"{table_address}pair#{code}"


def device_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _new_code() -> str:
    letters = "".join(secrets.choice(CODE_LETTERS) for _ in range(8))
    return f"{letters[:4]}-{letters[4:]}"


def _bare(code: str) -> bytes:
    return "".join(letter for letter in code.upper() if letter.isalnum()).encode()


class Pairing:
    def __init__(self, saved: bytes, save: Callable[[bytes], None]) -> None:
        self._write = save
        self._lock = threading.Lock()
        self._waiting: dict[str, _Waiting] = {}
        self._wrong_at: list[float] = []
        try:
            self._saved = _Saved.model_validate_json(saved)
        except ValidationError:
            self._saved = _Saved(code=_new_code())
            self._save()

    @property
    def code(self) -> str:
        return self._saved.code

    @property
    def devices(self) -> list[Device]:
        return list(self._saved.devices)

    def knows(self, token: str) -> bool:
        wanted = device_id(token)
        return any(device.id == wanted for device in self._saved.devices)

    def redeem(self, code: str, name: str) -> str:
        """A new device's token, for the right code."""
        with self._lock:
            now = time.monotonic()
            self._wrong_at = [at for at in self._wrong_at if now - at < WRONG_CODE_SECONDS]
            if len(self._wrong_at) >= MOST_WRONG_CODES:
                raise RefusedError("too_many_attempts", "Too many wrong codes. Wait a minute.")
            if not secrets.compare_digest(_bare(code), _bare(self.code)):
                self._wrong_at.append(now)
                raise RefusedError("wrong_code", "That is not the table's code.")
            token = secrets.token_urlsafe(32)
            self._admit(token, name)
            return token

    def wait(self, address: str, token: str, name: str) -> str:
        """The token that this device should hold, which a held GO button makes good."""
        with self._lock:
            self._forget_the_silent()
            waiting = self._waiting.get(address)
            if waiting is None and len(self._waiting) >= MOST_WAITING_DEVICES:
                raise RefusedError("too_many_attempts", "Too many devices are waiting.")
            if waiting is None or waiting.token != token:
                token = secrets.token_urlsafe(32)
            self._waiting[address] = _Waiting(token, name, time.monotonic())
            return token

    def admit_waiting_device(self) -> str:
        """What holding the real GO button does. Says what came of it."""
        with self._lock:
            self._forget_the_silent()
            if not self._waiting:
                return "No device is waiting to be paired. Open the table's address on it first."
            if len(self._waiting) > 1:
                return (
                    f"{len(self._waiting)} devices are waiting, so none was let in. Use the code."
                )
            _, device = self._waiting.popitem()
            self._admit(device.token, device.name)
            return f"{device.name} is now paired."

    def revoke(self, revoked: str) -> None:
        """The code changes too, because the device may have seen it."""
        with self._lock:
            kept = [device for device in self._saved.devices if device.id != revoked]
            if len(kept) == len(self._saved.devices):
                raise RefusedError("unknown_device", "No such device is paired.")
            self._saved = _Saved(code=_new_code(), devices=kept)
            if not self._save():
                why = "The device is shut out only until a restart, as nothing can be saved."
                raise RefusedError("not_saved", why)

    def _forget_the_silent(self) -> None:
        since = time.monotonic() - WAITING_SECONDS
        self._waiting = {at: each for at, each in self._waiting.items() if each.seen_at > since}

    def _admit(self, token: str, name: str) -> None:
        self._saved.devices.append(Device(id=device_id(token), name=name))
        self._save()

    def _save(self) -> bool:
        """On a full disk a device is still let in, so that it can be told of the fault."""
        try:
            self._write(self._saved.model_dump_json().encode())
        except OSError as error:
            log.warning("The pairing was not saved: %s", error)
            return False
        return True
