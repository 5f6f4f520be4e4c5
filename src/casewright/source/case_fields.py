"""The fields that all kinds of case share."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from casewright.findings.finding import Finding
from casewright.findings.wording import quoted
from casewright.source.fields import Fields
from casewright.source.names import canonical, fold
from casewright.source.print_settings import PrintSettings
from casewright.source.shapes import from_one_to, matching
from casewright.source.tree import Table, Trail
from casewright.source.values import BLANK, ListOf, OptionalText, Positive, Refused, Text, Word, scalar

FORMAT = 1
_LANGUAGE = "[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*"


def too_new(version: int) -> Refused:
    message = f"This case is in format {version}, and this casewright reads format {FORMAT}."
    return Refused(message, "Please upgrade casewright.")


def _known_format(version: int) -> int:
    if version > FORMAT:
        raise too_new(version)
    return version


def _language(value: object) -> str:
    code = scalar(value, "a language code").replace("_", "-")
    if not re.fullmatch(_LANGUAGE, code):
        raise Refused(f"{quoted(code)} is not a language code.", "Write a code such as `en`, `de` or `pt-BR`.")
    language, dash, region = code.partition("-")
    return language.lower() + dash + region


Language = Annotated[str, BeforeValidator(_language), WithJsonSchema(matching(_LANGUAGE, "a language code"))]
_Format = Annotated[Positive, AfterValidator(_known_format), WithJsonSchema(from_one_to(FORMAT))]


class CaseFields(Fields):
    """What every kind of case has."""

    subjects: ClassVar[dict[str, str]] = {}
    """For each map of named things, the word that its findings' subjects start with."""
    includable: ClassVar[tuple[str, ...]] = ()
    """The maps that included files may add to."""

    linked: ClassVar[str] = "card"
    """The sort of thing that `[[name]]` in a text points at."""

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
    def flood_of_names(cls, root: Table) -> list[Finding]:
        """Findings in place of all analysis, if far too many names in a whole case point at nothing."""
        return []

    @classmethod
    def check_size(cls, root: Table) -> None:
        """Raises `Unreadable` if there are too many of this game's things."""

    @classmethod
    def subject_of(cls, trail: Trail) -> str:
        """The subject of a finding about the value at the end of a trail."""
        if len(trail) > 1 and (word := cls.subjects.get(fold(str(trail[0])))):
            return f"{word}:{canonical(str(trail[1]))}"
        return "case"

    def ignores(self, rule: str, subject: str) -> bool:
        word, _, name = subject.partition(":")
        things = [getattr(self, key).get(name) for key, known in self.subjects.items() if known == word]
        return any(rule in thing.ignore for thing in (self, *things) if thing)

    def as_source(self, folder: Path) -> dict[str, Any]:
        """The case as one canonical source that lies in `folder`, defaults left out."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True, context=folder)
