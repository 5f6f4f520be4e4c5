"""Merges the files that a case includes into its tree."""

import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path

from casewright.findings.finding import Finding
from casewright.findings.source_rules import INVALID_FIELD, LIMIT_EXCEEDED
from casewright.findings.wording import did_you_mean_one_of, listed, quoted
from casewright.source.files import Files, as_stored, composed
from casewright.source.limits import MOST_FAULTS, MOST_PATTERNS, Unreadable, exceeded
from casewright.source.model.source import corrected
from casewright.source.tree import Items, Node, Scalar, Table, as_items

# Hidden files, and the locks, backups and thumbnails that editors, office programs and desktops leave behind.
_LITTER = re.compile(r"\..*|~\$.*|.*~|#.*#|thumbs\.db|desktop\.ini|__macosx", re.IGNORECASE | re.DOTALL)
_WILDCARD = re.compile(r"[*?\[]")
_SIZE_CHECKS = 50


def matching_files(pattern: str, folder: Path, files: Files) -> list[str]:
    """Their paths from the folder, in natural order. A file whose very name is the pattern will do too."""
    parts = Path(pattern).parts
    if parts[-1:] == ("**",):
        parts += ("*",)
    paths = [Path()]
    for part in parts:
        by_real: dict[Path, Path] = {}  # Of several ways to one file or folder, the first counts.
        for found in (found for path in paths for found in _step(folder, path, part, files)):
            by_real.setdefault(files.real(folder / found), found)
        paths = list(by_real.values())
    matches = [path for path in paths if files.is_file(folder / path)]
    if not matches and files.is_file(folder / pattern):
        matches = [Path(pattern)]
    return sorted((path.as_posix() for path in matches), key=natural_order)


def _step(folder: Path, path: Path, part: str, files: Files) -> Iterator[Path]:
    if part == "**":
        yield from _folders_below(folder, path, files)
    elif not _WILDCARD.search(part):
        yield path / part if part.isascii() else path / as_stored(files.base / folder / path, part).name
    else:
        wants_hidden = part.startswith(".")
        for name in files.names_in(folder / path):
            if fnmatch(composed(name), composed(part)) and (wants_hidden or not _LITTER.fullmatch(name)):
                yield path / name


def _folders_below(folder: Path, top: Path, files: Files) -> Iterator[Path]:
    """A link is followed unless it leads back, or out of the case's folder and so perhaps over the whole disk."""
    root, seen, waiting = files.real(folder), set(), [top]
    for path in waiting:
        real = files.real(folder / path)
        if real not in seen and (path == top or real.is_relative_to(root)):
            seen.add(real)
            yield path
            inner = (path / name for name in files.names_in(real) if not _LITTER.fullmatch(name))
            waiting.extend(each for each in inner if files.is_dir(folder / each))


def natural_order(name: str) -> list[str]:
    """A key by which `game 2` sorts before `game 10`."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"([0-9]+)", composed(name))]


def included_files(root: Table, path: Path, files: Files) -> tuple[list[Path], list[Finding]]:
    """The files that the case at `path` includes, in order, and the faults of its globs."""
    folder, seen = files.folder_of(path), {files.real(path)}
    included: list[Path] = []
    findings: list[Finding] = []
    patterns = _patterns(root)
    if len(patterns) > MOST_PATTERNS:
        return [], [exceeded(patterns[MOST_PATTERNS].location, f"{MOST_PATTERNS:,} patterns to include").finding]
    for pattern in patterns:
        written = (pattern.text or "").strip().replace("\\", "/")
        matches = matching_files(written, path.parent, files) if folder.resolve(written) else [written]
        if not matches:
            message = f"No file matches {quoted(written)}."
            findings.append(INVALID_FIELD.at(pattern.location, "case", message, "Paths start at the case's folder."))
        for match in matches:
            if (real := folder.resolve(match)) is None:
                message = f"{quoted(match)} is outside the case's folder."
                findings.append(INVALID_FIELD.at(pattern.location, "case", message, "Copy the file into the folder."))
            elif real not in seen:
                seen.add(real)
                included.append(path.parent / match)
    return included, findings


def merge_includes(
    root: Table,
    files: list[Path],
    sections: tuple[str, ...],
    read: Callable[[Path], Node],
    check_size: Callable[[Table], None],
) -> tuple[Table, list[Finding]]:
    """The tree with every included file's `sections` in it. Raises `Unreadable` only when a limit is exceeded."""
    findings: list[Finding] = []
    merged = root.copy()
    for name in sections:
        key, section = merged.entries.get(name, (None, None))
        if key and section and (table := _as_table(section)):
            merged.entries[name] = key, table.copy()
    between_checks = max(len(files) // _SIZE_CHECKS, 1)
    for count, file in enumerate(files):
        if count and not count % between_checks:
            check_size(merged)
        try:
            findings += islice(_merge(merged, read(file), sections), MOST_FAULTS)
        except Unreadable as error:
            if error.finding.rule == LIMIT_EXCEEDED.name:
                raise
            findings.append(error.finding)
    return merged, findings


def _patterns(root: Table) -> list[Scalar]:
    """Anything of another shape is left for the model to refuse."""
    include = root.get("include")
    return [item for item in as_items(include) if isinstance(item, Scalar) and item.text] if include else []


def _as_table(node: Node) -> Table | None:
    if isinstance(node, Items) and not node.items:
        return Table(node.origin, node.line, node.column)
    return node if isinstance(node, Table) else None


def _merge(merged: Table, part: Node, sections: tuple[str, ...]) -> Iterator[Finding]:
    allowed = f"An included file holds {listed([f'`{name}`' for name in sections], 'or')}."
    if not isinstance(part, Table):
        yield INVALID_FIELD.at(part.location, "case", "This included file holds no fields.", allowed)
        return
    merged.add_repeats(part.repeats)
    for name, (key, value) in part.entries.items():
        if name == "notes" or name.startswith("x-"):
            merged.entries.setdefault(name, (key, value))
        elif name not in sections:
            message = f"{quoted(key.text or '')} cannot stand at the top of an included file."
            help = did_you_mean_one_of(name, sections, allowed)
            yield corrected(INVALID_FIELD.at(key.location, "case", message, help), help, part, (name,), key=True)
        elif (additions := _as_table(value)) is None:
            yield INVALID_FIELD.at(key.location, "case", "This should be a map.", "Write each entry as `name: value`.")
        else:
            _, section = merged.entries.setdefault(name, (key, Table(value.origin, value.line, value.column)))
            if isinstance(section, Table):
                section.is_flow |= additions.is_flow
                section.add_repeats(additions.repeats)
                for entry in additions.entries.values():
                    section.add(*entry)
