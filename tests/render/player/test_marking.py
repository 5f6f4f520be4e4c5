"""Both players take the same answers and codes, and mark only what is sure."""

import json
from pathlib import Path

import pytest

from casewright.games.investigation.mechanics.codes import code_meant
from casewright.games.investigation.views.player.screen_text import ScreenText, question
from casewright.render.player import marking
from casewright.workspace.loading import load
from tests.render.player.support import confirm, html_of, importing, opened, reveal, typed, unsealed, write_page

INQUEST = """\
format: 1
kind: investigation
title: The Inquest
unknowns:
  thief: {name: The thief, options: [first, second, third, mate], truth: first}
  hour: {options: [8:00, 14:30, 20:00, late], truth: 20:00}
  seat: {options: [bow, stern, deck], truth: {ann: stern, bo: bow}}
cast:
  first: {name: "Łucja D’Arcy-Bjørn", also: The pilot}
  second: {name: René}
  third: {name: Rène}
  late: {name: Eleven, also: [11 pm, "11:00"]}
  stern: {name: The stern}
facts: {all: [thief = first, hour = 20:00, seat.ann = stern, seat.bo = bow]}
cards:
  1: {reveals: all}
questions:
  who: {ask: "Who?", finds: thief}
  when: {ask: "When?", finds: hour}
  seats: {ask: "Where?", finds: seat}
  both: {ask: "Who, and when?", finds: [thief, hour]}
  blood: {ask: "Group?", options: [B, B+, AB-, "1.5", "15"], answer: B, needs: all}
  wing: {ask: "Wing?", options: [A wing, B wing], answer: A wing, needs: all}
  word: {ask: "Word?", options: [мой, かき, किला, ёж], answer: мой, needs: all}
"""
# By question: the answers that are right, those that are wrong, and those that the player must mark.
ANSWERS = {
    "who": (
        ["lucja darcy bjorn", "ŁUCJA D'ARCY-BJØRN!", "Pilot.", "a pilot", "first", "Thief: the pilot"],
        ["René", "rene", "the mate", "", "  "],
        ["not the pilot", "anyone but the pilot", "It can’t be Łucja", "pilot or mate", "the pilot’s son", "?", "the"],
    ),
    "when": (
        ["20:00", "8pm", "8:00 P.M.", "20.00", "20h", "20 Uhr", "２０：００", "٢٠:٠٠", "20:00:00"],
        ["8:00", "8 am", "2:30 pm", "8:30 pm", "23:00", "11:00", "12 am"],
        ["8", "before 20:00", "20:00-21:00", "half past eight", "20 pm", "25:00", "2000"],
    ),
    "seats": (
        ["stern, bow", "Bo: bow; Ann: the stern", "bo bow and ann stern.", "Ann - stern\nBo = bow", "Ann: stern, bow"],
        ["bow, stern", "Bo: stern, Ann: bow", "Ann: stern, Bo: deck"],
        ["stern", "Ann: stern, Ann: bow", "Cy: stern, Bo: bow", "Bo: bow, stern", "not stern, bow", "stern, bow, deck"],
    ),
    "both": (["pilot, 8 pm", "8 pm and the pilot"], ["mate, 8 pm", "pilot; 9 pm"], ["pilot", "pilot, pilot"]),
    "blood": (["B", "b."], ["B+", "ab−", "1.5", "15"], ["B-", "-B", "B#", "AB", "1 5", "1,5", ".15"]),
    "wing": (["a wing"], ["B-wing"], ["wing", "the wing"]),
    "word": (["МОЙ", "мои\u0306"], ["かき", "किला", "еж"], ["мои", "かぎ", "कला"]),
}
CODES = [
    "Crème Brûlée",
    "σταθμός",
    "Pier #7",
    "péché",
    "pêche",
    "peche 2",
    "péché 2",
    "kır",
    "kir",
    "чай",
    "バス",
    "Straße",
]
TRIES = {
    "creme brulee": "Crème Brûlée",
    "ΣΤΑΘΜΟΣ": "σταθμός",
    "pier ٧": "Pier #7",
    "PÉCHÉ": "péché",
    "Pêche!": "pêche",
    "peche": None,
    "PECHE-2": "peche 2",
    "Kır": "kır",
    "KIR": "kir",
    "ЧАЙ": "чай",
    "чаи": None,
    "ﾊﾞｽ": "バス",
    "ハス": None,
    "STRASSE": "Straße",
    "#": None,
}


@pytest.fixture(scope="module")
def script(browser):
    with importing(browser, Path(marking.__file__).with_suffix(".js")) as module:
        yield module


def verdicts_of_both(script, case, name, answers):
    asked = question(ScreenText(case.compiled, case.player().words), name)
    data = unsealed(html_of(case))["game"]["questions"][list(case.source.model.questions).index(name)]
    in_page = script.evaluate(
        "({ verdictOn }, [rule, texts]) => texts.map(text => verdictOn(rule, text))", [data["marking"], answers]
    )
    return [dict(zip(answers, verdicts, strict=True)) for verdicts in (map(asked.verdict, answers), in_page)]


@pytest.mark.parametrize("name", ANSWERS)
def test_both_players_mark_what_is_sure_and_nothing_else(script, write, name):
    wanted = {text: mark for texts, mark in zip(ANSWERS[name], (True, False, None), strict=True) for text in texts}
    assert verdicts_of_both(script, load(write(INQUEST)).case, name, list(wanted)) == [wanted, wanted]


@pytest.mark.parametrize(
    ("changes", "wanted"),
    [
        ("print: {clock: 12}\n", {"8:00": None, "8:00 pm": True, "8:00 am": False, "20:00": True}),
        ("", {"8:00": False, "2:30": False}),
    ],
)
def test_a_time_without_its_half_is_sure_only_on_a_clock_of_24_hours(script, write, changes, wanted):
    assert verdicts_of_both(script, load(write(INQUEST + changes)).case, "when", list(wanted)) == [wanted, wanted]


def test_a_time_that_is_twelve_hours_off_is_left_to_the_player(script, write):
    case, wanted = load(write(INQUEST.replace("8:00, ", ""))).case, {"8:00": None, "8:15": False}
    assert verdicts_of_both(script, case, "when", list(wanted)) == [wanted, wanted]


def test_two_times_go_by_their_order_though_they_share_no_option(script, write):
    back = INQUEST.replace("  seat:", "  back: {options: [21:00, 22:00], truth: 22:00}\n  seat:")
    case = load(write(back.replace("[thief, hour]", "[hour, back]"))).case
    wanted = {"8pm, 10pm": True, "10pm, 8pm": False, "back: 22:00, hour: 20:00": True}
    assert verdicts_of_both(script, case, "both", list(wanted)) == [wanted, wanted]


def test_both_players_take_the_same_codes(script):
    in_page = script.evaluate(
        "({ codeMeant }, [tries, codes]) => tries.map(typed => codeMeant(typed, codes))", [list(TRIES), CODES]
    )
    assert [code_meant(each, CODES) for each in TRIES] == in_page == list(TRIES.values())


def test_the_terminal_takes_a_code_whole_and_tells_two_apart_by_an_accent(cli, write):
    leads = [{"code": code, "card": card} for card, code in enumerate(CODES, 2)]
    cards = {1: {"leads": leads}} | {card: {"text": f"Opened {code}."} for card, code in enumerate(CODES, 2)}
    case = write(json.dumps({"format": 1, "kind": "investigation", "title": "T", "cards": cards}, ensure_ascii=False))
    out = typed(cli, case, "code peche\nlook CODE pier #7\ncode PÊCHE # the fruit\ncode чай #2\n")
    assert [code for code in CODES if f"Opened {code}." in out] == ["Pier #7", "pêche"]


TWO_QUESTIONS = INQUEST.partition("  seats:")[0]


def test_the_terminal_asks_where_it_is_not_sure_and_may_be_overruled(cli, write):
    out = typed(cli, write(TWO_QUESTIONS), "solve\n#2, the pilot\n8pm\ny\n2\n2\n1\n\n1\n")
    assert ("Your answer: #2, the pilot Łucja" in out, "Your answer: 8pm ✓ right" in out) == (True, True)
    assert ("question 1 right?" in out, "question 2 right?" in out) == (True, False)
    assert [score[0] for score in out.split("Points: ")[1:]] == ["2", "1", "2", "1"]


def test_the_page_asks_where_it_is_not_sure_and_may_be_overruled(browser, cli, write, tmp_path):
    case = write(TWO_QUESTIONS)
    with opened(browser, write_page(case, tmp_path)) as page:
        page.click("#begin")
        confirm(page, "#solve")
        page.fill(".question textarea >> nth=0", "Surely the pilot")
        page.fill(".question textarea >> nth=1", "8pm")
        reveal(page)
        assert page.locator(".given b").all_inner_texts() == ["Compare, and mark it yourself.", "✓ right"]
        page.check(".mark input >> nth=0")
        page.uncheck(".mark input >> nth=1")
        page.reload()
        assert page.locator(".given b").all_inner_texts() == ["✓ right", "✗ wrong"]
        log = page.text_content("#log")
    assert log.endswith("y # Who?\nn # When?\n")
    assert typed(cli, case, log).endswith("Points: 1 of 2")
