"""Conditions and draws as a writer types them in a cell. `,`, `&` or `|` may stand between conditions."""

import re
from collections.abc import Iterator

from casewright.findings.source_rules import LIMIT_EXCEEDED
from casewright.findings.wording import quoted
from casewright.games.investigation.syntax.conditions import canonical_form
from casewright.games.investigation.syntax.expressions import Unparsable
from casewright.games.investigation.syntax.grammar import parse
from casewright.source.limits import MOST_DEPTH, MOST_VALUES
from casewright.source.model.values import Refused
from casewright.source.names import is_name
from casewright.source.workbook.cells import Spelling, parse_yaml, word

# Beside a sign, `+` is more likely a sum than an `and`.
_SIGN = re.compile("[<=>≠≤≥]")
_MARK = re.compile(r"[(),;\n&+|]|(?<![^\s(),;])(?:and|or)(?![^\s(),;])", re.IGNORECASE)
_JOINTS = {",": ",", ";": ",", "\n": ",", "and": "all", "&": "all", "+": "all", "or": "any", "|": "any"}
_LOOSE = re.compile(r"(?:^|\s)(?:and|or|if)[\s(]", re.IGNORECASE)
# In a list with a name on each line, `not` is a name like any other.
_NOT_ON_A_LINE = re.compile(r"\bnot *+\n", re.IGNORECASE)
_BRACKETS_HELP = "Add brackets, as in `a and (b or c)` or `(a and b) or c`. A comma means `and`."
_IF = re.compile(r"(?:^|(?<=[\s,]))if(?=\s++[^\s,]|\()", re.IGNORECASE)
_AFTER = re.compile(r"\safter\s++([0-9][^()]{0,20})$", re.IGNORECASE)
_ELSE = re.compile(r"\s(?:else|otherwise)\s++([^\s(),]++)$", re.IGNORECASE)
_THEN = re.compile(r"\sthen\s++([^\s(),]++)$", re.IGNORECASE)
_DRAW_HELP = "Write it like `30 if stress >= 3 else 31` or `20 after 3h`. A draw with an `if` ends its line."


def read_condition(text: str) -> object:
    """The grammar comes first. What it does not take is parted at the cell's own marks, and offered again."""
    text = word(text)
    if is_name(text):
        return text
    if text.startswith(("[", "{")):
        return parse_yaml(text)
    slip = _slip_in(text)
    if not slip and not _NOT_ON_A_LINE.search(text):
        return canonical_form(text)
    parts, joints = _parted(text)
    if joints == {","} and not parts[-1]:
        parts.pop()
    if joints and all(parts):
        return _joined(parts, joints)
    if not joints and text.startswith("(") and text.endswith(")"):
        return read_condition(text[1:-1])
    if slip and (joints or not text or "(" in text or ")" in text):
        raise slip
    return text


def _slip_in(text: str) -> Unparsable | None:
    try:
        parse(text)
    except Unparsable as slip:
        return slip
    return None


def _parted(text: str) -> tuple[list[str], set[str]]:
    """At the marks that stand outside brackets. A line break parts two names, but adds nothing beside a mark."""
    pieces: list[tuple[str, str]] = []
    depth, start, joint, has_sign = 0, 0, "", bool(_SIGN.search(text))
    for mark in _MARK.finditer(text):
        if mark[0] in "()":
            depth += 1 if mark[0] == "(" else -1
            if depth > MOST_DEPTH // 2:
                message = f"The source has more than {MOST_DEPTH} levels of nesting."
                raise Refused(message, "Say it with fewer brackets.", LIMIT_EXCEEDED)
        elif not depth and not (mark[0] == "+" and has_sign):
            piece = text[start : mark.start()].strip()
            if piece or "\n" not in (joint, mark[0]):
                pieces.append((joint, piece))
            elif mark[0] == "\n":
                continue
            start, joint = mark.end(), mark[0].lower()
    pieces.append((joint, text[start:].strip()))
    return [piece for _, piece in pieces], {_JOINTS[joint] for joint, _ in pieces if joint}


def _joined(parts: list[str], joints: set[str]) -> object:
    if "any" in joints and len(joints) > 1:
        raise Refused("This condition mixes `or` with `and`, so it can be read in two ways.", _BRACKETS_HELP)
    if joints != {","} and any(_LOOSE.search(part) for part in parts if not part.startswith("(")):
        raise Refused("Nothing shows where this condition's `if` ends.", "Put brackets around `if … then …`.")
    conditions = [read_condition(_unbracketed(part)) for part in parts]
    return conditions if joints == {","} else {"any" if "any" in joints else "all": conditions}


def _unbracketed(part: str) -> str:
    """Brackets that only keep a part together are not of its text."""
    is_bracketed = part.startswith("(") and part.endswith(")") and not _parted(part)[1]
    return part[1:-1] if is_bracketed else part


def show_condition(condition: object) -> str:
    """Words would make one expression of a map that holds expressions, so there the marks stand for them."""
    match condition:
        case [only]:
            return f"{_shown_part(only)},"
        case list(parts):
            joint = ", "
        case {"all": list(parts)}:
            joint = " and " if _has_only_names(parts) else " & "
        case {"any": list(parts)}:
            joint = " or " if _has_only_names(parts) else " | "
        case _:
            return str(condition)
    return joint.join(map(_shown_part, parts))


def _shown_part(part: object) -> str:
    stands_alone = isinstance(part, str) and not _LOOSE.search(part) and not part.startswith("(")
    return str(part) if stands_alone else f"({show_condition(part)})"


def _has_only_names(condition: object) -> bool:
    if isinstance(condition, list | dict):
        return all(map(_has_only_names, condition.values() if isinstance(condition, dict) else condition))
    return is_name(str(condition))


CONDITION = Spelling(
    read_condition, show_condition, is_list=True, advice="key and not alarm\n7 or (stress >= 3 and time < 12:00)"
)


def _read_draws(text: str) -> object:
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
        raise Refused(f"{quoted(line)} is not a draw.", _DRAW_HELP)
    if "," in _parted(condition)[1]:
        help = "Write `and` if it joins two conditions, or start a new line for another card."
        raise Refused(f"The comma in {quoted(line)} can be read in two ways.", help)
    draw = {"card": word(card), "if": read_condition(condition), **early_delay, **late_delay}
    return draw | {"else": word(otherwise)} if otherwise else draw


def _delay(text: str) -> tuple[str, dict[str, str]]:
    rest, delay = _cut(_AFTER, text)
    return rest, {"delay": delay.removesuffix(" min")} if delay else {}


def _cut(ending: re.Pattern[str], text: str) -> tuple[str, str]:
    """The text without an ending, and the value that the ending gives."""
    text = text.strip()
    found = ending.search(text)
    return (text[: found.start()].strip(), found[1]) if found else (text, "")


def _show_draws(draws: object) -> str:
    entries = draws if isinstance(draws, list) else []
    if all(isinstance(entry, str) for entry in entries):
        return ", ".join(entries)
    return "\n".join(_shown_draw(entry) if isinstance(entry, dict) else str(entry) for entry in entries)


def _shown_draw(draw: dict[str, object]) -> str:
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


DRAWS = Spelling(_read_draws, _show_draws, is_list=True, advice="4, 5\n30 if stress >= 3 else 31\n20 after 3h")
