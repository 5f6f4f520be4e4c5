"""What the rules sheets of all games have in common."""

from collections.abc import Callable, Iterable, Sequence

from casewright.render.deck.blocks import Block, Heading, Item, Text, literal, marked
from casewright.render.deck.model import Sheet
from casewright.render.words import Words
from casewright.source.case_fields import CaseFields


def rules_sheet(case: CaseFields, rules: Sequence[Block], number: Callable[[str], str] = str) -> Sheet:
    """A game's rules between the case's intro and its credits. `number` says how `[[name]]` prints."""
    words = Words(case.language)
    author, intro, credits = (marked(getattr(case, key), (key,), number) for key in ("author", "intro", "credits"))
    version = marked(words.version(case.version), ("version",), number)
    opening = [Text(intro, "opening")] if intro else []
    closing = [Text(credits, "note")] if credits else []
    blocks = (*opening, *rules, *closing)
    return Sheet(words("rules"), blocks, tuple(filter(None, (author, version))))


def section(heading: str, blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Nothing, if there are no blocks."""
    return (Heading(literal(heading)), *blocks) if blocks else ()


def steps(texts: Iterable[str]) -> list[Block]:
    return [Item(str(position), marked(text)) for position, text in enumerate(texts, 1)]
