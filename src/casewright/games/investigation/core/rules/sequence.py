"""What goes wrong because of the order in which cards are read."""

from collections.abc import Iterator

from casewright.findings.catalogue.investigation import CONTINUITY, REDUNDANT_LEAD
from casewright.findings.finding import Finding
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.core.continuity import EarlyReads
from casewright.games.investigation.core.play import move_name
from casewright.games.investigation.core.rules.inquiry import Inquiry
from casewright.games.investigation.core.telling import moves_words


def redundant_leads(inquiry: Inquiry) -> Iterator[Finding]:
    story, survey = inquiry.story, inquiry.survey
    for lead in inquiry.plot.leads:
        if not survey.opens.get(lead) or survey.followable.get(lead):
            continue
        trail, label = story.lead_trail(lead), story.lead_words(lead)
        if lead not in survey.followable:
            yield inquiry.undecided(trail, f"{label} can ever be followed")
            continue
        message = f"Whenever {label} is open, players already hold {story.card_words(lead.target)}."
        help = "Remove the lead, or point it at another card."
        yield inquiry.source.finding(REDUNDANT_LEAD, (*trail, "card"), message, help)


def continuity(inquiry: Inquiry) -> Iterator[Finding]:
    story, assumes = inquiry.story, inquiry.plot.assumes
    early_reads = EarlyReads(inquiry.prover, assumes)
    for card in filter(inquiry.maybe_readable.__contains__, assumes):
        trail, assumed = (*story.card_trail(card), "assumes"), story.need_words(assumes[card])
        inquiry.prover.deadline.progress(f"Checking what card {inquiry.plot.cards[card]} assumes")
        try:
            found = early_reads.of(card)
        except OutOfTime:
            yield inquiry.undecided(trail, f"{story.card_words(card)} can be read without {assumed}")
            continue
        if found:
            message = f"Players can read {story.card_words(card)} without {assumed}: {moves_words(story, found)}."
            help = "Make every way to this card require what it assumes, or rewrite its text."
            yield inquiry.source.finding(CONTINUITY, trail, message, help, play=list(map(move_name, found.moves)))
