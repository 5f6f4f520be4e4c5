"""What each command says, against a walk of every play, on seeded random cases."""

import re

import pytest

from casewright.games.deadline import Deadline
from casewright.games.investigation.checks.proof import prove
from casewright.games.investigation.prover.engines import ENGINES, by_solver
from tests.games.investigation.exact import agreement
from tests.games.investigation.oracle.cases import MECHANICS, at_the_table, mixed, random_case
from tests.games.investigation.oracle.walk import Walk
from tests.games.investigation.support import compiled

PROVED = {
    *("unreachable-card", "dead-lead", "unanswerable-question", "unsolvable", "redundant-lead", "continuity"),
    *("no-questions", "missable-answer", "trap-lead", "unused-clue", "giveaway"),
}


def both(seed, mechanics, **options):
    case = random_case(seed, mechanics, **options)
    return Walk(case), compiled(case)


def varied(seed):
    return () if seed % 7 == 6 else (*mixed(seed), "deduction") if seed % 5 == 4 else mixed(seed)


@pytest.mark.parametrize(
    ("mechanics", "count", "rules"),
    [
        pytest.param(lambda _: (), 60, PROVED, id="plain"),
        pytest.param(mixed, 6 * len(MECHANICS), PROVED, id="alone and mixed"),
        pytest.param(at_the_table, 24, {"unreachable-card", "dead-lead"}, id="at the table"),
        pytest.param(lambda seed: (*mixed(seed), "deduction"), 50, {"ambiguous-answer", "lone-clue"}, id="deduction"),
    ],
)
def test_findings_and_solutions_are_exact(mechanics, count, rules):
    met = set()
    for seed in range(count):
        walk, case = both(seed, mechanics(seed))
        agreement.check_agrees(walk, case)
        agreement.solve_agrees(walk, case)
        agreement.last_steps_agree(walk, case)
        met |= {rule for rule, _ in walk.findings()}
    assert met >= rules


def test_the_solver_alone_gives_the_same_findings_and_solutions():
    for seed in range(100, 112):
        walk, case = both(seed, varied(seed))
        agreement.check_agrees(walk, case, [by_solver])
        agreement.solve_agrees(walk, case, [by_solver])


@pytest.mark.parametrize("engine", ENGINES[:-1], ids=lambda engine: engine.__name__)
def test_with_too_few_engines_findings_are_undecided_but_never_wrong(engine):
    for seed in range(6):
        walk, case = both(seed, varied(seed + 30))
        truth, proof = walk.findings(), prove(case, Deadline(), notes=True, engines=[engine])
        said = {(each.rule, each.subject) for each in proof.findings if each.rule != "undecided"}
        assert said <= truth
        assert said == truth or any(each.rule == "undecided" for each in proof.findings)
        assert proof.verdict in ("unknown", "solvable" if walk.hopeful else "unsolvable")


def test_repairs_are_all_the_smallest_edits_of_every_kind():
    fields = set()
    for mechanics in (
        ("tokens", "choose"),
        ("places",),
        ("days", "delays"),
        ("ends", "delays", "times", "expressions"),
    ):
        for seed in (0, 5, 7, 13, 15, 20, 23, 33):
            fields |= agreement.repairs_agree(*both(seed, mechanics, size=6, step=120))
    kinds = {re.sub(r"\..*", "", field) for field in fields}
    assert kinds == {"until", "from", "minutes", "end", "tokens", "choose", "delay", "draw", "places"}


@pytest.mark.parametrize(
    ("days", "delay", "needs", "repair"),
    [
        (1, 360, "3 and 4", ("delay", "240")),
        (2, 840, "3 and 4", ("end", "14:00")),
    ],
)
def test_a_repair_lies_between_a_card_that_comes_too_late_and_too_soon(days, delay, needs, repair):
    day = f"day {days} " if days > 1 else ""
    leads = [
        {"label": "Send", "card": "3", "minutes": 0, "delay": delay, "until": "day 1 8:00" if days > 1 else "8:00"},
        {"label": "Call", "card": "4", "minutes": 0, "from": f"{day}10:00", "requires": "2 and not 3"},
    ]
    written = random_case(0, (), size=4, step=120) | {
        "timeline": {"start": "8:00", "end": "12:00", "step": 120, "days": days, "events": {f"{day}10:00": "2"}},
        "cards": {"1": {"leads": leads}, "2": {}, "3": {}, "4": {}, "end": {}},
        "questions": {"who": {"ask": "Who?", "answer": "The mate.", "needs": needs}},
    }
    findings = prove(compiled(written), Deadline(), repairs=True).findings
    assert repair in [(each.field, each.value) for finding in findings for each in finding.repairs or ()]


def test_last_times_and_indispensable_leads_are_exact():
    for seed in range(36):
        agreement.balance_agrees(*both(seed, varied(seed)))


def test_explanations_are_exact():
    for seed in range(0, 72, 5):
        agreement.explain_agrees(*both(seed, varied(seed)))
