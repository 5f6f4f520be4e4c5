"""Worker processes."""

import multiprocessing
import os
import time

import pytest

from casewright.workflows.checking.check_pool import in_processes


class Fatal:
    """Ends the process that receives it, as the system does one that takes too much memory."""

    def __reduce__(self):
        return os._exit, (1,)


def test_a_job_that_kills_its_process_costs_no_other():
    assert list(in_processes(abs, [-1, Fatal(), -3, -4], 2)) == [1, None, 3, 4]


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_stopping_early_ends_the_workers_quietly():
    results = in_processes(time.sleep, [0, *[600] * 20], 2)
    next(results)
    results.close()
    assert not multiprocessing.active_children()
