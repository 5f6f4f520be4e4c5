"""The fields that all kinds of case share."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, get_args

from pydantic import AfterValidator, Field, WithJsonSchema

from casewright.findings.finding import Finding, Subject
from casewright.findings.source_rules import DANGLING_REFERENCE
from casewright.findings.wording import did_you_mean_one_of, listed, quoted
from casewright.source.model import schema
from casewright.source.model.fields import Fields
from casewright.source.model.schema import from_one_to, matching
from casewright.source.model.values import (
    BLANK,
    File,
    ListOf,
    Mention,
    OptionalText,
    Parsed,
    Positive,
    Refused,
    Text,
    Word,
    one_of,
    scalar,
)
from casewright.source.names import canonical, fold, is_name
from casewright.source.prose.text import references
from casewright.source.tree import Table, Trail

SIZES = ("poker", "bridge", "tarot", "mini")
Aid = Literal["rules", "cast", "hints"]
Paper = Literal["a4", "letter"]
Layout = Literal["duplex-long", "duplex-short", "fold", "fronts"]
Theme = Literal["classic", "ink-saving"]
Clock = Literal["24", "12"]
Quotes = Literal["typed", "curly"]

_COLOUR_HELP = 'Write six hex digits in quotes, as in `"#1d2b3f"`. Without quotes, `#` starts a comment.'
_SIDE = r"([0-9]{1,9}(?:[.,][0-9]{1,4})?)\s*(?:[mM][mM])?"
_TRIM = rf"{_SIDE}\s*[xX×хХ*]\s*{_SIDE}"
_LEAST_SIDE, _MOST_SIDE = 40, 150
_LARGEST_BOX = 10_000
FORMAT = 1
LANGUAGE_CODE = "[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*"


def _colour(value: object) -> str:
    if value in (None, ""):
        raise Refused("This is blank, but should be a colour.", _COLOUR_HELP)
    written = scalar(value, "a colour")
    digits = written.removeprefix("#").lower()
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise Refused(f"{quoted(written)} is not a colour.", _COLOUR_HELP)
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


Colour = Annotated[str, Parsed(_colour, schema.COLOUR)]


def parse_size(value: object) -> str:
    """One of `SIZES`, or the width and the height in millimetres, as in `57x89`."""
    written = scalar(value, "a size")
    if fold(written) in SIZES:
        return fold(written)
    if not (match := re.fullmatch(_TRIM, written)):
        help = f"Use {listed(SIZES, 'or')}, or the width and the height in millimetres, as in `57x89`."
        raise Refused(f"{quoted(written)} is not known here.", did_you_mean_one_of(fold(written), SIZES, help))
    width, height = (float(side.replace(",", ".")) for side in match.groups())
    if min(width, height) < _LEAST_SIDE or max(width, height) > _MOST_SIDE:
        help = f"Write the width and the height in millimetres, each from {_LEAST_SIDE} to {_MOST_SIDE}."
        raise Refused(f"A card cannot be {width:g} by {height:g} mm.", help)
    return f"{width:g}x{height:g}"


def _box(cards: int) -> int:
    if cards > _LARGEST_BOX:
        raise Refused(f"{cards} is too large.", f"A box holds at most {_LARGEST_BOX:,} cards.")
    return cards


_BOX_SCHEMA = {
    **matching(r"\+?0*([1-9][0-9]{0,3}|10000)", "a number from 1 to 10,000", "integer"),
    "minimum": 1,
    "maximum": _LARGEST_BOX,
}
_SIZE_SCHEMA = {"anyOf": [*schema.any_case(*SIZES)["anyOf"], matching(_TRIM, "a size in millimetres, such as 57x89")]}
Size = Annotated[str, Parsed(parse_size, _SIZE_SCHEMA)]


class Colours(Fields):
    """Your own colours, in place of the theme's."""

    main: Colour | None = Field(None, description="Card frames, backs and headings.")
    accent: Colour | None = Field(None, description="Events, time frames and warnings.")
    trim: Colour | None = Field(None, description="Fine lines and ornaments.")
    paper: Colour | None = Field(None, description="What lies behind a card's text.")
    text: Colour | None = Field(None, description="The text.")


class Fonts(Fields):
    """Your own fonts: TrueType or OpenType files in the case's folder."""

    text: ListOf[File] = Field((), description="For running text: the regular, italic and bold files.")
    title: ListOf[File] = Field((), description="For titles and numbers.")


class PrintSettings(Fields):
    """How the deck is printed. The flags of `casewright deck` outrank these."""

    size: Size = Field("poker", description="The size of a card: its name, or millimetres, as in `57x89`.")
    paper: Annotated[Paper, one_of(*get_args(Paper))] = Field("a4", description="The size of a sheet.")
    layout: Annotated[Layout, one_of(*get_args(Layout))] = Field("duplex-long", description="How backs meet fronts.")
    theme: Annotated[Theme, one_of(*get_args(Theme))] = Field("classic", description="`ink-saving` fills no areas.")
    palette: Colours | None = Field(None, description="Your own colours.")
    fonts: Fonts | None = Field(None, description="Your own fonts.")
    clock: Annotated[Clock, one_of(*get_args(Clock))] = Field("24", description="The hours of players' clock.")
    quotes: Annotated[Quotes, one_of(*get_args(Quotes))] = Field(
        "typed", description="`curly` sets quotation marks by the custom of the case's language."
    )
    back: File | None = Field(None, description="A picture for the backs of the cards, behind the number.")
    template: File | None = Field(None, description="A Typst file with your own design of the cards.")
    box: Annotated[Positive, AfterValidator(_box), WithJsonSchema(_BOX_SCHEMA)] | None = Field(
        None, description="How many cards the printer sells in a box. Fewer are filled up with cards for notes."
    )
    as_cards: ListOf[Annotated[Aid, one_of(*get_args(Aid))]] = Field(
        (), description="Any of `rules`, `cast` and `hints`, to be set on cards in place of sheets."
    )


def too_new(version: int) -> Refused:
    message = f"This case is in format {version}, and this casewright reads format {FORMAT}."
    return Refused(message, "Please upgrade casewright.")


def _known_format(version: int) -> int:
    if version > FORMAT:
        raise too_new(version)
    return version


def parse_language(value: object) -> str:
    code = scalar(value, "a language code").replace("_", "-")
    if not re.fullmatch(LANGUAGE_CODE, code):
        raise Refused(f"{quoted(code)} is not a language code.", "Write a code such as `en`, `de` or `pt-BR`.")
    language, dash, region = code.partition("-")
    return language.lower() + dash + region


Language = Annotated[str, Parsed(parse_language, matching(LANGUAGE_CODE, "a language code"))]
_Format = Annotated[Positive, AfterValidator(_known_format), WithJsonSchema(from_one_to(FORMAT))]


class LiveSort(NamedTuple):
    """One sort of thing that a text can print, as in `[[cast:otto]]`."""

    noun: str
    example: str
    prints: str
    section: str
    """The map of the case that has the first step of a name as a key."""
    steps: tuple[tuple[str, ...], ...]
    """For each step of a name, between its dots, the sorts of thing that it may name."""
    rests_on: tuple[str, ...] = ()
    """Other fields of the case that its values come from."""
    keywords: tuple[str, ...] = ()
    """Names that are not those of a thing."""
    value: tuple[str, ...] = ()
    """The sorts of thing that a value after `=` may name."""


class CaseFields(Fields):
    """What every kind of case has."""

    subjects: ClassVar[dict[str, str]] = {}
    """For each map of named things, the word that its findings' subjects start with."""
    includable: ClassVar[tuple[str, ...]] = ()
    """The maps that included files may add to."""

    linked: ClassVar[str] = "card"
    """The sort of thing that `[[name]]` in a text points at."""
    live_sorts: ClassVar[dict[str, LiveSort]] = {}
    """What may stand within `[[ ]]`, by the word before the colon. That of a `linked` thing is blank."""

    format: _Format = Field(description="The version of this file format: 1.")
    kind: Word = Field(description="The game: `investigation` or `lineup`.")
    title: Text = Field(description="The name of the case.")
    language: Language = Field("en", description="Sets hyphenation, the words printed on cards and puzzle alphabets.")
    author: OptionalText = Field(BLANK, description="Printed on the rules sheet.")
    version: OptionalText = Field(BLANK, description="Printed on the rules sheet.")
    intro: OptionalText = Field(BLANK, description="Sets the scene, on the rules sheet.")
    credits: OptionalText = Field(BLANK, description="Printed on the rules sheet.")
    print: PrintSettings | None = Field(None, description="How the deck is printed.")
    include: ListOf[Word] = Field((), description="Globs of more files in the case's folder, such as `cards/*.yaml`.")

    @classmethod
    def check_size(cls, root: Table) -> None:
        """Raises `Unreadable` if there are too many of this game's things."""

    @classmethod
    def is_literal(cls, trail: Trail) -> bool:
        """Whether the text at the end of a trail prints just as it is written."""
        return False

    @classmethod
    def mentions(cls, text: str) -> Iterator[Mention]:
        """The names within the `[[ ]]` of a text."""
        for reference in references(text):
            sort, end = cls.live_sorts.get(reference.sort), reference.target_start + len(reference.target)
            if sort is None or fold(reference.name) in sort.keywords:
                continue
            steps = re.finditer(r"[^.\s]+" if reference.sort else ".+", reference.name)
            for step, sorts in zip(steps, sort.steps, strict=False):
                yield Mention(end - len(reference.name) + step.start(), len(step[0]), sorts)
            if sort.value and reference.value and is_name(reference.value):
                yield Mention(text.index(reference.value, end), len(reference.value), sort.value)

    @classmethod
    def subject_of(cls, trail: Trail) -> Subject:
        """The subject of a finding about the value at the end of a trail."""
        if len(trail) > 1 and (word := cls.subjects.get(fold(str(trail[0])))):
            return Subject.of(word, canonical(str(trail[1])))
        return Subject("case")

    @classmethod
    def stub_trail(cls, finding: Finding) -> tuple[str, str] | None:
        """Where the thing would stand that a finding misses, if it misses a whole one."""
        if finding.rule != DANGLING_REFERENCE.name or finding.gap is None:
            return None
        thing = finding.gap.thing
        return next(((key, thing.name) for key, sort in cls.subjects.items() if sort == thing.sort), None)

    def is_taken(self, name: str) -> bool:
        """Whether a thing of another sort has this name, so that no card may."""
        return False

    def ignores(self, rule: str, subject: Subject) -> bool:
        things = [getattr(self, key).get(subject.name) for key, sort in self.subjects.items() if sort == subject.sort]
        return any(rule in thing.ignore for thing in (self, *things) if thing)

    def as_source(self, folder: Path) -> dict[str, Any]:
        """The case as one canonical source that lies in `folder`, defaults left out."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True, context=folder)
