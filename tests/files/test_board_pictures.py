"""A picture is stored upright, small and without its metadata, or declined with the reason."""

import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageDraw, PngImagePlugin
from pytest import approx

from lrviz.base.declined import Declined
from lrviz.base.errors import Refusal
from lrviz.files import board_pictures
from lrviz.files.board_pictures import picture_from_bytes, picture_from_file, picture_pixels
from tests.pictures import BLUE, RED, flag, photograph, png_that_claims, saved


def stored(content):
    return Image.open(io.BytesIO(picture_from_bytes(content)))


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"])
def test_each_format_is_read(format):
    image = stored(saved(flag(), format))
    assert image.getpixel((20, 20)) == approx(RED, abs=8)
    assert image.getpixel((280, 20)) == approx(BLUE, abs=8)


@pytest.mark.parametrize(
    ("mode", "format"),
    [("1", "PNG"), ("L", "JPEG"), ("LA", "PNG"), ("P", "PNG"), ("CMYK", "JPEG"), ("F", "TIFF")],
)
def test_each_mode_keeps_its_light_and_dark(mode, format):
    image = Image.new("RGB", (60, 40), "white")
    image.paste("black", (0, 0, 30, 40))
    pixels = picture_pixels(picture_from_bytes(saved(image.convert(mode), format)))
    assert pixels[20, 5].max() < 10 and pixels[20, 55].min() > 245


def test_sixteen_bit_greys_are_not_clipped():
    greys = np.tile(np.linspace(0, 4095, 64).astype(np.uint16), (8, 1))
    pixels = picture_pixels(saved(Image.fromarray(greys)))
    assert pixels[0, :, 0] == approx(np.linspace(0, 255, 64), abs=1.5)


def test_a_drawing_keeps_every_pixel_and_a_photograph_is_compressed():
    drawing = flag()
    ImageDraw.Draw(drawing).text((10, 120), "small print")
    assert np.array_equal(stored(saved(drawing)), drawing)
    photo = stored(saved(photograph()))
    assert photo.format == "JPEG"
    assert np.abs(np.subtract(photo, photograph(), dtype=float)).mean() < 5


@pytest.mark.parametrize("read", [picture_pixels, lambda content: np.asarray(stored(content))])
def test_a_huge_one_is_shrunk_also_in_a_document(read):
    assert read(saved(flag(6000, 3000), "JPEG")).shape == (1280, 2560, 3)


def test_a_phones_photograph_is_upright_and_tells_nothing_else():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # to be turned a quarter clockwise
    exif[ExifTags.Base.Model] = "secret phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret place"
    content = saved(flag(), "JPEG", exif=exif, comment="secret words", xmp=b"<secret/>")
    assert content.count(b"secret") == 4
    image = stored(content + b"secret video")
    assert image.size == (200, 300) and image.getpixel((180, 20)) == approx(RED, abs=8)
    assert b"secret" not in picture_from_bytes(content) and not image.getexif()


def test_a_pngs_notes_are_dropped():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", "secret")
    assert b"secret" not in picture_from_bytes(saved(flag(), pnginfo=notes))


def test_a_colour_profile_is_applied_and_a_broken_one_passed_over():
    usual = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = usual.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    image = stored(saved(flag(), icc_profile=swapped))
    assert image.getpixel((20, 20)) == approx(BLUE, abs=3) and "icc_profile" not in image.info
    assert stored(saved(flag(), icc_profile=b"nonsense")).getpixel((20, 20)) == RED


@pytest.mark.parametrize("ink", ["black", "white", "navy", "yellow"])
def test_a_transparent_one_gets_a_backdrop_on_which_it_reads(ink):
    image = Image.new("RGBA", (100, 100), (0, 0, 0, 0))
    ImageDraw.Draw(image).line((0, 50, 100, 50), ink, width=5)
    greys = stored(saved(image)).convert("L")
    assert abs(greys.getpixel((50, 50)) - greys.getpixel((50, 10))) > 150


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"", "not in one of the formats"),
        (lambda: b"x,y\n1,0\n", "not in one of the formats"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not in one of the formats"),
        (lambda: saved(flag(), "EPS"), "not in one of the formats"),
        (lambda: saved(flag())[:20], "damaged"),
        (lambda: saved(photograph())[:100_000], "damaged"),
        (lambda: saved(photograph(), "JPEG")[:20_000], "damaged"),
        (lambda: png_that_claims(10_000, 10_000), "more than 80 megapixels"),
        (lambda: png_that_claims(1_000_000, 1_000_000), "more than 80 megapixels"),
        (lambda: png_that_claims(60_000, 2), "60000 × 2 pixels it is too thin"),
    ],
)
def test_a_bad_one_is_declined_with_the_reason(tmp_path, content, reason):
    (tmp_path / "a.png").write_bytes(content())
    with pytest.raises(Refusal, match=f"a.png was not added: .*{reason}"):
        picture_from_file(tmp_path / "a.png")
    with pytest.raises(Declined) as caught:
        picture_pixels(content())
    assert reason in caught.value.reason


def test_a_file_that_is_too_large_or_missing_is_declined(tmp_path, monkeypatch):
    monkeypatch.setattr(board_pictures, "MOST_MEGABYTES", 1)
    (tmp_path / "a.bmp").write_bytes(saved(flag(1000, 1000), "BMP"))
    with pytest.raises(Refusal, match="larger than 1 MB"):
        picture_from_file(tmp_path / "a.bmp")
    with pytest.raises(Refusal, match="no such file"):
        picture_from_file(tmp_path / "b.png")


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "WEBP", "BMP"])
def test_a_file_with_wrong_bytes_is_shown_or_declined(format):
    rng = np.random.default_rng(0)
    whole = np.frombuffer(saved(flag(30, 20), format), np.uint8)
    declined = 0
    for _ in range(60):
        content = whole.copy()
        content[rng.integers(len(whole), size=3)] ^= 1
        try:
            assert picture_pixels(content[: rng.integers(2 * len(whole))].tobytes()).shape[2] == 3
        except Declined:
            declined += 1
    assert declined > 10
