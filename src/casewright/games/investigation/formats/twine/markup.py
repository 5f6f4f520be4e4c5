"""A scanner of markup, and on it what all story formats have in common: links, jumps, emphasis and HTML."""

import html
import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar, TypeVar

from casewright.games.investigation.formats.twine.content import Content, Link, Loss, Mark, Piece, Sign, Style
from casewright.games.investigation.formats.twine.files import Passage

# Each search for a missing end runs over the rest of the passage, so only a few are made.
_MOST_MISSES = 8
_DEEPEST = 4

STRING = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'"""
# The quote of `$bag's` opens no string. One that is never closed takes the rest, which keeps a search linear.
QUOTED = rf"(?!(?<=[\w)])'s\b)(?:{STRING}|[\"'].*)"
_BRACKETED = r"(?:[^\[\]]++|\[[^\[\]\n]*+\])"
LINK = rf"\[\[(?!\[){_BRACKETED}++(?:\]\[{_BRACKETED}*+)?\]\]"
NESTING = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_STRING_OR_TEMPLATE = re.compile(rf"`((?:[^`\\]++|\\.)*+)`|{QUOTED}", re.DOTALL)
_ADDRESS = re.compile(r"(?i)\s*+(?:[a-z][a-z0-9+.-]*+://|mailto:)")
_ATTRIBUTE = re.compile(r"""(?<![\w@:-])([\w@:-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++))""")
_CALL = re.compile(
    r"\b(?:(?P<goes>Engine\.(?:play|display)|story\.(?:show|go))\("
    r"|story\.(?:render|passage)\(|wikiPassage\(|(?:renderToSelector|setPageElement)\([^,()]*+,"
    r"|Story\.get\((?=(?:[^()]|\([^()]*+\)){0,300}+\)\s*+\.(?:processText|render|text)\b))"
    rf"\s*+(?:(?P<name>{STRING})(?=\s*[,)]))?"
)
_BLOCK_TAGS = re.compile("br|p|div|h[1-6r]|li|[uod]l|d[td]|tr|table|blockquote|center|section|header|footer")
_STYLE_TAGS: dict[str, Style] = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic"}
_STYLE_TAGS |= {"s": "struck", "del": "struck", "strike": "struck"}
_STYLE_TAGS |= {f"h{level}": "bold" for level in range(1, 7)}

Handler = Callable[[Any, str], object]
H = TypeVar("H", bound=Handler)


def on(pattern: str) -> Callable[[H], H]:
    """Has a method called with each token that matches. If it returns False, the token is plain text after all."""

    def register(handler: H) -> H:
        vars(handler)["on"] = pattern
        return handler

    return register


def literal(expression: str) -> str | None:
    """The text of an expression that is one quoted string."""
    expression = expression.strip()
    if not re.fullmatch(STRING, expression, re.DOTALL):
        return None
    return re.sub(r"(?s)\\(.)", lambda match: "\n" if match[1] == "n" else match[1], expression[1:-1])


def strings(code: str) -> Iterator[str]:
    for match in _STRING_OR_TEMPLATE.finditer(code):
        yield match[1] or literal(match[0]) or ""


def arguments(code: str) -> list[str]:
    """Splits at the commas that lie outside strings and brackets."""
    cuts, depth = [-1], 0
    for token in re.finditer(rf"{QUOTED}|[(\[{{,}}\])]", code, re.DOTALL):
        depth += NESTING.get(token[0], 0)
        if token[0] == "," and not depth:
            cuts.append(token.start())
    parts = (code[start + 1 : end].strip() for start, end in zip(cuts, [*cuts[1:], len(code)], strict=True))
    return [part for part in parts if part]


class StoryFormat:
    """Scans the markup of one passage. A subclass adds what is particular to its format.

    Of two patterns that match at one place, the inherited or earlier one wins.
    """

    signature: ClassVar[str]
    """A pattern that gives the format away, in a story that does not name it."""
    own_tags: ClassVar[frozenset[str]] = frozenset()
    """The tags of the passages that the format shows by itself."""
    computed: ClassVar[str]
    """Matches in a link's target if that is an expression."""
    separators: ClassVar[tuple[tuple[str, Callable[[str, str], tuple[str, str, str]]], ...]]
    """What may part a link, in the order tried, each with whether it is sought from the left or from the right."""

    def __init__(self, passage: Passage, names: Container[str]) -> None:
        self.text, self.position, self._depth = "", 0, 0
        self._misses = Counter[str]()
        self.passage, self.names, self.page = passage, names, Content()
        self.hiding = 0
        self.joining = 0
        """The number of open constructs in which a line break is only a space."""
        self._link_tag = ""

    def split(self, link: str) -> tuple[str, str]:
        """The label and the target in what stands between a link's brackets. Nothing is trimmed."""
        for separator, partition in self.separators:
            before, found, after = partition(link, separator)
            if found:
                return (after, before) if separator == "<-" else (before, after)
        return link, link

    @property
    def clicked(self) -> Link | None:
        """The link that sets off what is being read."""
        return None

    def read(self) -> Content:
        self.scan(self.passage.text)
        return self.page

    def scan(self, text: str) -> None:
        """A method may call this in turn, for the markup of a label or of a printed string."""
        if self._depth == _DEEPEST:
            self.write(text)
            return
        outer = self.text, self.position
        self.text, self.position, self._depth = text, 0, self._depth + 1
        tokens, handlers = self._table()
        while match := tokens.search(text, self.position):
            self.write(text[self.position : match.start()])
            self.position = match.end()
            if handlers[match.lastgroup or ""](self, match[0]) is False:
                self.write(match[0])
        self.write(text[self.position :])
        (self.text, self.position), self._depth = outer, self._depth - 1

    @classmethod
    @cache
    def _table(cls) -> tuple[re.Pattern[str], dict[str, Handler]]:
        methods = (each for kind in reversed(cls.__mro__) for each in vars(kind).values() if hasattr(each, "on"))
        handlers = {f"token{index}": method for index, method in enumerate(methods)}
        patterns = (f"(?P<{name}>{method.on})" for name, method in handlers.items())
        return re.compile("|".join(patterns), re.MULTILINE), handlers

    def take(self, pattern: str) -> re.Match[str] | None:
        """Moves past the rest of a construct, if it is there."""
        match = None if self.gave_up(pattern) else self.peek(pattern)
        if match:
            self.position = match.end()
        else:
            self.miss(pattern)
        return match

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, re.DOTALL).match(self.text, self.position)

    def miss(self, construct: str) -> None:
        self._misses[construct] += 1

    def gave_up(self, construct: str) -> bool:
        return self._misses[construct] > _MOST_MISSES

    def put(self, piece: Piece) -> None:
        if not self.hiding:
            self.page.pieces.append(piece)

    def write(self, text: str) -> None:
        if text:
            self.put(text.replace("\n", " ") if self.joining else text)

    def write_value(self, expression: str) -> None:
        """Prints a string as the markup that it is, and anything else as a gap for the designer to fill."""
        if (text := literal(expression)) is not None:
            self.scan(text)
            return
        name = re.fullmatch(r"[$_]?(?:s\.)?([\w.]+)", expression.strip())
        self.write(f"[{name[1] if name else '…'}]")
        if not self.hiding:
            self.page.lose(Loss.VARIABLE, expression)
        self.script(expression)

    @contextmanager
    def hidden(self) -> Iterator[None]:
        """Links are still followed, but nothing is printed."""
        self.hiding += 1
        yield
        self.hiding -= 1

    def link(self, label: str, target: str = "", *, is_choice: bool = False) -> Link:
        link = Link(is_choice=is_choice, is_hidden=bool(self.hiding))
        self.aim(link, target)
        self.page.links.append(link)
        self.page.pieces.append(link)
        hiding, self.hiding = self.hiding, 0
        self.scan(label)
        self.put(Sign.LINK_END)
        self.hiding = hiding
        return link

    def aim(self, link: Link, target: str) -> None:
        name = target.strip()
        if name in self.names:
            link.targets.append(target)
        elif _ADDRESS.match(name):
            self.page.lose(Loss.ADDRESS, name)
        elif re.search(self.computed, name):
            link.is_choice = True
            link.targets += self.targets(name)
        elif name:
            link.targets.append(name)

    def targets(self, expression: str) -> list[str]:
        """The passages that an expression can name: that of a string, or each that `either` picks from."""
        choice = re.fullmatch(r"(?is)(?:\(either:|either\()(.*)\)", expression.strip())
        names = [literal(part) for part in (arguments(choice[1]) if choice else [expression])]
        if None in names:
            self.page.lose(Loss.HISTORY if expression == "previous()" else Loss.TARGET, expression)
        return [name for name in names if name and name.strip()]

    def jump(self, targets: list[str], *, is_certain: bool, clicked: Link | None = None) -> None:
        """A jump belongs to the link that sets it off. Otherwise it is a draw or, if it may not happen, a lead."""
        if clicked:
            clicked.targets += targets
        elif is_certain and len(targets) == 1:
            self.page.draws += targets
        else:
            self.page.links.append(Link(targets))

    def script(self, code: str) -> None:
        """Of code, only the calls that show a passage are followed, and the links in its strings."""
        for call in _CALL.finditer(code):
            self.jump(self.targets(call["name"] or f"{call[0]}…)"), is_certain=not call["goes"], clicked=self.clicked)
        self._follow_strings(code)

    def _follow_strings(self, code: str) -> None:
        with self.hidden():
            for string in strings(code) if "[[" in code or "<<" in code else ():
                self.follow(string)

    def follow(self, markup: str) -> None:
        """Takes the ways out of markup that a script may run."""
        for link in re.findall(LINK, markup):
            self._bracket_link(link)

    def mark(self, token: str, style: Style) -> None:
        self.put(Mark(token, style, token))

    def flanking_mark(self, token: str) -> None:
        """One to three stars or underscores, which mark only the words that they touch."""
        start = self.position - len(token)
        before, after = self.text[max(0, start - 1) : start], self.text[self.position : self.position + 1]
        may_open = bool(after.strip()) and not (token[0] == "_" and before.isalnum())
        may_close = bool(before.strip()) and not (token[0] == "_" and after.isalnum())
        if len(token) > 1:
            self.put(Mark(token[:2], "bold", token[:2], may_open, may_close))
        if len(token) % 2:
            self.put(Mark(token[0], "italic", token[0], may_open, may_close))

    def heading(self) -> None:
        self.put("\n")
        self.put(Sign.HEADING)

    @on(LINK)
    def _bracket_link(self, token: str) -> None:
        link, _, setter = token[2:-2].partition("][")
        if setter:
            self.page.lose(Loss.VARIABLE, setter)
        self.link(*self.split(link))

    @on(r"<!--")
    def _html_comment(self, token: str) -> bool:
        return bool(self.take(r".*?-->"))

    @on(r"<(?i:script|style)\b")
    def _embedded_code(self, token: str) -> bool:
        code = self.take(rf"(?i).*?</{token[1:].lower()}\s*+>")
        if code and token.lower() == "<script":
            self.page.lose(Loss.CODE, token + code[0])
            self.script(code[0])
        return bool(code)

    @on(r"</?[A-Za-z][\w-]*+(?=[\s/>.#])")
    def _tag(self, token: str) -> bool:
        if not (rest := self.take(r"""(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>\[=]++|=|\[(?!\[))*+>""")):
            return False
        name, opens = token.lstrip("</").lower(), token[1] != "/"
        if _BLOCK_TAGS.fullmatch(name):
            self.put("\n• " if name == "li" and opens else "\n")
        elif name in ("td", "th"):
            self.write(" ")
        elif opens and name in ("img", "audio", "video", "iframe", "svg"):
            self.page.lose(Loss.PICTURE, token + rest[0])
        if name in _STYLE_TAGS:
            self.put(Mark(name, _STYLE_TAGS[name], may_open=opens, may_close=not opens))
        if opens:
            self._attributes(name, rest[0][:-1])
        elif name == self._link_tag:
            self.put(Sign.LINK_END)
        return True

    def _attributes(self, tag: str, code: str) -> None:
        link = Link()
        for match in _ATTRIBUTE.finditer(code):
            key, value = match[1].lower(), _unescaped(match[2] or match[3] or match[4] or "")
            if key in ("@data-passage", "sc-eval:data-passage"):
                link.targets += self.targets(value)
            elif key == "data-passage" or (key == "href" and _ADDRESS.match(value)):
                self.aim(link, value)
            elif key in ("href", "onclick"):
                link.targets += (name for call in _CALL.finditer(value) for name in self.targets(call["name"] or value))
                self._follow_strings(value)
        if link.targets:
            self.page.links.append(link)
            if tag not in ("img", "area", "input"):
                self.put(link)
                self._link_tag = tag

    @on(r"&#?\w{1,32};")
    def _entity(self, token: str) -> None:
        self.write(_unescaped(token))

    @on(r"https?://[^\s<>\[\]\"'*]*+")
    def _address(self, token: str) -> bool:
        return False

    @on(r"^[ \t]*+(?:(?:-[ \t]*+){3,}+|(?:\*[ \t]*+){3,}+|(?:_[ \t]*+){3,}+)$")
    def _rule(self, token: str) -> None:
        self.put("\n")


def _unescaped(text: str) -> str:
    try:
        return html.unescape(text)
    except ValueError:  # A character's number can be too long for `int`.
        return text
