"""Every rule, by name. Defining a `Rule` in one of these modules registers it."""

from casewright.findings.catalogue import investigation, lineup, printing, source, translation
from casewright.findings.rule import Rule

CHAPTERS: dict[str, tuple[Rule, ...]] = {
    title: tuple(value for value in vars(module).values() if isinstance(value, Rule))
    for title, module in {
        "Any case": source,
        "Investigations": investigation,
        "Line-ups": lineup,
        "Printing": printing,
        "Translations": translation,
    }.items()
}
RULES: dict[str, Rule] = {rule.name: rule for rules in CHAPTERS.values() for rule in rules}
