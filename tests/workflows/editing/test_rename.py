"""A rename changes each place where the name stands, and no other byte."""

import json
import os
import re
from pathlib import Path
from random import Random

import pytest
import yaml

from casewright.source.editing.sites import sites
from casewright.source.files import DISK, Files
from casewright.workspace.loading import load
from tests.support import BAKERY, ROOT, edited
from tests.workflows.editing.scribe import CASE, THINGS, Scribe, contents, put

SEEDS = int(os.environ.get("CASEWRIGHT_EDIT_SEEDS", "24"))
NAMED = """\
format: 1
kind: investigation
title: The House
cards:
  1: {text: "Go to [[back-door]].", draw: [hall, 5]}
  5: {leads: [{label: Knock, card: back-door}, {label: Climb, card: attic}]}
  hall: {draw: [study, porch]}
  back-door: {text: It is ajar., reveals: draught}
  attic:
  study:
  porch:
questions:
  who: {ask: Who, answer: Ann., needs: draught}
"""


def numbers(path, files=DISK):
    return dict(load(path, files).case.numbers)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_there_and_back_in_any_layout(cli, tmp_path, seed):
    scribe, (sort, old) = Scribe(seed), THINGS[seed % len(THINGS)]
    new = Random(seed).choice(["x", "Zoë", "a-much_longer-name-2", "no", "null"])
    put(tmp_path, scribe.files())
    case = tmp_path / scribe.main
    before = numbers(case, Files(scribe.flags[-1] if scribe.flags else None))

    assert cli("rename", case, f"{sort}:{old}", new, *scribe.flags).code == 0
    found = contents(tmp_path)
    assert sort == "card" or "case.lock" not in found
    found.pop("case.lock", None)
    assert found == scribe.files({(sort, old): new})
    assert numbers(case, Files(scribe.flags[-1] if scribe.flags else None)) == {
        new if (sort, name) == ("card", old) else name: n for name, n in before.items()
    }

    assert cli("rename", case, f"{sort}:{new}", old, *scribe.flags).code == 0
    assert contents(tmp_path) == scribe.files()


@pytest.mark.parametrize("seed", range(12))
def test_a_start_that_went_unsaid_is_said_and_unsaid_again(cli, tmp_path, seed):
    scribe = Scribe(seed, {key: value for key, value in CASE.items() if key != "start"})
    put(tmp_path, scribe.files())
    case = tmp_path / scribe.main
    assert cli("rename", case, "1", "gate", *scribe.flags).code == 0
    renamed = load(case, Files(scribe.flags[-1] if scribe.flags else None)).case
    assert (renamed.source.model.start, renamed.numbers["gate"]) == ("gate", 1)
    assert cli("rename", case, "gate", "1", *scribe.flags).code == 0
    assert contents(tmp_path) == scribe.files()


@pytest.mark.parametrize(
    "path",
    [*sorted(ROOT.glob("cases/*/case.yaml")), *sorted(ROOT.glob("src/**/starter.yaml"))],
    ids=lambda path: path.parent.name,
)
def test_there_and_back_in_our_own_cases(cli, tmp_path, path):
    put(tmp_path, {name: data for name, data in contents(path.parent).items() if re.search(r"\.(yaml|lock|po)$", name)})
    case, before = tmp_path / path.name, contents(tmp_path)
    things = {site.sorts[0]: site.name for site in sites(load(case).case.source) if len(site.sorts) == 1}
    assert len(things) >= 3
    for sort, name in list(things.items())[-2:]:
        assert cli("rename", case, f"{sort}:{name}", "anew").code == 0
        assert contents(tmp_path) != before
        assert cli("rename", case, "anew", name).code == 0
        assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "lock",
    [
        None,
        "# Mine\r\nformat: 1\r\nnumbers:\r\n    hall: 9\r\n    'Attic': 12\r\n    gone: 2\r\n",
        "format: 1\nnumbers: {hall: 9}",
        "format: 1\nnumbers: {}\n",
    ],
)
@pytest.mark.parametrize(("old", "new"), [("hall", "lobby"), ("back-door", "9h30"), ("5", "yard"), ("5", "50")])
def test_every_card_keeps_its_number(cli, write, tmp_path, lock, old, new):
    case = write(NAMED)
    if lock:
        write(lock, "case.lock")
    before, files = numbers(case), contents(tmp_path)
    assert cli("rename", case, old, new).code == 0
    own = before.pop(old)
    assert numbers(case) == {**before, new: int(new) if new.isdigit() else own}
    assert cli("rename", case, new, old).code == 0
    assert contents(tmp_path) == files


def test_numbers_that_later_edits_rely_on_stay_locked(cli, write):
    case = write(NAMED)
    cli("rename", case, "hall", "lobby")
    write(case.read_text("utf-8").replace("  attic:", "  annex:\n  attic:"))
    before = numbers(case)
    assert cli("rename", case, "lobby", "hall").code == 0
    assert numbers(case) == {"hall" if name == "lobby" else name: number for name, number in before.items()}


@pytest.mark.parametrize("as_number", [int, str])
def test_json_keeps_its_way_with_numbers_and_escapes(cli, write, as_number):
    cards = {"1": {"text": "🗝 \u2028é [[2]]", "draw": [as_number(2), as_number(3)]}, "2": {}, "3": {}}
    source = json.dumps({"format": 1, "kind": "investigation", "title": "\x7f", "cards": cards})
    case = write(source, "case.json")
    assert cli("rename", case, "2", "café").code == 0
    assert case.read_text("utf-8").isascii()
    assert json.loads(case.read_text("utf-8"))["cards"]["1"] == {
        "text": "🗝 \u2028é [[café]]",
        "draw": ["café", as_number(3)],
    }
    assert cli("rename", case, "café", "2").code == 0
    assert case.read_text("utf-8") == source


def test_every_spelling_of_a_name_is_followed(cli, write):
    case = write(edited(NAMED, {"[hall, 5]": "[HALL, 005]", "[[back-door]]": r"[[Back-Door]] \\[[hall]]"}))
    for old, new in (("Hall", "lobby"), ("05", "yard"), ("back-door", "Back-door")):
        assert cli("rename", case, old, new).code == 0
    assert yaml.safe_load(case.read_text("utf-8"))["cards"][1] == {
        "text": r"Go to [[Back-door]] \[[hall]].",
        "draw": ["lobby", "yard"],
    }


def test_translations_follow(cli, write, tmp_path):
    case = write(NAMED)
    cli("translate", case, "--language", "de")
    po = tmp_path / "case.de.po"
    text = re.sub(r'(msgid (".+")\n)msgstr ""', r"\1msgstr \2", po.read_text("utf-8"))
    text = text.replace('msgstr "Go to [[back-door]].', 'msgstr "Zur back-door: [[back-"\n"door]].')
    text += '\n# On [[back-door]]\n#~ msgid "Once [[back-door]]"\n#~ msgstr "Einst [[back-door]]"\n'
    write(text.replace("\n", "\r\n"), po.name)
    before = contents(tmp_path)

    assert cli("rename", case, "back-door", "scullery").code == 0
    german = load(case, language="de")
    assert (german.findings, german.case.source.model.cards["1"].text) == ((), "Zur back-door: [[scullery]].")
    assert re.findall(".*back-door.*", po.read_text("utf-8")) == [
        'msgstr "Zur back-door: [[scull"',
        "# On [[back-door]]",
    ]
    assert cli("rename", case, "scullery", "back-door").code == 0
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("sort", "old", "new"),
    [
        ("option", "galley", "anew"),
        ("option", "galley", "3"),
        ("place", "cellar", "anew"),
        ("token", "key", "anew"),
        ("card", "15", "yard"),
    ],
)
def test_a_whole_translation_stays_whole(cli, tmp_path, sort, old, new):
    scribe = Scribe(0)
    scribe.encoding = "utf-8"
    put(tmp_path, scribe.files())
    case, po = tmp_path / scribe.main, tmp_path / "case.fr.po"
    cli("translate", case, "--language", "fr")
    head, _, entries = po.read_text("utf-8").partition("\n\n")
    po.write_text(head + "\n\n" + re.sub(r'(msgid ((".*"\n)+))msgstr ""\n', r"\1msgstr \2", entries), "utf-8")
    assert load(case, language="fr").findings == ()
    assert cli("rename", case, f"{sort}:{old}", new).code == 0
    assert load(case, language="fr").findings == ()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("key", "x", "`token:key`"),
        ("celar", "x", "Did you mean `cellar`?"),
        ("clue:cellar", "x", "nothing called"),
        ("speaker", "x", "nothing called"),
        ("bell", "KÜCHE", "taken by a card"),
        ("bell", "soot", "taken by a clue"),
        ("soot", "07", "taken by a card"),
        ("galley", "culprit", "taken"),
        ("galley", "speaker", "taken"),
        ("bell", "the bell", "the-bell"),
        ("bell", "99", "an integer id is its own number"),
        ("7", "2", "number 2 is taken"),
        ("soot", "and", "will not do"),
        ("favour", "time", "will not do"),
    ],
)
def test_what_cannot_be_done_is_refused_by_name(cli, tmp_path, old, new, words):
    scribe = Scribe(1)
    put(tmp_path, scribe.files())
    run = cli("rename", tmp_path / scribe.main, old, new, *scribe.flags)
    assert (run.code, words in run.err) == (2, True), run.err
    assert contents(tmp_path) == scribe.files()


def test_an_anchor_that_is_also_something_else_is_not_changed(cli, write):
    source = edited(NAMED, {"[hall, 5]": "[&h hall, 5]", "label: Knock": "label: *h"})
    run = cli("rename", write(source), "hall", "lobby")
    assert (run.code, "cards/5/leads/1/label" in run.err) == (2, True)


def test_an_alias_of_something_else_gets_a_value_of_its_own(cli, write):
    case = write(edited(NAMED, {"The House": "&h hall", "[hall, 5]": "[*h, 5]"}))
    assert cli("rename", case, "hall", "lobby").code == 0
    assert case.read_text("utf-8") == edited(
        NAMED, {"The House": "&h hall", "[hall, 5]": "[lobby, 5]", " hall:": " lobby:"}
    )


def test_a_name_in_a_spreadsheet_is_pointed_out(cli, write, tmp_path):
    case = write(edited(NAMED, {"  hall: {draw: [study, porch]}\n": ""}) + "include: cards.csv\n")
    write("Card,Draw\nhall,study\n", "cards.csv")
    before = contents(tmp_path)
    run = cli("rename", case, "study", "den")
    assert (run.code, "cards.csv:B2" in run.err, contents(tmp_path)) == (2, True, before)
    assert cli("rename", case, "attic", "loft").code == 0


def test_a_letter_that_the_code_page_lacks(cli, write):
    run = cli("rename", write(NAMED.encode("cp1252")), "hall", "зал", "--encoding", "windows-1252")
    assert (run.code, "Save it as UTF-8" in run.err) == (2, True)


def test_neither_an_invalid_nor_a_compiled_case_is_edited(cli, write, tmp_path):
    assert cli("rename", write(NAMED + "slip: 1\n"), "hall", "lobby").code == 1
    cli("compile", write(BAKERY), "-o", tmp_path / "compiled.json")
    assert "its source" in cli("rename", tmp_path / "compiled.json", "glove", "mitten").err


def test_a_diff_writes_nothing(cli, write, tmp_path):
    run = cli("rename", write(NAMED), "hall", "lobby", "--diff")
    assert "\n-  hall: {draw: [study, porch]}\n+  lobby: {draw: [study, porch]}\n" in run.out
    assert contents(tmp_path) == {"case.yaml": NAMED.encode()}


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_failure_at_any_step_leaves_every_file_as_it_was(cli, write, tmp_path, monkeypatch, step, failure):
    case = write(edited(NAMED, {"  hall: {draw: [study, porch]}\n": ""}) + "include: more.yaml\n")
    write("cards: {hall: {text: Dark., draw: [study, porch]}}", "more.yaml")
    cli("translate", case, "--language", "de")
    cli("number", case)
    before, works, calls = contents(tmp_path), getattr(Path, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == fails_at:
            raise failure
        return works(*arguments)

    monkeypatch.setattr(Path, step, failing)
    for fails_at in range(1, 20):  # noqa: B007 (`failing` reads it)
        calls.clear()
        if cli("rename", case, "hall", "lobby").code == 0:
            break
        assert contents(tmp_path) == before
    assert (fails_at > 4, len(contents(tmp_path))) == (True, 4)
