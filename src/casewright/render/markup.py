"""Titles, tables and lists, for a terminal or a pull request. Whatever is passed in stays text."""

import re
from collections.abc import Sequence

from casewright.findings.wording import columns, printable

_MOST_ITEMS = 30


class Plain:
    def line(self, text: str) -> str:
        return " ".join(printable(text).split())

    def title(self, text: str) -> str:
        return self.line(text)

    def heading(self, text: str) -> str:
        return f"{self.line(text)}:"

    def items(self, texts: Sequence[str]) -> str:
        more = [f"and {len(texts) - _MOST_ITEMS:,} more"] if len(texts) > _MOST_ITEMS else []
        return "\n".join(f"- {self.line(text)}" for text in (*texts[:_MOST_ITEMS], *more))

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        """The first row is the header."""
        return "\n".join(columns([[self.line(cell) for cell in row] for row in rows]))


class Markdown(Plain):
    def line(self, text: str) -> str:
        escaped = re.sub(r"[\\`*_~\[\]<>|&#$]|^[-+=]", r"\\\g<0>", super().line(text))
        # A backslash stops neither a mention, an issue's number nor a bare link. An invisible joiner does.
        return re.sub(r"(?<=[@#])|(?<=:)(?=//)|(?<=www)(?=\.)", "&#8288;", escaped)

    def title(self, text: str) -> str:
        return f"### {self.line(text)}"

    def heading(self, text: str) -> str:
        return f"**{self.line(text)}**\n"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        header, *body = ([self.line(cell) for cell in row] for row in rows)
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))
