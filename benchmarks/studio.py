"""Measures how the studio keeps up, at 56 and 560 cards. Needs Linux and Chromium. Run: python -m benchmarks.studio

Times are processor time, but for the time until an outside save shows. Name some of `PARTS` to run only those.
"""

import os
import shutil
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.generate import clock, investigation
from benchmarks.measure import casewright
from casewright.games.deadline import Deadline
from casewright.source.yaml.writer import write_yaml
from casewright.workspace.workspace import Workspace
from tests.studio.support import Served, field, saved, show, tabs, verdict

SIZES = (56, 560)
EDITS = 7
WORDS = "It was a dark night, and the bell had gone from the jetty."


@contextmanager
def studio(cards: int) -> Iterator[Served]:
    with TemporaryDirectory() as folder:
        case = Path(folder, "case.yaml")
        case.write_text(write_yaml(investigation(1, cards)), "utf-8")
        served = Served(case)
        try:
            served.until(lambda parts: "print" in parts)
            yield served
        finally:
            served.stop()


@contextmanager
def tab(served: Served, view: str) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        with tabs(browser) as open_tab:
            page = open_tab(served, view)
            verdict(page, "Solvable")
            yield page


def seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def main_thread_milliseconds(page: Page, steps: list[Callable[[], object]]) -> str:
    """Of each step and the frame that follows it: the median, and the longest."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def so_far() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration") * 1000

    times = []
    for step in steps:
        began = so_far()
        step()
        page.evaluate("new Promise(requestAnimationFrame)")
        times.append(so_far() - began)
    return f"median {statistics.median(times):.1f} ms, longest {max(times):.1f} ms"


def put(served: Served, trail: list[object], value: str) -> None:
    """Until its verdict is there."""
    seen = served.data
    for step in trail:
        seen = seen.get(step)
    for step in reversed(trail):
        seen = {step: seen}
    assert served.edit("put", trail=trail, value=value, seen=seen)[0] == 200
    served.proof()


def verdicts() -> None:
    for cards in SIZES:
        with studio(cards) as served:
            rounds = [_round(served, number) for number in range(1, EDITS + 1)]
            case = served.folder / "case.yaml"
            command = statistics.median(_seconds_of_command("check", case) for _ in range(3))
        check, logic, prose, outside = map(statistics.median, zip(*rounds, strict=True))
        print(f"{cards} cards: the verdict after an edit {logic:.3f} s")
        print(f"{cards} cards: that is {logic / command:.2f} times the command `check`, run again ({command:.2f} s)")
        print(f"{cards} cards: and {logic / check:.2f} times a check in a running process ({check:.3f} s)")
        print(f"{cards} cards: an edit to prose {prose:.3f} s; an outside save shows after {outside:.2f} s")


def _seconds_of_command(*arguments: object) -> float:
    before = os.times()
    casewright(*arguments)
    return sum(os.times()[2:4]) - sum(before[2:4])


def _round(served: Served, number: int) -> tuple[float, float, float, float]:
    case, step = served.folder / "case.yaml", int(served.data["timeline"]["step"])
    logic = seconds(lambda: put(served, ["timeline", "end"], clock(23 * 60 - step * number)))
    prose = seconds(lambda: put(served, ["cards", "1", "text"], f"{WORDS} {number}"))
    check = seconds(lambda: Workspace(case).check(Deadline()))
    began = time.perf_counter()
    case.write_text(served.text().replace("title: Generated", "title: Generated!"), "utf-8")
    served.until(lambda parts: f"Generated{'!' * number}" in (parts["case"]["data"] or {}).get("title", ""))
    outside = time.perf_counter() - began
    served.proof()
    return check, logic, prose, outside


def typing() -> None:
    for cards in SIZES:
        with studio(cards) as served, tab(served, "Cards") as page:
            keys = [lambda letter=letter: page.keyboard.type(letter) for letter in WORDS]
            field(page, "cards", "1", "text").click()
            print(f"{cards} cards: a key in a card: {main_thread_milliseconds(page, keys)}")
            saved(page)
            show(page, "Source")
            page.locator(".cm-line", has_text="title: Generated").click()
            print(f"{cards} cards: a key in Source: {main_thread_milliseconds(page, keys)}")


def dragging() -> None:
    for cards in SIZES:
        with studio(cards) as served, tab(served, "Map") as page:
            page.wait_for_selector('.board[aria-busy="false"]')
            card, corner = page.locator(".box").first, page.locator(".canvas")
            for view in ("close up", "with all in sight"):
                print(f"{cards} cards, {view}: dragging a card: {_dragged(page, card, 10, 10)}")
                print(f"{cards} cards, {view}: dragging the map: {_dragged(page, corner, 3, 10)}")
                page.get_by_role("button", name="Show all").click()
            show(page, "Clock")
            page.wait_for_selector('.clock[aria-busy="false"]')
            end = page.get_by_role("slider", name="The end of the day")
            print(f"{cards} cards: dragging the end of the day: {_dragged(page, end, 10, -5)}")


def _dragged(page: Page, element: Locator, inset: float, stride: float) -> str:
    """It is taken near its top left corner, and moved so many pixels a step, out and back."""
    frame = element.bounding_box()
    assert frame
    x, y = frame["x"] + min(inset, frame["width"] / 2), frame["y"] + min(inset, frame["height"] / 2)
    page.mouse.move(x, y)
    page.mouse.down()
    counts = [*range(1, 30), *range(30, -1, -1)]
    figures = main_thread_milliseconds(page, [partial(page.mouse.move, x + stride * at, y) for at in counts])
    page.mouse.up()
    return figures


def _megabytes(pid: object) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory() -> None:
    """Of the real command, whose page makes the edits and shows the card's face. Every tenth changes the logic."""
    with TemporaryDirectory() as folder:
        Path(folder, "case.yaml").write_text(write_yaml(investigation(1, SIZES[0])), "utf-8")
        command = [sys.executable, "-m", "casewright", "studio", folder, "--port", "0"]
        with Popen(command, stdout=PIPE, text=True, env={**os.environ, "XDG_CONFIG_HOME": folder}) as server:
            try:
                with tab(SimpleNamespace(address=server.stdout.readline().split()[4]), "Cards") as page:
                    _edit_and_weigh(page, server.pid)
            finally:
                server.terminate()


def _edit_and_weigh(page: Page, pid: int) -> None:
    session = page.context.new_cdp_session(page)
    for number in range(1, 1101):
        end = ["timeline", "end"], clock(23 * 60 - 15 * (number // 10 % 12))
        edit = (["cards", "1", "text"], f"{WORDS} {number}") if number % 10 else end
        assert page.evaluate("edit => import('/static/editing.js').then(({ put }) => put(...edit))", list(edit))
        if number % 200 == 100:
            verdict(page, "Solvable")
            session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")["usedSize"] / 2**20
            children = " ".join(each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children")).split()
            setters = ", ".join(f"{_megabytes(child):.0f}" for child in children)
            print(f"after {number} edits: server {_megabytes(pid):.0f} MB, typesetters {setters}, page {heap:.1f}")


PARTS = {each.__name__: each for each in (verdicts, typing, dragging, memory)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
