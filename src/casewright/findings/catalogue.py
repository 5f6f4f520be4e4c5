"""Every rule, by name. A `Rule` stands beside the check that reports it, and defining it there registers it."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from casewright.findings.rule import Rule

CHAPTERS = {
    "Any case": ("findings.source_rules",),
    "Investigations": (
        "games.investigation.mechanics",
        "games.investigation.checks",
        "games.investigation.deduction.declarations",
    ),
    "Line-ups": ("games.lineup.machine.compiler", "games.lineup.checks"),
    "Printing": ("render.deck.fault_rules", "workspace.loading"),
    "Spreadsheets": ("source.workbook.reading",),
    "Translations": ("source.translation.overlay",),
}
"""By title, the modules and folders in which its rules are defined."""


@cache
def chapter(title: str) -> tuple[Rule, ...]:
    """The rules of one chapter. A rule that an earlier chapter has too belongs there."""
    titles = list(CHAPTERS)
    earlier = {rule.name for each in titles[: titles.index(title)] for rule in chapter(each)}
    rules = {rule.name: rule for home in CHAPTERS[title] for rule in _defined_in(f"casewright.{home}")}
    return tuple(rule for name, rule in rules.items() if name not in earlier)


def _defined_in(name: str) -> Iterator[Rule]:
    module = import_module(name)
    yield from (value for value in vars(module).values() if isinstance(value, Rule))
    for inner in iter_modules(getattr(module, "__path__", ())):
        yield from _defined_in(f"{name}.{inner.name}")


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
