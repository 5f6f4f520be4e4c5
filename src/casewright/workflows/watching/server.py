"""Serves a site's pages from memory, to this computer alone. No request ever names a file."""

import hashlib
import json
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from casewright.findings.errors import UsageError
from casewright.render.html import render_template
from casewright.workflows.watching.pages import GROUPS, Update

_LOOPBACK = "127.0.0.1"
# A browser keeps a game's progress by address, so the same port is used whenever it is free.
_USUAL_PORT = 7730
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site:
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


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two programs share the port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: Site, port: int | None) -> None:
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
    server: Server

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
