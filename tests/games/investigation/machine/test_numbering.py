"""The numbers of named cards, and the lock file."""

import json
import random

import pytest

from casewright.source.lock import read_lock
from casewright.workspace.loading import load


def source(cards, **more):
    return json.dumps({"format": 1, "kind": "investigation", "title": "T", "start": "c0", "cards": cards, **more})


def web(count, seed=0):
    chance = random.Random(seed)
    return {f"c{n}": {"draw": [f"c{(n + 1) % count}", f"c{chance.randrange(count)}"]} for n in range(count)}


@pytest.mark.parametrize(("count", "seed"), [(30, 1), (56, 2), (56, 3), (1000, 4)])
def test_a_card_lies_away_from_those_that_it_leads_to(write, count, seed):
    cards = {**web(count, seed), "end": {}}
    numbers = load(write(source(cards, finale="end"))).case.numbers
    gaps = {abs(numbers[name] - numbers[drawn]) for name in cards for drawn in cards[name].get("draw", ())}
    assert sorted(numbers.values()) == list(range(1, count + 2))
    assert (numbers["c0"], numbers["end"]) == (1, count + 1)
    assert min(gaps - {0}) > 3


def test_numbers_depend_on_neither_the_order_of_cards_nor_their_words(write):
    cards = web(20)
    reworded = {name: {**card, "text": "Other."} for name, card in reversed(cards.items())}
    assert load(write(source(cards))).case.numbers == load(write(source(reworded, title="U"))).case.numbers


def test_integer_ids_never_move(write):
    numbers = load(write(source({**web(10), "1": {}, "7": {"draw": "8"}, "8": {}}))).case.numbers
    assert [numbers[name] for name in ("1", "7", "8", "c0")] == [1, 7, 8, 2]
    assert len(set(numbers.values())) == 13


def test_once_locked_no_edit_renumbers_a_card_or_reuses_a_number(cli, write):
    path = write(source({**web(12), "gone": {}}))
    before = dict(load(path).case.numbers)
    assert cli("number", path).code == 0
    write(source({"new": {"draw": "c3"}, **web(12, seed=9)}))
    after = {**before, "new": 14}
    assert {**load(path).case.numbers, "gone": before["gone"]} == after
    assert "stays reserved" in cli("number", path).out
    assert read_lock(path) == after


def test_an_integer_id_that_takes_a_locked_number_is_reported_until_accepted(cli, write):
    write("format: 1\nnumbers: {c0: 1, c1: 2}\n", "case.lock")
    path = write(source({**web(2), "2": {}}))
    assert [(each.rule, each.subject) for each in load(path).findings] == [("moved-number", "card:c1")]
    assert "3  c1  (was 2)" in cli("number", path).out
    assert load(path).findings == ()


def test_a_lock_is_written_only_if_a_card_needs_it(cli, write, tmp_path):
    assert cli("number", write(source({"1": {}}, start=1))).code == 0
    assert cli("deck", tmp_path, "-o", tmp_path / "deck.pdf").code == 0
    assert not (tmp_path / "case.lock").exists()
    assert cli("deck", write(source(web(3))), "-o", tmp_path / "deck.pdf").code == 0
    assert (tmp_path / "case.lock").exists()


def test_a_compiled_case_keeps_its_numbers_and_cannot_be_locked(cli, write, tmp_path):
    path, compiled = write(source(web(9))), tmp_path / "out.json"
    cli("compile", path, "-o", compiled)
    assert load(compiled).case.numbers == load(path).case.numbers
    assert cli("number", compiled).code == 2
