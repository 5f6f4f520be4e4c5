"""Reads a document's text into its parts. markdown-it is slow to load, so import this only for a case that has one."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import cast

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline, emphasis, strikethrough
from markdown_it.rules_inline.state_inline import Scanned
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from casewright.findings.wording import quoted
from casewright.source.documents import (
    Alignment,
    Divider,
    Headline,
    Line,
    Listing,
    ListItem,
    Paragraph,
    Part,
    Quotation,
    Span,
    Tabulation,
)

_CARD = re.compile(r"\[\[(?=\s*[^\s\]])([^\[\]\n]{1,200})\]\]")
_LITERAL = ("html_block", "html_inline", "entity", "link", "image", "autolink", "reference")
_DEEPEST = 16
"""In markdown-it's levels, of which a quotation takes one and a list two."""


def parse(text: str, number: Callable[[str], str] = str) -> tuple[Part, ...]:
    """`number` says how the name in `[[ ]]` prints."""
    return _Reader(number).parts(_tree(text))


def losses(text: str) -> Iterator[tuple[str, str]]:
    """A message and its help for whatever CommonMark would drop in silence."""
    tokens, lines, columns = _parser().parse(text), re.split(r"\r\n?|\n", text), 0
    if any(token.level > _DEEPEST for token in tokens):
        yield "The lists and quotations of this document lie too deep in one another.", "Nest at most seven."
    for token in tokens:
        if token.type == "table_open":
            columns = 0
        elif token.type == "th_open":
            columns += 1
        elif token.type == "tr_open" and token.map and columns:
            row = lines[token.map[0]].lstrip(" \t>").removeprefix("|")
            if any(cell.strip() for cell in escapedSplit(row)[columns:]):
                message = f"The row {quoted(lines[token.map[0]].strip())} has more cells than the table's heading."
                yield message, "Add a column to the heading, or write `\\|` for a bar inside a cell."


def _tree(text: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode([_without_children(token) for token in _parser().parse(text)]).children


def _without_children(token: Token) -> Token:
    """Emphasis can nest without end, so it stays a flat list, out of the tree's sight."""
    token.meta["marks"], token.children = token.children or [], None
    return token


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable(_LITERAL)
    parser.inline.ruler.before("emphasis", "card", _card)
    parser.inline.ruler.at("emphasis", _also_in_cjk(emphasis.tokenize))
    parser.inline.ruler.at("strikethrough", _also_in_cjk(strikethrough.tokenize))
    return parser


def _card(state: StateInline, silent: bool) -> bool:
    match = _CARD.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("card", "", 0).content = match[1].strip()
    state.pos = match.end()
    return True


class _SpacelessState(StateInline):
    def scanDelims(self, start: int, canSplitWord: bool) -> Scanned:
        """CommonMark wants a space outside `**「this」**`, which Chinese, Japanese and Korean do not write."""
        scanned = super().scanDelims(start, canSplitWord)
        end = start + scanned.length
        before, after = self.src[max(start - 1, 0) : start], self.src[end : end + 1]
        if canSplitWord and any(unicodedata.east_asian_width(letter) in ("W", "F") for letter in before + after):
            return Scanned(bool(after.strip()), bool(before.strip()), scanned.length)
        return scanned


def _also_in_cjk(rule: Callable[[StateInline, bool], bool]) -> Callable[[StateInline, bool], bool]:
    def tokenize(state: StateInline, silent: bool) -> bool:
        state.__class__ = _SpacelessState
        return rule(state, silent)

    return tokenize


class _Reader:
    def __init__(self, number: Callable[[str], str]) -> None:
        self.number = number

    def parts(self, nodes: Sequence[SyntaxTreeNode]) -> tuple[Part, ...]:
        return tuple(map(self._part, nodes))

    def _part(self, node: SyntaxTreeNode) -> Part:
        match node.type:
            case "heading":
                return Headline(int(node.tag[1]), self._lines(node))
            case "bullet_list" | "ordered_list":
                contents = (self.parts(item.children) for item in node.children)
                return Listing(tuple(map(ListItem, _markers(node), contents)))
            case "table":
                return self._table(node)
            case "blockquote":
                return Quotation(self.parts(node.children))
            case "hr":
                return Divider()
            case "fence" | "code_block":
                lines = self._numbered(_as_typed(node)).expandtabs(4).rstrip("\n").split("\n")
                return Paragraph(tuple((Span(line),) if line else () for line in lines), keeps_spaces=True)
        return Paragraph(self._lines(node))

    def _table(self, node: SyntaxTreeNode) -> Tabulation:
        rows = [row.children for section in node.children for row in section.children]
        sides = (str(cell.attrs.get("style", "start")).removeprefix("text-align:") for cell in rows[0])
        header, *body = (tuple(self._lines(cell)[0] for cell in row) for row in rows)
        return Tabulation(cast(tuple[Alignment, ...], tuple(sides)), header if any(header) else (), tuple(body))

    def _lines(self, node: SyntaxTreeNode) -> tuple[Line, ...]:
        lines: list[list[Span]] = [[]]
        depths = {"strong": 0, "em": 0, "s": 0}
        for token in node.children[0].meta["marks"]:
            if token.type in ("softbreak", "hardbreak"):
                lines.append([])
            elif token.nesting:
                depths[token.tag] += token.nesting
            elif text := self._text(token):
                span = Span(text, depths["strong"] > 0, depths["em"] > 0, depths["s"] > 0)
                if lines[-1] and replace(lines[-1][-1], text=text) == span:
                    span = replace(span, text=lines[-1].pop().text + text)
                lines[-1].append(span)
        return tuple(map(tuple, lines))

    def _text(self, token: Token) -> str:
        if token.type == "card":
            return self.number(token.content)
        return self._numbered(token.content) if token.type == "code_inline" else token.content

    def _numbered(self, text: str) -> str:
        return _CARD.sub(lambda match: self.number(match[1].strip()), text)


def _as_typed(block: SyntaxTreeNode) -> str:
    """CommonMark takes what follows an opening fence for the name of a programming language, and drops it."""
    first = block.info.strip()
    return block.content if first in ("", "text") else f"{first}\n{block.content}"


def _markers(listing: SyntaxTreeNode) -> list[str]:
    """A gap in the numbers may be evidence, so they stay as written, unless one number stands for all."""
    items = listing.children
    if listing.type == "bullet_list":
        return [""] * len(items)
    numbers = [item.info for item in items]
    if len(items) > 1 and len(set(numbers)) == 1:
        numbers = [str(int(numbers[0]) + position) for position in range(len(items))]
    return [number + listing.markup for number in numbers]
