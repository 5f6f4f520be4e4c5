"""An edition depends on the case alone."""

import io

import pytest

from casewright.workspace.loading import load
from tests.games.lineup.support import studio
from tests.support import BAKERY, SAMPLES, edited

STORED = SAMPLES / "stored"
CARD = "  4: {text: He saw a red bicycle., reveals: bicycle}\n"


@pytest.fixture
def edition(write):
    return lambda source: load(write(source)).case.player().edition()


@pytest.mark.parametrize(
    ("folder", "wanted"), [("investigation", "cc60b4cd1e21"), ("lineup", "e21978e7d526"), ("mechanics", "b739327ef9b7")]
)
def test_no_release_changes_the_edition_of_a_case_in_any_of_its_forms(folder, wanted):
    forms = ("case.yaml", "compiled.json", "cards.xlsx")
    assert {load(STORED / folder / form).case.player().edition() for form in forms} == {wanted}


@pytest.mark.parametrize(
    "source",
    [
        BAKERY + "notes: Too easy?\nignore: dead-lead\nx-owner: Kim\nexpect: {cards: 6}\nprint: {size: tarot}\n",
        edited(BAKERY, {"until: 6:30,": "until: 6:30, notes: Tight,", "reveals: glove": "reveals: glove, assumes: 8"}),
        edited(BAKERY, {CARD: "", "questions:": CARD + "questions:"}),
        edited(BAKERY, {"[bicycle, glove]": "[cycle, glove]", "reveals: bicycle": "reveals: cycle"}),
    ],
    ids=["asides", "asides within", "order of cards", "name of a clue"],
)
def test_what_players_never_see_makes_no_new_edition(edition, source):
    assert edition(source) == edition(BAKERY)


def test_each_rule_text_and_number_makes_a_new_edition(edition, write):
    changes = [{}, {"red bicycle": "red cycle"}, {"minutes: 15": "minutes: 30"}, {"requires: token": "requires: glove"}]
    sources = [*(edited(BAKERY, each) for each in changes), studio(), studio({"The Cook": "The Chef"})]
    named = edited(BAKERY, {"  4: {": "  notes: {", "card: 4": "card: notes"})
    sources += [named, edited(named, {"red bicycle": "red cycle"})]
    editions = set(map(edition, sources))
    write("format: 1\nnumbers: {notes: 40}\n", "case.lock")
    assert len(editions | {edition(named)}) == len(sources) + 1


def test_a_log_of_format_2_is_held_to_its_outcomes_in_the_terminal(cli, monkeypatch):
    log = (STORED / "mechanics/play.log").read_text("utf-8")
    warnings = []
    for text in (log, log.replace(" → ", " → 9", 1)):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode()))))
        warnings.append("another edition" in cli("play", STORED / "mechanics").err)
    assert warnings == [False, True]
