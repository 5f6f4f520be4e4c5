"""The rules of investigations. Each is reported if and only if it holds over all legal plays."""

from casewright.findings.catalogue.examples import investigation
from casewright.findings.rule import Rule

UNREACHABLE_CARD = Rule(
    "unreachable-card",
    "error",
    "No play reads this card.",
    "Nothing points at it, or all that does is itself out of reach. Give it a lead, a draw or an event, mend the "
    "finding that it follows from, or remove it.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor.}
          3: {text: The caretaker saw it all.}
    """),
)
DEAD_LEAD = Rule(
    "dead-lead",
    "error",
    "Players can read this lead, but never follow it.",
    "It closes before anyone can get there, it would run past the end of the timeline, or what it requires cannot "
    "be had in time. If it closes too soon, the finding names the earliest time at which it could open.",
    investigation(
        """
        cards:
          1: {leads: {label: Visit the gym, card: 2, minutes: 30}}
          2: {leads: {label: Catch the caretaker, until: 9:15, card: 3, minutes: 15}}
          3: {text: The caretaker saw it all.}
        """,
        timed=True,
    ),
)
UNANSWERABLE_QUESTION = Rule(
    "unanswerable-question",
    "error",
    "No play gathers what this question needs.",
    "A clue is out of reach, or the clues cannot all be had in one play. Reveal one of them on another card, or "
    "give the players more time.",
    investigation(
        """
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2, minutes: 45}
              - {label: Visit the pawnshop, card: 3, minutes: 30}
          2: {text: A whistle lies on the floor.}
          3: {text: The cup is in the window.}
        questions:
          who: {ask: "Who took the cup?", answer: The coach., needs: [2, 3]}
        """,
        timed=True,
        question="",
    ),
)
REDUNDANT_LEAD = Rule(
    "redundant-lead",
    "warning",
    "Whenever this lead is open, players already hold its card.",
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
NO_QUESTIONS = Rule(
    "no-questions",
    "warning",
    "There is nothing to solve.",
    "The case has no `questions`, or only bonus ones, so any play solves it and `solvable` says little.",
    investigation("cards: {1: {text: The cabinet is empty.}}", question=""),
)
MISSABLE_ANSWER = Rule(
    "missable-answer",
    "note",
    "This question cannot be answered without a lead that expires.",
    "Players who come late lose the case with no way back. That may be just the pressure you want; if not, give the "
    "clue a second source that stays open.",
    investigation(
        """
        cards:
          1: {leads: {label: Visit the gym, until: 9:15, card: 2, minutes: 15}}
          2: {text: A whistle lies on the floor.}
        """,
        timed=True,
    ),
    example_flags=("--notes",),
)
TRAP_LEAD = Rule(
    "trap-lead",
    "note",
    "Players who follow this lead can no longer solve the case.",
    "The lead can be followed, but no solving play follows it. A red herring may be meant to cost the case; if this "
    "one is not, make it shorter.",
    investigation(
        """
        cards:
          1:
            leads:
              - {label: Visit the gym, card: 2, minutes: 30}
              - {label: Drag the pond, card: 3, minutes: 45}
          2: {text: A whistle lies on the floor.}
          3: {text: One boot and a bicycle.}
        """,
        timed=True,
    ),
    example_flags=("--notes",),
)
UNUSED_CLUE = Rule(
    "unused-clue",
    "note",
    "No condition names this clue.",
    "No `needs`, `requires` or `assumes` mentions it. Perhaps a question should; if not, it can go.",
    investigation("""
        cards:
          1: {draw: 2}
          2: {text: A whistle lies on the floor., reveals: whistle}
    """),
    example_flags=("--notes",),
)
