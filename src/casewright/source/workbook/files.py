"""From a spreadsheet's file to its grids."""

import json
import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from casewright.findings.catalogue.source import SYNTAX
from casewright.findings.finding import Location
from casewright.source import limits
from casewright.source.limits import Unreadable
from casewright.source.workbook import unpack
from casewright.source.workbook.delimited import read_delimited
from casewright.source.workbook.grid import Grid, make_grid
from casewright.source.workbook.reading import Reading

_UNCAUGHT_EXCEPTION = 1


def read_grids(
    path: Path, reading: Reading, fit: Callable[[Grid], int], check_size: Callable[[list[Grid]], None]
) -> list[Grid]:
    """The sheets that are not blank. `fit` counts a grid's known headings, which shows what parts a CSV's cells.

    `check_size` may refuse a long workbook from a preview of it.
    """
    name = path.as_posix()
    if path.suffix.lower() in (".csv", ".tsv"):
        grid = read_delimited(name, reading.files.read_text(path, reading.allowance), fit, reading)
        return [grid] if grid.rows else []
    with closing(_unpacked(path, reading)) as stages:
        if preview := next(stages):
            check_size(preview)
        return next(stages)


def glance_at_grids(path: Path) -> list[Grid]:
    """At least the top rows of each sheet of an .xlsx or .ods file."""
    with closing(_unpacked(path, Reading())) as stages:
        return next(stages) or next(stages)


def _unpacked(path: Path, reading: Reading) -> Generator[list[Grid], None, None]:
    """A preview, which is empty for a short workbook, and then the whole."""
    name, allowance = path.as_posix(), reading.allowance
    data = reading.files.read_bytes(path, allowance.bytes + 1)
    allowance.spend_bytes(len(data), name)
    # The JSON around 20 MB of text takes room too.
    bounds = 2 * limits.MOST_BYTES, limits.MOST_VALUES, limits.MOST_CARDS
    command = [sys.executable, "-P", "-m", unpack.__name__, *map(str, bounds)]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as child:
        assert child.stdin
        assert child.stdout
        try:
            with suppress(OSError), child.stdin:  # If the child has gone, its exit code says why.
                child.stdin.write(data)
            preview = child.stdout.readline()
            yield _grids(name, preview) if preview.endswith(b"\n") else []
            whole = child.stdout.readline()
            child.wait()
        finally:
            child.kill()
    if child.returncode == _UNCAUGHT_EXCEPTION:
        help = "Save it again as .xlsx or .ods, with no password."
        raise Unreadable(SYNTAX.at(Location(name), "case", "This is not a workbook that can be read.", help))
    if child.returncode:
        raise limits.exceeded(Location(name), "20 MB once it is unpacked, or a stray cell far from all the others")
    yield _grids(name, whole)


def _grids(name: str, text: bytes) -> list[Grid]:
    grids = []
    for sheet in json.loads(text):
        grid = make_grid(name, sheet["name"], sheet["rows"])
        grid.drawings, grid.was_sorted = sheet["drawings"], sheet["was_sorted"]
        grid.struck = {(line, column): words for line, column, words in sheet["struck"]}
        grids.append(grid)
    return [grid for grid in grids if grid.rows]
