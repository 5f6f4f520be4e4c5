"""Which findings a case has asked not to see."""

from collections.abc import Iterable, Iterator, Mapping

from casewright.findings.catalogue.source import UNDECIDED
from casewright.findings.finding import Finding
from casewright.games.interface import Case
from casewright.source.case_fields import CaseFields
from casewright.source.fields import Fields
from casewright.source.tree import Trail


def is_ignored(finding: Finding, model: CaseFields) -> bool:
    """By its subject, or by a part of that subject that has no name of its own, such as an extra card."""
    if finding.rule == UNDECIDED.name:
        return False
    return model.ignores(finding.rule, finding.subject) or any(
        finding.rule in part.ignore and model.subject_of(trail) == finding.subject
        for trail, part in _parts_along(model, finding.trail)
    )


def _parts_along(model: CaseFields, trail: Trail) -> Iterator[tuple[Trail, Fields]]:
    part: object = model
    for depth, step in enumerate(trail, 1):
        part = _part_of(part, step)
        if isinstance(part, Fields):
            yield trail[:depth], part


def _part_of(whole: object, step: str | int) -> object:
    if isinstance(whole, Fields):
        names = {field.alias or name: name for name, field in type(whole).model_fields.items()}
        return getattr(whole, names[str(step)]) if step in names else None
    if isinstance(whole, Mapping):
        return whole.get(step)
    if isinstance(whole, tuple) and isinstance(step, int) and step < len(whole):
        return whole[step]
    return None


def reported(case: Case, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """The findings that the case does not `ignore`."""
    return tuple(each for each in findings if not is_ignored(each, case.source.model))
