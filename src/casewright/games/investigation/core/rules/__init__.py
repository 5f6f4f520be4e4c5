"""Runs the rules of investigations. A rule is a function from an `Inquiry` to findings."""

from casewright.findings.catalogue.source import UNDECIDED
from casewright.games.deadline import Deadline
from casewright.games.investigation.core.prover import Prover, Step
from casewright.games.investigation.core.rules import mending, reach, sequence, solvability
from casewright.games.investigation.core.rules import notes as note_rules
from casewright.games.investigation.core.rules.inquiry import Inquiry
from casewright.games.investigation.core.story import Story
from casewright.games.investigation.core.survey import Survey
from casewright.games.replies import Proof

_RULES = (
    solvability.no_questions,
    reach.unanswerable_questions,
    reach.dead_leads,
    reach.unreachable_cards,
    sequence.redundant_leads,
    sequence.continuity,
    solvability.expectations,
    solvability.unsolvable,
)
_NOTES = (note_rules.unused_clues, note_rules.missable_answers, note_rules.trap_leads)


def prove(
    story: Story, deadline: Deadline, *, notes: bool = False, repairs: bool = False, steps: Step = Step.ALL
) -> Proof:
    """All rules get the cheap steps before any gets a solver, so one hard goal cannot starve the easy ones."""
    prover, survey = Prover(story.plot, deadline), Survey(story.plot)
    for allowed in dict.fromkeys((steps & Step.CHEAP, steps)):
        prover.steps.allowed = allowed
        inquiry = Inquiry(story, prover, survey)
        findings = [finding for rule in (*_RULES, *_NOTES * notes) for finding in rule(inquiry)]
        if deadline.has_passed or not (inquiry.wants_more or any(each.rule == UNDECIDED.name for each in findings)):
            break
    prover.steps.allowed = steps
    findings = mending.with_causes(story, findings)
    mended = mending.with_repairs(story, prover, findings) if repairs else mending.offering_repairs(story, findings)
    return Proof(inquiry.verdict, tuple(mended))
