"""The server's peak memory under the largest pictures that it accepts, on Linux.

Each is sent by several devices at once, as a story photo and as the answer to a draw, and is then
shown to a `file:` camera. The exit status is 1 if any takes the server over its limit.
"""

import io
import math
import sys
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageCms
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.served import Served
from vision.mat import MARKER_DICTIONARY
from vision.pictures.limits import BYTES_A_PIXEL, FILE_COPIES, MAX_MEMORY

LIMIT_MEGABYTES = 300
DEVICES = 4
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
TURNED = Image.Exif()
TURNED[ExifTags.Base.Orientation] = 6
QUICK = {
    "JPEG": {},
    "PNG": {"compress_level": 1},
    "WEBP": {"method": 0},
    "AVIF": {"speed": 10},
    "HEIF": {"enc_params": {"preset": "ultrafast"}, "quality": 50},
}
VIDEO_RANGE = {"matrix_coefficients": 1, "full_range_flag": 0}
"""Such a HEIC takes half as much memory again, and its header need not say so."""

Size = tuple[int, int]


def pixels(size: Size, channels: int = 3, noise: int = 0) -> np.ndarray:
    chance = np.random.default_rng(0)
    smooth = cv2.resize(chance.integers(0, 200, (6, 8, channels), np.uint8), size)
    return smooth + chance.integers(0, noise + 1, smooth.shape, np.uint8) if noise else smooth


def saved(kind: str, size: Size, mode: str = "RGB", noise: int = 0, **options) -> bytes:
    """Rotated and with a colour profile, since each costs a copy."""
    image = Image.fromarray(pixels(size, 4 if mode == "RGBA" else 3, noise)).convert(mode)
    if options.get("save_all"):
        options["append_images"] = [image.rotate(180)]
    file = io.BytesIO()
    image.save(file, kind, exif=TURNED.tobytes(), icc_profile=PROFILE, **QUICK[kind], **options)
    return file.getvalue()


def deep_heic(size: Size, mode: str, **options) -> bytes:
    levels = pixels(size, len(mode)).astype(np.uint16) << 8
    file = io.BytesIO()
    heif = pillow_heif.from_bytes(f"{mode};16", size, levels.tobytes())
    heif.save(file, exif=TURNED.tobytes(), **QUICK["HEIF"], **options)
    return file.getvalue()


def deep_avif(size: Size, channels: int, quality: int) -> bytes:
    options = [cv2.IMWRITE_AVIF_DEPTH, 10, cv2.IMWRITE_AVIF_SPEED, 10]
    options += [cv2.IMWRITE_AVIF_QUALITY, quality]
    return cv2.imencode(".avif", pixels(size, channels).astype(np.uint16) << 2, options)[
        1
    ].tobytes()


def fine_checks() -> bytes:
    """Round one of the mat's markers, so that every search for the others is made."""
    checks = np.indices((1280, 1280)).sum(axis=0).astype(np.uint8) % 2 * 255
    marker = cv2.aruco.generateImageMarker(MARKER_DICTIONARY, 0, 140)
    checks[:200, :200] = np.pad(marker, 30, constant_values=255)
    return cv2.imencode(".png", checks)[1].tobytes()


def largest(kind: str, make: Callable[[Size], bytes]) -> bytes:
    """The limit depends on the file's length, which a small trial foretells."""
    trial = 1200, 900
    cost = BYTES_A_PIXEL[kind] + FILE_COPIES * 1.05 * len(make(trial)) / math.prod(trial)
    height = int(math.sqrt(MAX_MEMORY / cost * 3 / 4)) // 6 * 6
    return make((height * 4 // 3, height))


PHONES = {
    "JPEG, 12 MP": partial(saved, "JPEG", (4032, 3024), noise=20),
    "JPEG, 26 MP": partial(saved, "JPEG", (5880, 4410)),
    "JPEG, 48 MP": partial(saved, "JPEG", (8064, 6048), noise=40, quality=95),
    "JPEG, 58 MP, CMYK": partial(saved, "JPEG", (8800, 6600), mode="CMYK"),
    "JPEG, 63 MP panorama": partial(saved, "JPEG", (60_000, 1060)),
    "HEIC, 12 MP": partial(saved, "HEIF", (4032, 3024), noise=30, tile_size=512),
    "PNG of fine checks": fine_checks,
}
AT_THE_LIMIT = [
    ("progressive JPEG", "", partial(saved, "JPEG", progressive=True, subsampling=0)),
    ("progressive CMYK JPEG", "", partial(saved, "JPEG", mode="CMYK", progressive=True)),
    ("PNG", "transparent", partial(saved, "PNG", mode="RGBA")),
    ("PNG", "palette", partial(saved, "PNG", mode="P", transparency=0)),
    ("PNG", "noisy", partial(saved, "PNG", noise=20)),
    ("animated PNG", "", partial(saved, "PNG", mode="RGBA", save_all=True, disposal=1)),
    ("WebP", "lossless", partial(saved, "WEBP", lossless=True, quality=0)),
    ("WebP", "noisy", partial(saved, "WEBP", noise=30, lossless=True, quality=0)),
    ("transparent or animated WebP", "", partial(saved, "WEBP", mode="RGBA")),
    ("HEIC", "video range", partial(saved, "HEIF", **VIDEO_RANGE)),
    ("HEIC", "noisy", partial(saved, "HEIF", noise=50, **VIDEO_RANGE)),
    ("10-bit HEIC", "", partial(deep_heic, mode="RGB")),
    ("transparent or full-chroma HEIC", "", partial(deep_heic, mode="RGBA", chroma=444)),
    ("AVIF", "", partial(saved, "AVIF")),
    ("10-bit AVIF", "", partial(deep_avif, channels=3, quality=60)),
    ("transparent or full-chroma AVIF", "", partial(deep_avif, channels=4, quality=100)),
]
CASES = PHONES | {
    f"Largest {kind} {detail}": partial(largest, kind, make) for kind, detail, make in AT_THE_LIMIT
}


def upload(served: Served, path: str, data: bytes) -> int:
    boundary, body = encode_multipart({"photo": FileStorage(io.BytesIO(data), "photo")})
    headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    request = urllib.request.Request(served.url.rstrip("/") + path, body, headers)
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return reply.status
    except urllib.error.HTTPError as error:
        return error.code


def megabytes(served: Served, name: str) -> float:
    status = Path(f"/proc/{served.process.pid}/status").read_text()
    return int(status.split(f"{name}:")[1].split()[0]) * 1024 / 1e6


def show_to_camera(served: Served, file: Path, data: bytes) -> None:
    draft = file.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(file)
    time.sleep(0.5)
    served.until(lambda state: state["tray"]["doubts"] and not state["faults"])
    served.open("/api/pictures/marked.jpg").close()


def measure(data: bytes, folder: Path) -> tuple[float, float]:
    """After one small picture, and at the peak, by when the table has also read two large ones."""
    file = folder / "tray"
    with Served(folder, "--camera", f"file:{file}", "--demo", "lego_world") as served:
        served.send("choose_move", move="gather_food")
        show_to_camera(served, file, saved("JPEG", (1280, 960)))
        idle = megabytes(served, "VmRSS")
        show_to_camera(served, file, saved("JPEG", (4032, 3024), noise=20))
        upload(served, "/api/photo", saved("JPEG", (4032, 3024)))
        paths = ["/api/story-photos", "/api/photo"] * (DEVICES // 2)
        with ThreadPoolExecutor(DEVICES) as devices:
            replies = [devices.submit(upload, served, path, data) for path in paths]
            show_to_camera(served, file, data)
        assert all(reply.result() in (200, 422) for reply in replies)
        assert upload(served, "/api/story-photos", data) == 200, "The picture was refused"
        return idle, megabytes(served, "VmHWM")


def main() -> None:
    pillow_heif.register_heif_opener()
    peaks = []
    for name, make in CASES.items():
        if sys.argv[1:] and not any(word in name for word in sys.argv[1:]):
            continue
        data = make()
        with tempfile.TemporaryDirectory() as folder:
            idle, peak = measure(data, Path(folder))
        peaks.append(peak)
        figures = f"{len(data) / 1e6:5.1f} MB file, {idle:.0f} MB before, {peak:.0f} MB at the peak"
        print(f"{name:<42}{figures}", flush=True)
    sys.exit(max(peaks) > LIMIT_MEGABYTES)


if __name__ == "__main__":
    main()
