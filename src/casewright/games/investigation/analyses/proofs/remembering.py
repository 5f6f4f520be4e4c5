"""Carries what has been proved of a case over to another version of it that has the same logic."""

from collections.abc import Iterator, Mapping

from casewright.games.deadline import Deadline
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.compiler import compile_case, edited_machine
from casewright.games.investigation.machine.conditions import AtLeast, During, Settles
from casewright.games.investigation.machine.model import Action, Clause, Lead, Machine
from casewright.games.investigation.machine.play import Play, replay
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.memory import ProofMemory, digest, recalled
from casewright.source.tree import Trail

_NOT_LOGIC: Mapping[type, tuple[str, ...]] = {
    Machine: ("missing", "wrong_guess"),
    Action: ("trail",),
    Lead: ("trail",),
    Clause: ("reason", "facts"),
    AtLeast: ("subject", "is_written_as_any"),
    During: ("sign", "moment"),
    Settles: ("are_enough", "breakers"),
}
"""The fields that no play depends on. The functions of `Settles` stand for the mystery, which is hashed as data."""


def recall_proofs(case: Compiled, memory: ProofMemory) -> None:
    deduction, known = case.deduction, case.machine.known
    mystery = deduction and deduction.mystery
    logic = case.machine, mystery and (mystery.unknowns, mystery.truth, mystery.givens, mystery.facts, mystery.finds)
    memory.recall(case, known, lambda: _hash_of(logic))
    if deduction:
        deduction.answers.update(known.get("settles", {}))
        known["settles"] = deduction.answers


def variant_of(case: Compiled, values: Mapping[Trail, object]) -> Machine:
    """The `edited_machine`, with what has been proved of it.

    It is hashed by itself, since an edit can bring out a difference between two cases that have one machine.
    """
    machine = edited_machine(case, values)
    memory = recalled(case.machine.known, ("variant", repr(values)), lambda: ProofMemory(size=1))
    # A search for repairs makes hundreds of variants, so one is compiled again rather than kept.
    memory.recall(case, machine.known, lambda: digest(edited_machine(case, values), _NOT_LOGIC))
    return machine


def afresh(case: Compiled) -> Compiled:
    """The case with a deduction that has not been asked anything, since the rivals that it knows steer a search."""
    return (case.deduction and compile_case(case.source)[0]) or case


def faster_solutions(case: Compiled, deadline: Deadline) -> Iterator[Play]:
    """Ever faster solving plays. Once they end without `OutOfTime`, the last is the one that `solve` gives."""
    machine = case.machine
    if "fastest" not in machine.known:
        fresh, names = afresh(case), None
        prover = Prover(fresh.machine, deadline, afresh=True)
        with fresh.within(deadline):
            for found in prover.better_plays(Goal(fresh.machine.solution, aim="fastest")):
                yield replay(machine, names := found.names)
        machine.known["fastest"] = names
    elif machine.known["fastest"] is not None:
        yield replay(machine, machine.known["fastest"])


def _hash_of(logic: object) -> bytes:
    from casewright.games.investigation.deduction.statements import Unknown

    return digest(logic, {**_NOT_LOGIC, Unknown: ("name", "stated", "denied", "inflected", "is_secret")})
