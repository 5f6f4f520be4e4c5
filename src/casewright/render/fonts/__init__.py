"""The typefaces that we ship, a designer's own fonts, and the characters that none of them can print.

`OFL.txt` has the makers and the licence of ours, one for each style of document.
Each is cut down to Latin, and to Cyrillic and Greek where it has them, by fontTools:

    pyftsubset FONT --unicodes=20-17F,218-21B,384-3CE,400-45F,490-491,2010-2044,20AC,2116,2122,2212
        --layout-features=kern,lnum,locl --no-hinting --notdef-outline --name-IDs=*
"""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from casewright.render.pictures import Unusable, read_file
from casewright.render.typesetting import TypstDocument
from casewright.source.model.case_fields import PrintSettings
from casewright.source.model.documents import Style
from casewright.source.tree import Trail

_HERE = Path(__file__).parent

_SEMIBOLD = 600
_JOINING_SCRIPTS = (
    *(range(0x600, 0x10A0), range(0x1700, 0x18B0), range(0x1900, 0x1D00)),
    *(range(0xA800, 0xAB00), range(0xABC0, 0xAC00), range(0x10A00, 0x12000)),
)
"""From Arabic to Burmese, and their kin: a font must know how these letters join and stack."""


@dataclass(frozen=True)
class Typeface:
    family: str
    scale: float
    """Against the card's text, so that both are equally easy to read."""
    regular: Path
    bold: Path | None = None
    """Without it, bold is drawn with a thicker pen."""
    italic: Path | None = None
    """Without it, emphasis is underlined, as by hand or on a typewriter."""

    @property
    def files(self) -> list[Path]:
        return [file for file in (self.regular, self.bold, self.italic) if file]


def _files(name: str, *cuts: str) -> list[Path]:
    return [_HERE / f"{name}-{cut}.ttf" for cut in cuts]


TYPEFACES: dict[Style, Typeface] = {
    "letter": Typeface("Bad Script", 1, *_files("BadScript", "Regular")),
    "telegram": Typeface("Alegreya Sans SC", 1.12, *_files("AlegreyaSansSC", "Medium")),
    "newspaper": Typeface("Old Standard TT", 1, *_files("OldStandard", "Regular", "Bold", "Italic")),
    "note": Typeface("Caveat", 1.3, *_files("Caveat", "Medium")),
    "report": Typeface("Courier Prime", 1, *_files("CourierPrime", "Regular", "Bold")),
    "ledger": Typeface("Podkova", 1, *_files("Podkova", "Regular", "Bold")),
    "transcript": Typeface("Fira Sans", 1, *_files("FiraSansCondensed", "Regular", "Bold", "Italic")),
}


@dataclass
class OwnFonts:
    families: dict[str, list[str]] = field(default_factory=lambda: {"text": [], "title": []})
    """By role, as Typst names them, which is not always as a font names itself."""
    files: dict[str, bytes] = field(default_factory=dict)
    """For `TypstDocument.files`."""
    faults: list[tuple[Trail, Path, str]] = field(default_factory=list)
    """Why each of the others cannot be used, as the end of a sentence."""
    lacks_bold: bool = False
    lacks_italic: bool = False

    def missing(self, characters: Iterable[str], end: float = math.inf) -> set[str]:
        """Those that would print as an empty box, or as loose pieces of a word."""
        unusual = sorted({each for each in characters if not (" " <= each <= "~" or each in "\n\t")})
        if not unusual:
            return set()
        families = [*self.families["text"], *self.families["title"]]
        data = {"families": families, "characters": [(each, joins(each)) for each in unusual]}
        return set(TypstDocument(_HERE / "try-glyphs.typ", data, self.files).query("missing", end))


def joins(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" and any(ord(character) in span for span in _JOINING_SCRIPTS)


def own_fonts(settings: PrintSettings) -> OwnFonts:
    fonts, cuts = OwnFonts(), []
    for role, families in fonts.families.items():
        for index, path in enumerate(getattr(settings.fonts, role, ())):
            try:
                content = read_file(path)
                faces = _faces(content)
            except Unusable as fault:
                fonts.faults.append((("print", "fonts", role, index), path, str(fault)))
                continue
            fonts.files[f"{role}-{index}.otf"] = content
            if faces[0].family not in families:
                families.append(faces[0].family)
            if role == "text":
                cuts += faces
    fonts.lacks_bold = bool(cuts) and all(cut.weight < _SEMIBOLD for cut in cuts)
    fonts.lacks_italic = bool(cuts) and all(cut.style.lower() == "normal" for cut in cuts)
    return fonts


def _faces(font: bytes) -> list[Any]:
    import typst

    with TemporaryDirectory(prefix="casewright-") as folder:
        Path(folder, "font.otf").write_bytes(font)
        faces = typst.Fonts(False, False, [folder]).fonts()
    if not faces:
        raise Unusable("is not a TrueType or OpenType font")
    return faces
