"""The geometry of a shot: how it may be turned, and where its cameras can stand."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from casewright.games.lineup.syntax.model import CAMERA, EMPTY

Shot: TypeAlias = tuple[str, ...]


class Cell(NamedTuple):
    """Counted from 0, from the top left."""

    row: int
    column: int


def size(shot: Shot) -> tuple[int, int]:
    """Rows and columns."""
    return len(shot), len(shot[0]) if shot else 0


def trimmed(shot: Shot) -> Shot:
    """The shot without its empty outer rows and columns."""
    filled = [index for index, row in enumerate(shot) if row.strip(EMPTY)]
    if not filled:
        return ()
    rows = shot[filled[0] : filled[-1] + 1]
    left = min(len(row) - len(row.lstrip(EMPTY)) for row in rows)
    right = max(len(row.rstrip(EMPTY)) for row in rows)
    return tuple(row[left:right] for row in rows)


def fits(shot: Shot, rows: int, columns: int, *, rotate: bool) -> bool:
    height, width = size(shot)
    return (height <= rows and width <= columns) or (rotate and width <= rows and height <= columns)


def has_camera(shot: Shot) -> bool:
    return any(CAMERA in row for row in shot)


def orientations(shot: Shot, *, rotate: bool, mirror: bool) -> tuple[Shot, ...]:
    """The different ways in which the shot may lie, the printed one first."""
    ways = []
    for way in (shot, tuple(row[::-1] for row in shot)) if mirror else (shot,):
        ways.append(way)
        for _ in range(3 if rotate else 0):
            ways.append(tuple(map("".join, zip(*reversed(ways[-1]), strict=True))))
    return tuple(dict.fromkeys(ways))


def camera_rows(way: Shot, rows: int, columns: int) -> Iterator[tuple[int, int]]:
    """Rows that a camera reaches as the shot slides over the set, each with a bit for the columns that it reaches."""
    height, width = size(way)
    if height > rows or width > columns:
        return
    for top, dice in enumerate(way):
        cameras = int("".join("1" if die == CAMERA else "0" for die in reversed(dice)), 2)
        reached = 0
        for slide in range(columns - width + 1 if cameras else 0):
            reached |= cameras << slide
        yield from ((top + slide, reached) for slide in range(rows - height + 1) if reached)
