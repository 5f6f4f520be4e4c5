from pathlib import Path

import pytest

from tests.games.investigation.deduction.mysteries import GREENHOUSE, compiled, listing, source_of
from tests.support import edited

FACT = "spot.ada = gate"
LIARS = {"given:": "liars: {when: speaker = thief}\ngiven:"}


def said_by(speaker, says=FACT):
    return {FACT: f"{{by: {speaker}, says: {says}}}"}


def marked(finding):
    place = finding.location
    return place.excerpt[place.column - 1 :][: place.width]


@pytest.mark.parametrize(
    ("change", "mark", "words"),
    [
        ({FACT: "spot.ada = gaet"}, "gaet", "Did you mean `gate`?"),
        ({FACT: "spot.ada = ben"}, "ben", "`spot.ada` cannot be “ben”"),
        ({FACT: "spto.ada = gate"}, "spto", "Did you mean `spot`?"),
        ({FACT: "ada = theif"}, "theif", "Did you mean `thief`?"),
        ({FACT: "spot.adda = gate"}, "adda", "Did you mean `ada`?"),
        ({FACT: "spot = gate"}, "spot", "as in `spot.ada`"),
        ({FACT: "thief.ada = cy"}, "ada", "has no members"),
        ({FACT: "spot.spot.ada = gate"}, "spot.ada", "could be `gate`"),
        ({FACT: "spot.ada < thief"}, "thief", "no order in common"),
        ({FACT: "ada = ben"}, "ada", "two options"),
        ({FACT: "thief = cy and boots"}, "boots", "states nothing"),
        ({FACT: "thief = speaker"}, "speaker", "only in the `when`"),
        ({FACT: "thief = cy or"}, "or", "Expected a name"),
        ({"truth: cy": "truth: cyy"}, "cyy", "Did you mean `cy`?"),
        ({"ben: pond": "ben: gate"}, "gate", "`ada` and `ben` both"),
        ({"[ada, ben, cy]": "[]"}, "options", "no options"),
        ({"  ada: {name": "  adda: {name"}, "adda", "Did you mean `ada`?"),
        ({"finds: thief": "finds: spot.theif"}, "theif", "Did you mean `thief`?"),
        ({"finds: thief": 'finds: "thief, spot"'}, "thief, spot", "a list of them"),
        ({"truth: cy": 'truth: cy, stated: "{member} did it"'}, '"{member} did it"', "must hold `{option}`"),
        (said_by("ada"), "ada", "needs a rule for `liars`"),
        (said_by("adda") | LIARS, "adda", "Did you mean `ada`?"),
        (said_by("pond") | LIARS, "pond", "plain statement"),
        (said_by("ada") | {"given:": "liars: {when: speakr = thief}\ngiven:"}, "speakr", "Did you mean `speaker`?"),
        ({"given:": "liars: {when: speaker = theif}\ngiven:"}, "theif", "Did you mean `thief`?"),
    ],
)
def test_a_slip_is_one_invalid_field_at_its_column(change, mark, words):
    deduction, (finding,) = compiled(edited(GREENHOUSE, change))
    assert (deduction, finding.rule, marked(finding)) == (None, "invalid-field", mark)
    assert words in f"{finding.message} {finding.help}"


@pytest.mark.parametrize(
    "change", [{"[gate, pond,": "[gate, Thief, pond,"}, {"[gate, pond,": "[gate, GATE, pond,"}, {"{ada: g": "{spot: g"}]
)
def test_a_name_may_mean_one_thing(change):
    assert [finding.rule for finding in compiled(edited(GREENHOUSE, change))[1]] == ["duplicate-id"]


def test_facts_need_unknowns():
    case = {**listing(0).case, "unknowns": {}}
    assert {finding.rule for finding in compiled(case)[1]} == {"invalid-field"}


@pytest.mark.parametrize(
    ("change", "subject", "words", "clues"),
    [
        ({FACT: "[thief = cy, spot.ada = pond]"}, "clue:ticket", "`spot.ada` is `gate`", ("boots",)),
        ({"thief = shed]": "thief = shed, spot.thief = pond]"}, "given:2", "`thief` is `cy`", ("ticket", "boots")),
        (said_by("ada", "thief = ben") | LIARS, "clue:ticket", "`ada` may not lie", ("boots",)),
        (
            said_by("cy") | {"given:": "liars: {when: speaker = thief, always: yes}\ngiven:"},
            "clue:ticket",
            "`cy` must lie",
            ("boots",),
        ),
    ],
)
def test_a_false_fact_shows_the_truth_and_is_left_out(change, subject, words, clues):
    deduction, (finding,) = compiled(edited(GREENHOUSE, change))
    assert (finding.rule, finding.subject, deduction.clues) == ("false-fact", subject, clues)
    assert words in finding.message


def test_a_fact_on_no_card_is_left_out():
    deduction, (finding,) = compiled(edited(GREENHOUSE, {"reveals: boots": "reveals: boot"}))
    assert (finding.rule, finding.subject, deduction.clues) == ("dangling-reference", "clue:boots", ("ticket",))


def test_names_match_in_any_case_and_print_as_defined():
    change = {"ticket: spot.ada = gate": "TICKET: Spot.ADA = Gate", "finds: thief": "finds: SPOT.Ben"}
    deduction, findings = compiled(edited(GREENHOUSE, change))
    assert (findings, deduction.remaining("who", ["ticket"])) == ([], {"spot.ben": ["pond", "shed"]})


@pytest.mark.parametrize("when", ["speaker = cy", "spot.speaker = shed", "not thief != speaker"])
def test_the_speaker_stands_wherever_an_option_or_a_member_can(when):
    change = said_by("cy", "thief = ada") | {"given:": f"liars: {{when: {when}, always: true}}\ngiven:"}
    assert compiled(edited(GREENHOUSE, change))[1] == []
    assert compiled(edited(GREENHOUSE, change).replace("by: cy", "by: ben"))[1][0].rule == "false-fact"


def test_options_may_be_times():
    hour = {"unknowns:\n": "unknowns:\n  hour: {options: [9:00, 10:00, 11:00], truth: 10:00}\n"}
    change = hour | {FACT: "hour > 09:00 am", "finds: thief": "finds: hour"}
    assert compiled(edited(GREENHOUSE, change))[0].remaining("who", ["ticket"]) == {"hour": ["10:00", "11:00"]}


@pytest.mark.parametrize("excess", [0, 1])
@pytest.mark.parametrize("what", ["members", "options", "statements"])
def test_limits(what, excess):
    case = listing(0).case | {"given": []}
    if what == "members":
        case["unknowns"]["more"] = {"options": "x", "truth": {f"m{n}": "x" for n in range(500 - 7 + excess)}}
    elif what == "options":
        case["unknowns"]["more"] = {"options": list(range(1, 51 + excess)), "truth": 1}
    else:
        case["given"] = ["thief = thief"] * (5000 - len(case["facts"]) + excess)
    assert [finding.rule for finding in compiled(case)[1]] == ["limit-exceeded"] * excess


@pytest.mark.parametrize("case", [GREENHOUSE, listing(3).case])
def test_the_fields_come_back_from_their_canonical_source(case):
    model = source_of(case)[0].model
    again, faults = source_of(model.as_source(Path()))
    assert (again.model, faults) == (model, [])


@pytest.mark.parametrize(("finds", "answer"), [("thief", "cy"), ("spot", "Aunt Ada: gate; ben: pond; cy: shed")])
def test_the_answer_is_the_printed_truth(finds, answer):
    assert compiled(edited(GREENHOUSE, {"finds: thief": f"finds: {finds}"}))[0].mystery.answer("who") == answer
