"""Turns the answers of puzzles into marks for the scenes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.lineup.machine.pack import Pack, Scene
from casewright.games.lineup.machine.puzzles import alphabet_of, in_order, meanings, rank, read, sign_for
from casewright.source.model.source import Names

_NO_LETTER = "/"


@dataclass(frozen=True, kw_only=True)
class Encoding:
    format: Literal[1] = 1
    kind: str = "lineup"
    marks: dict[str, dict[str, str]]
    """By scene, the whole of its new `marks`."""


def encode(pack: Pack, puzzles: Sequence[str] = (), *, is_translation: bool = False) -> Encoding:
    """New marks for these puzzles, or for all. The marks of any other puzzle are kept.

    A translation can neither add a mark nor remove one, so it uses the scenes that have one.
    """
    if not pack.model.puzzles:
        raise UsageError("This pack has no `puzzles`. Write one with its `ask`, `answer` and `code`, and try again.")
    names = Names("puzzle", pack.model.puzzles)
    new = {}
    for puzzle in [_defined(names, each) for each in puzzles] or names.names:
        new[puzzle] = _marks(pack, puzzle, _carriers(pack, puzzle, only_marked=is_translation))
        if is_translation:
            marked = (name for name, scene in pack.scenes.items() if puzzle in scene.marks)
            new[puzzle] = {name: new[puzzle].get(name) or _NO_LETTER for name in marked}
    marks = {}
    for name, scene in pack.scenes.items():
        every = {each: new[each].get(name) if each in new else scene.marks.get(each) for each in names.names}
        if scene.marks or any(every.values()):
            marks[name] = {puzzle: mark for puzzle, mark in every.items() if mark}
    return Encoding(marks=marks)


def _defined(names: Names, typed: str) -> str:
    if puzzle := names.defined(typed.removeprefix("puzzle:")):
        return puzzle
    raise UsageError(f"This pack has no puzzle {quoted(typed)}. {did_you_mean(typed, names.names, '')}".strip())


def _marks(pack: Pack, puzzle: str, scenes: list[Scene]) -> dict[str, str]:
    """Shares the signs out evenly, the first scenes taking any that are over."""
    code, reading = pack.model.puzzles[puzzle].code, read(pack, puzzle)
    if reading.loops_at:
        raise UsageError(f"The chain of `{puzzle}` loops at scene {reading.loops_at}. Mend its `next` first.")
    table, signs = meanings(code, alphabet_of(pack.model.language)), []
    for letter in reading.wanted:
        if (sign := sign_for(letter, code, table)) is None:
            raise UsageError(f"The code of `{puzzle}` has no sign for {quoted(letter)}. Change the answer or the code.")
        signs.append(sign)
    marks, start = {}, 0
    each, over = divmod(len(signs), len(scenes))
    for position, scene in enumerate(scenes):
        length = each + 1 if position < over else each
        end = start + length
        marks[scene.name], start = (" " if code == "morse" else "").join(signs[start:end]), end
    return marks


def _carriers(pack: Pack, puzzle: str, *, only_marked: bool) -> list[Scene]:
    """The scenes of the puzzle's order, less any whose place in it players could not tell."""
    scenes = [scene for scene in in_order(pack, puzzle) if puzzle in scene.marks or not only_marked]
    if len(set(scenes)) < len(scenes):
        raise UsageError(f"The order of `{puzzle}` names a scene twice, so its marks must be written by hand.")
    by_place: dict[object, Scene] = {}
    for scene in scenes:
        place = rank(pack, puzzle, scene)
        by_place.setdefault(scene if place is None else place, scene)
    if not by_place:
        raise UsageError(f"The order of `{puzzle}` has no scene that can take a mark.")
    return list(by_place.values())
