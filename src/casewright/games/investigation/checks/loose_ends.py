"""Notes on what is written but has no effect."""

from collections.abc import Iterator

from casewright.findings.catalogue.examples import investigation
from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.findings.wording import counted, quoted
from casewright.games.investigation.analyses.routes import cards_in
from casewright.games.investigation.checks.registry import check
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.prover.survey import Survey
from casewright.source.names import fold
from casewright.source.text import plain

UNUSED_CLUE = Rule(
    "unused-clue",
    "note",
    "No condition names this clue.",
    "No condition mentions it, and it states no fact. Perhaps a question should; if not, it can go.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor., reveals: whistle}
    """),
    example_flags=("--notes",),
)
UNEARNED_RANK = Rule(
    "unearned-rank",
    "note",
    "No score reaches this rank.",
    "The rank in `ratings` starts above the points of all questions together, so the solution prints a rank that "
    "nobody can earn.",
    investigation("""
        ratings: {0: Cadet, 12: Inspector}
        cards:
          1: {leads: {label: Visit the gym, card: 2}}
          2: {text: A whistle lies on the floor.}
    """),
    example_flags=("--notes",),
)
FALSE_LOCK = Rule(
    "false-lock",
    "error",
    "The card says that this lead is locked, but it is not.",
    "The lead has a `requires_text` and no `requires`. Players will keep to the printed condition, while the proof "
    "takes the lead to be open.",
    investigation("""
        cards:
          1: {leads: {label: Unlock the gym, requires_text: with the key, card: 2}}
          2: {text: A whistle lies on the floor.}
    """),
)


@check(UNUSED_CLUE)
def unused_clues(case: Compiled, survey: Survey) -> Iterator[Finding]:
    used = set(map(fold, (*case.named_clues, *case.model.facts)))
    for name, clue in case.machine.clues.items():
        if fold(name) not in used:
            card = cards_in(clue)[0]
            place = case.source.locate((*case.card_trail(card), "reveals", case.written_card(card).reveals.index(name)))
            help = "Name it in a `needs`, `requires` or `assumes`, or remove it."
            yield UNUSED_CLUE.at(place, f"clue:{name}", f"Nothing needs the clue `{name}`.", help)


@check(UNEARNED_RANK)
def unearned_ranks(case: Compiled, survey: Survey) -> Iterator[Finding]:
    most = sum(question.points for question in case.machine.questions)
    for lowest, rank in case.model.ratings.items():
        if lowest > most:
            message = f"The rank {quoted(plain(rank))} takes {counted(lowest, 'point')}, but all questions give {most}."
            help = f"Let it start at {most} or less, or raise the `points` of a question."
            yield case.source.finding(UNEARNED_RANK, ("ratings", str(lowest)), message, help, key=True)


@check(FALSE_LOCK)
def false_locks(case: Compiled, survey: Survey) -> Iterator[Finding]:
    for lead in case.machine.leads:
        written = case.written_lead(lead)
        if written.requires_text and written.requires is None:
            message = f"{case.lead_words(lead)} prints {quoted(plain(written.requires_text))}, but requires nothing."
            help = "Add the `requires` that the text speaks of, or remove `requires_text`."
            yield case.source.finding(FALSE_LOCK, (*lead.trail, "requires_text"), message, help, key=True)
