"""The browser player: one page that holds the whole game, and needs no network."""

import base64
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from casewright.render.deck import palette, parts_of
from casewright.render.deck.blocks import Image
from casewright.render.fonts import TYPEFACES
from casewright.render.html import data_address, render_macro, render_template
from casewright.render.pictures import Unusable, prepared, read_file
from casewright.render.player import Data, Player, token, unstyled
from casewright.render.svg import cleaned
from casewright.render.typography import is_right_to_left
from casewright.source.model.case_fields import CaseFields, PrintSettings
from casewright.source.model.document_parts import Paper
from casewright.source.model.documents import Style
from casewright.source.model.source import Source
from casewright.source.prose.text import Run

_LONGEST_SIDE = 1000
_LIKENESS_SIZE = 24


@dataclass(frozen=True)
class GamePage:
    html: str
    lost_pictures: tuple[Path, ...]
    """Those that are missing or damaged. The game plays without them."""


def game_page(source: Source[CaseFields], player: Player, seed: int) -> GamePage:
    model = source.model
    indexes: dict[Path | str, int] = {}
    styles: dict[Style, None] = {}

    def as_json(value: object) -> object:
        if isinstance(value, Image):
            return indexes.setdefault(value.source, len(indexes))
        if isinstance(value, Paper):
            styles[value.style] = None
            return {"html": render_macro("document.html", "document", value), "isHandout": value.is_handout}
        return {key: part for key, part in vars(value).items() if part}

    case = _case_data(model, player, seed)
    sealed = json.dumps(case, default=as_json, ensure_ascii=False, separators=(",", ":"))
    pictures = {picture: _picture_address(picture) for picture in indexes}
    html = render_template(
        "player/page.html",
        title=case["title"],
        is_draft=source.is_unfinished,
        language=model.language,
        direction="rtl" if is_right_to_left(model.language) else "ltr",
        say=player.words,
        colours=_colours(model.print or PrintSettings()),
        typefaces=Markup("\n".join(rule for style in styles for rule in _font_rules(style))),
        game_styles=Markup((player.folder / "table.css").read_text("utf-8")),
        table=player.folder / "table.js",
        sealed=Markup(base64.b64encode(sealed.encode()).decode()),
        pictures=list(pictures.values()),
    )
    return GamePage(html, tuple(Path(picture) for picture, address in pictures.items() if address is None))


def _case_data(model: CaseFields, player: Player, seed: int) -> Data:
    """The `Case` of game.d.ts."""
    case: Data = {
        "kind": model.kind,
        "title": unstyled(player.prose(model.title)),
        "author": unstyled(player.prose(model.author)),
        "version": player.words.version(unstyled(player.prose(model.version))),
        "intro": player.prose(model.intro),
        "rules": player.prose("\n".join(getattr(model, "rules", ()))),
        "credits": player.prose(model.credits),
        "game": player.data(),
        "edition": player.edition(),
        "seed": seed,
        "guide": player.guide(),
        "words": player.words.all,
    }
    # MinHash: the lowest hashes are the same sample of the texts every time, and most of it outlasts an edit.
    hashes = {token(run.text)[:6] for run in parts_of(case, Run) if run.text}
    return case | {"likeness": sorted(hashes)[:_LIKENESS_SIZE]}


def _colours(settings: PrintSettings) -> dict[str, str]:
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


def _font_rules(style: Style) -> Iterator[str]:
    """A page carries the fonts of just the styles that its case uses."""
    face = TYPEFACES[style]
    for file, cut in ((face.regular, ""), (face.bold, "font-weight: bold;"), (face.italic, "font-style: italic;")):
        if file:
            address = data_address("font/ttf", file.read_bytes())
            yield f"@font-face {{ font-family: paper-{style}; {cut} src: url({address}); }}"
    yield f".paper.{style} {{ --face: paper-{style}; --scale: {face.scale}; }}"
    if not face.italic:
        yield f".paper.{style} em {{ font-style: normal; text-decoration: underline; }}"


def _picture_address(source: Path | str) -> str | None:
    """SVG is only ever shown as an image, where its scripts do not run."""
    if isinstance(source, str):
        return data_address("image/svg+xml", source.encode())
    with suppress(Unusable):
        return _fit_to_send(read_file(source), is_svg=source.suffix.lower() == ".svg")
    return None


# Cached for the studio, which writes the page at every edit.
@lru_cache(maxsize=128)
def _fit_to_send(content: bytes, *, is_svg: bool) -> str:
    """Without metadata or hidden layers. Art that was made for print would make the page too large, so it is shrunk."""
    if is_svg:
        return data_address("image/svg+xml", cleaned(content))
    small = io.BytesIO()
    prepared(content, _LONGEST_SIDE).save(small, "WEBP", quality=80)
    return data_address("image/webp", small.getvalue())
