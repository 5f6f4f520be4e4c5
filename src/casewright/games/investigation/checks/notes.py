"""Notes on how easily a case is won or lost, and the checks of what has no effect on play or is read too soon."""

from collections.abc import Iterator
from functools import partial

from casewright.findings.finding import Finding, Subject
from casewright.findings.rule import Rule, investigation, timed
from casewright.findings.wording import counted, listed, quoted
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.proofs.repairs import Cures
from casewright.games.investigation.analyses.proofs.routes import cards_in, moves_words
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Not
from casewright.games.investigation.machine.model import Lead, Machine
from casewright.games.investigation.mechanics.windows import expires
from casewright.games.investigation.prover import Goal, ReadWhile
from casewright.games.investigation.prover.survey import Survey
from casewright.source.names import fold
from casewright.source.prose.text import plain

MISSABLE_ANSWER = Rule(
    "missable-answer",
    "note",
    "This question cannot be answered without a lead that expires.",
    "Players who come late lose the case with no way back. That may be just the pressure you want; if not, give the "
    "clue a second source that stays open.",
    timed("""
        cards:
          1: {leads: {label: Visit the gym, until: 9:15, card: 2, minutes: 15}}
          2: {text: A whistle lies on the floor.}
    """),
)

TRAP_LEAD = Rule(
    "trap-lead",
    "note",
    "Players who follow this lead can no longer solve the case.",
    "The lead can be followed, but no solving play follows it. A red herring may be meant to cost the case; if this "
    "one is not, the finding names the kinds of change that are proved to help.",
    timed("""
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2, minutes: 30}
              - {label: Drag the pond, card: 3, minutes: 45}
          2: {text: A whistle lies on the floor.}
          3: {text: One boot and a bicycle.}
    """),
)

GIVEAWAY = Rule(
    "giveaway",
    "note",
    "Players can answer this question without doing anything.",
    "The opening cards and the events are enough, so a play that only waits answers it. Move a clue behind a lead, "
    "or make the question a bonus.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor.}
    """),
)


@check(MISSABLE_ANSWER)
def missable_answers(case: Compiled, survey: Survey) -> Iterator[Finding]:
    machine, prover = case.machine, survey.prover
    expiring = frozenset(lead for lead in machine.leads if expires(lead, machine))
    for question in machine.required if expiring else ():
        trail = ("questions", question.name)
        try:
            found = prover.find(Goal(question.needs))
            if not found or expiring.isdisjoint(found.leads) or prover.find(Goal(question.needs, avoids=expiring)):
                continue
        except OutOfTime:
            yield undecided(case, trail, f"question `{question.name}` can be missed")
            continue
        example = case.move_words(next(lead for lead in found.leads if lead in expiring))
        message = f"Question `{question.name}` can be answered only by a lead that expires, such as {example}."
        help = "If latecomers should have a second chance, reveal the clue on a card that stays open."
        yield case.source.finding(MISSABLE_ANSWER, trail, message, help, key=True)


@check(TRAP_LEAD)
def trap_leads(case: Compiled, survey: Survey) -> Iterator[Finding]:
    machine = case.machine
    if survey.verdict != "solvable" or not machine.required:
        return
    # Without a clock, and where holding more never hurts, no move can spoil a case.
    if not machine.clock.is_timed and survey.prover.is_monotone_in(machine.solution):
        return
    survey.find_traps()
    cures = Cures(case, survey)
    for lead in machine.leads:
        if not survey.followable.get(lead) or survey.in_a_solution.get(lead):
            continue
        if lead not in survey.in_a_solution:
            yield undecided(case, lead.trail, f"{case.lead_words(lead)} is a trap")
            continue
        message = f"Players who follow {case.lead_words(lead)} can no longer solve the case."
        goal = partial(_solving_after, lead.name)
        found = cures.by_plans(goal, _plans(survey, lead)) or cures.of(goal)
        ways = [cure.help for cure in found]
        help = (
            f"If one wrong turn should not cost the case, {listed(ways or ['change what it costs or brings'], 'or')}."
        )
        yield case.source.finding(TRAP_LEAD, (*lead.trail, "label"), message, help)


def _plans(survey: Survey, trap: Lead) -> list[list[Lead]]:
    """The way to a trap, before and after the leads of a solving play."""
    try:
        solving = survey.prover.find(Goal(survey.machine.solution))
        straying = survey.prover.cheaply().find(Goal(follows=trap))
    except OutOfTime:
        return []
    if not solving or not straying:
        return []
    orders = ((*solving.leads, *straying.leads), (*straying.leads, *solving.leads))
    return [
        list(dict.fromkeys(lead for lead in order if lead is trap or lead.target != trap.target)) for order in orders
    ]


def _solving_after(name: str, machine: Machine) -> Goal:
    return Goal(machine.solution, follows=next(lead for lead in machine.leads if lead.name == name))


@check(GIVEAWAY)
def giveaways(case: Compiled, survey: Survey) -> Iterator[Finding]:
    machine, clock = case.machine, case.machine.clock
    idle = survey.prover.idle_play
    for question in machine.required:
        trail = ("questions", question.name)
        try:
            space = next((turn.after.now for turn in idle if question.needs.holds(turn.after)), None)
        except OutOfTime:
            yield undecided(case, trail, f"question `{question.name}` is given away")
            continue
        if space is not None:
            how = f"by waiting until {clock.time(space)}" if space else "from the opening cards"
            message = f"Players can answer question `{question.name}` {how}, without following any lead."
            help = "Move something that it needs behind a lead, or make it a bonus."
            yield case.source.finding(GIVEAWAY, trail, message, help, key=True)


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
            yield UNUSED_CLUE.at(place, Subject.of("clue", name), f"Nothing needs the clue `{name}`.", help)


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


REDUNDANT_LEAD = Rule(
    "redundant-lead",
    "warning",
    "Whenever this lead is open, its card has already left the deck.",
    "It takes room on the card and is never a choice. Remove it, or point it at another card.",
    investigation("""
        cards:
          1: {draw: 2, leads: {label: Visit the gym, card: 2}}
          2: {text: A whistle lies on the floor.}
    """),
)
CONTINUITY = Rule(
    "continuity",
    "warning",
    "A card can be read before what its text takes for granted.",
    "Some play reads the card when its `assumes` does not hold over the cards read before it; the finding shows "
    "that play. Make the way in require the same thing, or rewrite the text.",
    investigation("""
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2}
              - {label: Question the coach, card: 3}
          2: {text: A whistle lies on the floor., reveals: whistle}
          3: {text: You show him the whistle., assumes: whistle}
    """),
)


@check(REDUNDANT_LEAD)
def redundant_leads(case: Compiled, survey: Survey) -> Iterator[Finding]:
    for lead in case.machine.leads:
        if not survey.opens.get(lead) or survey.followable.get(lead):
            continue
        label, target = case.lead_words(lead), case.machine.cards[lead.target]
        if lead not in survey.followable:
            yield undecided(case, lead.trail, f"{label} can ever be followed")
            continue
        message = f"Whenever {label} is open, players already hold {case.card_words(lead.target)}."
        if (target.laid, target.gone) != (None, None):
            message = f"Whenever {label} is open, {case.card_words(lead.target)} has already left the deck."
        help = "Remove the lead, or point it at another card."
        yield case.source.finding(REDUNDANT_LEAD, (*lead.trail, "card"), message, help)


@check(CONTINUITY)
def continuity(case: Compiled, survey: Survey) -> Iterator[Finding]:
    for card, assumes in case.machine.assumes.items():
        trail, assumed = (*case.card_trail(card), "assumes"), case.condition_words(assumes)
        survey.prover.deadline.progress(f"Checking what card {case.card_label(card)} assumes")
        try:
            found = survey.may_be_read(card) and survey.prover.find(Goal(reads=ReadWhile(card, Not(assumes))))
        except OutOfTime:
            yield undecided(case, trail, f"{case.card_words(card)} can be read without {assumed}")
            continue
        if found:
            message = f"Players can read {case.card_words(card)} without {assumed}: {moves_words(case, found)}."
            help = "Make every way to this card require what it assumes, or rewrite its text."
            yield case.source.finding(CONTINUITY, trail, message, help, play=list(found.names))
