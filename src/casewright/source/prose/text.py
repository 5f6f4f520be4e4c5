"""The marks that printed text knows: `*italic*`, `**bold**`, backslash escapes and `[[references]]`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import NamedTuple, Self

from casewright.source.prose.unspaced import is_korean, is_unspaced, rejoined

_MOST_THAT_MARK = 3
_LONGEST_WORD = 60
_NEVER_FIRST = re.compile(r"[,;:/)\]]|\.[\d*]")
_NUMBER_BEFORE = r"(\d[-/.:]?|\w\))$"
_NUMBER_AFTER = r"\(?\d|\(\w"
_ONLY_SEPARATORS = r"[-/.:*]{0,2}|[-/.:* ]*[-/:*][-/.:* ]*"
_TO_AN_AT = re.compile(r"[\w.*+-]{0,60}@[\w*]")
_INSIDE_A_WORD = re.compile(r"(?<![^\W_])[^\W_]++(?:\*++[^\W_]++(?:['’-][^\W_]++)*+){2,}|(?<![\w*])\*\d++\*\d++")
_SINGLE_STAR = re.compile(r"[^*]\*[^*]")
_FACTORS = re.compile(r"\w\*\w\*\w\w?")
_TOKEN = re.compile(r"\\(?P<escaped>[\\*\[\]])|\[\[(?P<card>[^\[\]\n]{1,200})\]\]|(?P<stars>\*+)")
_REFERENCE = re.compile(r"\\[\\*\[\]]|\[\[(?P<inside>[^\[\]\n]{1,200}| *\w{1,20}:[^\[\]]{1,5000})\]\]")


class Stars(NamedTuple):
    """A run of stars in a line."""

    line: str
    start: int
    end: int

    @property
    def before(self) -> str:
        return self.line[max(self.start - 1, 0) : self.start]

    @property
    def after(self) -> str:
        return self.line[self.end : self.end + 1]

    def may_close(self) -> bool:
        """As in Markdown, stars hug the words that they mark, so `2 * 3` is literal."""
        if not self.before.strip() or self._is_in_an_address():
            return False
        return self.before.isalnum() or not self.after.isalnum() or self._needs_no_space()

    def may_open(self, unclaimed: int) -> bool:
        if not self.after.strip() or _NEVER_FIRST.match(self.line, self.end) or unclaimed > _MOST_THAT_MARK:
            return False
        if self.before == self.after and self.before in "\"'":
            return False
        has_closed = unclaimed < self.end - self.start
        return has_closed or not (self._is_in_a_number() or self.before == "@")

    def runs_past(self, closer: "Stars") -> bool:
        """Whether the later stars only belong to a sum within what these mark."""
        is_in_a_sum = closer.before.isdigit() and (closer.after.isdigit() or closer.after == "(")
        return is_in_a_sum and not self.line[self.end : min(closer.start, self.end + _LONGEST_WORD)].isdigit()

    def pairs_with(self, closer: "Stars") -> bool:
        """Stars that open inside a word mark a part of that word, or nothing."""
        marked = self.line[self.end : min(closer.start, self.end + _LONGEST_WORD)]
        if re.fullmatch(_ONLY_SEPARATORS, marked):
            return False
        if self._needs_no_space():
            return True
        if (self.before.isalnum() or self.before in (")", "]")) and self._multiplies(marked, closer):
            return False
        return not self.before.isalnum() or (bool(re.fullmatch(r"[^\s\d,;]+", marked)) and marked[0].isalpha())

    def _multiplies(self, between: str, closer: "Stars") -> bool:
        """Whether these and the later stars stand between the factors of what can only be a product."""
        if not (closer.after.isalnum() or closer.after == "("):
            return False
        word_before = re.split(r"\W", self.line[max(self.start - 2, 0) : self.start])[-1]
        is_within_letters = self.before.isalpha() and closer.after.isalpha()
        return not is_within_letters or len(word_before) == len(between) == 1 or bool(re.search(r"[+/^=()]", between))

    def _needs_no_space(self) -> bool:
        """Korean has spaces, but not before a particle."""
        return any(is_unspaced(each) or is_korean(each) for each in (self.before, self.after))

    def _is_in_an_address(self) -> bool:
        """As are those that mask a part of `j*@mail.com` or `jo@*.com`."""
        is_in_the_name = self.before.isascii() and self.before.isalnum() and _TO_AN_AT.match(self.line, self.end)
        return "@" in (self.before, self.after) or bool(is_in_the_name)

    def _is_in_a_number(self) -> bool:
        before, after = self.line[max(self.start - 2, 0) : self.start], self.line[self.end : self.end + 2]
        return bool(re.search(_NUMBER_BEFORE, before) and re.match(_NUMBER_AFTER, after))


@dataclass
class Marking:
    """What a run of stars does: it may end styles, print some stars that found no partner, and start styles."""

    printed: int
    ends_bold: int = 0
    ends_italic: int = 0
    starts_bold: int = 0
    starts_italic: int = 0


def markings(runs: Sequence[Stars]) -> list[Marking]:
    """Pairs the runs of stars of one paragraph, for a card's text and for a document alike."""
    every = [Marking(stars.end - stars.start) for stars in runs]
    openers: list[tuple[Stars, Marking]] = []
    for stars, marking in zip(runs, every, strict=True):
        if stars.may_close():
            _close(openers, stars, marking)
        if marking.printed and stars.may_open(marking.printed):
            openers.append((stars, marking))
    return every


def _close(openers: list[tuple[Stars, Marking]], stars: Stars, closer: Marking) -> None:
    while openers and closer.printed:
        opening, opener = openers[-1]
        if opening.runs_past(stars):
            return
        if not opening.pairs_with(stars):
            openers.pop()
            continue
        if min(opener.printed, closer.printed) >= 2:
            used, opener.starts_bold, closer.ends_bold = 2, opener.starts_bold + 1, closer.ends_bold + 1
        else:
            used, opener.starts_italic, closer.ends_italic = 1, opener.starts_italic + 1, closer.ends_italic + 1
        opener.printed -= used
        closer.printed -= used
        if not opener.printed:
            openers.pop()


def starred_words(text: str) -> Iterator[str]:
    """Those such as `width*height*depth`, which cannot be told from `un*believ*able`."""
    for word in _INSIDE_A_WORD.findall(text) if "*" in text else ():
        # Without spaces every mark is inside a word, so only the look of 长*宽*高 raises a doubt.
        has_spaces = not any(is_unspaced(letter) or is_korean(letter) for letter in word)
        if _SINGLE_STAR.search(word) if has_spaces else _FACTORS.fullmatch(word):
            yield word


class Prose(str):
    """Text that players read, marks included. Each newline starts a paragraph."""

    __slots__ = ("_written",)
    _written: Self

    @property
    def written(self) -> Self:
        """As the source has it, before its live text was filled in. This is what is exported and translated."""
        return getattr(self, "_written", self)

    def filled(self, text: str) -> Self:
        printed = type(self)(text)
        printed._written = self.written
        return printed


class Reference(NamedTuple):
    """`[[target=value|words]]` in a text. Only the target is needed."""

    start: int
    end: int
    target_start: int
    target: str
    """Such as `cast:otto`, or just `safe` for a card."""
    value: str | None
    words: str | None

    @property
    def sort(self) -> str:
        return self.target.partition(":")[0].strip().lower() if ":" in self.target else ""

    @property
    def name(self) -> str:
        return self.target.partition(":")[2].strip() if self.sort else self.target


@dataclass(frozen=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False


def reflow(block: str) -> str:
    """Turns a `|` block, whose paragraphs lie between blank lines, into one paragraph a line."""
    parts = re.split(r"\n\s*\n", block.strip())
    return "\n".join(_unwrapped([line.strip() for line in part.split("\n")]) for part in parts)


def _unwrapped(lines: list[str]) -> str:
    return rejoined(" ".join(lines), lambda: {end - 1 for end in accumulate(len(line) + 1 for line in lines)})


def references(text: str) -> list[Reference]:
    """All that stand within `[[ ]]`, in order."""
    found = []
    for link in _REFERENCE.finditer(text) if "[[" in text else ():
        head, bar, words = (link["inside"] or "").partition("|")
        # In a table, a writer may well escape the bar.
        target, sign, value = head.removesuffix("\\" if bar else "").partition("=")
        if ":" not in target and sign:
            target, sign = head, ""
        if target.strip():
            own = words.strip() if words.strip() or (bar and sign) else None
            at = link.start("inside") + len(target) - len(target.lstrip())
            found.append(Reference(*link.span(), at, target.strip(), value.strip() if sign else None, own))
    return found


def escape(text: str) -> str:
    """Marks nothing: what `paragraphs` gives back as it is."""
    return re.sub(r"\*|\\(?=[\\*\[\]])|\[(?=\[)", r"\\\g<0>", text)


def paragraphs(text: str, number: Callable[[str], str] = str) -> list[list[Run]]:
    """The styled runs of each paragraph. `number` says how the name in `[[ ]]` prints."""
    return [_runs(line.strip(), number) for line in text.split("\n") if line.strip()]


def plain(text: str, number: Callable[[str], str] = str) -> str:
    """The text without its marks."""
    return "\n".join("".join(run.text for run in runs) for runs in paragraphs(text, number))


def ambiguous_stars(text: str, as_printed: Callable[[str], str] = plain) -> str | None:
    """The first word whose stars mark a part of it, though they may be meant to multiply or to mask letters."""
    words = list(starred_words(text))
    kept = set(starred_words(as_printed(text))) if words else set()
    return next((word for word in words if word not in kept), None)


def _runs(line: str, number: Callable[[str], str]) -> list[Run]:
    tokens = list(_TOKEN.finditer(line))
    marks = iter(markings([Stars(line, *token.span()) for token in tokens if token["stars"]]))
    pieces: list[tuple[str, bool, bool]] = []
    position = bold = italic = 0
    for token in tokens:
        pieces.append((line[position : token.start()], bold > 0, italic > 0))
        position = token.end()
        if token["stars"]:
            mark = next(marks)
            bold, italic = bold - mark.ends_bold, italic - mark.ends_italic
            pieces.append(("*" * mark.printed, bold > 0, italic > 0))
            bold, italic = bold + mark.starts_bold, italic + mark.starts_italic
        else:
            name = (token["card"] or "").strip()
            pieces.append((number(name) if name else token["escaped"] or token[0], bold > 0, italic > 0))
    pieces.append((line[position:], False, False))
    styled = groupby((piece for piece in pieces if piece[0]), lambda piece: piece[1:])
    return [Run("".join(text for text, _, _ in same), *style) for style, same in styled]


def spaced(name: str) -> str:
    """How a place or a token prints that has no printed name."""
    return name.replace("-", " ").replace("_", " ")


def spelt_out(name: str) -> Prose:
    """An id as words: `engine-room` is “engine room”, while `9-10` stays."""
    words = name.replace("_", " ") if any(character.isdigit() for character in name) else spaced(name)
    return Prose(" ".join(words.split()) or name)
