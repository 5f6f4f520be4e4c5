import io
import json
import shutil

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment

from casewright.source.lock import read_lock, write_lock
from casewright.source.workbook.base import BASE_SHEET, base_in
from casewright.workflows.merging.merge import merge
from casewright.workspace.workspace import Workspace
from tests.games.lineup.support import studio
from tests.support import BAKERY, FIRST_CASE, ROOT, edited

NAMED = edited(BAKERY, {"card: 6,": "card: store,", "  6: {": "  store: {"})


class Writers:
    """The owner of a case, and a co-writer with its workbook."""

    def __init__(self, cli, case):
        self.cli, self.case, self.path = cli, case, case.parent / "sent.xlsx"
        cli("export", case, "-o", self.path)
        self.book = openpyxl.load_workbook(self.path)

    def types(self, key, heading, value, row=0, sheet="Cards"):
        cells = self.book[sheet]
        headings = [cell.value for cell in cells[1]]
        if heading not in headings:
            cells.cell(1, len(headings) + 1, heading)
            headings.append(heading)
        self.rows(key, sheet)[row][headings.index(heading)].value = value

    def rows(self, key, sheet="Cards"):
        return [row for row in self.book[sheet].iter_rows(min_row=2) if row[0].value == key]

    def adds(self, key, **cells):
        self.book["Cards"].append([key])
        for heading, value in cells.items():
            self.types(key, heading.replace("_", " "), value, row=-1)

    def deletes(self, key, row=0):
        self.book["Cards"].delete_rows(self.rows(key)[row][0].row)

    def owner_edits(self, changes):
        self.case.write_text(edited(self.text, changes), encoding="utf-8")

    def merge(self, *flags):
        self.book.save(self.path)
        return self.cli("merge", self.case, self.path, *flags)

    @property
    def text(self):
        return self.case.read_text(encoding="utf-8")


@pytest.fixture
def writers(cli, write):
    return lambda source=BAKERY, name="case.yaml": Writers(cli, write(source, name))


def test_both_writers_edits_are_kept_with_every_other_byte(writers):
    source = edited(BAKERY, {"minutes: 15}": "minutes: 15}  # quick", "cards:": "# The deck.\ncards:"})
    two = writers(source)
    two.types("2", "Minutes", "45")
    two.types("4", "Reveals", "bicycle, bell")
    two.types("2", "Until", None)
    mine = {"Ask the milkman": "Hail the milkman", "A child": "A girl"}
    two.owner_edits(mine)
    shown = two.merge("--diff")
    assert "+  4: {text: He saw a red bicycle., reveals: [bicycle, bell]}" in shown.out
    assert (two.text, list(two.case.parent.glob("*.merged"))) == (edited(source, mine), [])
    run = two.merge()
    theirs = {
        "until: 6:30, card: 4, minutes: 15": "card: 4, minutes: 45",
        "reveals: bicycle": "reveals: [bicycle, bell]",
    }
    assert (run.code, two.text) == (0, edited(source, mine | theirs))
    assert "Changed cards › 2 › leads › 1 › minutes: 15 → 45  (Cards!H3)" in run.out


SOLVED = edited(BAKERY, {"finale: 9": "finale: 9\nsolution: The rival did it for spite.\nnotes: Or the vicar?"})


def setting(book, name):
    return next(row[1] for row in book["Case"].iter_rows() if row[0].value == name)


def test_a_solution_that_is_cleared_before_sending_is_neither_sent_nor_lost(writers):
    two = writers(SOLVED)
    cleared = [setting(two.book, "Solution"), setting(two.book, "Notes"), two.rows("9")[0][2]]
    cleared += [row[2] for row in two.book["Questions"].iter_rows(min_row=2) if row[0].value]
    secrets = [cell.value for cell in cleared]
    base = base_in(cell.value for cell in two.book[BASE_SHEET]["A"])
    assert len(secrets) > 3
    assert not [each for each in secrets if each in str(base) or each in str(base.unsealed(secrets[1:]))]
    for cell in cleared:
        cell.value = None
    two.types("2", "Minutes", "45")
    run = two.merge()
    assert (run.code, two.text) == (0, edited(SOLVED, {"card: 4, minutes: 15": "card: 4, minutes: 45"}))
    assert "Yours stays" in run.err


@pytest.mark.parametrize(
    ("mine", "theirs", "code", "merged"),
    [("spite", "love", 0, "love"), ("gold", "spite", 0, "gold"), ("gold", "love", 1, "gold")],
)
def test_the_solution_is_merged_though_the_base_lacks_it(writers, mine, theirs, code, merged):
    two = writers(SOLVED)
    two.owner_edits({"spite": mine})
    setting(two.book, "Solution").value = f"The rival did it for {theirs}."
    assert (two.merge().code, two.text) == (code, SOLVED.replace("spite", merged))


def test_italics_that_are_set_in_a_cell_are_merged(writers):
    two = writers()
    two.types("4", "Text", CellRichText("He saw a ", TextBlock(InlineFont(i=True), "red"), " bicycle."))
    assert (two.merge().code, two.text) == (0, edited(BAKERY, {"a red bicycle": "a *red* bicycle"}))


def test_a_comment_on_a_cell_is_shown_and_changes_nothing(writers):
    two = writers()
    two.book["Cards"]["C3"].comment = Comment("Too easy?\nAsk the baker first.", "")
    run = two.merge()
    assert (run.code, two.text) == (0, BAKERY)
    assert "Cards!C3: a comment, not merged: “Too easy? Ask the baker first.”" in run.err


@pytest.mark.parametrize("secret", ["code: 342", "show: 1"])
def test_a_hidden_lead_is_the_same_one_with_another_card(writers, secret):
    two = writers(edited(BAKERY, {"label: Ask the milkman,": f"{secret},"}))
    two.owner_edits({"until: 6:30": "until: 6:45"})
    expected = edited(two.text, {"card: 4,": "card: 5,"})
    two.types("2", "Go to", "5")
    assert (two.merge().code, two.text) == (0, expected)


def test_a_named_card_is_listed_with_its_number(writers):
    two = writers(NAMED)
    two.types("store", "Title", "The store")
    assert f"Added cards › store [{Workspace(two.case).case.numbers['store']}] › title" in two.merge().out


def test_live_text_stays_with_its_lead(writers):
    milkman = "      - {label: Ask the milkman"
    two = writers(edited(BAKERY, {"Name the firebug.": '"By [[time:2.1.until]]."'}))
    two.types("2", "Row order", 100)
    two.adds("2", Lead="Shout", Go_to=4, Minutes=15, Until="7:00", Row_order=0)
    count = len(two.rows("2"))
    two.types("4", "Text", f"Gone at [[time:2.{count}.until]], deaf at [[time:2.1.until]].")
    two.owner_edits({milkman: "      - {label: Whistle, card: 4, minutes: 15, until: 7:30}\n" + milkman})
    assert "has followed its lead" in two.merge().err
    cards = Workspace(two.case).case.source.model.cards
    # The owner's text was not kept up with their own new lead, and means what it meant in their files.
    assert (cards["4"].text, cards["9"].text) == ("Gone at 6:30, deaf at 7:00.", "By 7:30.")


def test_live_text_that_has_lost_its_lead_is_named(writers):
    two = writers(edited(BAKERY, {"Name the firebug.": '"By [[time:2.1.until]]."'}))
    for heading in ("Lead", "Go to", "Minutes", "Until"):
        two.types("2", heading, None)
    assert "`[[time:2.1.until]]` in cards/9/text meant a lead that has been deleted" in two.merge().err
    assert "By [[time:2.?.until]]." in Workspace(two.case).path.read_text("utf-8")


@pytest.mark.parametrize(("field", "code"), [("Finalle", 2), ("x-finale", 0)])
def test_a_mistyped_field_is_no_deletion(writers, field, code):
    two = writers()
    two.types("Finale", "Field", field, sheet="Case")
    run = two.merge()
    assert (run.code, two.text == BAKERY, "Case!B" in run.err) == (code, bool(code), bool(code))


def test_another_spelling_is_no_edit(writers):
    two = writers(edited(BAKERY, {"requires: token": "requires: [token, not  8]", "Name the firebug.": '"Who?\\n"'}))
    two.types("2", "Until", "6:30 am")
    two.types("2", "Minutes", "0h30", row=1)
    two.types("2", "Requires", "Token and not (8)", row=1)
    two.types("1", "Draw", "yaml: [{card: 02}]")
    two.types("who", "Needs", "bicycle and glove", sheet="Questions")
    two.types("who", "Points", 1, sheet="Questions")
    two.owner_edits({"until: 6:30": "until: 6:45", "[bicycle, glove]": "glove"})
    before = two.text
    assert (two.merge().code, two.text) == (0, before)


@pytest.mark.parametrize(("side", "until"), [("theirs", ""), ("mine", "until: 6:45, ")])
def test_a_clash_writes_nothing_until_it_is_settled(writers, side, until):
    two = writers()
    two.types("2", "Until", None)
    two.types("9", "Text", "Name him.")
    two.owner_edits({"6:30": "6:45"})
    before = two.text
    assert (two.merge().code, two.text) == (1, before)
    [clash] = merge(Workspace(two.case), two.path).outcome.clashes
    assert (clash.base, clash.mine, clash.theirs, clash.line.line, clash.cell.cell) == ("6:30", "6:45", None, 14, "J3")
    assert two.merge("--take", side).code == 0
    assert two.text == edited(before, {"until: 6:45, ": until, "Name the firebug.": "Name him."})
    assert two.merge().code == 0


@pytest.mark.parametrize(("typed", "code", "kept"), [("x\nt\nm\n", 0, ["Theirs.", "6:45"]), ("t\n\n", 1, ["Mine."])])
def test_at_a_terminal_it_asks(writers, monkeypatch, typed, code, kept):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    two = writers()
    two.types("1", "Text", "Theirs.")
    two.types("2", "Until", "7:00")
    two.owner_edits({"6:30": "6:45", "Smoke pours from the bakery.": "Mine."})
    monkeypatch.setattr("sys.stdin", Terminal(typed))
    assert two.merge().code == code
    assert all(each in two.text for each in kept)


def test_a_workbook_that_comes_again_brings_only_what_is_new(writers):
    two = writers()
    two.types("9", "Text", "Name him.")
    two.types("2", "Minutes", 45)
    two.types("4", "Text", "A bicycle.")
    two.deletes("2", row=1)
    two.merge()
    two.owner_edits({"Name him.": "Name the firebug.", "minutes: 45": "minutes: 60"})
    before = two.text
    assert (two.merge().code, two.text) == (0, before)
    two.types("4", "Text", "A tandem.")
    assert (two.merge().code, two.text) == (0, edited(before, {"A bicycle.": "A tandem."}))
    two.types("4", "Text", "He saw a red bicycle.")
    assert "lacks an edit that was merged earlier" in two.merge().out


def test_a_second_writers_copy_does_not_undo_the_first(writers):
    first, second = writers(), writers()
    first.types("9", "Text", "Name him.")
    second.types("4", "Text", "A bicycle.")
    assert (first.merge().code, second.merge().code) == (0, 0)
    assert first.text == edited(BAKERY, {"Name the firebug.": "Name him.", "He saw a red bicycle.": "A bicycle."})
    second.types("9", "Text", "Name her.")
    assert second.merge().code == 1


def test_a_new_card_goes_into_the_file_of_the_card_that_leads_to_it(cli, tmp_path):
    shutil.copytree(ROOT / "cases/falling-star", tmp_path / "case")
    two = Writers(cli, tmp_path / "case/case.yaml")
    town = tmp_path / "case/cards/town.yaml"
    before = town.read_text(encoding="utf-8")
    two.adds("attic", Text="Dust.")
    two.adds("friend", Lead="Go down", Go_to="cellar", Minutes=30, Requires="fell or star-time")
    two.adds("cellar", Text="Coal.\nMore coal.", Draw="attic", Type="scene")
    two.types("chess", "Image fit", "cover")
    assert two.merge().code == 0
    coffee = "card: chess, minutes: 30, at: town}\n"
    changes = {
        coffee: coffee + "      - {label: Go down, card: cellar, minutes: 30, requires: fell or star-time}\n",
        "image: art/chess.svg": "image: {file: art/chess.svg, fit: cover}",
    }
    new = "\n  attic:\n    text: Dust.\n\n  cellar:\n    type: scene\n    text: |\n      Coal.\n\n      More coal.\n"
    assert town.read_text(encoding="utf-8") == edited(before, changes) + new + "    draw: attic\n"


def test_a_block_keeps_the_lines_that_have_not_changed(writers):
    lines = [
        "The oven door hangs open, and the loaves inside are as black as the baker's",
        "mood.",
        "",
        "It is",
        "hot.",
    ]
    block = "text: |" + "".join(f"\n      {line}".rstrip(" ") for line in lines)
    source = edited(BAKERY, {"text: The oven door hangs open.": block})
    two = writers(source)
    two.types("2", "Text", f"{lines[0]} old boots.\nIt is hot.")
    assert (two.merge().code, two.text) == (0, edited(source, {"mood.": "old boots."}))


def test_their_edits_follow_my_rename(writers, cli):
    two = writers(NAMED)
    two.types("store", "Reveals", "glove, flour")
    two.adds("4", Lead="See [[store]]", Go_to="store", Minutes=15, Requires="not store")
    cli("rename", two.case, "store", "shed")
    assert two.merge().code == 0
    assert "card: store" not in two.text
    assert all(each in two.text for each in ("See [[shed]]", "requires: not shed", "[glove, flour]"))


def test_my_edits_and_the_number_follow_their_rename(writers, write):
    write(write_lock({"store": 40}), "case.lock")
    two = writers(NAMED)
    two.types("2", "Go to", "shed", row=1)
    two.types("store", "Card", "shed")
    mine = {"reveals: glove": "reveals: [glove, flour]", "reveals: token": "reveals: token, draw: store"}
    two.owner_edits(mine)
    expected = two.text.replace("card: store", "card: shed").replace("store:", "shed:").replace("store}", "shed}")
    assert (two.merge().code, two.text, read_lock(two.case)) == (0, expected, {"shed": 40})


@pytest.mark.parametrize("theirs", ["barn", None])
def test_a_rename_clashes_with_another_or_with_a_deletion(writers, cli, theirs):
    two = writers(NAMED)
    two.types("store", "Card", theirs) if theirs else two.deletes("store")
    cli("rename", two.case, "store", "shed")
    assert two.merge().code == 1
    two.merge("--take", "theirs")
    assert list(Workspace(two.case).model.cards) == ["1", "2", "4", *filter(None, [theirs]), "8", "9"]


def test_an_event_that_both_have_moved_is_a_clash(writers):
    two = writers()
    two.types("7:00", "Time", "7:30", sheet="Events")
    two.owner_edits({"{7:00": "{7:15"})
    assert two.merge().code == 1
    assert (two.merge("--take", "theirs").code, two.text) == (0, edited(BAKERY, {"{7:00": "{7:30"}))


def test_paragraphs_go_into_a_section_in_braces(writers):
    two = writers(f"{BAKERY}solution: |\n  It was\n  the rival.\ncast: {{ada: {{}}}}\n")
    two.book["Cast"].append(["ben", "Ben\nthe baker"])
    assert two.merge().code == 0
    assert 'ben: {name: "Ben\\nthe baker"}' in two.text


def test_a_new_id_that_yaml_would_misread_is_merged_as_typed(writers):
    two = writers()
    two.rows("4")[0][0].value = "#4: milk"
    assert two.merge().code == 0
    assert "  '#4: milk': {text: He saw a red bicycle." in two.text


def test_printed_numbers_reach_the_lock_file(writers, write):
    write(write_lock({"store": 40, "gone": 41}), "case.lock")
    two = writers(NAMED)
    two.types("store", "Printed number", 41)
    assert "would both print as number 41" in two.merge().err
    two.types("store", "Printed number", 42)
    assert (two.merge().code, read_lock(two.case)) == (0, {"store": 42, "gone": 41})


@pytest.mark.parametrize("column", [1, 2, None])
def test_a_deleted_sheet_or_column_deletes_nothing(writers, column):
    two = writers()
    del two.book["Questions"]
    two.book["Case"].delete_cols(column) if column else two.book.remove(two.book["Case"])
    two.types("9", "Text", "Name him.")
    cards = two.book["Cards"]
    for heading in ("Until", "Row order"):
        cards.delete_cols([cell.value for cell in cards[1]].index(heading) + 1)
    cards.move_range("A4:Z4", rows=20)
    cards.move_range("A3:Z3", rows=22)
    run = two.merge()
    assert (run.code, two.text) == (0, edited(BAKERY, {"Name the firebug.": "Name him."}))
    assert all(each in run.err for each in ("Questions", "`leads.until`", "Row order"))


@pytest.mark.parametrize(
    ("heading", "value", "cause"),
    [("Requires", "a and b or c, d", "Cards!K3"), ("Text", "#REF!", "Cards!C3"), ("Untill", "7:00", "Did you mean")],
)
def test_a_cell_that_cannot_be_read_stops_the_merge(writers, heading, value, cause):
    two = writers()
    two.types("2", heading, value)
    two.book["Cards"]["C3"].data_type = "s"
    two.types("9", "Text", "Name him.")
    run = two.merge()
    assert (run.code, two.text, cause in run.err) == (1, BAKERY, True)


def test_a_fault_is_merged_as_it_was_typed_and_may_be_mended(writers):
    two = writers()
    two.types("2", "Minutes", "soon")
    two.owner_edits({"card: 6, ": "", "until: 6:30": "until: teatime"})
    before = two.text
    run = two.merge()
    assert (run.code, two.text) == (0, edited(before, {"minutes: 15": "minutes: soon"}))
    assert "casewright check" in run.err


def test_without_a_base_one_must_be_named(writers, write, cli):
    two = writers()
    two.book[BASE_SHEET]["A2"] = two.book[BASE_SHEET]["A2"].value[:-9]
    assert "damaged" in two.merge().err
    del two.book[BASE_SHEET]
    assert (two.merge().code, "--base" in two.merge().err) == (2, True)
    two.owner_edits({"A child": "A girl"})
    two.types("1", "Text", "Smoke.")
    cards = write("".join(f"{row[0]};{row[2]}\n" for row in two.book["Cards"].values if row[2]), "cards.csv")
    assert cli("merge", two.case, cards, "--base", write(BAKERY, "old.yaml")).code == 0
    assert two.text == edited(BAKERY, {"A child": "A girl", "Smoke pours from the bakery.": "Smoke."})


@pytest.mark.parametrize("other", [FIRST_CASE, ROOT / "cases/final-cut"])
def test_the_workbook_of_another_case_is_refused(writers, cli, other):
    two = writers()
    run = cli("merge", other, two.path, "--diff")
    assert (run.code, run.out) == (2, "")


@pytest.mark.parametrize("row", ["2", "4"])
def test_what_an_anchor_shares_changes_for_one_card_alone(writers, row):
    shared = {"    leads:\n": "    leads: &usual\n", "reveals: bicycle}": "reveals: bicycle, leads: *usual}"}
    two = writers(edited(BAKERY, shared))
    two.types(row, "Minutes", 45)
    assert two.merge().code == 0
    cards = Workspace(two.case).model.cards
    assert {card: cards[card].leads[0].minutes for card in "24"} == {"2": 15, "4": 15, row: 45}


def test_cards_in_an_included_spreadsheet_are_left_to_its_owner(writers, write):
    write("Card,Text\n12,Flour.\n", "more.csv")
    source = BAKERY + "include: more.csv\n"
    two = writers(source)
    two.types("9", "Text", "Name him.")
    two.types("12", "Text", "Rye.")
    run = two.merge()
    assert (run.code, two.text, "more.csv:B2" in run.err) == (2, source, True)
    two.types("12", "Text", "Flour.")
    two.adds("13", Text="Yeast.")
    assert (two.merge().code, "13: {text: Yeast.}" in two.text) == (0, True)


def test_a_json_case_stays_json(writers, write, tmp_path):
    data = Workspace(write(BAKERY)).model.as_source(tmp_path)
    two = writers(json.dumps(data, indent=2), "case.json")
    two.types("2", "Minutes", 45)
    two.adds("12", Text="One.\nTwo.")
    two.merge()
    data["cards"]["2"]["leads"][0]["minutes"] = 45
    assert json.loads(two.text) == data | {"cards": data["cards"] | {"12": {"text": "One.\nTwo."}}}


def test_a_new_picture_comes_with_the_workbook(writers, write, tmp_path):
    two = writers(name="case/case.yaml")
    two.path = tmp_path / "back.xlsx"
    write("<svg/>", "art/oven.svg")
    two.types("2", "Image", "art/oven.svg")
    two.merge()
    assert (tmp_path / "case/art/oven.svg").read_text("utf-8") == "<svg/>"


def test_a_new_template_comes_with_all_that_it_reads(writers, write, tmp_path):
    two = writers(name="case/case.yaml")
    two.path = tmp_path / "back.xlsx"
    for name, text in {
        "card.typ": '#import "lib/a.typ": *',
        "lib/a.typ": '#image("/b.svg")',
        "b.svg": "<svg/>",
    }.items():
        write(text, name)
    write("Not for the case.", "diary.txt")
    two.book["Case"].append(["Print template", "card.typ"])
    two.merge()
    assert {path.name for path in (tmp_path / "case").rglob("*.[st]??")} == {"card.typ", "a.typ", "b.svg"}


@pytest.mark.parametrize(("old", "new"), [("{chain: 1}", "cost"), ("cost", "{chain: 1}")])
def test_a_word_for_an_order_is_not_taken_for_the_start_of_a_chain(writers, old, new):
    two = writers(studio({"{chain: 1}": old}))
    two.types("how", "Order", new.strip("{}"), sheet="Puzzles")
    assert two.merge().code == 0
    assert two.text == studio({"{chain: 1}": new})


def test_import_points_to_merge(writers, cli):
    two = writers()
    assert "casewright merge" in cli("import", two.path, "-o", two.case).err


def test_settings_are_merged_one_by_one(writers):
    source = (ROOT / "cases/final-cut/case.yaml").read_text(encoding="utf-8")
    two = writers(edited(source, {"{budget: 13, schedule: 8}": "{budget: 13}"}))
    two.types("Budget", "Value", None, sheet="Case")
    two.types("Alibi cost", "Value", 2, sheet="Case")
    two.owner_edits({"{budget: 13}": "{budget: 13, schedule: 8}"})
    assert (two.merge().code, two.text) == (
        0,
        edited(source, {"budget: 13, ": "", "{cost: 0, turns": "{cost: 2, turns"}),
    )


@pytest.mark.parametrize("name", ["falling-star", "final-cut"])
def test_an_untouched_workbook_differs_in_nothing_from_its_case(cli, tmp_path, name):
    cli("export", ROOT / "cases" / name, "-o", tmp_path / "sent.xlsx")
    merged = merge(Workspace(ROOT / "cases" / name), tmp_path / "sent.xlsx", base=ROOT / "cases" / name)
    assert (merged.outcome.applied, merged.outcome.remarks, merged.diff) == ([], [], "")
