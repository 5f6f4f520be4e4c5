"""What lies open before play tells neither the truth nor what is held back."""

import json
import random
from dataclasses import replace

import pytest

from casewright.render.deck import parts_of
from casewright.render.deck.blocks import Passage
from casewright.workspace.loading import load
from tests.printed import case_with
from tests.render.player.support import opened, typed, write_page
from tests.support import ROOT

PEOPLE, ROOMS = ["ada", "ben", "cy"], ["attic", "hall", "yard"]


def mystery(write, seed, secrets):
    """`seed` makes all that players may know, and `secrets` the truth and every name that is held back."""
    shape, dice = random.Random(seed), random.Random(secrets)

    def name():
        return "".join(dice.choices("bdfgklmnprstvz", k=dice.randint(5, 9)))

    ghost, twist, kind, *ways = (name() for _ in range(3 + dice.randint(2, 4)))
    people = [*PEOPLE, ghost] if shape.random() < 0.6 else PEOPLE
    members = dice.sample(people, len(people))
    unknowns = {
        "thief": {"options": people, "truth": dice.choice(people)},
        "room": {
            "options": ROOMS,
            "truth": {each: "hall" if each == "ada" else dice.choice(ROOMS) for each in members},
        },
        twist: {"options": ways, "truth": dict(zip(dice.sample(PEOPLE, 2), dice.sample(ways, 2), strict=True))},
        name(): {"options": PEOPLE, "truth": dice.choice(PEOPLE), "secret": True},
    }
    unknowns[twist] |= {"secret": True, "name": name(), "distinct": shape.random() < 0.5}
    cast = {each: {"name": each.upper()} for each in shape.sample([*PEOPLE, *ROOMS], shape.randint(1, 6))}
    cast |= {ghost: {"name": name(), "introduced": 2}, ways[0]: {"name": name(), "role": name()}}
    cards = [
        {"text": "Gone!", "leads": {"label": "Look", "card": 2, "minutes": 15}},
        {"title": name(), "hints": [name()], "leads": [{"code": name(), "card": 3, "minutes": 15}]},
        {"text": name(), "leads": {"show": dice.choice([1, 2]), "card": 4, "minutes": 0}},
        *({"text": name()} for _ in range(3)),
    ]
    cards[dice.randrange(1, 6)]["type"] = kind
    question = {"ask": name(), "finds": "thief", "options": True, "hints": [name()], "otherwise": 6}
    return case_with(
        write,
        cards,
        timeline={"start": "9:00", "end": "10:00", "wrong_guess": 15},
        places={"yard": {"travel": {"quay": 15}}, "quay": {}},
        types={kind: {"name": name(), "colour": f"#{dice.getrandbits(24):06x}"}},
        unknowns=unknowns,
        cast=cast,
        given=shape.choice(["room.ada != yard", "room.ada = hall or thief = ben", "room.ada >= attic"]),
        liars=shape.choice(
            [{"when": "speaker = thief"}, {"when": f"{twist}.speaker = {ways[0]}", "text": "Some lie."}]
        ),
        questions={"who": question | {"endings": {unknowns["thief"]["truth"]: 5}}},
    )


def open_parts(cli, path):
    loaded = load(path)
    assert loaded.case, loaded.findings
    deck, player = loaded.case.deck(), loaded.case.player()
    (hints,) = (sheet.content["hints"] for sheet in deck.sealed if sheet.heading == "Hints")
    return {
        "sheets": [sheet for sheet in deck.sheets if sheet.heading != "Directory"],
        "board": deck.board,
        "answer sheet": deck.sealed[0],
        "hints": [(hint.question, hint.label) for hint in hints],
        "backs": [card.back for card in deck.cards],
        "terminal": typed(cli, path, "help\n"),
        "guide": player.guide(),
    }


@pytest.mark.parametrize("seed", range(8))
def test_nothing_that_lies_open_changes_with_the_truth_and_the_secret_names(cli, write, seed):
    first, second = (open_parts(cli, mystery(write, seed, 100 * seed + secrets)) for secrets in (1, 2))
    assert first == second
    assert [sheet.heading for sheet in first["sheets"]][:3] == ["How to play", "Who is who", "Notes"]


def test_nor_does_what_the_browser_shows_at_first(browser, write, tmp_path):
    def first_screens(seed, secrets):
        with opened(browser, write_page(mystery(write, seed, secrets), tmp_path)) as page:
            screens = [page.inner_text("body")]
            page.click("#begin")
            screens.append(page.inner_text("body"))
            page.click('[data-tab="notebook"]')
            return [*screens, page.inner_text("#aids")]

    for seed in (1, 4):
        first = first_screens(seed, 1)
        assert first == first_screens(seed, 2)
        assert "Attic" in first[2].title()


def test_a_secret_has_a_blank_table_and_its_twist_is_on_no_open_sheet():
    deck = load(ROOT / "cases/falling-star").case.deck()
    (grids,) = (sheet.content["grids"] for sheet in deck.sheets if sheet.heading == "Notes")
    assert (any(parts_of(grids[-1], Passage)), len(grids[-1]["rows"]), len(grids)) == (False, 5, 5)
    assert not any(word in each.plain for each in parts_of(deck.sheets, Passage) for word in ("blind", "aware"))


@pytest.mark.parametrize(
    ("fields", "is_spoilt"),
    [
        ({"given": "twin = ben"}, True),
        ({"given": "room.twin = hall"}, True),
        ({"given": "room.ben = hall"}, False),
        ({"liars": {"when": "speaker = twin"}}, True),
        ({"liars": {"when": "speaker = twin", "text": "One of them may lie."}}, False),
    ],
)
def test_what_players_know_from_the_start_cannot_be_about_a_secret(findings, fields, is_spoilt):
    unknowns = {
        "twin": {"options": PEOPLE, "truth": "ben", "secret": True},
        "room": {"options": ROOMS, "truth": dict(zip(PEOPLE, ROOMS, strict=True))},
    }
    case = {"format": 1, "kind": "investigation", "title": "T", "cards": {1: {}}, "unknowns": unknowns, **fields}
    assert [each["rule"] for each in findings(json.dumps(case))].count("spoiler") == is_spoilt


def test_a_back_shows_its_type_only_if_it_is_meant_to(write):
    types = {"a": {"name": "Culprit", "colour": "#902020"}, "b": {"name": "Place", "colour": "#209020", "shown": True}}
    plain, hidden, shown = load(case_with(write, [{}, {"type": "a"}, {"type": "b"}], types=types)).case.deck().cards
    assert replace(hidden.back, sign="1") == plain.back
    assert (shown.back.caption, shown.back.tone, hidden.front.badge.name.plain) == ("Place", "#209020", "Culprit")


def test_the_designers_own_rules_and_words_for_liars_are_told_everywhere(cli, write):
    fields = {"rules": "No *police*.\nNo dogs.", "liars": {"when": "speaker = thief", "text": "Thieves fib."}}
    path = case_with(write, [{}], unknowns={"thief": {"options": PEOPLE, "truth": "cy"}}, **fields)
    sheet = " ".join(" ".join(each.plain for each in parts_of(load(path).case.deck().sheets[0], Passage)).split())
    for told in (sheet, typed(cli, path, "")):
        assert ("No police. No dogs." in told, "Thieves fib." in told, "speaker" in told) == (True, True, False)
