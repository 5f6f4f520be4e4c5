"""A card's draws in a cell: `4, 5`, and on lines of their own `30 if stress >= 3 else 31` or `20 after 3h`."""

import re
from collections.abc import Iterator

from casewright.findings.wording import quoted
from casewright.games.investigation.formats.workbook.conditions import read_condition, show_condition
from casewright.source.limits import MOST_VALUES
from casewright.source.values import Refused
from casewright.source.workbook.cells import Spelling, parse_yaml, word

_IF = re.compile(r"(?:^|(?<=[\s,]))if(?=\s++[^\s,]|\()", re.IGNORECASE)
_AFTER = re.compile(r"\safter\s++([0-9][^()]{0,20})$", re.IGNORECASE)
_ELSE = re.compile(r"\s(?:else|otherwise)\s++([^\s(),]++)$", re.IGNORECASE)
_THEN = re.compile(r"\sthen\s++([^\s(),]++)$", re.IGNORECASE)
_HELP = "Write it like `30 if stress >= 3 else 31` or `20 after 3h`. A draw with an `if` ends its line."


def _read(text: str) -> object:
    if text.startswith("["):
        return parse_yaml(text)
    return [draw for line in re.split("[;\n]", word(text), maxsplit=MOST_VALUES) for draw in _draws(line.strip())]


def _draws(line: str) -> Iterator[object]:
    start = _IF.search(line)
    *plain, last = (line[: start.start()] if start else line).split(",", MOST_VALUES)
    for part in filter(str.strip, plain if start else [*plain, last]):
        card, delay = _delay(part)
        yield {"card": word(card), **delay} if delay else word(card)
    if start:
        yield _conditional(last, line[start.end() :], line)


def _conditional(before: str, after: str, line: str) -> dict[str, object]:
    (card, early_delay), (condition, late_delay) = _delay(before), _delay(after)
    condition, otherwise = _cut(_ELSE, condition)
    if not card:
        condition, card = _cut(_THEN, condition)
    if not card or (early_delay and late_delay):
        raise Refused(f"{quoted(line)} is not a draw.", _HELP)
    if _has_a_bare_comma(condition):
        help = "Write `and` if it joins two conditions, or start a new line for another card."
        raise Refused(f"The comma in {quoted(line)} can be read in two ways.", help)
    draw = {"card": word(card), "if": read_condition(condition), **early_delay, **late_delay}
    return draw | {"else": word(otherwise)} if otherwise else draw


def _has_a_bare_comma(condition: str) -> bool:
    depth = 0
    for mark in re.findall("[(),]", condition):
        if mark == "," and not depth:
            return True
        depth += {"(": 1, ")": -1}.get(mark, 0)
    return False


def _delay(text: str) -> tuple[str, dict[str, str]]:
    rest, delay = _cut(_AFTER, text)
    return rest, {"delay": delay.removesuffix(" min")} if delay else {}


def _cut(ending: re.Pattern[str], text: str) -> tuple[str, str]:
    """The text without an ending, and the value that the ending gives."""
    text = text.strip()
    found = ending.search(text)
    return (text[: found.start()].strip(), found[1]) if found else (text, "")


def _show(draws: object) -> str:
    entries = draws if isinstance(draws, list) else []
    if all(isinstance(entry, str) for entry in entries):
        return ", ".join(entries)
    return "\n".join(_shown(entry) if isinstance(entry, dict) else str(entry) for entry in entries)


def _shown(draw: dict[str, object]) -> str:
    words = [str(draw.get("card"))]
    if condition := draw.get("if"):
        words.append(
            f"if ({show_condition(condition)})" if isinstance(condition, list) else f"if {show_condition(condition)}"
        )
    if "else" in draw:
        words.append(f"else {draw['else']}")
    if "delay" in draw:
        words.append(f"after {draw['delay']} min")
    return " ".join(words)


DRAWS = Spelling(_read, _show, is_list=True, advice="4, 5\n30 if stress >= 3 else 31\n20 after 3h")
