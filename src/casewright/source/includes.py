"""Merges the files that a case includes into its tree."""

import glob
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from casewright.findings.catalogue.source import INVALID_FIELD, LIMIT_EXCEEDED
from casewright.findings.finding import Finding
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.source.limits import Unreadable
from casewright.source.paths import Folder
from casewright.source.tree import Items, Node, Scalar, Table, as_items


def included_files(root: Table, path: Path) -> tuple[list[Path], list[Finding]]:
    """The files that the case at `path` includes, in order, and the faults of its globs."""
    folder, seen = Folder(path.parent, path.parent), {path.resolve()}
    files: list[Path] = []
    findings: list[Finding] = []
    for pattern in _patterns(root):
        written = (pattern.text or "").strip().replace("\\", "/")
        matches = _matches(written, path.parent) if folder.resolve(written) else [written]
        if not matches:
            message = f"No file matches {quoted(written)}."
            findings.append(INVALID_FIELD.at(pattern.location, "case", message, "Paths start at the case's folder."))
        for match in matches:
            if (real := folder.resolve(match)) is None:
                message = f"{quoted(match)} is outside the case's folder."
                findings.append(INVALID_FIELD.at(pattern.location, "case", message, "Copy the file into the folder."))
            elif real not in seen:
                seen.add(real)
                files.append(path.parent / match)
    return files, findings


def merge_includes(
    root: Table, files: list[Path], sections: tuple[str, ...], read: Callable[[Path], Node]
) -> tuple[Table, list[Finding]]:
    """The tree with every included file's `sections` in it. Raises `Unreadable` only when a limit is exceeded."""
    findings: list[Finding] = []
    merged = root.copy()
    for name in sections:
        key, section = merged.entries.get(name, (None, None))
        if key and section and (table := _as_table(section)):
            merged.entries[name] = key, table.copy()
    for file in files:
        try:
            findings += _merge(merged, read(file), sections)
        except Unreadable as error:
            if error.finding.rule == LIMIT_EXCEEDED.name:
                raise
            findings.append(error.finding)
    return merged, findings


def _patterns(root: Table) -> list[Scalar]:
    """Anything of another shape is left for the model to refuse."""
    include = root.get("include")
    return [item for item in as_items(include) if isinstance(item, Scalar) and item.text] if include else []


def _matches(pattern: str, folder: Path) -> list[str]:
    def natural(name: str) -> list[str]:
        return [part.zfill(20) if part.isdigit() else part for part in re.split(r"([0-9]+)", name)]

    # Unlike `Path.glob`, this skips the hidden files that editors leave behind.
    names = glob.glob(pattern, root_dir=folder, recursive=True) or [pattern]  # noqa: PTH207
    return sorted((Path(name).as_posix() for name in names if (folder / name).is_file()), key=natural)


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
            yield INVALID_FIELD.at(key.location, "case", message, did_you_mean(name, sections, allowed))
        elif (additions := _as_table(value)) is None:
            yield INVALID_FIELD.at(key.location, "case", "This should be a map.", "Write each entry as `name: value`.")
        else:
            _, section = merged.entries.setdefault(name, (key, Table(value.origin, value.line, value.column)))
            if isinstance(section, Table):
                section.add_repeats(additions.repeats)
                for entry in additions.entries.values():
                    section.add(*entry)
