"""What a number format of an .xlsx file shows. xlfmt is handed only what it is known to get right."""

import re
from functools import lru_cache
from itertools import takewhile

from xlfmt import format_value

_TOKEN = re.compile(r'"[^"]*"?|[\\_*].|\[[^\]]*\]|(?i:general|am/pm|a/p|e[+-])|\.0*|.', re.DOTALL)
_LOCALE = re.compile(r"\[\$-([^\]]*)\]")
_ENGLISH = re.compile(r"(?i)[0-9a-f]{0,2}09|en\b.*|f400|x-systime")
_OTHER_DIGITS = re.compile(r"(?i)\[(?:dbnum|natnum|\$[^\]]*-0*[1-9a-f][0-9a-f]{6,7}\])")
_SECONDS_A_DAY = 86_400


@lru_cache(maxsize=1000)
def shown(value: float | str, code: str, is_1904: bool) -> str | None:
    """None if that is not certain."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if isinstance(value, float):
        if _OTHER_DIGITS.search(code) or not all(_is_certain(each, value) for each in sections):
            return None
        value = _cut_to_its_unit(value, _units(sections[0]))
    try:
        return str(format_value(value, ";".join(map(_with_literals_quoted, sections)), date1904=is_1904))
    except (ValueError, ArithmeticError):
        return None


def _units(section: list[str]) -> set[str]:
    """Which of `h`, `m`, `s`, `d` and `y` it shows."""
    return {token.strip("[]")[0].lower() for token in section if re.fullmatch(r"(?i)[hmsdy]|\[[hms]+\]", token)}


def _is_certain(section: list[str], value: float) -> bool:
    if _units(section):
        locales = (locale[1] for token in section if (locale := _LOCALE.fullmatch(token)))
        has_half = any(token.lower() == "am/pm" for token in section)
        return value >= 0 and "午" not in section and (not has_half or all(map(_ENGLISH.fullmatch, locales)))
    if value < 0 and any(re.match(r"(?i)e[+-]|\[[<=>]", token) for token in section):
        return False
    before_a_fraction = takewhile(lambda token: token != "/", section)
    has_a_stray_mark = any(re.fullmatch(r"[1-9]|e[+-]|.+@.*", token) for token in before_a_fraction)
    return not has_a_stray_mark and sum(token[0] == "." for token in section) < 2


def _cut_to_its_unit(days: float, units: set[str]) -> float:
    """A clock that shows only hours says 7 until it is 8:00, where xlfmt would round."""
    if units & {"s", "d", "y"} or not units:
        return days
    unit = 60 if "m" in units else 3600
    return round(days * _SECONDS_A_DAY) // unit * unit / _SECONDS_A_DAY


def _with_literals_quoted(section: list[str]) -> str:
    """xlfmt drops the dot of `h.mm` and of `@.`, and takes a locale for a dollar sign."""
    literal = r"[.,#?0]+" if "@" in section else r"\." if _units(section) else None
    tokens = (token for token in section if not _LOCALE.fullmatch(token))
    return "".join(f'"{token}"' if literal and re.fullmatch(literal, token) else token for token in tokens)
