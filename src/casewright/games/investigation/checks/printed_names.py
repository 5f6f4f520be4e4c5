"""Names that players meet before they are told who it is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import TYPE_CHECKING

from casewright.findings.finding import Finding, Subject
from casewright.findings.rule import Rule, investigation
from casewright.findings.source_rules import SAME_NAME
from casewright.findings.wording import quoted
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.proofs.routes import moves_words
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition, Not, all_of
from casewright.games.investigation.machine.play import Play, opening
from casewright.games.investigation.prover import Goal, ReadWhile
from casewright.games.investigation.prover.endings import ending_with
from casewright.games.investigation.prover.survey import Survey
from casewright.games.investigation.syntax.unknowns import names_in_statement
from casewright.source.model.fields import part_of
from casewright.source.prose.text import Prose, plain, references, spaced, spelt_out
from casewright.source.prose.whole_words import (
    PrintedName,
    comparable,
    named_in,
    printed_alike,
    spans,
    surname,
    typed_name,
)
from casewright.source.tree import Trail, match_key

if TYPE_CHECKING:
    from casewright.games.investigation.deduction.mystery import Mystery
    from casewright.games.investigation.deduction.statements import Statement, Unknown


STRANGER = Rule(
    "stranger",
    "warning",
    "A card names someone before players are told who it is.",
    "Some play reads a card whose title, text, document, caption or leads hold a spelling from `cast`, as whole words, "
    "and once "
    "the card and its draws are read, that entry's `introduced` does not hold. The finding shows the play. Say on "
    "the card who it is and add the card to `introduced`, or make every way to the card require the introduction.",
    investigation("""
        unknowns:
          thief: {options: [coach, caretaker], truth: coach}
        cast:
          coach: {name: Mr Lind, introduced: 2}
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2}
              - {label: Search the lockers, card: 3}
          2: {text: The coach is called Mr Lind.}
          3: {text: Mr Lind has left his locker open.}
    """),
)


@check(STRANGER)
def strangers(case: Compiled, survey: Survey) -> Iterator[Finding]:
    if case.deduction is None:
        return
    mystery = case.deduction.mystery
    spellings = {
        member: {comparable(spelling): plain(spelling) for spelling in mystery.spellings(member)}
        for member in case.introduced
        if STRANGER.name not in case.model.cast[member].ignore
    }
    for card in range(len(case.machine.cards)) if spellings else ():
        read = [(trail, comparable(text), _printed_cast(text)) for trail, text in _texts(case, card)]
        for member, names in spellings.items():
            named = (
                (trail, names[name])
                for trail, text, printed in read
                for name in names
                if match_key(member) in printed or any(spans(text, name))
            )
            if mention := next(named, None):
                yield from _stranger(case, survey, card, member, *mention)


def _printed_cast(text: str) -> set[str]:
    """Those whom its `[[cast:name]]` prints, who count even with an ending joined on."""
    found = references(getattr(text, "written", text))
    return {match_key(each.name) for each in found if each.sort == "cast" and each.words is None}


def _stranger(case: Compiled, survey: Survey, card: int, member: str, trail: Trail, name: str) -> Iterator[Finding]:
    introduced = case.introduced[member]
    survey.prover.deadline.progress(f"Checking whom card {case.card_label(card)} names")
    try:
        play = _play_that_reads(case, survey, card, Not(introduced))
    except OutOfTime:
        yield undecided(
            case, case.card_trail(card), f"{quoted(name)} is known wherever {case.card_words(card)} is read"
        )
        return
    if play:
        message = (
            f"Players can meet {quoted(name)} on {case.card_words(card)} "
            f"without {case.condition_words(introduced)}: {moves_words(case, play)}."
        )
        help = (
            f"Say on this card who it is, and add the card to the `introduced` of `{member}`. "
            "Or make every way here require the introduction."
        )
        subject = Subject.of("card", case.card_name(card))
        yield STRANGER.at(case.source.locate(trail), subject, message, help, play=list(play.names))


def _play_that_reads(case: Compiled, survey: Survey, card: int, test: Condition) -> Play | None:
    prover = survey.prover
    if card in case.finale:
        return prover.find(Goal(all_of([ending_with(case.machine, card), test])))
    return prover.find(Goal(reads=ReadWhile(card, test, is_before=False))) if survey.may_be_read(card) else None


def _texts(case: Compiled, card: int) -> Iterable[tuple[Trail, str]]:
    written, trail = case.written_card(card), case.card_trail(card)
    yield (*trail, "title"), written.title
    yield (*trail, "text"), written.text
    if written.document:
        yield (*trail, "document", "text"), written.document.text
    if written.illustration:
        yield (*trail, "image", "caption"), written.illustration.caption
    for position, lead in enumerate(written.leads):
        # A card does not show its hidden leads.
        if not lead.is_hidden:
            yield (*trail, "leads", position, "label"), lead.label
            yield (*trail, "leads", position, "requires_text"), lead.requires_text


SPOILER = Rule(
    "spoiler",
    "error",
    "A sheet that lies open before play would name someone who is `introduced` later, or a `secret` unknown.",
    "Players see the title, the intro, the rules, the credits, each `given`, the rule for `liars` and the names of "
    "unknowns, options, places, tokens and shown types before they read a card. A surname alone counts. "
    "Reword the text, or remove "
    "`introduced` or `secret`. A `given` can become the fact of a card, and `liars` can have a `text` of your own.",
    investigation("""
        intro: The cup has gone, and Mr Lind is nowhere to be found.
        unknowns:
          thief: {options: [coach, caretaker], truth: coach}
        cast:
          coach: {name: Mr Lind, introduced: 2}
        cards:
          1: {leads: {label: Visit the gym, card: 2}}
          2: {text: The coach is called Mr Lind.}
    """),
)


@check(SAME_NAME)
def same_names(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    """Among names that stand side by side."""
    sets = list(_place_and_token_names(case))
    if case.deduction:
        sets += _cast_names(case, case.deduction.mystery, case.deduction.mystery.unknowns)
    return (case.source.finding(SAME_NAME, *each) for each in printed_alike(sets))


@check(SPOILER)
def spoilers(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction:
        yield from _told_too_soon(case, case.deduction.mystery)
        yield from _named_too_soon(case, case.deduction.mystery) if case.introduced else ()


def _named_too_soon(case: Compiled, mystery: Mystery) -> Iterator[Finding]:
    at_first = opening(case.machine).after
    cast = {name: member for name, member in case.model.cast.items() if SPOILER.name not in member.ignore}
    secrets = [name for name, test in case.introduced.items() if name in cast and not test.holds(at_first)]
    spellings = {name: mystery.spellings(name) for name in case.model.cast}

    def spoiler(trail: Trail, name: str) -> Finding:
        message = f"Players see this before play, and it names `{name}`, who is `introduced` only later."
        return case.source.finding(SPOILER, trail, message, f"Reword it, or remove the `introduced` of `{name}`.")

    for trail, text in _open_texts(case, mystery):
        named = named_in(text, spellings)
        named += [name for name in secrets if match_key(name) in _printed_cast(text)]
        named += [name for name in secrets if _has_surname(case, text, name, spellings)]
        # A place called “Crypt” gives away “the crypt”.
        named += [name for name in secrets if named_in(mystery.printed(name), {name: [text]}) and _is_id(text, name)]
        yield from (spoiler(trail, name) for name in secrets if name in named)
    printed = {name: [mystery.printed(name)] for name in secrets}
    for name, trail, text in dict.fromkeys(
        each for names in _cast_names(case, mystery, mystery.open_unknowns) for each in names
    ):
        if not mystery.is_held_back(name):
            yield from (spoiler(trail, secret) for secret in named_in(text, printed))


def _has_surname(case: Compiled, text: str, name: str, spellings: dict[str, tuple[Prose, ...]]) -> bool:
    """With its capital, and not as that of another in the cast, or of a “Lady Lind” whom some sentence speaks of."""
    word, text = surname(spellings[name][0]), plain(text)
    befores = [text[:start].split()[-1:] for start, _ in typed_name(word, text) if text[start].isupper()]
    others = {other: names for other, names in spellings.items() if other != name}
    if not befores or any(named_in(spelling, {name: [word]}) for names in others.values() for spelling in names):
        return False
    prose = "\n".join(plain(each) for _, each in case.source.texts)
    pairs = re.finditer(rf"(?<!\w)(\w+) (\w+\.?) {re.escape(word)}\b", prose)
    titles = {pair[2] for pair in pairs if pair[1].islower() and pair[2][0].isupper()}
    titles -= set(" ".join(map(plain, spellings[name])).split())
    return any(titles.isdisjoint(before) for before in befores)


def _told_too_soon(case: Compiled, mystery: Mystery) -> Iterator[Finding]:
    """What the proof takes players to know from the start, and no open sheet may say."""
    from casewright.games.investigation.deduction.mystery import singled_out
    from casewright.games.investigation.deduction.statements import terms_of

    for trail, statement in _known_from_the_start(case, mystery):
        terms = (each for term in terms_of(statement) for each in (term, term.picker) if each)
        secrets = [(term.unknown.id, "secret") for term in terms if term.unknown.is_secret]
        speakers = [rule.speaker for rule in mystery.liars if rule.is_general and trail[0] == "liars"]
        names = [each for each in singled_out(mystery, statement) if each not in speakers]
        if trail[0] == "given" and isinstance(written := reduce(part_of, trail, case.model), str):
            words = (written[start : start + width] for start, width, _ in names_in_statement(written))
            names += filter(mystery.is_held_back, words)
        for name, field in [*secrets, *((name, "introduced") for name in names)][:1]:
            message = f"Players must know this from the start, but cannot be told that it is about `{name}`."
            way = (
                "Word it yourself in `text`"
                if trail[0] == "liars"
                else f"Make it a fact of a card that tells of `{name}`"
            )
            yield case.source.finding(SPOILER, trail, message, f"{way}, or remove that `{field}`.")


def _is_id(text: str, name: str) -> bool:
    return comparable(text) == comparable(spelt_out(name))


def _place_and_token_names(case: Compiled) -> Iterator[list[PrintedName]]:
    model = case.model
    yield [(key, ("places", key, "name"), place.name or spaced(key)) for key, place in model.places.items()]
    yield [(key, trail, text or spaced(key)) for key, trail, text in model.named_tokens()]


def _cast_names(case: Compiled, mystery: Mystery, unknowns: Iterable[Unknown]) -> Iterator[list[PrintedName]]:
    trails = {match_key(key): ("cast", key, "name") for key, member in case.model.cast.items() if member.name}
    for unknown in unknowns:
        for names, key in ((unknown.options, "options"), (unknown.members, "truth")):
            home = ("unknowns", unknown.id, key)
            yield [(name, trails.get(match_key(name), home), mystery.printed(name)) for name in names]


def _open_texts(case: Compiled, mystery: Mystery) -> Iterator[tuple[Trail, str]]:
    from casewright.games.investigation.deduction.statements import terms_of

    model = case.model
    yield from (((key,), getattr(model, key)) for key in ("title", "intro", "credits"))
    yield from ((("rules", at), text) for at, text in enumerate(model.rules))
    yield ("liars", "text"), model.liars.text if model.liars else ""
    yield from ((trail, text) for names in _place_and_token_names(case) for _, trail, text in names)
    yield from ((("types", key, "name"), kind.name) for key, kind in model.types.items() if kind.is_on_backs)
    yield from ((("cast", key, "role"), each.role) for key, each in mystery.written_cast.items() if not each.introduced)
    told = {term.unknown for _, statement in _known_from_the_start(case, mystery) for term in terms_of(statement)}
    for unknown in mystery.open_unknowns:
        yield ("unknowns", unknown.id, "name"), unknown.name or spelt_out(unknown.id)
        for key in ("stated", "denied") if unknown in told else ():
            yield ("unknowns", unknown.id, key), getattr(unknown, key)


def _known_from_the_start(case: Compiled, mystery: Mystery) -> Iterator[tuple[Trail, Statement]]:
    # A false given is left out, and the rest then cannot be told by their places.
    are_all_kept = len(mystery.givens) == len(case.model.given)
    yield from ((("given", at) if are_all_kept else ("given",), each) for at, each in enumerate(mystery.givens))
    if case.model.liars and not case.model.liars.text:
        yield from ((("liars", "when"), rule.when) for rule in mystery.liars[:1])
