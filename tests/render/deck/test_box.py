"""A deck fits its box: its count, its rules and hints as cards, its numbers, its contents and its size."""

import json
from itertools import combinations, product

import pytest
from PIL import Image

from casewright.findings.errors import UsageError
from casewright.findings.rule import lineup
from casewright.render.deck import parts_of
from casewright.render.deck.blocks import Passage
from casewright.render.deck.imposition import PAPERS, formats, impose
from casewright.workspace.loading import load
from tests.printed import case_with, job_of, page_texts, squashed

QUESTIONS = {"who": {"ask": "Who rang?", "answer": "The verger.", "needs": 1, "hints": ["Tower", "Rope"]}}
LONG = {"text": "The bell swung on. " * 130}


def names(job):
    return [each.card.name for each in job.printer.fitted]


def test_a_box_is_filled_with_notes_which_are_not_expected_of_the_game(write):
    job = job_of(case_with(write, [{"text": "Rain."}], print={"box": 3}, expect={"cards": 1}))
    assert (names(job), job.findings()) == (["1", "notes-1", "notes-2"], [])


def test_continuations_and_aids_count_against_the_box(write):
    settings = {"box": 4, "as_cards": "Hints"}
    job = job_of(case_with(write, [LONG], print=settings, questions=QUESTIONS, ignore="text-overflow"))
    (finding,) = (each for each in job.findings() if each.rule == "box-overflow")
    assert f"as {len(names(job))} cards, and the box holds 4: 2 of the game, " in finding.message
    assert finding.message.endswith("continuations and 2 for the hints.")


def test_a_hint_has_a_card_to_itself_whose_back_tells_nothing(write):
    path = case_with(write, [{"text": "Rain."}], print={"as_cards": ["hints"]}, questions=QUESTIONS)
    front, back = page_texts(job_of(path, "hints").pdf())
    assert ("Tower" in front, "Rope" in front, "Hint2of2" in squashed(back)) == (True, True, True)
    assert not any(word in back for word in ("Tower", "Rope", "rang"))
    assert "Rope" not in "".join(page_texts(job_of(path).printer.sheets_pdf()))


def test_rules_on_cards_keep_their_paragraphs_and_the_cast_its_roles(write):
    rule, thief = (
        "Whoever holds the bell rope may ask one question of each of the others in turn. " * 5,
        {"truth": "al"},
    )
    more = {"unknowns": {"thief": {**thief, "options": ["al", "bo"]}}, "cast": {"al": {"role": "Verger"}}}
    job = job_of(case_with(write, [{}], rules=[rule], print={"as_cards": ["rules", "cast"], "size": "tarot"}, **more))
    texts = [[each.plain for each in parts_of(fitted.card.front.body, Passage)] for fitted in job.printer.fitted]
    shares = [[text for text in card if "bell rope" in text] for card in texts]
    assert (max(map(len, shares)), "".join(map("".join, shares))) == (1, rule.strip())
    assert "Verger" in "".join(page_texts(job.pdf()))


def test_the_rules_of_a_line_up_are_whole_on_cards_and_its_tiles_are_not_in_the_box(write):
    job = job_of(write(lineup("intro: Quiet on set.\ncredits: Made at home.\nprint: {as_cards: rules, box: 12}")))
    assert job.findings() == []
    assert sum(each.card.shape == "card" for each in job.printer.fitted) == 12
    assert not job.printer.has_sheets
    text = squashed("".join(page_texts(job.pdf())))
    assert text.index("Quietonset.") < text.index("Settingup") < text.index("Madeathome.")


@pytest.mark.parametrize(
    ("written", "size"),
    [("57x89", "57x89"), ("63,5 × 88.90 mm", "63.5x88.9"), ("150X40", "150x40"), ("39x89", None), ("57", None)],
)
def test_a_size_is_read_as_it_is_typed(write, written, size):
    case = load(case_with(write, [{}], print={"size": written})).case
    assert (case and case.source.model.print.size) == size


@pytest.mark.parametrize("layout", ["duplex-long", "duplex-short", "fold"])
def test_cards_of_every_size_lie_on_the_paper_and_apart(layout):
    for width, height, paper in product((40, 57, 96, 124, 150), (40, 89, 101, 150), PAPERS.values()):
        if layout == "fold" and min(width, height) == 150:
            with pytest.raises(UsageError, match="too large to fold"):
                list(impose([0], formats("150x150")["card"], paper, layout))
            continue
        pages = list(impose(range(30), formats(f"{width}x{height}")["card"], paper, layout))
        assert sum(len(page.slots) for page in pages) == 60
        for page in pages:
            assert all(6 < s.x < paper[0] - s.width - 6 and 6 < s.y < paper[1] - s.height - 6 for s in page.slots)
            for one, other in combinations(page.slots, 2):
                assert abs(one.x - other.x) > one.width - 0.01 or abs(one.y - other.y) > one.height - 0.01


def test_a_printer_gets_faces_of_any_size_and_a_list_of_contents(write, cli, tmp_path):
    path, folder = case_with(write, [{"title": "Belfry"}], print={"size": "76.2x50.8", "box": 2}), tmp_path / "faces"
    for _ in range(2):
        assert cli("deck", path, "-o", folder, "--vendor", "gamecrafter").code == 0
    assert Image.open(folder / "notes-1-front.png").size == (975, 675)
    lines = [" ".join(line.split()) for line in (folder / "contents.txt").read_text("utf-8").splitlines()]
    assert lines[3:7] == ["2 Cards 76.2 x 50.8 mm", "game: 1", "notes: 1", "1 How to play 210 x 297 mm"]


def test_compact_numbers_move_the_fewest_cards_and_name_those_to_reprint(write, cli):
    cards = {"gate": {"draw": ["nave", 3]}, "nave": {"draw": "crypt"}, "3": {}, "crypt": {}, "end": {}}
    source = {"format": 1, "kind": "investigation", "title": "Bells", "start": "gate", "finale": "end", "cards": cards}
    path = write(json.dumps(source))
    write("format: 1\nnumbers: {gate: 1, end: 2, gone: 5, nave: 4, crypt: 9}\n", "case.lock")
    run = cli("number", path, "--compact")
    assert load(path).case.numbers == {"gate": 1, "crypt": 2, "3": 3, "nave": 4, "end": 5}
    assert "Reprint the cards: 2, 4, 5\nTake out: 9\nReprint the sheets: How to play\n" in run.out
    assert "No card has moved." in cli("number", path, "--compact").out
