"""The accusation, showing a card and wrong guesses: in the source, on paper, in both players and in logs."""

from dataclasses import replace

import pytest

from casewright.render.deck import parts_of
from casewright.render.deck.blocks import Choice, Passage
from casewright.source.translation.po_file import read_po, write_po
from casewright.workspace.loading import load
from tests.printed import job_of, page_texts
from tests.render.player.support import PHONE, confirm, fits_its_width, opened, reveal, typed, write_page
from tests.support import edited

STUDIO = """\
format: 1
kind: investigation
title: The Lost Script
timeline: {start: 9:00, end: 11:00, wrong_guess: 30, events: {9:15: 7}}
places: {studio: {travel: {station: 15}}, station: }
unknowns:
  thief: {options: [otto, vera, max], truth: otto}
cast: {otto: {name: Otto Lenk, also: Lenk}}
facts: {owned-up: thief = otto}
finale: 9
cards:
  1:
    text: The script has gone.
    draw: 2
    leads: {label: Ask the tea lady, card: 3, minutes: 15}
  2:
    title: Otto
    text: I was having tea.
    at: station
    hints: [Who pours the tea?, "Try card [[3]]."]
    leads:
      - {show: 3, card: 4, minutes: 15}
      - {code: Rosebud, card: 5, minutes: 15, at: studio, requires: 3}
  3: {title: The tea lady, text: She never saw him.}
  4: {text: He owns up., reveals: owned-up}
  5: {text: An empty locker.}
  7: {text: A bell rings.}
  9: {text: Time to arrest someone., draw: 10}
  10: {text: The van is waiting.}
  11: {text: Otto holds out his wrists., draw: {if: owned-up, card: 12, else: 13}}
  12: {text: He gets two years.}
  13: {text: He walks free.}
  14: {text: Vera sues.}
  15: {text: The film is shelved.}
questions:
  who: {ask: "Whom do you arrest?", finds: thief, options: true, endings: {otto: 11, vera: 14}, otherwise: 15}
"""
LISTED = {"options: true": "options: [Vera, Otto Lenk, 'Max, the grip']", "vera: 14": "'max, the grip': 14"}
ENDINGS = ("van is waiting", "wrists", "two years", "walks free", "sues", "shelved")


def endings_in(text):
    return sorted((each for each in ENDINGS if each in text), key=text.index)


@pytest.mark.parametrize(
    ("changes", "rule", "words"),
    [
        ({"vera: 14": "verra: 14"}, "invalid-field", "Did you mean `vera`"),
        ({"options: true, ": ""}, "invalid-field", "needs options"),
        ({**LISTED, "otto: 11": "otto: 11, Otto Lenk: 14"}, "duplicate-id", "same option"),
        ({"otherwise: 15": "otherwise: 16"}, "dangling-reference", "no card `16`"),
        ({"card: 5,": "card: 13,"}, "finale-in-play", "Card 13"),
        ({"if: owned-up": "if: 1"}, "unreachable-card", "No ending reads card 13"),
        ({"show: 3": "show: owned-up"}, "dangling-reference", "only a card"),
        ({"show: 3": "show: 4"}, "dead-lead", "has players show card 4"),
        ({"never saw him.": "never saw him., discards: 3"}, "dead-lead", "needs card 3 to be shown"),
        ({"show: 3": "show: 2"}, "invalid-field", "to itself"),
        ({"show: 3": "show: 3, code: 12"}, "invalid-field", "both"),
        ({"code: Rosebud": "show: 3"}, "duplicate-id", "shown to this card twice"),
        ({"wrong_guess: 30": "wrong_guess: 20"}, "bad-time", "whole number"),
        ({"at: station": "at: staton"}, "invalid-field", "`station`"),
    ],
)
def test_a_slip_is_named_once(findings, changes, rule, words):
    found = [each for each in findings(edited(STUDIO, changes)) if each["rule"] == rule]
    assert [words in each["message"] + each["help"] for each in found].count(True) == 1


def test_on_paper_the_card_hides_its_leads_and_the_endings_lie_behind_the_warning(findings, write):
    assert findings(STUDIO) == []
    job = job_of(write(STUDIO))
    deck = job.printer.deck
    mark, *foot = (each.plain for each in parts_of(deck.cards[1].front.foot, Passage))
    assert (mark.partition(":")[0], foot) == ("Directory mark", ["You may show a card here"])
    rows = [(each.label.plain, each.number) for each in parts_of(deck.sealed[-1], Choice)]
    assert rows == [("Otto Lenk", "11"), ("Vera", "14"), ("Any other answer, or none", "15")]
    *_, hints, _, warning, endings, second_warning, solution = page_texts(job.printer.sheets_pdf())
    assert "Card 2" in hints
    assert "“How it ends”. Do not look" in " ".join(warning.split())
    assert "“Solution”. Do not look" in " ".join(second_warning.split())
    assert ("Any other" in endings, "Any other" in solution) == (True, False)


@pytest.mark.parametrize(
    ("moves", "answer", "expected"),
    [
        ("1.1 go:station show 3 to 2", "Lenk", ["wrists", "two years"]),
        ("", "1", ["wrists", "walks free"]),
        ("", "vera.", ["sues"]),
        ("", "Max", ["shelved"]),
        ("", "", ["shelved"]),
    ],
)
def test_the_terminal_reads_the_ending_of_the_answer_once_it_is_given(cli, write, moves, answer, expected):
    before, _, after = typed(cli, write(STUDIO), f"{moves}\nsolve\n{answer}\n").partition("Your answer:")
    assert (endings_in(before), endings_in(after)) == ([], ["van is waiting", *expected])


@pytest.mark.parametrize(
    ("line", "time", "words"),
    [
        ("show 1 to 2", "9:30", "A bell rings"),
        ("code tulip", "9:30", "Nothing comes of that"),
        ("code rosebud", "9:30", "Nothing comes of that"),
        ("show 3 to 2", "9:00", "must hold both"),
        ("show 2 to 1", "9:00", "must hold both"),
        ("tulip", "9:00", "is not a choice"),
        ("code", "9:00", "Nothing comes of that"),
        ("1.1 show 3 to 2", "9:15", "only at Station"),
        ("1.1 code ROSE BUD", "9:30", "empty locker"),
        ("hint 2 hint 2", "9:00", "Who pours the tea? Try card 3."),
        ("hint 3", "9:00", "no card “3”"),
    ],
)
def test_only_a_wrong_guess_costs_time(cli, write, line, time, words):
    out = typed(cli, write(STUDIO), f"{line}\nlook\n")
    assert words in out
    assert out.rpartition("> look ")[2].startswith(time)


def test_a_game_in_the_browser_is_replayed_from_its_log(browser, cli, write, tmp_path):
    case = write(STUDIO)
    with opened(browser, write_page(case, tmp_path), PHONE) as page:
        page.click("#begin")
        assert page.locator("#show-2 option").all_inner_texts() == ["Which card?", "1"]
        page.click("#play .hint")
        assert "Who pours the tea?" in page.inner_text("#play")
        page.select_option("#show-2", label="1")
        page.locator("form:has(#show-2) button").press("Enter")
        assert all(each in page.inner_text("body") for each in ("Nothing comes of that", "A bell rings", "9:30"))
        for move in ("1.1", "go:station"):
            page.locator(f'#play [data-move="{move}"]').press("Enter")
        page.select_option("#show-2", label="3 · The tea lady")
        assert fits_its_width(page)
        page.locator("form:has(#show-2) button").press("Enter")
        confirm(page, "#solve")
        page.check('[value="Otto Lenk"]')
        assert endings_in(page.text_content("body")) == []
        reveal(page)
        page.reload()
        assert endings_in(page.inner_text("#play")) == ["van is waiting", "wrists", "two years"]
        log = page.text_content("#log")
    assert "# card 2: Hints taken: 1" in log
    assert endings_in(typed(cli, case, log)) == ["van is waiting", "wrists", "two years"]
    typed_up = write("code tulip\n1.1, go station, show 3 to 2\nsolve\n> vera\n", "logs/b.txt")
    logs = write(log, "logs/a.txt"), typed_up
    games = cli("playtests", case, *logs, "--format", "json").json["games"]
    assert [(each["wrong_guesses"], each["ended"], each["had_evidence"]) for each in games] == [(1, "10:15", True)] * 2
    out = cli("playtests", case, *logs).out
    assert ("10, 11, 12" in out, "10, 14" in out) == (True, True)


def test_listed_options_keep_their_endings_in_a_translation(cli, write, tmp_path):
    case = write(edited(STUDIO, LISTED))
    cli("translate", case, "--language", "de")
    po = read_po(tmp_path / "case.de.po")
    german = {"Max, the grip": "Max, der Kabelträger", "Otto Lenk": "Herr Lenk"}
    entries = [replace(each, translation=german.get(each.original, each.original)) for each in po.entries]
    write(write_po(entries, "de", po.header), "case.de.po")
    for answer, expected in (("3", "sues"), ("Herr Lenk", "wrists"), ("Vera", "shelved")):
        assert endings_in(typed(cli, case, f"solve\n{answer}\n", "--language", "de"))[1] == expected


def test_rename_follows_options_cards_and_places(cli, write):
    case = write(STUDIO)
    for old, new in (("vera", "wanda"), ("14", "sued"), ("15", "shelf"), ("3", "tea"), ("station", "halt")):
        assert cli("rename", case, old, new).code == 0
    text = case.read_text("utf-8")
    assert all(each in text for each in ("wanda: sued}", "otherwise: shelf", "show: tea", "at: halt", "[[tea]]"))


def test_the_diagrams_and_the_report_show_each_field(cli, write, tmp_path):
    secret = "rules: No police.\nunknowns:\n  hour: {options: [ten, eleven], truth: ten, secret: true}"
    case = write(edited(STUDIO, {"unknowns:": secret}))
    assert cli("graph", case, "-o", tmp_path / "a.dot").code == cli("report", case, "-o", tmp_path / "a.html").code == 0
    graph, report = ((tmp_path / name).read_text("utf-8") for name in ("a.dot", "a.html"))
    assert all(each in graph for each in ("Show card 3", "at Station", "any other answer", "30 min for a wrong guess"))
    assert all(each in report for each in ("Hidden leads", "arrest? Vera", "Who pours the tea?", "costs 30 minutes"))
    assert all(each in report for each in ("No police.", "ten, eleven"))
    assert load(case).case.compiled.right_choices == [0]


@pytest.mark.parametrize("is_secret", [True, False])
def test_the_evidence_diagram_marks_a_secret_unknown(cli, write, tmp_path, is_secret):
    source = edited(STUDIO, {"truth: otto}": f"truth: otto, secret: {is_secret}}}"})
    cli("graph", write(source), "--view", "evidence", "-o", tmp_path / "evidence.dot")
    assert ("thief is secret" in (tmp_path / "evidence.dot").read_text("utf-8")) == is_secret
