"""Resolves the names of an investigation, and so turns its model into a plot."""

from collections.abc import Iterator
from dataclasses import replace

from casewright.findings.catalogue.source import DANGLING_REFERENCE, DUPLICATE_ID, INVALID_FIELD
from casewright.findings.finding import Finding
from casewright.games.investigation.core.needs import ALWAYS, AllOf, AnyOf, Need, all_of
from casewright.games.investigation.core.play import reading
from casewright.games.investigation.core.plot import Lead, Plot, Question
from casewright.games.investigation.core.timing import space_of
from casewright.games.investigation.mechanics.building import FINALE_IN_PLAY
from casewright.games.investigation.model import Investigation
from casewright.games.investigation.syntax.conditions import Joined
from casewright.games.investigation.syntax.conditions import WrittenCondition as Condition
from casewright.source.names import fold
from casewright.source.references import Names
from casewright.source.source import Source
from casewright.source.tree import Trail


def compile_plot(source: Source[Investigation]) -> tuple[Plot | None, list[Finding]]:
    """The plot is None if a finding makes the case invalid."""
    compiler = _Compiler(source)
    plot = compiler.plot()
    findings = [*compiler.findings, *compiler.cards.dangling_in_texts(source)]
    if _may_have_lost_a_name(source):
        findings = [finding for finding in findings if finding.rule != DANGLING_REFERENCE.name]
    return plot, findings


def _may_have_lost_a_name(source: Source[Investigation]) -> bool:
    """Whether a fault may hide a card or a clue, so that a reference to it would only seem to dangle."""
    return (
        not source.document.is_whole
        or source.may_hide(("start",))
        or source.may_hide(("include",))
        or ("cards",) in source.dropped.keys
        or any(source.may_hide(("cards", name, "reveals")) for name in source.model.cards)
    )


class _Compiler:
    def __init__(self, source: Source[Investigation]) -> None:
        self.source, self.model = source, source.model
        self.findings: list[Finding] = []
        self.cards = Names("card", self.model.cards)
        self.clues = self._clues()
        self.evidence = Names("card or clue", [*self.cards.names, *self.clues])
        self.finale = dict.fromkeys(self._finale())

    def plot(self) -> Plot:
        timeline = self.model.timeline
        return Plot(
            cards=self.cards.names,
            start=self._start(),
            draws=tuple(map(self._draws, self.cards.names)),
            leads=tuple(self._leads()),
            events=dict(sorted(self._events())),
            finale=tuple(self.finale),
            clues=self.clues,
            assumes={
                index: self._need(card.assumes, ("cards", name, "assumes"))
                for index, (name, card) in enumerate(self.model.cards.items())
                if card.assumes is not None
            },
            questions=tuple(
                Question(name, self._need(asked.needs or (), ("questions", name, "needs")), asked.points, asked.bonus)
                for name, asked in self.model.questions.items()
            ),
            last=space_of(timeline, timeline.end) if timeline else 1,
            first_minute=timeline.start if timeline else None,
            step=timeline.step if timeline else 0,
        )

    def _clues(self) -> dict[str, AnyOf]:
        spellings: dict[str, str] = {}
        revealers: dict[str, dict[int, None]] = {}
        for index, (name, card) in enumerate(self.model.cards.items()):
            for position, clue in enumerate(card.reveals):
                if fold(clue) not in spellings and (namesake := self.cards.index(clue)) is not None:
                    self._report_namesake(("cards", name, "reveals", position), clue, namesake, namesake <= index)
                revealers.setdefault(spellings.setdefault(fold(clue), clue), {})[index] = None
        return {clue: AnyOf(tuple(cards), clue) for clue, cards in revealers.items()}

    def _report_namesake(self, trail: Trail, clue: str, card: int, card_is_first: bool) -> None:
        places = [self.source.locate(trail), self.source.locate(("cards", self.cards.names[card]), key=True)]
        earlier, later = reversed(places) if card_is_first else places
        message = f"`{clue}` names both a card and a clue: here, and first at {earlier}."
        help = "Rename the clue. A condition can name the card itself."
        self.findings.append(DUPLICATE_ID.at(later, f"clue:{clue}", message, help))

    def _finale(self) -> tuple[int, ...]:
        firsts = [self._card(name, ("finale", position)) for position, name in enumerate(self.model.finale)]
        draws = [
            [drawn for name in card.draw if (drawn := self.cards.index(getattr(name, "card", name))) is not None]
            for card in self.model.cards.values()
        ]
        finale = reading(draws, [card for card in firsts if card is not None])
        for name in (self.cards.names[card] for card in finale):
            for key in ("leads", "assumes"):
                if getattr(self.model.cards[name], key):
                    message = f"Card {name} belongs to the finale, where play is over, so it cannot have `{key}`."
                    self._refuse(("cards", name, key), message, "Remove them, or take the card out of the finale.")
        return finale

    def _start(self) -> int:
        start = self.cards.index(self.model.start)
        if start is None:
            missing = self._no_card(self.model.start, ("start",))
            if "start" not in self.model.model_fields_set:
                help = "Add a card 1, or name the first card with `start:`."
                place = self.source.locate(("cards",), key=True)
                missing = replace(missing, message="There is no card 1 to start with.", help=help, location=place)
            self.findings.append(replace(missing, invalidates=True))
        elif start in self.finale:
            message = f"The start card, {self.model.start}, belongs to the finale."
            trail = ("start",) if "start" in self.model.model_fields_set else ("finale",)
            self._refuse(trail, message, "The finale is the `finale` cards and all that they draw. Keep them apart.")
        return start or 0

    def _draws(self, name: str) -> tuple[int, ...]:
        resolve = self._card if self.cards.index(name) in self.finale else self._playable
        drawn = (
            resolve(getattr(each, "card", each), ("cards", name, "draw", at))
            for at, each in enumerate(self.model.cards[name].draw)
        )
        return tuple(card for card in drawn if card is not None)

    def _leads(self) -> Iterator[Lead]:
        timeline, count = self.model.timeline, 0
        for origin, (name, card) in enumerate(self.model.cards.items()):
            for position, lead in enumerate(card.leads):
                trail = ("cards", name, "leads", position)
                requires = ALWAYS if lead.requires is None else self._need(lead.requires, (*trail, "requires"))
                if (target := self._playable(lead.card, (*trail, "card"))) is None:
                    continue
                yield Lead(
                    index=count,
                    name=f"{name}.{position + 1}",
                    origin=origin,
                    position=position,
                    target=target,
                    cost=(lead.minutes or 0) // timeline.step if timeline else 0,
                    opens=space_of(timeline, lead.opens) if timeline and lead.opens is not None else 0,
                    until=space_of(timeline, lead.until) if timeline and lead.until is not None else None,
                    requires=requires,
                )
                count += 1

    def _events(self) -> Iterator[tuple[int, int]]:
        if timeline := self.model.timeline:
            for minute, name in timeline.events.items():
                if (card := self._playable(name, ("timeline", "events", str(minute)))) is not None:
                    yield space_of(timeline, minute), card

    def _need(self, condition: Condition, trail: Trail) -> Need:
        if isinstance(condition, Joined):
            word, conditions = ("all", condition.all) if condition.all else ("any", condition.any)
            parts = tuple(self._need(part, (*trail, word, at)) for at, part in enumerate(conditions))
            return AllOf(parts) if condition.all else AnyOf(parts)
        if isinstance(condition, tuple):
            return all_of(self._need(part, (*trail, at)) for at, part in enumerate(condition))
        index = self.evidence.index(condition)
        if index is None:
            self.findings.append(self.evidence.dangling(self.source, trail, condition))
            return AnyOf((), condition)
        return index if index < len(self.cards.names) else self.clues[self.evidence.names[index]]

    def _card(self, name: str, trail: Trail) -> int | None:
        card = self.cards.index(name)
        if card is None:
            self.findings.append(self._no_card(name, trail))
        return card

    def _no_card(self, name: str, trail: Trail) -> Finding:
        finding = self.cards.dangling(self.source, trail, name)
        is_clue = self.evidence.index(name) is not None
        return replace(finding, message=f"`{name}` is a clue, and only a card can stand here.") if is_clue else finding

    def _playable(self, name: str, trail: Trail) -> int | None:
        card = self._card(name, trail)
        if card not in self.finale:
            return card
        message = f"Card {name} belongs to the finale, which is read only once play has ended."
        help = "Point at another card, or take this one out of the finale."
        self.findings.append(self.source.finding(FINALE_IN_PLAY, trail, message, help))
        return None

    def _refuse(self, trail: Trail, message: str, help: str) -> None:
        self.findings.append(self.source.finding(INVALID_FIELD, trail, message, help, key=True))
