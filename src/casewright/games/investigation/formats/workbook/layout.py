"""An investigation as a workbook."""

import re
from dataclasses import replace
from functools import partial

from casewright.findings.wording import quoted
from casewright.games.investigation.formats.workbook.cells import CONDITION, DRAWS
from casewright.games.investigation.mechanics.places import Place
from casewright.games.investigation.model import Card, Investigation, Lead, Question
from casewright.games.investigation.syntax.looks import CardType
from casewright.games.investigation.syntax.unknowns import CastMember, TestimonyFields, UnknownFields
from casewright.source.limits import MOST_CARDS
from casewright.source.model.values import Refused
from casewright.source.times import parse_time
from casewright.source.workbook.cells import (
    DURATION,
    FLAG,
    LINES,
    NAME,
    NAMES,
    NUMBER,
    PAIRS,
    TEXT,
    TIME,
    Spelling,
    word,
)
from casewright.source.workbook.layout import (
    BODY,
    IMAGE,
    PRINTED_NAME,
    PRINTED_NUMBER,
    SHARED_SETTINGS,
    TITLE,
    Column,
    Layout,
    Parts,
    Sheet,
    columns_of,
    key_column,
    own_key,
)

STATEMENTS = "One on each line:\nroom.mate != hold\nif weapon = rope then culprit != cook"
_ENDING = re.compile(r"(.+)[:=]\s*([^\s:=]+)")
_AFTER_A_CARD = re.compile(r"((?:[:=] ++|=|(?<!\d):)[\w-]++) *+[,;]")


def _truth(text: str) -> object:
    return PAIRS.parse(text) if (":" in text or "=" in text) and parse_time(text) is None else word(text)


_TRUTH = Spelling(_truth, lambda truth: truth if isinstance(truth, str) else PAIRS.show(truth), is_list=True)

UNKNOWNS = Sheet(
    "Unknowns",
    "unknowns",
    own_key("Unknown", "Something that players must work out, such as culprit."),
    columns_of(
        UnknownFields,
        PRINTED_NAME,
        Column("Options", "options", NAMES, width=32, is_required=True),
        Column(
            "Truth", "truth", _TRUTH, width=32, is_required=True, advice="cook\nor, by member: cook: hold, mate: bridge"
        ),
    ),
    is_optional=True,
    used_by=r"questions/[^/]+/finds\b|given\b|liars\b",
)
CAST = Sheet(
    "Cast",
    "cast",
    own_key("Member", "An option or a member of an unknown, or anyone else.", "option"),
    columns_of(CastMember, PRINTED_NAME, IMAGE, Column("Introduced", "introduced", CONDITION, width=18)),
    is_optional=True,
    used_by="unknowns/",
)
FACTS = Sheet(
    "Facts",
    "facts",
    own_key("Clue", "A clue that cards reveal. A further fact takes a further row."),
    (),
    Parts(
        "fact",
        "",
        columns_of(
            TestimonyFields,
            Column("By", "by", NAME, ("speaker", "said by"), 14, purpose="Who says it. Blank for a plain fact."),
            Column(
                "Says",
                "says",
                LINES,
                ("states", "statement"),
                64,
                is_required=True,
                may_stand_alone=True,
                purpose="What the clue states.",
                advice=STATEMENTS,
            ),
        ),
    ),
    is_optional=True,
    used_by="unknowns/",
)


_columns_of = partial(columns_of, condition=CONDITION)


def _options(text: str) -> object:
    switch = FLAG.parse(text)
    return switch if switch in ("true", "false") else LINES.parse(text)


def _endings(text: str) -> object:
    """An option may hold a comma or a colon, so it is the card's name that ends each."""
    endings: dict[str, str] = {}
    for line in filter(None, map(str.strip, _AFTER_A_CARD.sub("\\1\n", text).splitlines())):
        if not (ending := _ENDING.fullmatch(line)):
            raise Refused(f"{quoted(line)} should be an option and a card.", "Write it as in `cook: arrest`.")
        if (option := ending[1].strip()) in endings:
            raise Refused(f"{quoted(option)} is given twice in this cell.", "Remove one of them.")
        endings[option] = word(ending[2])
    return endings


_OPTIONS = Spelling(
    _options,
    lambda options: FLAG.show(options) or LINES.show(options),
    is_list=True,
    takes_shown=lambda value, shown: value not in ("true", "false"),
    advice="One on each line of the cell, or yes for those of what it finds.",
)
_ENDINGS = Spelling(
    _endings,
    lambda endings: "\n".join(map(": ".join, endings.items())) if isinstance(endings, dict) else "",
    is_list=True,
    advice="An option and its card on each line:\ncook: arrest\nmate: wrong-man",
)
_MOMENT = "9:30, or day 2 9:30"
_TARGETS = ("target", "target card", "leads to", "to card", "go to card", "destination")
_LEADS = Parts(
    "lead",
    "leads",
    _columns_of(
        Lead,
        Column(
            "Lead",
            "label",
            TEXT,
            ("leads", "label", "choice", "option", "lead text"),
            32,
            is_required=True,
            unless=("code", "show"),
        ),
        Column("Go to", "card", NAME, _TARGETS, is_required=True),
        Column("Minutes", "minutes", DURATION, ("min", "mins", "cost", "time cost", "time (min)", "duration"), 9),
        Column("From", "from", TIME, ("opens", "open from", "available from", "not before"), 8, advice=_MOMENT),
        Column(
            "Until", "until", TIME, ("closes", "open until", "available until", "till", "deadline"), 8, advice=_MOMENT
        ),
        Column("Requires", "requires", CONDITION, ("require", "requirement", "needs", "condition", "only if"), 18),
        Column("Requires text", "requires_text", width=20),
        Column("Spends", "spends", PAIRS, is_optional=True, advice="favour: 1"),
    ),
    position=4,
)
_CARDS = Sheet(
    "Cards",
    "cards",
    key_column("Card", "card id", "card no", "card number"),
    _columns_of(
        Card,
        TITLE,
        BODY,
        Column("Reveals", "reveals", NAMES, ("reveal", "clue", "clues"), 16),
        Column(
            "Draw", "draw", DRAWS, ("draws",), 22, purpose="Cards to read at once, on a condition, or after a delay."
        ),
        Column("Assumes", "assumes", CONDITION, width=16),
        replace(IMAGE, field="image.file", may_stand_alone=True),
        PRINTED_NUMBER,
        Column("Document", "document.text", TEXT, ("document text",), 48, is_optional=True),
        Column("Card at", "at", NAME, ("card place",), is_optional=True),
        Column("Card hints", "hints", LINES, width=44, is_optional=True),
        Column("Gains", "gains", PAIRS, is_optional=True, advice="stress: 1, favour: -1"),
        elsewhere=("leads",),
    ),
    _LEADS,
    most_keys=MOST_CARDS,
)
_QUESTIONS = Sheet(
    "Questions",
    "questions",
    key_column("ID", "name", "question id", is_required=False),
    _columns_of(
        Question,
        Column("Question", "ask", TEXT, ("ask",), 44, is_required=True),
        Column("Answer", "answer", width=52, is_required=True, unless=("finds",)),
        Column("Needs", "needs", CONDITION, ("requires", "evidence"), 36, is_required=True, unless=("finds",)),
        Column("Points", "points", NUMBER, ("score",), 8),
        Column("Bonus", "bonus", FLAG, width=8),
        Column("Finds", "finds", NAMES, width=18, is_optional=True, advice="culprit, room.culprit"),
        Column("Options", "options", _OPTIONS, width=28, is_optional=True, purpose="Answers to choose from."),
        Column("Hints", "hints", LINES, ("hint",), 44, is_optional=True),
        Column("Endings", "endings", _ENDINGS, width=32, is_optional=True),
    ),
)
_EVENTS = Sheet(
    "Events",
    "timeline.events",
    Column("Time", "", TIME, ("at", "when"), is_required=True, purpose="When it happens.", advice=_MOMENT),
    (Column("Card", "", NAME, ("event", "event card"), 18, purpose="The card that is read then."),),
)
_RATINGS = Sheet(
    "Ratings",
    "ratings",
    Column(
        "Score",
        "",
        NUMBER,
        ("points", "lowest score"),
        is_required=True,
        purpose="The lowest score that earns the rank.",
    ),
    (Column("Rank", "", TEXT, ("rating",), 36, is_prose=True, purpose="What the players are called."),),
)
_CONDITION = r"(cards|questions)/[^/]+/(leads/\d+/requires|draw/\d+/if|assumes|needs)\b[^:]*: "
_COUNTED = r"([<=>≠≤≥]\s*\d++(?![:.h]\d)|(?<![\w:.])\d++\s*[!<=>≠≤≥])"
_TOKENS = Sheet(
    "Tokens",
    "tokens",
    own_key("Token", "Something that players gain and spend, such as favour."),
    (Column("Start with", "", NUMBER, ("start", "count"), purpose="How many they have at first."),),
    is_optional=True,
    used_by=rf"cards/[^/]+/(gains|leads/\d+/spends)\b|token_names\b|{_CONDITION}(?s:.*){_COUNTED}",
)
_PLACES = Sheet(
    "Places",
    "places",
    own_key("Place", "Its id. Play starts in the first."),
    _columns_of(Place, PRINTED_NAME, Column("Travel", "travel", PAIRS, ("journeys",), 40, advice="quay: 30, mill: 45")),
    is_optional=True,
    used_by=rf"cards/[^/]+/(leads/\d+/)?at\b|{_CONDITION}(?s:.*)(\bplace\s*[!=≠]|[=≠]\s*place\b)",
)
_TYPES = Sheet(
    "Types",
    "types",
    own_key("Type", "A kind of card, such as witness."),
    _columns_of(
        CardType,
        replace(PRINTED_NAME, is_required=True),
        Column("Colour", "colour", TEXT, ("color",), advice="#2d5a3d"),
    ),
    is_optional=True,
    used_by=r"cards/[^/]+/type:",
)
_SHEETS = (_CARDS, _QUESTIONS, _EVENTS, _RATINGS, _TOKENS, _PLACES, _TYPES, UNKNOWNS, CAST, FACTS)

LAYOUT = Layout(
    "investigation",
    _columns_of(
        Investigation,
        *SHARED_SETTINGS,
        Column("Start time", "timeline.start", TIME),
        Column("End time", "timeline.end", TIME, ("end",)),
        Column("Minutes per space", "timeline.step", DURATION, ("step",)),
        Column("Start card", "start", NAME, ("first card",)),
        Column("Finale", "finale", NAMES, ("finale card", "finale cards")),
        Column("Solution", "solution"),
        Column("Expect cards", "expect.cards", NUMBER),
        Column("Expect slack min", "expect.slack.min", DURATION),
        Column("Expect slack max", "expect.slack.max", DURATION),
        Column("Days", "timeline.days", NUMBER, is_optional=True),
        Column("Wrong guess", "timeline.wrong_guess", DURATION, is_optional=True),
        Column("Given", "given", LINES, is_optional=True, advice=STATEMENTS),
        elsewhere=[sheet.field for sheet in _SHEETS],
    ),
    _SHEETS,
    ("cards",),
    {
        "timeline": "{start: 9:00, end: 12:00, step: 15}  # if leads cost minutes",
        "start": "1  # the card that is read first",
        "finale": "56  # the card that is read once play has ended",
        "questions": '\n  who: {ask: "Who did it?", answer: The cook., needs: [a-clue, another-clue]}',
    },
)
