"""The steps of a deduction as players read them, and the plays whose cards they argue from."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from casewright.findings.finding import Subject
from casewright.findings.wording import capitalised
from casewright.games.deadline import Deadline, OutOfTime
from casewright.games.investigation.analyses.proofs.explain import Explanation, ReasoningStep
from casewright.games.investigation.analyses.proofs.routes import revealers
from casewright.games.investigation.checks.answers import ambiguity
from casewright.games.investigation.compiled import Compiled
from casewright.games.investigation.deduction.settling import Deduction
from casewright.games.investigation.deduction.statements import Compare, Testimony, comparisons
from casewright.games.investigation.deduction.steps import Narrowing, Premise, Recall, Step, Trial, steps
from casewright.games.investigation.machine.conditions import Condition, all_of
from casewright.games.investigation.machine.model import Question
from casewright.games.investigation.machine.play import Play, replay
from casewright.games.investigation.prover import Goal, Prover
from casewright.games.investigation.syntax.expressions import Negation, Series, Tally
from casewright.games.investigation.views.phrases import Phrases

_MOST_PROOFS_TRIED = 4


def narrate(steps: Sequence[Step], phrases: Phrases, cards_of: Callable[[str], Sequence[object]]) -> list[str]:
    """A paragraph of plain text for each step. They refer to each other by number, so number them from 1.

    `cards_of` gives the printed numbers of the cards to cite for a clue.
    """
    narrator = _Narrator(phrases, cards_of)
    return [" ".join(narrator.step(step)) for step in steps]


class _Narrator:
    def __init__(self, phrases: Phrases, cards_of: Callable[[str], Sequence[object]]) -> None:
        self._phrases, self._words, self._cards_of = phrases, phrases.words, cards_of

    def step(self, step: Step) -> list[str]:
        recalls = [self._recall(recall) for recall in step.recalls]
        if step.trials:
            told: set[Premise] = set()
            sentences = recalls + [sentence for trial in step.trials for sentence in self._trial(trial, told)]
        else:
            sentences = [self._premise(premise) for premise in step.premises] + recalls
        if step.is_lie is not None and isinstance(testimony := step.premises[0].statement, Testimony):
            verdict = self._words("lying" if step.is_lie else "truthful", by=self._phrases.name(testimony.by))
            sentences.append(capitalised(verdict))
        if not _only_restates(step):
            sentences.append(self._words("so", conclusion=self._conclusions(step.conclusions)))
        return sentences + self._what_is_left(step.conclusions)

    def _trial(self, trial: Trial, told: set[Premise]) -> list[str]:
        term, option = trial.supposed
        sentences = [self._words("suppose", choice=self._phrases.having(term, [option]))]
        for inference in trial.inferences:
            for premise in inference.premises:
                if premise in told and premise.clue:
                    sentences.append(self._words("again", label=self._label(premise)))
                else:
                    sentences.append(self._premise(premise))
                told.add(premise)
            if inference.conclusions:
                conclusions = [self._plainest(narrowing) for narrowing in inference.conclusions]
                sentences.append(self._words("then", conclusion=self._joined(conclusions)))
        return [*sentences, self._words("absurd")]

    def _premise(self, premise: Premise) -> str:
        return self._words("labelled", label=self._label(premise), text=self._phrases.sentences(premise.statement))

    def _label(self, premise: Premise) -> str:
        if premise.clue is None:
            return self._words("given")
        return self._words("card", cards=self._phrases.listed(list(map(str, self._cards_of(premise.clue))), "or"))

    def _recall(self, recall: Recall) -> str:
        numbers = self._phrases.listed(list(map(str, recall.steps)), "and")
        label = self._words("steps" if len(recall.steps) > 1 else "step", steps=numbers)
        return self._words("labelled", label=label, text=f"{self._plainest(recall.narrowing)}.")

    def _conclusions(self, narrowings: Sequence[Narrowing]) -> str:
        return self._joined([self._plainest(each) if _is_whole(each) else self._denial(each) for each in narrowings])

    def _what_is_left(self, narrowings: Sequence[Narrowing]) -> list[str]:
        """Says so when this step rules out the last of several options."""
        closed = [each for each in narrowings if len(each.left) == 1 and not _is_whole(each)]
        if closed and len(narrowings) == 1:
            return [self._words("leaves", option=self._phrases.name(closed[0].term.options[closed[0].left[0]]))]
        return [self._words("so", conclusion=self._plainest(each)) for each in closed]

    def _plainest(self, narrowing: Narrowing) -> str:
        if len(narrowing.left) == 1:
            return self._phrases.having(narrowing.term, narrowing.left)
        return self._denial(narrowing)

    def _denial(self, narrowing: Narrowing) -> str:
        return self._phrases.having(narrowing.term, narrowing.ruled_out, is_denied=True)

    def _joined(self, clauses: Sequence[str]) -> str:
        return f", {self._words('and')} ".join(clauses)


def _is_whole(narrowing: Narrowing) -> bool:
    """Whether it rules out all options but one by itself."""
    return len(narrowing.ruled_out) == len(narrowing.term.options) - 1


def _only_restates(step: Step) -> bool:
    """Whether the conclusion would repeat the step's one statement."""
    if len(step.premises) != 1 or step.recalls or len(step.conclusions) != 1:
        return False
    statement, narrowing = step.premises[0].statement, step.conclusions[0]
    if not isinstance(statement, Compare | Negation | Series | Tally):
        return False
    if any(each.left != narrowing.term or not isinstance(each.right, int) for each in comparisons(statement)):
        return False
    # Of two options, to deny one is to state the other, which is worth saying.
    is_denial = not (isinstance(statement, Compare) and statement.sign == "=")
    return not (is_denial and _is_whole(narrowing))


def with_reasoning(case: Compiled, found: Explanation, deadline: Deadline) -> Explanation:
    """Adds the steps or, if the facts leave a second answer, the rival story."""
    sort, question = Subject(found.subject).sort, Subject(found.subject).name
    if sort != "question" or case.deduction is None or question not in case.deduction.mystery.finds:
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
        cards = {clue: [card] for clue, card in _sources(case, play).items()}
    names = {clue: [case.card_name(card) for card in cards[clue]] for clue in cards if cards[clue]}
    told = steps(deduction, question, names) or ()
    texts = narrate(
        told, Phrases(deduction.mystery, case.model.language), lambda clue: list(map(case.label, names[clue]))
    )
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


def _sources(case: Compiled, play: Play) -> dict[str, int]:
    """By clue that has a fact, the card on which a play first meets it."""
    place = {card: position for position, card in enumerate(play.read)}
    met = {clue: place.keys() & revealers(case, clue) for clue in (case.deduction.clues if case.deduction else ())}
    return {clue: min(cards, key=place.__getitem__) for clue, cards in met.items() if cards}


def arguments(case: Compiled, phrases: Phrases, deadline: Deadline) -> Iterator[tuple[str, list[str]]]:
    """For each question that finds something and can be answered, its steps from a play's cards. Raises `OutOfTime`.

    It is one solving play for all of them, but for a question that no solving play answers. As far as it can, it
    holds the plainest proof of each.
    """
    deduction = case.deduction
    assert deduction
    questions = [question for question in case.machine.questions if question.name in deduction.mystery.finds]
    prover = Prover(case.machine, deadline)
    shared = _Plan(case, deduction, prover, case.machine.solution)
    for question in questions:
        shared.add(question.needs)
    for question in questions:
        shared.add_plainest_proof(question)
    for question in questions:
        plan = shared
        if not plan.meets(question.needs):
            plan = _Plan(case, deduction, prover, question.needs)
            plan.add_plainest_proof(question)
        if plan.play:
            numbers = {clue: [case.number(card)] for clue, card in _sources(case, plan.play).items()}
            if found := steps(deduction, question.name, numbers):
                yield question.name, narrate(found, phrases, numbers.__getitem__)


class _Plan:
    """A play that meets one condition, and as many more as a play can. Those get half of the time that is left."""

    def __init__(self, case: Compiled, deduction: Deduction, prover: Prover, test: Condition) -> None:
        self._case, self._deduction, self._test = case, deduction, test
        self.play = prover.find(Goal(test))
        self._prover = Prover(case.machine, prover.deadline.part(prover.deadline.remaining / 2))

    def meets(self, test: Condition) -> bool:
        return bool(self.play and test.holds(self.play.end))

    def add(self, test: Condition) -> bool:
        both = all_of((self._test, test))
        if self.play and not self.meets(test):
            with suppress(OutOfTime), self._case.within(self._prover.deadline):
                self.play = self._prover.find(Goal(both)) or self.play
        if is_met := self.meets(test):
            self._test = both
        return is_met

    def add_plainest_proof(self, question: Question) -> None:
        """If no play holds it, tries the plainest that does without a clue that this play lacks."""
        clues = self._case.machine.clues
        usable = {clue for clue in self._deduction.clues if revealers(self._case, clue)}
        for _ in range(_MOST_PROOFS_TRIED if self.meets(question.needs) else 0):
            proof = self._deduction.plainest(question.name, usable)
            if not proof or self.add(all_of(clues[clue] for clue in proof)):
                return
            usable.remove(next(clue for clue in proof if not self.meets(clues[clue])))
