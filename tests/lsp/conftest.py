"""Two servers for a module: one for Neovim, which counts in UTF-8, and one for VS Code, which counts in UTF-16."""

import sys

import pytest_asyncio
import pytest_lsp
from lsprotocol import types

from tests.lsp.support import CASE, STREET, Editor

CLIENTS = {"utf-8": "neovim", "utf-16": "visual-studio-code"}


@pytest_lsp.fixture(
    scope="module",
    params=CLIENTS,
    config=pytest_lsp.ClientServerConfig([sys.executable, "-m", "casewright", "lsp"]),
)
async def client(request, lsp_client: pytest_lsp.LanguageClient):
    lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda params: None)
    abilities = pytest_lsp.client_capabilities(CLIENTS[request.param])
    answer = await lsp_client.initialize_session(types.InitializeParams(abilities))
    lsp_client.encoding = answer.capabilities.position_encoding
    assert lsp_client.encoding == request.param
    yield
    await lsp_client.shutdown_session()


@pytest_asyncio.fixture
async def editor(client, write, tmp_path):
    """With a case of two files on the disk, of which the second has CRLF. The server may change neither."""
    write(CASE)
    write(STREET.replace("\n", "\r\n"), "cards/street.yaml")
    editor = Editor(client, client.encoding, tmp_path)
    yield editor
    for name in list(editor.texts):
        editor.close(name)
    await editor.caught_up()
    errors, client.messages = client.messages, []
    assert not errors
    assert not any(client.diagnostics.values())
