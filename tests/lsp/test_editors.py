"""The server in a real editor, and as a process."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.lsp.support import CASE, STREET
from tests.support import ROOT, edited, in_a_process

SESSION = """
vim.cmd.edit("case.yaml")
local function wait(is_ready) assert(vim.wait(60000, is_ready, 10), "timed out") end
local function dead_lead()
  return vim.tbl_filter(function(each) return each.code == "dead-lead" end, vim.diagnostic.get(0))[1]
end

wait(dead_lead)
local client = vim.lsp.get_clients({ bufnr = 0 })[1]
vim.fn.search("card: \\\\zsstore")
local cursor = vim.lsp.util.make_position_params(0, client.offset_encoding)
io.write(client:request_sync("textDocument/hover", cursor, 60000).result.contents.value)

vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title:find("until") end })
wait(function() return vim.bo.modified and not dead_lead() end)
vim.lsp.buf.rename("cellar")
wait(function() return vim.api.nvim_get_current_line():find("cellar") end)
vim.cmd("silent wall")
"""


def test_neovim_with_the_lines_of_the_manual(write, tmp_path):
    if not (program := shutil.which("nvim")):
        pytest.skip("no Neovim on PATH")
    version = subprocess.run([program, "--version"], capture_output=True, text=True, check=True).stdout
    if tuple(map(int, re.findall(r"\d+", version)[:2])) < (0, 11):
        pytest.skip("Neovim is older than 0.11")
    (lines,) = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text("utf-8"), re.DOTALL)
    case = write(edited(CASE, {"until: 7:00": "until: 6:00"}))
    street = write(STREET.replace("\n", "\r\n"), "cards/street.yaml")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = subprocess.run(
        [program, "--clean", "--headless", "-n", "-l", write(lines + SESSION, "session.lua")],
        cwd=tmp_path,
        env={**os.environ, "PATH": path, "XDG_STATE_HOME": str(tmp_path / "state")},
        capture_output=True,
        encoding="utf-8",
        check=False,
        timeout=200,
    )
    assert done.returncode == 0, done.stderr
    assert "The flour store\nCard store [3] is never read" in done.stdout
    assert case.read_text("utf-8") == edited(CASE, {"store, until: 7:00": "cellar, until: 6:15"})
    assert street.read_bytes().decode() == edited(STREET, {"store:": "cellar:"}).replace("\n", "\r\n")


def test_it_outlives_what_is_no_message_and_ends_with_its_input():
    asked = {"jsonrpc": "2.0", "id": 7, "method": "initialize", "params": {"capabilities": {}}}
    gap = 2 * ("\n" if sys.platform == "win32" else "\r\n")  # A pipe of text adds the returns there.
    sent = "".join(f"Content-Length: {len(body)}{gap}{body}" for body in ("{oops", json.dumps(asked)))
    done = in_a_process("lsp", input=f'{sent}Content-Length: 90{gap}{{"jsonrpc"')
    assert done.returncode == 0
    assert json.loads(done.stdout.splitlines()[-1])["result"]["serverInfo"]["name"] == "casewright"


def test_no_other_command_loads_pygls():
    """The list of commands loads the module of each. `lint-imports` holds the rest of the code to this."""
    script = "import sys; from casewright.cli.main import main; main(['--help']); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "casewright.cli.edit" in modules
    assert not {"pygls", "lsprotocol", "casewright.lsp"} & set(modules)
