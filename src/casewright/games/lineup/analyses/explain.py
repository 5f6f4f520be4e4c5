"""All that is known of one suspect, scene, prop or puzzle."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from casewright.findings.errors import UsageError
from casewright.findings.finding import Subject
from casewright.findings.wording import did_you_mean, listed, quoted
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.analyses.odds import odds
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.machine.puzzles import Fragment, read
from casewright.games.lineup.prover.prover import Prover
from casewright.source.names import fold


@dataclass(frozen=True)
class Take:
    """A scene, and the cell that is picked. Both numbers count from 1, and are null for a shot with no camera."""

    scene: str
    row: int | None
    column: int | None


@dataclass(frozen=True)
class WinningPlay:
    deal: tuple[str, ...]
    takes: tuple[Take, ...]
    alibis: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """A field that does not apply to the subject, or that time did not allow, is null."""

    format: Literal[1] = 1
    kind: str = "lineup"
    subject: str
    props: tuple[str, ...] | None = None
    """Those that a suspect bears, or that a scene can find."""
    suspects: tuple[str, ...] | None = None
    """Those whom a prop clears, or a scene can."""
    scenes: tuple[str, ...] | None = None
    """Those that can clear a suspect, or find a prop."""
    can_be_culprit: bool | None = None
    play: WinningPlay | None = None
    """A play that convicts the suspect."""
    sole: float | None = None
    """The chance that unplanned play leaves just the suspect."""
    fragments: tuple[Fragment, ...] | None = None
    """A puzzle's marks, in its order."""
    spells: str | None = None
    complete: bool = True


def subject_called(pack: Pack, typed: str) -> Subject:
    """What a user typed. The sort may be left out where the name is unique."""
    things = [Subject.of(sort, name) for key, sort in pack.model.subjects.items() for name in getattr(pack.model, key)]
    sort, _, wanted = (fold(part) for part in typed.rpartition(":"))
    matches = [thing for thing in things if sort in ("", thing.sort) and fold(thing.name) == wanted]
    if len(matches) > 1:
        raise UsageError(f"{quoted(typed)} could be {listed(matches, 'or')}.")
    if not matches:
        otherwise = "Name a suspect, scene, prop or puzzle, as in `scene:1`."
        help = did_you_mean(typed, (thing if sort else thing.name for thing in things), otherwise)
        raise UsageError(f"This pack has no {quoted(typed)}. {help}")
    return matches[0]


def explain(pack: Pack, typed: str, deadline: Deadline) -> Explanation:
    subject = subject_called(pack, typed)
    known, name = Explanation(subject=subject), subject.name
    if subject.sort == "puzzle":
        reading = read(pack, name)
        return replace(known, fragments=reading.fragments, spells=reading.spelt)
    if subject.sort == "scene":
        props = pack.found_by(pack.scenes[name])
        return replace(known, props=tuple(props), suspects=tuple(pack.named(pack.bearing(props))))
    if subject.sort == "prop":
        scenes = _scenes_finding(pack, {name}, deadline)
        suspects = tuple(pack.named(pack.bearers[name]))
        return replace(known, suspects=suspects, scenes=scenes, complete=scenes is not None)
    known = replace(known, props=pack.props_of[name], scenes=_scenes_finding(pack, set(pack.props_of[name]), deadline))
    with suppress(OutOfTime):
        play = _conviction(pack, name, deadline)
        known = replace(known, can_be_culprit=play is not None, play=play)
        known = replace(known, sole=odds(pack, deadline).sole[name])
    return replace(known, complete=known.sole is not None)


def _scenes_finding(pack: Pack, props: set[str], deadline: Deadline) -> tuple[str, ...] | None:
    scenes = []
    for scene in pack.playable:
        if deadline.has_passed:
            return None
        if props.intersection(pack.found_by(scene)):
            scenes.append(scene.name)
    return tuple(scenes)


def _conviction(pack: Pack, suspect: str, deadline: Deadline) -> WinningPlay | None:
    found = Prover(pack, deadline).conviction(pack.suspects.index(suspect))
    if found is None:
        return None
    takes = tuple(
        Take(scene.name, cell.row + 1, cell.column + 1) if cell else Take(scene.name, None, None)
        for scene, cell in found.filming
    )
    return WinningPlay(tuple(pack.named(found.deal)), takes, tuple(pack.named(found.alibis)))
