"""The offers of `fix` and the work of `rename`, as edits for the editor to make. Nothing here is saved."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from pathlib import Path

from lsprotocol import types

from casewright.findings.edits import Insert
from casewright.findings.errors import UsageError
from casewright.findings.finding import Fix, Location
from casewright.findings.wording import one_line
from casewright.lsp.cases import Version
from casewright.lsp.documents import Documents, Text
from casewright.source.editing.saved import SavedFile
from casewright.source.files import Files
from casewright.source.names import fold
from casewright.workflows.checking.search import find_cases
from casewright.workflows.editing.fix import offers_for
from casewright.workflows.editing.rename import rename
from casewright.workspace.names import CaseNames, Named
from casewright.workspace.workspace import Workspace


def is_within(place: Location, text: Text, rows: types.Range) -> bool:
    return place.file == text.name and rows.start.line <= text.point(text.span(place)[0]).line <= rows.end.line


def code_actions(
    version: Version, text: Text, rows: types.Range, client: types.ClientCapabilities
) -> Iterator[types.CodeAction]:
    """An offer is made where its finding is, and where it would change something."""
    for offer in offers_for(version.workspace, version.findings):
        fix, places = offer.fix, (offer.fix.location, *(each.location for each in offer.findings))
        if any(is_within(place, text, rows) for place in places):
            with suppress(OSError, UsageError):  # Such as a value in a spreadsheet.
                trial = copy(version.workspace)
                trial.edit(*fix.edits)
                edit = version.documents.edit(trial.changed, client)
                yield types.CodeAction(_title(fix), types.CodeActionKind.QuickFix, is_preferred=fix.is_sure, edit=edit)


def _title(fix: Fix) -> str:
    if isinstance(fix.edits[0], Insert):
        return one_line(f"Write {fix.field}, as {fix.after}")
    return one_line(f"Change {fix.before} to {fix.after} in {fix.field}")


class Renames:
    """An editor may hold a changed lock file or translation unsaved, and tell us nothing of it.

    A second rename would then start from the old file, and could give a card another number.
    """

    def __init__(self) -> None:
        self._unseen: dict[Path, tuple[bytes, tuple[str, str]]] = {}
        """What each such file held on the disk, and the sort and the new name that it was changed for."""

    def note(self, changed: list[SavedFile], sort: str, new: str, documents: Documents) -> None:
        for path in (saved.path for saved in changed if not documents.buffer(saved.path)):
            self._unseen[path] = SavedFile.read(path, documents.disk).data, (sort, fold(new))

    def check_saved(self, names: CaseNames, documents: Documents) -> None:
        for path, (data, name) in list(self._unseen.items()):
            if documents.buffer(path) or SavedFile.read(path, documents.disk).data != data:
                del self._unseen[path]
            elif name in names.things:
                raise UsageError(f"Save {path.name} first, which the last rename changed.")


def renamed(path: Path, files: Files, thing: Named, new: str) -> list[SavedFile]:
    """The files as they would be. The name changes in each case that shares one of them, or that case would break."""
    changed: dict[Path, SavedFile] = {}
    mains = [files.real(path)]
    for main in mains:
        workspace = Workspace(path if main == mains[0] else main, files)
        if workspace.case is None:
            fault = next(each for each in workspace.findings if each.invalidates or each.severity == "error")
            raise UsageError(f"Mend the case before you rename in it. {fault.location}: {fault.message}")
        names = CaseNames(type(workspace.case), workspace.case.source.document.root)
        if (thing.sort, fold(thing.name)) in names.things:
            rename(workspace, f"{thing.sort}:{thing.name}", new)
        for saved in workspace.changed:
            if changed.setdefault(files.real(saved.path), saved).data != saved.data:
                raise UsageError(f"Two cases share {saved.path.name}, and this name means something else in each.")
        sources = [saved.path for saved in workspace.changed if saved.path in workspace.case.source.document.included]
        sharing = find_cases(sources, files, skip_unrelated=True).cases
        mains += (each for each in map(files.real, sharing) if each not in mains)
    return list(changed.values())
