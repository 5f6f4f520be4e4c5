"""A line-up as a workbook."""

from casewright.games.lineup.model import Extra, Lineup, Prop, Puzzle, Scene, Suspect
from casewright.source.workbook.cells import CHOICE, FLAG, NAME, NAMES, NUMBER, PICTURE, TEXT
from casewright.source.workbook.layout import (
    BODY,
    IMAGE,
    SHARED_SETTINGS,
    TITLE,
    Column,
    Layout,
    Parts,
    Sheet,
    columns_of,
    key_column,
)

_NAME = Column("Name", "name", synonyms=("title",), width=28)
_SUSPECTS = Sheet(
    "Suspects",
    "suspects",
    key_column("Suspect", "suspect id"),
    columns_of(Suspect, _NAME, Column("Props", "props", NAMES, width=28), BODY, IMAGE),
)
_SCENES = Sheet(
    "Scenes",
    "scenes",
    key_column("Scene", "scene id", "scene no", "scene number"),
    columns_of(
        Scene,
        TITLE,
        Column("Shot", "shot", PICTURE, width=9, is_required=True),
        Column("Cost", "cost", NUMBER, width=7),
        Column("Turns", "turns", NUMBER, width=7),
        Column("Stars", "stars", NUMBER, width=7),
        Column("Marks", "marks", is_spread=True),
        Column("Next", "next", NAME, ("next scene",)),
        BODY,
        IMAGE,
    ),
)
_PROPS = Sheet(
    "Props", "props", key_column("Prop", "prop id"), columns_of(Prop, _NAME, Column("Icon", "icon", width=24))
)
_PUZZLES = Sheet(
    "Puzzles",
    "puzzles",
    key_column("Puzzle", "name", "puzzle id"),
    columns_of(
        Puzzle,
        Column("Question", "ask", TEXT, ("ask",), 36, is_required=True),
        Column("Answer", "answer", width=22, is_required=True),
        Column("Order", "order", CHOICE, width=18),
        Column("Code", "code", CHOICE, width=18),
        Column("Hint", "hint", width=48),
        IMAGE,
    ),
)
_EXTRAS = Sheet(
    "Extras",
    "extras",
    Column("Deck", "", NAME, width=14, is_required=True, purpose="Such as idea, problem or equipment."),
    (),
    Parts("card", "", columns_of(Extra, TITLE, BODY, IMAGE, Column("Copies", "copies", NUMBER, width=8))),
)
_SHEETS = (_SUSPECTS, _SCENES, _PROPS, _PUZZLES, _EXTRAS)

LAYOUT = Layout(
    "lineup",
    columns_of(
        Lineup,
        *SHARED_SETTINGS,
        Column("Set rows", "set.rows", NAMES, ("rows",)),
        Column("Set columns", "set.columns", NAMES, ("columns",)),
        Column("Rotate", "set.rotate", FLAG),
        Column("Mirror", "set.mirror", FLAG),
        Column("Deal", "deal", NUMBER),
        Column("Film", "film", NUMBER),
        Column("Budget", "limits.budget", NUMBER),
        Column("Schedule", "limits.schedule", NUMBER),
        Column("Alibi cost", "alibi.cost", NUMBER),
        Column("Alibi turns", "alibi.turns", NUMBER),
        Column("Expect suspects", "expect.suspects", NUMBER),
        Column("Expect scenes", "expect.scenes", NUMBER),
        Column("Expect alibis", "expect.alibis", NUMBER),
        elsewhere=[sheet.field for sheet in _SHEETS],
    ),
    _SHEETS,
    ("suspects", "scenes", "extras"),
    {
        "props": "{hat: {name: Hat}, pipe: {name: Pipe}, key: {name: Key}}",
        "set": "{rows: [hat, pipe], columns: [key]}",
        "deal": "12  # how many suspects are laid face up",
        "film": "5  # how many scenes are filmed",
        "suspects": "\n  diva: {name: The Diva, props: [pipe, key]}",
        "scenes": "\n  1: {title: The scream, shot: [CA], cost: 2}",
    },
)
