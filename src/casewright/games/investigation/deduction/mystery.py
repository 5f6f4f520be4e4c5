"""All that a case says about its unknowns, as plain data."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from casewright.findings.wording import listed
from casewright.games.investigation.deduction.statements import (
    Distinct,
    Statement,
    Term,
    Unknown,
    World,
    one_choice,
    terms_of,
)
from casewright.games.investigation.syntax.expressions import Implication, Negation, Series, Tally, parts_of
from casewright.games.investigation.syntax.unknowns import CastMember
from casewright.source.prose.text import Prose, spelt_out
from casewright.source.tree import match_key


@dataclass(frozen=True)
class LiarRule:
    """When someone may lie, for telling players."""

    speaker: str
    when: Statement
    always: bool
    is_general: bool
    """Whether the speaker is only a stand-in, whom `when` names for no other reason."""


@dataclass(frozen=True, eq=False)
class Mystery:
    """The truth fits every given and fact in it, so no set of clues contradicts itself."""

    unknowns: tuple[Unknown, ...]
    truth: World
    givens: tuple[Statement, ...]
    facts: Mapping[str, tuple[Statement, ...]]
    """By clue, as the cards spell it."""
    finds: Mapping[str, tuple[Term, ...]]
    """By question, for those that find something."""
    cast: Mapping[str, CastMember]
    liars: tuple[LiarRule, ...]
    """One general rule or, if no one can stand in for any speaker, one for each."""
    has_twelve_hours: bool = False
    """Whether players see an option that is a time with am or pm."""

    @cached_property
    def slots(self) -> tuple[Term, ...]:
        """In the order of a `World`."""
        return tuple(slot for unknown in self.unknowns for slot in unknown.slots)

    @cached_property
    def rules(self) -> tuple[Statement, ...]:
        """What every world obeys."""
        distinct = [Distinct(unknown) for unknown in self.unknowns if unknown.is_distinct and unknown.members]
        return (*distinct, *self.givens)

    @cached_property
    def open_unknowns(self) -> tuple[Unknown, ...]:
        """Those that players know of from the start."""
        return tuple(unknown for unknown in self.unknowns if not unknown.is_secret)

    @property
    def written_cast(self) -> dict[str, CastMember]:
        """The cast for a list of it: without the entries that a translation adds only to name an option.

        Whoever belongs to secret unknowns alone is listed only once `introduced`.
        """
        secret = _keys_of(self.unknowns) - _keys_of(self.open_unknowns)
        return {
            option: member
            for option, member in self.cast.items()
            if "x-implied" not in member.extensions and (member.introduced or match_key(option) not in secret)
        }

    def people(self, cast: Mapping[str, CastMember]) -> list[str]:
        """Those of a cast who are listed, since it also names hours and rooms.

        Where some have portraits, they are those with a portrait or a role, the other options or members of their
        unknowns, and whoever belongs to no unknown.
        """
        if not any(member.image for member in cast.values()):
            return list(cast)
        keys = {match_key(name) for name, member in cast.items() if member.image or member.role}
        groups = [set(map(match_key, names)) for each in self.open_unknowns for names in (each.options, each.members)]
        things = set[str]().union(*groups).difference(*(group for group in groups if group & keys))
        return [name for name in cast if match_key(name) not in things]

    def cast_groups(self, cast: Iterable[str]) -> list[tuple[Unknown | None, list[str]]]:
        """Each under the first unknown that has it as an option. Those who are no option come first, under none."""
        groups: dict[Unknown | None, list[str]] = {each: [] for each in (None, *self.open_unknowns)}
        for name in cast:
            groups[next((each for each in self.open_unknowns if each.option(name) is not None), None)].append(name)
        written = {match_key(name): name for name in self.written_cast}
        for unknown in self.open_unknowns:
            # A designer may describe the true option alone, and a list of just that would give it away.
            if groups[unknown] and not written.keys() >= set(unknown.keys):
                groups[unknown] = [written.get(match_key(option), option) for option in unknown.options]
        return [(unknown, names) for unknown, names in groups.items() if names]

    def is_held_back(self, option: str) -> bool:
        """Whether players learn its name only in play."""
        member = self.cast_member(option)
        return bool(member and member.introduced is not None)

    def cast_member(self, option: str) -> CastMember | None:
        return self._cast_by_key.get(match_key(option))

    def printed(self, option: str) -> Prose:
        """The name of an option or a member. It may hold marks, and a time in it is as written."""
        member = self.cast_member(option)
        return member.name if member and member.name else spelt_out(option)

    def spellings(self, option: str) -> tuple[Prose, ...]:
        """The printed name, then the other ways to write it."""
        member = self.cast_member(option)
        return (self.printed(option), *(member.also if member else ()))

    def true_names(self, question: str) -> list[str]:
        """For each term that a question finds, the printed name of its true option."""
        return [self.printed(term.option_in(self.truth)) for term in self.finds.get(question, ())]

    def found_names(self, question: str) -> dict[str, Prose]:
        """By option of the terms that a question finds, its printed name."""
        return {option: self.printed(option) for term in self.finds.get(question, ()) for option in term.options}

    def answer(self, question: str, printed: Callable[[str], Prose] | None = None) -> Prose:
        """What is printed for a question that has no `answer` of its own."""
        terms, printed = self.finds[question], printed or self.printed
        names = [printed(term.option_in(self.truth)) for term in terms]
        if len(terms) == 1:
            return names[0]
        parts = [
            name if term.member is None else f"{printed(term.unknown.members[term.member])}: {name}"
            for term, name in zip(terms, names, strict=True)
        ]
        return Prose("; ".join(parts))

    @cached_property
    def _cast_by_key(self) -> dict[str, CastMember]:
        return {match_key(option): member for option, member in self.cast.items()}


def _keys_of(unknowns: Iterable[Unknown]) -> set[str]:
    return {match_key(name) for unknown in unknowns for name in (*unknown.options, *unknown.members)}


def rival_story(mystery: Mystery, question: str, rival: World) -> str:
    """A clause that says where the story parts from the truth, the wrong answers first."""
    truth = mystery.truth
    changes = [
        f"`{term}` is `{term.option_in(rival)}` (not `{term.option_in(truth)}`)"
        for term in differences(mystery, question, rival)
    ]
    is_all = all(slot.value(rival) != slot.value(truth) for slot in mystery.slots)
    return listed(changes) if is_all else listed([*changes, "all else is as in the truth"], most=13)


def refutations(mystery: Mystery, question: str, rival: World) -> list[str]:
    """Statements that are true, and that rule the story out. The least telling come first."""
    return [f"{term} != {term.option_in(rival)}" for term in reversed(differences(mystery, question, rival))]


def differences(mystery: Mystery, question: str, rival: World) -> list[Term]:
    """Where a story parts from the truth, the wrong answers first."""
    terms = dict.fromkeys([*mystery.finds[question], *mystery.slots])
    return [term for term in terms if term.value(rival) != term.value(mystery.truth)]


def singled_out(mystery: Mystery, statement: Statement) -> Iterator[str]:
    """The names that are held back, and that it sets apart from others of their sort that are held back too."""

    def among(names: Iterable[str], chosen: Iterable[str]) -> Iterator[str]:
        secrets = set(filter(mystery.is_held_back, names))
        inside = [name for name in chosen if name in secrets]
        yield from inside if len(inside) < len(secrets) else ()

    def members(term: Term) -> Iterator[str]:
        if term.picker:
            yield from members(term.picker)
        elif term.member is not None:
            yield from among(term.unknown.members, [term.unknown.members[term.member]])

    match statement:
        case _ if choice := one_choice(statement):
            term, allowed = choice
            fewer = min(allowed, set(range(len(term.options))) - allowed, key=len)
            yield from among(term.options, (option for at, option in enumerate(term.options) if at in fewer))
            yield from members(term)
        case Negation() | Implication() | Series() | Tally():
            yield from (name for part in parts_of(statement) for name in singled_out(mystery, part))
        case _:
            yield from (name for term in terms_of(statement) for name in members(term))
