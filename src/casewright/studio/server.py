"""Serves the studio on this computer, to the one who has its address."""

import base64
import gc
import hashlib
import json
import mimetypes
import os
import re
import secrets
import socket
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from casewright.findings.errors import UsageError, problem_text
from casewright.studio import charts, routes  # noqa: F401  (charts adds its routes and gestures)
from casewright.studio.gestures import Clash
from casewright.studio.routes import Studio

STATIC = Path(__file__).with_name("static")
_RENDER = STATIC.parent.with_name("render")
MOST_BYTES = 30_000_000
_LOOPBACK = "127.0.0.1"
# A browser keeps a game, and what was typed but not saved, by address. So the same port is used whenever it is free.
_USUAL_PORT = 7730
# It is the page's one inline script, and is allowed by its hash.
_IMPORT_MAP = re.findall(b'"importmap">(.*)</script>', (STATIC / "index.html").read_bytes())[0]
_HEADERS = {
    "Cache-Control": "no-store",
    # CodeMirror writes its own styles.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    f"script-src 'self' 'sha256-{base64.b64encode(hashlib.sha256(_IMPORT_MAP).digest()).decode()}'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def serving(studio: Studio, port: int | None) -> Iterator[str]:
    """Serves while the block runs, and gives the address with its token.

    At the end it waits for the requests in hand. The interpreter would end their threads by unwinding their stacks,
    and pydantic's compiled code, through which each route is called, aborts the process at that.
    """
    with ExitStack() as requests, closing(studio), _listening(port) as listener:
        port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
        config = uvicorn.Config(application(studio, port, token), log_config=None, lifespan="off", ws="none")
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener.dup()],))
        thread.start()
        requests.callback(thread.join)
        gc.set_threshold(50_000)  # A command hardly collects, but here each edit leaves a whole case behind.
        try:
            yield f"http://{_LOOPBACK}:{port}/?token={token}"
        finally:
            server.should_exit = True


def application(studio: Studio, port: int, token: str) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # The registry of Windows may say otherwise.
    every = [
        Route("/", lambda request: FileResponse(STATIC / "index.html")),
        Route("/place.js", lambda request: FileResponse(_RENDER / "place.js")),
        Mount("/static", StaticFiles(directory=STATIC)),
        Mount("/fonts", StaticFiles(directory=_RENDER / "fonts")),
        *(Route(path, partial(_answer, studio, each), methods=[each.method]) for path, each in routes.ROUTES.items()),
    ]
    return Starlette(routes=every, middleware=[Middleware(BaseHTTPMiddleware, dispatch=_Guard(port, token))])


class _Guard:
    """Stands before every route.

    The token is good for all. A request that has it is given a cookie, which is good only for reading, since a browser
    shows it to every other server on this computer too.
    """

    def __init__(self, port: int, token: str) -> None:
        self._hosts = [f"{name}:{port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")]
        self._token, self._cookie, self._cookie_name = token, secrets.token_urlsafe(24), f"casewright-{port}"

    async def __call__(self, request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        headers = request.headers
        host = headers.get("host", "").lower()
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        has_token = _is_same(bearer, self._token) or _is_same(request.query_params.get("token", ""), self._token)
        has_cookie = _is_same(request.cookies.get(self._cookie_name, ""), self._cookie)
        is_ours = headers.get("sec-fetch-site", "none") in ("same-origin", "none")
        response: Response
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            response = PlainTextResponse("The studio answers only its own page.", HTTPStatus.FORBIDDEN)
        elif has_token or (has_cookie and is_ours and request.method == "GET"):
            response = await proceed(request)
            if not has_cookie:
                response.set_cookie(self._cookie_name, self._cookie, httponly=True, samesite="strict")
        else:
            response = PlainTextResponse("Open the whole address that casewright printed.", HTTPStatus.UNAUTHORIZED)
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response


async def _answer(studio: Studio, route: routes.Route, request: Request) -> Response:
    try:
        arguments = await _arguments(request)
        if any("\0" in each for each in arguments.values() if isinstance(each, str)):
            raise UsageError("No name or path can hold the character U+0000.")
        if route.needs != "nothing" and (route.needs == "case") != bool(studio.case):
            return _json({"message": f"{'A' if studio.case else 'No'} case is open."}, HTTPStatus.FORBIDDEN)
        answer = await run_in_threadpool(
            partial(route.answer, studio.case if route.needs == "case" else studio, **arguments)
        )
    except Clash as clash:
        message = "This has been changed elsewhere since you saw it."
        return _json({"message": message, "theirs": clash.theirs}, HTTPStatus.CONFLICT)
    except (UsageError, OSError) as error:
        if request.headers.get("sec-fetch-dest") == "iframe":
            return PlainTextResponse(problem_text(error), HTTPStatus.UNPROCESSABLE_ENTITY, routes.SELF_CONTAINED)
        return _json({"message": problem_text(error)}, HTTPStatus.UNPROCESSABLE_ENTITY)
    except (ValidationError, ClientDisconnect) as error:
        return _json({"message": f"This request will not do: {error}"}, HTTPStatus.BAD_REQUEST)
    return answer if isinstance(answer, Response) else _json(answer)


async def _arguments(request: Request) -> dict[str, Any]:
    arguments: dict[str, Any] = {name: value for name, value in request.query_params.items() if name != "token"}
    # A browser hears no answer until it has sent all, so what is too much is read and dropped.
    body = bytearray()
    async for chunk in request.stream():
        body += chunk if len(body) <= MOST_BYTES else b""
    if len(body) > MOST_BYTES:
        raise UsageError(f"This file is larger than {MOST_BYTES // 10**6} MB. Save a smaller one, and try again.")
    if request.headers.get("content-type") != "application/json":
        return arguments | ({"content": bytes(body)} if body else {})
    try:
        json.dumps(fields := dict(json.loads(body)), ensure_ascii=False).encode()
    except (ValueError, TypeError, RecursionError):
        raise UsageError("This request is not a JSON object of whole characters.") from None
    return arguments | fields


def _json(data: object, status: int = HTTPStatus.OK) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


def _is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _listening(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is not None:
            raise UsageError(f"Port {port} cannot be used: {os.strerror(error.errno or 0)}. Choose another.") from None
        return socket.create_server((_LOOPBACK, 0))
