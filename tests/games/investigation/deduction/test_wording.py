import pytest

from casewright.games.investigation.deduction.steps import steps
from casewright.games.investigation.views.narration import narrate
from casewright.games.investigation.views.phrases import Phrases
from casewright.games.investigation.views.report.reasoning import ruled_out
from casewright.render import words
from tests.games.investigation.deduction.mysteries import GREENHOUSE, compiled, listing
from tests.games.investigation.support import loaded
from tests.support import edited

NAMED = edited(
    GREENHOUSE,
    {
        "  ada: {name: Aunt Ada}": "  ada: {name: Aunt *Ada*}\n  ben: {name: Ben}\n  cy: {name: Cy}\n"
        "  gate: {name: The gate}\n  pond: {name: The pond}\n  shed: {name: The shed}",
        "given:": "liars: {when: speaker = thief}\ngiven:",
    },
)
SENTENCES = {
    "    distinct:": '    stated: "{member} was at {option}"\n'
    '    denied: "{member} was not at {option}."\n    distinct:'
}


def told(source, language="en"):
    deduction, findings = compiled(source)
    assert findings == []
    phrases = Phrases(deduction.mystery, language)
    return narrate(steps(deduction, "who", deduction.clues), phrases, {"ticket": [2], "boots": [3, 7]}.get)


@pytest.mark.parametrize(
    ("fact", "expected"),
    [
        ("gate = spot.ada", "Aunt Ada’s spot is the gate."),
        ("not thief = ben", "The thief is not Ben."),
        ("spot.ada < shed", "Aunt Ada’s spot is not the shed."),
        ("spot.thief != spot.ben", "The thief’s spot is not the same as Ben’s spot."),
        (
            "spot.ben = spot.ada + 1",
            "Ben’s spot comes right after Aunt Ada’s spot. The order is: the gate, the pond, the shed.",
        ),
        ("if thief = ben then spot.cy = pond", "If the thief is Ben, then Cy’s spot is the pond."),
        (
            "thief = cy or (thief = ben and spot.cy = gate)",
            "The thief is Cy, or (the thief is Ben, and Cy’s spot is the gate).",
        ),
        (
            "exactly 1 of (thief = cy, spot.cy = gate)",
            "Exactly 1 of these must hold: the thief is Cy; Cy’s spot is the gate.",
        ),
        ("{by: cy, says: thief = ben}", "Cy says that the thief is Ben. That is true unless the thief is Cy."),
    ],
)
def test_a_fact_in_words(fact, expected):
    deduction, _ = compiled(edited(NAMED, {"spot.ada = gate": fact}))
    assert Phrases(deduction.mystery, "en").fact("ticket") == expected


def test_steps_use_the_designers_sentences():
    assert told(edited(NAMED, SENTENCES)) == [
        "Card 2: Aunt Ada was at the gate.",
        "Card 3 or 7: Ben was not at the shed.",
        "Known from the start: the thief was at the shed. From step 1: Aunt Ada was at the gate. "
        "From step 2: Ben was not at the shed. So the thief is Cy.",
    ]


def test_clues_that_only_work_together_are_told_as_a_supposition():
    change = {
        "spot.ben != shed": "[thief != ada, if thief = ben then spot.ben = pond]",
        "spot.ada = gate": "thief = thief",
    }
    assert told(edited(NAMED, SENTENCES | change))[-1] == (
        "Suppose that the thief is Ben. Card 3 or 7: if the thief is Ben, then Ben was at the pond. "
        "Then Ben was at the pond. Known from the start: the thief was at the shed. That cannot be. "
        "So the thief is not Ben. That leaves Cy."
    )


@pytest.mark.parametrize("language", words.languages())
def test_the_reasoning_is_told_in_whole_sentences_in_every_language(language):

    for seed in range(4):
        deduction, _ = compiled(listing(seed).case)
        phrases = Phrases(deduction.mystery, language)
        texts = [*map(phrases.fact, deduction.clues), *phrases.rules()]
        for question in deduction.mystery.finds:
            texts += narrate(steps(deduction, question, deduction.clues) or (), phrases, lambda clue: [clue])
        assert all(text.endswith(".") and "{" not in text and not text[0].islower() for text in texts)


def test_the_players_grid_does_not_follow_the_order_of_the_truth():
    case = loaded(edited(NAMED, {"{ada: gate, ben: pond, cy: shed}": "{cy: shed, ada: gate, ben: pond}"})).case
    thief, spot = case.player().data()["briefing"]["grids"]
    assert (thief["title"], thief["rows"]) == ("Thief", [])
    assert [column["name"] for column in spot["columns"]] == ["The gate", "The pond", "The shed"]
    assert [row["name"] for row in spot["rows"]] == ["Aunt Ada", "Ben", "Cy"]


def test_which_clue_clears_whom():
    deduction, _ = compiled(GREENHOUSE)
    (thief,) = deduction.mystery.finds["who"]
    assert ruled_out(deduction, [thief]) == {"ticket": {thief: ("ada",)}, "boots": {thief: ("ben",)}}


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("speaker = thief", "is true unless the thief is the speaker."),
        ("not speaker = thief, always: yes", "is a lie if the thief is not the speaker, and true otherwise."),
        ("speaker = ada or thief = speaker", "is true unless the speaker is Aunt Ada, or the thief is the speaker."),
        ("spot.speaker != spot.ada", "is true unless the speaker’s spot is not the same as Aunt Ada’s spot."),
    ],
)
def test_the_rule_for_liars_names_no_speaker(rule, expected):
    deduction, _ = compiled(edited(NAMED, {"speaker = thief": rule}))
    assert Phrases(deduction.mystery, "en").liars() == f"What anyone says {expected}"


def test_a_lie_that_is_found_out_names_the_liar():
    lie = {"spot.ben != shed": "{by: cy, says: spot.ada = pond}", "given: [spot.thief = shed]\n": ""}
    assert told(edited(edited(NAMED, SENTENCES), lie))[-1] == (
        "Card 3 or 7: Cy says that Aunt Ada was at the pond. That is true unless the thief is Cy. "
        "From step 1: Aunt Ada was at the gate. Cy must be lying. So the thief is Cy."
    )
