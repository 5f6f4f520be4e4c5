"""Names that players meet before they are told who it is."""

from collections.abc import Iterable, Iterator

from casewright.findings.catalogue.examples import investigation
from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.findings.wording import quoted
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.routes import moves_words
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.checks.spellings import comparable, spans
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Condition, Not, all_of, any_of
from casewright.games.investigation.machine.play import Play
from casewright.games.investigation.prover import Goal, Reading
from casewright.games.investigation.prover.endings import ways_to_end
from casewright.games.investigation.prover.survey import Survey
from casewright.source.text import plain
from casewright.source.tree import Trail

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
        texts = [(trail, comparable(text)) for trail, text in _texts(case, card)]
        for member, names in spellings.items():
            named = ((trail, names[name]) for trail, text in texts for name in names if any(spans(text, name)))
            if mention := next(named, None):
                yield from _stranger(case, survey, card, member, *mention)


def _stranger(case: Compiled, survey: Survey, card: int, member: str, trail: Trail, name: str) -> Iterator[Finding]:
    introduced = case.introduced[member]
    survey.prover.deadline.progress(f"Checking whom card {case.card_name(card)} names")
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
        subject = f"card:{case.card_name(card)}"
        yield STRANGER.at(case.source.locate(trail), subject, message, help, play=list(play.names))


def _play_that_reads(case: Compiled, survey: Survey, card: int, test: Condition) -> Play | None:
    prover = survey.prover
    if card in case.finale:
        ways = [way for each, way in ways_to_end(case.machine, prover.deadline) if each == card]
        return prover.find(Goal(all_of([any_of(ways), test])))
    return prover.find(Goal(reads=Reading(card, test, is_before=False))) if survey.may_be_read(card) else None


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
        if not lead.code:
            yield (*trail, "leads", position, "label"), lead.label
            yield (*trail, "leads", position, "requires_text"), lead.requires_text
