"""Times `watch` on the 56-card case, from a save until each page is served anew. Run: python -m benchmarks.watch"""

import json
import shutil
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

CASE = Path(__file__).parent.parent / "cases/low-water"
SAVES = 5
QUICK_PAGES = ("player", "findings")


def main() -> None:
    with TemporaryDirectory() as folder:
        case = shutil.copytree(CASE, Path(folder, "case")) / "case.yaml"
        command = [sys.executable, "-m", "casewright", "watch", str(case), "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as watcher:
            try:
                states = _states(watcher.stdout.readline().split()[2])
                pages = list(next(states)["parts"])
                _times_until_fresh(states, 1, pages)
                _report("at rest", [_save(case, states, 2 + n, pages) for n in range(SAVES)])
                _report("while busy", [_save(case, states, 2 + SAVES + n, QUICK_PAGES) for n in range(SAVES)])
            finally:
                watcher.send_signal(signal.SIGINT)


def _states(address: str) -> Iterator[dict]:
    while True:
        connection = HTTPConnection(urlsplit(address).netloc, timeout=120)
        connection.request("GET", "/state")
        yield json.load(connection.getresponse())
        time.sleep(0.02)


def _save(case: Path, states: Iterator[dict], number: int, pages: list[str]) -> dict[str, float]:
    """A second passes between the findings and the next save, as if the designer were typing."""
    time.sleep(1)
    case.write_bytes(case.read_bytes().replace(b"Ketter Holm", b"Ketter Holm!", 1))
    return _times_until_fresh(states, number, pages)


def _times_until_fresh(states: Iterator[dict], number: int, pages: list[str]) -> dict[str, float]:
    began, times = time.perf_counter(), {}
    while len(times) < len(pages):
        state = next(states)
        for page in pages if state["saves"] >= number else ():
            if state["parts"][page]["state"] == "stale":
                raise SystemExit(f"{page}: {state['parts'][page]['note']}")
            if state["parts"][page]["state"] == "fresh":
                times.setdefault(page, time.perf_counter() - began)
    return times


def _report(situation: str, saves: list[dict[str, float]]) -> None:
    for page in saves[0]:
        times = [save[page] for save in saves]
        print(f"{situation:<11} {page:<9} median {statistics.median(times):5.2f} s   slowest {max(times):5.2f} s")


if __name__ == "__main__":
    main()
