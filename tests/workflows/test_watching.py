"""`watch` as a designer runs it. Requests go only to the server that the test has started."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from casewright.source.files import DISK
from casewright.workflows.watching import GROUPS, WatchRequest, bears_on
from tests.render.player.support import opened, unsealed
from tests.support import BAKERY, edited
from tests.workspace.test_proofs import SEARCHES, calls_to

CARD = "  4: {text: He saw a red bicycle., reveals: bicycle}\n"
CASE = edited(BAKERY, {CARD: ""}) + "include: more/milkman.yaml\n"
INCLUDED = "cards:\n" + CARD
PATIENCE = 120


class Watching:
    def __init__(self, folder, port=0, is_inside=False):
        self.folder, self.case, self.included = folder, folder / "case.yaml", folder / "more/milkman.yaml"
        self.included.parent.mkdir(parents=True)
        self.included.write_text(INCLUDED)
        self.case.write_text(CASE)
        command = [sys.executable, "-m", "casewright", "watch", "." if is_inside else str(folder), "--port", str(port)]
        self.process = subprocess.Popen(
            command, cwd=folder if is_inside else None, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
        )
        self.address = self.process.stdout.readline().split()[2]

    def request(self, path, method="GET", **headers):
        connection = HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE)
        connection.request(method, path, headers=headers)
        return connection.getresponse()

    def text(self, page):
        with self.request(f"/{page}") as response:
            return response.read().decode(errors="replace")

    def until(self, page, words, **states):
        """Waits until a page holds the words and the parts are in the given states."""
        end = time.monotonic() + PATIENCE
        while time.monotonic() < end:
            parts = json.loads(self.text("state"))["parts"]
            if all(parts[name]["state"] == state for name, state in states.items()):
                text = self.text(page)
                if words in (json.dumps(unsealed(text)) if page == "player" else text):
                    return parts
            time.sleep(0.05)
        pytest.fail(f"{page} never showed {words}")

    def stop(self):
        """Gives all that was said in the terminal."""
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
            self.news = self.process.communicate(timeout=PATIENCE)[1]
        return self.news

    def save(self, text, words):
        self.case.write_text(text)
        self.until("player", words, player="fresh", findings="fresh")


@pytest.fixture(scope="module")
def watching(tmp_path_factory):
    """One server for all tests, each of which leaves the case sound."""
    watching = Watching(tmp_path_factory.mktemp("watched"))
    try:
        watching.until("findings", "no findings", player="fresh", findings="fresh")
        yield watching
    finally:
        news = watching.stop()
    assert "solvable, no findings" in news
    assert "Traceback" not in news
    assert os.name == "nt" or watching.process.returncode == 0


def test_every_page_is_served_and_nothing_is_written(watching):
    watching.until("deck.pdf", "%PDF", report="fresh", **{"deck.pdf": "fresh"})
    assert watching.text("cards").count("data:image/png") == 6
    assert "Ask the milkman" in watching.text("report")
    assert sorted(path.name for path in watching.folder.rglob("*")) == ["case.yaml", "milkman.yaml", "more"]


def test_a_broken_save_shows_its_findings_and_keeps_the_last_good_view(watching):
    player = watching.text("player")
    watching.case.write_text(CASE + "titel: [\n")
    watching.until("findings", "syntax", player="stale", findings="fresh")
    assert watching.text("player") == player
    watching.case.write_text(CASE + "titel: Oops\n")
    watching.until("report", "<h1>DRAFT", player="fresh", cards="fresh")
    watching.save(edited(CASE, {"Smoke": "Steam"}), "Steam")


def test_it_outlives_an_editors_rename_and_replace(watching):
    for word in ("Soot", "Flour"):
        draft = watching.folder / ".case.yaml.tmp"
        draft.write_text(edited(CASE, {"Smoke": word}))
        draft.replace(watching.case)
        watching.until("player", word, player="fresh")


def test_it_outlives_a_deleted_include_and_a_deleted_case(watching):
    watching.included.unlink()
    watching.included.parent.rmdir()
    watching.until("findings", "No file matches", player="stale")
    watching.included.parent.mkdir()
    watching.included.write_text(edited(INCLUDED, {"red": "green"}))
    watching.until("player", "green bicycle", player="fresh")
    watching.case.unlink()
    parts = watching.until("player", "green bicycle", findings="stale")
    assert "case.yaml: No such file" in parts["findings"]["note"]
    watching.save(edited(CASE, {"Smoke": "Ash"}), "Ash pours")


def test_it_answers_only_to_its_own_name_and_with_its_own_pages(watching):
    def status(*arguments, **headers):
        with watching.request(*arguments, **headers) as response:
            return response.status

    host, port = urlsplit(watching.address).netloc.split(":")
    assert host == "127.0.0.1"
    assert status("/", Host=f"localhost:{port}") == 200
    for name in (f"other.example:{port}", f"localhost.example:{port}", "127.0.0.1", ""):
        assert status("/player", Host=name) == status("/state", Host=name) == 403
    for path in ("/case.yaml", "/more/milkman.yaml", "/player/../case.yaml"):
        assert status(path) == 404
    assert status("/", "POST") == 501


def test_the_browser_follows_a_save_and_keeps_the_designers_place(watching, browser):
    expect.set_options(timeout=PATIENCE * 1000)
    with opened(browser, watching.address) as page:
        player = page.frame_locator("#player")
        player.locator("#begin").click()
        player.locator('[data-move="2.1"]').click()
        watching.included.write_text(edited(INCLUDED, {"red": "yellow"}))
        expect(player.locator("#play")).to_contain_text("yellow bicycle")
        watching.case.write_text(CASE + "titel: Oops: no\n")
        expect(page.frame_locator("#findings").locator("main")).to_contain_text("titel")
        expect(page.locator("#note")).to_contain_text("The last good version is still shown.")
        expect(player.locator("#clock")).to_have_text("6:15")
    watching.save(edited(CASE, {"Smoke": "Heat"}), "Heat pours")


def test_a_folder_that_takes_the_place_of_the_watched_one_is_watched(watching):
    old = watching.folder.rename(watching.folder.with_name("old"))
    parts = watching.until("player", "", findings="stale", report="stale")
    assert "has gone" in parts["findings"]["note"]
    shutil.copytree(old, watching.folder)
    watching.save(edited(CASE, {"Smoke": "Fog"}), "Fog pours")
    shutil.rmtree(watching.folder)
    shutil.copytree(old, watching.folder)
    watching.save(edited(CASE, {"Smoke": "Mist"}), "Mist pours")


@pytest.mark.skipif(os.name == "nt", reason="a working folder cannot be deleted there")
def test_it_outlives_its_own_working_folder(tmp_path):
    watching = Watching(tmp_path / "case", is_inside=True)
    try:
        watching.until("player", "Smoke", player="fresh")
        shutil.copytree(watching.folder, tmp_path / "copy")
        shutil.rmtree(watching.folder)
        watching.until("player", "", player="stale")
        shutil.copytree(tmp_path / "copy", watching.folder)
        watching.save(edited(CASE, {"Smoke": "Fog"}), "Fog pours")
        watching.until("report", "Fog pours", cards="fresh", report="fresh", **{"deck.pdf": "fresh"})
    finally:
        news = watching.stop()
    assert "Traceback" not in news


def test_many_tabs_show_printing_faults_keep_their_place_and_see_the_end(browser, tmp_path):
    expect.set_options(timeout=PATIENCE * 1000)
    watching = Watching(tmp_path)
    try:
        with opened(browser, watching.address, {"viewport": {"width": 720, "height": 800}}) as page:
            for _ in range(7):
                tab = page.context.new_page()
                tab.goto(watching.address)
                expect(tab.frame_locator("#findings").locator("header")).to_contain_text("solvable")
            for tab in page.context.pages[1:]:
                tab.close()
            page.get_by_role("button", name="Report").click()
            graph = page.frame_locator("#report").locator(".explorer").first
            graph.get_by_role("searchbox").fill("card 6")
            graph.get_by_role("searchbox").press("Enter")
            graph.get_by_label("Zoom in").click()
            before = graph.locator(".viewport svg").bounding_box()

            watching.included.write_text(edited(INCLUDED, {"bicycle.": "bicycle." + " It had a bell." * 200}))
            finding = page.frame_locator("#findings").locator("article.finding h3")
            expect(finding).to_contain_text("does not fit")
            expect(finding).to_be_in_viewport(ratio=1)
            expect(page.frame_locator("#cards").locator("code")).to_have_text("print: {size: tarot}")
            expect(page.frame_locator("#report").locator("#findings")).to_contain_text("text-overflow")
            expect(graph.get_by_role("searchbox")).to_have_value("card 6")
            expect(graph.locator(".chosen")).to_have_attribute("data-node", "card:6")
            after = graph.locator(".viewport svg").bounding_box()
            assert (after["x"], after["y"]) == pytest.approx((before["x"], before["y"]), abs=25)

            watching.stop()
            expect(page.locator('[data-state="stopped"]')).to_have_count(5)

            another = Watching(tmp_path / "another", urlsplit(watching.address).port)
            try:
                expect(page.locator("nav .name")).to_contain_text("another/case.yaml")
                assert "another" in page.title()
            finally:
                another.stop()
    finally:
        news = watching.stop()
    assert news.count("text-overflow") == 1


@pytest.mark.parametrize(
    ("name", "is_a_save"),
    [
        ("art/oven.tiff", True),
        ("more.xlsx", True),
        ("art/sketch.png", False),
        ("watch.log", False),
        (".art/loaf.png", True),
        (".git/x.json", False),
    ],
)
def test_only_what_may_be_part_of_the_case_counts_as_a_save(write, name, is_a_save):
    case = write(
        edited(BAKERY, {"draw: 2": "draw: 2, image: art/oven.tiff", "bicycle.,": "bicycle., image: .art/loaf.png,"})
    )
    assert bears_on(WatchRequest(case, DISK, None, 60), case.parent, {write(b"", name)}) == is_a_save


def test_a_missing_case_or_a_taken_port_is_refused(cli, write, tmp_path):
    assert cli("watch", tmp_path / "absent.yaml").code == 2
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("watch", write(BAKERY), "--port", taken.getsockname()[1])
    assert (run.code, "cannot be used" in run.err) == (2, True)


def test_an_edit_to_prose_is_shown_without_a_new_proof(write):
    case = write(BAKERY)
    quick, request = GROUPS[0], WatchRequest(case, DISK, None, 60)
    with calls_to(SEARCHES) as first:
        list(quick.updates(request))
    case.write_text(edited(BAKERY, {"Smoke": "Sleet"}))
    with calls_to(SEARCHES) as second:
        player, findings, _ = quick.updates(request)
    assert "Sleet pours" in json.dumps(unsealed(player.content.decode()))
    assert "no findings" in findings.news
    assert (bool(first), second) == (True, [])
