"""Whether the facts leave one answer, and whether it hangs on a single card. Neither depends on play."""

from collections.abc import Iterator

from casewright.findings.catalogue.examples import investigation
from casewright.findings.catalogue.source import UNDECIDED
from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.findings.wording import listed
from casewright.games.deadline import OutOfTime
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.machine.conditions import Flag

_WHO = 'questions:\n  who: {ask: "Who took the cup?", finds: thief}\n'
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
    investigation(
        """
        unknowns:
          thief: {options: [coach, caretaker], truth: coach}
        facts:
          rota: thief != caretaker
        cards:
          1: {draw: 2}
          2: {text: The caretaker was off that day., reveals: rota}
        """,
        question=_WHO,
    ),
    example_flags=("--notes",),
)


def ambiguous_answers(case: Compiled) -> Iterator[Finding]:
    if case.deduction is None:
        return
    from casewright.games.investigation.deduction.rivals import refutations, rival_story

    deduction, mystery = case.deduction, case.deduction.mystery
    for question in mystery.finds:
        try:
            if deduction.settles(question, deduction.clues):
                continue
            remaining, rival = (
                deduction.remaining(question, deduction.clues),
                deduction.rival(question, deduction.clues),
            )
        except OutOfTime:
            yield _undecided(case, question, f"the facts leave `{question}` one answer")
            continue
        assert rival is not None
        doubts = [f"`{term}` could be {_names(options, 'or')}" for term, options in remaining.items()]
        message = (
            f"All the facts together do not settle `{question}`: {listed(doubts, most=5)}. "
            f"This story fits every clue too: {rival_story(mystery, question, rival)}."
        )
        facts = _names(refutations(mystery, question, rival)[:3], "or")
        help = f"Add a clue that rules it out, with a fact such as {facts}."
        yield case.source.finding(
            AMBIGUOUS_ANSWER, ("questions", question, "finds"), message, help, remaining=remaining
        )


def lone_clues(case: Compiled) -> Iterator[Finding]:
    if case.deduction is None:
        return
    deduction = case.deduction
    revealers = {clue: _revealers(case, clue) for clue in deduction.clues}
    playable = {clue for clue, cards in revealers.items() if cards}
    only_on: dict[int, list[str]] = {}
    for clue, cards in revealers.items():
        if len(cards) == 1:
            only_on.setdefault(min(cards), []).append(clue)
    for question in deduction.mystery.finds:
        try:
            reasons = deduction.reasons(question, playable) or ()
            suspects = {card: clues for card, clues in sorted(only_on.items()) if set(clues).intersection(reasons)}
            lone = [card for card, clues in suspects.items() if not deduction.settles(question, playable - set(clues))]
        except OutOfTime:
            yield _undecided(case, question, f"`{question}` hangs on one card")
            continue
        if lone:
            message = (
                f"Players cannot settle `{question}` if they miss {listed(list(map(case.card_words, lone)), 'or')}."
            )
            clues = [clue for card in lone for clue in only_on[card] if clue in reasons]
            help = f"Reveal {_names(clues, 'and')} on a second card too, or add facts that lead to the same answer."
            yield case.source.finding(LONE_CLUE, ("questions", question, "finds"), message, help)


def _revealers(case: Compiled, clue: str) -> set[int]:
    return {part.index for part in case.machine.clues[clue].parts if isinstance(part, Flag)} - set(case.finale)


def _names(names: list[str], joint: str) -> str:
    return listed([f"`{name}`" for name in names], joint)


def _undecided(case: Compiled, question: str, whether: str) -> Finding:
    message = f"Time ran out before it was settled whether {whether}."
    return case.source.finding(
        UNDECIDED, ("questions", question, "finds"), message, "Allow more time with `--timeout`."
    )
