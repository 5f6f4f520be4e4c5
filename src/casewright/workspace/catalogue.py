"""Every rule, by name. A `Rule` stands beside the check that reports it, in a module that a chapter lists."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from casewright.findings import source_rules
from casewright.findings.rule import Rule
from casewright.source import lock


def _any_case() -> Iterator[ModuleType]:
    yield source_rules


def _investigations() -> Iterator[ModuleType]:
    from casewright.games.investigation import checks, mechanics
    from casewright.games.investigation.deduction import declarations

    yield from (mechanics, checks, declarations)


def _lineups() -> Iterator[ModuleType]:
    from casewright.games.lineup import checks, compiler

    yield from (compiler, checks)


def _printing() -> Iterator[ModuleType]:
    from casewright.render.deck import fault_rules

    yield from (fault_rules, lock)


def _spreadsheets() -> Iterator[ModuleType]:
    from casewright.source.workbook import context

    yield context


def _translations() -> Iterator[ModuleType]:
    from casewright.source.translation import overlay

    yield overlay


CHAPTERS = {
    "Any case": _any_case,
    "Investigations": _investigations,
    "Line-ups": _lineups,
    "Printing": _printing,
    "Spreadsheets": _spreadsheets,
    "Translations": _translations,
}
"""By title, what imports the modules and packages in which its rules are defined."""


@cache
def chapter(title: str) -> tuple[Rule, ...]:
    """The rules of one chapter. A rule that an earlier chapter has too belongs there."""
    titles = list(CHAPTERS)
    earlier = {rule.name for each in titles[: titles.index(title)] for rule in chapter(each)}
    rules = {rule.name: rule for home in CHAPTERS[title]() for rule in _defined_in(home)}
    return tuple(rule for name, rule in rules.items() if name not in earlier)


def _defined_in(module: ModuleType) -> Iterator[Rule]:
    yield from (value for value in vars(module).values() if isinstance(value, Rule))
    for inner in iter_modules(getattr(module, "__path__", ())):
        yield from _defined_in(import_module(f"{module.__name__}.{inner.name}"))


class _Rules(Mapping[str, Rule]):
    """Imports a chapter only when the earlier ones lack a name, so that a check loads no other game."""

    def __getitem__(self, name: str) -> Rule:
        for title in CHAPTERS:
            for rule in chapter(title):
                if rule.name == name:
                    return rule
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return (rule.name for title in CHAPTERS for rule in chapter(title))

    def __len__(self) -> int:
        return sum(len(chapter(title)) for title in CHAPTERS)


RULES: Mapping[str, Rule] = _Rules()
