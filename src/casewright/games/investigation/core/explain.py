"""How, and how soon, players can get to one card, lead, clue or question."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from casewright.findings.catalogue.investigation import DEAD_LEAD, UNANSWERABLE_QUESTION, UNREACHABLE_CARD
from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core.compiler import compile_plot
from casewright.games.investigation.core.continuity import EarlyReads
from casewright.games.investigation.core.needs import NEVER, cards_in
from casewright.games.investigation.core.play import move_name
from casewright.games.investigation.core.prover import Goal, Play, Prover, lead_open
from casewright.games.investigation.core.rules import prove
from casewright.games.investigation.core.story import Story
from casewright.source.names import fold


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """A card is reached when it is read, a lead when it is open, a clue when known, a question when answered."""

    format: Literal[1] = 1
    kind: Literal["investigation"] = "investigation"
    subject: str
    reachable: bool | None = None
    """None if time ran out."""
    earliest: str | None = None
    play: tuple[str, ...] = ()
    """A fastest play that gets there."""
    passes: tuple[str, ...] = ()
    """The cards that every play has read by then."""
    reasons: tuple[str, ...] = ()
    """Why no play gets there, from the effect back to its cause."""
    complete: bool = False
    """False if time ran out: `earliest` may then be too late, and `passes` too short."""


def explain(story: Story, written: str, deadline: Deadline) -> Explanation:
    plot = story.plot
    subject, goal = _find_subject(story, written)
    prover, fastest = Prover(plot, deadline), None
    known = Explanation(subject=subject)
    deadline.progress(f"Looking for the fastest way to {subject}")
    with suppress(OutOfTime):
        for fastest in prover.faster_plays(goal):
            earliest = plot.clock(fastest.finish) if plot.is_timed else None
            known = replace(known, reachable=True, earliest=earliest, play=tuple(map(move_name, fastest.moves)))
        if fastest is None:
            reasons = tuple(dict.fromkeys(_reasons(story, subject, goal, deadline)))
            return replace(known, reachable=False, reasons=reasons, complete=bool(reasons))
        for card in _passed(prover, subject, goal, fastest):
            known = replace(known, passes=(*known.passes, plot.cards[card]))
        return replace(known, complete=True)
    return known


def _find_subject(story: Story, written: str) -> tuple[str, Goal]:
    plot = story.plot
    goals = {
        **{f"card:{name}": Goal(card) for card, name in enumerate(plot.cards)},
        **{
            f"lead:{name}.{number}": Goal(NEVER)
            for name, card in story.model.cards.items()
            for number in range(1, len(card.leads) + 1)
        },
        **{lead.subject: lead_open(plot, lead) for lead in plot.leads},
        **{f"clue:{name}": Goal(clue) for name, clue in plot.clues.items()},
        **{f"question:{question.name}": Goal(question.needs) for question in plot.questions},
    }

    def spelling(subject: str) -> tuple[str, list[str]]:
        word, _, name = subject.rpartition(":")
        return fold(word), list(map(fold, name.split(".")))

    word, name = spelling(written)
    matches = [
        subject for subject in goals if spelling(subject) in ((word, name), (word or spelling(subject)[0], name))
    ]
    if len(matches) > 1:
        raise UsageError(f"{quoted(written)} could be {' or '.join(matches)}. Say which.")
    if not matches:
        help = did_you_mean(written, goals, "Name it as in card:7, lead:3.1, clue:key or question:who.")
        raise UsageError(f"The case has no card, lead, clue or question {quoted(written)}. {help}")
    return matches[0], goals[matches[0]]


def _passed(prover: Prover, subject: str, goal: Goal, fastest: Play) -> Iterator[int]:
    read = [card for turn in fastest.turns for card in turn.read]
    own = goal.need if subject.startswith("card:") and isinstance(goal.need, int) else None
    for card in read if own is None else read[: read.index(own)]:
        prover.deadline.progress(f"Looking for a way round card {prover.plot.cards[card]}")
        if not (prover.find(replace(goal, lacks=card)) if own is None else EarlyReads(prover, {own: card}).of(own)):
            yield card


def _reasons(story: Story, subject: str, goal: Goal, deadline: Deadline) -> Iterator[str]:
    plot = story.plot
    if goal.need == NEVER and subject.startswith("lead:"):
        yield from (finding.message for finding in compile_plot(story.source)[1] if finding.subject == subject)
        return
    rules = (DEAD_LEAD.name, UNREACHABLE_CARD.name, UNANSWERABLE_QUESTION.name)
    findings = {finding.subject: finding for finding in prove(story, deadline).findings if finding.rule in rules}
    cards = [] if subject in findings else list(cards_in(goal.need))
    for card in filter(plot.finale.__contains__, cards):
        yield f"Card {plot.cards[card]} belongs to the finale, which is read only once play has ended."
    for each in (subject, *(f"card:{plot.cards[card]}" for card in cards)):
        if finding := findings.get(each):
            yield finding.message
            if finding.caused_by and (cause := findings.get(finding.caused_by.subject)):
                yield cause.message
