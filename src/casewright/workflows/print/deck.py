"""Prints a case, and finds what would spoil the print."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.finding import Finding
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.interface import Case
from casewright.render.deck import Deck
from casewright.render.deck.faults import printing_faults
from casewright.render.deck.fitting import Fitted
from casewright.render.deck.look import BLEEDS
from casewright.render.deck.press import Press
from casewright.source.names import fold
from casewright.workflows.files import Output, write_files

_VENDOR_DPI = 300
_LEAST_SECONDS = 3
"""A proof may use up all the time, and a short limit is often meant for the proof alone."""
_RANGE = re.compile(r"([0-9]{1,18})(?:\s*[-–]\s*([0-9]{1,18}))?")


@dataclass(frozen=True)
class PrintJob:
    case: Case
    press: Press
    chosen: list[Fitted] | None = None
    """The cards to reprint, or None for the whole deck."""

    def findings(self, *, notes: bool = False) -> list[Finding]:
        return printing_faults(self.press, self.case.source, notes=notes)

    def pdf(self, *, draft: bool = False) -> bytes:
        return self.press.pdf(draft=draft) if self.chosen is None else self.press.cards_pdf(self.chosen, draft=draft)

    def write_faces(self, folder: Path, vendor: str, *, draft: bool = False, force: bool = False) -> None:
        """Writes a PNG of each face, and the sheets that are not cards as a PDF."""
        write_files(self._faces(folder, vendor, draft), made_from=self.case, force=force)

    def _faces(self, folder: Path, vendor: str, draft: bool) -> Iterator[Output]:
        for each in self.press.card_pictures(_VENDOR_DPI, bleed=BLEEDS[vendor], cards=self.chosen, draft=draft):
            # Padded, so that the files sort as the cards do.
            stem = re.sub(r"^[0-9]+", lambda number: number[0].zfill(3), each.card.name)
            yield Output(folder / f"{stem}-front.png", each.front, "deck")
            yield Output(folder / f"{stem}-back.png", each.back, "deck")
        if self.chosen is None:
            yield Output(folder / "sheets.pdf", self.press.sheets_pdf(draft=draft), "deck")
        elif handouts := self.press.handouts_of(self.chosen):
            yield Output(folder / "handouts.pdf", self.press.handouts_pdf(handouts, draft=draft), "deck")


def print_job(
    case: Case, settings: Mapping[str, str] | None = None, cards: str | None = None, seconds: float = math.inf
) -> PrintJob:
    """`settings` outrank the case's `print` key. `cards` lists numbers, ranges and names, as in `3,7-9`.

    `seconds` bound the solution's reasoning, the measuring of a large deck, and then each thing that is made of it.
    """
    deck = case.deck(max(seconds, _LEAST_SECONDS)) if math.isfinite(seconds) else case.deck()
    press = _press(deck, settings, seconds)
    return PrintJob(case, press, None if cards is None else _chosen(press.fitted, cards))


def proofreading_job(case: Case, settings: Mapping[str, str] | None = None, seconds: float = math.inf) -> PrintJob:
    sheet = case.proofreading()
    if sheet is None:
        raise UsageError(f"A case of the kind `{case.kind}` has no clues to proofread. Leave out `--proofread`.")
    return PrintJob(case, _press(sheet, settings, seconds))


def _press(deck: Deck, settings: Mapping[str, str] | None, seconds: float) -> Press:
    return Press(replace(deck, settings=deck.settings.model_copy(update=settings)), max(seconds, _LEAST_SECONDS))


def print_findings(case: Case, seconds: float = math.inf, *, notes: bool = False) -> list[Finding]:
    return print_job(case, seconds=seconds).findings(notes=notes)


def _chosen(cards: list[Fitted], request: str) -> list[Fitted]:
    names = {name for part in request.split(",") if part.strip() for name in _meant(cards, part.strip())}
    if not names:
        raise UsageError("`--cards` names no card. Write numbers and ranges, as in `--cards 3,7-9`.")
    return [each for each in cards if each.card.name in names]


def _meant(cards: list[Fitted], part: str) -> Iterator[str]:
    """By its printed number, by the name that it has in the source, or by its pile."""
    if match := _RANGE.fullmatch(part):
        low, high = int(match[1]), int(match[2] or match[1])
        found = [each.card for each in cards if each.card.number and low <= each.card.number <= high]
        help = "Write the lower number first." if low > high else "Use the numbers that are printed on the cards."
    else:
        names = {each.card.name: (each.card.pile, fold(str(each.card.trail[-1]))) for each in cards}
        found = [each.card for each in cards if fold(part) in names[each.card.name]]
        known = sorted({name for both in names.values() for name in both})
        help = did_you_mean(part, known, "Write numbers, ranges or names, as in `--cards 3,7-9`.")
    if not found:
        raise UsageError(f"There is no card {quoted(part)}. {help}")
    return (card.name for card in found)
