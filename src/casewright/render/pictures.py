"""Opens a designer's picture, for print and for the screen alike."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

# Pillow knows many more, and would hand PostScript to a program of the system.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "PPM")


class Unusable(Exception):
    """The message says why, as the end of a sentence about the file."""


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
