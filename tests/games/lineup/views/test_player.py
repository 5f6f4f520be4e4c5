import random
from collections import Counter
from functools import cache

import pytest

from casewright.games.bits import members
from casewright.games.lineup import machine
from casewright.games.lineup.views.player import deal
from casewright.source.yaml.writer import write_yaml
from casewright.workspace.loading import load
from tests.games.lineup.oracle import generate
from tests.games.lineup.support import FINAL_CUT, studio
from tests.render.player.support import (
    DESKTOP,
    PHONE,
    confirm,
    fits_its_width,
    html_of,
    opened,
    reveal,
    run_rules,
    typed,
    unsealed,
    write_page,
)

REPLAY = """games => games.map(({ game, every, plays }) => plays.map(({ seed, moves }) => {
  const states = [rules.opening(game, seed)];
  for (const move of moves) states.push(rules.take(game, states.at(-1), move));
  return states.map((state) => ({
    faceUp: state.faceUp,
    filmed: state.filmed.map((scene) => game.scenes[scene].name).sort(),
    spent: state.spent,
    status: rules.status(game, state),
    legal: every.filter((move) => rules.take(game, state, move)).sort(),
  }));
}))"""


@pytest.fixture
def random_packs(case_of):
    return list(filter(None, (case_of(write_yaml(generate(seed))) for seed in range(40))))


def outcomes(pack, state):
    """By legal move, the state that follows."""
    if machine.status(pack, state) != "playing":
        return {}
    scenes = [scene for scene in pack.scenes.values() if machine.can_film(pack, state, scene)]
    films = [(scene, cell) for scene in scenes for cell in list(pack.cells(scene)) or [None]]
    alibis = {suspect: machine.check_alibi(pack, state, suspect) for suspect in members(state.face_up)}
    return alibis | {move: machine.film(pack, state, *move) for move in films}


def every_move(pack, game):
    """How the page writes each move, legal or not."""
    moves = {index: f"alibi {suspect['id']}" for index, suspect in enumerate(game["suspects"])}
    for scene, data in zip(pack.scenes.values(), game["scenes"], strict=True):
        moves[scene, None] = f"film {data['id']}"
        for row in range(len(pack.rows)):
            for column in range(len(pack.columns)):
                moves[scene, (row, column)] = f"film {data['id']} {'ABCDEFGH'[column]}{row + 1}"
    return moves


def random_play(pack, written, seed, chance):
    state, moves, states = machine.opening(pack, deal(pack, seed)), [], []
    while True:
        following = outcomes(pack, state)
        facts = {"faceUp": members(state.face_up), "filmed": sorted(state.filmed), "spent": state.spent._asdict()}
        states.append(facts | {"status": machine.status(pack, state), "legal": sorted(map(written.get, following))})
        if not following:
            return {"seed": seed, "moves": moves}, states
        move = chance.choice(list(following))
        moves.append(written[move])
        state = following[move]


def test_the_pages_deals_and_rules_agree_with_play_py_in_every_state(browser, random_packs):
    chance, games, expected = random.Random(8), [], []
    for case in (load(FINAL_CUT).case, *random_packs):
        game = unsealed(html_of(case))["game"]
        written = every_move(case.pack, game)
        plays, states = zip(
            *(random_play(case.pack, written, chance.randrange(10**6), chance) for _ in range(8)), strict=True
        )
        games.append({"game": game, "every": list(written.values()), "plays": plays})
        expected.append(list(states))
    assert run_rules(browser, case.player().folder / "rules.js", REPLAY, games) == expected
    assert {states[-1]["status"] for plays in expected for states in plays} == {"won", "lost"}


def test_a_seed_always_means_the_same_deal_and_deals_are_even(case_of):
    pack = case_of(studio({"deal: 3": "deal: 2"})).pack
    assert [members(deal(pack, seed)) for seed in (0, 1, 2, 999_999)] == [[0, 1], [0, 3], [1, 2], [0, 2]]
    counts = Counter(deal(pack, seed) for seed in range(3000))
    assert len(counts) == 6
    assert all(430 < count < 570 for count in counts.values())


def test_hints_agree_with_a_walk_through_every_play_and_lead_to_a_win(random_packs):
    verdicts = set()
    for seed, case in enumerate(random_packs):
        pack, position = case.pack, case.player().begin(seed)

        @cache
        def can_win(state, pack=pack):
            return machine.status(pack, state) == "won" or any(map(can_win, outcomes(pack, state).values()))

        verdicts.add(is_winnable := can_win(position.state))
        assert ("cannot" not in position.advice(60).outlook) == is_winnable
        while is_winnable and position.ending() is None:
            for key in position.advice(60).hint.partition(": type ")[2].rstrip(".").split() or ["alibi", None]:
                position = next(choice for choice in position.choices() if key in (None, choice.key)).then()
        assert (machine.status(pack, position.state) == "won") == is_winnable
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        ("2 a1\n", "You win The culprit: vicar"),
        ("alibi 3\n2 a1\n", "Nobody is left. They are all guilty!"),
        ("1 a1\n", "You lose You went over the budget"),
    ],
)
def test_each_ending_in_the_terminal(cli, write, lines, ending):
    out = typed(cli, write(studio({"deal: 3": "deal: 4"}, "limits: {budget: 2}\n")), lines + "bat\ny\n")
    assert ending in out
    assert out.endswith("Points: 1 of 1") == ("lose" not in ending)


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_final_cut_plays_to_its_end_in_a_browser_and_its_log_replays_in_the_terminal(browser, cli, tmp_path, device):
    with opened(browser, write_page(FINAL_CUT, tmp_path), device) as page:
        page.fill(".deal input", "77")
        page.click("#begin")
        confirm(page, ".suspect >> nth=4")
        for scene in "12476":
            page.keyboard.press(scene)
            page.locator(".cell input").nth(int(scene)).check()
            assert fits_its_width(page)
            page.click("dialog .primary")
        while page.is_visible(".lineup"):
            confirm(page, ".suspect:enabled >> nth=0")
        verdict = page.inner_text(".verdict")
        assert fits_its_width(page)
        assert "Sandbagged" not in page.content()
        reveal(page)
        assert "Sandbagged" in page.inner_text("#play")
        page.locator(".mark").first.click()
        log = page.text_content("#log")
    assert "--seed 77" in log
    out = typed(cli, FINAL_CUT, log, "--seed", "77")
    assert f"You win {verdict}" in out
    assert out.endswith("Points: 1 of 3")
