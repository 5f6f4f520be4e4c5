"""The pictures and fonts of a deck, read and tried before anything is set."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageOps

from casewright.render.deck.blocks import Image
from casewright.render.deck.look import palette
from casewright.render.pictures import Unusable, opened_picture
from casewright.render.typesetting import Document, TypesettingError
from casewright.source.print_settings import PrintSettings
from casewright.source.tree import Trail

TEMPLATES = Path(__file__).with_name("templates")
_AS_THEY_ARE = ("PNG", "JPEG")


@dataclass(frozen=True)
class Asset:
    file: str
    content: bytes
    pixels: tuple[int, int] | None = None
    """None for a drawing, which is sharp at any size."""


@dataclass
class Assets:
    font_files: dict[str, bytes] = field(default_factory=dict)
    pictures: dict[Path | str, Asset] = field(default_factory=dict)
    bad_pictures: dict[Path | str, str] = field(default_factory=dict)
    """Why each cannot be printed, as the end of a sentence."""
    families: dict[str, list[str]] = field(default_factory=dict)
    """The designer's font families, for `text` and for `title`."""
    bad_fonts: list[tuple[Trail, Path, str]] = field(default_factory=list)

    def files_for(self, images: Iterable[Image]) -> dict[str, bytes]:
        used = filter(None, (self.pictures.get(image.source) for image in images))
        return {**self.font_files, **{asset.file: asset.content for asset in used}}


def gather(images: Iterable[Image], settings: PrintSettings) -> Assets:
    assets = Assets()
    for index, source in enumerate(dict.fromkeys(image.source for image in images)):
        try:
            content, ending, pixels = _picture(source) if isinstance(source, Path) else _drawing(source, settings)
        except Unusable as fault:
            assets.bad_pictures[source] = str(fault)
        else:
            assets.pictures[source] = Asset(f"{index}.{ending}", content, pixels)
    for source in _refused([source for source in assets.pictures if isinstance(source, Path)], assets):
        del assets.pictures[source]
        assets.bad_pictures[source] = "is damaged, or links to another file"
    for role in ("text", "title"):
        assets.families[role] = list(dict.fromkeys(_add_fonts(role, getattr(settings.fonts, role, ()), assets)))
    return assets


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Unusable("is not a file" if path.exists() else "does not exist")
        return path.read_bytes()
    except OSError as error:
        raise Unusable(f"cannot be read: {error.strerror}") from None


def _drawing(svg: str, settings: PrintSettings) -> tuple[bytes, str, None]:
    if settings.theme == "ink-saving":
        svg = svg.replace('class="area"', 'style="fill:#fff"')
    return svg.replace("currentColor", palette(settings).text).encode(), "svg", None


def _picture(path: Path) -> tuple[bytes, str, tuple[int, int] | None]:
    content = _read(path)
    if path.suffix.lower() == ".svg":
        return content, "svg", None
    with opened_picture(content) as picture:
        upright = ImageOps.exif_transpose(picture)
        if picture.format in _AS_THEY_ARE:
            return content, picture.format.lower(), upright.size
        converted = io.BytesIO()
        # A camera's JPEG with a preview inside counts as another format, and would be huge as a PNG.
        mode, ending = ("RGB", "jpeg") if picture.format == "MPO" else ("RGBA", "png")
        upright.convert(mode).save(converted, ending, quality=92)
        return converted.getvalue(), ending, upright.size


def _refused(sources: Sequence[Path], assets: Assets) -> list[Path]:
    """One broken picture fails a whole document, so they are tried together and then by halves."""
    if not sources:
        return []
    files = {assets.pictures[source].file: assets.pictures[source].content for source in sources}
    try:
        Document(TEMPLATES / "try-pictures.typ", list(files), files).pdf()
    except TypesettingError:
        half = len(sources) // 2
        return _refused(sources[:half], assets) + _refused(sources[half:], assets) if half else list(sources)
    return []


def _add_fonts(role: str, paths: Sequence[Path], assets: Assets) -> Iterator[str]:
    for index, path in enumerate(paths):
        try:
            content = _read(path)
            yield _family(content)
            assets.font_files[f"{role}-{index}.otf"] = content
        except Unusable as fault:
            assets.bad_fonts.append((("print", "fonts", role, index), path, str(fault)))


def _family(font: bytes) -> str:
    """As Typst names it, which is not always as the font names itself."""
    import typst

    with TemporaryDirectory(prefix="casewright-") as folder:
        Path(folder, "font.otf").write_bytes(font)
        families = typst.Fonts(False, False, [folder]).families()
    if not families:
        raise Unusable("is not a TrueType or OpenType font")
    return families[0]
