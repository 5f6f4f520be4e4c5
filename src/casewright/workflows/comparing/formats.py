"""A comparison as text, as Markdown for a pull request, and as JSON."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, fields, is_dataclass
from functools import partial
from typing import Any, Literal, cast

from typing_extensions import TypedDict

from casewright.findings.finding import Finding, Verdict, under_their_causes
from casewright.findings.formats.json import FindingJson, dumps, finding_json
from casewright.findings.wording import columns, counted, listed, printable, quoted
from casewright.games.odds import SkillOdds, percent_and_interval
from casewright.workflows.comparing.changes import change_words, place_words
from casewright.workflows.comparing.compare import Comparison, Reprint, Snapshot
from casewright.workflows.comparing.reread import Doubt

_MOST_ITEMS = 30

_MOST_TITLED_CARDS = 20
_NOT_FIGURES = ("format", "kind", "optimal")
_UNITS = {"slack": " min"}


class Plain:
    """Titles, tables and lists for a terminal. Whatever is passed in stays text."""

    def line(self, text: str) -> str:
        return " ".join(printable(text).split())

    def title(self, text: str) -> str:
        return self.line(text)

    def heading(self, text: str) -> str:
        return f"{self.line(text)}:"

    def items(self, texts: Sequence[str]) -> str:
        more = [f"and {len(texts) - _MOST_ITEMS:,} more"] if len(texts) > _MOST_ITEMS else []
        return "\n".join(f"- {self.line(text)}" for text in (*texts[:_MOST_ITEMS], *more))

    def section(self, heading: str, texts: Sequence[str]) -> str:
        return f"{self.heading(heading)}\n{self.items(texts)}"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        """The first row is the header."""
        return "\n".join(columns([[self.line(cell) for cell in row] for row in rows]))


class Markdown(Plain):
    def line(self, text: str) -> str:
        escaped = re.sub(r"[\\`*_~\[\]<>|&#$]|^[-+=]", r"\\\g<0>", super().line(text))
        # A backslash stops neither a mention, an issue's number nor a bare link. An invisible joiner does.
        return re.sub(r"(?<=[@#])|(?<=:)(?=//)|(?<=www)(?=\.)", "&#8288;", escaped)

    def title(self, text: str) -> str:
        return f"### {self.line(text)}"

    def heading(self, text: str) -> str:
        return f"**{self.line(text)}**\n"

    def table(self, rows: Sequence[Sequence[str]]) -> str:
        header, *body = ([self.line(cell) for cell in row] for row in rows)
        return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))


class VersionJson(TypedDict):
    """Besides `path`, it has all the fields that `solve` gives."""

    path: str
    kind: str | None
    verdict: Verdict


class ReprintJson(TypedDict):
    cards: list[str]
    removed: list[str]
    sheets: list[str]


class ChangeJson(TypedDict):
    """`path` holds keys, and places in lists counted from 0. A value that is absent or at its default is null."""

    path: list[str | int]
    old: Any
    new: Any


class RereadJson(TypedDict):
    """A text that still holds `words`, which are a name, a time or a code that the change removed or altered."""

    subject: str
    file: str
    line: int
    words: str


class OddsJson(TypedDict):
    """Simulated. A side is null if it is invalid, is too large or has exact odds, and empty if time ran out."""

    old: list[SkillOdds] | None
    new: list[SkillOdds] | None


class DiffJson(TypedDict):
    format: Literal[1]
    old: VersionJson
    new: VersionJson
    gained: list[FindingJson]
    lost: list[FindingJson] | None
    reprint: ReprintJson | None
    changes: list[ChangeJson] | None
    reread: list[RereadJson] | None
    by_skill: OddsJson


def _json(change: Comparison) -> str:
    def version(side: Snapshot) -> VersionJson:
        return cast(VersionJson, {"path": side.name, **asdict(side.solution)})

    def odds(side: Snapshot) -> list[SkillOdds] | None:
        return None if side.by_skill is None else cast(list[SkillOdds], list(map(asdict, side.by_skill)))

    changes = [ChangeJson(path=list(trail), old=old, new=new) for trail, old, new in change.changes or ()]
    return dumps(
        DiffJson(
            format=1,
            old=version(change.old),
            new=version(change.new),
            gained=list(map(finding_json, change.gained)),
            lost=None if change.lost is None else list(map(finding_json, change.lost)),
            reprint=_reprint_json(change.reprint) if change.reprint else None,
            changes=None if change.changes is None else changes,
            reread=None if change.reread is None else list(map(_reread_json, change.reread)),
            by_skill=OddsJson(old=odds(change.old), new=odds(change.new)),
        )
    )


def _reread_json(doubt: Doubt) -> RereadJson:
    return RereadJson(subject=doubt.subject, file=doubt.location.file, line=doubt.location.line, words=doubt.words)


def _reprint_json(parts: Reprint) -> ReprintJson:
    cards, removed, sheets = ([face.name for face in faces] for faces in (parts.cards, parts.removed, parts.sheets))
    return ReprintJson(cards=cards, removed=removed, sheets=sheets)


def _page(page: Plain, change: Comparison) -> str:
    return "\n\n".join(_blocks(page, change)) + "\n"


def _blocks(page: Plain, change: Comparison) -> Iterator[str]:
    yield page.title(f"From {change.old.name} to {change.new.name}")
    old, new = (dict(_figures(side.solution)) for side in (change.old, change.new))
    rows = [[name.capitalize(), old.get(name, "–"), new.get(name, "–")] for name in old | new]
    yield page.table([["", "Old", "New", ""], *([*row, "" if row[1] == row[2] else "changed"] for row in rows)])
    if change.old.ran_out or change.new.ran_out:
        yield page.line("Time ran out, so these figures are not all proved. Allow more time with `--timeout`.")
    yield from _odds(page, change.old.by_skill, change.new.by_skill)
    for word, findings in (("gained", change.gained), ("lost", change.lost)):
        if findings:
            yield page.section(f"{counted(len(findings), 'finding')} {word}", list(_findings(findings)))
    if change.lost == change.gained == []:
        yield page.line("No finding was gained or lost.")
    sides = (side.case.numbers for side in (change.old, change.new) if side.case)
    numbers = {name: number for side in sides for name, number in side.items()}
    if lines := [change_words(each, numbers) for each in change.changes or ()]:
        yield page.section(f"{counted(len(lines), 'change')} to the source", lines)
    if doubts := change.reread:
        lines = [f"{each.location}: {quoted(each.words)} in {place_words(each.trail, numbers)}" for each in doubts]
        yield page.section("Reread", lines)
    if change.reprint:
        yield from _reprint(page, change.reprint)
    else:
        yield page.line("An invalid case has no deck, so the cards were not compared.")


def _odds(page: Plain, old: tuple[SkillOdds, ...] | None, new: tuple[SkillOdds, ...] | None) -> Iterator[str]:
    if old is None or new is None:
        return
    if not (old and new):
        yield page.line("Time ran out before the odds were simulated.")
    elif old == new:
        yield page.line("The odds of the model players are the same.")
    else:
        rows = [["Model player", "Old odds", "New odds", ""]]
        for before, after in zip(old, new, strict=True):
            was, now = before.solved, after.solved
            is_clear = now.low > was.high or now.high < was.low
            change = f"{100 * (now.value - was.value):+.0f} points" if is_clear else ""
            rows.append([f"Skill {before.skill:.0%}", percent_and_interval(was), percent_and_interval(now), change])
        yield page.table(rows)


def _figures(data: object, prefix: str = "") -> Iterator[tuple[str, str]]:
    """The single values of a game's solution, by their names in words. Plays and tables of odds are left out."""
    for field in fields(data) if is_dataclass(data) else ():
        name, value = prefix + field.name.replace("_", " "), getattr(data, field.name)
        if is_dataclass(value):
            yield from _figures(value, f"{name} ")
        elif isinstance(value, int | str) and name not in _NOT_FIGURES:
            yield name, f"{value}{_UNITS.get(name, '')}"


def _findings(findings: list[Finding]) -> Iterator[str]:
    for finding, consequences in under_their_causes(findings):
        rules = listed(list(dict.fromkeys(each.rule for each in consequences)))
        following = f" With it: {len(consequences):,} more ({rules})." if consequences else ""
        yield f"{finding.rule} ({finding.severity}), {finding.location}: {finding.message}{following}"


def _reprint(page: Plain, parts: Reprint) -> Iterator[str]:
    if not (parts.cards or parts.sheets):
        yield page.line("Nothing needs reprinting.")
    for faces, noun, purpose in (
        (parts.cards, "card", "to reprint"),
        (parts.sheets, "sheet", "to reprint"),
        (parts.removed, "card", "to take out"),
    ):
        names = [face.label or face.name for face in faces]
        titled = [
            f"{name} {quoted(face.title)}" if face.title else name for name, face in zip(names, faces, strict=True)
        ]
        items = titled if len(faces) <= _MOST_TITLED_CARDS else [", ".join(names)]
        if faces:
            yield page.section(f"{counted(len(faces), noun)} {purpose}", items)


WRITERS: dict[str, Callable[[Comparison], str]] = {
    "text": partial(_page, Plain()),
    "markdown": partial(_page, Markdown()),
    "json": _json,
}
