"""What a line-up's source may say, and what is refused."""

import pytest

from tests.games.lineup.support import FINAL_CUT, STUDIO, found, studio


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("shot: CA", "shot: ca", "small letter c"),
        ("shot: CA", "shot: СА", "cyrillic"),
        ("shot: CA", 'shot: " C"', "space"),
        ("shot: CA", "shot: ", "blank"),
        ("shot: CA, ", "", "`shot` is missing"),
        ("[C., LA]", "[C, LA]", "equally long"),
        ("cost: 3", "cost: -1", "too small"),
        ("deal: 3", "deal: ", "blank"),
        ("deal: 3", "deal: three", "whole number"),
        ("deal: 3", "deel: 3", "`deal`"),
        ("film: 1", "film: 0", "too small"),
        ("film: 1", "film: 1\nlimits:", "blank"),
        ("film: 1", "film: 1\nlimits: {budget: }", "blank"),
        ("film: 1", "film: 1\nextras: {ideas: []}", "`idea`"),
        ("maid: {props: key}", "maid:", "blank"),
        ("maid: {props: key}", "maid: {props: }", "blank"),
        ("props: key", 'props: "key, hat"', "[key, hat]"),
        ("ring: }", "ring: {icon: ../ring.svg}}", "outside"),
        ("ring]}\ndeal", "ring], rotate: maybe}\ndeal", "true"),
        ("code: morse", "code: mors", "`morse`"),
        ("code: morse", "code: shift", "{shift: 3}"),
        ("code: morse", "code: {shift: 1, key: {A: B}}", "either"),
        ("code: morse", "code: {key: {AB: C}}", "single letter"),
        ("{chain: 1}", "{chian: 1}", "`chain`"),
        ("{chain: 1}", "", "blank"),
        ("answer: bat, ", "", "`answer` is missing"),
    ],
)
def test_a_slip_is_one_finding_that_names_its_cause(check, old, new, says):
    report = check(studio({old: new}))
    (finding,) = report["findings"]
    assert (report["verdict"], finding["rule"]) == ("invalid", "invalid-field")
    assert says in finding["message"] + finding["help"]


def test_names_match_in_any_case_and_print_as_defined(solve, check):
    source = studio({"props: key": "Props: [KEY, Key]", "next: 2": "next: 02", '{how: "-..."}': '{HOW: "-..."}'})
    assert solve(source) == solve(STUDIO)
    assert not found(check(source))


def test_empty_lists_and_maps_are_fine(check):
    assert not found(check(studio(more="limits: {}\nalibi: []\nexpect: {}\nextras: {idea: []}\n")))


@pytest.mark.parametrize(
    ("old", "new", "subject"),
    [
        ("props: key", "props: [key, kye]", "suspect:maid"),
        ("cost: 2", "cost: 2, next: 9", "scene:2"),
        ('".- -"', '".- -", who: X', "scene:2"),
        ("{chain: 1}", "[1, 9, 2]", "puzzle:how"),
        ("title: Dawn", 'title: "After [[9]]"', "scene:1"),
    ],
)
def test_analysis_goes_on_past_a_dangling_name(check, old, new, subject):
    report = check(studio({old: new}))
    assert (report["verdict"], found(report)) == ("solvable", {("dangling-reference", subject)})


def test_a_misspelt_order_is_told_what_an_order_can_be(check):
    (help,) = (
        each["help"] for each in check(studio({"{chain: 1}": "cots"}))["findings"] if "no scene" in each["message"]
    )
    assert "`cost`, `stars`" in help


def test_an_unknown_prop_on_the_set_is_invalid_and_cannot_be_ignored(check):
    report = check(studio({"[hat, rose]": "[hat, roze]"}, "ignore: dangling-reference\n"))
    assert (report["verdict"], found(report)) == ("invalid", {("dangling-reference", "case")})


def test_a_prop_twice_on_the_set_stands_at_the_later_place(check):
    edges = {"set: {rows: [hat, rose], columns: [key, ring]}": "set:\n  columns: [key, HAT]\n  rows: [hat, rose]"}
    (finding,) = check(studio(edges))["findings"]
    assert (finding["rule"], finding["subject"], finding["line"]) == ("duplicate-id", "prop:hat", 7)


def test_a_short_deck_still_shows_the_oversized_shot(check):
    report = check(studio({"film: 1": "film: 2", "shot: CA": "shot: CAL"}))
    assert (report["verdict"], found(report)) == ("invalid", {("short-deck", "case"), ("oversized-shot", "scene:1")})


def test_a_short_deck_is_seen_beside_another_fault(check):
    report = check(studio({"deal: 3\n": "", "cost: 3": "cost: lots"}))
    assert found(report) == {("short-deck", "case"), ("invalid-field", "scene:1")}


def test_copies_count_towards_the_limit_on_cards(check):
    assert found(check(studio(more="extras: {idea: {title: Again, copies: 10000}}\n"))) == {("limit-exceeded", "case")}


def test_suspects_and_scenes_can_be_included(check, write):
    write("suspects: {nurse: {props: [rose, key]}}\nscenes: {3: {shot: C}}\n", "more.yaml")
    assert not found(check(studio(more="include: more.yaml\nexpect: {suspects: 5, scenes: 3}\n")))


@pytest.mark.parametrize("code", ["{shift: 0}", "{key: {a: n, N: y}}", "{}", "Plain"])
@pytest.mark.parametrize("order", ["Stars", "[2, 1]", "1"])
def test_a_compiled_pack_answers_as_its_source(cli, write, tmp_path, code, order):
    path = write(studio({"code: morse": f"code: {code}", "{chain: 1}": order, '"-..."': "AN", '".- -"': "T"}))
    assert cli("compile", path, "-o", tmp_path / "pack.json").code == 0
    assert cli("solve", tmp_path / "pack.json").out == cli("solve", path).out


def test_final_cut_is_clean_and_favours_no_suspect(cli):
    assert cli("check", FINAL_CUT, "--strict", "--notes", "--format", "json").json["cases"][0]["findings"] == []
    odds = cli("solve", FINAL_CUT, "--format", "json").json
    assert max(odds["sole"].values()) < 2.5 * min(odds["sole"].values())
    assert odds["left"][1] == max(odds["left"])
