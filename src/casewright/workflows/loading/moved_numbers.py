"""Finds the cards that no longer have the number which the lock file gave them."""

from collections.abc import Iterator

from casewright.findings.catalogue.examples import investigation
from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.games.interface import Case
from casewright.source.names import fold

MOVED_NUMBER = Rule(
    "moved-number",
    "warning",
    "A named card has lost the number that the lock file gave it.",
    "An integer id is always its own number, so it outranks the lock file. Cards already in print would then point at "
    "the wrong card. Give the newcomer another id, or run `casewright number` to accept the change.",
    investigation("""
        cards:
          1: {text: The cabinet is empty., draw: [2, coach]}
          2: {text: A whistle lies on the floor.}
          coach: {text: He will not meet your eye.}
    """),
    example_files={"case.lock": "format: 1\nnumbers: {coach: 2}\n"},
)


def moved_numbers(case: Case) -> Iterator[Finding]:
    source, locks = case.source, case.source.document.numbers
    if not locks:
        return
    for name, number in case.numbers.items():
        locked = locks.get(fold(name), number)
        if locked != number:
            section = next(key for key in source.model.includable if name in getattr(source.model, key))
            message = f"This card was locked as number {locked}, but now prints as {number}."
            help = f"Give card {locked} another id, or run `casewright number` to accept the change."
            yield source.finding(MOVED_NUMBER, (section, name), message, help, key=True)
