"""What a printed investigation says, and what it keeps to itself."""

import io
import math
import re

import pdfplumber
import pytest

from casewright.source.model.fields import texts
from casewright.source.prose.text import plain
from tests.printed import job_of, page_texts, squashed
from tests.support import BAKERY, LOW_WATER, SAMPLES, document_words, edited


def face_texts(path, cards):
    front, back = page_texts(job_of(path, cards).pdf())
    return " ".join(front.split()), " ".join(back.split())


@pytest.mark.parametrize("path", [LOW_WATER, SAMPLES / "russian.yaml", SAMPLES / "german.yaml"], ids=lambda p: p.stem)
def test_every_word_is_printed(path):
    job = job_of(path)
    printed, case = squashed("".join(page_texts(job.pdf()))).casefold(), job.case.compiled
    assert job.findings() == []
    # The cells of a table, and the runs of a hint that stands on its head, come back in no set order.
    pieces = [
        (trail, piece)
        for trail, text in texts(case.model)
        for piece in (
            document_words(text, case.printed).split()
            if {"document", "hints"} & set(trail)
            else [plain(text, case.printed)]
        )
        if any(map(str.isalnum, piece))
    ]
    assert [(trail, piece) for trail, piece in pieces if squashed(piece).casefold() not in printed] == []


def test_a_lead_shows_label_window_number_and_minutes_and_the_back_none_of_it(write):
    front, back = face_texts(write(BAKERY), "2")
    assert "Ask the milkman until 6:30 4 15 min Open the flour store with 8 6 30 min" in front
    assert back.startswith("The Burnt Loaf 2 The Burnt Loaf · 1/1 · backs")


def test_clues_and_notes_never_print_and_answers_only_behind_the_warning(write):
    source = edited(BAKERY, {"  9: {": "  9: {notes: xyzzy, x-art: xyzzy, "})
    source = source.replace("requires: token", "requires: xyzzy").replace("reveals: token", "reveals: xyzzy")
    *before, warning, solution = page_texts(job_of(write(source)).pdf())
    assert "xyzzy" not in "".join([*before, warning, solution])
    assert "The rival." in solution
    assert "The rival." not in "".join([*before, warning])


@pytest.mark.parametrize(
    ("requires", "printed"),
    [
        ("[1, {any: [4, 8]}]", "with 1, and 4 or 8"),
        ("{any: [[1, 4], 8]}", "with 1 and 4, or 8"),
        ("[1, [bicycle, 4], token]", "with 1 and 4 and 8"),
        ("[4, {any: [4, 8]}]", "with 4"),
        ("[1, {any: [4, [6, 8]]}]", "with 1, and 4 or (6 and 8)"),
        ("[1, misspelt]", "with ?"),
        ("token, requires_text: 'if [[8]] came'", "if 8 came"),
    ],
)
def test_a_condition_prints_as_card_numbers(write, requires, printed):
    front, _ = face_texts(write(edited(BAKERY, {"requires: token": f"requires: {requires}"})), "2")
    assert f"flour store {printed} 6 30 min" in front


@pytest.mark.parametrize(("language", "window"), [("ru", "до 6:30 4 15 мин"), ("de-CH", "bis 6:30 4 15 Min.")])
def test_printed_words_follow_the_language(write, language, window):
    assert window in face_texts(write(f"{BAKERY}language: {language}\n"), "2")[0]


def test_many_questions_continue_on_further_finale_cards_without_a_finding(write):
    more = "".join(f"  q{n}: {{ask: 'What is riddle <{n}> about?', answer: It., needs: 4}}\n" for n in range(60))
    job = job_of(write(BAKERY + more), "9", layout="fronts")
    (page,) = page_texts(job.pdf())
    assert job.findings() == []
    assert re.findall("<([0-9]+)>", page) == [str(n) for n in range(60)]
    assert f"Finale · 2/{len(job.chosen)}" in page


def test_questions_get_a_card_of_their_own_if_there_is_no_finale(write):
    source = edited(BAKERY, {"finale: 9\n": "", "  9: {text: Name the firebug.}\n": ""})
    assert "Who lit it?" in face_texts(write(source), "questions")[0]


def test_the_board_shows_every_space_and_the_events(write):
    with pdfplumber.open(io.BytesIO(job_of(write(BAKERY), layout="fronts").pdf())) as document:
        middles = {
            each["text"]: ((each["x0"] + each["x1"]) / 2, each["top"]) for each in document.pages[1].extract_words()
        }
    times = [word for word in middles if re.fullmatch("[0-9]:[0-9]{2}", word)]
    assert len(times) == 9
    assert min(times, key=lambda time: math.dist(middles[time], middles["8"])) == "7:00"


def test_an_untimed_case_has_no_board_and_no_word_of_time(write):
    source = "format: 1\nkind: investigation\ntitle: T\ncards: {1: {leads: {label: Go, card: 2}}, 2: }\n"
    rules, cards = page_texts(job_of(write(source), layout="fronts").pdf())
    assert not re.search(r"\bmin(utes)?\b|investigator", rules + cards)
