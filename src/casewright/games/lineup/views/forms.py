"""A line-up as an editor offers it."""

from casewright.games.forms import Forms
from casewright.games.lineup.model import Extras, Lineup, Puzzle, Scene

FORMS = Forms(
    decks=("suspects", "scenes", "props"),
    pages={
        "The case": ("title", "author", "intro"),
        "The set": ("set",),
        "Rules": ("deal", "film", "limits", "alibi"),
        "Puzzles": ("puzzles",),
        "Extra cards": ("extras",),
        "Printing": ("print",),
    },
    usual={
        Lineup: ("title", "author", "intro", "deal", "film", "limits", "alibi"),
        Scene: ("title", "shot", "cost", "turns", "stars", "text", "image"),
        Puzzle: ("ask", "answer", "order", "code", "hint"),
        Extras: ("idea", "problem", "equipment", "script-top", "script-bottom"),
    },
    first_steps={
        "props": "Name the props.",
        "set": "Lay them along two edges of the set.",
        "suspects": "Write the suspects, and give each their props.",
        "scenes": "Write the scenes that players can film.",
    },
    labels={
        "set": "The set",
        "deal": "Suspects to deal",
        "film": "Scenes to film",
        "alibi": "The price of an alibi",
        "extras": "Extra cards",
        "shot": "Rows of the shot",
        "next": "Next scene",
    },
)
