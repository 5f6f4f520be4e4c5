import gc
import threading

import pytest

from casewright.studio import pages, proving
from tests.studio.support import Served, tabs


@pytest.fixture
def serve(monkeypatch, request):
    """Starts a studio on a case's file or folder, and stops it after the test.

    It seeks no faults of printing, and sets no faces or sheets in type unless the test has the mark `typeset`.
    """
    monkeypatch.setattr(proving, "_QUIET_SECONDS", None)
    for name in () if request.node.get_closest_marker("typeset") else ("faces", "sheets"):
        monkeypatch.setattr(pages, name, lambda *_: [])
    started, thresholds = [], gc.get_threshold()

    def start(*arguments, **options):
        started.append(Served(*arguments, **options))
        return started[-1]

    yield start
    for served in started:
        if served.studio.case:
            served.studio.case.close()
        threading.Thread(target=served.stop).start()  # uvicorn idles for 0.2 s as it stops.
    gc.set_threshold(*thresholds)


@pytest.fixture
def tab(browser, serve):
    """Opens a tab on a studio, and perhaps one of its views."""
    with tabs(browser) as open_tab:
        yield open_tab
