"""How a value is spelt in a cell. Values are plain data: dicts, lists, text and None."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from casewright.findings.source_rules import LIMIT_EXCEEDED, SYNTAX
from casewright.findings.wording import quoted
from casewright.source.limits import MOST_VALUES, Unreadable
from casewright.source.model.values import Refused
from casewright.source.names import fold
from casewright.source.prose.text import plain
from casewright.source.times import names_its_half, parse_time
from casewright.source.tree import Table, unlocated, walk
from casewright.source.yaml.reader import read_yaml
from casewright.source.yaml.writer import write_flow

_ESCAPE = "yaml:"
_SHORT = 20
_SEPARATOR = re.compile(r"[,;\n&|+/]| (?:and|or) ", re.IGNORECASE)
# A tick box is saved to a CSV file in the language of the spreadsheet program.
_TICKED = {"yes", "true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "prawda", "истина", *"☑☒✓✔✅"}
_UNTICKED = {"no", "false", "falsch", "faux", "falso", "onwaar", "fałsz", "ложь", "☐"}
_FAILED_FORMULA = re.compile(r"#(NULL!|DIV/0!|VALUE!|REF!|NAME\?|NUM!|N/A|SPILL!|CALC!|ERROR!)|Err:[0-9]{3}")
# What a spreadsheet program would drop, or take for markup or for a duration.
_FRAGILE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]|\A<r>|\APT[0-9]")
_BULLET = re.compile(r"^[-•] +", re.MULTILINE)
_STRUCTURE = re.compile(r"(?P<reference>\[\[[^][]*\]\])|^(?:[-•>]|#+|[0-9]+\.) |^[-|: ]+$|[|\n]", re.MULTILINE)
_PAIR = re.compile(r"([^\s:=+]++)(?:\s*+[:=]\s*+|\s++|(?=\+))\+?(.+)")


def _shown_text(value: object) -> str:
    return value if isinstance(value, str) else ""


@dataclass(frozen=True)
class Spelling:
    """A way to write values that is easy to type. A value that it cannot express is written as `yaml: ...`."""

    parse: Callable[[str], object]
    show: Callable[[object], str] = _shown_text
    """Need not be right for every value: `write` tries it."""
    is_number: bool = False
    is_picture: bool = False
    """Whether the characters must line up."""
    is_list: bool = False
    """Whether a cell may hold any number of values."""
    takes_shown: Callable[[str, str], bool] = lambda value, shown: False
    """Given the value of a cell and what its number format shows, whether the latter is meant."""
    advice: str = ""
    """How to write it, for the guide."""

    def read(self, text: str) -> object:
        """Raises `Refused` for what has no one meaning."""
        if text.startswith(_ESCAPE):
            return parse_yaml(text.removeprefix(_ESCAPE))
        if _FAILED_FORMULA.fullmatch(text):
            raise Refused(f"This cell holds the error {text} instead of a value.", "Mend its formula.")
        return self.parse(text)

    def count_values(self, text: str, most: int) -> int:
        """About how many a cell holds, at a fraction of the cost of reading them. It stops counting past `most`."""
        is_long_list = len(text) > _SHORT and (self.is_list or text.startswith(_ESCAPE))
        return 1 + _SEPARATOR.subn("", text, most)[1] if is_long_list and most > 0 else 1

    def write(self, value: object) -> str:
        text = self.show(value)
        try:
            if text and text == tidied(text) and not _FRAGILE.search(text) and self.read(text) == value:
                return text
        except Refused:
            pass
        return f"{_ESCAPE} {write_flow(value)}"


def tidied(text: str) -> str:
    """A cell's text without its padding, or nothing if there is no more than that."""
    return text.replace("\r\n", "\n").replace("\r", "\n").strip(" \t\xa0\u200b\ufeff") if text.strip() else ""


def with_emphasis(text: str, stars: str) -> str | None:
    """`stars` has a digit for each character but spaces: 1 if italic, 2 if bold. None if marks would change a word."""
    places = [at for at, character in enumerate(text) if not character.isspace()]
    if len(places) != len(stars) or text.startswith(_ESCAPE):
        return None
    counts = dict(zip(places, map(int, stars), strict=True))
    # Marks go around a whole reference, and inside a line or a cell of a table.
    for structure in _STRUCTURE.finditer(text):
        inside = range(*structure.span())
        counts |= dict.fromkeys(inside, max(counts.get(at, 0) for at in inside) if structure["reference"] else 0)
    marked, end = "", 0
    for count, same in groupby(sorted(counts), counts.__getitem__):
        run = list(same)
        words = text[run[0] : run[-1] + 1]
        if count and "*" in text[max(run[0] - 1, 0) : run[-1] + 2]:
            return None
        marked, end = f"{marked}{text[end : run[0]]}{'*' * count}{words}{'*' * count}", run[-1] + 1
    marked += text[end:]
    return marked if plain(marked) == plain(text) else None


def parse_yaml(text: str) -> object:
    try:
        root = read_yaml("cell", text, like_json=True)
    except Unreadable as error:
        rule = LIMIT_EXCEEDED if error.finding.rule == LIMIT_EXCEEDED.name else SYNTAX
        raise Refused(error.finding.message, "This cell is read as YAML, as in `{any: [key, 7]}`.", rule) from None
    for _, node in walk(root):
        if isinstance(node, Table) and node.repeats:
            raise Refused(f"{quoted(node.repeats[0].text or '')} is given twice in this cell.", "Remove one of them.")
    return unlocated(root)


def word(text: str) -> str:
    """A name or a number. Spreadsheets make `7.0` of 7; `7.000` is left alone, since it may be seven thousand."""
    text = text.strip()
    return match[1] if (match := re.fullmatch(r"(-?[0-9]+)[.,]00?", text)) else text


def _number(text: str) -> str:
    """An East Asian keyboard types its digits in full width."""
    return word(unicodedata.normalize("NFKC", text))


def _duration(text: str) -> str:
    text = _number(text)
    return match[1] if (match := re.fullmatch(r"([0-9]+:[0-9]{2}):00", text)) else text


def _is_clearer_time(value: str, shown: str) -> bool:
    """`2:00 AM` says more than 2:00 and `7.30` more than 7.3, but `0:00` says less than 24:00."""
    return parse_time(shown) is not None and (names_its_half(shown) or parse_time(value) is None)


def _flag(text: str) -> str:
    word = text.strip().lower()
    return "true" if word in _TICKED else "false" if word in _UNTICKED else text.strip()


def is_unticked(text: str) -> bool:
    return text.strip().lower() in _UNTICKED


def _shown_flag(value: object) -> str:
    return {"true": "yes", "false": "no"}.get(_shown_text(value), "")


def _names(text: str) -> object:
    if text.startswith("["):
        return parse_yaml(text)
    return [word(part) for part in re.split("[,;\n]", word(text), maxsplit=MOST_VALUES) if part.strip()]


def _joined(joint: str) -> Callable[[object], str]:
    return lambda value: joint.join(map(_shown_text, value)) if isinstance(value, list) else ""


def _choice(text: str) -> object:
    if text.startswith("{") or ":" in text:
        return parse_yaml(text if text.startswith("{") else f"{{{text}}}")
    return _names(text) if re.search(r"[\[,;\n]", word(text)) else word(text)


def _shown_choice(value: object) -> str:
    return value if isinstance(value, str) else write_flow(value)[1:-1]


TEXT = Spelling(str.strip, takes_shown=lambda value, shown: True)
VERBATIM = Spelling(str)
"""Keeps the line end that closes a `|` block."""
TIME = Spelling(lambda text: unicodedata.normalize("NFKC", text).strip(), takes_shown=_is_clearer_time, advice="9:30")
NAME = Spelling(word)
NUMBER = Spelling(_number, is_number=True)
DURATION = Spelling(_duration, is_number=True, advice="15, 1h30 or 3h")
FLAG = Spelling(_flag, _shown_flag)
FLAG_OR_TEXT = Spelling(_flag, lambda value: _shown_flag(value) or _shown_text(value), advice="Any text, or yes.")
NAMES = Spelling(_names, _joined(", "), is_list=True, advice="Names, with commas between them.")
PICTURE = Spelling(
    lambda text: re.split(r"\s*[\n/,;]\s*", text.strip()),
    _joined("\n"),
    is_picture=True,
    is_list=True,
    advice="A line for each row.",
)
"""Rows of characters."""
CHOICE = Spelling(_choice, _shown_choice, is_list=True)
"""A word, a list such as `3, 1, 2`, or a map such as `shift: 3`."""


def _lines(text: str) -> object:
    text = text.strip()
    items = _BULLET.split(text, MOST_VALUES) if _BULLET.match(text) else text.split("\n", MOST_VALUES)
    return [item.strip() for item in items if item.strip()]


def _shown_lines(value: object) -> str:
    lines = [str(item) for item in value] if isinstance(value, list) else []
    needs_bullets = any("\n" in line or _BULLET.match(line) for line in lines)
    return "\n".join(f"• {line}" if needs_bullets else line for line in lines)


def _pairs(text: str) -> object:
    if text.startswith("{"):
        return parse_yaml(text)
    return _by_name(re.split("[,;\n]", text, maxsplit=MOST_VALUES), lambda value: word(value.replace("−", "-")))


def _named_texts(text: str) -> object:
    """A comma parts them only before a name and its colon, since a text may hold one."""
    return _by_name(re.split(r"\n|[,;](?= *+[\w-]++:)", text, maxsplit=MOST_VALUES), str.strip)


def _by_name(parts: list[str], value_of: Callable[[str], str]) -> dict[str, str]:
    pairs: dict[str, tuple[str, str]] = {}
    for part in filter(None, map(str.strip, parts)):
        if not (pair := _PAIR.fullmatch(part)):
            help = "Write each name with a colon and its value, and commas between them: `north: 2, south: 3`."
            raise Refused(f"{quoted(part)} should be a name and a value.", help)
        if fold(pair[1]) in pairs:
            raise Refused(f"{quoted(pair[1])} is given twice in this cell.", "Remove one of them.")
        pairs[fold(pair[1])] = pair[1], value_of(pair[2])
    return dict(pairs.values())


def _shown_pairs(value: object) -> str:
    return ", ".join(f"{name}: {part}" for name, part in value.items()) if isinstance(value, dict) else ""


LINES = Spelling(
    _lines, _shown_lines, is_list=True, takes_shown=lambda value, shown: True, advice="One on each line of the cell."
)
"""Texts, which may hold commas. If the first has a bullet, each bullet starts one, and it may have paragraphs."""
PAIRS = Spelling(_pairs, _shown_pairs, is_list=True, advice="name: value, name: value")
NAMED_TEXTS = Spelling(_named_texts, _shown_pairs, is_list=True, advice="name: text, name: text")
