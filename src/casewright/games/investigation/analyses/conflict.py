"""Why a case cannot be solved: the questions that clash, and the time that they lack."""

from collections.abc import Collection, Iterator

from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import edited_machine
from casewright.games.investigation.machine.conditions import all_of
from casewright.games.investigation.machine.model import Machine
from casewright.games.investigation.prover import Goal, Prover
from casewright.source.times import DAY


def smaller_conflicts(prover: Prover) -> Iterator[list[str]]:
    """Ever shorter lists of questions that no one play answers. From the last, none can be left out."""
    machine = prover.machine
    conflict = [question.name for question in machine.required]
    yield conflict
    for name in conflict:
        if not prover.find(together(machine, [name])):
            yield [name]
            return
    for question in machine.required:
        prover.deadline.progress(f"Finding the questions that clash: {question.name}")
        rest = [name for name in conflict if name != question.name]
        if not prover.find(together(machine, rest)):
            yield (conflict := rest)


def together(machine: Machine, names: Collection[str]) -> Goal:
    return Goal(all_of(question.needs for question in machine.questions if question.name in names))


def least_last_space(case: Compiled, prover: Prover, names: Collection[str]) -> int | None:
    """How long a timeline of one day must be for questions that it is too short for. None if no length will do."""
    clock = case.machine.clock
    longest = (DAY - 1) // clock.step if clock.is_timed else 0

    def ending_on(last: int) -> Prover:
        end = ((clock.first_minute or 0) + last * clock.step) % DAY
        return prover.variant(edited_machine(case, {("timeline", "end"): end}))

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
