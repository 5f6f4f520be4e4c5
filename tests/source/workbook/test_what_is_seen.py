"""A sheet means what its user sees: number formats, pasted pictures, quotation marks and sorted rows."""

import io
import random
import shutil
import subprocess
import zipfile

import pytest
import xlsxwriter
from PIL import Image

from casewright.workspace.loading import load
from tests.source.workbook.sheets import (
    CARDS,
    CASE,
    EXPECTED,
    INCLUDING,
    as_csv,
    as_ods,
    as_xlsx,
    changed,
    faults_of,
    ods_cells,
    source_of,
)

SHOWN = {
    "12.5%": (0.125, "0.0%"),
    "£1,200": (1200, '"£"#,##0'),
    "007": (7, "000"),
    "555-0142": (5550142, "000-0000"),
    "1 1/2": (1.5, "# ?/?"),
    "9:05 PM": (1265 / 1440, "h:mm AM/PM"),
    "6.45": (405 / 1440, "h.mm"),
    "18.05.30 h": (65130 / 86400, 'hh.mm.ss" h"'),
    "7 PM": (1190 / 1440, "h AM/PM"),
    "2.50": (2.5, "[$-809]0.00"),
    "C., C.": ("C", "@., @."),
    "Exhibit B": ("B", '"Exhibit "@'),
}


def book(path, fill, **options):
    """A workbook whose sheet of cards `fill` writes in, given a way to make number formats."""
    with xlsxwriter.Workbook(path, options) as workbook:
        fill(
            workbook.add_worksheet("Cards"),
            lambda code="General", **font: workbook.add_format({"num_format": code, **font}),
        )
    return path


def formatted_titles(sheet, style):
    sheet.write_row(0, 0, ["Card", "Title"])
    for line, (value, code) in enumerate(SHOWN.values(), 1):
        sheet.write(line, 0, line, style('"No. "0'))
        sheet.write(line, 1, value, style(code))


def picture():
    Image.new("RGB", (4, 4)).save(data := io.BytesIO(), "PNG")
    return {"image_data": data}


def with_drawings(sheet, style):
    formatted_titles(sheet, style)
    sheet.insert_image("B3", "a.png", picture())
    sheet.insert_textbox("B5", "The key is under the mat.")


def titles(path):
    return {name: card["title"] for name, card in source_of(path)["cards"].items()}


def test_text_is_what_the_cell_shows_and_a_name_is_its_value(tmp_path):
    path = book(tmp_path / "a.xlsx", formatted_titles)
    assert titles(path) == {str(number): text for number, text in enumerate(SHOWN, 1)}


@pytest.mark.parametrize("code", [44, "[$-412]AM/PM h:mm", "[DBNum1]0", "0.0.0"])
def test_a_format_that_is_not_certain_is_refused(tmp_path, code):
    def fill(sheet, style):
        formatted_titles(sheet, style)
        sheet.write("B2", 0.5, style(code))

    ((_, cell, message),) = faults_of(book(tmp_path / "a.xlsx", fill))
    assert (cell, "number format" in message) == ("B2", True)


@pytest.mark.parametrize("is_1904", [False, True])
@pytest.mark.parametrize(
    ("value", "code", "end"), [(1, "h:mm", "12:00 am"), (2 / 24, "h:mm AM/PM", "2:00 am"), (9.3, "0.00", "9:30")]
)
def test_a_time_is_what_the_cell_shows_in_either_date_system(tmp_path, is_1904, value, code, end):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx", {"date_1904": is_1904}) as workbook:
        case = workbook.add_worksheet("Case")
        case.write_column("A1", ["Title", "Start time", "End time"])
        case.write_column("B1", ["Vigil", "8:00"])
        case.write("B3", value, workbook.add_format({"num_format": code}))
        workbook.add_worksheet("Cards").write_column("A1", ["Card", "1"])
    assert source_of(tmp_path / "a.xlsx")["timeline"]["end"] == end


def test_what_floats_over_the_cells_is_named_in_a_note(tmp_path):
    findings = load(book(tmp_path / "a.xlsx", with_drawings)).findings
    assert [(each.severity, each.location.cell, each.message.split(" floats")[0]) for each in findings] == [
        ("note", "B3", "A picture"),
        ("note", "B5", "A text box"),
    ]


def test_a_picture_in_a_cell_is_no_failed_formula(tmp_path):
    def fill(sheet, style):
        formatted_titles(sheet, style)
        sheet.embed_image("B4", "a.png", picture())

    ((_, cell, message),) = faults_of(book(tmp_path / "a.xlsx", fill))
    assert (cell, "picture was pasted" in message) == ("B4", True)


def with_struck_words(path, **options):
    with xlsxwriter.Workbook(path, options) as workbook:
        sheet, struck = workbook.add_worksheet("Cards"), workbook.add_format({"font_strikeout": True})
        sheet.set_column(3, 3, 20, struck)
        sheet.write_row("A1", ["Card", "Text", "Notes", "Title"])
        sheet.write("A2", 1)
        sheet.write_rich_string("B2", "He left at ", struck, "nine", " ten.")
        sheet.write_row("A3", [2, "A cut card."], struck)
        sheet.write("A4", 3)
        sheet.write_rich_string("B4", "A", workbook.add_format({"bold": True}), " sound", struck, " ", "card.")
        sheet.write("C4", "Check the hour.", struck)
        sheet.write_row("A5", [4, "Sound, but for its title.", "", "Gone"])
    return path


STRUCK = [("B2", "“nine”"), ("A3", "“2”"), ("D5", "“Gone”")]


def struck_in(path):
    return [(cell, message.split(" is struck out")[0]) for _, cell, message in faults_of(path)]


@pytest.mark.parametrize("is_inline", [False, True])
def test_what_is_struck_out_is_an_error_but_in_notes(tmp_path, cli, is_inline):
    path = with_struck_words(tmp_path / "a.xlsx", constant_memory=is_inline)
    assert struck_in(path) == STRUCK
    assert load(path).case
    assert cli("import", path, "-o", tmp_path / "case.yaml").code == 1
    assert not (tmp_path / "case.yaml").exists()


def with_emphasis(sheet, style):
    italic, bold = style(italic=True), style(bold=True)
    sheet.write_row("A1", ["Card", "Text", "Title", "Notes", "Document", "Document style"], bold)
    sheet.write_column("A2", [1, 2, 3, 4], italic)
    sheet.write_rich_string("B2", "She ", italic, "never came.\nSee [[2", "]] and ", bold, "run", ".")
    sheet.write("B3", "A whisper.", italic)
    sheet.write("B4", "Only the look.", bold)
    sheet.write_column("C2", ["One", "Two", "Three"], italic)
    sheet.write_rich_string("D2", "Never ", italic, "printed")
    sheet.write_row("E5", ["# Bill\n- rum\n\n| a | b |\n|---|--:|", "ledger"], italic)


EMPHASISED = {
    "1": {"title": "One", "text": "She *never came.*\n*See [[2]]* and **run**.", "notes": "Never printed"},
    "2": {"title": "Two", "text": "*A whisper.*"},
    "3": {"title": "Three", "text": "Only the look."},
    "4": {"document": {"text": "# *Bill*\n- *rum*\n\n| *a* | *b* |\n|---|--:|", "style": "ledger"}},
}


def test_italics_and_bold_become_marks(tmp_path):
    assert source_of(book(tmp_path / "a.xlsx", with_emphasis))["cards"] == EMPHASISED


@pytest.mark.parametrize("parts", [("A *", "word", "*"), ("Dial 1", "2", "3")])
def test_italics_that_marks_cannot_keep_are_an_error(tmp_path, parts):
    def fill(sheet, style):
        sheet.write_row("A1", ["Card", "Text"])
        sheet.write("A2", 1)
        sheet.write_rich_string("B2", parts[0], style(italic=True), *parts[1:])

    assert [fault[:2] for fault in faults_of(book(tmp_path / "a.xlsx", fill))] == [("ambiguous-cell", "B2")]


def test_a_drawing_in_place_of_a_cell_is_an_error(tmp_path):
    def fill(sheet, _):
        sheet.write_row("A1", ["Card", "Text", "Image"])
        sheet.write_column("A2", [1, 2])
        sheet.insert_image("C2", "a.png", picture())
        sheet.insert_textbox("B3", "The key is under the mat.")

    assert [fault[:2] for fault in faults_of(book(tmp_path / "a.xlsx", fill))] == [
        ("ambiguous-cell", "C2"),
        ("ambiguous-cell", "B3"),
    ]


@pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice on PATH")
def test_an_ods_file_shows_the_same(tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    saving = ["soffice", profile, "--headless", "--convert-to", "ods", "--outdir", tmp_path]
    books = book(tmp_path / "a.xlsx", with_drawings), with_struck_words(tmp_path / "b.xlsx")
    subprocess.run([*saving, *books, book(tmp_path / "c.xlsx", with_emphasis)], check=True, capture_output=True)
    assert source_of(tmp_path / "c.ods")["cards"] == EMPHASISED
    assert struck_in(tmp_path / "b.ods") == STRUCK
    assert titles(tmp_path / "a.ods") == titles(tmp_path / "a.xlsx")
    assert [cell for _, cell, _ in faults_of(tmp_path / "a.ods")] == ["B3", "B5"]


@pytest.mark.parametrize(
    ("rows", "texts", "rules"),
    [
        ('1\t"Stop.\n2\tPlease."\n3\tA 6" nail', ['"Stop.', 'Please."', 'A 6" nail'], []),
        ('1\t"Stop."\n2\tA 6" nail', ['"Stop."', 'A 6" nail'], []),
        ('1\t"Stop."\n2\t"A 6"" nail"', ["Stop.", 'A 6" nail'], []),
        ('1\t"Stop.\nNow."\n2\tA 6" nail', ["Stop.\nNow.", 'A 6" nail'], []),
        ('1\t"Stop."\n2\tNo', ['"Stop."', "No"], ["doubtful-sheet"]),
        ('1\t"Stop, thief."\n2\tNo', ["Stop, thief.", "No"], ["doubtful-sheet"]),
        ('1\t"Stop.\n2\tPlease."', None, ["syntax"]),
    ],
)
def test_a_tsv_file_is_unquoted_only_if_it_quotes(write, rows, texts, rules):
    path = write(f"Card\tText\n{rows}\n", "cards.tsv")
    assert [rule for rule, *_ in faults_of(path)] == rules
    assert not texts or [card["text"] for card in source_of(path)["cards"].values()] == texts


def numbered_rows():
    header, *rows = ([*row, str(number)] for number, row in enumerate(CARDS))
    rows[1][0] = "1"
    return [*header[:-1], "Row order"], rows


@pytest.mark.parametrize("seed", range(4))
def test_rows_that_state_their_order_may_lie_in_any(write, seed):
    header, rows = numbered_rows()
    write(as_csv([header, *random.Random(seed).sample(rows, len(rows))]), "deck.csv")
    assert list(source_of(write(INCLUDING))["cards"].items()) == list(EXPECTED.items())


def test_without_that_a_further_lead_may_still_come_before_its_card(write):
    header, rows = numbered_rows()
    write(as_csv([row[:-1] for row in (header, *reversed(rows))]), "deck.csv")
    card = source_of(write(INCLUDING))["cards"]["1"]
    assert card == EXPECTED["1"] | {"leads": EXPECTED["1"]["leads"][::-1]}


def test_a_sheet_that_may_be_sorted_has_no_row_without_a_card(write):
    header, rows = numbered_rows()
    write(as_csv([header, *rows, ["", "", "", "Go home", "4", "15"]]), "deck.csv")
    assert any(cell == "D6" and "Fill in A6" in message for _, cell, message in faults_of(write(INCLUDING)))


def test_a_sort_that_the_file_records_casts_doubt_on_a_row_without_a_card(tmp_path):
    def fill(sheet, _):
        for line, row in enumerate([["Card", "Lead", "Go to"], ["1", "Up", "2"], ["2"], ["", "Down", "1"]]):
            sheet.write_row(line, 0, row)

    with zipfile.ZipFile(book(tmp_path / "a.xlsx", fill)) as old, zipfile.ZipFile(tmp_path / "b.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", b'</sheetData><sortState ref="A2:C4"/>'))
    assert [fault[:2] for fault in faults_of(tmp_path / "b.xlsx")] == [("ambiguous-cell", "A4")]


def test_so_does_a_sort_that_an_ods_file_records(tmp_path):
    rows = [("Card", "Lead", "Go to"), ("1", "Up", "2"), ("", "Down", "2"), ("2",)]
    sort = '<table:database-range table:target-range-address="Cards.A1:Cards.C4"><table:sort/></table:database-range>'
    end = "</office:spreadsheet>"
    with (
        zipfile.ZipFile(io.BytesIO(as_ods(*(ods_cells(*row) for row in rows)))) as old,
        zipfile.ZipFile(tmp_path / "a.ods", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(
                name,
                old.read(name).decode().replace(end, f"<table:database-ranges>{sort}</table:database-ranges>{end}"),
            )
    assert [fault[:2] for fault in faults_of(tmp_path / "a.ods")] == [("ambiguous-cell", "A3")]


@pytest.mark.parametrize(
    ("rows", "cells"),
    [("1,Up,2\n2,,\n,Down,1", ["A4"]), ("1,Up,2\n2,Back,1\n,Down,1", []), ("1,,\n,Up,2\n2,,\n,Down,1", [])],
)
def test_a_sort_that_no_file_records_shows_in_rows_that_sank(write, rows, cells):
    assert [cell for _, cell, _ in faults_of(write(f"Card,Lead,Go to\n{rows}\n", "cards.csv"))] == cells


@pytest.mark.parametrize(("on", "off"), [(True, False), ("WAHR", "FALSCH"), ("☑", "☐")])
def test_an_unticked_box_is_an_empty_cell(write, on, off):
    cards = [
        ["Card", "Lead", "Go to", "Ends", "Document page", "x-done"],
        ["1", "Up", "2", off, off, ""],
        ["", "Down", "3", off, off, ""],
        ["2", "", "", on, off, ""],
        ["3", "", "", off, off, ""],
        ["", "", "", off, off, off],
    ]
    questions = [["Question", "Answer", "Needs", "Bonus"], ["Who?", "Ann", "2", off], ["", "", "", off]]
    source = source_of(write(as_xlsx(Cards=cards, Questions=questions), "a.xlsx"))
    assert [list(card) for card in source["cards"].values()] == [["leads"], ["ends"], []]
    assert list(source["questions"]) == ["1"]


OWN_SHEETS = {
    "Places": [["Place", "Name"], ["attic", "Where the body is"]],
    "Tokens": [["Token", "Count"], ["meeple", "4"]],
    "Types": [["Type", "Name"], ["liar", "Red herring"]],
    "Unknowns": [["Unknown", "Truth"], ["killer", "The vicar did it"]],
    "Cast": [["Member", "Name"], ["vicar", "The killer"]],
    "Facts": [["Clue", "Statement"], ["token", "It is forged."]],
}


def test_a_sheet_that_the_case_does_not_use_stays_private(write):
    path = write(as_xlsx(Case=CASE, Cards=CARDS, **OWN_SHEETS), "a.xlsx")
    assert source_of(path) == source_of(write(as_xlsx(Case=CASE, Cards=CARDS), "b.xlsx"))
    assert [each.severity for each in load(path).findings] == ["note"] * len(OWN_SHEETS)


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Places", {"I1": "At", "I2": "attic"}),
        ("Places", {"H2": "token or place = attic"}),
        ("Tokens", {"I1": "Spends", "I2": "meeple: 1"}),
        ("Tokens", {"H2": "meeple > 2"}),
        ("Types", {"I1": "Type", "I2": "liar"}),
    ],
)
def test_one_that_it_uses_is_read(write, name, cells):
    source = source_of(write(as_xlsx(Case=CASE, Cards=changed(CARDS, **cells), **OWN_SHEETS), "a.xlsx"))
    assert [each for each in OWN_SHEETS if each.lower() in source] == [name]


def test_and_so_is_one_that_states_the_order_of_its_rows(write):
    places = changed(OWN_SHEETS["Places"], C1="Row order")
    assert list(source_of(write(as_xlsx(Case=CASE, Cards=CARDS, Places=places), "a.xlsx"))["places"]) == ["attic"]


@pytest.mark.parametrize(("more", "cells"), [({}, ["D1"]), ({"E1": "Row order"}, []), ({"D1": "x-Hints"}, [])])
def test_hints_in_an_export_that_is_older_than_hints_may_be_private(write, more, cells):
    case = [["Format", "1"], ["Kind", "investigation"], ["Author", ""], *CASE]
    questions = changed([["Question", "Answer", "Needs", "Hints"], ["Who?", "Ann", "4", "Too easy?"]], **more)
    assert [
        cell for _, cell, _ in faults_of(write(as_xlsx(Case=case, Cards=CARDS, Questions=questions), "a.xlsx"))
    ] == cells


def test_a_clue_that_states_nothing_is_an_error(write):
    write(as_xlsx(Cards=CARDS, Facts=[["Clue", "By", "Says"], ["token"]]), "book.xlsx")
    case = INCLUDING.replace("*.?sv", "book.xlsx") + "unknowns: {thief: {options: [ann, bob], truth: ann}}"
    assert [fault[:2] for fault in faults_of(write(case))] == [("ambiguous-cell", "A2")]


def test_import_names_the_included_files_that_it_leaves_behind(write, cli):
    sheet, case = write(as_csv(CARDS), "deck.csv"), write(INCLUDING)
    refused, forced = cli("import", sheet, "-o", case), cli("import", sheet, "-o", case, "--force")
    assert (refused.code, "deck.csv" in refused.err) == (2, True)
    assert (forced.code, "deck.csv" in forced.err) == (0, True)
    assert "deck.csv" not in cli("import", sheet, "-o", case, "--force").err


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_raised_digit_is_not_read_as_a_plain_one(tmp_path, ending):
    path = tmp_path / "a.xlsx"
    with xlsxwriter.Workbook(path) as workbook:
        sheet, raised = workbook.add_worksheet(), workbook.add_format({"font_script": 1})
        sheet.write_row("A1", ["Card", "Text"])
        sheet.write_column("A2", [1, 2])
        sheet.write_rich_string("B2", "The code is 10", raised, "3")
        sheet.write_rich_string("B3", "On the 4", raised, "th")
    if ending == "ods":
        if not shutil.which("soffice"):
            pytest.skip("no LibreOffice on PATH")
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        subprocess.run(["soffice", profile, "--headless", "--convert-to", "ods", path.name], cwd=tmp_path, check=True)
    assert [fault[:2] for fault in faults_of(path.with_suffix(f".{ending}"))] == [("ambiguous-cell", "B2")]
