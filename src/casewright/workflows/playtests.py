"""Gathers the logs that playtesters sent back, and tells which are of another edition."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.deadline import Deadline
from casewright.games.interface import Case
from casewright.games.logs import MOST_BYTES, MOST_GAMES, NOT_READ, Log, read_logs
from casewright.source.files import Files
from casewright.source.includes import natural_order
from casewright.source.limits import Allowance, Unreadable
from casewright.workspace.loading import load

_SECONDS_OF_GRACE = 1
"""Logs are read for this long after the deadline, so that a few can be counted with no time for proofs."""


def returned_logs(case: Case, paths: Iterable[Path], deadline: Deadline) -> Iterator[Log]:
    """Read as they are asked for. A folder stands for its `.txt` files, and a file that is named twice counts once."""

    @cache
    def edition_in(language: str | None) -> str:
        document, played = case.source.document, case
        if language not in (None, case.source.model.language):
            with suppress(UsageError):
                played = load(document.path, document.files, language).case or case
        return played.player().edition()

    files: dict[Path, Path] = {}
    for file in _files(paths):
        files.setdefault(file.resolve(), file)
    cutoff = deadline.part(deadline.remaining + _SECONDS_OF_GRACE)
    for file in files.values():
        for log in [Log(problem=NOT_READ)] if cutoff.has_passed else _logs_in(file, case.source.document.files):
            if cutoff.has_passed:
                yield Log(path=file.as_posix(), line=log.line, problem=NOT_READ)
                break
            log.path, heading = file.as_posix(), log.heading
            if heading.edition and heading.is_of_another(edition := edition_in(heading.language)):
                cause = f"This log is from another edition: it names {heading.edition}, and this is {edition}."
                log.problem = f"line {log.line}: {cause}"
            yield log


def _logs_in(path: Path, files: Files) -> list[Log]:
    """At least one, if only to hold the problem."""
    allowance = Allowance(bytes=MOST_BYTES)
    try:
        logs = list(islice(read_logs(files.read_text(path, allowance)), MOST_GAMES + 1))
    except Unreadable as error:
        if allowance.bytes < 0:
            return [Log(problem=f"line 1: A log may have {MOST_BYTES // 1_000_000} MB, and this file has more.")]
        return [Log(problem=f"line {error.finding.location.line}: {error.finding.message} {error.finding.help}")]
    if len(logs) > MOST_GAMES:
        return [Log(problem=f"line {logs[-1].line}: A file may hold {MOST_GAMES:,} games, and this one has more.")]
    return logs or [Log(problem="line 1: There is no move in this file.")]


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif files := [each for each in path.iterdir() if _is_a_log(each)]:
            yield from sorted(files, key=lambda file: natural_order(file.name.casefold()))
        else:
            raise UsageError(f"There is no .txt file in {path}.")


def _is_a_log(path: Path) -> bool:
    return path.suffix.lower() == ".txt" and not path.name.startswith(".") and path.is_file()
