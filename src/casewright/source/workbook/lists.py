"""Cells that hold several texts, or a value for each of several names."""

import re
from collections.abc import Callable

from casewright.findings.wording import quoted
from casewright.source.limits import MOST_VALUES
from casewright.source.names import fold
from casewright.source.values import Refused
from casewright.source.workbook.cells import Spelling, parse_yaml, word

_BULLET = re.compile(r"^[-•] +", re.MULTILINE)
_PAIR = re.compile(r"([^\s:=+]++)(?:\s*+[:=]\s*+|\s++|(?=\+))\+?(.+)")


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
