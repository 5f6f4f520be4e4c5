"""The case that the studio has open: its versions, its history, and the changes that other programs make to it.

A version's workspace is never changed. A gesture is tried on a copy, and what is saved is read as the next version.
"""

import hashlib
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from casewright.findings.errors import UsageError, problem_text
from casewright.findings.finding import Fix
from casewright.games.deadline import Deadline
from casewright.source.editing.saved import Change, Uneditable
from casewright.source.includes import included_files
from casewright.source.template import printed_files
from casewright.source.text_files import YamlFile
from casewright.source.tree import Table, find
from casewright.studio.gestures import Done, change_between, source_files
from casewright.studio.proving import Listed, Proofs
from casewright.studio.values import Json, Values, in_folder
from casewright.workspace.names import as_read
from casewright.workspace.saving import replace_files
from casewright.workspace.workspace import Workspace

_SECONDS_BETWEEN_LOOKS = 0.25
_SECONDS_TO_SETTLE = 0.05
"""An editor may empty a file before it writes it."""
_MOST_STEPS = 1000


@dataclass(frozen=True)
class Step:
    """What one undo takes back."""

    label: str
    change: Change
    added: Mapping[Path, bytes] = field(default_factory=dict)
    """The pictures that it brings."""
    removed: Mapping[Path, bytes] = field(default_factory=dict)
    run: str = ""
    """Gestures of one run, such as the typing in one field, are one step."""

    def inverse(self) -> "Step":
        return Step(self.label, self.change.inverse(), self.removed, self.added)


class OpenCase:
    def __init__(
        self, workspace: Workspace, seconds: float, *, is_editable: bool, on_news: Callable[[str], None]
    ) -> None:
        """`seconds` are for each proof. `on_news` is given the findings of each version as text."""
        self.seconds = seconds
        self.identity = hashlib.sha256(os.fsencode(workspace.files.real(workspace.path))).hexdigest()[:16]
        self.why_locked = _why_locked(workspace) if is_editable else "This is `casewright watch`: editing is off."
        self.parts: dict[str, Json] = {}
        """What the page is told, in parts that each have a version."""
        self._versions = count(time.time_ns() // 10**6)  # They go on rising when the studio is started again.
        self._published, self._lock = threading.Condition(), threading.RLock()
        self._lifetime = Deadline()
        self._undone, self._done = list[Step](), deque[Step](maxlen=_MOST_STEPS)
        self._on_news = on_news
        self._proofs = Proofs(seconds, self.publish, on_news)
        self._stamps = _stamps(workspace, _named_files(workspace))
        self._show(workspace)
        threading.Thread(target=self._keep_looking, daemon=True).start()

    def close(self) -> None:
        """Cancels all proofs, and waits for those of the background."""
        with self._lock:  # A save is never cut short.
            self._lifetime.cancel()
            self._proofs.close()
        with self._published:
            self._published.notify_all()

    def deadline(self) -> Deadline:
        """For a proof that an edit does not cancel."""
        return self._lifetime.part(self.seconds)

    def publish(self, name: str, content: Json) -> None:
        with self._published:
            self.parts[name] = {**content, "version": next(self._versions)}
            self._published.notify_all()

    def news(self, known: Mapping[str, str], patience: float = 0) -> dict[str, Json]:
        """The parts whose versions are not the `known` ones. It waits so many seconds for there to be one."""

        def newer() -> dict[str, Json]:
            return {name: part for name, part in self.parts.items() if str(part["version"]) != known.get(name)}

        with self._published:
            self._published.wait_for(lambda: newer() or self._lifetime.is_cancelled(), patience)
            return newer()

    @property
    def values(self) -> Values:
        return self._proofs.version.values or Values.of(self.workspace)

    def fresh(self) -> Workspace:
        """For work in another thread, since no compiled case may be used by two."""
        old = self.workspace
        return Workspace(old.path, old.files, old.language, for_players=True)

    def change(
        self, make: Callable[[Workspace], Done], run: str = "", pictures: Mapping[Path, bytes] | None = None
    ) -> Json:
        """Makes and saves a gesture, or else raises and changes nothing. Gives its trail, and the case after it."""
        with self._editing():
            trial = copy(self.workspace)
            done = make(trial)
            patches = change_between(self.workspace, trial).patches
            if patches or pictures:
                step = Step(done.label, Change(patches), pictures or {}, run=run)
                self._save(step)
                if run and self._done and self._done[-1].run == run:
                    last = self._done.pop()
                    step = replace(
                        last, change=Change(last.change.patches + patches), added={**last.added, **step.added}
                    )
                self._done.append(step)
                self._undone.clear()
                self._read()
            return {"trail": done.trail, "case": self.parts["case"]}

    def undo(self, *, is_redo: bool = False) -> Json:
        source, target = (self._undone, self._done) if is_redo else (self._done, self._undone)
        with self._editing():
            if source:
                try:
                    self._save(source[-1].inverse())
                except Uneditable:
                    cause = "a file that it changed has been changed outside the studio since"
                    raise Uneditable(f"“{source[-1].label}” cannot be taken back or made again: {cause}.") from None
                target.append(source.pop().inverse())
                self._read()
            return {"case": self.parts["case"]}

    def ask(self, work: Callable[[Workspace, Deadline], Mapping[str, object]]) -> Json:
        """For work that builds on the verdict's proofs."""
        return self._proofs.ask(work)

    def fix_called(self, name: str) -> Fix:
        """Of those that are offered for the case as it is."""
        if fix := self._proofs.version.fixes.get(name):
            return fix
        raise Uneditable("The case has changed since this repair was found. Wait for the proof, and choose again.")

    @contextmanager
    def _editing(self) -> Iterator[None]:
        if self.why_locked:
            raise Uneditable(self.why_locked)
        with self._lock:
            self._look()
            if trouble := self.parts["case"]["trouble"]:
                raise Uneditable(trouble)
            yield

    def _save(self, step: Step) -> None:
        trial = copy(self.workspace)
        trial.apply(step.change)
        added = replace_files(step.added.items())
        try:
            trial.save()
        except BaseException:
            replace_files((), remove=added)
            raise
        for path, content in step.removed.items():
            with suppress(OSError):
                if path.read_bytes() == content:
                    path.unlink()
                    path.parent.rmdir()

    def _keep_looking(self) -> None:
        while not self._lifetime.is_cancelled(within=_SECONDS_BETWEEN_LOOKS):
            with self._lock:
                self._look()

    def _look(self) -> None:
        if not self._lifetime.is_cancelled() and _stamps(self.workspace, self._named) != self._stamps:
            time.sleep(_SECONDS_TO_SETTLE)
            self._read()

    def _read(self) -> None:
        # Stamped first, so that a save during the reading is seen at the next look.
        self._stamps, workspace = _stamps(self.workspace, self._named), copy(self.workspace)
        workspace.files = replace(workspace.files)
        try:
            workspace.loaded  # noqa: B018
        except (OSError, UsageError) as error:
            trouble = f"{problem_text(error)} Put it back to go on. The last version that was read is still shown."
            self.publish("case", {**self.parts["case"], "trouble": trouble})
            self._on_news(f"{trouble}\n")
        else:
            self._show(workspace)

    def _show(self, workspace: Workspace) -> None:
        values = Values.of(workspace) if workspace.loaded.document else None
        version = self._proofs.next_version(workspace, values, next(self._versions))
        self.workspace, self._named = workspace, _named_files(workspace)
        if values and values.game.kind != self.parts.get("forms", {}).get("kind"):
            self.publish("forms", {"kind": values.game.kind, **values.catalogue()})
        case = {
            "identity": self.identity,
            "edition": version.edition,
            "title": as_read(values.root.text_of("title") or "") if values else "",
            "whyLocked": self.why_locked,
            "trouble": "",
            "isWhole": bool(workspace.loaded.document and workspace.loaded.document.is_whole),
            "folder": str(workspace.files.real(workspace.path.parent)),
            "files": list(source_files(workspace)),
            "data": values and values.data,
            "things": list(_things(workspace, values)) if values else [],
            "undo": self._done[-1].label if self._done else "",
            "redo": self._undone[-1].label if self._undone else "",
            **Listed(version).with_tasks(workspace.findings),
        }
        self.publish("case", case)
        if not self._lifetime.is_cancelled():
            self._proofs.prove(version)


def _why_locked(workspace: Workspace) -> str:
    if workspace.files.is_compiled(workspace.path):
        return "A compiled case is not for editing. Open its source."
    return "" if source_files(workspace) else f"This case is a spreadsheet. Edit it in {workspace.path.name}."


def _things(workspace: Workspace, values: Values) -> Iterator[Json]:
    numbers = workspace.case.numbers if workspace.case else {}
    for sort, name, title, trail in values.things.values():
        key, node = find(values.root, trail)
        is_text = isinstance(node.origin, YamlFile)
        yield {
            "sort": sort,
            "name": name,
            "title": title,
            "opening": "" if title or not isinstance(node, Table) else as_read((node.text_of("text") or "")[:60]),
            "trail": values.shown_trail(trail),
            "number": numbers.get(name) if sort == values.game.model_type.linked else None,
            "file": in_folder(workspace, node.origin.name if isinstance(node.origin, YamlFile) else node.location.file),
            "cell": "" if is_text else str((key or node).location),
        }


def _named_files(workspace: Workspace) -> list[Path]:
    """Pictures, fonts and the template, and the files that keep the case from being read."""
    loaded = workspace.loaded
    paths = printed_files(loaded.source) if loaded.source else ()
    return list({*paths, *(Path(each.location.file) for each in loaded.findings)})


def _stamps(workspace: Workspace, named: list[Path]) -> dict[Path, object]:
    """For each file that is or may become a part of the case, what tells that it has changed."""
    document, files, main = workspace.loaded.document, workspace.files, workspace.path
    paths = [main.parent / name for name in files.names_in(main.parent) if name.startswith(f"{main.stem}.")]
    paths += included_files(document.root, main, files)[0] if document else ()
    stamps: dict[Path, object] = {}
    for path in (*paths, *named):
        with suppress(OSError, ValueError):
            status = (files.base / path).stat()
            stamps[files.base / path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return stamps
