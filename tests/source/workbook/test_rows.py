"""Rows and headings, by way of a CSV file that a case includes."""

import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casewright.source.files import Files
from casewright.workspace.loading import load
from tests.source.workbook.sheets import CARDS, EXPECTED, INCLUDING, as_csv, changed, faults_of, source_of

HEADER, *ROWS = CARDS


@pytest.fixture
def case(write):
    def including(content, name="deck.csv"):
        write(as_csv(content) if isinstance(content, list) else content, name)
        return write(INCLUDING)

    return including


SAME_CARDS = {
    "plain": CARDS,
    "semicolons": as_csv(CARDS, delimiter=";"),
    "tabs": as_csv(CARDS, delimiter="\t"),
    "all quoted, old Mac line ends": as_csv(CARDS, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "byte-order mark": as_csv(CARDS).encode("utf-8-sig"),
    "UTF-16": as_csv(CARDS, delimiter="\t").encode("utf-16"),
    "separator line": "sep=;\n" + as_csv(CARDS, delimiter=";"),
    "title": [["Cards"], ["Draft", "3"], [], *CARDS],
    "empty rows": [HEADER, [], ROWS[0], ["", " "], *ROWS[1:], [""] * 9],
    "empty columns": [["", *row, ""] for row in CARDS],
    "reversed columns": [row[::-1] for row in CARDS],
    "capitals and padding": [[f" {cell.upper()} " for cell in HEADER], *[[f" {c} " for c in row] for row in ROWS]],
    "other words": [["No.", "Card text", "Clues", "Choice", "leads_to", "Time (min)", "Closes", "Only if"], *ROWS],
    "header again": [*CARDS[:3], HEADER, *CARDS[3:]],
    "decimals": changed(CARDS, A2="1.0", E2="4,0", F2="15.0", A5="7.00", H3="token or 4.0"),
    "full-width digits": changed(CARDS, F2="１５", G2="６：３０"),
    "time cells": changed(CARDS, F2="00:15:00", G2="06:30:00 AM"),
    "id filled down": changed(CARDS, A3="01"),
    "row filled down": changed(CARDS, A3="1", B3=ROWS[0][1]),
    "lead moved down": [HEADER, ROWS[0], *ROWS[2:], ["1", *ROWS[1][1:]]],
    "unknown column that is empty": changed(CARDS, I1="Status"),
    "leads side by side": [
        [*HEADER[:3], "Lead 1", "Go to 1", "Lead 1 minutes", "Until 1", "", *(f"{each} 2" for each in HEADER[3:])],
        ROWS[0] + ROWS[1][3:],
        *ROWS[2:],
    ],
}


@pytest.mark.parametrize("content", SAME_CARDS.values(), ids=SAME_CARDS)
def test_a_sheet_as_people_save_it_gives_the_same_cards(case, content):
    assert source_of(case(content))["cards"] == EXPECTED


@pytest.mark.parametrize(
    ("cells", "rule", "cell", "words"),
    [
        ({"G2": "6.3"}, "bad-time", "G2", "not a time"),
        ({"E2": "44"}, "dangling-reference", "E2", "no card `44`"),
        ({"E3": ""}, "invalid-field", "E3", "blank"),
        ({"G2": "#REF!"}, "invalid-field", "G2", "#REF!"),
        ({"H3": "1, token or 4"}, "invalid-field", "H3", "two ways"),
        ({"H3": "{any: [1], any: [4]}"}, "invalid-field", "H3", "twice"),
        ({"H3": "[1, 4"}, "syntax", "H3", "YAML"),
        ({"B3": "More text."}, "invalid-field", "B3", "Fill in A3"),
        ({"A5": "04"}, "duplicate-id", "A5", "deck.csv:A4"),
        ({"A3": "1", "B3": "Other text."}, "duplicate-id", "A3", "deck.csv:A2"),
        ({"G1": "Untill"}, "invalid-field", "G1", "Did you mean `Until`?"),
        ({"G1": "To"}, "invalid-field", "G1", "`x-to`"),
        ({"I1": "ID", "I2": "9"}, "invalid-field", "I1", "same as “Card” in A1"),
        ({"J4": "spilt"}, "invalid-field", "J4", "no heading"),
        ({"E1": "x-target"}, "invalid-field", "A1", "no column `Go to`"),
        ({"I1": "Printed number", "I4": "5"}, "invalid-field", "I4", "its own number"),
        ({"I1": "Printed number", "I4": "four"}, "invalid-field", "I4", "not a card's number"),
    ],
)
def test_a_fault_names_its_cell_once(case, cells, rule, cell, words):
    ((found, message),) = [(each[0], each[2]) for each in faults_of(case(changed(CARDS, **cells))) if each[1] == cell]
    assert found == rule
    assert words in message


@pytest.mark.parametrize(
    ("content", "cell", "words"),
    [
        ('Card,Text\n1,Fine\n2,"Never closed\n3,Lost\n', "A3", "quotation mark"),
        ("1,Smoke\n2,Fire\n", "A1", "heading `Card`"),
        ("2,Fire,Hot\nCard,Title,Text\n1,Smoke,Grey\n", "A1", "above the headings"),
        ("Card,Lead,Go to\n,Ask,1\n1\n", "B2", "no “Card”"),
        ("Card,Printed number\n1,\na,5\nb,5\n", "B4", "belongs to `a`"),
        ("", None, "empty"),
    ],
)
def test_a_sheet_that_would_lose_rows_is_refused(case, content, cell, words):
    assert any(place == cell and words in message for _, place, message in faults_of(case(content)))


def test_notes_on_a_further_row_belong_to_its_lead(case):
    card = source_of(case(changed(CARDS, I1="Notes", I2="Card's", I3="Lead's", J1="Lead x-art", J2="Red")))["cards"][
        "1"
    ]
    assert (card["notes"], card["leads"][0]["x-art"], card["leads"][1]["notes"]) == ("Card's", "Red", "Lead's")


def test_a_tsv_file_need_not_quote_its_dialogue(case):
    assert source_of(case('Card\tText\n1\t"Run," she said.\n', "deck.tsv"))["cards"]["1"] == {
        "text": '"Run," she said.'
    }


def test_questions_are_known_by_their_headings_and_numbered_if_they_have_no_id(case):
    case(CARDS)
    questions = source_of(case("Question,Answer,Needs,Bonus\nWho?,Zoë,7,Yes\n", "quiz.csv"))["questions"]
    assert questions == {"1": {"ask": "Who?", "answer": "Zoë", "needs": "7", "bonus": True}}


def test_a_code_page_must_be_named(case):
    path = case(as_csv(CARDS).encode("cp1252"))
    assert "--encoding" in "".join(message for *_, message in faults_of(path))
    assert load(path, Files("windows-1252")).case.source.model.cards["7"].text == EXPECTED["7"]["text"]


@pytest.mark.parametrize(
    "content",
    [
        "Card\n" + "\n".join(map(str, range(1, 10_002))),
        "Card" + "," * 20_000,
        "Card,Assumes\n1," + "(" * 5000,
        "Card,Draw\n1," + "a;" * 1_100_000,
        "Card,Notes\n1,yaml: " + "[" * 5000,
        "Card,Text\n1," + "a" * 20_000_000,
    ],
    ids=["cards", "columns", "brackets", "names", "yaml", "bytes"],
)
def test_the_limits_hold(case, content):
    assert [rule for rule, *_ in faults_of(case(content))] == ["limit-exceeded"]


CELLS = st.sampled_from([*HEADER, *ROWS[1], "Notes", "Lead notes", "x-a", "Go to 2", "yaml: null", "yaml: [1]", "("])


@settings(max_examples=60)
@given(rows=st.lists(st.lists(CELLS, max_size=6), max_size=4))
def test_any_rows_give_a_case_or_a_finding(tmp_path, rows):
    path = tmp_path / "cards.csv"
    path.write_text(as_csv(rows), encoding="utf-8")
    loaded = load(path)
    assert loaded.case or any(finding.invalidates for finding in loaded.findings)
