"""An unfinished case is shown with its holes, is never called solvable, and never prints unmarked."""

import base64
import json
import os
import random
import re
import shutil

import openpyxl
import pytest

from casewright.findings.finding import mistakes_and_tasks
from casewright.games.deadline import Deadline
from casewright.source.tree import Table, walk
from casewright.source.yaml.reader import read_yaml
from casewright.workflows.showing import diagram_of, diagram_request
from casewright.workspace.workspace import Workspace
from tests.printed import page_texts, squashed
from tests.support import BAKERY, ROOT, edited

OUTLINE = """\
format: 1
kind: investigation
title: The Dry Well
timeline: {start: 9:00, end: 11:00}
cards:
  1:
    text: The bucket comes up empty.
    leads:
      - {label: Ask the goatherd, card: pasture}
      - {label: Climb down, card: shaft, minutes: 30, until: teatime}

  # What the miller knows.
  mill:
    todo: Give him an alibi.
    leads:
      - {label: Follow the race, card: sluice, todo: true}
"""
PACK = """\
format: 1
kind: lineup
title: The Lost Reel
suspects:
  diva: {props: [fan, pipe]}
  grip: The key grip
scenes:
  1: {title: The scream, next: 2}
"""
SEEDS = int(os.environ.get("DRAFT_SEEDS", "6"))


def found(cli, path):
    return [
        (each["rule"], each["subject"]) for each in cli("check", path, "--format", "json").json["cases"][0]["findings"]
    ]


def graph_of(path):
    workspace = Workspace(path)
    draft = workspace.draft
    return diagram_of(draft, diagram_request(draft), workspace.check(Deadline()).proof, Deadline())


def test_the_list_is_apart_from_the_mistakes(cli, write):
    path = write(OUTLINE)
    mistakes, tasks = mistakes_and_tasks(Workspace(path).findings)
    assert [each.rule for each in mistakes] == ["bad-time"]
    assert [task.words for task in tasks] == [
        "`minutes` of lead 1.1",
        "Cards `pasture`, `shaft` and `sluice`",
        "Card `mill`: Give him an alibi.",
        "The rest of lead `mill.1`",
    ]
    before, after = cli("check", path).out.split("Still to write:\n")
    assert ("teatime" in before, "pasture" in before, after.count("\n  - ")) == (True, False, 3)


def test_a_slip_in_a_name_is_a_mistake(cli, write):
    out = cli("check", write(edited(OUTLINE, {"card: pasture": "card: mills"}))).out
    assert "Did you mean `mill`?" in out.split("Still to write")[0]


def test_the_graph_shows_holes(write):
    graph = graph_of(write(OUTLINE))
    nodes, edges = {node.id: node for node in graph.nodes}, {edge.id: edge for edge in graph.edges}
    assert (graph.title, graph.subtitle.endswith("invalid · nothing is proved")) == ("DRAFT: The Dry Well", True)
    assert (nodes["card:shaft"].title, nodes["card:shaft"].look.meaning) == ("shaft", "still to write")
    assert [line.text for line in edges["lead:1.1"].lines] == ["? min"]
    assert [line.text for line in edges["lead:1.2"].lines] == ["30 min", "! bad-time"]


SLOPPY = """\
format: 1
kind: investigation
title: The Regatta
cast: {vera: Vera Lind}
timeline: {start: 9:00}
cards:
  1:
    text: "[[cast:vera]] points at [[locker]]."
    leads:
      - {label: Drink, card: the bar, minutes: 20}
      - {label: Look, card: Locker, minutes: 30}
  the bar:
    text: Closed.
    title:
    leads: [{label: Leave, card: back yard, minutes: 30}]
  poster: Something with a code.
"""


def test_a_sloppy_outline_shows_all_that_was_typed(cli, write, tmp_path):
    path, book = write(SLOPPY), tmp_path / "book.xlsx"
    graph, cards = graph_of(path), Workspace(path).draft.source.model.cards
    assert (set(cards), cards["the-bar"].text) == ({"1", "the-bar", "back-yard", "locker", "poster"}, "Closed.")
    assert cards["1"].text == "Vera Lind points at [[locker]]."
    assert {edge.id: edge.lines[0].text for edge in graph.edges}["lead:1.1"] == "20 min"
    assert "- Card `locker`  " in cli("check", path).out
    cli("export", path, "-o", book)
    cells = {cell for row in openpyxl.load_workbook(book)["Cards"].values for cell in row}
    assert ({"the bar", "back yard", "Closed."} - cells, {"the-bar", "back-yard"} & cells) == (set(), set())


def test_a_lead_without_minutes_takes_one_space(cli, write, tmp_path):
    assert cli("play", write(OUTLINE), "-o", tmp_path / "game.html").code == 1
    page = (tmp_path / "game.html").read_text("utf-8")
    game = json.loads(base64.b64decode(re.search(r'id="case"[^>]*>([^<]*)', page)[1]))["game"]
    assert [(each["price"], each["cost"]) for each in game["machine"]["actions"][:2]] == [("? min", 1), ("30 min", 2)]
    assert ('id="draft"' in page, "alibi" in json.dumps(game)) == (True, False)


@pytest.mark.parametrize("source", [OUTLINE, PACK], ids=["investigation", "lineup"])
def test_a_draft_is_reported_and_printed_as_one(cli, write, tmp_path, source):
    path, pdf = write(source), tmp_path / "deck.pdf"
    assert cli("report", path, "-o", tmp_path / "report.html").code == 1
    page = (tmp_path / "report.html").read_text("utf-8")
    assert ("Still to write" in page, "<h1>DRAFT" in page, "is proved" in page.split("<body>")[1]) == (
        True,
        True,
        False,
    )
    assert (cli("deck", path, "-o", pdf).code, pdf.exists()) == (1, False)
    assert cli("deck", path, "-o", pdf, "--draft").code == 1
    assert all("DRAFT" in squashed(text) for text in page_texts(pdf.read_bytes()))


@pytest.mark.parametrize("mark", ["todo: Louder.", "todo: , ignore: todo"])
def test_a_valid_case_with_a_todo_reaches_no_printer_unmarked(cli, write, tmp_path, mark):
    path, out = write(edited(BAKERY, {"Name the firebug.": f"Name the firebug., {mark}"})), tmp_path / "out"
    assert (cli("check", path).code, cli("build", path, "-o", out).code) == (0, 1)
    for case in (path, out / "case.json"):
        assert cli("deck", case, "-o", out / "deck.pdf").code == 1
        assert cli("deck", case, "-o", out / "faces", "--vendor", "gamecrafter").code == 1
        assert cli("export", case, "-o", out / "table.json").code == 1
    assert sorted(each.name for each in out.iterdir()) == ["case.json", "graph.svg", "report.html"]
    assert cli("deck", path, "-o", out / "proof.pdf", "--proofread").code == 0
    assert "DRAFT" in squashed(page_texts((out / "proof.pdf").read_bytes())[0])


@pytest.mark.parametrize(
    ("old", "new", "subject"),
    [
        ("card: 4, minutes: 15", "card: 4, todo: true", "lead:2.1"),
        ("label: Ask the milkman, until: 6:30, card: 4,", "todo: Who saw it?,", "lead:2.1"),
        ('ask: "Who lit it?", answer: The rival., needs: [bicycle, glove]', "TODO: yes", "question:who"),
        ("  end: 8:00\n", "  todo: true\n", "case"),
    ],
)
def test_todo_excuses_required_fields(cli, write, old, new, subject):
    path = write(edited(BAKERY, {old: new}))
    run = cli("check", path)
    assert (found(cli, path), run.code, "invalid" in run.out) == ([("todo", subject)], 1, True)
    assert "<failure" in cli("check", path, "--format", "junit").out


def test_todo_false_is_none_and_a_card_may_be_called_todo(cli, write):
    source = edited(BAKERY, {"finale: 9": "finale: todo\ntodo: false\nnotes: {todo: x}", "  9: {": "  todo: {"})
    assert found(cli, write(source)) == []


def test_stubs_go_beside_the_card_that_first_names_them(cli, write):
    path = write(edited(OUTLINE, {"cards:": "include: more.yaml\ncards:"}))
    more = write("cards:\n  barn: {draw: [shaft, loft], text: 'See [[yard]].'}\n  pond: {draw: loft}\n", "more.yaml")
    assert "Wrote" not in cli("fix", path, "--yes").err
    cli("fix", path, "--stubs")
    cards = Workspace(path).model.cards
    assert list(cards) == ["1", "pasture", "shaft", "mill", "sluice", "barn", "loft", "yard", "pond"]
    assert (cards["loft"].todo, "loft:" in more.read_text("utf-8")) == ("true", True)
    assert "  # What the miller knows.\n  mill:\n" in path.read_text("utf-8")


def test_fix_corrects_a_slip_in_a_draft(cli, write):
    path = write(edited(OUTLINE, {"card: pasture": "card: winmdill", "  mill:": "  windmill:"}))
    assert cli("fix", path, "--yes").code == 1
    assert "card: windmill}" in path.read_text("utf-8")


def test_a_workbook_keeps_faulty_values_and_no_stand_in(cli, write, tmp_path):
    path, book = write(f"{OUTLINE}  pond: {{drow: 1}}\n"), tmp_path / "book.xlsx"
    assert cli("export", path, "-o", book).code == 1
    workbook = openpyxl.load_workbook(book)
    cells = [cell for row in workbook["Cards"].values for cell in row]
    assert (workbook.active["A1"].value, "teatime" in cells, "?" in cells) == ("DRAFT", True, False)
    assert sorted(found(cli, book)) == sorted(found(cli, path))


@pytest.mark.parametrize("fault", ["  mill: {text: Again.}\n", "include: nowhere.yaml\n"])
def test_no_workbook_is_written_that_would_lose_something(cli, write, tmp_path, fault):
    assert (cli("export", write(OUTLINE + fault), "-o", tmp_path / "a.xlsx").code, list(tmp_path.glob("*.xlsx"))) == (
        1,
        [],
    )


def test_an_unreadable_include_is_one_fault_and_no_draft(cli, write):
    write("cards: {1: [", "more.yaml")
    path = write("format: 1\nkind: investigation\ntitle: T\ninclude: more.yaml\n")
    assert (found(cli, path), Workspace(path).draft) == ([("syntax", "case")], None)


def test_the_cast_needs_no_unknowns(cli, write, tmp_path):
    path = write(f"{BAKERY}cast:\n  baker: {{name: Mrs Ott, role: Owns the oven}}\n")
    assert cli("deck", path, "-o", tmp_path / "deck.pdf").code == 0
    assert any("MrsOttOwnstheoven" in squashed(text) for text in page_texts((tmp_path / "deck.pdf").read_bytes()))


@pytest.mark.parametrize(("entry", "code"), [("victim: {}", 0), ("rivel: {}", 1), ("rivel: {role: A cat}", 0)])
def test_the_cast_holds_anyone_but_a_misspelt_option(cli, write, entry, code):
    source = f"{BAKERY}unknowns: {{firebug: {{options: [rival, boy], truth: rival}}}}\ncast: {{{entry}}}\n"
    assert cli("check", write(source)).code == code


def damaged(text, dice):
    """Without some fields, each with the lines below it, and perhaps cut off."""
    lines = text.splitlines(keepends=True)
    keys = [key for _, node in walk(read_yaml("", text)) if isinstance(node, Table) for key, _ in node.entries.values()]
    for key in sorted(dice.sample(keys, min(len(keys), dice.choice((0, 1, 3, 12)))), key=lambda key: -key.line):
        at, head = key.line - 1, lines[key.line - 1][: key.column - 1]
        if head.strip(" -"):
            lines[at] = head + re.sub(r"^[\w-]+: [^,{}\[\]\"]*,? ?", "", lines[at][len(head) :])
        elif key.text != "kind":
            lines[at] = f"{head}\n"
            while (at := at + 1) < len(lines) and not lines[at][: key.column].strip():
                lines[at] = "\n"
    text = "".join(lines)
    ends = [len(text), dice.randint(0, len(text)), len("".join(lines[: dice.randint(0, len(lines))]))]
    return text[: dice.choice(ends)]


@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_command_writes_or_names_the_cause(cli, tmp_path, seed):
    """Set DRAFT_SEEDS to run more. A deck and a report are slow, so each seed has one of them."""
    dice, shipped = random.Random(seed), sorted((ROOT / "cases").iterdir())
    case = shutil.copytree(shipped[seed % len(shipped)], tmp_path / "case", ignore=shutil.ignore_patterns("art"))
    for path in sorted(case.rglob("*.yaml")):
        if path.name == "case.yaml" or dice.random() < 0.3:
            path.write_text(damaged(path.read_text("utf-8"), dice), "utf-8")
    workspace = Workspace(case)
    rules = {finding.rule for finding in workspace.findings}
    assert workspace.draft or "syntax" in rules or workspace.loaded.kind is None
    if not workspace.case and workspace.draft:
        written, shown = (each.document.root for each in (workspace.loaded, workspace.draft.source))
        for section in filter(written.get, ("cards", "questions", "scenes", "suspects")):
            assert getattr(written.get(section), "entries", {}).keys() <= shown.get(section).entries.keys()
        missing = filter(None, map(workspace.draft.source.model.stub_trail, workspace.findings))
        assert all(shown.get(section).get(name) for section, name in missing)
    slow = dice.choice([("deck", "a.pdf", "--draft"), ("report", "a.html")])
    for command, name, *flags in [("graph", "a.dot"), ("play", "b.html"), ("export", "a.xlsx"), slow]:
        run = cli(command, case, "-o", tmp_path / name, "--timeout", 2 if workspace.case else 120, *flags)
        assert (tmp_path / name).exists() or (run.code and "nothing was" in run.err.lower()), run.err
        assert (tmp_path / name).exists() or workspace.case or not workspace.draft or "would lack" in run.err
        assert workspace.case or (run.code == 1 and "solvable," not in run.err)
    assert cli("fix", case, "--stubs", "--timeout", 1).code in (0, 1, 3)
    if workspace.model:
        assert not any(map(workspace.model.stub_trail, Workspace(case).findings))
