"""A phone's camera app or a network camera, which serves snapshots or an MJPEG stream."""

import re
import threading
from contextlib import suppress
from http.client import HTTPException, HTTPResponse
from urllib import request
from urllib.error import HTTPError
from urllib.parse import quote, unquote, urlsplit

from hardware.cameras.camera import Frame
from hardware.clock import REAL_TIME, Clock
from hardware.errors import CameraError, HardwareError, NoPictureYetError
from vision.pictures import PictureError, decode, shrink
from vision.pictures.files import NO_PICTURE

TIMEOUT = 2.0
MOST_BYTES = 20_000_000
LONGEST_SIDE = 2304
NEW_PICTURE_SECONDS = 1.2
"""How long a camera that repeats its picture is asked for a new one."""
ASKING_PAUSE = 0.1
FROZEN_SECONDS = 10.0
JPEG_START = b"\xff\xd8"

WAKE_IT = "Check that it is awake, on this network, and running its camera app."
COPY_THE_ADDRESS = "Use the address that its app gives for a snapshot or for MJPEG."


def without_secrets(text: str) -> str:
    """For text that may be an address, however badly typed. A query can hold a password too."""
    return re.sub(r"\?.*", "?…", re.sub(r".*@", "…@", text, flags=re.DOTALL), flags=re.DOTALL)


class NetworkCamera:
    """Its messages give only the host, since any other part of an address may be a secret."""

    def __init__(self, address: str, clock: Clock = REAL_TIME) -> None:
        self.host, self._url, self._passwords = _take_apart(address)
        self._clock = clock
        self._stream: _Stream | None = None
        self._last = b""
        self._changed_at = 0.0

    def open(self) -> None:
        """The first capture connects, and so learns which kind of camera this is."""

    def capture(self) -> Frame:
        last, data = self._last, self._new_picture()
        try:
            picture = shrink(decode(data), LONGEST_SIDE)
        except PictureError as error:
            raise self._fault(_trouble_with_a_picture(error)) from error
        # A working sensor is noisy, so it never repeats itself except in the dark.
        is_a_repeat = data == last and picture.min() != picture.max()
        if is_a_repeat and self._clock.now() - self._changed_at >= FROZEN_SECONDS:
            raise NoPictureYetError(f"The picture from {self.host} is frozen. {WAKE_IT}")
        return Frame(picture, is_a_repeat=is_a_repeat)

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.stop()

    def _new_picture(self) -> bytes:
        deadline = self._clock.now() + NEW_PICTURE_SECONDS
        while (data := self._fetch()) == self._last:
            if self._clock.now() >= deadline:
                return data
            self._clock.sleep(ASKING_PAUSE)
        self._last, self._changed_at = data, self._clock.now()
        return data

    def _fetch(self) -> bytes:
        try:
            return self._stream.next_picture() if self._stream else self._ask()
        except HTTPError as error:
            error.close()
            if error.code in (401, 403):
                remedy = "Put the right ones in its address: http://NAME:PASSWORD@HOST/…"
                raise self._fault(f"wants a name and a password. {remedy}") from None
            raise self._fault(f"answered with error {error.code}. {COPY_THE_ADDRESS}") from None
        except (OSError, HTTPException, ValueError):
            raise self._fault(f"is not sending pictures. {WAKE_IT}") from None

    def _ask(self) -> bytes:
        response = self._opener().open(self._url, timeout=TIMEOUT)
        if boundary := response.headers.get_boundary():
            self._stream = _Stream(response, boundary)
            return self._stream.next_picture()
        with response:
            return bytes(response.read(MOST_BYTES))

    def _opener(self) -> request.OpenerDirector:
        """It knows no proxy and follows no redirect, so it asks nobody but this camera."""
        opener = request.OpenerDirector()
        secure = self._url.startswith("https")
        opener.add_handler(request.HTTPSHandler() if secure else request.HTTPHandler())
        opener.add_handler(request.HTTPDigestAuthHandler(self._passwords))
        opener.add_handler(request.HTTPBasicAuthHandler(self._passwords))
        opener.add_handler(request.HTTPDefaultErrorHandler())
        opener.add_handler(request.HTTPErrorProcessor())
        return opener

    def _fault(self, words: str) -> CameraError:
        return CameraError(f"The camera at {self.host} {words}")


def _trouble_with_a_picture(error: PictureError) -> str:
    if str(error) == NO_PICTURE:
        return f"sent something other than a picture. {COPY_THE_ADDRESS}"
    return f"sent a picture that cannot be used. {error}"


def _take_apart(address: str) -> tuple[str, str, request.HTTPPasswordMgr]:
    """The host, the address without its password, and the password."""
    try:
        parts = urlsplit(address)
        sound = parts.hostname and parts.port != 0 and "@" not in "".join(parts[2:])
    except ValueError:
        sound = False
    if not sound:
        raise HardwareError(
            "The camera's address should look like http://192.168.1.9:8080/video, or "
            "http://NAME:PASSWORD@192.168.1.9/video. In a password, write @ / ? # as "
            "%40 %2F %3F %23."
        )
    host = parts.netloc.rpartition("@")[2]
    url = quote(parts._replace(netloc=host, fragment="").geturl(), safe="%/:=&?~+!$,;*()[]")
    passwords = request.HTTPPasswordMgrWithDefaultRealm()
    if parts.username:
        passwords.add_password(None, url, unquote(parts.username), unquote(parts.password or ""))
    return host, url, passwords


class _Stream:
    """Reads all the time and keeps only the newest picture: unread ones would queue and age."""

    def __init__(self, response: HTTPResponse, boundary: str) -> None:
        self._response = response
        # Cameras disagree on whether the dashes are part of the boundary.
        self._boundary = b"--" + boundary.lstrip("-").encode()
        self._arrived = threading.Condition()
        self._newest = b""
        self._stopping = False
        threading.Thread(target=self._read, name="mjpeg", daemon=True).start()

    def next_picture(self) -> bytes:
        with self._arrived:
            self._newest = b""
            if not self._arrived.wait_for(lambda: self._newest, TIMEOUT):
                raise TimeoutError
            return self._newest

    def stop(self) -> None:
        self._stopping = True

    def _read(self) -> None:
        unread = b""
        # However the stream ends, `next_picture` reports it.
        with self._response, suppress(OSError, HTTPException):
            while not self._stopping and len(unread) < MOST_BYTES:
                if not (more := self._response.read1(1_000_000)):
                    return
                *parts, unread = (unread + more).split(self._boundary)
                for part in parts:
                    self._keep(part)

    def _keep(self, part: bytes) -> None:
        if JPEG_START in part:
            with self._arrived:
                self._newest = part[part.index(JPEG_START) :]
                self._arrived.notify()
