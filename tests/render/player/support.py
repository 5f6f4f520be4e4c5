"""Plays a case as a person would: by typing, or in a browser."""

import base64
import io
import json
import re
from contextlib import contextmanager
from unittest.mock import patch

from casewright.render.html import scripts
from casewright.render.player.page import game_page
from casewright.workspace.loading import load
from tests.support import ROOT

PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def typed(cli, case, text, *flags):
    """The transcript, on one line so that wrapping does not matter."""
    data = text.encode() if isinstance(text, str) else text
    with patch("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))):
        run = cli("play", case, *flags)
    assert run.code == 0, run.err
    return " ".join(run.out.split())


def html_of(case):
    return game_page(case.source, case.player(), 1).html


def write_page(source, folder, name="game.html"):
    path = folder / name
    path.write_text(html_of(load(source).case), "utf-8")
    return path.as_uri()


def unsealed(html):
    return json.loads(base64.b64decode(re.search(r'id="case"[^>]*>([^<]*)', html)[1]))


@contextmanager
def opened(browser, address, device=DESKTOP):
    """A page in a profile of its own. An error in its scripts fails the test."""
    errors = []
    with browser.new_context(reduced_motion="reduce", **device) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        yield page
    assert errors == []


def confirm(page, selector):
    page.click(selector)
    page.click("dialog > .stack:last-child .primary")


def reveal(page):
    page.click("#reveal")
    page.click("dialog button:not(.primary)")


def begin_and_ask_the_milkman(page):
    page.click("#begin")
    page.click('[data-move="2.1"]')


def fits_its_width(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@contextmanager
def importing(browser, file):
    """A page that holds nothing but one module, and the handle of that module."""
    with opened(browser, "about:blank") as page:
        page.set_content(scripts(file))
        yield page.evaluate_handle("name => import(name)", file.relative_to(ROOT / "src").as_posix())


def run_rules(browser, file, script, argument):
    """Calls a function to which a module is known as `rules`."""
    with importing(browser, file) as module:
        call = f"(rules, text) => JSON.stringify(({script})(JSON.parse(text)))"
        return json.loads(module.evaluate(call, json.dumps(argument)))
