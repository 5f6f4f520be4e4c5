"""The newest good form of each page, shared between the builder's threads and the server's."""

import hashlib
import json
import os
import threading
from collections.abc import Callable
from pathlib import Path

from casewright.render.html import render_template
from casewright.workflows.start.watch.pages import LANES, Update


class Site:
    def __init__(self, case: Path, on_news: Callable[[str], None]) -> None:
        self._lock = threading.Lock()
        self._on_news = on_news
        self._case = _digest(os.fsencode(os.path.realpath(case)))
        """Tells an open tab that another case has taken its port."""
        self._pages = {"/": render_template("watch/page.html", case=case.as_posix(), identity=self._case).encode()}
        self._parts = {page: {"state": "working", "version": "", "note": ""} for lane in LANES for page in lane.pages}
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

    def publish(self, update: Update) -> None:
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
            self.publish(Update(page, None, note, f"{note}\n"))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
