"""Endings that rejoin and counts within counts: exact when small, and within reach when their paths are countless."""

import random

import pytest

from benchmarks.generate_formulas import epilogue, nested_conditions, nested_statements, tally
from casewright.games.deadline import Deadline
from casewright.games.investigation.prover.engines import ENGINES, by_solver
from casewright.games.investigation.syntax.expressions import Negation
from casewright.games.investigation.views.wording import opposite, table_test
from casewright.render.diagrams import DiagramRequest
from casewright.workflows.converting import compiled_text
from tests.games.investigation.exact import agreement
from tests.games.investigation.oracle.walk import Walk
from tests.games.investigation.support import compiled, loaded

FORMS = ("exactly 1 of ({}, 3)", "exactly 0 of (exactly 1 of ({}, 3), not 4)", "exactly 2 of ({}, 3, 4)")


def small(cards, **fields):
    leads = [{"label": "Go", "card": name} for name in "234"]
    cards = {"2": {}, "3": {}, "4": {}, **cards, "1": {"leads": leads, "choose": 2}}
    questions = {"who": {"ask": "Who?", "answer": "The mate.", "needs": "2"}}
    return {"format": 1, "kind": "investigation", "title": "Small", "cards": cards, "questions": questions, **fields}


def tangled_finale(chance):
    names = [f"end{number}" for number in range(7)]

    def draws():
        ways = ({"if": chance.choice("234"), "card": chance.choice(names), "else": chance.choice(names)} for _ in "ab")
        return list(ways)[: chance.choice((1, 1, 2))]

    return small({name: {"draw": draws()} for name in names}, finale=["end0"])


def tangled_counts(chance):
    def count(depth):
        if not depth or chance.random() < 0.2:
            return chance.choice(("2", "3", "4", "not 3"))
        parts = ", ".join(count(depth - 1) for _ in range(3))
        return f"({chance.choice(('exactly', 'not exactly', 'at least'))} {chance.randint(1, 2)} of ({parts}))"

    leads = [{"label": "Go", "card": name, "requires": count(3)} for name in "567"]
    return small({"2": {"leads": leads}, "5": {}, "6": {}, "7": {}})


@pytest.mark.parametrize("make", [tangled_finale, tangled_counts])
@pytest.mark.parametrize("engines", [ENGINES, [by_solver]])
def test_small_tangles_agree_with_the_walk(make, engines):
    rules = set()
    for seed in range(15):
        walk = Walk(make(random.Random(seed)))
        agreement.check_agrees(walk, compiled(walk.case), engines)
        rules |= {rule for rule, _ in walk.findings()}
    assert "unreachable-card" in rules


def test_a_finale_that_counts_never_reaches_more_than_can_be_visited():
    findings = loaded(tally(7, most=3)).case.prove(Deadline(30)).findings
    beyond = {f"card:step{step}-{count}" for step in range(8) for count in range(4, step + 1)}
    assert {(each.rule, each.subject) for each in findings} == {("unreachable-card", card) for card in beyond}


@pytest.mark.parametrize(
    "written",
    [
        epilogue(30),
        nested_conditions(28, FORMS[0]),
        nested_conditions(14, FORMS[1]),
        nested_conditions(28, FORMS[2]),
        nested_statements(28),
    ],
)
def test_every_view_is_made_of_a_case_with_countless_paths(written, tmp_path):
    case, deadline = loaded(written).case, Deadline(30)
    proof = case.prove(deadline)
    assert (proof.verdict, proof.findings) == ("solvable", ())
    assert case.solve(deadline).is_complete
    assert case.explain("question:who", deadline).is_complete
    made = [compiled_text(case, tmp_path / "case.json"), case.deck(), case.player(), case.sections(proof, deadline)]
    made.append(case.diagram(DiagramRequest("evidence", None), proof, deadline))
    assert all(len(repr(each)) < 2_000_000 for each in made)


def test_a_deep_count_is_denied_as_a_whole():
    machine = compiled(nested_conditions(4)).machine
    test = table_test(machine, machine.solution, {})
    assert opposite(test) == Negation(test)
    assert opposite(opposite(test)) == test
