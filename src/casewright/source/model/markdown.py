"""Reads a document's text into its parts. markdown-it is slow to load, so import this only for a case that has one."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import cast

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline, emphasis, strikethrough
from markdown_it.rules_inline.state_inline import Scanned
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from casewright.findings.wording import quoted
from casewright.source.model.document_parts import (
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
    lines_of,
)
from casewright.source.model.documents import GUARD
from casewright.source.prose.text import Stars, ambiguous_stars, markings

_CARD = re.compile(r"\[\[(?=\s*[^\s\]])([^\[\]\n]{1,200})\]\]")
_LITERAL = ("html_block", "html_inline", "entity", "link", "image", "autolink", "reference")
_DEEPEST = 16
"""In markdown-it's levels, of which a quotation takes one and a list two."""
_STARS = re.compile(r"\*+")
_UNDERSCORED = re.compile(r"(?<![\w\\])(_{1,3})(?=[^\w\s)/:.,;-]{0,3}[^\W_])[^_]*[^\s_\\]\1(?!\w)")
_UNMARKED = re.compile(rf"`[^`]*`|{_CARD.pattern}")
_BLANK = re.compile(r"[^\W_]_|(?<!\\)_[^\W_]")
_MORSE = r"[-.·•–—−_]"
_NO_MARK = re.compile(
    rf"""^[ \t>]*+(?=
        -[ ]++{_MORSE}++(?:\s|/|$)  # Morse that starts with a T
      | --?[ ]*+$                   # a T or an M alone
      | -{{2,}}+[ ]++-[- ]*+$        # several letters of dashes
      | _[_ ]*+$ | \*(?:[ ]*+\*){{3,}}+[ ]*+$  # a blank or a star for each letter
      | \+[ ]++\W?\d                # a plus sign
    )""",
    re.MULTILINE | re.VERBOSE,
)
_MORSE_LINE = re.compile(rf"(?=.*[.·•])(?:{_MORSE}|[ /])+")


def parse(text: str, number: Callable[[str], str] = str) -> tuple[Part, ...]:
    """`number` says how the name in `[[ ]]` prints."""
    return _Reader(number).parts(_tree(text))


def losses(text: str) -> Iterator[tuple[str, str]]:
    """A message and its help for whatever CommonMark would drop in silence."""
    tokens, lines, columns = _tokens(text), re.split(r"\r\n?|\n", text), 0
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


def ambiguous_marks(text: str) -> str | None:
    """The first words whose stars or underscores are taken for emphasis, though they may be meant to print."""
    paragraphs = (token.content for token in (_tokens(text) if "_" in text else ()) if token.type == "inline")
    for marked in (each for paragraph in paragraphs for each in _underscored(paragraph).values()):
        # Capitals and digits are seldom stressed, and a damaged word is often written in them.
        if marked.isupper() or not any(map(str.isalpha, marked)):
            return marked
    return ambiguous_stars(text, _printed)


def _printed(text: str) -> str:
    return "\n".join("".join(span.text for span in line) for line in lines_of(parse(text)))


def _tokens(text: str) -> list[Token]:
    lines = re.split(r"\r\n?|\n", _NO_MARK.sub(rf"\g<0>{GUARD}", text))
    is_morse = [False, *(bool(_MORSE_LINE.fullmatch(line.replace(GUARD, ""))) for line in lines), False]
    # Beside a line of Morse, three dashes are an O.
    guarded = (
        GUARD + line if line == "---" and (is_morse[at] or is_morse[at + 2]) else line for at, line in enumerate(lines)
    )
    return _parser().parse("\n".join(guarded))


def _tree(text: str) -> list[SyntaxTreeNode]:
    return SyntaxTreeNode([_without_children(token) for token in _tokens(text)]).children


def _without_children(token: Token) -> Token:
    """Emphasis can nest without end, so it stays a flat list, out of the tree's sight."""
    token.meta["marks"], token.children = token.children or [], None
    return token


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable(_LITERAL)
    parser.inline.ruler.before("emphasis", "card", _card)
    parser.inline.ruler.before("emphasis", "stars", _stars)
    parser.inline.ruler.at("emphasis", _underscores)
    parser.inline.ruler.at("strikethrough", _strike)
    return parser


def _card(state: StateInline, silent: bool) -> bool:
    match = _CARD.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("card", "", 0).content = match[1].strip()
    state.pos = match.end()
    return True


def _stars(state: StateInline, silent: bool) -> bool:
    """They are paired later, by the same rules as on a card."""
    match = _STARS.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push("stars", "", 0).meta["stars"] = Stars(state.src, *match.span())
    state.pos = match.end()
    return True


def _underscores(state: StateInline, silent: bool) -> bool:
    return state.src[state.pos] == "_" and state.pos in _underscored(state.src) and emphasis.tokenize(state, silent)


@lru_cache(maxsize=1)
def _underscored(paragraph: str) -> dict[int, str]:
    """Whole words between underscores, by where those start and end. None in a paragraph that has lost letters."""
    text = _UNMARKED.sub(lambda unmarked: "`" * len(unmarked[0]), paragraph)
    if _BLANK.search(_UNDERSCORED.sub(" ", text)):
        return {}
    return {at: each[0] for each in _UNDERSCORED.finditer(text) for at in (each.start(), each.end() - len(each[1]))}


class _SpacelessState(StateInline):
    def scanDelims(self, start: int, canSplitWord: bool) -> Scanned:
        """CommonMark wants a space outside `~~「this」~~`, which Chinese, Japanese and Korean do not write."""
        scanned = super().scanDelims(start, canSplitWord)
        end = start + scanned.length
        before, after = self.src[max(start - 1, 0) : start], self.src[end : end + 1]
        if canSplitWord and any(unicodedata.east_asian_width(letter) in ("W", "F") for letter in before + after):
            return Scanned(bool(after.strip()), bool(before.strip()), scanned.length)
        return scanned


def _strike(state: StateInline, silent: bool) -> bool:
    state.__class__ = _SpacelessState
    return strikethrough.tokenize(state, silent)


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
        tokens = node.children[0].meta["marks"]
        marks = iter(markings([token.meta["stars"] for token in tokens if token.type == "stars"]))
        lines: list[list[Span]] = [[]]
        depths = Counter[str]()

        def write(text: str) -> None:
            if text:
                lines[-1].append(Span(text, depths["strong"] > 0, depths["em"] > 0, depths["s"] > 0))

        for token in tokens:
            if token.type in ("softbreak", "hardbreak"):
                lines.append([])
            elif token.type == "stars":
                mark = next(marks)
                depths.subtract({"strong": mark.ends_bold, "em": mark.ends_italic})
                write("*" * mark.printed)
                depths.update({"strong": mark.starts_bold, "em": mark.starts_italic})
            elif token.nesting:
                depths[token.tag] += token.nesting
            else:
                write(self._text(token))
        return tuple(map(_merged, lines))

    def _text(self, token: Token) -> str:
        if token.type == "card":
            return self.number(token.content)
        return self._numbered(token.content) if token.type == "code_inline" else token.content.replace(GUARD, "")

    def _numbered(self, text: str) -> str:
        return _CARD.sub(lambda match: self.number(match[1].strip()), re.sub(rf"{GUARD}\\?", "", text))


def _merged(spans: list[Span]) -> Line:
    styled = groupby(spans, lambda span: (span.bold, span.italic, span.struck))
    return tuple(Span("".join(span.text for span in same), *style) for style, same in styled)


def _as_typed(block: SyntaxTreeNode) -> str:
    """CommonMark takes what follows an opening fence for the name of a programming language, and drops it."""
    first = block.info.strip()
    return block.content if first in ("", "text") else f"{first}\n{block.content}"


def _markers(listing: SyntaxTreeNode) -> list[str]:
    """A gap in the numbers may be evidence, so they stay as written, unless each is 1."""
    items = listing.children
    if listing.type == "bullet_list":
        return [""] * len(items)
    numbers = [item.info for item in items]
    if set(numbers) == {"1"}:
        numbers = [str(position + 1) for position in range(len(items))]
    return [number + listing.markup for number in numbers]
