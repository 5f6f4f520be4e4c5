"""An investigation as the data that `rules.js` and `table.js` read."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from casewright.games.investigation.core.needs import AllOf, Need
from casewright.games.investigation.views.telling import Telling
from casewright.render.player.model import Picture, token


def page_data(telling: Telling) -> dict[str, Any]:
    plot, model = telling.story.plot, telling.story.model
    return {
        "cards": [_card(telling, card) for card in range(len(plot.cards))],
        "leads": list(_leads(telling)),
        "start": plot.start,
        "finale": plot.finale,
        "events": [{"space": space, "card": card} for space, card in plot.events.items()],
        "last": plot.last,
        "step": plot.step,
        "clocks": [plot.clock(space) for space in range(plot.last + 1) if plot.is_timed],
        "questions": [
            {
                "id": token(question.name),
                "ask": telling.prose(model.questions[question.name].ask),
                "answer": telling.prose(model.questions[question.name].answer),
                "points": question.points,
                "isBonus": question.is_bonus,
                "needs": _need(question.needs),
            }
            for question in plot.questions
        ],
        "solution": telling.prose(model.solution),
        "ratings": [(lowest, telling.prose(rank)) for lowest, rank in sorted(model.ratings.items())],
    }


def _card(telling: Telling, card: int) -> dict[str, Any]:
    written = telling.story.written_card(card)
    return {
        "number": telling.number(card),
        "kicker": telling.kicker(card),
        "title": telling.prose(written.title),
        "text": telling.prose(written.text),
        "picture": written.illustration and Picture(written.illustration.file),
        "draws": telling.story.plot.draws[card],
    }


def _leads(telling: Telling) -> Iterator[dict[str, Any]]:
    """A lead is saved as the two cards that it joins, so a saved move means the same after leads are reordered."""
    plot = telling.story.plot
    seen: Counter[tuple[str, str]] = Counter()
    for lead in plot.leads:
        ends = plot.cards[lead.origin], plot.cards[lead.target]
        seen[ends] += 1
        yield {
            "id": token(*ends, seen[ends]),
            "move": telling.move(lead),
            "origin": lead.origin,
            "target": lead.target,
            "cost": lead.cost,
            "opens": lead.opens,
            "until": lead.until,
            "requires": _need(lead.requires),
            "label": telling.prose(telling.story.written_lead(lead).label),
            "terms": telling.terms(lead),
            "facts": telling.facts(lead),
        }


def _need(need: Need) -> object:
    if isinstance(need, int):
        return need
    return {"all" if isinstance(need, AllOf) else "any": [_need(part) for part in need.parts]}
