"""The printed pack, read back from its PDF."""

import re
from collections import Counter

import pytest

from casewright.source.model.fields import texts
from casewright.source.prose.text import plain
from tests.printed import job_of, page_texts, squashed
from tests.support import ROOT

SMALL = """\
format: 1
kind: lineup
title: Small
props: {hat: , oddity: }
set: {rows: hat, columns: oddity}
deal: 1
film: 1
suspects: {ann: {props: [hat, oddity]}, bob: {}}
scenes:
  opening: {shot: C, marks: {riddle: "*Q"}}
  2: {shot: C, marks: {riddle: X}}
puzzles:
  riddle: {ask: "What?", answer: on, order: [2, opening], code: {key: {X: O, Q: N}}}
"""


@pytest.fixture(scope="module")
def job():
    return job_of(ROOT / "cases/final-cut", layout="fronts")


@pytest.fixture(scope="module")
def pages(job):
    return [" ".join(text.split()) for text in page_texts(job.pdf())]


def test_every_word_and_every_piece_is_printed(job, pages):
    printed, model = squashed("".join(pages)), job.case.source.model
    extras = {pile: sum(extra.copies for extra in deck) for pile, deck in model.extras.decks.items()}
    assert job.findings() == []
    assert [trail for trail, text in texts(model) if squashed(plain(text)) not in printed] == []
    piles = {"suspects": len(model.suspects), "scenes": len(model.scenes), "props": 10, "alibi": 1, **extras}
    assert Counter(each.card.pile for each in job.printer.fitted) == piles


def test_suspects_share_one_back(job):
    suspects = [each for each in job.printer.fitted if each.card.pile == "suspects"]
    assert len({each.back for each in job.printer.card_pictures(20, cards=suspects)}) == 1


def test_the_puzzles_can_be_solved_from_the_print_alone(job, pages):
    """Plays the panel's instructions on the text of the scene cards, and never looks at the source."""
    panel, cards, solution = pages[1], " ".join(pages[2:-2]), squashed(pages[-1]).upper()
    scene = r"Scene \D+ (\d+) .*?\d+ \d+ (\d+) (?:Cut to (\d+) )?Who (\w+) How ([-. ]+?) Why ([A-Z]+)"
    scenes = {number: rest for number, *rest in re.findall(scene, cards)}
    assert len(scenes) == 10

    assert "from the fewest stars to the most" in panel
    who = "".join(mark for _, _, mark, _, _ in sorted(scenes.values(), key=lambda scene: int(scene[0])))

    morse = {signs.replace(" ", ""): letter for letter, signs in re.findall(r"\b([A-Z]) ([-. ]+)", panel)}
    how, at = "", re.search(r"Start at scene (\d+) and follow the arrows", panel)[1]
    while at:
        how, at = how + morse[scenes[at][3].replace(" ", "")], scenes[at][1]

    table = squashed(panel.rpartition("means itself.")[2])
    key = dict(zip(table[::2], table[1::2], strict=True))
    order = re.search(r"Their order: ([\d, ]+)\.", panel)[1].split(", ")
    why = "".join(key[sign] for number in order for sign in scenes[number][4])

    answers = [squashed(puzzle.answer).upper() for puzzle in job.case.source.model.puzzles.values()]
    assert [who, how, why] == answers
    assert all(answer in solution and answer not in squashed(panel + cards).upper() for answer in answers)


def test_a_bare_pack_prints_ids_literal_marks_a_listed_order_and_its_key(write):
    job = job_of(write(SMALL), layout="fronts")
    _, panel, cards, *_ = (" ".join(text.split()) for text in page_texts(job.pdf()))
    assert job.findings() == []
    assert "Their order: 2, opening." in panel
    assert squashed(panel).endswith("QNXO")
    assert all(word in cards for word in ("ann", "bob", "oddity", "opening", "riddle *Q"))


def test_a_broken_icon_is_reported_once_at_its_prop(write):
    job = job_of(write(SMALL.replace("hat: ,", "hat: {icon: hat.svg},")))
    assert [(each.rule, each.subject) for each in job.findings()] == [("missing-image", "prop:hat")]
    assert job.pdf(draft=True).startswith(b"%PDF")


def test_russian_morse_has_its_own_table(write):
    source = SMALL.replace("code: {key: {X: O, Q: N}}", "code: morse") + "language: ru\n"
    panel = re.sub(r"\s", "", page_texts(job_of(write(source), layout="fronts").pdf())[1])
    assert "Щ--.-Ъ--.--" in panel


def test_the_rules_fit_the_pack(write):
    def rules(source):
        return " ".join(page_texts(job_of(write(source)).pdf())[0].split())

    plain_pack = SMALL.partition("scenes:")[0] + "scenes: {1: {shot: C}, 2: {shot: A}}\n"
    sentences = ("solution aside", "no Camera finds nothing", "1 × 1")
    assert [[each in text for each in sentences] for text in map(rules, (SMALL, plain_pack))] == [
        [True, False, True],
        [False, True, True],
    ]
