"""Orders, codes, and `encode`."""

import json

import pytest
import yaml

from casewright.games.lineup.puzzles import alphabet_of, morse_of
from tests.games.lineup.support import FINAL_CUT, STUDIO, found, studio
from tests.support import BAKERY, edited

MISMATCH = ("puzzle-mismatch", "puzzle:how")


def puzzle(marks, answer, *, language="en", scenes=(), **fields):
    """A source with a scene for each mark. `scenes` adds fields to them."""
    source = yaml.safe_load(STUDIO) | {"language": language}
    source["scenes"] = {at: {"shot": "C", "marks": {"how": mark}} for at, mark in enumerate(marks, 1)}
    for scene, more in zip(source["scenes"].values(), scenes, strict=False):
        scene |= more
    source["puzzles"] = {"how": {"ask": "How?", "answer": answer, **fields}}
    return json.dumps(source, ensure_ascii=False)


@pytest.mark.parametrize(
    ("language", "code", "marks", "answer", "spelt"),
    [
        ("en", "plain", ["a b", "*[[c]]*", "4"], "A, b-c 4!", "ABC4"),
        ("de", "plain", ["STRAS", "SE"], "Straße", "STRASSE"),
        ("en", "morse", ["… –—- ", "··· / .----"], "SOS 1", "SOS1"),
        ("en", "morse", [".", ". .-.-.-"], "ee.", "EE"),
        ("ru-RU", "morse", [". ...-", "--.-- -..-"], "ёжъь", "ЕЖЪЬ"),
        ("en", {"shift": 3}, ["xyz", "7é"], "abc7é", "ABC7É"),
        ("en", {"shift": -27}, ["A", "ß"], "zß", "ZSS"),
        ("ru", {"shift": 1}, ["её", "яZ"], "ёжаz", "ЁЖАZ"),
        ("en", {"key": {"a": "B", "b": "a", "★": "c"}}, ["Ab", "★d"], "bacd", "BACD"),
    ],
)
def test_codes(check, solve, language, code, marks, answer, spelt):
    source = puzzle(marks, answer, language=language, code=code)
    assert solve(source)["puzzles"] == {"how": spelt}
    assert not found(check(source))


def test_alphabets():
    assert alphabet_of("ru") == "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
    assert alphabet_of("pt-BR") == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    assert [len(set(morse_of(code).values())) for code in ("en", "ru")] == [36, 42]


@pytest.mark.parametrize(
    ("order", "spelt"),
    [("cost", "CAB"), ("stars", "BCA"), ([3, 4, 1, 3], "CAC"), ({"chain": 2}, "BA"), (2, "B")],
)
def test_orders_pass_over_unmarked_scenes_and_count_oversized_ones(solve, order, spelt):
    scenes = [{"cost": 2, "stars": 3}, {"cost": 2, "next": 4, "shot": "CCC"}, {"stars": 1}, {"next": 1}]
    assert solve(puzzle(["A", "B", "C", ""], spelt, order=order, scenes=scenes))["puzzles"] == {"how": spelt}


@pytest.mark.parametrize(("marks", "is_ambiguous"), [(["A", "B"], True), (["A", "a"], False), (["A", ""], False)])
def test_only_different_marks_make_a_tie_ambiguous(check, marks, is_ambiguous):
    report = check(puzzle(marks, "".join(marks), order="cost"))
    assert found(report) == ({("ambiguous-order", "puzzle:how")} if is_ambiguous else set())


def test_a_mismatch_shows_the_spelling_and_the_scene(check):
    (finding,) = check(studio({".- -": ".- --"}))["findings"]
    assert "spell “BAM”, not “BAT”. They go wrong at scene 2" in finding["message"]


def test_a_group_that_is_not_morse_is_never_passed_over(check):
    assert found(check(studio({".- -": ".- - ......."}))) == {MISMATCH}


def test_a_loop_is_a_mismatch_though_it_spells_the_answer(check):
    assert found(check(studio({"cost: 2": "cost: 2, next: 2"}))) == {MISMATCH}


@pytest.mark.parametrize(
    ("language", "answer"), [("en", "Two yew logs, 3"), ("ru", "Ёлка и яд"), ("en", "no"), ("en", "I")]
)
@pytest.mark.parametrize("code", ["plain", "morse", {"shift": 30}, {"key": {"O": "Y", "Y": "O", "Я": "Л", "Л": "Я"}}])
@pytest.mark.parametrize("order", [{}, {"order": "cost"}, {"order": [3, 1]}])
def test_encoded_marks_spell_the_answer_in_a_clear_order(cli, write, check, language, answer, code, order):
    source = puzzle(["old"] * 3, answer, language=language, code=code, scenes=[{"cost": 1}], **order)
    pasted = json.loads(source)
    for name, scene in yaml.safe_load(cli("encode", write(source)).out)["scenes"].items():
        pasted["scenes"][str(name)] |= scene
    assert not found(check(json.dumps(pasted, ensure_ascii=False)))


def test_a_translation_is_encoded_on_the_scenes_that_have_a_mark(cli, write):
    path = write(puzzle(["-...", "", ".-", "-"], "bat", code="morse"))
    cli("translate", path, "--language", "ru")
    po = path.with_name("case.ru.po")
    po.write_text(edited(po.read_text("utf-8"), {'msgid "bat"\nmsgstr ""': 'msgid "bat"\nmsgstr "яд"'}), "utf-8")
    rows = [line.split() for line in cli("encode", path, "--language", "ru").out.splitlines()[1:]]
    assert rows == [["scenes/1/marks/how", ".-.-"], ["scenes/3/marks/how", "-.."], ["scenes/4/marks/how", "/"]]


def test_encode_keeps_the_marks_of_other_puzzles(cli):
    marks = cli("encode", FINAL_CUT, "HOW", "--format", "json").json["marks"]
    assert marks["10"] == {"who": "N", "how": "-..", "why": "IP"}


@pytest.mark.parametrize(
    ("source", "names", "says"),
    [
        (BAKERY, [], "Only a line-up"),
        (STUDIO, ["hwo"], "`how`"),
        (studio({"answer: bat": "answer: bät"}), [], "no sign for “Ä”"),
        (studio({"code: morse": "code: {key: {B: C}}"}), [], "no sign for “B”"),
        (studio({"cost: 2": "cost: 2, next: 1"}), [], "loops"),
        (studio({"{chain: 1}": "[1, 1]"}), [], "twice"),
        (studio({"{chain: 1}": "[]"}), [], "no scene"),
    ],
)
def test_encode_refuses_what_it_cannot_spell(cli, write, source, names, says):
    run = cli("encode", write(source), *names)
    assert (run.code, run.out) == (2, "")
    assert says in run.err
