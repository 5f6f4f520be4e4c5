"""`casewright report`."""

import pytest

from casewright.games.deadline import Deadline
from casewright.games.investigation.analyses.tuning.balance import balance
from casewright.games.investigation.views import report
from tests.support import BAKERY, edited

BROKEN = edited(BAKERY, {"requires: token,": "requires: token, until: 6:45,"})
BARE = "format: 1\nkind: investigation\ntitle: Bare\ncards: {1: {}}\n"


@pytest.mark.parametrize(
    ("source", "flags", "verdict"),
    [(BROKEN, [], "unsolvable"), (BAKERY, ["--timeout", 0], "unknown"), (BARE, [], "solvable")],
    ids=["broken", "no-time", "bare"],
)
def test_any_valid_case_gets_a_report_with_its_graph(cli, write, tmp_path, source, flags, verdict):
    assert cli("report", write(source), "-o", tmp_path / "report.html", *flags).code == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page.index(f">{verdict}</strong>") < page.index("<h2>Findings") < page.index('data-node="card:1"')


@pytest.mark.parametrize(("source", "name", "code"), [("format: [", "report.html", 1), (BARE, "report.pdf", 2)])
def test_a_refusal_writes_nothing(cli, write, tmp_path, source, name, code):
    assert cli("report", write(source), "-o", tmp_path / name).code == code
    assert not (tmp_path / name).exists()


def test_the_page_is_the_same_from_any_folder(cli, write, tmp_path, monkeypatch):
    cli("report", write(BROKEN, "bakery/case.yaml"), "-o", tmp_path / "a.html")
    monkeypatch.chdir(tmp_path)
    cli("report", "bakery", "-o", "b.html")
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()


def test_a_balance_that_runs_out_of_time_costs_nothing_else(cli, write, tmp_path, monkeypatch):
    monkeypatch.setattr(report, "balance", lambda case, _, plays: balance(case, Deadline(0), plays=plays))
    cli("report", write(BAKERY), "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "Time ran out before all was settled" in page
    assert "by skill" not in page
    assert all(words in page for words in ("solves the case at 7:30", "6:00, 30 min to spare", 'data-node="card:6"'))


def test_the_page_of_an_invalid_case_holds_its_findings(cli, write, tmp_path):
    cli("report", write(edited(BAKERY, {"minutes: 15": "minutes: 16"})), "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert ">invalid</strong>" in page
    assert "<mark>16</mark>" in page


def test_the_leads_that_every_solution_needs_are_listed_apart_from_bonus_questions(cli, write, tmp_path):
    more = '  what: {ask: "What else?", answer: A glove., needs: glove, bonus: true}\n'
    source = edited(BAKERY, {"[bicycle, glove]": "bicycle", "questions:\n": f"questions:\n{more}"})
    cli("report", write(source), "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    listing = page.partition("Leads that every solution needs")[2].partition("</table>")[0]
    assert "Ask the milkman" in listing
    assert "Open the flour store" not in listing
    assert page.count("What else? (bonus)") == 1


@pytest.mark.parametrize("command", [["report"], ["balance", "--sweep", "end=8:00", "--plays", 2]])
def test_a_page_lists_the_faults_of_printing(cli, write, tmp_path, command):
    cli(*command, write(edited(BAKERY, {"draw: 2": "draw: 2, image: art/oven.png"})), "-o", tmp_path / "page.html")
    assert "<code>missing-image</code>" in (tmp_path / "page.html").read_text(encoding="utf-8")
