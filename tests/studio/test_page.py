"""The views of the studio, in a browser."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.studio.support import contents, copy_of, field, saved, serious_faults, show, tabs, verdict
from tests.support import BAKERY, FIRST_CASE, TOO_EARLY, edited

WRITTEN = """\
format: 1
kind: investigation
title: The Bell
start: jetty

finale: dusk

cards:
  jetty:
    title: The jetty
    text: |
      The bell is gone: rope and all.

      Who had a boat?
    leads:
      - label: Ask the miller
        card: old-mill

  old-mill:
    title: The old mill
    text: It chimes, as on card [[jetty]].
    reveals: wet-rope

  dusk:
    title: Dusk
    text: Time is up.

questions:
  who-took-it:
    ask: Who took it?
    answer: The miller.
    needs: wet-rope
"""


def button(page, name, **options):
    return page.get_by_role("button", name=name, **options)


def choose_card(page, title):
    page.get_by_role("navigation", name="Cards").get_by_role("button", name=re.compile(f"^{title} ")).click()


class Keyboard:
    def __init__(self, page):
        self.page, self.type, self.press = page, page.keyboard.type, page.keyboard.press

    def reach(self, target):
        """By Tab alone, forwards or backwards."""
        expect(target).to_be_visible()
        element = target.element_handle()
        where = "target => target.compareDocumentPosition(document.activeElement)"
        for _ in range(60):
            if not (position := element.evaluate(where)):
                return
            self.press("Tab" if position & 2 else "Shift+Tab")
        raise AssertionError(f"Tab does not reach {target}")

    def push(self, target):
        self.reach(target)
        self.press("Enter")

    def fill(self, target, words):
        self.reach(target)
        self.type(words)

    def choose(self, offer):
        option = self.page.get_by_role("option", name=offer)
        expect(option).to_be_visible()
        while option.get_attribute("aria-selected") != "true":
            self.press("ArrowDown")
        self.press("Enter")
        saved(self.page)


def test_a_case_is_written_from_the_start_page_to_its_deck_by_keyboard_alone(serve, tab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    served = serve(recent=tmp_path / "recent.json")
    page = tab(served)
    keys = Keyboard(page)
    keys.fill(page.get_by_label("Its title"), "The Bell")
    assert serious_faults(page) == []
    keys.press("Enter")
    keys.push(button(page.locator("#findings"), "Write the first card"))
    expect(page.get_by_label("The card’s title")).to_be_focused()
    keys.type("The jetty\n")
    expect(field(page, "cards", "jetty", "text")).to_be_focused()
    keys.type("The bell is gone: rope and all.\nWho had a boat?")
    keys.push(button(page, "Add a lead"))
    keys.fill(page.get_by_label("What players do"), "Ask the miller")
    keys.fill(page.get_by_role("combobox", name="Leads to"), "The old mill")
    keys.press("Tab")
    verdict(page, "Nothing to solve yet")
    expect(button(page.locator("#findings"), "Text, in “The old mill”")).to_be_visible()
    keys.push(button(page, "Go to The old mill"))
    keys.fill(field(page, "cards", "old-mill", "text"), "It chimes, as on card [[je")
    keys.choose("The jetty")
    keys.type(".")
    keys.fill(page.get_by_role("combobox", name="Reveals the clues"), "Wet rope\n")
    keys.push(button(page, "Choose the card that ends"))
    keys.fill(page.get_by_role("combobox", name="Last cards"), "dusk\n")
    keys.push(button(page.locator("#findings"), "dusk"))
    keys.push(button(page, "Write it"))
    keys.fill(field(page, "cards", "dusk", "text"), "Time is up.")
    keys.push(button(page, "Ask the question"))
    keys.fill(page.get_by_role("combobox", name="Add a question"), "Who took it?\n")
    keys.fill(field(page, "questions", "who-took-it", "answer"), "The miller.")
    keys.fill(field(page, "questions", "who-took-it", "needs"), "we")
    keys.choose("wet-rope")
    expect(page.locator(".in-words")).to_have_text("When players know “wet-rope”.")
    verdict(page, "Solvable")
    assert (tmp_path / "bell/case.yaml").read_text("utf-8") == WRITTEN
    keys.push(button(page, "Print", exact=True))
    with page.expect_download() as download:
        keys.push(button(page, "The deck"))
    assert download.value.suggested_filename == "bell.pdf"
    assert "Who had a boat?" in " ".join(each.extract_text() for each in PdfReader(download.value.path()).pages)
    assert "old-mill" in (tmp_path / "bell/case.lock").read_text("utf-8")
    assert [each["title"] for each in serve(recent=tmp_path / "recent.json").get("/start")["recent"]] == ["The Bell"]


@pytest.mark.typeset
def test_a_mistake_is_shown_at_its_field_and_a_finding_leads_to_its_repair(serve, tab, write):
    served = serve(write(edited(TOO_EARLY, {"Smoke": "<img src=x onerror=oops()> Smoke", "Who lit": "<b>Who</b> lit"})))
    page = tab(served, "Case")
    verdict(page, "Unsolvable")
    page.locator(".finding > button").first.click()
    until = field(page, "cards", "2", "leads", 1, "until")
    expect(until).to_be_focused()
    until.fill("teatime")
    until.press("Enter")
    expect(until).to_have_accessible_description(re.compile("“teatime” is not a time. Write"))
    expect(until).to_have_value("teatime")
    button(page, "Undo").click()
    expect(until).to_have_value("6:45")
    page.locator("#findings .fix").first.click()
    verdict(page, "Solvable")
    choose_card(page, "1")
    expect(page.locator(".face img")).to_have_count(1)
    page.locator("#view input[type=file]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"no"})
    expect(page.locator(".fault")).to_contain_text("Use a PNG, JPEG or SVG file")
    files = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'Oven.svg')); return data }",
        (FIRST_CASE / "art/cushion.svg").read_text("utf-8"),
    )
    page.locator(".face").dispatch_event("drop", {"dataTransfer": files})
    expect(field(page, "cards", "1", "image", "file")).to_have_value("art/oven.svg")


def test_undo_and_redo_go_across_files(serve, tab, write, tmp_path):
    write("cards:\n  6: {text: The rival's glove lies here., reveals: glove}  # Torn.\n", "more.yaml")
    write(edited(BAKERY, {"  6: {text: The rival's glove lies here., reveals: glove}\n": ""}) + "include: more.yaml\n")
    served, before = serve(tmp_path), contents(tmp_path)
    page = tab(served, "Cards")
    choose_card(page, "6")
    button(page, "Rename").click()
    expect(page.locator("dialog")).to_contain_text("Leads to, in “2”")
    page.get_by_label("Its name in the case").fill("Flour store")
    page.keyboard.press("Enter")
    button(page, "Duplicate flour-store").click()
    button(page, "Delete flour-store-2").click()
    button(page.locator("dialog"), "Delete").click()
    page.keyboard.press("Control+f")
    page.get_by_label("Find", exact=True).fill("rival")
    page.get_by_label("Replace with").fill("miller")
    expect(page.locator(".hits mark")).to_have_count(2)
    assert serious_faults(page) == []
    button(page, "Replace all").click()
    expect(page.locator(".hits mark")).to_have_count(0)
    page.keyboard.press("Escape")
    after = contents(tmp_path)
    assert (
        after["more.yaml"] == b"cards:\n  flour-store: {text: The miller's glove lies here., reveals: glove}  # Torn.\n"
    )
    assert b"card: flour-store" in after["case.yaml"]
    for keys, last, wanted in (("Control+z", "Undo", before), ("Control+Shift+z", "Redo", after)):
        for _ in range(4):
            page.keyboard.press(keys)
        expect(button(page, last, exact=True)).to_be_disabled()
        assert contents(tmp_path) == wanted


def test_two_tabs_and_another_program_lose_no_word(serve, tab, write):
    served = serve(write(BAKERY))
    one, other = tab(served, "Cards"), tab(served, "Source")
    field(one, "cards", "1", "text").fill("Steam pours out.")
    expect(other.locator(".cm-content")).to_contain_text("Steam pours out.")
    other.locator(".cm-content").press("Control+End")
    other.keyboard.type("# Mine")
    saved(other)
    assert served.text() == edited(BAKERY, {"Smoke pours from the bakery.": "Steam pours out."}) + "# Mine"

    # A name waits for Enter, so there is time for a clash.
    choose_card(one, "2")
    target = field(one, "cards", "2", "leads", 0, "card")
    for theirs, choice, kept in (("8", "Keep mine", "9"), ("6", "Take theirs", "6")):
        target.fill("9" if choice == "Keep mine" else "1")
        write(edited(BAKERY, {"card: 4": f"card: {theirs}", "milkman": f"milkman {theirs}"}))
        expect(one.get_by_label("What players do").first).to_have_value(f"Ask the milkman {theirs}")
        target.press("Enter")
        expect(one.locator(".unsaved blockquote")).to_have_text(theirs)
        expect(one.locator("#saving")).to_have_text("Not saved")
        button(one, choice).click()
        saved(one)
        expect(target).to_have_value(kept)
        assert served.data["cards"]["2"]["leads"][0]["card"] == kept

    write(BAKERY + "title: [")
    one.locator(".finding > button").click()
    expect(one.locator(".cm-activeLine")).to_be_visible()
    expect(one.locator(".cm-lint-marker-error")).to_be_visible()


def test_what_is_typed_while_the_server_is_down_is_offered_again(serve, tab, write):
    served = serve(case := write(BAKERY))
    page = tab(served, "Cards")
    text = field(page, "cards", "1", "text")
    text.press("End")
    page.keyboard.type(" It")
    served.stop()
    page.keyboard.type(" smells of toast.")
    expect(page.locator(".banner")).to_contain_text("casewright has stopped")
    expect(page.locator(".unsaved")).to_contain_text("Not saved")
    page.keyboard.type(" Burnt.")
    choose_card(page, "4")
    typed = "Smoke pours from the bakery. It smells of toast. Burnt."
    expect(page.locator("#findings blockquote")).to_have_text(typed)

    again = serve(case, port=served.port)
    new = tab(again, "Case")
    expect(page.locator(".banner")).to_have_count(0)
    expect(button(page, "Save it now")).to_be_enabled()
    page.close()
    button(new, "Save it now").click()
    saved(new)
    assert again.data["cards"]["1"]["text"] == typed


@pytest.mark.typeset
def test_print_gives_each_output_and_merges_a_workbook(serve, tab, write, tmp_path):
    served = serve(write(BAKERY, "case/case.yaml"))
    page = tab(served, "Print")
    expect(page.get_by_alt_text("Sheet 1 of")).to_be_visible()
    for name, words in (("The player’s page", b'id="case"'), ("The report", b"Ask the milkman"), ("A workbook", b"PK")):
        with page.expect_download() as download:
            button(page, name, exact=True).click()
        content = download.value.path().read_bytes()
        assert words in content
    book = openpyxl.load_workbook(io.BytesIO(content))
    for cell in (cell for row in book["Cards"].iter_rows() for cell in row if isinstance(cell.value, str)):
        cell.value = cell.value.replace("red bicycle", "blue bicycle").replace("Smoke", "Steam")
    book.save(tmp_path / "back.xlsx")
    served.edit("put", trail=["cards", "4", "text"], value="He saw a green bicycle.")
    page.locator("input[type=file]").set_input_files(tmp_path / "back.xlsx")
    page.get_by_label("Yours: He saw a green bicycle.").check()
    button(page, "Merge 2 changes").click()
    expect(page.locator("#notice")).to_contain_text("Merged back.xlsx")
    assert served.text() == edited(BAKERY, {"red": "green", "Smoke": "Steam"})
    show(page, "Report")
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("The Burnt Loaf")
    page.emulate_media(color_scheme="dark")
    expect(page.frame_locator("iframe").locator("body")).to_have_css("background-color", "rgb(17, 23, 31)")
    served.edit("put", trail=["title"], value="The Burnt Bun")
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("The Burnt Bun")


def test_odd_words_stay_as_typed_and_a_card_is_deleted_with_its_lead(serve, tab, write):
    changes = {
        "The Burnt Loaf": "'2 * 3 *Loaves*'",
        "Ask the milkman": "Ask `im",
        "card: 4,": "card: 4, requires: glove,",
    }
    served = serve(write(edited(BAKERY, changes | {"requires: token": "requires: bicycle"})))
    page = tab(served, "Cards")
    expect(page.locator("h1")).to_have_text("2 * 3 Loaves")
    expect(page.locator(".finding").first).to_contain_text("“Ask `im”")
    expect(page.locator(".finding > button code").first).to_have_text("glove")

    choose_card(page, "4")
    clue = page.get_by_role("combobox", name="Reveals the clues")
    clue.fill("みず")
    clue.dispatch_event("keydown", {"key": "Enter", "isComposing": True})  # This only picks a word's spelling.
    saved(page)
    assert served.data["cards"]["4"]["reveals"] == ["bicycle"]
    clue.clear()
    button(page, "Delete 4").click()
    page.get_by_label("Delete the lead that goes there too").check()
    button(page.locator("dialog"), "Delete").click()
    expect(page.locator("#notice")).to_contain_text("Deleted")
    assert [lead["card"] for lead in served.data["cards"]["2"]["leads"]] == ["6"]

    served.edit("put", trail=["questions", "who", "options"], value=["The rival", "The cat"])
    show(page, "Mystery")
    page.get_by_label("The form of Options").select_option(label="yes or no")
    expect(field(page, "questions", "who", "options").locator("option")).to_have_count(3)  # The list is no choice.


def test_cards_in_a_spreadsheet_say_where_to_edit_them(serve, tab, write):
    write("id,text\n9,Name the firebug.\n", "last.csv")
    served = serve(write(edited(BAKERY, {"  9: {text: Name the firebug.}\n": ""}) + "include: last.csv\n"))
    page = tab(served, "Cards")
    expect(field(page, "cards", "1", "text")).to_be_editable()
    choose_card(page, "9")
    expect(page.locator(".thing-tools")).to_contain_text("Edit it in the spreadsheet, at last.csv:A2")
    expect(field(page, "cards", "9", "text")).not_to_be_editable()


def test_the_start_page_copies_and_imports(serve, tab, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = tab(serve())
    page.locator("input[type=file]").set_input_files(write("words", "notes.twee"))
    expect(page.get_by_role("alert")).to_contain_text("notes.twee")
    page.locator("input[type=file]").set_input_files(write(":: Start\nA [[door->Hall]].\n\n:: Hall\nDust.\n", "a.twee"))
    verdict(page, re.compile("."))
    assert "Dust." in (tmp_path / "a/case.yaml").read_text("utf-8")

    page.close()
    page = tab(serve())
    button(page, "Final Cut").dblclick()
    verdict(page, "Solvable")
    assert contents(tmp_path / "final-cut") == contents(FIRST_CASE.with_name("final-cut"))
    assert not (tmp_path / "final-cut-2").exists()
    views = ["Cards", "Case", "Play", "Print", "Report", "Source"]
    expect(page.get_by_role("navigation", name="Views").get_by_role("button")).to_have_text(views)
    page.get_by_role("textbox", name="Name").fill("The understudy")
    saved(page)
    assert "name: The understudy" in (tmp_path / "final-cut/case.yaml").read_text("utf-8")


def test_axe_finds_no_serious_fault_in_light_or_dark(serve, browser, tmp_path):
    served = serve(copy_of("first-case", tmp_path))
    served.edit("put", trail=["cards", "cushion", "leads", 0, "until"], value="soon")
    with tabs(browser) as tab:
        page = tab(served)
        page.locator(".finding > button").click()
        for view, scheme, ready in (
            ("Cards", "light", ".fault"),
            ("Cards", "dark", ".uses"),
            ("Case", "dark", ".paper"),
            ("Source", "dark", ".cm-line"),
            ("Source", "light", ".cm-line"),
            ("Print", "light", ".outputs"),
        ):
            page.emulate_media(color_scheme=scheme)
            show(page, view)
            expect(page.locator(ready).first).to_be_visible()
            assert serious_faults(page) == [], (view, scheme)
