"""A writer's slips with the mechanics and with deduction, and what each is told to do."""

import json

import openpyxl
import pytest

from casewright.games.deadline import Deadline
from casewright.source.times import parse_duration, respelt_duration
from casewright.workflows import printing as deck
from casewright.workspace.loading import load
from tests.support import edited

CASE = """\
format: 1
kind: investigation
title: The Jam Tarts
timeline: {start: 9:00, end: 12:00}
tokens: {penny: 1}
places:
  hall: {travel: {larder: 15}}
  larder:
unknowns:
  thief: {options: [knave, cook, page], truth: knave}
facts:
  flour: thief != cook
  crumbs: thief != page
cards:
  1:
    reveals: flour
    leads:
      - {label: Send for the tray, card: tray, minutes: 15, delay: 30, spends: {penny: 1}, requires: flour}
  tray:
    reveals: crumbs
    document:
      style: note
      text: Crumbs.
questions:
  who: {ask: "Who?", finds: thief}
"""
REQUIRES = "requires: flour"


def found(cli, path, *flags):
    return json.loads(cli("check", path, "--format", "json", *flags).out)["cases"][0]["findings"]


@pytest.mark.parametrize(
    ("written", "slip", "advice"),
    [
        ("delay: 30", "delay: 2 hours", "Write `2h`."),
        ("delay: 30", "delay: 4h", "shorten its `delay`"),
        ("delay: 30", "until: day two 9:15", "in digits"),
        ("delay: 30", "until: day 2 9:15", "Leave out the day"),
        ("spends: {penny: 1}", "spends: penny", "`spends: {favour: 1}`"),
        ("spends: {penny: 1}", "spends: {penny:1}", "`penny: 1`"),
        ("tokens: {penny: 1}", "tokens: [penny]", "`tokens: {favour: 2}`"),
        ("{larder: 15}", "larder", "`travel: {quay: 30}`"),
        (REQUIRES, "requires: {and: [flour, 1]}", "`all:`"),
        (REQUIRES, "requires: {or: [flour, 1]}", "`any:`"),
        (REQUIRES, "requires: card 1", "`1`?"),
        (REQUIRES, "requires: no crumbs", "`not crumbs`"),
        (REQUIRES, "requires: at larder", "`place = larder`"),
        (REQUIRES, "requires: larder", "`place = larder`"),
        (REQUIRES, "requires: before 10:30", "`time < 10:30`"),
        (REQUIRES, "requires: 3 penny", "`penny >= 3`"),
        (REQUIRES, "requires: place is not hall", "`!=` for “is not”"),
        (REQUIRES, "requires: thief = knave", "cannot test an unknown"),
        ("thief != cook", "The cook did not do it.", "as in `thief != knave`"),
        ("  crumbs: thief", "  tray: thief", "`tray` is a card"),
        ("truth: knave", "truth: page", "First mend what is left out: the fact of `crumbs`."),
        (", finds: thief", ", needs: crumbs", "the question `finds`"),
        ("style: note", "style: receipt", "ledger or transcript"),
        ("text: Crumbs.", "text:\n        | a | b |\n        |---|---|", "Put `|` after the colon"),
    ],
)
def test_a_slip_is_told_what_to_do(cli, write, written, slip, advice):
    helps = [finding["help"] for finding in found(cli, write(edited(CASE, {written: slip})))]
    assert any(advice in help for help in helps), helps


def test_fix_never_turns_and_into_any(cli, write):
    path = write(edited(CASE, {REQUIRES: "requires: {and: [flour, 1]}"}))
    assert not any(hasattr(finding.help, "meant") for finding in load(path).findings)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("3 hours", 180), ("1 Hour", 60), ("45 minutes", 45), ("1,5 h", 90), ("2 hrs and 5 mins", 125), ("90m", 90)],
)
def test_a_spelt_out_duration_is_refused_with_its_spelling(text, minutes):
    assert parse_duration(text) is None
    assert parse_duration(respelt_duration(text)) == minutes


@pytest.mark.parametrize("text", ["1.30 h", "1.5", "soon", ".", "2 days"])
def test_a_doubtful_duration_is_not_respelt(text):
    assert respelt_duration(text) is None


@pytest.mark.parametrize(
    ("answer", "is_noted"),
    [("The *Cook*.", True), ("The knave and not the cook.", False), ("A cookery thief.", False)],
)
def test_an_answer_that_names_the_wrong_culprit(cli, write, answer, is_noted):
    path = write(edited(CASE, {"finds: thief": f"finds: thief, answer: {answer}"}))
    assert ("other-answer" in [finding["rule"] for finding in found(cli, path, "--notes")]) == is_noted


def test_a_workbook_is_not_advised_in_yaml(cli, write, tmp_path):
    path = write(edited(CASE, {"tokens: {penny: 1}\n": ""}))
    assert "tokens: {penny: 2}" in found(cli, path)[0]["help"]
    book = tmp_path / "book.xlsx"
    cli("export", write(CASE), "-o", book)
    workbook = openpyxl.load_workbook(book)
    del workbook["Tokens"]
    workbook.save(book)
    assert "sheet called Tokens" in found(cli, book)[0]["help"]


def test_a_misspelt_row_of_the_case_sheet_is_one_finding(cli, write, tmp_path):
    book = tmp_path / "book.xlsx"
    cli("export", write(CASE), "-o", book)
    workbook = openpyxl.load_workbook(book)
    next(cell for cell in workbook["Case"]["A"] if cell.value == "End time").value = "End tiem"
    workbook.save(book)
    assert [finding["help"] for finding in found(cli, book)] == ["Did you mean `End time`?"]


def test_the_reasoning_of_the_solution_obeys_the_time_limit_and_can_be_cancelled(write, monkeypatch):
    monkeypatch.setattr(deck, "_LEAST_SECONDS", 0)
    monkeypatch.setattr(deck, "DeckPrinter", lambda printed, _seconds: printed)
    path = write(CASE)
    assert "too long to tell" in str(deck.print_job(load(path).case, seconds=0).printer.solution)
    assert "too long to tell" not in str(deck.print_job(load(path).case, seconds=60).printer.solution)
    (stopped := Deadline()).cancel()
    assert "too long to tell" in str(deck.print_job(load(path).case, seconds=60, within=stopped).printer.solution)
