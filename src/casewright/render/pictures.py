"""Opens a designer's picture, for print and for the screen alike. Only its pixels go on to any output."""

import io
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image, ImageCms, ImageFilter, ImageMath, ImageOps, JpegImagePlugin

# Pillow knows many more, and would hand PostScript to a program of the system.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "PPM")
_ON_ITS_SIDE = (5, 6, 7, 8)
_WHITE_IS_ZERO = 0
_PNG_HEADER = 33
_FEW_COLOURS = 4096
"""A picture with no more is line work or lettering, which JPEG would smudge."""
_FRINGE = 2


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
    picture = _without_erased_colours(picture) if picture.mode == "RGBA" else picture
    picture.info = {}
    return picture


def repacked(content: bytes, longest: int | None = None) -> tuple[str, bytes]:
    """The `prepared` picture in a new file, with the name of its format: `jpeg` or `png`. Raises `Unusable`.

    Without `longest` it keeps its size, and a file that has lost no detail so far loses none.
    """
    quality: dict[str, Any] = {"quality": 92, "subsampling": 0}
    with opened_picture(content) as original:
        is_exact = longest is None and original.format != "WEBP"
        longest = longest or max(original.size)
        is_photo = isinstance(original, JpegImagePlugin.JpegImageFile)
        is_as_stored = original.getexif().get(ExifTags.Base.Orientation, 1) == 1 and max(original.size) <= longest
        if isinstance(original, JpegImagePlugin.JpegImageFile) and is_as_stored and original.mode != "CMYK":
            # Packed again by its own tables, a JPEG loses next to nothing and keeps its size.
            quality = {"qtables": original.quantization, "subsampling": JpegImagePlugin.get_sampling(original)}
    picture, file = prepared(content, longest), io.BytesIO()
    if picture.mode != "RGBA" and (is_photo or (not is_exact and picture.getcolors(_FEW_COLOURS) is None)):
        picture.save(file, "JPEG", **quality)
        return "jpeg", file.getvalue()
    picture.save(file, "PNG", compress_level=6 if is_exact else 1)
    return "png", file.getvalue()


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


def _without_erased_colours(picture: Image.Image) -> Image.Image:
    """An eraser only makes pixels clear. Those beside a visible one keep their colour, which viewers blend in."""

    def wherever(mask: Image.Image) -> Image.Image:
        return mask.point([0] + [255] * 255)

    near = wherever(wherever(picture.getchannel("A")).filter(ImageFilter.BoxBlur(_FRINGE)))
    return Image.composite(picture, Image.new("RGBA", picture.size, (255, 255, 255, 0)), near)


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGB" if picture.mode == "CMYK" else picture.mode
    if profile:
        # A damaged or unfitting profile is passed over, as viewers do.
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            wide = "RGB" if mode == "L" else mode
            picture = ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode=wide) or picture
    return picture.convert(mode)
