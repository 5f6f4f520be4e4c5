"""The fields that say what is to be found out, and what each clue states."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from casewright.games.investigation.syntax.conditions import WrittenCondition
from casewright.games.investigation.syntax.expressions import Comparison, Unparsable, Word, leaves
from casewright.games.investigation.syntax.grammar import parse
from casewright.source.model import schema
from casewright.source.model.fields import Fields
from casewright.source.model.values import (
    BLANK,
    SINGLE_OR_MAP,
    Boolean,
    ClueName,
    File,
    ListOf,
    MapBy,
    Mention,
    Mentions,
    OptionalText,
    OptionName,
    Parsed,
    Text,
    UnknownName,
    any_text,
    names_a,
    parse_name,
    scalar,
)
from casewright.source.times import parse_time


def _option(value: object) -> str:
    text = scalar(value, "a name")
    return text if ":" in text and parse_time(text) is not None else parse_name(text)


def _names_in_term(text: str, start: int = 0) -> Iterator[Mention]:
    for part in re.finditer(r"[^.]+", text):
        yield Mention(start + part.start(), len(part[0]), ("unknown", "option"))


def names_in_statement(text: str) -> Iterator[Mention]:
    try:
        expression = parse(text)
    except Unparsable:
        return
    for leaf in leaves(expression):
        words: tuple[Word, ...] = (leaf.left, leaf.right) if isinstance(leaf, Comparison) else (leaf,)
        for word in words:
            yield from _names_in_term(word.text, word.start)


Option = Annotated[str, Parsed(_option, schema.NAME_OR_TIME), names_a("option")]
"""A name, or a time such as `9:00`."""
WrittenTerm = Annotated[str, any_text("a term"), Mentions(_names_in_term)]
WrittenStatement = Annotated[str, any_text("a statement"), Mentions(names_in_statement)]


Truth = Annotated[Option | MapBy[OptionName, Option], SINGLE_OR_MAP]


class UnknownFields(Fields):
    """Something that players must work out."""

    name: OptionalText = Field(BLANK, description="How it is printed, such as “the thief”.")
    options: ListOf[Option] = Field(description="What it might be, in the order that `<` and `+ 1` go by.")
    truth: Truth = Field(description="What it is: one option, or a map that gives each member one.")
    distinct: Boolean = Field(False, description="No two members have the same option.")
    secret: Boolean = Field(False, description="Leaves it and its options off all that lies open before play.")
    stated: OptionalText = Field(BLANK, description="How the reasoning says so, as in “{member} was in {option}”.")
    denied: OptionalText = Field(BLANK, description="How it denies it, as in “{member} was not in {option}”.")
    inflected: MapBy[Option, Text] = Field(
        {}, description="By option or member, the form that its name takes in `stated` and `denied`."
    )


class CastMember(Fields):
    """How someone or something is known to players: an option or a member of an unknown, or anyone else."""

    may_be_blank = True

    name: OptionalText = Field(BLANK, description="The printed name.")
    role: OptionalText = Field(BLANK, description="One line for “Who is who”, such as “The victim's brother”.")
    also: ListOf[Text] = Field((), description="Other spellings, in the cards' text and in players' answers.")
    image: File | None = Field(None, description="A picture in the case's folder.")
    introduced: WrittenCondition | None = Field(None, description="What must hold once a card that names them is read.")


class TestimonyFields(Fields):
    """What someone says, which `liars` may make untrue."""

    by: OptionName = Field(description="Who says it.")
    says: ListOf[WrittenStatement] = Field(description="A statement. A list is one claim that all of them hold.")


class Liars(Fields):
    """Who may lie. Players know this rule."""

    when: WrittenStatement = Field(description="A statement in which `speaker` stands for whoever testifies.")
    always: Boolean = Field(False, description="Where `when` holds, what is said is false, and not just in doubt.")
    text: OptionalText = Field(BLANK, description="How players are told this rule, in place of our sentence.")


WrittenFact = Annotated[WrittenStatement | TestimonyFields, SINGLE_OR_MAP]


class DeductionFields:
    """What a case adds so that its mystery can be proved fair."""

    unknowns: MapBy[UnknownName, UnknownFields] = Field({}, description="What players must work out, by name.")
    cast: MapBy[Option, CastMember] = Field({}, description="Who is who: options, members, and anyone else.")
    liars: Liars | None = Field(None, description="Who may lie. Needed for testimony.")
    given: ListOf[WrittenStatement] = Field((), description="Statements that players know from the start.")
    facts: MapBy[ClueName, ListOf[WrittenFact]] = Field({}, description="By clue, what it states or who says what.")


class QuestionFinds:
    finds: ListOf[WrittenTerm] = Field((), description="The terms that the clues must settle, such as `culprit`.")
