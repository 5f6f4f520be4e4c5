"""Conditions as a writer types them in a cell: `poison, debt` or `key and (7 or 12)`."""

import re

from casewright.findings.catalogue.source import LIMIT_EXCEEDED
from casewright.findings.wording import quoted
from casewright.source.limits import MOST_DEPTH, MOST_VALUES
from casewright.source.values import Refused
from casewright.source.workbook.cells import Spelling, parse_yaml, word

_MARKS = re.compile(r"([(),;\n&+|]|(?<![^\s(),;])(?:and|or)(?![^\s(),;]))", re.IGNORECASE)
_JOINTS = {",": ",", ";": ",", "\n": ",", "and": "all", "&": "all", "+": "all", "or": "any", "|": "any"}
_HELP = "Write names with `and` or `or` between them, and brackets around a group: `key and (7 or 12)`."


def _parse(text: str) -> object:
    if text.startswith(("[", "{")):
        return parse_yaml(text)
    groups: list[list[object]] = [[]]
    joints: list[set[str]] = [set()]
    expects_name = True
    for token in _tokens(word(text)):
        if expects_name == (token == ")" or token.lower() in _JOINTS) or (token == ")" and len(groups) == 1):
            raise Refused(f"{quoted(token)} is out of place in this condition.", _HELP)
        expects_name = token == "(" or token.lower() in _JOINTS
        if token == "(":
            if len(groups) > MOST_DEPTH // 2:
                raise Refused(f"The source has more than {MOST_DEPTH} levels of nesting.", _HELP, LIMIT_EXCEEDED)
            groups.append([])
            joints.append(set())
        elif token == ")":
            closed = _joined(groups.pop(), joints.pop())
            groups[-1].append(closed)
        elif expects_name:
            joints[-1].add(_JOINTS[token.lower()])
        elif token.lower().startswith("not "):
            raise Refused("There is no `not`: a card that is held can only open leads.", _HELP)
        else:
            groups[-1].append(word(token))
    if expects_name or len(groups) > 1:
        raise Refused("This condition stops short.", _HELP)
    return _joined(groups[0], joints[0])


def _tokens(text: str) -> list[str]:
    """A line break parts two names, but adds nothing beside a mark."""
    pieces = [piece.strip() or "\n" for piece in _MARKS.split(text, MOST_VALUES) if piece.strip() or piece == "\n"]
    tokens: list[str] = []
    for piece in pieces:
        if tokens[-1:] == ["\n"] and (piece == ")" or piece.lower() in _JOINTS):
            tokens.pop()
        if piece != "\n" or (tokens and tokens[-1] != "(" and tokens[-1].lower() not in _JOINTS):
            tokens.append(piece)
    return tokens


def _joined(parts: list[object], joints: set[str]) -> object:
    if "any" in joints and len(joints) > 1:
        help = "Add brackets, as in `a and (b or c)` or `(a and b) or c`. A comma means `and`."
        raise Refused("This condition mixes `or` with `and`, so it can be read in two ways.", help)
    if not joints:
        return parts[0]
    return parts if joints == {","} else {"any" if "any" in joints else "all": parts}


def _show(condition: object) -> str:
    match condition:
        case list(parts):
            joint = ", "
        case {"all": list(parts)}:
            joint = " and "
        case {"any": list(parts)}:
            joint = " or "
        case _:
            return str(condition)
    return joint.join(part if isinstance(part, str) else f"({_show(part)})" for part in parts)


CONDITION = Spelling(_parse, _show, is_list=True)
