"""Opens a designer's picture, for print and for the screen alike."""

import io
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageMath, ImageOps

# Pillow knows many more, and would hand PostScript to a program of the system.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "PPM")
_ON_ITS_SIDE = (5, 6, 7, 8)
_WHITE_IS_ZERO = 0
_PNG_HEADER = 33


class Unusable(Exception):
    """The message says why, as the end of a sentence about the file."""


def read_file(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Unusable("is not a file" if path.exists() else "does not exist")
        return path.read_bytes()
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}") from None


@contextmanager
def opened_picture(content: bytes) -> Iterator[Image.Image]:
    """Raises `Unusable`, also for damage that only shows while the picture is used."""
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as picture:
            yield picture
    except Image.DecompressionBombError:
        raise Unusable("has too many pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise Unusable("is damaged, or is not a picture") from None


def upright_size(picture: Image.Image) -> tuple[int, int]:
    width, height = picture.size
    # Pillow turns a TIFF by itself.
    is_turned = picture.format != "TIFF" and picture.getexif().get(ExifTags.Base.Orientation) in _ON_ITS_SIDE
    return (height, width) if is_turned else (width, height)


def prepared(content: bytes, longest: int) -> Image.Image:
    """The picture as every output shows it: upright, at most `longest` pixels a side, and in 8 bits of sRGB.

    Its mode is `L`, `RGB` or `RGBA`, and it has no metadata left. Raises `Unusable`.
    """
    with opened_picture(content) as original:
        # A JPEG can be read at a fraction of its size, in a fraction of the time and memory.
        share = min(longest / max(original.size), 1)
        original.draft(None, (max(int(original.width * share), 1), max(int(original.height * share), 1)))
        picture = _in_eight_bits(original)
        picture.thumbnail((longest, longest), Image.Resampling.LANCZOS)
        picture = _in_srgb(picture, original.info.get("icc_profile"))
        picture.info = {"exif": original.getexif().tobytes()} if original.format != "TIFF" else {}
        picture = ImageOps.exif_transpose(picture)
    picture.info = {}
    return picture


def with_dpi(png: bytes, dpi: float) -> bytes:
    """Records the resolution of a PNG that has none, without the time that it takes to pack its pixels again."""
    per_metre = round(dpi / 0.0254)
    chunk = struct.pack(">4sIIB", b"pHYs", per_metre, per_metre, 1)
    whole = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return png[:_PNG_HEADER] + whole + png[_PNG_HEADER:]


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion clips deep greys to white, where they must be scaled."""
    if picture.mode != "F" and not picture.mode.startswith("I"):
        if picture.has_transparency_data:
            return picture.convert("RGBA")
        return picture.convert({"1": "L", "L": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB"))
    tags = getattr(picture, "tag_v2", {})
    deep = picture.convert("F")
    white = 2 ** tags.get(ExifTags.Base.BitsPerSample, (16,))[0] - 1
    if picture.mode == "F" or white > 2**16:
        # These depths have no agreed white, so the first range that holds every value is taken.
        brightest = deep.getextrema()[1]
        white = next(
            (most for most in (1, 255, 2**16 - 1) if isinstance(brightest, float) and brightest <= most), white
        )
    grey = deep.point(lambda value: value * (255 / white) + 0.5).convert("L")
    if tags.get(ExifTags.Base.PhotometricInterpretation) == _WHITE_IS_ZERO:
        grey = ImageOps.invert(grey)
    if (clear := picture.info.get("transparency")) is None:
        return grey
    opacity = ImageMath.lambda_eval(lambda given: (given["deep"] != clear) * 255, deep=deep)
    return Image.merge("RGBA", (grey, grey, grey, opacity.convert("L")))


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGB" if picture.mode == "CMYK" else picture.mode
    if profile and picture.mode != "L":
        # A damaged or unfitting profile is passed over, as viewers do.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=mode) or picture
    return picture.convert(mode)
