"""The browser player: one page that holds the whole game, and needs no network."""

import base64
import io
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup
from PIL import ImageOps

from casewright.render.deck.look import palette
from casewright.render.html import data_address, render_template
from casewright.render.pictures import Unusable, opened_picture
from casewright.render.player.contents import contents_of
from casewright.render.player.model import Player
from casewright.render.typography import is_right_to_left
from casewright.source.case_fields import CaseFields
from casewright.source.print_settings import PrintSettings

_GAME_FILES = ("rules.js", "table.js", "table.css")
_LARGEST_PICTURE = (1000, 1000)


@dataclass(frozen=True)
class Page:
    html: str
    lost_pictures: tuple[Path, ...]
    """Those that are missing or damaged. The game plays without them."""


def game_page(model: CaseFields, player: Player, seed: int) -> Page:
    contents = contents_of(model, player)
    known_by = {"edition": contents.edition, "likeness": contents.likeness}
    whole = {**contents.case, **known_by, "seed": seed, "words": player.words.all}
    sealed = json.dumps(whole, ensure_ascii=False, separators=(",", ":"))
    pictures = {source: _picture_address(source) for source in contents.pictures}
    html = render_template(
        "player/page.html",
        title=contents.case["title"],
        language=model.language,
        direction="rtl" if is_right_to_left(model.language) else "ltr",
        say=player.words,
        colours=_colours(model.print or PrintSettings()),
        game_files={name: Markup((player.folder / name).read_text("utf-8")) for name in _GAME_FILES},
        sealed=Markup(base64.b64encode(sealed.encode()).decode()),
        pictures=list(pictures.values()),
    )
    return Page(html, tuple(Path(source) for source, address in pictures.items() if address is None))


def _picture_address(source: Path | str) -> str | None:
    """SVG is only ever shown as an image, where its scripts do not run."""
    if isinstance(source, str):
        return data_address("image/svg+xml", source.encode())
    with suppress(OSError):
        if source.is_file():
            content = source.read_bytes()
            return data_address("image/svg+xml", content) if source.suffix.lower() == ".svg" else _shrunk(content)
    return None


# Cached for `watch`, which writes the page at every save.
@lru_cache(maxsize=128)
def _shrunk(content: bytes) -> str | None:
    """Art that was made for print would make the page too large to send."""
    small = io.BytesIO()
    try:
        with opened_picture(content) as picture:
            picture.thumbnail(_LARGEST_PICTURE)
            ImageOps.exif_transpose(picture).convert("RGBA").save(small, "WEBP", quality=80)
    except Unusable:
        return None
    return data_address("image/webp", small.getvalue())


def _colours(settings: PrintSettings) -> dict[str, str]:
    """The printed colours, with what can be read on each and what each becomes as text. A screen saves no ink."""
    chosen = palette(settings.model_copy(update={"theme": "classic"}))
    colours = asdict(chosen)
    for name, colour in (("main", chosen.main), ("accent", chosen.accent)):
        stands_out = _is_light(colour) != _is_light(chosen.paper)
        colours[f"on-{name}"] = chosen.paper if stands_out else chosen.text
        colours[f"{name}-ink"] = colour if stands_out else chosen.text
    return colours


def _is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 150
