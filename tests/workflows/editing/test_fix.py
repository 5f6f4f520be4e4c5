"""A fix changes its value, and no other byte."""

import io
import json
import os
import re
from random import Random

import pytest

from tests.support import BAKERY, edited
from tests.workflows.editing.scribe import CASE, MARK, Scribe, contents, put

SEEDS = int(os.environ.get("CASEWRIGHT_EDIT_SEEDS", "16"))
LATE = """\
format: 1
kind: investigation
title: The Late Train
timeline: {start: 9:00, end: 11:00}
cards:
  1: {leads: [{label: Walk, card: 2, minutes: 30}]}
  2:
    leads:
      - {label: Board, card: 3, minutes: 15, until: "9:15"}  # 9:15 sharp
  3: {reveals: ticket}
questions:
  who: {ask: Who, answer: Ann., needs: ticket}
"""
ONE_WAY = edited(LATE, {"minutes: 30": "minutes: 15", '"9:15"': '"9:00"'})
SLIPS = [
    ('"card": "«card:cellar»"', '"card": "«slip:celar»"', "cellar"),
    ("not «clue:soot»", "not «slip:sot»", "soot"),
    ("«card:cellar», «card:7»", "«slip:cellra», «card:7»", "cellar"),
    ("see [[«card:cellar»]]", "see [[«slip:cellars»]]", "cellar"),
    ("«token:favour» >=", "«slip:favor» >=", "favour"),
    ('{"«token:favour»": "1"}', '{"«slip:favoru»": "1"}', "favour"),
    ("place = «place:cellar»", "place = «slip:cell»", "cellar"),
    ("«option:mate» != ", "«slip:maet» != ", "mate"),
    ('"discards"', '"«slip:discard»"', "discards"),
    ('"label": "Go down"', '"«slip:lable»": "Go down"', "label"),
    ('"investigation"', '"«slip:investigaton»"', "investigation"),
    ('"style": "note"', '"style": "«slip:noet»"', "note"),
]


@pytest.mark.parametrize("seed", range(SEEDS))
def test_slips_are_mended_in_any_layout(cli, tmp_path, monkeypatch, seed):
    text, meant = json.dumps(CASE, ensure_ascii=False), {}
    for right, wrong, word in Random(seed).sample(SLIPS, 2):
        assert right in text
        text = text.replace(right, wrong, 1)
        meant |= {mark: word for mark in MARK.findall(wrong) if mark[0] == "slip"}
    scribe = Scribe(seed, json.loads(text))
    put(tmp_path, scribe.files())
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n1\n"))
    cli("fix", tmp_path / scribe.main, *scribe.flags)
    assert contents(tmp_path) == scribe.files(meant)


@pytest.mark.parametrize("seed", range(SEEDS // 2))
def test_a_repair_changes_only_its_value(cli, tmp_path, seed):
    lead = {"label": "Board at 9:15", "card": "3", "minutes": "15", "until": "«time:9:15»"}
    cards = {"1": {"leads": [{"label": "Walk", "card": "2", "minutes": "«time:30»"}]}, "30": {}, "3": {}}
    case = {
        **{"format": "1", "kind": "investigation", "title": "30", "timeline": {"start": "9:00", "end": "11:00"}},
        **{"finale": "30", "cards": {**cards, "2": {"leads": [lead]}}},
        "questions": {"who": {"ask": "Who", "answer": "Ann.", "needs": "3"}},
    }
    scribe = Scribe(seed, case)
    name, old, new = [("lead:2.1.until", "9:15", "9:30"), ("lead:1.1.minutes", "30", "15")][seed % 2]
    put(tmp_path, scribe.files())
    assert cli("fix", tmp_path / scribe.main, "--apply", name, *scribe.flags).code == 0
    assert contents(tmp_path) == scribe.files({("time", old): new})


def test_yes_applies_only_what_has_no_rival(cli, write):
    case = write(LATE)
    run = cli("fix", case, "--yes")
    assert (run.code, case.read_text("utf-8"), "lead:1.1.minutes: 30 → 15" in run.err) == (1, LATE, True)
    assert cli("fix", write(ONE_WAY), "--yes").code == 0
    assert case.read_text("utf-8") == edited(ONE_WAY, {'"9:00"': '"9:15"'})


def test_yes_goes_on_to_what_a_slip_was_hiding(cli, write):
    case = write(edited(ONE_WAY, {"until": "untill", "needs: ticket": "needs: tiket"}))
    assert cli("fix", case, "--yes").code == 0
    assert case.read_text("utf-8") == edited(ONE_WAY, {'"9:00"': '"9:15"'})


@pytest.mark.parametrize(
    "slip",
    [{"card: 3": "card: 33"}, {"reveals: ticket": "reveals: [ticket, ticked]", "needs: ticket": "needs: ticker"}],
)
def test_yes_does_not_guess(cli, write, slip):
    case = write(edited(ONE_WAY, {**slip, '"9:00"': "10:00"}))
    before = case.read_text("utf-8")
    assert (cli("fix", case, "--yes").code, case.read_text("utf-8")) == (1, before)


@pytest.mark.parametrize(
    ("written", "known", "is_sure"),
    [
        *((slip, "kitchen", True) for slip in ("kitchin", "kithcen", "kichen", "kitchenn", "KITCHNE")),
        ("old-stabel", "old-stable", True),
        ("suspect-c", "suspect-d", False),
        ("room-12", "room-21", False),
        ("act-ii", "act-iii", False),
        ("unarmed", "armed", False),
        ("letters", "letter", False),
        ("maria", "mario", False),
        ("mother", "brother", False),
        ("butter", "butler", False),
        ("north-wing", "south-wing", False),
    ],
)
def test_yes_leaves_a_name_that_may_be_another_unwritten_thing(cli, write, written, known, is_sure):
    source = edited(LATE, {"card: 3": f"card: {written}", "  3:": f"  {known}:", '"9:15"': "10:00"})
    cli("fix", case := write(source), "--yes")
    assert case.read_text("utf-8") == (edited(source, {written: known}) if is_sure else source)


def test_yes_does_not_take_a_name_for_one_that_has_a_use_of_its_own(cli, write):
    source = edited(BAKERY, {"  4:": "  dairy:", "card: 4": "card: dairy", "card: 6": "card: diary"})
    run = cli("fix", case := write(source), "--yes")
    assert (case.read_text("utf-8"), "diary → dairy" in run.err) == (source, True)


def test_a_rival_is_picked_by_its_value(cli, write):
    case = write(edited(BAKERY, {"reveals: glove": "reveals: [glove, grove]", "glove]}\n": "gnove]}\n"}))
    assert cli("fix", case, "--apply", "question:who.needs=grove").code == 0
    assert case.read_text("utf-8").endswith("grove]}\n")


def test_a_slip_at_the_top_of_an_included_file(cli, write):
    part = write("crads: {9: }\n", "more.yaml")
    cli("fix", write(LATE + "include: more.yaml\n"), "--yes")
    assert part.read_text("utf-8") == "cards: {9: }\n"


def test_a_key_is_never_given_twice(cli, write):
    source = edited(LATE, {"until:": "untill: 9:45, until:", "label: Walk": "lable: Walk"})
    run = cli("fix", case := write(source), "--yes")
    assert ("twice" in run.err, case.read_text("utf-8")) == (True, source.replace("lable", "label"))


@pytest.mark.parametrize(("typed", "change"), [("", {}), ("x\n2\n", {"minutes: 30": "minutes: 15"}), ("\n1\n", {})])
def test_it_asks(cli, write, monkeypatch, typed, change):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    run = cli("fix", case := write(LATE))
    assert "   1  lead:2.1.until: 9:15 → 9:30" in run.out
    assert (run.code, case.read_text("utf-8")) == (0 if change else 1, edited(LATE, change))


def test_a_file_that_is_saved_while_it_asks_is_not_overwritten(cli, write, monkeypatch):
    class Slow(io.StringIO):
        def readline(self):
            write(LATE + "# A later thought\n")
            return super().readline()

    monkeypatch.setattr("sys.stdin", Slow("1\n"))
    run = cli("fix", case := write(LATE))
    assert ("has changed" in run.err, case.read_text("utf-8")) == (True, LATE + "# A later thought\n")


@pytest.mark.parametrize("flags", [(), ("--yes",), ("--apply", "lead:2.1.until")])
def test_a_diff_writes_nothing(cli, write, flags):
    run = cli("fix", case := write(ONE_WAY), "--diff", *flags)
    assert '\n+      - {label: Board, card: 3, minutes: 15, until: "9:15"}' in run.out
    assert case.read_text("utf-8") == ONE_WAY


def test_an_unknown_fix_lists_the_known_ones(cli, write):
    run = cli("fix", write(LATE), "--apply", "lead:2.1.from")
    assert (run.code, "`lead:2.1.until` or `lead:1.1.minutes`" in run.err) == (2, True)


class TestAnchors:
    SHARED = edited(LATE, {"minutes: 30}": "minutes: 30, until: &late 9:15}", '"9:15"': "*late"})

    def test_an_alias_gets_a_value_of_its_own(self, cli, write):
        assert cli("fix", case := write(self.SHARED), "--apply", "lead:2.1.until").code == 0
        assert case.read_text("utf-8") == self.SHARED.replace("*late", "9:30")

    def test_an_anchor_with_one_use_is_changed(self, cli, write):
        source = "x-late: &late 9:15\n" + edited(LATE, {'"9:15"': "*late"})
        assert cli("fix", case := write(source), "--apply", "lead:2.1.until").code == 0
        assert case.read_text("utf-8") == source.replace("&late 9:15", "&late 9:30")

    def test_what_other_leads_merge_in_is_left_alone(self, cli, write):
        source = "x-early: &early {until: 9:15}\n" + edited(
            LATE, {'until: "9:15"': "<<: *early", "minutes: 30": "minutes: 30, <<: *early"}
        )
        run = cli("fix", case := write(source), "--apply", "lead:2.1.until")
        assert (run.code, case.read_text("utf-8")) == (
            0,
            edited(source, {"15, <<: *early}": "15, <<: *early, until: 9:30}"}),
        )


def test_a_value_in_a_workbook_is_pointed_out(cli, write, tmp_path):
    cli("export", write(ONE_WAY), "-o", tmp_path / "case.xlsx")
    before = contents(tmp_path)
    for flags, code in ((["--yes"], 1), (["--apply", "lead:2.1.until"], 2)):
        run = cli("fix", tmp_path / "case.xlsx", *flags)
        assert (run.code, "Write `9:15` for `9:00` in " in run.err, "case.xlsx:Cards!" in run.err) == (code, True, True)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "body"),
    [
        (
            "case.tokens.coin",
            "tokens: {coin: &n «0→1», spare: 0}\ncards: {1: {leads: {<<: *go, spends: {coin: 1}}}, 2: }",
        ),
        (
            "card:1.choose",
            "cards: {1: {choose: '«1→2»', leads: [{label: B, card: 3, minutes: 0}, {<<: *go, requires: 3}]}, 2: , 3: }",
        ),
        ("lead:1.1.delay", "cards: {1: {leads: {<<: *go, delay: «3h→1h»}}, 2: }"),
        (
            "case.places.yard.travel.quay",
            "places: {yard: {travel: {quay: «1h→45»}}, quay: }\ncards: {1: {leads: {<<: *go, at: quay}}, 2: }",
        ),
    ],
)
def test_the_repair_of_each_mechanic(cli, write, name, body):
    source = f"""{LATE.partition("cards:")[0].replace("11:00", "10:00")}x-go: &go {{label: Go, card: 2, minutes: 15}}
{body}
questions: {{who: {{ask: Who, answer: Ann., needs: 2}}}}
"""
    run = cli("fix", case := write(re.sub("«(.*)→.*»", r"\1", source)), "--apply", name)
    assert (run.code, case.read_text("utf-8")) == (0, re.sub("«.*→(.*)»", r"\1", source)), run.err
