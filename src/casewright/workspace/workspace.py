"""An open case. Every command that reads, proves or edits one does so through a `Workspace`."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from casewright.findings.edits import Edit, Trail
from casewright.findings.finding import CheckResult, Finding, in_reading_order
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.memory import ProofMemory
from casewright.games.replies import Proof, Reply, Solution
from casewright.source.editing.saved import Change, Patch, SavedFile, Splice, Uneditable
from casewright.source.files import DISK, Files
from casewright.source.model.case_fields import CaseFields
from casewright.workspace.loading import LoadResult, case_file, game, load, reported, sound_part, translated
from casewright.workspace.saving import replace_files

if TYPE_CHECKING:  # A check has no use for the editors, and would wait for them to load.
    from casewright.source.editing.structure import Editor
    from casewright.workspace.editing import Transaction

MISREADINGS = ("cut-text", "ambiguous-mark", "ambiguous-cell")
"""The rules that say that what was read may not be what was written."""


class Checked(NamedTuple):
    result: CheckResult
    proof: Proof
    """Every finding, even those that the case ignores: a diagram still shows an ignored dead lead as dead."""


class Workspace:
    """A faulty case opens too: its faults are findings. A bad request is an `OSError` or a `UsageError`.

    Edits stay unsaved until `save`, and all that is asked of the workspace takes them into account. Proofs are
    remembered across edits and across new `files`, for as long as the logic is the same.
    """

    def __init__(
        self, path: Path, files: Files = DISK, language: str | None = None, *, for_players: bool = False
    ) -> None:
        """`for_players` makes an error of each sign that what was read may not be what was written."""
        self.path, self.files, self.language, self.for_players = case_file(path, files), files, language, for_players
        self._proofs = ProofMemory()
        self._loaded: tuple[Files, LoadResult] | None = None
        self._draft: tuple[LoadResult, Case | None] | None = None
        self._found: dict[Path, SavedFile] = {}
        """Each file that has been edited, as it was on the disk."""

    @property
    def loaded(self) -> LoadResult:
        if self._loaded is None or self._loaded[0] is not self.files:
            self._loaded = self.files, load(self.path, self.files, self.language)
        return self._loaded[1]

    @property
    def case(self) -> Case | None:
        """None if the verdict is `invalid`."""
        return self.loaded.case

    @property
    def draft(self) -> Case | None:
        """What there is to show: the case or, if that is invalid, as much of it as is sound, with stand-ins.

        None if a file does not parse, or if only its translation is faulty.
        """
        if self.case:
            return self.case
        if self._draft is None or self._draft[0] is not self.loaded:
            from casewright.workspace.drafting import drafted

            original = load(self.path, self.files) if self.language else self.loaded
            self._draft = self.loaded, None if original.case else drafted(original, self.language)
        return self._draft[1]

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Those that need no proof, less those that the case ignores."""
        return reported(self.case, self._faults) if self.case else self.loaded.findings

    @property
    def _faults(self) -> list[Finding]:
        errors = MISREADINGS if self.for_players else ()
        return [replace(each, severity="error") if each.rule in errors else each for each in self.loaded.findings]

    @property
    def model(self) -> CaseFields | None:
        """As much of the case as is sound, even if it is invalid. None if not even its kind is known."""
        source = sound_part(self.loaded, self.files).source
        return source.model if source else None

    def in_language(self, language: str) -> Workspace:
        """The same files, read with a translation."""
        other = copy(self)
        other.language = language
        other._loaded = None if self.language else (self.files, translated(self.loaded, language))
        return other

    def check(
        self, deadline: Deadline, *, notes: bool = False, repairs: bool = False, more: Iterable[Finding] = ()
    ) -> Checked:
        """`more` are findings from elsewhere, such as those of printing, to be reported with the rest."""
        loaded, path = self.loaded, self.path.as_posix()
        if loaded.case is None:
            return Checked(
                CheckResult(path, loaded.kind, "invalid", loaded.findings), Proof("invalid", loaded.findings)
            )
        loaded.case.recall(self._proofs)
        proof = loaded.case.prove(deadline, notes=notes, repairs=repairs)
        every = in_reading_order([*self._faults, *proof.findings, *more])
        result = CheckResult(path, loaded.kind, proof.verdict, reported(loaded.case, every), loaded.case.remark)
        return Checked(result, Proof(proof.verdict, every))

    def solve(self, deadline: Deadline) -> Reply[Solution]:
        if self.case:
            self.case.recall(self._proofs)
            return self.case.solve(deadline)
        solution_type = game(self.loaded.kind).reply_types()["solve"] if self.loaded.kind else Solution
        return Reply(solution_type(verdict="invalid"), "The case is invalid, so it cannot be solved.\n")

    def edit(self, *edits: Edit) -> Change:
        """Makes all the edits in turn or, with `Uneditable`, none."""
        transaction = self._transaction()
        transaction.make(edits)
        return self._commit(transaction)

    def editor(self, path: Path) -> Editor:
        """For a YAML file beside the case, such as its lock file. Pass what it gives to `splice`."""
        from casewright.workspace.editing import open_editor

        return open_editor(path, self.files)

    def splice(self, path: Path, splices: Iterable[Splice]) -> Change:
        """Changes the text of any of the case's files. One that is left empty is removed."""
        return self.apply(Change((Patch.of(self.file(path), splices),)))

    def apply(self, change: Change) -> Change:
        """To undo a change, apply its inverse."""
        transaction = self._transaction()
        for patch in change.patches:
            transaction.patch(patch)
        return self._commit(transaction)

    def check_editable(self) -> None:
        if self.files.is_compiled(self.path):
            raise Uneditable("A compiled case is not for editing. Run this on its source, and compile it again.")

    def _transaction(self) -> Transaction:
        from casewright.workspace.editing import Transaction

        self.check_editable()
        loaded = self._loaded[1] if self._loaded and self._loaded[0] is self.files and not self.language else None
        return Transaction(self.path, self.files, loaded.document.root if loaded and loaded.document else None)

    def _commit(self, transaction: Transaction) -> Change:
        disk, paths = replace(self.files, unsaved={}), [patch.path for patch in transaction.patches]
        found = {path: SavedFile.read(path, disk) for path in paths if path not in self._found}
        self.files, self._found = transaction.files, self._found | found
        return Change(tuple(transaction.patches))

    def file(self, path: Path) -> SavedFile:
        return SavedFile.read(path, self.files)

    def trail_at(self, path: Path, position: int) -> Trail:
        """What stands after so many characters of a YAML or JSON file of the case."""
        return self.editor(path).layout.trail_at(position)

    @property
    def changed(self) -> list[SavedFile]:
        """The files that `save` would write, as it would write them. One with no data is to go."""
        return [now for path, found in self._found.items() if (now := self.file(path)).data != found.data]

    def diff(self) -> str:
        from casewright.workspace.editing import diff_of

        return "".join(diff_of(self._found[now.path], now) for now in self.changed)

    def save(self) -> list[SavedFile]:
        """Writes all that has changed or nothing, and never over what someone else has saved meanwhile."""
        changed, disk = self.changed, replace(self.files, unsaved={})
        for now in changed:
            if SavedFile.read(now.path, disk).data != self._found[now.path].data:
                raise Uneditable(f"{now.path} has changed since it was read. Run the command again.")
        written = [(disk.base / now.path, now.data) for now in changed if now.data]
        replace_files(written, remove=[disk.base / now.path for now in changed if not now.data])
        saved = {disk.real(path) for path in self._found}
        unsaved = {path: data for path, data in self.files.unsaved.items() if path not in saved}
        self.files, self._found = replace(disk, unsaved=unsaved), {}
        return changed
