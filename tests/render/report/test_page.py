"""The report, as a designer uses it in a browser."""

import json
from contextlib import closing

import pypdfium2
import pytest
from playwright.sync_api import expect

from casewright.cli.main import main
from tests.support import BAKERY, edited

TRICKY = '</script><script>document.title="x"</script><img src=x>"];\\N'
DEAD_END = f"      - {{label: {json.dumps(TRICKY)}, requires: token, until: 6:45, card: 7, minutes: 15}}\n"
SOURCE = edited(
    BAKERY,
    {
        "The Burnt Loaf": json.dumps(TRICKY),
        "  4: {text: He saw a red bicycle.": f"{DEAD_END}  7: {{}}\n  4: {{text: He saw a *red* bicycle.",
        "Name the firebug.": json.dumps(TRICKY),
    },
)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    (folder / "case.yaml").write_text(SOURCE, encoding="utf-8")
    assert main(["report", str(folder), "-o", str(folder / "report.html")]) == 0
    return (folder / "report.html").as_uri()


@pytest.fixture
def page(browser, report):
    """Fails a test in which the page throws, or asks for any other file."""
    page, trouble = browser.new_page(viewport={"width": 1200, "height": 800}), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda request: request.url == report or trouble.append(request.url))
    page.goto(report)
    yield page
    page.close()
    assert trouble == []


@pytest.fixture
def graph(page):
    return page.locator(".explorer").first


def heading(graph):
    return graph.locator("aside h3:visible")


def marked(graph, mark):
    return set(graph.locator(mark).evaluate_all("all => all.map(each => each.dataset.node ?? each.dataset.edge)"))


def picture(graph):
    return graph.locator(".viewport svg").bounding_box()


def test_the_writers_text_stays_text(page, graph):
    expect(page.locator("h1")).to_have_text(TRICKY)
    graph.locator('[data-node="card:9"]').click()
    expect(graph.locator(".story:visible")).to_have_text(TRICKY)
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 0)


def test_a_finding_shows_its_line_its_repair_and_its_place_in_the_graph(page, graph):
    finding = page.locator("article.finding")
    expect(finding.locator("mark")).to_have_text("6:45")
    expect(finding.locator("ins").first).to_have_text("until: 7:00")
    finding.locator("summary").click()
    finding.locator(".consequence").get_by_text("Show in the graph").click()
    expect(heading(graph)).to_have_text("7")
    expect(graph.locator('[data-node="card:7"]')).to_be_in_viewport()


def test_a_click_shows_the_card_and_its_routes(graph):
    graph.locator('[data-node="card:6"]').click()
    expect(graph.locator("aside")).to_contain_text("Fastest route: read at 7:30", use_inner_text=True)
    assert marked(graph, ".on-route") == {
        "card:1",
        "",
        "card:2",
        "card:8",
        "lead:2.2",
        "card:6",
    }  # The event gives the token.
    assert {"card:4", "lead:2.1"} <= marked(graph, ".dimmed")
    graph.get_by_role("button", name="Solution").click()
    assert {"lead:2.1", "lead:2.2"} <= marked(graph, ".on-route")


def test_the_mouse_zooms_and_pans(page, graph):
    fitted = picture(graph)["width"]
    for _ in range(3):
        graph.get_by_label("Zoom in").click()
    graph.locator(".viewport").hover()
    before, frame = picture(graph), graph.locator(".viewport").bounding_box()
    assert before["width"] > 2 * fitted
    page.mouse.down()
    page.mouse.move(frame["x"] + frame["width"] / 2 - 60, frame["y"] + frame["height"] / 2, steps=3)
    page.mouse.up()
    assert picture(graph)["x"] == pytest.approx(before["x"] - 60, abs=2)
    expect(heading(graph)).to_have_text("Choose a box to read it")


def test_the_keyboard_searches_walks_and_zooms(page, graph):
    graph.get_by_role("searchbox").focus()
    page.keyboard.type("RED BICYCLE")
    expect(heading(graph)).to_have_text("1 match")
    page.keyboard.press("Enter")
    expect(heading(graph)).to_contain_text("4 · He saw")
    expect(graph.locator(".story em:visible")).to_have_text("red")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(heading(graph)).to_contain_text("2 · The oven door")
    page.keyboard.press("Escape")
    assert marked(graph, ".dimmed") == set()
    before = picture(graph)["width"]
    page.keyboard.press("+")
    assert picture(graph)["width"] > before
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(heading(graph)).to_contain_text("1 · Smoke")


def test_it_fits_a_phone(page, graph):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    graph.get_by_role("button", name="Fit").click()
    assert picture(graph)["width"] < 360
    graph.locator('[data-node="card:4"]').click()
    expect(heading(graph)).to_contain_text("4 · He saw")


def test_a_card_is_found_as_findings_name_it(graph):
    for sought in ("card 6", "Card:6", "6"):
        graph.get_by_role("searchbox").fill(sought)
        expect(heading(graph)).to_have_text("1 match")
        expect(graph.locator(".matches li")).to_contain_text("6 · ")


def test_on_a_phone_all_fits_or_says_that_it_goes_on(page):
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.locator(".still.goes-on")).to_have_count(1)
    cut = "all => all.filter(each => each.scrollWidth > each.clientWidth + 1 && !each.closest('.goes-on')).length"
    assert page.locator(".scroller").evaluate_all(cut) == 0


def test_on_a_phone_rows_keep_their_names_and_the_bar_follows(page):
    page.set_viewport_size({"width": 390, "height": 500})
    page.get_by_role("link", name="Timetable").click()
    expect(page.locator('nav [aria-current="true"]')).to_have_text("Timetable")
    page.locator(".still .scroller").evaluate("box => { box.scrollLeft = 9999; box.scrollIntoView() }")
    expect(page.locator(".row-names text", has_text="Ask the milkman")).to_be_in_viewport(ratio=0.9)
    page.evaluate("scrollTo(0, 99999)")
    expect(page.get_by_role("link", name="Proofreading")).to_be_in_viewport(ratio=0.9)


def test_back_returns_from_a_link(page, graph):
    link = page.locator("table .link", has_text="Ask the milkman").last
    link.click()
    expect(link).not_to_be_in_viewport()
    page.go_back()
    expect(link).to_be_in_viewport()
    page.go_forward()
    expect(graph.locator(".chosen")).to_be_in_viewport()


def test_a_lead_is_found_by_its_printed_number_and_a_tall_picture_keeps_its_heading(browser, cli, write, tmp_path):
    leads = [{"label": f"Knock at {door}", "card": f"door{door}", "minutes": 15} for door in range(60)]
    cards = {"start": {"draw": "street"}, "street": {"leads": leads}} | {each["card"]: {} for each in leads}
    case = {"format": 1, "kind": "investigation", "title": "Doors", "start": "start", "cards": cards}
    case["timeline"] = {"start": "9:00", "end": "9:15"}
    cli("report", write(json.dumps(case)), "-o", tmp_path / "doors.html")
    with browser.new_page() as page:
        page.goto((tmp_path / "doors.html").as_uri())
        title = page.locator('[data-detail="card:street"] h3').first.text_content()
        number = title.split()[1].strip("[]")
        for sought in (f"lead {number}.3", f"card {number}", f"card street [{number}]"):
            page.get_by_role("searchbox").first.fill(sought)
            assert page.locator(".matches li").all_text_contents() == [title]
        with closing(pypdfium2.PdfDocument(page.pdf(format="Letter"))) as paper:
            sheets = ["".join(sheet.get_textpage().get_text_range().split()) for sheet in paper]
    assert ["Knockat" in sheet for sheet in sheets if "Leadgraph" in sheet or "Abaristhetime" in sheet] == [True, True]


def test_all_of_it_is_on_paper(page, graph):
    for _ in range(4):
        graph.get_by_label("Zoom in").click()
    consequence = page.locator(".consequence > p:not(.where)").first.text_content()
    labels = page.locator(".viewport text, .still .scroller text").all_text_contents()
    with closing(pypdfium2.PdfDocument(page.pdf(format="A4"))) as paper:
        printed = "".join("".join(sheet.get_textpage().get_text_range().split()) for sheet in paper)
    assert [text for text in (consequence, *labels) if "".join(text.split()) not in printed] == []
    assert "Search" not in printed
    assert page.locator(".sheet, details[open]").count() == 0
