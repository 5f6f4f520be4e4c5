"""Serves a site's pages from memory, to this computer alone. No request ever names a file."""

import os
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from casewright.findings.errors import UsageError
from casewright.workflows.start.watch.site import Site

_LOOPBACK = "127.0.0.1"
# A browser keeps a game's progress by address, so the same port is used whenever it is free.
_USUAL_PORT = 7730
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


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
