"""From a spreadsheet's file to its grids."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from casewright.findings.catalogue.source import SYNTAX
from casewright.findings.finding import Location
from casewright.source import limits
from casewright.source.decoding import read_text
from casewright.source.limits import Unreadable
from casewright.source.workbook import unpack
from casewright.source.workbook.delimited import read_delimited
from casewright.source.workbook.grid import Grid, make_grid
from casewright.source.workbook.reading import Reading

_UNCAUGHT_EXCEPTION = 1


def read_grids(path: Path, reading: Reading, fit: Callable[[Grid], int]) -> list[Grid]:
    """The sheets that are not blank. `fit` counts a grid's known headings, which shows what parts a CSV's cells."""
    name = path.as_posix()
    if path.suffix.lower() in (".csv", ".tsv"):
        grids = [read_delimited(name, read_text(path, reading.allowance), fit, reading)]
    else:
        with path.open("rb") as file:
            data = file.read(reading.allowance.bytes + 1)
        reading.allowance.spend_bytes(len(data), name)
        grids = _read_package(name, data)
    return [grid for grid in grids if grid.rows]


def _read_package(name: str, data: bytes) -> list[Grid]:
    # The JSON around 20 MB of text takes room too.
    command = [sys.executable, "-P", "-m", unpack.__name__, str(2 * limits.MOST_BYTES), str(limits.MOST_VALUES)]
    child = subprocess.run(command, input=data, capture_output=True, check=False)
    if child.returncode == _UNCAUGHT_EXCEPTION:
        help = "Save it again as .xlsx or .ods, with no password."
        raise Unreadable(SYNTAX.at(Location(name), "case", "This is not a workbook that can be read.", help))
    if child.returncode:
        raise limits.exceeded(Location(name), "20 MB once it is unpacked, or a stray cell far from all the others")
    grids = []
    for sheet in json.loads(child.stdout):
        grid = make_grid(name, sheet["name"], sheet["rows"])
        grid.drawings, grid.was_sorted = sheet["drawings"], sheet["was_sorted"]
        grids.append(grid)
    return grids
