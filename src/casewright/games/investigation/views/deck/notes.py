"""The sheets on which players take notes. Neither names anyone who has yet to be introduced."""

from dataclasses import dataclass

from casewright.findings.wording import capitalised
from casewright.games.investigation.deduction.mystery import Mystery
from casewright.games.investigation.deduction.terms import Unknown
from casewright.games.investigation.views.deck.templates import TEMPLATES
from casewright.games.investigation.views.wording import Wording
from casewright.render.deck.blocks import NOTHING, Image, Passage, literal, marked
from casewright.render.deck.model import Leaf
from casewright.source.tree import Trail, match_key


@dataclass(frozen=True)
class _Portrait:
    name: Passage
    image: Image | None


@dataclass(frozen=True)
class _Group:
    """Nothing but portraits tells people from motives or rooms, so each sort has a heading."""

    title: Passage
    portraits: tuple[_Portrait, ...]


@dataclass(frozen=True)
class _Grid:
    title: Passage
    columns: tuple[Passage, ...]
    rows: tuple[Passage, ...]
    """An unknown without members has none."""


@dataclass(frozen=True)
class _Grids:
    legend: Passage
    grids: tuple[_Grid, ...]


def cast_list(wording: Wording) -> Leaf | None:
    if wording.case.deduction is None:
        return None
    mystery = wording.case.deduction.mystery
    cast = {option: member for option, member in mystery.written_cast.items() if not mystery.is_held_back(option)}
    # `cast` also names hours and rooms. Where some have portraits, the list is of them and of their like.
    fellows = mystery.fellows(option for option, member in cast.items() if member.image)
    groups = mystery.cast_groups(option for option in cast if not fellows or match_key(option) in fellows)

    def portrait(option: str) -> _Portrait:
        image = cast[option].image
        return _Portrait(_name(wording, mystery, option), Image(image, ("cast", option, "image")) if image else None)

    def heading(unknown: Unknown | None) -> Passage:
        """As a question, or “The thief” would seem to accuse whoever stands first."""
        if unknown is None or (fellows and len(groups) == 1):
            return NOTHING
        name = wording.phrases.title(unknown).strip("¿?？ \u00a0")
        return literal(wording.words("cast-group", name=name), ("unknowns", unknown.id))

    content = tuple(_Group(heading(unknown), tuple(map(portrait, options))) for unknown, options in groups)
    return Leaf(wording.words("cast"), TEMPLATES / "cast.typ", content) if content else None


def grid_sheet(wording: Wording) -> Leaf | None:
    if wording.case.deduction is None:
        return None
    mystery = wording.case.deduction.mystery

    def grid(unknown: Unknown) -> _Grid:
        title = literal(wording.phrases.title(unknown), ("unknowns", unknown.id))
        columns = tuple(_name(wording, mystery, option) for option in unknown.options)
        # By the alphabet, since the designer's order may follow the truth.
        members = (_name(wording, mystery, member) for member in unknown.members)
        return _Grid(title, columns, tuple(sorted(members, key=lambda name: (not name, name.plain))))

    grids = tuple(map(grid, mystery.unknowns))
    has_blanks = not all(name for each in grids for name in (*each.columns, *each.rows))
    legend = " ".join(wording.words.each("tick-grid", has_blanks and "fill-in-names"))
    return Leaf(wording.phrases.words("grid"), TEMPLATES / "grids.typ", _Grids(marked(legend), grids))


def _name(wording: Wording, mystery: Mystery, option: str) -> Passage:
    member = mystery.cast_member(option)
    if mystery.is_held_back(option):
        return NOTHING
    trail: Trail = ("cast", option, "name") if member and member.name else ("unknowns",)
    return marked(capitalised(wording.option(option)), trail, wording.case.printed)
