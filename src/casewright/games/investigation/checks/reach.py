"""What no play can get to: cards and answers."""

from collections.abc import Iterator
from functools import partial

from casewright.findings.finding import Finding, Subject
from casewright.findings.rule import Rule, investigation, timed
from casewright.findings.wording import listed
from casewright.games.bits import as_bits
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.proofs.conflict import together
from casewright.games.investigation.analyses.proofs.repairs import Cures, advice
from casewright.games.investigation.analyses.proofs.routes import cards_in, could_hold, missing_part
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import AtLeast, Condition, Settles, atoms
from casewright.games.investigation.prover import Goal
from casewright.games.investigation.prover.survey import Survey

UNREACHABLE_CARD = Rule(
    "unreachable-card",
    "error",
    "No play reads this card.",
    "Nothing points at it, or all that does is itself out of reach, or it is an ending that no play gets. "
    "Give it a lead, a draw or an event, mend the "
    "finding that it follows from, or remove it.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor.}
          3: {text: The caretaker saw it all.}
    """),
)

UNANSWERABLE_QUESTION = Rule(
    "unanswerable-question",
    "error",
    "No play gathers what this question needs.",
    "A clue is out of reach, or the clues cannot all be had in one play. Reveal one of them on another card, or "
    "lift what stands in the way: the finding names the kinds of change that are proved to help.",
    timed("""
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2, minutes: 45}
              - {label: Visit the pawnshop, card: 3, minutes: 30}
          2: {text: A whistle lies on the floor.}
          3: {text: The cup is in the window.}
        questions:
          who: {ask: "Who took the cup?", answer: The coach., needs: [2, 3]}
    """),
)


@check(UNREACHABLE_CARD)
def unreachable_cards(case: Compiled, survey: Survey) -> Iterator[Finding]:
    for card, subject in enumerate(case.machine.flags[: len(case.machine.cards)]):
        if survey.readable.get(card):
            continue
        trail, words = case.card_trail(card), case.card_words(card)
        if survey.may_be_read(card):
            yield undecided(case, trail, f"{words} can be read")
            continue
        ways = [
            _way_words(case, Subject(node))
            for node, edge in case.graph.pred[subject].items()
            if edge["role"] in ("gives", "draws")
        ]
        ways.sort(key=lambda way: not way.startswith("lead"))
        why = f"the only {'way in is' if len(ways) == 1 else 'ways in are'} {listed(ways, most=4)}"
        message = f"No play reads {words}: {why if ways else 'no lead, draw or event points at it'}."
        help = "Point a lead, a draw or an event at it that players can reach, or remove the card."
        if card in case.finale:
            message, help = f"No ending reads {words}: {why}.", "Change that draw's `if`, or remove the card."
        elif hindrances := _hindrances(case, card):
            message = f"{message} It may be {listed(list(hindrances), 'or')}."
            help = f"If so, {listed(list(hindrances.values()), 'or')}. If not, mend the way in."
        yield case.source.finding(UNREACHABLE_CARD, trail, message, help, key=True)


def _way_words(case: Compiled, node: Subject) -> str:
    sort, name = node.sort, case.label(node.name)
    return {"lead": f"lead {name}", "card": f"the draw on card {name}", "event": f"the {name} event"}[sort]


def _hindrances(case: Compiled, card: int) -> dict[str, str]:
    """What can keep a card unread though a way to it is taken, each with its remedy."""
    written = case.machine.cards[card]
    causes = (
        (written.laid, "laid too late to come", "shorten its `delay`"),
        (written.gone, "discarded first", "change what `discards` it"),
    )
    return {words: remedy for flag, words, remedy in causes if flag is not None}


@check(UNANSWERABLE_QUESTION)
def unanswerable_questions(case: Compiled, survey: Survey) -> Iterator[Finding]:
    cards, cures = within_reach(case, survey), Cures(case, survey)
    for question in case.machine.questions:
        trail = ("questions", question.name, "needs" if case.model.questions[question.name].needs else "finds")
        if survey.verdict == "solvable" and not question.is_bonus:
            continue
        try:
            is_in_reach = could_hold(question.needs, cards)
            if is_in_reach and survey.prover.find(Goal(question.needs)):
                continue
            why = out_of_reach(case, question.needs, cards) if not is_in_reach else ""
        except OutOfTime:
            yield undecided(case, trail[:2], f"question `{question.name}` can be answered")
            continue
        help = "Reveal what it needs on a card that can be read."
        if is_in_reach:
            why = f"{case.condition_words(question.needs)}, which no one play gathers"
            found = cures.of(partial(together, names=[question.name]))
            help = advice(*(cure.help for cure in found), "change what it needs")
        message = f"No play answers question `{question.name}`: it needs {why}."
        yield case.source.finding(UNANSWERABLE_QUESTION, trail, message, help)


def within_reach(case: Compiled, survey: Survey) -> int:
    """As a bit set, every card that is not proved unreachable in play."""
    lost = (card for card, is_readable in survey.readable.items() if not is_readable)
    return (1 << len(case.machine.cards)) - 1 & ~as_bits((*lost, *case.finale))


def out_of_reach(case: Compiled, condition: Condition, cards: int) -> str:
    missing = missing_part(condition, cards)
    words, needed = case.condition_words(missing), cards_in(missing)
    if any(isinstance(test, Settles) for test, _ in atoms(missing)):
        return f"{words}, which the cards within reach do not give"
    if not needed:
        return f"{words}, which no card reveals"
    if set(needed) <= set(case.finale):
        return f"{words}, which only the finale gives, and the finale is not evidence"
    if isinstance(missing, AtLeast) and Subject(missing.subject or "").sort == "clue":
        places = listed([case.card_label(card) for card in needed], most=5)
        return f"{words}, which is only on {'card' if len(needed) == 1 else 'cards'} {places}, out of reach"
    return f"{words}, which no play can get"
