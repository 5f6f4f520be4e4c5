"""Changes to a case's files that are read back, shown or written only as a whole."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from difflib import unified_diff
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.findings.finding import Location
from casewright.findings.wording import listed
from casewright.source.compiled_mark import is_compiled
from casewright.source.decoding import as_if_written, named_code_page
from casewright.source.editing.saved import SavedFile, Uneditable
from casewright.source.editing.yaml_edits import Editor
from casewright.source.limits import Unreadable
from casewright.workflows.files import update_files
from casewright.workflows.loading.load import LoadResult, case_file, load


class Draft:
    def __init__(self, path: Path) -> None:
        self.case_path = case_file(path)
        if is_compiled(self.case_path):
            raise UsageError("A compiled case is not for editing. Run this on its source, and compile it again.")
        self._before: dict[Path, SavedFile | None] = {}
        self._after: dict[Path, bytes | None] = {}
        self._loaded: LoadResult | None = None

    def load(self) -> LoadResult:
        """The case with the changes so far."""
        if self._loaded is None:
            with self.in_effect():
                self._loaded = load(self.case_path)
        return self._loaded

    def in_effect(self) -> AbstractContextManager[None]:
        """Within this block the case is read with the changes so far."""
        return as_if_written(self._after)

    def file(self, path: Path) -> SavedFile:
        """The file with the changes so far."""
        saved = self._as_found(path)
        data = self._after.get(path)
        if data is None:
            return saved or SavedFile.read(path)
        return saved.rewritten(data) if saved else SavedFile.of(path, data)

    def editor(self, path: Path) -> Editor:
        try:
            return Editor(self.file(path))
        except Unreadable as error:
            raise Uneditable(f"{error.finding.location}: {error.finding.message}") from None

    def put(self, path: Path, data: bytes | None) -> None:
        """None removes the file."""
        self._as_found(path)
        self._after[path], self._loaded = data, None

    def copy(self) -> "Draft":
        twin = Draft(self.case_path)
        twin._before, twin._after = dict(self._before), dict(self._after)
        return twin

    @property
    def changed(self) -> dict[Path, bytes | None]:
        return {path: data for path, data in self._after.items() if data != self._data_as_found(path)}

    def diff(self) -> str:
        return "".join(line for path in self.changed for line in self._diff_of(path))

    def write(self) -> None:
        """All files or none."""
        changed = self.changed
        for path in changed:
            if (path.read_bytes() if path.is_file() else None) != self._data_as_found(path):
                raise Uneditable(f"{path} has changed since it was read. Run the command again.")
        written = {path: data for path, data in changed.items() if data is not None}
        update_files(written, remove=[path for path in changed if path not in written])

    def _as_found(self, path: Path) -> SavedFile | None:
        if path not in self._before:
            code_page = None if path.suffix in (".lock", ".po") else named_code_page()
            self._before[path] = SavedFile.of(path, path.read_bytes(), code_page) if path.is_file() else None
        return self._before[path]

    def _data_as_found(self, path: Path) -> bytes | None:
        saved = self._before[path]
        return saved.data if saved else None

    def _diff_of(self, path: Path) -> Iterator[str]:
        saved, is_removed = self._before[path], self._after[path] is None
        before = saved.text.splitlines() if saved else []
        after = [] if is_removed else self.file(path).text.splitlines()
        names = path.as_posix() if saved else "/dev/null", "/dev/null" if is_removed else path.as_posix()
        return (f"{line}\n" for line in unified_diff(before, after, *names, lineterm=""))


def in_cells(places: Iterable[Location], change: str) -> Uneditable:
    """casewright cannot save a workbook without losing what it does not read, such as formats and formulas."""
    cells = listed(list(dict.fromkeys(map(str, places))), most=200)
    return Uneditable(f"Nothing was changed, because casewright does not edit spreadsheets. {change} in {cells}.")
