"""The accusation: cards of the finale that are read according to the options that players choose."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field

from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.games.investigation.mechanics.mechanic import Build, Mechanic
from casewright.source.model.values import CardName, MapBy, Mention, Mentions, Word
from casewright.source.names import is_name
from casewright.source.times import parse_time
from casewright.source.tree import Trail, match_key

TRANSLATED = "x-translated"
"""Where a translated question says, by key of its `endings`, what that option has become."""


def _option_id(text: str) -> list[Mention]:
    return [Mention(0, len(text), ("option",))] if is_name(text) or parse_time(text) is not None else []


class QuestionFields:
    endings: MapBy[Annotated[Word, Mentions(_option_id)], CardName] = Field(
        {}, description="By option, the card that players read if they choose it."
    )
    otherwise: CardName | None = Field(None, description="The card for the other options, and for no answer.")


class Accusations(Mechanic):
    def declare(self, case: Any) -> None:
        if any(ending_names(case)):
            self.build.used.add("accusations")


def ending_names(case: Any) -> Iterator[str]:
    """The cards that some answer gives."""
    for question in case.questions.values():
        yield from filter(None, (*question.endings.values(), question.otherwise))


def compile_endings(question: Any, trail: Trail, build: Build, found: Mapping[str, str]) -> dict[int | None, int]:
    """For `Question.endings`. `found` has the printed name of each option of the terms that the question finds."""
    endings: dict[int | None, int] = {}
    if question.otherwise and (card := build.card(question.otherwise, (*trail, "otherwise"))) is not None:
        endings[None] = card
    if question.endings and not question.options and not build.source.may_hide((*trail, "options")):
        way = "List them in `options`, or write `options: true` if the question `finds` something."
        build.report(INVALID_FIELD, (*trail, "endings"), "`endings` needs options to choose from.", way, key=True)
    offered = list(found if question.options is True else question.options or ())
    keys: dict[int, str] = {}
    for key, name in question.endings.items():
        at = (*trail, "endings", key)
        option, card = option_meant(question, key, found), build.card(name, at)
        if option is None:
            # Where the unknowns are faulty, an id that is sound would seem to be none.
            if offered and (found or not question.finds) and not build.source.may_hide((*trail, "options")):
                choices = listed([f"`{each}`" for each in offered], "or", most=8)
                help = did_you_mean(key, offered, f"Write it just as the option is written: {choices}.")
                build.report(INVALID_FIELD, at, f"{quoted(key)} is not one of the options.", help, key=True)
        elif keys.setdefault(option, key) != key:
            message = f"{quoted(key)} is the same option as {quoted(keys[option])}."
            build.report(DUPLICATE_ID, at, message, "Give each option one ending.", key=True)
        elif card is not None:
            endings[option] = card
    return endings


def option_meant(question: Any, key: str, found: Mapping[str, str]) -> int | None:
    """The place of the option that a key of `endings` names: by its id or, if it is listed, by its words."""
    ids = list(map(match_key, found))
    if question.options is True:
        return ids.index(match_key(key)) if match_key(key) in ids else None
    translated = question.extensions.get(TRANSLATED)
    words = translated.get(match_key(key), key) if isinstance(translated, dict) else key
    names = (name for option, name in zip(ids, found.values(), strict=True) if option == match_key(key))
    return next((at for at in map(question.place_among_options, (str(words), *names)) if at is not None), None)
