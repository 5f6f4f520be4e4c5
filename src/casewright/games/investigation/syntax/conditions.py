"""A condition as it is written: a name, an expression, a list, or a map with `all` or `any`."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field, model_validator
from pydantic_core.core_schema import CoreSchema, no_info_before_validator_function
from typing_extensions import TypeAliasType

from casewright.findings.source_rules import BAD_TIME
from casewright.findings.wording import quoted
from casewright.games.investigation.syntax.expressions import (
    Comparison,
    Expression,
    Implication,
    Negation,
    Series,
    Tally,
    Word,
    leaves,
)
from casewright.games.investigation.syntax.grammar import parse
from casewright.source.model import schema
from casewright.source.model.fields import Fields
from casewright.source.model.values import ByShape, Compared, ListOf, Mention, Mentions, Parsed, Refused, scalar
from casewright.source.names import canonical, fold, is_name
from casewright.source.times import Moment, parse_moment
from casewright.source.tree import match_key

# A schema cannot hold the grammar, but it can tell an expression from a misspelt name.
_EXPRESSION = r"[\s\S]*([=<>≠≤≥(]|\b([aA][nN][dD]|[oO][rR]|[nN][oO][tT]|[iI][fF])\s)[\s\S]*"
_SHAPE = schema.matching(f"{schema.NAME_PATTERN}|{_EXPRESSION}", "a name or an expression", "integer", "boolean")
_HELP = "Name a card or a clue, or write an expression such as `key and not alarm`."


def _expression(value: object) -> str:
    text = scalar(value, "a condition")
    if is_name(canonical(text)):
        return canonical(text)
    parse(text)
    return text


def canonical_form(text: str) -> object:
    """Names joined by `and` and `or` are the same condition as a map of them, and so have the same form."""

    def as_map(part: Expression) -> object:
        if isinstance(part, Series):
            return {"all" if part.joint == "and" else "any": list(map(as_map, part.parts))}
        if isinstance(part, Word):
            return canonical(part.text)
        raise LookupError

    with suppress(LookupError):
        return as_map(parse(text))
    return text


def _normal_form(condition: object) -> Hashable:
    """The same for a list, a map and an expression that join the same parts."""
    match condition:
        case str(text):
            return fold(text) if is_name(text) else _normal_form(parse(text))
        case Word(text):
            return match_key(text)
        case Comparison(left, sign, right, shift):
            return _normal_form(left), sign, _normal_form(right), shift
        case Negation() | Implication():
            return type(condition).__name__, *map(_normal_form, condition)
        case dict() if len(condition) > 1:
            return str(condition)  # It has notes.
        case [only] | {"all": [only]} | {"any": [only]}:
            return _normal_form(only)
        case list(parts) | {"all": parts} | Series("and", parts):
            return "and", *map(_normal_form, parts)
        case {"any": parts} | Series("or", parts):
            return "or", *map(_normal_form, parts)
    assert isinstance(condition, Tally)
    return condition.limit, condition.number, *map(_normal_form, condition.parts)


def _mentions(text: str) -> Iterator[Mention]:
    for leaf in leaves(parse(text)):
        if isinstance(leaf, Word):
            yield Mention(leaf.start, len(leaf.text), ("card", "clue"))
            continue
        sides = {fold(leaf.left.text): leaf.right, fold(leaf.right.text): leaf.left}
        if "place" in sides:
            yield Mention(sides["place"].start, len(sides["place"].text), ("place",))
        elif "time" not in sides:
            token = leaf.right if leaf.left.text.isdigit() and not leaf.right.text.isdigit() else leaf.left
            yield Mention(token.start, len(token.text), ("token",))


def _not_empty(value: object) -> object:
    if value in ([], {}):
        raise Refused("A condition cannot be empty.", _HELP)
    if isinstance(value, dict) and "not" in map(fold, value):
        raise Refused("`not` is a word of an expression, and takes no colon.", "Write it as in `not alarm`.")
    for joint, key in (("and", "all"), ("or", "any")):
        # By its spelling `and` is nearest to `any`, which means the opposite.
        if isinstance(value, dict) and joint in map(fold, value):
            message = f"`{joint}` is a word of an expression, and takes no colon."
            raise Refused(message, f"Write `{key}:` in its place, or an expression such as `key {joint} map`.")
    return value


class _NotEmpty:
    """Annotates a condition, or a list of them."""

    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> CoreSchema:
        return no_info_before_validator_function(_not_empty, handler(source))

    def __get_pydantic_json_schema__(self, core: object, handler: Any) -> schema.Schema:
        return {"allOf": [handler(core), {"not": {"enum": [[], {}]}}]}


def _shape(value: object) -> int:
    return 1 if isinstance(value, list | tuple) else 2 if isinstance(value, dict | Joined) else 0


Phrase = Annotated[str, Parsed(_expression, _SHAPE, canonical_form), Mentions(_mentions)]
"""One name, or an expression that parses."""

WrittenCondition = TypeAliasType(
    "WrittenCondition",
    "Annotated[Phrase | tuple[WrittenCondition, ...] | Joined, ByShape(_shape), Compared(_normal_form), _NotEmpty()]",
)


class Joined(Fields):
    """A condition made of others."""

    schema_rules = schema.exactly_one("all", "any")

    all: Annotated[ListOf[WrittenCondition], _NotEmpty()] = Field((), description="Each must hold.")
    any: Annotated[ListOf[WrittenCondition], _NotEmpty()] = Field((), description="One is enough.")

    @model_validator(mode="after")
    def _one_word(self) -> "Joined":
        if bool(self.all) == bool(self.any):
            raise Refused("A condition takes either `all` or `any`.", "To combine them, put one in the other's list.")
        return self


TIME_HELP = "Write hours and minutes, as in `7:30`, `4:00 pm` or `day 2 9:30`."
_DAY_HELP = "Write the day's number in digits, and then hours and minutes, as in `day 2 9:30`."


def _moment(value: object) -> Moment:
    text = scalar(value, "a time")
    if (moment := parse_moment(text)) is None:
        help = _DAY_HELP if text.lower().startswith("day") else TIME_HELP
        raise Refused(f"{quoted(text)} is not a time.", help, BAD_TIME)
    return moment


WrittenMoment = Annotated[Moment, Parsed(_moment, schema.MOMENT, str)]
