"""What players know besides their cards: the cast, the givens, and the unknowns to tick off."""

from dataclasses import dataclass
from pathlib import Path

from casewright.findings.wording import capitalised
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.terms import Unknown
from casewright.games.investigation.machine.conditions import ALWAYS, Condition
from casewright.games.investigation.syntax.unknowns import CastMember
from casewright.games.investigation.views.player.showing import Showing
from casewright.render.player.model import token
from casewright.source.tree import match_key


@dataclass(frozen=True)
class Name:
    id: str
    name: str


@dataclass(frozen=True)
class Member(Name):
    group: str
    """The title of the unknown that they are an option of, if the cast has several groups."""
    image: Path | None
    introduced: Condition
    """Players see nothing of them until this has held."""


@dataclass(frozen=True)
class Grid:
    id: str
    title: str
    columns: list[Name]
    rows: list[Name]
    """By the alphabet, since the designer's order may follow the truth. An unknown without members has none."""


@dataclass(frozen=True)
class Briefing:
    cast: list[Member]
    givens: list[str]
    grids: list[Grid]


def briefing(showing: Showing) -> Briefing:
    case = showing.case
    if case.deduction is None:
        return Briefing([], [], [])
    mystery, phrases = case.deduction.mystery, showing.phrases

    def named(option: str) -> Name:
        return Name(token(match_key(option)), capitalised(showing.line(showing.option(option))))

    def grid(unknown: Unknown) -> Grid:
        rows = sorted(map(named, unknown.members), key=lambda row: row.name)
        return Grid(token(unknown.id), phrases.title(unknown), list(map(named, unknown.options)), rows)

    people = _people(mystery)
    groups = mystery.cast_groups(people)
    cast = [
        Member(
            **vars(named(option)),
            group=phrases.title(unknown) if unknown and len(groups) > 1 else "",
            image=people[option].image,
            introduced=case.introduced.get(option, ALWAYS),
        )
        for unknown, options in groups
        for option in options
    ]
    givens = list(filter(None, [*phrases.rules(), phrases.liars()]))
    return Briefing(cast, givens, list(map(grid, mystery.unknowns)))


def _people(mystery: Mystery) -> dict[str, CastMember]:
    """`cast` also names hours and rooms. Where there are portraits, it is their fellow options who are listed."""
    cast = mystery.written_cast
    fellows = mystery.fellows(option for option, member in cast.items() if member.image)
    return {
        option: each for option, each in cast.items() if not fellows or each.introduced or match_key(option) in fellows
    }
