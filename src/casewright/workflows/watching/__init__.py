"""Keeps a browser up to date with a case while it is being written."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import watchfiles

from casewright.findings.errors import UsageError
from casewright.findings.wording import printable
from casewright.workflows.outputs import sources_of
from casewright.workflows.watching.pages import GROUPS, WatchRequest, Worker
from casewright.workflows.watching.server import Server, Site
from casewright.workspace.loading import case_file, load
from casewright.workspace.reading import SPREADSHEET_SUFFIXES

__all__ = ["WatchRequest", "watch"]

# These count even if the case does not name them yet, since they may be what makes it invalid.
_TEXTS = (".yaml", ".yml", ".json", ".lock", ".po", *SPREADSHEET_SUFFIXES)
# An editor may save in several steps. The save is over when the folder has been quiet this long.
_QUIET_MILLISECONDS = 40
_TICK_MILLISECONDS = 200


def watch(
    request: WatchRequest, port: int | None, on_serving: Callable[[str], None], on_news: Callable[[str], None]
) -> None:
    """Runs until it is interrupted. `on_serving` is given the address, and `on_news` each save's findings."""
    case = case_file(request.path, request.files)
    site = Site(case, on_news)
    with closing(Server(site, port)) as server, ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker(group, request, site.publish))) for group in GROUPS]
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
