"""Keeps a browser up to date with a case while it is being written."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

import watchfiles

from casewright.workflows.load import case_file
from casewright.workflows.watch.builder import Builder
from casewright.workflows.watch.parts import LANES, Request, Update
from casewright.workflows.watch.server import Server
from casewright.workflows.watch.site import Site

__all__ = ["Request", "watch"]

_TEXTS = (".yaml", ".yml", ".json", ".lock", ".po")
_PICTURES_AND_FONTS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".ttf", ".otf", ".ttc")
# An editor may save in several steps. The save is over when the folder has been quiet this long.
_QUIET_MILLISECONDS = 40


def watch(
    request: Request, port: int | None, on_serving: Callable[[str], None], on_news: Callable[[str], None]
) -> None:
    """Runs until it is interrupted. `on_serving` is given the address, and `on_news` each save's findings."""
    case = case_file(request.path)
    site = Site(case.as_posix())

    def publish(update: Update) -> None:
        site.publish(update)
        if update.news:
            on_news(update.news)

    with closing(Server(site, port)) as server, ExitStack() as stack:
        builders = [stack.enter_context(closing(Builder(lane, request, publish))) for lane in LANES]
        on_serving(server.address)
        for _ in _saves(case):
            for builder in builders:
                builder.abandon()
            site.begin()
            for builder in builders:
                builder.build()


def _saves(case: Path) -> Iterator[None]:
    """Yields once the folder is being watched, so that no save is missed, and then after each save."""
    folder = Path(os.path.realpath(case.parent))

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        if path == folder / case.name:
            return True
        if any(part.startswith(".") for part in path.parts[len(folder.parts) :]):
            return False
        may_be_folder = path.is_dir() or (change == watchfiles.Change.deleted and not path.suffix)
        return may_be_folder or path.suffix.lower() in _TEXTS + _PICTURES_AND_FONTS

    batches = watchfiles.watch(
        folder,
        watch_filter=matters,
        step=_QUIET_MILLISECONDS,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for count, changes in enumerate(batches):
        if changes or not count:
            yield
