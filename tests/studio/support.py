"""A studio in this process, and a browser on its page. Requests go only to the server that the test has started."""

import json
import shutil
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from urllib.parse import parse_qs, quote, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from casewright.studio.routes import Studio
from casewright.studio.server import serving
from tests.support import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
LAPTOP = {"width": 1280, "height": 720}
PATIENCE = 60


class Served:
    """A running studio. Without a `case` it shows the start page."""

    def __init__(self, case=None, port=0, recent=None):
        self.studio, self._stack = Studio(PATIENCE, recent), ExitStack()
        if case:
            self.studio.open(case)
        self.folder = case and (case if case.is_dir() else case.parent)
        self.address = self._stack.enter_context(serving(self.studio, port))
        self.port, self.token = urlsplit(self.address).port, parse_qs(urlsplit(self.address).query)["token"][0]

    def stop(self):
        self._stack.close()

    def request(self, method, path, body=None, **headers):
        """Gives the status and the content. A header that is None is left out."""
        headers = {"Authorization": f"Bearer {self.token}", **headers}
        if isinstance(body, dict):
            body, headers["Content-Type"] = json.dumps(body), "application/json"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request(method, path, body, {name: value for name, value in headers.items() if value is not None})
        with connection.getresponse() as response:
            content = response.read()
        connection.close()
        is_json = response.headers["Content-Type"] == "application/json"
        return response.status, json.loads(content) if is_json else content

    def get(self, route, **query):
        status, answer = self.request("GET", f"{route}?{urlencode(query)}")
        assert status == 200, answer
        return answer

    def edit(self, do, **arguments):
        """Makes one gesture, as one who has seen the case as it is."""
        seen = {"seen": self.data} if do in ("put", "reorder") else {}
        return self.request("POST", "/edit", {"steps": [{"do": do, **seen, **arguments}]})

    @property
    def data(self):
        return self.studio.case.parts["case"]["data"]

    def until(self, holds):
        """Waits until the published parts are as wanted, and gives them."""
        case = self.studio.case
        while not holds(parts := dict(case.parts)):
            assert case.news({name: str(part["version"]) for name, part in parts.items()}, PATIENCE), parts
        return parts

    def proof(self):
        return self.until(lambda parts: parts.get("proof", {}).get("edition") == parts["case"]["edition"])["proof"]

    def text(self, file="case.yaml"):
        return (self.folder / file).read_text("utf-8")


def copy_of(name, folder):
    return shutil.copytree(ROOT / "cases" / name, folder / name)


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def tabs(browser, **options):
    """Gives a function that opens a tab on a studio. An error in a script, or a request elsewhere, fails the test."""
    faults = []
    expect.set_options(timeout=PATIENCE * 1000)
    with browser.new_context(**{"viewport": LAPTOP, "reduced_motion": "reduce", **options}) as context:
        context.on("weberror", lambda error: faults.append(error.error))
        own = ("http://127.0.0.1:", "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))

        def open_tab(served, view=None):
            page = context.new_page()
            page.goto(served.address + (f"#{quote(json.dumps([view]))}" if view else ""))
            return page

        yield open_tab
    assert faults == []


def show(page, view):
    page.get_by_role("navigation", name="Views").get_by_role("button", name=view).click()


def field(page, *trail):
    """The control of the value at a trail."""
    selector = json.dumps(json.dumps(trail, separators=(",", ":"), ensure_ascii=False), ensure_ascii=False)
    return page.locator(f"[data-trail={selector}]").locator("textarea, select, input:not([type])").first


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


def verdict(page, word):
    expect(page.locator('.verdict[aria-busy="false"] h2')).to_have_text(word)


def serious_faults(page):
    """What axe finds."""
    if not AXE.is_file():
        pytest.skip("axe is not installed: run `npm ci`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })")["violations"]
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [(each["id"], node["html"][:200], node["failureSummary"]) for each in serious for node in each["nodes"]]
