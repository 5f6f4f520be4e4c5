"""How, and how soon, players can get to one card, lead, clue or question."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

import networkx as nx

from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding, Subject
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.routes import cards_in
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import compile_case
from casewright.games.investigation.machine.conditions import NEVER, Condition, Flag, Not, all_of
from casewright.games.investigation.machine.graph import WAYS
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover, ReadWhile
from casewright.source.names import fold


@dataclass(frozen=True, kw_only=True)
class ReasoningStep:
    """It follows from the facts of its clues, what is known from the start, and the steps that it uses."""

    cards: tuple[str, ...]
    clues: tuple[str, ...]
    uses: tuple[int, ...]
    """The numbers of earlier steps, from 1."""
    rules_out: dict[str, tuple[str, ...]]
    """By term, the options that it cannot have."""
    text: str
    """As players would be told, in the case's language."""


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
    steps: tuple[ReasoningStep, ...] = ()
    """For a question that `finds`: how the clues of `play` settle it or, if no play does, how all the clues would."""
    complete: bool = False
    """False if time ran out: `earliest` may then be too late, `passes` too short and `steps` missing."""


def explain(case: Compiled, written: str, deadline: Deadline, failures: Callable[[], Sequence[Finding]]) -> Explanation:
    """`failures` gives the findings about what is out of reach. It is called only if the subject is."""
    machine = case.machine
    subject, test = _find_subject(case, written)
    prover, fastest = Prover(machine, deadline), None
    known = Explanation(subject=subject)
    deadline.progress(f"Looking for the fastest way to {subject}")
    with suppress(OutOfTime), case.within(deadline):
        for fastest in prover.better_plays(Goal(test, aim="fastest")):
            earliest = machine.clock.time(fastest.finish) if machine.clock.is_timed else None
            known = replace(known, reachable=True, earliest=earliest, play=fastest.names)
        if fastest is None:
            reasons = tuple(dict.fromkeys(_reasons(case, subject, test, failures)))
            return replace(known, reachable=False, reasons=reasons, complete=bool(reasons))
        for card in _passed(case, prover, subject, test, fastest):
            known = replace(known, passes=(*known.passes, case.card_name(card)))
        return replace(known, complete=True)
    return known


def _find_subject(case: Compiled, written: str) -> tuple[Subject, Condition]:
    machine = case.machine
    tests: dict[Subject, Condition] = {
        **{machine.flags[card]: Flag(card) for card in range(len(machine.cards))},
        **{
            Subject.of_lead(name, position): NEVER
            for name, card in case.model.cards.items()
            for position in range(len(card.leads))
        },
        **{lead.subject: lead.open for lead in machine.leads},
        **{Subject.of("clue", name): clue for name, clue in machine.clues.items()},
        **{question.subject: question.needs for question in machine.questions},
    }
    word, _, name = written.rpartition(":")
    matches = _matching(tests, word, name.split("."))
    if not matches:
        # Players know a named card only by its printed number.
        first, *rest = name.split(".")
        named = [card for card, number in case.numbers.items() if str(number) == fold(first)]
        matches = _matching(tests, word or ("lead" if rest else "card"), [*named, *rest]) if named else []
    if len(matches) > 1:
        raise UsageError(f"{quoted(written)} could be {' or '.join(matches)}. Say which.")
    if not matches:
        help = did_you_mean(written, tests, "Name it as in card:7, lead:3.1, clue:key or question:who.")
        raise UsageError(f"The case has no card, lead, clue or question {quoted(written)}. {help}")
    return matches[0], tests[matches[0]]


def _matching(subjects: dict[Subject, Condition], word: str, steps: list[str]) -> list[Subject]:
    """Without a word, a name matches subjects of every sort."""
    wanted = list(map(fold, steps))
    return [
        each for each in subjects if fold(word) in ("", each.sort) and list(map(fold, each.name.split("."))) == wanted
    ]


def _passed(case: Compiled, prover: Prover, subject: Subject, test: Condition, fastest: Play) -> Iterator[int]:
    own = test.index if subject.sort == "card" and isinstance(test, Flag) else None
    sure = _dominators(case, subject)
    for card in fastest.read if own is None else fastest.read[: fastest.read.index(own)]:
        prover.deadline.progress(f"Looking for a way round card {case.card_label(card)}")
        without = Not(Flag(card))
        detour = Goal(all_of((test, without))) if own is None else Goal(reads=ReadWhile(own, without))
        if case.machine.flags[card] in sure or not prover.find(detour):
            yield card


def _dominators(case: Compiled, subject: str) -> set[str]:
    """What lies on every path to a card or a lead. The rest takes a proof."""
    graph = case.graph
    ways = nx.subgraph_view(graph, filter_edge=lambda before, after: graph.edges[before, after]["role"] in WAYS)
    parents = nx.immediate_dominators(ways, case.machine.flags[case.machine.start])
    found: set[str] = set()
    while subject in parents and parents[subject] not in found:
        subject = parents[subject]
        found.add(subject)
    return found


def _reasons(
    case: Compiled, subject: Subject, test: Condition, failures: Callable[[], Sequence[Finding]]
) -> Iterator[str]:
    if test is NEVER:
        yield from (finding.message for finding in compile_case(case.source)[1] if finding.subject == subject)
        return
    cards = cards_in(test)
    if subject.sort == "card" and cards[0] in case.finale:
        yield f"Card {case.card_label(cards[0])} belongs to the finale, which is read only once play has ended."
        return
    findings = {finding.subject: finding for finding in failures()}
    cards = [] if subject in findings else cards
    for card in filter(case.finale.__contains__, cards):
        yield f"Card {case.card_label(card)} belongs to the finale, which is read only once play has ended."
    for each in (subject, *(case.machine.flags[card] for card in cards)):
        if finding := findings.get(each):
            yield finding.message
            if finding.caused_by and (cause := findings.get(finding.caused_by.subject)):
                yield cause.message
