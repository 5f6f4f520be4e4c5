"""Slips in the fields that players read and see."""

import pytest

from casewright.workspace.loading import load

HEAD = "format: 1\nkind: investigation\ntitle: Looks\n"
MYSTERY = "unknowns: {who: {options: [cook, mate], truth: cook}, how: {options: [axe, rope], truth: axe}}\n"


def slips(write, source):
    return [(each.rule, each.subject, f"{each.message} {each.help}") for each in load(write(HEAD + source)).findings]


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("{type: witnes}", "Did you mean `witness`?"),
        ("{image: {file: a.png, fit: fill}}", "Did you mean `full`?"),
        ("{image: {caption: Dawn}}", "`file` is missing"),
        ("{image: {file: ../a.png}}", "outside the case's folder"),
        ("{document: {style: leter, text: Hi}}", "Did you mean `letter`?"),
        ("{document: {style: note}}", "`text` is missing"),
        ('{document: {style: ledger, text: "|a|\\n|-|\\n|1|2|"}}', "more cells than the table's heading"),
    ],
)
def test_a_slip_on_a_card_is_one_plain_finding(write, card, said):
    ((rule, subject, words),) = slips(write, f"types: {{witness: {{name: Witness}}}}\ncards:\n  1: {card}\n")
    assert (rule, subject) == ("invalid-field", "card:1")
    assert said in words


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ("needs: 1, options: [The cook, The mate], answer: the *Cook*.", None),
        ("needs: 1, options: [Yes, No], answer: No", None),
        ("needs: 1, options: [The cook, The mate], answer: The purser", "not one of the options"),
        ("needs: 1, options: [Cook, cook], answer: Cook", "offered twice"),
        ("needs: 1, options: true, answer: Cook", "exactly one term"),
        ("finds: who, options: true", None),
        ("finds: [who, how], options: true", "exactly one term"),
        ("finds: who, options: [Cook, Mate]", None),
        ("finds: who, options: [Purser, Mate]", "not one of the options"),
    ],
)
def test_the_answer_must_be_among_the_options(write, fields, said):
    found = slips(write, f"{MYSTERY}cards:\n  1: {{}}\nquestions:\n  q: {{ask: Who, {fields}}}\n")
    assert [(rule, subject, said in words) for rule, subject, words in found] == (
        [("invalid-field", "question:q", True)] if said else []
    )


def test_card_names_are_checked_in_documents_captions_and_hints(write):
    card = '{document: {style: note, text: "[[a]]"}, image: {file: x.png, caption: "[[b]]"}}'
    found = slips(write, f'cards:\n  1: {card}\nquestions:\n  q: {{ask: Who, answer: I, needs: 1, hints: "[[c]]"}}\n')
    assert [rule for rule, _, _ in found] == ["dangling-reference"] * 3


def test_a_document_keeps_its_lines_and_absent_fields_stay_absent(write, tmp_path):
    card = "    document:\n      style: note\n      text: |\n        A\n        - b\n          - c\n"
    written = load(write(f"{HEAD}cards:\n  1:\n{card}")).case.source.model.as_source(tmp_path)["cards"]["1"]
    assert written == {"document": {"style": "note", "text": "A\n- b\n  - c"}}
