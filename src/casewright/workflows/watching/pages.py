"""The pages that are made of a case after each save: two quick ones, and three that take a while.

Each group has a child process of its own, so that a new save can cut a long proof or layout short.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import Thread

from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult
from casewright.findings.formats import text
from casewright.findings.wording import printable
from casewright.games.deadline import Deadline
from casewright.processes import Child, ChildDied
from casewright.render.html import data_address, render_template
from casewright.render.player.page import game_page
from casewright.source.files import Files
from casewright.workflows.printing import print_job
from casewright.workflows.showing import findings_html, layout_seconds, report_html
from casewright.workspace.loading import reported
from casewright.workspace.workspace import Workspace

_SEED = 1
_CARD_DPI, _HANDOUT_DPI = 150, 100


@dataclass(frozen=True)
class WatchRequest:
    path: Path
    files: Files
    """Its `base` is absolute, since another folder may take the name of the working one."""
    language: str | None
    seconds: float
    """For the proofs of one page."""


@dataclass(frozen=True)
class Update:
    page: str
    content: bytes | None
    """None if the last good page must stay."""
    note: str = ""
    """Why there is no content."""
    news: str = ""
    """For the terminal."""
    is_revision: bool = False
    """Replaces the quick worker's page, even if that arrives later."""


@dataclass(frozen=True)
class PageGroup:
    """Pages that one process makes in turn."""

    pages: tuple[str, ...]
    make: Callable[[Workspace, float], Iterator[Update]]
    patience: float
    """The seconds that a new save waits for the last one's work, before that is stopped."""
    niceness: int

    def updates(self, request: WatchRequest) -> Iterator[Update | str]:
        """The job of its process. The last result says why, if any page has not been made."""
        try:
            workspace = _workspace(request)
            workspace.files = replace(request.files)  # A new value is read afresh.
            yield from self.make(workspace, request.seconds)
            yield "The case is invalid."
        except UsageError as error:
            yield printable(str(error))
        except OSError as error:
            yield printable(f"{error.filename or request.path}: {error.strerror}.")


@cache
def _workspace(request: WatchRequest) -> Workspace:
    """A process keeps it from save to save, since it remembers what has been proved."""
    return Workspace(request.path, request.files, request.language, for_players=True)


class Worker:
    """Makes a group of pages. Its process stays from one save to the next, unless it is caught at work."""

    def __init__(self, group: PageGroup, request: WatchRequest, publish: Callable[[Update], None]) -> None:
        self._group, self._request, self._publish = group, request, publish
        # A process that is stopped cannot tidy up after itself.
        self._scratch = tempfile.TemporaryDirectory(prefix="casewright-", ignore_cleanup_errors=True)
        self._child: Child | None = None
        self._relay: Thread | None = None

    def begin(self) -> None:
        if self._child is None:
            self._child = Child(is_group=True, TMPDIR=self._scratch.name)
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, self._child.pid, os.nice(0) + self._group.niceness)
        relay = Thread(target=self._relay_updates, args=(self._child,), daemon=True)
        relay.start()
        self._relay = relay

    def abandon(self) -> None:
        """Nothing more is published about the last save."""
        if self._relay:
            self._relay.join(self._group.patience)
        if self._child and self._relay and (self._relay.is_alive() or not self._child.is_ready):
            self._stop()

    def close(self) -> None:
        self._stop()
        self._scratch.cleanup()

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
            if self._relay:
                self._relay.join()
            child.close()

    def _relay_updates(self, child: Child) -> None:
        owed, trouble = list(self._group.pages), "The work on a page stopped short. Save again to retry."
        try:
            with suppress(ChildDied):
                for update in child.run(self._group.updates, self._request):
                    if isinstance(update, str):
                        trouble = update
                        continue
                    self._publish(update)
                    if not update.is_revision:
                        owed.remove(update.page)
        finally:
            for page in owed if child is self._child else ():
                self._publish(Update(page, None, trouble, f"{trouble}\n" if page == "findings" else ""))


def _quick_pages(workspace: Workspace, seconds: float) -> Iterator[Update]:
    if case := workspace.case:
        yield Update("player", game_page(case.source.model, case.player(), _SEED).html.encode())
    result = workspace.check(Deadline(seconds)).result
    shown = replace(result, remark=f"{result.remark} The printed cards have not been checked yet.") if case else result
    yield Update("findings", findings_html(workspace, shown).encode(), news=_news(result))


def _slow_pages(workspace: Workspace, seconds: float) -> Iterator[Update]:
    if (case := workspace.case) is None:
        return
    job = print_job(case, seconds=seconds)
    faults = reported(case, job.findings())
    fronts = [(each.card.name, data_address("image/png", each.front)) for each in job.printer.card_pictures(_CARD_DPI)]
    handouts = [
        (handout.card, data_address("image/png", page))
        for handout in job.printer.handouts
        for page in job.printer.page_pictures(_HANDOUT_DPI, [handout])
    ]
    yield Update("cards", render_template("watch/cards.html", fronts=fronts, handouts=handouts, faults=faults).encode())
    deadline = Deadline(seconds)
    checked = workspace.check(deadline, repairs=True, more=faults)
    page = findings_html(workspace, checked.result).encode()
    yield Update("findings", page, news=_news(checked.result), is_revision=True)
    yield Update("deck.pdf", job.pdf(draft=checked.result.count("error") > 0))
    # Last, since its proofs may take all the time that is left.
    yield Update("report", report_html(case, checked, deadline, layout_seconds(deadline)).encode())


def _news(result: CheckResult) -> str:
    """Without repairs, so that a revision is told only if it has found more."""
    return text.write([replace(result, findings=tuple(replace(each, repairs=None) for each in result.findings))])


GROUPS = (
    PageGroup(("player", "findings"), _quick_pages, patience=0.5, niceness=0),
    PageGroup(("cards", "report", "deck.pdf"), _slow_pages, patience=0, niceness=5),
)
