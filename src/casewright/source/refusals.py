"""Says in a writer's words what pydantic found."""

from collections.abc import Iterator

from pydantic_core import ErrorDetails

from casewright.findings.finding import Finding
from casewright.findings.wording import Suggestion, did_you_mean_one_of, listed, nearest, quoted
from casewright.source.case_fields import CaseFields
from casewright.source.fields import UnknownKey
from casewright.source.names import invisible_in
from casewright.source.source import corrected
from casewright.source.tree import Table, Trail, locate
from casewright.source.values import FILL_IT_IN, Refused

# Below this, a key is another word, such as `needs` for `requires`, and taking `notes` for it would lose a condition.
_LIKE_A_FIELD = 65
_FILL_THE_CELL = "Fill in this cell, or clear the cells of its row that belong with it."


def trail_of(error: ErrorDetails) -> Trail:
    # pydantic also names the branch of a union, which models put in angle brackets, and marks a faulty key.
    return tuple(step for step in error["loc"] if step != "[key]" and not _is_branch(step))


def _is_branch(step: str | int) -> bool:
    return isinstance(step, str) and step.startswith("<") and step.endswith(">") and step[1:-1].isalpha()


def explained(model_type: type[CaseFields], root: Table, errors: list[ErrorDetails]) -> Iterator[Finding]:
    # A misspelt required key is one slip, though it is both unknown and missing.
    meant = {
        (*trail_of(error)[:-1], nearest(str(error["loc"][-1]), error["input"].known, _LIKE_A_FIELD))
        for error in errors
        if isinstance(error["input"], UnknownKey)
    }
    for error in errors:
        trail = trail_of(error)
        if error["type"] == "missing" and trail in meant:
            continue
        refused = _in_plain_words(error, trail)
        at_key = error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)
        place = locate(root, trail, key=at_key, within=refused.within)
        # A blank cell is refused only where the rest of its row calls for it.
        help = _FILL_THE_CELL if place.sheet and refused.help == FILL_IT_IN else refused.help
        finding = refused.rule.at(place, model_type.subject_of(trail), refused.message, help)
        yield corrected(finding, help, root, trail, key=at_key, within=refused.within)


def _in_plain_words(error: ErrorDetails, trail: Trail) -> Refused:
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, Refused):
        return cause
    if isinstance(error["input"], UnknownKey):
        return _unknown_key(str(error["loc"][-1]), error["input"])
    if error["type"] == "missing":
        return Refused(f"`{trail[-1]}` is missing here.", f"Give `{trail[-1]}` a value.")
    if error["type"] == "dict_type":
        return Refused("This should be a map.", "Write each entry on a line of its own as `name: value`, with no `-`.")
    return Refused(f"This value will not do: {error['msg'].lower()}.", "See the manual's page on the format.")


def _unknown_key(key: str, unknown: UnknownKey) -> Refused:
    message = f"There is no field {quoted(key)} here."
    if ":" in key:
        return Refused(message, f"Put a space after the colon: `{key.replace(':', ': ', 1)}`.")
    if invisible := invisible_in(key):
        return Refused(message, f"It holds {invisible}. Type the name again.")
    fields = listed([f"`{name}`" for name in (*unknown.known[2:], *unknown.known[:2])], most=40)
    help = did_you_mean_one_of(key, unknown.known, f"The fields here are {fields}.", _LIKE_A_FIELD)
    if unknown.is_blank and (" " in key or not isinstance(help, Suggestion)):
        return Refused(message, "Inside `{ }` a comma ends a text, so put text that holds a comma in quotes.")
    return Refused(message, help)
