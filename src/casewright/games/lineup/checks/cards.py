"""What can be told from the cards and the set, without a search."""

from collections.abc import Iterator

from casewright.findings.finding import Finding
from casewright.findings.rule import Rule, lineup
from casewright.findings.source_rules import EXPECTATION
from casewright.findings.wording import counted, listed
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.lineup.checks.undecided import undecided
from casewright.games.lineup.machine.pack import Pack
from casewright.games.lineup.machine.shots import has_camera

ALIBI_ONLY = Rule(
    "alibi-only",
    "warning",
    "No clue clears this suspect.",
    "No camera of any scene can stand in the row or column of one of the suspect's props, so only Check Alibi turns "
    "the card down.",
    lineup(suspects="{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}, vicar: {props: []}}"),
)
NO_CAMERA = Rule(
    "no-camera",
    "warning",
    "A scene finds no clue.",
    "The shot has no `C`. It can be filmed, and clears nobody: a `V` does not count as a camera.",
    lineup(scenes="{1: {shot: C}, 2: {shot: VA}}"),
)
IDLE_PROP = Rule(
    "idle-prop",
    "warning",
    "A prop never clears anyone.",
    "The prop is not on the set, so no clue finds it, or no suspect bears it.",
    lineup(props=", cane: "),
)
TWIN_SUSPECTS = Rule(
    "twin-suspects",
    "note",
    "No clue tells two suspects apart.",
    "An earlier suspect bears the same props, of those on the set. Clues clear both or neither, so when both are "
    "dealt, only an alibi can leave one of them as the culprit.",
    lineup(suspects="{cook: {props: [hat, key]}, maid: {props: [pipe, ring]}, vicar: {props: [ring, pipe]}}"),
    example_flags=("--notes",),
)


def counts(pack: Pack) -> Iterator[Finding]:
    if expect := pack.model.expect:
        decks = [("suspect", expect.suspects, len(pack.suspects)), ("scene", expect.scenes, len(pack.scenes))]
        for noun, expected, count in decks:
            if expected not in (None, count):
                message = f"The pack has {counted(count, noun)}, not the {expected} that you expect."
                help = f"Add or remove {noun}s, or change this."
                yield pack.source.finding(EXPECTATION, ("expect", f"{noun}s"), message, help)


def no_cameras(pack: Pack) -> Iterator[Finding]:
    for scene in pack.scenes.values():
        if not has_camera(scene.shot):
            message = f"The shot of scene {scene.name} has no camera, so it finds no clue."
            yield pack.source.finding(NO_CAMERA, ("scenes", scene.name, "shot"), message, "Make one of its dice a `C`.")


def idle_props(pack: Pack) -> Iterator[Finding]:
    for prop, bearers in pack.bearers.items():
        if prop not in pack.edges:
            message = f"`{prop}` is not on the set, so no clue finds it."
            help = "Add it to the set's `rows` or `columns`, or remove it."
        elif not bearers:
            message, help = f"No suspect bears `{prop}`, so finding it clears nobody.", "Give it to a suspect."
        else:
            continue
        yield pack.source.finding(IDLE_PROP, ("props", prop), message, help, key=True)


def twin_suspects(pack: Pack) -> Iterator[Finding]:
    firsts: dict[frozenset[str], str] = {}
    for suspect, props in pack.props_of.items():
        first = firsts.setdefault(frozenset(prop for prop in props if prop in pack.edges), suspect)
        if first != suspect:
            message = f"No clue tells `{suspect}` from `{first}`: of the props on the set, they bear the same."
            help = "Change a prop of one of them."
            yield pack.source.finding(TWIN_SUSPECTS, ("suspects", suspect), message, help, key=True, twin=first)


def alibi_only(pack: Pack, deadline: Deadline) -> Iterator[Finding]:
    found: set[str] = set()
    try:
        for scene in pack.playable:
            deadline.enforce()
            found.update(pack.found_by(scene))
    except OutOfTime as error:
        yield undecided(pack, ("suspects",), "a clue can clear each suspect", error)
        return
    for suspect in pack.named(pack.everyone & ~pack.bearing(found)):
        placed = listed([f"`{prop}`" for prop in pack.props_of[suspect] if prop in pack.edges], "or")
        why = f"no camera can stand in line with {placed}" if placed else "the card bears no prop of the set"
        message = f"Only an alibi clears `{suspect}`: {why}."
        help = "Give the suspect a prop that a camera can find" + (", or make a shot smaller." if placed else ".")
        yield pack.source.finding(ALIBI_ONLY, ("suspects", suspect), message, help, key=True)
