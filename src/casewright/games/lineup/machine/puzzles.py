"""What the scenes' marks spell."""

from dataclasses import dataclass

from casewright.games.lineup.machine import codes
from casewright.games.lineup.machine.pack import Pack, Scene
from casewright.games.lineup.syntax.puzzles import Chain
from casewright.source.text import plain


@dataclass(frozen=True)
class Fragment:
    scene: str
    mark: str
    letters: str


@dataclass(frozen=True)
class Reading:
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


def read(pack: Pack, puzzle: str) -> Reading:
    written, alphabet = pack.model.puzzles[puzzle], codes.alphabet_of(pack.model.language)
    scenes, table = in_order(pack, puzzle), codes.meanings(written.code, alphabet)
    fragments = tuple(
        Fragment(scene.name, mark, codes.decode(mark, written.code, table))
        for scene in scenes
        if (mark := scene.marks.get(puzzle))
    )
    loops = isinstance(written.order, Chain) and scenes and scenes[-1].next
    wanted = codes.spelling(plain(written.answer, pack.printed), written.code, alphabet)
    return Reading(fragments, wanted, scenes[-1].name if loops else None)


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
            if codes.signs(first.marks[puzzle], code) != codes.signs(scene.marks[puzzle], code):
                return first, scene
    return None
