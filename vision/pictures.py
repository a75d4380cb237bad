"""From a file's bytes to a picture, and back."""

import io
import warnings

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from vision.reading import Picture

MAX_BYTES = 40_000_000
MAX_PIXELS = 64_000_000
ENOUGH_SIDE = 1200
FORMATS = ("JPEG", "PNG", "WEBP")
HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")
TOO_MANY_PIXELS = f"The picture has more than {MAX_PIXELS // 10**6} megapixels: send a smaller one."


class PictureError(Exception):
    """A picture cannot be used. The message says why."""


def decode(data: bytes) -> Picture:
    """The picture in a JPEG, PNG or WebP file, upright, with anything transparent made white."""
    if not data:
        raise PictureError("The file is empty.")
    if len(data) > MAX_BYTES:
        raise PictureError(f"The file is over {MAX_BYTES // 10**6} MB: send a smaller picture.")
    if data[4:12] in HEIC_BRANDS:
        raise PictureError(
            "This is a HEIC photo, which cannot be read. Save it as JPEG, or on an iPad or iPhone "
            "choose Settings, Camera, Formats, Most Compatible."
        )
    try:
        return _pixels(_open(data))
    except UnidentifiedImageError:
        raise PictureError("The file is not a JPEG, PNG or WebP picture.") from None
    except Image.DecompressionBombError:
        raise PictureError(TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise PictureError(f"The picture is damaged or cut short: {error}.") from error


def _open(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        image = Image.open(io.BytesIO(data), formats=FORMATS)
    if image.width * image.height > MAX_PIXELS:
        raise PictureError(TOO_MANY_PIXELS)
    # A large JPEG is decoded smaller: whole, 48 megapixels would fill a small Pi's memory.
    image.draft(None, (ENOUGH_SIDE, ENOUGH_SIDE))
    return image


def _pixels(image: Image.Image) -> Picture:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    colour = image if image.mode == "RGB" else image.convert("RGB")
    return np.asarray(cv2.cvtColor(np.asarray(colour), cv2.COLOR_RGB2BGR), np.uint8)


def shrink(picture: Picture, longest_side: int) -> Picture:
    """The picture, made no longer than this. A smaller one is returned as it is."""
    height, width = picture.shape[:2]
    scale = longest_side / max(height, width)
    if scale >= 1:
        return picture
    size = max(1, round(width * scale)), max(1, round(height * scale))
    # Halving and blending neighbours are many times quicker than averaging over any other area.
    while max(picture.shape[:2]) >= 2 * longest_side and min(picture.shape[:2]) >= 2:
        half = picture.shape[1] // 2, picture.shape[0] // 2
        picture = np.asarray(cv2.resize(picture, half), np.uint8)
    if max(picture.shape[:2]) >= 1.6 * longest_side:
        # In one step, blending would skip pixels.
        picture = np.asarray(cv2.resize(picture, (2 * size[0], 2 * size[1])), np.uint8)
    return np.asarray(cv2.resize(picture, size), np.uint8)


def to_jpeg(picture: Picture, longest_side: int) -> bytes:
    _, data = cv2.imencode(".jpg", shrink(picture, longest_side), [cv2.IMWRITE_JPEG_QUALITY, 88])
    return data.tobytes()
