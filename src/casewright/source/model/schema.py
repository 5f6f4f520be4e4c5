"""JSON Schemas of single values, each as strict and as lenient as its parser.

An editor reads `true`, `7` and `7.30` as a boolean and numbers, where casewright reads text. Patterns are written in
what the regular expressions of JavaScript and Python share.
"""

from typing import Any

Schema = dict[str, Any]

MOST_DIGITS = 9
_LARGEST = 10**MOST_DIGITS - 1
# Neither dialect can say "a letter" in a way that the other knows, so this names the common signs that are none.
NAME_PATTERN = (
    r"[^\s\u0000-,./:-@\[-^`{-\u00a9\u00ab-\u00b1\u00b6-\u00b8\u00bb\u00bf\u00d7\u00f7\u2000-\u206f\u3001-\u3004]+"
)
_MINUTE = "[0-5][0-9]"
_AFTER_THE_HOUR = rf"([.hH]{_MINUTE}|:{_MINUTE}(:00)?)\s*"
_HALF = r"\.?\s?[mM]\.?"
TIME_PATTERN = (
    rf"((([01]?[0-9]|2[0-3]){_AFTER_THE_HOUR}|24([.hH]00|:00(:00)?)\s*)([uU][hH][rR])?"
    rf"|(0?[1-9]|1[0-2]){_AFTER_THE_HOUR}[aApP]{_HALF}|0?0{_AFTER_THE_HOUR}[aA]{_HALF})"
)
_DURATION = rf"[0-9]{{1,9}}\s*([mM][iI][nN]\.?)?|[0-9]{{1,4}}(\s*[hH]\s*({_MINUTE})?|:{_MINUTE})"


def matching(pattern: str, what: str, *other_types: str) -> Schema:
    """Text that fits the pattern but for white space around it. Editors show `what` in place of the pattern."""
    return {
        "type": ["string", *other_types],
        "pattern": rf"^\s*({pattern})\s*$",
        "patternErrorMessage": f"This should be {what}.",
    }


def exactly_one(*keys: str) -> Schema:
    """For a map of fields that must have one of these keys, and only one."""
    return {"oneOf": [{"type": "object", "required": [key]} for key in keys]}


def at_least_one(*groups: tuple[str, ...]) -> Schema:
    """For a map of fields that must have all the keys of one of these groups."""
    return {"anyOf": [{"type": "object", "required": list(keys)} for keys in groups]}


def not_both(one: str, other: str) -> Schema:
    return {"not": {"type": "object", "required": [one, other]}}


def any_case(*words: str) -> Schema:
    """A word in any letter case. The `enum` is what editors complete from."""
    spellings = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    choices: list[object] = [*words, *(int(word) for word in words if word.isdigit())]
    return {"anyOf": [{"enum": choices}, {"type": "string", "pattern": rf"^\s*({'|'.join(spellings)})\s*$"}]}


def from_one_to(most: int) -> Schema:
    """For a small number."""
    numbers = "|".join(map(str, range(1, most + 1)))
    return {**matching(rf"\+?0*({numbers})", f"a number from 1 to {most}", "integer"), "minimum": 1, "maximum": most}


def whole_number(least: int | None) -> Schema:
    digits = f"[0-9]{{1,{MOST_DIGITS}}}"
    if least is None:
        return {**matching(f"[-+]?{digits}", "a whole number", "integer"), "minimum": -_LARGEST, "maximum": _LARGEST}
    pattern = rf"\+?(?!0+\b){digits}" if least else rf"\+?{digits}|-0+"
    return {**matching(pattern, f"a whole number from {least} up", "integer"), "minimum": least, "maximum": _LARGEST}


OPTIONAL_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
TEXT: Schema = {"type": ["string", "number", "boolean"], "pattern": r"\S", "patternErrorMessage": "This is blank."}
NAME = matching(NAME_PATTERN, "a name: letters, digits, - and _", "integer", "boolean")
COLOUR = {
    **matching("#?([0-9a-fA-F]{3}){1,2}", 'a colour, such as "#1d2b3f"', "integer"),
    "minimum": 0,
    "maximum": 999_999,
}
LETTER = {**matching(r"0*\S[\u0300-\u036f]*", "a single letter", "integer"), "minimum": 0, "maximum": 9}
BOOLEAN: Schema = {"anyOf": [{"type": "boolean"}, any_case("true", "false", "yes", "no")]}
TIME = {**matching(TIME_PATTERN, "a time, such as 7:30", "number"), "minimum": 0, "maximum": 24, "examples": ["7:30"]}
MOMENT = {
    **TIME,
    **matching(rf"([dD][aA][yY]\s*[0-9]{{1,3}}[\s,]+)?{TIME_PATTERN}", "a time, such as 7:30 or day 2 9:30", "number"),
}
NAME_OR_TIME = matching(f"{NAME_PATTERN}|(?=.*:){TIME_PATTERN}", "a name or a time", "integer", "boolean")
DURATION = {**matching(_DURATION, "a duration, such as 15 or 1h30", "integer"), "minimum": 0, "maximum": _LARGEST}
LASTING_DURATION = {**DURATION, "minimum": 1, "allOf": [{"pattern": "[1-9]"}]}
