"""`watch`, as a designer runs it."""

import os
import shutil
import signal
import subprocess
import sys

from playwright.sync_api import expect

from tests.studio.support import PATIENCE, contents, field, show, verdict
from tests.support import BAKERY, edited

CARD = "  4: {text: He saw a red bicycle., reveals: bicycle}\n"
CASE = edited(BAKERY, {CARD: ""}) + "include: more/milkman.yaml\n"


def test_it_follows_each_save_keeps_the_game_and_edits_nothing(tab, write, tmp_path):
    case, included = write(CASE, "bakery/case.yaml"), write(f"cards:\n{CARD}", "bakery/more/milkman.yaml")
    command = [sys.executable, "-m", "casewright", "watch", "bakery", "--port", "0"]
    watch = subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
    try:
        watch.address = watch.stdout.readline().split()[2]
        page = tab(watch, "Cards")
        expect(field(page, "cards", "1", "text")).not_to_be_editable()
        assert page.evaluate("import('/static/editing.js').then(({ put }) => put(['title'], 'Mine'))") is None
        expect(page.locator("#notice")).to_contain_text("editing is off")

        show(page, "Play")
        player = page.frame_locator("iframe")
        player.locator("#begin").click()
        player.locator('[data-move="2.1"]').click()
        write(f"cards:\n{CARD.replace('red', 'yellow')}", "bakery/.draft").replace(included)
        expect(player.locator("#play")).to_contain_text("yellow bicycle")
        case.write_text(CASE + "titel: Oops: no\n")
        expect(page.locator(".finding")).to_contain_text("case.yaml, line")
        expect(player.locator("#clock")).to_have_text("6:15")

        old = case.parent.rename(tmp_path / "old")
        expect(page.get_by_role("alert").first).to_contain_text("Put it back")
        (old / "case.yaml").write_text(CASE)
        shutil.copytree(old, case.parent)
        verdict(page, "Solvable")
        show(page, "Source")
        page.get_by_role("button", name="more/milkman.yaml").click()
        expect(page.locator(".cm-content")).to_contain_text("yellow")
        assert contents(case.parent) == contents(old)
        page.evaluate("fetch('/report').catch(() => {}), fetch('/state')")  # It must stop cleanly in mid-request.
    finally:
        watch.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        news = watch.communicate(timeout=PATIENCE)[1]
    assert ("solvable, no findings" in news, "bakery/case.yaml:" in news, "Traceback" in news) == (True, True, False)
    assert os.name == "nt" or watch.returncode == 0
