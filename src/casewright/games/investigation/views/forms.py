"""An investigation as an editor offers it."""

from collections.abc import Callable

from casewright.findings.wording import listed
from casewright.games.forms import Forms
from casewright.games.investigation.model import Card, Draw, Investigation, Lead, Question, Timeline
from casewright.games.investigation.syntax.expressions import (
    MIRRORED,
    OPPOSITE_SIGNS,
    Comparison,
    Expression,
    Implication,
    Negation,
    Series,
    Tally,
    Unparsable,
    Word,
)
from casewright.games.investigation.syntax.grammar import parse
from casewright.games.investigation.syntax.looks import CardType, Illustration
from casewright.games.investigation.syntax.unknowns import CastMember, UnknownFields
from casewright.source.names import fold, is_name

TitleOf = Callable[[str, str], str | None]
_COUNTS = {"=": "exactly {}", "!=": "other than {}", "<": "fewer than {}", "<=": "at most {}", ">": "more than {}"}
_TIMES = {"=": "{}", "!=": "not {}", "<": "before {}", "<=": "{} or earlier", ">": "after {}", ">=": "{} or later"}


def as_line(written: object, *, is_inner: bool = False) -> str:
    parts, joint = written, "and"
    if isinstance(written, dict) and len(keys := [key for key in written if fold(key) in ("all", "any")]) == 1:
        parts, joint = written[keys[0]], "and" if fold(keys[0]) == "all" else "or"
    if isinstance(parts, list):
        line = f" {joint} ".join(as_line(part, is_inner=len(parts) > 1) for part in parts)
    else:
        line = " ".join(str(parts or "").split()) if parts is written else as_line(parts)
    return f"({line})" if is_inner and not is_name(line) else line


def in_words(text: str, title_of: TitleOf) -> str:
    try:
        return f"When {_words(parse(text), title_of, is_inner=False)}."
    except Unparsable:
        return ""


def _words(expression: Expression, title_of: TitleOf, *, is_inner: bool = True, is_denied: bool = False) -> str:
    match expression:
        case Word(name):
            if card := title_of("card", name):
                return f"players {'do not ' * is_denied}hold “{card}”"
            return f"players {'do not ' * is_denied}know “{name}”"
        case Comparison():
            return _compared(expression, title_of, is_denied)
        case Negation(part):
            return _words(part, title_of, is_inner=is_inner, is_denied=not is_denied)
        case Series(joint, parts):
            words = f" {joint} ".join(_words(part, title_of) for part in parts)
        case Implication(premise, conclusion):
            words = f"{_words(premise, title_of, is_denied=True)} or {_words(conclusion, title_of)}"
        case Tally(limit, number, parts):
            each = listed([_words(part, title_of) for part in parts], most=len(parts))
            words = f"{limit} {number} of these {'is' if number == 1 else 'are'} so: {each}"
    return f"it is not so that ({words})" if is_denied else f"({words})" if is_inner else words


def _compared(comparison: Comparison, title_of: TitleOf, is_denied: bool) -> str:
    left, sign, right = comparison.left.text, comparison.sign, comparison.right.text
    if fold(right) in ("place", "time") or (left.isdigit() and not right.isdigit()):
        left, sign, right = right, MIRRORED[sign], left
    sign = OPPOSITE_SIGNS[sign] if is_denied else sign
    if fold(left) == "place":
        return f"players are {'not ' * (sign != '=')}at {title_of('place', right) or right}"
    if fold(left) == "time":
        return f"it is {_TIMES[sign].format(right)}"
    return f"players have {_COUNTS.get(sign, 'at least {}').format(right)} {title_of('token', left) or left}"


FORMS = Forms(
    decks=("cards",),
    pages={
        "The case": ("title", "author", "intro", "start", "finale"),
        "Timeline": ("timeline",),
        "Tokens": ("tokens", "token_names"),
        "Places": ("places",),
        "Types of card": ("types",),
        "Cast": ("cast",),
        "Unknowns": ("unknowns",),
        "Facts": ("facts",),
        "Ground rules": ("given", "liars"),
        "Questions": ("questions",),
        "Solution": ("solution", "ratings"),
        "Printing": ("print",),
    },
    usual={
        Investigation: ("title", "author", "intro", "start", "finale"),
        Card: ("title", "type", "text", "image", "reveals", "leads"),
        Lead: ("label", "card", "minutes"),
        Draw: ("card",),
        Illustration: ("file",),
        Question: ("ask", "finds", "needs", "answer"),
        Timeline: ("start", "end", "step", "events"),
        CardType: ("name", "colour"),
        UnknownFields: ("name", "options", "truth"),
        CastMember: ("name", "role"),
    },
    first_steps={
        "cards": "Write the first card, and give it leads to others.",
        "timeline": "Set the clock: when the day starts and ends.",
        "questions": "Ask the question that players must answer.",
        "finale": "Choose the card that ends the game.",
        "solution": "Tell what really happened.",
    },
    labels={
        "Investigation.start": "First card",
        "Investigation.finale": "Last cards",
        "Investigation.types": "Types of card",
        "Investigation.given": "Known from the start",
        "Timeline.start": "The day starts",
        "Timeline.end": "The day ends",
        "Timeline.step": "Minutes a space",
        "Lead.label": "What players do",
        "Lead.card": "Leads to",
        "Draw.card": "Card",
        "Liars.when": "Who may lie",
        "Liars.always": "They always lie",
        "Liars.text": "In your words",
        "token_names": "Printed names of tokens",
        "reveals": "Reveals the clues",
        "draw": "Draw at once",
        "gains": "Gains tokens",
        "spends": "Spends tokens",
        "ends": "Ends the game",
        "choose": "Leads to choose",
        "from": "Open from",
        "until": "Open until",
        "at": "Place",
        "requires": "Needs",
        "requires_text": "Needs, in your words",
        "if": "Only if",
        "else": "Otherwise",
        "travel": "Minutes to travel to",
        "also": "Other spellings",
        "by": "Who says so",
        "finds": "Finds the unknown",
        "page": "A page of its own",
    },
    next_usual=("draw", "gains", "document", "from", "until", "requires", "spends"),
    keys_of={"Card.type": "types"},
    mended_at={"no-questions": "questions"},
    defining=("reveals", "options"),
    relations={"reveals": "Revealed by", "options": "An option of", "facts": "States"},
    keywords=("and", "or", "not", "if", "then"),
    as_line=as_line,
    in_words=in_words,
)
