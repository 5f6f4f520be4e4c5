"""What the studio makes of a case to be looked at or taken away: faces, sheets, the deck, the player and the report."""

from dataclasses import replace
from pathlib import Path

from casewright.findings.edits import Trail
from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.render.deck.printer import DeckPrinter
from casewright.render.html import data_address
from casewright.render.pictures import Unusable, opened_picture, read_file, repacked
from casewright.render.player.page import game_page
from casewright.render.svg import cleaned
from casewright.source.model.source import matched
from casewright.workflows.printing import print_job
from casewright.workflows.showing import checked_for_page, layout_seconds, report_html
from casewright.workspace.names import name_for
from casewright.workspace.workspace import Workspace

_SEED = 1
_FACE_DPI, _SHEET_DPI, _THUMBNAIL = 200, 80, 400


def shown_case(workspace: Workspace) -> Case:
    if workspace.draft is None:
        raise UsageError("A file of the case cannot be read, so there is nothing to show yet.")
    return workspace.draft


def faces(workspace: Workspace, trail: Trail, seconds: float) -> list[str]:
    """Pictures of the fronts that one thing prints on, and of its handouts. Only these are set in type."""
    deck = shown_case(workspace).deck(0)
    own = tuple(card for card in deck.cards if matched(card.trail) == matched(trail))[:1]
    settings = deck.settings.model_copy(update={"box": None})
    printer = DeckPrinter(replace(deck, cards=own, settings=settings, sheets=(), sealed=(), solution=None), seconds)
    fronts = [each.front for each in printer.card_pictures(_FACE_DPI)]
    return [data_address("image/png", png) for png in fronts + printer.page_pictures(_SHEET_DPI, printer.handouts)]


def sheets(workspace: Workspace, seconds: float) -> list[str]:
    """A picture of each page of the deck."""
    printer = print_job(shown_case(workspace), seconds=seconds).printer
    return [data_address("image/png", png) for png in printer.sheet_pictures(_SHEET_DPI)]


def deck(workspace: Workspace, seconds: float) -> tuple[bytes, bool]:
    """The PDF, and whether it is marked as a draft."""
    job = print_job(case := shown_case(workspace))
    result = workspace.check(Deadline(seconds), more=job.findings()).result
    is_draft = case.source.is_unfinished or result.count("error") > 0
    if not is_draft:
        job.check_layout()
    return job.pdf(draft=is_draft), is_draft


def player(workspace: Workspace) -> str:
    case = shown_case(workspace)
    return game_page(case.source, case.player(), _SEED).html


def report(workspace: Workspace, seconds: float) -> str:
    case, deadline = shown_case(workspace), Deadline(seconds)
    return report_html(case, checked_for_page(workspace, deadline, repairs=True), deadline, layout_seconds(deadline))


def thumbnail(workspace: Workspace, written: str) -> str:
    """Of a picture in the case's folder."""
    path = workspace.files.folder_of(workspace.path).resolve(written)
    if path is None:
        raise UsageError(f"{written} is outside the case's folder.")
    try:
        if path.suffix.lower() == ".svg":
            return data_address("image/svg+xml", cleaned(read_file(path)))
        format, content = repacked(read_file(path), _THUMBNAIL)
    except Unusable as fault:
        raise UsageError(f"{written} {fault}.") from None
    return data_address(f"image/{format}", content)


def place_for_picture(workspace: Workspace, name: str, content: bytes) -> tuple[str, Path]:
    """Where a dropped picture is to be kept, as the case writes it and on the disk. It never replaces another."""
    try:
        if Path(name).suffix.lower() == ".svg":
            cleaned(content)
            suffix = "svg"
        else:
            with opened_picture(content) as picture:
                suffix = (picture.format or "").lower().replace("jpeg", "jpg")
                picture.load()
    except Unusable as fault:
        raise UsageError(f"{name} {fault}. Use a PNG, JPEG or SVG file.") from None
    stem, number, folder = name_for(Path(name).stem) or "picture", 1, workspace.files.folder_of(workspace.path)
    while True:
        written = f"art/{stem}{f'-{number}' * (number > 1)}.{suffix}"
        if (path := folder.resolve(written)) is None:
            raise UsageError(f"{written} is a link that leaves the case's folder, so the picture was not saved.")
        if not path.exists() or (path.is_file() and path.read_bytes() == content):
            return written, path
        number += 1
