"""Mechanics, deduction and print fields, in workbooks and in translations."""

from dataclasses import replace

import openpyxl
import pytest
from pydantic import Field

from casewright.games.investigation.model import Card
from casewright.source.lock import write_lock
from casewright.source.model.values import Duration
from casewright.source.translation.po_file import read_po, write_po
from casewright.source.tree import unlocated
from casewright.source.workbook.cells import DURATION
from casewright.source.workbook.layout import columns_of
from casewright.workflows.converting import export_case, import_case
from casewright.workspace.loading import load
from tests.source.workbook.sheets import CARDS, CASE, as_xlsx, faults_of, source_of
from tests.support import BAKERY, FIRST_CASE, SAMPLES, edited

EVERY_FIELD = (SAMPLES / "every-field.yaml").read_text("utf-8")


@pytest.fixture
def book(write, tmp_path):
    export_case(load(write(EVERY_FIELD)).case, tmp_path / "book.xlsx")
    return tmp_path / "book.xlsx"


def cell_of(workbook, sheet, key, heading):
    column = [cell.value for cell in workbook[sheet][1]].index(heading)
    return next(row[column] for row in workbook[sheet] if row[0].value == key)


def test_every_field_comes_back_the_same_and_no_cell_holds_yaml(book, tmp_path):
    assert import_case(book, tmp_path / "back.yaml").remarks == []
    assert source_of(tmp_path / "back.yaml") == source_of(book) == source_of(tmp_path / "case.yaml")
    cells = [str(cell) for sheet in openpyxl.load_workbook(book) for row in sheet.values for cell in row]
    assert [cell for cell in cells if cell.startswith(("yaml:", "[", "{")) and "{member}" not in cell] == []


@pytest.mark.parametrize(
    ("sheet", "key", "heading", "text"),
    [
        ("Cards", "1", "Draw", "2; 3 after 1h"),
        ("Cards", "1", "Spends", "favour 1"),
        ("Cards", "4", "Gains", "stress +1\nfavour = −1"),
        ("Cards", "4", "Draw", "IF stress >= 1 and not boots then 7 else 3\n6 after 15 if (tale, boots)"),
        ("Places", "lock", "Travel", "weir: 0:30; boat-shed: 45 min"),
        ("Unknowns", "spot", "Truth", "bargee = tow-path\nmiller = mill"),
        ("Questions", "where", "Options", True),
        ("Questions", "why", "Options", "- For light, at night\n\n- For money\n"),
    ],
)
def test_other_ways_to_type_a_cell_mean_the_same(book, tmp_path, sheet, key, heading, text):
    workbook = openpyxl.load_workbook(book)
    cell_of(workbook, sheet, key, heading).value = text
    workbook.save(book)
    assert source_of(book) == source_of(tmp_path / "case.yaml")


@pytest.mark.parametrize(
    ("sheet", "key", "heading", "text", "words"),
    [
        ("Cards", "4", "Gains", "stres: 1", "`stress`"),
        ("Cards", "4", "Gains", "stress", "a name and a value"),
        ("Cards", "4", "Draw", "7 if boots, 3", "two ways"),
        ("Cards", "4", "Draw", "7 if stress >= else 3", "Expected"),
        ("Cards", "1", "At", "wier", "`weir`"),
        ("Cards", "2", "Image fit", "covers", "`cover`"),
        ("Cards", "2", "Document style", "ledgr", "`ledger`"),
        ("Places", "lock", "Travel", "weir: soon, boat-shed: 45", "not a duration"),
        ("Tokens", "favour", "Start with", "two", "whole number"),
        ("Unknowns", "thief", "Truth", "barge", "`bargee`"),
        ("Facts", "boots", "Says", "spot.miller = tow-path", "spot.miller"),
        ("Questions", "why", "Answer", "For love", "not one of the options"),
    ],
)
def test_a_slip_names_its_cell(book, sheet, key, heading, text, words):
    workbook = openpyxl.load_workbook(book)
    cell = cell_of(workbook, sheet, key, heading)
    cell.value = text
    workbook.save(book)
    here = [
        each for each in load(book).findings if (each.location.sheet, each.location.cell) == (sheet, cell.coordinate)
    ]
    assert words in "".join(each.message + each.help for each in here)


def test_what_a_case_does_not_use_is_only_in_the_guide(tmp_path):
    export_case(load(FIRST_CASE).case, tmp_path / "book.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "book.xlsx")
    assert "Spends" not in next(workbook["Cards"].values)
    listed = {row[:2] for row in workbook["Guide"].values if row[2]}
    assert {("Cards", "Spends"), ("Places", "Travel"), ("Facts", "Says"), ("Case", "Print clock")} <= listed


def test_a_new_field_gets_a_column_by_its_type():
    class Perishable(Card):
        goes_off: Duration | None = Field(None, description="How long it keeps.")

    column = columns_of(Perishable)[-1]
    assert (column.heading, column.spelling, column.purpose) == ("Goes off", DURATION, "How long it keeps.")


def test_a_list_of_ones_own_may_be_called_like_an_optional_sheet(write):
    path = write(as_xlsx(Case=CASE, Cards=CARDS, Cast=[["Name", "Age"], ["Zoë", "9"]]), "a.xlsx")
    assert "cast" not in source_of(path)
    assert [rule for rule, *_ in faults_of(path)] == ["doubtful-sheet"]


def test_a_case_may_include_its_facts_from_a_csv_file(write):
    facts = EVERY_FIELD[EVERY_FIELD.index("facts:") : EVERY_FIELD.index("finale:")]
    boots = 'boots;;"spot.miller = mill\nif hour = 9:00 then thief != miller"'
    tale = 'tale;bargee;"spot.bargee = mill\nhour = 10:00"'
    write(f"Clue;By;Says\n{boots}\n{tale}\n", "clues.csv")
    included = source_of(write(edited(EVERY_FIELD, {facts: "include: clues.csv\n"}), "parted.yaml"))
    assert included["facts"] == source_of(write(EVERY_FIELD))["facts"]


@pytest.fixture
def shouted(cli, write, tmp_path):
    """The case, translated by putting a mark and a number after each text."""
    cli("translate", write(EVERY_FIELD), "--language", "de")
    po = read_po(tmp_path / "case.de.po")
    entries = [replace(entry, translation=f"{entry.original} ¡{number}") for number, entry in enumerate(po.entries)]
    write(write_po(entries, "de", po.header), "case.de.po")
    loaded = load(tmp_path, language="de")
    assert loaded.case, loaded.findings
    return loaded.case


def test_every_text_is_translated(shouted):
    model = shouted.source.model
    ledger = model.cards["2"]
    names = [
        thing.name for things in (model.places, model.types, model.unknowns, model.cast) for thing in things.values()
    ]
    texts = [*names, *model.token_names.values(), *model.cast["bargee"].also, *model.questions["who"].hints]
    assert all("¡" in text for text in (*texts, ledger.image.caption, ledger.document.text))
    assert (set(model.token_names), "tow-path" in model.cast) == ({"favour", "stress"}, True)
    assert "# Tolls\n\n| Boat | Paid |\n" in ledger.document.text


def test_a_translated_answer_is_still_its_option(shouted):
    questions = shouted.source.model.questions
    assert [questions[name].answer for name in ("who", "why")] == [
        questions[name].options[1] for name in ("who", "why")
    ]


def test_a_translation_changes_no_logic(shouted, tmp_path):
    original, translated = load(tmp_path).case.compiled, shouted.compiled
    assert (translated.machine.cards, translated.machine.questions) == (
        original.machine.cards,
        original.machine.questions,
    )
    assert [lead.guard for lead in translated.machine.leads] == [lead.guard for lead in original.machine.leads]
    assert translated.deduction.reasons("who", ["boots"]) == original.deduction.reasons("who", ["boots"]) == ("boots",)
    assert shouted.source.model.cards["1"].leads[2].code == "0451"


@pytest.mark.parametrize("card", ["", "[a, b]"])
def test_a_numbered_card_that_is_no_map_yet_is_exported_as_typed(cli, write, tmp_path, card):
    case = write(edited(BAKERY, {"cards:\n": f"cards:\n  attic: {card}\n"}))
    write(write_lock({"attic": 20}), "case.lock")
    cli("export", case, "-o", tmp_path / "draft.xlsx")
    typed, back = (unlocated(load(path).document.root)["cards"] for path in (case, tmp_path / "draft.xlsx"))
    assert (back["attic"] or None) == typed["attic"]
