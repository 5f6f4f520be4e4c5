"""The mechanics on paper, and the sheets that come with them."""

import itertools
import json
import math
import re
from collections import Counter

import pytest

from casewright.games.investigation.views.deck.places import FIELD, plan
from casewright.render import tabletop
from casewright.render.deck import parts_of
from casewright.render.deck.blocks import Passage
from casewright.workflows.printing import proofreading_job
from casewright.workspace.loading import load
from tests.fonts import block_font
from tests.printed import case_with, job_of, letters, page_texts, squashed
from tests.support import BAKERY, ROOT, SAMPLES

SIGNAL_BOX = SAMPLES / "signal-box.yaml"
ROLES = ("yard", "mill", "favour", "cook", "ghost", "thief", "ask", "gentle", "blunt", "prose")
NAMES = {
    "en": "Yardley Millbrook Obol Cookson Wraith Burglar Whodunit Softly Bluntly <b>#soot</b>",
    "he": "חצר טחנה מטבע טבח רפאים גנב מיזה בעדינות בגלוי פיח",
    "ja": "中庭 水車 小判 料理人 幽霊 泥棒 誰何 婉曲 率直 煤煙",
}
PORTRAIT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><circle cx="2" cy="2" r="2"/></svg>'


def whole_box(write, language):
    """A case with every sheet, and the one word that plays each role in it."""
    said = dict(zip(ROLES, NAMES[language].split(), strict=True))
    write(block_font(NAMES["ja"]), "blocks.ttf")
    write(PORTRAIT, "cook.svg")
    lead = {"code": "4711", "label": "xyzzy", "card": 2, "minutes": 60, "at": "mill", "spends": {"favour": 1}}
    path = case_with(
        write,
        [{"leads": [lead]}, {"text": said["prose"], "reveals": ["soot"]}, {}, {}],
        language=language,
        print={"fonts": {"text": "blocks.ttf"}, "layout": "fronts"},
        timeline={"start": "9:00", "end": "12:00", "step": 60, "days": 2, "events": {"day 2 10:00": 3}},
        finale=4,
        tokens={"favour": 2},
        token_names={"favour": said["favour"]},
        places={"yard": {"name": said["yard"], "travel": {"mill": 120}}, "mill": {"name": said["mill"]}},
        unknowns={"thief": {"name": said["thief"], "options": ["cook", "ghost"], "truth": "ghost"}},
        cast={"cook": {"name": said["cook"], "image": "cook.svg"}, "ghost": {"name": said["ghost"], "introduced": 2}},
        facts={"soot": "thief != cook"},
        questions={
            "who": {"ask": said["ask"], "finds": "thief", "options": True, "hints": [said["gentle"], said["blunt"]]}
        },
    )
    return path, said


def roles_on(page, said):
    """Letters that run leftward may come back in either order."""
    text = squashed(page)
    return {role for role, word in said.items() if word in text or word[::-1] in text}


@pytest.mark.parametrize("language", NAMES)
def test_each_sheet_names_what_it_must_and_no_more(write, language):
    path, said = whole_box(write, language)
    job = job_of(path)
    assert job.findings() == []
    pdf = job.pdf()
    pages = page_texts(pdf)
    rules, more_rules, cast, grid, *codes, pieces, town, first_day, second_day, cards, answers, hints, _, solution = (
        pages
    )
    directory = "".join(codes)
    assert roles_on(rules + more_rules, said) == roles_on(answers, said) == set()
    assert roles_on(cast, said) == {"cook"}
    assert roles_on(grid, said) == {"thief", "cook"}
    assert roles_on(directory, said) == {"mill", "favour"}
    assert roles_on(pieces, said) == {"favour"}
    assert roles_on(town, said) == {"yard", "mill"}
    assert roles_on(cards, said) == {"prose", "ask", "cook", "ghost"}
    assert roles_on(hints, said) == {"ask", "gentle", "blunt"}
    assert roles_on(solution, said) >= {"ask", "ghost", "cook"}
    assert ("4711" in directory, "4711" in cards, "xyzzy" in "".join(pages)) == (True, False, False)
    assert "120" in town
    assert {"Card", "2:"} <= set(solution.split())
    assert answers.split().count("pt") == 2
    assert [(day.count(":00"), "3" in day.split()) for day in (first_day, second_day)] == [(4, False), (4, True)]
    turns = {each.text: each.turn for each in letters(pdf, pages.index(hints))}
    secret = said["gentle"] + said["blunt"] + said["ask"]
    assert language == "en" or {turns[letter] for letter in secret} == {180}

    (proofs,) = page_texts(proofreading_job(job.case).pdf())
    assert roles_on(proofs, said) >= {"prose", "cook", "mill"}
    assert {"Reveals", "soot", "4711"} <= set(re.findall(r"\w+", proofs))


def foot_of(deck, number):
    (card,) = (card for card in deck.cards if card.name == number)
    return [
        " ".join([*(each.plain for each in parts_of(block, Passage)), *getattr(block, "numbers", ())])
        for block in card.front.foot
    ]


def test_cards_say_what_they_do_in_the_order_of_play():
    deck = load(SIGNAL_BOX).case.deck()
    assert foot_of(deck, "1") == [
        "Draw 2",
        "Send the glove away arrives in 4 spaces",
        "Climb the ladder until 1:00 pm at Signal box",
    ]
    assert foot_of(deck, "2")[:2] == ["Follow at most 1 of these leads", "Ask about the driver pay 1 × Favours"]
    assert foot_of(deck, "4") == ["Gain 1 × doubt", "Discard 2", "Lay before 1:00 pm arrives in 1 space 8"]
    assert foot_of(deck, "7") == ["Play ends after this move"]
    assert foot_of(deck, "9") == ["Draw with at least 1 × doubt and without 3 8", "Draw otherwise 3"]


def test_a_draw_is_not_told_to_test_what_is_sure(write):
    first = {"reveals": ["key"], "draw": [{"if": "key", "card": 2, "else": 3}, {"if": "not 1", "card": 3, "else": 4}]}
    last = {"reveals": ["late"], "draw": [{"if": "late or 2", "card": 6}, {"if": "5", "card": 7}]}
    deck = load(case_with(write, [first, {}, {}, {}, last, {}, {}], finale=5)).case.deck()
    assert (foot_of(deck, "1"), foot_of(deck, "5")) == (["Draw 2 4"], ["Draw with 2 6"])


def test_the_rules_explain_just_the_mechanics_in_use(write):
    def explained(path):
        rules = parts_of(load(path).case.deck().sheets[0], Passage)
        firsts = (each.paragraphs[0][0] for each in rules if each)
        return [run.text for run in firsts if run.bold and run.text not in ("An arrow", "A lead")]

    assert explained(write(BAKERY)) == []
    assert explained(case_with(write, [{"gains": {"luck": 1}, "ends": True}], tokens={"luck": 0})) == [
        "Tokens.",
        "An early end.",
    ]
    assert len(explained(SIGNAL_BOX)) == 11


def test_the_rules_tell_the_givens_and_who_may_lie():
    rules = load(ROOT / "cases/falling-star").case.deck().sheets[0]
    given, liars = (each.plain for each in parts_of(rules, Passage) if each.trail in (("given",), ("liars", "text")))
    assert "dome" in given
    assert "Only the killer may lie" in liars


def test_places_keep_apart_on_a_map_and_a_tangle_gets_none():
    def both_ways(pairs):
        return {ends: 1 + sum(pair) % 3 for pair in pairs for ends in (pair, pair[::-1])}

    ring = [(at, (at + 1) % 9) for at in range(9)]
    for count, roads in ((1, []), (3, [(0, 1)]), (4, itertools.combinations(range(4), 2)), (9, ring)):
        laid = plan(count, both_ways(roads))
        assert all(math.dist(*pair) >= 2 * laid.radius for pair in itertools.combinations(laid.points, 2))
        assert all(laid.radius - 0.1 <= y <= FIELD[1] - laid.radius + 0.1 for _, y in laid.points)
    assert len(plan(2, {(0, 1): 1, (1, 0): 2}).labels) == 2
    assert plan(8, both_ways(itertools.combinations(range(8), 2))) is None


def test_nothing_prints_on_the_back_of_what_is_cut_out(write):
    questions = {"q": {"ask": "Who?", "answer": "He.", "needs": 1, "hints": [f"Nudge{n}" for n in range(30)]}}
    job = job_of(case_with(write, [{}], questions=questions))
    pages = page_texts(job.printer.sheets_pdf())
    with_slips = [at for at, page in enumerate(pages) if "Nudge" in page]
    assert len(with_slips) > 1
    assert all(at % 2 == 0 and not pages[at + 1].strip() for at in with_slips)


def test_tabletop_simulator_gets_boards_map_counters_and_hints(monkeypatch):
    for name in ("_CARD_DPI", "_PAGE_DPI"):
        monkeypatch.setattr(tabletop, name, 10)
    saved = tabletop.saved_object(job_of(SIGNAL_BOX).printer, str)
    states = {each["Nickname"]: each for each in json.loads(saved.text)["ObjectStates"]}
    assert [states[name]["Counter"]["value"] for name in ("Favours", "doubt")] == [1, 0]
    assert states["Pin"]["Name"] == states["Investigator"]["Name"] == "PlayerPawn"
    notes = states["Hints: Question 1"]["ContainedObjects"]
    assert [each["Description"] for each in notes] == ["Who did it?\n\nRead 5.", "Who did it?\n\nThink of the glove."]
    kinds = Counter(name.rpartition("-")[0] for name in saved.pictures)
    assert (kinds["board"], kinds["rules"], kinds["sealed-1"], kinds["sealed-2"]) == (2, 6, 1, 0)


def test_the_proofreading_sheet_prints_in_spite_of_errors_and_alone(cli, write, tmp_path):
    case, output = write(BAKERY.replace("requires: token", "requires: tokn")), tmp_path / "proofs.pdf"
    assert cli("deck", case, "--proofread", "-o", output).code == 0
    text = " ".join("".join(page_texts(output.read_bytes())).split())
    assert "He saw a red bicycle. Reveals: bicycle Helps to answer Who lit it? The rival." in text
    assert cli("deck", case, "--proofread", "--cards", "2", "-o", output).code == 2
    assert cli("deck", ROOT / "cases/final-cut", "--proofread", "-o", output).code == 2
