"""The page's interpreter is held to the one in Python."""

import random

from casewright.games.bits import members
from casewright.games.investigation.machine import play
from casewright.source.yaml.writer import write_yaml
from casewright.workspace.loading import load
from tests.render.player.support import html_of, run_rules, unsealed
from tests.support import FIRST_CASE, ROOT, SAMPLES

REPLAY = """games => games.map(({ game, plays }) => plays.map((moves) => {
  const { machine } = game;
  const states = [rules.opening(game)];
  for (const move of moves) states.push(rules.take(game, states.at(-1), machine.actions[move].id));
  return states.map((state) => ({
    now: state.now,
    flags: [...state.flags].sort((one, other) => one - other),
    counters: state.counters,
    laid: state.laid,
    read: state.read,
    over: rules.isOver(game, state),
    obstacles: machine.actions.map((action) => action.guard.indexOf(rules.obstacle(machine, state, action))),
    answered: machine.needs.map((needs) => rules.holds(machine, needs, state)),
    endings: [null, 0, 1, 2].map((choice) => rules.ending(machine, state, machine.needs.map(() => choice))),
    guess: [rules.take(game, state, "guess")].flatMap((after) => (after ? [after.now, after.read] : [])),
  }));
}))"""


def random_case(chance):
    """Twelve cards with every mechanic mixed, and a finale of five. It has many faults, but none that stops play."""
    pick, is_timed = chance.choice, chance.random() < 0.85

    def card():
        return chance.randint(2, 12)

    def some(share, **fields):
        return {key.rstrip("_"): value for key, value in fields.items() if chance.random() < share}

    def timed(share, **fields):
        return some(share, **fields) if is_timed else {}

    def condition(depth=0):
        sign = pick(["=", "!=", "<", "<=", ">", ">="])
        simple = [str(card()), f"clue{card()}", f"coin {sign} {pick([0, 1, 2])}"]
        if is_timed:
            simple += [f"time {sign} {pick(['', 'day 2 '])}9:30", f"place {pick(['=', '!='])} {pick('abc')}"]
        if depth or chance.random() < 0.4:
            return pick(["", "not "]) + pick(simple)
        forms = ["{} and {}", "{} or {}", "if {} then {}", "exactly 1 of ({}, {}, {})", "at most 1 of ({}, {}, {})"]
        return pick(forms).format(*(condition(1) for _ in range(3)))

    def lead():
        fields = some(0.25, requires=condition(), spends={"coin": 1}) | timed(1, minutes=pick([0, 15, 30]))
        fields |= timed(0.2, at=pick("abc"), delay=pick([15, 60]), from_="9:15", until=pick(["9:30", "day 2 9:15"]))
        return {"label": "Go", "card": card(), **fields}

    def showing(receiver):
        return some(0.3, show=pick([each for each in range(1, 5) if each != receiver]))

    def draw():
        branch = {"if": condition(), **some(0.5, else_=card())}
        return {"card": card(), **pick([{}, branch]), **timed(0.3, delay=pick([15, 45]))}

    cards = {
        number: {
            "reveals": f"clue{number}",
            "leads": [lead() for _ in range(pick([0, 1, 2]))] + [lead() | showing(number)],
        }
        | timed(0.2, at=pick("abc"))
        | some(0.3, draw=[draw(), draw()], gains={"coin": pick([-2, 1])}, choose=pick([1, 2]))
        | some(0.2, discards=card())
        | some(0.05, ends=True)
        for number in range(1, 13)
    }
    cards |= {13: {"draw": {"if": condition(), "card": 14, "else": 15}}, 14: {"text": "Won"}, 15: {"text": "Lost"}}
    cards |= {16: {"draw": {"if": condition(), "card": 14}}, 17: {"text": "Wrong"}}
    accusation = {"options": True, "endings": {"x": 16, "z": 15}, **some(0.7, otherwise=17)}
    events = {"day 1 9:30": card(), "day 2 9:00": card()}
    return {
        **{"format": 1, "kind": "investigation", "title": "T", "tokens": {"coin": 1}, "finale": 13, "cards": cards},
        **timed(1, timeline={"start": "9:00", "end": "10:15", "days": 2, "events": events, "wrong_guess": 30}),
        **timed(1, places={"a": {"travel": {"b": 15, "c": 30}}, "b": {"travel": {"c": 15}}, "c": {"name": "C"}}),
        "unknowns": {"thief": {"options": ["x", "y", "z"], "truth": "x"}},
        "facts": {f"clue{card()}": pick(["thief != y", "thief != z", "thief = x or thief = z"]) for _ in range(6)},
        "questions": {"who": {"ask": "Who?", "finds": "thief", **accusation, **some(0.5, needs=condition())}},
    }


def random_play(machine, chance):
    """Leads are preferred, so that a play gets far."""
    turns = [play.opening(machine)]
    while moves := [move for move in machine.actions if play.is_legal(turns[-1].after, move)]:
        weights = [4 if move in machine.leads else 1 for move in moves]
        turns.append(play.take(machine, turns[-1].after, chance.choices(moves, weights)[0]))
    return turns


def described(machine, turn):
    state, waits = turn.after, play.wrong_guess(machine, turn.after)
    clauses = [(move, play.obstacle(state, move)) for move in machine.actions]
    return {
        "now": state.now,
        "flags": members(state.flags),
        "counters": list(state.counters),
        "laid": list(map(list, state.laid)),
        "read": list(turn.read),
        "over": play.is_over(machine, state),
        "obstacles": [move.guard.index(clause) if clause else -1 for move, clause in clauses],
        "answered": [question.needs.holds(state) for question in machine.questions],
        "endings": [list(play.ending(machine, state, [each] * len(machine.questions))) for each in (None, 0, 1, 2)],
        "guess": [waits[-1].after.now, [card for wait in waits for card in wait.read]] if waits else [],
    }


def test_both_interpreters_agree_in_every_state_of_seeded_plays(browser, write):
    chance = random.Random(8)
    cases = [load(path).case for path in (ROOT / "cases/falling-star", FIRST_CASE, SAMPLES / "signal-box.yaml")]
    cases += [load(write(write_yaml(random_case(chance)))).case for _ in range(40)]
    games, expected, reasons = [], [], set()
    for case in cases:
        machine = case.compiled.machine
        plays = [random_play(machine, chance) for _ in range(6)]
        moves = [[machine.actions.index(turn.move) for turn in turns[1:]] for turns in plays]
        games.append({"game": unsealed(html_of(case))["game"], "plays": moves})
        expected.append([[described(machine, turn) for turn in turns] for turns in plays])
        clauses = (play.obstacle(turn.after, move) for turn in plays[0] for move in machine.actions)
        reasons |= {clause.reason.key for clause in clauses if clause}
    assert run_rules(browser, cases[0].player().folder / "machine.js", REPLAY, games) == expected
    states = [state for plays in expected[3:] for states in plays for state in states]
    assert reasons >= {"locked", "too_early", "too_late", "too_long", "elsewhere", "too_dear", "chosen", "ended"}
    assert "nothing_to_show" in reasons
    assert {state["answered"][0] for state in states} == {True, False}
    endings = {tuple(ending) for state in states for ending in state["endings"]}
    assert endings >= {(12, 13), (12, 14), (12, 13, 15), (12, 14, 15, 13), (12, 13, 14), (12, 14, 16)}
    assert any(state["guess"] and state["guess"][1] for state in states)
    assert any(len(state["laid"]) > 1 for state in states)
