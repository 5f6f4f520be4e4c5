"""What users made with casewright 0.1.0 still opens, and what scripts read from it still holds.

Every file under `samples/stored/` was written by that release, or given to it, but for `mechanics-2.json`, which is
the first compiled case of layout 2. None may ever be regenerated.
"""

import json
import shutil

import click
import pytest

import casewright
from casewright.cli.main import casewright as commands
from casewright.findings.catalogue import RULES
from casewright.workflows.loading.load import load
from tests.render.player.support import opened, typed, write_page
from tests.support import SAMPLES

STORED = SAMPLES / "stored"
GAMES = ("investigation", "lineup")
LOCKED = {"loft": 2, "carter": 3, "widow": 4, "sluice": 5, "boy": 6, "yard": 7, "verdict": 8}
PROSE = {"message", "help", "summary", "explanation", "example"}
"""Fields for people, whose wording is free."""


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))


def stored(name):
    return json.loads((STORED / name).read_bytes())


def as_released(now, then):
    """Today's JSON, less the fields that it has gained."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {
            key: then[key] if key in PROSE and isinstance(now[key], str) else as_released(now[key], then[key])
            for key in then
            if key in now
        }
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def meaning(path):
    loaded = load(path)
    assert loaded.findings == ()
    return loaded.case.source.model.as_source(path.parent), dict(loaded.case.numbers)


@pytest.mark.parametrize("name", sorted(path.name for path in (STORED / "replies").iterdir()))
def test_json_keeps_its_fields_and_values(cli, name):
    sample = stored(f"replies/{name}")
    run = cli(*sample["arguments"])
    assert (run.code, as_released(run.json, sample["reply"])) == (sample["exit"], sample["reply"])


@pytest.mark.parametrize(("name", "flags"), stored("flags.json").items(), ids=list(stored("flags.json")))
def test_a_command_keeps_its_flags_and_demands_no_new_one(name, flags):
    today = {}
    for place, parameter in enumerate(commands.get_command(click.Context(commands), name).params, 1):
        spellings = parameter.opts if isinstance(parameter, click.Option) else [f"argument {place}"]
        today |= dict.fromkeys(spellings, parameter.to_info_dict())
    for flag, then in flags.items():
        now = today[flag]
        assert (bool(now.get("is_flag")), now["nargs"]) == (then["is_flag"], then["nargs"]), flag
        assert set(then["choices"]) <= set(now["type"].get("choices", ())), flag
        assert then["default"] in (None, now["default"]), flag
    assert {flag for flag in today if today[flag]["required"]} <= {flag for flag in flags if flags[flag]["required"]}


def test_rules_and_exports_keep_their_names():
    names = stored("names.json")
    assert {name: RULES[name].severity for name in names["rules"]} == names["rules"]
    assert all(getattr(casewright, name) for name in names["exports"])


@pytest.mark.parametrize("game", GAMES)
def test_a_source_is_still_clean(cli, game):
    assert cli("check", game, "--strict", "--print").code == 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", ["compiled.json", "cards.xlsx"])
def test_a_compiled_case_and_a_workbook_mean_what_their_source_does(game, name):
    assert meaning(STORED / game / name) == meaning(STORED / game / "case.yaml")


@pytest.mark.parametrize("game", GAMES)
def test_a_workbook_imports_whole(cli, tmp_path, game):
    assert cli("import", f"{game}/cards.xlsx", "-o", tmp_path / "case.yaml").code == 0
    assert meaning(tmp_path / "case.yaml") == meaning(STORED / game / "case.yaml")


def test_a_lock_file_holds_its_numbers(cli, tmp_path):
    assert dict(load(STORED / "investigation").case.numbers) == {"1": 1} | LOCKED
    assert "already locked" in cli("number", "investigation").err


def test_a_baseline_hides_what_it_hid(cli):
    assert cli("check", "faulty", "--strict").code == 1
    assert cli("check", "faulty", "--strict", "--baseline", "baseline.json").code == 0


def test_a_translation_applies_and_survives_an_update(cli, tmp_path):
    assert "4 translated, 0 outdated" in cli("translate", "investigation", "--language", "de").out
    for folder in (STORED, tmp_path / "stored"):
        model = load(folder / "investigation", language="de").case.source.model
        assert (model.title, model.questions["who"].ask) == ("Der leere Teich", "Wer öffnete die Schleuse?")


@pytest.mark.parametrize(
    ("game", "flags", "shown"),
    [
        ("investigation", [], ["black shawl", "Your answer: The widow", "Points: 2 of 3"]),
        ("lineup", ["--seed", 77], ["You win", "The culprit: The Extra", "Points: 1 of 1"]),
    ],
)
def test_a_log_replays_to_the_same_end(cli, game, flags, shown):
    transcript = typed(cli, game, (STORED / game / "play.log").read_bytes(), *flags)
    assert [words for words in shown if words not in transcript] == []
    assert shown[-1] in transcript[-200:]


@pytest.mark.parametrize(
    ("game", "notes", "shown"),
    [("investigation", "The widow's ring?", "She dropped her ring"), ("lineup", "Not the editor", "The empty can")],
)
def test_a_saved_game_goes_on(browser, tmp_path, game, notes, shown):
    storage = stored(f"{game}/local-storage.json")
    with opened(browser, write_page(STORED / game, tmp_path)) as page:
        page.evaluate("storage => Object.assign(localStorage, storage)", storage)
        page.reload()
        assert not page.is_visible("dialog")
        assert page.input_value("#notes") == notes
        page.click("[data-tab=cards]")
        assert shown in page.inner_text("#cards")


@pytest.mark.parametrize(
    "line",
    [
        *(f"graph investigation -o outputs/graph.{ending}" for ending in ("svg", "png", "pdf", "dot", "mmd")),
        "deck investigation --cards 2 -o outputs/deck.pdf",
        "play lineup -o outputs/game.html",
        "report lineup -o outputs/report.html",
        "schema baseline -o outputs",
        "compile lineup -o investigation/compiled.json",
        "export lineup -o investigation/cards.xlsx",
    ],
)
def test_a_script_may_run_again_over_its_old_outputs(cli, line):
    run = cli(*line.split())
    assert (run.code, "Wrote" in run.err) == (0, True), run.err
