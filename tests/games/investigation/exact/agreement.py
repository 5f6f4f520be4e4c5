"""Holds each thing that a command says of a case against the walk of every play."""

from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.proofs.explain import explain
from casewright.games.investigation.analyses.proofs.solve import solve
from casewright.games.investigation.analyses.tuning.balance import balance
from casewright.games.investigation.checks.proof import failures, prove
from casewright.games.investigation.machine import play
from casewright.games.investigation.prover.engines import ENGINES
from tests.games.investigation.oracle.repairs import ending_later, smallest_edits
from tests.games.investigation.oracle.walk import Walk


def assert_same(said, true):
    assert said == true, f"casewright says {said}, the walk {true}"


def assert_minimal_conflict(walk, conflict):
    assert set(conflict) <= set(walk.required)
    assert walk.finish(conflict) is None
    assert all(walk.finish(set(conflict) - {name}) is not None for name in conflict)


def check_agrees(walk, case, engines=ENGINES):
    proof = prove(case, Deadline(), notes=True, engines=engines)
    said, true = {(each.rule, each.subject) for each in proof.findings}, walk.findings()
    assert_same(said - true, true - said)
    assert_same(proof.verdict, "solvable" if walk.hopeful else "unsolvable")
    for finding in proof.findings:
        name, details = finding.subject.partition(":")[2], finding.details
        if finding.rule == "continuity":
            assert any(each.card == name and walk.is_early(each) for each in walk.replay(details["play"])[1])
        elif finding.rule == "unsolvable":
            assert_minimal_conflict(walk, details["conflict"])
            _shortfall_agrees(walk, details)
        elif "earliest" in details:
            assert_same(details["earliest"], walk.time(walk.earliest(lambda at, name=name: walk.is_ready(name, at))))


def last_steps_agree(walk, case):
    """What each answer reads and a wrong guess brings, in every state of one long play."""
    machine, names = case.machine, list(walk.questions)
    state, ours = walk.start, play.opening(machine).after
    while True:
        for answers in walk.every_answer:
            choices = [walk.options(name).index(answers[name]) if answers.get(name) else None for name in names]
            assert_same(set(map(case.card_name, play.ending(machine, ours, choices))), walk.ending(state, answers))
        if walk.timeline:
            turns, true = play.wrong_guess(machine, ours), walk.after_wrong_guess(state)
            read = {case.card_name(card) for turn in turns for card in turn.read}
            assert_same((ours.now + len(turns), read), (true.now, true.read - state.read))
        if not (move := next(iter(walk.moves[state]), None)):
            return
        state, ours = walk.moves[state][move], play.take(machine, ours, play.named(machine, ours, move)).after


def _shortfall_agrees(walk, details):
    def is_enough(spaces):
        return Walk(ending_later(walk.case, spaces)).finish(details["conflict"]) is not None

    if details.get("minutes_short"):
        spaces = details["minutes_short"] // walk.timeline.step
        assert_same([False, True], [is_enough(spaces - 1), is_enough(spaces)])
    elif "minutes_short" in details and walk.timeline:
        assert not is_enough(3)


def solve_agrees(walk, case, engines=ENGINES):
    solution = solve(case, Deadline(), engines)
    finish, (end, _) = walk.finish(walk.required), walk.replay(solution.play)
    assert solution.optimal
    assert_same((solution.finish, solution.best_score), (walk.time(finish), max(map(walk.score, walk.moves))))
    if finish is None:
        assert_same((solution.verdict, solution.best_score), ("unsolvable", walk.score(end)))
        assert_minimal_conflict(walk, solution.conflict)
        return
    assert_same((solution.verdict, end.now, walk.answers(end, walk.required)), ("solvable", finish, True))
    assert_same(solution.slack, (walk.timeline.last - finish) * walk.timeline.step if walk.timeline else None)
    deduced = {name: each["finds"] for name, each in walk.questions.items() if "finds" in each}
    assert_same(set(solution.reasons), {name for name in deduced if walk.answers(end, [name])})
    for name, clues in solution.reasons.items():
        assert set(clues) <= walk.clues(end)
        assert walk.worlds.settle(clues, deduced[name])
        assert not any(walk.worlds.settle(set(clues) - {clue}, deduced[name]) for clue in clues)


def repairs_agree(walk, case):
    """Returns the fields that were repaired. Give it a case with long spaces, since every later end is tried."""
    findings = prove(case, Deadline(), repairs=True).findings
    errors = [each for each in findings if (each.rule, each.subject) in walk.errors()]
    roots = [each for each in errors if each.rule == "unsolvable" or not each.caused_by]
    assert_same([each for each in findings if each.repairs is not None], roots)
    edits = smallest_edits(walk, {(each.rule, each.subject) for each in roots})
    for finding in roots:
        said = {(each.subject, each.field, _in_24_hours(each.value)) for each in finding.repairs}
        true = edits[finding.rule, finding.subject]
        assert_same((finding.subject, said - true), (finding.subject, true - said))
    return {each.field for finding in roots for each in finding.repairs}


def _in_24_hours(value):
    if not value.endswith(("am", "pm")):
        return value
    hour, minute = value[:-2].strip().split(":")
    return f"{int(hour) % 12 + (12 if value.endswith('pm') else 0)}:{minute}"


def balance_agrees(walk, case):
    found = balance(case, Deadline(), plays=2)
    assert found.complete
    assert_same(found.fastest and found.fastest.finish, walk.time(walk.finish(walk.required)))
    for name in walk.leads:
        last, said = walk.last_time(name), found.leads[name]
        assert_same((name, said.in_a_solution, said.last_time), (name, last is not None, walk.time(last)))
    if found.verdict == "solvable":
        avoided = {lead: walk.reached(avoids={lead}) for lead in walk.leads}
        needed = {lead for lead, states in avoided.items() if not any(walk.answers(at, walk.required) for at in states)}
        assert_same(set(found.indispensable), needed)
    for name, question in found.questions.items():
        earliest = walk.finish([name])
        assert_same((question.answerable, question.earliest), (earliest is not None, walk.time(earliest)))
        if question.answerable:
            assert_same(set(question.indispensable), {lead for lead in walk.leads if not walk.can_answer(name, {lead})})


def explain_agrees(walk, case):
    tests = {f"lead:{name}": lambda state, name=name: walk.is_open(name, state) for name in walk.leads}
    tests |= {f"card:{name}": lambda state, name=name: name in state.read for name in sorted(walk.playable)}
    tests |= {f"question:{name}": lambda state, name=name: walk.answers(state, [name]) for name in walk.questions}
    tests["clue:clue-a"] = lambda state: walk.holds("clue-a", state)
    out_of_reach = failures(case, Deadline())
    for subject, test in tests.items():
        found, earliest = explain(case, subject, Deadline(), lambda: out_of_reach), walk.earliest(test)
        said = subject, found.complete, found.reachable, found.earliest
        assert_same(said, (subject, True, earliest is not None, walk.time(earliest)))
        if not found.reachable:
            assert found.reasons
            continue
        assert test(walk.replay(found.play)[0])
        states = filter(test, walk.moves)
        if subject.startswith("card:"):
            states = [each.before for each in walk.every_reading if f"card:{each.card}" == subject]
        assert_same((subject, set(found.passes)), (subject, frozenset.intersection(*(each.read for each in states))))
