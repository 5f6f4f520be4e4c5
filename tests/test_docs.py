"""The manual is run, not only read."""

import doctest
import re
import shlex

import pytest

from casewright.games.investigation.model import Investigation
from casewright.games.lineup.model import Lineup
from casewright.source.model.fields import ASIDES
from casewright.source.model.shapes import shape_of
from tests.support import ROOT, edited

PAGES = [ROOT / "README.md", ROOT / "ARCHITECTURE.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]

GAMES = [shape_of(Investigation), shape_of(Lineup)]
# A table of fields is headed "Of OWNER". A row names its fields in its first cell, with dots for those further down.
OWNERS = {
    "the case": "",
    "anything that has fields": "",
    "`print`": "print",
    "a card": "cards.*",
    "a draw": "cards.*.draw",
    "a lead": "cards.*.leads",
    "a question": "questions.*",
    "a condition": "questions.*.needs",
    "a place": "places.*",
    "a type": "types.*",
    "an unknown": "unknowns.*",
    "someone in the cast": "cast.*",
    "testimony": "facts.*",
    "a prop": "props.*",
    "a suspect": "suspects.*",
    "a scene": "scenes.*",
    "a puzzle": "puzzles.*",
    "an extra card": "extras.idea",
}


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / page).read_text("utf-8"), re.MULTILINE | re.DOTALL)


def test_the_tutorial(cli, tmp_path, monkeypatch):
    """A `yaml` block is the case, and a `diff` edits it. A `console` block is run; `...` stands for any output."""
    monkeypatch.chdir(tmp_path)
    case = tmp_path / "my-case/case.yaml"
    for language, text in blocks("docs/tutorial.md"):
        if language == "yaml":
            case.parent.mkdir()
            case.write_text(text, "utf-8")
        if language == "diff":
            old, new = ("".join(line[1:] for line in text.splitlines(True) if line[0] != other) for other in "+-")
            case.write_text(edited(case.read_text("utf-8"), {old: new}), "utf-8")
        for command, expected in re.findall(r"^\$ casewright (.*)\n((?:(?!\$).*\n)*)", text, re.MULTILINE):
            run = cli(*shlex.split(command))
            output = (run.out + run.err).replace("\\", "/")
            assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output
    assert (tmp_path / "out/deck.pdf").read_bytes().startswith(b"%PDF")


def test_the_python_example(monkeypatch):
    monkeypatch.chdir(ROOT)
    (example,) = (text for language, text in blocks("docs/scripting.md") if language == "pycon")
    test = doctest.DocTestParser().get_doctest(example, {}, "scripting.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, example.count(">>> "))


def test_the_example_investigation_is_clean(cli, write):
    example = next(text for language, text in blocks("docs/investigations.md") if language == "yaml")
    assert cli("check", write(example), "--strict").code == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in (re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)


def test_the_readme_lists_every_page():
    listed = re.findall(r"\(docs/([\w-]+\.md)\)", PAGES[0].read_text("utf-8").partition("## The manual")[2])
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def fields_under(shape, seen):
    if shape.types or shape.model:
        if (key := shape.model or repr(shape.types)) in seen:
            return
        seen.add(key)
    for name, field in shape.fields.items():
        if name not in ASIDES or shape in GAMES:
            yield shape.model, name
        yield from fields_under(field.shape, seen)
    for part in shape.parts:
        yield from fields_under(part, seen)


def fields_along(shape, steps):
    """The fields that these steps pass, or none if they lead nowhere."""
    passed = []
    for step in steps:
        shape = shape.as_map
        if step != "*" and step not in shape.fields:
            return []
        passed.append((shape.model, step))
        shape = shape.below(step)
    return passed


def test_every_field_is_in_a_table_and_every_row_is_a_field():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    in_tables = set()
    for owner, rows in re.findall(r"^\| Of (.+?) \|.*\n((?:\|.*\n)+)", manual, re.MULTILINE):
        above = OWNERS[owner].split(".") if OWNERS[owner] else []
        for cell in re.findall(r"^\| (.+?) \|", rows, re.MULTILINE):
            for name in set(re.findall(r"`(.+?)`", cell)) - {"x-"}:
                found = [each for game in GAMES for each in fields_along(game, above + name.split("."))[len(above) :]]
                assert found, f"{owner} has no field {name}"
                in_tables.update(found)
    seen = set()
    fields = [each for game in GAMES for each in fields_under(game, seen)]
    assert len(fields) > 150
    assert [f"{model.__name__}.{name}" for model, name in fields if (model, name) not in in_tables] == []
