"""`export` to a workbook, and `import` from one."""

import json
import random
import shutil
import subprocess
import zipfile
from unittest.mock import Mock

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.source.lock import read_lock, write_lock
from casewright.source.workbook import files
from casewright.workflows.converting import compiled_text, export_case, import_case
from casewright.workspace.loading import load
from tests.source.workbook.sheets import CARDS, CASE, EXPECTED, as_csv, as_xlsx, changed, source_of
from tests.support import BAKERY, FIRST_CASE, LOW_WATER, ROOT, SAMPLES, edited

SHIPPED = [FIRST_CASE, LOW_WATER, ROOT / "cases/final-cut", SAMPLES / "russian.yaml"]
NAMED = edited(BAKERY, {"  9: {": "  last: {", "finale: 9": "finale: last"})
PICTURED = edited(BAKERY, {"draw: 2": "draw: 2, image: art/smoke.svg"})


def compiled(path):
    loaded = load(path)
    assert loaded.case, loaded.findings
    return json.loads(compiled_text(loaded.case, loaded.path.with_name("compiled.json"))) | {"positions": None}


def round_trip(path, folder):
    export_case(load(path).case, folder / "book.xlsx")
    assert import_case(folder / "book.xlsx", folder / "back.yaml", force=True).remarks == []
    return folder / "back.yaml"


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_case_comes_back_the_same(tmp_path, path):
    assert compiled(round_trip(path, tmp_path)) == compiled(tmp_path / "book.xlsx") == compiled(path)


PIECES = [*"=+-@'\"#:,*[{ \n\t\x01é🔑", "yaml:", "07", "7.0", "7:30", "TRUE", "#N/A", "_x0041_", "<r></r>", "PT1H30M"]
ANY_TEXT = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)
TEXT = ANY_TEXT.filter(str.strip)
NAME = st.sampled_from(["1", "7", "key", "and", "ключ", "null", "Card"])
NAMES = st.lists(NAME, max_size=2)
DATA = st.recursive(st.none() | ANY_TEXT, lambda inner: st.lists(inner) | st.fixed_dictionaries({"a.b": inner}))
ASIDES = {"notes": DATA, "x-my field": DATA, "ignore": st.just(["dead-lead", "unused-clue"])}


def fields(required=None, **optional):
    return st.fixed_dictionaries(required or {}, optional=optional | ASIDES)


def named(values):
    return st.dictionaries(NAME, values, max_size=2)


def joined(parts):
    lists = st.lists(parts, min_size=1, max_size=3)
    return lists | st.fixed_dictionaries({"all": lists}) | fields({"any": lists})


CONDITION = st.recursive(NAME, joined, max_leaves=4)
LEAD = fields(
    {"label": TEXT, "card": NAME, "minutes": st.sampled_from([0, "1h"])},
    until=st.just("24:00"),
    requires=CONDITION,
    requires_text=TEXT,
)
CARD = fields(text=TEXT, image=st.just("a b.png"), assumes=CONDITION, draw=NAMES, leads=st.lists(LEAD, max_size=3))
SHARED = {"format": st.just(1), "title": TEXT}
PRINT = fields(size=st.just("tarot"), palette=fields(main=st.just("#123456")))
INVESTIGATION = fields(
    SHARED
    | {
        "kind": st.just("investigation"),
        "timeline": fields({"start": st.just("22:00"), "end": st.just("11:00 am")}, events=st.just({"0:00": "7"})),
        "cards": st.fixed_dictionaries({"1": CARD}, optional={"key": CARD, "Card": CARD}),
    },
    print=PRINT,
    version=TEXT,
    expect=fields(slack=fields(min=st.just(15))),
    questions=named(fields({"ask": TEXT, "answer": TEXT, "needs": CONDITION}, bonus=st.booleans())),
    ratings=st.dictionaries(st.integers(-1, 1), TEXT),
)
PUZZLE = fields(
    {"ask": TEXT, "answer": st.just("gun")},
    order=NAMES | st.just("cost") | fields({"chain": NAME}),
    code=st.sampled_from(["morse", {"shift": -3}, {"key": {"A": "B", ",": "C"}}]),
)
SCENE = fields({"shot": st.sampled_from(["C", ["C.", ".A"]])}, marks=named(ANY_TEXT), next=NAME, cost=st.just(2))
LINEUP = fields(
    SHARED
    | {
        "kind": st.just("lineup"),
        "deal": st.just(1),
        "film": st.just(1),
        "props": st.fixed_dictionaries(dict.fromkeys(["1", "7", "key", "and"], fields(name=TEXT))),
        "set": fields({"rows": st.just(["1", "7"]), "columns": st.just(["key", "and"])}, rotate=st.booleans()),
        "suspects": st.fixed_dictionaries({"diva": fields(name=TEXT, props=NAMES)}),
        "scenes": st.fixed_dictionaries({"1": SCENE, "key": SCENE}),
    },
    puzzles=named(PUZZLE),
    extras=fields(idea=st.lists(fields(title=TEXT, copies=st.just(2)), max_size=2)),
)


@pytest.mark.parametrize("sources", [INVESTIGATION, LINEUP], ids=["investigation", "lineup"])
@settings(max_examples=15)
@given(data=st.data())
def test_any_case_comes_back_the_same(tmp_path, sources, data):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(data.draw(sources)), encoding="utf-8")
    assert compiled(round_trip(path, tmp_path)) == compiled(path)


@pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice on PATH")
@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_workbook_that_libreoffice_has_saved_gives_the_same_case(tmp_path, write, ending):
    odd = edited(BAKERY, {"Name the firebug.": r'"=1+1   \t\x01", notes: "\n 07\n", x-art: {a: [1]}'})
    books = {tmp_path / f"{index}.xlsx": path for index, path in enumerate([*SHIPPED, write(odd)])}
    for book, path in books.items():
        export_case(load(path).case, book)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    saving = ["soffice", profile, "--headless", "--convert-to", ending, "--outdir", tmp_path / "saved", *books]
    subprocess.run(saving, check=True, capture_output=True)
    for book, path in books.items():
        assert compiled(tmp_path / "saved" / f"{book.stem}.{ending}") == compiled(path)


def test_the_workbook_is_made_to_be_written_in(cli, write, tmp_path):
    case = write(edited(BAKERY, {"Smoke pours": "=Smoke pours"}))
    for name in ("a.xlsx", "b.xlsx"):
        assert cli("export", case, "-o", tmp_path / name).code == 0
    assert (tmp_path / "a.xlsx").read_bytes() == (tmp_path / "b.xlsx").read_bytes()
    workbook = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert workbook.sheetnames == ["Case", "Cards", "Questions", "Events", "Ratings", "Guide", "x-casewright-base"]
    cards = workbook["Cards"]
    assert (cards.freeze_panes, cards["C2"].data_type, cards["C2"].alignment.wrap_text) == ("B2", "s", True)
    with zipfile.ZipFile(tmp_path / "a.xlsx") as package:
        assert b"customHeight" not in package.read("xl/worksheets/sheet2.xml")
    rows = [[row[0], *row[5:8]] for row in cards.iter_rows(min_row=3, max_row=4, values_only=True)]
    assert rows == [["2", "Ask the milkman", "4", 15], ["2", "Open the flour store", "6", 30]]


def test_locked_numbers_travel_and_retired_ones_stay(cli, write, tmp_path):
    write(write_lock({"last": 40, "gone": 3}), "case.lock")
    assert read_lock(round_trip(write(NAMED), tmp_path / "far")) == {"last": 40}
    write(write_lock({"last": 41, "gone": 3}), "other.lock")
    importing = "import", tmp_path / "far/book.xlsx", "-o", tmp_path / "other.yaml"
    assert cli(*importing).code == 2
    assert not (tmp_path / "other.yaml").exists()
    assert cli(*importing, "--force").code == 0
    assert read_lock(tmp_path / "other.yaml") == {"last": 40, "gone": 3}


def test_pictures_travel_but_replace_nothing(cli, write, tmp_path):
    write("<svg/>", "art/smoke.svg")
    round_trip(write(PICTURED), tmp_path / "far")
    assert (tmp_path / "far/art/smoke.svg").read_text("utf-8") == "<svg/>"
    other = write("<svg></svg>", "other/art/smoke.svg")
    assert "was not replaced" in cli("import", tmp_path / "far/book.xlsx", "-o", tmp_path / "other/case.yaml").err
    assert other.read_text("utf-8") == "<svg></svg>"


def test_a_picture_that_cannot_be_copied_leaves_nothing_written(cli, write, tmp_path):
    write("<svg/>", "art/smoke.svg")
    write("a file where the folder should be", "far/art")
    assert cli("export", write(PICTURED), "-o", tmp_path / "book.xlsx").code == 0
    assert cli("export", write(PICTURED), "-o", tmp_path / "far/book.xlsx").code == 2
    assert cli("import", tmp_path / "book.xlsx", "-o", tmp_path / "far/case.yaml").code == 2
    assert [path.name for path in (tmp_path / "far").iterdir()] == ["art"]


def test_a_named_workbook_is_unpacked_once(cli, write, tmp_path, monkeypatch):
    write("<svg/>", "art/smoke.svg")
    cli("export", write(PICTURED), "-o", tmp_path / "far/book.xlsx")
    openpyxl.load_workbook(tmp_path / "far/book.xlsx").save(tmp_path / "far/book.xlsx")
    unpacked = Mock(wraps=files._unpacked)
    monkeypatch.setattr(files, "_unpacked", unpacked)
    cli("check", tmp_path / "far/book.xlsx")
    assert unpacked.call_count == 1


def test_a_picture_from_outside_the_folder_is_not_copied(cli, write, tmp_path):
    write("<svg/>", "private.svg")
    run = cli("import", write("Card,Image\n1,../private.svg\n", "in/cards.csv"), "-o", tmp_path / "a/b/case.yaml")
    assert run.code == 0
    assert [path.name for path in (tmp_path / "a").rglob("*.*")] == ["case.yaml"]


def test_a_csv_file_becomes_an_outline_to_complete(cli, write, tmp_path):
    case = tmp_path / "case.yaml"
    assert cli("import", write(as_csv(CARDS), "The Loaf.csv"), "-o", case).code == 0
    outline = case.read_text(encoding="utf-8")
    write(edited(outline, {"# timeline: {start: 9:00, end: 12:00": "timeline: {start: 6:00, end: 24:00"}))
    assert (source_of(case)["title"], source_of(case)["cards"]) == ("The Loaf", EXPECTED)


def test_import_says_what_became_of_unknown_columns_and_sheets(cli, write, tmp_path):
    book = write(as_xlsx(Case=CASE, Cards=changed(CARDS, I1="Art brief", I2="Grey"), Ideas=[["A storm?"]]), "a.xlsx")
    run = cli("import", book, "-o", tmp_path / "case.yaml")
    assert run.code == 0
    assert "Cards!I1: The column “Art brief”" in run.err
    assert "“Ideas” is no part of a case. It is left out." in run.err
    assert source_of(tmp_path / "case.yaml")["cards"]["1"]["x-art-brief"] == "Grey"


@pytest.mark.parametrize(("cells", "code"), [({"G2": "soon", "E2": "99"}, 0), ({"A5": "4"}, 1), ({"B3": "Lost"}, 1)])
def test_import_keeps_errors_for_check_but_loses_no_cell(cli, write, tmp_path, cells, code):
    run = cli("import", write(as_csv(changed(CARDS, **cells)), "cards.csv"), "-o", tmp_path / "case.yaml")
    assert (run.code, (tmp_path / "case.yaml").exists()) == (code, code == 0)


def test_no_file_of_the_designer_is_replaced_unasked(cli, write):
    book, case = write(as_xlsx(Case=CASE, Cards=CARDS), "book.xlsx"), write("mine")
    before = book.read_bytes()
    assert cli("import", book, "-o", case).code == 2
    assert cli("import", book, "-o", book, "--force").code == 2
    assert cli("export", book, "-o", book).code == 2
    assert (book.read_bytes(), case.read_text("utf-8")) == (before, "mine")


def test_a_condition_too_deep_for_a_cell_is_refused(cli, write, tmp_path):
    path = write(edited(BAKERY, {"[bicycle, glove]": "{any: " * 20 + "glove" + "}" * 20}))
    run = cli("export", path, "-o", tmp_path / "out.xlsx")
    assert (run.code, "nesting" in run.err) == (2, True)


def test_a_broken_cell_is_explained_as_yaml(cli, write):
    out = cli("check", write("Card,Assumes\n1,{any: [2\n", "cards.csv")).out
    assert ("read as YAML" in out, "JSON" in out) == (True, False)


def test_bad_requests_exit_with_2(cli, write, tmp_path):
    assert cli("export", write(BAKERY), "-o", tmp_path / "book.ods").code == 2
    assert cli("import", tmp_path / "absent.xlsx", "-o", tmp_path / "new.yaml").code == 2
    assert ".xlsx" in cli("import", write("", "old.xls"), "-o", tmp_path / "new.yaml").err
    run = cli("export", write(edited(BAKERY, {"Name the": "a" * 40_000})), "-o", tmp_path / "book.xlsx")
    assert (run.code, "Cards!C8" in run.err, (tmp_path / "book.xlsx").exists()) == (2, True, False)


@pytest.mark.parametrize("path", SHIPPED[:3], ids=lambda path: path.stem)
def test_an_exported_workbook_may_be_sorted_in_any_way(tmp_path, path):
    export_case(load(path).case, tmp_path / "book.xlsx")
    workbook = openpyxl.load_workbook(tmp_path / "book.xlsx")
    for sheet in workbook:
        rows = list(sheet.iter_rows(min_row=2, values_only=True))
        for cells, row in zip(sheet.iter_rows(min_row=2), random.Random(1).sample(rows, len(rows)), strict=True):
            for cell, value in zip(cells, row, strict=True):
                cell.value = value
    workbook.save(tmp_path / "sorted.xlsx")
    assert json.dumps(compiled(tmp_path / "sorted.xlsx")) == json.dumps(compiled(path))


@pytest.mark.parametrize(("rows", "code"), [("Scene;Shot\n", 1), ("Question,Answer,Needs\nWho?,Me,1\n", 0)])
def test_an_import_that_finds_no_card_says_so(cli, write, tmp_path, rows, code):
    run = cli("import", write(rows, "tab.csv"), "-o", tmp_path / "case.yaml")
    assert (run.code, "holds no card" in run.err, (tmp_path / "case.yaml").exists()) == (code, True, code == 0)
