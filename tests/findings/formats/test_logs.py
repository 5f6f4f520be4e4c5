"""No text of a case is a command to a CI runner, whatever prints it."""

import json
import re
from xml.etree import ElementTree

import pytest

from casewright.findings.wording import defused
from tests.support import BAKERY, edited

TEXT = "Toast\n  ::warning::burnt ##[error]black ##vso[task.complete]"
SOURCE = edited(BAKERY, {"The Burnt Loaf": json.dumps(TEXT), "Ask the milkman": json.dumps(TEXT)})
BROKEN = edited(SOURCE, {"until: 6:30": "until: 6:30, requires: token"})
COMMAND = re.compile(r"^\s*::|##(vso)?\[", re.MULTILINE)


@pytest.mark.parametrize(
    "line",
    ["solve", "solve --format json", "balance --plays 2", "explain lead:2.1", "check", "check --format sarif"],
)
def test_no_command_prints_one(cli, write, line):
    command, *flags = line.split()
    run = cli(command, write(BROKEN if command == "check" else SOURCE), *flags)
    assert run.code < 2
    assert not COMMAND.search(run.out + run.err)


def test_json_and_xml_still_hold_the_very_text(cli, write):
    as_json, as_xml = (cli("check", write(BROKEN), "--format", format) for format in ("json", "junit"))
    assert not COMMAND.search(as_json.out + as_xml.out)
    message = as_json.json["cases"][0]["findings"][0]["message"]
    assert "##[error]" in message
    assert ElementTree.fromstring(as_xml.out).find(".//failure").get("message") == message


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a::b\n:: c", "a::b\n: : c"),
        ("\x1b[1m\u00a0:::x", "\x1b[1m\u00a0: ::x"),
        ("###[x] ## Heading", "## #[x] ## Heading"),
    ],
)
def test_only_a_command_is_changed(text, shown):
    assert defused(text) == shown


def test_sarif_doubles_braces_so_that_none_is_a_placeholder(cli, write):
    source = edited(BAKERY, {"Ask the milkman, until: 6:30": "'Ask {0}', until: 6:30, requires: token"})
    (run,) = cli("check", write(source), "--format", "sarif").json["runs"]
    assert "Ask {{0}}" in run["results"][0]["message"]["text"]
    described = [
        rule[field]["text"] for rule in run["tool"]["driver"]["rules"] for field in ("fullDescription", "help")
    ]
    assert not [text for text in described if re.search("[{}]", re.sub("{{|}}", "", text))]
