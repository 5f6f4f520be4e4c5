"""A typed case that still knows where each of its values was written."""

from bisect import insort
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby
from pathlib import Path
from string import digits
from typing import Any, Generic, TypeAlias, TypeVar

from casewright.findings.edits import Replace
from casewright.findings.finding import Finding, Fix, Gap, Location, Subject
from casewright.findings.rule import Rule
from casewright.findings.source_rules import DANGLING_REFERENCE, INVALID_FIELD, TODO
from casewright.findings.wording import Help, Suggestion, did_you_mean, nearest
from casewright.source.files import DISK, Files, Folder
from casewright.source.model.case_fields import CaseFields
from casewright.source.model.fields import parse_todo, texts, todos
from casewright.source.names import canonical, fold, is_name
from casewright.source.prose.text import Prose, references
from casewright.source.tree import Node, Scalar, Table, Trail, find, locate, match_key, nodes

Model = TypeVar("Model", bound=CaseFields, covariant=True)
# Each suggestion reads every known name, which adds up in a large and badly broken case.
_MOST_LETTERS_COMPARED = 10_000_000
_LETTERS_PER_NAME = 10
MOST_DANGLING = 20_000
LIKE_A_SLIP = 70
STAND_IN = "?"
StandIns: TypeAlias = Iterator[tuple[Trail, object]]


@dataclass(frozen=True)
class Document:
    """All that was read for one case, includes merged, before it is typed."""

    path: Path
    folder: Folder
    root: Table
    numbers: Mapping[str, int] = field(default_factory=dict)
    """Printed numbers that a lock file or a compiled case has fixed, by folded name."""
    included: tuple[Path, ...] = ()
    is_whole: bool = True
    """False if an included file could not be read."""
    files: Files = DISK
    typed: Table | None = None
    """For a draft, the tree as it was read. `root` lacks its faulty values, and has stand-ins."""
    holes: frozenset[Trail] = frozenset()
    """The trails to a draft's stand-ins."""

    @cached_property
    def nodes(self) -> list[Node]:
        return nodes(self.root)


class Dropped:
    """Faulty values that a model leaves out, so that the rest can still be examined. Trails are `matched`."""

    def __init__(self, trails: Iterable[Trail] = ()) -> None:
        self.trails = frozenset(trails)
        self.around = {trail[:end] for trail in self.trails for end in range(1, len(trail) + 1)}
        """The trails to them, and to all that holds one."""
        self.keys: dict[Trail, list[str]] = {}
        self._positions: dict[Trail, list[int]] = {}
        for *parent, last in self.trails:
            if isinstance(last, str):
                self.keys.setdefault(tuple(parent), []).append(last)
            else:
                insort(self._positions.setdefault(tuple(parent), []), last)

    def written(self, trail: Trail) -> Trail:
        """Turns a trail into the model into one into the document, whose lists still hold the dropped items."""
        if not self._positions:
            return trail
        steps: Trail = ()
        for step in trail:
            if isinstance(step, int):
                for position in self._positions.get(matched(steps), ()):
                    if position <= step:
                        step += 1
            steps += (step,)
        return steps


@dataclass(frozen=True)
class Source(Generic[Model]):
    model: Model
    document: Document
    dropped: Dropped = field(default_factory=Dropped)

    @property
    def is_draft(self) -> bool:
        """Whether it stands in for an invalid case, so that nothing about it may be proved."""
        return self.document.typed is not None

    @cached_property
    def texts(self) -> tuple[tuple[Trail, Prose], ...]:
        """Every text that was written for players, with the trail to it."""
        return tuple(texts(self.model))

    @property
    def is_unfinished(self) -> bool:
        """Whether all that is made of it for players must be marked as a draft."""
        return self.is_draft or any(todos(self.model))

    def missing(self, trail: Trail, help: str) -> Finding:
        """For a field that the rest of the case calls for. A draft does without it."""
        found = missing_field(type(self.model), self.document.root, self.dropped.written(trail), help)
        return replace(found, trail=trail, invalidates=not self.is_draft)

    def lost(self, trail: Trail) -> bool:
        """Whether the model lacks this value only because it was faulty, and has been reported."""
        return bool(self.dropped.trails) and matched(self.dropped.written(trail)) in self.dropped.trails

    def may_hide(self, trail: Trail) -> bool:
        """Whether a field was lost, in whole or in part, or an unknown key beside it may be its misspelling."""
        if not self.dropped.trails:
            return False
        trail = matched(self.dropped.written(trail))
        beside = self.dropped.keys.get(trail[:-1], [])
        if len(trail) == 2 and trail[0] in self.model.subjects:
            # A thing with a sound name is another thing, however faulty it is.
            beside = [key for key in beside if not is_name(key)]
        return trail in self.dropped.around or bool(nearest(str(trail[-1]), beside))

    def locate(self, trail: Trail, *, key: bool = False, within: tuple[int, int] | None = None) -> Location:
        return locate(self.document.root, self.dropped.written(trail), key=key, within=within)

    def typed(self, trail: Trail) -> str:
        """A text as its file has it, with its line breaks, in which `within` counts."""
        _, node = find(self.document.root, self.dropped.written(trail))
        return (node.text or "").strip() if isinstance(node, Scalar) else ""

    def how_to_add(self, part: str, example: str) -> str:
        """Help for what a part of the case lacks. The example is YAML, which would mislead in a workbook."""
        if self.document.root.location.sheet:
            return f"Add it on a sheet called {part.capitalize()}. The Guide sheet of an export lists its columns."
        return f"Add it, as in `{example}`."

    def finding(
        self,
        rule: Rule,
        trail: Trail,
        message: str,
        help: Help,
        *,
        key: bool = False,
        within: tuple[int, int] | None = None,
        subject: str | None = None,
        **details: object,
    ) -> Finding:
        """A finding about the value at the end of a trail, or about its key.

        `within` is the start and the width of the part of its text that is meant. `subject` is for one that the trail
        does not tell.
        """
        written, place = self.dropped.written(trail), self.locate(trail, key=key, within=within)
        found = rule.at(place, subject or self.model.subject_of(written), message, help, trail, **details)
        return corrected(found, help, self.document.root, written, key=key, within=within)


def missing_field(model_type: type[CaseFields], root: Node, trail: Trail, help: str) -> Finding:
    """If what lacks the field has a `todo`, it is the finding for that, which then makes the case invalid."""
    _, holder = find(root, trail[:-1])
    if isinstance(holder, Table) and (note := holder.get("todo")) and isinstance(note, Scalar):  # noqa: SIM102
        if todo := parse_todo(note.text):
            found = todo_finding(model_type, root, (*trail[:-1], "todo"), todo)
            return replace(found, help=f"Write its `{trail[-1]}`, and then remove `todo`.", invalidates=True)
    found = INVALID_FIELD.at(locate(root, trail), model_type.subject_of(trail), f"`{trail[-1]}` is missing here.", help)
    return replace(found, gap=gap_at(model_type, trail))


def todo_finding(model_type: type[CaseFields], root: Node, trail: Trail, todo: str) -> Finding:
    message = "This is marked as unfinished." if todo == "true" else f"Still to do: {todo}"
    place, help = locate(root, trail, key=True), "Finish it, and remove `todo`."
    found = TODO.at(place, model_type.subject_of(trail), message, help, trail)
    return replace(found, gap=gap_at(model_type, trail[:-1])._replace(todo=str(todo)))


def gap_at(model_type: type[CaseFields], trail: Trail) -> Gap:
    """Its field is the keys that lead from its subject to the end of the trail."""
    thing = model_type.subject_of(trail)
    depth = next(end for end in range(len(trail) + 1) if model_type.subject_of(trail[:end]) == thing)
    return Gap(thing, ".".join(step for step in trail[depth:] if isinstance(step, str)))


def unwritten(finding: Finding, sort: str, name: str) -> Finding:
    """Says of a dangling reference that its thing is still to write. `witness-3` is no slip for `witness-2`."""
    meant = [fix.after for fix in finding.corrections if fix.after.rstrip(digits) != name.rstrip(digits)]
    may_be_a_slip = any(fix.is_sure for fix in finding.corrections) or bool(nearest(name, meant, LIKE_A_SLIP))
    return replace(finding, gap=Gap(Subject.of(sort, canonical(name)), may_be_a_slip=may_be_a_slip))


def map_in(value: object) -> dict[str, Any]:
    """For looking into a value that has not been validated."""
    return value if isinstance(value, dict) else {}


def listed_in(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def corrected(
    finding: Finding, help: Help, root: Node, trail: Trail, *, key: bool = False, within: tuple[int, int] | None = None
) -> Finding:
    """The finding with the edits that its help suggests, if any. It is about this value of the tree, or its key."""
    name, value = find(root, trail)
    node = name if key else value
    if not isinstance(help, Suggestion) or not isinstance(node, Scalar) or not node.text:
        return finding
    words, place = _places_of(help.written, node.text, within), finding.location
    field = f"{finding.subject}.{next((match_key(step) for step in reversed(trail) if isinstance(step, str)), '')}"

    def fix(meant: str) -> Fix:
        # A slip in what an anchor holds is a slip wherever that is used.
        file = None if place.cell else place.file
        edits = tuple(Replace(trail, start, word, meant, key, file, is_everywhere=True) for start, word in words)
        return Fix(field, help.written, meant, place, edits, is_proved=False, is_sure=help.is_sure)

    return replace(finding, corrections=tuple(map(fix, (help.meant, *help.rivals))) if words else ())


def _places_of(word: str, text: str, within: tuple[int, int] | None) -> list[tuple[int, str]]:
    """Where a text has this word, and how it spells it: in its `[[links]]`, or else just where the finding points."""
    margin = len(text) - len(text.lstrip())
    if fold(text) == fold(word):
        return [(margin, text.strip())]
    if "[[" in text:
        return [(each.target_start, each.target) for each in references(text) if fold(each.target) == fold(word)]
    runs = ["".join(run) for _, run in groupby(text, is_name)]
    starts = accumulate(map(len, runs), initial=0)
    words = [(start, run) for start, run in zip(starts, runs, strict=False) if fold(run) == fold(word)]
    return [(start, run) for start, run in words if within and start == margin + within[0]] or words


def matched(trail: Trail) -> Trail:
    """What all spellings of a trail have in common."""
    return tuple(match_key(step) if isinstance(step, str) else step for step in trail)


class Names:
    """The things of one sort, in source order. `noun` names the sort in messages, as in "card"."""

    def __init__(self, noun: str, names: Iterable[str]) -> None:
        self.noun, self.names = noun, tuple(names)
        self._indexes = {fold(name): index for index, name in enumerate(self.names)}
        self._letters_compared = 0
        self.how_to_mend = f"Add that {noun}, or correct the name."

    def index(self, name: str) -> int | None:
        return self._indexes.get(fold(name))

    def defined(self, name: str) -> str | None:
        """The name as it was first defined."""
        index = self.index(name)
        return None if index is None else self.names[index]

    def dangling(
        self, source: Source[CaseFields], trail: Trail, name: str, *, within: tuple[int, int] | None = None
    ) -> Finding:
        help = self.did_you_mean(name, self.how_to_mend)
        message = f"There is no {self.noun} `{name}`."
        finding = source.finding(DANGLING_REFERENCE, trail, message, help, within=within)
        return unwritten(finding, self.noun, name) if self.noun in source.model.subjects.values() else finding

    def did_you_mean(self, name: str, otherwise: str, likeness: int = 50) -> Help:
        """The help for a name that is none of these. It stays quick however often it is asked."""
        if self._letters_compared > _MOST_LETTERS_COMPARED:
            return otherwise
        self._letters_compared += sum(map(len, self.names)) + _LETTERS_PER_NAME * max(len(self.names), 100)
        return did_you_mean(canonical(name), self.names, otherwise, likeness)
