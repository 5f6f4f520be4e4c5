"""Applies what `check` proposes."""

from dataclasses import dataclass
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult
from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.source.editing.saved import Uneditable
from casewright.workflows.edit.draft import Draft, in_cells
from casewright.workflows.edit.offers import Offer, offers
from casewright.workflows.prove.check import check_case


@dataclass(frozen=True)
class Examined:
    result: CheckResult
    offers: list[Offer]


def examine(draft: Draft, deadline: Deadline) -> Examined:
    """Checks the case as the draft has it."""
    result = check_case(draft.load(), deadline, repairs=True).result
    return Examined(result, offers(draft, result))


def chosen(examined: Examined, name: str) -> Offer:
    for offer in examined.offers:
        if name.casefold() in (offer.name.casefold(), f"{offer.field}={offer.after}".casefold()):
            return offer
    names = [f"`{offer.name}`" for offer in examined.offers]
    others = f"There is {listed(names, 'or')}." if names else "There is none for this case."
    raise UsageError(f"No fix is called {quoted(name)}. {others}")


def apply(draft: Draft, batch: list[Offer]) -> None:
    """All or, with `Uneditable`, none. They must be in one file."""
    place = batch[0].location
    if place.cell:
        raise in_cells([place], f"Write `{batch[0].after}` for `{batch[0].before}`")
    path = Path(place.file)
    draft.put(path, draft.editor(path).edited(edit for offer in batch for edit in offer.edits))


def check_ended(offer: Offer, result: CheckResult) -> None:
    """A repair was proved on a model of the edit. This holds it to the text that would be written."""
    left = {finding.as_cause for finding in result.findings} & {finding.as_cause for finding in offer.findings}
    if offer.is_proved and (left or result.verdict == "invalid"):
        raise Uneditable(f"Read back with `{offer.after}` at {offer.location}, the case is not mended.")


def apply_all_sure(draft: Draft, deadline: Deadline) -> tuple[list[Offer], list[str], Examined]:
    """Gives what was applied, why some could not be, and what is left.

    Each repair is proved alone, and any edit may bring to light or end other findings. So after each the case is
    checked again.
    """
    applied: list[Offer] = []
    refusals: dict[tuple[str, str], str] = {}
    while True:
        examined = examine(draft, deadline)
        tried = {(offer.field, offer.after) for offer in applied} | set(refusals)
        if applied:
            check_ended(applied[-1], examined.result)
        sure = [offer for offer in examined.offers if offer.is_sure and (offer.field, offer.after) not in tried]
        slips = [offer for offer in sure if not offer.is_proved]
        done = _apply_slips(draft, slips, refusals) or _apply_first(draft, sure[len(slips) :], refusals)
        if not done:
            return applied, list(refusals.values()), examined
        applied += done


def _apply_slips(draft: Draft, slips: list[Offer], refusals: dict[tuple[str, str], str]) -> list[Offer]:
    """Those of a file go in together. If one is in the way, the rest wait for the next round."""
    done: list[Offer] = []
    for file in dict.fromkeys(offer.location.file for offer in slips):
        batch = [offer for offer in slips if offer.location.file == file]
        try:
            apply(draft, batch)
        except Uneditable:
            done += _apply_first(draft, batch, refusals)
        else:
            done += batch
    return done


def _apply_first(draft: Draft, candidates: list[Offer], refusals: dict[tuple[str, str], str]) -> list[Offer]:
    for offer in candidates:
        try:
            apply(draft, [offer])
        except Uneditable as error:
            refusals[offer.field, offer.after] = str(error)
        else:
            return [offer]
    return []
