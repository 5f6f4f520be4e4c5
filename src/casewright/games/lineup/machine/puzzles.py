"""What the scenes' marks spell, and the codes that they are written in."""

import re
import unicodedata
from dataclasses import dataclass

from casewright.games.lineup.machine.pack import Pack, Scene
from casewright.games.lineup.syntax.model import Chain, Code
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


def read(pack: Pack, puzzle: str) -> PuzzleReading:
    written, alphabet = pack.model.puzzles[puzzle], alphabet_of(pack.model.language)
    scenes, table = in_order(pack, puzzle), meanings(written.code, alphabet)
    fragments = tuple(
        Fragment(scene.name, mark, _decode(mark, written.code, table))
        for scene in scenes
        if (mark := scene.marks.get(puzzle))
    )
    loops = isinstance(written.order, Chain) and scenes and scenes[-1].next
    wanted = _spelling(plain(written.answer, pack.printed), written.code, alphabet)
    return PuzzleReading(fragments, wanted, scenes[-1].name if loops else None)


def in_order(pack: Pack, puzzle: str) -> list[Scene]:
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
            if signs(first.marks[puzzle], code) != signs(scene.marks[puzzle], code):
                return first, scene
    return None


@dataclass(frozen=True)
class Alphabet:
    letters: str
    morse: dict[str, str]
    """By capital letter or digit, its dots and dashes."""


def _alphabet(table: str) -> Alphabet:
    words = f"{table} {_DIGITS}".split()
    morse = dict(zip(words[::2], words[1::2], strict=True))
    return Alphabet("".join(filter(str.isalpha, morse)), morse)


_ALPHABETS = {"en": _alphabet(_LATIN), "ru": _alphabet(_RUSSIAN)}


def alphabet_of(language: str) -> Alphabet:
    return _ALPHABETS.get(language.partition("-")[0], _ALPHABETS["en"])


def _letters(text: str) -> str:
    """What counts when answers are compared: letters and digits, as capitals."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.casefold().upper())))


def signs(mark: str, code: Code) -> list[str]:
    """The mark as players read it: a sign for each letter."""
    if code == "morse":
        return re.findall(r"[^\s/]+", mark.translate(_DOTS_AND_DASHES))
    return [_capital(sign) for sign in mark if not sign.isspace()]


def meanings(code: Code, alphabet: Alphabet) -> dict[str, str]:
    """By sign, the letter that it means. Except in Morse, any other sign means itself."""
    if isinstance(code, str):
        # Reversed, so that a lone dot is Е rather than Ё.
        morse = {sign: letter for letter, sign in reversed(alphabet.morse.items())}
        return dict.fromkeys(_PUNCTUATION.split(), "") | morse if code == "morse" else {}
    if code.shift is None:
        return {_capital(sign): _capital(letter) for sign, letter in (code.key or {}).items()}
    places = code.shift % len(alphabet.letters)
    return dict(zip(alphabet.letters, alphabet.letters[places:] + alphabet.letters[:places], strict=True))


def _decode(mark: str, code: Code, table: dict[str, str]) -> str:
    if code == "morse":
        return "".join(table.get(sign, UNREADABLE) for sign in signs(mark, code))
    return _letters("".join(table.get(sign, sign) for sign in signs(mark, code)))


def _spelling(answer: str, code: Code, alphabet: Alphabet) -> str:
    """What marks must decode to. Russian Morse sends Ё as Е."""
    wanted = _letters(answer)
    return wanted.replace("Ё", "Е") if code == "morse" and "Ё" in alphabet.morse else wanted


def sign_for(letter: str, code: Code, table: dict[str, str]) -> str | None:
    """A sign that means this letter of an answer, or None if the code has none."""
    itself = None if code == "morse" or letter in table else letter
    return next((sign for sign, meant in table.items() if meant == letter), itself)


def _capital(sign: str) -> str:
    return sign.upper() if len(sign.upper()) == 1 else sign
