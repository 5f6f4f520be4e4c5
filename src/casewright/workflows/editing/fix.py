"""Offers the fixes that findings carry, and applies them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from casewright.findings.edits import Insert
from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult, Finding, Fix
from casewright.findings.source_rules import DANGLING_REFERENCE
from casewright.findings.wording import listed, quoted
from casewright.games.deadline import Deadline
from casewright.source.editing.saved import Uneditable
from casewright.source.editing.sites import sites
from casewright.source.names import fold, is_name
from casewright.source.tree import Table, match_key
from casewright.workspace.workspace import Workspace


@dataclass(frozen=True)
class Offer:
    name: str
    """What `--apply` knows it by: its field, and its value too if an earlier offer has that field."""
    fix: Fix
    findings: tuple[Finding, ...]
    """Those that it ends."""


@dataclass(frozen=True)
class Examined:
    result: CheckResult
    offers: list[Offer]


def examine(workspace: Workspace, deadline: Deadline) -> Examined:
    result = workspace.check(deadline, repairs=True).result
    return Examined(result, offers_for(workspace, result.findings))


def offers_for(workspace: Workspace, found: Sequence[Finding]) -> list[Offer]:
    """Slips of the pen come first, since they may be the cause of all else. A fix for several findings comes once."""
    mentions = Counter(fold(site.name) for site in (sites(workspace.draft.source) if workspace.draft else ()))
    pairs = [(fix, finding) for finding in found for fix in finding.fixes]
    merged: dict[tuple[str, str, str, str], tuple[Fix, tuple[Finding, ...]]] = {}
    for fix, finding in sorted(pairs, key=lambda pair: pair[0].is_proved):
        # If something points at `dairy` already, `diary` may well be meant.
        is_a_link = finding.rule == DANGLING_REFERENCE.name and ":" not in fix.after
        is_sure = fix.is_sure and (not is_a_link or mentions[fold(fix.after)] == 1)
        key = fix.field, fix.location.file, fold(fix.before), fix.after
        first, findings = merged.get(key, (fix, ()))
        edits = tuple(dict.fromkeys(first.edits + fix.edits))
        merged[key] = first._replace(edits=edits, is_sure=first.is_sure and is_sure), (*findings, finding)
    offers: dict[str, Offer] = {}
    for number, (fix, findings) in enumerate(merged.values(), 1):
        choices = fix.field, f"{fix.field}={fix.after}", f"{fix.field}={fix.after}.{number}"
        name = next(choice for choice in choices if choice not in offers)
        offers[name] = Offer(name, fix, findings)
    every = [*offers.values(), *_stubs(workspace, found)]
    places = {id(finding): place for place, finding in enumerate(found)}
    return sorted(every, key=lambda each: (each.fix.is_proved, places[id(each.findings[0])]))


def write_stubs(workspace: Workspace) -> list[Offer]:
    offers = _stubs(workspace, workspace.findings)
    workspace.edit(*(edit for offer in offers for edit in offer.fix.edits))
    return offers


def _stubs(workspace: Workspace, findings: Iterable[Finding]) -> list[Offer]:
    """One for each thing that is named but not written, in the order in which the case names them."""
    source = workspace.loaded.source
    if source is None or not source.document.is_whole:
        return []
    root, model = source.document.root, source.model
    files = [path.as_posix() for path in (source.document.path, *source.document.included)]
    asking: dict[tuple[str, str], list[Finding]] = {}
    for finding in sorted(findings, key=lambda each: (_rank(each.location.file, files), each.location.order)):
        if (trail := model.stub_trail(finding)) and is_name(trail[1]) and not model.is_taken(trail[1]):
            asking.setdefault((trail[0], match_key(trail[1])), []).append(finding)
    offers = []
    for (key, _), own in asking.items():
        first = own[0]
        assert first.gap
        thing, file = first.gap.thing, first.location.file
        edit = Insert((key, thing.name), {"todo": True}, _key_after(root, key, first), file=file)
        fix = Fix(thing, "(none)", "{todo: true}", first.location, (edit,), is_proved=False, is_sure=False)
        offers.append(Offer(thing, fix, tuple(own)))
    return offers


def _rank(file: str, files: list[str]) -> int:
    return files.index(file) if file in files else len(files)


def _key_after(root: Table, section: str, finding: Finding) -> str | None:
    """That of the next thing in the same file, if the finding is about a thing of this section."""
    things, place = root.get(section), finding.location
    if not isinstance(things, Table) or place.cell or finding.trail[:1] != (section,):
        return None
    keys = (key for key, _ in things.entries.values() if key.location.file == place.file)
    return next((key.text for key in keys if key.location.order > place.order), None)


def chosen(examined: Examined, name: str) -> Offer:
    for offer in examined.offers:
        if name.casefold() in (offer.name.casefold(), f"{offer.fix.field}={offer.fix.after}".casefold()):
            return offer
    names = [f"`{offer.name}`" for offer in examined.offers]
    others = f"There is {listed(names, 'or')}." if names else "There is none for this case."
    raise UsageError(f"No fix is called {quoted(name)}. {others}")


def check_ended(offer: Offer, result: CheckResult) -> None:
    """A repair was proved on a model of the edit. This holds it to the text that would be written."""
    left = {finding.as_cause for finding in result.findings} & {finding.as_cause for finding in offer.findings}
    if offer.fix.is_proved and (left or result.verdict == "invalid"):
        raise Uneditable(f"Read back with `{offer.fix.after}` at {offer.fix.location}, the case is not mended.")


def apply_all_sure(workspace: Workspace, deadline: Deadline) -> tuple[list[Offer], list[str], Examined]:
    """Gives what was applied, why some could not be, and what is left.

    Each repair is proved alone, and any edit may bring to light or end other findings. So after each the case is
    checked again.
    """
    applied: list[Offer] = []
    refusals: dict[tuple[str, str], str] = {}
    while True:
        examined = examine(workspace, deadline)
        tried = {(offer.fix.field, offer.fix.after) for offer in applied} | set(refusals)
        if applied:
            check_ended(applied[-1], examined.result)
        sure = [each for each in examined.offers if each.fix.is_sure and (each.fix.field, each.fix.after) not in tried]
        slips = [offer for offer in sure if not offer.fix.is_proved]
        done = _apply_together(workspace, slips) or _apply_first(workspace, sure, refusals)
        if not done:
            return applied, list(refusals.values()), examined
        applied += done


def _apply_together(workspace: Workspace, offers: list[Offer]) -> list[Offer]:
    """All of them, or none if one is in the way."""
    try:
        workspace.edit(*(edit for offer in offers for edit in offer.fix.edits))
    except Uneditable:
        return []
    return offers


def _apply_first(workspace: Workspace, offers: list[Offer], refusals: dict[tuple[str, str], str]) -> list[Offer]:
    for offer in offers:
        try:
            workspace.edit(*offer.fix.edits)
        except Uneditable as error:
            refusals[offer.fix.field, offer.fix.after] = str(error)
        else:
            return [offer]
    return []
