"""What may well be meant, but is worth knowing."""

from collections.abc import Iterator

from casewright.findings.catalogue.investigation import MISSABLE_ANSWER, TRAP_LEAD, UNUSED_CLUE
from casewright.findings.finding import Finding
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.core.needs import cards_in
from casewright.games.investigation.core.prover import Goal
from casewright.games.investigation.core.rules.inquiry import Inquiry
from casewright.games.investigation.core.telling import leads_words
from casewright.games.investigation.syntax.conditions import Joined
from casewright.games.investigation.syntax.conditions import WrittenCondition as Condition
from casewright.source.names import fold


def unused_clues(inquiry: Inquiry) -> Iterator[Finding]:
    story, cards = inquiry.story, inquiry.story.model.cards.values()
    conditions = (
        *(question.needs for question in story.model.questions.values() if question.needs),
        *(card.assumes for card in cards if card.assumes),
        *(lead.requires for card in cards for lead in card.leads if lead.requires),
    )
    named = set(map(fold, _names_in(conditions)))
    for name, clue in inquiry.plot.clues.items():
        if fold(name) not in named:
            card = next(cards_in(clue))
            place = inquiry.source.locate(
                (*story.card_trail(card), "reveals", story.written_card(card).reveals.index(name))
            )
            help = "Name it in a `needs`, `requires` or `assumes`, or remove it."
            yield UNUSED_CLUE.at(place, f"clue:{name}", f"Nothing needs the clue `{name}`.", help)


def _names_in(condition: Condition) -> Iterator[str]:
    if isinstance(condition, str):
        yield condition
    else:
        for part in (*condition.all, *condition.any) if isinstance(condition, Joined) else condition:
            yield from _names_in(part)


def missable_answers(inquiry: Inquiry) -> Iterator[Finding]:
    plot, prover = inquiry.plot, inquiry.prover
    expiring = frozenset(filter(plot.expires, plot.leads))
    for question in plot.required if expiring else ():
        trail = ("questions", question.name)
        try:
            found = prover.find(Goal(question.needs))
            if not found or expiring.isdisjoint(found.leads) or prover.find(Goal(question.needs, avoids=expiring)):
                continue
        except OutOfTime:
            yield inquiry.undecided(trail, f"question `{question.name}` can be missed")
            continue
        example = leads_words(inquiry.story, [next(lead for lead in found.leads if lead in expiring)])
        message = f"Question `{question.name}` can be answered only by a lead that expires, such as {example}."
        help = "If latecomers should have a second chance, reveal the clue on a card that stays open."
        yield inquiry.source.finding(MISSABLE_ANSWER, trail, message, help, key=True)


def trap_leads(inquiry: Inquiry) -> Iterator[Finding]:
    story, plot, survey = inquiry.story, inquiry.plot, inquiry.survey
    # Without a clock, or with nothing to answer, no move can spoil a case.
    if inquiry.verdict != "solvable" or not plot.required or not plot.is_timed:
        return
    survey.find_traps(inquiry.prover)
    for lead in plot.leads:
        if not survey.followable.get(lead) or survey.in_a_solution.get(lead):
            continue
        trail, label = story.lead_trail(lead), story.lead_words(lead)
        if lead not in survey.in_a_solution:
            yield inquiry.undecided(trail, f"{label} is a trap")
            continue
        message = f"Players who follow {label} can no longer solve the case."
        help = "If one wrong turn should not cost the case, make it shorter or leave more slack."
        yield inquiry.source.finding(TRAP_LEAD, (*trail, "label"), message, help)
