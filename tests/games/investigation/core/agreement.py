"""Holds each thing that the prover says of a case against the walk of every play."""

import json
from pathlib import Path

from casewright.games.deadline import Deadline
from casewright.games.investigation.core.balance import balance
from casewright.games.investigation.core.explain import explain
from casewright.games.investigation.core.prover import Step
from casewright.games.investigation.core.rules import prove
from casewright.games.investigation.core.solve import solve
from casewright.source.paths import Folder
from casewright.source.source import Document
from casewright.source.yaml_reader import read_yaml
from casewright.workflows.loading.load import compile_document
from tests.games.investigation.core import oracle
from tests.games.investigation.core.oracle import STEP, Walk, clock


def story_of(case):
    text = case if isinstance(case, str) else json.dumps(case)
    loaded = compile_document(Document(Path("case.yaml"), Folder(Path(), Path()), read_yaml("case.yaml", text)), [])
    assert loaded.case, loaded.findings
    return loaded.case.story


def time_of(walk, space):
    return clock(space) if walk.timeline and space is not None else None


def assert_minimal_conflict(walk, conflict):
    assert set(conflict) <= set(walk.required)
    assert walk.finish(conflict) is None
    assert all(walk.finish(set(conflict) - {name}) is not None for name in conflict)


def check_agrees(case, steps=Step.ALL):
    walk, proof = Walk(case), prove(story_of(case), Deadline(), notes=True, steps=steps)
    assert {(each.rule, each.subject) for each in proof.findings if each.rule != "unused-clue"} == walk.findings()
    assert proof.verdict == ("solvable" if walk.hopeful else "unsolvable")
    for finding in proof.findings:
        name, details = finding.subject.partition(":")[2], finding.details
        if finding.rule == "continuity":
            assert name in walk.replay(details["play"])[1]
        elif finding.rule == "unsolvable":
            assert_minimal_conflict(walk, details["conflict"])
            if short := details.get("minutes_short"):
                assert [_answerable(case, details["conflict"], more) for more in (short - STEP, short)] == [False, True]
        elif "earliest" in details:
            needs = [walk.leads[name]["origin"], walk.leads[name].get("requires", [])]
            assert details["earliest"] == clock(walk.earliest(lambda state, needs=needs: walk.holds(needs, state.held)))


def _answerable(case, questions, more_minutes):
    end = clock(oracle.space_of(case["timeline"]["end"]) + more_minutes // STEP)
    return Walk({**case, "timeline": {**case["timeline"], "end": end}}).finish(questions) is not None


def solve_agrees(case, steps=Step.ALL):
    walk, solution = Walk(case), solve(story_of(case).plot, Deadline(), steps)
    finish, (end, _) = walk.finish(walk.required), walk.replay(solution.play)
    assert solution.optimal
    assert solution.finish == time_of(walk, finish)
    assert solution.best_score == max(map(walk.score, walk.moves))
    if finish is None:
        assert (solution.verdict, walk.score(end)) == ("unsolvable", solution.best_score)
        assert_minimal_conflict(walk, solution.conflict)
    else:
        assert (solution.verdict, end.now, walk.answers(end, walk.required)) == ("solvable", finish, True)
        assert solution.slack == ((walk.last - finish) * STEP if walk.timeline else None)


def repairs_agree(case):
    for finding in prove(story_of(case), Deadline(), repairs=True).findings:
        is_root = finding.severity == "error" and (finding.rule == "unsolvable" or not finding.caused_by)
        assert (finding.repairs is not None) == is_root
        if is_root:
            found = {(repair.subject, repair.field, repair.value) for repair in finding.repairs}
            assert found == oracle.repairs(case, finding.rule, finding.subject)


def balance_agrees(case):
    walk, found = Walk(case), balance(story_of(case).plot, Deadline(), plays=2)
    assert found.complete
    for name in walk.leads:
        last = walk.last_time(name)
        assert (found.leads[name].in_a_solution, found.leads[name].last_time) == (last is not None, time_of(walk, last))
    without = {name: Walk(case, without=[name]) for name in walk.leads}
    for name, question in found.questions.items():
        earliest = walk.finish([name])
        assert (question.answerable, question.earliest) == (earliest is not None, time_of(walk, earliest))
        if question.answerable:
            assert set(question.indispensable) == {lead for lead in walk.leads if without[lead].finish([name]) is None}


def explain_agrees(case):
    walk, story = Walk(case), story_of(case)
    tests = {f"lead:{name}": lambda state, name=name: walk.is_open(name, state) for name in walk.leads}
    tests |= {f"card:{name}": lambda state, name=name: name in state.held for name in walk.cards}
    tests["clue:clue-a"] = lambda state: walk.holds("clue-a", state.held)
    for subject, test in tests.items():
        found, earliest = explain(story, subject, Deadline()), walk.earliest(test)
        assert (found.complete, found.reachable, found.earliest) == (
            True,
            earliest is not None,
            time_of(walk, earliest),
        )
        if not found.reachable:
            assert found.reasons
            continue
        assert test(walk.replay(found.play)[0])
        word, _, name = subject.partition(":")
        if word == "card":
            assert set(found.passes) == {other for other in walk.playable if _comes_first(case, other, name)}
        else:
            assert set(found.passes) == frozenset.intersection(*(state.held for state in walk.moves if test(state)))


def _comes_first(case, other, card):
    cards = {**case["cards"], card: {**case["cards"][card], "assumes": other}}
    return card not in Walk({**case, "cards": cards}).early_reads
