"""Places: where the investigator is, the journeys between them, and leads that can be followed in just one."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar

from pydantic import Field

from casewright.findings.finding import Subject
from casewright.findings.source_rules import INVALID_FIELD
from casewright.games.investigation.machine.conditions import NEVER, Compare, Condition
from casewright.games.investigation.machine.model import Action, Counter, Machine, Put, Reason
from casewright.games.investigation.mechanics.days import shorter
from casewright.games.investigation.mechanics.mechanic import CardDraft, Knob, Mechanic, MoveDraft, Term
from casewright.games.investigation.mechanics.naming import span_of
from casewright.games.investigation.syntax.expressions import Comparison
from casewright.source.model.fields import Fields
from casewright.source.model.source import Names
from casewright.source.model.values import BLANK, Duration, MapBy, OptionalText, PlaceName, amounts_like
from casewright.source.tree import Trail

ELSEWHERE = Reason(
    "elsewhere",
    "at",
    "can be followed only at the place `{place}`, where players can never be when the lead would be open",
    "Add a journey to `{place}` under `places`, shorten one, or let the lead be followed anywhere.",
)


class Place(Fields):
    """Somewhere that the investigator can be."""

    may_be_blank: ClassVar[bool] = True

    name: OptionalText = Field(BLANK, description="How it is printed.")
    travel: Annotated[MapBy[PlaceName, Duration], amounts_like("travel: {quay: 30}")] = Field(
        {}, description="The minutes to other places. Each runs back too."
    )


class CaseFields:
    places: MapBy[PlaceName, Place] = Field({}, description="By name. Play starts in the first.")


class LeadFields:
    at: PlaceName | None = Field(None, description="The one place where it can be followed.")


class CardFields:
    at: PlaceName | None = Field(None, description="The place of each of its leads that names none.")


def journey_ends(machine: Machine) -> dict[Action, tuple[Subject, Subject]]:
    """The place that each journey leaves, and the one that it reaches."""
    return {
        journey: (Subject.of("place", clause.facts["place"]), Subject.of("place", Subject(journey.name).name))
        for journey in machine.journeys
        for clause in journey.guard
        if clause.reason is ELSEWHERE
    }


class Places(Mechanic):
    @staticmethod
    def lead_terms(lead: LeadFields) -> Iterator[Term]:
        if lead.at:
            yield Term("at", "at {place}", {"place": lead.at}, tone=None)

    def declare(self, case: CaseFields) -> None:
        build = self.build
        self._names = Names("place", case.places)
        self._of_cards: dict[int, int | None] = {}
        self._place = partial(build.declared, self._names, "{}")
        build.comparisons["place"] = self._place_is
        if not case.places:
            return
        build.used.add("places")
        self._counter = build.new_counter(
            Counter(Subject("place"), 0, tuple(Subject.of("place", name) for name in case.places))
        )
        if not build.has_timeline_for(("places",)):
            return
        listed = dict(self._listed(case))
        back = {(there, here): journey for (here, there), journey in listed.items()}
        for (here, there), (cost, trail) in sorted((back | listed).items()):
            journey = MoveDraft(f"go:{self._names.names[there]}", trail, cost, effects=[Put(self._counter, there)])
            self._require(journey, here)
            build.moves.append(journey)

    def card(self, card: CardFields, draft: CardDraft) -> None:
        if card.at:
            self._of_cards[draft.card] = self._at(card.at, (*draft.trail, "at"))

    def lead(self, lead: LeadFields, origin: int, draft: MoveDraft) -> None:
        place = self._at(lead.at, (*draft.trail, "at")) if lead.at else self._of_cards.get(origin)
        if place is not None:
            self._require(draft, place)

    def _at(self, name: str, trail: Trail) -> int | None:
        return self._place(name, trail) if self.build.has_timeline_for(trail) else None

    def _require(self, draft: MoveDraft, place: int) -> None:
        draft.require(Compare(self._counter, "=", place), ELSEWHERE, place=self._names.names[place])

    def _listed(self, case: CaseFields) -> Iterator[tuple[tuple[int, int], tuple[int, Trail]]]:
        for here, (name, place) in enumerate(case.places.items()):
            for other, minutes in place.travel.items():
                trail = ("places", name, "travel", other)
                there, cost = self._place(other, trail, key=True), self.build.spaces(minutes, trail, least=1)
                if there == here:
                    message = f"This journey goes from `{name}` to `{name}`."
                    self.build.report(INVALID_FIELD, trail, message, "Name another place, or remove it.", key=True)
                elif there is not None:
                    yield (here, there), (cost, trail)

    def _place_is(self, comparison: Comparison, trail: Trail) -> Condition:
        written = comparison.right
        if comparison.sign not in ("=", "!="):
            message, help = "Places have no order.", f"Write `place = {written.text}` or `place != {written.text}`."
            self.build.report(INVALID_FIELD, trail, message, help, within=span_of(comparison.left))
        elif (place := self._place(written.text, trail, within=span_of(written))) is not None:
            return Compare(self._counter, comparison.sign, place)
        return NEVER

    @staticmethod
    def case_knobs(case: CaseFields, machine: Machine) -> Iterator[Knob]:
        for name, place in case.places.items():
            for other, minutes in place.travel.items():
                trail = ("places", name, "travel", other)
                yield shorter("case", ".".join(trail), trail, minutes // machine.clock.step, machine)
