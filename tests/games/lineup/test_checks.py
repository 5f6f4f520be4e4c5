"""What the findings say, and how `ignore` and `expect` work. The oracle tests when they are reported."""

import pytest

from tests.games.lineup.support import found, studio

NO_CAMERA = {"shot: CA": "shot: VA"}
TWINS = {"props: [hat, ring]": "props: hat"}


def finding(report, rule):
    (only,) = (each for each in report["findings"] if each["rule"] == rule)
    return only


def test_losing_scenes_names_the_deal_the_scenes_and_the_price(check):
    losing = finding(check(studio(NO_CAMERA, "limits: {schedule: 2}\n")), "losing-scenes")
    assert losing["scenes"] == ["1"]
    assert all(f"`{name}`" in losing["message"] for name in losing["deal"])
    assert "filming scene 1 leaves 2 alibis to check, and the limits pay for 1" in losing["message"]
    assert "3 money and 3 turns" in losing["help"]


def test_free_alibis_win_any_deal(check):
    report = check(studio(NO_CAMERA, "limits: {schedule: 1, budget: 3}\nalibi: {turns: 0}\n"))
    assert (report["verdict"], found(report)) == ("solvable", {("no-camera", "scene:1")})


def test_a_hopeless_pack_has_one_cause_and_no_repairs(check):
    report = check(studio(more="limits: {budget: 1}\n"), "--repairs")
    cause, *rest = report["findings"]
    assert (cause["rule"], cause["repairs"]) == ("unsolvable", [])
    assert "2 money and 1 turn, against a budget of 1" in cause["message"]
    assert [each["caused_by"] for each in rest] == [{"rule": "unsolvable", "subject": "case"}] * 4


@pytest.mark.parametrize(
    ("expect", "is_met"),
    [
        ("{suspects: 4, scenes: 2, alibis: 2}", True),
        ("{alibis: 3}", True),
        ("{alibis: 1}", False),
        ("{suspects: 3}", False),
        ("{scenes: 3}", False),
        ("{scenes: 3, ignore: expectation}", True),
    ],
)
def test_expect(check, expect, is_met):
    assert (("expectation", "case") not in found(check(studio(NO_CAMERA, f"expect: {expect}\n")))) == is_met


def test_twins_are_a_note_on_the_later_one(check):
    assert ("twin-suspects", "suspect:twin") not in found(check(studio(TWINS)))
    assert finding(check(studio(TWINS), "--notes"), "twin-suspects")["subject"] == "suspect:twin"


@pytest.mark.parametrize(
    ("changes", "ignoring"),
    [
        ({"shot: CA": "shot: VA"}, {"shot: VA": "shot: VA, ignore: no-camera"}),
        ({"ring: }": "ring: , cane: }"}, {"cane: ": "cane: {ignore: idle-prop}"}),
        ({"{props: key}": "{props: []}", "props: hat}": "props: key}"}, {"[]": "[], ignore: alibi-only"}),
        ({"ring: }": "ring: {name: HAT}}"}, {"HAT": "HAT, ignore: same-name"}),
        ({"{props: key}": "{props: key, name: the cook}"}, {"the cook": "the cook, ignore: same-name"}),
        ({"answer: bat": "answer: cat"}, {"code: morse": "code: morse, ignore: puzzle-mismatch"}),
    ],
)
def test_ignore_on_a_thing_hides_its_finding(check, changes, ignoring):
    assert found(check(studio(changes)))
    assert not found(check(studio(changes | ignoring)))


def test_ignore_never_changes_the_verdict(check):
    report = check(studio(more="limits: {budget: 0}\nignore: [unsolvable, never-culprit]\n"))
    assert (report["verdict"], report["findings"]) == ("unsolvable", [])
