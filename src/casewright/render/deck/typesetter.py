"""Hands the parts of a deck to the templates."""

from dataclasses import asdict, is_dataclass
from functools import cached_property

from casewright.render.deck.assets import TEMPLATES, Assets, gather
from casewright.render.deck.blocks import Image, Passage
from casewright.render.deck.look import PAPERS, formats, palette
from casewright.render.deck.model import Deck, parts_of
from casewright.render.typesetting import Document
from casewright.render.words import Words


class Typesetter:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.formats = formats(deck.settings.size)

    @cached_property
    def assets(self) -> Assets:
        return gather(parts_of(self.deck, Image), self.deck.settings)

    def document(self, template: str, *, draft: bool = False, **content: object) -> Document:
        settings, words = self.deck.settings, Words(self.deck.language)
        look = {
            "title": self._data(self.deck.title),
            "language": words.language,
            "words": words.all,
            "palette": asdict(palette(settings)),
            "is_filled": settings.theme == "classic",
            "families": self.assets.families,
            "formats": {shape: asdict(each) for shape, each in self.formats.items()},
            "paper": PAPERS[settings.paper],
            "layout": settings.layout,
            "is_draft": draft,
        }
        data = {"look": look, **{name: self._data(value) for name, value in content.items()}}
        return Document(TEMPLATES / template, data, self.assets.files_for(parts_of(tuple(content.values()), Image)))

    def _data(self, value: object) -> object:
        if isinstance(value, Passage):
            return [[(run.text, run.bold, run.italic) for run in runs] for runs in value.paragraphs]
        if isinstance(value, Image):
            asset = self.assets.pictures.get(value.source)
            return {"file": asset and asset.file}
        if isinstance(value, tuple | list):
            return [self._data(part) for part in value]
        if is_dataclass(value):
            parts = {name: self._data(part) for name, part in vars(value).items() if name != "trail"}
            return {"kind": type(value).__name__, **parts}
        return value
