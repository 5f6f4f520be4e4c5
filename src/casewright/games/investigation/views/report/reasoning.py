"""How the clues settle each question that finds something: in steps, clue by clue, and along the fastest play."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeAlias

from casewright.findings.wording import capitalised, listed
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.statements import Term
from casewright.games.investigation.deduction.steps import steps
from casewright.games.investigation.machine.conditions import State
from casewright.games.investigation.machine.model import Question
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.views.diagrams.labels import FastestPlays, Labels
from casewright.games.investigation.views.narration import narrate
from casewright.games.investigation.views.report.details import card_link
from casewright.games.investigation.views.text import MORE_TIME
from casewright.render.report import Entry, Link, Matrix, Part, Section, Steps, Table, Tick

Column: TypeAlias = tuple[Term, str]
"""One option."""
_MOST_COLUMNS = 24
_MOST_GRIDS = 6
_MOST_TRIES = 6000
_BY_CLUE: dict[Tick, str] = {
    "out": "rules it out alone",
    "helps": "these rule it out together",
    "also": "helps to rule it out in another way",
}
_BY_TIME: dict[Tick, str] = {"open": "still possible", "out": "ruled out now", "settled": "the only one left"}


def reasoning_section(labels: Labels, solution: Play | None, deadline: Deadline) -> Section:
    deduction, parts = labels.case.deduction, list[Part]()
    if deduction and deduction.mystery.finds:
        deadline.progress("Working out the reasoning")
        try:
            with deduction.within(deadline):
                parts.extend(Reasoning(labels, deduction, solution, FastestPlays(labels.case, deadline)).parts())
        except OutOfTime:
            parts.append(f"Time ran out before all the reasoning was worked out. {MORE_TIME}")
    return Section("Reasoning", tuple(parts))


class Reasoning:
    def __init__(self, labels: Labels, deduction: Deduction, solution: Play | None, fastest: FastestPlays) -> None:
        self.labels, self.deduction, self.solution, self.fastest = labels, deduction, solution, fastest
        self.phrases = labels.wording.phrases
        self.finds = deduction.mystery.finds
        self.grounds: dict[Term, tuple[str, ...]] = {}
        """By term, the clues that the steps use."""

    def parts(self) -> Iterator[Part]:
        if rules := self.labels.wording.givens():
            yield Table("What players know from the start", ("",), tuple((rule,) for rule in rules))
        for question in self.labels.machine.questions:
            if question.name in self.finds:
                yield self.in_steps(question)
        groups = _in_groups(list(dict.fromkeys(term for terms in self.finds.values() for term in terms)))
        for terms in groups[:_MOST_GRIDS]:
            yield self.by_clue(terms)
            if self.solution:
                yield self._by_time(terms, self.solution)
        if len(groups) > _MOST_GRIDS:
            yield "The questions find too much for all of it to be shown in grids."

    def _known(self, state: State) -> list[str]:
        return [clue for clue in self.deduction.clues if self.labels.machine.clues[clue].holds(state)]

    def in_steps(self, question: Question) -> Part:
        labels, name = self.labels, question.name
        ask = labels.ask(name)
        if not self.deduction.settles(name, self.deduction.clues):
            return self._left_open(ask, name)
        play, note = self.solution, "From the cards that the solution above reads."
        if not play or not question.needs.holds(play.end):
            play, note = self.fastest.best_known(question.needs), "From the cards of a play that answers it."
        if not play:
            note = "From all the facts. No play is known that gathers enough of them and answers it."
        found = steps(self.deduction, name, self._known(play.end) if play else self.deduction.clues) or ()
        used = tuple(dict.fromkeys(clue for step in found for clue in step.clues))
        self.grounds = dict.fromkeys(self.finds[name], used) | self.grounds

        def cards_of(clue: str) -> list[str]:
            return [labels.number(card) for card in labels.case.revealers(clue) if not play or play.end.has_read(card)]

        return Steps(ask, tuple(narrate(found, self.phrases, cards_of)), note)

    def _left_open(self, ask: str, question: str) -> Table:
        possible = self.deduction.possible(self.finds[question], self.deduction.clues)
        rows = tuple(
            (capitalised(self.phrases.term(term)), self.phrases.listed(list(map(self.phrases.name, options)), "or"))
            for term, options in possible.items()
            if len(options) > 1
        )
        return Table(ask, ("Unknown", "Could still be"), rows, "All the facts together do not settle this.")

    def by_clue(self, terms: list[Term]) -> Matrix:
        labels, rows, idle = self.labels, list[tuple[Entry, tuple[Tick, ...]]](), []
        by_clue, arguments = ruled_out(self.deduction, terms), _Arguments(self.deduction)
        together = {
            (term, option): arguments.one(term, option, self.grounds.get(term, self.deduction.clues)) or frozenset()
            for term, option in _columns(terms)
            if not any(option in alone[term] for alone in by_clue.values())
        }
        bearing, is_complete = arguments.clues_of_all(list(_columns(terms)))

        def tick(clue: str, term: Term, option: str) -> Tick:
            if option in by_clue[clue][term]:
                return "out"
            if clue in together.get((term, option), ()):
                return "helps"
            return "also" if clue in bearing[term, option] else "open"

        for clue in by_clue:
            ticks = tuple(tick(clue, *column) for column in _columns(terms))
            if set(ticks) == {"open"}:
                idle.append(f"`{clue}`")
            else:
                cards = labels.case.revealers(clue)
                rows.append((Link(clue, labels.card_id(cards[0]), after=f"card {labels.numbers(cards, 'or')}"), ticks))
        notes = [] if is_complete else ["There are too many ways to try them all, so more clues may help."]
        if idle:
            which = "Clues that help to rule out none of these" if is_complete else "No use was found for"
            notes.append(f"{which}: {listed(idle)}.")
        return Matrix("Which clue clears whom", "Clue", self._headings(terms), tuple(rows), _BY_CLUE, " ".join(notes))

    def _by_time(self, terms: list[Term], play: Play) -> Matrix:
        labels, rows = self.labels, list[tuple[Entry, tuple[Tick, ...]]]()
        before, known = {term: term.options for term in terms}, None
        for turn in play.turns:
            earlier, known = known, self._known(turn.after)
            left = before if known == earlier else self.deduction.possible(terms, known)
            if left == before and turn.move:
                continue
            time = labels.clock.time(turn.after.now) if labels.clock.is_timed else ""
            label: Entry = "The start"
            if turn.move:
                new = set(known).difference(earlier or ())
                first, *others = [card for card in turn.read if new.intersection(labels.clues(card))]
                after = f"and {labels.numbers(others)}" if others else ""
                label = card_link(labels, first, f"{time}, card" if time else "Card", after)
            rows.append((label, tuple(_tick(option, before[term], left[term]) for term, option in _columns(terms))))
            before = left
        note = "Along the solution above: each move after which less is possible."
        return Matrix("How the field narrows", "After", self._headings(terms), tuple(rows), _BY_TIME, note)

    def _headings(self, terms: list[Term]) -> tuple[tuple[str, tuple[str, ...]], ...]:
        phrases = self.phrases
        return tuple(
            (capitalised(phrases.term(term)), tuple(capitalised(phrases.name(option)) for option in term.options))
            for term in terms
        )


def ruled_out(deduction: Deduction, terms: Sequence[Term]) -> dict[str, dict[Term, tuple[str, ...]]]:
    """By clue and term, the options that the clue alone rules out, beyond what is known from the start."""
    at_first = deduction.possible(terms, ())
    table = {}
    for clue in deduction.clues:
        left = deduction.possible(terms, [clue])
        table[clue] = {term: tuple(each for each in at_first[term] if each not in left[term]) for term in terms}
    return table


class _Arguments:
    """An argument is a set of clues that rules an option out, and of which none can be left out."""

    def __init__(self, deduction: Deduction) -> None:
        self._deduction = deduction
        self._left = cache(lambda term, clues: deduction.possible([term], clues)[term])

    def one(self, term: Term, option: str, clues: Sequence[str]) -> frozenset[str] | None:
        if option in self._left(term, kept := frozenset(clues)):
            return None
        for clue in reversed(clues):
            if option not in self._left(term, kept - {clue}):
                kept -= {clue}
        return kept

    def clues_of_all(self, columns: list[Column]) -> tuple[dict[Column, frozenset[str]], bool]:
        """The clues of each option's arguments, and whether all were found. Any other lacks a clue of a known one."""
        found: dict[Column, list[frozenset[str]]] = {column: [] for column in columns}
        waiting = deque((column, frozenset[str]()) for column in columns)
        seen, every, most = set(waiting), self._deduction.clues, self._left.cache_info().misses + _MOST_TRIES
        while waiting and self._left.cache_info().misses < most and len(seen) < 10 * _MOST_TRIES:
            column, without = waiting.popleft()
            argument = next((each for each in found[column] if not each & without), None)
            if argument is None and (argument := self.one(*column, [clue for clue in every if clue not in without])):
                found[column].append(argument)
            onward = [(column, without | {clue}) for clue in sorted(argument or ())]
            waiting += (each for each in onward if each not in seen)
            seen.update(onward)
        return {column: frozenset().union(*arguments) for column, arguments in found.items()}, not waiting


def _tick(option: str, before: Sequence[str], left: Sequence[str]) -> Tick:
    if option in left:
        return "open" if len(left) > 1 else "settled"
    return "out" if option in before else "gone"


def _columns(terms: list[Term]) -> Iterator[Column]:
    return ((term, option) for term in terms for option in term.options)


def _in_groups(terms: list[Term]) -> list[list[Term]]:
    """As many as fit side by side."""
    groups: list[list[Term]] = []
    for term in terms:
        if groups and sum(len(each.options) for each in (*groups[-1], term)) <= _MOST_COLUMNS:
            groups[-1].append(term)
        else:
            groups.append([term])
    return groups
