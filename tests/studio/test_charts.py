"""The Map, the Clock, the Mystery and Play from here."""

import gc
import re
import threading

import pytest
from playwright.sync_api import expect

from casewright.studio import proving
from tests.studio.support import PATIENCE, Served, contents, copy_of, saved, serious_faults, show, tabs, verdict

CASE = """\
format: 1
kind: investigation
title: The Bell
timeline:
  start: 9:00
  end: 10:30
  events:
    9:30: fountain
start: square
finale: gate
cards:
  square:
    title: The square
    text: The tower is locked.
    leads:
      - {label: Ask the baker, card: baker, minutes: 15, until: 9:15}
      - {label: Climb the tower, card: belfry, minutes: 30, requires: key, from: 9:15, until: 10:00}
  # She is up early.
  baker: {title: The baker, text: I saw nothing., reveals: seen}
  fountain: {title: The fountain, text: A key., reveals: key}
  belfry: {title: The belfry, text: A sock., reveals: sock}
  gate: {title: The gate, text: Time is up.}
questions:
  how: {ask: How?, answer: A sock., needs: [seen, sock]}
"""


@pytest.fixture(scope="module")
def desk(browser, tmp_path_factory):
    """One studio and one tab for all these tests. It never gets round to setting the cards in type."""
    folder, thresholds = tmp_path_factory.mktemp("bell"), gc.get_threshold()
    (folder / "case.yaml").write_text(CASE, "utf-8")
    with pytest.MonkeyPatch.context() as patch, tabs(browser) as open_tab:
        patch.setattr(proving, "_QUIET_SECONDS", 10 * PATIENCE)
        served = Served(folder)
        yield served, open_tab(served)
        served.stop()
    gc.set_threshold(*thresholds)


@pytest.fixture
def bell(desk):
    """Gives the case another text, and shows a view of it."""
    served, page = desk

    def start(view, text=CASE):
        show(page, "Case")
        for path in served.folder.glob("cards/*"):
            path.unlink()
        (served.folder / "case.yaml").write_bytes(text.encode())
        served.request("POST", "/edit", {"steps": []})  # It is refused, but only after a look at the files.
        edition = served.proof()["edition"]
        page.evaluate("import('/static/store.js').then((store) => { window.store = store })")
        page.wait_for_function("(edition) => store.edition.value >= edition", arg=edition)
        show(page, view)
        return served, page

    return start


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def box(page, name):
    return page.locator(f'.box[data-id="{name}"]')


def spots(page):
    return dict(page.locator(".box").evaluate_all("all => all.map(b => [b.dataset.id, b.getAttribute('transform')])"))


def middle(locator):
    frame = locator.bounding_box()
    return frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def keys(page, *presses):
    for each in presses:
        page.keyboard.press(each)


def closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_map_makes_leads_and_cards_and_leaves_the_others_where_they_were(bell):
    served, page = bell("Map")
    expect(page.locator(".fastest")).to_have_text("The fastest play solves it at 10:00, with 30 min to spare.")
    expect(box(page, "belfry").locator(".step")).to_have_text("2")
    x, y = middle(box(page, "gate"))
    before = spots(page)
    drag(page, (x, y), (x + 30, y + 90))
    moved = spots(page)
    assert [name for name in before if before[name] != moved[name]] == ["gate"]
    assert served.text() == CASE

    x, y = middle(box(page, "belfry").locator(".port"))
    drag(page, (x, y), (x + 100, y + 10))
    page.keyboard.type("The <b>roof</b>")
    keys(page, "Tab")
    page.keyboard.type("Go higher\n")
    expect(box(page, "b-roof-b")).to_be_focused()
    expect(box(page, "b-roof-b").locator(".title").first).to_have_text("The <b>roof</b>")
    assert served.data["cards"]["belfry"]["leads"] == [{"label": "Go higher", "card": "b-roof-b", "minutes": "15"}]
    assert spots(page).items() > moved.items()
    keys(page, "Control+z")
    expect(box(page, "b-roof-b")).to_have_count(0)
    assert served.text() == CASE

    drag(page, middle(box(page, "baker").locator(".port")), middle(box(page, "fountain")))
    page.keyboard.type("Look in the water\n")
    expect(page.locator('[data-line="baker→fountain"]')).to_have_count(1)
    assert served.data["cards"]["baker"]["leads"][0]["card"] == "fountain"

    (served.folder / "case.yaml").write_text(CASE.replace("card: belfry", "card: attic"))
    expect(page.locator(".box.missing")).to_contain_text("attic")
    expect(box(page, "square").locator(".flag")).to_be_visible()
    expect(page.locator(".board[aria-busy=false] .fastest")).not_to_contain_text("solves it at")
    assert serious_faults(page) == []
    show(page, "Case")
    show(page, "Map")
    expect(box(page, "gate")).to_have_attribute("transform", moved["gate"])


def test_the_map_folds_and_changes_several_cards_by_keyboard(bell):
    served, page = bell("Map")
    page.get_by_label("Look for a card").fill("baker")
    keys(page, "Enter")
    expect(box(page, "baker")).to_be_focused()
    x, y = middle(box(page, "baker"))
    is_below = middle(box(page, "belfry"))[1] > y
    keys(page, "Shift+ArrowRight")
    assert middle(box(page, "baker"))[0] > x
    keys(page, "Space", "ArrowDown" if is_below else "ArrowUp", "Space")
    expect(page.locator(".selection b")).to_have_text("2 cards")

    keys(page, "Tab", "Enter")
    page.get_by_role("dialog").get_by_role("combobox").fill("Witness")
    keys(page, "Enter")
    closed(page)
    keys(page, "Tab", "Enter")
    page.get_by_label("The new file’s name").fill("The tower")
    keys(page, "Enter")
    closed(page)
    assert served.text("cards/tower.yaml") == (
        "cards:\n"
        "  # She is up early.\n"
        "  baker: {title: The baker, type: witness, text: I saw nothing., reveals: seen}\n"
        "  belfry: {title: The belfry, type: witness, text: A sock., reveals: sock}\n"
    )
    verdict(page, "Solvable")

    page.get_by_label("Fold groups").select_option("file")
    press(page, "cards/tower.yaml")
    expect(page.locator(".box")).to_have_count(4)
    page.locator(".box.group").press("Enter")
    box(page, "belfry").press("Escape")
    keys(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Delete the lead that goes there too")
    keys(page, "Shift+Tab", "Enter")
    expect(page.locator(".box")).to_have_count(4)
    assert [lead["card"] for lead in served.data["cards"]["square"]["leads"]] == ["baker"]
    for _ in range(3):
        served.request("POST", "/undo")
    assert contents(served.folder) == {"case.yaml": CASE.encode()}


def test_a_move_writes_over_no_other_file_and_stays_in_the_folder(bell):
    served, _ = bell("Case")
    (served.folder / "cards").mkdir(exist_ok=True)
    (served.folder / "cards/old.yaml").write_text("My own notes")
    status, answer = served.edit("move", trails=[["cards", "baker"]], file="Old")
    assert (status, "no part of the case" in answer["message"], served.text()) == (422, True, CASE)
    assert served.edit("move", trails=[["cards", "baker"]], file="../../out.yaml")[0] == 200
    assert sorted(contents(served.folder)) == ["cards/old.yaml", "cards/out.yaml", "case.yaml"]


def test_cards_move_between_files_line_for_line(serve, tmp_path):
    folder = copy_of("falling-star", tmp_path)
    for path in folder.rglob("*.yaml"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    served = serve(folder)
    data, things = served.data, served.studio.case.parts["case"]["things"]

    def lines():
        texts = (content for name, content in contents(folder).items() if name.endswith(".yaml"))
        return sorted(line for text in texts for line in text.split(b"\n") if line.strip() and line[:6] != b"cards:")

    assert {each["name"]: each["title"] for each in things}["sister"] == "Madame Zelenka"
    before, cards = lines(), [each for each in things if each["sort"] == "card"]
    lake = [each["trail"] for each in cards if each["file"] == "cards/lake.yaml"]
    assert served.edit("move", trails=lake, file="Shore")[0] == 200
    assert served.edit("move", trails=[each["trail"] for each in cards[::3]], file="case.yaml")[0] == 200
    assert (served.data, lines()) == (data, before)
    assert served.text("cards/lake.yaml").endswith("cards: {}\n")


def test_the_clock_is_dragged_and_the_verdict_follows(bell):
    served, page = bell("Clock")
    row = page.locator(".timing", has_text="Climb the tower")
    expect(row).to_contain_text("9:30, 30 min to spare")
    assert serious_faults(page) == []
    until = page.get_by_role("slider", name="Climb the tower: open until")
    x, y = middle(until)
    space = (x - middle(page.get_by_role("slider", name="Ask the baker: open until"))[0]) / 3
    drag(page, (x, y), (x - 3 * space, y))
    verdict(page, "Unsolvable")
    expect(row).to_contain_text("9:30, 15 min too late")

    page.get_by_role("slider", name="The time of The fountain").press("ArrowLeft")
    verdict(page, "Solvable")
    expect(row).to_contain_text("9:15, 0 min to spare")
    end = page.get_by_role("slider", name="The end of the day")
    for _ in range(4):
        end.press("ArrowLeft")
    verdict(page, "Unsolvable")
    assert served.text() == CASE.replace("10:00", "9:15").replace("9:30:", "9:15:").replace("10:30", "9:30")


def test_an_event_is_nudged_again_before_its_chart_has_come(bell):
    served, page = bell("Clock")
    event, held = page.get_by_role("slider", name="The time of The fountain"), []
    expect(event).to_be_visible()
    page.route("**/chart?*", lambda route: held.append(route))
    for time in ("9:45", "10:00", "10:15"):
        event.press("ArrowRight")
        page.wait_for_function("(time) => time in store.data.value.timeline.events", arg=time)
    page.unroute("**/chart?*")
    assert served.text() == CASE.replace("9:30:", "10:15:")


def test_a_time_keeps_its_day_and_its_style_over_several_days(bell):
    days = CASE.replace("  events:\n    9:30:", "  days: 2\n  events:\n    day 1 10:30 am:")
    served, page = bell("Clock", days)
    page.get_by_role("slider", name="The time of The fountain").press("ArrowRight")
    expect(page.locator(".timing", has_text="The fountain")).to_contain_text("day 2 9:00, 90 min before the end")
    page.get_by_role("slider", name="the whole window").press("ArrowRight")
    expect(page.locator(".timing", has_text="Climb the tower")).to_contain_text("day 2 9:00, 60 min to spare")
    served.until(lambda parts: parts["case"]["data"]["cards"]["square"]["leads"][1]["until"] == "10:15")
    later = days.replace("day 1 10:30 am", "day 2 9:00 am")
    assert served.text() == later.replace("from: 9:15, until: 10:00", "from: 9:30, until: 10:15")
    page.get_by_role("slider", name="Climb the tower: open until").press("PageUp")
    served.until(lambda parts: "until" not in parts["case"]["data"]["cards"]["square"]["leads"][1])
    assert served.text() == later.replace("from: 9:15, until: 10:00", "from: 9:30")


def test_a_new_case_is_told_what_to_do_in_each_view(bell):
    served, page = bell("Map", "format: 1\nkind: investigation\ntitle: New\n")
    expect(page.locator("#view")).to_contain_text("Write the first card")
    show(page, "Clock")
    press(page, "Set the clock")
    expect(page.get_by_role("slider", name="The end of the day")).to_have_text("13:00")
    expect(page.locator(".clock header")).to_contain_text("It is a draft, so nothing is proved yet.")
    assert served.data["timeline"] == {"start": "9:00", "end": "13:00", "step": "15"}


def test_a_new_clock_gives_each_lead_its_minutes_and_a_bar(bell):
    untimed = re.sub(r"timeline:(\n .*)+\n|, (from|until): [0-9:]+|, minutes: 15", "", CASE)
    served, page = bell("Clock", untimed)
    press(page, "Set the clock")
    expect(page.get_by_role("slider", name="Ask the baker: open until")).to_be_visible()
    assert [lead["minutes"] for lead in served.data["cards"]["square"]["leads"]] == ["15", "30"]


def test_a_deduction_is_begun_and_its_rivals_are_ruled_out(bell):
    served, page = bell("Mystery")
    page.get_by_label("The suspects").fill("Mrs Bun\nNurse Ames\nThe sexton")
    page.get_by_label("Who it really was").select_option(label="Nurse Ames")
    press(page, "Start the deduction")
    expect(page.locator(".answer blockquote")).to_have_text("The culprit is Mrs Bun.")
    for clue, suspect, outcome in (("seen", "Mrs Bun", "clearedtrue"), ("The belfry", "The sexton", "truecleared")):
        page.get_by_label("The clue", exact=True).select_option(label=clue)
        page.get_by_label("Whom it clears").select_option(label=suspect)
        press(page, "Add the fact")
        expect(page.locator(".outcome")).to_contain_text(outcome)
    expect(page.locator(".answer summary")).to_have_text("The facts leave one answer: Nurse Ames")
    expect(page.get_by_role("row", name="seen, card").locator("td")).to_have_text(["✕", "", ""])
    verdict(page, "Solvable")
    assert "facts:\n  seen: culprit != mrs-bun\n  clears-sexton: culprit != sexton\n" in served.text()
    assert served.data["cards"]["belfry"]["reveals"] == ["sock", "clears-sexton"]
    assert serious_faults(page) == []

    page.get_by_label("In truth").select_option(label="Mrs Bun")
    expect(page.locator(".answer blockquote")).to_have_text("The culprit is Nurse Ames.")
    saved(page)
    assert served.data["unknowns"]["culprit"]["truth"] == "mrs-bun"


def test_play_from_here_makes_the_moves_or_says_why_it_cannot(bell):
    _, page = bell("Map", CASE.replace("  gate:", "  crypt: {title: The crypt, text: Dark.}\n  gate:"))
    box(page, "belfry").click()
    press(page, "Play from here")
    status, player = page.locator(".play-from p"), page.frame_locator("iframe")
    expect(status).to_contain_text("You are at “The belfry” after 3 moves, at 10:00.")
    expect(player.locator("#play")).to_contain_text("A sock.")
    assert serious_faults(page) == []
    page.get_by_label("The card to play from").fill("The crypt")
    keys(page, "Enter")
    expect(status).to_contain_text("No play gets to “The crypt”.")
    expect(player.locator("#clock")).to_have_text("10:00")


ENDINGS = CASE.replace(
    "  gate: {title: The gate, text: Time is up.}\n",
    """\
  gate: {title: The gate, text: Time is up., draw: {if: sock, card: feast, else: rain}}
  feast: {title: The feast, text: Cake.}
  rain: {title: The rain, text: Wet., draw: {if: belfry, card: never}}
  never: {title: Never, text: Odd.}
  jail: {title: The jail, text: Bars.}
""",
).replace("sock]}", "sock], options: [A sock., A bat.], endings: {A bat.: jail}}")


def test_play_from_a_card_of_the_finale_ends_play_with_that_ending(bell):
    served, page = bell("Play", ENDINGS)
    ways = {card: served.get("/way", card=card) for card in ("gate", "feast", "never", "jail")}
    assert {card: (way["moves"] and len(way["moves"]), way["words"]) for card, way in ways.items()} == {
        "gate": (4, "Play has ended at “The gate”, after 3 moves."),
        "feast": (4, "Play has ended after 3 moves, and “The feast” is read once you have given your answers."),
        "never": (None, "“Never” belongs to the finale, and no play ends in a way that reads it."),
        "jail": (4, "Play has ended after 3 moves, and “The jail” is read if you answer “How?” with: A bat."),
    }
    page.get_by_label("The card to play from").fill("The rain")
    page.locator("iframe").evaluate(  # Just as the player has loaded, and before the page is painted.
        """frame => {
          frame.onload = () => queueMicrotask(() => document.querySelector(".play-from").requestSubmit());
          frame.contentWindow.location.reload();
        }"""
    )
    player = page.frame_locator("iframe")
    player.locator("#reveal").click()
    player.locator("dialog button:not(.primary)").click()
    expect(player.locator("#play")).to_contain_text("Wet.")


def test_findings_name_cards_leads_and_questions_by_their_titles(bell):
    served, _ = bell("Case", CASE.replace("from: 9:15, until: 10:00", "until: 9:15"))
    messages = " ".join(each["message"] for each in served.proof()["findings"])
    assert "No play reads card “The belfry”: the only way in is lead “Climb the tower” on “The square”." in messages
    assert "“The square” → “The fountain” (the 9:30 event)" in messages
    assert "no play answers “How?”" in messages
    assert "[" not in messages
    for kept in ("“See card baker [3]”", "Shut the card gate.", "card attic [9]", "lead square.7 [1.7]"):
        assert served.studio.case.values.with_titles(kept) == kept


def test_of_a_draft_nothing_is_called_proved(bell):
    served, _ = bell("Case", CASE.replace("minutes: 15, ", ""))
    assert served.proof()["verdict"] == "invalid"
    found = served.get("/proved", name="clock")
    assert (found["isDraft"], found["finish"], found["steps"], found["rows"]) == (True, None, {}, {})
    assert len(served.get("/chart", name="clock")["leads"]) == 2
    way = served.get("/way", card="belfry")
    assert (len(way["moves"]), way["words"].endswith("This is a draft, so nothing is proved yet.")) == (3, True)


def test_an_edit_cancels_what_a_chart_is_proving(bell):
    (served, _), has_begun, answers = bell("Case"), threading.Event(), []

    def work(_workspace, deadline):
        has_begun.set()
        while not deadline.has_passed:
            threading.Event().wait(0.01)
        return {"words": "Time ran out."}

    asking = threading.Thread(target=lambda: answers.append(served.studio.case.ask(work)))
    asking.start()
    assert has_begun.wait(PATIENCE)
    served.edit("put", trail=["timeline", "end"], value="11:00")
    asking.join(PATIENCE / 2)
    assert answers == [{}]
