"""The prose that `diff` asks a designer to read again."""

import pytest

from casewright.source.prose.told_times import told_times
from casewright.source.times import format_time
from casewright.workflows.comparing.reread import reread
from casewright.workspace.loading import load
from tests.source.test_live_text import saying
from tests.support import edited

LATER = {"end: 14:00": "end: 15:00"}
KNOCK = "      - {label: Knock, card: hall, minutes: 15, from: 12:30, until: 13:00}\n"


@pytest.mark.parametrize(
    ("changes", "text", "expected"),
    [
        (
            LATER,
            "At 14:00, 2 p.m. or at two, not 2 am, 14:30, two men or half past two.",
            ["14:00", "2 p.m.", "at two"],
        ),
        (LATER, "[[time:end]], [[time:end|two o'clock]], [[time:start=12:00|not 14:00]]", ["two o'clock"]),
        ({"code: 342": "code: 343"}, "Dial 342 or 3-4-2, not 3420 or 1,342.", ["342", "3-4-2"]),
        (
            {"Otto Brandt}": "Karl Berg}"},
            "*Otto* Brandt. Otto left. BRANDT. Ottoman.",
            ["Otto Brandt", "Otto", "BRANDT"],
        ),
        ({"Otto Brandt}": "Otto Berg}"}, "Otto left, and Brandt too.", ["Brandt"]),
        ({"  cook: {name: Mrs Lind}\n": ""}, "Mrs Lind met Mrs Berg.", ["Mrs Lind"]),
        ({"North Quay,": "North Quay Steps,"}, "North Quay Steps, by the north quay.", ["north quay"]),
        ({KNOCK: "", "  hall: {": KNOCK + "  hall: {"}, "342, from 12:30 until 13:00.", []),
        (
            {"      - {code: 342": "      - {code: 77, card: hall, minutes: 15}\n      - {code: 342"},
            "[[code:safe.2]], [[code:cellar]], [[time:safe.1.from]]",
            ["[[code:safe.2]]"],
        ),
        ({"13:15: gazette": "13:15: news", "  gazette:": "  news:"}, "At 13:15.", []),
    ],
)
def test_what_is_listed(write, changes, text, expected):
    old, new = load(write(saying(text), "old.yaml")), load(write(edited(saying(text), changes)))
    assert [doubt.words for doubt in reread(old.case, new.case)] == expected


def test_every_format_lists_it(cli, write):
    source = saying("").replace('""', "|\n      The ferry\n      leaves at 14:00.")
    old, new = write(source, "old.yaml"), write(edited(source, LATER))
    (entry,) = cli("diff", old, new, "--format", "json").json["reread"]
    assert entry == {"subject": "card:safe", "file": new.as_posix(), "line": 21, "words": "14:00"}
    assert f"Reread:\n- {new.as_posix()}:21:17: “14:00” in cards › safe [1] › text" in cli("diff", old, new).out
    assert "**Reread**" in cli("diff", old, new, "--format", "markdown").out


def test_a_draft_is_searched_too_but_its_stand_ins_were_never_true(cli, write):
    source = edited(saying("Mrs Lind left at 18:00."), {"end: 14:00": "todo: true"})
    old, new = write(source, "old.yaml"), write(edited(source, {"  cook: {name: Mrs Lind}\n": "", "12:00": "11:00"}))
    run = cli("diff", old, new, "--format", "json")
    assert (run.code, [entry["words"] for entry in run.json["reread"]]) == (1, ["Mrs Lind"])


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "a quarter to three; two-thirty pm; noon; six hours; 3.145", ["14:45 2:45", "14:30", "12:00"]),
        ("en", "at ten past\nnine, 0930 hours, 09.30, 9 o’clock", ["21:10 9:10", "9:30", "9:30", "21:00 9:00"]),
        ("de", "um halb drei, 14 Uhr 30, drei Männer", ["14:30 2:30", "14:30"]),
        ("fr", "à 14 h 15, deux heures et demie, midi", ["14:15", "14:30 2:30", "12:00"]),
        ("es", "a las dos menos cuarto", ["13:45 1:45"]),
        ("ru", "в два часа", ["14:00 2:00"]),
        ("sv", "klockan halv tre", ["14:30 2:30"]),
        ("ja", "列車は14:00に出る", ["14:00"]),
    ],
)
def test_times_as_people_tell_them(language, text, expected):
    assert [" ".join(sorted(map(format_time, minutes))) for _, minutes in told_times(text, language)] == expected
