"""A shot as it is written: rows of letters, one for each die."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from casewright.findings.wording import listed, quoted
from casewright.source.values import ListOf, Refused, scalar

DICE = {"C": "camera", "L": "light", "S": "sound", "A": "actor", "D": "art department", "V": "visual effects"}
CAMERA, EMPTY = "C", "."
_DICE_HELP = f"Use the Latin capitals {listed(list(DICE))}, and `{EMPTY}` for an empty cell, as in `[C., LA]`."


def _shot_row(value: object) -> str:
    scalar(value, "a row of dice")
    row = str(value)
    if stray := next((each for each in row if each not in DICE and each != EMPTY), None):
        name = unicodedata.name(stray, "line break or control character").lower()
        raise Refused(f"A shot cannot hold {quoted(stray) + ' ' if stray.strip() else 'this '}({name}).", _DICE_HELP)
    return row


def _rectangular(rows: tuple[str, ...]) -> tuple[str, ...]:
    if len(set(map(len, rows))) > 1:
        raise Refused("The rows of this shot are not equally long.", f"Fill the short ones with `{EMPTY}`.")
    return rows


Shot = Annotated[
    ListOf[Annotated[str, BeforeValidator(_shot_row), WithJsonSchema({"type": "string", "pattern": "^[CLSADV.]+$"})]],
    AfterValidator(_rectangular),
]
