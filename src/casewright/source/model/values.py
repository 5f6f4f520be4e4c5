"""The kinds of value that fields hold. Each arrives as text, and has a JSON Schema as lenient as its parser."""

import re
import unicodedata
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    SerializationInfo,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic_core import core_schema

from casewright.findings.rule import Rule
from casewright.findings.source_rules import BAD_TIME, INVALID_FIELD
from casewright.findings.wording import Help, Suggestion, did_you_mean_one_of, listed, quoted
from casewright.source import names, times
from casewright.source.files import Folder, relative
from casewright.source.model import schema
from casewright.source.prose.text import Prose, reflow
from casewright.source.tree import Block, Null

T = TypeVar("T")
Key = TypeVar("Key")
FILL_IT_IN = "Fill it in or, if the field is optional, remove it."


class Context(NamedTuple):
    """What validators are given besides the value."""

    folder: Folder
    rules: Collection[str]
    """The names that `ignore` takes."""


class Mention(NamedTuple):
    """A name inside a value's text."""

    start: int
    width: int
    sorts: tuple[str, ...]
    """What it may be the name of, such as a card or a clue. No name is of two of them."""


@dataclass(frozen=True, eq=False)
class Parsed:
    """Annotates a single value: how its text is read, which texts will do, and how it is written again."""

    parse: Callable[[object], object]
    json_schema: schema.Schema
    write: Callable[[Any], object] = lambda value: value

    def __get_pydantic_core_schema__(self, _type: object, _handler: object) -> core_schema.CoreSchema:
        writing = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.parse, serialization=writing)

    def __get_pydantic_json_schema__(self, _core: object, _handler: object) -> schema.Schema:
        return dict(self.json_schema)


class ByShape:
    """Annotates a union. `pick` gives the position of the one type that a value is meant as, so no other complains."""

    def __init__(self, pick: Callable[[object], int]) -> None:
        self.pick = pick

    def __get_pydantic_core_schema__(self, union: object, handler: Any) -> core_schema.CoreSchema:
        # An error's trail holds the tag, which validation.py knows by its angle brackets.
        choices: Any = {f"<{at}>": handler.generate_schema(each) for at, each in enumerate(get_args(union))}
        return core_schema.tagged_union_schema(choices, lambda value: f"<{self.pick(value):d}>")

    def __get_pydantic_json_schema__(self, core: object, handler: Any) -> schema.Schema:
        """As an editor reads a value, it may fit more than one."""
        return {"anyOf": handler(core)["oneOf"]}


SINGLE_OR_MAP = ByShape(lambda value: isinstance(value, dict | BaseModel) or value == [])


class Mentions(NamedTuple):
    """Annotates a value or a key. `find` gives the names in its text, which has no white space around it."""

    find: Callable[[str], Iterable[Mention]]


class Compared(NamedTuple):
    """Annotates a type that has several forms for one meaning. `by` gives the same for all of them, from their dump."""

    by: Callable[[Any], Hashable]


def names_a(*sorts: str) -> Mentions:
    """For a value that is one name."""
    return Mentions(lambda text: [Mention(0, len(text), sorts)])


class Refused(ValueError):
    """Raised by a validator to say, in a writer's words, why a value will not do.

    `start` and `width` mark the faulty part of the value's text, as `scalar` gives it.
    """

    def __init__(
        self, message: str, help: Help, rule: Rule = INVALID_FIELD, *, start: int | None = None, width: int = 1
    ) -> None:
        super().__init__(message)
        self.message, self.help, self.rule = message, help, rule
        self.within = None if start is None else (start, width)


def scalar(value: object, what: str) -> str:
    """The text of a single value that is not blank. `what` names it, as in "a time"."""
    if isinstance(value, str) and (text := value.strip()):
        return text
    if isinstance(value, list | dict):
        shape = "a list" if isinstance(value, list) else "a map"
        help = "If it is text that holds `: ` or starts with `[` or `{`, put it in quotes or in a `|` block."
        raise Refused(f"This should be {what}, not {shape}.", help if what == "text" else f"Write just {what}.")
    if value is None or not str(value).strip():
        raise left_blank(what)
    return str(value).strip()


def left_blank(what: str) -> Refused:
    return Refused(f"This is blank, but should be {what}.", FILL_IT_IN)


def _text(value: object) -> Prose:
    text = scalar(value, "text")
    if isinstance(value, Block):
        text = reflow(text)
    elif "\n" in text:
        text = "\n".join(filter(None, map(str.strip, re.split("[\n\r]", text))))
    return Prose(unicodedata.normalize("NFC", text))


def _optional_text(value: object) -> Prose:
    is_blank = value is None or isinstance(value, Null) or (isinstance(value, str) and not value.strip())
    return BLANK if is_blank else _text(value)


def parse_name(value: object) -> str:
    if type(value) is str and value.isascii() and value.isidentifier():
        return value
    name = names.canonical(scalar(value, "a name"))
    if not names.is_name(name):
        raise Refused(f"{quoted(name)} is not a name.", names.spelling_help(name))
    return name


def _boolean(value: object) -> bool:
    word = scalar(value, "true or false").lower()
    if word not in ("true", "yes", "false", "no"):
        raise Refused(f"{quoted(word)} is neither true nor false.", "Write `true`, `false`, `yes` or `no`.")
    return word in ("true", "yes")


def whole_number(least: int | None) -> Callable[[object], int]:
    def parse(value: object) -> int:
        text = names.ascii_digits(scalar(value, "a whole number"))
        if not re.fullmatch(r"[-+]?[0-9]+", text):
            raise Refused(f"{quoted(text)} is not a whole number.", "Write it in digits alone, as in `3`.")
        if len(text.lstrip("-+")) > schema.MOST_DIGITS:
            raise Refused(f"{quoted(text)} is too large.", f"Write a number of at most {schema.MOST_DIGITS} digits.")
        if least is not None and int(text) < least:
            raise Refused(f"{text} is too small.", f"Write {least} or more.")
        return int(text)

    return parse


def _time(value: object) -> int:
    text = scalar(value, "a time")
    if (minute := times.parse_time(text)) is None:
        raise Refused(f"{quoted(text)} is not a time.", "Write hours and minutes, as in `7:30` or `4:00 pm`.", BAD_TIME)
    return minute


def _duration(value: object) -> int:
    text = scalar(value, "a duration")
    if (minutes := times.parse_duration(text)) is None:
        if re.fullmatch(r"(?i)[0-9]+\s*(min\.?|h)?", text):
            raise Refused(f"{quoted(text)} is too long a duration.", "Write it as in `15` or `1h30`.", BAD_TIME)
        help: Help = "Write it as in `15`, `15 min` or `1h30`."
        if meant := times.respelt_duration(text):
            help = Suggestion(f"Write `{meant}`.", text, meant)
        raise Refused(f"{quoted(text)} is not a duration.", help, BAD_TIME)
    return minutes


def _file(value: object, info: ValidationInfo) -> Path:
    written = scalar(value, "a file's path")
    assert isinstance(info.context, Context)
    if (path := info.context.folder.resolve(written)) is None:
        raise Refused(f"{quoted(written)} is outside the case's folder.", "Copy the file into the case's folder.")
    return path


def _written_path(path: Path, info: SerializationInfo) -> str:
    assert isinstance(info.context, Path)
    return relative(path, info.context)


class _OrSingle:
    """Annotates a list, in place of which one item or an empty map will do."""

    @staticmethod
    def parse(value: object) -> object:
        if value in (None, ""):
            raise left_blank("a value or a list of them")
        if value == {}:
            return []
        return value if isinstance(value, list) else [value]

    def __get_pydantic_core_schema__(self, source: object, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_before_validator_function(self.parse, handler(source))

    def __get_pydantic_json_schema__(self, core: object, handler: Any) -> schema.Schema:
        array = handler(core)
        return {"anyOf": [array, array["items"], {"type": "object", "maxProperties": 0}]}


class _OrEmptyList(_OrSingle):
    """Annotates a map, in place of which an empty list will do."""

    @staticmethod
    def parse(value: object) -> object:
        if value in (None, ""):
            raise left_blank("a map of `name: value` lines")
        return {} if value == [] else value

    def __get_pydantic_json_schema__(self, core: object, handler: Any) -> schema.Schema:
        return {**handler(core), "type": ["object", "array"], "maxItems": 0}


def amounts_like(example: str) -> BeforeValidator:
    """Annotates a map from names to amounts, which writers often give as a name alone."""

    def parse(value: object) -> object:
        if value and not isinstance(value, dict):
            raise Refused("This should give each name an amount.", f"Write it as in `{example}`.")
        return value

    return BeforeValidator(parse)


def one_of(*words: str) -> Parsed:
    """Annotates a `Literal` of `words`, which then match in any letter case."""

    def parse(value: object) -> str:
        word = names.fold(scalar(value, listed([f"`{word}`" for word in words], "or")))
        if word not in words:
            help = did_you_mean_one_of(word, words, f"Use {listed(words, 'or')}.")
            raise Refused(f"{quoted(word)} is not known here.", help)
        return word

    return Parsed(parse, schema.any_case(*words))


def as_written(text: Prose) -> str:
    return str(getattr(text, "written", text))


def any_text(what: str) -> Parsed:
    """For any single value that is not blank."""
    return Parsed(lambda value: scalar(value, what), schema.TEXT)


BLANK = Prose("")
Text = Annotated[Prose, Parsed(_text, schema.TEXT, as_written)]
OptionalText = Annotated[Prose, Parsed(_optional_text, schema.OPTIONAL_TEXT, as_written)]
Word = Annotated[str, any_text("text")]
"""Text that is data rather than prose: it has no marks and is never translated."""
Name = Annotated[str, Parsed(parse_name, schema.NAME)]
CardName = Annotated[Name, names_a("card")]
ClueName = Annotated[Name, names_a("clue")]
QuestionName = Annotated[Name, names_a("question")]
TokenName = Annotated[Name, names_a("token")]
PlaceName = Annotated[Name, names_a("place")]
UnknownName = Annotated[Name, names_a("unknown")]
OptionName = Annotated[Name, names_a("option")]
"""An option or a member of an unknown."""
Boolean = Annotated[bool, Parsed(_boolean, schema.BOOLEAN)]
Integer = Annotated[int, Parsed(whole_number(None), schema.whole_number(None))]
Count = Annotated[int, Parsed(whole_number(0), schema.whole_number(0))]
Positive = Annotated[int, Parsed(whole_number(1), schema.whole_number(1))]
Time = Annotated[int, Parsed(_time, schema.TIME, times.format_time)]
"""Minutes since midnight."""
Duration = Annotated[int, Parsed(_duration, schema.DURATION)]
"""Minutes."""
File = Annotated[
    Path, PlainValidator(_file), PlainSerializer(_written_path, return_type=str), WithJsonSchema(schema.TEXT)
]
"""An absolute path inside the case's folder, links resolved. The file need not exist."""
ListOf = Annotated[tuple[T, ...], _OrSingle()]
MapBy = Annotated[dict[Key, T], _OrEmptyList()]
"""Things by their keys, in the order written, as in `MapBy[CardName, Card]`."""
