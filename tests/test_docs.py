"""The manual is run, not only read."""

import doctest
import re
import shlex

import pytest

from tests.support import ROOT, edited

PAGES = [ROOT / "README.md", ROOT / "ARCHITECTURE.md", *sorted(ROOT.glob("docs/*.md"))]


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
