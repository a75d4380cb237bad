"""From a file's bytes to a picture, within a small Pi's memory."""

import io
import math
import struct
import warnings
from contextlib import suppress
from typing import IO

import cv2
import numpy as np
from PIL import (
    AvifImagePlugin,
    Image,
    ImageCms,
    ImageOps,
    JpegImagePlugin,
    PngImagePlugin,
    UnidentifiedImageError,
)

from vision.pictures.limits import (
    ONE_AT_A_TIME,
    TOO_MANY_PIXELS,
    PictureError,
    check_length,
    make_room_for,
)
from vision.reading import Picture

KEPT_PIXELS = 6_500_000
"""A larger picture is made a whole number of times smaller."""
HEIF_STARTS = [b"ftyp" + brand for brand in b"heic heix hevc hevx mif1 msf1 avif avis".split()]
STRIP_PIXELS = 250_000
NO_PICTURE = "The file is not a JPEG, HEIC, PNG, WebP or AVIF picture."

AvifImagePlugin.DEFAULT_MAX_THREADS = 1
PngImagePlugin.MAX_TEXT_MEMORY = 4_000_000


def decode(source: bytes | IO[bytes]) -> Picture:
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    check_length(file)
    try:
        # Pillow warns of odd metadata, and of sizes that are refused here anyway.
        with ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
            image = _in_srgb(_load(file))
            _turn_upright(image)
            return np.asarray(cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR), np.uint8)
    except UnidentifiedImageError:
        raise PictureError(NO_PICTURE) from None
    except Image.DecompressionBombError:
        raise PictureError(TOO_MANY_PIXELS) from None
    except (PictureError, MemoryError):
        raise
    except Exception as error:  # The decoders raise all kinds of error for a damaged file.
        cause = str(error).strip().rstrip(".")
        raise PictureError(f"The picture is damaged or cut short: {cause}.") from error


def _turn_upright(image: Image.Image) -> None:
    # EXIF that cannot be parsed is ignored, as browsers do.
    with suppress(SyntaxError, struct.error):
        image.getexif()
    # Or Pillow would write the EXIF back, and fail on any tag that a camera got wrong.
    image.info = {}
    ImageOps.exif_transpose(image, in_place=True)


def _from_start(file: IO[bytes], count: int = -1) -> bytes:
    file.seek(0)
    return file.read(count)


def _load(file: IO[bytes]) -> Image.Image:
    """Small and opaque, with its profile and its rotation still to be applied."""
    if _from_start(file, 12)[4:] in HEIF_STARTS:
        return _load_heif(file)
    image = Image.open(file, formats=("JPEG", "PNG", "WEBP"))
    kind = _kind(image, file)
    make_room_for(kind, image.size, file)
    if kind == "WebP":
        # OpenCV takes under half of the memory that Pillow does.
        return _small(_from_array(_webp_pixels(file)), image)
    # A JPEG can be decoded at a half or a quarter of its size, but at nothing between.
    times = 2 ** math.ceil(math.log2(_reduction(image.size)))
    image.draft(None, (max(1, image.width // times), max(1, image.height // times)))
    return _small(image, image)


def _kind(image: Image.Image, file: IO[bytes]) -> str:
    is_animated = getattr(image, "is_animated", False)
    if image.format == "PNG":
        return "animated PNG" if is_animated or "bbox" in image.info else "PNG"
    if image.format == "WEBP":
        return "transparent or animated WebP" if is_animated or image.mode != "RGB" else "WebP"
    if _is_one_scan(file):
        return "JPEG"
    return "progressive CMYK JPEG" if image.mode == "CMYK" else "progressive JPEG"


def _is_one_scan(file: IO[bytes]) -> bool:
    """Only such a JPEG can be decoded small without being held whole."""
    file.seek(0)
    jpeg = JpegImagePlugin.JpegImageFile(file)
    # Pillow stops after the first scan's header, whose length tells if it has every channel.
    file.seek(-8 - 2 * jpeg.layers, io.SEEK_CUR)
    return file.read(2) == b"\xff\xda" and "progressive" not in jpeg.info


def _webp_pixels(file: IO[bytes]) -> Picture:
    data = np.frombuffer(_from_start(file), np.uint8)
    pixels = cv2.imdecode(data, cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
    if pixels is None:
        raise ValueError("its pixels cannot be decoded")
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB, dst=pixels), np.uint8)


def _load_heif(file: IO[bytes]) -> Image.Image:
    """HEIC and AVIF come in the same container."""
    from pillow_heif import open_heif  # Few tables ever need it, and it would slow every start.

    heif = open_heif(_from_start(file))
    kind = "AVIF" if "avif" in heif.mimetype else "HEIC"
    if heif.has_alpha or heif.info.get("chroma", 420) != 420:
        kind = f"transparent or full-chroma {kind}"
    elif heif.info["bit_depth"] > 8:
        kind = f"10-bit {kind}"
    make_room_for(kind, heif.size, file)
    if kind.endswith("AVIF"):
        del heif
        avif = Image.open(file, formats=("AVIF",))
        make_room_for(kind, avif.size, file)
        return _small(avif, avif)
    # It comes upright already, so its EXIF rotation is left behind.
    profile, image = heif.info.get("icc_profile"), _from_array(np.asarray(heif))
    del heif
    image.info["icc_profile"] = profile
    return _small(image, image)


def _reduction(size: tuple[int, int]) -> int:
    return math.ceil(math.sqrt(math.prod(size) / KEPT_PIXELS))


def _from_array(pixels: Picture) -> Image.Image:
    height, width = pixels.shape[:2]
    times = _reduction((width, height))
    size = math.ceil(width / times), math.ceil(height / times)
    return Image.fromarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


def _small(image: Image.Image, original: Image.Image) -> Image.Image:
    """A strip at a time, since there is no room for a second copy of a large picture."""
    times = _reduction(image.size)
    if times == 1:
        small = _opaque(image)
    else:
        width, height = image.size
        rows = times * (1 + STRIP_PIXELS // (times * width))
        mode = _opaque(image.crop((0, 0, 1, 1))).mode
        small = Image.new(mode, (math.ceil(width / times), math.ceil(height / times)))
        for top in range(0, height, rows):
            strip = image.crop((0, top, width, min(top + rows, height)))
            small.paste(_opaque(strip).reduce(times), (0, top // times))
    small.info = original.info
    return small


def _opaque(image: Image.Image) -> Image.Image:
    """In grey, RGB or CMYK, whichever its colour profile would be for."""
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey to white.
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        paper = Image.new("L" if image.mode in ("L", "LA") else "RGB", image.size, "white")
        see_through = image if image.mode == "RGBA" else image.convert("RGBA")
        paper.paste(see_through, mask=see_through)
        return paper
    return image.convert(image.mode if image.mode in ("L", "CMYK") else "RGB")


def _in_srgb(image: Image.Image) -> Image.Image:
    colour = None
    if profile := image.info.get("icc_profile"):
        # A profile that is damaged, or is for another mode, is ignored, as browsers do.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            colour = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
    colour = colour or (image if image.mode == "RGB" else image.convert("RGB"))
    colour.info = image.info
    return colour
