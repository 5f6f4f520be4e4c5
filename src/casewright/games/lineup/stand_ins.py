"""What a draft of a line-up shows in place of what is not written yet."""

from collections.abc import Iterable
from typing import Any

from casewright.findings.finding import Finding
from casewright.games.lineup.compiler import OVERSIZED_SHOT
from casewright.games.lineup.model import EMPTY, Lineup
from casewright.source.model.source import STAND_IN, StandIns, map_in
from casewright.source.names import canonical, number_of

_TILES_ON_AN_EDGE = 3
_WORDS = {"props": "name", "suspects": "name", "scenes": "title", "puzzles": "ask"}
"""The field that bare words stand for, where they are written in place of a map."""


def stand_ins(case: dict[str, Any], findings: Iterable[Finding]) -> StandIns:
    missing = [key for key in ("props", "suspects", "scenes") if not isinstance(case.get(key), dict)]
    for key in missing:
        yield (key,), {}
    if missing:
        return
    for edge in ("rows", "columns"):
        if not map_in(case.get("set")).get(edge):
            tiles = [f"{edge}-{at + 1}" for at in range(_TILES_ON_AN_EDGE)]
            yield ("set", edge), tiles
            yield from ((("props", name), {"name": STAND_IN, "todo": True}) for name in tiles)
    for section, key in _WORDS.items():
        things = map_in(case.get(section)).items()
        yield from (((section, name, key), words) for name, words in things if words and isinstance(words, str))
    yield from ((("suspects", name), {"todo": True}) for name, suspect in case["suspects"].items() if suspect is None)
    for section, key, value in (
        ("scenes", "shot", EMPTY),
        ("puzzles", "ask", STAND_IN),
        ("puzzles", "answer", STAND_IN),
    ):
        for name, thing in map_in(case.get(section)).items():
            if key not in map_in(thing) and not (thing and isinstance(thing, str) and key == _WORDS[section]):
                yield (section, name, key), value
    for section, key in (("suspects", "deal"), ("scenes", "film")):
        if not case[section]:
            yield (section, "1"), {_WORDS[section]: STAND_IN, "todo": True}
        wanted = number_of(canonical(str(case.get(key, Lineup.model_fields[key].default)))) or 0
        if wanted > (count := len(case[section]) or 1):
            yield (key,), count
    yield from ((each.trail, EMPTY) for each in findings if each.rule == OVERSIZED_SHOT.name)
