"""Child processes."""

import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from casewright.processes import Child, ChildDied, JobFailed, Pool, in_parallel


class Fatal:
    """Ends the process that receives it, as the system does one that takes too much memory."""

    def __reduce__(self):
        return os._exit, (1,)


@pytest.fixture
def child():
    with closing(Child()) as child:
        yield child


def test_results_come_before_the_job_is_done_and_a_kill_ends_it(child):
    results = child.run(map, time.sleep, [0, 600])
    assert next(results) is None
    child.kill()
    with pytest.raises(ChildDied):
        next(results)


def test_a_job_that_fails_or_prints_leaves_the_child_fit_for_the_next(child):
    with pytest.raises(JobFailed, match="invalid literal"):
        list(child.run(map, int, ["seven"]))
    assert list(child.run(map, os.write, [1], [b"noise"])) == [5]
    assert child.is_ready


def test_a_job_is_stopped_at_its_time_limit(child):
    with pytest.raises(TimeoutError):
        list(child.run(map, time.sleep, [600], end=time.monotonic() + 0.1))
    assert not child.is_ready


def test_a_pool_keeps_a_child_only_if_its_job_was_finished():
    with closing(Pool()) as pool:
        with pool.borrow() as first:
            list(first.run(range, 2))
        with pool.borrow() as second:
            next(second.run(range, 2))
        with pool.borrow() as third:
            assert list(third.run(range, 1)) == [0]
    assert first is second is not third


def test_a_job_that_kills_its_process_costs_no_other():
    assert list(in_parallel(abs, [-1, Fatal(), -3, -4], 2)) == [1, None, 3, 4]


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_stopping_early_waits_for_no_job():
    results = in_parallel(time.sleep, [0, *[6000] * 20], 2)
    next(results)
    results.close()
    assert list(results) == []


SLEEP = "map, time.sleep, [0]", "map, time.sleep, [600]"
TANGLE = (
    "run_graphviz, 'digraph{a}'",
    "run_graphviz, 'digraph{%s}' % ';'.join(f'{n % 997}->{n * n % 991}' for n in range(9000))",
)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(("quick", "endless"), [SLEEP, TANGLE], ids=["sleep", "graphviz"])
def test_a_script_needs_no_guard_lends_no_modules_and_takes_its_child_with_it(write, tmp_path, quick, endless):
    write("open('ran', 'w')", "queue.py")
    script = write(
        "import time\nfrom casewright.processes import Child\nfrom casewright.render.native import run_graphviz\n"
        f"child = Child()\nlist(child.run({quick}))\nresults = child.run({endless})\ntime.sleep(0.3)\n"
        "print(child.pid, flush=True)\nnext(results)\n",
        "scripts/unguarded.py",
    )
    with subprocess.Popen([sys.executable, script], cwd=tmp_path, stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        assert is_running(pid)
        parent.kill()
    end = time.monotonic() + 30
    while is_running(pid) and time.monotonic() < end:
        time.sleep(0.02)
    assert not is_running(pid)
    assert not (tmp_path / "ran").exists()


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text("utf-8").rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False
