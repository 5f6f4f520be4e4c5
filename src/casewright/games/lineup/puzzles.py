"""What the scenes' marks spell, the codes that they are written in, and new marks for an answer."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from casewright.findings.errors import UsageError
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.lineup.machine import Pack, Scene
from casewright.games.lineup.model import Chain, Code
from casewright.source.model.source import Names
from casewright.source.prose.text import plain

UNREADABLE = "?"
"""Stands for a group of dots and dashes that is no letter."""

_DOTS_AND_DASHES = str.maketrans({"·": ".", "–": "-", "—": "-", "…": "..."})
_DIGITS = "0 ----- 1 .---- 2 ..--- 3 ...-- 4 ....- 5 ..... 6 -.... 7 --... 8 ---.. 9 ----."
_PUNCTUATION = ".-.-.- --..-- ---... ..--.. .----. -....- -..-. -.--. -.--.- .-..-. -...- .-.-. .--.-."
_LATIN = """
    A .-  B -...  C -.-.  D -..  E .  F ..-.  G --.  H ....  I ..  J .---  K -.-  L .-..  M --
    N -.  O ---  P .--.  Q --.-  R .-.  S ...  T -  U ..-  V ...-  W .--  X -..-  Y -.--  Z --..
"""
_RUSSIAN = """
    А .-  Б -...  В .--  Г --.  Д -..  Е .  Ё .  Ж ...-  З --..  И ..  Й .---  К -.-  Л .-..  М --  Н -.  О ---  П .--.
    Р .-.  С ...  Т -  У ..-  Ф ..-.  Х ....  Ц -.-.  Ч ---.  Ш ----  Щ --.-  Ъ --.--  Ы -.--  Ь -..-  Э ..-..
    Ю ..--  Я .-.-
"""
_NO_LETTER = "/"


@dataclass(frozen=True)
class Fragment:
    scene: str
    mark: str
    letters: str


@dataclass(frozen=True)
class PuzzleReading:
    fragments: tuple[Fragment, ...]
    """Of the scenes that have a mark, in the puzzle's order."""
    wanted: str
    """The answer's letters and digits, as capitals."""
    loops_at: str | None
    """The scene whose `next` leads back into the chain."""

    @property
    def spelt(self) -> str:
        return "".join(fragment.letters for fragment in self.fragments)

    @property
    def is_right(self) -> bool:
        return self.spelt == self.wanted and self.loops_at is None


@dataclass(frozen=True, kw_only=True)
class Encoding:
    format: Literal[1] = 1
    kind: str = "lineup"
    marks: dict[str, dict[str, str]]
    """By scene, the whole of its new `marks`."""


def read(pack: Pack, puzzle: str) -> PuzzleReading:
    written, language = pack.model.puzzles[puzzle], pack.model.language
    scenes, table = _in_order(pack, puzzle), meanings(written.code, language)
    fragments = tuple(
        Fragment(scene.name, mark, _decode(mark, written.code, table))
        for scene in scenes
        if (mark := scene.marks.get(puzzle))
    )
    loops = isinstance(written.order, Chain) and scenes and scenes[-1].next
    wanted = _spelling(plain(written.answer, pack.printed), written.code, language)
    return PuzzleReading(fragments, wanted, scenes[-1].name if loops else None)


def _in_order(pack: Pack, puzzle: str) -> list[Scene]:
    """The scenes that the puzzle reads, with a mark or without. A chain that loops is followed once round."""
    order = pack.model.puzzles[puzzle].order
    if isinstance(order, Chain):
        chain: dict[str, Scene] = {}
        name = pack.scene_names.defined(order.chain)
        while name and name not in chain:
            chain[name] = pack.scenes[name]
            name = chain[name].next
        return list(chain.values())
    if isinstance(order, tuple):
        return [pack.scenes[name] for name in map(pack.scene_names.defined, order) if name]
    return sorted(pack.scenes.values(), key=lambda scene: rank(pack, puzzle, scene) or 0)


def rank(pack: Pack, puzzle: str, scene: Scene) -> int | None:
    """The scene's cost or stars, if that is what orders the puzzle."""
    order, written = pack.model.puzzles[puzzle].order, pack.model.scenes[scene.name]
    if order == "cost":
        return written.cost
    return written.stars if order == "stars" else None


def tie(pack: Pack, puzzle: str) -> tuple[Scene, Scene] | None:
    """The first two scenes with different marks that the puzzle's order does not tell apart."""
    code = pack.model.puzzles[puzzle].code
    firsts: dict[int, Scene] = {}
    for scene in pack.scenes.values():
        if puzzle in scene.marks and (place := rank(pack, puzzle, scene)) is not None:
            first = firsts.setdefault(place, scene)
            if _signs(first.marks[puzzle], code) != _signs(scene.marks[puzzle], code):
                return first, scene
    return None


@cache
def morse_of(language: str) -> dict[str, str]:
    """By capital letter or digit, in the order of the alphabet, its dots and dashes."""
    words = f"{_RUSSIAN if language.partition('-')[0] == 'ru' else _LATIN} {_DIGITS}".split()
    return dict(zip(words[::2], words[1::2], strict=True))


def alphabet_of(language: str) -> str:
    return "".join(filter(str.isalpha, morse_of(language)))


def _letters(text: str) -> str:
    """What counts when answers are compared: letters and digits, as capitals."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.casefold().upper())))


def _signs(mark: str, code: Code) -> list[str]:
    """The mark as players read it: a sign for each letter."""
    if code == "morse":
        return re.findall(r"[^\s/]+", mark.translate(_DOTS_AND_DASHES))
    return [_capital(sign) for sign in mark if not sign.isspace()]


def meanings(code: Code, language: str) -> dict[str, str]:
    """By sign, the letter that it means. Except in Morse, any other sign means itself."""
    if isinstance(code, str):
        # Reversed, so that a lone dot is Е rather than Ё.
        morse = {sign: letter for letter, sign in reversed(morse_of(language).items())}
        return dict.fromkeys(_PUNCTUATION.split(), "") | morse if code == "morse" else {}
    if code.shift is None:
        return {_capital(sign): _capital(letter) for sign, letter in (code.key or {}).items()}
    alphabet = alphabet_of(language)
    places = code.shift % len(alphabet)
    return dict(zip(alphabet, alphabet[places:] + alphabet[:places], strict=True))


def _decode(mark: str, code: Code, table: dict[str, str]) -> str:
    if code == "morse":
        return "".join(table.get(sign, UNREADABLE) for sign in _signs(mark, code))
    return _letters("".join(table.get(sign, sign) for sign in _signs(mark, code)))


def _spelling(answer: str, code: Code, language: str) -> str:
    """What marks must decode to. Russian Morse sends Ё as Е."""
    wanted = _letters(answer)
    return wanted.replace("Ё", "Е") if code == "morse" and "Ё" in morse_of(language) else wanted


def _sign_for(letter: str, code: Code, table: dict[str, str]) -> str | None:
    """A sign that means this letter of an answer, or None if the code has none."""
    itself = None if code == "morse" or letter in table else letter
    return next((sign for sign, meant in table.items() if meant == letter), itself)


def _capital(sign: str) -> str:
    return sign.upper() if len(sign.upper()) == 1 else sign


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
    table, signs = meanings(code, pack.model.language), []
    for letter in reading.wanted:
        if (sign := _sign_for(letter, code, table)) is None:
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
    scenes = [scene for scene in _in_order(pack, puzzle) if puzzle in scene.marks or not only_marked]
    if len(set(scenes)) < len(scenes):
        raise UsageError(f"The order of `{puzzle}` names a scene twice, so its marks must be written by hand.")
    by_place: dict[object, Scene] = {}
    for scene in scenes:
        place = rank(pack, puzzle, scene)
        by_place.setdefault(scene if place is None else place, scene)
    if not by_place:
        raise UsageError(f"The order of `{puzzle}` has no scene that can take a mark.")
    return list(by_place.values())
