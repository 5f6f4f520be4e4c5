"""Whether a written `answer` agrees with the truth that its question finds."""

import re
from collections.abc import Iterator

from casewright.findings.catalogue.examples import investigation
from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.games.investigation.checks.registry import check
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.prover.survey import Survey
from casewright.source.names import fold
from casewright.source.text import plain

OTHER_ANSWER = Rule(
    "other-answer",
    "note",
    "A question's `answer` names a wrong option, and not the true one.",
    "The proof goes by `truth`, while the solution sheet prints `answer`, so players would be told what the clues "
    "rule out. Correct one of them, or leave `answer` out.",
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
        question='questions:\n  who: {ask: "Who took the cup?", finds: thief, answer: The caretaker.}\n',
    ),
    example_flags=("--notes",),
)


@check(OTHER_ANSWER)
def other_answers(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction is None:
        return
    mystery = case.deduction.mystery
    for question, terms in mystery.finds.items():
        answer = case.model.questions[question].answer
        if not answer:
            continue
        for term in terms:
            truth = term.option_in(mystery.truth)
            named = [each for each in term.options if _names_any(answer, (each, *mystery.spellings(each)))]
            if named and truth not in named:
                message = f"The answer to `{question}` names `{named[0]}`, but in truth `{term}` is `{truth}`."
                help = "Correct the answer or the `truth`. Without an `answer`, the truth is printed."
                yield case.source.finding(OTHER_ANSWER, ("questions", question, "answer"), message, help)
                break


def _names_any(text: str, spellings: tuple[str, ...]) -> bool:
    words = fold(plain(text))
    # One letter is more likely an article than a name.
    names = (fold(plain(spelling)) for spelling in spellings if len(spelling) > 1)
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", words) for name in names)
