"""The typefaces that we ship, one for each style of document. `OFL.txt` has their makers and their licence.

Each is cut down to Latin, and to Cyrillic and Greek where it has them, by fontTools:

    pyftsubset FONT --unicodes=20-17F,218-21B,384-3CE,400-45F,490-491,2010-2044,20AC,2116,2122,2212
        --layout-features=kern,lnum,locl --no-hinting --notdef-outline --name-IDs=*
"""

from dataclasses import dataclass
from pathlib import Path

from casewright.source.model.documents import Style

_HERE = Path(__file__).parent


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
