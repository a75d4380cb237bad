"""A real HTTP server on loopback, speaking as phones' camera apps and network cameras do."""

import hashlib
import logging
import threading
import traceback
from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import parse_http_list, parse_keqv_list

import cv2
import numpy as np
import pytest

from hardware.cameras import network
from hardware.cameras.choice import choose_camera
from hardware.cameras.network import NetworkCamera
from hardware.cameras.supervisor import SupervisedCamera
from hardware.errors import CameraError, HardwareError
from rig.camera.watching.lookout import Lookout
from rig.camera.watching.news import Request, Sighted
from rig.config import ConfigError, load_config
from tests.live_rig import wait_until
from vision.painter import paint_tray

PASSWORD = "s3cret@home"
LOGIN = "mum:s3cret%40home@"
# The boundary as it is declared, and what comes before each picture.
DIALECTS = {
    "/video": ("frame", "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {}\r\n\r\n"),
    "/dashes": ("--frame", "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {}\r\n\r\n"),
    "/bare": ('"frame"', "--frame\nContent-type: image/jpeg\n\n"),
}


def md5(*parts):
    return hashlib.md5(":".join(parts).encode()).hexdigest()


class CameraApp(BaseHTTPRequestHandler):
    def do_GET(self):
        phone = self.server
        phone.asked.append(self.path)
        if not self.is_let_in():
            challenge = f'{phone.login} realm="cam", nonce="1"'
            self.reply(401, {"WWW-Authenticate": challenge})
        elif not phone.awake.is_set():
            phone.awake.wait()
        elif self.path in DIALECTS:
            with suppress(OSError):
                self.stream(*DIALECTS[self.path])
        elif self.path.startswith("/shot.jpg"):
            self.reply(200, {"Content-Type": "image/jpeg"}, phone.jpeg())
        elif self.path == "/moved":
            self.reply(302, {"Location": "/shot.jpg"})
        else:
            self.reply(200 if self.path == "/" else 404, {}, b"<h1>My camera</h1>")

    def is_let_in(self):
        kind, _, proof = self.headers.get("Authorization", "").partition(" ")
        if kind == self.server.login == "Digest":
            wanted = md5(md5("mum", "cam", PASSWORD), "1", md5("GET", self.path))
            return parse_keqv_list(parse_http_list(proof))["response"] == wanted
        return not self.server.login or proof == b64encode(f"mum:{PASSWORD}".encode()).decode()

    def reply(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def stream(self, boundary, heading):
        self.reply(200, {"Content-Type": f"multipart/x-mixed-replace;boundary={boundary}"})
        while self.server.awake.is_set() and not self.server.gone.wait(0.005):
            jpeg = self.server.jpeg()
            self.wfile.write(heading.format(len(jpeg)).encode() + jpeg + b"\r\n")

    def log_message(self, *words):
        pass


class Phone(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), CameraApp)
        self.awake, self.gone = threading.Event(), threading.Event()
        self.awake.set()
        self.login, self.frozen, self.asked, self.frames = None, False, [], 0
        self.show(50)

    def show(self, level):
        self.picture = np.full((240, 320, 3), level, np.uint8)

    def jpeg(self):
        self.frames += not self.frozen
        picture = self.picture.copy()
        picture[:8, :8] = 100 + self.frames % 7  # Noise, too faint to pass for movement.
        return cv2.imencode(".jpg", picture)[1].tobytes()

    def address(self, path, login=""):
        return f"http://{login}127.0.0.1:{self.server_port}{path}"


@pytest.fixture
def phone():
    with Phone() as phone:
        threading.Thread(target=phone.serve_forever, args=(0.01,), daemon=True).start()
        yield phone
        phone.gone.set()
        phone.awake.set()
        phone.shutdown()


@pytest.fixture
def watch(phone, clock):
    cameras = []

    def watch(path, login=""):
        camera = NetworkCamera(phone.address(path, login), clock)
        cameras.append(SupervisedCamera(camera, patience=30, clock=clock))
        return cameras[-1]

    yield watch
    for camera in cameras:
        camera.close()


def level(camera):
    return round(float(np.median(camera.capture().picture)), -1)


@pytest.mark.parametrize("path", ["/shot.jpg", "/shot.jpg?size=very big", *DIALECTS])
def test_snapshots_and_streams_show_what_is_there_now(phone, watch, path):
    camera = watch(path)
    assert level(camera) == 50
    phone.show(200)
    assert wait_until(lambda: level(camera) == 200)


def test_a_stream_is_one_connection_whose_pictures_do_not_queue(phone, watch):
    camera = watch("/video")
    camera.capture()
    wait_until(lambda: phone.frames > 40)
    phone.show(200)
    wait_until(lambda shown=phone.frames: phone.frames > shown + 10)
    assert 200 in [level(camera) for _ in range(10)]
    assert phone.asked == ["/video"]


@pytest.mark.parametrize("login", ["Basic", "Digest"])
@pytest.mark.parametrize("path", ["/shot.jpg", "/video"])
def test_the_password_in_the_address_is_used(phone, watch, login, path):
    phone.login = login
    assert level(watch(path, LOGIN)) == 50


@pytest.mark.parametrize("path", ["/shot.jpg", "/video"])
def test_a_phone_that_falls_asleep_is_a_fault_until_it_wakes(
    phone, watch, clock, monkeypatch, path
):
    camera = watch(path)
    camera.capture()
    phone.awake.clear()
    with monkeypatch.context() as patch, pytest.raises(CameraError, match="is not sending"):
        patch.setattr(network, "TIMEOUT", 0.05)
        for _ in range(100):
            camera.capture()
    phone.awake.set()
    clock.sleep(1)
    assert level(camera) == 50


def test_a_picture_that_repeats_is_waited_out_and_in_the_end_is_frozen(phone, watch, clock):
    phone.frozen = True
    camera = watch("/shot.jpg")
    camera.capture()
    camera.capture()
    assert clock.seconds >= 1.2
    clock.sleep(10)
    with pytest.raises(CameraError, match="frozen"):
        camera.capture()
    phone.frozen = False
    assert level(camera) == 50


def test_dice_are_not_read_from_a_frozen_picture_but_once_it_thaws(phone, watch, clock):
    phone.picture, phone.frozen = paint_tray([], [2, 5], seed=1), True
    camera, lookout = watch("/shot.jpg"), Lookout(clock)

    def readings():
        clock.sleep(0.2)
        all_news = lookout.look(camera.capture(), Request(look_for="dice", awaited=True))
        return [news.sighting.reading.pips for news in all_news if isinstance(news, Sighted)]

    assert not any(readings() for _ in range(5))
    phone.frozen = False
    assert [[2, 5]] in [readings() for _ in range(4)]


@pytest.mark.parametrize(
    ("path", "login", "words"),
    [
        ("/", None, "something other than a picture"),
        ("/nothing?pwd=s3cret", None, "error 404"),
        ("/moved", None, "error 302"),
        ("/shot.jpg", "Basic", "wants a name and a password"),
        ("/shot.jpg", "Digest", "wants a name and a password"),
    ],
)
def test_each_fault_is_named_without_the_password(phone, watch, caplog, path, login, words):
    caplog.set_level(logging.DEBUG)
    phone.login = login
    with pytest.raises(CameraError, match=words) as fault:
        watch(path, "mum:wrong-s3cret@").capture()
    assert words in caplog.text
    assert "s3cret" not in caplog.text + str(fault.value)
    assert set(phone.asked) == {path}


@pytest.mark.parametrize(
    "address",
    [
        "htp://mum:s3cret@camera.invalid/",
        "mum:s3cret@camera.invalid",
        "rtsp://camera.invalid/?pwd=s3cret",
        "http://mum:s3cret#1@camera.invalid/",
        "http://mum:12/s3cret@camera.invalid/",
        "http://mum:s3cret",
        "http://[mum:s3cret@camera.invalid",
    ],
)
def test_a_mistyped_address_is_refused_without_the_password(tmp_path, address):
    with pytest.raises(HardwareError) as refusal:
        choose_camera(address)
    assert "s3cret" not in "".join(traceback.format_exception(refusal.value))
    for line in (f'camera = "{address}"', f"camera = {address}"):
        (tmp_path / "bricktable.toml").write_text(line)
        with pytest.raises(ConfigError, match="camera") as refusal:
            load_config(tmp_path)
        assert "s3cret" not in str(refusal.value)


def test_a_draw_is_read_through_a_phone(phone, start_rig):
    phone.login, phone.picture = "Basic", paint_tray([], [], 0)
    rig = start_rig(camera=choose_camera(phone.address("/shot.jpg", LOGIN)))
    rig.send("new_game", game="lego_world", players=["Ada"])
    revision = rig.send("choose_move", move="gather_food")["revision"]
    rig.until(lambda state: state["tray"]["status"] == "waiting")
    phone.picture = paint_tray(["green", "green"], [], 0)
    state = rig.until(lambda state: state["revision"] > revision)
    assert state["tray"]["camera"] == "http"
    assert "s3cret" not in str(state) + str(rig.table.checks())
