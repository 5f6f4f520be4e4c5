"""Proves two versions of a case, sets them side by side, and tells which cards would print differently."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from casewright.findings.finding import CheckResult, Finding
from casewright.findings.wording import with_number
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.odds import SkillOdds
from casewright.games.replies import Solution
from casewright.render.deck import Card, palette
from casewright.render.deck.design import with_template
from casewright.source.files import Files
from casewright.source.model.case_fields import Fonts
from casewright.workflows.baseline import Known, is_conclusive, known_as
from casewright.workflows.comparing.changes import Change, Content, changes, content_of
from casewright.workflows.comparing.reread import Doubt, reread
from casewright.workflows.comparing.versions import Version, opened


class Face(NamedTuple):
    """Both sides of a card, or a sheet."""

    name: str
    title: str
    ink: object
    """Equal for two faces that print alike."""
    label: str = ""
    """For the designer: a card's id with its number."""


@dataclass(frozen=True)
class Faces:
    cards: tuple[Face, ...]
    sheets: tuple[Face, ...]


@dataclass(frozen=True)
class Reprint:
    cards: list[Face]
    removed: list[Face]
    sheets: list[Face]


@dataclass(frozen=True)
class Snapshot:
    name: str
    result: CheckResult
    known: tuple[Known, ...]
    solution: Solution
    faces: Faces | None
    """None if the case is invalid."""
    content: Content | None
    ran_out: bool
    """Whether the time limit left anything unsettled."""
    by_skill: tuple[SkillOdds, ...] | None
    """None if the case is invalid, is too large or has exact odds. Empty if time ran out, which fails nothing."""
    shown: Case | None
    """The case or its draft."""


@dataclass(frozen=True)
class Comparison:
    old: Snapshot
    new: Snapshot
    gained: list[Finding]
    lost: list[Finding] | None
    """None if the new version was not examined in full, and so may still have them."""
    reprint: Reprint | None
    """None if either version is invalid."""
    changes: list[Change] | None
    """Likewise."""
    reread: list[Doubt] | None
    """None if a file does not parse. To cut a suspect often leaves a draft, whose prose is searched too."""


def snapshot(version: Version, files: Files, deadline: Deadline, *, notes: bool = False) -> Snapshot:
    with opened(version, files) as workspace:
        result = workspace.check(deadline, notes=notes).result
        reply = workspace.solve(deadline)
        by_skill = workspace.case.odds(deadline) if workspace.case else None
        faces = faces_of(workspace.case) if workspace.case else None
        content = content_of(workspace.case) if workspace.case else None
        shown = workspace.draft
    name = result.path if version.revision is None else f"{version.revision}:{result.path}"
    ran_out = workspace.case is not None and not (reply.is_complete and is_conclusive(result))
    known = known_as(result.findings, workspace.case)
    return Snapshot(name, result, known, reply.data, faces, content, ran_out, by_skill, shown)


def compare(old: Snapshot, new: Snapshot) -> Comparison:
    lost = _only_in(old, new) if is_conclusive(new.result) else None
    to_reprint = reprint(old.faces, new.faces) if old.faces and new.faces else None
    changed = changes(old.content, new.content) if old.content and new.content else None
    doubts = reread(old.shown, new.shown) if old.shown and new.shown else None
    return Comparison(old, new, _only_in(new, old), lost, to_reprint, changed, doubts)


def _only_in(one: Snapshot, other: Snapshot) -> list[Finding]:
    """Among several findings of one rule and subject, those with the same message are paired first."""
    surplus = Counter(one.known) - Counter(other.known)
    said = set(zip(other.known, (finding.message for finding in other.result.findings), strict=True))
    findings = one.result.findings
    unpaired = []
    for index in sorted(range(len(findings)), key=lambda at: (one.known[at], findings[at].message) in said):
        if surplus[one.known[index]]:
            surplus[one.known[index]] -= 1
            unpaired.append(index)
    return [findings[index] for index in sorted(unpaired)]


def faces_of(case: Case) -> Faces:
    """Pictures and fonts are read now, and count by their content."""
    deck = with_template(case.deck(), case.source)
    digest, settings = cache(_digest), deck.settings
    fonts = settings.fonts or Fonts()
    # Every back bears the title. The paper and the layout change no card.
    look = (deck.title, deck.language, settings.size, settings.theme, palette(settings), fonts.text, fonts.title)
    shared = _ink(look, digest)
    design = _ink(deck.template and deck.template.files, digest)
    cards = (
        Face(
            card.name,
            card.front.title.plain,
            (shared, design, _ink((card.shape, card.front, card.back, card.extras), digest)),
            _label(card),
        )
        for card in deck.cards
    )
    leaves = filter(None, (*deck.sheets, deck.board, *deck.sealed, deck.solution))
    return Faces(tuple(cards), tuple(Face(leaf.heading, "", (shared, _ink(leaf, digest))) for leaf in leaves))


def _label(card: Card) -> str:
    return with_number(str(card.trail[-1]), card.number) if card.number else card.name


def reprint(old: Faces, new: Faces) -> Reprint:
    names = {card.name for card in new.cards}
    removed = [card for card in _without(old.cards, new.cards) if card.name not in names]
    return Reprint(_without(new.cards, old.cards), removed, _without(new.sheets, old.sheets))


def _without(faces: tuple[Face, ...], others: tuple[Face, ...]) -> list[Face]:
    """Each of `others` stands in for one face that prints alike, whatever its name."""
    spare = Counter(face.ink for face in others)
    left = []
    for face in faces:
        spare[face.ink] -= 1
        if spare[face.ink] < 0:
            left.append(face)
    return left


def _ink(value: object, digest: Callable[[Path], bytes | None]) -> object:
    """A part of a deck, less the places in the source that it came from."""
    if isinstance(value, Path):
        return digest(value)
    if isinstance(value, dict):
        return _ink(tuple(value.items()), digest)
    if isinstance(value, tuple | list):
        return tuple(_ink(part, digest) for part in value)
    if is_dataclass(value):
        return type(value), *(_ink(getattr(value, each.name), digest) for each in fields(value) if each.name != "trail")
    return value


def _digest(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    data = path.read_bytes()
    # git may change the line ends of an SVG or a template, which are text.
    return hashlib.sha256(data.replace(b"\r\n", b"\n") if path.suffix.lower() in (".svg", ".typ") else data).digest()
