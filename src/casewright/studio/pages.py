"""What the studio makes of a case to be looked at or taken away: faces, sheets, the deck, the player and the report."""

import io
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from casewright.findings.edits import Trail
from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.render.html import data_address
from casewright.render.pictures import Unusable, opened_picture, read_file, repacked
from casewright.render.player.page import game_page
from casewright.render.svg import cleaned
from casewright.workflows.converting import workbook_of
from casewright.workflows.outputs import write_files
from casewright.workflows.printing import print_job, why_draft
from casewright.workflows.showing import checked_for_page, report_html
from casewright.workspace.names import name_for
from casewright.workspace.workspace import MISREADINGS, Workspace

What = Literal["deck", "player", "report", "workbook"]
_SEED = 1
_FONTS = ("ttf", "otf")
_FACE_DPI, _SHEET_DPI, _THUMBNAIL = 200, 80, 400


def shown_case(workspace: Workspace) -> Case:
    if workspace.draft is None:
        raise UsageError("A file of the case cannot be read, so there is nothing to show yet.")
    return workspace.draft


def faces(workspace: Workspace, trail: Trail, seconds: float) -> list[str]:
    """Pictures of the fronts that one thing prints on, and of its handouts. Only these are set in type."""
    printer = print_job(shown_case(workspace), seconds=seconds, with_reasoning=False, only=trail).printer
    fronts = [each.front for each in printer.card_pictures(_FACE_DPI)]
    return [data_address("image/png", png) for png in fronts + printer.page_pictures(_SHEET_DPI, printer.handouts)]


def sheets(workspace: Workspace, deadline: Deadline) -> list[str]:
    """A picture of each page of the deck, but for the blank backs."""
    job = print_job(shown_case(workspace), seconds=deadline.remaining, within=deadline)
    pages = job.printer.sheet_pictures(_SHEET_DPI)
    return [data_address("image/png", png) for png in pages if Image.open(io.BytesIO(png)).getcolors(1) is None]


class Output(NamedTuple):
    name: str
    content: bytes
    remark: str = ""


def output(workspace: Workspace, what: What, deadline: Deadline, *, may_lock: bool) -> Output:
    """A file to take away."""
    case = shown_case(workspace)
    stem = name_for(case.source.model.title) or "case"
    if what == "deck":
        return _deck(workspace, stem, deadline, may_lock)
    if what == "report":
        return Output(f"{stem}-report.html", report(workspace, deadline))
    if any(each.rule in MISREADINGS for each in workspace.findings):
        raise UsageError("Some of the case would not come out as it is written. Mend the errors first.")
    if what == "player":
        return Output(f"{stem}.html", player(workspace).encode())
    if (workbook := workbook_of(case, workspace.findings)) is None:
        raise UsageError("A workbook would lose some of what is written. Mend the errors first.")
    return Output(f"{stem}.xlsx", workbook)


def _deck(workspace: Workspace, stem: str, deadline: Deadline, may_lock: bool) -> Output:
    """What `deck` prints or, where that would refuse, `deck --draft`."""
    case, seconds = shown_case(workspace), deadline.remaining
    faults = (job := print_job(case, within=deadline)).findings()
    cause = why_draft(case, workspace.check(deadline.part(seconds), more=faults).result)  # The proof's time starts now.
    pdf, lock = job.pdf_and_lock(draft=bool(cause))
    if cause:
        return Output(f"{stem}-draft.pdf", pdf, f"It is marked as a draft, since the case {cause}.")
    is_locked = may_lock and write_files(lock, made_from=case)
    return Output(f"{stem}.pdf", pdf, "Its cards keep their numbers from now on." if is_locked else "")


def player(workspace: Workspace) -> str:
    case = shown_case(workspace)
    return game_page(case.source, case.player(), _SEED).html


def report(workspace: Workspace, deadline: Deadline) -> bytes:
    case = shown_case(workspace)
    checked = checked_for_page(workspace, deadline, repairs=True)
    return report_html(case, checked, deadline).encode(errors="replace")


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
    """Where a dropped picture or font goes, as the case writes it and on the disk. It never replaces another."""
    suffix = Path(name).suffix.lower().lstrip(".")
    try:
        if suffix == "svg":
            cleaned(content)
        elif suffix not in _FONTS:
            with opened_picture(content) as picture:
                suffix = (picture.format or "").lower().replace("jpeg", "jpg")
                picture.load()
    except Unusable as fault:
        raise UsageError(f"{name} {fault}. Use a PNG, JPEG or SVG file.") from None
    stem, number, folder = name_for(Path(name).stem) or "picture", 1, workspace.files.folder_of(workspace.path)
    while True:
        written = f"{'fonts' if suffix in _FONTS else 'art'}/{stem}{f'-{number}' * (number > 1)}.{suffix}"
        if (path := folder.resolve(written)) is None:
            raise UsageError(f"{written} is a link that leaves the case's folder, so the picture was not saved.")
        if not path.exists() or (path.is_file() and path.read_bytes() == content):
            return written, path
        number += 1
