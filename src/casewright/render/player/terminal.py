"""Lays out passages and choices for a terminal. Every text is made printable here, and click strips the colour."""

import re
from collections.abc import Iterable, Iterator, Sequence

from click import style
from wcwidth import wrap

from casewright.findings.wording import columns, printable, terminal_width
from casewright.render.player import MenuItem, Passage
from casewright.source.model.document_parts import Headline, Line, Listing, Paragraph, Part, Quotation, Tabulation
from casewright.source.prose.text import Run

_NARROWEST = 12
_SPACE = re.compile(r"[ \t\n]+")
_WORD = re.compile(r"[^ \t\n]+")


def passage(shown: Passage, width: int) -> str:
    title = " ".join(filter(None, (shown.number and f"[{shown.number}]", shown.heading)))
    heading = _wrapped(_styled(title, bold=True, fg="cyan"), width) if title else ""
    blocks = [_paragraph(runs, width, "  ") for runs in shown.text]
    if shown.paper:
        blocks.append("".join(f"  │ {row}".rstrip() + "\n" for row in _document_lines(shown.paper.parts, width - 4)))
    if shown.footer:
        blocks.append("".join(_paragraph(runs, width, "  ") for runs in shown.footer))
    return "\n" + heading + "\n".join(blocks)


def _paragraph(runs: Sequence[Run], width: int, indent: str = "") -> str:
    styled = "".join(_styled(run.text, bold=run.bold or None, italic=run.italic or None) for run in runs)
    return _wrapped(styled, width, indent)


def line(text: str, width: int, colour: str | None = None) -> str:
    return _wrapped(_styled(text, fg=colour), width)


def menu(status: str, choices: Iterable[MenuItem], width: int) -> str:
    """The open choices with their keys, then the closed ones with their reasons."""
    ordered = sorted((choice for choice in choices if choice.is_listed), key=lambda choice: not choice.is_open)
    margin = max((len(choice.key) for choice in ordered), default=0) + 2
    rows = ["\n", _wrapped(_styled(status, bold=True, fg="yellow"), width)]
    for choice in ordered:
        key = style(choice.key.rjust(margin), bold=True) if choice.is_open else "×".rjust(margin)
        detail = _styled(f"({choice.detail})", dim=True) if choice.detail else ""
        text = f"{_styled(choice.label, dim=not choice.is_open or None)} {detail}"
        rows.append(key + _wrapped(text, width, " " * (margin + 2))[margin:])
    return "".join(rows)


def _wrapped(styled: str, width: int, indent: str = "") -> str:
    lines = wrap(_SPACE.sub(" ", styled).strip(" "), max(width - len(indent), 1), break_on_hyphens=False)
    return "".join(f"{indent}{line}\n" for line in lines or [""])


def _styled(
    text: str, *, bold: bool | None = None, italic: bool | None = None, dim: bool | None = None, fg: str | None = None
) -> str:
    """Each word carries its own style, so that a line may break anywhere."""
    if not (bold or italic or dim or fg):
        return printable(text)
    return _WORD.sub(lambda word: style(word[0], bold=bold, italic=italic, dim=dim, fg=fg), printable(text))


def _document_lines(parts: Sequence[Part], width: int, *, is_tight: bool = False) -> Iterator[str]:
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
                for at, row in enumerate(_document_lines(entry.parts, width - len(marker), is_tight=True)):
                    yield (" " * len(marker) if at else marker) + row
        case Tabulation():
            yield from _table_lines(part)
        case Quotation(inner):
            yield from (f"    {row}" for row in _document_lines(inner, width - 4))
        case _:
            yield "─" * min(width, 24)


def _table_lines(table: Tabulation) -> list[str]:
    rows = [list(map(_text, row)) for row in (table.header, *table.rows) if row]
    if table.header:
        rows.insert(1, ["-" * max(map(terminal_width, column)) for column in zip(*rows, strict=True)])
    right, centred = ([at for at, each in enumerate(table.alignments) if each == way] for way in ("right", "center"))
    return columns(rows, right, centred)


def _text(line: Line) -> str:
    """Few terminals can strike text through, and that it was struck may be the clue."""
    return printable("".join(f"~~{span.text}~~" if span.struck else span.text for span in line))
