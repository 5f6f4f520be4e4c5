"""The player, the report and the studio in Firefox and in WebKit. All other tests of pages use Chromium.

Playwright drives only its own builds of the two. Debian has no geckodriver, so Firefox is spoken to in WebDriver BiDi.
"""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
import websocket
from selenium import webdriver
from selenium.webdriver import Keys

from tests.render.player.support import write_page
from tests.studio.support import LAPTOP, PATIENCE, copy_of
from tests.support import FIRST_CASE

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns itself.
NO_BACKGROUND_TRAFFIC = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"no {names[0]} on PATH")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def soon(holds):
    end = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < end, "It never came true."
        time.sleep(0.1)
    return result


class Tab:
    """An engine adds `open`, `run` and `perform`."""

    def of(self, selector, expression):
        """Waits until something is true of the element `it`."""
        script = f"(it => it && {expression})(document.querySelector({json.dumps(selector)}))"
        return soon(lambda: self.run(script))

    def middle(self, selector):
        frame = self.of(
            selector,
            "(it.scrollIntoView({block: 'nearest', behavior: 'instant'}), it.getBoundingClientRect().toJSON())",
        )
        return round(frame["x"] + frame["width"] / 2), round(frame["y"] + frame["height"] / 2)

    def click(self, selector):
        self.of(selector, "it.getClientRects().length")
        self.drag(self.middle(selector))

    def drag(self, *points):
        start, *way = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.perform([{"type": "pointer", "id": "mouse", "actions": [start, down, *way, up]}])

    def type(self, text):
        presses = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.perform([{"type": "key", "id": "keys", "actions": presses}])

    def show(self, view):
        names = self.of('nav[aria-label="Views"]', "[...it.querySelectorAll('button')].map(each => each.textContent)")
        self.click(f'nav[aria-label="Views"] button:nth-of-type({names.index(view) + 1})')


class Firefox(Tab):
    def __init__(self, stack, folder):
        settings = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in NO_BACKGROUND_TRAFFIC.items())
        (folder / "user.js").write_text("".join(settings), "utf-8")
        command = program("firefox-esr"), "--headless", "--profile", folder, "--remote-debugging-port=0"
        # Without this variable it ignores `services.settings.server`.
        stack.enter_context(running(*command, env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}))
        note = folder / "WebDriverBiDiServer.json"
        port = json.loads(soon(lambda: note.exists() and note.read_bytes()))["ws_port"]
        self.socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", PATIENCE, suppress_origin=True)
        stack.callback(self.socket.close)
        self.ask("session.new", capabilities={})
        self.context = self.ask("browsingContext.getTree")["contexts"][0]["context"]
        self.ask("browsingContext.setViewport", context=self.context, viewport=LAPTOP)

    def ask(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, address):
        self.ask("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def run(self, script):
        script, target = f"JSON.stringify(({script}) ?? null)", {"context": self.context}
        answer = self.ask("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, actions):
        self.ask("input.performActions", context=self.context, actions=actions)


class WebKit(Tab):
    """Its MiniBrowser asks for nothing by itself, and needs a screen."""

    def __init__(self, stack, folder):
        path, command = program("WebKitWebDriver"), (program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp")
        screen = int(stack.enter_context(running(*command, stdout=subprocess.PIPE)).stdout.readline())
        service = webdriver.WebKitGTKService(path, env=os.environ | {"DISPLAY": f":{screen}", "GDK_BACKEND": "x11"})
        self.driver = stack.enter_context(webdriver.WebKitGTK(service=service))
        self.driver.set_window_size(**LAPTOP)

    def open(self, address):
        self.driver.get(address)

    def run(self, script):
        return self.driver.execute_script(f"return {script}")

    def perform(self, actions):
        self.driver.execute("actions", {"actions": actions})


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def tab(request, tmp_path_factory):
    with ExitStack() as stack:
        yield request.param(stack, tmp_path_factory.mktemp("profile"))


def test_a_case_is_played_and_survives_a_reload(tab, tmp_path):
    tab.open(address := write_page(FIRST_CASE, tmp_path))
    tab.click("#begin")
    for lead in ("8.2", "8.1", "2.1", "9.1"):
        tab.of(f'[data-move="{lead}"]', "!it.click()")  # Cards that slide in are hard to hit.
    tab.of("#clock", "it.textContent == '10:15'")
    tab.open(f"{address}?again")
    tab.of("body", "location.search")
    assert tab.of("#clock", "it.textContent") == "10:15"


def test_a_report_shows_the_card_that_is_clicked(tab, cli, tmp_path):
    cli("report", FIRST_CASE, "-o", tmp_path / "report.html")
    tab.open((tmp_path / "report.html").as_uri())
    tab.middle(".explorer .viewport")
    tab.click('.explorer [data-node="card:milkman"]')
    assert "Half past eight" in tab.of(".explorer aside", "it.innerText.includes('Fastest route') && it.innerText")


def test_the_studio_saves_a_drag_a_field_and_the_source(tab, serve, tmp_path):
    served = serve(copy_of("first-case", tmp_path))
    tab.open(served.address)
    x, y = tab.middle('.box[data-id="rival"] .port')
    tab.drag((x, y), (x + 20, y + 20), tab.middle('.box[data-id="milkman"]'))
    tab.of("dialog[open]", "it.contains(document.activeElement)")
    assert tab.of(".box", "getComputedStyle(it).webkitUserSelect") != "text"
    tab.type("Run after him" + Keys.ENTER)
    assert soon(lambda: served.data["cards"]["rival"].get("leads"))[0]["card"] == "milkman"

    tab.show("Cards")
    tab.click("""[data-trail$='"title"]'] :is(input, textarea)""")
    tab.type(Keys.END + " again")
    soon(lambda: re.search(r"title: .+ again\n", served.text()))

    tab.show("Source")
    tab.click(".cm-line")
    tab.type(Keys.END + " Now.")
    assert soon(lambda: "Now." in served.text() and served.text()).splitlines()[0].endswith("change things. Now.")
