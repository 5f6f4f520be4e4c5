"""Harlowe, whose macros read `(name: arguments)` and may change the `[hook]` that follows."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace

from casewright.games.investigation.formats.twine.content import Link, Loss, Sign, Style
from casewright.games.investigation.formats.twine.files import Passage
from casewright.games.investigation.formats.twine.markup import (
    LINK,
    NESTING,
    QUOTED,
    StoryFormat,
    arguments,
    literal,
    on,
)

_OPENER = r"\((?:[A-Za-z][\w-]*+|[$_]\w++):(?!/)"
_PARENTHESES = re.compile(rf"{QUOTED}|[()]", re.DOTALL)
_HOOK_NAME = r"\|[\w-]++[>)]"
_HOOK_START = rf"(?!{LINK})(?:{_HOOK_NAME})?\["
_UP_TO_A_HOOK = rf"\s*+(?:\+\s*+(?={_OPENER}|[$_][A-Za-z])|(?={_HOOK_START}))"
_LEADS_SOMEWHERE = re.compile(r"(?i)\[\[|\((?:display|go-?to|redirect|link[\w-]*+):")
_STYLES: dict[str, Style] = {"''": "bold", "//": "italic", "~~": "struck"}
_REVEALERS = re.compile("link(reveal|replace|repeat|rerun|append|show|fullscreen)?|cyclinglink|seq(uence)?link")


@dataclass(frozen=True)
class _Hook:
    clicked: Link | None = None
    """The link that shows it, or a hook around it."""
    is_certain: bool = True


class Harlowe(StoryFormat):
    signature = r"\([A-Za-z][\w-]*+: ?[$_\"'\d)(]"
    own_tags = frozenset({"header", "footer", "startup", "debug-header", "debug-footer", "debug-startup"})
    separators = (("->", str.rpartition), ("<-", str.partition), ("|", str.rpartition))
    computed = rf"\$[A-Za-z_]|^_[A-Za-z]\w*+$|^{_OPENER}"

    def __init__(self, passage: Passage, names: Container[str]) -> None:
        super().__init__(passage, names)
        self._hooks = [_Hook()]
        self._next: _Hook | None = None
        """What the macros just read make of the hook that follows them."""

    @on(_OPENER)
    def _macro(self, token: str) -> bool:
        if (code := self._up_to_closer()) is None:
            return False
        name, attached = re.sub("[-_]", "", token[1:-1].lower()), self._next or self._hooks[-1]
        self._next = None
        clicked = self._call(name, code, f"{token}{code})")
        self._attach(_Hook(clicked or attached.clicked, is_certain=False))
        if clicked and self._next:
            self.write(" ")
        return True

    def _up_to_closer(self) -> str | None:
        depth = 1
        for token in () if self.gave_up("macro") else _PARENTHESES.finditer(self.text, self.position):
            depth += NESTING.get(token[0], 0)
            if not depth:
                code, self.position = self.text[self.position : token.start()], token.end()
                return code
        self.miss("macro")
        return None

    def _attach(self, hook: _Hook) -> bool:
        if gap := self.peek(_UP_TO_A_HOOK):
            self.position, self._next = gap.end(), hook
        return bool(gap)

    def _call(self, name: str, code: str, whole: str) -> Link | None:
        """Gives the link that the macro shows, if a hook may hang from it."""
        parts = arguments(code) or ['""']
        if name in ("goto", "redirect", "display"):
            hook = self._hooks[-1]
            self.jump(self.targets(parts[0]), is_certain=name == "display" or hook.is_certain, clicked=hook.clicked)
        elif name in ("linkgoto", "linkrevealgoto"):
            link = self._labelled(parts[0], is_choice=True)
            link.targets += self.targets(parts[:2][-1])
            return link
        elif name in ("clickgoto", "mouseovergoto", "mouseoutgoto"):
            with self.hidden():
                self.link(literal(parts[0]) or "").targets += self.targets(parts[-1])
        elif name in ("linkundo", "undo", "restart", "reload"):
            self.page.lose(Loss.HISTORY, whole)
            self._labelled(parts[0], is_choice=True)
        elif _REVEALERS.fullmatch(name):
            return self._labelled(next((part for part in parts if "bind " not in part[:6]), '""'))
        else:
            self._print(name, parts, code, whole)
        return None

    def _print(self, name: str, parts: list[str], code: str, whole: str) -> None:
        """The macros that lead nowhere by themselves."""
        if name == "print" and not _LEADS_SOMEWHERE.match(parts[0]):
            self.write_value(code)
            return
        if name == "either":
            for index, part in enumerate(parts):
                self.put(Sign.BRANCH if index else "")
                self.write_value(part)
            return
        if name in ("if", "unless", "elseif", "else"):
            self.page.lose(Loss.CONDITION, whole)
            self.put(Sign.BRANCH if name.startswith("else") else "")
        else:
            self.page.lose(Loss.VARIABLE if name in ("set", "put", "move", "unpack") else Loss.CODE, whole)
        if _LEADS_SOMEWHERE.search(code):
            hooks, self._hooks = self._hooks, [replace(self._hooks[-1], is_certain=False)]
            with self.hidden():
                self.scan(code)
            self._hooks = hooks

    def _labelled(self, expression: str, *, is_choice: bool = False) -> Link:
        text = literal(expression)
        return self.link(expression if text is None else text, is_choice=is_choice)

    @on(f"{_HOOK_START}=*+")
    def _hook_start(self, token: str) -> None:
        self._hooks.append(self._next or self._hooks[-1])
        self._next = None

    @on(r"\](?:[<(][\w-]++\|)?")
    def _hook_end(self, token: str) -> bool:
        self._next = None
        return len(self._hooks) > 1 and bool(self._hooks.pop())

    @on(r"(?:\$|(?<!\w)_)[A-Za-z]\w*+(?<!_)(?:'s \w++)*+")
    def _variable(self, token: str) -> None:
        if self._next or self.peek(_HOOK_START):
            hook, self._next = self._next or self._hooks[-1], None
            self._attach(replace(hook, is_certain=False))
            self.page.lose(Loss.VARIABLE, token)
        else:
            self.write_value(token.replace("'s ", "."))

    @on(r"\{=*+|\}")
    def _collapse(self, token: str) -> None:
        self.joining = max(0, self.joining + (-1 if token == "}" else 1))

    @on(r"`{1,3}")
    def _verbatim(self, token: str) -> bool:
        if body := self.take(f"(.*?){token}"):
            self.write(body[1])
        return bool(body)

    @on(r"^[ \t]*+(?:=++>++(?:<=*+)?|<==++>?|=*+\|++=*+)[ \t]*+$|\\\n|\n\\")
    def _layout(self, token: str) -> None:
        """Alignment, columns and line breaks that are escaped."""

    @on(r"^[ \t]*+(?:#{1,6}|\*++[ \t]|(?:0\.)++[ \t])")
    def _line_start(self, token: str) -> None:
        if "#" in token:
            self.heading()
        else:
            self.write("• ")

    @on(r"''|//|\^\^|~~")
    def _style(self, token: str) -> None:
        self.mark(token, _STYLES.get(token, "none"))

    @on(r"\*{1,3}")
    def _stars(self, token: str) -> None:
        self.flanking_mark(token)
