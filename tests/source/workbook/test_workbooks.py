"""What only .xlsx and .ods files have: typed cells, merged cells and several sheets."""

import io
import zipfile
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest

from casewright.source.tree import unlocated
from casewright.workspace.loading import load, read_source
from tests.source.workbook.sheets import (
    CARDS,
    CASE,
    EXPECTED,
    as_ods,
    as_xlsx,
    changed,
    faults_of,
    ods_cells,
    source_of,
)

SAME_CASE = {
    "text, and a formula that was never worked out": {"Case": CASE, "Cards": CARDS},
    "numbers and times": {
        "Case": changed(CASE, B2=time(6), B3=datetime(1900, 1, 1)),
        "Cards": changed(CARDS, A2=1.0, E3=7.0, F2=15, F3=time(0, 30), G2=time(6, 30), G3=timedelta(hours=24)),
    },
    "other names and order": {"Sheet1": [["My deck"], [], *CARDS], "CASE": [["About"], ["Field", "Value"], *CASE]},
    "values first, and remarks": {
        "Case": [["Value", "Field", "Notes"], *([value, field, "Why"] for field, value in CASE)],
        "Cards": CARDS,
    },
    "sheets of one's own": {"Ideas": [["A storm?"]], "Case": CASE, "Cards": CARDS, "x-old cards": CARDS},
}


@pytest.mark.parametrize("sheets", SAME_CASE.values(), ids=SAME_CASE)
def test_a_workbook_as_people_make_it_gives_the_same_case(write, sheets):
    assert source_of(write(as_xlsx(**sheets), "loaf.XLSX")) == {
        "format": 1,
        "kind": "investigation",
        "title": "Loaf",
        "timeline": {"start": "6:00", "end": "12:00 am"},
        "cards": EXPECTED,
    }


@pytest.mark.parametrize(
    ("sheets", "place", "words"),
    [
        ({"Cards": changed(CARDS, G2="#N/A")}, "Cards!G2", "#N/A"),
        ({"Cards": changed(CARDS, G2="=G3")}, "Cards!G2", "not a time"),
        ({"Cards": changed(CARDS, G2=6.3)}, "Cards!G2", "not a time"),
        ({"Cards": changed(CARDS, C4=date(2024, 3, 4))}, "Cards!C4", "into a date"),
        ({"More cards": CARDS}, "More cards!A1", "not named like"),
        ({"Settings": CASE}, "Settings!A1", "not named like"),
        ({"Case": [*CASE, ["Finalle", "7"]]}, "Case!A4", "Did you mean `finale`?"),
        ({"Case": [*CASE, ["Finale", "", "7"]]}, "Case!C4", "belongs to no field"),
        ({"Case": [*CASE, ["timeline.start", "7:00"]]}, "Case!A4", "given twice"),
        ({"Case": [*CASE, ["Format", 2]]}, "Case!B4", "upgrade"),
        ({"Events": [["Time", "Card"], [time(7, 5), 7]]}, "Events!A2", "between two spaces"),
    ],
)
def test_a_fault_names_its_sheet_and_cell(write, sheets, place, words):
    path = write(as_xlsx(**{"Case": CASE, "Cards": CARDS, **sheets}), "loaf.xlsx")
    (finding,) = load(path).findings
    assert str(finding.location) == f"{path.as_posix()}:{place}"
    assert words in finding.message + finding.help


def test_a_merged_cell_holds_for_each_of_its_rows(write):
    path = write(as_xlsx(["A2:A3", "B2:B3", "G2:G3"], Case=CASE, Cards=CARDS), "loaf.xlsx")
    assert [lead["until"] for lead in source_of(path)["cards"]["1"]["leads"]] == ["6:30", "6:30"]


def test_an_ods_file_has_merged_cells_and_long_times_too(write):
    until = '<table:table-cell table:number-rows-spanned="2" office:value-type="time" office:time-value="PT24H00M00S"/>'
    rows = ods_cells("1", "Ask", "1") + until, ods_cells("", "Wait", "1") + "<table:covered-table-cell/>"
    path = write(as_ods(ods_cells("Card", "Lead", "Go to", "Until"), *rows), "loaf.ods")
    leads = unlocated(read_source(path).document.root)["cards"]["1"]["leads"]
    assert [lead["until"] for lead in leads] == ["24:00", "24:00"]


def test_a_failed_formula_in_an_ods_file_is_no_blank(write):
    failed = ods_cells("#DIV/0!", attributes='office:string-value="" calcext:value-type="error"')
    ((_, cell, message),) = faults_of(write(as_ods(ods_cells("Card", "Draw"), ods_cells("1") + failed), "loaf.ods"))
    assert cell == "B2"
    assert "#DIV/0!" in message


def test_a_line_up_is_known_by_its_headings(write):
    root = read_source(write("Scene,Shot,Mark: who\n1,C./LA,--.\n", "pack.csv")).document.root
    assert root.text_of("kind") == "lineup"
    assert unlocated(root.get("scenes")) == {"1": {"shot": ["C.", "LA"], "marks": {"who": "--."}}}


@pytest.mark.parametrize("content", [b"", b"Card,Text\n", as_xlsx(Cards=CARDS)[:-200]], ids=["empty", "text", "cut"])
def test_a_damaged_workbook_is_a_finding(write, content):
    assert [rule for rule, *_ in faults_of(write(content, "loaf.xlsx"))] == ["syntax"]


def test_two_cells_far_apart_exceed_the_limit(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active["CL1048576"] = "Card"
    workbook.save(tmp_path / "far.xlsx")
    assert [rule for rule, *_ in faults_of(tmp_path / "far.xlsx")] == ["limit-exceeded"]


@pytest.mark.parametrize(("heading", "faults"), [("Card", [("limit-exceeded", "B10002")]), ("x-count", [])])
def test_a_long_sheet_is_refused_only_for_its_cards(write, heading, faults):
    rows = [["Text", heading], *(["A", number] for number in range(1, 10_002))]
    path = write(as_xlsx(Cards=rows) if faults else as_xlsx(Case=CASE, Cards=CARDS, Tally=rows), "long.xlsx")
    assert [fault[:2] for fault in faults_of(path)] == faults


def test_a_small_file_that_unpacks_to_a_large_one_exceeds_the_limit(write):
    with zipfile.ZipFile(
        data := io.BytesIO(as_xlsx(Cards=CARDS)), "a", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as package:
        package.writestr("xl/padding.xml", b" " * 90_000_000)
    assert [rule for rule, *_ in faults_of(write(data.getvalue(), "large.xlsx"))] == ["limit-exceeded"]
