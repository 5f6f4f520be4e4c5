"""Whether the written `answer` and `solution` agree with the truth that a question finds."""

import re
from collections.abc import Iterator, Sequence

from casewright.findings.catalogue.examples import investigation
from casewright.findings.finding import Finding
from casewright.findings.rule import Rule
from casewright.games.investigation.checks.fairness import ONE_CLUE
from casewright.games.investigation.checks.registry import check
from casewright.games.investigation.checks.spellings import named_in
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.mystery import Mystery, spelt_out
from casewright.games.investigation.deduction.terms import Term
from casewright.games.investigation.prover.survey import Survey
from casewright.source.times import format_with_half, parse_time
from casewright.source.tree import match_key

_WHO = 'questions:\n  who: {ask: "Who took the cup?", finds: thief'
OTHER_ANSWER = Rule(
    "other-answer",
    "error",
    "A question's `answer` names a wrong option, and not the true one.",
    "The proof goes by `truth`, while the solution sheet prints `answer`, so players would be told what the clues "
    "rule out. Correct one of them, or leave `answer` out. An answer that gives two members each other's options "
    "counts too.",
    investigation(ONE_CLUE, question=_WHO + ", answer: The caretaker.}\n"),
)
OTHER_SOLUTION = Rule(
    "other-solution",
    "warning",
    "The `solution` names a wrong option, and not the true one.",
    "It prints beside the answers, and may still tell the story as it was before the `truth` changed. If it is "
    "right and only says so in other words, add those to the true option's `also` in `cast`.",
    investigation(ONE_CLUE, question=_WHO + "}\nsolution: The caretaker took it home to polish.\n"),
)
_CLAUSE_END = re.compile(r"[;,\n；，、。]|\.\s|\sand\s")


@check(OTHER_ANSWER)
def other_answers(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction is None:
        return
    mystery = case.deduction.mystery
    for question, terms in mystery.finds.items():
        answer = case.model.questions[question].answer
        if slip := answer and (_wrong_name(mystery, terms, answer) or _wrong_pair(mystery, terms, answer)):
            help = "Correct the answer or the `truth`, or name the true one too. With no `answer`, the truth prints."
            message = f"The answer to `{question}` {slip}."
            yield case.source.finding(OTHER_ANSWER, ("questions", question, "answer"), message, help)


@check(OTHER_SOLUTION)
def other_solutions(case: Compiled, _survey: Survey) -> Iterator[Finding]:
    if case.deduction is None or not case.model.solution:
        return
    mystery = case.deduction.mystery
    terms = list(dict.fromkeys(term for terms in mystery.finds.values() for term in terms))
    if slip := _wrong_name(mystery, terms, case.model.solution):
        help = "Bring the story in step with the `truth`, or name the true one in it too."
        yield case.source.finding(OTHER_SOLUTION, ("solution",), f"The solution {slip}.", help, key=True)


def _wrong_name(mystery: Mystery, terms: Sequence[Term], text: str) -> str:
    """Says so if the text names an option of a term and not its true one. Another term's truth does not count."""
    named = _named(mystery, text)
    truths = {match_key(term.option_in(mystery.truth)) for term in terms}
    for term in terms:
        truth, own = term.option_in(mystery.truth), _member_key(term)
        wrong = [key for key in named if key in term.unknown.keys and key != own and key not in truths]
        if wrong and match_key(truth) not in named:
            return f"names `{term.options[term.unknown.keys.index(wrong[0])]}`, but in truth `{term}` is `{truth}`"
    return ""


def _wrong_pair(mystery: Mystery, terms: Sequence[Term], text: str) -> str:
    """Says so if two members each stand in a clause with one wrong option, and in none with the true one."""
    clauses = [_named(mystery, clause) for clause in _CLAUSE_END.split(text)]
    slips = []
    for term in terms:
        truth, own = term.option_in(mystery.truth), _member_key(term)
        beside = [set(clause) - {own} for clause in clauses if own in clause]
        wrong = [option for option in term.options if {match_key(option)} in beside]
        if wrong and not any(match_key(truth) in others for others in beside):
            slips.append(f"gives `{term}` as `{wrong[0]}`, but in truth it is `{truth}`")
    return slips[0] if len(slips) > 1 else ""


def _member_key(term: Term) -> str | None:
    return None if term.member is None else match_key(term.unknown.members[term.member])


def _named(mystery: Mystery, text: str) -> list[str]:
    """The keys of the options and members in it."""
    names = dict.fromkeys(name for unknown in mystery.unknowns for name in (*unknown.options, *unknown.members))
    return named_in(text, {match_key(name): tuple(_spellings(mystery, name)) for name in names})


def _spellings(mystery: Mystery, option: str) -> Iterator[str]:
    yield from (option, spelt_out(option), *mystery.spellings(option))
    yield from filter(None, (unknown.inflected.get(match_key(option)) for unknown in mystery.unknowns))
    if ":" in option and (minute := parse_time(option)) is not None:
        with_half = format_with_half(minute)
        yield match_key(option)
        for time in (with_half, with_half.replace(":00", "")):
            yield from (time, time.replace(" ", ""))
