"""Prints a case, and finds what would spoil the print."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from casewright.findings.edits import Trail
from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult, Finding
from casewright.findings.wording import did_you_mean, quoted
from casewright.games.deadline import SECONDS_TO_REASON, Deadline
from casewright.games.interface import Case
from casewright.render.deck import Card, Deck
from casewright.render.deck.box import contents
from casewright.render.deck.design import with_template
from casewright.render.deck.faults import printing_faults
from casewright.render.deck.imposition import BLEEDS
from casewright.render.deck.measuring import Fitted
from casewright.render.deck.printer import DeckPrinter
from casewright.render.pictures import with_dpi
from casewright.source.model.source import matched
from casewright.source.names import fold
from casewright.workflows.editing.numbers import check_reprintable, lock_for_print
from casewright.workflows.outputs import Output, leftovers, sources_of, write_files

_VENDOR_DPI = 300
_SHEETS, _HANDOUTS = "sheets.pdf", "handouts.pdf"
_LEAST_SECONDS = 3
"""A proof may use up all the time, and a short limit is often meant for the proof alone."""
_RANGE = re.compile(r"([0-9]{1,18})(?:\s*[-–]\s*([0-9]{1,18}))?")


@dataclass(frozen=True)
class PrintJob:
    case: Case
    printer: DeckPrinter
    chosen: list[Fitted] | None = None
    """The cards to reprint, or None for the whole deck."""

    def findings(self, *, notes: bool = False) -> list[Finding]:
        return printing_faults(self.printer, self.case.source, notes=notes)

    def pdf(self, *, draft: bool = False) -> bytes:
        return (
            self.printer.pdf(draft=draft) if self.chosen is None else self.printer.cards_pdf(self.chosen, draft=draft)
        )

    def _check_layout(self) -> None:
        """Raises `UsageError` if the PDF would lack something that players need."""
        if self.printer.deck.needs_backs and self.printer.deck.settings.layout == "fronts":
            raise UsageError(
                "Players check codes by the backs of the cards, and the layout `fronts` prints none. "
                "Choose the layout `fold`. For a read-through, `deck --draft` prints the fronts."
            )

    def pdf_and_lock(self, *, draft: bool = False) -> tuple[bytes, list[Output]]:
        """The PDF, and the lock file to write with it if that gains a card."""
        if not draft:
            self._check_layout()
        lock = self._lock(draft)
        return self.pdf(draft=draft), lock

    def write_pdf(self, path: Path, *, draft: bool = False, force: bool = False) -> list[Path]:
        """Gives the paths that were written."""
        pdf, lock = self.pdf_and_lock(draft=draft)
        return write_files([Output(path, pdf, "deck"), *lock], made_from=self.case, force=force)

    def write_faces(self, folder: Path, vendor: str, *, draft: bool = False, force: bool = False) -> list[Path]:
        """Writes a PNG of each face, the other sheets and a list of contents, and removes what the deck has lost."""
        lock, stale = self._lock(draft), self._stale_files(folder, force)
        write_files(chain(self._faces(folder, vendor, draft), lock), made_from=self.case, force=force, remove=stale)
        return [folder, *(each.path for each in lock)]

    def _lock(self, draft: bool) -> list[Output]:
        if self.printer.deck.cards and not draft:
            if self.chosen is not None:
                check_reprintable(self.case)
            return lock_for_print(self.case)
        return []

    def _faces(self, folder: Path, vendor: str, draft: bool) -> Iterator[Output]:
        for each in self.printer.card_pictures(_VENDOR_DPI, bleed=BLEEDS[vendor], cards=self.chosen, draft=draft):
            for name, png in zip(_face_names(each.card), (each.front, each.back), strict=True):
                yield Output(folder / name, with_dpi(png, _VENDOR_DPI), "deck")
        if self.chosen is None:
            if self.printer.has_sheets:
                yield Output(folder / _SHEETS, self.printer.sheets_pdf(draft=draft), "deck")
            cards = [each.card for each in self.printer.fitted]
            yield Output(folder / "contents.txt", contents(self.printer.deck, cards, self.printer.handouts), "deck")
        elif handouts := self.printer.handouts_of(self.chosen):
            yield Output(folder / _HANDOUTS, self.printer.handouts_pdf(handouts, draft=draft), "deck")

    def _stale_files(self, folder: Path, force: bool) -> list[Path]:
        """Our untouched files that are no part of this deck. Raises `UsageError` for a face that cannot be removed."""
        current = {name for each in self.printer.fitted for name in _face_names(each.card)}
        found = sorted({*folder.glob("*-front.png"), *folder.glob("*-back.png"), *folder.glob(_HANDOUTS)})
        found += () if self.printer.has_sheets else folder.glob(_SHEETS)
        others, sorts = [path for path in found if path.name not in current], set(map(_sort_of, current))
        stale, _ = leftovers(dict.fromkeys(others, "deck"), sources_of(self.case))
        for path in others:
            if path not in stale and _sort_of(path.name) in sorts and not force:
                raise UsageError(
                    f"{path} is the face of no card in this deck. It is not as casewright wrote it, so it was not "
                    "removed. Move it out of the folder, or pass --force to leave it there."
                )
        return stale


def _face_names(card: Card) -> tuple[str, str]:
    """Numbers are padded, so that the files sort as the cards do."""
    stem = re.sub(r"^[0-9]+", lambda number: number[0].zfill(3), card.name)
    return f"{stem}-front.png", f"{stem}-back.png"


def _sort_of(file: str) -> str:
    """What the faces of one pile have in common, and a picture of the designer's own, such as box-front.png, lacks."""
    return "" if file[0].isdigit() else re.split("[-.]", file)[0]


def print_job(
    case: Case,
    settings: Mapping[str, str] | None = None,
    cards: str | None = None,
    seconds: float = math.inf,
    *,
    is_for_printer: bool = False,
    with_reasoning: bool = True,
    only: Trail | None = None,
    within: Deadline | None = None,
) -> PrintJob:
    """`settings` outrank the case's `print` key. `cards` lists numbers, ranges and names, as in `3,7-9`.

    `seconds` bound the solution's reasoning, the measuring of the deck, and then what is made of it. For a quick
    look, the reasoning can be left out, and all but the card at the trail `only`, which is not marked as a draft.
    To cancel `within` is to break off the reasoning.
    """
    to_reason = max(seconds, _LEAST_SECONDS) if math.isfinite(seconds) else SECONDS_TO_REASON
    deadline = (within or Deadline()).part(to_reason if with_reasoning else 0)
    deck = with_template(case.deck(deadline), case.source)
    deck = replace(deck, is_for_printer=is_for_printer, is_unfinished=case.source.is_unfinished)
    printer = _printer(deck if only is None else _card_alone(deck, only), settings, seconds)
    return PrintJob(case, printer, None if cards is None else _chosen(printer.fitted, cards))


def proofreading_job(case: Case, settings: Mapping[str, str] | None = None, seconds: float = math.inf) -> PrintJob:
    sheet = case.proofreading()
    if sheet is None:
        raise UsageError(f"A case of the kind `{case.kind}` has no clues to proofread. Leave out `--proofread`.")
    return PrintJob(case, _printer(replace(sheet, is_unfinished=case.source.is_unfinished), settings, seconds))


def why_draft(case: Case, checked: CheckResult | None = None) -> str | None:
    """What keeps the case from being printed but as a draft, in words that follow "the case"."""
    if case.source.is_draft:
        return "is invalid"
    if checked and checked.count("error"):
        return "has errors"
    return "still has a `todo`" if case.source.is_unfinished else None


def _card_alone(deck: Deck, trail: Trail) -> Deck:
    own = tuple(card for card in deck.cards if matched(card.trail) == matched(trail))[:1]
    settings = deck.settings.model_copy(update={"box": None})
    return replace(deck, cards=own, settings=settings, sheets=(), sealed=(), solution=None, is_unfinished=False)


def _printer(deck: Deck, settings: Mapping[str, str] | None, seconds: float) -> DeckPrinter:
    return DeckPrinter(replace(deck, settings=deck.settings.model_copy(update=settings)), max(seconds, _LEAST_SECONDS))


def print_findings(
    case: Case, seconds: float = math.inf, *, notes: bool = False, within: Deadline | None = None
) -> list[Finding]:
    return print_job(case, seconds=seconds, within=within).findings(notes=notes)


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
        help = str(did_you_mean(part, known, "Write numbers, ranges or names, as in `--cards 3,7-9`."))
    if not found:
        raise UsageError(f"There is no card {quoted(part)}. {help}")
    return (card.name for card in found)
