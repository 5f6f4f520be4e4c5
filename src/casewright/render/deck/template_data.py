"""Turns the parts of a deck into the JSON that the templates read."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, is_dataclass
from pathlib import Path

from casewright.render.deck.assets import Asset
from casewright.render.deck.blocks import Columns, Heading, Image, Item, Panel, Paper, Passage
from casewright.render.deck.model import parts_of
from casewright.render.typography import is_right_to_left, runs_right_to_left
from casewright.source.documents import Span
from casewright.source.text import Run

_WORD = re.compile(r"[^\W\d_]+")
_UNUSED = ("trail", "must_tell", "may_continue", "pile")


@dataclass(frozen=True)
class Encoder:
    language: str
    pictures: Mapping[Path | str, Asset]
    """Any other is drawn as a crossed box."""
    has_files: bool
    """Without them a picture is only its shape, which is enough to measure a card."""

    def data(self, value: object) -> object:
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
        if not is_dataclass(value):
            return value
        parts = {name: self.data(part) for name, part in vars(value).items() if name not in _UNUSED}
        if isinstance(value, Heading | Item | Paper | Panel | Columns):
            parts["rtl"] = self._runs_leftward(list(parts_of(value, Passage)))
        return {"kind": type(value).__name__, **parts}

    def _paragraph(self, runs: Sequence[Run], *, is_ours: bool) -> dict[str, object]:
        text = "".join(run.text for run in runs)
        return {
            "runs": [(run.text, run.bold, run.italic, isinstance(run, Span) and run.struck) for run in runs],
            "rtl": self._is_mostly_leftward(text) if is_ours else runs_right_to_left(text, self.language),
        }

    def _runs_leftward(self, passages: Sequence[Passage]) -> bool:
        text = " ".join(passage.plain for passage in passages)
        if all(passage.trail for passage in passages if passage):
            return runs_right_to_left(text, self.language)
        return self._is_mostly_leftward(text)

    def _is_mostly_leftward(self, text: str) -> bool:
        """Our own words may be English in a Hebrew case, with one of its names among them."""
        words = _WORD.findall(text)
        if not words:
            return is_right_to_left(self.language)
        return not text.isascii() and 2 * sum(runs_right_to_left(word, "en") for word in words) >= len(words)
