import io
import struct

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms

from vision.pictures import MAX_BYTES, PictureError, decode, files, to_jpeg

EXIF_ORIENTATION = 0x0112
KINDS = ["JPEG", "PNG", "WEBP", "HEIC", "AVIF"]


def saved(image, kind, **options):
    file = io.BytesIO()
    if kind == "HEIC":
        pillow_heif.from_pillow(image).save(file, enc_params={"preset": "ultrafast"}, **options)
    else:
        image.save(file, kind, **options)
    return file.getvalue()


def profile_with_red_and_green_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"swap").replace(b"gXYZ", b"rXYZ").replace(b"swap", b"gXYZ")


@pytest.mark.parametrize(
    ("kind", "mode"),
    [*((kind, "RGB") for kind in KINDS), ("JPEG", "CMYK"), ("PNG", "P"), ("WEBP", "RGBA")],
)
def test_red_comes_out_in_opencv_order(kind, mode):
    picture = decode(saved(Image.new("RGB", (40, 30), "red").convert(mode), kind))
    assert picture.shape == (30, 40, 3)
    assert picture[15, 20].tolist() == pytest.approx((0, 0, 255), abs=4)


@pytest.mark.parametrize(("mode", "grey"), [("L", 100), ("I;16", 100 * 256)])
def test_grey_keeps_its_brightness(mode, grey):
    assert (decode(saved(Image.new(mode, (8, 8), grey), "PNG")) == 100).all()


@pytest.mark.parametrize("kind", KINDS[1:])
def test_transparent_parts_become_white(kind):
    assert (decode(saved(Image.new("RGBA", (64, 64), (200, 0, 0, 0)), kind)) == 255).all()


@pytest.mark.parametrize("kind", KINDS)
def test_a_colour_profile_is_applied(kind):
    red = Image.new("RGB", (64, 64), "red")
    picture = decode(saved(red, kind, icc_profile=profile_with_red_and_green_swapped()))
    assert picture[32, 32].tolist() == pytest.approx((0, 255, 0), abs=6)


def test_a_damaged_colour_profile_is_ignored():
    picture = decode(saved(Image.new("RGB", (8, 8), "red"), "PNG", icc_profile=b"crumbs"))
    assert picture[4, 4].tolist() == [0, 0, 255]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("kept_pixels", [800, 200])
def test_a_tablets_rotation_is_applied_once(kind, kept_pixels, monkeypatch):
    monkeypatch.setattr(files, "KEPT_PIXELS", kept_pixels * 4)
    monkeypatch.setattr(files, "STRIP_PIXELS", 500)
    image = Image.new("RGB", (80, 40))
    image.paste("white", (0, 0, 40, 40))
    exif = Image.Exif()
    exif[EXIF_ORIENTATION] = 6
    picture = decode(saved(image, kind, exif=exif.tobytes()))
    assert picture.shape == ((80, 40, 3) if kept_pixels == 800 else (40, 20, 3))
    assert picture[:15].min() > 240
    assert picture[-15:].max() < 15


@pytest.mark.parametrize(
    "tag",
    [(282, 2, 3, b"72"), (305, 5, 1, b"\x26"), (531, 4, 1, b"\0\0\1")],
    ids=["a resolution as text", "software as a fraction", "a number that is too large"],
)
def test_a_rotation_is_applied_whatever_else_the_camera_got_wrong(tag):
    tags = [struct.pack("<HHI4s", *each) for each in [(EXIF_ORIENTATION, 3, 1, b"\6"), tag]]
    exif = (
        b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + b"".join(tags) + struct.pack("<3I", 0, 72, 1)
    )
    assert decode(saved(Image.new("RGB", (80, 40)), "JPEG", exif=exif)).shape == (80, 40, 3)


@pytest.mark.parametrize("kind", KINDS[:3])
@pytest.mark.parametrize("exif", [b"crumbs and more crumbs", b"II*\0\x08"])
def test_exif_that_is_nonsense_is_ignored(kind, exif):
    assert decode(saved(Image.new("RGB", (8, 4)), kind, exif=b"Exif\0\0" + exif)).shape == (4, 8, 3)


@pytest.mark.parametrize("kind", KINDS)
def test_damage_anywhere_in_a_header_is_a_refusal_or_does_no_harm(kind):
    exif = Image.Exif()
    exif[EXIF_ORIENTATION] = 6
    whole = saved(Image.new("RGB", (64, 48), "red"), kind, exif=exif.tobytes())
    for at in range(min(len(whole), 300)):
        try:
            assert decode(whole[:at] + b"\0" + whole[at + 1 :]).shape[2] == 3
        except PictureError as refusal:
            assert "picture" in str(refusal)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "empty", id="empty"),
        pytest.param(b"two greens, honestly", "not a JPEG, HEIC, PNG, WebP or AVIF", id="text"),
        pytest.param(b"\0\0\0\x18ftypheic" + bytes(40), "damaged", id="heic"),
        pytest.param(b"\0\0\0\x14ftypqt  " + bytes(40), "not a JPEG", id="film"),
    ],
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(PictureError, match=cause):
        decode(data)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.02, 0.1, 0.7])
def test_a_file_that_is_cut_short_is_refused(kind, share):
    whole = saved(Image.effect_noise((99, 99), 50).convert("RGB"), kind)
    with pytest.raises(PictureError, match=r"cut short|not a JPEG"):
        decode(whole[: int(share * len(whole))])


def claiming(size, kind, **options):
    """A small picture whose header gives another size."""
    data = saved(Image.new("RGB", (66, 68)), kind, **options)
    if kind == "JPEG":
        return data.replace(struct.pack(">HH", 68, 66), struct.pack(">HH", *size[::-1]))
    layout = "<HH" if kind == "WEBP" else ">II"
    return data.replace(struct.pack(layout, 66, 68), struct.pack(layout, *size))


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("JPEG", {"progressive": True}, "progressive JPEG has 48.0 megapixels.* is 13.0"),
        ("WEBP", {}, "WebP has 48.0 megapixels.* is 13.0"),
        ("HEIC", {}, "HEIC has 48.0 megapixels.* is 13.0"),
        ("AVIF", {}, "AVIF has 48.0 megapixels.* is 11.4"),
    ],
)
def test_what_cannot_be_decoded_small_is_refused_with_its_limit(kind, options, words):
    with pytest.raises(PictureError, match=words):
        decode(claiming((8000, 6000), kind, **options))


def test_a_thread_of_a_picture_is_refused():
    with pytest.raises(PictureError, match="65,535 pixels long"):
        decode(saved(Image.new("1", (1, 70_000)), "PNG"))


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
    ("size", "shape"),
    [
        ((8000, 6000), (1500, 2000, 3)),
        ((3264, 2448), (1224, 1632, 3)),
        ((16_000, 1000), (500, 8000, 3)),
    ],
)
def test_a_tablets_jpeg_is_never_decoded_whole(size, shape):
    file = io.BytesIO()
    Image.new("L", size, 128).save(file, "JPEG")
    assert decode(file.getvalue()).shape == shape
