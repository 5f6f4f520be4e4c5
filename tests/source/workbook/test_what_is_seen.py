"""A sheet means what its user sees: number formats, pasted pictures, quotation marks and sorted rows."""

import io
import random
import shutil
import subprocess
import zipfile

import pytest
import xlsxwriter
from PIL import Image

from casewright.workflows.loading.load import load
from tests.source.workbook.sheets import CARDS, EXPECTED, INCLUDING, as_csv, faults_of, source_of

SHOWN = {
    "12.5%": (0.125, "0.0%"),
    "£1,200": (1200, '"£"#,##0'),
    "007": (7, "000"),
    "555-0142": (5550142, "000-0000"),
    "1 1/2": (1.5, "# ?/?"),
    "9:05 PM": (1265 / 1440, "h:mm AM/PM"),
    "Exhibit B": ("B", '"Exhibit "@'),
}


def book(path, fill, **options):
    """A workbook whose sheet of cards `fill` writes in, given a way to make number formats."""
    with xlsxwriter.Workbook(path, options) as workbook:
        fill(workbook.add_worksheet("Cards"), lambda code: workbook.add_format({"num_format": code}))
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


def test_a_format_that_differs_by_country_is_refused(tmp_path):
    def fill(sheet, style):
        formatted_titles(sheet, style)
        sheet.write("B2", 4.5, style(44))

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


@pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice on PATH")
def test_an_ods_file_shows_the_same(tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    saving = ["soffice", profile, "--headless", "--convert-to", "ods", "--outdir", tmp_path]
    subprocess.run([*saving, book(tmp_path / "a.xlsx", with_drawings)], check=True, capture_output=True)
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
    assert [fault[:2] for fault in faults_of(tmp_path / "b.xlsx")] == [("doubtful-sheet", "A4")]
