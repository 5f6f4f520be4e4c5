"""Chapbook and Snowman, which both add their code to Markdown."""

import re
from typing import ClassVar

from casewright.games.investigation.formats.twine.content import Content, Loss, Sign, Style
from casewright.games.investigation.formats.twine.markup import STRING, StoryFormat, arguments, literal, on

_NEW_BLOCK = r"[ \t]*+(?:\n|[>#]|[*+-][ \t]|\d++\.[ \t]|[*_-]{3}|\[[^\n]*+(?:(?<=\])|(?<=\] )|(?<=\]  ))$)"
_MODIFIER = r"^\[(?!\[)[^\n]*+(?<=\])$"
_UNPRINTED = re.compile(r"(?i)(?:^|;) *+(?:note|note to myself|n\.b\.|todo|fixme|css|javascript) *+(?:$|;)")


class _Markdown(StoryFormat):
    tildes: ClassVar[Style] = "struck"
    separators = (("|", str.partition), ("->", str.partition), ("<-", str.partition))

    @on(r"!?\[[^\[\]\n]*+\]\([^()\[\]\n]*+\)")
    def _web_link(self, token: str) -> None:
        self.page.lose(Loss.PICTURE if token[0] == "!" else Loss.ADDRESS, token)
        self.scan("" if token[0] == "!" else token[1 : token.index("]")])

    @on(r"\\[\n!-/:-@\[-`{-~]")
    def _escape(self, token: str) -> None:
        self.write(token[1])

    @on(rf"(?<!  )(?<!\n)\n(?!{_NEW_BLOCK})")
    def _soft_break(self, token: str) -> None:
        self.put(Sign.SOFT_BREAK)

    @on(r"^[ \t]*+(?:#{1,6}[ \t]|[*+-][ \t]|>++|=++$)")
    def _line_start(self, token: str) -> None:
        if "#" in token:
            self.heading()
        elif token[-1].isspace():
            self.write("• ")

    @on(r"`{1,3}")
    def _verbatim(self, token: str) -> None:
        self.mark(token, "none")

    @on(r"~~")
    def _tildes(self, token: str) -> None:
        self.mark(token, self.tildes)

    @on(r"(?<!\*)\*{1,3}+(?!\*)|(?<!_)_{1,3}+(?!_)")
    def _emphasis(self, token: str) -> None:
        self.flanking_mark(token)

    @on(r"(?<!-)--(?![->])")
    def _dash(self, token: str) -> None:
        self.write("—")


class Chapbook(_Markdown):
    signature = r"(?m)^--$|^\[(?:if |else|cont)|\{(?:embed|back link|restart link|link to|reveal link)"
    computed = r"^\{.*\}$"
    tildes = "none"  # Small capitals.

    def read(self) -> Content:
        *variables, text = re.split(r"(?m)^--[ \t]*+$", self.passage.text, maxsplit=1)
        for line in filter(str.strip, "".join(variables).split("\n")):
            if not line.lstrip().startswith("config."):
                self.page.lose(Loss.VARIABLE, line)
            # A header or a footer may hold links.
            with self.hidden():
                self.scan(literal(line.partition(":")[2]) or "")
        self.scan(text)
        return self.page

    @on(_MODIFIER + r"\n?")
    def _modifier(self, token: str) -> None:
        code = token.strip()[1:-1]
        if re.search(r"(?:^|;) *+(?:if|unless|else)", code):
            self.page.lose(Loss.CONDITION, token)
        if unprinted := _UNPRINTED.search(code):
            block = self.take(rf"(?m).*?(?={_MODIFIER}|\Z)")
            if block and "javascript" in unprinted[0].lower():
                self.page.lose(Loss.CODE, block[0])
                self.script(block[0])
        self.put(Sign.JOIN if re.search(r"\bappend\b", code) else "\n")

    @on(r"\{(?=[^\W\d]|\$)")
    def _insert(self, token: str) -> bool:
        if not (rest := self.take(rf"((?:{STRING}|\\.|[^{{}}\n])*+)\}}")):
            return False
        pairs = [part.partition(":") for part in arguments(rest[1])]
        values = {" ".join(key.lower().split()): value for key, _, value in pairs}
        name, label = next(iter(values), ""), literal(values.get("label", ""))
        if name in ("embed passage", "embed passage named"):
            self.jump(self.targets(values[name]), is_certain=True)
        elif name == "link to":
            target = literal(values[name])
            link = self.link(label or target or "[…]", target or "", is_choice=target is None)
            link.targets += self.targets(values[name]) if target is None else []
        elif name == "reveal link":
            link = self.link(literal(values[name]) or "[…]")
            link.targets += self.targets(values["passage"]) if "passage" in values else []
            self.scan(f" {literal(values['text']) or ''}" if "text" in values else "")
        elif name in ("back link", "restart link"):
            self.page.lose(Loss.HISTORY, token + rest[0])
            self.link(label or name.split()[0].title(), is_choice=True)
        elif " " not in name:
            self.write_value(rest[1])
        elif re.match("embed|ambient sound|sound effect|cycling link|dropdown menu|text input|theme switcher", name):
            self.page.lose(Loss.PICTURE if re.search("embed|sound", name) else Loss.VARIABLE, token + rest[0])
        else:
            self.scan(f"\\{{{rest[0]}")
        return True


class Snowman(_Markdown):
    signature = r"<%"
    own_tags = frozenset({"header", "footer"})
    computed = r"<%"

    @on(r"<%[=-]?")
    def _template(self, token: str) -> bool:
        if not (rest := self.take(r"(.*?)%>")):
            return False
        code = rest[1].strip()
        if token != "<%" and not re.search(r"story\.(?:render|passage)\(", code):
            self.write_value(code.removesuffix(";"))
            return True
        if re.match(r"(?:\}\s*+)?(?:if|else)\b", code):
            self.page.lose(Loss.CONDITION, token + rest[0])
            self.put(Sign.BRANCH if code.startswith("}") else "")
        elif token == "<%" and any(map(str.isalnum, code)):
            self.page.lose(Loss.VARIABLE if re.match(r"s\.|(?:window\.)?story\.state", code) else Loss.CODE, code)
        self.script(code)
        return True

    @on(r"/\*")
    def _comment(self, token: str) -> bool:
        return bool(self.take(r".*?\*/"))

    @on(r"^//.*|(?<=\])\{[.#-][^{}\n]*+\}")
    def _unprinted(self, token: str) -> None:
        """A comment, or the id and classes of a link."""
