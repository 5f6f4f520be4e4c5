"""What no play can get to: cards, leads and answers."""

from collections import defaultdict
from collections.abc import Iterator

from casewright.findings.catalogue.investigation import DEAD_LEAD, UNANSWERABLE_QUESTION, UNREACHABLE_CARD
from casewright.findings.finding import Finding
from casewright.findings.wording import listed
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.core.needs import AnyOf, Need, cards_in, holds
from casewright.games.investigation.core.plot import Lead
from casewright.games.investigation.core.prover import Goal, Play
from casewright.games.investigation.core.rules.inquiry import Inquiry
from casewright.games.investigation.core.telling import minutes_words, missing_part, route_words


def unreachable_cards(inquiry: Inquiry) -> Iterator[Finding]:
    story, plot = inquiry.story, inquiry.plot
    lost = set(range(len(plot.cards))) - inquiry.readable - set(plot.finale)
    ways_in: dict[int, list[str]] = defaultdict(list)
    for lead in plot.leads:
        if lead.target in lost:
            ways_in[lead.target].append(f"lead {lead.name}")
    for card, drawn in enumerate(plot.draws):
        for each in lost.intersection(drawn):
            ways_in[each].append(f"the draw on card {plot.cards[card]}")
    for card in sorted(lost):
        trail, words = story.card_trail(card), story.card_words(card)
        if card in inquiry.maybe_readable:
            yield inquiry.undecided(trail, f"{words} can be read")
            continue
        ways = ways_in[card]
        why = f"the only {'way in is' if len(ways) == 1 else 'ways in are'} {listed(ways, most=4)}"
        message = f"No play reads {words}: {why if ways else 'no lead, draw or event points at it'}."
        help = "Point a lead, a draw or an event at it that players can reach, or remove the card."
        yield inquiry.source.finding(UNREACHABLE_CARD, trail, message, help, key=True)


def dead_leads(inquiry: Inquiry) -> Iterator[Finding]:
    for lead in inquiry.plot.leads:
        opens = inquiry.survey.opens.get(lead)
        if opens is False and lead.origin in inquiry.readable:
            yield _dead_lead(inquiry, lead)
        elif not opens and lead.origin in inquiry.maybe_readable:
            whether = f"{inquiry.story.lead_words(lead)} is ever open"
            yield inquiry.undecided(inquiry.story.lead_trail(lead), whether)


def _dead_lead(inquiry: Inquiry, lead: Lead) -> Finding:
    story, plot = inquiry.story, inquiry.plot
    label, end = story.lead_words(lead), plot.clock(plot.last)

    def finding(field: str, message: str, help: str, **details: object) -> Finding:
        trail = (*story.lead_trail(lead), field)
        return inquiry.source.finding(DEAD_LEAD, trail, f"{label} {message}.", help, key=False, **details)

    if lead.opens >= plot.last:
        return finding(
            "from", f"opens at {end}, when play is over", "Open it earlier: nothing is open on the last space."
        )
    if lead.opens > plot.last_chance(lead):
        room = minutes_words(story, plot.last - lead.opens)
        message = f"takes {minutes_words(story, lead.cost)}, but from {plot.clock(lead.opens)} to {end} is only {room}"
        return finding("minutes", message, "Make it shorter, or the timeline longer.")
    if not holds(lead.requires, inquiry.within_reach):
        message = f"requires {_out_of_reach(inquiry, lead.requires)}"
        return finding("requires", message, "Let players get that without this lead, or require something else.")
    try:
        fastest = inquiry.prover.fastest(Goal(lead.needs))
    except OutOfTime:
        inquiry.wants_more = True
        return finding(
            "card",
            "is open in no play; time ran out before its earliest time was found",
            "Let players get there sooner, or keep it open longer.",
        )
    if fastest is None:
        message = (
            f"requires {story.need_words(lead.requires)}, but no play has both that and card {plot.cards[lead.origin]}"
        )
        return finding("requires", message, "Require less, or give players more time.")
    earliest, arrival = plot.clock(fastest.finish), _arrival(inquiry, lead, fastest)
    if lead.until is not None and lead.until < fastest.finish:
        help = f"Keep it open until {earliest} or later."
        if fastest.finish > plot.last_chance(lead):
            help = f"Let players get there sooner: from {earliest} it would not fit before the end at {end} either."
        return finding("until", f"closes at {plot.clock(lead.until)}, but {arrival}", help, earliest=earliest)
    if fastest.finish == plot.last:
        help = "Let players get there sooner, or end the timeline later."
        return finding("card", f"comes too late: play is over at {end}, and {arrival}", help, earliest=earliest)
    message = f"takes {minutes_words(story, lead.cost)} and would run past the end at {end}: {arrival}"
    help = f"Shorten it to {minutes_words(story, plot.last - fastest.finish)}, or end the timeline later."
    return finding("minutes", message, help, earliest=earliest)


def _arrival(inquiry: Inquiry, lead: Lead, fastest: Play) -> str:
    story, card = inquiry.story, f"card {inquiry.plot.cards[lead.origin]}"
    if isinstance(lead.needs, int):
        what = f"{card} cannot be read"
    else:
        what = f"players cannot have both {card} and {story.need_words(lead.requires, inside=True)}"
    route = route_words(story, fastest, lead.needs)
    return f"{what} before {inquiry.plot.clock(fastest.finish)}, by way of {route}"


def unanswerable_questions(inquiry: Inquiry) -> Iterator[Finding]:
    for question in inquiry.plot.questions:
        trail = ("questions", question.name, "needs")
        if inquiry.verdict == "solvable" and not question.is_bonus:
            continue
        try:
            if holds(question.needs, inquiry.within_reach) and inquiry.prover.find(Goal(question.needs)):
                continue
        except OutOfTime:
            yield inquiry.undecided(trail[:2], f"question `{question.name}` can be answered")
            continue
        if holds(question.needs, inquiry.within_reach):
            why = f"{inquiry.story.need_words(question.needs)}, which no one play gathers"
            help = "Reveal a clue on another card too, or give players more time."
        else:
            why, help = _out_of_reach(inquiry, question.needs), "Reveal what it needs on a card that can be read."
        message = f"No play answers question `{question.name}`: it needs {why}."
        yield inquiry.source.finding(UNANSWERABLE_QUESTION, trail, message, help)


def _out_of_reach(inquiry: Inquiry, need: Need) -> str:
    plot, missing = inquiry.plot, missing_part(need, inquiry.within_reach)
    words, cards = inquiry.story.need_words(missing), list(dict.fromkeys(cards_in(missing)))
    if not cards:
        return f"{words}, which no card reveals"
    if set(cards) <= set(plot.finale):
        return f"{words}, which only the finale gives, and the finale is not evidence"
    if isinstance(missing, AnyOf) and missing.name:
        places = listed([plot.cards[card] for card in cards], most=5)
        return f"{words}, which is only on {'card' if len(cards) == 1 else 'cards'} {places}, out of reach"
    return f"{words}, which no play can get"
