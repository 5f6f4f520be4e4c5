"""Asks a case's game what a translation must know besides the written texts."""

from casewright.games.interface import Case
from casewright.source.translation.texts import Unwritten


def unwritten_in(case: Case) -> Unwritten:
    if case.source.model.kind != "investigation":
        return Unwritten()
    from casewright.games.investigation.case import InvestigationCase
    from casewright.games.investigation.formats.translation import unwritten

    assert isinstance(case, InvestigationCase)
    deduction = case.compiled.deduction
    return unwritten(case.source.model, deduction.mystery if deduction else None)
