"""Proves each version of the open case in the background, and turns findings into what the page lists."""

import threading
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from casewright.findings.edits import Trail
from casewright.findings.errors import UsageError
from casewright.findings.finding import CheckResult, Finding, Fix, Task, in_reading_order, mistakes_and_tasks
from casewright.findings.formats import text
from casewright.games.deadline import Deadline
from casewright.source.text_files import YamlFile
from casewright.source.tree import Table, walk
from casewright.studio.values import Json, Values, in_folder
from casewright.workflows.printing import print_job
from casewright.workspace.loading import reported
from casewright.workspace.proving import Background
from casewright.workspace.workspace import Workspace

_QUIET_SECONDS = 1.0
"""Setting all the cards cannot be cancelled, so it waits for a pause in the typing."""


@dataclass(frozen=True)
class Version:
    workspace: Workspace
    values: Values | None
    """None if the main file does not parse."""
    edition: int
    deadline: Deadline
    """Cancelled once there is a newer version."""
    fixes: dict[str, Fix] = field(default_factory=dict)
    """Those that the page has been offered, by the names that it was given."""


class Proofs:
    """Publishes the parts `proof` and `print`. Each says which `edition` of the case it is about."""

    version: Version

    def __init__(self, seconds: float, publish: Callable[[str, Json], None], on_news: Callable[[str], None]) -> None:
        self._seconds, self._publish, self._on_news = seconds, publish, on_news
        self._background, self._printing = Background(seconds), threading.Lock()

    def next_version(self, workspace: Workspace, values: Values | None, edition: int) -> Version:
        """From now on, `ask` is about this one."""
        self.version = Version(workspace, values, edition, self._background.next_version())
        return self.version

    def prove(self, version: Version) -> None:
        self._background.run(partial(self._prove, version), version.deadline)

    def close(self) -> None:
        self._background.close()

    def ask(self, work: Callable[[Workspace, Deadline], Mapping[str, object]]) -> Json:
        """Does more proving in the caller's thread, in its turn. Once an edit cancels that, it gives no `edition`."""
        version = self.version
        found = self._background.in_turn(partial(work, version.workspace), version.deadline)
        return {} if found is None else {**found, "edition": version.edition}

    def _prove(self, version: Version) -> None:
        """In stages, each of which is published when it is ready."""
        if result := self._background.check(version.workspace, version.deadline, partial(self._tell, version)):
            self._background.run(partial(self._print, version, result), version.deadline, pause=_QUIET_SECONDS)

    def _print(self, version: Version, proved: CheckResult) -> None:
        is_outdated = version.deadline.is_cancelled
        with self._printing:
            faults = () if is_outdated() else self._faults_of_printing(version.workspace)
        if not is_outdated():
            self._publish("print", {"edition": version.edition, "findings": Listed(version).findings(faults)})
            if faults:
                self._on_news(text.write([replace(proved, findings=in_reading_order([*proved.findings, *faults]))]))

    def _tell(self, version: Version, result: CheckResult, has_repairs: bool) -> None:
        known = set(version.workspace.findings)
        findings = Listed(version).findings(each for each in result.findings if each not in known)
        proof = {"edition": version.edition, "verdict": result.verdict, "remark": result.remark, "findings": findings}
        self._publish("proof", proof)
        if not has_repairs:
            self._on_news(text.write([result]))

    def _faults_of_printing(self, workspace: Workspace) -> tuple[Finding, ...]:
        with suppress(UsageError, OSError):  # The Print view says why the cards cannot be set.
            # A case of its own, which the provers are not using.
            if case := Workspace(workspace.path, workspace.files, workspace.language).draft:
                return reported(case, print_job(case, seconds=self._seconds, with_reasoning=False).findings())
        return ()


@dataclass(frozen=True)
class Listed:
    """Gives findings as the `Finding` and the `Task` of static/types.d.ts."""

    version: Version

    def with_tasks(self, findings: Sequence[Finding]) -> Json:
        _, tasks = mistakes_and_tasks(findings)
        gathered = {id(each) for task in tasks for own in task.findings.values() for each in own}
        return {
            "findings": [self._finding(each) | {"isTask": id(each) in gathered} for each in findings],
            "tasks": list(map(self._task, tasks)),
        }

    def findings(self, findings: Iterable[Finding]) -> list[Json]:
        return list(map(self._finding, findings))

    def _task(self, task: Task) -> Json:
        """It leads to the first thing that lacks the field, or to the card that is yet to be made."""
        values, first = self.version.values, self._finding(task.first)
        trail, words, more = first["trail"], task.words, len(task.findings) - 1
        if values and task.field:
            trail = tuple(task.field.split(".")) if task.sort == "case" else trail
            words = values.describe(trail) + (f", and in {more} more" if more else "") if trail else words
        elif values:
            trail = values.game.model_type.stub_trail(task.first) or trail
        return {**first, "words": words, "trail": trail}

    def _finding(self, finding: Finding) -> Json:
        values, place = self.version.values, finding.location
        trail = values.shown_trail(self._trail(finding)) if values else ()
        if values and finding.gap and finding.gap.field in values.shape.at(trail).fields:
            trail += (finding.gap.field,)
        if values and finding.rule in values.forms.mended_at:
            trail = (values.forms.mended_at[finding.rule],)
        return {
            "rule": finding.rule,
            "severity": finding.severity,
            "subject": finding.subject,
            "message": values.with_titles(finding.message) if values else finding.message,
            "help": values.with_titles(finding.help) if values else finding.help,
            "follows": finding.caused_by is not None,
            "trail": trail,
            "where": values.describe(trail) if values and trail else "",
            "file": in_folder(self.version.workspace, place.file),
            "line": place.line,
            "column": place.column,
            "cell": str(place) if place.cell else "",
            "fixes": [self._fix(fix, trail) for fix in finding.fixes],
        }

    def _fix(self, fix: Fix, of_finding: Trail) -> Json:
        name, values = f"{fix.location} {fix.field} {fix.after}", self.version.values
        self.version.fixes[name] = fix
        trail = values.shown_trail(fix.edits[0].trail) if values else ()
        where = (
            values.describe(trail, is_exact=True) if values and fix.is_proved and trail not in ((), of_finding) else ""
        )
        return {"name": name, "before": fix.before, "after": fix.after, "where": where, "isProved": fix.is_proved}

    def _trail(self, finding: Finding) -> Trail:
        """Into the document. Without one of its own, it is that of the last value to begin before the finding does."""
        source = self.version.workspace.loaded.source
        if finding.trail and source:
            return source.dropped.written(finding.trail)
        file, sheet, line, column = finding.location.order
        places, trails = self._places.get((file, sheet), ([], []))
        index = bisect(places, (line, column))
        return trails[index - 1] if index and finding.rule != "syntax" else ()

    @cached_property
    def _places(self) -> dict[tuple[str, str], tuple[list[tuple[int, int]], list[Trail]]]:
        """By file and sheet, where each key and value begins, in order, and the trail to it."""
        found: defaultdict[tuple[str, str], dict[tuple[int, int], Trail]] = defaultdict(dict)
        for trail, node in walk(self.version.values.root) if self.version.values else ():
            keys = (
                [((*trail, key.text or ""), key) for key, _ in node.entries.values()] if isinstance(node, Table) else []
            )
            for own, each in [(trail, node), *keys]:
                file = (each.origin.name, "") if isinstance(each.origin, YamlFile) else each.location.order[:2]
                if own[-1:] and (each is not node or not isinstance(node, Table) or isinstance(own[-1], int)):
                    found[file].setdefault((each.line, each.column), own)
        return {file: (sorted(own), [own[at] for at in sorted(own)]) for file, own in found.items()}
