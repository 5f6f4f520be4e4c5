"""The part of `explain` that says how a question's answer is worked out."""

from dataclasses import replace

from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.explain import Explanation, ReasoningStep
from casewright.games.investigation.analyses.revealers import revealers
from casewright.games.investigation.checks.fairness import ambiguity
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.steps import steps
from casewright.games.investigation.machine.play import Play, replay
from casewright.games.investigation.views.reasoning.evidence import sources
from casewright.games.investigation.views.reasoning.narration import narrate
from casewright.games.investigation.views.reasoning.phrases import Phrases


def with_reasoning(case: Compiled, found: Explanation, deadline: Deadline) -> Explanation:
    """Adds the steps or, if the facts leave a second answer, the rival story."""
    word, _, question = found.subject.partition(":")
    if word != "question" or case.deduction is None or question not in case.deduction.mystery.finds:
        return found
    deadline.progress(f"Working out the steps to {found.subject}")
    try:
        with case.within(deadline):
            if finding := ambiguity(case, question):
                return replace(found, reasons=(*found.reasons, finding.message))
            play = replay(case.machine, found.play) if found.reachable else None
            return replace(found, steps=_steps(case, case.deduction, question, play))
    except OutOfTime:
        return replace(found, complete=False)


def _steps(case: Compiled, deduction: Deduction, question: str, play: Play | None) -> tuple[ReasoningStep, ...]:
    """From the cards of a play or, without one, from all cards."""
    cards = {clue: revealers(case, clue) for clue in deduction.clues}
    if play:
        cards = {clue: [card] for clue, card in sources(case, play).items()}
    names = {clue: [case.card_name(card) for card in cards[clue]] for clue in cards if cards[clue]}
    told = steps(deduction, question, names) or ()
    texts = narrate(told, Phrases(deduction.mystery, case.model.language), names.__getitem__)
    return tuple(
        ReasoningStep(
            cards=tuple(dict.fromkeys(name for clue in step.clues for name in names[clue])),
            clues=step.clues,
            uses=tuple(sorted({number for recall in step.recalls for number in recall.steps})),
            rules_out={
                str(each.term): tuple(each.term.options[option] for option in each.ruled_out)
                for each in step.conclusions
            },
            text=text,
        )
        for step, text in zip(told, texts, strict=True)
    )
