"""How tight a case is: proved times for its questions and leads, and estimated odds for its players."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from casewright.findings.finding import Verdict
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.core.plot import Lead, Plot, Question
from casewright.games.investigation.core.prover import Goal, Play, Prover, Step
from casewright.games.investigation.core.simulation import PLAYERS, PlayerOdds, simulate

DEFAULT_PLAYS = 10_000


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


@dataclass(frozen=True, kw_only=True)
class Balance:
    """All is proved but `estimates`. What time did not allow is null."""

    format: Literal[1] = 1
    kind: Literal["investigation"] = "investigation"
    verdict: Verdict
    fastest: FastestPlay | None
    questions: dict[str, QuestionBalance | None]
    leads: dict[str, LeadBalance | None]
    seed: int
    estimates: tuple[PlayerOdds, ...]
    complete: bool


def balance(plot: Plot, deadline: Deadline, *, plays: int = DEFAULT_PLAYS, seed: int = 0) -> Balance:
    prover, last_times = Prover(plot, deadline), _LastTimes(plot)
    verdict: Verdict = "unknown"
    fastest = None
    with suppress(OutOfTime):
        deadline.progress("Looking for the fastest solving play")
        verdict = "solvable" if prover.find(Goal(plot.solution)) else "unsolvable"
        fastest = prover.fastest(Goal(plot.solution))
    estimates = tuple(filter(None, (simulate(plot, player, plays, seed, deadline) for player in PLAYERS)))
    questions: dict[str, QuestionBalance | None] = dict.fromkeys(question.name for question in plot.questions)
    leads = {lead.name: LeadBalance(False, None) if verdict == "unsolvable" else None for lead in plot.leads}
    for allowed in (Step.CHEAP, Step.ALL):
        prover.steps.allowed = allowed
        for question in plot.questions:
            with suppress(OutOfTime):
                questions[question.name] = questions[question.name] or _question_balance(prover, question)
        for lead in takewhile(lambda _: verdict == "solvable" and not deadline.has_passed, plot.leads):
            with suppress(OutOfTime):
                leads[lead.name] = leads[lead.name] or last_times.of(prover, lead)
    is_complete = (
        all((*questions.values(), *leads.values())) and sum(each.plays for each in estimates) == len(PLAYERS) * plays
    )
    return Balance(
        verdict=verdict,
        fastest=_spent(plot, fastest) if fastest and plot.is_timed else None,
        questions=questions,
        leads=leads,
        seed=seed,
        estimates=estimates,
        complete=is_complete and (verdict == "unsolvable" or fastest is not None),
    )


def _spent(plot: Plot, fastest: Play) -> FastestPlay:
    busy = sum(lead.cost for lead in fastest.leads)
    return FastestPlay(plot.clock(fastest.finish), busy * plot.step, (fastest.finish - busy) * plot.step)


def _question_balance(prover: Prover, question: Question) -> QuestionBalance:
    plot = prover.plot
    prover.deadline.progress(f"Proving what question {question.name} needs")
    fastest = prover.fastest(Goal(question.needs))
    if fastest is None:
        return QuestionBalance(False, None, ())
    needed = fastest.leads
    for lead in fastest.leads:
        if lead in needed and (detour := prover.find(Goal(question.needs, avoids=frozenset([lead])))):
            needed = [each for each in needed if each in detour.leads]
    earliest = plot.clock(fastest.finish) if plot.is_timed else None
    return QuestionBalance(True, earliest, tuple(lead.name for lead in needed))


class _LastTimes:
    """Narrows each lead's last time from both sides. A play that is found for one lead speaks for all of its leads."""

    def __init__(self, plot: Plot) -> None:
        self._works = dict.fromkeys(plot.leads, -1)
        self._fails = {lead: plot.closes(lead) + 1 for lead in plot.leads}

    def of(self, prover: Prover, lead: Lead) -> LeadBalance:
        plot, stride = prover.plot, 1
        prover.deadline.progress(f"Proving last times: lead {lead.index + 1:,} of {len(plot.leads):,}")
        while (fails := self._fails[lead]) - (works := self._works[lead]) > 1:
            # Most leads can wait until the end, and the rest seldom much less, so the probe strides down from there.
            probe = max(fails - stride, (works + fails) // 2) if works >= 0 or stride == 1 else 0
            if found := prover.find(Goal(plot.solution, follows=lead, follows_after=probe), remember=False):
                for each in found.leads:
                    self._works[each] = max(self._works[each], found.time_of(each))
            else:
                self._fails[lead], stride = probe, stride * 2
        return LeadBalance(works >= 0, plot.clock(works) if works >= 0 and plot.is_timed else None)
