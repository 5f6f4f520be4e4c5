"""Sets the quotation marks of a whole deck, as `print.quotes` asks."""

from dataclasses import is_dataclass, replace
from typing import Any

from casewright.render.deck.blocks import Paper, Passage
from casewright.render.deck.model import Deck
from casewright.render.typography import SEAM, curly
from casewright.source.text import Run


def with_quotes(deck: Deck) -> Deck:
    """Reaches every `Passage`. The text of a `Paper` is curled before it is parsed, by `Typography.quoted`."""
    curled: Deck = _curled(deck, deck.language) if deck.settings.quotes == "curly" else deck
    return curled


def _curled(value: Any, language: str) -> Any:
    if isinstance(value, Passage):
        return replace(value, paragraphs=tuple(_paragraph(runs, language) for runs in value.paragraphs))
    if isinstance(value, tuple):
        return tuple(_curled(part, language) for part in value)
    if is_dataclass(value) and not isinstance(value, Paper | type):
        return replace(value, **{name: _curled(part, language) for name, part in vars(value).items()})
    return value


def _paragraph(runs: tuple[Run, ...], language: str) -> tuple[Run, ...]:
    """A quotation may begin in one run and end in another."""
    texts = curly(SEAM.join(run.text.replace(SEAM, "") for run in runs), language).split(SEAM)
    return tuple(replace(run, text=text) for run, text in zip(runs, texts, strict=False))
