"""How tight a case is: proved times for its questions and leads, and estimated odds for its players."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from casewright.findings.finding import Verdict
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.tuning.recall import QuickPlay
from casewright.games.investigation.analyses.tuning.skill import CURVE, SkilledPlayer, odds_by_skill, plays_per_skill
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.model import Lead, Machine, Question
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.odds import DEFAULT_PLAYS, SkillOdds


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
    questions: dict[str, QuestionBalance | None]
    leads: dict[str, LeadBalance | None]
    seed: int
    by_skill: tuple[SkillOdds, ...]
    complete: bool


def balance(case: Compiled, deadline: Deadline, *, plays: int = DEFAULT_PLAYS, seed: int = 0) -> Balance:
    with case.within(deadline):
        return _balance(case.machine, deadline, plays, seed)


def _balance(machine: Machine, deadline: Deadline, plays: int, seed: int) -> Balance:
    prover, last_times = Prover(machine, deadline), _LastTimes(machine)
    verdict: Verdict = "unknown"
    fastest = None
    with suppress(OutOfTime):
        deadline.progress("Looking for the fastest solving play")
        verdict = "solvable" if prover.find(Goal(machine.solution)) else "unsolvable"
    # The odds take a known time, and the proofs that follow may take all that is left.
    count, half = plays_per_skill(machine, plays), deadline.part(deadline.remaining / 2)
    by_skill = odds_by_skill(SkilledPlayer(QuickPlay(machine)), CURVE, count, seed, half) if count else ()
    with suppress(OutOfTime):
        fastest = prover.fastest(Goal(machine.solution))
    questions: dict[str, QuestionBalance | None] = dict.fromkeys(question.name for question in machine.questions)
    leads = {lead.name: LeadBalance(False, None) if verdict == "unsolvable" else None for lead in machine.leads}
    for asked in (prover.cheaply(), prover):
        for question in machine.questions:
            with suppress(OutOfTime):
                questions[question.name] = questions[question.name] or _question_balance(asked, question)
        for lead in takewhile(lambda _: verdict == "solvable" and not deadline.has_passed, machine.leads):
            with suppress(OutOfTime):
                leads[lead.name] = leads[lead.name] or last_times.of(asked, lead)
    is_complete = all((*questions.values(), *leads.values())) and count == (by_skill[0].plays if by_skill else 0)
    return Balance(
        verdict=verdict,
        fastest=_minutes_spent(machine, fastest) if fastest and machine.clock.is_timed else None,
        questions=questions,
        leads=leads,
        seed=seed,
        by_skill=by_skill,
        complete=is_complete and (verdict == "unsolvable" or fastest is not None),
    )


def _minutes_spent(machine: Machine, fastest: Play) -> FastestPlay:
    busy = sum(lead.cost for lead in fastest.leads)
    waiting, step = fastest.names.count("wait"), machine.clock.step
    travel = fastest.finish - busy - waiting
    return FastestPlay(machine.clock.time(fastest.finish), busy * step, waiting * step, travel * step)


def _question_balance(prover: Prover, question: Question) -> QuestionBalance:
    machine = prover.machine
    prover.deadline.progress(f"Proving what question {question.name} needs")
    fastest = prover.fastest(Goal(question.needs))
    if fastest is None:
        return QuestionBalance(False, None, ())
    needed = fastest.leads
    for lead in fastest.leads:
        if lead in needed and (detour := prover.find(Goal(question.needs, avoids=frozenset([lead])))):
            needed = [each for each in needed if each in detour.leads]
    earliest = machine.clock.time(fastest.finish) if machine.clock.is_timed else None
    return QuestionBalance(True, earliest, tuple(lead.name for lead in needed))


class _LastTimes:
    """Finds each lead's last time by galloping search. A play that is found gives a lower bound for all its leads."""

    def __init__(self, machine: Machine) -> None:
        self._in_time = dict.fromkeys(machine.leads, -1)
        self._too_late = {lead: lead.sieve.spaces.bit_length() for lead in machine.leads}

    def of(self, prover: Prover, lead: Lead) -> LeadBalance:
        machine, stride = prover.machine, 1
        prover.deadline.progress(f"Proving last times: lead {lead.name}")
        while (fails := self._too_late[lead]) - (works := self._in_time[lead]) > 1:
            # Most leads can wait until the end, and the rest seldom much less, so the probe strides down from there.
            probe = max(fails - stride, (works + fails) // 2) if works >= 0 or stride == 1 else 0
            if found := prover.find(Goal(machine.solution, follows=lead, follows_after=probe), remember=False):
                for each in found.leads:
                    self._in_time[each] = max(self._in_time[each], found.time_of(each))
            else:
                self._too_late[lead], stride = probe, stride * 2
        return LeadBalance(works >= 0, machine.clock.time(works) if works >= 0 and machine.clock.is_timed else None)
