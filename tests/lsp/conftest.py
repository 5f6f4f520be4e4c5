"""Two servers for a module: one for Neovim, which counts in UTF-8, and one for VS Code, which counts in UTF-16."""

import inspect
import sys
from functools import partial

import pytest
import pytest_lsp
from anyio.from_thread import start_blocking_portal
from lsprotocol import types

from tests.lsp.support import CASE, STREET, Editor

CLIENTS = {"utf-8": "neovim", "utf-16": "visual-studio-code"}


@pytest.fixture(scope="module")
def portal():
    """An event loop in a thread. pytest-asyncio would need the main one, where the browser's may be running."""
    with start_blocking_portal() as portal:
        yield portal


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    test, fixtures = pyfuncitem.obj, pyfuncitem.funcargs
    if not inspect.iscoroutinefunction(test):
        return None
    fixtures["portal"].call(partial(test, **{name: fixtures[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture(scope="module", params=CLIENTS)
def client(request, portal):
    client = portal.call(pytest_lsp.ClientServerConfig([sys.executable, "-m", "casewright", "lsp"]).start)
    client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    abilities = pytest_lsp.client_capabilities(CLIENTS[request.param])
    answer = portal.call(client.initialize_session, types.InitializeParams(abilities))
    client.encoding = answer.capabilities.position_encoding
    assert client.encoding == request.param
    yield client
    portal.call(client.shutdown_session)
    assert client._server.returncode == 0
    portal.call(client.stop)


@pytest.fixture
def editor(client, portal, write, tmp_path):
    """With a case of two files on the disk, of which the second has CRLF. No test may meet an error of the server."""
    write(CASE)
    write(STREET.replace("\n", "\r\n"), "cards/street.yaml")
    editor = Editor(client, client.encoding, tmp_path)
    yield editor
    for name in list(editor.texts):
        portal.call(editor.close, name)
    portal.call(editor.caught_up)
    errors, client.messages = client.messages, []
    assert not errors
    assert not any(client.diagnostics.values())
