"""Reads `unknowns`: their size, their names and their truth."""

import re
from collections.abc import Iterator

from casewright.findings.finding import Finding, Location, Subject
from casewright.findings.rule import Rule, investigation
from casewright.findings.source_rules import DUPLICATE_ID, INVALID_FIELD, LIMIT_EXCEEDED
from casewright.findings.wording import did_you_mean, listed
from casewright.games.investigation.deduction.statements import (
    Statement,
    Term,
    Testimony,
    Unknown,
    World,
    holds,
    terms_of,
)
from casewright.games.investigation.model import Investigation
from casewright.games.investigation.syntax.unknowns import UnknownFields
from casewright.source.model.source import Source
from casewright.source.tree import Trail, match_key

MOST_UNKNOWNS = 500
MOST_OPTIONS = 50
MOST_STATEMENTS = 5_000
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


def too_large(source: Source[Investigation]) -> Finding | None:
    def exceeded(trail: Trail, message: str) -> Finding:
        help = "Split the case, or remove what it does not need."
        return LIMIT_EXCEEDED.at(source.locate(trail, key=True), "case", message, help)

    model = source.model
    slots = 0
    for name, fields in model.unknowns.items():
        slots += len(fields.truth) if isinstance(fields.truth, dict) else 1
        if slots > MOST_UNKNOWNS:
            return exceeded(("unknowns", name), f"The case has more than {MOST_UNKNOWNS} unknowns, members counted.")
        if len(fields.options) > MOST_OPTIONS:
            return exceeded(("unknowns", name, "options"), f"`{name}` has more than {MOST_OPTIONS} options.")
    message = f"The case has more than {MOST_STATEMENTS:,} statements."
    statements = len(model.given)
    if statements > MOST_STATEMENTS:
        return exceeded(("given", MOST_STATEMENTS), message)
    for clue, parts in model.facts.items():
        statements += sum(1 if isinstance(part, str) else len(part.says) for part in parts)
        if statements > MOST_STATEMENTS:
            return exceeded(("facts", clue), message)
    return None


def declare(source: Source[Investigation]) -> tuple[tuple[Unknown, ...], World, list[Finding]]:
    """The unknowns and their truth, which is whole only if there is no finding."""
    unknowns: list[Unknown] = []
    truth: list[int] = []
    findings = list(_clashes(source))
    for name, fields in source.model.unknowns.items():
        members = tuple(fields.truth) if isinstance(fields.truth, dict) else ()
        words = fields.stated, fields.denied, {match_key(option): form for option, form in fields.inflected.items()}
        unknown = Unknown(
            name, fields.name, fields.options, members, fields.distinct, len(truth), *words, fields.secret
        )
        unknowns.append(unknown)
        truth += [unknown.option(option) or 0 for _, option in _truths(name, fields)]
        findings += _faults_of_truth(source, unknown, fields)
        findings += _faults_of_sentences(source, unknown)
        findings += _faults_of_forms(source, unknown, fields)
    return tuple(unknowns), tuple(truth), findings


def _truths(name: str, fields: UnknownFields) -> list[tuple[Trail, str]]:
    trail = ("unknowns", name, "truth")
    if isinstance(fields.truth, str):
        return [(trail, fields.truth)]
    return [((*trail, member), option) for member, option in fields.truth.items()]


def _clashes(source: Source[Investigation]) -> Iterator[Finding]:
    unknowns = {match_key(name): name for name in source.model.unknowns}

    def clash(trail: Trail, name: str, sort: str) -> Finding:
        first = source.locate(("unknowns", unknowns[match_key(name)]), key=True)
        message = f"`{name}` is the name of {sort} here, and of an unknown at {first}."
        return source.finding(DUPLICATE_ID, trail, message, "Rename one of them.", key=sort == "a member")

    for name, fields in source.model.unknowns.items():
        seen: dict[str, Trail] = {}
        for position, option in enumerate(fields.options):
            trail = ("unknowns", name, "options", position)
            first = seen.setdefault(match_key(option), trail)
            if first != trail:
                message = f"The option `{option}` is given twice: here, and first at {source.locate(first)}."
                yield source.finding(DUPLICATE_ID, trail, message, "Remove one of them.")
            elif match_key(option) in unknowns:
                yield clash(trail, option, "an option")
        for member in fields.truth if isinstance(fields.truth, dict) else ():
            if match_key(member) in unknowns:
                yield clash(("unknowns", name, "truth", member), member, "a member")


def _faults_of_truth(source: Source[Investigation], unknown: Unknown, fields: UnknownFields) -> Iterator[Finding]:
    home = ("unknowns", unknown.id)
    if source.may_hide((*home, "options")) or source.may_hide((*home, "truth")):
        return
    if not fields.options:
        message = f"`{unknown.id}` has no options."
        yield source.finding(INVALID_FIELD, (*home, "options"), message, "List all that it might be.")
        return
    if not fields.truth:
        help = "Write one option, or a map from each member to its option."
        yield source.finding(INVALID_FIELD, (*home, "truth"), f"`{unknown.id}` has no truth.", help)
    holders: dict[int, Trail] = {}
    for trail, option in _truths(unknown.id, fields):
        position = unknown.option(option)
        if position is None:
            otherwise = f"Add it to `options`, or write {listed([f'`{each}`' for each in fields.options], 'or')}."
            hint = did_you_mean(option, fields.options, otherwise)
            yield source.finding(INVALID_FIELD, trail, f"`{option}` is not an option of `{unknown.id}`.", hint)
        elif holders.setdefault(position, trail) != trail and fields.distinct:
            message = (
                f"`{holders[position][-1]}` and `{trail[-1]}` both have `{option}`, but `{unknown.id}` is distinct."
            )
            yield source.finding(
                INVALID_FIELD, trail, message, "Give one of them another option, or remove `distinct`."
            )


def _faults_of_sentences(source: Source[Investigation], unknown: Unknown) -> Iterator[Finding]:
    gaps = ["{member}", "{option}"] if unknown.members else ["{option}"]
    example = "{member} was in {option}" if unknown.members else "{option} did it"
    for key, sentence in (("stated", unknown.stated), ("denied", unknown.denied)):
        if sentence and set(re.findall(r"\{[^{}]*\}", sentence)) != set(gaps):
            message = f"`{key}` must hold {listed([f'`{gap}`' for gap in gaps])}, and no other `{{ }}`."
            help = f'Write it in quotes, like `stated: "{example}"`.'
            yield source.finding(INVALID_FIELD, ("unknowns", unknown.id, key), message, help)


def _faults_of_forms(source: Source[Investigation], unknown: Unknown, fields: UnknownFields) -> Iterator[Finding]:
    home = ("unknowns", unknown.id)
    if any(source.may_hide((*home, key)) for key in ("options", "truth", "stated", "denied")):
        return
    if fields.inflected and not (unknown.stated or unknown.denied):
        message = f"`inflected` is for `stated` and `denied`, and `{unknown.id}` has neither."
        yield source.finding(INVALID_FIELD, (*home, "inflected"), message, "Add them, or remove it.", key=True)
    for name in fields.inflected:
        if unknown.option(name) is None and unknown.member(name) is None:
            message = f"`{name}` is no option or member of `{unknown.id}`."
            help = did_you_mean(name, (*unknown.options, *unknown.members), "Correct the name, or remove it.")
            yield source.finding(INVALID_FIELD, (*home, "inflected", name), message, help, key=True)


def false_fact(statement: Statement, truth: World, location: Location, subject: Subject) -> Finding:
    """The finding for a statement that does not hold in the truth."""
    values = _values(statement, truth)
    if not isinstance(statement, Testimony):
        what = "This given" if subject.sort == "given" else f"The fact of `{subject.name}`"
        message = f"{what} is false: in truth {values}."
        help = "Correct the statement or the `truth`. If it is meant as a lie, write it as testimony: `{by, says}`."
    elif holds(statement.may_lie, truth):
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
