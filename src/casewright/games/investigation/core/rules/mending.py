"""Adds to findings what they follow from, and what would mend them."""

from dataclasses import replace

from casewright.findings.catalogue.investigation import DEAD_LEAD, UNANSWERABLE_QUESTION, UNREACHABLE_CARD
from casewright.findings.catalogue.source import UNSOLVABLE
from casewright.findings.finding import Finding
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.core.prover import Goal, Prover, lead_open
from casewright.games.investigation.core.story import Story

_OUT_OF_REACH = (DEAD_LEAD.name, UNREACHABLE_CARD.name, UNANSWERABLE_QUESTION.name)


def with_causes(story: Story, findings: list[Finding]) -> list[Finding]:
    failures = {finding.subject for finding in findings if finding.rule in _OUT_OF_REACH}
    if not failures:
        return findings
    from casewright.games.investigation.core.causes import root_causes, source_order

    roots, places = root_causes(story, failures), source_order(story)
    fatal = [roots[subject] for each in story.plot.required if (subject := f"question:{each.name}") in roots]

    def traced(finding: Finding) -> Finding:
        if finding.rule == UNSOLVABLE.name:
            return replace(finding, caused_by=min(fatal, key=lambda cause: places[cause.subject], default=None))
        if finding.rule in _OUT_OF_REACH and roots[finding.subject] != finding.as_cause:
            return replace(finding, caused_by=roots[finding.subject])
        return finding

    return list(map(traced, findings))


def offering_repairs(story: Story, findings: list[Finding]) -> list[Finding]:
    """Points to `--repairs` where the fault lies in no one line."""

    def offering(finding: Finding) -> Finding:
        if finding.rule not in (UNSOLVABLE.name, UNANSWERABLE_QUESTION.name) or finding.caused_by:
            return finding
        return replace(finding, help=f"{finding.help} `--repairs` lists the single changes of time that would mend it.")

    return list(map(offering, findings)) if story.plot.is_timed else findings


def with_repairs(story: Story, prover: Prover, findings: list[Finding]) -> list[Finding]:
    from casewright.games.investigation.core.repairs import repairs_for

    plot = story.plot
    leads = {lead.subject: lead for lead in plot.leads}
    needs = {
        **{f"card:{name}": card for card, name in enumerate(plot.cards)},
        **{f"question:{question.name}": question.needs for question in plot.questions},
        "case": plot.solution,
    }

    def mended(finding: Finding) -> Finding:
        if finding.rule != UNSOLVABLE.name and (finding.rule not in _OUT_OF_REACH or finding.caused_by):
            return finding
        prover.deadline.progress(f"Proving repairs for {finding.subject}")
        try:
            if lead := leads.get(finding.subject):
                found = repairs_for(story, prover, lambda edited: lead_open(edited, edited.leads[lead.index]), lead)
            else:
                found = repairs_for(story, prover, lambda _: Goal(needs[finding.subject]))
        except OutOfTime:
            return replace(finding, repairs="unknown")
        return replace(finding, repairs=found)

    return list(map(mended, findings))
