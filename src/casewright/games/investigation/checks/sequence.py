"""What goes wrong because of the order in which cards are read."""

from collections.abc import Iterator

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule, investigation
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.proofs.routes import moves_words
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Not
from casewright.games.investigation.prover import Goal, ReadWhile
from casewright.games.investigation.prover.survey import Survey

REDUNDANT_LEAD = Rule(
    "redundant-lead",
    "warning",
    "Whenever this lead is open, its card has already left the deck.",
    "It takes room on the card and is never a choice. Remove it, or point it at another card.",
    investigation("""
        cards:
          1: {draw: 2, leads: {label: Visit the gym, card: 2}}
          2: {text: A whistle lies on the floor.}
    """),
)
CONTINUITY = Rule(
    "continuity",
    "warning",
    "A card can be read before what its text takes for granted.",
    "Some play reads the card when its `assumes` does not hold over the cards read before it; the finding shows "
    "that play. Make the way in require the same thing, or rewrite the text.",
    investigation("""
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2}
              - {label: Question the coach, card: 3}
          2: {text: A whistle lies on the floor., reveals: whistle}
          3: {text: You show him the whistle., assumes: whistle}
    """),
)


@check(REDUNDANT_LEAD)
def redundant_leads(case: Compiled, survey: Survey) -> Iterator[Finding]:
    for lead in case.machine.leads:
        if not survey.opens.get(lead) or survey.followable.get(lead):
            continue
        label, target = case.lead_words(lead), case.machine.cards[lead.target]
        if lead not in survey.followable:
            yield undecided(case, lead.trail, f"{label} can ever be followed")
            continue
        message = f"Whenever {label} is open, players already hold {case.card_words(lead.target)}."
        if (target.laid, target.gone) != (None, None):
            message = f"Whenever {label} is open, {case.card_words(lead.target)} has already left the deck."
        help = "Remove the lead, or point it at another card."
        yield case.source.finding(REDUNDANT_LEAD, (*lead.trail, "card"), message, help)


@check(CONTINUITY)
def continuity(case: Compiled, survey: Survey) -> Iterator[Finding]:
    for card, assumes in case.machine.assumes.items():
        trail, assumed = (*case.card_trail(card), "assumes"), case.condition_words(assumes)
        survey.prover.deadline.progress(f"Checking what card {case.card_name(card)} assumes")
        try:
            found = survey.may_be_read(card) and survey.prover.find(Goal(reads=ReadWhile(card, Not(assumes))))
        except OutOfTime:
            yield undecided(case, trail, f"{case.card_words(card)} can be read without {assumed}")
            continue
        if found:
            message = f"Players can read {case.card_words(card)} without {assumed}: {moves_words(case, found)}."
            help = "Make every way to this card require what it assumes, or rewrite its text."
            yield case.source.finding(CONTINUITY, trail, message, help, play=list(found.names))
