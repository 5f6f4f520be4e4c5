import pytest

from casewright.workspace.loading import load
from tests.render.player.support import (
    DESKTOP,
    PHONE,
    confirm,
    fits_its_width,
    opened,
    reveal,
    typed,
    write_page,
)
from tests.support import BAKERY, FIRST_CASE, LOW_WATER


@pytest.mark.parametrize("path", [LOW_WATER, FIRST_CASE], ids=lambda path: path.name)
def test_the_play_that_solve_gives_wins_in_the_terminal(cli, path):
    moves, model = cli("solve", path, "--format", "json").json["play"], load(path).case.source.model
    count, most = len(model.questions), sum(question.points for question in model.questions.values())
    out = typed(cli, path, " ".join(moves) + " solve\n" + "An answer\n" * count + "y\n" * count)
    assert out.count("held the evidence") >= sum(not question.bonus for question in model.questions.values())
    assert out.endswith(f"Points: {most} of {most} · {model.ratings[max(model.ratings)]}")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_low_water_plays_to_its_end_in_a_browser_and_its_log_replays_in_the_terminal(browser, cli, tmp_path, device):
    with opened(browser, write_page(LOW_WATER, tmp_path), device) as page:
        page.click("#begin")
        for move in cli("solve", LOW_WATER, "--format", "json").json["play"]:
            page.dispatch_event("#wait" if move == "wait" else f'[data-move="{move}"]', "click")
            assert fits_its_width(page)
        while page.is_visible("#wait"):
            page.keyboard.press("w")
        assert page.inner_text("#clock") == "16:00"
        page.locator(".question textarea").first.fill("# undo\nquit")
        reveal(page)
        page.locator(".mark").nth(1).click()
        result, evidence = page.inner_text(".result"), page.inner_text("#play").count("held the evidence")
        page.click("#play .primary")
        page.wait_for_selector("#toast:has-text('Copied')")
        log = page.text_content("#log")
    out = typed(cli, LOW_WATER, log)
    assert result.startswith("Points: 3 of")
    assert out.endswith(result.replace("\n", " · "))
    assert out.count("held the evidence") == evidence >= 6
    assert "Your answer: # undo quit" in out


def test_closed_leads_say_why_without_naming_a_clue(cli, write):
    out = typed(cli, write(BAKERY), "w w w\nw w w w\n")
    assert "Ask the milkman → 4 (closed after 6:30 · 15 min)" in out
    assert "Open the flour store → 6 (locked: opens only with card 8 · 30 min)" in out
    assert "Open the flour store → 6 (not enough time is left · with card 8 · 30 min)" in out


def test_hints_tell_the_moment_at_which_the_case_is_lost(cli, write):
    out = typed(cli, write(BAKERY), "w\nw\nhint\nw\nundo\n1\nhint\nw\n1\n", "--hints")
    before, _, after = out.partition("The case cannot be solved from here. Out of reach: “Who lit it?” > undo")
    assert before.count("can still be solved") == 3
    assert "Follow “Ask the milkman”: type 2.1." in before
    assert "> hint Wait." in after
    assert "The cards read so far solve the case." in after


def test_a_hint_is_never_a_guess(cli, write):
    out = typed(cli, write(BAKERY), "hint\n", "--hints", "--timeout", "0")
    assert out.count("Time ran out") == 2
    assert "solved from here" not in out


def test_an_untimed_case_without_questions_has_no_clock_and_still_ends(browser, cli, write, tmp_path):
    case = write("format: 1\nkind: investigation\ntitle: T\ncards: {1: {leads: {label: Knock, card: 2}}, 2: }\n")
    assert typed(cli, case, "wait\n1\nsolve\nlook\n").endswith("Cards read: 2 solve Solve the case > solve")
    with opened(browser, write_page(case, tmp_path)) as page:
        page.click("#begin")
        page.click(".lead")
        assert (page.inner_text("#status"), page.is_visible("#wait")) == ("Cards read: 2", False)
        confirm(page, "#solve")
        assert "Start again" in page.inner_text("#play")
