"""The fields that players read and see, and that never change play."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal, cast, get_args

from pydantic import Field

from casewright.findings.finding import Finding
from casewright.findings.source_rules import INVALID_FIELD
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.source.model.case_fields import CaseFields, Colour
from casewright.source.model.documents import CardDocument
from casewright.source.model.fields import Fields
from casewright.source.model.source import Source
from casewright.source.model.values import (
    BLANK,
    SINGLE_OR_MAP,
    Boolean,
    ByShape,
    File,
    ListOf,
    MapBy,
    Name,
    OptionalText,
    Text,
    one_of,
)
from casewright.source.names import fold
from casewright.source.prose.text import plain
from casewright.source.tree import Trail

Fit = Literal["contain", "cover", "full"]


class Illustration(Fields):
    """A card's picture, and how it is shown."""

    file: File = Field(description="A picture in the case's folder.")
    fit: Annotated[Fit, one_of(*get_args(Fit))] = Field(
        "contain", description="`cover` crops it to fill its room, and `full` to fill the face and its bleed."
    )
    caption: OptionalText = Field(BLANK, description="Printed below it.")


def _is_a_switch(value: object) -> bool:
    return isinstance(value, bool | str) and str(value).strip().lower() in ("true", "false", "yes", "no")


Image = Annotated[File | Illustration, SINGLE_OR_MAP]
Options = Annotated[Boolean | ListOf[Text], ByShape(lambda value: not _is_a_switch(value))]


class CardLook:
    title: OptionalText = Field(BLANK, description="The card's heading.")
    type: Name | None = Field(None, description="One of the case's `types`.")
    text: OptionalText = Field(BLANK, description="What players read. Knows *italic*, **bold** and [[card]].")
    document: CardDocument | None = Field(None, description="A letter, a ledger or the like, set after the text.")
    image: Image | None = Field(None, description="A picture in the case's folder: its path, or {file, fit, caption}.")
    hints: ListOf[Text] = Field((), description="For players who are stuck at this card, from gentle to blunt.")

    @property
    def illustration(self) -> Illustration | None:
        """The `image`, whichever way it was written."""
        return Illustration.model_construct(file=self.image) if isinstance(self.image, Path) else self.image


class QuestionLook:
    ask: Text = Field(description="The question, printed on the first finale card.")
    options: Options = Field(False, description="Answers to choose from. `true` offers those of the term it `finds`.")
    answer: Text = Field(BLANK, description="Printed with the solution. Required unless the question `finds` it.")
    hints: ListOf[Text] = Field((), description="From gentle to blunt. Players take them one at a time.")

    def place_among_options(self, answer: str) -> int | None:
        """Which of the listed options says this, from 0. Marks, letter case and a full stop make no difference."""
        listed_options = self.options if isinstance(self.options, tuple) else ()
        gists = ((_gist(option), _gist(option.written)) for option in listed_options)
        return next((at for at, each in enumerate(gists) if _gist(answer) in each), None)


class CardType(Fields):
    """A kind of card, such as a witness or a place."""

    name: Text = Field(description="Printed on each card of this type.")
    colour: Colour | None = Field(None, description="For their headings, and backs that show the type.")
    back: File | None = Field(None, description="A picture for their backs, in place of `print.back`.")
    shown: Boolean = Field(False, description="Their backs show its name and colour, as they do if it has a `back`.")

    @property
    def is_on_backs(self) -> bool:
        return self.shown or self.back is not None


class CaseLook:
    """What the cards of one case have in common."""

    types: MapBy[Name, CardType] = Field({}, description="Kinds of card, by name.")

    def type_of(self, card: CardLook) -> str | None:
        """The card's key in `types`."""
        return next((name for name in self.types if card.type and fold(name) == fold(card.type)), None)


def look_faults(source: Source[CaseFields], truths: Mapping[str, Sequence[str]]) -> Iterator[Finding]:
    """`truths` has, for each question that `finds`, the printed name of the truth of each of its terms."""
    fields = dict(source.model)
    for name, card in fields["cards"].items():
        yield from _type_faults(source, card, ("cards", name, "type"))
        if card.document:
            from casewright.source.model.markdown import losses

            for message, help in losses(card.document.text):
                yield source.finding(INVALID_FIELD, ("cards", name, "document", "text"), message, help)
    for name, question in fields["questions"].items():
        yield from _option_faults(source, question, ("questions", name), truths.get(name))


def _type_faults(source: Source[CaseFields], card: CardLook, trail: Trail) -> Iterator[Finding]:
    case = cast(CaseLook, source.model)
    if not card.type or case.type_of(card) or source.lost(("types",)) or source.lost(("types", card.type)):
        return
    help = did_you_mean(card.type, list(case.types), f"Add it, as in `types: {{{card.type}: {{name: Witness}}}}`.")
    yield source.finding(INVALID_FIELD, trail, f"There is no type `{card.type}`.", help)


def _option_faults(
    source: Source[CaseFields], question: QuestionLook, trail: Trail, truths: Sequence[str] | None
) -> Iterator[Finding]:
    options, place = question.options, (*trail, "options")
    if options is True and len(truths or ()) != 1 and not source.may_hide((*trail, "finds")):
        message = "`options: true` needs a question that `finds` exactly one term."
        yield source.finding(INVALID_FIELD, place, message, "List the options, as in `options: [The cook, The mate]`.")
    if isinstance(options, bool) or not options:
        return
    seen: set[str] = set()
    for position, option in enumerate(options):
        if _gist(option) in seen:
            message = f"{quoted(option)} is offered twice."
            yield source.finding(INVALID_FIELD, (*place, position), message, "Remove one, or word it differently.")
        seen.add(_gist(option))
    answer = question.answer or ", ".join(truths or ())
    if not answer or source.may_hide(place) or source.may_hide((*trail, "answer")):
        return
    if question.place_among_options(answer) is None:
        help = f"Write it just as one of them is written: {listed([quoted(option) for option in options], 'or')}."
        message = f"The answer {quoted(answer)} is not one of the options."
        yield source.finding(INVALID_FIELD, (*trail, "answer") if question.answer else place, message, help)


def _gist(text: str) -> str:
    return " ".join(plain(text).casefold().split()).rstrip(".。")
