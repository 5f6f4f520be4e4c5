"""What a language's readers expect: its direction, its quotation marks and its clock."""

import datetime
import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from casewright.render.words import Words
from casewright.source.model.case_fields import CaseFields, PrintSettings
from casewright.source.times import DAY, Moment, format_time, format_with_half

_RIGHT_TO_LEFT = "ar arc arz azb bal ckb dv fa glk he iw ks lrc mzn nqo pnb prs ps sd syr ug ur yi"
_RIGHT_TO_LEFT_SCRIPTS = {"adlm", "arab", "aran", "hebr", "nkoo", "rohg", "syrc", "thaa"}

_ENGLISH_MARKS = ("“", "”", "‘", "’")
_MARKS = {
    ("„", "“", "‚", "‘"): "bg cs de et is lt mk sk sl sr",
    ("„", "“", "«", "»"): "ka",
    ("„", "”", "«", "»"): "pl ro",
    ("„", "”", "»", "«"): "hu",
    ("„", "”", "‘", "’"): "bs hr",
    ("«", "»", "„", "“"): "be ru uk",
    ("«", "»", "“", "”"): "ar ca el es eu gl hy it kk pt-pt sq",
    ("«", "»", "‹", "›"): "de-ch de-li fa fr-ch it-ch",
    ("«", "»", "‘", "’"): "nb nn no",
    ("«\u00a0", "\u00a0»", "“", "”"): "fr",
    ("»", "«", "›", "‹"): "da",
    ("”", "”", "’", "’"): "fi he sv",
    ("”", "“", "’", "‘"): "ur",
    ("「", "」", "『", "』"): "ja zh-hant zh-hk zh-tw",
}
_MARKS_BY_LANGUAGE = {language: marks for marks, languages in _MARKS.items() for language in languages.split()}
_QUOTE = re.compile(r"""(?<=\d)' ?\d+"|(?<!\\)["']""")
_SINGLE_CLOSER = re.compile(r"(?<=\S)'(?![A-Za-zÀ-ɏ])")
_ELISION = re.compile(r"(?:\d\ds?|tis|twas|twere|twill|em|til|cause|bout|n)\b", re.IGNORECASE)
SEAM = "\ufff9"
"""Joins runs of text that are to be curled as one, and parted again."""
_EMPHASIS = "*_~" + SEAM


@dataclass(frozen=True)
class Typography:
    """How one case shows its texts and times to players, on paper and in both players."""

    language: str
    settings: PrintSettings

    @classmethod
    def of(cls, model: CaseFields) -> "Typography":
        return cls(model.language, model.print or PrintSettings())

    def quoted(self, text: str) -> str:
        """Takes a text or a document as written, before its marks are read."""
        return curly(text, self.language) if self.settings.quotes == "curly" else text

    def time(self, minute: int) -> str:
        return twelve_hours(minute, self.language) if self.settings.clock == "12" else format_time(minute)

    def moment(self, moment: Moment, days: int) -> str:
        """With its day, in a case of several."""
        time = self.time(moment.minute)
        has_day = moment.day and days > 1
        return Words(self.language, "terms")("day_and_time", day=moment.day, time=time) if has_day else time


def is_right_to_left(language: str) -> bool:
    """A script in the code outranks the language, as in `pa-Arab` and `ug-Latn`."""
    first, *rest = language.lower().split("-")
    scripts = [subtag for subtag in rest if len(subtag) == 4 and subtag.isalpha()]
    return scripts[0] in _RIGHT_TO_LEFT_SCRIPTS if scripts else first in _RIGHT_TO_LEFT.split()


def runs_right_to_left(text: str, language: str) -> bool:
    """A text runs as its case's language does, unless all its letters run the other way."""
    kinds = set(map(unicodedata.bidirectional, set(text)))
    has_leftward, has_rightward = bool(kinds & {"R", "AL"}), "L" in kinds
    return is_right_to_left(language) if has_leftward == has_rightward else has_leftward


@cache
def twelve_hours(minute: int, language: str) -> str:
    """Such as `4:00 pm` or `午後4:00`."""
    if language.partition("-")[0] == "en":
        return format_with_half(minute)
    from babel import Locale, UnknownLocaleError
    from babel.dates import format_skeleton

    try:
        locale = Locale.parse(language.partition("-")[0])
    except (UnknownLocaleError, ValueError):
        return format_with_half(minute)
    moment = datetime.datetime(2000, 1, 1, *divmod(minute % DAY, 60))
    return " ".join(format_skeleton("hm", moment, locale=locale).split())


def curly(text: str, language: str) -> str:
    """Sets `"` as the language's first quotation marks, and `'` as its second ones or as an apostrophe."""
    subtags = language.lower().split("-")
    marks = _MARKS_BY_LANGUAGE.get("-".join(subtags[:2])) or _MARKS_BY_LANGUAGE.get(subtags[0], _ENGLISH_MARKS)
    curled = _QUOTE.sub(_Curler(text, marks), text)
    # French writers often type the space that their marks bring along.
    return curled.replace("«\u00a0 ", "«\u00a0").replace(" \u00a0»", "\u00a0»")


class _Curler:
    """Gives the mark for each quote of one text, in order."""

    def __init__(self, text: str, marks: tuple[str, str, str, str]) -> None:
        self.text = text
        self.pairs = {'"': marks[:2], "'": marks[2:]}
        self.open: set[str] = set()
        self.last_opening = -2
        self.last_single_closer = max((match.start() for match in _SINGLE_CLOSER.finditer(text)), default=-1)

    def __call__(self, match: re.Match[str]) -> str:
        quote, at = match[0], match.start()
        if len(quote) > 1:
            return quote  # A height, such as 5'10".
        before = self.text[max(at - 6, 0) : at].rstrip(_EMPHASIS)[-1:]
        after = self.text[at + 1 : at + 7].lstrip(_EMPHASIS)[:1]
        if _is_in_a_word(before) and _is_in_a_word(after):
            if quote == "'":
                return "’"
            if unicodedata.bidirectional(before) == "R" and quote not in self.open:
                return "״"  # A Hebrew abbreviation.
        if before.isdigit() and quote not in self.open:
            return quote  # Feet or inches.
        if self._opens(quote, at, before, after):
            self.open.add(quote)
            self.last_opening = at
            return self.pairs[quote][0]
        if quote == "'" and (quote not in self.open or not before.strip()):
            return "’"
        self.open.discard(quote)
        return self.pairs[quote][1]

    def _opens(self, quote: str, at: int, before: str, after: str) -> bool:
        if quote == "'" and (at >= self.last_single_closer or _ELISION.match(self.text, at + 1)):
            return False
        is_at_a_start = not before.strip() or unicodedata.category(before) in ("Ps", "Pi") or before in "|¿¡"
        if after.strip() and (is_at_a_start or self.last_opening == at - 1):
            return True
        # No space tells after a dash, or in Chinese and Japanese. There the marks take turns.
        is_apostrophe = quote == "'" and _is_in_a_word(before)
        return quote not in self.open and not is_apostrophe and (is_at_a_start or bool(after.strip()))


def _is_in_a_word(character: str) -> bool:
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"
