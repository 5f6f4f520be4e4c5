"""Spreadsheets for tests, made with other tools than the product's."""

import csv
import io
import zipfile

import openpyxl

from casewright.workspace.loading import load

CASE = [["Title", "Loaf"], ["Start time", "6:00"], ["End time", "24:00"]]
CARDS = [
    ["Card", "Text", "Reveals", "Lead", "Go to", "Minutes", "Until", "Requires"],
    ["1", "Smoke, and more smoke.", "", "Ask the milkman", "4", "15", "6:30", ""],
    ["", "", "", "Open the store", "7", "30", "24:00", "token or 4"],
    ["4", "=A red bicycle.", "bicycle, token", "", "", "", "", ""],
    ["7", '"Mine," says Zoë.\nIt is a glove.', "", "", "", "", "", ""],
]
LEADS = [
    {"label": "Ask the milkman", "until": "6:30", "card": "4", "minutes": 15},
    {"label": "Open the store", "until": "0:00", "requires": {"any": ["token", "4"]}, "card": "7", "minutes": 30},
]
EXPECTED = {
    "1": {"text": "Smoke, and more smoke.", "leads": LEADS},
    "4": {"text": "=A red bicycle.", "reveals": ["bicycle", "token"]},
    "7": {"text": '"Mine," says Zoë.\nIt is a glove.'},
}
INCLUDING = "format: 1\nkind: investigation\ntitle: Loaf\ntimeline: {start: 6:00, end: 24:00}\ninclude: '*.?sv'\n"


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(merged=(), **sheets):
    """`merged` are ranges of the last sheet."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    for cells in merged:
        sheet.merge_cells(cells)
    workbook.save(data := io.BytesIO())
    return data.getvalue()


def as_ods(*rows):
    """A sheet of cards, from the XML of each row's cells."""
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "drawing")
    )
    spaces += ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    table = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    body = f'<office:spreadsheet><table:table table:name="Cards">{table}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(data := io.BytesIO(), "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", "<manifest/>")
        document = f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>"
        package.writestr("content.xml", document)
    return data.getvalue()


def ods_cells(*texts, attributes=""):
    cell = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'
    return "".join(cell.format(attributes, text) if text else "<table:table-cell/>" for text in texts)


def changed(rows, **cells):
    """The rows with other values in some cells, as in `B2="text"`."""
    rows = [list(row) for row in rows]
    for cell, value in cells.items():
        row, column = rows[int(cell[1:]) - 1], ord(cell[0]) - ord("A")
        row += [""] * (column + 1 - len(row))
        row[column] = value
    return rows


def source_of(path):
    loaded = load(path)
    assert loaded.case, loaded.findings
    return loaded.case.source.model.as_source(loaded.path.parent)


def faults_of(path):
    return [(each.rule, each.location.cell, f"{each.message} {each.help}") for each in load(path).findings]
