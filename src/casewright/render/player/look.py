"""The colours and typefaces of the printed deck, as CSS for the page."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from casewright.render.deck.look import palette
from casewright.render.fonts import TYPEFACES
from casewright.render.html import data_address
from casewright.source.documents import Style
from casewright.source.print_settings import PrintSettings


def colours(settings: PrintSettings) -> dict[str, str]:
    """The printed colours, with what can be read on each and what each becomes as text. A screen saves no ink."""
    chosen = palette(settings.model_copy(update={"theme": "classic"}))
    named = asdict(chosen)
    for name, colour in (("main", chosen.main), ("accent", chosen.accent)):
        stands_out = _is_light(colour) != _is_light(chosen.paper)
        named[f"on-{name}"] = chosen.paper if stands_out else chosen.text
        named[f"{name}-ink"] = colour if stands_out else chosen.text
    return named


def tone(colour: str) -> dict[str, str]:
    """A designer's colour for a card's frame, with an ink that can be read on it."""
    return {"colour": colour, "ink": "#1d1b19" if _is_light(colour) else "#fbf6ea"}


def _is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 150


def typefaces(styles: Iterable[Style]) -> str:
    """A page carries the fonts of just the styles that its case uses."""
    return "\n".join(rule for style in styles for rule in _font_rules(style))


def _font_rules(style: Style) -> Iterator[str]:
    face = TYPEFACES[style]
    for file, cut in ((face.regular, ""), (face.bold, "font-weight: bold;"), (face.italic, "font-style: italic;")):
        if file:
            address = data_address("font/ttf", file.read_bytes())
            yield f"@font-face {{ font-family: paper-{style}; {cut} src: url({address}); }}"
    yield f".paper.{style} {{ --face: paper-{style}; --scale: {face.scale}; }}"
    if not face.italic:
        yield f".paper.{style} em {{ font-style: normal; text-decoration: underline; }}"
