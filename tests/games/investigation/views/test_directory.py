"""The directory leads a right guess to its card, and tells nothing else."""

import math
import random
import re
from collections import Counter, defaultdict
from statistics import mean

import pytest

from casewright.games.investigation.mechanics.codes import code_key
from casewright.games.investigation.views.deck.cards import PrintText, mark, seal
from casewright.games.investigation.views.deck.directory import directory
from casewright.render.deck import parts_of
from casewright.render.deck.blocks import Passage
from casewright.workspace.loading import load
from tests.games.investigation.support import compiled
from tests.printed import case_with

HOUR = {"start": "9:00", "end": "10:00"}
WORD_LIST = """
    street tennis garden letter marriage rosebud zanzibar quixote jukebox sphinx kwyjibo harbour lantern orchid falcon
    monday winter copper bishop violet anchor swordfish midnight paris juniper mother cellar whisky august magpie
    tulip saturn bridge ophelia granite walnut cobweb duchess nightjar pilgrim
"""
BY_FREQUENCY = "etaoinshrdlcumwfgypbvkjxqz"


def lists_of(case):
    return directory(PrintText(case)).content["lists"]


def true_ones(listed):
    return [each for each in listed["entries"] if each.seal == seal(each.number)]


def in_figures(listed, code):
    """As a player would change it, by the printed key."""
    key = {letter.plain: figures for letter, figures in listed["key"]}
    return "".join(key.get(char.upper(), key.get(char, char)) for char in code)


def locked_case(chance):
    """Its cards are named, as the manual advises. It has a number, a word, and two cards to show to one."""
    names = [f"c{chance.getrandbits(30)}" for _ in range(30)]
    cards = {name: {} for name in names}
    safe, door, liar, clue, other, *targets = chance.sample(names[1:], 8)
    number, word = str(chance.randrange(1000, 10_000)), chance.choice(WORD_LIST.split())
    cards[safe]["leads"] = [{"code": number, "card": targets[0], "minutes": 15, "requires": clue}]
    cards[door]["leads"] = [{"code": word, "card": targets[1], "minutes": 30}]
    cards[liar]["leads"] = [{"show": each, "card": targets[2], "minutes": 15} for each in (clue, other)]
    head = {"format": 1, "kind": "investigation", "title": "Locks", "start": names[0], "timeline": HOUR}
    return compiled({**head, "cards": cards}), word


def hunches(listed, entries):
    """Each scores an entry by something that the sheet shows."""
    letters = Counter()
    for letter, figure in listed["key"]:
        letters[figure] += 1 / (4 + BY_FREQUENCY.index(letter.plain.lower()))
    cards, ends = Counter(each.number for each in entries), Counter((each.number, each.seal) for each in entries)
    guesses = [int(each.guess.plain) for each in entries]
    return {
        "size": lambda each: int(each.guess.plain),
        "distance from the middle": lambda each: abs(int(each.guess.plain) - mean(guesses)),
        "repeated figures": lambda each: len(set(each.guess.plain)),
        "likeness to English": lambda each: sum(math.log(letters[figure] or 1) for figure in each.guess.plain),
        "card": lambda each: int(each.number),
        "how often its card stands": lambda each: cards[each.number],
        "how often its card and seal stand": lambda each: ends[each.number, each.seal],
        "seal": lambda each: each.seal,
    }


def test_the_directory_alone_gives_no_better_than_a_blind_guess():
    """By any hunch, a true entry ranks in the middle of those that have its terms."""
    chance, ranks = random.Random(5), defaultdict(list)
    for _ in range(150):
        case, word = locked_case(chance)
        codes, showings = lists_of(case)
        assert (len(true_ones(codes)), len(true_ones(showings)), len(showings["entries"])) == (2, 2, 29)
        assert set(Counter(each.terms for each in codes["entries"]).values()) == {24}
        for listed in (codes, showings):
            for true in true_ones(listed):
                kind = "word" if true.guess.plain == in_figures(codes, word) else listed["heading"][:5]
                rivals = [each for each in listed["entries"] if each.terms == true.terms]
                for name, score in hunches(listed, rivals).items():
                    own, scores = score(true), list(map(score, rivals))
                    ranks[kind, name].append(mean((each < own) + (each == own) / 2 for each in scores))
    assert {kind for kind, _ in ranks} == {"word", "Codes", "Cards"}
    assert {hunch: mean(found) for hunch, found in ranks.items() if abs(mean(found) - 0.5) > 0.08} == {}


def test_a_right_guess_finds_its_card_by_the_backs_and_no_clue_card_is_named(write):
    safe = {"code": 4711, "card": 5, "minutes": 15, "requires": "hint and not 4", "label": "Rob the bank"}
    cards = [{}, {"leads": [safe, {"show": 3, "card": 4, "minutes": 30, "requires": [3, 6]}]}, {"reveals": "hint"}]
    deck = load(case_with(write, [*cards, {}, {}, {}], timeline=HOUR)).case.deck()
    (lists,) = (sheet.content["lists"] for sheet in deck.sheets if sheet.heading == "Directory")
    backs = {card.name: card.back.caption for card in deck.cards}
    found = [[(e.guess.plain, e.number) for e in each["entries"] if backs[e.number] == e.seal] for each in lists]
    assert found == [[("4711", "5")], [("3", "4")]]
    feet = {card.name: " ".join(each.plain for each in parts_of(card.front.foot, Passage)) for card in deck.cards}
    marks = {name: found[1] for name, foot in feet.items() if (found := re.search("mark: ([A-Z]+)", foot))}
    assert marks.keys() == set("2346")
    assert not any(each in back for each in marks.values() for back in backs.values())
    assert [[note.plain for note in each["terms"][0]["notes"]] for each in lists] == [
        [f"with {marks['2']} and {marks['3']} and without {marks['4']}", "15 min"],
        [f"with {marks['6']}", "30 min"],
    ]
    assert [each.guess.plain for each in lists[1]["entries"]] == ["1", "3", "4", "5", "6"]


def test_no_two_cards_have_one_seal_or_mark():
    assert len({name(str(number)) for number in range(1, 70_000) for name in (seal, mark)}) == 2 * 69_999


@pytest.mark.parametrize(
    ("code", "language", "shape"),
    [
        ("1942", "en", "(18|19|20)[0-9]{2}"),
        ("9:45", "en", "([1-9]|1[0-2]):[0-5][0-9]"),
        ("007", "en", "0[0-9]{2}"),
        ("25000", "en", "[1-9][0-9]000"),
        ("12 Wharf Road", "en", r"[1-9]\d \d{5} \d{4}"),
        ("Hafenstraße 7", "de", r"\d{12} \d"),
        ("Otto", "en", r"(\d)(\d)\2\1"),
        ("Café Noir", "fr", r"\d{4} \d{4}"),
        ("B12", "en", r"\d{4}"),
        ("XK-042", "en", r"\d\d-0\d\d"),
        ("C++ ♥", "en", r"\d(\d)\1 \d"),
        ("κλειδί", "el", r"\d{6}"),
        ("Метеор", "ru", r"\d(\d)\d\1\d\d"),
        ("שושנה", "he", r"\d{5}"),
        ("桜通", "ja", r"\d\d"),
        ("열쇠", "ko", r"\d\d"),
    ],
)
def test_decoys_have_the_shape_of_their_code_and_the_key_leads_to_it(write, code, language, shape):
    cards = [{"text": "גשם על הנמל 港町の長い夜が明ける", "leads": {"code": code, "card": 2}}, {}]
    (listed,) = lists_of(load(case_with(write, cards, language=language)).case.compiled)
    guesses = [each.guess.plain for each in listed["entries"]]
    assert len(set(map(code_key, guesses))) == len(guesses) == 48
    assert [each for each in guesses if not re.fullmatch(shape, each)] == []
    assert [each.guess.plain for each in true_ones(listed)] == [in_figures(listed, code)]
    assert len(listed["key"]) >= 20 or not any(map(str.isalpha, code))


@pytest.mark.parametrize("codes", [[f"Room {letter}" for letter in "ABCDEFGHIJKL"], ["cote", "côte", "côté"]])
def test_codes_that_are_nearly_alike_stay_apart(write, codes):
    leads = [{"code": code, "card": card} for card, code in enumerate(codes, 2)]
    (listed,) = lists_of(load(case_with(write, [{"leads": leads}, *[{}] * len(codes)])).case.compiled)
    found = {each.guess.plain: int(each.number) for each in true_ones(listed)}
    assert found == {in_figures(listed, lead["code"]): lead["card"] for lead in leads}
    assert len(found) == len(codes)
