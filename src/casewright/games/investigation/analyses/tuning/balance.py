"""How tight a case is: proved times for its questions and leads, and estimated odds for its players."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Literal

from casewright.findings.finding import Verdict
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.remembering import faster_solutions
from casewright.games.investigation.analyses.tuning.recall import QuickPlay
from casewright.games.investigation.analyses.tuning.skill import CURVE, SkilledPlayer, odds_by_skill, plays_per_skill
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition
from casewright.games.investigation.machine.model import Lead, Machine, Question
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover, Unsettled
from casewright.games.odds import DEFAULT_PLAYS, SkillOdds

_MOST_GUESSES, _MOST_ADDED_TO = 100, 20


@dataclass(frozen=True)
class QuestionBalance:
    answerable: bool
    earliest: str | None
    indispensable: tuple[str, ...]
    """The leads that every play that answers it follows."""


@dataclass(frozen=True)
class LeadBalance:
    in_a_solution: bool
    """Whether any solving play follows it."""
    last_time: str | None
    """The last time at which a solving play can take it."""


@dataclass(frozen=True)
class FastestPlay:
    finish: str
    lead_minutes: int
    waiting_minutes: int
    travel_minutes: int = 0


@dataclass(frozen=True, kw_only=True)
class Balance:
    """All is proved but `by_skill`. What time did not allow is null."""

    format: Literal[1] = 1
    kind: Literal["investigation"] = "investigation"
    verdict: Verdict
    fastest: FastestPlay | None
    indispensable: tuple[str, ...] | None
    """The leads that every solving play follows. Null if no play solves the case."""
    questions: dict[str, QuestionBalance | None]
    leads: dict[str, LeadBalance | None]
    seed: int
    by_skill: tuple[SkillOdds, ...]
    complete: bool


def balance(case: Compiled, deadline: Deadline, *, plays: int = DEFAULT_PLAYS, seed: int = 0) -> Balance:
    with case.within(deadline):
        return _balance(case, deadline, plays, seed)


def _balance(case: Compiled, deadline: Deadline, plays: int, seed: int) -> Balance:
    machine, solutions = case.machine, list[Play]()
    prover = Prover(machine, deadline)
    verdict: Verdict = "unknown"
    fastest, indispensable = None, None
    with suppress(OutOfTime):
        deadline.progress("Looking for the fastest solving play")
        deadline.settled = verdict = "solvable" if prover.find(Goal(machine.solution)) else "unsolvable"
    # The odds take a known time, and the proofs that follow may take all that is left.
    count, half = plays_per_skill(machine, plays), deadline.part(deadline.remaining / 2)
    player = SkilledPlayer(QuickPlay(machine)) if count else None
    by_skill = odds_by_skill(player, CURVE, count, seed, half) if player else ()
    with suppress(OutOfTime):
        for found in faster_solutions(case, deadline) if verdict == "solvable" else ():
            solutions[:] = [found]
        fastest = next(iter(solutions), None)
    # Simulated wins differ far more than a solver's plays do, so they spare it many questions.
    solutions += player.wins() if player and solutions else ()
    last_times = _LastTimes(machine, solutions)
    questions: dict[str, QuestionBalance | None] = dict.fromkeys(question.name for question in machine.questions)
    leads = {lead.name: LeadBalance(False, None) if verdict == "unsolvable" else None for lead in machine.leads}
    for asked in (prover.cheaply(), prover):
        for question in machine.questions:
            deadline.progress(f"Proving what question {question.name} needs")
            with suppress(OutOfTime):
                questions[question.name] = questions[question.name] or _question_balance(asked, question, solutions)
        with suppress(OutOfTime):
            if solutions and indispensable is None:
                sure = {name for each in machine.required if (of := questions[each.name]) for name in of.indispensable}
                indispensable = _indispensable(asked, machine.solution, solutions, sure)
        for lead in takewhile(lambda _: verdict == "solvable" and not deadline.has_passed, machine.leads):
            deadline.progress(f"Proving last times: {sum(map(bool, leads.values())):,} of {len(leads):,} leads")
            with suppress(OutOfTime):
                leads[lead.name] = leads[lead.name] or last_times.of(asked, lead)
    is_complete = all((*questions.values(), *leads.values())) and count == (by_skill[0].plays if by_skill else 0)
    return Balance(
        verdict=verdict,
        fastest=_minutes_spent(machine, fastest) if fastest and machine.clock.is_timed else None,
        indispensable=indispensable,
        questions=questions,
        leads=leads,
        seed=seed,
        by_skill=by_skill,
        complete=is_complete and (verdict == "unsolvable" or None not in (fastest, indispensable)),
    )


def _minutes_spent(machine: Machine, fastest: Play) -> FastestPlay:
    busy = sum(lead.cost for lead in fastest.leads)
    waiting, step = fastest.names.count("wait"), machine.clock.step
    travel = fastest.finish - busy - waiting
    return FastestPlay(machine.clock.time(fastest.finish), busy * step, waiting * step, travel * step)


def _question_balance(prover: Prover, question: Question, solutions: list[Play]) -> QuestionBalance:
    clock = prover.machine.clock
    fastest = prover.fastest(Goal(question.needs))
    if fastest is None:
        return QuestionBalance(False, None, ())
    answering = [fastest, *(found for found in solutions if question.needs.holds(found.end))]
    earliest = clock.time(fastest.finish) if clock.is_timed else None
    return QuestionBalance(True, earliest, _indispensable(prover, question.needs, answering))


def _indispensable(prover: Prover, test: Condition, plays: list[Play], sure: Collection[str] = ()) -> tuple[str, ...]:
    """The leads that every play follows which meets a test, given some such leads. It adds to the known `plays`."""
    needed = set.intersection(*(set(found.leads) for found in plays))
    for lead in plays[0].leads:
        if lead in needed and lead.name not in sure and (detour := prover.find(Goal(test, avoids=frozenset([lead])))):
            needed.intersection_update(detour.leads)
            plays.append(detour)
    return tuple(lead.name for lead in plays[0].leads if lead in needed)


class _LastTimes:
    """Each solving play gives a lower bound on the last time of all its leads, and is rearranged to raise it."""

    def __init__(self, machine: Machine, solutions: list[Play]) -> None:
        """`solutions` begins with the fastest that is known, and is added to."""
        self._machine, self._solutions = machine, solutions
        self._latest: dict[Lead, Play] = {}
        self._in_time = dict.fromkeys(machine.leads, -1)
        self._too_late = {lead: lead.sieve.spaces.bit_length() for lead in machine.leads}
        for found in solutions:
            self._learn_from(found)

    def of(self, prover: Prover, lead: Lead) -> LeadBalance:
        """The cheap engines gallop down from its closing. Where they fail, guesses usually leave one "no" to prove."""
        clock, cheap, stride, rounds = self._machine.clock, prover.cheaply(), 1, 0
        with suppress(Unsettled):
            while (fails := self._too_late[lead]) - (works := self._in_time[lead]) > 1:
                self._ask(cheap, lead, max(fails - stride, (works + fails) // 2))
                stride *= 2
        while self._is_open(lead, self._in_time[lead] + 1):
            for order in islice(self._orders(prover, lead), _MOST_GUESSES):
                self._put_off(prover, lead, order)
                if not self._is_open(lead, self._in_time[lead] + 1):
                    break
            # The probe gallops if guesses keep falling short.
            works, stride = self._in_time[lead], 1 << max(0, rounds - 1)
            self._ask(prover, lead, min(works + stride, (works + self._too_late[lead]) // 2))
            rounds += 1
        last = self._in_time[lead]
        return LeadBalance(last >= 0, clock.time(last) if last >= 0 and clock.is_timed else None)

    def _is_open(self, lead: Lead, space: int) -> bool:
        return self._in_time[lead] < space < self._too_late[lead]

    def _goal(self, lead: Lead, space: int) -> Goal:
        return Goal(self._machine.solution, follows=lead, follows_after=space)

    def _ask(self, prover: Prover, lead: Lead, space: int) -> None:
        if not self._is_open(lead, space):
            return
        if found := prover.find(self._goal(lead, space), remember=False):
            self._solutions.append(found)
            self._learn_from(found)
        else:
            self._too_late[lead] = space

    def _put_off(self, prover: Prover, lead: Lead, order: list[Lead]) -> None:
        """Follows the lead as late as this order allows: at the very last, or else by bisection."""
        space, fails = self._in_time[lead] + 1, self._too_late[lead]
        while self._in_time[lead] < space < fails:
            prover.deadline.enforce()
            if found := prover.steered(self._goal(lead, space), order):
                self._learn_from(found)
            else:
                fails = space
            space = fails - 1 if fails == self._too_late[lead] else (self._in_time[lead] + fails) // 2

    def _learn_from(self, found: Play) -> None:
        for turn in found.turns:
            if isinstance(lead := turn.move, Lead) and turn.after.now - lead.cost > self._in_time[lead]:
                self._in_time[lead], self._latest[lead] = turn.after.now - lead.cost, found

    def _orders(self, prover: Prover, lead: Lead) -> Iterator[list[Lead]]:
        """The leads of solving plays with this one among them: last if they do without it, or else ever earlier."""
        needed, shutting, *_ = lead.sieve
        ready = (
            found
            for found in self._solutions
            if not needed & ~found.end.flags and (lead in found.leads or not shutting & found.end.flags)
        )
        for solution in islice(ready, _MOST_ADDED_TO):
            yield [*(each for each in solution.leads if each is not lead), lead]
        way = self._latest.get(lead)
        with suppress(Unsettled):
            way = prover.cheaply().find(Goal(lead.legal)) or way
        before = list(takewhile(lambda each: each is not lead, way.leads if way else ()))
        for others in islice((found.leads for found in self._solutions if lead not in found.leads), 2):
            more = [each for each in before if each not in others]
            for at in reversed(range(len(others) + 1)) if more else [0]:
                yield [*others[:at], *more, *others[at:], lead]
            for at in reversed(range(len(others))) if lead not in self._latest else ():
                yield [*others[:at], *more, lead, *others[at:]]
        for found in (*self._solutions[:1], self._latest.get(lead)):
            if found and lead in found.leads:
                others = [each for each in found.leads if each is not lead]
                free = Play(tuple(prover.steering.following(prover.first, others))).leads
                for at in reversed(range(len(free) + 1)):
                    yield [*free[:at], lead, *(each for each in others if each not in free[:at])]
