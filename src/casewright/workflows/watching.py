"""Keeps a browser up to date with a case while it is being written.

Each group of pages is made in a child process of its own, so that a new save can cut a long proof or layout short.
"""

import hashlib
import json
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Thread

import watchfiles

from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult
from casewright.findings.formats import text
from casewright.findings.wording import printable
from casewright.games.deadline import Deadline
from casewright.processes import Child, ChildDied
from casewright.render.html import data_address, render_template
from casewright.render.player.page import game_page
from casewright.source.files import Files
from casewright.workflows.outputs import sources_of
from casewright.workflows.printing import print_job
from casewright.workflows.showing import findings_html, layout_seconds, report_html
from casewright.workspace.loading import case_file, load, reported
from casewright.workspace.reading import SPREADSHEET_SUFFIXES
from casewright.workspace.workspace import Workspace

_SEED = 1
_CARD_DPI, _HANDOUT_DPI = 150, 100
_LOOPBACK = "127.0.0.1"
# A browser keeps a game's progress by address, so the same port is used whenever it is free.
_USUAL_PORT = 7730
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# These count even if the case does not name them yet, since they may be what makes it invalid.
_TEXTS = (".yaml", ".yml", ".json", ".lock", ".po", *SPREADSHEET_SUFFIXES)
# An editor may save in several steps. The save is over when the folder has been quiet this long.
_QUIET_MILLISECONDS = 40
_TICK_MILLISECONDS = 200


@dataclass(frozen=True)
class WatchRequest:
    path: Path
    files: Files
    """Its `base` is absolute, since another folder may take the name of the working one."""
    language: str | None
    seconds: float
    """For the proofs of one page."""


def watch(
    request: WatchRequest, port: int | None, on_serving: Callable[[str], None], on_news: Callable[[str], None]
) -> None:
    """Runs until it is interrupted. `on_serving` is given the address, and `on_news` each save's findings."""
    case = case_file(request.path, request.files)
    site = _Site(case, on_news)
    with closing(_Server(site, port)) as server, ExitStack() as stack:
        workers = [stack.enter_context(closing(_Worker(group, request, site.publish))) for group in GROUPS]
        on_serving(server.address)
        for is_there in _saves(request.files.base / case, request):
            for worker in workers:
                worker.abandon()
            site.begin()
            if is_there:
                for worker in workers:
                    worker.begin()
            else:
                site.give_up(printable(f"The folder of {case.as_posix()} has gone. Put it back to go on."))


def _saves(case: Path, request: WatchRequest) -> Iterator[bool]:
    """True after each save, and False when the folder goes. A folder that takes its place is watched in turn."""
    while True:
        if _identity(case.parent) is None:
            yield False
        while (identity := _identity(case.parent)) is None:
            time.sleep(_TICK_MILLISECONDS / 1000)
        # The folder may go again at any moment.
        with suppress(FileNotFoundError):
            yield from _saves_in_folder(case, identity, request)


def _saves_in_folder(case: Path, identity: tuple[int, int], request: WatchRequest) -> Iterator[bool]:
    """Yields once the folder is being watched, so that no save is missed, and then after each save."""
    folder = Path(os.path.realpath(case.parent))
    batches = watchfiles.watch(
        folder,
        watch_filter=None,
        step=_QUIET_MILLISECONDS,
        rust_timeout=_TICK_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for count, changes in enumerate(batches):
        # A new folder may get the number of the one that was just deleted.
        if _identity(case.parent) != identity or (watchfiles.Change.deleted, str(folder)) in changes:
            return
        if not count or (changes and bears_on(request, folder, {Path(name) for _, name in changes})):
            yield True


def _identity(folder: Path) -> tuple[int, int] | None:
    try:
        status = folder.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def bears_on(request: WatchRequest, folder: Path, changed: set[Path]) -> bool:
    """Whether files or folders that were just changed, made or removed may be part of the case."""
    likely = [path for path in changed if path.suffix.lower() in _TEXTS or path.is_dir() or _was_a_folder(path)]
    if any(not any(part.startswith(".") for part in path.parts[len(folder.parts) :]) for path in likely):
        return True
    try:
        loaded = load(request.path, request.files)
    except (UsageError, OSError):
        return False
    sources = (
        sources_of(loaded.case) if loaded.case else [request.files.base / loaded.path, *filter(Path.is_file, likely)]
    )
    return not set(map(os.path.realpath, changed)).isdisjoint(map(os.path.realpath, sources))


def _was_a_folder(path: Path) -> bool:
    return not (path.suffix or path.exists())


@dataclass(frozen=True)
class _Update:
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
class _PageGroup:
    """Pages that one process makes in turn."""

    pages: tuple[str, ...]
    make: Callable[[Workspace, float], Iterator[_Update]]
    patience: float
    """The seconds that a new save waits for the last one's work, before that is stopped."""
    niceness: int

    def updates(self, request: WatchRequest) -> Iterator[_Update | str]:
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


def _quick_pages(workspace: Workspace, seconds: float) -> Iterator[_Update]:
    if case := workspace.draft:
        yield _Update("player", game_page(case.source, case.player(), _SEED).html.encode())
    result = workspace.check(Deadline(seconds)).result
    remark = f"{result.remark} The printed cards have not been checked yet."
    shown = replace(result, remark=remark) if workspace.case else result
    yield _Update("findings", findings_html(workspace, shown).encode(), news=_news(result))


def _slow_pages(workspace: Workspace, seconds: float) -> Iterator[_Update]:
    if (case := workspace.draft) is None:
        return
    job = print_job(case, seconds=seconds)
    faults = reported(case, job.findings())
    fronts = [(each.card.name, data_address("image/png", each.front)) for each in job.printer.card_pictures(_CARD_DPI)]
    handouts = [
        (handout.card, data_address("image/png", page))
        for handout in job.printer.handouts
        for page in job.printer.page_pictures(_HANDOUT_DPI, [handout])
    ]
    yield _Update(
        "cards", render_template("watch/cards.html", fronts=fronts, handouts=handouts, faults=faults).encode()
    )
    deadline = Deadline(seconds)
    checked = workspace.check(deadline, repairs=True, more=faults)
    page = findings_html(workspace, checked.result).encode()
    yield _Update("findings", page, news=_news(checked.result), is_revision=True)
    yield _Update("deck.pdf", job.pdf(draft=checked.result.count("error") > 0))
    # Last, since its proofs may take all the time that is left.
    yield _Update("report", report_html(case, checked, deadline, layout_seconds(deadline)).encode())


def _news(result: CheckResult) -> str:
    """Without repairs, so that a revision is told only if it has found more."""
    return text.write([replace(result, findings=tuple(replace(each, repairs=None) for each in result.findings))])


GROUPS = (
    _PageGroup(("player", "findings"), _quick_pages, patience=0.5, niceness=0),
    _PageGroup(("cards", "report", "deck.pdf"), _slow_pages, patience=0, niceness=5),
)


class _Worker:
    """Makes a group of pages. Its process stays from one save to the next, unless it is caught at work."""

    def __init__(self, group: _PageGroup, request: WatchRequest, publish: Callable[[_Update], None]) -> None:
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
                self._publish(_Update(page, None, trouble, f"{trouble}\n" if page == "findings" else ""))


class _Site:
    """The latest pages, and the state of each, which an open tab polls."""

    def __init__(self, case: Path, on_news: Callable[[str], None]) -> None:
        self._lock = threading.Lock()
        self._on_news = on_news
        self._case = _digest(os.fsencode(os.path.realpath(case)))
        """Tells an open tab that another case has taken its port."""
        self._pages = {"/": render_template("watch/page.html", case=case.as_posix(), identity=self._case).encode()}
        self._parts = {page: {"state": "working", "version": "", "note": ""} for each in GROUPS for page in each.pages}
        self._saves = 0
        self._revised: set[str] = set()
        self._news = ""

    def page(self, path: str) -> bytes | None:
        return self._pages.get(path)

    def state(self) -> bytes:
        with self._lock:
            return json.dumps({"case": self._case, "saves": self._saves, "parts": self._parts}).encode()

    def begin(self) -> None:
        with self._lock:
            self._saves += 1
            self._revised.clear()
            self._news = ""
            for part in self._parts.values():
                part["state"] = "working"

    def publish(self, update: _Update) -> None:
        with self._lock:
            if update.page in self._revised:
                return
            if update.is_revision:
                self._revised.add(update.page)
            part = self._parts[update.page]
            part.update(state="stale" if update.content is None else "fresh", note=update.note)
            if update.content is not None:
                self._pages[f"/{update.page}"] = update.content
                part["version"] = _digest(update.content)
            if update.news and update.news != self._news:
                self._news = update.news
                self._on_news(update.news)

    def give_up(self, note: str) -> None:
        """No page can be made of this save."""
        for page in self._parts:
            self.publish(_Update(page, None, note, f"{note}\n"))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class _Server(ThreadingTCPServer):
    """Serves a site's pages from memory, to this computer alone. No request ever names a file."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two programs share the port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: _Site, port: int | None) -> None:
        try:
            super().__init__((_LOOPBACK, _USUAL_PORT if port is None else port), _Handler)
        except OSError as error:
            if port is not None:
                raise UsageError(f"Port {port} cannot be used: {error.strerror}. Choose another.") from None
            super().__init__((_LOOPBACK, 0), _Handler)
        self.site = site
        self.port = self.server_address[1]
        self.address = f"http://{_LOOPBACK}:{self.port}/"
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        if not self._is_addressed_to_us():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.address}")
        elif path == "/state":
            self._begin("application/json")
            self.wfile.write(self.server.site.state())
        elif (page := self.server.site.page(path)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._begin("application/pdf" if path.endswith(".pdf") else "text/html; charset=utf-8")
            self.wfile.write(page)

    def _is_addressed_to_us(self) -> bool:
        """A web page can point a name of its own at this computer. Its requests then bear that name."""
        name, _, port = self.headers.get("Host", "").lower().partition(":")
        return name in (_LOOPBACK, "localhost") and (port or "80") == str(self.server.port)

    def _begin(self, content_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in {"Content-Type": content_type, **_HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for findings."""
