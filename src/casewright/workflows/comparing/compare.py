"""Finds two versions of a case, on disk or in git, proves both, and tells which cards would print differently."""

import hashlib
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from operator import attrgetter, itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult, Finding
from casewright.findings.wording import quoted, with_number
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.odds import SkillOdds
from casewright.games.replies import Solution
from casewright.render.deck import Card, palette
from casewright.render.deck.design import with_template
from casewright.source.files import Files
from casewright.source.model.case_fields import Fonts
from casewright.workflows.baseline import Known, is_conclusive, known_as
from casewright.workflows.comparing.changes import Change, changes, surplus
from casewright.workflows.comparing.reread import Doubt, reread
from casewright.workspace.workspace import Workspace


@dataclass(frozen=True)
class Version:
    path: Path
    revision: str | None = None
    """None for the files as they are."""


def versions(old: str, new: str) -> tuple[Version, Version]:
    """Each is a path, git's `REVISION:PATH`, or a revision alone: the other's path, or else this folder, as it was."""
    first, second = _with_path(old), _with_path(new)
    named = first or second
    if named is None:
        # A mistyped path would otherwise be reported as the lack of a case in this folder.
        for revision in (old, new):
            _tree(_root(Path(), revision), revision)
    path = named.path if named else Path()
    return first or Version(path, old), second or Version(path, new)


def _with_path(written: str) -> Version | None:
    if os.path.lexists(written) or Path(written).is_absolute():
        return Version(Path(written))
    revision, colon, path = written.partition(":")
    if not (colon and revision):
        return None
    from_here = path.startswith(("./", "../")) or Path(path).is_absolute()
    return Version(Path(path) if from_here else _root(Path(), written) / path, revision)


@contextmanager
def opened(version: Version, files: Files) -> Iterator[Workspace]:
    """A revision is read from a copy of the repository, so that places read as in it."""
    if version.revision is None:
        yield Workspace(version.path, files)
        return
    real = version.path.resolve()
    root = _root(next(folder for folder in (real, *real.parents) if folder.is_dir()), version.revision)
    path = real.relative_to(root)
    tree = _tree(root, version.revision)
    shape = _git(root, "cat-file", "-t", f"{tree}:{'/'.join(path.parts)}")
    if shape is None:
        raise UsageError(f"There is no {path.as_posix()} in {version.revision}.")
    with TemporaryDirectory(prefix="casewright-") as scratch:
        copy = _copied(root, tree, path if shape == "tree" else path.parent, Path(scratch))
        then = replace(files, base=copy)
        yield Workspace(then.held_inside(path, Path()), then)


def _copied(root: Path, tree: str, folder: Path, scratch: Path) -> Path:
    """Through an index of our own, which leaves the user's alone. `git archive` would obey `export-ignore`."""
    index, copy = scratch / "index", scratch / "copy"
    prefix = [f"--prefix={folder.as_posix()}/"] if folder.parts else []
    steps = [
        ("read-tree", *prefix, f"{tree}:{'/'.join(folder.parts)}"),
        ("checkout-index", "--all", f"--prefix={copy.as_posix()}/"),
    ]
    if any(_git(root, *step, index=index) is None for step in steps):
        raise UsageError(f"git could not read {folder.as_posix()} as it was. The clone may be incomplete.")
    return copy


def _tree(root: Path, revision: str) -> str:
    tree = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{tree}}")
    if tree is None:
        raise UsageError(f"{quoted(revision)} is neither a path nor a git revision.")
    return tree


def _root(folder: Path, written: str) -> Path:
    root = _git(folder, "rev-parse", "--show-toplevel")
    if root is None:
        raise UsageError(f"{quoted(written)} is not a path, and git finds no repository in which to look for it.")
    return Path(root).resolve()


def _git(folder: Path, *arguments: str, index: Path | None = None) -> str | None:
    """What git prints, or None if it fails."""
    environment = {**os.environ, "GIT_INDEX_FILE": str(index)} if index else None
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, env=environment, capture_output=True, check=False)
    except FileNotFoundError:
        raise UsageError("One of the two is not a path, and reading a revision needs the `git` program.") from None
    return None if done.returncode else os.fsdecode(done.stdout).removesuffix("\n")


class Face(NamedTuple):
    """Both sides of a card, or a sheet."""

    name: str
    title: str
    content: object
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
    case: Case | None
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
        case, shown = workspace.case, workspace.draft
    name = result.path if version.revision is None else f"{version.revision}:{result.path}"
    ran_out = workspace.case is not None and not (reply.is_complete and is_conclusive(result))
    known = known_as(result.findings, workspace.case)
    return Snapshot(name, result, known, reply.data, faces, case, ran_out, by_skill, shown)


def compare(old: Snapshot, new: Snapshot) -> Comparison:
    lost = _only_in(old, new) if is_conclusive(new.result) else None
    to_reprint = reprint(old.faces, new.faces) if old.faces and new.faces else None
    changed = changes(old.case, new.case) if old.case and new.case else None
    doubts = reread(old.shown, new.shown) if old.shown and new.shown else None
    return Comparison(old, new, _only_in(new, old), lost, to_reprint, changed, doubts)


def _only_in(one: Snapshot, other: Snapshot) -> list[Finding]:
    """Among several findings of one rule and subject, those with the same message are paired first."""
    left, others = (list(zip(side.known, side.result.findings, strict=True)) for side in (one, other))
    for key in (lambda pair: (pair[0], pair[1].message), itemgetter(0)):
        left, others = surplus(left, others, key), surplus(others, left, key)
    return [finding for _, finding in left]


def faces_of(case: Case) -> Faces:
    """Pictures and fonts are read now, and count by their content."""
    deck = with_template(case.deck(), case.source)
    digest, settings = cache(_digest), deck.settings
    fonts = settings.fonts or Fonts()
    # Every back bears the title. The paper and the layout change no card.
    look = (deck.title, deck.language, settings.size, settings.theme, palette(settings), fonts.text, fonts.title)
    shared = _printed(look, digest)
    design = _printed(deck.template and deck.template.files, digest)
    cards = (
        Face(
            card.name,
            card.front.title.plain,
            (shared, design, _printed((card.shape, card.front, card.back, card.extras), digest)),
            _label(card),
        )
        for card in deck.cards
    )
    leaves = filter(None, (*deck.sheets, deck.board, *deck.sealed, deck.solution))
    return Faces(tuple(cards), tuple(Face(leaf.heading, "", (shared, _printed(leaf, digest))) for leaf in leaves))


def _label(card: Card) -> str:
    return with_number(str(card.trail[-1]), card.number) if card.number else card.name


def reprint(old: Faces, new: Faces) -> Reprint:
    """An old face stands in for one that prints alike, whatever its name."""
    names, content = {card.name for card in new.cards}, attrgetter("content")
    removed = [card for card in surplus(old.cards, new.cards, content) if card.name not in names]
    return Reprint(surplus(new.cards, old.cards, content), removed, surplus(new.sheets, old.sheets, content))


def _printed(value: object, digest: Callable[[Path], bytes | None]) -> object:
    """A part of a deck, less the places in the source that it came from."""
    if isinstance(value, Path):
        return digest(value)
    if isinstance(value, dict):
        return _printed(tuple(value.items()), digest)
    if isinstance(value, tuple | list):
        return tuple(_printed(part, digest) for part in value)
    if is_dataclass(value):
        return type(value), *(
            _printed(getattr(value, each.name), digest) for each in fields(value) if each.name != "trail"
        )
    return value


def _digest(path: Path) -> bytes | None:
    if not path.is_file():
        return None
    data = path.read_bytes()
    # git may change the line ends of an SVG or a template, which are text.
    return hashlib.sha256(data.replace(b"\r\n", b"\n") if path.suffix.lower() in (".svg", ".typ") else data).digest()
