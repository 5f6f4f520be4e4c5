"""What the report says of mechanics and deduction."""

import json

import pytest

from casewright.games.deadline import Deadline
from casewright.render.report import Link
from casewright.workspace.workspace import Workspace
from tests.games.investigation.views.harbour import HARBOUR
from tests.support import BAKERY, edited


def sections_of(folder, source, seconds=60):
    (folder / "case.yaml").write_text(source, encoding="utf-8")
    loaded = Workspace(folder)
    found = loaded.case.sections(loaded.check(Deadline(60)).proof, Deadline(seconds))
    return {section.title: section.parts for section in found if section.parts}


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    return sections_of(tmp_path_factory.mktemp("harbour"), HARBOUR)


def words(entry):
    return " ".join(filter(None, (entry.before, entry.text, entry.after))) if isinstance(entry, Link) else entry


def rows(table):
    return [tuple(map(words, row)) for row in table.rows]


def titled(parts, title):
    return next(part for part in parts if getattr(part, "title", None) == title)


def test_a_plain_case_has_no_section_for_what_it_does_not_use(tmp_path):
    assert not {"Map", "Mechanics", "Reasoning"} & set(sections_of(tmp_path, BAKERY))


def test_the_solution_has_journeys_prices_and_its_ending(harbour):
    (table,) = harbour["Solution"]
    assert [row[1] for row in rows(table)][1:4] == ["Send the cord away", "Go to Quay", "Board the ship"]
    assert rows(table)[1][table.headings.index("Tokens")] == "−1 favour"
    assert table.note.endswith("Its ending is cards 20 and 22.")


def test_each_mechanic_has_its_table(harbour):
    tables = {table.title: rows(table) for table in harbour["Mechanics"]}
    assert tables["Tokens"] == [("6 · The safe", "+2 favour"), ("Send the cord away on card 1", "costs 1 favour")]
    assert ("8 · The tide", "Discards 2 · The mate") in tables["Choices and discards"]
    assert tables["Hidden leads"] == [("Code 1942", "1 · A body.", "6 · The safe", "30 min · if not soot")]
    assert tables["Endings"][0] == ("4 · Overboard", "Ends play, at day 1 10:30 at the earliest")


def test_the_reasoning_tells_a_clue_that_clears_alone_from_one_that_helps(harbour):
    parts = harbour["Reasoning"]
    assert "Card 2" in titled(parts, "Who did it?").steps[0] + titled(parts, "Who did it?").steps[1]
    assert {label.text: ticks for label, ticks in titled(parts, "Which clue clears whom").rows} == {
        "soot": ("open", "out", "open"),
        "burns": ("open", "open", "helps"),
        "fibres": ("open", "open", "helps"),
    }
    assert [(words(label), ticks) for label, ticks in titled(parts, "How the field narrows").rows] == [
        ("The start", ("open", "open", "open")),
        ("day 1 10:30, card 2 · The mate", ("open", "out", "open")),
        ("day 1 11:00, card 5 · The lab", ("settled", "gone", "out")),
    ]


def test_the_grid_has_every_clue_that_helps_in_any_argument(tmp_path):
    facts = "  mud: if weapon = rope then culprit != purser\n  gossip: weapon = rope or culprit = purser\n  fibres:"
    source = edited(HARBOUR, {"  fibres:": facts, "reveals: soot": "reveals: [soot, mud, gossip]"})
    grid = titled(sections_of(tmp_path, source)["Reasoning"], "Which clue clears whom")
    ticks = {label.text: ticks for label, ticks in grid.rows}
    assert (ticks["mud"][1], ticks["fibres"][1], ticks["soot"][1], grid.note) == ("also", "also", "out", "")
    assert "open" not in (ticks["gossip"][2], ticks["fibres"][2])


def test_an_open_question_lists_what_is_left_and_no_steps(tmp_path):
    parts = sections_of(tmp_path, edited(HARBOUR, {"  fibres: weapon = rope\n": ""}))["Reasoning"]
    assert rows(titled(parts, "Who did it?")) == [("The culprit", "cook or mate")]


def test_without_time_the_reasoning_says_so(tmp_path):
    assert "Time ran out" in sections_of(tmp_path, HARBOUR, seconds=0)["Reasoning"][-1]


def test_proofreading_sets_facts_and_uses_beside_the_card(harbour):
    ((heading, entries),) = harbour["Proofreading"][1].details["card:2"].lists
    assert (heading, *map(words, entries)) == ("Clue: soot", "The culprit is not purser.", "Shuts Code 1942 on card 1")


def test_a_document_keeps_its_marks_and_its_text_stays_text(cli, write, tmp_path):
    assert cli("report", write(HARBOUR), "-o", tmp_path / "report.html").code == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("<s>rope</s>", "&lt;b&gt;burns", "text-align: right", "--type:#2f6468"))


def test_many_journeys_are_listed_and_not_drawn(tmp_path):
    places = {f"p{here}": {"travel": {f"p{there}": 15 for there in range(here)}} for here in range(10)}
    (table,) = sections_of(tmp_path, f"{BAKERY}places: {json.dumps(places)}\n")["Map"]
    assert (len(table.rows), table.rows[0]) == (45, ("P0", "P1", "15 min"))
