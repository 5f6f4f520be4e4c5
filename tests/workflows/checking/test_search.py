"""Which cases the paths given to `check` stand for."""

import json
from pathlib import Path

import openpyxl
import pytest

from casewright.workflows.checking.search import find_cases
from tests.support import BAKERY, edited, make_link

SPLIT = edited(BAKERY, {"  9: {text: Name the firebug.}\n": "", "finale: 9": "finale: 9\ninclude: cards/*.yaml"})
PART = "cards:\n  9: {text: Name the firebug., image: art/fire.png}\n"


@pytest.fixture(autouse=True)
def _in_a_repository(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


def found(*paths, **options):
    result = find_cases(map(Path, paths), **options)
    assert not result.problems
    return [path.as_posix() for path in result.cases]


def test_a_folder_is_searched_in_the_order_of_its_paths(write):
    names = ["a/case.yaml", "a/sequel/case.yaml", "a-b/z.yml", "b.yaml", "c/d.YAML"]
    for name in reversed(names):
        write(BAKERY, name)
    assert found(".") == names


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("case.yaml", "{ not: yaml"),
        ("case.yaml", ""),
        ("a.yaml", "title: He said: no\nkind: investigation\n"),
        ("a.yaml", "KIND: 'Lineup'\n"),
        ("a.yaml", "  kind: >-\n    lineup\n"),
        ("a.yaml", BAKERY.encode("utf-16")),
        ("a.yaml", BAKERY.replace("Burnt", "Brûlé").encode("cp1252")),
        ("a.json", '{"format": 1, "kind": "investigation", "cards": {}}'),
        ("a.json", '{"kind": "lineup", '),
        ("a.yaml", BAKERY.encode("utf-16-le")),
        *(
            ("a.yaml", edited(BAKERY, {"kind: investigation\n": line}) + rest)
            for line in ("", "kind: mystery\n", "knid: investigation\n", "kind investigation\n", "kind: [lineup]\n")
            for rest in ("", "{")
        ),
        ("a.yaml", "kind: line-up\ntitle: Cut\nsuspects: {}\n"),
        ("a.yaml", "title: Cut\ncards: {}\nquestions: {}\n"),
        ("a.json", '{"format": 1, "title": "Cut", "include": "cards.csv"}'),
    ],
)
def test_a_faulty_case_is_still_a_case(write, name, content):
    write(content, name)
    assert found(".") == [name]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("deploy.yaml", "kind: Deployment\nname: lineup\n"),
        ("nested.yaml", "games:\n  - kind: lineup\n"),
        ("dashboard.yaml", "title: Home\ncards: [{type: clock}]\n"),
        ("quiz.yaml", "kind: Quiz\ntitle: Rivers\nformat: html\nquestions: []\n"),
        ("part.yaml", "cards: {1: {title: Lineup}}\n"),
        ("template.yaml", "{{ broken: ]"),
        ("list.json", '["kind", "lineup"]'),
        ("notes.txt", BAKERY),
        (".hidden/case.yaml", BAKERY),
        (".#draft.yaml", BAKERY),
        ("node_modules/case.yaml", BAKERY),
    ],
)
def test_other_files_are_passed_over(write, name, content):
    write(content, name)
    assert found(".") == []


def test_a_virtual_environment_is_not_searched(write):
    write("", "env/pyvenv.cfg")
    write(BAKERY, "env/lib/starter.yaml")
    assert found(".") == []


def test_what_casewright_wrote_is_skipped_unless_it_is_named(cli, write):
    case = write(BAKERY)
    cli("compile", case, "-o", "out/case.json")
    for command, *more in [("solve",), ("check",), ("balance",), ("explain", "card:4")]:
        output = cli(command, case, *more, "--format", "json").out
        assert json.loads(output)
        write(output, f"out/{command}.json")
    assert found(".") == ["case.yaml"]
    assert found("out/case.json") == ["out/case.json"]
    assert found("out/case.json", "out/solve.json", skip_unrelated=True) == []


@pytest.mark.parametrize("name", ["case.yaml", "bakery.yaml"])
@pytest.mark.parametrize("part", ["cards/end.yaml", "art/fire.png", "{}.de.po"])
def test_a_part_stands_for_its_case_which_is_checked_once(write, name, part):
    write(SPLIT, f"game/{name}")
    write(PART, "game/cards/end.yaml")
    write("", "game/art/fire.png")
    part = part.format(Path(name).stem)
    write("", f"game/{Path(name).stem}.de.po")
    assert found(f"game/{part}") == [f"game/{name}"]
    assert found(f"game/{part}", "game", f"game/../game/{name}") == [f"game/{name}"]


def test_a_case_is_found_above_the_working_folder(write, monkeypatch):
    write(SPLIT)
    monkeypatch.chdir(write(PART, "cards/end.yaml").parent)
    assert found("end.yaml") == ["../case.yaml"]


@pytest.mark.parametrize(("case", "part"), [(SPLIT, "cards: {"), (SPLIT + "{", PART)])
def test_a_syntax_error_does_not_part_a_file_from_its_case(write, case, part):
    write(case)
    write(part, "cards/end.yaml")
    assert found("cards/end.yaml", skip_unrelated=True) == ["case.yaml"]


@pytest.mark.parametrize("case", [SPLIT, BAKERY + "{"])
def test_an_unrelated_file_is_checked_only_if_asked_for(write, case):
    write(case)
    write("repos: []\n", "hooks.yaml")
    assert found("hooks.yaml") == ["hooks.yaml"]
    assert found("hooks.yaml", skip_unrelated=True) == []


def test_a_case_that_cannot_own_a_file_is_not_loaded(write, monkeypatch):
    write(BAKERY)
    write("Card,Text", "cards.csv")
    monkeypatch.delattr("casewright.workflows.checking.search.load")
    assert found("cards.csv") == ["cards.csv"]


def test_a_workbook_is_a_case_once_somebody_has_saved_it(cli, write):
    cli("export", write(BAKERY), "-o", "fresh.xlsx")
    openpyxl.load_workbook("fresh.xlsx").save("saved.xlsx")
    expenses = openpyxl.Workbook()
    expenses.active.append(["Card", "Kind", "Price"])
    expenses.save("expenses.xlsx")
    write("an office program's lock", "~$saved.xlsx")
    assert found(".") == ["case.yaml", "saved.xlsx"]
    assert found("fresh.xlsx") == ["fresh.xlsx"]


@pytest.mark.parametrize("kind", ["investigaton", None])
def test_a_workbook_with_a_slip_in_its_kind_is_still_a_case(cli, write, kind):
    cli("export", write(BAKERY), "-o", "book.xlsx")
    book = openpyxl.load_workbook("book.xlsx")
    next(cell for row in book["Case"] for cell in row if cell.value == "investigation").value = kind
    book.save("book.xlsx")
    assert found(".") == ["book.xlsx", "case.yaml"]


def translate(cli, original, translation):
    cli("translate", ".", "--language", "fr")
    po = Path("case.fr.po")
    change = {f'{original}"\nmsgstr ""': f'{original}"\nmsgstr "{translation}"'}
    po.write_text(edited(po.read_text("utf-8"), change), "utf-8")


@pytest.mark.parametrize("path", [".", "case.yaml", "case.fr.po"])
@pytest.mark.parametrize(
    ("translation", "flags", "rules"),
    [
        ("Un vélo rouge.", ["--strict", "--print"], []),
        ("Lisez [[6]].", [], ["reference-mismatch"]),
        ('Un "vélo".', [], ["syntax"]),
        ("Un vélo rouge. " * 200, ["--print"], ["text-overflow"]),
    ],
    ids=["sound", "another card", "unreadable", "too long"],
)
def test_the_errors_of_a_translation_fail_the_gate(cli, write, path, translation, flags, rules):
    write(BAKERY)
    write("not a translation", "case.fr (old).po")
    translate(cli, "red bicycle.", translation)
    run = cli("check", path, "--format", "json", *flags)
    assert (run.code, [each["rule"] for each in run.json["cases"][0]["findings"]]) == (len(rules), rules)


@pytest.mark.parametrize(
    ("link", "line"),
    [
        ("case.lock", "check ."),
        ("case.lock", "number game"),
        ("case.fr.po", "check game"),
        ("case.fr.po", "translate game --language fr"),
        ("case.fr.po", "deck game --language fr -o deck.pdf"),
        ("case.yaml", "check ."),
        ("case.yaml", "solve game"),
        ("other.yaml", "check ."),
    ],
)
def test_a_link_out_of_the_folder_is_neither_read_nor_written(cli, write, tmp_path, monkeypatch, link, line):
    private = write("kind: lineup\ntoken: hush: 1\n", "private.txt")
    path = write(BAKERY, "repository/game/case.yaml").with_name(link)
    path.unlink(missing_ok=True)
    make_link(path, private)
    monkeypatch.chdir(tmp_path / "repository")
    run = cli(*line.split())
    assert (run.code, "hush" in run.out + run.err, f"{link}: This is a link" in run.err) == (2, False, True)
    assert private.read_text("utf-8").endswith("hush: 1\n")


@pytest.mark.parametrize(
    ("working_folder", "keeps_source", "verdict"),
    [("out", True, "solvable"), (".", False, "solvable"), ("out", False, "invalid")],
)
def test_a_compiled_case_reaches_only_its_source_or_the_working_folder(
    cli, write, tmp_path, monkeypatch, working_folder, keeps_source, verdict
):
    source = write(edited(BAKERY, {"reveals: glove": "reveals: glove, image: glove.png"}))
    cli("compile", source, "-o", "out/case.json")
    if not keeps_source:
        source.write_text("name: Somebody else's file\n")
    monkeypatch.chdir(working_folder)
    assert cli("solve", tmp_path / "out/case.json", "--format", "json").json["verdict"] == verdict
