"""SugarCube, whose macros read `<<name arguments>>`."""

import re
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace

from casewright.games.investigation.formats.twine.content import Link, Loss, Sign, Style
from casewright.games.investigation.formats.twine.files import Passage
from casewright.games.investigation.formats.twine.markup import LINK, STRING, StoryFormat, literal, on

_IMAGE = r"\[[<>]?(?i:img)(?:\[[^\[\]]*+\]){1,3}\]"
_ARGUMENT = re.compile(rf"{LINK}|{_IMAGE}|{STRING}|`[^`]*+`|[\"'`].*|\S+", re.DOTALL)
_ONE_LINE_STRING = STRING.replace(r"\\]", r"\\\n]")
_MACRO_REST = rf"((?:{LINK}|(?<=\w)'|{_ONE_LINE_STRING}|\\.|[^>]|>(?!>))*+)>>"
_UP_TO_A_SEPARATOR = re.compile(r'((?:"(?:[^"\\\n]++|\\.)*+"|[^|<-]|<(?!-)|-(?!>))*+)(\||->|<-)')
_UNFINISHED_WAY = re.compile(r"<<(?:goto|include|display|link|button)\b(?:[^<>]++|>(?!>))*+\Z")
_BUTTONS = ("link", "button", "click")
_REVEALERS = ("linkappend", "linkprepend", "linkreplace")
_UNCERTAIN = ("if", "switch", "for", "timed", "repeat")
_STYLES: dict[str, Style] = {"''": "bold", "//": "italic", "__": "italic", "==": "struck"}
_SILENT = ("silently", "silent")
_SOUNDS = re.compile("(cache|master|waitfor)?audio|(create|remove)?(playlist|audiogroup)")


class SugarCube(StoryFormat):
    signature = r"<</?\w|\[img\["
    own_tags = frozenset({"init"})
    computed = r"""\$[A-Za-z_]|^_[A-Za-z]\w*+(?:$|[.\[ ])|^(?:setup|State)\.|^[\w.]++\(|^(?s:["'`].*["'`])$"""

    def __init__(self, passage: Passage, names: Container[str]) -> None:
        super().__init__(passage, names)
        self.joining = 1 if "nobr" in passage.tags else 0
        self._open = Counter[str]()
        self._clicked: list[Link] = []

    def split(self, link: str) -> tuple[str, str]:
        """At the first separator outside a string. Both parts are trimmed, and `~` only says "no web address"."""
        label = target = link
        if match := _UP_TO_A_SEPARATOR.match(link):
            before, after = match[1], link[match.end() :]
            label, target = (after, before) if match[2] == "<-" else (before, after)
        return label.strip(), target.strip().removeprefix("~")

    @property
    def clicked(self) -> Link | None:
        return self._clicked[-1] if self._clicked else None

    def follow(self, markup: str) -> None:
        """A script may or may not run a string's macros, as `$.wiki()` does, so a jump in it is never certain."""
        if "<<" not in markup:
            super().follow(markup)
            return
        if unfinished := _UNFINISHED_WAY.search(markup):
            self.page.lose(Loss.TARGET, f"{unfinished[0]}…")
        outside = self._open, self._clicked, self.joining, self.hiding
        self._open, self._clicked = Counter({_UNCERTAIN[0]: 1}), self._clicked[-1:]
        self.scan(markup)
        self._open, self._clicked, self.joining, self.hiding = outside

    @on(r"<<(?:/?[A-Za-z][\w-]*+|[=-])")
    def _macro(self, token: str) -> bool:
        if not (rest := self.take(_MACRO_REST)):
            return False
        name = token[2:]
        if name.startswith("/") or (name.startswith("end") and self._open[name[3:]]):
            self._close(name[1:] if name.startswith("/") else name[3:])
        else:
            self._open[name] += 1
            self._call(name, rest[1].strip(), token + rest[0])
        return True

    def _call(self, name: str, code: str, whole: str) -> None:
        words = _ARGUMENT.findall(code)
        if name in ("goto", "include", "display"):
            is_certain = name != "goto" or not any(self._open[each] for each in _UNCERTAIN)
            self.jump(self._named(words[:1]), is_certain=is_certain, clicked=self.clicked)
        elif name in (*_BUTTONS, *_REVEALERS):
            self._clicked.append(self._button(words if name in _BUTTONS else words[:1]))
            if name in _BUTTONS:
                self._clicked[-1].is_choice = True
            self.write("" if name == "linkappend" else " ")
        elif name in ("back", "return"):
            self.page.lose(Loss.HISTORY, whole)
            self._button(words).is_choice = True
        elif name == "choice":
            self._button(words[:1] if code.startswith("[") else [*words[1:2], *words[:1], *words[:1]])
        elif name == "actions":
            for word in words:
                self.put("\n")
                self._button([word, word])
            self.put("\n")
        elif name in ("textbox", "numberbox"):
            self.page.lose(Loss.VARIABLE, whole)
            self.jump(self._named([word for word in words[2:] if word != "autofocus"][:1]), is_certain=False)
        else:
            self._print(name, code, words, whole)

    def _print(self, name: str, code: str, words: list[str], whole: str) -> None:
        """The macros that lead nowhere by themselves."""
        if name in ("print", "=", "-"):
            self.write_value(code)
        elif name in ("if", "elseif", "else", "switch", "case", "default"):
            self.page.lose(Loss.CONDITION, whole)
            self.put("" if name in ("if", "switch") else Sign.BRANCH)
        elif name == "nobr":
            self.joining += 1
        elif name in _SILENT:
            self.hiding += 1
        elif name == "script":
            body = self.take(r".*?<<(?:/|end)script>>")
            self.page.lose(Loss.CODE, whole + (body[0] if body else ""))
            self.script(body[0] if body else "")
        elif name in ("set", "unset", "run", "remember", "capture"):
            self.page.lose(Loss.CODE if name == "run" else Loss.VARIABLE, whole)
            self.script(code)
        else:
            self.page.lose(Loss.PICTURE if _SOUNDS.fullmatch(name) else Loss.CODE, whole)
            self.page.calls.append((name, [literal(word) or word for word in words]))
            self.scan(" ".join(word for word in words if word.startswith("[[")))
            self.script(code)

    def _close(self, name: str) -> None:
        if self._open[name]:
            self._open[name] -= 1
            if name == "nobr":
                self.joining -= 1
            if name in _SILENT and self.hiding:
                self.hiding -= 1
            if name in (*_BUTTONS, *_REVEALERS) and self._clicked:
                self._clicked.pop()

    def _button(self, words: list[str]) -> Link:
        """A link from a macro's arguments: either link markup, or a label and perhaps a passage."""
        if words and re.fullmatch(LINK, words[0]):
            return self.link(*self._link_argument(words[0]))
        if words and re.fullmatch(_IMAGE, words[0]):
            return self._image_link(words[0])
        label = words[0] if words else ""
        if label.startswith("`"):
            label = "[…]"
        elif (text := literal(label)) is not None:
            label = text
        link = self.link(label)
        link.targets += self._named(words[1:2])
        return link

    def _named(self, words: list[str]) -> list[str]:
        """The passages that arguments name. A bare word is a name, unless it is a variable."""
        link = Link()
        for word in words:
            if word[0] in "\"'`$_":
                link.targets += self.targets(word.strip("`"))
            else:
                self.aim(link, self._link_argument(word)[1] if word.startswith("[[") else word)
        return link.targets

    def _link_argument(self, markup: str) -> tuple[str, str]:
        return self.split(markup[2:-2].partition("][")[0])

    @on(_IMAGE)
    def _image_link(self, markup: str) -> Link:
        self.page.lose(Loss.PICTURE, markup)
        picture, target, *_ = *re.findall(r"\[([^\[\]]*+)\]", markup), ""
        with self.hidden():
            return self.link(picture.rpartition("|")[0], target)

    @on(r"/[*%]")
    def _comment(self, token: str) -> bool:
        return bool(self.take(rf".*?\{token[1]}/"))

    @on(r'"""|\{\{\{')
    def _verbatim(self, token: str) -> bool:
        if body := self.take(r'(.*?)"""' if token == '"""' else r"(.*?)\}\}\}"):
            self.write(body[1])
        return bool(body)

    @on(r"@@(?:[ \t]*+(?:[.#][\w.#-]++|[\w-]++:[^;@\n]{0,200}+)[ \t]*+;)*+")
    def _custom_style(self, token: str) -> None:
        """Colours and classes do not print."""

    @on(r"''|//|__|==|\^\^|~~")
    def _style(self, token: str) -> None:
        self.mark(token, _STYLES.get(token, "none"))

    @on(r"\$\$|\$[A-Za-z_]\w*+(?:\.[A-Za-z_]\w*+|\[[^\[\]\n]++\])*+|(?<!\w)_[A-Za-z]\w*+(?<!_)")
    def _variable(self, token: str) -> None:
        if token == "$$":
            self.write("$")
        else:
            self.write_value(token)

    @on(r"\\[ \t]*+(?:\n|\Z)|\n[ \t]*+\\")
    def _continuation(self, token: str) -> None:
        """The line goes on."""

    @on(r"^(?:!{1,6}|[*#]++|>++|<<<$)")
    def _line_start(self, token: str) -> None:
        if token[0] == "!":
            self.heading()
        elif token[0] in "*#":
            self.write("• ")

    @on(r"(?<!-)--(?![->])")
    def _dash(self, token: str) -> None:
        self.write("—")


def widgets(passage: Passage) -> Iterator[Passage]:
    """Each macro that a `widget` passage defines, as a passage of that name."""
    _, *parts = re.split(r"""<<widget\s++["']?([\w-]++)[^<>]*+>>""", passage.text)
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        yield replace(passage, name=name, text=body.partition("<</widget>>")[0])
