"""Finds the two versions of a case, on disk or in git."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from casewright.findings.errors import UsageError
from casewright.findings.wording import quoted
from casewright.source.files import Files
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
