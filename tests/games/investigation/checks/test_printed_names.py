"""Written answers against the truth, and the names on the sheets that lie open."""

import json
from dataclasses import replace

import pytest

from casewright.render.deck import Leaf, parts_of
from casewright.render.deck.blocks import Passage
from casewright.source.translation.po_file import read_po, write_po
from casewright.workspace.loading import load
from tests.printed import case_with
from tests.render.player.support import typed

UNKNOWNS = {
    "who": {"options": ["cook", "boy", "b"], "truth": "boy"},
    "hour": {"options": ["20:00", "21:30"], "truth": "21:30"},
    "room": {
        "options": ["galley", "hold", "brig"],
        "truth": {"cook": "galley", "boy": "hold"},
        "stated": "{member} was in {option}",
    },
}
CAST = {"boy": {"name": "The cook’s boy", "also": "少年"}, "cook": {"name": "Cook", "also": "厨师"}}
FACTS = {"all": ["room.cook = galley", "room.boy = hold", "who = boy", "hour = 21:30"]}
CARDS = [{"leads": [{"label": "Go", "card": 2}]}, {"reveals": "all"}]


def ship(write, finds="who", question=(), cards=CARDS, **more):
    questions = {"q": {"ask": "Well?", "finds": finds, **dict(question)}}
    return case_with(write, cards, **{"unknowns": UNKNOWNS, "cast": CAST, "facts": FACTS, **more}, questions=questions)


def findings(cli, path, *flags):
    return json.loads(cli("check", path, "--format", "json", *flags).out)["cases"][0]["findings"]


def rules(cli, path, *flags):
    return [finding["rule"] for finding in findings(cli, path, *flags)]


@pytest.mark.parametrize(
    ("finds", "answer", "is_wrong"),
    [
        ("who", "It was *Cook*.", True),
        ("who", "The cook's boy.", False),
        ("who", "是厨师干的", True),
        ("who", "是少年干的，不是厨师", False),
        ("who", "B.", True),
        ("who", "Plan b was his all along.", False),
        ("hour", "At 8pm.", True),
        ("hour", "At 8 p.m.", True),
        ("hour", "Um 20.00 Uhr.", True),
        ("hour", "Pas à 20:00, mais à 21h30.", False),
        ("hour", "Not at 20:00 but at 9:30 pm.", False),
        ("room", "Cook in the hold, the boy in the galley.", True),
        ("room", "The boy in the hold and Cook in the galley.", False),
        ("room", "Cook and the boy: galley and hold.", False),
        (["who", "room.boy"], "The boy, in the brig.", True),
        ("room", "The hold and the galley.", True),
        ("room", "Galley, hold", False),
        (["room.boy", "room.cook"], "Galley / hold", True),
        (["room.boy", "room.cook"], "The galley for one, the hold for the other.", False),
        (["who", "hour"], "21:30; the cook's boy", False),
    ],
)
def test_an_answer_that_the_clues_rule_out_is_an_error(cli, write, finds, answer, is_wrong):
    assert rules(cli, ship(write, finds, {"answer": answer})) == ["other-answer"] * is_wrong


@pytest.mark.parametrize(
    ("answer", "is_wrong"),
    [
        ("The thief is Cook and the look-out is the boy.", True),
        ("Thief: the boy. Look-out: Cook.", False),
        ("Cook kept the look-out, and the boy was the thief.", False),
        ("Cook was look-out for the thief; the boy.", False),
    ],
)
def test_two_unknowns_may_not_have_each_others_options(findings, answer, is_wrong):
    people = ["cook", "boy"]
    unknowns = {"thief": {"options": people, "truth": "boy"}, "pal": {"options": people, "truth": "cook"}}
    unknowns["pal"]["name"] = "Look-out"
    case = {"format": 1, "kind": "investigation", "title": "T", "cards": {1: {}}, "unknowns": unknowns}
    case["questions"] = {"q": {"ask": "Who?", "finds": ["thief", "pal"], "answer": answer}}
    assert [each["rule"] for each in findings(json.dumps(case))].count("other-answer") == is_wrong


@pytest.mark.parametrize(
    ("answer", "is_wrong"),
    [
        ("Dr Flint did it.", True),
        ("It was Edith.", True),
        ("He struck with a flint.", False),
        ("Edith Flint only covered for Marsh.", False),
        ("Young Tom.", False),
    ],
)
def test_a_part_of_a_name_stands_for_the_one_who_alone_bears_it(cli, write, answer, is_wrong):
    cast = {"cook": {"name": "Edith Flint"}, "boy": {"name": "Tom Marsh"}, "b": {"name": "Old Tom"}}
    assert rules(cli, ship(write, "who", {"answer": answer}, cast=cast)) == ["other-answer"] * is_wrong


def test_no_deck_is_printed_with_a_wrong_answer(cli, write, tmp_path):
    path = ship(write, question={"answer": "Cook", "options": ["Cook", "The cook’s boy"]})
    assert (cli("deck", path, "-o", tmp_path / "deck.pdf").code, (tmp_path / "deck.pdf").exists()) == (1, False)


@pytest.mark.parametrize(
    ("story", "is_doubted"), [("Cook did it.", True), ("The boy framed Cook.", False), ("A sad tale.", False)]
)
def test_a_solution_that_names_only_an_innocent(cli, write, story, is_doubted):
    assert rules(cli, ship(write, solution=story)) == ["other-solution"] * is_doubted


BRIG = {"brig": {"name": "The brig", "introduced": 2}}
BOTH = BRIG | {"hold": {"introduced": 2}}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"intro": "Nobody goes to the *brig*."}, ["spoiler"]),
        ({"intro": "Nobody trusts the brigand."}, []),
        ({"intro": "The brig is dark.", "cast": {"brig": {"introduced": 1}}}, []),
        ({"intro": "The brig is dark.", "cast": {"brig": {"introduced": 2, "ignore": "spoiler"}}}, []),
        ({"tokens": {"key": 1}, "token_names": {"key": "Key to the brig"}}, ["spoiler"]),
        ({"tokens": {"brig": 1}}, ["spoiler"]),
        ({"types": {"a": {"name": "In the brig", "shown": True}}}, ["spoiler"]),
        ({"types": {"a": {"name": "In the brig", "colour": "#224466"}}}, []),
        ({"rules": ["Be brief.", "Keep out of the brig."]}, ["spoiler"]),
        ({"liars": {"when": "room.speaker = hold", "text": "Whoever was in the brig lies."}}, ["spoiler"]),
        ({"cards": [{"leads": [{"code": "the brig", "card": 2}]}, CARDS[1]]}, []),
        ({"cast": BRIG | {"cook": {"name": "Keeper of the brig"}}}, ["spoiler"]),
        ({"given": "room.cook != brig"}, ["spoiler"]),
        ({"given": "room.cook = galley or room.cook = hold"}, []),
        ({"given": "room.cook != brig", "cast": BOTH}, ["spoiler"]),
        ({"given": "room.cook != brig and room.cook != hold", "cast": BOTH}, ["spoiler"]),
        ({"given": "room.boy != brig", "cast": {"boy": {"introduced": 2}, "cook": {"introduced": 2}}}, ["spoiler"]),
        ({"cards": [CARDS[0] | {"document": {"style": "note", "text": "# The brig"}}, CARDS[1]]}, ["stranger"]),
    ],
)
def test_a_name_that_players_would_see_too_soon(cli, write, fields, expected):
    assert rules(cli, ship(write, **{"cast": BRIG, **fields})) == expected


def translated(cli, path, texts):
    cli("translate", path, "--language", "de")
    po = path.with_name("case.de.po")
    entries = [
        replace(each, translation=texts.get(each.place, "" if "inflected" in each.place else each.original))
        for each in read_po(po).entries
    ]
    po.write_text(write_po(entries, "de", None), encoding="utf-8")
    return po


@pytest.mark.parametrize(
    ("places", "rule"),
    [
        (("cast/hold/name", "cast/brig/name"), "same-name"),
        (("token_names/luck", "token_names/joy"), "same-name"),
        (("questions/q/options/1", "questions/q/options/2"), "invalid-field"),
    ],
)
def test_two_things_translated_to_one_word(cli, write, places, rule):
    path = ship(write, question={"options": ["Cook", "The cook’s boy"]}, tokens={"luck": 1, "joy": 1})
    po = translated(cli, path, dict(zip(places, ("Raum", "raum"), strict=True)))
    assert [(each["rule"], each["file"]) for each in findings(cli, path, "--language", "de")] == [(rule, po.as_posix())]


@pytest.mark.parametrize(
    "fields",
    [{"tokens": {"key-2": 1, "key_2": 1}}, {"places": {"dock-2": {"travel": {"dock_2": 30}}, "dock_2": {}}}],
)
def test_two_ids_that_print_alike(cli, write, fields):
    path = case_with(write, [{"text": "Fog."}], timeline={"start": "9:00", "end": "12:00", "step": 30}, **fields)
    assert rules(cli, path) == ["same-name", "no-questions"]


def test_a_translator_may_give_a_name_its_form_in_a_sentence(cli, write):
    path = ship(write, "room.cook")
    texts = {"unknowns/room/stated": "{member} war in {option}", "cast/galley/name": "Die Kombüse"}
    translated(cli, path, texts)
    assert findings(cli, path, "--language", "de") == []
    translated(cli, path, texts | {"unknowns/room/inflected/galley": "der Kombüse"})
    solution = [each.plain for each in parts_of(load(path, language="de").case.deck().solution, Passage)]
    assert {"Die Kombüse", "Karte 2: Cook war in der Kombüse."} <= set(solution)


@pytest.mark.parametrize(
    ("unknown", "words"), [("room", "`gally` is no option or member"), ("who", "`who` has neither")]
)
def test_a_form_that_would_never_print_is_refused(cli, write, unknown, words):
    unknowns = UNKNOWNS | {unknown: UNKNOWNS[unknown] | {"inflected": {"gally": "der Kombüse"}}}
    assert words in cli("check", ship(write, unknowns=unknowns)).out


def test_a_fresh_translation_is_told_as_one_count(cli, write):
    path = ship(write)
    cli("translate", path, "--language", "de")
    count, shown = len(findings(cli, path, "--language", "de")), cli("check", path, "--language", "de").out
    assert shown.count("missing-translation") == 1 < count
    assert f"{count} texts are not translated" in shown


def test_the_cast_list_does_not_single_out_the_only_option_that_is_described(cli, write):
    path = ship(write, cast={"hold": {"name": "The dark hold"}, "brig": {"introduced": 2}})
    sheet = next(each for each in parts_of(load(path).case.deck(), Leaf) if each.template.name == "cast.typ")
    assert [each.plain for each in parts_of(sheet.content, Passage) if each] == ["Room?", "Galley", "The dark hold"]
    assert "Galley · The dark hold " in typed(cli, path, "cast\n")


@pytest.mark.parametrize(
    ("texts", "rule"),
    [
        ({"questions/q/answer": "Es war Cook."}, "other-answer"),
        ({"cast/galley/name": "Raum", "cast/hold/name": "Raum"}, "same-name"),
    ],
)
def test_a_plain_check_finds_a_slip_in_the_words_of_a_translation(cli, write, texts, rule):
    path = ship(write, "who", {"answer": "The cook’s boy."})
    translated(cli, path, texts)
    assert rules(cli, path) == [rule]
