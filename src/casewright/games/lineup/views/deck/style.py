"""The words, drawings and small parts that a line-up's cards and sheets share."""

from functools import cache
from pathlib import Path
from string import Template

from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.views.symbols import prop_symbols
from casewright.render.deck.blocks import Image, Passage, Picture, Symbol, Symbols, Text, literal, marked
from casewright.render.words import Words
from casewright.source.names import fold
from casewright.source.tree import Trail

_HERE = Path(__file__).parent
_WALLS = ("#dfe3e2", "#e9dfc9", "#d8e0e8", "#e8dad3", "#dde3d2")


class Style:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.words = Words(pack.model.language, "lineup", "lineup_deck")
        self._symbols = prop_symbols(pack, "currentColor")

    def passage(self, text: str, trail: Trail) -> Passage:
        return marked(text, trail, self.pack.printed)

    def flavour(self, text: str, owner: Trail) -> tuple[Text, ...]:
        return (Text(self.passage(text, (*owner, "text")), "centred"),) if text else ()

    def picture(self, file: Path | None, owner: Trail, most: float = 1) -> tuple[Picture, ...]:
        return (Picture(Image(file, (*owner, "image")), most),) if file else ()

    def prop(self, name: str) -> Image:
        icon = self.pack.model.props[name].icon
        return Image(icon, ("props", name, "icon")) if icon else Image(self._symbols[name])

    def prop_name(self, name: str) -> Passage:
        written = self.pack.model.props[name].name
        return self.passage(written, ("props", name, "name")) or literal(name, ("props", name))

    def pile_name(self, pile: str) -> str:
        return self.words(pile.replace("-", "_"))

    def puzzle_name(self, name: str) -> Passage:
        """Ids are never translated, so the usual three are printed as words of the case's language."""
        return literal(self.words.all.get(f"puzzle_{fold(name)}", name), ("puzzles", name))

    def figures(self, **figures: int) -> Symbols:
        """Each figure beside the drawing of its name."""
        return Symbols(tuple(Symbol(self.art(name), literal(str(figure))) for name, figure in figures.items()), True)

    def art(self, name: str) -> Image:
        return Image(_drawing(name))

    def portrait(self, position: int) -> Image:
        """An anonymous figure before a height chart, a little unlike its neighbours."""
        shape = {"breadth": 0.82 + position * 3 % 7 / 30, "height": 0.84 + position * 5 % 8 / 36}
        rounded = {name: f"{factor:.2f}" for name, factor in shape.items()}
        return Image(Template(_drawing("portrait")).substitute(rounded, wall=_WALLS[position % len(_WALLS)]))


@cache
def _drawing(name: str) -> str:
    return (_HERE / "art" / f"{name}.svg").read_text("utf-8")
