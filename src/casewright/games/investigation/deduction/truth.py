"""The check that what players are told is true of the story."""

from casewright.findings.catalogue.examples import investigation
from casewright.findings.finding import Finding, Location
from casewright.findings.rule import Rule
from casewright.findings.wording import listed
from casewright.games.investigation.deduction.statements import Statement, Testimony, holds, terms_of
from casewright.games.investigation.deduction.terms import Term, World

FALSE_FACT = Rule(
    "false-fact",
    "error",
    "A fact or a given does not hold in the truth.",
    "Players who trust it are led away from the answer. Testimony counts as false if an honest speaker says "
    "something untrue, or one who must lie says something true. The finding shows the true values, and analysis "
    "goes on without that clue's fact, or without that given.",
    investigation("""
        unknowns:
          thief: {options: [coach, caretaker], truth: coach}
        facts:
          whistle: thief = caretaker
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor., reveals: whistle}
    """),
)


def false_fact(statement: Statement, truth: World, location: Location, subject: str) -> Finding:
    """The finding for a statement that does not hold in the truth."""
    if not isinstance(statement, Testimony):
        what = "This given" if subject.startswith("given:") else f"The fact of `{subject.partition(':')[2]}`"
        message = f"{what} is false: in truth {_values(statement, truth)}."
        help = "Correct the statement or the `truth`. If it is meant as a lie, write it as testimony: `{by, says}`."
        return FALSE_FACT.at(location, subject, message, help)
    values = _values(statement, truth)
    if holds(statement.may_lie, truth):
        message = f"`{statement.by}` must lie, but what they say is true: in truth {values}."
        help = "Make the statement false, give it to another speaker, or remove `always` from `liars`."
    else:
        message = f"`{statement.by}` may not lie, but what they say is false: in truth {values}."
        help = "Correct the statement or the `truth`, or give it to a speaker whom `liars` allows to lie."
    return FALSE_FACT.at(location, subject, message, help)


def _values(statement: Statement, truth: World) -> str:
    terms: dict[Term, None] = {}
    for term in terms_of(statement):
        each: Term | None = term
        while each:
            terms[each] = None
            each = each.picker
    return listed([f"`{term}` is `{term.option_in(truth)}`" for term in terms])
