"""A document as lines of text for a terminal."""

from collections.abc import Iterator, Sequence

from wcwidth import wrap

from casewright.findings.wording import printable, terminal_width
from casewright.source.documents import Alignment, Headline, Line, Listing, Paragraph, Part, Quotation, Tabulation

_NARROWEST = 12


def paper_lines(parts: Sequence[Part], width: int, *, is_tight: bool = False) -> Iterator[str]:
    for position, part in enumerate(parts):
        if position and not is_tight:
            yield ""
        yield from _part_lines(part, max(width, _NARROWEST))


def _part_lines(part: Part, width: int) -> Iterator[str]:
    match part:
        case Headline(level, lines):
            rows = [row for line in lines for row in wrap(_text(line), width)]
            yield from rows
            yield ("=" if level == 1 else "-") * max(map(terminal_width, rows), default=0)
        case Paragraph(lines, keeps_spaces):
            for line in lines:
                yield from [_text(line)] if keeps_spaces else wrap(_text(line), width)
        case Listing(entries):
            for entry in entries:
                marker = f"{entry.marker or '•'} "
                for at, row in enumerate(paper_lines(entry.parts, width - len(marker), is_tight=True)):
                    yield (" " * len(marker) if at else marker) + row
        case Tabulation():
            yield from _table_lines(part)
        case Quotation(inner):
            yield from (f"    {row}" for row in paper_lines(inner, width - 4))
        case _:
            yield "─" * min(width, 24)


def _table_lines(table: Tabulation) -> Iterator[str]:
    rows = [list(map(_text, row)) for row in (table.header, *table.rows) if row]
    widths = [max(map(terminal_width, column)) for column in zip(*rows, strict=True)]
    if table.header:
        rows.insert(1, ["-" * width for width in widths])
    for row in rows:
        yield "  ".join(map(_padded, row, widths, table.alignments)).rstrip()


def _padded(text: str, width: int, alignment: Alignment) -> str:
    spare = width - terminal_width(text)
    before = {"right": spare, "center": spare // 2}.get(alignment, 0)
    return " " * before + text + " " * (spare - before)


def _text(line: Line) -> str:
    """Few terminals can strike text through, and that it was struck may be the clue."""
    return printable("".join(f"~~{span.text}~~" if span.struck else span.text for span in line))
