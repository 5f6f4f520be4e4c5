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
    background, log = Background(60), []
    has_begun, has_ended = threading.Event(), threading.Barrier(3, timeout=60)

    def endless(deadline):
        has_begun.set()
        log.append("cancelled" if deadline.is_cancelled(within=60) else "ran on")
        return "stale"

    def work(prove, deadline):
        answers[deadline] = background.in_turn(prove, deadline)
        has_ended.wait()

    answers = {}
    old = background.next_version()
    background.run(lambda: work(endless, old), old)
    assert has_begun.wait(60)
    new = background.next_version()
    background.run(lambda: work(lambda deadline: list(log), new), new)
    has_ended.wait()
    assert answers == {old: None, new: ["cancelled"]}


def test_closing_drops_the_work_that_is_pausing_and_waits_for_that_which_has_begun():
    background, has_begun, log = Background(60), threading.Event(), []
    deadline = background.next_version()
    background.run(lambda: log.append("after the pause"), deadline, pause=60)
    background.run(lambda: has_begun.set() or log.append(deadline.is_cancelled(within=60)), deadline)
    assert has_begun.wait(60)
    background.close()
    assert log == [True]
