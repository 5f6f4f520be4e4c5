"""What users made with a release still opens, and the names that scripts rely on are still there.

Every file under `samples/stored/` was written by a release, or given to it. None may ever be regenerated.
"""

import json
import shutil

import click
import pytest
import yaml

import casewright
from casewright.cli.main import casewright as commands
from casewright.workspace.catalogue import RULES
from casewright.workspace.loading import load
from tests.render.player.support import opened, typed, write_page
from tests.support import SAMPLES

STORED = SAMPLES / "stored"
PROMISED = yaml.safe_load((SAMPLES / "promised.yaml").read_bytes())
GAMES = ("investigation", "lineup", "mechanics", "every-field")
LOCKED = {"loft": 2, "carter": 3, "widow": 4, "sluice": 5, "boy": 6, "yard": 7, "verdict": 8}


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))


def stored(name):
    return json.loads((STORED / name).read_bytes())


def fields_of(value, path=""):
    if isinstance(value, dict):
        return {field for key in value for field in (f"{path}/{key}", *fields_of(value[key], f"{path}/{key}"))}
    return {field for item in value for field in fields_of(item, path)} if isinstance(value, list) else set()


def meaning(path):
    loaded = load(path)
    assert loaded.findings == ()
    return loaded.case.source.model.as_source(path.parent), dict(loaded.case.numbers)


@pytest.mark.parametrize("line", PROMISED["json"])
def test_json_keeps_its_fields(cli, line):
    run, promised = cli(*line.split()), PROMISED["json"][line]
    assert (run.code, set(promised["fields"]) - fields_of(run.json)) == (promised["exit"], set())


@pytest.mark.parametrize("name", PROMISED["flags"])
def test_a_command_keeps_its_flags(name):
    parameters = commands.get_command(click.Context(commands), name).params
    assert set(PROMISED["flags"][name]) <= {flag for parameter in parameters for flag in parameter.opts}


def test_rules_and_exports_keep_their_names():
    assert set(PROMISED["rules"]) <= set(RULES)
    assert all(getattr(casewright, name) for name in PROMISED["exports"])


@pytest.mark.parametrize("game", GAMES[:3])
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


def test_a_translation_of_mechanics_and_deduction_applies_and_survives_an_update(cli, tmp_path):
    assert "9 translated, 0 outdated" in cli("translate", "mechanics", "--language", "de").out
    for folder in (STORED, tmp_path / "stored"):
        model = load(folder / "mechanics", language="de").case.source.model
        names = model.places["yard"].name, model.unknowns["robber"].name, model.cast["van"].name
        assert names == ("Güterhof", "Räuber", "Packwagen")


@pytest.mark.parametrize("game", ["investigation", "mechanics"])
def test_a_log_counts_as_a_playtest(cli, game):
    (played,) = cli("playtests", game, f"{game}/play.log", "--format", "json").json["games"]
    assert (played["problem"], played["moves"] > 3) == (None, True)


@pytest.mark.parametrize(
    ("game", "flags", "shown"),
    [
        ("investigation", [], ["black shawl", "Your answer: The widow", "Points: 2 of 3"]),
        ("mechanics", [], ["The mail bags are here", "Your answer: Marsh", "Points: 2 of 3"]),
        ("lineup", ["--seed", 77], ["You win", "The culprit: The Extra", "Points: 1 of 1"]),
    ],
)
def test_a_log_replays_to_the_same_end(cli, game, flags, shown):
    transcript = typed(cli, game, (STORED / game / "play.log").read_bytes(), *flags)
    assert [words for words in shown if words not in transcript] == []
    assert shown[-1] in transcript[-200:]


@pytest.mark.parametrize(
    ("game", "notes", "shown"),
    [
        ("investigation", "The widow's ring?", "She dropped her ring"),
        ("lineup", "Not the editor", "The empty can"),
        ("mechanics", "Whose glove?", "Duty book"),
    ],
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


def test_a_saved_game_keeps_its_ticks(browser, tmp_path):
    with opened(browser, write_page(STORED / "mechanics", tmp_path)) as page:
        page.evaluate("storage => Object.assign(localStorage, storage)", stored("mechanics/local-storage.json"))
        page.reload()
        page.click("[data-tab=notebook]")
        assert page.locator(".tick").all_inner_texts()[:3] == ["✗", "", ""]
