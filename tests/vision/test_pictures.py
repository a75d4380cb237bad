import io

import numpy as np
import pytest
from PIL import Image

from vision.pictures import MAX_BYTES, PictureError, decode, to_jpeg

EXIF_ORIENTATION = 0x0112


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "CMYK"), ("PNG", "RGB"), ("PNG", "P"), ("WEBP", "RGB")],
)
def test_red_comes_out_in_opencv_order(kind, mode):
    picture = decode(saved(Image.new("RGB", (40, 30), "red").convert(mode), kind))
    assert picture.shape == (30, 40, 3)
    assert picture[15, 20].tolist() == pytest.approx((0, 0, 255), abs=4)


@pytest.mark.parametrize(("mode", "grey"), [("L", 100), ("I;16", 100 * 256)])
def test_grey_keeps_its_brightness(mode, grey):
    assert (decode(saved(Image.new(mode, (8, 8), grey), "PNG")) == 100).all()


def test_transparent_parts_become_white():
    assert (decode(saved(Image.new("RGBA", (8, 8), (200, 0, 0, 0)), "PNG")) == 255).all()


def test_a_tablets_rotation_is_applied():
    image = Image.new("RGB", (40, 20))
    image.paste("white", (0, 0, 20, 20))
    exif = Image.Exif()
    exif[EXIF_ORIENTATION] = 6
    picture = decode(saved(image, "JPEG", exif=exif))
    assert picture.shape == (40, 20, 3)
    assert picture[5].min() > 240
    assert picture[35].max() < 15


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"two greens, honestly", "not a JPEG, PNG or WebP", id="text"),
        pytest.param(b"\0\0\0\x18ftypheic" + bytes(40), "HEIC.*JPEG", id="heic"),
        pytest.param(saved(Image.effect_noise((99, 99), 50), "JPEG")[:900], "cut short", id="cut"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(PictureError, match=cause):
        decode(data)


def test_too_many_bytes_are_refused():
    with pytest.raises(PictureError, match="over 40 MB"):
        decode(bytes(MAX_BYTES + 1))


@pytest.mark.parametrize("side", [8100, 10_000, 14_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    with pytest.raises(PictureError, match="64 megapixels"):
        decode(saved(Image.new("1", (side, side)), "PNG", compress_level=1)[:200])


@pytest.mark.parametrize(("longest_side", "shape"), [(100, (75, 100, 3)), (900, (300, 400, 3))])
def test_a_jpeg_is_shrunk_but_never_enlarged(longest_side, shape):
    assert decode(to_jpeg(np.zeros((300, 400, 3), np.uint8), longest_side)).shape == shape


@pytest.mark.parametrize(
    ("size", "shape"), [((8000, 6000), (1500, 2000, 3)), ((3264, 2448), (1224, 1632, 3))]
)
def test_a_tablets_jpeg_is_never_decoded_whole(size, shape):
    file = io.BytesIO()
    Image.new("L", size, 128).save(file, "JPEG")
    assert decode(file.getvalue()).shape == shape
