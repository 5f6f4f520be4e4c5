"""Hands the parts of a deck to the templates, with its pictures and fonts, which are read and tried first."""

import math
import re
import time
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from casewright.render.deck import Deck, Leaf, palette, parts_of
from casewright.render.deck.blocks import Arrow, Columns, Heading, Image, Item, Panel, Paper, Passage
from casewright.render.deck.box import notes_card
from casewright.render.deck.design import TEMPLATES, TemplateFault, copies, thumbnails
from casewright.render.deck.imposition import FULL_BLEED, INCH, PAPERS, formats
from casewright.render.fonts import TYPEFACES, own_fonts
from casewright.render.pictures import Unusable, opened_picture, read_file, repacked, upright_size
from casewright.render.svg import SvgContents, cleaned, examined
from casewright.render.typesetting import TookTooLong, TypesettingError, TypstDocument, pngs
from casewright.render.typography import is_right_to_left, runs_right_to_left
from casewright.render.words import Words
from casewright.source.model.case_fields import PrintSettings
from casewright.source.model.document_parts import Span
from casewright.source.prose.text import Run

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_MOST_DPI = 600
_SCALED_DPI = 450
"""Finer than a press can show, with some to spare for its own scaling."""
_WORD = re.compile(r"[^\W\d_]+")
_UNUSED = ("trail", "must_tell", "may_continue", "runs_on", "doubts")

T = TypeVar("T")

_FEW_CARDS = 70
_FEW_LETTERS = 80_000
"""A deck within both is printed in one run. Typst keeps about a megabyte of each card."""
_SMALL_BATCH, _LARGE_BATCH = 30, 70
_LETTERS_OF_A_NUMBER = 40
"""A boxed number takes as long to set as so many letters."""


@dataclass(frozen=True)
class Asset:
    file: str
    aspect: float = 1
    """Width over height."""
    svg: bytes = b""
    pixels: tuple[int, int] | None = None
    """None for a drawing, which is sharp at any size."""
    contents: SvgContents | None = None
    """Of a designer's SVG file."""


class Assets:
    """A deck's fonts and pictures, read and tried. Raises `TookTooLong` at `end` of `time.monotonic`."""

    def __init__(self, images: Iterable[Image], settings: PrintSettings, end: float) -> None:
        self.fonts = own_fonts(settings)
        self.pictures: dict[Path | str, Asset] = {}
        self.bad_pictures: dict[Path | str, str] = {}
        """Why each cannot be printed, as the end of a sentence."""
        svgs: dict[Path | str, Asset] = {}
        for index, source in enumerate(dict.fromkeys(image.source for image in images)):
            if time.monotonic() > end:
                raise TookTooLong
            try:
                if isinstance(source, str):
                    svgs[source] = Asset(f"{index}.svg", svg=_themed(source, settings))
                elif source.suffix.lower() == ".svg":
                    content = read_file(source)
                    svgs[source] = Asset(f"{index}.svg", svg=cleaned(content), contents=examined(content))
                else:
                    width, height = pixels = _pixels(read_file(source))
                    self.pictures[source] = Asset(f"{index}.picture", width / height, pixels=pixels)
            except Unusable as fault:
                self.bad_pictures[source] = str(fault)
        for (source, svg), aspect in zip(svgs.items(), _aspects(list(svgs.values()), end), strict=True):
            if aspect is None:
                self.bad_pictures[source] = "is damaged, or links to another file"
            else:
                self.pictures[source] = replace(svg, aspect=aspect)

    def content(self, source: Path | str, side: float) -> bytes:
        """The picture, for a longer side of so many millimetres. A photo is read anew, so that few are held at once."""
        asset = self.pictures[source]
        if asset.pixels is None:
            return asset.svg
        longest = max(asset.pixels)
        if longest * INCH / side > _MOST_DPI:
            longest = math.ceil(side / INCH * _SCALED_DPI)
        try:
            return _for_print(read_file(Path(source)), longest)
        except Unusable as fault:
            raise TypesettingError(f"{source} {fault}") from None


class Typesetter:
    """Holds what all the documents of one deck share: its assets, its look and its time limits."""

    def __init__(self, deck: Deck, seconds: float = math.inf) -> None:
        self.deck, self.seconds = deck, seconds
        self.formats = formats(deck.settings.size)
        self.words = Words(deck.language)
        self.template = deck.template
        """None also once it has failed, so that a draft prints in the built-in design."""
        self.warnings: dict[str, None] = {}
        """What Typst has said of the template, in order."""

    @cached_property
    def images(self) -> list[Image]:
        notes = notes_card(self.words) if self.deck.settings.box else None
        return list(dict.fromkeys(parts_of((self.deck, notes), Image)))

    @cached_property
    def assets(self) -> Assets:
        return Assets(self.images, self.deck.settings, self.end_of_measuring)

    @cached_property
    def template_files(self) -> dict[str, bytes]:
        """Raises `TemplateFault`."""
        side = max(self.formats["card"].width, self.formats["card"].height) + 2 * FULL_BLEED
        return copies(self.deck.template, side / INCH * _MOST_DPI) if self.deck.template else {}

    @cached_property
    def template_pictures(self) -> dict[str, "Pixels"]:
        files = self.template_files if self.template else {}
        if names := [name for name in files if name.lower().endswith(".svg")]:
            paths = [f"/{name}" for name in names]
            drawings = TypstDocument(TEMPLATES / "try-pictures.typ", paths, self._font_files, files)
            with suppress(TypesettingError):  # If the template does use a damaged one, Typst says where.
                files = files | dict(zip(names, drawings.typeset(pngs(72), self.end_of_measuring), strict=True))
        return thumbnails(files)

    @cached_property
    def is_large(self) -> bool:
        # The cards for notes that fill a box are all alike, and are set once.
        if max(len(self.deck.cards), (self.deck.settings.box or 0) / 2) > _FEW_CARDS:
            return True
        letters = sum(len(passage.plain) for passage in parts_of(self.deck, Passage))
        numbers = sum(len(arrow.numbers) for arrow in parts_of(self.deck, Arrow))
        return letters + numbers * _LETTERS_OF_A_NUMBER > _FEW_LETTERS

    @cached_property
    def end_of_measuring(self) -> float:
        """When trying the pictures and the letters, and fitting the cards, must stop. The first of them sets it."""
        return time.monotonic() + self.seconds

    @cached_property
    def end_of_printing(self) -> float:
        """The same for all that is then made of the deck."""
        return time.monotonic() + self.seconds

    def missing(self, characters: str) -> set[str]:
        """Those that no font has, a template's included."""
        fonts = self.assets.fonts
        with suppress(TemplateFault):
            own = (content for name, content in self.template_files.items() if name.lower().endswith((".ttf", ".otf")))
            fonts = replace(fonts, files=fonts.files | {f"own-{at}.otf": content for at, content in enumerate(own)})
        return fonts.missing(characters, self.end_of_measuring)

    def batches(self, cards: Sequence[T], size: int | None = None) -> list[Sequence[T]]:
        size = size or (_LARGE_BATCH if self.is_large else _SMALL_BATCH)
        return [cards[at : at + size] for at in range(0, len(cards), size)]

    def document(
        self,
        template: str,
        sides: Mapping[Path | str, float] | None = None,
        *,
        draft: bool = False,
        is_trial: bool = False,
        **content: object,
    ) -> TypstDocument:
        """`sides` has the longer side of each picture on paper. Without it, pictures are left out.

        In a trial, the letters of a card are marked for `visibility.look_at`.
        """
        encoder, parts = _Encoder(self.deck.language, self.assets.pictures, sides is not None), tuple(content.values())
        files = self._font_files | {leaf.template.name: leaf.template.read_bytes() for leaf in parts_of(parts, Leaf)}
        if sides is not None:
            for source in {image.source for image in parts_of(parts, Image)} & self.assets.pictures.keys():
                files[self.assets.pictures[source].file] = self.assets.content(source, sides[source])
        look = {**self._look, "title": encoder.data(self.deck.title), "is_draft": draft or self.deck.is_unfinished}
        own = self.template if content.get("cards") else None
        look["is_for_printer"] = self.deck.is_for_printer or bool(content.get("bleed"))
        look |= {"is_trial": is_trial, "template": own and f"/{own.name}"}
        data = {"look": look, **{name: encoder.data(value) for name, value in content.items()}}
        return TypstDocument(TEMPLATES / template, data, files, self.template_files if own else {})

    @cached_property
    def _font_files(self) -> dict[str, bytes]:
        styles = {paper.style for paper in parts_of(self.deck, Paper)}
        styles |= TYPEFACES.keys() if self.deck.template else set()
        ours = {file.name: file.read_bytes() for style in styles for file in TYPEFACES[style].files}
        return {**ours, **self.assets.fonts.files}

    @cached_property
    def _look(self) -> dict[str, object]:
        settings, fonts = self.deck.settings, self.assets.fonts
        typefaces = {
            style: {
                "family": face.family,
                "scale": face.scale,
                "has_bold": bool(face.bold),
                "has_italic": bool(face.italic),
            }
            for style, face in TYPEFACES.items()
        }
        return {
            "language": self.words.language,
            "rtl": is_right_to_left(self.deck.language),
            "words": self.words.all,
            "palette": asdict(palette(settings)),
            "is_filled": settings.theme == "classic",
            "families": fonts.families,
            "has_bold": not fonts.lacks_bold,
            "has_italic": not fonts.lacks_italic,
            "typefaces": typefaces,
            "formats": {shape: asdict(each) for shape, each in self.formats.items()},
            "full_bleed": FULL_BLEED,
            "extras": self.deck.template.extras if self.deck.template else (),
            "paper": PAPERS[settings.paper],
            "layout": settings.layout,
        }


@dataclass(frozen=True)
class _Encoder:
    """Turns the parts of a deck into the JSON that the templates read."""

    language: str
    pictures: Mapping[Path | str, Asset]
    """Any other is drawn as a crossed box."""
    has_files: bool
    """Without them a picture is only its shape, which is enough to measure a card."""

    def data(self, value: object) -> object:
        if value is None or isinstance(value, (str, int, float)):
            return value
        if isinstance(value, Passage):
            return [self._paragraph(runs, is_ours=value.trail is None) for runs in value.paragraphs]
        if isinstance(value, Image):
            asset = self.pictures.get(value.source)
            return {"file": asset.file if asset and self.has_files else None, "aspect": asset.aspect if asset else 1.5}
        if isinstance(value, Path):
            return value.name
        if isinstance(value, tuple | list):
            is_a_line = bool(value) and isinstance(value[0], Span)
            return [self._paragraph(value, is_ours=False)] if is_a_line else [self.data(part) for part in value]
        if isinstance(value, dict):
            return {name: self.data(part) for name, part in value.items()}
        parts = {name: self.data(part) for name, part in vars(value).items() if name not in _UNUSED}
        if isinstance(value, Heading | Item | Paper | Panel | Columns):
            parts["rtl"] = self._runs_leftward(list(parts_of(value, Passage)))
        return {"kind": type(value).__name__, **parts}

    def _paragraph(self, runs: Sequence[Run], *, is_ours: bool) -> dict[str, object]:
        text = "".join(run.text for run in runs)
        return {
            "runs": [(run.text, run.bold, run.italic, isinstance(run, Span) and run.struck) for run in runs],
            "letters": len(text) - sum(map(text.count, filter(unicodedata.combining, set(text)))),
            "longest": max(map(len, text.split(" "))),
            "rtl": self._is_mostly_leftward(text) if is_ours else runs_right_to_left(text, self.language),
        }

    def _runs_leftward(self, passages: Sequence[Passage]) -> bool:
        text = " ".join(passage.plain for passage in passages)
        if all(passage.trail for passage in passages if passage):
            return runs_right_to_left(text, self.language)
        return self._is_mostly_leftward(text)

    def _is_mostly_leftward(self, text: str) -> bool:
        """Our own words may be English in a Hebrew case, with one of its names among them."""
        if not _WORD.search(text):
            return is_right_to_left(self.language)
        words = [] if text.isascii() else _WORD.findall(text)
        return bool(words) and 2 * sum(runs_right_to_left(word, "en") for word in words) >= len(words)


def _themed(svg: str, settings: PrintSettings) -> bytes:
    if settings.theme == "ink-saving":
        svg = svg.replace('class="area"', 'style="fill:#fff"')
    return svg.replace("currentColor", palette(settings).text).encode()


def _pixels(content: bytes) -> tuple[int, int]:
    """Reads it to its end, to find any damage."""
    with opened_picture(content) as picture:
        size = upright_size(picture)
        picture.draft(None, (1, 1))
        picture.load()
    return size


# A back serves every batch of cards.
@lru_cache(maxsize=4)
def _for_print(content: bytes, longest: int) -> bytes:
    return repacked(content, longest)[1]


def _aspects(svgs: Sequence[Asset], end: float) -> list[float | None]:
    """None for one that Typst refuses. That fails a whole document, so they are tried together and then by halves."""
    if not svgs:
        return []
    files = {each.file: each.svg for each in svgs}
    trial = TypstDocument(TEMPLATES / "try-pictures.typ", list(files), files)
    try:
        if any(b"<image" in svg for svg in files.values()):
            trial.pdf(end)  # Only this unpacks the pictures inside a drawing.
        return trial.query("aspect", end)
    except TypesettingError:
        half = len(svgs) // 2
        return [*_aspects(svgs[:half], end), *_aspects(svgs[half:], end)] if half else [None]
