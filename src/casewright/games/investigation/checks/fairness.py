"""Whether the facts leave one answer, and whether it hangs on a single card. Neither depends on play."""

from collections.abc import Iterator

from casewright.findings.catalogue.examples import investigation
from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.findings.wording import listed
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.analyses.revealers import revealers
from casewright.games.investigation.checks.registry import check, undecided
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.prover.survey import Survey
from casewright.source.names import fold
from casewright.source.tree import Trail

_WHO = 'questions:\n  who: {ask: "Who took the cup?", finds: thief}\n'
ONE_CLUE = """
    unknowns:
      thief: {options: [coach, caretaker], truth: coach}
    facts:
      rota: thief != caretaker
    cards:
      1: {draw: 2}
      2: {text: The caretaker was off that day., reveals: rota}
"""
"""For the examples of rules."""
AMBIGUOUS_ANSWER = Rule(
    "ambiguous-answer",
    "error",
    "All the facts together leave more than one answer.",
    "A rival story fits every clue and every given, and answers the question otherwise. The finding tells that "
    "story, and `remaining` in its JSON has the options that are still possible. Add a fact that is false in it.",
    investigation(
        """
        unknowns:
          thief: {options: [coach, caretaker, captain], truth: coach}
        facts:
          rota: thief != caretaker
        cards:
          1: {draw: 2}
          2: {text: The caretaker was off that day., reveals: rota}
        """,
        question=_WHO,
    ),
)
LONE_CLUE = Rule(
    "lone-clue",
    "note",
    "A question cannot be settled without one certain card.",
    "Players who miss or misread that card have no other way to the answer. Reveal its clue on a second card, or "
    "add a fact that rules out the same story.",
    investigation(ONE_CLUE, question=_WHO),
    example_flags=("--notes",),
)


@check(AMBIGUOUS_ANSWER)
def ambiguous_answers(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    for question in case.deduction.mystery.finds if case.deduction else ():
        try:
            if finding := ambiguity(case, question):
                yield finding
        except OutOfTime:
            yield undecided(case, _finds(question), f"the facts leave `{question}` one answer")


def ambiguity(case: Compiled, question: str) -> Finding | None:
    """For a question that finds something."""
    from casewright.games.investigation.deduction.rivals import refutations, rival_story

    deduction = case.deduction
    if deduction is None or deduction.settles(question, deduction.clues):
        return None
    remaining, rival = deduction.remaining(question, deduction.clues), deduction.rival(question, deduction.clues)
    assert rival is not None
    doubts = [f"`{term}` could be {_names(options, 'or')}" for term, options in remaining.items()]
    message = (
        f"All the facts together do not settle `{question}`: {listed(doubts, most=5)}. "
        f"This story fits every clue too: {rival_story(deduction.mystery, question, rival)}."
    )
    facts = _names(refutations(deduction.mystery, question, rival)[:3], "or")
    mend = f"a clue that rules it out, with a fact such as {facts}"
    help = f"Add {mend}."
    if left_out := _left_out(case):
        help = f"First mend what is left out: {listed(left_out, most=4)}. If this story still fits, add {mend}."
    return case.source.finding(AMBIGUOUS_ANSWER, _finds(question), message, help, remaining=remaining)


def _left_out(case: Compiled) -> list[str]:
    """What is false or on no card. With a wrong `truth`, the rival may be the very story that the writer meant."""
    assert case.deduction
    mystery = case.deduction.mystery
    kept = set(map(fold, mystery.facts))
    facts = [f"the fact of `{clue}`" for clue in case.model.facts if fold(clue) not in kept]
    return [*facts, "a false `given`"] if len(mystery.givens) < len(case.model.given) else facts


@check(LONE_CLUE)
def lone_clues(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction is None:
        return
    deduction = case.deduction
    cards_of = {clue: revealers(case, clue) for clue in deduction.clues}
    playable = {clue for clue, cards in cards_of.items() if cards}
    only_on: dict[int, list[str]] = {}
    for clue, cards in cards_of.items():
        if len(cards) == 1:
            only_on.setdefault(min(cards), []).append(clue)
    for question in deduction.mystery.finds:
        try:
            reasons = deduction.reasons(question, playable) or ()
            used = {card: clues for card, clues in sorted(only_on.items()) if set(clues).intersection(reasons)}
            lone = [card for card, clues in used.items() if not deduction.settles(question, playable - set(clues))]
        except OutOfTime:
            yield undecided(case, _finds(question), f"`{question}` hangs on one card")
            continue
        if lone:
            message = (
                f"Players cannot settle `{question}` if they miss {listed(list(map(case.card_words, lone)), 'or')}."
            )
            clues = [clue for card in lone for clue in only_on[card] if clue in reasons]
            help = f"Reveal {_names(clues, 'and')} on a second card too, or add facts that lead to the same answer."
            yield case.source.finding(LONE_CLUE, _finds(question), message, help)


def _names(names: list[str], joint: str) -> str:
    return listed([f"`{name}`" for name in names], joint)


def _finds(question: str) -> Trail:
    return "questions", question, "finds"
