"""An investigation as a workbook."""

from casewright.games.investigation.formats.workbook.conditions import CONDITION
from casewright.source.limits import MOST_CARDS
from casewright.source.workbook.cells import DURATION, FLAG, NAME, NAMES, NUMBER, TEXT, TIME
from casewright.source.workbook.layout import (
    BODY,
    IMAGE,
    PRINTED_NUMBER,
    TITLE,
    Column,
    Layout,
    Parts,
    Sheet,
    key_column,
)

_TARGETS = ("target", "target card", "leads to", "to card", "go to card", "destination")
_LEADS = Parts(
    "lead",
    "leads",
    (
        Column("Lead", "label", TEXT, ("leads", "label", "choice", "option", "lead text"), 32, is_required=True),
        Column("Go to", "card", NAME, _TARGETS, is_required=True),
        Column("Minutes", "minutes", DURATION, ("min", "mins", "cost", "time cost", "time (min)", "duration"), 9),
        Column("From", "from", TIME, ("opens", "open from", "available from", "not before"), 8),
        Column("Until", "until", TIME, ("closes", "open until", "available until", "till", "deadline"), 8),
        Column("Requires", "requires", CONDITION, ("require", "requirement", "needs", "condition", "only if"), 18),
        Column("Requires text", "requires_text", width=20),
    ),
    position=4,
)
_CARDS = Sheet(
    "Cards",
    "cards",
    key_column("Card", "card id", "card no", "card number"),
    (
        TITLE,
        BODY,
        Column("Reveals", "reveals", NAMES, ("reveal", "clue", "clues"), 16),
        Column("Draw", "draw", NAMES, ("draws",), 10),
        Column("Assumes", "assumes", CONDITION, width=16),
        IMAGE,
        PRINTED_NUMBER,
    ),
    _LEADS,
    most_keys=MOST_CARDS,
)
_QUESTIONS = Sheet(
    "Questions",
    "questions",
    key_column("ID", "name", "question id", is_required=False),
    (
        Column("Question", "ask", TEXT, ("ask",), 44, is_required=True),
        Column("Answer", "answer", width=52, is_required=True),
        Column("Needs", "needs", CONDITION, ("requires", "evidence"), 36, is_required=True),
        Column("Points", "points", NUMBER, ("score",), 8),
        Column("Bonus", "bonus", FLAG, width=8),
    ),
)
_EVENTS = Sheet(
    "Events",
    "timeline.events",
    Column("Time", "", TIME, ("at", "when"), is_required=True),
    (Column("Card", "", NAME, ("event", "event card"), 18),),
)
_RATINGS = Sheet(
    "Ratings",
    "ratings",
    Column("Score", "", NUMBER, ("points", "lowest score"), is_required=True),
    (Column("Rank", "", TEXT, ("rating",), 36),),
)

LAYOUT = Layout(
    "investigation",
    (
        Column("Start time", "timeline.start", TIME),
        Column("End time", "timeline.end", TIME, ("end",)),
        Column("Minutes per space", "timeline.step", DURATION, ("step",)),
        Column("Start card", "start", NAME, ("first card",)),
        Column("Finale", "finale", NAMES, ("finale card", "finale cards")),
        Column("Solution", "solution"),
        Column("Expect cards", "expect.cards", NUMBER),
        Column("Expect slack min", "expect.slack.min", DURATION),
        Column("Expect slack max", "expect.slack.max", DURATION),
    ),
    (_CARDS, _QUESTIONS, _EVENTS, _RATINGS),
    ("cards",),
    {
        "timeline": "{start: 9:00, end: 12:00, step: 15}  # if leads cost minutes",
        "start": "1  # the card that is read first",
        "finale": "56  # the card that is read once play has ended",
        "questions": '\n  who: {ask: "Who did it?", answer: The cook., needs: [a-clue, another-clue]}',
    },
)
