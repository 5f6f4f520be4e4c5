"""Gathers the logs that playtesters sent back, and tells which are of another edition."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from casewright.findings.errors import UsageError
from casewright.games.interface import Case
from casewright.games.logs import Heading, Log, Returned, read_log
from casewright.source.decoding import read_text
from casewright.source.limits import Unreadable
from casewright.workflows.loading.load import load


def returned_logs(case: Case, case_path: Path, paths: Iterable[Path]) -> list[Returned]:
    """A folder stands for its `.txt` files. A file that is named twice counts once."""

    @cache
    def edition_in(language: str | None) -> str:
        from casewright.render.player.contents import contents_of

        played = _translation(case_path, language) if language not in (None, case.source.model.language) else None
        played = played or case
        return contents_of(played.source.model, played.player()).edition

    def returned(path: Path) -> Returned:
        try:
            log = read_log(read_text(path))
        except Unreadable as error:
            finding = error.finding
            return Returned(path.as_posix(), Log(), f"line {finding.location.line}: {finding.message} {finding.help}")
        heading = log.heading
        if heading == Heading() and not (log.moves or log.has_stopped or log.answers):
            return Returned(path.as_posix(), log, "line 1: There is no move in this file.")
        if heading.edition and heading.is_of_another(edition := edition_in(heading.language)):
            problem = f"This log is from another edition: it names {heading.edition}, and this is {edition}."
            return Returned(path.as_posix(), log, f"line {log.edition_line}: {problem}")
        return Returned(path.as_posix(), log)

    files: dict[Path, Path] = {}
    for file in _files(paths):
        files.setdefault(file.resolve(), file)
    return list(map(returned, files.values()))


def _translation(case_path: Path, language: str | None) -> Case | None:
    try:
        return load(case_path, language=language).case
    except UsageError:
        return None


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif files := [each for each in path.iterdir() if _is_a_log(each)]:
            yield from sorted(files, key=_by_name_and_number)
        else:
            raise UsageError(f"There is no .txt file in {path}.")


def _is_a_log(path: Path) -> bool:
    return path.suffix.lower() == ".txt" and not path.name.startswith(".") and path.is_file()


def _by_name_and_number(path: Path) -> str:
    """`game 2` comes before `game 10`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name.casefold())
