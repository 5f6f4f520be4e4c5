"""Help, completion and slips in a command's name."""

import os
from types import SimpleNamespace

import pytest

from casewright.cli.main import GROUPS, main
from tests.support import BAKERY, ROOT

COMMANDS = [name for names in GROUPS.values() for name in names]


def test_help_leads_with_the_first_steps_and_groups_the_commands(cli):
    run = cli("--help")
    assert run.code == 0
    for title, names in GROUPS.items():
        section = run.out.split(f"\n{title}:\n")[1].split("\n\n")[0]
        assert [line.split()[0] for line in section.splitlines() if line[2] != " "] == list(names)
    first = run.out.split("\n\n")[2].splitlines()
    assert first[0] == "First steps:"
    assert [line.split()[1] for line in first[1:]] == ["studio", "init", "check", "play", "build", "COMMAND"]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_gives_an_example(cli, name):
    assert f"Example: casewright {name} " in cli(name, "--help").out


def test_a_misspelt_command_gets_a_hint(cli):
    run = cli("chekc")
    assert run.code == 2
    assert "Did you mean `check`?" in run.err


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ch", "plain,check"),
        ("check --rep", "plain,--repairs"),
        ("check --format sa", "plain,sarif"),
        ("init x --kind l", "plain,lineup"),
        ("diff HEAD my", "file,my"),
    ],
)
def test_the_shell_completes(cli, capsys, monkeypatch, typed, offered):
    monkeypatch.setenv("_CASEWRIGHT_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"casewright {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    with pytest.raises(SystemExit):
        cli()
    assert capsys.readouterr().out.split() == [offered]


@pytest.mark.parametrize(("case", "subject"), [("first-case", "question:where"), ("final-cut", "prop:hat")])
@pytest.mark.parametrize("seconds", [0, 60])
def test_both_games_say_alike_whether_a_reply_is_complete(cli, case, subject, seconds):
    for command, *rest in (["balance", "--plays", 2], ["explain", subject]):
        run = cli(command, ROOT / "cases" / case, *rest, "--format", "json", "--timeout", seconds)
        assert (run.json["complete"], run.code) == ((True, 0) if seconds else (False, 3))


def test_wildcards_are_expanded_where_no_shell_does_it(write, tmp_path, monkeypatch, capsys):
    write(BAKERY, "bakery.yaml")
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("sys.argv", ["casewright", "check", str(tmp_path / "*.yaml")])
    assert main() == 0
    assert "bakery.yaml: solvable" in capsys.readouterr().out
