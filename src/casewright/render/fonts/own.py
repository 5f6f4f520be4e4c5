"""A designer's own fonts, and the characters that neither they nor ours can print."""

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
from casewright.source.tree import Trail

_SEMIBOLD = 600
_JOINING_SCRIPTS = (
    *(range(0x600, 0x10A0), range(0x1700, 0x18B0), range(0x1900, 0x1D00)),
    *(range(0xA800, 0xAB00), range(0xABC0, 0xAC00), range(0x10A00, 0x12000)),
)
"""From Arabic to Burmese, and their kin: a font must know how these letters join and stack."""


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
        return set(TypstDocument(Path(__file__).with_name("try-glyphs.typ"), data, self.files).query("missing", end))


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
