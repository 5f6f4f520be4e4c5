import threading

from casewright.games.deadline import Deadline
from casewright.workspace.proving import Background
from casewright.workspace.workspace import Workspace
from tests.support import BAKERY, TOO_EARLY


def test_repairs_follow_the_proof_if_there_is_anything_to_mend(write):
    def repairs(source):
        results = []
        Background(60).check(Workspace(write(source)), Deadline(), lambda result, _: results.append(result))
        return [any(finding.repairs for finding in result.findings) for result in results]

    assert repairs(BAKERY) == [False]
    assert repairs(TOO_EARLY) == [False, True]


def test_a_new_version_cancels_the_proof_before_it_and_waits_for_its_turn():
    background, old, new, log = Background(60), Deadline(), Deadline(), []
    has_begun, has_ended = threading.Event(), threading.Barrier(3, timeout=60)

    def endless(deadline):
        has_begun.set()
        log.append("cancelled" if deadline.is_cancelled(within=60) else "ran on")
        return "stale"

    def work(prove, deadline):
        answers[deadline] = background.in_turn(prove, deadline)
        has_ended.wait()

    answers = {}
    background.begin(lambda: work(endless, old), old)
    assert has_begun.wait(60)
    background.begin(lambda: work(lambda deadline: list(log), new), new)
    has_ended.wait()
    assert answers == {old: None, new: ["cancelled"]}
