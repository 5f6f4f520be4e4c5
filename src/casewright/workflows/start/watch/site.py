"""The newest good form of each page, shared between the builder's threads and the server's."""

import hashlib
import json
import threading
from collections.abc import Iterator

from casewright.render.html import render_template
from casewright.workflows.start.watch.parts import LANES, Update

_KEEP_ALIVE_SECONDS = 15


class Site:
    def __init__(self, case: str) -> None:
        self._changed = threading.Condition()
        self._pages = {"/": render_template("watch/page.html", case=case).encode()}
        self._parts = {page: {"state": "working", "version": "", "note": ""} for lane in LANES for page in lane.pages}
        self._saves = 0
        self._is_closed = False

    def page(self, path: str) -> bytes | None:
        return self._pages.get(path)

    def begin(self) -> None:
        with self._changed:
            self._saves += 1
            for part in self._parts.values():
                part["state"] = "working"
            self._changed.notify_all()

    def publish(self, update: Update) -> None:
        with self._changed:
            part = self._parts[update.page]
            part.update(state="stale" if update.content is None else "fresh", note=update.note)
            if update.content is not None:
                self._pages[f"/{update.page}"] = update.content
                part["version"] = hashlib.sha256(update.content).hexdigest()[:16]
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def states(self) -> Iterator[str]:
        """The state as JSON: now, at each change, and again now and then, so that a closed tab is noticed."""
        told = ""
        while not self._is_closed:
            with self._changed:
                if told == self._state():
                    self._changed.wait(_KEEP_ALIVE_SECONDS)
                told = self._state()
            yield told

    def _state(self) -> str:
        return json.dumps({"saves": self._saves, "parts": self._parts})
