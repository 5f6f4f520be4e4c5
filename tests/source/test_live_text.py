"""`[[cast:otto]]` and its kin: what they print, what is reported of them, and how they are kept."""

import pytest

from casewright.source.prose.text import plain
from casewright.workspace.loading import load
from tests.support import document_words, edited

FERRY = """\
format: 1
kind: investigation
title: The Last Ferry
timeline: {start: 12:00, end: 14:00, events: {13:15: gazette}}
tokens: {favour: 1, old_coin: 0}
token_names: {favour: good turn}
places: {quay: {name: North Quay, travel: {fish-market: 15}}, fish-market: {}}
unknowns:
  culprit: {options: [otto, cook], truth: otto}
  room: {options: [galley, hold], truth: {otto: hold, cook: galley}}
cast:
  otto: {name: Otto Brandt}
  cook: {name: Mrs Lind}
facts: {soot: culprit != cook}
start: safe
finale: last
cards:
  safe:
    text: "TEXT"
    leads:
      - {label: Knock, card: hall, minutes: 15, from: 12:30, until: 13:00}
      - {code: 342, card: cellar, minutes: 15}
  hall: {reveals: soot}
  cellar:
  gazette:
  last: {draw: after}
  after: {text: "AFTER"}
questions:
  who: {ask: "Who?", finds: culprit}
"""
LINEUP = """\
format: 1
kind: lineup
title: The Reel
intro: "TEXT"
props: {hat: {name: Top hat}, pipe: , key: , ring: }
set: {rows: [hat, pipe], columns: [key, ring]}
deal: 2
film: 1
suspects: {cook: {name: The Cook, props: [hat, key]}, maid: {props: [pipe, ring]}}
scenes: {1: {shot: C}}
"""


def saying(text, more=""):
    return FERRY.replace("TEXT", text) + more


def in_a_document(text, changes=()):
    block = "".join(f"\n        {line}" for line in text.split("\n"))
    return edited(FERRY, {'text: "TEXT"': f"document:\n      style: ledger\n      text: |{block}", **dict(changes)})


@pytest.fixture
def printed(write):
    def text_of(source, card="safe"):
        loaded = load(write(source))
        assert not loaded.findings
        written = loaded.case.source.model.cards[card]
        number = loaded.case.compiled.printed
        return document_words(written.document.text, number) if written.document else plain(written.text, number)

    return text_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[[cast:otto]], [[ Cast: OTTO ]], [[cast:hold]]", "Otto Brandt, Otto Brandt, hold"),
        ("[[place:quay]], [[place:fish-market]]", "North Quay, Fish market"),
        ("[[token:favour]], [[token:old_coin]]", "good turn, old coin"),
        ("[[time:start]] [[time:end]] [[time:gazette]]", "12:00 14:00 13:15"),
        ("[[time:safe.1.from]] [[time:safe.1.until]] [[code:safe.2]]", "12:30 13:00 342"),
        ("[[cast:otto|His *brother*]], [[safe|this card]], [[safe]]", "His brother, this card, 1"),
        ("[[time:end=2 pm|two]] [[time:end=14.00]] [[time:end=14h|x]] [[time:end=day 1 14:00|y]]", "two 14:00 x y"),
        ("[[code:safe.2=3-4-2|knots]][[code:safe.2=342|]] [[cast:otto=otto brandt|Otto]]", "knots Otto"),
        (r"\\[[cast:otto]]", "[[cast:otto]]"),
        (f"[[cast:otto|{'long ' * 60}end]]", f"{'long ' * 60}end"),
    ],
)
def test_what_prints(printed, text, expected):
    assert printed(saying(text)) == expected


def test_a_lead_that_is_named_by_its_card_may_move_but_must_have_no_rival(printed, findings):
    source, code = saying("[[code:cellar]] [[time:Hall.from]] [[time:hall.until]]"), "      - {code: 342"
    first = {"    leads:\n": "    leads:\n      - {code: 77, card: gazette, minutes: 15, until: 13:30}\n"}
    assert printed(source) == printed(edited(source, first)) == "342 12:30 13:00"
    rival = edited(source, {code: f"      - {{code: 9, card: cellar, minutes: 15}}\n{code}"})
    assert "dangling-reference" in [each["rule"] for each in findings(rival)]


def test_times_go_by_the_clock_and_name_their_day(printed):
    source = edited(saying("[[time:end]], [[time:gazette]]", "print: {clock: 12}"), {"13:15": "day 2 13:15"})
    assert printed(source.replace("end: 14:00", "end: 14:00, days: 2")) == "2:00 pm, day 2 1:15 pm"


def test_a_name_may_hold_another_but_not_itself(printed, findings):
    source = saying("[[place:quay]]").replace("North Quay", '"[[cast:otto]]’s quay"')
    assert printed(source) == "Otto Brandt’s quay"
    assert "made of itself" in findings(source.replace("Otto Brandt", '"[[place:quay]]"'))[0]["message"]


def test_in_a_document_a_bar_ends_no_cell_and_a_value_marks_nothing(printed):
    text = "| [[cast:otto|Who]] | [[cast:cook\\|She]] |\n|-|-|\n| [[code:safe.2]] | x |\n\n```\n[[code:safe.2]]\n```"
    assert printed(in_a_document(text, {"342": '"*a*|_b_"'})) == "Who\nShe\n*a*|_b_\nx\n*a*|_b_"
    assert printed(in_a_document("[[code:safe.2]]. Then [[cast:otto|his\nbrother]]")) == "342. Then his\nbrother"


def test_the_truth_prints_only_once_play_is_over(printed, findings):
    source = FERRY.replace("AFTER", "[[truth:culprit]], [[truth:room.cook]], [[truth:room.culprit=hold|below]]")
    assert printed(source, "after") == "Otto Brandt, galley, below"
    told = 'finds: culprit, answer: "[[truth:culprit]]", hints: "[[truth:culprit]]"}\nsolution: "[[truth:culprit]]"'
    assert findings(FERRY.replace("finds: culprit}", told)) == []
    assert [each["rule"] for each in findings(saying("[[truth:culprit]]"))] == ["invalid-field"]


@pytest.mark.parametrize(
    ("text", "rule", "words"),
    [
        ("[[time:end=15:00|three sharp]]", "stale-text", ["15:00", "14:00", "three sharp"]),
        ("[[time:end=2:00|two]]", "stale-text", ["`=14:00`"]),
        ("[[code:safe.2=243|knots]]", "stale-text", ["243", "342", "knots"]),
        ("[[cast:otto=Karl|Karl]]", "stale-text", ["Otto Brandt"]),
        ("[[cast:otta|him]]", "dangling-reference", ["Did you mean `cast:otto`?"]),
        ("[[cast:hilda]]", "dangling-reference", ["reword the text"]),
        ("[[otto]]", "dangling-reference", ["Did you mean `cast:otto`?"]),
        ("[[code:safe.1]]", "dangling-reference", ["no lead with a code"]),
        ("[[time:cellar]]", "dangling-reference", ["no time `cellar`"]),
        ("[[colour:red]]", "dangling-reference", ["`[[place:quay]]`"]),
        ("[[cast:otto] is here", "dangling-reference", ["brackets and all"]),
    ],
)
def test_what_is_reported(findings, text, rule, words):
    (found,) = findings(saying(text))
    assert (found["rule"], found["severity"], found["subject"], found["line"]) == (rule, "error", "card:safe", 19)
    assert all(each in found["message"] + found["help"] for each in words)


@pytest.mark.parametrize("link", ["[[nowhere]]", "[[cast:nobody]]"])
def test_a_dangling_link_is_marked_where_it_stands(findings, link):
    source = edited(FERRY, {'"TEXT"': f"|\n      First words.\n\n      Then see {link}."})
    (found,) = findings(source)
    assert source.splitlines()[found["line"] - 1][found["column"] - 1 :] == f"{link}."


def test_fix_mends_a_slip_and_keeps_the_words(cli, write):
    path = write(saying("[[place:fish-makret|the stalls]], [[place:fish-makret]]"))
    cli("fix", path, "--apply", "card:safe.text")
    assert path.read_text("utf-8") == saying("[[place:fish-market|the stalls]], [[place:fish-market]]")


def test_checks_see_what_prints(findings):
    secret = {"Otto Brandt}": "Otto Brandt, introduced: hall}"}
    for text, rules in (("[[cast:otto]]", ["stranger"]), ("[[cast:otto]]s", ["stranger"]), ("[[cast:otto|He]]", [])):
        assert [each["rule"] for each in findings(edited(saying(text), secret))] == rules
    assert [each["rule"] for each in findings(edited(saying("", "intro: Ask [[cast:otto]]."), secret))] == ["spoiler"]


@pytest.mark.parametrize(
    ("intro", "rules"),
    [("Only Brandt is missing.", ["spoiler"]), ("A brandt is a goose.", []), ("We mourn Lady Brandt.", [])],
)
def test_a_surname_alone_is_a_spoiler(findings, intro, rules):
    source = edited(saying("", f"intro: {intro}"), {"Otto Brandt}": "Otto Brandt, introduced: hall}"})
    assert [each["rule"] for each in findings(source)] == rules


@pytest.mark.parametrize(
    ("old", "new"), [("otto", "karl"), ("safe", "vault"), ("gazette", "news"), ("quay", "pier"), ("room", "cabin")]
)
def test_rename_follows_them(cli, write, old, new):
    source = saying("[[cast:otto|He]] [[time:safe.1.until=13:00|one]] [[code:safe.2]] [[time:gazette]] [[place:quay]]")
    source = source.replace("AFTER", "[[truth:room.otto]] [[truth:culprit=otto|he]]")
    path = write(source)
    assert cli("rename", path, old, new).code == 0
    assert path.read_text("utf-8") == source.replace(old, new)


@pytest.mark.parametrize(("command", "name"), [("compile", "case.json"), ("export", "case.xlsx")])
def test_they_are_stored_as_written(cli, write, tmp_path, command, name):
    cli(command, write(saying("[[cast:otto]] at [[time:end=14:00|two]]")), "-o", tmp_path / name)
    text = load(tmp_path / name).case.source.model.cards["safe"].text
    assert (text, text.written) == ("Otto Brandt at two", "[[cast:otto]] at [[time:end=14:00|two]]")


@pytest.mark.parametrize(
    ("translation", "expected"),
    [
        ("[[cast:cook]], [[cast:cook=Mrs Lind|sie]], [[time:end=14.00|zwei]]", "Frau Lind, sie, zwei"),
        ("", "Frau Lind, she, two"),
        ("[[cast:cook]], [[cast:cook=Mrs Lind|sie]], zwei", "reference-mismatch"),
        ("[[cast:cook=Mrs Lind|sie]], [[time:end=15:00|drei]]", "reference-mismatch"),
        ("[[cast:cook=Mrs Lind|sie]], [[time:end=14:00|zwei]], [[place:quay]]", "reference-mismatch"),
    ],
)
def test_a_translation_keeps_them_and_prints_its_own_names(write, translation, expected):
    original = "[[cast:cook]], [[cast:cook=Mrs Lind|she]], [[time:end=14:00|two]]"
    entries = (("cards/safe/text", original, translation), ("cast/cook/name", "Mrs Lind", "Frau Lind"))
    write("\n".join('msgctxt "{}"\nmsgid "{}"\nmsgstr "{}"\n'.format(*each) for each in entries), "case.de.po")
    loaded = load(write(saying(original)), language="de")
    errors = [each.rule for each in loaded.findings if each.severity == "error"]
    assert (errors or [loaded.case.source.model.cards["safe"].text])[0] == expected


def test_translators_are_told_of_the_card_and_its_code(cli, write):
    path = write(saying("[[code:safe.2=342|Knots]]").replace("AFTER", "It was 3-4-2."))
    cli("translate", path, "--language", "de")
    entries = path.with_suffix(".de.po").read_text("utf-8").split("\n\n")
    safe, after, label = (next(each for each in entries if key in each) for key in ("safe/text", "after/text", "Knock"))
    assert [
        ("#. Card 1 has room for about" in each, "Carries the code 342" in each) for each in (safe, after, label)
    ] == [
        (True, True),
        (False, True),
        (True, False),
    ]


def test_a_line_up_prints_its_suspects_and_props(write, findings):
    model = load(write(LINEUP.replace("TEXT", "[[cast:cook]], [[cast:maid]], [[prop:hat]]"))).case.source.model
    assert model.intro == "The Cook, maid, Top hat"
    found = [each for each in findings(LINEUP.replace("TEXT", "[[time:end]]")) if each["rule"] == "dangling-reference"]
    assert "`[[prop:hat]]`" in found[0]["help"]


def test_a_designer_reads_each_card_s_number_beside_its_name(cli, write, findings):
    path = write(FERRY)
    number = load(path).case.numbers["hall"]
    for command in (("solve", path), ("explain", path, "card:hall")):
        assert all(label in cli(*command).out for label in (f"hall [{number}]", "safe.1 [1.1]"))
    assert "safe.1 [1.1]" in cli("balance", path).out
    assert cli("explain", path, "card:hall", "--format", "json").json["passes"] == ["safe"]
    (found,) = findings(FERRY.replace("  cellar:\n", "  cellar:\n  attic:\n"))
    assert (found["subject"], "card attic [" in found["message"]) == ("card:attic", True)
