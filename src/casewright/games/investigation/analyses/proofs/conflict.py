"""Why a case cannot be solved: the questions that clash, and the time that they lack."""

from collections.abc import Callable, Collection, Iterator

from casewright.games.investigation.analyses.proofs.remembering import variant_of
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import all_of
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Prover, Unsettled
from casewright.source.times import DAY

# Where the cheap engines have failed this often, they will fail on the other questions too.
_MOST_CHEAP_FAILURES = 3


def smaller_conflicts(prover: Prover, on_play: Callable[[Play], None] | None = None) -> Iterator[list[str]]:
    """Ever smaller unsat cores, by deletion: questions that no one play answers. The last is minimal.

    `on_play` is given each play that is found on the way.
    """
    machine, cheap = prover.machine, prover.cheaply()
    conflict = [question.name for question in machine.required]
    answered_together: list[set[str]] = []

    def answered_with(names: Collection[str], asked: Prover) -> set[str] | None:
        """All that some play answers which answers these. None if no play does."""
        for answered in answered_together:
            if answered.issuperset(names):
                return answered
        if (found := asked.find(together(machine, names))) is None:
            return None
        if on_play:
            on_play(found)
        answered_together.append({each.name for each in machine.required if each.needs.holds(found.end)})
        return answered_together[-1]

    def without(names: Collection[str]) -> list[str]:
        return [name for name in conflict if name not in names]

    yield conflict
    for name in conflict:
        if answered_with([name], prover) is None:
            yield [name]
            return
    doubtful: list[str] = []
    # A play that misses just a cheap question is likely to earn the best score too.
    for question in sorted(machine.required, key=lambda question: question.points):
        prover.deadline.progress(f"Finding the questions that clash: {question.name}")
        # The cheap engines do much better once a solver has shown them a good play.
        asked = cheap if prover.has_solver_plays else prover
        if len(doubtful) >= _MOST_CHEAP_FAILURES:
            doubtful.append(question.name)
            continue
        try:
            if answered_with(without([question.name]), asked) is None:
                yield (conflict := without([question.name]))
        except Unsettled:
            doubtful.append(question.name)
    # Most of the doubtful questions are not part of the clash, and one proof can show that of many.
    groups = [doubtful]
    while groups:
        if not (group := groups.pop()):
            continue
        prover.deadline.progress(f"Finding the questions that clash: {group[0]}")
        if (answered := answered_with(without(group), prover)) is None:
            yield (conflict := without(group))
        else:
            groups += _split(group, answered)


def _split(group: list[str], answered: set[str]) -> list[list[str]]:
    """What to try leaving out next, the likeliest last, when a play answers all of a conflict outside the group."""
    missed = [name for name in group if name not in answered]
    in_passing = [name for name in group if name in answered]
    if len(missed) <= 1:
        return [in_passing] if missed else []
    return [missed, in_passing] if in_passing else [missed[len(missed) // 2 :], missed[: len(missed) // 2]]


def together(machine: Machine, names: Collection[str]) -> Goal:
    return Goal(all_of(question.needs for question in machine.questions if question.name in names))


def least_last_space(case: Compiled, prover: Prover, names: Collection[str]) -> int | None:
    """How long a timeline of one day must be for questions that it is too short for. None if no length will do."""
    clock = case.machine.clock
    longest = (DAY - 1) // clock.step if clock.is_timed else 0

    def ending_on(last: int) -> Prover:
        end = ((clock.first_minute or 0) + last * clock.step) % DAY
        return prover.variant(variant_of(case, {("timeline", "end"): end}))

    def is_enough(last: int) -> bool:
        longer = ending_on(last)
        return longer.find(together(longer.machine, names)) is not None

    if longest <= clock.last:
        return None
    if is_enough(clock.last + 1):
        return clock.last + 1
    roomy = ending_on(longest)
    fastest = roomy.fastest(together(roomy.machine, names))
    if fastest is None:
        return None
    # Nothing is open on the last space, so a play that ends with a free lead may need one more.
    ends_freely = bool(fastest.moves) and not fastest.moves[-1].cost
    return fastest.finish + 1 if ends_freely and not is_enough(fastest.finish) else fastest.finish
